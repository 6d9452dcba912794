use super::verdict::Payout;
use super::{Bet, BoxBet, Point};
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

/// How much odds may be taken behind a pass, come or put bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddsLimit {
    /// 3 times the flat bet on 4 and 10, 4 times on 5 and 9, 5 times on 6 and 8.
    ThreeFourFive,
    /// The same multiple on every point; 0 for no odds.
    Times(u8),
}

impl OddsLimit {
    pub(crate) const fn multiple(self, point: Point) -> u8 {
        match self {
            Self::ThreeFourFive => point.ways(),
            Self::Times(times) => times,
        }
    }
}

/// When the commission on buy and lay bets is paid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Commission {
    /// With the bet, and returned if the bet is taken down.
    UpFront,
    /// Out of the winnings only.
    OnWin,
}

named_choices! {
    #[derive(Default)]
    pub enum Variant {
        #[default]
        Standard = "standard",
        /// 2, 3, 11 and 12 are points too, and there is no don't side.
        Crapless = "crapless",
    }
}

/// The rules that casinos vary. Start from the default, a common table, and change fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate house rule")]
pub struct HouseRules {
    /// The limit on odds taken.
    pub odds: OddsLimit,
    /// The limit on odds laid, as a multiple of the don't bet.
    pub lay_odds: u8,
    /// What the field pays, to 1, on a 2.
    pub field_two: u8,
    /// What the field pays, to 1, on a 12.
    pub field_twelve: u8,
    /// What the all bet pays, to 1.
    pub all_pays: u16,
    /// What the tall bet pays, to 1.
    pub tall_pays: u16,
    /// What the small bet pays, to 1.
    pub small_pays: u16,
    /// When commission is paid.
    pub commission: Commission,
    /// Commission as a percentage of a buy's stake or a lay's win.
    pub commission_percent: u8,
    /// The smallest bet, odds apart.
    pub minimum: Money,
    /// The largest bet, odds apart.
    pub maximum: Money,
    /// Whether place bets work on the come-out roll.
    pub place_works: bool,
    /// Whether buy bets work on the come-out roll.
    pub buy_works: bool,
    /// Whether lay bets work on the come-out roll.
    pub lay_works: bool,
    /// Whether hardways work on the come-out roll.
    pub hardways_work: bool,
    /// Whether come odds work on the come-out roll.
    pub come_odds_work: bool,
    /// Whether don't come odds work on the come-out roll.
    pub dont_come_odds_work: bool,
    pub(crate) variant: Variant,
    /// Stakes are whole dollars, and payouts and commission round down to the dollar.
    pub(crate) whole_dollars: bool,
    /// Centre bets may be as small as $1, whatever the minimum.
    pub(crate) dollar_centre_bets: bool,
    /// Buy bets and one-roll centre bets stay up after a win, as place bets always do.
    pub(crate) winners_stay_up: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            odds: OddsLimit::ThreeFourFive,
            lay_odds: 6,
            field_two: 2,
            field_twelve: 3,
            all_pays: 150,
            tall_pays: 30,
            small_pays: 30,
            commission: Commission::UpFront,
            commission_percent: 5,
            minimum: Money::from_dollars(1),
            maximum: Money::from_dollars(10_000),
            place_works: false,
            buy_works: false,
            lay_works: true,
            hardways_work: true,
            come_odds_work: false,
            dont_come_odds_work: true,
            variant: Variant::Standard,
            whole_dollars: false,
            dollar_centre_bets: false,
            winners_stay_up: false,
        }
    }
}

impl HouseRules {
    /// The classic game's table, where any amount may be bet.
    pub(crate) fn classic() -> Self {
        Self { minimum: Money::from_cents(1), maximum: Money::LIMIT, ..Self::default() }
    }

    /// A table as casinos really run it.
    pub(crate) fn casino(minimum: Money, variant: Variant) -> Self {
        Self {
            commission: Commission::OnWin,
            minimum,
            maximum: Money::from_dollars(5000),
            variant,
            whole_dollars: true,
            dollar_centre_bets: true,
            winners_stay_up: true,
            ..Self::default()
        }
    }

    pub(crate) const fn is_crapless(&self) -> bool {
        matches!(self.variant, Variant::Crapless)
    }

    /// The point that a total sets on the come-out, if it sets one.
    #[inline]
    pub(crate) const fn point_for(&self, total: u8) -> Option<Point> {
        match total {
            2 | 3 | 11 | 12 if !self.is_crapless() => None,
            _ => Point::new(total),
        }
    }

    /// The numbers that can be the point.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = Point> + use<> {
        let rules = *self;
        (2..=12).filter_map(move |total| rules.point_for(total))
    }

    /// Whether the table has a bet at all. The fire bet's prizes are for six points, not ten.
    #[inline]
    pub(crate) const fn offers(&self, bet: Bet) -> bool {
        if self.is_crapless() {
            !bet.is_dont() && !matches!(bet, Bet::Fire)
        } else {
            !bet.is_in_a_crapless_box()
        }
    }

    /// Every spot of the table, in the order that lists show them.
    pub(crate) fn bets(&self) -> impl Iterator<Item = Bet> {
        Bet::every().filter(|&bet| self.offers(bet))
    }

    /// The smallest amount that the table deals in.
    #[inline]
    pub(crate) const fn smallest_chip(&self) -> Money {
        if self.whole_dollars { Money::DOLLAR } else { Money::from_cents(1) }
    }

    /// What a person's stake on a bet must be a multiple of.
    pub(crate) const fn step_of(&self, bet: Bet) -> Money {
        if self.whole_dollars { Money::DOLLAR.scaled(bet.parts(), 1) } else { self.smallest_chip() }
    }

    #[inline]
    pub(crate) fn minimum_for(&self, bet: Bet) -> Money {
        if bet.is_odds() {
            self.smallest_chip()
        } else if self.dollar_centre_bets && bet.is_centre_bet() {
            self.minimum.min(Money::DOLLAR)
        } else {
            self.minimum
        }
    }

    #[inline]
    pub(crate) const fn stays_up_after_a_win(&self, bet: Bet) -> bool {
        match bet.in_box() {
            Some(BoxBet::Place) => true,
            Some(BoxBet::Buy) => self.winners_stay_up,
            _ => matches!(bet, Bet::Hard(_)) || self.winners_stay_up && bet.is_proposition(),
        }
    }

    /// Whether a bet works on the come-out; `None` for a bet that cannot be off.
    #[inline]
    pub(crate) const fn works_on_come_out(&self, bet: Bet) -> Option<bool> {
        match bet.in_box() {
            Some(BoxBet::Place) => Some(self.place_works),
            Some(BoxBet::Buy) => Some(self.buy_works),
            Some(BoxBet::Lay) => Some(self.lay_works),
            Some(BoxBet::ComeOdds) => Some(self.come_odds_work),
            Some(BoxBet::DontComeOdds) => Some(self.dont_come_odds_work),
            _ if matches!(bet, Bet::Hard(_)) => Some(self.hardways_work),
            _ => None,
        }
    }

    /// The commission due at the given moment, as a fraction of the stake.
    #[inline]
    pub(crate) fn commission_rate(&self, bet: Bet, moment: Commission) -> (u32, u32) {
        let percent = u32::from(self.commission_percent);
        match bet.on_number() {
            Some((BoxBet::Buy, _)) if moment == self.commission => (percent, 100),
            Some((BoxBet::Lay, number)) if moment == self.commission => {
                (percent * u32::from(number.ways()), 600)
            }
            _ => (0, 1),
        }
    }

    /// The stake that some money pays for, with the commission that is due up front.
    pub(crate) fn affordable_stake(&self, bet: Bet, funds: Money) -> Money {
        let (numerator, denominator) = self.commission_rate(bet, Commission::UpFront);
        let stake = self.in_chips(funds.scaled(denominator, denominator + numerator));
        stake.min(self.in_chips(funds - self.commission_on(bet, stake, Commission::UpFront)))
    }

    /// An amount without the cents that the table does not deal in.
    #[inline]
    pub(crate) const fn in_chips(&self, amount: Money) -> Money {
        if self.whole_dollars { amount.rounded_down_to(Money::DOLLAR) } else { amount }
    }

    /// In whole dollars it is never less than one.
    #[inline]
    pub(crate) fn commission_on(&self, bet: Bet, stake: Money, moment: Commission) -> Money {
        match self.commission_rate(bet, moment) {
            (0, _) => Money::ZERO,
            (numerator, denominator) if self.whole_dollars => {
                self.in_chips(stake.scaled(numerator, denominator)).max(stake.min(Money::DOLLAR))
            }
            (numerator, denominator) => stake.scaled(numerator, denominator),
        }
    }

    /// What a stake wins, after rounding and any commission that is due then.
    #[inline]
    pub(crate) fn winnings(&self, bet: Bet, stake: Money, payout: Payout) -> Money {
        let won = self.in_chips(stake.scaled(payout.0, payout.1));
        won - self.commission_on(bet, stake, Commission::OnWin).min(won)
    }
}
