//! Maps screens to and from URL fragments. An address that has been released must keep working.

use crate::rules::Edition;
use crate::session::challenges::Challenge;
use crate::session::lessons::{LESSONS, Lesson};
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
    Learning,
    Study,
    /// The study board, editing a position.
    SetUp,
    /// The study board, practising mistakes.
    Practice,
    Rules(Edition),
    Lesson(&'static Lesson),
    Challenge(Challenge),
    Puzzles,
    /// The puzzle with this number.
    Puzzle(usize),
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
            "people" => Some(Self::People),
            "learning" => Some(Self::Learning),
            "study" => Some(Self::Study),
            "set-up" => Some(Self::SetUp),
            "practice" => Some(Self::Practice),
            "rules" => Some(Self::Rules(parts.next().and_then(Edition::from_word).unwrap_or_default())),
            "learn" => Some(Self::Lesson(parts.next().and_then(Lesson::named).unwrap_or(&LESSONS[0]))),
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
            Self::Study => "#/study".to_owned(),
            Self::SetUp => "#/set-up".to_owned(),
            Self::Practice => "#/practice".to_owned(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.name),
            Self::Challenge(challenge) => format!("#/path/{}", challenge.name()),
            Self::Puzzles => "#/puzzles".to_owned(),
            Self::Puzzle(number) => format!("#/puzzles/{number}"),
            Self::Rules(edition) => format!("#/rules/{}", edition.word()),
        }
    }
}
