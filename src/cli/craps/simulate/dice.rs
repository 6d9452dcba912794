//! `--dice`: recorded rolls, a pair to a line.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;

use crate::cli::io;
use crate::records::craps::Command;
use crate::rules::craps::Step;
use crate::rules::dice::Roll;
use crate::text;

const MOST_BYTES: usize = 64 << 20;

pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Vec<Roll>> {
    rolls(&io::read_text(path, MOST_BYTES, encoding)?).with_context(|| io::name_of(path))
}

fn rolls(text: &str) -> Result<Vec<Roll>> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
    let rolls = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(|(number, line)| {
        roll(line).with_context(|| format!("line {number}, `{}`", text::excerpt(line)))
    });
    let rolls = rolls.collect::<Result<Vec<_>>>()?;
    ensure!(!rolls.is_empty(), "it has no rolls; write a pair of dice to a line, such as `2 4`");
    Ok(rolls)
}

fn roll(line: &str) -> Result<Roll> {
    let is_meant_as_roll = line.starts_with(|first: char| first.is_ascii_digit())
        || line.get(..4).is_some_and(|verb| verb.eq_ignore_ascii_case("roll"));
    match line.parse() {
        Ok(Command::Step(Step::Roll(roll))) => Ok(roll),
        Err(problem) if is_meant_as_roll => Err(problem.into()),
        _ => bail!("this is not a roll such as `2 4`; begin any other line with #"),
    }
}
