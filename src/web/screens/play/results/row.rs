//! One side's row of the result: faces, points, compliments and stars, and the score as the rules count it.

use yew::prelude::*;

use super::ResultCard;
use crate::rules::{Colour, Side};
use crate::text::halves_text;
use crate::web::art::{compliment_picture, crown_picture, paint_class, star_picture, upright_piece_svg};
use crate::web::widgets::maybe;

/// The scale of the pieces that are left, in pixels per board row.
const LEFTOVERS_SCALE: f32 = 7.0;

impl ResultCard<'_> {
    /// Renders a player's compliment and any star, each with its picture. On a team, they are given the player's name.
    fn praise(&self, side: &Side, seat: usize, colour: Colour) -> Html {
        let text = self.appearance.text;
        let record = &self.view.record;
        let Some(honours) = &self.view.honours else { return Html::default() };
        let line = |picture: Html, sentence: String| {
            let name = || text.player_name(record.game().setup(), &record.participants, seat);
            let sentence = if side.players.len() > 1 { text.named(name(), sentence) } else { sentence };
            let class = classes!("compliment", paint_class(record.participants.paint(colour)));
            html! { <p {class}>{picture}<span>{sentence}</span></p> }
        };
        let compliment = honours.compliments[seat];
        let award = honours.awards.iter().find(|award| award.seat == seat);
        html! {
            <>
                {line(compliment_picture(compliment), text.compliment_text(record, compliment))}
                {maybe(award.map(|award| line(star_picture(award.star), text.star_text(award.star, award.level))))}
            </>
        }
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
        let praise =
            side.players.iter().zip(&side.colours).map(|(&seat, &colour)| self.praise(side, seat, colour));
        let details = text.point_details(record, side).into_iter().map(|detail| html! { <li>{detail}</li> });
        html! {
            <li key={side.players[0]} {class}>
                <i class="bar" ~style={format!("transform:translateX({}%)", self.bar_percent(halves) - 100)}></i>
                <div class="faces">
                    {for side.players.iter().map(|&seat| self.face(seat))}
                    {maybe(is_winner.then(crown_picture))}
                    <span class="rank">{place}</span>
                </div>
                <span class="name">{text.side_name(record, side)}</span>
                <b>{halves_text(halves, false)}</b>
                <div class="remarks">
                    {for praise}
                    <div class="working">
                        <ul>{for details}</ul>
                        <span class="rules-score">{text.rules_score(record, side)}</span>
                        {for side.colours.iter().map(|&colour| self.leftovers(colour))}
                    </div>
                </div>
            </li>
        }
    }
}
