//! The stars of a challenge or a puzzle: on its board, in its picture, and as a reward.

use yew::prelude::*;

use super::previews::painted_pieces;
use super::{board_view_box, circles, flat, paint_class, path, solid};
use crate::drawing::outline::Pen;
use crate::drawing::path::{add_command, star, view_box};
use crate::game::{Paint, Record};
use crate::geometry::{Camera, Rect, Vec2, stage};
use crate::rules::{Cell, CellSet, Colour, Point, Space};
use crate::session::challenges::MAX_STARS;
use crate::session::goal::Goal;
use crate::session::{Exercise, ExerciseStatus, ExerciseSubject};

/// The radius of a star, as a fraction of the cell's inradius.
const STAR_RADIUS: f32 = 0.8;
/// The radius of the ring around an opponent's star or a hinted corner, in the same unit.
const RING_RADIUS: f32 = 0.84;
/// Half the width of the cross on a star that was missed, in the same unit.
const CROSS_RADIUS: f32 = 0.5;
/// The radius of the dot on a corner, in the same unit.
const DOT_RADIUS: f32 = 0.26;
/// How far that dot moves aside in a cell that has another mark, in the same unit.
const DOT_SHIFT: f32 = 0.56;
/// The inradius of a cube as it is drawn, in cube widths.
const CUBE_INRADIUS: f32 = 0.42;

/// How the cells of a board are drawn.
#[derive(Clone, Copy)]
enum Projection {
    Flat(Pen),
    Solid(Camera),
}

impl Projection {
    /// A cell's centre and inradius, in rows.
    fn circle(self, cell: Point) -> (Vec2, f32) {
        match self {
            Self::Flat(pen) => (pen.centre(cell), pen.inradius()),
            Self::Solid(camera) => (camera.centre(cell), camera.scale * CUBE_INRADIUS),
        }
    }

    /// In 3D, a clear cube that shows where in the air a mark is.
    fn case(self, cell: Point) -> Html {
        match self {
            Self::Solid(camera) if !camera.is_overhead() => {
                path("star-case", solid::silhouette([cell], camera))
            }
            _ => Html::default(),
        }
    }
}

/// The paint of the opposing colour that is the fewest moves from the goal's stars.
pub(crate) fn opposing_paint(record: &Record, goal: Goal) -> Paint {
    let start = record.game().after(0);
    let first = start.setup().first;
    let is_opposing =
        |&colour: &Colour| start.placer(colour) != start.placer(first) && start.position().can_place(colour);
    let moves_to_star = |&colour: &Colour| {
        let reach = start.position().reach(colour);
        reach.iter().position(|&cells| !(cells & goal.opposing_stars()).is_empty()).unwrap_or(usize::MAX)
    };
    let opponent = first.followers(start.tables().kit.colours).filter(is_opposing).min_by_key(moves_to_star);
    record.participants.paint(opponent.unwrap_or(first))
}

/// The star that the opponent is after. Its ring tells it from the player's even when the opponent is yellow.
fn opposing_star(centre: Vec2, inradius: f32) -> Html {
    html! {
        <>
            {circles("star-disc", [centre].into_iter(), inradius * RING_RADIUS)}
            {path("opposing-star", star(centre, inradius * STAR_RADIUS * 0.85))}
        </>
    }
}

fn cross(centre: Vec2, inradius: f32) -> Html {
    let mut data = String::new();
    for arm in [Vec2::new(1.0, 1.0), Vec2::new(1.0, -1.0)].map(|arm| arm * (inradius * CROSS_RADIUS)) {
        add_command(&mut data, 'M', centre - arm);
        add_command(&mut data, 'L', centre + arm);
    }
    html! { <>{path("missed-halo", data.clone())}{path("missed", data)}</> }
}

/// Draws the goal's stars. Those in `lost` are crossed out.
fn stars(record: &Record, goal: Goal, lost: CellSet, projection: Projection) -> Html {
    let position = record.game().position();
    let board = &position.tables.board;
    let draw = |cell: Cell| {
        let (centre, inradius) = projection.circle(board.point(cell));
        let is_covered = position.occupied().contains(cell);
        let art = if goal.own_stars().contains(cell) {
            path(
                if is_covered && !lost.contains(cell) { "own-star won" } else { "own-star" },
                star(centre, inradius * STAR_RADIUS),
            )
        } else {
            html! { <g class={paint_class(opposing_paint(record, goal))}>{opposing_star(centre, inradius)}</g> }
        };
        html! {
            <g data-star={board.point(cell).to_string()}>
                if !is_covered {
                    {projection.case(board.point(cell))}
                }
                {art}
                if lost.contains(cell) {
                    {cross(centre, inradius)}
                }
            </g>
        }
    };
    (goal.own_stars() | goal.opposing_stars()).iter().map(draw).collect()
}

/// Dots the corners that the opponent can build from, while it has a piece that fits.
fn opposing_corners(record: &Record, goal: Goal, pen: Pen) -> Html {
    let position = record.game().position();
    let opponent = Colour::ALL[1];
    let corners = if position.can_place(opponent) { position.anchors(opponent) } else { CellSet::EMPTY };
    let marked = position.anchors(Colour::FIRST) | goal.own_stars() | goal.opposing_stars();
    let centre = |cell: Cell| {
        let shift = if marked.contains(cell) { pen.inradius() * DOT_SHIFT } else { 0.0 };
        pen.centre(position.tables.board.point(cell)) + Vec2::new(shift, shift)
    };
    let dots = circles("anchors", corners.iter().map(centre), pen.inradius() * DOT_RADIUS);
    html! { <g class={paint_class(record.participants.paint(opponent))}>{dots}</g> }
}

/// Dots the acting colour's corners that have a star, which hides the board's own dot.
fn starred_corners(record: &Record, goal: Goal, pen: Pen) -> Html {
    let Some(colour) = record.acting_colour() else { return Html::default() };
    let position = record.game().position();
    let corners = position.anchors(colour) & (goal.own_stars() | goal.opposing_stars());
    let centres = position.tables.board.points(corners).map(|cell| pen.centre(cell));
    let dots = circles("anchors", centres, pen.inradius() * DOT_RADIUS);
    html! { <g class={paint_class(record.participants.paint(colour))}>{dots}</g> }
}

/// An overlay with an exercise's stars, a challenge's opposing corners, and a ring on the corner that a hint points
/// out. A 3D board has `cameras`. `anchors` says whether the acting colour's corners are dotted.
pub(crate) fn goal_layer(
    record: &Record,
    exercise: Exercise,
    cameras: Option<[Camera; 2]>,
    rim: f32,
    anchors: bool,
) -> Html {
    let Some(goal) = exercise.goal() else { return Html::default() };
    let game = record.game();
    let tables = game.tables();
    let player = game.placer(game.setup().first);
    let own_colours = game.position().colours().filter(|&colour| game.placer(colour) == player);
    let missed = own_colours.fold(goal.own_stars(), |left, colour| left - game.position().covered(colour));
    let lost = if exercise.status == ExerciseStatus::Failed { missed } else { CellSet::EMPTY };
    let corner =
        exercise.hint.and_then(|hint| hint.corner(game.position())).map(|cell| tables.board.point(cell));
    let marks = |projection: Projection| {
        let ring = corner.map(|cell| {
            let (centre, inradius) = projection.circle(cell);
            html! { <g class="hinted">{projection.case(cell)}{circles("hint-ring", [centre].into_iter(), inradius * RING_RADIUS)}</g> }
        });
        let corners = match (projection, exercise.subject) {
            (Projection::Flat(pen), ExerciseSubject::Challenge(_)) if !exercise.has_ended() => {
                opposing_corners(record, goal, pen)
            }
            _ => Html::default(),
        };
        let own_corners = match projection {
            Projection::Flat(pen) if anchors => starred_corners(record, goal, pen),
            _ => Html::default(),
        };
        html! { <g>{stars(record, goal, lost, projection)}{own_corners}{corners}{ring.unwrap_or_default()}</g> }
    };
    let (view_box, content) = match cameras {
        Some([main, _]) if main.is_overhead() => (view_box(stage::BOUNDS), marks(Projection::Solid(main))),
        Some(cameras) => {
            (view_box(stage::BOUNDS), cameras.into_iter().map(Projection::Solid).map(marks).collect())
        }
        None => (
            board_view_box(tables.kit.board_shape, rim),
            marks(Projection::Flat(Pen::new(tables.board.lattice))),
        ),
    };
    html! { <svg class="layer goal-layer" viewBox={view_box} aria-hidden="true">{content}</svg> }
}

/// A small picture of a position with its goal's stars.
pub(crate) fn goal_picture(class: &'static str, record: &Record, goal: Goal) -> Html {
    let board_shape = record.game().tables().kit.board_shape;
    let marks = |projection| stars(record, goal, CellSet::EMPTY, projection);
    let pieces = painted_pieces(record);
    match board_shape.space() {
        Space::Flat => flat::marked_picture(
            class,
            board_shape,
            &pieces,
            marks(Projection::Flat(Pen::new(board_shape.lattice()))),
        ),
        Space::Stacked => solid::marked_picture(
            class,
            board_shape,
            &pieces,
            marks(Projection::Solid(Camera::default_side_view())),
        ),
    }
}

/// Wraps a drawing of one cell around the origin in its own `<svg>`.
fn lone(class: Classes, art: Html) -> Html {
    let view_box = view_box(Rect::centred(Vec2::default(), Vec2::new(1.0, 1.0)));
    html! { <svg class={classes!("lone-star", class)} viewBox={view_box} aria-hidden="true">{art}</svg> }
}

/// A star on its own, which is gold if it is `earned`, and otherwise hollow.
pub(crate) fn lone_star(earned: bool) -> Html {
    lone(classes!(earned.then_some("earned")), path("own-star", star(Vec2::new(0.0, 0.04), 0.46)))
}

/// A hollow star on its own that is crossed out, as one that was missed is on the board.
pub(crate) fn crossed_star() -> Html {
    let centre = Vec2::new(0.0, 0.04);
    lone(Classes::new(), html! { <>{path("own-star", star(centre, 0.46))}{cross(centre, 0.5)}</> })
}

/// The opponent's star on its own, in a ring with a bar across it.
pub(crate) fn barred_star(paint: Paint) -> Html {
    let mut bar = String::new();
    add_command(&mut bar, 'M', Vec2::new(-0.3, 0.3));
    add_command(&mut bar, 'L', Vec2::new(0.3, -0.3));
    lone(
        classes!(paint_class(paint)),
        html! { <>{opposing_star(Vec2::default(), 0.53)}{path("star-bar", bar)}</> },
    )
}

/// A challenge's three stars, of which the first `earned` are gold. They are as high as the type.
pub(crate) fn star_row(earned: u8) -> Html {
    html! { <span class="star-row">{for (0..MAX_STARS).map(|index| lone_star(index < earned))}</span> }
}
