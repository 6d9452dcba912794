//! Where everything lies on the felt, at any size: one end of a casino table, with the centre bets
//! beside it.

use ratatui::layout::{Margin, Position, Rect};

use crate::rules::craps::{Bet, BoxBet, Hardway, HouseRules, Point};
use crate::store::keys::Action;
use crate::tui::canvas::{below, beside, bottom, left, middle, top};
use crate::tui::target::Item;

/// The table at 80x24. The cursor lives on this one, so that it walks the same at every size.
pub const SMALLEST: Rect = Rect::new(0, 0, 80, 18);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Spot {
    Bet(Bet),
    /// Turns between the hop bets and the other centre bets.
    HopSwitch,
}

impl Spot {
    /// A come bet on a number lies with the put bet.
    pub const fn of(bet: Bet) -> Self {
        match bet.on_number() {
            Some((BoxBet::Come, number)) => Self::Bet(Bet::on(BoxBet::Put, number)),
            _ => Self::Bet(bet),
        }
    }
}

impl From<Spot> for Item {
    fn from(spot: Spot) -> Self {
        Self::own(spot)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Centre {
    Usual,
    Hops,
}

/// The rows of the table's end, from the dealer's side to the player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Band {
    Line,
    Lay,
    DontCome,
    Number,
    CameOn,
    Place,
    Buy,
    Come,
    Field,
    DontPass,
    Pass,
}

#[rustfmt::skip]
const BANDS: [(Band, u16); 16] = {
    use Band::{Buy, CameOn, Come, DontCome, DontPass, Field, Lay, Line, Number, Pass, Place};
    [
        (Line, 1), (Lay, 1), (DontCome, 1), (Number, 1), (CameOn, 1), (Place, 1), (Buy, 1), (Line, 1),
        (Come, 2), (Line, 1), (Field, 2), (Line, 1), (DontPass, 1), (Line, 1), (Pass, 1), (Line, 1),
    ]
};

/// The bands that get each further row of a larger table, in turn.
#[rustfmt::skip]
const GROWTH: [Band; 17] = {
    use Band::{Buy, CameOn, Come, DontCome, DontPass, Field, Lay, Number, Pass, Place};
    [
        Number, Number, Pass, Pass, Come, Field, CameOn, CameOn, Place, Place, Field, Come, DontPass,
        DontPass, Lay, DontCome, Buy,
    ]
};

/// What a printed area is for, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Number(Point),
    Come,
    Field,
    Big,
    DontCome,
    DontPass,
    Pass,
    /// Two columns of centre bets, under a heading.
    Centre(&'static str),
}

/// The box of one point.
pub struct NumberBox {
    pub point: Point,
    pub number: Rect,
    /// Where the puck sits: above the number, while no bet needs those rows.
    pub puck: Rect,
    /// The dotted line that place bets sit on.
    pub place_line: Rect,
}

pub struct Layout {
    /// The inside of each printed area. Neighbours share the row or column between them.
    pub areas: Vec<(Section, Rect)>,
    pub numbers: Vec<NumberBox>,
    pub spots: Vec<(Spot, Rect)>,
    /// The puck's place on the come-out.
    pub puck_off: Rect,
    pub tray: Rect,
    /// Where losing chips go, and where the dice come from.
    pub dealer: Position,
    pub shooter: Position,
}

impl Layout {
    pub fn new(area: Rect, centre: Centre, rules: &HouseRules) -> Self {
        let end = left(area, area.width - area.width * 23 / 80);
        let mut layout = Self {
            areas: Vec::new(),
            numbers: Vec::new(),
            spots: Vec::new(),
            puck_off: Rect::ZERO,
            tray: Rect::ZERO,
            dealer: Position::new(end.x + end.width / 2, end.y),
            shooter: Position::new(end.x + 2, end.y + end.height / 2),
        };
        layout.lay_end(end, rules);
        layout.lay_centre(beside(area, end.width), centre, rules);
        layout
    }

    fn lay_end(&mut self, end: Rect, rules: &HouseRules) {
        let spare = usize::from(end.height.saturating_sub(SMALLEST.height));
        let height = |&(band, rows): &(Band, u16)| {
            rows + GROWTH.iter().cycle().take(spare).filter(|&&grown| grown == band).count() as u16
        };
        let columns = if rules.is_crapless() { 10 } else { 7 };
        let line = |column: u16| end.x + column * end.width.saturating_sub(1) / columns;
        // The inside of a band, between two of the upright lines.
        let cell = |band: Band, from: u16, to: u16| {
            let above: u16 = BANDS.iter().take_while(|(other, _)| *other != band).map(height).sum();
            let rows = BANDS.iter().find(|(other, _)| *other == band).map_or(0, height);
            Rect::new(
                line(from) + 1,
                end.y + above,
                (line(to) - line(from)).saturating_sub(1),
                rows,
            )
        };

        for (column, point) in (u16::from(!rules.is_crapless())..).zip(rules.numbers()) {
            self.lay_number(point, rules, |band| cell(band, column, column + 1));
        }
        let come = self.add_box(Bet::Come, cell(Band::Come, 0, columns));
        let (big, odds) = (columns / 5, columns * 5 / 7);
        self.add_box(Bet::Field, cell(Band::Field, big, columns));
        let big = cell(Band::Field, 0, big);
        self.areas.push((Section::Big, big));
        self.add(Bet::Big6, top(big, big.height / 2));
        self.add(Bet::Big8, below(big, big.height / 2));
        if rules.is_crapless() {
            self.puck_off = middle(left(come, 10), 7, 3);
            let both = |from, to| cell(Band::DontPass, from, to).union(cell(Band::Pass, from, to));
            self.add_box(Bet::Pass, both(0, odds));
            self.add_box(Bet::PassOdds, both(odds, columns));
        } else {
            let dont_come = cell(Band::Lay, 0, 1).union(cell(Band::Buy, 0, 1));
            self.puck_off = puck_place(self.add_box(Bet::DontCome, dont_come), 3);
            self.add_box(Bet::DontPass, cell(Band::DontPass, 0, odds));
            self.add_box(Bet::DontPassOdds, cell(Band::DontPass, odds, columns));
            self.add_box(Bet::Pass, cell(Band::Pass, 0, odds));
            self.add_box(Bet::PassOdds, cell(Band::Pass, odds, columns));
        }
    }

    fn lay_number(&mut self, point: Point, rules: &HouseRules, cell: impl Fn(Band) -> Rect) {
        let inside = cell(Band::Lay).union(cell(Band::Buy));
        self.areas.push((Section::Number(point), inside));
        let place = cell(Band::Place);
        let mut add = |kind, area| self.add(Bet::on(kind, point), area);
        let number = if rules.is_crapless() {
            // The boxes are too narrow for two bets in a row, but have the don't side's rows.
            let above = cell(Band::Lay).union(cell(Band::Number));
            let odds = bottom(above, cell(Band::DontCome).height);
            add(BoxBet::ComeOdds, odds);
            add(BoxBet::Put, cell(Band::CameOn));
            let number = top(above, above.height - odds.height);
            let number = below(number, (number.height / 2).min(2));
            // Large figures only where 10, 11 and 12 can have them too.
            if number.width < 8 { middle(number, number.width, 1) } else { number }
        } else {
            // Odds stand at the right of the bet that they back.
            for (band, flat, odds) in [
                (Band::DontCome, BoxBet::DontCome, BoxBet::DontComeOdds),
                (Band::CameOn, BoxBet::Put, BoxBet::ComeOdds),
            ] {
                let both = cell(band);
                add(flat, left(both, both.width / 2));
                add(odds, beside(both, both.width / 2));
            }
            add(BoxBet::Lay, cell(Band::Lay));
            cell(Band::Number)
        };
        add(BoxBet::Place, place);
        add(BoxBet::Buy, cell(Band::Buy));
        let place_line = middle(place, place.width, 1);
        let puck = puck_place(inside, number.y + 1 - inside.y);
        self.numbers.push(NumberBox { point, number, puck, place_line });
    }

    fn lay_centre(&mut self, area: Rect, centre: Centre, rules: &HouseRules) {
        let mut groups = centre.groups();
        for (_, spots) in &mut groups {
            spots.retain(|&spot| !matches!(spot, Spot::Bet(bet) if !rules.offers(bet)));
        }
        let rows: u16 = groups.iter().map(|(_, spots)| spots.len().div_ceil(2) as u16).sum();
        let lines = groups.len() as u16 + 1;
        let dice = match area.width {
            43.. => 11,
            27.. => 7,
            _ => 5,
        };
        let height = (area.height.saturating_sub(dice + lines) / rows).max(1);
        self.tray = top(area, area.height.saturating_sub(rows * height + lines));

        let mut rest = below(area.inner(Margin::new(1, 0)), self.tray.height + 1);
        for (heading, spots) in groups {
            let inside = top(rest, spots.len().div_ceil(2) as u16 * height);
            let width = inside.width.saturating_sub(1) / 2;
            self.areas.push((Section::Centre(heading), inside));
            for (index, spot) in (0..).zip(spots) {
                let row = top(below(inside, index / 2 * height), height);
                self.spots
                    .push((spot, left(beside(row, index % 2 * (inside.width - width)), width)));
            }
            rest = below(rest, inside.height + 1);
        }
    }

    fn add(&mut self, bet: Bet, area: Rect) {
        self.spots.push((Spot::Bet(bet), area));
    }

    fn add_box(&mut self, bet: Bet, inside: Rect) -> Rect {
        self.add(bet, inside);
        let section = match bet {
            Bet::Come => Section::Come,
            Bet::Field => Section::Field,
            Bet::Pass | Bet::PassOdds => Section::Pass,
            Bet::DontCome => Section::DontCome,
            _ => Section::DontPass,
        };
        self.areas.push((section, inside));
        inside
    }

    pub fn area_of(&self, spot: Spot) -> Option<Rect> {
        self.spots.iter().find(|(other, _)| *other == spot).map(|&(_, area)| area)
    }

    /// The spot that shows a bet. A hidden hop lies on the switch.
    pub fn spot_of(&self, bet: Bet) -> Spot {
        let spot = Spot::of(bet);
        if self.area_of(spot).is_some() { spot } else { Spot::HopSwitch }
    }

    pub fn spot_at(&self, position: Position) -> Option<Spot> {
        self.spots.iter().find(|(_, area)| area.contains(position)).map(|&(spot, _)| spot)
    }

    /// Moves to the nearest spot in a direction, or stays if there is none. The cursor is a
    /// position and not a spot, so that going back retraces its steps.
    pub fn moved(&self, from: Position, action: Action) -> Position {
        let Some(here) = self.spot_at(from).and_then(|spot| self.area_of(spot)) else {
            return from;
        };
        let nearest = |area: Rect| {
            Position::new(
                from.x.clamp(area.left(), area.right() - 1),
                from.y.clamp(area.top(), area.bottom() - 1),
            )
        };
        let cost = |area: Rect| {
            let to = nearest(area);
            // A row is as far as two columns, and straying from the line costs more than going on.
            let (across, down) = (to.x.abs_diff(from.x), 2 * to.y.abs_diff(from.y));
            match action {
                Action::Left => (area.right() <= here.left()).then_some(across + 5 * down),
                Action::Right => (area.left() >= here.right()).then_some(across + 5 * down),
                Action::Up => (area.bottom() <= here.top()).then_some(down + 2 * across),
                _ => (area.top() >= here.bottom()).then_some(down + 2 * across),
            }
        };
        let ahead = self.spots.iter().filter_map(|&(_, area)| Some((cost(area)?, area)));
        ahead.min_by_key(|&(cost, _)| cost).map_or(from, |(_, area)| nearest(area))
    }
}

/// The last of so many rows from a box's top edge down. A round puck needs three.
fn puck_place(inside: Rect, rows: u16) -> Rect {
    let rows = Rect { y: inside.y.saturating_sub(1), height: rows, ..inside };
    bottom(rows, 3)
}

impl Centre {
    pub const fn other(self) -> Self {
        match self {
            Self::Usual => Self::Hops,
            Self::Hops => Self::Usual,
        }
    }

    pub fn bets(self) -> impl Iterator<Item = Bet> {
        let spots = self.groups().into_iter().flat_map(|(_, spots)| spots);
        spots.filter_map(|spot| if let Spot::Bet(bet) = spot { Some(bet) } else { None })
    }

    /// Each heading with its spots, two to a row.
    fn groups(self) -> Vec<(&'static str, Vec<Spot>)> {
        use Bet::{
            All, Any7, AnyCraps, CAndE, Eleven, Fire, Horn, Small, Tall, Three, Twelve, Two, World,
        };
        let with_switch =
            |bets: Vec<Bet>| bets.into_iter().map(Spot::Bet).chain([Spot::HopSwitch]).collect();
        if self == Self::Hops {
            let hops = Bet::every().filter(|bet| matches!(bet, Bet::Hop(_)));
            return vec![("HOP BETS", with_switch(hops.collect()))];
        }
        vec![
            ("HARDWAYS", Hardway::ALL.map(|way| Spot::Bet(Bet::Hard(way))).to_vec()),
            (
                "ONE ROLL",
                with_switch(vec![Any7, AnyCraps, Two, Twelve, Three, Eleven, Horn, CAndE, World]),
            ),
            ("SIDE BETS", [Small, Tall, All, Fire].map(Spot::Bet).to_vec()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::craps::Variant;

    fn both_variants() -> [HouseRules; 2] {
        [Variant::Standard, Variant::Crapless]
            .map(|variant| HouseRules { variant, ..HouseRules::default() })
    }

    #[test]
    fn the_arrow_keys_reach_every_bet() {
        for rules in both_variants() {
            let mut reached = HashSet::new();
            for centre in [Centre::Usual, Centre::Hops] {
                let layout = Layout::new(SMALLEST, centre, &rules);
                let mut seen = HashSet::new();
                let mut open = vec![layout.area_of(Spot::Bet(Bet::Pass)).unwrap().as_position()];
                while let Some(at) = open.pop() {
                    if seen.insert(at) {
                        reached.insert(layout.spot_at(at).unwrap());
                        let arrows = [Action::Up, Action::Down, Action::Left, Action::Right];
                        open.extend(arrows.map(|action| layout.moved(at, action)));
                    }
                }
            }
            // A come bet on a number shares its spot with the put bet.
            let bets = rules.bets().filter(|bet| bet.in_box() != Some(BoxBet::Come));
            assert_eq!(reached, bets.map(Spot::Bet).chain([Spot::HopSwitch]).collect());
        }
    }

    #[test]
    fn at_any_size_the_spots_lie_on_the_table_and_apart() {
        for (width, height) in [(80, 18), (81, 19), (90, 29), (113, 31), (150, 48), (200, 18)] {
            for (rules, centre) in both_variants()
                .into_iter()
                .flat_map(|rules| [(rules, Centre::Usual), (rules, Centre::Hops)])
            {
                let table = Rect::new(3, 2, width, height);
                let spots = Layout::new(table, centre, &rules).spots;
                for (index, (spot, area)) in spots.iter().enumerate() {
                    assert!(!area.is_empty() && table.union(*area) == table, "{spot:?} in {table}");
                    assert!(
                        spots[..index].iter().all(|(_, other)| !other.intersects(*area)),
                        "{spot:?}"
                    );
                }
            }
        }
    }
}
