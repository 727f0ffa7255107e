//! How the line-up shows the choice among an edition's modes.

use yew::Html;

use super::solid;
use crate::rules::{BoardShape, Lattice};

/// Renders the picture beside a mode's name. Only the 3D edition has one, which shows the building plan.
pub(crate) fn mode_picture(shape: BoardShape) -> Html {
    match shape.lattice() {
        Lattice::Squares | Lattice::Triangles { .. } => Html::default(),
        Lattice::Cubes => solid::picture("plan-art", shape, &[]),
    }
}

/// The CSS classes of the radio buttons for an edition's modes.
pub(crate) fn mode_picker_class(shape: BoardShape) -> &'static str {
    match shape.lattice() {
        Lattice::Squares | Lattice::Triangles { .. } => "segments",
        Lattice::Cubes => "segments plans",
    }
}
