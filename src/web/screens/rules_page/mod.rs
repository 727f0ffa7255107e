//! The rules screen: one edition's rules on one page, with diagrams drawn by the same code as the board.

mod advice;
mod solid;

use yew::prelude::*;

use crate::app::{Event, Route};
use crate::drawing::figures::FigureTopic;
use crate::game::Paint;
use crate::rules::{Edition, Lattice, Piece, Space, Tables};
use crate::session::lessons::Lesson;
use crate::web::Appearance;
use crate::web::art::{FigureArt, Icon, paint_class, upright_piece_svg};
use crate::web::parts::{RadioOption, Sender};
use crate::web::widgets::paragraph;

/// The data that one edition's rules are rendered from. Most methods render one section.
struct RulesPage {
    sender: Sender,
    appearance: Appearance,
    edition: Edition,
    tables: &'static Tables,
    /// The two paints that the diagrams use: the reader's and an opponent's.
    paints: [Paint; 2],
}

fn section(title: &'static str, parts: Vec<Html>) -> Html {
    html! { <section class="card"><h2>{title}</h2>{for parts}</section> }
}

/// Renders a plain paragraph.
fn prose(text: &str) -> Html {
    paragraph("", text)
}

pub(crate) fn screen(sender: &Sender, appearance: Appearance, edition: Edition) -> Html {
    let text = appearance.text;
    let variant = edition.usual_variant();
    let paints = Paint::defaults(variant);
    let page = RulesPage {
        sender: sender.clone(),
        appearance,
        edition,
        tables: variant.kit.tables(),
        paints: [paints[0], paints[1]],
    };
    let tab = |other: Edition| {
        RadioOption::new(text.edition_name(other), other == edition, Event::Go(Route::Rules(other)))
    };
    let lessons = Lesson::for_edition(edition);
    let lesson_button = |(index, lesson)| {
        let class = if index == 0 { "primary" } else { "" };
        sender.button(class, Icon::Finger, &text.lesson_offer(lesson), Event::Go(Route::Lesson(lesson)))
    };
    let rules = match page.tables.space() {
        Space::Flat => page.flat_rules(),
        Space::Stacked => page.solid_rules(),
    };
    html! {
        <main class={classes!("page", "rules", paint_class(paints[0]))} key="rules">
            {sender.screen_header(text, text.rules())}
            {sender.radio_group("segments unnamed", text.which_edition(), Edition::ALL.map(tab).into())}
            <div class="buttons">{for lessons.enumerate().map(lesson_button)}</div>
            {rules}
            {page.questions()}
            {paragraph("hint", text.credit())}
        </main>
    }
}

impl RulesPage {
    /// Renders the rules of an edition with a flat board, which is every edition but 3D.
    fn flat_rules(&self) -> Html {
        let text = self.appearance.text;
        let turns = section(text.turns(), vec![prose(text.turns_text())]);
        let parts = [
            paragraph("lead", text.aim()),
            self.equipment(),
            self.first_move(),
            self.placement_rules(),
            turns,
            self.scoring(),
        ];
        parts.into_iter().chain(self.player_counts()).chain([self.controls(), self.flat_tips()]).collect()
    }

    /// Renders a scoring example: a label, some pieces with what each counts for, and the sum that they give.
    fn scoring_example(&self, label: &'static str, pieces: &[(Piece, String)], sum: String) -> Html {
        let pieces = pieces.iter().map(|(piece, points)| {
            html! { <span class="counted">{self.piece(*piece, 22.0)}<small>{points}</small></span> }
        });
        html! { <p class="example"><span>{label}</span>{for pieces}<b>{sum}</b></p> }
    }

    /// Renders one piece, at `scale` pixels per board row.
    fn piece(&self, piece: Piece, scale: f32) -> Html {
        upright_piece_svg(self.tables, piece, self.appearance.symbol(self.paints[0]), scale, 1)
    }

    /// Renders a row of rule diagrams, each with its caption.
    fn figures(&self, figures: &[(FigureTopic, &'static str)]) -> Html {
        let Self { tables, paints, appearance, .. } = *self;
        let figure = |&(topic, caption): &(FigureTopic, &'static str)| {
            html! {
                <figure>
                    <FigureArt {tables} {topic} {paints} margin=0.6 {appearance} />
                    <figcaption>{caption}</figcaption>
                </figure>
            }
        };
        let class = classes!("figures", self.tables.board.lattice.has_tips_against_sides().then_some("wide"));
        html! { <div {class}>{for figures.iter().map(figure)}</div> }
    }

    /// Renders the section on what the game consists of, with a picture of every piece.
    fn equipment(&self) -> Html {
        let text = self.appearance.text;
        let (contents, note) = text.box_contents(self.edition);
        let pieces = self.tables.pieces().map(|piece| self.piece(piece, 20.0));
        let mut parts = vec![prose(contents), html! { <div class="loose-pieces">{for pieces}</div> }];
        if let Some(note) = note {
            parts.push(paragraph("hint", note));
        }
        section(text.what_you_need(), parts)
    }

    fn first_move(&self) -> Html {
        let text = self.appearance.text;
        let board = &self.tables.board;
        let in_corners = self.tables.starts.iter().all(|&cell| board.corners(cell).len() == 1);
        let rule = if in_corners { text.start_in_corner() } else { text.start_on_ring() };
        let figure = self.figures(&[(FigureTopic::Start, ""), (FigureTopic::OffStart, "")]);
        section(text.set_up(), vec![html! { <div class="beside">{prose(rule)}{figure}</div> }])
    }

    fn placement_rules(&self) -> Html {
        let text = self.appearance.text;
        let mut figures = vec![
            (FigureTopic::CornerToCorner, text.corner_to_corner()),
            (FigureTopic::EdgeToEdge, text.edge_to_edge()),
            (FigureTopic::Apart, text.not_touching()),
            (FigureTopic::BesideOthers, text.others_may_touch()),
        ];
        if self.tables.board.lattice.has_tips_against_sides() {
            figures.push((FigureTopic::TipAgainstSide, text.tip_against_side()));
        }
        let rules = html! { <ol><li>{text.rule_corner()}</li><li>{text.rule_edge()}</li></ol> };
        section(text.two_rules(), vec![rules, self.figures(&figures)])
    }

    fn scoring(&self) -> Html {
        let text = self.appearance.text;
        let tables = self.tables;
        let left = [Piece(2), Piece(5)];
        let [one, other] = left.map(|piece| tables.size(piece));
        let hand =
            tables.pieces().map(|piece| tables.size(piece)).sum::<usize>() * usize::from(tables.kit.copies);
        let points = match tables.board.lattice {
            Lattice::Squares | Lattice::Cubes => text.scoring_squares(),
            Lattice::Triangles { .. } => text.scoring_triangles(),
        };
        let sum = format!("{hand} − {one} − {other} = {}", hand - one - other);
        let counted = left.map(|piece| (piece, format!("−{}", tables.size(piece))));
        let example = self.scoring_example(text.example_left(), &counted, sum);
        let parts = if tables.kit.bonus {
            vec![
                prose(&text.sentence_pair(points, text.scoring_bonus())),
                example,
                self.scoring_example(
                    text.example_last(),
                    &[(Piece(0), "+5".to_owned())],
                    format!("{hand} + 15 + 5 = {}", hand + 20),
                ),
                prose(&text.sentence_pair(text.scoring_box(), text.scoring_simple())),
            ]
        } else {
            vec![prose(&text.sentence_pair(points, text.scoring_junior())), example]
        };
        section(text.scoring(), parts)
    }

    /// Renders the section on playing with different numbers of players, if the edition has such rules.
    fn player_counts(&self) -> Option<Html> {
        let text = self.appearance.text;
        let ways = text.seating_rules(self.edition);
        (!ways.is_empty()).then(|| section(text.player_counts(), ways.into_iter().map(prose).collect()))
    }

    fn controls(&self) -> Html {
        let text = self.appearance.text;
        let ways = [
            (text.by_touch(), text.by_touch_text()),
            (text.by_mouse(), text.by_mouse_text()),
            (text.by_keyboard(), text.by_keyboard_text()),
        ];
        section(text.controls(), ways.map(|(way, how)| html! { <p><b>{way}</b><br />{how}</p> }).into())
    }
}
