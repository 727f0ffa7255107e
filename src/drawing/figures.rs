//! The small example positions that illustrate one rule each. Whether an example's move is legal is not stored, but
//! comes from the real rules.

use std::mem::discriminant;

use super::outline::Pen;
use crate::geometry::{Rect, plane};
use crate::rules::{
    BoardShape, Colour, Move, Piece, Placement, Point, Position, Reason, Refusal, Tables, Variant,
};

/// The piece that is played in the figures about the start cell on a flat board.
const OPENING_PIECE: Piece = Piece(3);

/// The rule, or the breach of a rule, that a figure illustrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureTopic {
    /// A legal first move.
    Start,
    /// A first move that misses the start.
    OffStart,
    CornerToCorner,
    EdgeToEdge,
    /// A piece that does not touch its own colour.
    Apart,
    /// A piece that overlaps another.
    Overlapping,
    /// A legal move that shares a side with another colour.
    BesideOthers,
    /// A triangle's tip touches the middle of a side of its own colour, which is legal. Squares cannot touch like
    /// this.
    TipAgainstSide,
    /// In 3D, a legal move that shares a face with its own colour.
    FaceToFace,
    /// In 3D, a piece that overhangs an empty space.
    OverGap,
    /// In 3D, a piece that sticks out of the shape that is being built.
    OutsidePlan,
}

impl FigureTopic {
    /// The topic of the figure to show beside a move that was refused for this reason. The figure's move is refused
    /// for the same reason.
    pub fn for_refusal(reason: Reason) -> Option<Self> {
        match reason {
            Reason::Start => Some(Self::OffStart),
            Reason::Occupied => Some(Self::Overlapping),
            Reason::Edge => Some(Self::EdgeToEdge),
            Reason::Corner | Reason::Face => Some(Self::Apart),
            Reason::Gap => Some(Self::OverGap),
            Reason::Piece => Some(Self::OutsidePlan),
            Reason::Turn => None,
        }
    }
}

/// The moves of all the figures for one lattice: squares, triangles or cubes.
struct FigureSet {
    /// The name of the variant whose coordinates the moves use.
    variant_name: &'static str,
    /// Whether the figures must be drawn on that variant's board. If not, they fit any board of the lattice, and are
    /// drawn on the one in play.
    needs_its_board: bool,
    /// Each topic with three moves: the first colour's piece, the second colour's piece, and the first colour's
    /// attempted move. An empty string means no piece.
    figures: &'static [(FigureTopic, [&'static str; 3])],
}

static FIGURE_SETS: [FigureSet; 3] = [
    FigureSet {
        variant_name: "Blokus",
        needs_its_board: false,
        figures: &[
            (FigureTopic::CornerToCorner, ["c3,c4,d4", "", "e5,f5"]),
            (FigureTopic::EdgeToEdge, ["c3,c4,d4", "", "d5,e5"]),
            (FigureTopic::Apart, ["c3,c4,d4", "", "f4,f5"]),
            (FigureTopic::Overlapping, ["c3,c4,d4", "", "d4,e4"]),
            (FigureTopic::BesideOthers, ["c3,c4,d4", "d3,e3,f3,e4", "e5,f5"]),
        ],
    },
    FigureSet {
        variant_name: "Blokus Trigon",
        needs_its_board: false,
        figures: &[
            (FigureTopic::CornerToCorner, ["o9,p9,q9", "", "s9,t9"]),
            (FigureTopic::EdgeToEdge, ["o9,p9,q9", "", "r9,s9"]),
            (FigureTopic::Apart, ["o9,p9,q9", "", "t9,u9"]),
            (FigureTopic::Overlapping, ["o9,p9,q9", "", "q9,r9"]),
            (FigureTopic::BesideOthers, ["o9,p9,q9", "q10,r10,s10,t10", "s9,t9"]),
            (FigureTopic::TipAgainstSide, ["o9,p9,q9", "", "p10,p11"]),
        ],
    },
    FigureSet {
        variant_name: "Blokus 3D Tower Two-Player",
        needs_its_board: true,
        figures: &[
            (FigureTopic::Start, ["", "b3.1,c3.1,b3.2", "d2.1,d3.1"]),
            (FigureTopic::OffStart, ["", "b3.1,c3.1,b3.2", "e2.1,e3.1"]),
            (FigureTopic::FaceToFace, ["b2.1,b3.1,c3.1", "", "b3.2,c3.2"]),
            (FigureTopic::Apart, ["a2.1,b2.1,a2.2", "c2.1,c3.1", "d2.1,e2.1"]),
            (FigureTopic::OverGap, ["b2.1,b3.1,a3.1", "", "b2.2,c2.2,d2.2"]),
            (FigureTopic::OutsidePlan, ["c2.1,d2.1,c2.2", "", "c2.3,c2.4,c2.5"]),
        ],
    },
];

impl FigureSet {
    /// Finds the figures for the lattice of `tables`, and the tables of the board to draw them on.
    fn for_lattice_of(tables: &'static Tables) -> Option<(&'static Self, &'static Tables)> {
        FIGURE_SETS.iter().find_map(|set| {
            let kit = Variant::named(set.variant_name).ok()?.kit;
            let is_same_lattice =
                discriminant(&kit.board_shape.lattice()) == discriminant(&tables.board.lattice);
            is_same_lattice.then(|| (set, if set.needs_its_board { kit.tables() } else { tables }))
        })
    }

    /// Parses the topic's three moves, in the order of `figures`. A move that is not listed gives `None`.
    fn placements(&self, tables: &Tables, topic: FigureTopic) -> [Option<Placement>; 3] {
        // Boards differ in which of their triangles point down. The moves are written for one of the two layouts, and
        // are shifted by a column for the other.
        let shift = i16::from(tables.board.lattice.points_down(Point::new(1, 0)));
        let placement = |text: &str| {
            let cells: Move = text.parse().ok()?;
            tables.laid_from(&Move::from_points(cells.points().iter().map(|at| at.moved(shift, 0)).collect()))
        };
        let written = self.figures.iter().find(|(known, _)| *known == topic);
        written.map_or([None; 3], |(_, moves)| moves.map(placement))
    }
}

/// An example position with an attempted move, ready to draw.
pub(crate) struct Figure {
    /// The shape of the board that the figure is on.
    pub board_shape: BoardShape,
    /// The board cells to draw: those near the pieces.
    pub ground: Vec<Point>,
    /// The start cell to mark with a ring. Empty unless the figure is about the start.
    pub starts: Vec<Point>,
    /// The cells of the piece that the moving colour has already placed.
    pub own: Vec<Point>,
    /// The cells of another colour's piece.
    pub other: Vec<Point>,
    /// The cells of the attempted move.
    pub attempt: Vec<Point>,
    /// Whether the rules allow the attempted move.
    pub legality: Result<(), Refusal>,
}

impl Figure {
    /// Builds the figure for a topic, or returns `None` if the lattice has none. `margin` is how many rows of empty
    /// board to show around the pieces.
    pub fn new(tables: &'static Tables, topic: FigureTopic, margin: f32) -> Option<Self> {
        let (set, tables) = FigureSet::for_lattice_of(tables)?;
        let board = &tables.board;
        let [own_colour, other_colour, ..] = Colour::ALL;
        let [own, other, attempt] = set.placements(tables, topic);
        let mut position = Position::new(tables, false, own_colour);
        let start =
            tables.starts.first().filter(|_| matches!(topic, FigureTopic::Start | FigureTopic::OffStart));
        let start = start.map(|&cell| board.point(cell));
        let attempt = attempt.or_else(|| first_move_near(&position, start?, topic == FigureTopic::Start))?;
        if let Some(placement) = own {
            position.place(own_colour, placement);
        }
        if let Some(placement) = other {
            position.place(other_colour, placement);
        }
        let mut legality = position.check(own_colour, attempt);

        let points = |placement: Option<Placement>| {
            placement.into_iter().flat_map(|placement| tables.points(placement)).collect()
        };
        let shown: [Vec<Point>; 4] =
            [points(own), points(other), points(Some(attempt)), start.into_iter().collect()];
        let bounds = Pen::new(board.lattice).bounds(&shown.concat());
        let window = Rect { height: bounds.height.max(1.0), ..bounds }.grown(margin);
        let shows = |&cell: &Point| window.contains(plane::centre(board.lattice, cell));
        let ground = board.points(board.ground).filter(shows).collect();
        // Mark only those of the cells that the piece should have covered that are in the picture.
        if let Err(refusal) = &mut legality
            && matches!(refusal.reason(), Reason::Start | Reason::Corner)
        {
            refusal.against.retain(shows);
        }
        let [own, other, attempt, starts] = shown;
        Some(Self { board_shape: tables.kit.board_shape, ground, starts, own, other, attempt, legality })
    }
}

/// Finds the first move that is centred nearest to `start`, among those that cover it if `covers` is set, or else
/// among those that miss it.
fn first_move_near(position: &Position, start: Point, covers: bool) -> Option<Placement> {
    let tables = position.tables;
    let start_centre = plane::centre(tables.board.lattice, start);
    let orientation = tables.upright(OPENING_PIECE);
    let distance = |&placement: &Placement| plane::placement_centre(tables, placement).distance(start_centre);
    let mut placements = Vec::new();
    if covers {
        position.move_generator(Colour::FIRST).add_placements(OPENING_PIECE, &mut placements);
    } else {
        placements.extend(
            tables
                .orientation_data(orientation)
                .origins
                .iter()
                .map(|origin| Placement { orientation, origin }),
        );
    }
    placements.retain(|&placement| tables.points(placement).any(|cell| cell == start) == covers);
    placements.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Edition;

    #[test]
    fn each_figure_shows_what_it_claims_on_every_board() {
        let claims = [
            (FigureTopic::Start, None),
            (FigureTopic::CornerToCorner, None),
            (FigureTopic::BesideOthers, None),
            (FigureTopic::EdgeToEdge, Some(Reason::Edge)),
            (FigureTopic::Apart, Some(Reason::Corner)),
            (FigureTopic::Overlapping, Some(Reason::Occupied)),
        ];
        for variant in Variant::all().filter(|variant| variant.edition != Edition::Solid) {
            let tables = variant.kit.tables();
            let pen = Pen::new(variant.kit.board_shape.lattice());
            for (topic, reason) in claims {
                let figure = Figure::new(tables, topic, 1.0).unwrap();
                assert_eq!(
                    figure.legality.err().map(|refusal| refusal.reason()),
                    reason,
                    "{topic:?} in {}",
                    variant.name
                );
                assert!(figure.attempt.iter().all(|cell| figure.ground.contains(cell)));
                assert_eq!(
                    pen.shared_sides(&figure.attempt, &figure.other).is_empty(),
                    topic != FigureTopic::BesideOthers
                );
            }
        }
    }

    #[test]
    fn each_solid_figure_shows_what_it_claims() {
        for (topic, reason) in [
            (FigureTopic::Start, None),
            (FigureTopic::FaceToFace, None),
            (FigureTopic::Apart, Some(Reason::Face)),
            (FigureTopic::OverGap, Some(Reason::Gap)),
            (FigureTopic::OutsidePlan, Some(Reason::Piece)),
        ] {
            let figure =
                Figure::new(Edition::Solid.variants().last().unwrap().kit.tables(), topic, 1.0).unwrap();
            assert_eq!(figure.legality.err().map(|refusal| refusal.reason()), reason, "{topic:?}");
        }
    }

    #[test]
    fn the_picture_of_a_refusal_is_refused_for_the_same_reason() {
        use Reason::*;
        for variant in Variant::all() {
            let flat = [Start, Occupied, Edge, Corner];
            for reason in if variant.edition == Edition::Solid { [Start, Piece, Gap, Face] } else { flat } {
                let figure =
                    Figure::new(variant.kit.tables(), FigureTopic::for_refusal(reason).unwrap(), 0.0)
                        .unwrap();
                assert_eq!(
                    figure.legality.map_err(|refusal| refusal.reason()),
                    Err(reason),
                    "{}",
                    variant.name
                );
                assert!(figure.starts.iter().all(|ring| figure.ground.contains(ring)));
            }
        }
    }

    #[test]
    fn a_tip_rests_on_the_middle_of_a_long_side() {
        for name in ["Blokus Trigon", "Blokus Trigon Three-Player"] {
            let tables = Variant::named(name).unwrap().kit.tables();
            let figure = Figure::new(tables, FigureTopic::TipAgainstSide, 1.0).unwrap();
            let pen = Pen::new(tables.board.lattice);
            assert_eq!(figure.legality, Ok(()));
            let touching = pen.shared_corners(&figure.attempt, &figure.own);
            assert_eq!(touching.len(), 1);
            assert!((touching[0].x - pen.bounds(&figure.own).centre().x).abs() < 0.01);
            assert!(pen.bounds(&figure.own).width > 2.0);
        }
    }
}
