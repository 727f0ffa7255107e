//! The study board's smaller tools: going to a piece's move, marks, a study's name, and the position editor's aids.

use super::Tab;
use crate::app::screens::study::{StudyEvent, StudyMode};
use crate::app::{Event, ImportSource, Route, StudyTarget};
use crate::formats::blksgf;
use crate::formats::file_name::file_stem;
use crate::game::{Level, Mark, Record, utc};
use crate::geometry::{Vec2, plane};
use crate::input::{Action, Pointer, PointerTarget};
use crate::library::tests::TestStore;
use crate::rules::tests::setup;
use crate::rules::{Colour, Edition, Game, Variant};
use crate::session::study::{PositionEdit, PositionEditor, TreeEdit, TreeStep};
use crate::text::tests::english;

impl Tab {
    /// Taps a point of the board's plane.
    fn tap_board(&mut self, at: Vec2) {
        let viewport = self.app.play_view.as_ref().unwrap().layout.viewport();
        let pointer = Pointer { id: 1, is_mouse: false, at, viewport, time: 1000.0 * self.seconds as f64 };
        self.act(Action::Press(pointer, PointerTarget::Board));
        self.act(Action::Release(pointer));
    }

    fn name_study(&mut self, name: &str) {
        self.send_study_event(StudyEvent::Edit(TreeEdit::Name(name.to_owned())));
    }

    fn import_text(&mut self, text: &str) {
        self.send(Event::Import(ImportSource::Text(text.to_owned())));
    }

    fn study_name(&self) -> String {
        self.study().record.study_name().unwrap_or_default()
    }
}

#[test]
fn a_tap_on_a_piece_goes_to_its_move_and_forward_retraces_the_variation() {
    let mut tab = Tab::new();
    tab.import_text("(;GM[Blokus Duo];B[e10];W[j5](;B[f11,f12])(;B[d9,d8];W[k4,k3]))");
    tab.send_study_event(StudyEvent::Step(TreeStep::To(5)));
    let lattice = tab.board().game().tables().board.lattice;
    for (cell, moves) in [("a1", 4), ("k3", 4), ("j5", 2), ("d8", 2)] {
        tab.tap_board(plane::centre(lattice, cell.parse().unwrap()));
        assert_eq!(tab.board().moves_played(), moves, "{cell}");
    }
    tab.send_study_event(StudyEvent::Step(TreeStep::Last));
    assert_eq!(tab.study().node().index(), 5);
}

#[test]
fn a_tap_on_the_side_of_a_building_goes_to_the_cube_that_is_seen() {
    let mut tab = Tab::studying(Edition::Solid, 14);
    let game = tab.board().game().clone();
    let [side_view, _] = tab.app.play_view.as_ref().unwrap().surface.cameras().unwrap();
    let mut covered_pieces_reached = 0;
    for (turn, number) in game.turns().iter().zip(1..) {
        let is_covered = |cube: &crate::rules::Point| game.position().height(cube.column()) > cube.z;
        for cube in game.tables().points(turn.placement).filter(is_covered) {
            tab.send_study_event(StudyEvent::Step(TreeStep::To(14)));
            tab.tap_board(side_view.centre(cube) + Vec2::new(0.0, 0.1));
            covered_pieces_reached += usize::from(tab.board().moves_played() == number && number < 5);
        }
    }
    assert!(covered_pieces_reached > 0);
}

#[test]
fn interesting_and_doubtful_moves_are_saved_exported_and_imported() {
    let mut tab = Tab::new();
    tab.open_study(StudyTarget::Blank(Variant::duo()));
    for (cells, mark) in [("e10", Mark::Interesting), ("j5", Mark::Doubtful)] {
        tab.add_moves(&[cells]);
        tab.send_study_event(StudyEvent::Edit(TreeEdit::Mark(Some(mark))));
    }
    tab.reload();
    let text = blksgf::write(&tab.study().record, utc);
    assert!(text.contains(";B[e10]IT[]") && text.contains(";W[j5]DO[]"), "{text}");
    let mut other = Tab::new();
    other.import_text(&text);
    let marks: Vec<_> = other.study().tree().nodes().map(|node| node.notes.mark_text()).collect();
    assert_eq!(marks, ["", "!?", "?!"]);
}

#[test]
fn a_name_is_on_the_card_and_travels_in_records_and_backups() {
    let mut tab = Tab::new();
    tab.open_study(StudyTarget::Blank(Variant::duo()));
    tab.add_moves(&["e10"]);
    tab.name_study("The Barasona / line, again and again");
    assert!(file_stem(&tab.study().record, utc).ends_with("-The-Barasona-line"));
    tab.name_study("<b>Barasona] ");
    tab.reload();
    let record = &tab.study().record;
    assert_eq!(english().card_status(record), "\u{2068}<b>Barasona]\u{2069}");
    assert_eq!(english().card_remarks(record), ["Study of 1 move"]);
    let exported = blksgf::write(record, utc);
    assert!(exported.contains("GN[<b>Barasona\\] ]"), "{exported}");
    for text in [exported, tab.store.tab().backup()] {
        let mut other = Tab::new();
        other.import_text(&text);
        assert_eq!(other.stored(&record.id).study_name().unwrap(), "<b>Barasona]");
    }
}

#[test]
fn the_later_name_stands_between_tabs_and_against_older_copies() {
    let mut tab = Tab::new();
    let file = "(;GM[Blokus Duo]GN[From the file](;B[e10])(;B[e10,e11]))";
    tab.import_text(file);
    assert_eq!(tab.study_name(), "From the file");
    let mut other = Tab::open(&tab.store, 2, "");
    other.open_study(StudyTarget::Stored(tab.study().record.id.clone()));
    tab.name_study("First");
    let older = [file.to_owned(), blksgf::write(&tab.study().record, utc), tab.store.tab().backup()];
    for name in ["Second", ""] {
        other.name_study(name);
        tab.send(Event::StorageChanged);
        assert_eq!(tab.study_name(), name);
        for text in &older {
            tab.import_text(text);
            assert_eq!(
                (
                    tab.stored(&other.study().record.id).study_name().unwrap_or_default(),
                    tab.store.tab().ids().len()
                ),
                (name.to_owned(), 1)
            );
        }
        tab.open_study(StudyTarget::Stored(other.study().record.id.clone()));
    }
}

#[test]
fn a_name_that_was_stored_as_raw_sgf_is_read_and_written_once() {
    let mut tab = Tab::new();
    tab.import_text("(;GM[Blokus Duo]EV[x](;B[e10])(;B[e10,e11]))");
    let record = Record::from_text(&tab.study().record.to_text().replace("EV[x]", "GN[Old]")).unwrap();
    assert_eq!(record.study_name().unwrap(), "Old");
    assert_eq!(blksgf::write(&record, utc).matches("GN[").count(), 1);
}

#[test]
fn the_editor_remembers_the_level() {
    let level = |tab: &Tab| {
        let StudyMode::SetUp(editor) = &tab.study_screen().mode else { panic!() };
        editor.level
    };
    let mut tab = Tab::open(&TestStore::default(), 1, &Route::SetUp.fragment());
    assert_eq!(level(&tab), Level::QUICK);
    tab.send_study_event(StudyEvent::Rearrange(PositionEdit::SetOpponentLevel(Level::LOWEST)));
    tab.reload();
    assert_eq!(level(&tab), Level::LOWEST);
    tab.send_study_event(StudyEvent::StudyPosition);
    tab.send_study_event(StudyEvent::SetUpFromHere);
    assert_eq!(level(&tab), Level::LOWEST);
}

#[test]
fn the_editor_warns_of_every_colour_that_cannot_move() {
    let warning = |pieces: &[(usize, &str)]| {
        let presets: Vec<_> =
            pieces.iter().map(|&(colour, cells)| (Colour::ALL[colour], cells.parse().unwrap())).collect();
        let record = Record::with_guests(Game::with_presets(setup("Blokus"), &presets).unwrap());
        english().stuck_colours_warning(&PositionEditor::of(&record))
    };
    assert_eq!(warning(&[(0, "a20")]), None);
    assert_eq!(warning(&[(0, "b19"), (2, "a20")]).unwrap(), "Red cannot place a piece.");
    assert_eq!(
        warning(&[(0, "a1"), (1, "b2"), (1, "b19,b18"), (2, "a20")]).unwrap(),
        "Blue cannot place, so yellow moves first. Red cannot place a piece."
    );
}
