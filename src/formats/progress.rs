//! The stored record of what each learner has done. It is a set of names that only grows, so that two copies merge
//! without loss. A person's names begin with `@`, their id and `/`. The others are the guest's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::json::{from_json, to_json};
use crate::game::{Person, UnknownFields};

const VERSION: u32 = 2;
/// The name which records that the guest's progress has been taken by a person.
const OFFERED: &str = "@/offered";
/// The name which records that a person has said that the guest's progress is not theirs.
const DECLINED: &str = "declined-offer";
/// How the names begin which record the puzzle that was shown on a day.
const DAILY: &str = "daily-";
/// How the names begin that are nothing to offer: a person's, a puzzle that was only shown, and the results of
/// practice, whose tasks name their person themselves.
const NOT_THE_GUESTS: [&str; 4] = ["@", DAILY, "solved-", "missed-"];

/// The set of completed lessons and puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ExerciseProgress {
    #[serde(default)]
    version: u32,
    /// The names of the completed lessons and puzzles.
    done: BTreeSet<String>,
    #[serde(flatten)]
    extras: UnknownFields,
}

impl ExerciseProgress {
    /// Creates a set that contains one completed exercise.
    pub fn of(name: &str) -> Self {
        let mut progress = Self { version: VERSION, ..Self::default() };
        progress.done.insert(name.to_owned());
        progress
    }

    pub fn has(&self, name: &str) -> bool {
        self.done.contains(name)
    }

    /// Creates a set that records the daily puzzle as solved on its own day. Days are counted from 1970.
    pub fn of_day(day: usize) -> Self {
        Self::of(&format!("day-{day}"))
    }

    /// Creates a set that records which puzzle was shown as this day's, so that it stays the same all day.
    pub fn of_daily_puzzle(day: usize, number: usize) -> Self {
        Self::of(&format!("{DAILY}{day}-{number}"))
    }

    /// The numbers of the puzzles that were shown as this day's. A merge can bring more than one.
    pub fn daily_puzzles(&self, day: usize) -> Vec<usize> {
        self.after_prefix(&format!("{DAILY}{day}-")).filter_map(|number| number.parse().ok()).collect()
    }

    /// Whether the daily puzzle was solved on this day.
    pub fn has_day(&self, day: usize) -> bool {
        self.has(&format!("day-{day}"))
    }

    /// Returns the number of consecutive days with a solved daily puzzle. An unsolved puzzle today does not break the
    /// streak yet.
    pub fn streak(&self, today: usize) -> usize {
        (0..today).rev().take_while(|&day| self.has_day(day)).count() + usize::from(self.has_day(today))
    }

    /// Iterates over the names that begin with `prefix`, in order and without the prefix.
    pub fn after_prefix(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.done.range(prefix.to_owned()..).map_while(move |name| name.strip_prefix(prefix))
    }

    /// Iterates over the day numbers in the completed names that consist of `prefix` and a number.
    pub fn days(&self, prefix: &str) -> impl Iterator<Item = usize> {
        self.after_prefix(prefix).filter_map(|day| day.parse().ok())
    }

    /// Picks one learner's part out of the device's progress. `None` is the guest. A person also has what was stored
    /// under their former ids, so their progress follows a merge.
    pub fn of_learner(&self, learner: Option<&Person>) -> Self {
        let mut done = BTreeSet::new();
        if let Some(person) = learner {
            for id in person.former_ids.iter().chain([&person.id]) {
                done.extend(self.after_prefix(&person_prefix(id)).map(str::to_owned));
            }
        } else {
            done.extend(self.done.iter().filter(|name| !name.starts_with('@')).cloned());
        }
        Self { version: VERSION, done, ..Self::default() }
    }

    /// Marks these names as a learner's, for adding to the device's progress.
    pub fn credited_to(mut self, learner: Option<&Person>) -> Self {
        if let Some(person) = learner {
            let prefix = person_prefix(&person.id);
            self.done = self.done.iter().map(|name| format!("{prefix}{name}")).collect();
        }
        self
    }

    /// Whether the guest has progress that nobody has taken, and that this person has not declined.
    pub fn has_offer_for(&self, person: &Person) -> bool {
        let is_guests = |name: &String| !NOT_THE_GUESTS.iter().any(|prefix| name.starts_with(prefix));
        !self.has(OFFERED) && self.done.iter().any(is_guests) && !self.of_learner(Some(person)).has(DECLINED)
    }

    /// Returns what to add for a person's answer to the offer of the guest's progress. Whoever accepts gets a copy, so
    /// that a mistaken tap takes nothing from the guest. After a refusal, the others are still asked.
    pub fn answer_offer(&self, person: &Person, is_accepted: bool) -> Self {
        if is_accepted {
            Self::of(OFFERED).union(self.of_learner(None).credited_to(Some(person)))
        } else {
            Self::of(DECLINED).credited_to(Some(person))
        }
    }

    /// Whether this has something that a learner did, and that `stored` lacks. Being shown the day's puzzle is not that.
    pub fn has_achievement_beyond(&self, stored: &Self) -> bool {
        let is_daily = |name: &str| name.rsplit('/').next().is_some_and(|own| own.starts_with(DAILY));
        self.done.difference(&stored.done).any(|name| !is_daily(name))
    }

    /// Returns the union of two sets.
    pub fn union(self, mut other: Self) -> Self {
        other.version = other.version.max(self.version).max(VERSION);
        other.done.extend(self.done);
        other.extras.extend(self.extras);
        other
    }

    pub fn from_text(text: &str) -> Option<Self> {
        from_json(text).ok()
    }

    pub fn to_text(&self) -> String {
        to_json(self)
    }
}

fn person_prefix(id: &str) -> String {
    format!("@{id}/")
}
