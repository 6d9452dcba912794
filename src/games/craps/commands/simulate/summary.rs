//! What a strategy's sessions came to, as text and as JSON.

use itertools::join;
use serde_json::json;

use crate::games::craps::play::CrapsTable;
use crate::games::craps::systems::{Bar, End, Ending, Strategy, Summary};
use crate::rules::money::Money;
use crate::support::text::counted;

/// `only` is the session, if a single one was traced or played on recorded dice.
pub fn json(
    strategy: &Strategy,
    summary: &Summary,
    histogram: &[Bar],
    table: CrapsTable,
    seed: Option<u64>,
    only: Option<Ending>,
) -> String {
    let percentiles: serde_json::Map<_, _> = summary
        .percentiles
        .iter()
        .map(|(percent, net)| (percent.to_string(), net.cents().into()))
        .collect();
    let ends: serde_json::Map<_, _> =
        summary.ends.iter().map(|&(end, sessions)| (end.to_string(), sessions.into())).collect();
    let bars = histogram.iter().map(|bar| {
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
        "mean_wagered_cents": summary.mean_wagered_cents,
        "mean_drawdown_cents": summary.mean_drawdown_cents,
        "ends": ends,
        "bets_per_shooter": summary.bets_per_shooter,
        "histogram": bars.collect::<Vec<_>>(),
    });
    if let Some(ending) = only {
        object["net_cents"] = ending.net.cents().into();
        object["undecided_cents"] = ending.undecided.cents().into();
        object["shooters"] = ending.shooters.into();
        object["end"] = ending.end.to_string().into();
    }
    object.to_string()
}

/// `most` is the count of the longest bar among all the strategies.
pub fn text(summary: &Summary, histogram: &[Bar], most: u64) -> String {
    let mean = summary.mean();
    let margin = summary.margin();
    let percent = |sessions: u64| 100.0 * sessions as f64 / summary.sessions as f64;
    let ends = summary.ends.iter().filter(|&&(_, sessions)| sessions > 0);
    let ends =
        ends.map(|&(end, sessions)| format!("{:.1}% {}", percent(sessions), end_in_short(end)));
    let bars = histogram.iter().map(|bar| {
        let share = percent(bar.sessions);
        let row = format!(
            "  {:>9} to {:<9} {share:>5.1}% {}",
            bar.from.signed(),
            bar.to.signed(),
            "#".repeat((40 * bar.sessions).div_ceil(most) as usize)
        );
        row.trim_end().to_owned()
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
        format!("  Stops        {}", join(ends, ", ")),
        format!(
            "  Wagered      {} a session, in {:.1} bets a shooter",
            summary.wagered(),
            summary.bets_per_shooter
        ),
        format!("  Worst fall   {} from a peak, on average", summary.drawdown()),
    ];
    join(lines.into_iter().chain(bars), "\n")
}

/// A single session has no spread to show.
pub fn of_one(ending: Ending, bankroll: Money) -> String {
    let Ending { end, net, rolls, shooters, undecided, wagered, drawdown, bets, .. } = ending;
    let result = format!(
        "  Result       {}, leaving {}\n  Ended        after {} and {}: {}\n  Wagered      {wagered}, in {}\n  Worst fall   {drawdown} from a peak",
        net.signed(),
        bankroll + net,
        counted(rolls as usize, "roll"),
        counted(shooters as usize, "shooter"),
        end_in_words(end),
        counted(bets as usize, "bet")
    );
    if undecided == Money::ZERO {
        return result;
    }
    format!("{result}\n  Undecided    {undecided} when the dice ran out, counted as returned")
}

const fn end_in_short(end: End) -> &'static str {
    match end {
        End::Rolls => "after all the rolls",
        End::Shooters => "after all the shooters",
        End::Dice => "out of dice",
        End::StopWin => "at stop_win",
        End::StopLoss => "at stop_loss",
        End::Broke => "out of money early",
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
