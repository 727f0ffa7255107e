//! `hjorne gtp`: reads lines of the Go Text Protocol, and writes the replies.

mod chooser;
mod flags;
mod server;
mod threads;
mod values;

use std::io::{self, BufRead, Read, Write};

use chooser::MoveChooser;
pub use flags::Arguments;
use server::GtpServer;
pub use server::{COMMANDS, colour_name};

const MAX_LINE_BYTES: usize = 64 * 1024;

/// Answers commands until `quit` or the end of the input.
pub fn serve(arguments: Arguments, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut server = GtpServer::new(arguments.game, MoveChooser::new(arguments)?);
    let mut bytes = Vec::new();
    while !server.has_quit() {
        bytes.clear();
        if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let too_long = bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n");
        if too_long {
            input.skip_until(b'\n')?;
        }
        let line = cleaned(&bytes);
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, words) = match words.split_first() {
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            None if !too_long => continue,
            _ => ("", &words[..]),
        };
        let reply = match words.split_first() {
            _ if too_long => Err(format!("line too long: the limit is {MAX_LINE_BYTES} bytes")),
            Some((command, arguments)) => server.answer(command, arguments),
            None => Err("no command".to_owned()),
        };
        match reply {
            Ok(text) => write!(out, "={id} {text}\n\n")?,
            Err(text) => write!(out, "?{id} {text}\n\n")?,
        }
        out.flush()?;
    }
    Ok(())
}

/// Decodes a line, and strips its comment, control characters and any byte-order mark.
fn cleaned(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let kept = |letter: &char| *letter == '\t' || !(letter.is_control() || *letter == '\u{feff}');
    text.chars().take_while(|&letter| letter != '#').filter(kept).collect()
}
