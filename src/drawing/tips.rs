//! What the pictures of the strategy tips show. Positions come in pairs: a beginner's mistake, then the better play.

use super::outline::Pen;
use crate::game::turn_text;
use crate::geometry::{Vec2, plane};
use crate::rules::{Colour, Game, Lattice, Piece, Point, Setup, Tables, Variant};

/// How many rows of empty board a picture of anchors shows around its pieces.
const ANCHORS_MARGIN: f32 = 1.0;
/// The number of pieces in each group of [`playing_order`].
const PIECES_PER_GROUP: usize = 2;

/// Some of the largest pieces, some of middling size and some of the smallest: the order in which to play them.
pub(crate) fn playing_order(tables: &Tables) -> [Vec<Piece>; 3] {
    let sizes = || tables.pieces().map(|piece| tables.size(piece));
    let largest = sizes().max().unwrap_or_default();
    let smallest = sizes().min().unwrap_or_default();
    [largest, (largest + smallest) / 2, smallest].map(|size| {
        let pieces: Vec<Piece> = tables.pieces().filter(|&piece| tables.size(piece) == size).collect();
        pieces.into_iter().rev().take(PIECES_PER_GROUP).collect()
    })
}

/// One position of a tip, ready to draw.
#[derive(PartialEq)]
pub(crate) struct TipPicture {
    pub game: Game,
    /// The board cells to draw.
    pub ground: Vec<Point>,
    /// The point to head for, if the tip is about that.
    pub goal: Option<Vec2>,
    /// The first colour's anchors, if the tip is about those.
    pub anchors: Vec<Point>,
}

/// The example positions for one lattice. Each is a list of `colour cells` entries, separated by semicolons.
pub(crate) struct TipPositions {
    /// The name of the variant whose board the positions are on.
    variant_name: &'static str,
    centre: [&'static str; 2],
    corners: [&'static str; 2],
}

static ON_SQUARES: TipPositions = TipPositions {
    variant_name: "Blokus To Go",
    centre: [
        "1 a14,b14,a13,b13;1 c12,d12,e12;1 f13,f14,g14;1 b11,b10,a10,a9",
        "1 a14,a13,b13,b12,c12;1 d11,e11,e10,f10,g10;1 h9,h8,h7,i7",
    ],
    corners: [
        "1 a14,b14,a13,b13;1 c12,d12,c11;2 e13,e12,e11,f11;2 g10,h10,h9,i9;3 c10,d10,d9;3 e8,e7,f7,f6,g6",
        "1 a14,a13,b13,b12,c12;1 d11,e11,e10,f10,e9;1 g9,g8,h8,g7;2 h10,i10,i11,j11;3 e7,f7,f6,f5",
    ],
};

static ON_TRIANGLES: TipPositions = TipPositions {
    variant_name: "Blokus Trigon Three-Player",
    centre: [
        "1 n14,o14,p14,q14,o15,q15;1 k16,l16,m16,n16,o16;1 g15,h15,i15,h16,i16;1 q16,r16,s16,t16",
        "1 n11,n12,o12,o13,p13,p14;1 o8,p8,o9,p9,o10,p10;1 r9,r10,s10,s11,t11",
    ],
    corners: [
        "1 p14,q14,q15,r15,q16,r16;2 n13,o13,p13,q13,r13,n14;3 s14,s15,t15,u15,t16,u16;2 n15,o15,p15,m16,n16",
        "1 o12,p12,n13,o13,p13,p14;1 n9,p9,n10,o10,p10,o11;1 r7,q8,r8,s8,t8;2 t10,u10,u11,v11,w11,x11;3 k10,l10,h11,i11,j11,k11",
    ],
};

impl TipPositions {
    pub fn for_lattice(lattice: Lattice) -> &'static Self {
        match lattice {
            Lattice::Squares | Lattice::Cubes => &ON_SQUARES,
            Lattice::Triangles { .. } => &ON_TRIANGLES,
        }
    }

    /// Two pictures: one whose pieces stay near the start, and one whose pieces reach the centre.
    pub fn centre(&self) -> Option<[TipPicture; 2]> {
        Some(self.parse_pair(self.centre)?.map(|game| {
            let board_shape = game.tables().kit.board_shape;
            let goal = Some(plane::board_bounds(board_shape).centre());
            TipPicture { game, ground: board_shape.points().collect(), goal, anchors: Vec::new() }
        }))
    }

    /// Two pictures of the same part of the board: one where the first colour has a single anchor left, and one where
    /// it has many.
    pub fn corners(&self) -> Option<[TipPicture; 2]> {
        let games = self.parse_pair(self.corners)?;
        let board = &games[0].tables().board;
        let pen = Pen::new(board.lattice);
        let covered: Vec<Point> =
            games.iter().flat_map(|game| board.points(game.position().occupied())).collect();
        let window = pen.bounds(&covered).grown(ANCHORS_MARGIN);
        Some(games.map(|game| TipPicture {
            ground: board.points(board.ground).filter(|&cell| window.contains(pen.centre(cell))).collect(),
            goal: None,
            anchors: board.points(game.position().anchors(Colour::FIRST)).collect(),
            game,
        }))
    }

    fn parse_pair(&self, positions: [&str; 2]) -> Option<[Game; 2]> {
        let setup = Setup::new(Variant::named(self.variant_name).ok()?);
        let [worse, better] = positions.map(|pieces| turn_text::position(setup, pieces.split(';')));
        Some([worse?, better?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Edition;

    #[test]
    fn the_biggest_pieces_come_first_and_the_smallest_last() {
        for (edition, sizes) in
            [(Edition::Original, [5, 3, 1]), (Edition::Trigon, [6, 3, 1]), (Edition::Solid, [4, 3, 2])]
        {
            let tables = edition.usual_variant().kit.tables();
            assert_eq!(playing_order(tables).map(|group| tables.size(group[0])), sizes);
        }
        for edition in Edition::ALL {
            let tables = edition.usual_variant().kit.tables();
            let [first, second, third] = playing_order(tables).map(|group| tables.size(group[0]));
            assert!(first > second && second > third);
        }
    }

    #[test]
    fn each_pair_differs_as_it_claims_on_the_editions_own_cells() {
        for edition in Edition::ALL.into_iter().filter(|&edition| edition != Edition::Solid) {
            let lattice = edition.usual_variant().kit.board_shape.lattice();
            let tips = TipPositions::for_lattice(lattice);
            let [few, many] = tips.corners().unwrap();
            assert!(few.anchors.len() == 1 && many.anchors.len() >= 5);
            assert!(few.anchors.iter().chain(&many.anchors).all(|anchor| few.ground.contains(anchor)));
            let is_within = |TipPicture { game, goal, .. }, rows: f32| {
                let board = &game.tables().board;
                assert_eq!(board.lattice.turns(), lattice.turns());
                let mut cells = board.points(game.position().occupied());
                cells.any(|cell| plane::centre(board.lattice, cell).distance(goal.unwrap()) < rows)
            };
            let [home, centre] = tips.centre().unwrap();
            assert!(!is_within(home, 4.0) && is_within(centre, 1.0));
        }
    }

    #[test]
    fn the_first_colours_pieces_are_legal_moves() {
        for tips in [&ON_SQUARES, &ON_TRIANGLES] {
            for TipPicture { game: shown, .. } in
                [tips.centre(), tips.corners()].into_iter().flat_map(Option::unwrap)
            {
                let mut game = Game::new(*shown.setup());
                let own = shown.pieces().iter().filter(|turn| turn.colour == Colour::FIRST);
                for &turn in own {
                    game.place(turn).unwrap();
                }
            }
        }
    }
}
