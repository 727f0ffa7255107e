//! Runs the pattern network. Its work on the spots is in whole numbers, and every build gives the same result.

use std::rc::Rc;

use super::file::Weights;
use super::lanes::{Lanes, Matrix, Row};
use super::picture::{CODES, COUNTS, Footprint, Grid, MARKS, Picture, ROLES, View};
use super::shape::{
    CONTEXT, EFFECTS, HIDDEN, INNER, LANES, PIECES, POOLING, Part, SUMMARY, Shape, UNIT, WIDTH, dense,
    rectified,
};
use super::window::Window;
use crate::engine::world::Scores;
use crate::rules::{Cell, Kit};

/// Each lies within one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

/// A move's numbers.
type Merits = Lanes<{ LANES / 8 }>;

struct Layer {
    taps: Vec<Matrix<{ WIDTH / 8 }>>,
    biases: Row,
}

/// The weights, laid out for speed.
pub(crate) struct Network {
    pub shape: Shape,
    patterns: Vec<[Aligned; CODES]>,
    marks: Vec<Row>,
    mood: Vec<[f32; WIDTH]>,
    layers: Vec<Layer>,
    ownership: Vec<[f32; 1]>,
    effects: Matrix<{ EFFECTS / 8 }>,
    pieces: Vec<Merits>,
    context: Vec<[f32; CONTEXT]>,
    verdict: Merits,
    hidden: Vec<[f32; HIDDEN]>,
    inner: Vec<[f32; INNER]>,
    gains: Vec<[f32; 4]>,
}

fn whole<const EIGHTS: usize>(values: &[i8]) -> Vec<Lanes<EIGHTS>> {
    values.chunks(8 * EIGHTS).map(|row| Lanes::of(row.iter().map(|&value| value.into()))).collect()
}

fn real<const N: usize>(values: &[i8]) -> Vec<[f32; N]> {
    values.as_chunks().0.iter().map(|row| row.map(|value| f32::from(value) * UNIT)).collect()
}

impl Network {
    /// Whether it can be run on these games at all.
    pub fn suits(&self, kit: &Kit) -> bool {
        usize::from(self.shape.colours) >= kit.colours
    }

    pub fn new(Weights { shape, values }: &Weights) -> Rc<Self> {
        let part = |part| &values[shape.range(part)];
        let layer = |values: &[i8]| {
            let (taps, biases) = values.split_at(values.len() - WIDTH);
            Layer { taps: taps.chunks(WIDTH * WIDTH).map(Matrix::new).collect(), biases: whole(biases)[0] }
        };
        Rc::new(Self {
            shape: *shape,
            patterns: whole(part(Part::Patterns))
                .as_chunks()
                .0
                .iter()
                .map(|rows| rows.map(Aligned))
                .collect(),
            marks: whole(part(Part::Marks)),
            mood: real(part(Part::Mood)),
            layers: part(Part::Layers).chunks(shape.layer_rows() * WIDTH).map(layer).collect(),
            ownership: real(part(Part::Ownership)),
            effects: Matrix::new(part(Part::Effects)),
            pieces: whole(part(Part::Pieces)),
            context: real(part(Part::Context)),
            verdict: whole(part(Part::Verdict))[0],
            hidden: real(part(Part::Hidden)),
            inner: real(part(Part::Inner)),
            gains: real(part(Part::Gains)),
        })
    }
}

/// A network at work on one board.
pub(crate) struct Eye {
    network: Rc<Network>,
    window: Window,
    layer_window: Window,

    // The rest is room to work in.
    /// For each spot of the view that was last taken in.
    rows: Vec<Row>,
    /// For each slot, what the layer before gave. It is zero where there is no spot.
    spread: Vec<Row>,
    effects: Vec<[Merits; ROLES]>,
    context: Merits,
    piece_logits: [f32; PIECES],
}

impl Eye {
    pub fn new(network: Rc<Network>, grid: Grid, symmetry: u32) -> Self {
        Self {
            window: Window::new(grid, network.shape.taps.into(), symmetry),
            layer_window: Window::new(grid, network.shape.layer_taps.into(), symmetry),
            network,
            rows: Vec::new(),
            spread: vec![Row::zero(); grid.slots],
            effects: vec![[Merits::zero(); ROLES]; grid.slots],
            context: Merits::zero(),
            piece_logits: [0.0; PIECES],
        }
    }

    /// Works out the rows of one colour's spots, and returns its summary.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn take_in(&mut self, picture: &Picture, turn: usize) -> [f32; SUMMARY] {
        let network = &*self.network;
        let View { counts, codes, spots } = &picture[turn];
        let mut summary = [0.0; SUMMARY];
        self.rows.clear();
        if spots.is_empty() {
            return summary;
        }
        let both = [*counts, picture[(turn + 1) % picture.len()].counts];
        let mood = Row::of(dense(&network.mood, both.as_flattened()).map(|sum| (sum / UNIT) as i16));
        let taps = usize::from(network.shape.taps);
        let patterns = &network.patterns[turn.min(1) * taps..][..taps];
        for &spot in spots {
            let mut row = mood;
            row.add(&network.marks[usize::from(spot.marks[0])]);
            row.add(&network.marks[MARKS[0] + usize::from(spot.marks[1])]);
            for (rows, slot) in patterns.iter().zip(self.window.slots(spot)) {
                row.add(&rows[usize::from(codes[slot])].0);
            }
            row.rectify();
            self.rows.push(row);
        }
        for layer in &network.layers {
            spots.iter().zip(&self.rows).for_each(|(spot, row)| self.spread[usize::from(spot.slot)] = *row);
            for (&spot, row) in spots.iter().zip(&mut self.rows) {
                row.add(&layer.biases);
                for (matrix, slot) in layer.taps.iter().zip(self.layer_window.slots(spot)) {
                    row.add(&matrix.product(&self.spread[slot]));
                }
                row.rectify();
            }
        }
        if network.shape.layer_taps > 1 {
            self.spread.fill(Row::zero());
        }
        let mut sums = [0_i32; WIDTH];
        for row in &self.rows {
            sums.iter_mut().zip(row.numbers()).for_each(|(sum, &number)| *sum += i32::from(number));
        }
        summary[..COUNTS].copy_from_slice(counts);
        summary[COUNTS..].copy_from_slice(&sums.map(|sum| sum as f32 * (UNIT * POOLING)));
        summary
    }

    /// What each colour will still gain, in the picture's order and in units of [`POINTS`](crate::engine::network::POINTS).
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn gains(&mut self, picture: &Picture) -> Scores {
        let mut summaries = [[0.0; SUMMARY]; 4];
        (0..picture.len()).for_each(|turn| summaries[turn] = self.take_in(picture, turn));
        let network = &*self.network;
        let hidden = rectified(dense(&network.hidden, summaries[..picture.len()].as_flattened()));
        dense(&network.gains, &rectified(dense(&network.inner, &hidden)))
    }

    /// Each of a colour's spots, with the logit that the colour gets it.
    pub fn ownership(&mut self, picture: &Picture, turn: usize) -> Vec<(Cell, f32)> {
        self.take_in(picture, turn);
        let logit = |row: &Row| {
            dense(
                &self.network.ownership,
                &Vec::from_iter(row.numbers().iter().map(|&it| f32::from(it) * UNIT)),
            )[0]
        };
        picture[turn].spots.iter().zip(&self.rows).map(|(spot, row)| (spot.cell, logit(row))).collect()
    }

    /// Prepares [`Self::logit`] for the colour on turn.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn study_moves(&mut self, picture: &Picture) {
        let summary = self.take_in(picture, 0);
        let context = dense(&self.network.context, &summary);
        self.context = Merits::of(context.iter().map(|sum| (sum / UNIT) as i16));
        self.piece_logits.copy_from_slice(&context[LANES..]);
        self.effects.fill([Merits::zero(); ROLES]);
        for (spot, row) in picture[0].spots.iter().zip(&self.rows) {
            self.network.effects.product(row).split(&mut self.effects[usize::from(spot.slot)]);
        }
    }

    #[inline(always)]
    pub fn logit(&self, footprint: &Footprint) -> f32 {
        let effects = self.effects.as_flattened();
        let mut merits = self.context;
        merits.add(&self.network.pieces[footprint.piece]);
        for effect in footprint.effects() {
            merits.add(&effects[effect]);
        }
        merits.rectify();
        merits.dot(&self.network.verdict) as f32 * (UNIT * UNIT) + self.piece_logits[footprint.piece]
    }
}
