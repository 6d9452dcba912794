//! What is printed on the felt. Payouts are read from the rules.

use itertools::join;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::layout::{Centre, Spot};
use crate::rules::craps::{Bet, BoxBet, Hop, HouseRules, Point, words};
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top, width_of};
use crate::tui::look::Look;
use crate::tui::widgets::figures;

/// Words in large letters: a line with the words, and then their picture.
const LETTERING: &str = include_str!("../../../../assets/craps/lettering.txt");
/// The columns after a banner that are kept for its chips.
const FOR_CHIPS: u16 = 11;

/// The inks of the print.
#[derive(Clone, Copy)]
pub struct Print {
    pub plain: Style,
    pub quiet: Style,
    pub gold: Style,
    pub red: Style,
}

impl Print {
    pub fn lit(look: &Look) -> Self {
        let ink = |color: Color| Style::new().fg(color);
        Self {
            plain: ink(look.inks.theme.on_felt),
            quiet: ink(look.inks.print),
            gold: ink(look.inks.gold_print).bold(),
            red: ink(look.inks.red_print).bold(),
        }
    }

    /// For a spot that is lit, where quiet inks would be lost.
    pub fn bright(look: &Look) -> Self {
        let plain = Style::new().fg(look.inks.theme.on_felt);
        Self { plain, quiet: plain, gold: plain.bold(), red: plain.bold() }
    }

    pub fn number(self, point: Point, area: Rect, canvas: &mut Canvas<'_>) {
        let name = match point.total() {
            _ if area.height >= figures::HEIGHT => point.to_string(),
            // Spelt out so that they cannot be mistaken from across the table.
            6 => "SIX".to_owned(),
            9 => "NINE".to_owned(),
            _ => point.to_string(),
        };
        figures::draw(&name, area, self.gold, canvas);
    }

    /// Prints a spot, and returns the place for its chips.
    pub fn spot(
        self,
        spot: Spot,
        centre: Centre,
        rules: &HouseRules,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let Spot::Bet(bet) = spot else {
            let (name, sign) =
                if centre == Centre::Hops { ("BACK", "‹") } else { ("HOPS", "›") };
            return self.entry(name, sign, area, canvas);
        };
        match bet {
            Bet::Pass => headline("PASS LINE", " ", self.plain.bold(), area, canvas),
            Bet::DontPass => banner(&["DON'T PASS  bar 12"], self.plain, area, canvas),
            Bet::Come => headline("COME", "  ", self.red, area, canvas),
            Bet::PassOdds | Bet::DontPassOdds => {
                self.entry("  odds", "", middle(area, area.width.min(20), area.height), canvas)
            }
            // Odds keep clear of the bet that they stand beside.
            _ if bet.is_odds() && !rules.is_crapless() => beside(area, 1),
            Bet::Field => self.field(rules, area, canvas),
            Bet::DontCome => self.dont_come(area, canvas),
            Bet::Big6 => self.big("6", area, canvas),
            Bet::Big8 => self.big("8", area, canvas),
            _ => match centre_name(bet) {
                Some(name) => self.entry(&name, &words::top_payout(bet, rules), area, canvas),
                None => area,
            },
        }
    }

    /// A name with its payout, which chips cover.
    fn entry(self, name: &str, payout: &str, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let margins = if area.width > 13 { 2 } else { 0 };
        let area = middle(area, (area.width - margins).min(15), area.height);
        let row = middle(area, area.width, 1);
        canvas.put(row.x, row.y, name, self.plain);
        canvas.right(row, payout, self.quiet);
        beside(area, width_of(name) + 1)
    }

    fn big(self, number: &str, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let row = middle(area, 5, 1);
        canvas.put(row.x, row.y, "BIG", self.quiet);
        canvas.right(row, number, self.red);
        Rect { width: row.x + 4 - area.x, ..area }
    }

    /// Its first rows are the puck's.
    fn dont_come(self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let words = middle(below(area, 2), area.width, 7);
        canvas.centered(words, "DON'T", self.plain);
        canvas.centered(below(words, 1), "COME", self.plain);
        canvas.centered(below(words, 2), "bar 12", self.quiet);
        below(words, 3)
    }

    fn field(self, rules: &HouseRules, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let is_large = area.height > figures::HEIGHT && canvas.look.glyphs.has_blocks;
        let height = if is_large { figures::HEIGHT + 1 } else { area.height.min(3) };
        let rows = middle(area, area.width.min(72), height);
        let side = rows.width / 5;
        let ends = [
            (2, rules.field_two, left(rows, side)),
            (12, rules.field_twelve, beside(rows, rows.width - side)),
        ];
        for (total, times, place) in ends {
            let pays = match times {
                1 => String::new(),
                2 => "double".to_owned(),
                3 => "triple".to_owned(),
                _ => format!("{times} to 1"),
            };
            if is_large {
                figures::draw(&total.to_string(), top(place, figures::HEIGHT), self.gold, canvas);
            } else {
                canvas.centered(place, &format!("({total})"), self.gold);
            }
            canvas.centered(bottom(place, 1), &pays, self.quiet);
        }
        let (name, totals) = if is_large {
            (top(rows, figures::HEIGHT), bottom(rows, 1))
        } else {
            (bottom(rows, 1), rows)
        };
        canvas.centered(totals, &join([3, 4, 9, 10, 11], " · "), self.plain.bold());
        let chips = headline("FIELD", " ", self.gold, name, canvas);
        left(chips, (rows.right() - side).saturating_sub(chips.x))
    }
}

/// A banner in large letters if they fit, and otherwise with a gap between its letters.
fn headline(words: &str, gap: &str, style: Style, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let picture = LETTERING.lines().skip_while(|&line| line != words).skip(1);
    let rows: Vec<&str> = picture.take(figures::HEIGHT.into()).collect();
    let fits = area.height >= figures::HEIGHT && widest(&rows) + FOR_CHIPS <= area.width;
    if fits && canvas.look.glyphs.has_blocks {
        banner(&rows, style, area, canvas)
    } else {
        banner(&[&join(words.chars(), gap)], style, area, canvas)
    }
}

fn widest(rows: &[&str]) -> u16 {
    rows.iter().map(|row| width_of(row)).max().unwrap_or(0)
}

/// Print in the middle of a long spot, or as near to it as leaves room for its chips after it.
fn banner(rows: &[&str], style: Style, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let mut place = middle(area, widest(rows), rows.len() as u16);
    place.x = place.x.min(area.right().saturating_sub(place.width + FOR_CHIPS)).max(area.x);
    for (y, row) in (place.y..).zip(rows) {
        canvas.put(place.x, y, row, style);
    }
    left(beside(area, place.right() - area.x + 1), FOR_CHIPS - 1)
}

/// A centre bet's name on the felt. Bets in the number boxes have none.
fn centre_name(bet: Bet) -> Option<String> {
    Some(match bet {
        Bet::Hard(way) => format!("{0}-{0}", way.total() / 2),
        Bet::Hop(Hop(low, high)) => format!("{low}-{high}"),
        Bet::Any7 => "SEVEN".to_owned(),
        Bet::AnyCraps => "CRAPS".to_owned(),
        Bet::Two => "2".to_owned(),
        Bet::Three => "3".to_owned(),
        Bet::Eleven => "11".to_owned(),
        Bet::Twelve => "12".to_owned(),
        Bet::CAndE => "C&E".to_owned(),
        Bet::Horn | Bet::World | Bet::Small | Bet::Tall | Bet::All | Bet::Fire => {
            bet.to_string().to_uppercase()
        }
        _ => return None,
    })
}

/// The word for a place in a number's box, which shows only while the cursor is in that box.
pub fn hint(bet: Bet) -> Option<(Point, &'static str)> {
    let (kind, number) = bet.on_number()?;
    let word = match kind {
        BoxBet::Lay => "lay",
        BoxBet::DontCome => "DC",
        BoxBet::Come | BoxBet::Put => "put",
        BoxBet::DontComeOdds | BoxBet::ComeOdds => "odds",
        BoxBet::Place => "place",
        BoxBet::Buy => "buy",
    };
    Some((number, word))
}
