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

pub(super) const EPOCHS: usize = 5;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::random_position;
    use crate::rules::othello::{Game, Outcome};

    /// An ending in which both sides always flip the most.
    fn game_of_habit(number: usize, year: u16) -> TournamentGame {
        let mut game = Game::from_position(random_position(number as u64, 20));
        while !game.position().is_over() {
            let position = game.position();
            let flips = |&square: &_| position.flips(square).len();
            game.play(position.legal_moves().iter().max_by_key(flips).unwrap()).unwrap();
        }
        TournamentGame { game, year, players: [0, 1], outcome: Outcome::Drawn }
    }

    #[test]
    fn the_fit_improves_and_the_held_out_years_change_nothing() {
        let mut games: Vec<_> = (0..60).map(|number| game_of_habit(number, 2020)).collect();
        let trained = |games: &[TournamentGame]| {
            let folder = tempfile::tempdir().unwrap();
            let mut report = Vec::new();
            let file = train(games, 10, &Workshop::open(folder.path()).unwrap(), &mut report);
            (file.unwrap(), String::from_utf8(report).unwrap())
        };
        let (file, report) = trained(&games);
        let entropy = |line: &str| line.split([' ', ',']).nth(3).unwrap().parse::<f64>().unwrap();
        let entropies: Vec<f64> = report.lines().skip(1).map(entropy).collect();
        assert!(entropies[9] < entropies[0], "{report}");

        games.extend((60..70).map(|number| game_of_habit(number, FIRST_HELD_OUT_YEAR)));
        assert!(trained(&games).0 == file);
    }
}
