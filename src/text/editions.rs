//! Text that depends on the edition. No other file in `text` checks whether pieces lie flat or are stacked.

use super::Language;
use crate::game::Record;
use crate::rules::{
    BrokenRule, Chirality, Colour, Edition, Lattice, Piece, Position, Reason, Scoring, Seating, Setup, Space,
    Tables, Variant,
};

/// Whether each colour must start on its own start cell, so that the others are forbidden to it.
fn must_use_own_start(setup: &Setup) -> bool {
    !setup.free_start && setup.variant.kit.has_own_starts()
}

impl Language {
    pub(crate) fn edition_name(self, edition: Edition) -> &'static str {
        match edition {
            Edition::Original => self.edition_original(),
            Edition::Duo => self.edition_duo(),
            Edition::Trigon => self.edition_trigon(),
            Edition::Junior => self.edition_junior(),
            Edition::Solid => self.edition_solid(),
            Edition::ToGo => self.edition_to_go(),
        }
    }

    /// The typical playing time of an edition.
    pub(crate) fn playing_time(self, edition: Edition) -> String {
        let minutes = &edition.traits().minutes;
        let least = minutes.start();
        let most = minutes.end();
        if least == most { self.minutes(least) } else { self.minute_range(least, most) }
    }

    /// Describes an edition's board and pieces, with an optional note on how Hjørne's version differs from
    /// the box.
    pub(crate) fn box_contents(self, edition: Edition) -> (&'static str, Option<&'static str>) {
        match edition {
            Edition::Original => (self.need_original(), None),
            Edition::Duo => (self.need_duo(), None),
            Edition::Trigon => (self.need_trigon(), None),
            Edition::Junior => (self.need_junior(), Some(self.ours_junior())),
            Edition::Solid => (self.need_solid(), Some(self.solid_differs())),
            Edition::ToGo => (self.need_to_go(), Some(self.ours_to_go())),
        }
    }

    /// Explains how colours are divided for each number of players. Empty if every player always has one
    /// colour.
    pub(crate) fn seating_rules(self, edition: Edition) -> Vec<&'static str> {
        match edition {
            Edition::Duo | Edition::Solid => Vec::new(),
            Edition::Original | Edition::ToGo => {
                vec![self.for_two(), self.for_three(), self.for_four(), self.for_one()]
            }
            Edition::Trigon => vec![self.for_two(), self.for_three_trigon(), self.for_four(), self.for_one()],
            Edition::Junior => vec![self.for_two_junior(), self.for_three(), self.for_four()],
        }
    }

    /// The label of the control that chooses among the variants of an edition.
    pub(crate) fn mode_picker_title(self, variant: &Variant) -> &'static str {
        if variant.kit.board_shape.plan().is_some() { self.which_plan() } else { self.how_to_play() }
    }

    /// The name and one-line description of a game mode, which is a variant with a seating.
    pub(crate) fn mode_name_and_hint(
        self,
        variant: &Variant,
        seating: Seating,
    ) -> (&'static str, &'static str) {
        if let Some(plan) = variant.kit.board_shape.plan() {
            return (self.plan_name(plan), self.plan_hint());
        }
        let is_longer = |other: &Variant| {
            other.kit.colours == variant.kit.colours && other.kit.copies > variant.kit.copies
        };
        match seating {
            Seating::ColourEach if variant.kit.copies > 1 => (self.doubles(), self.doubles_hint()),
            Seating::ColourEach if variant.edition.variants().any(is_longer) => {
                (self.short_game(), self.short_game_hint())
            }
            Seating::ColourEach => (self.colour_each(), self.colour_each_hint()),
            Seating::Teams => (self.teams(), self.teams_hint()),
            Seating::SharedColour => (self.shared_colour(), self.shared_colour_hint()),
            Seating::OneTakesTwo => (self.one_takes_two(), self.one_takes_two_hint()),
            Seating::TwoColoursEach => (self.two_colours_each(), self.two_colours_each_hint()),
            Seating::Solitaire => (self.solitaire(), self.solitaire_hint()),
        }
    }

    /// A piece's name, from its letter and size.
    pub(crate) fn piece_name(self, tables: &Tables, piece: Piece) -> String {
        let (letter, size) = (&tables.name(piece)[..1], tables.size(piece));
        match (tables.chirality(piece), tables.board.lattice) {
            (Some(Chirality::Left), _) => self.left_screw().to_owned(),
            (Some(Chirality::Right), _) => self.right_screw().to_owned(),
            (_, Lattice::Cubes) => self.piece_of_cubes(letter, size),
            (_, Lattice::Squares) => self.piece_of_squares(letter, size),
            (_, Lattice::Triangles { .. }) => self.piece_of_triangles(letter, size),
        }
    }

    /// Explains why a move is illegal.
    pub(crate) fn refusal_text(self, BrokenRule { reason, space }: BrokenRule) -> &'static str {
        match reason {
            Reason::Piece if space == Space::Stacked => self.refused_outside(),
            Reason::Start if space == Space::Stacked => self.refused_solid_start(),
            Reason::Gap => self.refused_gap(),
            Reason::Face => self.refused_face(),
            Reason::Turn => self.refused_turn(),
            Reason::Piece => self.refused_piece(),
            Reason::Occupied => self.refused_occupied(),
            Reason::Start => self.refused_start(),
            Reason::Edge => self.refused_edge(),
            Reason::Corner => self.refused_corner(),
        }
    }

    /// Explains why a move is illegal, and mentions the colour's own starting ring if the setup requires that
    /// one.
    pub(crate) fn refusal_in_setup(self, setup: &Setup, breach: BrokenRule) -> &'static str {
        if breach.reason == Reason::Start && must_use_own_start(setup) {
            self.refused_own_start()
        } else {
            self.refusal_text(breach)
        }
    }

    /// Prompts a person to pick a piece. Drawing a shape is not suggested on a zoomed board, where a stroke
    /// pans.
    pub(crate) fn pick_piece_prompt(self, record: &Record, is_zoomed: bool) -> &'static str {
        let game = record.game();
        let has_begun = record.to_move().and_then(|colour| game.position().last_placed(colour)).is_some();
        match game.tables().space() {
            Space::Flat if !has_begun && must_use_own_start(game.setup()) => self.pick_piece_for_own_ring(),
            Space::Flat if !has_begun => self.pick_first_piece(),
            Space::Flat if !is_zoomed => self.pick_or_draw(),
            Space::Flat | Space::Stacked => self.pick_piece(),
        }
    }

    /// Says how much the given colours have left, in the edition's unit: squares, triangles or pieces.
    pub(crate) fn leftovers(self, position: &Position, colours: &[Colour]) -> String {
        let scores = colours.iter().map(|&colour| position.score(colour));
        let count: i32 =
            scores.map(|score| score.from_above.map_or(score.cells_left, |above| above.pieces_left)).sum();
        match position.tables.board.lattice {
            Lattice::Squares => self.squares_left(count),
            Lattice::Triangles { .. } => self.triangles_left(count),
            Lattice::Cubes => self.count_of_pieces_left(count),
        }
    }

    /// Explains how the points, and the score beneath them, are counted. `None` in 3D, where the parts of the points
    /// explain themselves.
    pub(crate) fn scoring_rule(self, record: &Record) -> Option<String> {
        let points = match record.game().tables().board.lattice {
            Lattice::Cubes => return None,
            Lattice::Squares => self.scoring_squares(),
            Lattice::Triangles { .. } => self.scoring_triangles(),
        };
        let score = match record.game().setup().scoring_in_force() {
            Scoring::Standard => self.box_score_rule(),
            Scoring::Simple => self.simple_score_rule(),
        };
        Some(self.sentence_pair(points, score))
    }

    /// The compliment for placing all the pieces of the largest size.
    pub(super) fn all_biggest_placed(self, tables: &Tables) -> &'static str {
        match tables.board.lattice {
            Lattice::Squares => self.praise_five_squares(),
            Lattice::Triangles { .. } => self.praise_six_triangles(),
            Lattice::Cubes => self.praise_four_cubes(),
        }
    }

    /// Lists what one colour's points have besides the cells that it placed, as labelled amounts. In 3D these make up
    /// all of the points.
    pub(super) fn point_parts(self, record: &Record, colour: Colour) -> Vec<(&'static str, i32)> {
        let score = record.game().position().score(colour);
        match (score.from_above, record.game().setup().scoring_in_force()) {
            (Some(above), _) => {
                vec![(self.seen_from_above(), above.cubes_seen), (self.pieces_left(), -above.pieces_left)]
            }
            (None, Scoring::Standard) => {
                vec![
                    (self.all_placed(), score.all_placed_bonus),
                    (self.smallest_last(), score.smallest_last_bonus),
                ]
            }
            (None, Scoring::Simple) => Vec::new(),
        }
    }
}
