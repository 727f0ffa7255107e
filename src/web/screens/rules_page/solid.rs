//! The rules of the 3D edition.

use yew::prelude::*;

use super::{RulesPage, prose, section};
use crate::drawing::figures::FigureTopic;
use crate::rules::{Piece, Seating, Variant};
use crate::web::art::solid;
use crate::web::widgets::paragraph;

/// The number of players for which the building plans are pictured. A plan's size depends on how many play.
const PICTURED_PLAYERS: usize = 3;

impl RulesPage {
    pub(super) fn solid_rules(&self) -> Html {
        let text = self.appearance.text;
        let plan = |variant: &Variant| {
            let picture = solid::picture("plan-art", variant.kit.board_shape, &[]);
            let (name, _) = text.mode_name_and_hint(variant, Seating::ColourEach);
            html! { <figure>{picture}<figcaption>{name}</figcaption></figure> }
        };
        let plans =
            self.edition.variants().filter(|variant| variant.kit.colours == PICTURED_PLAYERS).map(plan);
        let start_figure = self.figures(&[(FigureTopic::Start, ""), (FigureTopic::OffStart, "")]);
        let start = html! { <div class="beside">{prose(text.solid_start())}{start_figure}</div> };
        let rules = [text.refused_face(), text.refused_gap(), text.refused_outside()];
        let figures = self.figures(&[
            (FigureTopic::FaceToFace, text.face_to_face()),
            (FigureTopic::Apart, text.not_touching()),
            (FigureTopic::OverGap, text.over_gap()),
            (FigureTopic::OutsidePlan, text.outside_plan()),
        ]);
        let left = [Piece(2), Piece(8)].map(|piece| (piece, "−1".to_owned()));
        let scoring_example = self.scoring_example(text.solid_example(), &left, "7 − 2 = +5".to_owned());
        Html::from_iter([
            paragraph("lead", text.solid_aim()),
            self.equipment(),
            section(text.set_up(), vec![start, html! { <div class="figures">{for plans}</div> }]),
            section(
                text.solid_rules(),
                vec![html! { <ol>{for rules.map(|rule| html! { <li>{rule}</li> })}</ol> }, figures],
            ),
            section(text.turns(), vec![prose(text.solid_turns())]),
            section(text.scoring(), vec![prose(text.solid_scoring()), scoring_example]),
            section(text.controls(), vec![prose(text.solid_controls()), prose(text.solid_keys())]),
            self.stacked_tips(),
        ])
    }
}
