//! The positions after a played move and after the better one, which every reason compares.

use super::prospects::Prospects;
use super::{Evidence, Reply};
use crate::rules::{CellSet, Colour, Game, Placement, Turn};

/// Two moves in one position, and where each leads.
pub(super) struct Comparison<'a> {
    /// The game before either move.
    pub game: &'a Game,
    /// The colour that moves.
    pub colour: Colour,
    pub played: Placement,
    pub better: Placement,
    pub after_played: Prospects,
    pub after_better: Prospects,
    /// The colours that count for the mover's side. The shared colour counts for nobody.
    pub own: Vec<Colour>,
    /// The colours that count for the other sides.
    pub opposed: Vec<Colour>,
    /// What the opponents are expected to play before the mover's side is on turn again.
    pub replies: Vec<ReplyOutcome>,
}

/// A reply, and where it leads after each of the two moves.
pub(super) struct ReplyOutcome {
    pub reply: Reply,
    pub after_played: Prospects,
    /// `None` if the better move makes the reply illegal.
    pub after_better: Option<Prospects>,
}

impl<'a> Comparison<'a> {
    pub fn new(game: &'a Game, played: Turn, better: Placement, line: &[Placement]) -> Self {
        let player = game.placer(played.colour);
        let sides = game.setup().sides();
        let colours = |is_own: bool| {
            let sides = sides.iter().filter(|side| side.players.contains(&player) == is_own);
            sides.flat_map(|side| side.colours.clone()).collect()
        };
        let mut comparison = Self {
            game,
            colour: played.colour,
            played: played.placement,
            better,
            after_played: Prospects::after(game.position(), played),
            after_better: Prospects::after(game.position(), Turn { placement: better, ..played }),
            own: colours(true),
            opposed: colours(false),
            replies: Vec::new(),
        };
        let turns = game.line(played.colour, &[&[played.placement], line].concat());
        let is_opposed = |turn: &Turn| {
            let placer = game.placer(turn.colour);
            let is_own =
                sides.iter().any(|side| side.players.contains(&player) && side.players.contains(&placer));
            turn.colour != played.colour && !is_own
        };
        let replies = turns.into_iter().skip(1).take_while(is_opposed);
        comparison.replies = replies.filter_map(|turn| comparison.outcome_of(turn)).collect();
        comparison
    }

    /// Plays a reply straight after each move. `None` if it depends on a reply before it.
    fn outcome_of(&self, turn: Turn) -> Option<ReplyOutcome> {
        let follow = |Prospects { position, .. }: &Prospects| {
            position.check(turn.colour, turn.placement).is_ok().then(|| Prospects::after(position, turn))
        };
        let anchors = self.cells(turn.placement) & self.after_played.position.anchors(turn.colour);
        Some(ReplyOutcome {
            reply: Reply { turn, anchors },
            after_played: follow(&self.after_played)?,
            after_better: follow(&self.after_better),
        })
    }

    pub fn cells(&self, placement: Placement) -> CellSet {
        self.game.tables().cells(placement).collect()
    }

    /// The replies that the better move makes illegal.
    pub fn prevented_replies(&self) -> impl Iterator<Item = &ReplyOutcome> {
        self.replies.iter().filter(|outcome| outcome.after_better.is_none())
    }

    /// The position to compare a reply's outcome with: the better move, and the same reply if it is still legal.
    pub fn instead_of<'b>(&'b self, outcome: &'b ReplyOutcome) -> &'b Prospects {
        outcome.after_better.as_ref().unwrap_or(&self.after_better)
    }

    /// How much the side gains on its opponents from one position to another, in something that each colour has.
    pub fn net_gain(
        &self,
        from: &Prospects,
        to: &Prospects,
        count: impl Fn(&Prospects, Colour) -> usize,
    ) -> i32 {
        let gain = |colours: &[Colour]| -> i32 {
            colours.iter().map(|&colour| count(to, colour) as i32 - count(from, colour) as i32).sum()
        };
        gain(&self.own) - gain(&self.opposed)
    }

    /// How much more the better move gains on the opponents than the played one.
    pub fn advantage(&self, count: impl Fn(&Prospects, Colour) -> usize) -> i32 {
        self.net_gain(&self.after_played, &self.after_better, count)
    }
}

/// Of these colours, the one with the most cells to show, if it has at least `least`.
pub(super) fn largest(
    colours: &[Colour],
    least: usize,
    cells: impl Fn(Colour) -> CellSet,
) -> Option<Evidence> {
    let all = colours.iter().map(|&colour| Evidence::new(colour, cells(colour)));
    all.max_by_key(|evidence| evidence.cells.len()).filter(|evidence| evidence.cells.len() >= least)
}
