//! The orders in which the strategies can be listed.

use std::cmp::Ordering;

use super::{Candidate, Outlook};
use crate::support::toml_text::named_choices;

named_choices! {
    pub(super) enum Order { Name = "name", Mean = "mean", Median = "median", Ahead = "ahead", Broke = "broke" }
}

impl Order {
    /// The best first, and those without figures last. By name, they stay as they were read.
    pub(super) fn compare(self, one: &Candidate, other: &Candidate) -> Ordering {
        let merit = |candidate: &Candidate| match (self, &candidate.outlook) {
            (Self::Name, _) => 0.0,
            (Self::Mean, Outlook::Known(summary, _)) => summary.mean_cents,
            (Self::Median, Outlook::Known(summary, _)) => summary.median().cents() as f64,
            (Self::Ahead, Outlook::Known(summary, _)) => summary.ahead,
            (Self::Broke, Outlook::Known(summary, _)) => -summary.broke,
            _ => f64::NEG_INFINITY,
        };
        merit(other).total_cmp(&merit(one))
    }
}
