//! The first screen: one large card that leads straight to a game, and four tiles that say by their pictures where
//! they lead. It always fits the window.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::screens::daily_puzzle::DailyPuzzle;
use crate::app::screens::home::{HomeEvent, HomeScreen};
use crate::app::{Dialog, Event, Route};
use crate::drawing::figures::FigureTopic;
use crate::game::{Level, Lineup, LineupKind, Mood, Paint, Participants, Person, Record};
use crate::rules::{Edition, Setup};
use crate::session::path::Step;
use crate::web::Appearance;
use crate::web::art::{
    EditionPicture, FigureArt, GamePicture, Icon, character, friends_picture, icon, portrait,
};
use crate::web::parts::{PuzzlePicture, Sender, seat_face, step_picture};
use crate::web::widgets::maybe;

/// How many days of the puzzle's streak are shown as stars.
const STREAK_STARS: usize = 5;
const STAR_PATH: &str = "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z";

/// The data that the first screen is rendered from.
pub(super) struct HomeView<'a> {
    pub sender: &'a Sender,
    pub appearance: Appearance,
    pub screen: &'a HomeScreen,
    pub open_game: Option<&'a Rc<Record>>,
    pub lineup: &'a Lineup,
    pub learner: Option<&'a Person>,
    /// Whether the menu holds an update or a warning.
    pub menu_has_news: bool,
}

/// What the large card shows and does.
struct MainAction {
    board: Html,
    /// What stands above the button: the players' faces, or the motto.
    heading: Html,
    caption: Option<String>,
    label: &'static str,
    event: Event,
}

impl HomeView<'_> {
    pub fn render(&self) -> Html {
        let text = self.appearance.text;
        let games = self.screen.games_to_continue(self.open_game);
        let action = match games.first() {
            Some(record) => self.continue_action(record),
            None if self.screen.can_play_again => self.play_again_action(),
            None => self.first_visit_action(),
        };
        let second_action = match games.get(1) {
            Some(record) => Some(self.second_game_button(record)),
            None => self.lesson_button(),
        };
        let menu_class = if self.menu_has_news { "dotted" } else { "" };
        html! {
            <main class="home" key="home">
                <header>
                    <img src="icons/icon.svg" alt="" width="56" height="56" />
                    <h1 tabindex="-1">{"Hjørne"}</h1>
                    {self.sender.icon_button(menu_class, Icon::Menu, text.menu(), Some(Event::ShowDialog(Dialog::HomeMenu)))}
                </header>
                <div class="card hero">{self.main_button(action)}{maybe(second_action)}</div>
                {self.together_tile()}
                {self.computer_tile()}
                {self.learn_tile()}
                {self.puzzle_tile()}
            </main>
        }
    }

    fn continue_action(&self, record: &Rc<Record>) -> MainAction {
        let text = self.appearance.text;
        let setup = record.game().setup();
        let on_turn = record.to_move().map(|colour| record.game().placer(colour));
        let progress = if record.participants.is_played_by_link() {
            text.by_link().to_owned()
        } else {
            text.move_number(record.moves_played() + 1)
        };
        MainAction {
            board: html! { <GamePicture record={record.clone()} /> },
            heading: self.faces(setup, &record.participants, on_turn),
            caption: Some(format!("{} · {progress}", text.edition_name(setup.variant.edition))),
            label: if record.awaits_move_by_link() { text.your_turn() } else { text.go_on() },
            event: Event::OpenGame(record.id.clone()),
        }
    }

    fn play_again_action(&self) -> MainAction {
        let text = self.appearance.text;
        let edition = self.lineup.edition();
        let name = text.edition_name(edition);
        let caption = match self.screen.series {
            Some(series) => format!("{name} · {}", text.series_game_name(series.game, series.length)),
            None => name.to_owned(),
        };
        MainAction {
            board: html! { <EditionPicture {edition} /> },
            heading: self.faces(&self.lineup.setup, &self.lineup.participants(), None),
            caption: Some(caption),
            label: text.play_again(),
            event: HomeEvent::PlayAgain.into(),
        }
    }

    fn first_visit_action(&self) -> MainAction {
        let text = self.appearance.text;
        MainAction {
            board: html! { <EditionPicture edition={self.lineup.edition()} /> },
            heading: html! { <b class="motto">{text.motto()}</b> },
            caption: None,
            label: text.play(),
            event: Event::Go(Route::NewGame),
        }
    }

    /// Renders the large card's content as one button, since a child taps the picture as readily as the yellow part.
    fn main_button(&self, action: MainAction) -> Html {
        html! {
            <button type="button" class="main-action" data-state={action.label} onclick={self.sender.on(action.event)}>
                <span class="art">{action.board}</span>
                <span class="details">
                    {action.heading}
                    {maybe(action.caption.map(|caption| html! { <small>{caption}</small> }))}
                    <span class="button primary large">{icon(Icon::Play)}<span>{action.label}</span></span>
                </span>
            </button>
        }
    }

    /// Renders the players' faces, with the one on turn larger. Only a screen reader is given their names.
    fn faces(&self, setup: &Setup, participants: &Participants, on_turn: Option<usize>) -> Html {
        let seats = Vec::from_iter(0..setup.players());
        let face = |&seat: &usize| {
            let class = (on_turn == Some(seat)).then_some("to-move");
            html! { <span {class}>{seat_face(self.appearance, setup, participants, seat)}</span> }
        };
        let names = self.appearance.text.list_of_players(setup, participants, &seats);
        html! { <span class="players" role="img" aria-label={names}>{for seats.iter().map(face)}</span> }
    }

    /// Renders the button for the open game, when a friend's game has taken its place on the large card.
    fn second_game_button(&self, record: &Rc<Record>) -> Html {
        let text = self.appearance.text;
        let label =
            format!("{} · {}", text.go_on(), text.edition_name(record.game().setup().variant.edition));
        self.sender.button("", Icon::Play, &label, Event::OpenGame(record.id.clone()))
    }

    fn lesson_button(&self) -> Option<Html> {
        let lesson = self.screen.lesson?;
        let label = self.appearance.text.lesson_offer(lesson);
        Some(self.sender.button("", Icon::Finger, &label, Event::Go(Route::Lesson(lesson))))
    }

    fn tile(&self, class: &'static str, art: Html, label: Html, event: Event) -> Html {
        html! {
            <button type="button" class={classes!("card", "home-tile", class)} onclick={self.sender.on(event)}>
                <span class="art" aria-hidden="true">{art}</span>
                <b>{label}</b>
            </button>
        }
    }

    fn together_tile(&self) -> Html {
        let label = self.appearance.text.play_together().into();
        self.tile("together", friends_picture(), label, HomeEvent::OpenLineup(LineupKind::Together).into())
    }

    fn computer_tile(&self) -> Html {
        let levels = [Level::new(1), Level::new(3), Level::new(4)].into_iter().flatten();
        let art =
            html! { <span class="monitor">{for levels.map(|level| character(level, Mood::Calm))}</span> };
        let label = self.appearance.text.against_computer().into();
        self.tile("against", art, label, HomeEvent::OpenLineup(LineupKind::Against).into())
    }

    /// Renders the face of the person whose step and puzzle the tiles show. The guest has none.
    fn learner_sticker(&self) -> Option<Html> {
        Some(html! { <span class="sticker learner">{portrait(self.learner?)}</span> })
    }

    /// Renders the tile with the learner's next step. Before the first challenge, its picture is a lesson in small: a
    /// finger lays one piece corner to corner with another.
    fn learn_tile(&self) -> Html {
        let appearance = self.appearance;
        let tables = Edition::default().usual_variant().kit.tables();
        let picture = match self.screen.next_step {
            Some(Step::Lesson(_)) | None => html! {
                <>
                    <FigureArt {tables} topic={FigureTopic::CornerToCorner} paints={[Paint::Blue, Paint::Yellow]} margin=0.0 {appearance} />
                    <span class="pointer">{icon(Icon::Finger)}</span>
                </>
            },
            Some(step) => step_picture(step, self.screen.opponent),
        };
        let sticker = self
            .learner_sticker()
            .unwrap_or_else(|| html! { <span class="sticker">{icon(Icon::Coach)}</span> });
        let art = html! { <span class="square">{picture}{sticker}</span> };
        self.tile("learn", art, appearance.text.learn().into(), Event::Go(Route::Learning))
    }

    /// Renders the day's puzzle, with a star for each day of the streak and a tick once it is solved.
    fn puzzle_tile(&self) -> Html {
        let text = self.appearance.text;
        let DailyPuzzle { puzzle, is_solved, streak } = self.screen.daily;
        let art = html! {
            <span class="square">
                <PuzzlePicture {puzzle} />
                {maybe(self.learner_sticker())}
                <span class={classes!("sticker", is_solved.then_some("solved"))}>
                    {icon(if is_solved { Icon::Tick } else { Icon::Puzzle })}
                </span>
            </span>
        };
        let star = |day: usize| {
            let class = (day < streak).then_some("earned");
            html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={STAR_PATH} /></svg> }
        };
        let label = html! {
            <>
                {text.puzzle_of_today()}
                <span class="streak" role="img" aria-label={text.streak_text(streak, is_solved)}>
                    {for (0..STREAK_STARS).map(star)}
                </span>
            </>
        };
        self.tile("daily", art, label, Event::Go(self.screen.daily.route()))
    }
}
