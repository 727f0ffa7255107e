//! The pattern network's input: a position encoded from each colour's point of view.

use crate::engine::simulator::Simulator;
use crate::rules::{Cell, Lattice, Placement};

/// How many features describe a colour as a whole.
pub(crate) const GLOBAL_FEATURES: usize = 86;
/// How many codes a cell can have. Code 0 means off the board.
pub(crate) const CODES: usize = 49;
/// How many values each of an active cell's local features can have.
pub(crate) const LOCAL_FEATURE_VALUES: [usize; 3] = [24, 12, 48];
/// How many ways a move can affect a cell. On a flat board it covers the cell, touches its side or touches its
/// corner.
pub(crate) const ROLES: usize = 3;
/// The width of the padding around the board, so that a window can be read without checking for the edge.
pub(crate) const BORDER: i16 = 2;
/// How many slots reading a window may touch. Its cells lie within 256 slots, and a read takes eight. A view's codes are
/// padded by this many, so that every window's span is inside them.
pub(crate) const WINDOW_SPAN: usize = 256 + 8;

/// The board with padding around it, stored row by row. An index into it is called a slot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PaddedGrid {
    pub lattice: Lattice,
    /// The number of slots in a row.
    pub stride: i16,
    /// The number of slots in all.
    pub slots: usize,
}

impl PaddedGrid {
    pub fn new(lattice: Lattice, columns: i16, rows: i16) -> Self {
        let stride = columns + 2 * BORDER;
        Self { lattice, stride, slots: ((rows + 2 * BORDER) * stride) as usize }
    }

    pub fn slot(&self, x: i16, y: i16) -> u16 {
        ((y + BORDER) * self.stride + x + BORDER) as u16
    }
}

/// A cell that the network computes activations for, because it is near the colour. In 3D it is a column.
#[derive(Clone, Copy)]
pub(crate) struct ActiveCell {
    pub cell: Cell,
    pub slot: u16,
    /// Whether the cell is a triangle that points down, whose window is turned half round.
    pub points_down: bool,
    /// Categorical features of this cell alone, which its neighbours' windows do not see.
    pub local_features: [u8; LOCAL_FEATURE_VALUES.len()],
}

impl ActiveCell {
    /// The index of each local feature's value among the values of all of them.
    #[inline(always)]
    pub fn local_values(&self) -> [usize; LOCAL_FEATURE_VALUES.len()] {
        let mut values = [0; LOCAL_FEATURE_VALUES.len()];
        let mut first = 0;
        for (index, value) in values.iter_mut().enumerate() {
            *value = first + usize::from(self.local_features[index]);
            first += LOCAL_FEATURE_VALUES[index];
        }
        values
    }
}

/// A position from one colour's point of view. On a flat board, a colour that is out has no active cells and all-zero
/// features.
#[derive(Clone)]
pub(crate) struct ColourView {
    pub global_features: [f32; GLOBAL_FEATURES],
    /// The code of each slot, which says how near that cell is to the colour and to its opponents.
    pub codes: Vec<u8>,
    pub active_cells: Vec<ActiveCell>,
}

/// The network's input: a view for each colour in turn order, starting with the colour on turn.
pub(crate) type Encoding = Vec<ColourView>;

/// A move as the policy head sees it: its piece and the cells that it affects.
pub(crate) struct Footprint<'a> {
    pub placement: Placement,
    pub piece: usize,
    /// The effect index that `steps` are relative to.
    pub base: usize,
    /// The offset of each affected cell's effect index from `base`.
    pub steps: &'a [i16],
}

impl Footprint<'_> {
    /// The effect index of each affected cell: its slot times [`ROLES`], plus its role.
    #[inline(always)]
    pub fn effects(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().map(|&step| self.base.wrapping_add_signed(step.into()))
    }
}

/// A simulator that can encode its positions and moves for the pattern network.
pub(crate) trait Encodable: Simulator + 'static {
    fn grid(&self) -> PaddedGrid;

    fn colours(&self) -> usize;

    /// Fills in the global features of every view, and the codes and active cells of the first `views` views.
    fn encode(&mut self, state: &Self::State, encoding: &mut Encoding, views: usize);

    /// Calls `visit` with the footprint of each legal move of the colour on turn.
    fn footprints(&mut self, state: &Self::State, visit: impl FnMut(Footprint));

    fn empty_encoding(&self) -> Encoding {
        let view = ColourView {
            global_features: [0.0; GLOBAL_FEATURES],
            codes: vec![0; self.grid().slots + WINDOW_SPAN],
            active_cells: Vec::new(),
        };
        vec![view; self.colours()]
    }
}
