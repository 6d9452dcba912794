//! The review of a run of moves. A game that was played here has one already. Other moves are
//! judged quickly, to fill the graph, and then closely.

use super::coaching::review::{self, Critique, Scrutiny};
use super::engines::Engines;
use super::game_id::id_of;
use super::study::Study;
use crate::records::othello::tree::NodeId;
use crate::support::jobs::Job;

struct Finding {
    node: NodeId,
    critique: Critique,
    is_final: bool,
}

pub struct Judging {
    job: Job<Finding>,
    nodes: Vec<NodeId>,
}

/// Gives a study what has been found, and starts on its next run of moves. It leaves no judging
/// once every move of the line has had its close look.
pub fn advance(judging: &mut Option<Judging>, study: &mut Study, engines: &Engines) {
    while let Some(mut run) = judging.take().or_else(|| Judging::start(study, engines)) {
        if !run.tell(study) {
            *judging = Some(run);
            return;
        }
    }
}

impl Judging {
    fn start(study: &Study, Engines { judge, reviews, effort, .. }: &Engines) -> Option<Self> {
        let (nodes, game) = study.unsettled()?;
        let run = nodes.clone();
        let (reviews, close, id) = (reviews.clone(), effort.review, id_of(study.heading().game()));
        let job = judge.stream(move |engine, reporter| {
            let known = reviews.find(id).unwrap_or_default();
            let mut is_complete = true;
            for (&node, &played) in nodes.iter().zip(game.moves()) {
                match known.critiques.iter().find(|critique| critique.played() == played).cloned() {
                    Some(critique) => reporter.report(Finding { node, critique, is_final: true }),
                    None => is_complete = false,
                }
            }
            if is_complete {
                return Ok(());
            }
            for (scrutiny, is_final) in [(Scrutiny::QUICK, false), (close, true)] {
                let report = |index: usize, critique| {
                    reporter.report(Finding { node: nodes[index], critique, is_final });
                };
                review::review(engine, &game, scrutiny, &reporter.cancel, report)?;
            }
            Ok(())
        });
        Some(Self { job, nodes: run })
    }

    /// Passes on what has been found, and says whether that is all.
    fn tell(&mut self, study: &mut Study) -> bool {
        for Finding { node, critique, is_final } in self.job.news() {
            study.learn(node, critique, is_final);
        }
        self.nodes.iter().all(|&node| study.is_settled(node))
    }
}
