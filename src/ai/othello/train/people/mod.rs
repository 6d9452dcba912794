//! Makes the model of people's moves.

#[expect(clippy::inline_always, reason = "inlined code takes its caller's processor features")]
mod descent;
mod examples;
mod fashion;
pub mod strengths;
pub mod tournaments;

use std::io::Write;

use self::descent::{Descent, Fit};
use self::examples::Examples;
use self::tournaments::{FIRST_HELD_OUT_YEAR, TournamentGame};
use super::workshop::Workshop;
use crate::ai::othello::human::file::Model;

pub(super) const EPOCHS: usize = 6;

/// The model's file. After each epoch, it reports the fit on moves 11 to 50 of the checked games.
pub(super) fn train(
    games: &[TournamentGame],
    epochs: usize,
    workshop: &Workshop,
    report: &mut impl Write,
) -> anyhow::Result<Vec<u8>> {
    let games = &games[..games.partition_point(|each| each.year < FIRST_HELD_OUT_YEAR)];
    let mut examples = Examples::of(games, workshop)?;
    let (choices, known) = (examples.learnt.len(), examples.known.len());
    writeln!(report, "{} games, {choices} choices, {known} known positions", games.len())?;
    let mut descent = Descent::new()?;
    for epoch in 1..=epochs {
        descent.epoch(&mut examples, epochs);
        let middle =
            examples.checked.iter().filter(|each| (11..=50).contains(&each.board.empties()));
        let Fit { cross_entropy, accuracy } = descent.fit_of(&examples, middle);
        let percent = 100.0 * accuracy;
        writeln!(
            report,
            "epoch {epoch}: cross-entropy {cross_entropy:.4}, {percent:.2}% foreseen"
        )?;
    }
    Ok(Model { network: descent.network, known: &examples.known }.pack())
}
