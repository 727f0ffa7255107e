//! One side's row of the result: faces, points, compliments and stars, and the score as the rules count it.

use yew::prelude::*;

use super::ResultCard;
use crate::game::Mood;
use crate::library::honours::Award;
use crate::rules::{Colour, Side};
use crate::text::halves_text;
use crate::web::art::{
    character, compliment_picture, crown_picture, paint_class, star_picture, upright_piece_svg,
};
use crate::web::widgets::maybe;

/// The scale of the pieces that are left, in pixels per board row.
const LEFTOVERS_SCALE: f32 = 7.0;

impl ResultCard<'_> {
    /// Renders a player's compliment, with its picture in the paint of `colour`.
    fn compliment(&self, side: &Side, seat: usize, colour: Colour) -> Html {
        let Some(honours) = &self.view.honours else { return Html::default() };
        let compliment = honours.compliments[seat];
        let sentence = self.appearance.text.compliment_text(&self.view.record, compliment);
        html! {
            <p class={classes!("compliment", paint_class(self.view.record.participants.paint(colour)))}>
                {compliment_picture(compliment)}<span>{self.addressed(side, seat, sentence)}</span>
            </p>
        }
    }

    /// Renders a star that a player has earned. A first win against a level stands out, with the beaten character.
    fn award(&self, side: &Side, award: Award) -> Html {
        let text = self.appearance.text;
        let star_text = self.addressed(side, award.seat, text.star_text(award.star, award.level));
        html! {
            <p class={classes!("compliment", award.milestone.map(|_| "milestone"))}>
                {star_picture(award.star)}
                if award.milestone.is_some() {
                    <span>{text.milestone_sentence(&self.view.record, award)}</span>
                    <span class="unseen">{star_text}</span>
                    {character(award.level, Mood::Sorry)}
                } else {
                    <span>{star_text}</span>
                }
            </p>
        }
    }

    /// Puts a player's name before a sentence about them, if they share their row with a partner.
    fn addressed(&self, side: &Side, seat: usize, sentence: String) -> String {
        let text = self.appearance.text;
        let record = &self.view.record;
        if side.players.len() == 1 {
            return sentence;
        }
        text.named(text.player_name(record.game().setup(), &record.participants, seat), sentence)
    }

    /// Renders the pieces that a colour has left, which account for its score by the rules.
    fn leftovers(&self, colour: Colour) -> Html {
        let record = &self.view.record;
        let position = record.game().position();
        let paint = record.participants.paint(colour);
        let pieces = position.pieces_left(colour).map(|piece| {
            upright_piece_svg(
                position.tables,
                piece,
                None,
                LEFTOVERS_SCALE,
                position.copies_left(colour, piece),
            )
        });
        html! { <span class={classes!("left-over", paint_class(paint))}>{for pieces}</span> }
    }

    /// Returns how far a side's bar reaches, as a percentage. The winner's ends up full.
    fn bar_percent(&self, halves: i32) -> i32 {
        let record = &self.view.record;
        let most = record.game().setup().sides().iter().map(|side| record.doubled_points(side)).max();
        100 * halves.max(0) / most.unwrap_or(0).max(1)
    }

    /// Renders one side's row. `place` is `None` while the points are still being counted.
    pub(super) fn row(&self, side: &Side, place: Option<usize>) -> Html {
        let text = self.appearance.text;
        let record = &self.view.record;
        let halves = self.step.doubled_points(record, side);
        let is_winner = place == Some(1) && record.has_result();
        let class = classes!(
            "standing",
            is_winner.then_some("first"),
            paint_class(record.participants.paint(side.colours[0]))
        );
        let compliments = side
            .players
            .iter()
            .zip(&side.colours)
            .map(|(&seat, &colour)| self.compliment(side, seat, colour));
        let awards = self.view.honours.iter().flat_map(|honours| &honours.awards);
        let stars =
            awards.filter(|award| side.players.contains(&award.seat)).map(|&award| self.award(side, award));
        let details = text.point_details(record, side).into_iter().map(|detail| html! { <li>{detail}</li> });
        html! {
            <li key={side.players[0]} {class}>
                <div class="side-faces">
                    {for side.players.iter().map(|&seat| self.face(seat))}
                    {maybe(is_winner.then(crown_picture))}
                    <span class="rank">{place}</span>
                </div>
                <span class="name">{text.side_name(record, side)}</span>
                <b>{halves_text(halves, false)}</b>
                <div class="remarks">
                    {for compliments}
                    <div class="working">
                        <ul>{for details}</ul>
                        <span class="rules-score">{text.rules_score(record, side)}</span>
                        {for side.colours.iter().map(|&colour| self.leftovers(colour))}
                    </div>
                </div>
                {for stars}
                <span class="bar"><i ~style={format!("transform:translateX({}%)", self.bar_percent(halves) - 100)}></i></span>
            </li>
        }
    }
}
