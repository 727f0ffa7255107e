//! Draws the held 3D piece where it would be placed, in both the main view and the top view. Where other cubes hide
//! it, it shows through them.

use std::rc::Rc;

use yew::prelude::*;

use super::DragFeed;
use crate::drawing::cubes;
use crate::drawing::cubes::{Cube, Face, faces_path};
use crate::drawing::path::view_box;
use crate::game::{Paint, Record};
use crate::geometry::{Camera, Edge, stage};
use crate::input::{DragOverlay, DraggedPiece, Surface, Twist};
use crate::rules::{Colour, Placement, Point, Refusal};
use crate::web::art::solid::{BatchPaths, Detail};
use crate::web::art::{Pose, TwistAnimation, paint_class, path, proposed_heights, solid, use_twist};
use crate::web::widgets::{maybe, use_feed};

/// The piece id of the held piece's cubes, which no placed piece has.
const HELD_PIECE_ID: u8 = u8::MAX;

/// The move that the held piece would make: the part of the drag state that this overlay depends on.
#[derive(Clone, PartialEq)]
struct Proposal {
    colour: Colour,
    placement: Placement,
    /// Why the move is illegal, if it is.
    refusal: Option<Refusal>,
    /// How many times the player has tried to confirm this move and been refused.
    tries: u32,
    last_twist: Option<(Twist, u32)>,
}

impl Proposal {
    fn of(motion: &DragOverlay) -> Option<Self> {
        let DraggedPiece { held, colour, refusal, .. } = motion.piece.clone()?;
        let placement = held.placement()?;
        Some(Self { colour, placement, refusal, tries: held.confirm_attempts, last_twist: held.last_twist })
    }
}

#[derive(Clone, Properties, PartialEq)]
pub(super) struct ProposalProps {
    pub record: Rc<Record>,
    pub surface: Surface,
    pub drag_feed: DragFeed,
    /// The main view's camera.
    pub camera: Camera,
    /// The top view's camera.
    pub above: Camera,
    pub detail: Detail,
}

/// The overlay with the held 3D piece. It re-renders when the proposed move changes, not on every frame of a drag.
#[function_component]
pub(super) fn ProposalArt(props: &ProposalProps) -> Html {
    let proposal = use_feed(&props.drag_feed, Proposal::of);
    maybe(proposal.map(|proposal| html! { <ProposedPiece scene={props.clone()} {proposal} /> }))
}

/// The CSS class that shakes a piece after `tries` refused confirmations. Two classes alternate, because a CSS
/// animation restarts only when its name changes.
pub(crate) fn shake_class(tries: u32) -> Option<&'static str> {
    (tries > 0).then_some(["shake-even", "shake-odd"][tries as usize % 2])
}

/// Renders a legal proposal in the main view, twice. First come the piece and the cubes in front of it, clipped to the
/// piece's outline. Then the piece alone is drawn over that, translucent.
fn among_cubes(scene: &ProposalProps, own: &[Cube], faces: &[Face], paint: Paint) -> Html {
    let &ProposalProps { ref record, camera, detail, .. } = scene;
    let piece_bounds = camera.bounds(own.iter().map(|cube| cube.at));
    let all_faces = cubes::visible_faces(&[&cubes::of_game(record.game()), own].concat(), camera);
    let in_front = all_faces.into_iter().skip_while(|face| face.cube.piece != HELD_PIECE_ID);
    let in_front: Vec<Face> = in_front.filter(|face| face.bounds().overlaps(piece_bounds)).collect();
    let add = |face: &Face, paths: &mut BatchPaths| {
        let paint = if face.cube.piece == HELD_PIECE_ID { paint } else { cubes::paint_of(record, face.cube) };
        paths.add_face(face, Some(paint), detail);
    };
    html! {
        <>
            <clipPath id="proposed"><path d={faces_path(faces, Face::add_outline)} /></clipPath>
            {rims(faces)}
            <g clip-path="url(#proposed)">{solid::render_faces(&in_front, camera, add)}</g>
            <g class="through">{solid::render_faces(faces, camera, add)}</g>
        </>
    }
}

/// Renders the bright rim that shows around these faces once they are drawn over it.
fn rims(faces: &[Face]) -> Html {
    let outlines = faces_path(faces, Face::add_outline);
    html! { <>{path("outer-rim", outlines.clone())}{path("rim", outlines)}</> }
}

#[derive(Properties, PartialEq)]
struct ProposedPieceProps {
    scene: ProposalProps,
    proposal: Proposal,
}

#[function_component]
fn ProposedPiece(ProposedPieceProps { scene, proposal }: &ProposedPieceProps) -> Html {
    let &ProposalProps { ref record, surface, camera, above, .. } = scene;
    let pose = Pose { orientation: proposal.placement.orientation, last_twist: proposal.last_twist };
    let TwistAnimation { class: twist_class, style: twist_style } = use_twist(surface, pose, Edge::Bottom);
    let paint = record.participants.paint(proposal.colour);
    let own = cubes::of_piece(surface.tables.points(proposal.placement), HELD_PIECE_ID);
    let faces = cubes::visible_faces(&own, camera);
    let from_above = cubes::visible_faces(&own, above);
    let tops: Vec<Point> = from_above.iter().map(|face| face.cube.at).collect();
    let [in_main_view, in_top_view] = match &proposal.refusal {
        Some(refusal) => [&faces, &from_above]
            .map(|faces| html! { <>{solid::refused_piece(faces)}{solid::refusal_marks(refusal, faces)}</> }),
        None => {
            let top_faces = path("top-face", faces_path(&from_above, Face::add_outline));
            let in_top_view = html! { <>{rims(&from_above)}{top_faces}{proposed_heights(&tops, above)}</> };
            [among_cubes(scene, &own, &faces, paint), in_top_view]
        }
    };
    let gaps = proposal.refusal.as_ref().map(|refusal| solid::gaps(refusal, camera));
    let class = classes!(
        "proposal",
        paint_class(paint),
        proposal.refusal.as_ref().map(|_| "refused"),
        shake_class(proposal.tries)
    );
    let cells = surface.tables.to_move(proposal.placement).to_string();
    html! {
        <svg {class} viewBox={view_box(stage::BOUNDS)} aria-hidden="true" data-cells={cells}>
            {maybe(gaps)}
            <g class={twist_class} ~style={twist_style}>{in_main_view}</g>
            <g>{in_top_view}</g>
        </svg>
    }
}
