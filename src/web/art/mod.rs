//! SVG components: boards, pieces, rule figures, icons and the players' pictures. Their colours come from CSS classes
//! in `static/styles/`.

mod board;
mod characters;
mod close_up;
mod coordinates;
mod figure;
mod flat;
mod goal_marks;
mod icons;
mod layers;
mod marks;
mod modes;
mod motion;
mod paint;
mod pictures;
mod piece;
mod praise;
mod previews;
mod scene;
mod setting_pictures;
pub(crate) mod solid;
mod top_view;

pub(crate) use board::BoardArt;
pub(crate) use characters::{character, match_me_picture};
pub(crate) use close_up::close_up_picture;
pub(crate) use coordinates::CoordinateLayer;
pub(crate) use figure::{FigureArt, TipArt, tick_or_cross};
pub(crate) use flat::{board_view_box, lifted_piece, refused_piece};
pub(crate) use goal_marks::{
    barred_star, crossed_star, goal_layer, goal_picture, lone_star, opposing_paint, star_row,
};
pub(crate) use icons::{Icon, icon};
use layers::reach_dots;
pub(crate) use layers::{ReachLayer, advice_layer, ghost_layer};
pub(crate) use marks::{circles, refusal_marks, rings};
pub(crate) use modes::{mode_picker_class, mode_picture};
pub(crate) use motion::{Pose, TwistAnimation, use_arrival, use_twist};
pub(crate) use paint::paint_class;
use paint::symbols_path;
pub(crate) use pictures::{badge, friends_picture, initial, picture, portrait};
pub(crate) use piece::{piece_svg, upright_piece_svg};
pub(crate) use praise::{compliment_picture, crown_picture, star_picture};
pub(crate) use previews::{EditionPicture, GamePicture, Thumbnail};
pub(crate) use scene::{Scene, solid_ghost};
pub(crate) use setting_pictures::{SettingPicture, pictured};
pub(crate) use top_view::{TopView, proposed_heights};
use yew::{Html, html};

/// An SVG `<path>` element with this CSS class and path data.
pub(crate) fn path(class: &'static str, data: String) -> Html {
    html! { <path {class} d={data} /> }
}
