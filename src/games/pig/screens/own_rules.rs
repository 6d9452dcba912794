//! The player's own rules for when to hold: writing and naming one, and trying it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::lab::Lab;
use super::{percent, players, poster};
use crate::games::pig::actions::NEXT_PAGE;
use crate::games::pig::ai::{Rule, RuleError, Strategy, TurnScores};
use crate::games::pig::play::{Match, PigPlay, computer_seat};
use crate::games::pig::settings::{PigSettings, RULES};
use crate::rules::pig::Rules;
use crate::session::save::Stored;
use crate::session::{Occupant, Seat, SeatId};
use crate::store::keys::Action;
use crate::store::settings::Settings;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

const HOW: &str = "Say when to hold, as in turn >= 20 or rolls >= 5. You can use turn, rolls, score, \
                   opponent, lead and needed, with and, or, not, + and -.";

pub struct OwnRules {
    rules: Rules,
    /// One past the last rule is the row that makes another.
    chosen: usize,
    /// A new rule, while its name is being asked for.
    unnamed: Option<Rule>,
}

fn own(settings: &Settings) -> &[Arc<Rule>] {
    &PigSettings::of(settings).rules
}

fn ask_for_rule(text: &str) -> Flow {
    Flow::Prompt(Prompt::editing("Hold when", text))
}

impl OwnRules {
    pub const fn new(rules: Rules) -> Self {
        Self { rules, chosen: 0, unnamed: None }
    }

    fn first_turn(&self, rule: Arc<Rule>) -> String {
        let scores = TurnScores::first(&Strategy::Own(rule), self.rules, None);
        let nothing = percent(scores.chance_of_nothing());
        format!(
            "Its first turn scores {:.2} on average, and nothing {nothing} of the time.",
            scores.mean()
        )
    }

    fn act(&mut self, action: Action, cx: &Context<'_>) -> Flow {
        let all = own(&cx.host.setup);
        self.unnamed = None;
        match (action, all.get(self.chosen)) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, all.len() + 1, action);
                Flow::Stay
            }
            (Action::Left, _) => Flow::Back,
            (_, None) => ask_for_rule(""),
            (Action::Type, Some(rule)) => ask_for_rule(rule.text()),
            (Action::Reset, Some(rule)) => Flow::Ask(format!("Delete the rule {}?", rule.name())),
            (NEXT_PAGE, Some(rule)) => {
                let lab = Lab::new(self.rules, all, cx.session.tools::<PigPlay>());
                Flow::open(lab.comparing(Strategy::Own(Arc::clone(rule))))
            }
            (_, Some(rule)) => {
                let mut seats = vec![Seat::person(cx.host.setup.players.name(0))];
                seats.push(computer_seat(Strategy::Own(Arc::clone(rule)), &seats));
                PigPlay::new(seats, self.rules, SeatId::FIRST, Match::of(1))
                    .map_or(Flow::Stay, Flow::new_game)
            }
        }
    }

    /// The rule that the answer to the open prompt makes, which is whole once it has a name.
    fn rule_from(&self, typed: &str, all: &[Arc<Rule>]) -> Result<Rule, RuleError> {
        match (&self.unnamed, all.get(self.chosen)) {
            (Some(_), _) if all.iter().any(|rule| rule.is_named(typed)) => {
                Err(RuleError::NameTaken(typed.trim().to_owned()))
            }
            (Some(rule), _) => rule.clone().named(typed),
            (None, Some(old)) => Rule::unnamed(typed)?.named(old.name()),
            (None, None) => Rule::unnamed(typed),
        }
    }

    /// What is refused comes back to be mended, with the reason above it.
    fn take_answer(&mut self, typed: &str, cx: &Context<'_>) -> Flow {
        let all = own(&cx.host.setup);
        let ask_for_name = |name| Flow::Prompt(Prompt::editing("Its name", name));
        match (self.rule_from(typed, all), self.unnamed.is_some()) {
            (Err(_), true) => ask_for_name(typed),
            (Err(_), false) => ask_for_rule(typed),
            (Ok(rule), false) if self.chosen >= all.len() => {
                self.unnamed = Some(rule);
                ask_for_name("")
            }
            (Ok(rule), _) => {
                self.unnamed = None;
                Flow::change_settings(vec![RULES.item_to(self.chosen, &Arc::new(rule))], cx.host)
            }
        }
    }

    fn delete(&self, cx: &Context<'_>) -> Flow {
        let mut all = own(&cx.host.setup).to_vec();
        let gone = Occupant::Computer(Strategy::Own(all.remove(self.chosen)));
        if PigSettings::of(&cx.host.config.settings).players.contains(&gone) {
            return Flow::Notice(Message::complaint(
                "pig.players in your config file names that rule",
            ));
        }
        Flow::change_settings(vec![RULES.to_all(&all)], cx.host)
    }
}

impl Screen for OwnRules {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Your own rules", self.rules.to_string())
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let is_a_rule = self.chosen < own(scene.setup).len();
        let controls = Controls::where_they_work([
            (is_a_rule, bind(&[Action::Confirm], "play it", "Play a game against the rule")),
            (is_a_rule, bind(&[NEXT_PAGE], "compare", "Compare it with the others in the lab")),
            (is_a_rule, bind(&[Action::Type], "change", "Change the rule")),
            (is_a_rule, bind(&[Action::Reset], "delete", "Delete the rule")),
            (!is_a_rule, bind(&[Action::Confirm], "write", "Write a new rule")),
            (true, bind(UP_DOWN, "choose", "Choose a rule")),
            (true, form::JUMP_KEYS),
            (true, bind(&[Action::Left], "", "Go back")),
        ]);
        Controls { game: Some(PigPlay::KIND), ..controls }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => return self.take_answer(text, cx),
            Event::Agreed => return self.delete(cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(own(&cx.host.setup).len()),
            _ => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, scene: Scene<'_>) -> Option<Message> {
        Some(Message::news(match self.rule_from(typed, own(scene.setup)) {
            _ if typed.trim().is_empty() => return None,
            Ok(rule) => self.first_turn(Arc::new(rule)),
            Err(why) => Message::complaint(why).text().to_owned(),
        }))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let variant = self.rules.variant();
        let row = |(index, rule): (usize, &Arc<Rule>)| {
            let manner = players::manner(&Strategy::Own(Arc::clone(rule)), variant);
            let first_turn = (index == self.chosen).then(|| self.first_turn(Arc::clone(rule)));
            Row::link(rule.name(), format!("{manner} {}", first_turn.unwrap_or_default()))
        };
        let rows = own(scene.setup).iter().enumerate().map(row);
        let rows: Vec<Row> = rows.chain([Row::link("A new rule", HOW)]).collect();
        form::draw_page(
            poster::of(variant),
            "When should it hold?",
            &rows,
            self.chosen,
            area,
            canvas,
        );
    }
}
