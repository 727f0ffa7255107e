//! The words of the play screen.

phrases! {
    board: "Board", "Brett";
    hand: "Your pieces", "Dine brikker";
    scores: "Scores", "Poeng";
    turn_left: "Turn left", "Roter mot venstre";
    turn_right: "Turn right", "Roter mot høyre";
    flip: "Flip", "Vend";
    confirm: "Place the piece", "Legg brikken";
    undo: "Undo", "Angre";
    redo: "Redo", "Gjør om";
    more_pieces: "More pieces", "Flere brikker";
    nudge_pad: "Arrow buttons", "Pilknapper";
    up: "Up", "Opp";
    down: "Down", "Ned";
    left: "Left", "Venstre";
    right: "Right", "Høyre";
    next_spot: "Next spot that fits", "Neste sted den passer";
    previous_spot: "Previous spot that fits", "Forrige sted den passer";
    copies(piece, count): "{piece}, {count} left", "{piece}, {count} igjen";
    without_room(piece): "{piece}, fits nowhere", "{piece}, får ikke plass";

    your_turn: "Your turn", "Din tur";
    your_turn_with(paint): "Your turn with {paint}", "Din tur med {paint}";
    your_turn_shared(paint): "Your turn with shared {paint}", "Din tur med felles {paint}";
    shared: "Shared", "Felles";
    out: "out", "ute";

    pick_piece: "Pick a piece, and drag it to the board.", "Velg en brikke, og dra den til brettet.";
    pick_first_piece: "Pick a piece, and lay it over a ring.", "Velg en brikke, og legg den over en ring.";
    show_where: "Show on the board where it should go.", "Vis på brettet hvor den skal ligge.";
    it_fits: "It fits! Place it with the tick.", "Den passer! Legg den med haken.";
    it_fits_click: "It fits! Click to place it.", "Den passer! Klikk for å legge den.";
    pick_first: "Pick a piece first.", "Velg en brikke først.";
    fits_nowhere: "This piece fits nowhere now.", "Denne brikken får ikke plass noe sted nå.";
    lot_fell_on(name): "The lot fell on {name}.", "Loddet falt på {name}.";
    is_blocked(paint): "No room left for {paint}, who passes from now on.", "Ikke mer plass for {paint}, som står over fra nå av.";
    are_blocked(paints): "No room left for {paints}, who pass from now on.", "Ikke mer plass for {paints}, som står over fra nå av.";
    has_finished(paint): "Every {paint} piece is placed!", "Alle brikkene til {paint} er lagt!";
    took_back(name): "Took back the move by {name}.", "Angret trekket til {name}.";
    resumed: "The game is on again.", "Partiet er i gang igjen.";

    refused_turn: "It is not this colour’s turn.", "Det er ikke denne fargens tur.";
    refused_piece: "That is no piece in hand, or it is off the board.", "Det er ingen brikke på hånden, eller den er utenfor brettet.";
    refused_occupied: "Another piece is in the way.", "En annen brikke er i veien.";
    refused_start: "Your first piece must cover a ring.", "Den første brikken må dekke en ring.";
    refused_edge: "Never edge to edge with your own colour.", "Aldri kant mot kant med egen farge.";
    refused_corner: "It must touch your own colour corner to corner.", "Den må ligge hjørne mot hjørne med egen farge.";

    pieces_left: "Pieces left", "Brikker igjen";
    together(score): "Together: {score}", "Til sammen: {score}";
    wins(name): "{name} wins!", "{name} vinner!";
    win(names): "{names} win!", "{names} vinner!";
    draw: "It’s a draw!", "Uavgjort!";
    solved: "Every piece placed!", "Alle brikkene er lagt!";
    game_over: "Game over", "Partiet er slutt";
    ended_early: "Ended early", "Avsluttet før tiden";
    well_played: "Well played, everyone!", "Godt spilt, alle sammen!";
    final_scores: "Final scores", "Sluttresultat";
    fewest_wins: "Fewest left wins", "Færrest igjen vinner";
    one_square_left: "1 square left", "1 rute igjen";
    squares_left(count): "{count} squares left", "{count} ruter igjen";
    one_triangle_left: "1 triangle left", "1 trekant igjen";
    triangles_left(count): "{count} triangles left", "{count} trekanter igjen";
    all_placed: "Every piece placed", "Alle brikkene lagt";
    smallest_last: "The smallest last", "Den minste til slutt";
    sum: "Sum", "Sum";
    mean: "Mean", "Snitt";
    counts_for_nobody(paint): "Shared {paint} counts for nobody.", "Felles {paint} teller ikke for noen.";
    rematch: "Rematch", "Omkamp";
}

use crate::record::Language;
use crate::rules::{Lattice, Reason};

impl Language {
    pub(in crate::ui) fn refusal(self, reason: Reason) -> &'static str {
        match reason {
            Reason::Turn => self.refused_turn(),
            Reason::Piece => self.refused_piece(),
            Reason::Occupied => self.refused_occupied(),
            Reason::Start => self.refused_start(),
            Reason::Edge => self.refused_edge(),
            Reason::Corner => self.refused_corner(),
        }
    }

    pub(in crate::ui) fn cells_left(self, lattice: Lattice, count: i32) -> String {
        match (lattice, count) {
            (Lattice::Squares, 1) => self.one_square_left().to_owned(),
            (Lattice::Squares, _) => self.squares_left(count),
            (Lattice::Triangles { .. }, 1) => self.one_triangle_left().to_owned(),
            (Lattice::Triangles { .. }, _) => self.triangles_left(count),
        }
    }
}
