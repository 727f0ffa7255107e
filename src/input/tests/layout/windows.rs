//! Tests that every window from 320 × 280 up has a board of 200 pixels, and every control within reach.
//!
//! Four kinds of layout cover every screen. Touch and the mouse share a layout, the score count uses the result's,
//! puzzles use a game's, and set-up and practice use the study board's.

use super::{ONE_AT_EACH_EDGE, layout_for, seats};
use crate::geometry::{Edge, Rect, Vec2};
use crate::input::PlayWindow;
use crate::input::hand_layout::MIN_TOUCH_SIZE;
use crate::input::layout::{Layout, LayoutSpec, Panel, PanelShape, SeatLayout, SeatSpec, on_screen};
use crate::rules::Variant;

const MIN_WINDOW: Vec2 = Vec2::new(320.0, 280.0);
const ROUNDING: f32 = 0.02;
const RANDOM_WINDOWS: usize = 3000;

/// One combination of game, window and layout spec to check.
#[derive(Debug)]
struct LayoutCase {
    game: &'static str,
    colours: usize,
    window: PlayWindow,
    spec: LayoutSpec,
}

impl LayoutCase {
    fn new(variant: &Variant, pixels: Vec2, text_size: f32, spec: LayoutSpec) -> Self {
        let window = PlayWindow { pixels, text_size, has_mouse: false, reduces_motion: false };
        Self { game: variant.name, colours: variant.kit.colours, window, spec }
    }

    /// Asserts that a part has space for a grid of buttons with this many columns and rows.
    fn assert_holds(&self, name: &str, part: Rect, columns: usize, rows: usize) {
        let spare = part.size() - Vec2::new(columns as f32, rows as f32) * MIN_TOUCH_SIZE;
        assert!(spare.x.min(spare.y) >= -ROUNDING, "{name} {part:?} in {self:?}");
    }

    /// Asserts that these screen rectangles are all on the screen and do not overlap.
    fn assert_apart(&self, layout: &Layout, parts: &[Rect]) {
        let screen = Rect::new(0.0, 0.0, layout.screen.x, layout.screen.y);
        for (index, part) in parts.iter().enumerate() {
            let is_inside =
                screen.contains(part.top_left()) && screen.contains(part.top_left() + part.size());
            assert!(is_inside, "{part:?} is off the screen in {self:?}");
            assert!(
                !parts[..index].iter().any(|other| other.overlaps(*part)),
                "{parts:?} overlap in {self:?}"
            );
        }
    }

    fn check_hand(&self, SeatLayout { panel, hand, default_orientations: resting, .. }: &SeatLayout) {
        assert_eq!(hand.slots.len(), resting.len());
        for slot in hand.slots.iter().map(|&(_, slot)| slot).chain(hand.pager) {
            self.assert_holds("a slot", slot, 1, 1);
            let spare = panel.hand.size() - slot.top_left() - slot.size();
            assert!(spare.x.min(spare.y) >= -ROUNDING, "{slot:?} leaves {:?} in {self:?}", panel.hand);
        }
    }

    /// Asserts that a part holds its buttons: in a row, in a column, or in pairs.
    fn check_block(&self, name: &str, part: Rect, buttons: usize) {
        let columns = (((part.width + ROUNDING) / MIN_TOUCH_SIZE) as usize).clamp(1, buttons);
        self.assert_holds(name, part, columns, buttons.div_ceil(columns));
    }

    /// Asserts that the card of a result or an exercise holds a row of buttons, and at least one row of scrolling
    /// content.
    fn check_card(&self, layout: &Layout, panel: &Panel, card: Rect, buttons: usize) {
        let mut parts = vec![panel.title, panel.tools, card];
        if let PanelShape::Rail { footer } = panel.shape {
            self.assert_holds("the footer", footer, buttons, 1);
            self.assert_holds("the card", card, 2, 2);
            parts.push(footer);
        } else {
            self.assert_holds("the card", card, buttons, 2);
        }
        parts.push(Rect { height: layout.board.height.min(200.0), ..layout.board });
        self.assert_apart(layout, &parts);
    }

    fn check_game(&self, layout: &Layout) {
        let mut parts = vec![layout.board];
        let mut tools = Vec::new();
        for seat @ SeatLayout { panel, edge, .. } in seats(layout, self.colours) {
            self.check_hand(seat);
            self.check_block("the tools", panel.tools, 4);
            match panel.shape {
                PanelShape::Rail { .. } => self.assert_holds("the controls", panel.controls, 2, 2),
                PanelShape::Usual | PanelShape::Column => {
                    self.assert_holds("the controls", panel.controls, 4, 1);
                }
            }
            self.assert_holds("the message", panel.message, 1, 1);
            assert!(panel.title.width >= 84.0 && panel.title.height >= 20.0, "{panel:?} in {self:?}");
            let mut own = vec![panel.title, panel.hand, panel.controls];
            if self.spec.is_lesson {
                own.push(panel.message);
            } else if !layout.is_around_table() {
                let score = Rect::centred(Vec2::default(), panel.score_size(self.colours - 1));
                self.assert_holds("a score", score, 1, 1);
                own.push(panel.scores);
            }
            parts.extend(own.into_iter().map(|part| on_screen(part, *edge, layout.screen)));
            tools.push(on_screen(panel.tools, *edge, layout.screen));
        }
        // Only one seat shows its tools at a time.
        for tools in tools {
            self.assert_apart(layout, &[&parts[..], &[tools]].concat());
        }
    }

    fn check_study(&self, layout: &Layout, seat: &SeatLayout) {
        let panel = &seat.panel;
        self.check_hand(seat);
        self.assert_holds("the heading", panel.title, 6, 1);
        self.assert_holds("the steps", panel.tools, 7, 1);
        self.assert_holds("the scores", panel.scores, self.colours, 1);
        self.assert_holds("the controls", panel.controls, 4, 1);
        self.assert_holds("the sheet", panel.results, 7, 3);
        let always = [layout.board, panel.title, panel.tools];
        self.assert_apart(layout, &[&always[..], &[panel.scores, panel.hand, panel.controls]].concat());
        self.assert_apart(layout, &[&always[..], &[panel.results]].concat());
    }

    fn check(&self) {
        let size = self.window.size();
        let layout = layout_for(self.game, size, &self.spec);
        assert!(layout.board.width >= 200.0 - ROUNDING, "{:?} in {self:?}", layout.board);
        // In the least window, Trigon's hexagon cannot be that high beside two buttons.
        let least_height = if size.x < 346.0 && size.y < 420.0 { 175.0 } else { 200.0 };
        assert!(layout.board.height >= least_height - ROUNDING, "{:?} in {self:?}", layout.board);
        assert_eq!(layout.screen.x, size.x, "{self:?}");
        assert_eq!(layout.scrolls, layout.screen.y != size.y, "{self:?}");
        assert!(self.spec.is_study || !layout.scrolls, "{self:?}");

        let seat = seats(&layout, 1).next().unwrap();
        let panel = &seat.panel;
        if self.spec.is_study {
            self.check_study(&layout, seat);
        } else if self.spec.is_result {
            self.assert_holds("the tools", panel.tools, 2, 1);
            self.check_card(&layout, panel, panel.results, 5);
            self.assert_apart(&layout, &[layout.board, panel.results]);
        } else {
            self.check_game(&layout);
            if self.spec.seat_specs.is_empty() {
                self.check_card(&layout, panel, layout.exercise_card(0.0), 1);
                self.check_card(&layout, panel, layout.exercise_card(f32::MAX), 1);
            }
        }
    }
}

/// The specs for a game, a lesson, a game around the table with these seats, a result, and the study board.
fn specs(seat_specs: Vec<SeatSpec>, has_coordinates: bool) -> [LayoutSpec; 5] {
    let game = LayoutSpec { has_coordinates, ..LayoutSpec::default() };
    [
        game.clone(),
        LayoutSpec { is_lesson: true, ..game.clone() },
        LayoutSpec { seat_specs, ..game.clone() },
        LayoutSpec { is_result: true, ..game.clone() },
        LayoutSpec { is_study: true, ..game },
    ]
}

#[test]
fn every_game_fits_the_smallest_windows() {
    let windows = [(320, 280), (320, 480), (480, 280), (640, 300), (750, 340), (800, 290), (802, 293)];
    for variant in Variant::all() {
        let seat_specs = ONE_AT_EACH_EDGE.map(|edge| SeatSpec { edge, is_fixed: true });
        for (width, height) in windows {
            for has_coordinates in [false, true] {
                for spec in specs(seat_specs[..variant.kit.colours].to_vec(), has_coordinates) {
                    LayoutCase::new(variant, Vec2::new(width as f32, height as f32), 16.0, spec).check();
                }
            }
        }
    }
}

#[test]
fn every_game_fits_any_window() {
    let variants: Vec<_> = Variant::all().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..RANDOM_WINDOWS {
        // The flat editions come first. They have the larger hands, and are drawn more often.
        let variant = variants[random.usize(..variants.len()).min(random.usize(..variants.len()))];
        // Most windows are small, since that is where layouts change.
        let mut extra = || (random.f32().powi(3) * 1300.0).floor();
        let pixels = MIN_WINDOW + Vec2::new(extra(), extra());
        let text_size = [16.0, 16.0, 20.0, 32.0][random.usize(..4)];
        let seat_spec = |_| {
            let edge: Edge = ONE_AT_EACH_EDGE[random.usize(..4)];
            SeatSpec { edge, is_fixed: random.u8(..4) > 0 }
        };
        let seat_specs = (0..variant.kit.colours).map(seat_spec).collect();
        let spec = specs(seat_specs, random.bool())[random.usize(..5)].clone();
        LayoutCase::new(variant, pixels, text_size, spec).check();
    }
}

#[test]
fn a_low_window_ends_with_the_board_at_its_full_height() {
    for game in ["Blokus", "Blokus Trigon"] {
        for (width, height) in [(802.0, 293.0), (640.0, 300.0), (750.0, 340.0)] {
            let layout = layout_for(
                game,
                Vec2::new(width, height),
                &LayoutSpec { is_result: true, ..LayoutSpec::default() },
            );
            assert_eq!(layout.board.height.round(), height - 12.0, "{game} in {width} × {height}");
        }
    }
}
