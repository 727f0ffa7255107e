//! Best-first tree search (PUCT): it follows the moves that have done well or look promising, and asks for a forecast
//! at each new position.

use fastrand::Rng;

use super::Budget;
use super::sides::Sides;
use super::world::{Scores, World};
use crate::rules::Placement;

/// 67 MB. The search stops when the tree is full.
const MAX_NODES: usize = 2_400_000;
/// How many of the most promising moves are kept, at the root and below it.
const ROOT_MOVES: usize = 160;
const INNER_MOVES: usize = 36;
/// How much chance moves the root's policy, so that games vary.
const ROOT_NOISE: f32 = 0.1;
/// How much a move's promise counts against what it has shown.
const EXPLORATION: f32 = 1.1;
/// How much worse than its position an untried move is taken to be, so that the search goes deep before it goes wide.
const CAUTION: f32 = 0.04;
/// The search trusts the policy a little less than the policy trusts itself.
const POLICY_TEMPERATURE: f32 = 1.2;
/// An opening move is drawn from those with at least this share of the best one's visits.
const OPENING_CHOICE: f32 = 0.3;

#[derive(Clone, Copy)]
struct Node {
    placement: Placement,
    prior: f32,
    visits: u32,
    /// The sum of its worth to the side that moved here, and to the side that moves from here.
    for_mover: f32,
    for_replier: f32,
    first_child: u32,
    children: u32,
}

/// What the search has found about one of the root's moves.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub placement: Placement,
    pub visits: u32,
    pub worth: f32,
    pub forecast: Scores,
}

#[derive(Default)]
pub(crate) struct Search {
    /// The root comes first, and its children next.
    tree: Vec<Node>,
    /// For each of the root's moves, the sum of the forecasts beneath it.
    forecasts: Vec<Scores>,
    par: Scores,
    spread: f32,
    ranked: Vec<(f32, Placement)>,
    path: Vec<(usize, usize)>,
}

/// Noise that makes the largest of some logarithms a fair draw from them.
pub(crate) fn gumbel(random: &mut Rng) -> f32 {
    -(-random.f32().max(1e-9).ln()).max(1e-9).ln()
}

impl Search {
    pub fn start<W: World>(&mut self, world: &mut W, root: &W::State, sides: &Sides, random: &mut Rng) {
        self.start_with(world, root, sides, ROOT_MOVES, || ROOT_NOISE * gumbel(random));
    }

    pub fn start_with<W: World>(
        &mut self,
        world: &mut W,
        root: &W::State,
        sides: &Sides,
        most_moves: usize,
        mut noise: impl FnMut() -> f32,
    ) {
        (self.par, self.spread) = (world.forecast(root), world.uncertainty(root));
        self.ranked.clear();
        world.ranked_moves(root, &mut self.ranked);
        self.ranked.iter_mut().for_each(|(logit, _)| *logit += noise());
        let worth = sides.worth(self.par, self.par, self.spread)[sides.on_turn(world, root).unwrap_or(0)];
        self.tree.clear();
        self.tree.extend(self.ranked.first().map(|&(_, any)| Node {
            visits: 1,
            for_replier: worth,
            ..Node::new(any, 1.0)
        }));
        self.add_children(0, most_moves);
        self.forecasts = vec![Scores::default(); self.tree.len()];
    }

    /// Gives the node the best of the moves in `ranked`, in order.
    fn add_children(&mut self, parent: usize, most: usize) {
        let by_promise = |one: &(f32, Placement), other: &(f32, Placement)| other.0.total_cmp(&one.0);
        if self.ranked.len() > most {
            self.ranked.select_nth_unstable_by(most, by_promise);
            self.ranked.truncate(most);
        }
        self.ranked.sort_unstable_by(by_promise);
        let Some(&(highest, _)) = self.ranked.first() else { return };
        self.ranked
            .iter_mut()
            .for_each(|(logit, _)| *logit = ((*logit - highest) / POLICY_TEMPERATURE).exp());
        let total: f32 = self.ranked.iter().map(|&(weight, _)| weight).sum();
        if self.tree.len() + most > self.tree.capacity() {
            // In two steps at most, since wasm's memory never shrinks and doubling would overshoot the cap.
            let capacity = if self.tree.len() < MAX_NODES / 32 { MAX_NODES / 16 } else { MAX_NODES };
            self.tree.reserve_exact(capacity - self.tree.len());
        }
        (self.tree[parent].first_child, self.tree[parent].children) =
            (self.tree.len() as u32, self.ranked.len() as u32);
        self.tree.extend(self.ranked.iter().map(|&(weight, placement)| Node::new(placement, weight / total)));
    }

    fn pick_child(&self, parent: usize) -> usize {
        let node = &self.tree[parent];
        let (first, visits) = (node.first_child as usize, node.visits as f32);
        let curiosity = EXPLORATION * visits.sqrt();
        let mut best = (f32::MIN, first);
        for (child, index) in self.tree[first..first + node.children as usize].iter().zip(first..) {
            let tried = child.visits as f32;
            let worth =
                if child.visits == 0 { node.for_replier / visits - CAUTION } else { child.for_mover / tried };
            let urge = worth + curiosity * child.prior / (1.0 + tried);
            if urge > best.0 {
                best = (urge, index);
            }
            // The rest are untried too, and less promising.
            if child.visits == 0 {
                break;
            }
        }
        best.1
    }

    /// Looks at one new position, beneath this one of the root's moves if one is given.
    pub fn explore<W: World>(
        &mut self,
        world: &mut W,
        root: &W::State,
        sides: &Sides,
        mut forced: Option<usize>,
    ) {
        let (mut state, mut index) = (root.clone(), 0);
        self.path.clear();
        loop {
            let side = sides.on_turn(world, &state);
            self.path.push((index, side.unwrap_or(0)));
            if side.is_none() || self.tree[index].visits == 0 {
                break;
            }
            if self.tree[index].children == 0 {
                self.ranked.clear();
                world.ranked_moves(&state, &mut self.ranked);
                self.add_children(index, INNER_MOVES);
            }
            index = forced.take().map_or_else(|| self.pick_child(index), |choice| choice + 1);
            world.play(&mut state, self.tree[index].placement);
        }
        let forecast = world.forecast(&state);
        let worth = sides.worth(forecast, self.par, self.spread);
        let mut mover = 0;
        for &(index, replier) in &self.path {
            let node = &mut self.tree[index];
            node.visits += 1;
            node.for_mover += worth[mover];
            node.for_replier += worth[replier];
            mover = replier;
        }
        self.forecasts[self.path[1].0].iter_mut().zip(forecast).for_each(|(sum, score)| *sum += score);
    }

    /// Until the budget is spent, or what is left of it cannot change the choice.
    pub fn run<W: World>(&mut self, world: &mut W, root: &W::State, sides: &Sides, budget: Budget) {
        while self.forecasts.len() > 1 && self.tree.len() + 4 * INNER_MOVES < MAX_NODES {
            (0..4).for_each(|_| self.explore(world, root, sides, None));
            let nodes = f64::from(self.nodes());
            if nodes < 64.0 || self.nodes().is_multiple_of(32) {
                let spent = budget.spent(nodes);
                if spent >= 1.0
                    || self.forecasts.len() == 2
                    || f64::from(self.lead()) > nodes * (1.0 - spent) / spent
                {
                    break;
                }
            }
        }
    }

    /// How many more visits the most visited move has than the next.
    fn lead(&self) -> u32 {
        let visits = self.tree[1..self.forecasts.len()].iter().map(|node| node.visits);
        let (most, next) =
            visits.fold((0, 0), |(most, next), visits| (visits.max(most), visits.min(most).max(next)));
        most - next
    }

    pub fn nodes(&self) -> u32 {
        self.tree.first().map_or(0, |root| root.visits - 1)
    }

    /// The root's moves, the most promising first. Those with no visits have no worth or forecast.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.tree.iter().zip(&self.forecasts).skip(1).map(|(node, sums)| {
            let visits = node.visits as f32;
            Choice {
                placement: node.placement,
                visits: node.visits,
                worth: node.for_mover / visits,
                forecast: sums.map(|sum| sum / visits),
            }
        })
    }

    /// One of the best, so that games vary.
    pub fn good(&self, random: &mut Rng) -> Option<Choice> {
        let least = self.best()?.visits as f32 * OPENING_CHOICE;
        let good = self.choices().filter(|choice| choice.visits as f32 >= least);
        let drawn = good.map(|choice| ((choice.visits as f32).ln() + gumbel(random), choice));
        drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
    }

    pub fn best(&self) -> Option<Choice> {
        let merit = |choice: &Choice| choice.visits as f32 + choice.worth * 0.4;
        self.choices()
            .filter(|choice| choice.visits > 0)
            .max_by(|one, other| merit(one).total_cmp(&merit(other)))
    }
}

impl Node {
    fn new(placement: Placement, prior: f32) -> Self {
        Self { placement, prior, visits: 0, for_mover: 0.0, for_replier: 0.0, first_child: 0, children: 0 }
    }
}
