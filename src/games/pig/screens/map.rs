//! Perfect play as a map of own score against turn total.

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::players::dice_in_words;
use super::{hog_map, percent};
use crate::ai::pig::Solution;
use crate::games::pig::play::PigPlay;
use crate::games::pig::solver::{Solver, Solving};
use crate::rules::pig::{self, Points, Rules, Situation, Variant};
use crate::session::save::Stored;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, middle};
use crate::tui::context::Context;
use crate::tui::look::Look;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::widgets::graph;

pub struct PolicyMap {
    rules: Rules,
    /// The score whose column is spelt out.
    score: Points,
    opponent: Points,
    solving: Solving,
}

/// The letter and the colour of a region of the map. Past the target there is none.
const fn region(action: Option<pig::Action>, look: &Look) -> (char, Color) {
    match action {
        Some(pig::Action::Roll) => ('.', look.inks.theme.felt),
        Some(pig::Action::Hold) => ('#', look.inks.theme.accent),
        None => (' ', look.inks.theme.background),
    }
}

impl PolicyMap {
    pub fn new(rules: Rules, situation: Situation, solver: &Solver) -> Self {
        let last = rules.target().points() - 1;
        Self {
            rules,
            score: situation.score.min(last),
            opponent: situation.opponent.min(last),
            solving: solver.solve(rules),
        }
    }

    fn actions(&self, solution: &Solution, score: Points) -> Vec<pig::Action> {
        solution.turn(score, self.opponent).iter().map(crate::ai::pig::Advice::action).collect()
    }

    /// Such as `roll to 24, hold from 25, roll from 61`.
    fn spelt_out(&self, solution: &Solution) -> String {
        let actions = self.actions(solution, self.score);
        let changes = (1..actions.len()).filter(|&total| actions[total] != actions[total - 1]);
        match join(changes.map(|total| format!("{} from {total}", actions[total])), ", ") {
            changes if changes.is_empty() => "roll until you win".to_owned(),
            changes => format!("roll at first, {changes}"),
        }
    }

    fn draw_map(&self, solution: &Solution, plot: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let goal = self.rules.goal();
        let score_at =
            |column: u16| (usize::from(column) * goal / usize::from(plot.width)) as Points;
        // A character holds two turn totals, one above the other.
        let total_at = |half: u16| usize::from(half) * goal / usize::from(2 * plot.height);
        for column in 0..plot.width {
            let actions = self.actions(solution, score_at(column));
            for row in 0..plot.height {
                let [lower, upper] =
                    [2 * row, 2 * row + 1].map(|half| actions.get(total_at(half)).copied());
                let (glyph, style) = look.halves(region(lower, look), region(upper, look));
                canvas.cell(plot.x + column, plot.bottom() - 1 - row, glyph, style);
            }
        }
        let ticks = |room: u16| (0..goal).step_by(graph::round_step(goal, room.into()));
        for total in ticks(plot.height / 3) {
            let row = (total * usize::from(plot.height) / goal) as u16;
            canvas.put(plot.x - 4, plot.bottom() - 1 - row, &format!("{total:>3}"), look.dim());
        }
        let marked = (usize::from(self.score) * usize::from(plot.width) / goal) as u16;
        for score in ticks(plot.width / 7) {
            let column = (score * usize::from(plot.width) / goal) as u16;
            let label = score.to_string();
            // Half of a number beside the mark would read as another number.
            if !(column..column + label.len() as u16).contains(&marked) {
                canvas.put(plot.x + column, plot.bottom(), &label, look.dim());
            }
        }
        canvas.put(plot.x + marked, plot.bottom(), "▴", look.accent());
    }

    fn act(&mut self, action: Action) {
        let (score, step) = match action {
            Action::More => (&mut self.score, 1),
            Action::Less => (&mut self.score, -1),
            Action::Left => (&mut self.opponent, -1),
            Action::Right => (&mut self.opponent, 1),
            Action::Up => (&mut self.opponent, 10),
            _ => (&mut self.opponent, -10),
        };
        *score = score.saturating_add_signed(step).min(self.rules.target().points() - 1);
    }
}

impl<A: Access> Screen<A> for PolicyMap {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(
            format!("Perfect {}", self.rules.variant().title()),
            format!("First to {}", self.rules.target()),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            PigPlay::KIND,
            [
                bind(LEFT_RIGHT, "opponent's score", "Change the opponent's score by one"),
                bind(UP_DOWN, "by ten", "Change it by ten"),
                bind(
                    &[Action::More, Action::Less],
                    "your score",
                    "Spell out another of your own scores",
                ),
            ],
        )
        .needing_width()
    }

    fn handle(&mut self, event: Event<'_>, _cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => self.act(action),
            Event::Tick => self.solving.tick(),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(solution) = self.solving.solution() else {
            return canvas.centered(middle(area, area.width, 1), "Solving the game…", look.dim());
        };
        let whole = middle(area, 196, 58).inner(Margin::new(1, 0));
        let frame = Rect { height: whole.height.saturating_sub(2), ..whole };
        if self.rules.variant() == Variant::Hog {
            let inside =
                canvas.panel(frame, "Dice to throw: your score across, your opponent's down");
            hog_map::draw(solution, (self.score, self.opponent), inside, canvas);
            let (dice, chance) = solution.best_throw(self.score, self.opponent);
            let (score, opponent) = (self.score, self.opponent);
            let sentence = format!(
                "At {score}-{opponent}: throw {}, and win {} of games.\nThrow more when you are behind, and fewer when ahead or near the target.",
                dice_in_words(dice),
                percent(chance)
            );
            canvas.paragraph(below(whole, frame.height), &sentence, look.text());
            return;
        }
        let inside = canvas.panel(frame, &format!("Your opponent has {}", self.opponent));
        let plot = Rect::new(
            inside.x + 4,
            inside.y,
            inside.width.saturating_sub(4),
            inside.height.saturating_sub(1),
        );
        self.draw_map(solution, plot, canvas);

        let key = |action, words: &'static str| {
            let (glyph, style) =
                look.halves(region(Some(action), look), region(Some(action), look));
            Line::from(vec![
                Span::styled(glyph.to_string().repeat(2), style),
                Span::styled(words, look.text()),
            ])
        };
        let legend = [
            Line::styled("Turn total up, your score across", look.dim()),
            key(pig::Action::Hold, " hold (above)"),
            key(pig::Action::Roll, " roll (below)"),
        ];
        canvas.lines(inside, legend.map(Line::right_aligned));
        let sentence =
            format!("At {}-{}: {}.", self.score, self.opponent, self.spelt_out(solution));
        canvas.paragraph(below(whole, frame.height), &sentence, look.text());
    }
}
