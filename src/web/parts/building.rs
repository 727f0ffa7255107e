//! The 3D edition's board component. It combines the main view, the top view and the buttons that rotate them, and
//! animates the camera.

use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::DragFeed;
use super::proposal::ProposalArt;
use crate::app::Event;
use crate::drawing::arrival::{Arrival, FLIGHT_MS};
use crate::game::Record;
use crate::geometry::{Camera, Stage, stage};
use crate::input::{Action, Cue, Surface, Viewpoint};
use crate::rules::Turn;
use crate::web::Appearance;
use crate::web::art::solid::Detail;
use crate::web::art::{Icon, Scene, TopView, solid_ghost};
use crate::web::parts::Sender;
use crate::web::platform::page;
use crate::web::widgets::maybe;
use crate::words::Word;

/// How long the camera takes to move to a side view.
const SIDE_ANIMATION_MS: f64 = 320.0;
/// How long the camera takes to move to the overhead view at the end of a game.
const OVERHEAD_ANIMATION_MS: f64 = 1100.0;
/// The margin around the overhead view at the end of a game, in rows.
const OVERHEAD_MARGIN: f32 = 1.3;

#[derive(Properties, PartialEq)]
pub(crate) struct BuildingProps {
    pub record: Rc<Record>,
    pub stage: Stage,
    pub surface: Surface,
    pub drag_feed: Option<DragFeed>,
    /// A recommended move, which is drawn as an outline.
    pub ghost: Option<Turn>,
    pub anchors: bool,
    pub coordinates: bool,
    /// The action that a lesson is prompting for. If it rotates the view, that button is highlighted.
    pub cue: Option<Cue>,
    pub appearance: Appearance,
    pub sender: Sender,
}

impl BuildingProps {
    /// The viewpoint's rotation in quarter turns, adjusted for the edge that the viewer sits at.
    fn quarter_turns(&self, viewpoint: Viewpoint) -> i32 {
        viewpoint.turns - i32::from(self.surface.seat.quarter_turns())
    }

    /// The main view's camera once it has arrived at this viewpoint.
    fn camera(&self, viewpoint: Viewpoint) -> Camera {
        let turns = self.quarter_turns(viewpoint);
        if viewpoint.is_overhead {
            self.stage.above(turns, stage::BOUNDS.grown(-OVERHEAD_MARGIN))
        } else {
            self.stage.side(turns)
        }
    }
}

/// A camera movement in progress. Its target is the viewpoint in the current props.
struct CameraAnimation {
    from: Camera,
    /// The timestamp of the first frame in milliseconds, or `None` before that frame.
    start_time: Option<f64>,
    /// How much of the animation's time has passed, from 0 to 1.
    progress: f32,
    /// The pending request for the next frame, which is cancelled when dropped.
    _frame: AnimationFrame,
}

/// What moves the 3D board's animations on.
pub(crate) enum BuildingMessage {
    /// An animation frame, with its timestamp in milliseconds.
    Frame(f64),
    /// A computer's piece has ended its flight.
    Landed,
}

/// The component that shows the 3D board.
pub(crate) struct Building {
    animation: Option<CameraAnimation>,
    /// The piece that is flying in, and the timer for its landing.
    flight: Option<(Arrival, Timeout)>,
}

impl Building {
    fn request_frame(context: &Context<Self>) -> AnimationFrame {
        let link = context.link().clone();
        request_animation_frame(move |time| link.send_message(BuildingMessage::Frame(time)))
    }

    /// The camera for the current frame: `target`, or a point on the way there during an animation.
    fn current_camera(&self, target: Camera) -> Camera {
        let eased = |progress: f32| progress * progress * (3.0 - 2.0 * progress);
        self.animation
            .as_ref()
            .map_or(target, |animation| animation.from.lerp(target, eased(animation.progress)))
    }
}

impl Component for Building {
    type Message = BuildingMessage;
    type Properties = BuildingProps;

    fn create(_: &Context<Self>) -> Self {
        Self { animation: None, flight: None }
    }

    fn changed(&mut self, context: &Context<Self>, before: &BuildingProps) -> bool {
        let props = context.props();
        let reduces_motion = page::matches_media("(prefers-reduced-motion: reduce)");
        self.flight.take_if(|(arrival, _)| !arrival.is_latest(&props.record));
        if let Some(arrival) = Arrival::between(&before.record, &props.record)
            && arrival.flies
            && !reduces_motion
        {
            let link = context.link().clone();
            self.flight =
                Some((arrival, Timeout::new(FLIGHT_MS, move || link.send_message(BuildingMessage::Landed))));
        }
        if props.stage != before.stage || reduces_motion {
            self.animation = None;
        } else if props.surface.viewpoint != before.surface.viewpoint {
            let from = self.current_camera(props.camera(before.surface.viewpoint));
            self.animation = Some(CameraAnimation {
                from,
                start_time: None,
                progress: 0.0,
                _frame: Self::request_frame(context),
            });
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: BuildingMessage) -> bool {
        let BuildingMessage::Frame(time) = message else {
            self.flight = None;
            return true;
        };
        let duration = if context.props().surface.viewpoint.is_overhead {
            OVERHEAD_ANIMATION_MS
        } else {
            SIDE_ANIMATION_MS
        };
        if let Some(animation) = self.animation.take() {
            let start_time = animation.start_time.unwrap_or(time);
            let progress = ((time - start_time) / duration) as f32;
            if progress < 1.0 {
                self.animation = Some(CameraAnimation {
                    start_time: Some(start_time),
                    progress,
                    _frame: Self::request_frame(context),
                    ..animation
                });
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let &BuildingProps { ref record, stage, surface, anchors, appearance, ref sender, .. } = props;
        let Surface { viewpoint, seat, .. } = surface;
        let camera = self.current_camera(props.camera(viewpoint));
        // Keep the full detail until the camera has actually moved. The main view's props are then unchanged during
        // the tap's own task, which has to re-render only the top view.
        let is_animating = self.animation.as_ref().is_some_and(|animation| animation.progress > 0.0);
        let detail = if is_animating { Detail::FacesOnly } else { Detail::at_rest(appearance.symbols) };
        let above = stage.above(props.quarter_turns(viewpoint), stage::TOP_VIEW);
        let proposal = props.drag_feed.clone().map(|drag_feed| {
            html! { <ProposalArt record={record.clone()} {surface} {drag_feed} {camera} {above} {detail} /> }
        });
        let rotate_button = |sign, label, steps| {
            let action = Action::TurnView(steps);
            let class = if props.cue == Some(Cue::Press(action)) { "cued" } else { "" };
            sender.icon_button(class, sign, label, Some(Event::Act(action)))
        };
        html! {
            <div class={classes!("stage", "card", format!("facing-{}", seat.word()), viewpoint.is_overhead.then_some("overhead"))}>
                <Scene record={record.clone()} {camera} {detail} {anchors} awaits_last={self.flight.is_some()} />
                <TopView record={record.clone()} camera={above} {anchors} symbols={appearance.symbols} reach={appearance.reach}
                    coordinates={props.coordinates} />
                {maybe(proposal)}
                {maybe(props.ghost.map(|turn| solid_ghost("ghost", record, turn, [camera, above])))}
                // Keep presses on these buttons from reaching the board.
                <div class="view-buttons" onpointerdown={|event: PointerEvent| event.stop_propagation()}>
                    {rotate_button(Icon::ViewLeft, appearance.text.view_left(), 1)}
                    {rotate_button(Icon::ViewRight, appearance.text.view_right(), -1)}
                </div>
            </div>
        }
    }
}
