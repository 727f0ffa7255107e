//! The screens, and their addresses. An address that has been released keeps working.

use crate::record::Word;
use crate::rules::Edition;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Route {
    New,
    Play,
    Games,
    Standings,
    Replay,
    Rules(Edition),
}

impl Route {
    pub fn from_fragment(fragment: &str) -> Option<Self> {
        let mut parts = fragment.strip_prefix("#/")?.split('/');
        match parts.next()? {
            "new" => Some(Self::New),
            "play" => Some(Self::Play),
            "games" => Some(Self::Games),
            "standings" => Some(Self::Standings),
            "replay" => Some(Self::Replay),
            "rules" => {
                Some(Self::Rules(parts.next().and_then(Edition::from_word).unwrap_or(Edition::Original)))
            }
            _ => None,
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::New => "#/new".to_owned(),
            Self::Play => "#/play".to_owned(),
            Self::Games => "#/games".to_owned(),
            Self::Standings => "#/standings".to_owned(),
            Self::Replay => "#/replay".to_owned(),
            Self::Rules(edition) => format!("#/rules/{}", edition.word()),
        }
    }
}
