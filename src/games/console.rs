//! Input and output for the commands. Nothing here panics when a pipe closes.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{Encoding, UTF_8};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::join;

use crate::store::files;
use crate::support::text;

/// Follows the advice to save a file as UTF-8.
pub const ENCODING_ADVICE: &str = ", or name its encoding with --encoding LABEL";

pub fn print(text: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn complain(problem: impl Display) {
    let lines = join(problem.to_string().lines().map(text::printable), "\n");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "arcade: {lines}");
}

/// For a flag whose values depend on the config file. It ends the program as clap's own errors do.
pub fn usage_error(flag: &str, problem: impl Display) -> clap::Error {
    let message = format!("invalid value for '{flag}': {problem}\n");
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message)
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { files::shown(path) }
}

/// A file's bytes, or for `-` those of standard input.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        files::read_stream(io::stdin(), limit)
    } else {
        files::read_named(path, limit)
    }
    .with_context(|| name_of(path))
}

/// The same as text, in UTF-8 unless `--encoding` names another.
pub fn read_text(path: &Path, limit: usize, encoding: Option<&'static Encoding>) -> Result<String> {
    match text::decode_as(&read(path, limit)?, encoding.unwrap_or(UTF_8)) {
        Ok(text) => Ok(text.into_owned()),
        Err(error) => bail!("{}: {error}{ENCODING_ADVICE}", name_of(path)),
    }
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:40}] {percent}% {elapsed} {msg}")
        .map_or_else(|_| ProgressStyle::default_bar(), |style| style.progress_chars("=> "));
    ProgressBar::new(steps).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// The same for games whose number is not known.
pub fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{human_pos} games read, {elapsed}, {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::no_length().with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// A protocol's next command, without control characters; none at the end of the input. The rest
/// of a line longer than 64 kB is dropped.
pub fn next_command(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const LONGEST: u64 = 1 << 16;
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST && bytes.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
    }
    let is_ignored = |letter: char| (letter.is_control() && letter != '\t') || letter == '\u{feff}';
    Ok(Some(String::from_utf8_lossy(&bytes).replace(is_ignored, "")))
}
