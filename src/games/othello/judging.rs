//! The review of a run of moves. Each is judged twice: quickly, to fill the graph, and then closely.

use super::coaching::review::{self, Critique, Scrutiny};
use super::engines::Analyst;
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
    unsettled: usize,
}

/// Gives a study what has been found, and starts on its next run of moves. It leaves no judging
/// once every move of the line has had its close look.
pub fn advance(judging: &mut Option<Judging>, study: &mut Study, judge: &Analyst, close: Scrutiny) {
    while let Some(mut run) = judging.take().or_else(|| Judging::start(study, judge, close)) {
        if !run.tell(study) {
            *judging = Some(run);
            return;
        }
    }
}

impl Judging {
    fn start(study: &Study, judge: &Analyst, close: Scrutiny) -> Option<Self> {
        let (nodes, game) = study.unsettled()?;
        let unsettled = nodes.len();
        let job = judge.stream(move |engine, reporter| {
            for (scrutiny, is_final) in [(Scrutiny::QUICK, false), (close, true)] {
                let report = |index: usize, critique| {
                    reporter.report(Finding { node: nodes[index], critique, is_final });
                };
                review::review(engine, &game, scrutiny, &reporter.cancel, report)?;
            }
            Ok(())
        });
        Some(Self { job, unsettled })
    }

    /// Passes on what has been found, and says whether that is all.
    fn tell(&mut self, study: &mut Study) -> bool {
        for Finding { node, critique, is_final } in self.job.news() {
            study.learn(node, critique, is_final);
            self.unsettled -= usize::from(is_final);
        }
        self.unsettled == 0
    }
}
