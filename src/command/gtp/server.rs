//! The GTP commands, and the game that they act on.

use std::path::{Path, PathBuf};

use super::chooser::MoveChooser;
use super::values::{self, MoveValues};
use crate::command::{diagram, record_file};
use crate::engine::RatedMove;
use crate::formats::blksgf::label;
use crate::game::Record;
use crate::rules::{Colour, Game, Move, Setup, Variant};

pub const COMMANDS: &[&str] = &[
    "all_legal",
    "clear_board",
    "cputime",
    "final_score",
    "g",
    "genmove",
    "get_place",
    "get_value",
    "known_command",
    "list_commands",
    "loadsgf",
    "move_values",
    "name",
    "p",
    "param",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "savesgf",
    "set_game",
    "set_random_seed",
    "showboard",
    "undo",
    "version",
];

const PASS: &str = "pass";
/// The most characters of bad input that an error message repeats.
const MAX_QUOTED_CHARS: usize = 40;

/// The text of a success or of an error.
type GtpReply = Result<String, String>;

/// A position in which a colour is to move.
#[derive(Clone)]
struct Decision {
    game: Game,
    colour: Colour,
    /// What the search for the colour's move has found, if there has been one.
    rated_moves: Vec<RatedMove>,
}

/// The state of a GTP session.
pub struct GtpServer {
    record: Record,
    /// The value of `param free_start`. A loaded record may have a free start even when this is off.
    free_start: bool,
    chooser: MoveChooser,
    /// The move that was just generated, which `move_values` and `get_value` are about until the position changes.
    generated: Option<Decision>,
    has_quit: bool,
}

/// The colour's name in GTP: `b` or `w` with two colours, and otherwise its number.
pub fn colour_name(colour: Colour, variant: &Variant) -> String {
    label::of(colour.index(), variant.kit.colours).to_ascii_lowercase()
}

impl GtpServer {
    pub fn new(variant: &'static Variant, chooser: MoveChooser) -> Self {
        let game = Game::new(Setup { free_start: false, ..Setup::new(variant) });
        Self {
            record: Record::with_guests(game),
            free_start: false,
            chooser,
            generated: None,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn game(&self) -> &Game {
        self.record.game()
    }

    /// Runs one command.
    pub fn answer(&mut self, command: &str, arguments: &[&str]) -> GtpReply {
        let variant = self.game().setup().variant;
        if ["g", "loadsgf", "p", "play", "undo"].contains(&command) {
            self.generated = None;
        }
        match (command, arguments) {
            ("move_values", []) => self.values(values::DEFAULT_MOVES).map(|values| values.table()),
            ("move_values", [count]) => self.values(values::count(count)?).map(|values| values.table()),
            ("get_value", []) => self.values(1).map(|values| values.best()),
            ("name", []) => Ok("Hjorne".to_owned()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("protocol_version", []) => Ok("2".to_owned()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => Ok(COMMANDS.join("\n")),
            ("quit", []) => {
                self.has_quit = true;
                Ok(String::new())
            }
            ("set_game", [_, ..]) => {
                self.start(Variant::named(&arguments.join(" ")).map_err(|error| error.to_string())?)
            }
            ("clear_board", []) => self.start(variant),
            ("loadsgf", [_, ..]) => self.load(arguments),
            ("savesgf", [_, ..]) => self.save(&path(arguments)),
            ("param", []) => Ok(format!("free_start {}", u8::from(self.free_start))),
            ("param", [name, value]) => self.set_parameter(name, value),
            ("set_random_seed", [seed]) => self.set_seed(seed),
            ("play", [colour, cells @ ..]) if !cells.is_empty() => {
                self.play(self.colour(colour)?, &cells.join(" "))
            }
            ("p", [_, ..]) => {
                self.play(self.game().to_move().ok_or("turn: the game is over")?, &arguments.join(" "))
            }
            ("reg_genmove", [colour]) => Ok(self.choose(self.colour(colour)?)?.unwrap_or(PASS.to_owned())),
            ("genmove", [colour]) => self.choose_and_play(self.colour(colour)?),
            ("g", []) => {
                self.game().to_move().map_or(Ok(PASS.to_owned()), |colour| self.choose_and_play(colour))
            }
            ("cputime", []) => {
                let used = cpu_time::ProcessTime::try_now().map_err(|error| error.to_string())?;
                Ok(format!("{:.3}", used.as_duration().as_secs_f64()))
            }
            ("all_legal", [colour]) => Ok(self.all_legal(self.colour(colour)?)),
            ("undo", []) => self.undo(),
            ("showboard", []) => Ok(format!("\n{}", diagram::draw(self.game().position()))),
            ("final_score", []) => Ok(self.final_score()),
            ("get_place", [colour]) => Ok(self.place(self.colour(colour)?)),
            _ if COMMANDS.contains(&command) => {
                Err(format!("syntax error: write `{command}{}`", usage(command)))
            }
            _ => Err(format!("unknown command {}", quoted(command))),
        }
    }

    /// Starts a new game of this variant.
    fn start(&mut self, variant: &'static Variant) -> GtpReply {
        self.generated = None;
        self.record =
            Record::with_guests(Game::new(Setup { free_start: self.free_start, ..Setup::new(variant) }));
        Ok(String::new())
    }

    fn load(&mut self, arguments: &[&str]) -> GtpReply {
        let (path, move_number) = path_and_move_number(arguments);
        let moves = move_number.unwrap_or(usize::MAX).checked_sub(1).ok_or("moves are numbered from 1")?;
        let mut record = record_file::load(&path).map_err(|error| error.to_string())?;
        record.take_back(record.moves_played().saturating_sub(moves));
        // Drop the id, which names a game that is stored in the page.
        record.id.clear();
        let own_starts = Setup { free_start: false, ..*record.game().setup() };
        self.record = record.with_setup(own_starts).filter(|_| !self.free_start).unwrap_or(record);
        Ok(String::new())
    }

    fn save(&self, path: &Path) -> GtpReply {
        record_file::save(path, &self.record).map_err(|error| error.to_string())?;
        Ok(String::new())
    }

    fn undo(&mut self) -> GtpReply {
        if self.game().turns().is_empty() {
            return Err("cannot undo: no move is left".to_owned());
        }
        self.record.take_back(1);
        Ok(String::new())
    }

    fn set_parameter(&mut self, name: &str, value: &str) -> GtpReply {
        match (name, value) {
            ("free_start", _) if !self.game().pieces().is_empty() => {
                Err("free_start can only be set before the first move".to_owned())
            }
            ("free_start", "0" | "1") => {
                self.free_start = value == "1";
                self.start(self.game().setup().variant)
            }
            ("free_start", _) => Err(format!("free_start is 0 or 1, not {}", quoted(value))),
            _ => Err(format!("unknown parameter {}", quoted(name))),
        }
    }

    fn set_seed(&mut self, word: &str) -> GtpReply {
        let seed =
            word.parse().map_err(|_| format!("a seed is a whole number from 0, not {}", quoted(word)))?;
        self.chooser.set_seed(seed).map_err(|error| error.to_string())?;
        Ok(String::new())
    }

    /// Parses a colour argument.
    fn colour(&self, word: &str) -> Result<Colour, String> {
        let count = self.game().tables().kit.colours;
        let label = match word.to_ascii_lowercase().as_str() {
            "black" => "b",
            "white" => "w",
            _ => word,
        };
        label::index(label, count).map(|index| Colour::ALL[index]).ok_or_else(|| {
            let names = if count == 2 { "b or w".to_owned() } else { format!("1 to {count}") };
            format!("invalid colour {}: this game has {names}", quoted(word))
        })
    }

    fn play(&mut self, colour: Colour, cells: &str) -> GtpReply {
        let cells: Move = cells.parse().map_err(|error| format!("piece: {error}"))?;
        let game = self.game();
        // On an empty board, the colour that plays becomes the one that moves first.
        let restarted = match game.pieces() {
            [] => self.record.with_setup(Setup { first: colour, ..*game.setup() }),
            _ => None,
        };
        let mut record = restarted.unwrap_or_else(|| self.record.clone());
        let played = game.turn_of(colour, &cells).and_then(|turn| record.play(record.plain_play(turn)));
        played.map_err(|refusal| refusal.to_string())?;
        self.record = record;
        Ok(String::new())
    }

    /// Generates a move without playing it. `None` is a pass.
    fn choose(&mut self, colour: Colour) -> Result<Option<String>, String> {
        self.chooser.check_suits(self.game().setup().variant)?;
        let game = self.game().clone();
        let choice = self.chooser.choose(&game, colour);
        let cells = choice.as_ref().map(|choice| game.tables().to_move(choice.placement).to_string());
        let rated_moves = choice.map(|choice| choice.rated_moves).unwrap_or_default();
        self.generated = Some(Decision { game, colour, rated_moves });
        Ok(cells)
    }

    fn choose_and_play(&mut self, colour: Colour) -> GtpReply {
        let Some(cells) = self.choose(colour)? else { return Ok(PASS.to_owned()) };
        self.play(colour, &cells)?;
        Ok(cells)
    }

    /// The best moves of the search that has just generated a move. If there has been no search, this makes one.
    fn values(&mut self, count: usize) -> Result<MoveValues, String> {
        self.chooser.check_suits(self.game().setup().variant)?;
        let on_turn = || {
            Some(Decision {
                game: self.game().clone(),
                colour: self.game().to_move()?,
                rated_moves: Vec::new(),
            })
        };
        let Decision { game, colour, mut rated_moves } =
            self.generated.clone().or_else(on_turn).ok_or("turn: the game is over")?;
        if rated_moves.is_empty() {
            rated_moves =
                self.chooser.rate_moves(&game, colour, count).ok_or("turn: the colour cannot place")?;
        }
        rated_moves.truncate(count);
        Ok(MoveValues { game, rated_moves })
    }

    fn all_legal(&self, colour: Colour) -> String {
        let placements = self.game().position().legal_placements(colour).into_iter();
        let moves = placements.map(|placement| self.game().tables().to_move(placement).to_string());
        moves.collect::<Vec<_>>().join("\n")
    }

    /// The colour's place among all the colours by their points, followed by `shared` if another has as many.
    fn place(&self, colour: Colour) -> String {
        let position = self.game().position();
        let own = position.score(colour).points();
        let others = || {
            position.colours().filter(|&other| other != colour).map(|other| position.score(other).points())
        };
        let place = 1 + others().filter(|&points| points > own).count();
        if others().any(|points| points == own) { format!("{place} shared") } else { place.to_string() }
    }

    fn final_score(&self) -> String {
        let position = self.game().position();
        let points = |colour: Colour| position.score(colour).points();
        let sides = self.game().setup().sides();
        let sums: Vec<i32> =
            sides.iter().map(|side| side.colours.iter().copied().map(points).sum()).collect();
        match sums[..] {
            [black, white] if black > white => format!("B+{}", black - white),
            [black, white] if black < white => format!("W+{}", white - black),
            [_, _] => "0".to_owned(),
            _ => position.colours().map(|colour| points(colour).to_string()).collect::<Vec<_>>().join(" "),
        }
    }
}

/// Joins arguments into a path. A file's name may have spaces, with or without quotes around it.
fn path(words: &[&str]) -> PathBuf {
    words.join(" ").trim_matches('"').into()
}

/// Parses the arguments of `loadsgf`. A final number is the move number, unless the whole text names an existing
/// file.
fn path_and_move_number(words: &[&str]) -> (PathBuf, Option<usize>) {
    let whole = path(words);
    match words {
        [name @ .., last] if !name.is_empty() && !whole.is_file() => {
            last.parse().map_or((whole, None), |number| (path(name), Some(number)))
        }
        _ => (whole, None),
    }
}

/// The arguments that a command takes, for its syntax error.
fn usage(command: &str) -> &'static str {
    match command {
        "all_legal" | "genmove" | "get_place" | "reg_genmove" => " COLOUR",
        "known_command" => " NAME",
        "loadsgf" => " FILE [MOVE_NUMBER]",
        "move_values" => " [COUNT]",
        "p" => " MOVE",
        "param" => " NAME VALUE",
        "play" => " COLOUR MOVE",
        "savesgf" => " FILE",
        "set_game" => " NAME",
        "set_random_seed" => " SEED",
        _ => "",
    }
}

fn quoted(word: &str) -> String {
    format!("`{}`", word.chars().take(MAX_QUOTED_CHARS).collect::<String>())
}
