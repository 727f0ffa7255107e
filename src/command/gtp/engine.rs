//! What each GTP command does.

use super::Player;
use crate::command::diagram;
use crate::rules::{Colour, Game, Move, Setup, Variant};

pub const COMMANDS: &[&str] = &[
    "all_legal",
    "clear_board",
    "cputime",
    "final_score",
    "genmove",
    "known_command",
    "list_commands",
    "name",
    "param",
    "play",
    "protocol_version",
    "quit",
    "reg_genmove",
    "set_game",
    "showboard",
    "undo",
    "version",
];

const PASS: &str = "pass";
const MAX_QUOTED: usize = 40;

type Reply = Result<String, String>;

pub struct Engine {
    game: Game,
    player: Player,
    has_quit: bool,
}

pub fn colour_name(colour: Colour, variant: &Variant) -> String {
    if variant.kit.colours == 2 { ["b", "w"][colour.index()].to_owned() } else { colour.to_string() }
}

impl Engine {
    pub fn new(player: Player) -> Self {
        Self {
            game: Game::new(Setup { free_start: false, ..Setup::new(Variant::original()) }),
            player,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn answer(&mut self, command: &str, arguments: &[&str]) -> Reply {
        let setup = *self.game.setup();
        match (command, arguments) {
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
                let variant = Variant::named(&arguments.join(" ")).map_err(|error| error.to_string())?;
                self.start(Setup { free_start: setup.free_start, ..Setup::new(variant) })
            }
            ("clear_board", []) => self.start(setup),
            ("param", []) => Ok(format!("free_start {}", u8::from(setup.free_start))),
            ("param", [name, value]) => self.set_parameter(name, value),
            ("play", [colour, cells @ ..]) if !cells.is_empty() => self.play(colour, &cells.join(" ")),
            ("reg_genmove", [colour]) => Ok(self.choose(colour)?.unwrap_or(PASS.to_owned())),
            ("genmove", [colour]) => match self.choose(colour)? {
                Some(cells) => self.play(colour, &cells).map(|_| cells),
                None => Ok(PASS.to_owned()),
            },
            ("cputime", []) => {
                let used = cpu_time::ProcessTime::try_now().map_err(|error| error.to_string())?;
                Ok(format!("{:.3}", used.as_duration().as_secs_f64()))
            }
            ("all_legal", [colour]) => Ok(self.all_legal(self.colour(colour)?)),
            ("undo", []) => {
                self.game.undo().map(|_| String::new()).ok_or("cannot undo: no move is left".to_owned())
            }
            ("showboard", []) => Ok(format!("\n{}", diagram::draw(self.game.position()))),
            ("final_score", []) => Ok(self.final_score()),
            _ if COMMANDS.contains(&command) => {
                Err(format!("syntax error: write `{command}{}`", usage(command)))
            }
            _ => Err(format!("unknown command {}", quoted(command))),
        }
    }

    fn start(&mut self, setup: Setup) -> Reply {
        self.game = Game::new(setup);
        Ok(String::new())
    }

    fn set_parameter(&mut self, name: &str, value: &str) -> Reply {
        match (name, value) {
            ("free_start", _) if !self.game.turns().is_empty() => {
                Err("free_start can only be set before the first move".to_owned())
            }
            ("free_start", "0" | "1") => self.start(Setup { free_start: value == "1", ..*self.game.setup() }),
            ("free_start", _) => Err(format!("free_start is 0 or 1, not {}", quoted(value))),
            _ => Err(format!("unknown parameter {}", quoted(name))),
        }
    }

    fn colour(&self, word: &str) -> Result<Colour, String> {
        let count = self.game.tables().kit.colours;
        let number = match word.to_ascii_lowercase().as_str() {
            "b" | "black" if count == 2 => Some(1),
            "w" | "white" if count == 2 => Some(2),
            digits => digits.parse().ok(),
        };
        number.and_then(Colour::from_number).filter(|colour| colour.index() < count).ok_or_else(|| {
            let names = if count == 2 { "b or w".to_owned() } else { format!("1 to {count}") };
            format!("invalid colour {}: this game has {names}", quoted(word))
        })
    }

    fn play(&mut self, colour: &str, cells: &str) -> Reply {
        let colour = self.colour(colour)?;
        let cells: Move = cells.parse().map_err(|error| format!("piece: {error}"))?;
        let mut game = self.game.clone();
        if game.turns().is_empty() {
            game = Game::new(Setup { first: colour, ..*game.setup() });
        }
        game.play_as(colour, &cells).map_err(|refusal| refusal.to_string())?;
        self.game = game;
        Ok(String::new())
    }

    fn choose(&mut self, colour: &str) -> Result<Option<String>, String> {
        let placement = self.player.choose(&self.game, self.colour(colour)?);
        Ok(placement.map(|placement| self.game.tables().to_move(placement).to_string()))
    }

    fn all_legal(&self, colour: Colour) -> String {
        let placements = self.game.position().legal_placements(colour).into_iter();
        placements.map(|it| self.game.tables().to_move(it).to_string()).collect::<Vec<_>>().join("\n")
    }

    fn final_score(&self) -> String {
        let position = self.game.position();
        let points = |colour: Colour| position.score(colour).points();
        let sides = self.game.setup().seating.sides(position.tables.kit.colours);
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

fn usage(command: &str) -> &'static str {
    match command {
        "all_legal" | "genmove" | "reg_genmove" => " COLOUR",
        "known_command" => " NAME",
        "param" => " NAME VALUE",
        "play" => " COLOUR MOVE",
        "set_game" => " NAME",
        _ => "",
    }
}

fn quoted(word: &str) -> String {
    format!("`{}`", word.chars().take(MAX_QUOTED).collect::<String>())
}
