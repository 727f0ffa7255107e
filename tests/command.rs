//! The `hjorne` command, run as a user or a GTP controller would.

use std::io::Write;
use std::process::{Command, Output, Stdio};

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hjorne"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// Runs the command, which must succeed, and returns its standard output.
fn printed(arguments: &[&str], input: &[u8]) -> String {
    let output = run(arguments, input);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Sends the input to `hjorne gtp`, and returns each reply.
fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    replies_with("", input)
}

/// Does what [`replies`] does, with these flags.
fn replies_with(flags: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let arguments: Vec<&str> = ["gtp"].into_iter().chain(flags.split_whitespace()).collect();
    let text = printed(&arguments, input.as_ref());
    assert!(text.ends_with("\n\n"));
    text.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

#[test]
fn gtp_repeats_ids_skips_comments_and_stops_at_quit() {
    let input =
        "\u{feff}7 protocol_version # why\r\n\n# nothing\n\tknown_command\tplay\n8 nonsense\nquit\nname\n";
    assert_eq!(replies(input), ["=7 2", "= true", "?8 unknown command `nonsense`", "="]);
}

#[test]
fn coach_takes_every_level_and_only_the_seatings_of_its_game() {
    let coach = |flags: &[&str]| {
        run(&[&["coach", "--games", "1", "--game", "Blokus Junior Short"], flags].concat(), b"")
    };
    let review = String::from_utf8(coach(&["--review", "--level", "2.5"]).stdout).unwrap();
    assert!(review.starts_with("1 games: a reason for "), "{review}");
    // Level 7 is accepted, and no time is spent on it, because the seating is then refused.
    assert_eq!(coach(&["--level", "7", "--seating", "teams"]).status.code(), Some(1));
    assert_eq!(coach(&["--level", "7.1"]).status.code(), Some(2));
}

#[test]
fn gtp_knows_every_command_that_it_lists() {
    let listed = replies("list_commands\n").remove(0);
    for command in listed[2..].lines() {
        assert!(!replies(format!("{command}\n"))[0].contains("unknown command"), "{command}");
    }
}

#[test]
fn gtp_plays_scores_and_undoes() {
    let input = "set_game blokus duo\nplay W J5,j6\nfinal_score\nplay b e10, e11, e12\nfinal_score\n\
                 undo\nundo\nfinal_score\nundo\n";
    assert_eq!(
        replies(input),
        ["=", "=", "= W+2", "=", "= B+1", "=", "=", "= 0", "? cannot undo: no move is left"]
    );
}

#[test]
fn gtp_rates_the_moves_of_the_colour_on_turn_or_of_the_last_generated() {
    let input = "set_game Blokus Duo\nplay b e10\nmove_values 3\nget_value\ngenmove w\nget_value\nundo\nundo\n\
                 play w j5\nplay b e10,f10,f9,f11,g10\nget_value\nmove_values 0\n";
    let text = printed(&["gtp", "--nodes", "300", "--seed", "1"], input.as_bytes());
    let answers: Vec<&str> =
        text.split_terminator("\n\n").map(|reply| &reply[2.min(reply.len())..]).collect();
    let rows: Vec<Vec<&str>> = answers[2].lines().map(|row| row.split(' ').collect()).collect();
    assert!(rows.len() == 3 && rows.iter().all(|row| row.len() == 4 && row[3].contains("j5")), "{text}");
    let number = |text: &str| text.trim().parse::<f32>().unwrap();
    assert!(
        number(rows[0][1]) > 0.0
            && number(answers[3]) > 0.5
            && number(answers[5]) > 0.5
            && number(answers[10]) < 0.5
    );
    assert_eq!(answers[11], "the number of moves is from 1 to 50");
}

/// The visits and the move in each row of a reply to `move_values`.
fn visited_moves(reply: &str) -> Vec<(u32, String)> {
    let rows = reply[2..].lines().map(|row| row.split(' ').collect::<Vec<_>>());
    rows.map(|row| (row[0].parse().unwrap(), row[3].to_owned())).collect()
}

fn total_visits(reply: &str) -> u32 {
    visited_moves(reply).iter().map(|(visits, _)| visits).sum()
}

/// Four moves of Duo, after which the engine no longer varies its moves at random.
const OPENING: &str = "p e10,e9,f9,f8,g8\np j5,j6,i6,i7,i8\np h7,g6,h6,h5,i5\np h9,h10,g10,f10,f11\n";

#[test]
fn move_values_after_genmove_gives_the_search_just_made() {
    let input = format!("{OPENING}genmove b\nmove_values 50\nget_value\nmove_values 50\nmove_values 1\ng\n");
    let answers = &replies_with("-g duo --nodes 16 -r 1", input)[4..];
    let rows = visited_moves(&answers[1]);
    assert!(
        rows.iter().any(|(visits, cells)| *visits == rows[0].0 && *cells == answers[0][2..]),
        "{answers:?}"
    );
    assert!((4..=16).contains(&total_visits(&answers[1])), "{answers:?}");
    assert!(answers[1] == answers[3] && answers[1].starts_with(&answers[4]));
    assert_eq!(answers[4].split(' ').nth(3), Some(&answers[2][2..]));
    // Asking makes no search, and so changes no later move.
    assert_eq!(replies_with("-g duo --nodes 16 -r 1", format!("{OPENING}g\ng\n"))[5], answers[5]);
}

#[test]
fn move_values_gives_a_solved_move_with_its_final_lead() {
    let input = format!("{}final_score\n", "g\nmove_values\n".repeat(42));
    let answers = replies_with("-g duo --nodes 100 -r 1", input);
    let last = answers.chunks_exact(2).rfind(|pair| pair[0] != "= pass").unwrap();
    let row: Vec<&str> = last[1].split(' ').collect();
    let margin: f32 = answers[84].trim_start_matches(['=', ' ', 'B', 'W']).parse().unwrap();
    assert_eq!((row[1], row[2].parse::<f32>().unwrap().abs(), row[4]), ("0", margin, &last[0][2..]));
}

#[test]
fn move_values_searches_after_a_move_that_needed_no_search() {
    let answers = replies_with("-g duo --baseline random", "genmove b\nmove_values 2\n");
    let rows = visited_moves(&answers[1]);
    assert!(rows.len() == 2 && rows.iter().all(|(visits, cells)| *visits > 0 && cells.contains("e10")));
}

#[test]
fn threads_add_up_their_searches_and_repeat_with_a_seed() {
    let input = format!("set_random_seed 5\n{OPENING}genmove b\nmove_values 50\n");
    let answers = replies_with("-g duo --nodes 100 --threads 4", &input);
    assert!((101..=400).contains(&total_visits(&answers[6])), "{answers:?}");
    assert_eq!(visited_moves(&answers[6])[0].1, answers[5][2..]);
    assert_eq!(replies_with("-g duo --nodes 100 --threads 4", &input), answers);
}

#[test]
fn a_harness_for_pentobi_can_start_the_engine() {
    for flags in [
        "--game duo --level 9 --seed 1 --threads 1 --nobook --noresign --quiet",
        "-g d -l 8 -r 1 -q",
        "-q -g DUO -l 1",
    ] {
        let answers = replies_with(flags, "play b e10\nfinal_score\nclear_board\nplay b e10\n");
        assert_eq!(answers, ["=", "= B+1", "=", "="]);
    }
    for (names, game) in [
        (["classic", "c"], "Blokus"),
        (["classic_2", "c2"], "Blokus Two-Player"),
        (["classic_3", "c3"], "Blokus Three-Player"),
        (["trigon", "t"], "Blokus Trigon"),
        (["trigon_2", "t2"], "Blokus Trigon Two-Player"),
        (["trigon_3", "t3"], "Blokus Trigon Three-Player"),
        (["junior", "j"], "Blokus Junior"),
        (["Blokus To Go", "blokustogo"], "Blokus To Go"),
    ] {
        for name in names {
            let path = format!("{}/game.blksgf", empty_folder("pentobi-names"));
            printed(&["gtp", "--game", name], format!("savesgf {path}\n").as_bytes());
            assert!(std::fs::read_to_string(path).unwrap().contains(&format!("GM[{game}]")), "{name}");
        }
    }
    for flags in [["-g", "nexos"], ["-l", "10"], ["--threads", "0"]] {
        assert_eq!(run(&["gtp", flags[0], flags[1]], b"").status.code(), Some(2), "{flags:?}");
    }
}

#[test]
fn quiet_keeps_an_error_to_the_exit_status() {
    for (flag, is_silent) in [("--quiet", true), ("--noresign", false)] {
        let output = run(&["gtp", flag, "--network", "Cargo.toml"], b"");
        assert_eq!((output.status.code(), output.stderr.is_empty()), (Some(1), is_silent));
    }
}

#[test]
fn get_place_ranks_the_colours_and_says_when_a_place_is_shared() {
    let input = "p a20,b20\np t20\np t1,t2\np a1,a2,a3\nget_place 1\nget_place 2\nget_place red\nget_place 4\n\
                 get_place\nset_game Blokus Duo\nget_place w\np e10\nget_place w\n";
    for flags in ["", "-g c2"] {
        let answers = replies_with(flags, input);
        assert_eq!(answers[4..8], ["= 2 shared", "= 4", "= 2 shared", "= 1"]);
        assert_eq!(answers[8..], ["? syntax error: write `get_place COLOUR`", "=", "= 1 shared", "=", "= 2"]);
    }
}

#[test]
fn gtp_keeps_the_tree_of_a_record() {
    let [from, to] =
        ["tree", "tree-again"].map(|name| format!("{}/{name}.blksgf", env!("CARGO_TARGET_TMPDIR")));
    let tree = "GN[Book]\n(;B[e10]TE[1]\n;W[j5])\n(;B[e10,e11]BM[1]XX[y]))\n";
    std::fs::write(&from, format!("(;GM[Blokus Duo]{tree}")).unwrap();
    replies(format!("loadsgf {from}\nundo\nplay w j5\nsavesgf {to}\n"));
    assert!(std::fs::read_to_string(to).unwrap().ends_with(tree));
}

#[test]
fn gtp_has_fixed_start_cells_until_told_otherwise() {
    let answers =
        replies("play 1 t1\nparam free_start 1\nclear_board\nplay 1 t1\nparam free_start 0\nshowboard\n");
    assert!(answers[0].starts_with("? start: "));
    assert_eq!(answers[1..4], ["=", "=", "="]);
    assert_eq!(answers[4], "? free_start can only be set before the first move");
    assert!(answers[5].contains("\n 1 + . . . . . . . . . . . . . . . . . . X\n   a b c"));
}

#[test]
fn gtp_refuses_malformed_lines_and_carries_on() {
    let flood = format!("play 1 {}", "a1,".repeat(100_000));
    let lines: [&[u8]; 14] = [
        b"play",
        b"play 1",
        b"play 5 a20",
        b"play b a20",
        b"play 1 pass",
        b"play 1 a20,,",
        b"play 1 zz999",
        b"play \xff\xfe \xc3",
        b"12",
        b"all_legal 0",
        b"param colour 1",
        b"set_game",
        b"undo 3",
        flood.as_bytes(),
    ];
    for line in lines {
        let answers = replies([line, b"\nplay 1 a20\nfinal_score\n"].concat());
        assert!(answers[0].starts_with('?') && answers[0].len() > 8, "{answers:?}");
        assert_eq!(answers[1..], ["=", "= 1 0 0 0"]);
    }
}

#[test]
fn gtp_names_an_unknown_edition_or_player_count() {
    let answers = replies("play 1 a20\nset_game Callisto\nset_game Blokus Duo Four-Player\nfinal_score\n");
    assert!(answers[1].starts_with("? unknown game `Callisto`"));
    assert!(answers[2].contains("Blokus Duo has no game for four"));
    assert_eq!(answers[3], "= 1 0 0 0");
}

#[test]
fn perft_counts_the_openings() {
    // The four corners are too far apart to matter to each other, so each has its own 58.
    assert_eq!(printed(&["perft", "3"], b""), format!("1 58\n2 {}\n3 {}\n", 58 * 58, 58 * 58 * 58));
    assert_eq!(printed(&["perft", "1", "--game", "Blokus Duo", "--free-start"], b""), "1 828\n");
}

#[test]
fn long_commands_show_no_progress_in_a_pipe() {
    let random = engine("--baseline random");
    for arguments in [
        &["perft", "3"][..],
        &["match", "--games", "2", &random, &random],
        &["challenges", "find", "stars", "--count", "1"],
    ] {
        let Output { status, stdout, stderr } = run(arguments, b"");
        assert!(status.success() && stderr.is_empty(), "{arguments:?}");
        assert!(!stdout.is_empty() && !stdout.iter().any(|byte| b"\r\x1b".contains(byte)), "{arguments:?}");
    }
}

#[test]
fn help_lists_the_commands_and_bad_arguments_are_named() {
    let help = printed(&["--help"], b"");
    assert!(["gtp", "perft", "bench", "Blokus Three-Player"].iter().all(|word| help.contains(word)));
    let refused = run(&["bench", "--game", "Chess"], b"");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("unknown game `Chess`"));
}

#[test]
fn bench_measures_match_me_only_with_games_to_count() {
    let report = printed(&["bench", "--match-me", "--game", "Blokus Junior Short", "--games", "6"], b"");
    let row = report.lines().last().unwrap();
    assert!(row.starts_with("Blokus Junior Short") && row.matches('%').count() == 4, "{report}");
    for arguments in [&["bench", "--match-me", "--games", "5"][..], &["bench", "--games", "6"]] {
        assert_eq!(run(arguments, b"").status.code(), Some(2), "{arguments:?}");
    }
}

#[test]
fn genmove_plays_and_reg_genmove_does_not() {
    let input =
        b"set_game Blokus Duo\nreg_genmove b\nfinal_score\ngenmove b\nundo\nundo\ngenmove x\ncputime\n";
    let answers = |seed: &str| printed(&["gtp", "--level", "4", "--seed", seed], input);
    let text = answers("7");
    let replies: Vec<&str> = text.split_terminator("\n\n").map(str::trim_end).collect();
    assert!(replies[1].contains("e10") && replies[3].contains("e10"));
    assert_eq!([replies[2], replies[4], replies[5]], ["= 0", "=", "? cannot undo: no move is left"]);
    assert!(replies[6].starts_with("? invalid colour") && replies[7][2..].parse::<f64>().is_ok());
    assert_eq!(answers("7").lines().take(8).collect::<Vec<_>>(), text.lines().take(8).collect::<Vec<_>>());
}

/// The command line of a GTP engine with these flags, for `hjorne match`.
fn engine(flags: &str) -> String {
    format!("'{}' gtp {flags}", env!("CARGO_BIN_EXE_hjorne"))
}

fn empty_folder(name: &str) -> String {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_match_swaps_sides_saves_the_games_and_reports_the_score() {
    let folder = empty_folder("match");
    let strong = engine("--level 4 --seed 1");
    let weak = engine("--baseline random --seed 1");
    let report = printed(&["match", "--games", "4", "--save", &folder, &strong, &weak], b"");
    assert!(report.contains("score 100.0% (95% interval 51.0–100.0)"), "{report}");
    let record = |number| std::fs::read_to_string(format!("{folder}/000{number}.blksgf")).unwrap();
    assert!(record(1).contains(&format!("PB[{strong}]")) && record(2).contains(&format!("PW[{strong}]")));
}

#[test]
fn a_match_numbers_its_games_on_from_an_earlier_one() {
    let folder = empty_folder("matches");
    let path = |number| format!("{folder}/000{number}.blksgf");
    std::fs::write(path(2), "earlier").unwrap();
    let random = engine("--baseline random");
    printed(&["match", "--games", "2", "--save", &folder, &random, &random], b"");
    let texts = [1, 2, 3, 4].map(|number| std::fs::read_to_string(path(number)).unwrap_or_default());
    assert_eq!(texts[..2], ["", "earlier"]);
    assert!(texts[2..].iter().all(|text| text.contains("GM[Blokus Duo]")));
}

/// An engine that resigns when it is asked for a move of these colours, and leaves the rest to a real one.
#[cfg(unix)]
fn resigning(colours: &str) -> String {
    let script = format!(
        "while read -r line; do case $line in genmove\\ [{colours}]) echo known_command resign;; \
         *) echo \"$line\";; esac; done | {} | \
         while read -r line; do case $line in *false) echo = resign;; *) echo \"$line\";; esac; done\n",
        engine("--baseline greedy --seed 1")
    );
    let path = format!("{}/resigning-{colours}.sh", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, script).unwrap();
    format!("sh '{path}'")
}

#[test]
#[cfg(unix)]
fn to_resign_is_to_lose() {
    let random = engine("--baseline random --seed 1");
    let report = |game, first: &str, second: &str| {
        printed(&["match", "--game", game, "--games", "2", first, second], b"")
    };
    for (game, quitter) in [("Blokus Duo", resigning("bw")), ("Blokus To Go", resigning("1234"))] {
        assert!(report(game, &quitter, &random).contains("won 0, shared 0, lost 2, 2 with a resignation"));
        assert!(report(game, &random, &quitter).contains("won 2, shared 0, lost 0, 2 with a resignation"));
    }
    // When one of three opponents resigns, the other two must still be beaten.
    assert!(
        report("Blokus", &random, &resigning("3")).contains("won 0, shared 0, lost 2, 2 with a resignation")
    );
}

#[test]
#[cfg(unix)]
fn a_match_gives_up_on_an_engine_that_hangs() {
    let output = run(&["match", "--timeout", "1", "sleep 600", &engine("")], b"");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("did not answer `set_game Blokus Duo` in 1 s"));
}

#[test]
#[cfg(unix)]
fn a_match_names_an_engine_that_is_missing_stops_or_cheats() {
    let cheat = r#"sh -c 'while read -r line; do printf "= a1\n\n"; done'"#;
    for (command, told) in
        [("no-such-engine", "cannot start"), ("true", "stopped"), (cheat, "`a1` as move 1, but start")]
    {
        let output = run(&["match", command, &engine("--level 1")], b"");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(told), "{command}");
    }
}

#[test]
fn a_record_is_saved_and_loaded_and_a_refused_one_changes_nothing() {
    let path = format!("{}/a game.blksgf", env!("CARGO_TARGET_TMPDIR"));
    let script = format!(
        "set_game Blokus Duo\nplay b e10\nsavesgf {path}\nset_game Blokus\nloadsgf {path}\nfinal_score\n"
    );
    assert_eq!(replies(script).last().unwrap(), "= B+1");

    std::fs::write(&path, "(;GM[Blokus Duo];B[e10];W[j5];B[e11,e12])").unwrap();
    let refused = replies(format!("play 1 a20\nloadsgf {path}\nloadsgf {path}.absent\nfinal_score\n"));
    assert!(
        refused[1]
            .ends_with("move 3 (purple) is illegal: edge: a piece must not share a side with its own colour")
    );
    assert!(refused[2].starts_with('?') && refused[3] == "= 1 0 0 0");
}

#[test]
fn a_record_that_starts_freely_leaves_the_parameter_alone() {
    let path = format!("{}/free.blksgf", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "(;GM[Blokus];1[t1])").unwrap();
    let answers = replies(format!("loadsgf {path}\nclear_board\nplay 1 t1\n"));
    assert!(answers[0] == "=" && answers[2].starts_with("? start"));
}

#[test]
fn loadsgf_stops_before_a_numbered_move() {
    let path = format!("{}/game 1", empty_folder("numbered"));
    std::fs::write(&path, "(;GM[Blokus Duo];B[e10];W[j5,j6];B[f11,f12,f13])").unwrap();
    std::fs::write(path.trim_end_matches(" 1"), "(;GM[Blokus])").unwrap();
    for (number, score) in
        [("1", "= 0"), ("2", "= B+1"), ("3", "= W+1"), ("4", "= B+2"), ("99", "= B+2"), ("", "= B+2")]
    {
        for name in [path.clone(), format!("\"{path}\"")] {
            assert_eq!(replies(format!("loadsgf {name} {number}\nfinal_score\n")), ["=", score]);
        }
    }
    assert_eq!(replies(format!("loadsgf {path} 0\n")), ["? moves are numbered from 1"]);
}

#[test]
fn loadsgf_names_a_charset_and_a_limit() {
    let path = format!("{}/game.blksgf", empty_folder("refused"));
    for (root, told) in [
        ("CA[Klingon]".to_owned(), "charset `Klingon`"),
        ("CA[Shift_JIS]PB[à]".to_owned(), "not valid Shift_JIS: save the file as UTF-8"),
        ("AE[a1]".repeat(1001), "1000 changes"),
    ] {
        std::fs::write(&path, format!("(;GM[Blokus]{root})")).unwrap();
        assert!(replies(format!("loadsgf {path}\n"))[0].contains(told));
    }
}

#[test]
fn g_and_p_move_for_the_colour_on_turn() {
    let input = format!("set_game Blokus Duo\np e10\ng\np j5\n{}p a1\n", "g\n".repeat(42));
    let text = printed(&["gtp", "--baseline", "random"], input.as_bytes());
    let answers: Vec<&str> = text.split_terminator("\n\n").map(str::trim_end).collect();
    assert!(answers[1] == "=" && answers[2].contains("j5") && answers[3].starts_with('?'));
    assert!(answers.ends_with(&["= pass", "? turn: the game is over"]));
}

#[test]
fn set_random_seed_does_what_the_flag_does() {
    let moves = |flag, input: &str| {
        let text =
            printed(&["gtp", "--level", "2", "--seed", flag], format!("{input}\ng\ng\ng\ng\n").as_bytes());
        text.lines().filter(|line| line.contains(',')).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(moves("1", "set_random_seed 7"), moves("7", ""));
    assert_ne!(moves("1", "set_random_seed 7"), moves("1", ""));
    assert!(replies("set_random_seed x\n")[0].starts_with("? a seed is"));
}

#[test]
fn colours_go_by_pentobis_words() {
    let four = "play blue a20\nplay Yellow t20,t19\nplay RED t1,t2,t3\nplay green a1,a2,a3,a4\nfinal_score\nplay black b19\n";
    assert_eq!(replies(four)[4..], ["= 1 2 3 4", "? invalid colour `black`: this game has 1 to 4"]);
    let two = "set_game Blokus Duo\nplay blue e10\nplay green j5,j6\nplay black f11,f12\nplay white k7\nfinal_score\nplay red a1\n";
    assert_eq!(replies(two)[5..], ["= 0", "? invalid colour `red`: this game has b or w"]);
}
