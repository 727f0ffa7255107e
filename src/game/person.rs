//! A named person in the roster, with their preferences.

use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};

use super::{MAX_NAME_CHARS, Paint, Picture, Player, UnknownFields};

/// The on-screen playing aids, each of which can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aids {
    /// Marks the anchors, where a piece may start.
    pub anchors: bool,
    /// Dims the pieces that fit nowhere.
    pub dimming: bool,
    /// Snaps a piece to a nearby legal placement.
    pub snapping: bool,
    /// Lets a tap on the board rotate and flip the piece to fit there.
    pub fitting: bool,
    /// Shows the board's coordinates. They change the layout, so this is set per device and never per person.
    pub coordinates: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self { anchors: true, dimming: true, snapping: true, fitting: true, coordinates: false }
    }
}

/// An entry in the roster: someone whose games, picture and preferences are remembered.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub id: String,
    name: String,
    /// The normalised name, used for comparing names.
    key: String,
    pub picture: Option<Picture>,
    /// The paint that the person prefers.
    pub favourite_paint: Option<Paint>,
    /// The person's own aids. `None` means the device's settings.
    pub aids: Option<Aids>,
    pub is_coached: bool,
    /// Whether the person was removed. The entry stays as a tombstone, so that no game or backup brings the name
    /// back.
    pub is_removed: bool,
    /// When the person got the current name, in seconds since 1970.
    pub named_at: u32,
    /// When the entry was last changed, in seconds since 1970.
    pub changed_at: u32,
    /// Other ids that older games and other devices may use for this person.
    pub former_ids: Vec<String>,
    /// The person's earlier names, normalised.
    pub former_names: Vec<String>,
    pub extras: UnknownFields,
}

/// Normalises a name for comparison: upper case, Unicode NFKC, single spaces and no invisible characters. Upper case
/// rather than lower makes Weiß equal WEISS.
pub(crate) fn normalise_name(name: &str) -> String {
    let visible = DecomposingNormalizer::new_nfkd().normalize(name).replace(is_invisible, "");
    let words: Vec<&str> = visible.split_whitespace().collect();
    ComposingNormalizer::new_nfkc().normalize(&words.join(" ").to_uppercase()).into_owned()
}

/// Whether a character is a `Default_Ignorable_Code_Point`, or a control character other than white space.
/// `icu_normalizer` does not expose that property.
fn is_invisible(letter: char) -> bool {
    let is_ignorable = matches!(
        letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}' | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    );
    is_ignorable || letter.is_control() && !letter.is_whitespace()
}

/// Sets a field to `new`, unless it has been edited and so no longer equals `old`.
fn rebase_field<T: PartialEq>(field: &mut T, old: T, new: T) {
    if *field == old {
        *field = new;
    }
}

impl Person {
    /// Creates a roster entry from a player in a game.
    pub fn from_player(id: String, player: &Player, favourite_paint: Option<Paint>) -> Self {
        let mut person = Self {
            id,
            picture: player.picture(),
            favourite_paint,
            is_coached: player.is_coached(),
            ..Self::default()
        };
        person.set_name(player.name().trim());
        person
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the normalised name, used for comparing names.
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn set_name(&mut self, name: &str) {
        self.name = name.chars().take(MAX_NAME_CHARS).collect();
        self.key = normalise_name(&self.name);
    }

    /// Whether this is the person's current id or a former one.
    pub fn has_id(&self, id: &str) -> bool {
        self.id == id || self.former_ids.iter().any(|former| former == id)
    }

    /// Whether a normalised name is one of the person's former names.
    pub(super) fn was_called(&self, key: &str) -> bool {
        self.former_names.iter().any(|former| former == key)
    }

    pub(super) fn has_had_name(&self, key: &str) -> bool {
        self.key == key || self.was_called(key)
    }

    pub(super) fn shares_id(&self, other: &Self) -> bool {
        self.has_id(&other.id) || other.former_ids.iter().any(|id| self.has_id(id))
    }

    pub(super) fn has_preferences_of(&self, other: &Self) -> bool {
        self.picture == other.picture
            && self.favourite_paint == other.favourite_paint
            && self.aids == other.aids
            && self.is_coached == other.is_coached
    }

    /// Updates a draft that is being edited after the stored person has changed from `old` to `new`. Edited fields
    /// keep their values.
    pub fn rebase(&mut self, old: &Self, new: &Self) {
        if self.name == old.name {
            self.set_name(&new.name);
        }
        rebase_field(&mut self.picture, old.picture, new.picture);
        rebase_field(&mut self.favourite_paint, old.favourite_paint, new.favourite_paint);
        rebase_field(&mut self.is_coached, old.is_coached, new.is_coached);
        if let (Some(own), Some(new)) = (&mut self.aids, new.aids) {
            let old = old.aids.unwrap_or_default();
            rebase_field(&mut own.anchors, old.anchors, new.anchors);
            rebase_field(&mut own.dimming, old.dimming, new.dimming);
            rebase_field(&mut own.snapping, old.snapping, new.snapping);
            rebase_field(&mut own.fitting, old.fitting, new.fitting);
        } else {
            rebase_field(&mut self.aids, old.aids, new.aids);
        }
        self.extras.clone_from(&new.extras);
    }

    /// Adds the other entry's ids and names to this person's former ones.
    pub(super) fn take_aliases(&mut self, other: &Self) {
        for id in other.former_ids.iter().chain([&other.id]) {
            if !self.has_id(id) {
                self.former_ids.push(id.clone());
            }
        }
        for key in other.former_names.iter().chain([&other.key]) {
            if !self.has_had_name(key) {
                self.former_names.push(key.clone());
            }
        }
    }

    /// Merges another entry into this one. This entry keeps its name and preferences, and fills in unset ones from
    /// the other.
    pub(super) fn merge_duplicate(&mut self, other: Self) {
        // Only an entry with the same id can have switched the coach off on purpose.
        self.is_coached |= other.is_coached && !self.has_id(&other.id);
        self.aids = self.aids.or(other.aids);
        self.take_aliases(&other);
        self.picture = self.picture.or(other.picture);
        self.favourite_paint = self.favourite_paint.or(other.favourite_paint);
        let own = std::mem::replace(&mut self.extras, other.extras);
        self.extras.extend(own);
    }

    /// Merges two versions of the same entry. The more recently changed one wins, except that a newer removal is
    /// ignored.
    pub(super) fn merge_version(&mut self, mut other: Self) {
        if other.changed_at > self.changed_at {
            other.is_removed &= self.is_removed;
            std::mem::swap(self, &mut other);
        }
        self.merge_duplicate(other);
    }
}
