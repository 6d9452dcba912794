//! An amount that is asked for: what is offered, and what the arrows, a chip or typing make of it.

use crate::games::craps::screens::visit;
use crate::rules::money::Money;
use crate::support::text::keyword;
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
pub struct Amounts {
    pub offer: Money,
    /// The largest bet that can be made; none for the money that is brought.
    pub all: Option<Money>,
}

/// The round amounts that the arrows step through, rising.
fn steps() -> impl Iterator<Item = Money> {
    let decade = |power| [10, 15, 20, 25, 50, 75].map(|dollars| dollars * 10_i64.pow(power));
    [1, 2, 5].into_iter().chain((0..6).flat_map(decade)).map(Money::from_dollars)
}

impl Amounts {
    pub const fn to_bring(offer: Money) -> Self {
        Self { offer, all: None }
    }

    pub fn to_bet(offer: Money, money: Money) -> Self {
        let all = money.min(Money::LIMIT);
        Self { offer: offer.min(all), all: Some(all) }
    }

    fn most(self) -> Money {
        self.all.unwrap_or(Money::LIMIT)
    }

    pub fn more(self) -> Money {
        steps().find(|&step| step > self.offer).unwrap_or(Money::LIMIT).min(self.most())
    }

    pub fn less(self) -> Money {
        steps().take_while(|&step| step < self.offer).last().unwrap_or(self.offer)
    }

    /// The chips to click on, apart from [`all`](Self::all).
    pub fn chips(self) -> impl Iterator<Item = Money> {
        let dollars = if self.all.is_some() { [5, 25, 100] } else { [100, 500, 1000] };
        dollars.into_iter().map(Money::from_dollars).filter(move |&chip| chip <= self.most())
    }

    pub fn read(self, typed: &str) -> Result<Money, Message> {
        match (keyword(typed).as_str(), self.all) {
            ("all" | "all-in", Some(all)) => Ok(all),
            _ => visit::typed_amount(typed),
        }
    }
}
