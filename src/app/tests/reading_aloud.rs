//! What the page reads aloud, and when it is silent.

use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Dialog, Effect, Event, Route, Timer, Voice};
use crate::formats::Locale;
use crate::geometry::Vec2;
use crate::input::Action;
use crate::rules::Edition;
use crate::session::lessons::LESSONS;
use crate::session::{Command, News};
use crate::text::tests::english;
use crate::text::without_bidi_isolates;

const NOTHING: [&str; 0] = [];

impl Tab {
    /// Gives the device an English voice and a remote Norwegian one, and switches reading aloud on.
    fn reading_aloud(mut self) -> Self {
        let voice = |language: &str, is_local| Voice {
            uri: language.to_owned(),
            language: language.to_owned(),
            is_local,
            is_default: false,
        };
        self.send(Event::VoicesListed(vec![voice("nb-NO", false), voice("en-GB", true)]));
        assert_eq!(self.spoken(), NOTHING, "it is off by default");
        self.set_reading(true);
        self
    }

    fn set_reading(&mut self, is_on: bool) {
        self.send(Event::Settings(SettingsEvent::Set(
            self.app.context.settings.with(|it| it.reads_aloud = is_on),
        )));
    }

    /// The sentences that the last event had spoken.
    fn spoken(&self) -> Vec<&str> {
        let speech = self.effects.iter().find_map(|effect| match effect {
            Effect::Speak { sentences, .. } => Some(sentences),
            _ => None,
        });
        speech.into_iter().flatten().map(String::as_str).collect()
    }

    fn status_line(&self) -> String {
        without_bidi_isolates(&english().status_line(self.app.play_view.as_ref().unwrap()))
    }

    fn with_first_player(mut self, name: &str) -> Self {
        self.app
            .game
            .as_mut()
            .unwrap()
            .board
            .edit_record(|record| record.participants.players[0].set_name(name));
        self
    }
}

#[test]
fn each_turn_is_announced_once_by_name() {
    let mut tab = Tab::playing(Edition::Duo, &[1]).with_first_player("Åse").reading_aloud();
    assert_eq!(tab.spoken(), ["Åse", "Your turn"]);
    for event in [Event::StorageChanged, Event::ShowDialog(Dialog::Settings), Event::CloseDialog] {
        tab.send(event);
        assert_eq!(tab.spoken(), NOTHING);
    }
    tab.play();
    assert_eq!(tab.spoken(), ["Legend"]);
    tab.answer();
    assert_eq!(tab.spoken(), ["Åse", "Your turn"]);
}

#[test]
fn a_refusal_and_a_hint_are_read_and_routine_prompts_are_not() {
    let mut tab = Tab::playing(Edition::Duo, &[]).reading_aloud();
    let piece = tab.app.controller().unwrap().situation().fitting[0];
    for _ in 0..2 {
        tab.act(Action::Take(piece));
        tab.act(Action::NextSpot(1));
        assert_eq!(tab.spoken(), NOTHING);
        tab.act(Action::Nudge(Vec2::new(-1.0, 0.0)));
        assert!(tab.app.controller().unwrap().refusal().is_some());
        assert_eq!(tab.spoken(), [tab.status_line()]);
        tab.send(Event::StorageChanged);
        assert_eq!(tab.spoken(), NOTHING);
    }
    tab.act(Command::Hint);
    tab.send(super::answer_to(tab.question.clone().unwrap()));
    assert!(matches!(tab.app.play_view.as_ref().unwrap().news, Some(News::Hint(_))));
    assert_eq!(tab.spoken(), [tab.status_line()]);
}

#[test]
fn a_blocked_player_is_announced_once_and_the_result_after_the_count() {
    let mut tab = Tab::playing(Edition::Original, &[1, 2, 3]).with_first_player("Åse").reading_aloud();
    let (mut shown, mut spoken) = (Vec::new(), Vec::new());
    while !tab.record().is_over() {
        if tab.record().is_persons_turn() {
            tab.play();
        } else {
            tab.answer();
        }
        let view = tab.app.play_view.as_ref().unwrap();
        let is_computer_next = view.acting.is_some() && !tab.record().is_persons_turn();
        if matches!(view.news, Some(News::ColoursOut(_))) && !tab.record().is_over() && !is_computer_next {
            shown.push(tab.status_line());
        }
        let is_turn = |sentence: &&str| ["Åse", "Your turn", "Legend"].contains(sentence);
        spoken.extend(tab.spoken().into_iter().filter(|sentence| !is_turn(sentence)).map(str::to_owned));
    }
    shown.dedup();
    assert!(!shown.is_empty());
    assert_eq!(spoken, shown);

    tab.send(Event::TimerElapsed(Timer::Ending));
    assert_eq!(tab.spoken(), NOTHING);
    tab.act(Action::SkipEnding);
    let honours = tab.app.play_view.as_ref().unwrap().honours.as_ref().unwrap();
    let headline = without_bidi_isolates(&english().result_headline(tab.record()).to_string());
    let compliment = english().compliment_text(tab.record(), honours.compliments[0]);
    assert_eq!(tab.spoken(), [headline, format!("Åse: {compliment}")]);
}

#[test]
fn lessons_and_puzzles_are_read() {
    let mut tab = Tab::new().reading_aloud();
    tab.send(Event::Go(Route::Lesson(&LESSONS[0])));
    assert_eq!(tab.spoken(), [tab.status_line()]);
    let piece = tab.game_board().session().exercise().unwrap().only_piece.unwrap();
    tab.act(Action::Take(piece));
    tab.act(Action::PutBack);
    assert_eq!(tab.spoken(), NOTHING, "the instruction has been read");
    for action in [Action::Take(piece), Action::NextSpot(1), Action::Confirm] {
        tab.act(action);
    }
    assert_eq!(
        tab.spoken(),
        [english()
            .exercise_conclusion(tab.game_board().session().exercise().unwrap(), tab.game_board().record())]
    );
    tab.deliver_puzzles();
    for event in [ExerciseEvent::Next.into(), Event::Go(Route::Puzzle(1))] {
        tab.send(event);
        assert_eq!(tab.spoken(), [tab.status_line()]);
    }
}

#[test]
fn the_first_screen_and_the_lineup_ask_their_questions_and_leaving_stops_the_voice() {
    let mut tab = Tab::new().reading_aloud();
    assert_eq!(tab.spoken(), ["What do you want to play?", "Together", "Against the computer", "Learn"]);
    tab.send(Event::Go(Route::NewGame));
    assert_eq!(tab.spoken(), ["Who is playing?"]);
    tab.send(Event::Go(Route::Standings));
    assert!(tab.effects.contains(&Effect::Silence));
}

#[test]
fn a_hidden_tab_is_silent_and_repeats_nothing_on_its_return() {
    let mut tab = Tab::playing(Edition::Duo, &[]).reading_aloud();
    tab.send(Event::Hidden(true));
    assert!(tab.effects.contains(&Effect::Silence));
    tab.send(Event::Hidden(false));
    assert_eq!(tab.spoken(), NOTHING);
    tab.send(Event::Hidden(true));
    tab.play();
    assert_eq!(tab.spoken(), NOTHING);
}

#[test]
fn the_switch_answers_and_a_language_with_no_local_voice_is_silent() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.send(Event::ShowDialog(Dialog::Settings));
    let mut tab = tab.reading_aloud();
    assert_eq!(tab.spoken(), ["Read aloud"]);
    tab.set_reading(false);
    assert!(tab.effects.contains(&Effect::Silence));
    tab.set_reading(true);

    tab.send(Event::Settings(SettingsEvent::ChooseLanguage(Locale::from_tag("nb"))));
    assert!(!tab.app.narrator.can_speak(tab.app.context.language));
    tab.play();
    assert_eq!(tab.spoken(), NOTHING);
}
