//! The last sections of the rules screen, meant for a parent: beginners' mistakes and common questions.

use yew::prelude::*;

use super::{RulesPage, prose, section};
use crate::drawing::figures::FigureTopic;
use crate::drawing::tips::{TipPicture, TipPositions, playing_order};
use crate::session::challenges::Chapter;
use crate::web::art::{Icon, TipArt, icon, tick_or_cross};
use crate::web::parts::chapter_link;

impl RulesPage {
    /// Renders one tip: a common mistake as its heading, the advice, pictures, and the way to its chapter of the path.
    fn tip(&self, chapter: Chapter, mistake: &'static str, advice: &str, pictures: Html) -> Html {
        html! { <><h3>{mistake}</h3>{prose(advice)}{pictures}{chapter_link(&self.sender, self.appearance.text, chapter)}</> }
    }

    /// Renders two captioned positions side by side, marking the first as the worse play and the second as the
    /// better.
    fn worse_and_better(&self, pictures: Option<[TipPicture; 2]>, captions: [&'static str; 2]) -> Html {
        let figure = |((picture, caption), is_right): ((TipPicture, &'static str), bool)| {
            let label = if is_right { self.appearance.text.better() } else { self.appearance.text.worse() };
            html! {
                <figure>
                    <span class="figure">
                        <TipArt {picture} paints={self.paints} symbols={self.appearance.symbols} />
                        {tick_or_cross(is_right, label)}
                    </span>
                    <figcaption>{caption}</figcaption>
                </figure>
            }
        };
        let figures = pictures.into_iter().flatten().zip(captions).zip([false, true]).map(figure);
        html! { <div class="figures positions">{for figures}</div> }
    }

    /// Renders the tip to play the big pieces first. Its picture is an order, with a tick where it begins. No piece is
    /// crossed out, since each is right in its time.
    fn big_pieces_tip(&self) -> Html {
        let text = self.appearance.text;
        let captions = [text.big_left(), "", text.small_left()];
        let steps = playing_order(self.tables).into_iter().zip(captions).zip(1..).map(|((pieces, caption), number)| {
            html! {
                <figure>
                    <span class="figure">
                        if number > 1 {
                            {icon(Icon::Right)}
                        }
                        <b>{number}</b>
                        <span class="loose-pieces">{for pieces.iter().map(|&piece| self.piece(piece, 22.0))}</span>
                        if number == 1 {
                            {tick_or_cross(true, text.better())}
                        }
                    </span>
                    <figcaption>{caption}</figcaption>
                </figure>
            }
        });
        self.tip(
            Chapter::BigFirst,
            text.mistake_big(),
            text.big_first(),
            html! { <div class="figures playing-order">{for steps}</div> },
        )
    }

    /// Renders the beginners' tips for an edition with a flat board.
    pub(super) fn flat_tips(&self) -> Html {
        let text = self.appearance.text;
        let edges = [
            (FigureTopic::EdgeToEdge, text.edge_to_edge()),
            (FigureTopic::CornerToCorner, text.corner_to_corner()),
        ];
        let boards = TipPositions::for_lattice(self.tables.board.lattice);
        let centre = self.worse_and_better(boards.centre(), [text.at_home(), text.at_centre()]);
        let corners = self.worse_and_better(boards.corners(), [text.one_corner(), text.many_corners()]);
        let tips = vec![
            self.tip(Chapter::Corners, text.mistake_edge(), text.corners_only(), self.figures(&edges)),
            self.big_pieces_tip(),
            self.tip(Chapter::Centre, text.mistake_home(), text.head_for_centre(), centre),
            self.tip(Chapter::KeepCorners, text.mistake_block(), text.keep_corners(), corners),
            prose(text.about_coach()),
        ];
        section(text.beginners_tips(), tips)
    }

    /// Renders the beginners' tips for the 3D edition.
    pub(super) fn stacked_tips(&self) -> Html {
        let text = self.appearance.text;
        let tips = vec![
            self.big_pieces_tip(),
            self.tip(Chapter::Solid, text.mistake_hidden(), text.build_on_top(), Html::default()),
            self.tip(Chapter::Solid, text.mistake_block(), text.keep_footholds(), Html::default()),
            prose(text.about_coach()),
        ];
        section(text.beginners_tips(), tips)
    }

    /// Renders the frequently asked questions.
    pub(super) fn questions(&self) -> Html {
        let text = self.appearance.text;
        let answers = [
            (text.how_many(), text.how_many_answer()),
            (text.two_or_three(), text.two_or_three_answer()),
            (text.who_wins(), text.who_wins_answer()),
            (text.what_age(), text.what_age_answer()),
            (text.which_differ(), text.which_differ_answer()),
        ];
        section(
            text.questions(),
            answers.map(|(question, answer)| html! { <><h3>{question}</h3>{prose(answer)}</> }).into(),
        )
    }
}
