//! SVG: boards, pieces, figures, icons and the players' pictures. Their colours come from `static/styles/`.

mod board;
mod figure;
mod icons;
mod layers;
mod marks;
mod pictures;
mod piece;
pub(super) mod solid;

pub(super) use board::{BoardArt, EditionPicture, Thumbnail, board_box};
pub(super) use figure::{FigureArt, verdict};
pub(super) use icons::{Icon, icon};
pub(super) use layers::{ReachLayer, advice_layer, ghost_layer, reach_dots};
pub(super) use marks::{circles, refusal_marks, rings};
pub(super) use pictures::{badge, picture};
pub(super) use piece::{PieceArt, lone_piece, paint_class, symbols, upright_piece};

use yew::{Html, html};

pub(super) fn path(class: &'static str, data: String) -> Html {
    html! { <path {class} d={data} /> }
}
