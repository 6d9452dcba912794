//! Trains the evaluation from nothing, in rounds: play and label games with the weights so far,
//! then fit the weights to the latest labels.

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, ensure};
use rayon::prelude::*;
use zerocopy::{FromBytes, IntoBytes};

use super::fit::Model;
use super::held_out;
use super::self_play::{Labelling, Sample, Source};
use super::workshop::Workshop;
use crate::ai::othello::eval::{Stored, Weights};
use crate::rules::othello::Game;

/// One recorded game in this many is kept out of training.
const HELD_OUT: usize = 100;

#[derive(Clone, Copy)]
pub struct Round {
    labelling: Labelling,
    /// How many rounds' labels the fit learns from, counting back from this one.
    rounds_kept: usize,
    epochs: usize,
}

const fn round(
    source: Source,
    depth: u8,
    exact_from: u8,
    rounds_kept: usize,
    epochs: usize,
) -> Round {
    Round { labelling: Labelling { source, depth, exact_from }, rounds_kept, epochs }
}

/// Early rounds are shallow, because their labels are soon outdated.
pub const ROUNDS: &[Round] = &[
    round(Source::Results, 1, 10, 1, 1),
    round(Source::SelfPlay(300_000), 1, 9, 2, 1),
    round(Source::SelfPlay(500_000), 2, 10, 2, 1),
    round(Source::SelfPlay(800_000), 2, 11, 2, 1),
    round(Source::SelfPlay(600_000), 4, 12, 2, 1),
    round(Source::SelfPlay(900_000), 4, 12, 3, 1),
    round(Source::SelfPlay(800_000), 6, 13, 3, 2),
    round(Source::SelfPlay(1_530_000), 6, 13, 1, 1),
    round(Source::SelfPlay(560_000), 8, 16, 2, 1),
    round(Source::SelfPlay(140_000), 8, 18, 3, 1),
    round(Source::SelfPlay(730_000), 6, 14, 4, 1),
    round(Source::SelfPlay(180_000), 8, 16, 5, 2),
];

/// Runs the rounds that the workshop does not hold yet, and reports on each.
pub fn train(
    games: &[Game],
    rounds: &[Round],
    workshop: &Workshop,
    report: &mut impl Write,
) -> anyhow::Result<Stored> {
    let mut training = Vec::new();
    let mut held_out = Vec::new();
    for (number, game) in games.iter().enumerate() {
        let set = if number % HELD_OUT == 0 { &mut held_out } else { &mut training };
        set.push(game.clone());
    }
    ensure!(!training.is_empty(), "training needs at least two games");

    let started = Instant::now();
    let mut model = Model::default();
    // The weights that label each round.
    let mut teachers = vec![usable(&model)?];
    for (number, round) in rounds.iter().enumerate() {
        let fitted = workshop.kept(&format!("round-{}.model", number + 1), || {
            let mut samples = Vec::new();
            for earlier in (0..=number).rev().take(round.rounds_kept) {
                let teacher = &teachers[earlier];
                let labelling = rounds[earlier].labelling;
                samples.extend(labels(labelling, earlier, &training, teacher, workshop)?);
            }
            let labelled = started.elapsed();
            model.fit(&mut samples, round.epochs, number as u64);
            let error = held_out::error_at(14, &held_out, &usable(&model)?);
            writeln!(
                report,
                "round {}: {} positions, labelled by {labelled:.0?}, fitted by {:.0?}; {error}",
                number + 1,
                samples.len(),
                started.elapsed(),
            )?;
            Ok(model.to_bytes())
        })?;
        model =
            Model::from_bytes(&fitted).context("the work folder holds another kind of model")?;
        teachers.push(usable(&model)?);
    }
    let weights = usable(&model)?;
    for empties in [8, 12, 16, 26, 36, 46] {
        writeln!(report, "{}", held_out::error_at(empties, &held_out, &weights))?;
    }
    Ok(model.stored())
}

fn usable(model: &Model) -> anyhow::Result<Arc<Weights>> {
    Weights::new(&model.stored()).map(Arc::new).context("the model has too few weights")
}

fn labels(
    labelling: Labelling,
    round: usize,
    games: &[Game],
    teacher: &Arc<Weights>,
    workshop: &Workshop,
) -> anyhow::Result<impl Iterator<Item = Sample> + use<>> {
    let batch = |number: usize| {
        let bytes = workshop.kept(&format!("round-{}-{number}.labels", round + 1), || {
            Ok(labelling.batch(number, round as u64, games, teacher).as_bytes().to_vec())
        })?;
        let samples = bytes.chunks_exact(size_of::<Sample>()).flat_map(Sample::read_from_bytes);
        Ok(samples.collect())
    };
    let batches: anyhow::Result<Vec<Vec<Sample>>> =
        (0..labelling.batches(games)).into_par_iter().with_max_len(1).map(batch).collect();
    Ok(batches?.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::othello::tests::{engine, play};

    #[test]
    fn a_stopped_run_goes_on_to_the_same_weights() {
        let mut engine = engine(1);
        let games: Vec<Game> = (0..4).map(|seed| play(&mut engine, [3, 3], seed)).collect();
        let rounds = [round(Source::Results, 1, 6, 1, 1), round(Source::SelfPlay(20), 1, 6, 2, 1)];
        let folder = tempfile::tempdir().unwrap();
        let workshop = Workshop::open(folder.path()).unwrap();
        let run = || {
            let mut report = Vec::new();
            let stored = train(&games, &rounds, &workshop, &mut report).unwrap();
            (stored, String::from_utf8(report).unwrap())
        };

        let (whole, report) = run();
        assert!(report.contains("round 1:") && report.contains("round 2:"), "{report}");
        assert!(whole != Model::default().stored());
        for lost in ["round-2.model", "round-2-0.labels"] {
            std::fs::remove_file(folder.path().join(lost)).unwrap();
        }
        let (resumed, report) = run();
        assert!(!report.contains("round 1:") && report.contains("round 2:"), "{report}");
        assert!(resumed == whole);
    }
}
