//! The puzzles screen: the day's puzzle, and the learner's progress in each theme of one edition.

use yew::prelude::*;

use crate::app::PuzzleFile;
use crate::app::screens::puzzles::{PuzzlesEvent, PuzzlesScreen, Tally};
use crate::rules::Edition;
use crate::session::puzzles::Theme;
use crate::text::Language;
use crate::web::art::{Icon, path};
use crate::web::parts::{RadioOption, Sender, puzzle_card};
use crate::words::Word;

pub(crate) fn screen(sender: &Sender, text: Language, screen: &PuzzlesScreen, file: &PuzzleFile) -> Html {
    let content = match file {
        PuzzleFile::Loaded(_) => list(sender, text, screen),
        PuzzleFile::Failed => html! {
            <div class="card puzzles-missing">
                <p role="alert">{text.puzzles_failed()}</p>
                {sender.button("primary", Icon::Replay, text.try_again(), PuzzlesEvent::Retry.into())}
            </div>
        },
        PuzzleFile::Unrequested | PuzzleFile::Loading => html! { <p role="status">{text.loading()}</p> },
    };
    html! { <main class="page wide" key="puzzles">{sender.screen_header(text, text.puzzles())}{content}</main> }
}

fn list(sender: &Sender, text: Language, screen: &PuzzlesScreen) -> Html {
    let edition_option = |edition: Edition| {
        let choose = PuzzlesEvent::ChooseEdition(edition).into();
        RadioOption::new(text.edition_name(edition), edition == screen.edition, choose)
    };
    let editions = Edition::ALL.map(edition_option).into();
    let solved = |tally: Tally| text.solved_of(tally.solved, tally.count);
    let theme_tile = |&(theme, tally): &(Theme, Tally)| {
        html! {
            <button type="button" class="card" onclick={sender.on(PuzzlesEvent::Play(Some(theme)).into())}>
                <svg class={classes!("icon", theme.word())} viewBox="0 0 24 24" aria-hidden="true">
                    {path("", theme_path(theme).to_owned())}
                </svg>
                <b>{text.theme_name(theme)}</b>
                {progress_bar(tally, solved(tally))}
            </button>
        }
    };
    html! {
        <>
            <div class="puzzle-offers">
                {puzzle_card(sender, text, screen.daily)}
                <div class="card next-puzzle">
                    <p>{text.puzzle_rating()}<b>{screen.rating.points()}</b></p>
                    {sender.button("primary large", Icon::Play, text.next_puzzle(), PuzzlesEvent::Play(None).into())}
                    {progress_bar(screen.total, format!("{} · {}", text.edition_name(screen.edition), solved(screen.total)))}
                </div>
            </div>
            {sender.radio_group("segments unnamed puzzle-editions", text.which_edition(), editions)}
            <div class="puzzle-themes">{for screen.themes.iter().map(theme_tile)}</div>
        </>
    }
}

fn progress_bar(Tally { solved, count }: Tally, caption: String) -> Html {
    let width = format!("width:{}%", (100 * solved).div_ceil(count.max(1)));
    html! { <small class="puzzle-tally"><span><span ~style={width} /></span>{caption}</small> }
}

/// The SVG path data of a theme's icon.
fn theme_path(theme: Theme) -> &'static str {
    match theme {
        Theme::Star => "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
        Theme::Block => "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
        Theme::SlipThrough => "M3 3h7v7H3zM14 14h7v7h-7zM4 20L20 4M15 4h5v5",
        Theme::Order => "M3 4h15v4H3zM3 10.5h10v4H3zM3 17h5v4H3zM20 12v8M17.5 17.5L20 20l2.5-2.5",
        Theme::KeepCorner => "M3 12h9v9H3zM14 7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
        Theme::Bonus => "M4 12h16v9H4zM3 8h18v4H3zM12 8v13M12 8C11 2 5 3 7.5 8M12 8c1-6 7-5 4.5 0",
        Theme::QuietMove => "M20 4C10 4 6 9 6 18c9 0 14-4 14-14zM3 21L14 10",
        Theme::Ending => "M5 21V4M5 4h14l-3 4.5 3 4.5H5",
    }
}
