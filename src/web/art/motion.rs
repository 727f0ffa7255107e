//! Hooks that notice when a piece has arrived or turned. They compare each render with the one before it, so nothing
//! is animated when a component first appears or is merely redrawn. The animations are in `held.css`.

use std::rc::Rc;

use yew::prelude::*;

use crate::drawing::arrival::Arrival;
use crate::drawing::twist::TwistMotion;
use crate::game::Record;
use crate::geometry::Edge;
use crate::input::{Surface, Twist};
use crate::rules::Orientation;

/// A hook that returns the last piece on the board, if it arrived while the component was showing.
#[hook]
pub(crate) fn use_arrival(record: &Rc<Record>) -> Option<Arrival> {
    let state = use_mut_ref(|| (record.clone(), None::<Arrival>));
    let (before, arrival) = &mut *state.borrow_mut();
    *arrival = Arrival::between(before, record).or(arrival.filter(|arrival| arrival.is_latest(record)));
    *before = record.clone();
    *arrival
}

/// How a piece lies, and the last button that turned or flipped it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pose {
    pub orientation: Orientation,
    /// The button's twist, and how many came before it. A symmetrical piece's orientation does not tell which was
    /// pressed.
    pub last_twist: Option<(Twist, u32)>,
}

/// The class and the inline style that play a piece's last twist on the element around it.
#[derive(Clone, Default)]
pub(crate) struct TwistAnimation {
    pub class: &'static str,
    pub style: String,
}

/// A hook that animates each change of a piece's pose. `viewer` is the edge of the piece's element at which the player
/// sits.
#[hook]
pub(crate) fn use_twist(surface: Surface, pose: Pose, viewer: Edge) -> TwistAnimation {
    let state = use_mut_ref(|| (pose, TwistAnimation::default()));
    let (before, animation) = &mut *state.borrow_mut();
    let pressed = pose.last_twist.filter(|_| pose.last_twist != before.last_twist);
    let motion = pressed.map(|(twist, _)| TwistMotion::from(twist)).or_else(|| {
        (pose.orientation != before.orientation)
            .then(|| TwistMotion::between(surface, before.orientation, pose.orientation))
    });
    if let Some(motion) = motion {
        // A CSS animation restarts only when its name changes, so two identical animations alternate.
        animation.class = if animation.class == "twist-even" { "twist-odd" } else { "twist-even" };
        animation.style = format!("--before:{}", motion.transform_before(surface, viewer));
    }
    *before = pose;
    animation.clone()
}
