//! Another program, spoken to in GTP.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

const MAX_REPLY_BYTES: u64 = 1024 * 1024;

pub struct Program {
    command: String,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(command: &str) -> io::Result<Self> {
        let failed =
            |why: &dyn std::fmt::Display| io::Error::other(format!("cannot start `{command}`: {why}"));
        let words = shlex::split(command).unwrap_or_default();
        let (name, arguments) =
            words.split_first().ok_or_else(|| failed(&"it is empty, or a quote is not closed"))?;
        let spawned = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| failed(&error))?;
        let (input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or_else(|| failed(&"it has no pipes"))?;
        Ok(Self { command: command.to_owned(), child, input, output: BufReader::new(output) })
    }

    pub fn fault(&self, what: &str) -> io::Error {
        io::Error::other(format!("`{}` {what}", self.command))
    }

    pub fn ask(&mut self, line: &str) -> io::Result<String> {
        let mut reply = String::new();
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        for read in self
            .output
            .by_ref()
            .take(MAX_REPLY_BYTES)
            .lines()
            .take_while(|_| sent.is_ok())
            .map_while(Result::ok)
        {
            if read.trim().is_empty() && !reply.is_empty() {
                break;
            }
            reply += read.trim();
        }
        match reply.strip_prefix('=') {
            Some(answer) => Ok(answer.trim().to_owned()),
            None if reply.is_empty() => Err(self.fault(&format!("stopped before it answered `{line}`"))),
            None => Err(self
                .fault(&format!("answered `{line}` with `{}`", reply.chars().take(200).collect::<String>()))),
        }
    }

    /// Not a number, for an engine that does not say.
    pub fn cpu_seconds(&mut self) -> f64 {
        self.ask("cputime").ok().and_then(|reply| reply.parse().ok()).unwrap_or(f64::NAN)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
