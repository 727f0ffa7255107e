//! A network's weights as floats, which is how they are read, trained and widened.

use std::ops::Range;
use std::slice::Chunks;

use super::architecture::{Architecture, WeightGroup};

/// A float for each of a network's weights: the weights themselves, or their gradients.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights {
    pub architecture: Architecture,
    /// The numbers, group by group.
    pub values: Vec<f32>,
    /// Each group's indices in `values`.
    ranges: Vec<(WeightGroup, Range<usize>)>,
}

impl Weights {
    pub fn zeros(architecture: Architecture) -> Self {
        Self {
            values: vec![0.0; architecture.weights()],
            ranges: architecture.ranges().collect(),
            architecture,
        }
    }

    /// A group's indices in `values`. The range is empty for a layer that the network does not have.
    fn range(&self, group: WeightGroup) -> Range<usize> {
        self.ranges.iter().find(|(known, _)| *known == group).map_or(0..0, |(_, range)| range.clone())
    }

    /// A group's rows, which have `N` numbers each.
    pub fn rows<const N: usize>(&self, group: WeightGroup) -> &[[f32; N]] {
        self.values[self.range(group)].as_chunks().0
    }

    pub fn rows_mut<const N: usize>(&mut self, group: WeightGroup) -> &mut [[f32; N]] {
        let range = self.range(group);
        self.values[range].as_chunks_mut().0
    }

    /// A group's matrices, each as its rows.
    pub fn matrices<const N: usize>(&self, group: WeightGroup) -> Chunks<'_, [f32; N]> {
        self.rows(group).chunks(self.architecture.shape(group).rows())
    }

    /// Whether `narrow` has no more of anything than this network, so that [`Self::adopt`] can take it in.
    pub fn can_adopt(&self, narrow: &Architecture) -> bool {
        let wide = &self.architecture;
        let needed = |layer: usize| narrow.channels.get(layer).copied().unwrap_or(narrow.last_channels());
        (wide.colours, wide.taps, wide.pattern_layers) == (narrow.colours, narrow.taps, narrow.pattern_layers)
            && wide.channels.len() >= narrow.channels.len()
            && wide.channels.iter().enumerate().all(|(layer, &channels)| channels >= needed(layer))
    }

    /// Makes this network compute what a narrower one does. The channels that only this one has keep their weights,
    /// but nothing reads them yet.
    pub fn adopt(&mut self, narrow: &Self) {
        for (group, range) in &self.ranges {
            let shape = self.architecture.shape(*group);
            let matrices = self.values[range.clone()].chunks_mut(shape.matrix_size());
            let mut source = &narrow.values[narrow.range(*group)];
            if source.is_empty() {
                // A residual layer of zeros passes its input on.
                for matrix in matrices.take(narrow.architecture.last_channels() / shape.width) {
                    matrix.fill(0.0);
                }
                continue;
            }
            let narrow_shape = narrow.architecture.shape(*group);
            for matrix in matrices.take(narrow_shape.matrices) {
                matrix.fill(0.0);
                let mut start = 0;
                for (rows, narrow_rows) in shape.inputs.iter().zip(&narrow_shape.inputs) {
                    let (copied, rest) = source.split_at(narrow_rows * shape.width);
                    matrix[start..][..copied.len()].copy_from_slice(copied);
                    start += rows * shape.width;
                    source = rest;
                }
            }
        }
    }
}
