//! What the `hjorne` command does with files that are in its way, closed pipes, repeated games and bad numbers.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const HJORNE: &str = env!("CARGO_BIN_EXE_hjorne");
const RECORD: &str = "(;GM[Blokus Duo];B[e10])\n";
const SELF_PLAY: [&str; 6] = ["--game", "Blokus Junior Short", "--games", "2", "--nodes", "16"];

/// An empty folder to run the command in.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("files").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(HJORNE);
        command.args(arguments).current_dir(&self.0);
        command
    }

    /// Runs the command, which must succeed, and returns its standard output.
    fn printed(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs a command that must fail before it reports any work, and returns its error message.
    fn refusal(&self, arguments: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{arguments:?}");
        String::from_utf8(stderr).unwrap()
    }

    fn self_play(&self, name: &str, flags: &[&str]) {
        self.printed(&[&["selfplay", name], &SELF_PLAY[..], flags].concat());
    }
}

/// Sends the input to a GTP engine, and returns each reply.
fn replies(mut command: Command, input: &str) -> Vec<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let text = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    text.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn duo_network() -> &'static str {
    concat!(env!("CARGO_MANIFEST_DIR"), "/static/networks/duo.bin")
}

/// The command line of a GTP engine with these flags, for `hjorne match`.
fn engine(flags: &str) -> String {
    format!("'{HJORNE}' gtp {flags}")
}

#[test]
fn no_command_writes_to_a_file_of_another_kind() {
    let folder = Folder::new("kinds");
    folder.self_play("games", &[]);
    folder.printed(&["fit", "network", "games", "--positions", "1"]);
    folder.write("record", RECORD);
    for name in ["games", "network", "record"] {
        let before = folder.read(name);
        for (kind, arguments) in [
            ("games", [&["selfplay", name], &SELF_PLAY[..]].concat()),
            ("network", vec!["fit", name, "games", "--positions", "1"]),
        ] {
            if kind != name {
                assert!(folder.refusal(&arguments).starts_with(&format!("hjorne: {name}: the file is not ")));
            }
        }
        if name != "record" {
            let answers = replies(folder.command(&["gtp"]), &format!("savesgf {name}\n"));
            assert!(answers[0].starts_with(&format!("? {name}: the file is not ")));
        }
        assert!(folder.read(name) == before, "{name}");
    }
    let before = folder.read("network");
    folder.printed(&["fit", "network", "games", "--from", "network", "--positions", "1000"]);
    assert!(folder.read("network") != before);
    assert_eq!(folder.0.read_dir().unwrap().count(), 3);
}

#[test]
fn fit_passes_over_blank_lines_and_names_the_first_line_that_is_no_game() {
    let folder = Folder::new("lines");
    folder.self_play("games", &[]);
    let games = folder.text("games");
    folder.write("spaced", games.replace('\n', "\r\n \r\n"));
    folder.write("cut", format!("\n{}\n{games}{}", &games[..100], &games[..50]));
    let fit = |name: &str| folder.printed(&["fit", "network", name, "--positions", "1"]);
    let clean = fit("games");
    assert_eq!(fit("spaced"), clean);
    assert_eq!(
        fit("cut"),
        format!("cut: line 2 is not a whole legal game as selfplay writes it. Lines left out: 2\n{clean}")
    );
}

#[test]
fn an_unwritable_path_is_refused_before_any_work() {
    let folder = Folder::new("unwritable");
    folder.self_play("games", &[]);
    for path in ["missing/file", "games/file", "new/", "."] {
        for arguments in [vec!["fit", path, "games"], vec!["selfplay", path, "--game", "Blokus"]] {
            assert!(folder.refusal(&arguments).starts_with(&format!("hjorne: {path}: ")));
        }
    }
    assert!(folder.refusal(&["match", "--save", "games", "none", "none"]).starts_with("hjorne: games: "));
}

#[test]
fn savesgf_replaces_one_game_but_not_several() {
    let folder = Folder::new("several");
    folder.write("one", RECORD);
    folder.write("two", RECORD.repeat(2));
    let answers = replies(folder.command(&["gtp"]), "loadsgf two\nplay w j5\nsavesgf two\nsavesgf one\n");
    assert!(answers[2].starts_with("? two: the file is not a record of a single game"));
    assert_eq!(folder.text("two"), RECORD.repeat(2));
    assert!(folder.text("one").ends_with(";W[j5])\n"));
}

#[test]
#[cfg(unix)]
fn savesgf_keeps_the_old_file_when_the_write_fails() {
    let folder = Folder::new("full");
    folder.write("game", RECORD);
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" gtp", HJORNE]).current_dir(&folder.0);
    assert!(replies(limited, "savesgf game\n")[0].starts_with("? game: "));
    assert_eq!((folder.text("game"), folder.0.read_dir().unwrap().count()), (RECORD.to_owned(), 1));
}

#[test]
#[cfg(unix)]
fn savesgf_keeps_a_symbolic_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new("linked");
    let game = folder.0.join("game");
    folder.write("game", RECORD);
    fs::set_permissions(&game, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("game", folder.0.join("link")).unwrap();
    assert_eq!(replies(folder.command(&["gtp"]), "savesgf link\n"), ["="]);
    assert!(folder.0.join("link").is_symlink() && folder.text("game").contains("GM[Blokus]"));
    assert_eq!(game.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn selfplay_adds_new_games_each_time_and_a_seed_repeats_a_new_file() {
    let folder = Folder::new("twice");
    for name in ["a", "b", "a"] {
        folder.self_play(name, &["--seed", "5"]);
    }
    assert!(folder.text("a").starts_with(&folder.text("b")));
    folder.self_play("c", &[]);
    folder.self_play("d", &[]);
    let games = ["a", "c", "d"].map(|name| folder.text(name)).concat();
    assert_eq!(HashSet::<&str>::from_iter(games.lines()).len(), 8);
}

#[test]
fn selfplay_begins_a_new_line_after_one_that_was_cut() {
    let folder = Folder::new("cut");
    folder.write("games", r#"{"game":"Blok"#);
    folder.self_play("games", &[]);
    assert_eq!(folder.text("games").lines().count(), 3);
}

#[test]
fn each_job_of_a_match_plays_its_own_games() {
    let folder = Folder::new("jobs");
    let [first, second] = ["--baseline random --seed 1", "--baseline random --seed 2"].map(engine);
    let report = folder.printed(&["match", "--games", "16", "--jobs", "4", &first, &second]);
    assert!(report.starts_with("Blokus Duo, 16 games") && !report.contains("not counted"), "{report}");
}

#[test]
#[cfg(unix)]
fn a_match_counts_a_repeated_game_once() {
    let folder = Folder::new("repeats");
    // This engine begins every game from the same seed.
    let script = "while read -r line; do case $line in clear_board) echo set_random_seed 1;; *) echo \"$line\";; esac; done";
    folder.write("same.sh", format!("{script} | {}\n", engine("--baseline random")));
    let report = folder.printed(&["match", "--games", "6", "--jobs", "2", "sh same.sh", "sh same.sh"]);
    assert!(report.starts_with("Blokus Duo, 2 games") && report.contains("not counted: 4 more"), "{report}");
}

#[test]
fn a_network_that_does_not_suit_the_game_is_refused() {
    let folder = Folder::new("suits");
    let told = "the network has too few colours for Blokus, which has 4";
    let gtp = folder.command(&["gtp", "--network", duo_network(), "--nodes", "10"]);
    let answers = replies(gtp, "g\nreg_genmove 1\nget_value\nset_game Blokus Duo\ng\n");
    assert_eq!(answers[..3], [(); 3].map(|()| format!("? {told}")));
    assert!(answers[4].contains("e10"));
    assert!(
        folder.refusal(&["selfplay", "games", "--game", "Blokus", "--network", duo_network()]).contains(told)
    );
    assert!(!folder.0.join("games").exists());
}

#[test]
fn a_closed_pipe_is_no_failure_and_loses_no_work() {
    let folder = Folder::new("pipes");
    let random = engine("--baseline random");
    let status = |arguments: &[&str]| {
        // The reading end is closed at once.
        let (_, writer) = std::io::pipe().unwrap();
        folder.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
    };
    for arguments in [
        vec!["match", "--games", "2", "--save", ".", &random, &random],
        [&["selfplay", "games"], &SELF_PLAY[..]].concat(),
        vec!["fit", "network", "games", "--positions", "1"],
        vec!["book", "--positions", "1", "--nodes", "10"],
        vec!["coach", "--games", "1", "--game", "Blokus Junior Short"],
        vec!["perft", "1"],
        vec!["bench"],
        vec!["--help"],
    ] {
        assert_eq!(status(&arguments), Some(0), "{arguments:?}");
    }
    assert!(["0002.blksgf", "games", "network"].iter().all(|name| folder.0.join(name).exists()));
    assert_eq!(status(&["coach", "missing"]), Some(1));
}

#[test]
fn a_number_that_makes_no_sense_is_refused() {
    let folder = Folder::new("numbers");
    for rate in ["nan", "inf", "0", "-0.1", "2"] {
        assert!(
            folder.refusal(&["fit", "network", "games", &format!("--rate={rate}")]).contains("a rate is")
        );
    }
    for arguments in [
        &["selfplay", "games", "--game", "Blokus", "--games", "0"][..],
        &["book", "--positions", "0"],
        &["puzzles", "--each", "0"],
        &["match", "a", "b", "--until-clear", "nan,60"],
        &["gtp", "--level", "nan"],
    ] {
        assert!(folder.refusal(arguments).contains("invalid value"), "{arguments:?}");
    }
    let random = engine("--baseline random");
    assert!(folder.refusal(&["match", "--openings", "99", &random, &random]).contains("no move to make"));
}
