//! Chooses which of a board's texts are read aloud.

use super::{Language, StatusLine};
use crate::input::{EndingStep, PlayView};
use crate::session::{ComputerPace, Exercise, News};

/// What there is to say about a screen as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Narration {
    /// Identifies the turn or the step that the sentences belong to.
    pub occasion: String,
    /// Sentences that are said once on each occasion, however often they come and go.
    pub announcements: Vec<String>,
    /// An answer to what the player has just done, which is said each time that it appears.
    pub response: Option<String>,
}

impl Narration {
    /// Makes the narration of a screen whose sentences do not change.
    pub fn of(sentences: &[&str]) -> Self {
        Self { announcements: sentences.iter().map(|&it| it.to_owned()).collect(), ..Self::default() }
    }
}

impl Language {
    /// The narration of a game, an exercise or a study. `names_computers` is false if their turns are too short for it.
    pub(crate) fn narration(self, view: &PlayView, names_computers: bool) -> Narration {
        if let Some(exercise) = view.exercise {
            self.exercise_narration(view, exercise)
        } else if view.record.is_study {
            let is_refused = matches!(StatusLine::of(view), StatusLine::Refusal(_));
            Narration { response: is_refused.then(|| self.status_line(view)), ..Narration::default() }
        } else if view.record.is_over() {
            self.result_narration(view)
        } else {
            self.turn_narration(view, names_computers)
        }
    }

    fn exercise_narration(self, view: &PlayView, exercise: Exercise) -> Narration {
        let occasion = exercise.subject.number().to_string();
        let mut narration = Narration { occasion, ..Narration::default() };
        match StatusLine::of(view) {
            _ if exercise.has_ended() => {
                narration.response = Some(self.exercise_conclusion(exercise, &view.record));
            }
            StatusLine::Instruction(_) | StatusLine::LessonPrompt => {
                narration.announcements.push(self.status_line(view));
            }
            _ => narration.response = self.spoken_response(view),
        }
        narration
    }

    /// Says whose turn it is, and who has been blocked. The latter waits while computers move, since the next name would
    /// cut it short.
    fn turn_narration(self, view: &PlayView, names_computers: bool) -> Narration {
        let record = &view.record;
        let is_watching = view.acting.is_none();
        let mut announcements = Vec::new();
        match StatusLine::of(view) {
            StatusLine::News(News::ColoursOut(_) | News::LotsDrawn | News::TimedOut(_))
                if is_watching || record.level_on_turn().is_none() =>
            {
                announcements.push(self.status_line(view));
            }
            StatusLine::AwaitingLink(_) | StatusLine::OfferToFinish => {
                announcements.push(self.status_line(view));
            }
            _ => {}
        }
        if let Some(colour) = record.to_move().filter(|_| !is_watching && record.awaited_seat().is_none()) {
            let (name, prompt) = self.turn_title(record, colour, view.pace);
            if record.is_persons_turn() {
                announcements.extend([name, prompt]);
            } else if names_computers && view.pace == ComputerPace::Normal {
                announcements.push(name);
            }
        }
        // Once people only watch, the news of a blocked player stays over many turns.
        let occasion =
            if is_watching { String::new() } else { format!("{} {:?}", view.turn_key(), record.to_move()) };
        Narration { occasion, announcements, response: self.spoken_response(view) }
    }

    /// Names the winner and pays the people their compliments, once the count is over.
    fn result_narration(self, view: &PlayView) -> Narration {
        let record = &view.record;
        let mut announcements = Vec::new();
        if let Some(honours) = &view.honours
            && !view.ending.is_some_and(EndingStep::is_under_way)
        {
            announcements.push(self.result_headline(record).to_string());
            announcements.extend(honours.milestones().map(|award| self.milestone_sentence(record, award)));
            for (seat, &compliment) in honours.compliments.iter().enumerate() {
                if record.participants.players[seat].is_person() {
                    let name = self.player_name(record.game().setup(), &record.participants, seat);
                    announcements.push(self.named(name, self.compliment_text(record, compliment)));
                }
            }
        }
        Narration { occasion: "result".to_owned(), announcements, response: None }
    }

    /// The status line, if it answers something that the player did. The routine prompts of each move would nag.
    fn spoken_response(self, view: &PlayView) -> Option<String> {
        match StatusLine::of(view) {
            StatusLine::News(News::ColoursOut(_) | News::LotsDrawn | News::TimedOut(_)) => None,
            StatusLine::Advice(_)
            | StatusLine::Refusal(_)
            | StatusLine::TapForNextFit
            | StatusLine::News(_) => Some(self.status_line(view)),
            _ => None,
        }
    }
}
