//! A game move by move, with what each move lost.

use rand::Rng;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::panels::{self, Card, Places};
use super::{exchange, words};
use crate::ai::othello::openings;
use crate::ai::othello::review::{self, Judgement, Scrutiny};
use crate::play::GameKind;
use crate::play::othello::{OthelloPlay, Standing};
use crate::records::othello::Record;
use crate::rules::othello::{ByColor, Color, Game};
use crate::store::keys::Action;
use crate::store::settings::Who;
use crate::text::counted;
use crate::ui::canvas::{Canvas, below};
use crate::ui::context::{Context, Scene};
use crate::ui::engines::Analyst;
use crate::ui::export::Export;
use crate::ui::games::{Games, NewGame};
use crate::ui::jobs::Job;
use crate::ui::screen::{Binding, Flow, Heading, JUMPS, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::ui::target::{Item, Target};
use crate::ui::widgets::board::{Board, Label};
use crate::ui::widgets::form;
use crate::ui::widgets::message::Message;

/// Each move is judged twice: quickly, to fill the graph, and then closely.
struct Finding {
    index: usize,
    judgement: Judgement,
    is_final: bool,
}

pub struct Review {
    analyst: Analyst,
    record: Record,
    /// How many moves are on the board. The next one is the one being judged.
    shown: usize,
    judgements: Vec<Option<Judgement>>,
    /// How many moves have had their close look.
    settled: usize,
    analysis: Option<Job<Finding>>,
    message: Message,
}

impl Review {
    pub fn new(record: Record, analyst: Analyst) -> Self {
        let judgements = vec![None; record.game().moves().len()];
        Self {
            analyst,
            record,
            shown: 0,
            judgements,
            settled: 0,
            analysis: None,
            message: Message::default(),
        }
    }

    fn so_far(&self) -> Game {
        self.record.game().truncated(self.shown)
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.judgements.get(self.shown)?.as_ref()
    }

    fn jump_to_mistake(&mut self) {
        let count = self.judgements.len();
        let onward = (self.shown + 1..count).chain(0..count.min(self.shown + 1));
        match onward
            .into_iter()
            .find(|&index| self.judgements[index].is_some_and(|judged| judged.is_mistake()))
        {
            Some(index) => self.shown = index,
            None => self.message = Message::news("No mistakes found."),
        }
    }

    fn take_over(&mut self, cx: &mut Context<'_>) -> Flow {
        let game = self.so_far();
        if game.position().is_over() {
            self.message = Message::complaint("the game is over here; step back to take over");
            return Flow::Stay;
        }
        let mut sides = ByColor::from_fn(|_| Who::Computer);
        sides[game.position().turn()] = Who::Human;
        let settings = &cx.host.config.settings;
        let seats = settings.players.othello_seats(sides, settings.othello.level);
        let seed = cx.host.dice.rng().next_u32();
        NewGame::Othello(OthelloPlay::new(game, seats, seed).with_standing(Standing::Study)).into()
    }

    fn analyse(&self, moves: usize, close: Scrutiny) -> Job<Finding> {
        let game = self.record.game().truncated(moves);
        self.analyst.stream(move |engine, reporter| {
            for (scrutiny, is_final) in [(Scrutiny::QUICK, false), (close, true)] {
                let report = |index, critique: review::Critique| {
                    reporter.report(Finding { index, judgement: critique.judgement, is_final })
                };
                review::review(engine, &game, scrutiny, &reporter.cancel, report)?;
            }
            Ok(())
        })
    }

    fn verdict(&self, canvas: &Canvas<'_>) -> (String, Style) {
        let look = canvas.look;
        let Some(next) = self.record.game().moves().get(self.shown) else {
            return (
                format!("{}.", words::standing(&self.record.game().position())),
                look.accent(),
            );
        };
        let opening =
            format!("Move {}: {} played {}", self.shown + 1, next.before.turn(), next.square);
        let Some(judged) = self.judgement() else { return (format!("{opening}."), look.text()) };
        let about = if judged.is_exact { "" } else { "about " };
        let outlook = format!("That leaves {} at {about}{}.", judged.color, judged.score);
        match judged.discs_lost() {
            0 => (format!("{opening}, and nothing was better.\n{outlook}"), look.text()),
            lost => {
                let (kind, style) = if judged.is_mistake() {
                    ("a mistake that", look.bad())
                } else {
                    ("which", look.text())
                };
                (
                    format!(
                        "{opening}, {kind} lost {about}{}. Better was {}.\n{outlook}",
                        counted(lost as usize, "disc"),
                        judged.best
                    ),
                    style,
                )
            }
        }
    }

    fn draw_graph(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let margin =
            |judged: &Option<Judgement>| judged.map(|judged| judged.score_for_black().discs());
        let margins: Vec<Option<f64>> = self.judgements.iter().map(margin).collect();
        let title = "Expected margin in discs, by move";
        let Some(plot) = panels::draw_margins(title, &margins, area, canvas) else { return };
        let marker = Rect::new(plot.area.x + plot.column_of(self.shown), plot.area.bottom(), 1, 1);
        canvas.put(marker.x, marker.y, "▴", canvas.look.accent());
        canvas.rest_cursor(marker);
        for (column, place) in (0..).zip(plot.area.columns()) {
            canvas.target(place, Target::choice(Item::Move(plot.index_at(column))));
        }
    }

    fn card(&self, color: Color) -> Card {
        let (discs, mistakes) = review::totals(self.judgements.iter().flatten(), color);
        let note =
            format!("{}, {} lost", counted(mistakes, "mistake"), counted(discs as usize, "disc"));
        Card { name: self.record.player(color), note }
    }
}

impl Screen for Review {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let status = if self.settled < self.judgements.len() {
            format!("Analysing: {} of {} moves", self.settled, self.judgements.len())
        } else {
            openings::name(self.record.game())
                .map_or_else(|| "Analysed".to_owned(), |name| format!("Analysed · {name} opening"))
        };
        Heading::new("Review", status)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(LEFT_RIGHT, "step", "Step through the moves"),
            bind(UP_DOWN, "", "The same"),
            bind(JUMPS, "", "Step further"),
            bind(&[Action::NextMistake], "next mistake", "Jump to the next mistake"),
            bind(&[Action::TakeOver], "take over", "Play on from here against the computer"),
            exchange::COPY,
            exchange::SAVE,
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        match action {
            Action::Left | Action::Up => self.shown = self.shown.saturating_sub(1),
            Action::Right | Action::Down => self.point(Item::Move(self.shown + 1)),
            Action::NextMistake => self.jump_to_mistake(),
            Action::TakeOver => return self.take_over(cx),
            Action::Copy => self.message = exchange::copy(&self.so_far().into(), cx.host),
            Action::Save => return Export::Othello(self.record.clone()).into(),
            _ => self.shown = form::walked(self.shown, self.judgements.len() + 1, action),
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Move(moves) = item {
            self.shown = moves.min(self.judgements.len());
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        // The last moves are settled first, so what is left is the start of the game.
        let unsettled = self.judgements.len() - self.settled;
        if unsettled > 0 && self.analysis.is_none() {
            self.analysis = Some(self.analyse(unsettled, cx.host.effort.review));
        }
        for finding in self.analysis.iter().flat_map(Job::news) {
            self.judgements[finding.index] = Some(finding.judgement);
            self.settled += usize::from(finding.is_final);
        }
        Flow::Stay
    }

    fn pause(&mut self) {
        self.analysis = None;
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let game = self.so_far();
        let places = Places::within(area);
        let better = self.judgement().filter(|judged| judged.best != judged.played);
        let played = self.record.game().moves().get(self.shown).map(|next| Label {
            square: next.square,
            text: better
                .map_or_else(|| "this".to_owned(), |judged| format!("-{}", judged.discs_lost())),
            is_best: better.is_none(),
        });
        let best = better.map(|judged| Label {
            square: judged.best,
            text: "best".to_owned(),
            is_best: true,
        });
        let board = Board {
            position: game.position(),
            last: game.moves().last().copied(),
            labels: played.into_iter().chain(best).collect(),
            ..Board::default()
        };
        board.draw(places.board, canvas);

        let cards = ByColor::from_fn(|color| self.card(color));
        let turn = self.record.game().moves().get(self.shown).map(|next| next.before.turn());
        let rest = panels::draw_cards(&game.position(), &cards, turn, places.side, canvas);
        let graph = if rest.height < 16 { rest } else { panels::graph_above_moves(rest) };
        self.draw_graph(graph, canvas);
        panels::draw_moves(
            self.record.game(),
            self.shown + 1,
            below(rest, graph.height + 1),
            canvas,
        );
        if self.message.is_empty() {
            let (verdict, style) = self.verdict(canvas);
            canvas.paragraph(places.messages, &verdict, style);
        } else {
            self.message.draw(places.messages, canvas);
        }
    }
}
