//! Progress bars for long commands. They are drawn on standard error, and only if that is a terminal.

use std::fmt;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{HumanDuration, MultiProgress, ProgressBar, ProgressState, ProgressStyle};

const TEMPLATE: &str = "{bar:20} {human_pos}/{human_len} {prefix}, {time_left}  {wide_msg}";
const REDRAW_INTERVAL: Duration = Duration::from_secs(1);

/// The bars that are on the screen.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Shows a bar for this many steps, until it is dropped. `unit` names the steps, as in "games". Threads may share the
/// bar, and its message is shown after the time left.
pub fn bar(steps: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid").with_key(
        "time_left",
        |state: &ProgressState, out: &mut dyn fmt::Write| {
            _ = out.write_str(&time_left(state.elapsed(), state.fraction()));
        },
    );
    let bar = BARS.add(ProgressBar::new(steps).with_style(style).with_prefix(unit));
    bar.enable_steady_tick(REDRAW_INTERVAL);
    bar
}

/// Describes the time left at the mean pace so far. indicatif's own estimate follows the last few seconds, which does
/// not suit steps that take minutes.
fn time_left(elapsed: Duration, fraction_done: f32) -> String {
    match Duration::try_from_secs_f32(elapsed.as_secs_f32() * (1.0 - fraction_done) / fraction_done) {
        Ok(left) => format!("{} left", HumanDuration(left)),
        Err(_) => "time left unknown".to_owned(),
    }
}

/// A writer that takes the bars off the screen while it writes, so that its lines stay whole above them.
pub struct AboveBars<W>(pub W);

impl<W: Write> Write for AboveBars<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        BARS.suspend(|| self.0.write(bytes))
    }

    /// Writes the text in one piece, so that the bars are redrawn only once.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.write_all(text.to_string().as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        BARS.suspend(|| self.0.flush())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_mean_pace() {
        let ten_minutes = Duration::from_secs(600);
        assert_eq!(time_left(ten_minutes, 0.25), "30 minutes left");
        assert_eq!(time_left(ten_minutes, 1.0), "0 seconds left");
        assert_eq!(time_left(ten_minutes, 0.0), "time left unknown");
        assert_eq!(time_left(Duration::ZERO, 0.0), "time left unknown");
    }
}
