//! Text for the game review. Estimates are worded as forecasts, and only the final position as a fact.

use super::Language;
use super::cells_text;
use super::language::{Halves, Tenths};
use crate::game::Record;
use crate::session::study::Study;
use crate::session::study::margins::whole_points;
use crate::session::study::review::{MoveGrade, Projection};

impl Language {
    /// Formats a number of half points with its unit, such as "1½ points".
    pub(super) fn halves_in_points(self, halves: i32) -> String {
        self.count_of_points(Halves(halves))
    }

    /// Formats a move's loss, given in tenths, with its unit. The tenth is kept, since a rounded figure could
    /// belong to another grade.
    pub(super) fn loss_in_points(self, tenths: i32) -> String {
        self.count_of_points(Tenths(tenths))
    }

    pub(crate) fn move_grade_name(self, grade: MoveGrade) -> &'static str {
        match grade {
            MoveGrade::Best => self.grade_best(),
            MoveGrade::Good => self.grade_good(),
            MoveGrade::Inaccuracy => self.grade_inaccuracy(),
            MoveGrade::Mistake => self.grade_mistake(),
            MoveGrade::Blunder => self.grade_blunder(),
        }
    }

    /// Says how many blunders, mistakes or inaccuracies were made, such as "2 blunders".
    pub(crate) fn fault_count_text(self, grade: MoveGrade, count: usize) -> String {
        match grade {
            MoveGrade::Blunder => self.blunders(count),
            MoveGrade::Mistake => self.count_of_mistakes(count),
            _ => self.inaccuracies(count),
        }
    }

    pub(crate) fn chart_caption(self, record: &Record) -> &'static str {
        match record.game().setup().sides().len() {
            1 => self.chart_of_solitaire(),
            2 => self.chart_of_two(),
            _ => self.chart_of_leads(),
        }
    }

    /// The name of the player who made the move at index `moves`. A move of the shared colour is charged to
    /// whoever placed it.
    pub(crate) fn mover_name(self, record: &Record, moves: usize) -> String {
        let placer = record.game().placers().nth(moves).unwrap_or(0);
        self.player_name(record.game().setup(), &record.participants, placer)
    }

    /// The review's comment on the position on the board. `None` in a variation, or if the move has not been
    /// reviewed.
    pub(crate) fn review_comment(self, study: &Study, projections: &[Projection]) -> Option<String> {
        let (record, review) = (&study.record, study.review());
        let moves = study.node().index();
        if moves > review.move_count() {
            return None;
        }
        if let Some([_, better]) = study.next_fault() {
            let better = cells_text(record.game().tables(), better.placement);
            return Some(self.next_move_cost(
                self.mover_name(record, moves),
                self.loss_in_points(review.loss(moves)?),
                better,
            ));
        }
        if let Some(moment) = study.next_best_moment() {
            let gain = self.loss_in_points(moment.gain.into());
            return Some(self.next_move_shines(self.mover_name(record, moves), gain));
        }
        let last_loss = review.loss(moves.checked_sub(1)?)?;
        let grade = self.graded(moves, self.move_grade_name(MoveGrade::of(last_loss)));
        let projection = match projections.get(moves - 1) {
            Some(last) if last.is_final && !record.has_result() => Some(self.counts_for_none().to_owned()),
            projection => projection.and_then(|projection| self.projection_sentence(record, projection)),
        };
        Some(self.sentences(&[&grade, &projection.unwrap_or_default()]))
    }

    /// Says who leads or has won, and by how much. `None` in solitaire, where there is nobody to lead.
    pub(super) fn projection_sentence(self, record: &Record, projection: &Projection) -> Option<String> {
        let leads = &projection.margins;
        let is_final = projection.is_final;
        let sides = record.game().setup().sides();
        let halves = |&tenths: &i32| if is_final { tenths / 5 } else { 2 * whole_points(tenths) };
        let margin = leads.iter().map(halves).max().filter(|_| sides.len() > 1)?;
        let first = sides.iter().zip(leads).filter(|(_, lead)| halves(lead) == margin);
        let names: Vec<String> = first.map(|(side, _)| self.side_name(record, side)).collect();
        Some(match (&names[..], is_final) {
            ([name], true) => self.won_by(name, self.halves_in_points(margin)),
            ([name], false) => self.looks_ahead(name, self.halves_in_points(margin)),
            (all, true) if all.len() == sides.len() => self.was_drawn().to_owned(),
            (all, false) if all.len() == sides.len() => self.looks_even().to_owned(),
            (some, true) => self.shared_first_place(self.list(some)),
            (some, false) => self.look_level(self.list(some)),
        })
    }
}
