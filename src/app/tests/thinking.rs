use super::{Tab, answer_to};
use crate::app::{Event, Route, Timer};
use crate::rules::Edition;
use crate::session::Command;

#[test]
fn a_computer_moves_once_it_has_both_answered_and_waited() {
    let mut tab = Tab::playing(Edition::Duo, &[0]);
    let question = tab.question.take().unwrap();
    tab.send(answer_to(question));
    assert_eq!(tab.record().moves_played(), 0);
    tab.send(Event::TimerElapsed(Timer::AnswerDelay));
    assert_eq!((tab.record().moves_played(), &tab.question), (1, &None));
}

#[test]
fn undo_stops_the_search_and_its_late_answer_is_ignored() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.play();
    let question = tab.question.clone().unwrap();
    tab.act(Command::Undo);
    assert_eq!(tab.question, None);
    tab.send(answer_to(question));
    tab.send(Event::TimerElapsed(Timer::AnswerDelay));
    assert_eq!(tab.record().moves_played(), 0);
}

#[test]
fn computers_rest_while_the_game_is_out_of_sight() {
    let mut tab = Tab::playing(Edition::Duo, &[0]);
    for (away, back) in [(Event::Hidden(true), Event::Hidden(false)), (Event::Go(Route::Games), Event::Back)]
    {
        tab.send(away);
        assert_eq!(tab.question, None);
        tab.send(back);
        assert!(tab.question.is_some());
    }
}
