//! The forward and backward passes through the layers that work on each active cell.

use super::matrices::{
    add, add_dense_gradients, add_gradients, add_products, add_scaled, mask, prefetch, relu,
};
use super::{Trace, Trainer};
use crate::command::network::dataset::Sample;
use crate::engine::pattern_net::architecture::{BLOCK, POOLING_SCALE, WeightGroup, dense};
use crate::engine::pattern_net::encoding::{CODES, GLOBAL_FEATURES, LOCAL_FEATURE_VALUES};
use crate::engine::pattern_net::window::PatternWindow;

fn global_bias_inputs(sample: &Sample, turn: usize) -> [[f32; GLOBAL_FEATURES]; 2] {
    [turn, turn + 1].map(|turn| sample.encoding[turn % sample.encoding.len()].global_features)
}

impl Trainer {
    /// How many embeddings each active cell adds up.
    fn embeddings_per_cell(&self) -> usize {
        self.weights.architecture.taps + LOCAL_FEATURE_VALUES.len()
    }

    /// Lists the active cells of all views, and the embeddings that each one reads under this symmetry.
    fn trace_windows(&mut self, sample: &Sample, symmetry: u32) {
        let taps = self.weights.architecture.taps;
        let known = self.windows.iter().position(|(grid, _)| *grid == sample.grid).unwrap_or_else(|| {
            let window = |symmetry| PatternWindow::new(sample.grid, taps, symmetry);
            self.windows.push((sample.grid, (0..Self::SYMMETRIES).map(window).collect()));
            self.windows.len() - 1
        });
        let window = &self.windows[known].1[symmetry as usize];
        let Trace { views, embedding_rows, .. } = &mut self.trace;
        views.clear();
        embedding_rows.clear();
        let mut start = 0;
        for (turn, view) in sample.encoding.iter().enumerate() {
            let first = turn.min(1) * taps;
            for &active_cell in &view.active_cells {
                let codes = window.codes(&view.codes, active_cell).enumerate();
                embedding_rows.extend(codes.map(|(tap, code)| ((first + tap) * CODES + code) as u16));
                embedding_rows
                    .extend(active_cell.local_values().map(|value| (2 * taps * CODES + value) as u16));
            }
            views.push(start..start + view.active_cells.len());
            start += view.active_cells.len();
        }
    }

    /// Computes the first layer's sums.
    fn forward_embeddings(&mut self) {
        let per_cell = self.embeddings_per_cell();
        let Self { weights, trace, .. } = self;
        for (embeddings, block) in weights.matrices(WeightGroup::Embeddings).zip(&mut trace.activations[0]) {
            prefetch(embeddings);
            block.clear();
            for rows in trace.embedding_rows.chunks(per_cell) {
                let mut sums = [0.0; BLOCK];
                for &row in rows {
                    add(&mut sums, &embeddings[usize::from(row)]);
                }
                block.push(sums);
            }
        }
    }

    /// Computes a later layer's sums.
    fn forward_mixing(&mut self, layer: usize) {
        let (earlier, later) = self.trace.activations.split_at_mut(layer);
        let inputs = &earlier[layer - 1];
        let matrices = self.weights.matrices(WeightGroup::Mixing(layer));
        for ((matrix, outputs), residual) in matrices.zip(&mut later[0]).zip(inputs) {
            outputs.clone_from(residual);
            for (inputs, rows) in inputs.iter().zip(matrix.chunks_exact(BLOCK)) {
                add_products(inputs, rows, outputs);
            }
            for sums in outputs {
                add(sums, &matrix[matrix.len() - 1]);
            }
        }
    }

    /// Adds each view's global bias to a layer's sums.
    fn forward_global_bias(&mut self, sample: &Sample, layer: usize) {
        let Self { weights, trace, .. } = self;
        for (matrix, block) in weights.matrices(WeightGroup::GlobalBias).zip(&mut trace.activations[layer]) {
            for (turn, cells) in trace.views.iter().enumerate() {
                let bias = dense(matrix, global_bias_inputs(sample, turn).as_flattened());
                for sums in &mut block[cells.clone()] {
                    add(sums, &bias);
                }
            }
        }
    }

    /// Computes every layer's activations and the views' summaries, and clears their errors.
    pub(super) fn forward_cells(&mut self, sample: &Sample, symmetry: u32) {
        self.trace_windows(sample, symmetry);
        for layer in 0..self.trace.activations.len() {
            if layer == 0 {
                self.forward_embeddings();
            } else {
                self.forward_mixing(layer);
            }
            if layer + 1 == self.weights.architecture.pattern_layers {
                self.forward_global_bias(sample, layer);
            }
            for sums in self.trace.activations[layer].iter_mut().flatten() {
                *sums = relu(*sums);
            }
        }
        let per_cell = self.embeddings_per_cell();
        let trace = &mut self.trace;
        trace.summaries.clear();
        trace.pooled_errors.clear();
        for (view, cells) in sample.encoding.iter().zip(&trace.views) {
            trace.summaries.extend(view.global_features);
            for block in &trace.activations[trace.activations.len() - 1] {
                let mut pooled = [0.0; BLOCK];
                for row in &block[cells.clone()] {
                    add_scaled(&mut pooled, row, POOLING_SCALE);
                }
                trace.summaries.extend(pooled);
                trace.pooled_errors.push([0.0; BLOCK]);
            }
        }
        for errors in trace.errors.iter_mut().flatten() {
            errors.clear();
            errors.resize(trace.embedding_rows.len() / per_cell, [0.0; BLOCK]);
        }
    }

    /// Passes the errors that the heads have left back to the embeddings, and adds the layers' gradients.
    pub(super) fn backward_cells(&mut self, sample: &Sample) {
        let last = self.trace.errors.len() - 1;
        let errors = &mut self.trace.errors[last];
        for (cells, pooled_errors) in
            self.trace.views.iter().zip(self.trace.pooled_errors.chunks(errors.len()))
        {
            for (block, pooled_errors) in errors.iter_mut().zip(pooled_errors) {
                for errors in &mut block[cells.clone()] {
                    add_scaled(errors, pooled_errors, POOLING_SCALE);
                }
            }
        }
        for layer in (0..=last).rev() {
            for (errors, outputs) in self.trace.errors[layer].iter_mut().zip(&self.trace.activations[layer]) {
                for (errors, outputs) in errors.iter_mut().zip(outputs) {
                    mask(errors, outputs);
                }
            }
            if layer + 1 == self.weights.architecture.pattern_layers {
                self.backward_global_bias(sample, layer);
            }
            if layer == 0 {
                self.backward_embeddings();
            } else {
                self.backward_mixing(layer);
            }
        }
    }

    fn backward_mixing(&mut self, layer: usize) {
        let inputs = &self.trace.activations[layer - 1];
        let (earlier, later) = self.trace.errors.split_at_mut(layer);
        let input_errors = &mut earlier[layer - 1];
        let matrices =
            self.gradients.rows_mut(WeightGroup::Mixing(layer)).chunks_mut(inputs.len() * BLOCK + 1);
        let transposed = self.transposed_mixing[layer - 1].chunks(inputs.len());
        for (block, ((errors, gradients), transposed)) in
            later[0].iter().zip(matrices).zip(transposed).enumerate()
        {
            let mut bias_gradients = [0.0; BLOCK];
            for (errors, residual_errors) in errors.iter().zip(&mut input_errors[block]) {
                add(&mut bias_gradients, errors);
                add(residual_errors, errors);
            }
            add(&mut gradients[inputs.len() * BLOCK], &bias_gradients);
            for (input, gradients) in gradients.chunks_exact_mut(BLOCK).enumerate() {
                add_gradients(&inputs[input], errors, gradients);
                add_products(errors, &transposed[input], &mut input_errors[input]);
            }
        }
    }

    fn backward_embeddings(&mut self) {
        let per_cell = self.embeddings_per_cell();
        let Self { gradients, trace, .. } = self;
        let blocks = &trace.errors[0];
        let embeddings = gradients.rows_mut(WeightGroup::Embeddings);
        for (errors, gradients) in blocks.iter().zip(embeddings.chunks_mut(embeddings.len() / blocks.len())) {
            prefetch(gradients);
            for (&errors, rows) in errors.iter().zip(trace.embedding_rows.chunks(per_cell)) {
                for &row in rows {
                    add(&mut gradients[usize::from(row)], &errors);
                }
            }
        }
    }

    fn backward_global_bias(&mut self, sample: &Sample, layer: usize) {
        let Self { gradients, trace, .. } = self;
        let global_bias = gradients.rows_mut(WeightGroup::GlobalBias).chunks_mut(2 * GLOBAL_FEATURES + 1);
        for (errors, gradients) in trace.errors[layer].iter().zip(global_bias) {
            for (turn, cells) in trace.views.iter().enumerate() {
                let mut total = [0.0; BLOCK];
                for errors in &errors[cells.clone()] {
                    add(&mut total, errors);
                }
                add_dense_gradients(global_bias_inputs(sample, turn).as_flattened(), &total, gradients);
            }
        }
    }
}
