//! Tests of what the review says: its reasons and their chapters, accuracy, and best moments.

use std::rc::Rc;

use super::Tab;
use crate::app::screens::study::{StudyEvent, StudyTab};
use crate::app::{Event, ImportSource, PracticeScope, Route, StudyTarget, Timer};
use crate::coach::{Cause, Evidence, Explanation, Mistake};
use crate::game::{Analysis, AnalysisLine, MoveReview, Record};
use crate::protocol::{Answer, EngineReply};
use crate::rules::tests::{all_setups, random_game};
use crate::rules::{CellSet, Colour, Edition, Game, Space};
use crate::session::Command;
use crate::session::challenges::Chapter;
use crate::session::path::Stage;
use crate::session::study::review::BestMoment;
use crate::session::study::{GameReview, TreeStep};
use crate::text::tests::english;

const GAME: &str =
    "(;GM[Blokus Duo];B[f9,e10,f10,g10,f11];W[j5,i6,j6,k6,j7];B[g7,g8,h8,i8,j8];W[g5,h5,e6,f6,g6]
    ;B[m7,l8,m8,k9,l9])";

/// A tab with the review of a game whose last move left a corner open. The first four moves have these gains.
fn reviewed(gains: [i32; 4]) -> Tab {
    let mut tab = Tab::new();
    tab.send(Event::Import(ImportSource::Text(GAME.to_owned())));
    tab.send_study_event(StudyEvent::Review(true));
    let game = tab.study().record.game().clone();
    let placement = |cells: &str| game.tables().placement(&cells.parse().unwrap()).unwrap();
    let good = game.turns().iter().zip(gains).map(|(turn, gain)| Answer { gain, ..turn.placement.into() });
    let blunder =
        Answer { loss: 80, replies: vec![placement("d7,d8,e8,f8,d9")], ..placement("d6,c7,d7,e7,e8").into() };
    for answer in good.chain([blunder]) {
        let question = tab.question.take().unwrap();
        tab.send(Event::EngineReply(Box::new(EngineReply::Answered(question, answer))));
    }
    tab
}

/// A record of the game in which every move has this review.
fn with_reviews(game: Game, review: impl Fn(usize) -> MoveReview) -> Record {
    let mut record = Record::with_guests(game);
    for (moves, node) in record.tree().main_line().skip(1).enumerate() {
        record.notes_mut(node).review = Some(review(moves));
    }
    record
}

const CORNER_REASON: &str =
    "It takes the corner marked “!”. Otherwise Orange can reply from there, and get into the striped area.";

impl Tab {
    /// The reason that the screen gives for a move of this game.
    fn reason(&self, record: &Record) -> Option<String> {
        Some(english().reason_text(record, self.study_screen().explanation()?))
    }

    /// Shows the position before the blunder, on the Review tab.
    fn show_blunder(&mut self) {
        self.send_study_event(StudyEvent::ShowTab(StudyTab::Review));
        self.send_study_event(StudyEvent::Step(TreeStep::To(4)));
    }
}

#[test]
fn a_reason_outlasts_a_reload_and_a_visit_to_its_chapter() {
    let mut tab = reviewed([0; 4]);
    let record = tab.study().record.clone();
    tab.show_blunder();
    tab.send(Event::TimerElapsed(Timer::Bookmark));
    tab.reload();
    assert_eq!(tab.reason(&record).unwrap(), CORNER_REASON);
    tab.send(Event::Go(Route::Stage(Stage::Chapter(Chapter::explaining(Cause::OpenCorner, Space::Flat)))));
    tab.traverse(-1);
    assert_eq!(tab.reason(&record).unwrap(), CORNER_REASON);
}

#[test]
fn a_reason_goes_with_its_move_its_tab_and_its_loss() {
    for event in [StudyEvent::Step(TreeStep::Back), StudyEvent::ShowTab(StudyTab::Moves)] {
        let mut tab = reviewed([0; 4]);
        tab.show_blunder();
        tab.send_study_event(event);
        assert_eq!(tab.study_screen().explanation(), None);
    }
    let mut tab = reviewed([0; 4]);
    tab.show_blunder();
    tab.send_study_event(StudyEvent::ShowLines(true));
    let moves = vec![tab.study().record.game().turns()[4].placement];
    let lines = vec![AnalysisLine { moves, leads: [0; 4], visits: 1 }];
    let analysis = Analysis { lines, ownership: Vec::new(), is_exact: true };
    tab.send(Event::EngineReply(Box::new(EngineReply::Analysed(tab.question.clone().unwrap(), analysis))));
    assert_eq!(tab.study_screen().explanation(), None);
}

#[test]
fn practice_gives_the_reason_with_the_answer_and_not_before() {
    let mut tab = reviewed([0; 4]);
    let record = tab.study().record.clone();
    tab.open_study(StudyTarget::Practice(PracticeScope::Seat(record.id.clone(), 0)));
    assert_eq!(tab.reason(&record), None);
    tab.send_study_event(StudyEvent::RevealOrNext);
    assert_eq!(tab.reason(&record).unwrap(), CORNER_REASON);
    tab.open_study(StudyTarget::GameAt(record.clone(), 4));
    assert_eq!(tab.reason(&record).unwrap(), CORNER_REASON);
}

#[test]
fn a_reason_tells_computers_of_one_level_apart() {
    let tab = Tab::playing(Edition::Original, &[1, 2, 3]);
    let evidence = Evidence { colour: Colour::ALL[2], cells: CellSet::EMPTY, reply: None };
    let text = english().reason_text(tab.record(), Explanation { cause: Cause::AreaLeftOpen, evidence });
    assert!(text.ends_with(" (red) out of the striped area for at least two moves."), "{text}");
}

#[test]
fn a_stored_review_with_no_replies_or_with_damaged_ones_still_opens() {
    let text = reviewed([0; 4]).study().record.to_text();
    let stored = r#","replies":["d7,d8,e8,f8,d9"]"#;
    assert!(text.contains(stored));
    for replies in ["", r#","replies":["a1"]"#, r#","replies":["?",""]"#] {
        let record = Rc::new(Record::from_text(&text.replace(stored, replies)).unwrap());
        let review = GameReview(&record);
        assert_eq!((review.faults(), review.accuracy(0)), (vec![4], Some(75)));
        assert!(review.explanation(4).is_none_or(|explanation| explanation.evidence.reply.is_none()));
    }
}

#[test]
fn reasons_and_advice_lead_to_the_chapters_that_teach_them() {
    let flat = |cause| Chapter::explaining(cause, Space::Flat);
    for (chapter, address) in [
        (flat(Cause::OpenCorner), "#/learning/block"),
        (flat(Cause::AreaLost), "#/learning/keep-corners"),
        (flat(Cause::PieceLost), "#/learning/big-first"),
        (flat(Cause::FarFromCentre), "#/learning/centre"),
        (flat(Cause::SingleSpent), "#/learning/single-square"),
        (flat(Cause::BonusLost), "#/learning/ending"),
        (Chapter::explaining(Cause::SmallPiece, Space::Stacked), "#/learning/3d"),
        (Chapter::against(Mistake::EdgeToEdge), "#/learning/corners"),
        (Chapter::against(Mistake::SmallPiece), "#/learning/big-first"),
        (Chapter::against(Mistake::FarFromCentre), "#/learning/centre"),
        (Chapter::against(Mistake::KeepsFewCorners), "#/learning/keep-corners"),
        (Chapter::against(Mistake::ClosesFewCorners), "#/learning/block"),
        (Chapter::against(Mistake::CoversLittle), "#/learning/3d"),
    ] {
        let mut tab = reviewed([0; 4]);
        tab.send(Event::Go(Route::Stage(Stage::Chapter(chapter))));
        assert_eq!(tab.route().fragment(), address);
        tab.traverse(-1);
        assert_eq!(tab.route(), Route::Study);
    }
}

#[test]
fn accuracy_halves_with_every_four_points_and_leaves_out_forced_moves() {
    let mut forced_moves = 0;
    for (setup, seed) in all_setups().zip(0..).step_by(4) {
        let game = random_game(setup, seed, usize::MAX);
        let is_forced =
            Vec::from_iter((0..game.turns().len()).map(|moves| game.after(moves).legal_moves().len() == 1));
        forced_moves += is_forced.iter().filter(|&&is_forced| is_forced).count();
        for (loss, percent) in [(0, 100), (40, 50), (80, 25)] {
            let review = |moves: usize| MoveReview {
                loss: if is_forced[moves] { 0 } else { loss },
                ..MoveReview::default()
            };
            assert_eq!(GameReview(&with_reviews(game.clone(), review)).accuracy(0), Some(percent));
        }
        assert_eq!(GameReview(&Record::with_guests(game)).accuracy(0), None);
    }
    assert!(forced_moves > 0);
}

#[test]
fn a_best_moment_is_the_largest_gain_of_at_least_two_points() {
    let mut tab = reviewed([25, 0, 61, 19]);
    tab.reload();
    let moments = [0, 1].map(|player| tab.study().review().best_moment(player));
    assert_eq!(moments, [Some(BestMoment { moves: 2, gain: 61 }), None]);
    tab.send_study_event(StudyEvent::Step(TreeStep::To(2)));
    assert_eq!(
        english().review_comment(tab.study(), &[]).unwrap(),
        "The next move, with the star, is the best moment for Purple: about 6.1 points better than the obvious move."
    );
}

#[test]
fn a_move_made_with_help_is_no_best_moment() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.act(Command::Hint);
    tab.answer();
    for _ in 0..2 {
        tab.play();
    }
    let mut record = tab.record().clone();
    for node in record.tree().main_line().skip(1) {
        record.notes_mut(node).review = Some(MoveReview { gain: 50, ..MoveReview::default() });
    }
    assert_eq!([0, 1].map(|player| GameReview(&record).best_moment(player).is_some()), [false, true]);
}
