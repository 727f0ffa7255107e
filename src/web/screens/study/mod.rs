//! The study board's interface. It reuses the play screen's board and hand, and replaces the title and the
//! toolbar by a header, a row of buttons and a sheet with tabs.

mod engine;
mod explorer;
mod layers;
mod menu;
mod moves;
mod practice;
mod review;
mod review_marks;
mod setting_up;

use yew::prelude::*;

use crate::app::screens::study::{StudyEvent, StudyMode, StudyScreen, StudyTab};
use crate::app::{Dialog, Event};
use crate::formats::Settings;
use crate::input::PlayView;
use crate::input::layout::Panel;
use crate::session::study::{Study, TreeStep};
use crate::web::Appearance;
use crate::web::art::{Icon, icon};
use crate::web::parts::{Sender, StudyOverlay, position_style};
use crate::web::widgets::maybe;

/// The data that the study board's interface is rendered from.
#[derive(Clone, Copy)]
pub(super) struct StudyView<'a> {
    pub sender: &'a Sender,
    pub appearance: Appearance,
    pub settings: Settings,
    pub screen: &'a StudyScreen,
    /// The view of the position that is on the board.
    pub play_view: &'a PlayView,
}

/// The content that differs between the study board's modes: studying a game, setting up a position and
/// practising mistakes.
struct ModeContent {
    title: &'static str,
    tabs: Vec<TabButton>,
    /// The row of buttons or status text, such as the buttons that step through a game.
    toolbar: Html,
    /// The content of the sheet, which is the pane beneath the tabs.
    sheet: Html,
    /// Whether the sheet must be shown even where that hides the hand.
    forces_sheet: bool,
}

/// The icon and label of one tab.
struct TabButton {
    tab: StudyTab,
    icon: Icon,
    label: &'static str,
}

impl StudyView<'_> {
    /// Returns the layout of the area beside the board.
    fn panel(&self) -> &Panel {
        &self.play_view.tools_seat_layout().panel
    }

    /// Renders an icon button, which is disabled if `event` is `None`.
    fn tool(&self, glyph: Icon, label: &'static str, event: Option<StudyEvent>) -> Html {
        self.sender.icon_button("", glyph, label, event.map(Event::from))
    }

    fn button(&self, class: &'static str, glyph: Icon, label: &str, event: impl Into<Event>) -> Html {
        self.sender.button(class, glyph, label, event.into())
    }

    /// Returns the tab to show. Where the hand is always visible there is no Pieces tab, and the Moves tab is
    /// shown instead.
    fn active_tab(&self) -> StudyTab {
        if self.screen.tab == StudyTab::Pieces && !self.panel().is_hand_a_tab() {
            StudyTab::Moves
        } else {
            self.screen.tab
        }
    }

    /// Renders everything that the study board adds to the play screen.
    pub fn overlay(&self) -> StudyOverlay {
        let text = self.appearance.text;
        let panel = self.panel();
        let ModeContent { title, mut tabs, toolbar, sheet, forces_sheet } = match &self.screen.mode {
            StudyMode::Study(study) => self.study_content(study),
            StudyMode::SetUp(arrangement) => self.set_up_content(arrangement),
            StudyMode::Practice(practice) => self.practice_content(practice),
        };
        let is_small = panel.is_hand_a_tab();
        if is_small && !tabs.is_empty() {
            tabs.insert(0, TabButton { tab: StudyTab::Pieces, icon: Icon::Piece, label: text.pieces() });
        }
        let has_sheet = !is_small || forces_sheet || self.active_tab() != StudyTab::Pieces;
        let tabs = (tabs.len() > 1).then(|| self.tab_bar(tabs, is_small));
        let (tabs_in_header, tabs_on_sheet) = if is_small { (tabs, None) } else { (None, tabs) };
        let menu = matches!(self.screen.mode, StudyMode::Study(_)).then(|| {
            let class = if self.screen.is_too_large { "dotted" } else { "" };
            self.sender.icon_button(
                class,
                Icon::Menu,
                text.menu(),
                Some(Event::ShowDialog(Dialog::StudyMenu)),
            )
        });
        let name =
            if let StudyMode::Study(study) = &self.screen.mode { study.record.study_name() } else { None };
        let title_class = if tabs_in_header.is_some() { "unseen" } else { "fit" };
        let controls = html! {
            <div class="study">
                <header class="desk heading" ~style={position_style(panel.title)}>
                    {self.sender.icon_button("", Icon::Back, text.back(), Some(Event::Back))}
                    <h1 tabindex="-1" class={title_class}><bdi>{name.unwrap_or_else(|| title.to_owned())}</bdi></h1>
                    {maybe(tabs_in_header)}
                    {menu.unwrap_or_else(|| self.sender.language_button(text))}
                </header>
                <div class="desk steps-row" ~style={position_style(panel.tools)}>{toolbar}</div>
                if has_sheet {
                    <section class="desk card sheet" ~style={position_style(panel.results)} aria-label={title}>
                        {maybe(tabs_on_sheet)}{sheet}
                    </section>
                }
            </div>
        };
        StudyOverlay { layers: self.layers(), panel: controls, shows_hands: !(is_small && has_sheet) }
    }

    fn tab_bar(&self, tabs: Vec<TabButton>, is_small: bool) -> Html {
        let shows_labels = !is_small || tabs.len() <= 2;
        let tab = |button: TabButton| {
            let is_active = button.tab == self.active_tab();
            let onclick = self.sender.on(StudyEvent::ShowTab(button.tab).into());
            let label_class = classes!((!shows_labels).then_some("unseen"));
            html! {
                <button type="button" class="fit" aria-pressed={is_active.to_string()} title={button.label} {onclick}>
                    {icon(button.icon)}<span class={label_class}>{button.label}</span>
                </button>
            }
        };
        html! { <div class="study-tabs">{for tabs.into_iter().map(tab)}</div> }
    }

    /// Returns the content for studying a game: the buttons that step through it, and the Moves, Openings, Engine
    /// and Review tabs.
    fn study_content(&self, study: &Study) -> ModeContent {
        let text = self.appearance.text;
        let step = |glyph, label, step: TreeStep| {
            self.tool(glyph, label, study.target(step).map(|_| StudyEvent::Step(step)))
        };
        let autoplay = if study.is_autoplaying {
            self.tool(Icon::Pause, text.pause(), Some(StudyEvent::Step(TreeStep::ToggleAutoplay)))
        } else {
            step(Icon::Play, text.autoplay(), TreeStep::ToggleAutoplay)
        };
        let toolbar = html! {
            <>
                {step(Icon::Previous, text.first_move(), TreeStep::To(0))}
                {step(Icon::Left, text.previous_move(), TreeStep::Back)}
                {autoplay}
                {step(Icon::Right, text.next_move(), TreeStep::Forward)}
                {step(Icon::Next, text.last_move(), TreeStep::Last)}
                {step(Icon::Up, text.previous_variation(), TreeStep::Sibling(-1))}
                {step(Icon::Down, text.next_variation(), TreeStep::Sibling(1))}
            </>
        };
        let content = match self.active_tab() {
            StudyTab::Pieces => Html::default(),
            StudyTab::Moves => self.moves_tab(study),
            StudyTab::Openings => self.openings_tab(),
            StudyTab::Engine => self.engine_tab(study),
            StudyTab::Review => self.review_tab(study),
        };
        let key = self.active_tab() as u8;
        let sheet = html! { <><div {key} class="leaf scrolls">{self.size_warning()}{content}</div></> };
        ModeContent {
            title: text.study_board(),
            tabs: vec![
                TabButton { tab: StudyTab::Moves, icon: Icon::Tree, label: text.moves() },
                TabButton { tab: StudyTab::Openings, icon: Icon::Book, label: text.openings() },
                TabButton { tab: StudyTab::Engine, icon: Icon::Chip, label: text.engine() },
                TabButton { tab: StudyTab::Review, icon: Icon::Chart, label: text.review() },
            ],
            toolbar,
            sheet,
            forces_sheet: false,
        }
    }
}
