//! Renders the 3D edition's cubes, and its plan: the shape that the pieces must stay inside.

use yew::prelude::*;

use super::paint::PaintedPiece;
use super::{paint_class, path, symbols_path};
use crate::drawing::batches::batch_faces;
use crate::drawing::cubes;
use crate::drawing::cubes::{Cube, Face, FloorPaths, Shade, faces_path};
use crate::drawing::path::{add_command, to_svg_units, view_box};
use crate::game::Paint;
use crate::geometry::{Camera, Rect};
use crate::rules::{BoardShape, Point, Reason, Refusal};

/// The radius of a paint's symbol, as a fraction of the size of the face that it is on.
const SYMBOL_RADIUS: f32 = 0.2;
/// The size of the cross on a refused cube, as a fraction of its face.
const CROSS_SIZE: f32 = 0.5;
/// The margin around a preview picture, in rows.
const PICTURE_MARGIN: f32 = 0.2;

/// The level of detail that cubes are drawn with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Filled faces alone. Used while the camera moves, when there is no time for more.
    FacesOnly,
    /// Filled faces, with their studs and the borders of the pieces.
    WithBorders,
    /// Filled faces and borders, with the paint's symbol on each face.
    WithSymbols,
}

impl Detail {
    /// The level of detail for a camera that is not moving.
    pub fn at_rest(symbols: bool) -> Self {
        if symbols { Self::WithSymbols } else { Self::WithBorders }
    }
}

/// What one SVG path in a batch of faces shows. The paths of a batch are drawn in the order of these variants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PathKind {
    Faces(Shade),
    Studs,
    Shine,
    Borders,
    Symbols,
    /// The glowing borders of recently played pieces.
    RecentBorders,
    /// Dots on the cubes that the acting colour can build on.
    Footholds,
}

impl PathKind {
    fn class(self) -> &'static str {
        match self {
            Self::Faces(Shade::Top) => "top-face",
            Self::Faces(Shade::Left) => "left-face",
            Self::Faces(Shade::Right) => "right-face",
            Self::Studs => "cube-studs",
            Self::Shine => "shine",
            Self::Borders => "borders",
            Self::Symbols => "symbol",
            Self::RecentBorders => "fresh",
            Self::Footholds => "foothold",
        }
    }
}

/// Collects the path data of one batch of faces: a string for each kind and paint, sorted in drawing order. A path
/// with no paint inherits its colours from the enclosing element.
#[derive(Default)]
pub(crate) struct BatchPaths(Vec<BatchPath>);

/// One SVG path of a batch.
struct BatchPath {
    kind: PathKind,
    paint: Option<Paint>,
    data: String,
}

impl BatchPaths {
    /// The path data for this kind and paint, to append to. It is created on first use.
    pub fn data(&mut self, kind: PathKind, paint: Option<Paint>) -> &mut String {
        let sort_key = |kind: PathKind, paint: Option<Paint>| (kind, paint.map(|paint| paint as u8));
        let index =
            match self.0.binary_search_by_key(&sort_key(kind, paint), |path| sort_key(path.kind, path.paint))
            {
                Ok(index) => index,
                Err(index) => {
                    self.0.insert(index, BatchPath { kind, paint, data: String::new() });
                    index
                }
            };
        &mut self.0[index].data
    }

    /// Adds a face's fill, and also its borders and its stud or symbol if `detail` asks for them.
    pub fn add_face(&mut self, face: &Face, paint: Option<Paint>, detail: Detail) {
        face.add_outline(self.data(PathKind::Faces(face.shade), paint));
        if detail != Detail::FacesOnly {
            face.add_borders(self.data(PathKind::Borders, None));
        }
        if detail == Detail::WithBorders {
            face.add_stud(self.data(PathKind::Studs, None));
            if face.shade == Shade::Top {
                face.add_shine(self.data(PathKind::Shine, None));
            }
        }
        if let Some(paint) = paint.filter(|_| detail == Detail::WithSymbols) {
            let bounds = face.bounds();
            let centre = (to_svg_units(bounds.centre().x), to_svg_units(bounds.centre().y));
            let radius = to_svg_units(bounds.width.min(bounds.height) * SYMBOL_RADIUS);
            self.data(PathKind::Symbols, Some(paint)).push_str(&symbols_path(
                paint,
                [centre].into_iter(),
                radius,
            ));
        }
    }
}

/// Renders faces as a small number of SVG paths. `add` appends each face to the paths of its batch. A path keeps its
/// key from turn to turn, so that the browser restyles only those that a move has changed.
pub(crate) fn render_faces(faces: &[Face], camera: Camera, add: impl Fn(&Face, &mut BatchPaths)) -> Html {
    let batch = |(index, faces): (usize, Vec<&Face>)| {
        let mut paths = BatchPaths::default();
        for face in faces {
            add(face, &mut paths);
        }
        let paths = paths.0.into_iter().map(|BatchPath { kind, paint, data }| {
            let class = [kind.class(), " ", &paint.map(paint_class).unwrap_or_default()].concat();
            html! { <path key={class.as_str()} class={class.clone()} d={data} /> }
        });
        html! { <key={index}>{for paths}</> }
    };
    batch_faces(faces, camera).into_iter().enumerate().map(batch).collect()
}

/// Renders cubes, each in the paint that the `paint` callback gives it.
pub(crate) fn render_cubes(
    cubes: &[Cube],
    camera: Camera,
    paint: impl Fn(Cube) -> Paint,
    detail: Detail,
) -> Html {
    render_faces(&cubes::visible_faces(cubes, camera), camera, |face, paths| {
        paths.add_face(face, Some(paint(face.cube)), detail);
    })
}

/// Renders the cubes of one piece, with nothing in front of them.
pub(crate) fn piece(cells: &[Point], camera: Camera, paint: Paint, detail: Detail) -> Html {
    render_cubes(&cubes::of_piece(cells.iter().copied(), 0), camera, |_| paint, detail)
}

/// Renders the faces of a piece that the rules refuse: pale and clear, with broken red edges. It inherits its paint.
pub(crate) fn refused_piece(faces: &[Face]) -> Html {
    let outlines = faces_path(faces, Face::add_outline);
    html! {
        <>
            {path("veil thin", outlines.clone())}
            {path("hollow", outlines)}
            {path("broken-edge thin", faces_path(faces, Face::add_borders))}
        </>
    }
}

/// Renders the raised board under these columns.
pub(super) fn floor(columns: &[Point], camera: Camera) -> Html {
    let FloorPaths { lip, slab, squares } = cubes::floor(columns, camera);
    html! { <g class="ground">{path("floor-lip", lip)}{path("floor-slab", slab)}{path("floor", squares)}</g> }
}

#[derive(Properties, PartialEq)]
struct PlanProps {
    board_shape: BoardShape,
    camera: Camera,
}

#[function_component]
fn PlanArt(&PlanProps { board_shape, camera }: &PlanProps) -> Html {
    let glass = cubes::visible_faces(&cubes::of_piece(board_shape.points(), 0), camera);
    html! {
        <>
            {floor(&Vec::from_iter(board_shape.points().take_while(|cube| cube.z == 1)), camera)}
            {path("glass", faces_path(&glass, Face::add_outline))}
            {path("glass-edges", faces_path(&glass, Face::add_borders))}
        </>
    }
}

/// Renders the plan's floor, and its height limits as a transparent case.
pub(crate) fn plan(board_shape: BoardShape, camera: Camera) -> Html {
    html! { <PlanArt {board_shape} {camera} /> }
}

/// Renders one piece without a board. Returns its bounds in rows, and its SVG elements.
pub(super) fn lone_piece(cells: &[Point], symbol: Option<Paint>) -> (Rect, Html) {
    let camera = Camera::default_side_view();
    let faces = cubes::visible_faces(&cubes::of_piece(cells.iter().copied(), 0), camera);
    let detail = Detail::at_rest(symbol.is_some());
    let art = render_faces(&faces, camera, |face, paths| paths.add_face(face, symbol, detail));
    (camera.bounds(cells.iter().copied()), art)
}

/// Draws crosses on the cubes that break a rule. If the whole piece is at fault, only the top faces get one.
pub(crate) fn refusal_marks(refusal: &Refusal, faces: &[Face]) -> Html {
    let is_whole_piece = matches!(refusal.reason(), Reason::Start | Reason::Face);
    let mut crosses = String::new();
    for face in faces.iter().filter(|face| refusal.at_fault.contains(&face.cube.at)) {
        if !is_whole_piece || face.shade == Shade::Top {
            let centre = face.bounds().centre();
            for (corner, command) in [(0, 'M'), (2, 'L'), (1, 'M'), (3, 'L')] {
                add_command(&mut crosses, command, centre + (face.corners[corner] - centre) * CROSS_SIZE);
            }
        }
    }
    html! { <>{path("halo thin", crosses.clone())}{path("fault thin", crosses)}</> }
}

/// Path data for the faces that these cubes would show if nothing else hid them.
pub(crate) fn silhouette(points: impl IntoIterator<Item = Point>, camera: Camera) -> String {
    faces_path(&cubes::visible_faces(&cubes::of_piece(points, 0), camera), Face::add_outline)
}

/// Highlights the empty spaces that a refused piece overhangs.
pub(crate) fn gaps(refusal: &Refusal, camera: Camera) -> Html {
    path("gap", silhouette(refusal.against.iter().copied(), camera))
}

/// Renders a whole `<svg>` with a small picture of a plan and these pieces.
pub(crate) fn picture(class: &'static str, board_shape: BoardShape, pieces: &[PaintedPiece]) -> Html {
    marked_picture(class, board_shape, pieces, Html::default())
}

/// Renders a [`picture`] with marks in front of the cubes.
pub(super) fn marked_picture(
    class: &'static str,
    board_shape: BoardShape,
    pieces: &[PaintedPiece],
    marks: Html,
) -> Html {
    let camera = Camera::default_side_view();
    let numbered = pieces.iter().zip(0..);
    let cubes: Vec<Cube> =
        numbered.flat_map(|((points, _), piece)| cubes::of_piece(points.iter().copied(), piece)).collect();
    html! {
        <svg {class} viewBox={view_box(camera.bounds(board_shape.points()).grown(PICTURE_MARGIN))} aria-hidden="true">
            {plan(board_shape, camera)}
            {render_cubes(&cubes, camera, |cube| pieces[usize::from(cube.piece)].1, Detail::WithBorders)}
            {marks}
        </svg>
    }
}
