//! Tests of the play screen's layout on common tablets and phones.

mod windows;

use crate::geometry::{Edge, Rect, Vec2};
use crate::input::Surface;
use crate::input::hand_layout::MIN_TOUCH_SIZE;
use crate::input::layout::{Layout, LayoutSpec, SeatLayout, SeatSpec, on_screen};
use crate::rules::Colour;
use crate::rules::tests::setup;
use crate::words::Word;

const TABLETS: [(f32, f32); 4] = [(1180.0, 820.0), (1024.0, 768.0), (1024.0, 690.0), (1920.0, 1080.0)];
const PHONES: [(f32, f32); 4] = [(844.0, 390.0), (640.0, 360.0), (664.0, 390.0), (932.0, 430.0)];
const GAMES: [&str; 7] = [
    "Blokus 3D Tower Two-Player",
    "Blokus 3D Steps Four-Player",
    "Blokus",
    "Blokus Duo",
    "Blokus Junior",
    "Blokus Trigon",
    "Blokus To Go",
];
/// The seating with one player at each edge, clockwise from the bottom.
const ONE_AT_EACH_EDGE: [Edge; 4] = [Edge::Bottom, Edge::Left, Edge::Top, Edge::Right];

/// Each screen size in landscape and in portrait.
fn both_orientations(sizes: &[(f32, f32)]) -> impl Iterator<Item = Vec2> {
    sizes.iter().flat_map(|&(long, short)| [Vec2::new(long, short), Vec2::new(short, long)])
}

fn colours(name: &str) -> usize {
    setup(name).variant.kit.colours
}

/// The layout of the named game for this screen and spec.
fn layout_for(name: &str, screen: Vec2, spec: &LayoutSpec) -> Layout {
    Layout::new(screen, Surface::new(setup(name).variant.kit.tables()), spec)
}

/// The layout of the named game with a person at each of these edges.
fn laid_out(name: &str, screen: Vec2, edges: &[Edge]) -> Layout {
    let seat_specs = edges.iter().map(|&edge| SeatSpec { edge, is_fixed: true }).collect();
    layout_for(name, screen, &LayoutSpec { seat_specs, ..LayoutSpec::default() })
}

fn seats(layout: &Layout, colours: usize) -> impl Iterator<Item = &SeatLayout> {
    Colour::ALL
        .into_iter()
        .take(if layout.is_around_table() { colours } else { 1 })
        .map(|colour| &**layout.seat(colour))
}

/// Asserts that every part is on the screen, large enough to touch, and clear of the others.
fn assert_usable(layout: &Layout, colours: usize, context: &str) {
    let mut parts = vec![layout.board];
    // Only one seat shows its tools and its message at a time.
    let mut messages = Vec::new();
    for seat in seats(layout, colours) {
        let panel = seat.panel;
        let mut own = vec![panel.title, panel.hand, panel.controls];
        if !layout.is_around_table() {
            own.push(panel.scores);
        }
        messages.push(on_screen(panel.tools, seat.edge, layout.screen));
        assert!(!panel.tools.overlaps(panel.message));
        if !panel.message_floats() {
            messages.push(on_screen(panel.message, seat.edge, layout.screen));
        }
        parts.extend(own.into_iter().map(|part| on_screen(part, seat.edge, layout.screen)));
        for (_, slot) in &seat.hand.slots {
            assert!(slot.width.min(slot.height) >= MIN_TOUCH_SIZE - 0.01, "{context}: {slot:?}");
            assert!(slot.right() <= panel.hand.width + 0.1 && slot.bottom() <= panel.hand.height + 0.1);
        }
    }
    for (index, part) in parts.iter().chain(&messages).enumerate() {
        assert!(part.x >= 0.0 && part.y >= 0.0, "{context}");
        assert!(part.right() <= layout.screen.x && part.bottom() <= layout.screen.y, "{context}");
        assert!(part.width.min(part.height) >= MIN_TOUCH_SIZE - 0.01, "{context}: {part:?}");
        assert!(parts.iter().take(index).all(|other| !other.overlaps(*part)), "{context}: {parts:?}");
    }
}

fn hand_on_screen(layout: &Layout, colour: usize) -> Rect {
    let seat = layout.seat(Colour::ALL[colour]);
    on_screen(seat.panel.hand, seat.edge, layout.screen)
}

#[test]
fn the_whole_hand_shows_and_nothing_overlaps() {
    for name in GAMES {
        for screen in both_orientations(&TABLETS).chain(both_orientations(&PHONES)) {
            let layout = laid_out(name, screen, &[]);
            let context = format!("{name} on {screen:?}");
            assert_usable(&layout, colours(name), &context);
            assert_eq!(layout.seat(Colour::FIRST).hand.pager, None, "{context}");
        }
    }
}

#[test]
fn every_hand_shows_on_a_tablet_and_on_a_tall_phone_but_junior_has_only_the_scores() {
    for name in GAMES {
        for screen in both_orientations(&TABLETS).chain([Vec2::new(390.0, 844.0)]) {
            let layout = laid_out(name, screen, &[]);
            let has_miniatures = layout.seat(Colour::FIRST).panel.has_miniatures;
            assert_eq!(has_miniatures, name != "Blokus Junior", "{name} on {screen:?}");
        }
    }
}

#[test]
fn the_originals_hand_is_at_least_six_tenths_of_the_boards_scale_on_a_tablet() {
    let layout = laid_out("Blokus", Vec2::new(1180.0, 820.0), &[]);
    let share = layout.seat(Colour::FIRST).hand.scale / layout.pixels_per_row;
    assert!(share >= 0.6, "{share}");
}

#[test]
fn a_hand_reads_from_its_largest_piece_to_its_smallest() {
    for name in GAMES {
        let tables = setup(name).variant.kit.tables();
        for screen in [Vec2::new(1180.0, 820.0), Vec2::new(390.0, 844.0), Vec2::new(320.0, 280.0)] {
            let layout = laid_out(name, screen, &[]);
            let mut pieces: Vec<_> = tables.pieces().collect();
            pieces.sort_by_key(|piece| {
                let (page, slot) = layout.seat(Colour::FIRST).hand.slots[piece.index()];
                (page, slot.y as i32, slot.x as i32)
            });
            let sizes: Vec<_> = pieces.into_iter().map(|piece| tables.size(piece)).collect();
            assert!(sizes.iter().rev().is_sorted(), "{name} on {screen:?}: {sizes:?}");
        }
    }
}

#[test]
fn a_lesson_has_a_row_for_its_instruction_and_none_for_other_hands() {
    for screen in both_orientations(&TABLETS).chain(both_orientations(&PHONES)) {
        let layout = layout_for("Blokus", screen, &LayoutSpec { is_lesson: true, ..LayoutSpec::default() });
        let panel = layout.seat(Colour::FIRST).panel;
        assert_eq!((panel.scores, panel.has_miniatures), (Rect::default(), false), "{screen:?}");
        assert!(!panel.message_floats() && panel.message.width >= 260.0, "{screen:?}");
    }
}

#[test]
fn around_a_tablet_every_seat_has_room_for_a_sentence_that_leaves_its_hand_in_view() {
    for name in GAMES {
        for screen in both_orientations(&TABLETS).chain([Vec2::new(1180.0, 750.0)]) {
            let layout = laid_out(name, screen, &ONE_AT_EACH_EDGE[..colours(name)]);
            for SeatLayout { panel, edge, .. } in seats(&layout, colours(name)) {
                assert!(panel.message.width >= 188.0, "{name} on {screen:?} at {edge:?}: {panel:?}");
                assert!(!panel.message.overlaps(panel.hand) && !panel.message.overlaps(panel.controls));
            }
        }
    }
}

#[test]
fn the_board_fills_the_short_side() {
    for screen in both_orientations(&[(1180.0, 820.0), (844.0, 390.0)]) {
        assert!(laid_out("Blokus", screen, &[]).board.width >= screen.x.min(screen.y) - 28.1, "{screen:?}");
    }
}

#[test]
fn to_go_has_cells_of_24_pixels_on_a_small_phone() {
    assert!(laid_out("Blokus To Go", Vec2::new(360.0, 640.0), &[]).pixels_per_row >= 24.0);
}

#[test]
fn around_the_table_every_choice_of_edges_works() {
    for name in GAMES {
        for screen in both_orientations(&TABLETS) {
            for choice in (0..1 << (2 * colours(name))).step_by(if colours(name) > 2 { 7 } else { 1 }) {
                let edges: Vec<_> =
                    (0..colours(name)).map(|colour| ONE_AT_EACH_EDGE[choice >> (2 * colour) & 3]).collect();
                let layout = laid_out(name, screen, &edges);
                let context = format!("{name} on {screen:?} at {edges:?}");
                assert_usable(&layout, colours(name), &context);
                for (colour, edge) in Colour::ALL.into_iter().zip(edges) {
                    assert_eq!(
                        (layout.seat(colour).edge, layout.seat(colour).hand.pager),
                        (edge, None),
                        "{context}"
                    );
                }
            }
        }
    }
}

#[test]
fn two_can_sit_around_a_phone() {
    let layout = laid_out("Blokus Duo", Vec2::new(390.0, 844.0), &[Edge::Bottom, Edge::Top]);
    assert_usable(&layout, 2, "");
    assert!(layout.is_around_table() && layout.board.width > 340.0);
}

#[test]
fn four_get_the_corner_at_their_right_hand_and_about_the_same_room() {
    for name in GAMES.into_iter().filter(|name| colours(name) == 4) {
        for screen in both_orientations(&TABLETS[..1]) {
            let layout = laid_out(name, screen, &ONE_AT_EACH_EDGE);
            assert!(layout.board.width >= 660.0, "{name}: {:?}", layout.board);
            for (colour, edge) in ONE_AT_EACH_EDGE.into_iter().enumerate() {
                let hand = hand_on_screen(&layout, colour);
                let seen = (hand.centre() - screen * 0.5).seen_from(edge);
                assert!(seen.x > 0.0 && seen.y > 0.0, "{name} at {edge:?}");
                let first = hand_on_screen(&layout, 0);
                assert!(
                    (0.7..1.43).contains(&(hand.width * hand.height / (first.width * first.height))),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn nothing_moves_as_the_shared_colour_turns_to_its_next_placer() {
    let layouts = Edge::all().take(3).map(|placer| {
        let mut seat_specs = Vec::from_iter(ONE_AT_EACH_EDGE.map(|edge| SeatSpec { edge, is_fixed: true }));
        seat_specs[3] = SeatSpec { edge: placer, is_fixed: false };
        layout_for("Blokus", super::TABLET, &LayoutSpec { seat_specs, ..LayoutSpec::default() })
    });
    let layouts = Vec::from_iter(layouts);
    for layout in &layouts {
        assert_usable(layout, 4, "");
        assert_eq!(layout.board, layouts[0].board);
        assert!(seats(layout, 3).eq(seats(&layouts[0], 3)));
        assert!(hand_on_screen(layout, 3).overlaps(hand_on_screen(&layouts[0], 3)));
    }
}

#[test]
fn the_result_has_room_for_every_colour_on_every_screen() {
    for name in GAMES {
        for screen in both_orientations(&TABLETS).chain(both_orientations(&PHONES)) {
            let layout = layout_for(name, screen, &LayoutSpec { is_result: true, ..LayoutSpec::default() });
            let results = layout.seat(Colour::FIRST).panel.results;
            assert!(results.height >= 180.0 && !results.overlaps(layout.board), "{name} on {screen:?}");
            assert!(layout.board.width > 0.65 * screen.x.min(screen.y), "{name} on {screen:?}");
        }
    }
}

#[test]
fn a_tiny_window_still_gets_a_layout() {
    for screen in [Vec2::default(), Vec2::new(200.0, 900.0), Vec2::new(320.0, 300.0)] {
        let layout = laid_out("Blokus", screen, &ONE_AT_EACH_EDGE);
        assert!(layout.board.width >= 150.0);
        assert_eq!(layout.seat(Colour::ALL[2]).hand.slots.len(), 21);
    }
}

#[test]
fn a_stage_is_pointed_at_where_it_is_drawn() {
    for screen in both_orientations(&PHONES).chain(both_orientations(&TABLETS)) {
        let layout =
            layout_for(GAMES[0], screen, &LayoutSpec { has_coordinates: true, ..LayoutSpec::default() });
        assert_eq!(layout.to_plane(layout.board.top_left()), crate::geometry::stage::BOUNDS.top_left());
    }
}
