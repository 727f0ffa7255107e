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

fn printed(arguments: &[&str], input: &[u8]) -> String {
    let output = run(arguments, input);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let text = printed(&["gtp"], input.as_ref());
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
fn help_lists_the_commands_and_bad_arguments_are_named() {
    let help = printed(&["--help"], b"");
    assert!(["gtp", "perft", "bench", "Blokus Three-Player"].iter().all(|word| help.contains(word)));
    let refused = run(&["bench", "--game", "Chess"], b"");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("unknown game `Chess`"));
}
