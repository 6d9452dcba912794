//! What a strategy's sessions came to, as text and as JSON.

use itertools::join;
use serde_json::json;

use crate::games::craps::play::CrapsTable;
use crate::games::craps::systems::{End, Ending, Strategy, Summary};
use crate::rules::money::Money;
use crate::support::text::counted;

/// `only` is the session, if a single one was traced or played on recorded dice.
pub fn json(
    strategy: &Strategy,
    summary: &Summary,
    table: CrapsTable,
    seed: Option<u64>,
    only: Option<Ending>,
) -> String {
    let percentiles: serde_json::Map<_, _> = summary
        .percentiles
        .iter()
        .map(|(percent, net)| (percent.to_string(), net.cents().into()))
        .collect();
    let bars = summary.histogram.iter().map(|bar| {
        json!({
            "from_cents": bar.from.cents(),
            "to_cents": bar.to.cents(),
            "sessions": bar.sessions,
        })
    });
    let lowest_mean = summary.mean_cents - summary.margin_cents;
    let highest_mean = summary.mean_cents + summary.margin_cents;
    let mut object = json!({
        "strategy": strategy.name,
        "table": table,
        "seed": seed,
        "sessions": summary.sessions,
        "rolls": summary.rolls,
        "mean_net_cents": summary.mean_cents,
        "confidence_95_cents": [lowest_mean, highest_mean],
        "percentiles_cents": percentiles,
        "chance_ahead": summary.ahead,
        "chance_broke": summary.broke,
        "histogram": bars.collect::<Vec<_>>(),
    });
    if let Some(ending) = only {
        object["net_cents"] = ending.net.cents().into();
        object["undecided_cents"] = ending.undecided.cents().into();
        object["shooters"] = ending.shooters.into();
        object["end"] = end_name(ending.end).into();
    }
    object.to_string()
}

pub fn text(summary: &Summary) -> String {
    let mean = summary.mean();
    let margin = summary.margin();
    let most = summary.histogram.iter().map(|bar| bar.sessions).max().unwrap_or(1);
    let bars = summary.histogram.iter().map(|bar| {
        let share = 100.0 * bar.sessions as f64 / summary.sessions as f64;
        format!(
            "  {:>9} to {:<9} {share:>5.1}% {}",
            bar.from.signed(),
            bar.to.signed(),
            "#".repeat((40 * bar.sessions).div_ceil(most) as usize)
        )
    });
    let lines = [
        format!(
            "  Mean result  {} (95% confidence: {} to {}) over {}",
            mean.signed(),
            (mean - margin).signed(),
            (mean + margin).signed(),
            counted(summary.rolls as usize, "roll")
        ),
        format!(
            "  Percentiles  {}",
            join(
                summary.percentiles.map(|(percent, net)| format!("{percent}%: {}", net.signed())),
                "  "
            )
        ),
        format!(
            "  Ends ahead   {:.1}%\n  Ends broke   {:.1}%",
            100.0 * summary.ahead,
            100.0 * summary.broke
        ),
    ];
    join(lines.into_iter().chain(bars), "\n")
}

/// A single session has no spread to show.
pub fn of_one(ending: Ending, bankroll: Money) -> String {
    let Ending { end, net, rolls, shooters, undecided, .. } = ending;
    let result = format!(
        "  Result       {}, leaving {}\n  Ended        after {} and {}: {}",
        net.signed(),
        bankroll + net,
        counted(rolls as usize, "roll"),
        counted(shooters as usize, "shooter"),
        end_in_words(end)
    );
    if undecided == Money::ZERO {
        return result;
    }
    format!("{result}\n  Undecided    {undecided} when the dice ran out, counted as returned")
}

pub const fn end_name(end: End) -> &'static str {
    match end {
        End::Rolls => "rolls",
        End::Shooters => "shooters",
        End::Dice => "dice",
        End::StopWin => "stop-win",
        End::StopLoss => "stop-loss",
        End::Broke => "broke",
    }
}

pub const fn end_in_words(end: End) -> &'static str {
    match end {
        End::Rolls => "the session has had its rolls",
        End::Shooters => "the last shooter has sevened out",
        End::Dice => "the dice have run out",
        End::StopWin => "stop_win is reached",
        End::StopLoss => "stop_loss is reached",
        End::Broke => "no bet can be paid for",
    }
}
