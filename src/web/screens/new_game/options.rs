//! The dialog with the further options of the line-up: the form of the game, head starts, time limits, a series, the
//! seating and optional rules.

use std::ops::Range;

use yew::prelude::*;

use super::{NewGameView, choose, pick};
use crate::app::Event;
use crate::game::{Lineup, LineupChoice, LineupKind, MAX_HEAD_START, SeriesGoal, TimeControl};
use crate::rules::Scoring;
use crate::text::signed_text;
use crate::web::art::{Icon, icon, mode_picker_class, mode_picture};
use crate::web::widgets::{Modal, maybe, paragraph};
use crate::words::Word;

const DEFAULT_HOURGLASS: TimeControl = TimeControl { seconds: 60, increment: None };
const DEFAULT_CLOCK: TimeControl = TimeControl { seconds: 600, increment: Some(5) };
/// The times per turn that can be chosen for an hourglass.
const HOURGLASS_SECONDS: [u32; 4] = [15, 30, 60, 120];
/// The total times per side that can be chosen for a clock.
const CLOCK_SECONDS: [u32; 5] = [60, 180, 300, 600, 1200];
/// The increments per move that can be chosen for a clock.
const INCREMENT_SECONDS: [u32; 4] = [0, 2, 5, 10];
/// The points that the buttons of a head start take away or add.
const HEAD_START_STEPS: [i8; 4] = [-5, -1, 1, 5];

impl NewGameView<'_> {
    pub fn options_dialog(&self) -> Html {
        let sender = self.sender;
        let text = self.appearance.text;
        let setup = self.lineup.setup;
        let lineup = self.lineup;
        let has_opponents = setup.players() > 1;
        let scoring = |scoring| {
            pick(text.scoring_name(scoring), scoring == setup.scoring, LineupChoice::Scoring(scoring))
        };
        let hint = if setup.scoring == Scoring::Simple {
            text.simple_score_hint()
        } else {
            text.standard_score_hint()
        };
        let switch = |label, hint, on: bool, choice: fn(bool) -> LineupChoice| {
            sender.switch(label, Some(hint), on, choose(choice(!on)))
        };
        let goal = |goal: Option<SeriesGoal>| {
            pick(text.series_goal_name(goal), goal == lineup.goal, LineupChoice::Goal(goal))
        };
        let goals = [None].into_iter().chain(SeriesGoal::all().map(Some)).map(goal);
        let around_table = switch(
            text.around_table(),
            text.around_table_hint(),
            lineup.around_table,
            LineupChoice::AroundTable,
        );
        let free_start =
            switch(text.free_start(), text.free_start_hint(), setup.free_start, LineupChoice::FreeStart);
        html! {
            <Modal title={text.more_choices()} class="wide" {text} onclose={sender.on(Event::CloseDialog)}>
                <div class="columns options">
                    <div>
                        {maybe(self.player_count_choice())}
                        {self.mode_choice()}
                        if has_opponents {
                            {self.head_start_steppers(0..setup.players())}
                            {self.first_player_choice()}
                        }
                    </div>
                    <div>
                        {self.timing_choice()}
                        if has_opponents {
                            {sender.radio_group("segments goals", text.series(), goals.collect())}
                        }
                        if setup.fixed_scoring().is_none() {
                            {sender.radio_group("segments", text.kind_of_score(), Scoring::all().map(scoring).collect())}
                            {paragraph("hint", hint)}
                        }
                        if setup.variant.kit.has_own_starts() {
                            {free_start}
                        }
                        if has_opponents {
                            {around_table}
                            {maybe(lineup.around_table.then(|| self.edge_choices()))}
                        }
                    </div>
                </div>
                <footer>{sender.button("primary", Icon::Tick, text.done(), Event::CloseDialog)}</footer>
            </Modal>
        }
    }

    /// Renders the choice of how many play against the computer, where no faces set the number.
    fn player_count_choice(&self) -> Option<Html> {
        let lineup = self.lineup;
        let option = |count: usize| {
            pick(count.to_string(), count == lineup.players().len(), LineupChoice::Players(count))
        };
        let options: Vec<_> =
            Lineup::player_counts(lineup.edition()).filter(|&count| count > 1).map(option).collect();
        (lineup.kind == LineupKind::Against && options.len() > 1)
            .then(|| self.sender.radio_group("segments counts", self.appearance.text.players(), options))
    }

    /// Renders the choice of the variant and seating, if these players have more than one.
    fn mode_choice(&self) -> Html {
        let text = self.appearance.text;
        let setup = self.lineup.setup;
        let modes = self.lineup.modes().map(|(variant, seating)| {
            let is_chosen = (variant, seating) == (setup.variant, setup.seating);
            let diagram = mode_picture(variant.kit.board_shape);
            let content = html! { <>{diagram}{text.mode_name_and_hint(variant, seating).0}</> };
            pick(content, is_chosen, LineupChoice::Mode(variant, seating))
        });
        let modes: Vec<_> = modes.collect();
        let class = mode_picker_class(setup.variant.kit.board_shape);
        html! {
            <>
                if modes.len() > 1 {
                    {self.sender.radio_group(class, text.mode_picker_title(setup.variant), modes)}
                    {paragraph("hint", text.mode_name_and_hint(setup.variant, setup.seating).1)}
                }
            </>
        }
    }

    /// Renders a stepper for the head start, in points, of each of these seats.
    pub(super) fn head_start_steppers(&self, seats: Range<usize>) -> Html {
        let text = self.appearance.text;
        let stepper = |seat: usize| {
            let points = self.lineup.player(seat).head_start;
            let [fewer, one_fewer, one_more, more] = HEAD_START_STEPS.map(|step| {
                let stepped = points.saturating_add_signed(step).min(MAX_HEAD_START);
                html! {
                    <button type="button" class="tool" aria-disabled={(stepped == points).then_some("true")}
                        onclick={self.sender.on(choose(LineupChoice::HeadStart(seat, stepped)))}>
                        {signed_text(step.into(), true)}
                    </button>
                }
            });
            html! {
                <div class="stepper" role="group" aria-label={text.head_start_of(text.seat_name(self.lineup, seat))}>
                    {self.badges(seat)}<span class="name">{text.seat_occupant_name(self.lineup, seat)}</span>
                    <span class="stepping">{fewer}{one_fewer}<output>{points}</output>{one_more}{more}</span>
                </div>
            }
        };
        html! {
            <fieldset class="head-starts">
                <legend>{text.head_start()}</legend>
                <>{for seats.map(stepper)}</>
                {paragraph("hint", &text.head_start_hint(MAX_HEAD_START))}
            </fieldset>
        }
    }

    /// Renders the choice between no time limit, an hourglass and a clock, and the durations for the chosen
    /// kind.
    fn timing_choice(&self) -> Html {
        let sender = self.sender;
        let text = self.appearance.text;
        let current = self.lineup.timing;
        let kind = |(name, timing): (&str, Option<TimeControl>)| {
            pick(
                name,
                timing.map(TimeControl::is_clock) == current.map(TimeControl::is_clock),
                LineupChoice::Timing(timing),
            )
        };
        let kinds = [
            (text.no_time(), None),
            (text.hourglass(), Some(DEFAULT_HOURGLASS)),
            (text.clock(), Some(DEFAULT_CLOCK)),
        ];
        let details = current.map(|current| {
            let with_seconds = |seconds| TimeControl { seconds, ..current };
            let with_increment = |seconds| TimeControl { increment: Some(seconds), ..current };
            html! {
                if current.is_clock() {
                    {paragraph("hint", text.clock_hint())}
                    {self.duration_choice(text.time_for_side(), &CLOCK_SECONDS, with_seconds)}
                    {self.duration_choice(text.increment(), &INCREMENT_SECONDS, with_increment)}
                } else {
                    {paragraph("hint", text.hourglass_hint())}
                    {self.duration_choice(text.time_for_turn(), &HOURGLASS_SECONDS, with_seconds)}
                }
            }
        });
        html! { <>{sender.radio_group("segments", text.time(), kinds.map(kind).into())}{maybe(details)}</> }
    }

    /// Renders a choice between durations in seconds. `timing_with` gives the timing that results from each.
    fn duration_choice(
        &self,
        legend: &str,
        options: &[u32],
        timing_with: impl Fn(u32) -> TimeControl,
    ) -> Html {
        let option = |&seconds: &u32| {
            let timing = Some(timing_with(seconds));
            pick(
                self.appearance.text.seconds_text(seconds),
                timing == self.lineup.timing,
                LineupChoice::Timing(timing),
            )
        };
        self.sender.radio_group("segments lengths", legend, options.iter().map(option).collect())
    }

    fn first_player_choice(&self) -> Html {
        let text = self.appearance.text;
        let lineup = self.lineup;
        let player = |player: usize| {
            pick(
                self.badges(player),
                self.beginner() == Some(player),
                LineupChoice::FirstPlayer(Some(player)),
            )
            .labelled(text.seat_name(lineup, player))
        };
        let lots = html! { <>{icon(Icon::Dice)}{text.draw_lots()}</> };
        let lots = pick(lots, self.beginner().is_none(), LineupChoice::FirstPlayer(None));
        self.sender.radio_group(
            "segments beginners",
            text.who_begins(),
            (0..lineup.players().len()).map(player).chain([lots]).collect(),
        )
    }

    /// Renders, for each person on this device, the choice of which edge of the table they sit at.
    fn edge_choices(&self) -> Html {
        let text = self.appearance.text;
        let seats = self.lineup.players().into_iter().enumerate().filter(|(_, player)| player.is_local());
        let choose_edge = |seat, edge| choose(LineupChoice::Edge(seat, edge));
        let rows = seats.map(|(seat, player)| {
            html! {
                <li key={seat}>
                    {self.badges(seat)}<span class="name">{text.seat_occupant_name(self.lineup, seat)}</span>
                    {self.sender.edge_choice(text, seat, player.edge, choose_edge)}
                </li>
            }
        });
        html! { <ol class="edges">{for rows}</ol> }
    }
}
