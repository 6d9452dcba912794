//! The analysis board's keys.

use super::editing::UNDO_KEYS;
use super::editor::Editor;
use super::forms::Form;
use super::opinion::Opinion;
use super::saving::StudyExport;
use super::thinking::Order;
use super::{AnalysisBoard, Asked, Panel, Pick, open_picked, verdict};
use crate::games::othello::actions;
use crate::games::othello::database::{Scope, Source};
use crate::games::othello::screens::database::DatabasePage;
use crate::games::othello::screens::exchange;
use crate::games::othello::screens::learn::{ReasonScreen, WATCH};
use crate::games::othello::screens::picker::Picker;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::USUAL_WIDTH;
use crate::tui::context::Context;
use crate::tui::page;
use crate::tui::screen::{Binding, Flow, JUMPS, LEFT_RIGHT, UP_DOWN, bind};
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

impl AnalysisBoard {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let when = |is_likely: bool, label| if is_likely { label } else { "" };
        let is_variation = self.study.fork().is_some();
        let is_exploring = self.panel == Panel::Explorer;
        let is_reviewing = self.study.is_game() && !is_variation && !is_exploring;
        let is_writing = !is_exploring && !is_reviewing;
        let has_names = is_exploring
            && self.explorer.as_ref().is_some_and(|explorer| explorer.source() != Source::Book);
        let mut bindings = vec![
            bind(LEFT_RIGHT, "step", "Step back or forward through the moves"),
            bind(
                UP_DOWN,
                when(self.reasons().is_empty() && !is_writing, "pick"),
                "Move the cursor to the next move in the list",
            ),
            bind(
                &[Action::Confirm],
                when(self.shows_engine || is_variation, "play"),
                "Play the move under the cursor",
            ),
            bind(
                &[actions::MAIN_LINE],
                when(is_variation && !is_exploring, "main line"),
                "Leave the variation",
            ),
            bind(
                &[actions::NEXT_MISTAKE],
                when(is_reviewing, "next mistake"),
                "Jump to the next mistake",
            ),
            bind(
                &[actions::ANNOTATE],
                when(is_writing, "comment"),
                "Write a comment on the marked move",
            ),
            bind(
                &[actions::ENGINE],
                when(!self.shows_engine, "engine"),
                "Show or hide the values and the best lines",
            ),
            bind(
                &[actions::EXPLORER],
                if is_exploring { "moves" } else { "explore" },
                "Show the opening explorer, or the moves",
            ),
            bind(
                &[actions::SOURCE],
                when(is_exploring, "source"),
                "Explore the book, your database or your own games",
            ),
            bind(
                &[actions::FILTER],
                when(has_names, "filter"),
                "Filter them by player, event and year, or import more",
            ),
            bind(&[actions::GAMES], when(has_names, "games"), "List the games with this position"),
            bind(&[actions::HINT], "why", "Show the best move, and why it is best"),
            bind(
                &[actions::MARK],
                when(is_writing, "mark"),
                "Mark the move !, ?, !!, ??, !? or ?!, in turn",
            ),
            bind(
                &[actions::PROMOTE],
                when(is_variation, "promote"),
                "Move its variation up, and at last to the main line",
            ),
            bind(&[Action::Less], "", "Delete it, with what follows"),
            bind(
                &[actions::DETAILS],
                "details",
                "Name the study, and edit its players, event and date",
            ),
            UNDO_KEYS[0],
            UNDO_KEYS[1],
            bind(&[actions::COMMENTS], "", "Read all the comments on this line"),
            bind(&[Action::More], "", "Have the engine go on deepening, or stop that"),
            bind(&[actions::SOLVE], "", "Have it solve this position now"),
            bind(&[actions::PROVE], "", "Have it prove only which moves win, draw or lose"),
            bind(&[actions::OPINION], "", "Ask an engine of your config file for a second opinion"),
            bind(&[actions::EDIT], "edit", "Set up a position"),
            bind(&[actions::ROTATE], "turn", "Turn the board a quarter turn"),
            bind(&[Action::TakeOver], "", "Play on from here against the computer"),
            bind(JUMPS, "", "Step further"),
            bind(&[Action::Type], "", "Type or paste moves, a game or a file"),
            exchange::COPY,
            bind(&[Action::Save], "", "Save it with notes (.pgn, .sgf), or a picture (.png, .svg)"),
            bind(&[Action::Back], "back", "Go back; your variations and notes are kept"),
        ];
        if !self.reasons().is_empty() {
            bindings.insert(1, WATCH);
        }
        bindings
    }

    fn read_comment(&mut self) -> Flow {
        match self.study.comments() {
            comments if comments.is_empty() => {
                self.message = Message::news("This line has no comments.");
                Flow::Stay
            }
            comments => page::show("Comments", &verdict::comment_page(&comments)),
        }
    }

    fn jump_to_mistake(&mut self) {
        match self.study.next_mistake(self.pupil) {
            Some(index) => self.show(index),
            None if self.thinking.is_judging() => {
                self.message = Message::news("No mistakes so far.");
            }
            None => self.message = Message::news("No mistakes found."),
        }
    }

    fn direct(&mut self, order: Order) {
        self.shows_engine = true;
        self.message = self.thinking.toggle(order, &self.study);
    }

    fn ask_next_engine(&mut self, host: &Host) {
        let next = Opinion::after(self.thinking.opinion.as_ref(), host);
        if next.is_none() && self.thinking.opinion.is_none() {
            self.message = Message::news(
                "Any engine that speaks GTP or NBoard's protocol can give a second opinion. Add it to your config file, under [[othello.engines]].",
            );
        }
        (self.shows_engine, self.thinking.opinion) = (true, next);
    }

    /// The first press brings the explorer into view.
    fn turn_source(&mut self, host: &mut Host) {
        if std::mem::replace(&mut self.panel, Panel::Explorer) == Panel::Explorer {
            let Scope { source, .. } = host.kept_mut();
            *source = form::cycled(Source::ALL, source, Action::Right);
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let (shown, moves, position) =
            (self.study.shown(), self.study.line().len(), self.study.position());
        match action {
            Action::Left => self.show(shown.saturating_sub(1)),
            Action::Right => self.step_forward(),
            Action::Up | Action::Down => self.pick_another(action),
            Action::Confirm => self.play(self.cursor()),
            actions::MAIN_LINE => {
                self.study.return_to_main_line();
                self.pick = Pick::Line;
            }
            actions::NEXT_MISTAKE => self.jump_to_mistake(),
            actions::ANNOTATE
            | actions::MARK
            | actions::PROMOTE
            | Action::Less
            | actions::UNDO
            | actions::REDO => {
                return self.edit(action);
            }
            actions::DETAILS => self.form = Some(Form::DETAILS),
            actions::ENGINE => self.shows_engine = !self.shows_engine,
            Action::More => self.direct(Order::Deepen),
            actions::SOLVE => self.direct(Order::Solve(position)),
            actions::PROVE => self.direct(Order::Prove(position)),
            actions::OPINION => self.ask_next_engine(cx.host),
            actions::HINT => self.pick = Pick::Hint,
            actions::WATCH => return ReasonScreen::open(self.reasons(), self.rotation, cx),
            Action::Back => return Flow::Back,
            actions::EDIT => return Flow::open(Editor::new(position)),
            actions::EXPLORER | actions::SOURCE if cx.personal.is_narrow => {
                self.message = Message::news(format!(
                    "The explorer and the list of moves need {USUAL_WIDTH} columns."
                ));
            }
            actions::EXPLORER if self.panel == Panel::Moves => self.panel = Panel::Explorer,
            actions::EXPLORER => self.panel = Panel::Moves,
            actions::SOURCE => self.turn_source(cx.host),
            actions::FILTER => {
                self.panel = Panel::Explorer;
                return Flow::open(DatabasePage::at(self.study.so_far(), self.sources.clone()));
            }
            actions::GAMES if cx.host.kept_mut::<Scope>().source == Source::Book => {
                self.panel = Panel::Explorer;
                let [source, filter] =
                    [actions::SOURCE, actions::FILTER].map(|key| cx.personal.keys.main_key(key));
                self.message = Message::news(format!(
                    "The book has only the counts of its games. Press {source} for your database or your own games, or {filter} to import some."
                ));
            }
            actions::GAMES => {
                let picker = Picker::of_database(
                    Some(position),
                    &self.sources,
                    Box::new(open_picked),
                    cx.host,
                );
                return Flow::open(picker);
            }
            actions::ROTATE => self.rotation = self.rotation.next(),
            Action::TakeOver => self.offer_to_play_on(cx.host),
            actions::COMMENTS => return self.read_comment(),
            Action::Type => {
                self.asked = Asked::Moves;
                return exchange::ask();
            }
            Action::Copy => self.message = exchange::copy(&self.study.so_far().into(), cx.host),
            Action::Save => {
                return Flow::export(StudyExport::new(&self.study, &mut self.keeper, cx));
            }
            _ => self.show(form::walked(shown, moves + 1, action)),
        }
        Flow::Stay
    }
}
