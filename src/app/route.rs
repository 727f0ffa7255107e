//! Maps screens to and from URL fragments. An address that has been released must keep working.

use crate::formats::hash;
use crate::game::Person;
use crate::rules::Edition;
use crate::session::challenges::Challenge;
use crate::session::lessons::{LESSONS, Lesson};
use crate::session::path::Stage;
use crate::words::Word;

/// The address of a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    /// The first screen.
    Home,
    /// The line-up.
    NewGame,
    Play,
    Games,
    Standings,
    People,
    /// A person's page, or the guest's.
    Profile(LearnerKey),
    /// The path, at the stage where the learner is.
    Learning,
    /// The path, at this stage.
    Stage(Stage),
    Study,
    /// The study board, editing a position.
    SetUp,
    /// The study board, practising mistakes.
    Practice,
    Rules(Edition),
    Lesson(&'static Lesson),
    /// A lesson as a step of the path, to which it leads back.
    PathLesson(&'static Lesson),
    Challenge(Challenge),
    Puzzles,
    /// The puzzle with this number.
    Puzzle(usize),
}

/// Names a learner in an address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LearnerKey {
    Guest,
    /// The hash of a person's id, which unlike the id has a fixed size.
    Person(u64),
}

impl LearnerKey {
    pub fn of(learner: Option<&Person>) -> Self {
        learner.map_or(Self::Guest, |person| Self::Person(hash(&person.id)))
    }

    /// Whether the key is this person's, or was that of someone who has been merged into them.
    pub(super) fn names(self, person: &Person) -> bool {
        person.former_ids.iter().chain([&person.id]).any(|id| self == Self::Person(hash(id)))
    }

    fn from_word(word: &str) -> Option<Self> {
        if word == "guest" { Some(Self::Guest) } else { u64::from_str_radix(word, 16).ok().map(Self::Person) }
    }
}

impl Route {
    pub fn from_fragment(fragment: &str) -> Option<Self> {
        let mut parts = fragment.strip_prefix("#/")?.split('/');
        match parts.next()? {
            "home" => Some(Self::Home),
            "new" => Some(Self::NewGame),
            "play" => Some(Self::Play),
            "games" => Some(Self::Games),
            "standings" => Some(Self::Standings),
            "people" => {
                Some(parts.next().and_then(LearnerKey::from_word).map_or(Self::People, Self::Profile))
            }
            "learning" => Some(parts.next().and_then(Stage::from_word).map_or(Self::Learning, Self::Stage)),
            "study" => Some(Self::Study),
            "set-up" => Some(Self::SetUp),
            "practice" => Some(Self::Practice),
            "rules" => Some(Self::Rules(parts.next().and_then(Edition::from_word).unwrap_or_default())),
            "learn" => {
                let lesson = parts.next().and_then(Lesson::named).unwrap_or(&LESSONS[0]);
                Some(if parts.next() == Some("path") {
                    Self::PathLesson(lesson)
                } else {
                    Self::Lesson(lesson)
                })
            }
            "path" => Some(parts.next().and_then(Challenge::named).map_or(Self::Learning, Self::Challenge)),
            "puzzles" => {
                let number = parts.next().and_then(|number| number.parse().ok());
                Some(number.map_or(Self::Puzzles, Self::Puzzle))
            }
            _ => None,
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Home => "#/home".to_owned(),
            Self::NewGame => "#/new".to_owned(),
            Self::Play => "#/play".to_owned(),
            Self::Games => "#/games".to_owned(),
            Self::Standings => "#/standings".to_owned(),
            Self::People => "#/people".to_owned(),
            Self::Learning => "#/learning".to_owned(),
            Self::Stage(stage) => format!("#/learning/{}", stage.word()),
            Self::Profile(LearnerKey::Guest) => "#/people/guest".to_owned(),
            Self::Profile(LearnerKey::Person(hash)) => format!("#/people/{hash:x}"),
            Self::Study => "#/study".to_owned(),
            Self::SetUp => "#/set-up".to_owned(),
            Self::Practice => "#/practice".to_owned(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.name),
            Self::Challenge(challenge) => format!("#/path/{}", challenge.name()),
            Self::PathLesson(lesson) => format!("#/learn/{}/path", lesson.name),
            Self::Puzzles => "#/puzzles".to_owned(),
            Self::Puzzle(number) => format!("#/puzzles/{number}"),
            Self::Rules(edition) => format!("#/rules/{}", edition.word()),
        }
    }
}
