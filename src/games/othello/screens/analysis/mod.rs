//! The analysis board: a game or a position, with variations, values and the reasons for mistakes.

mod editor;
mod kept;
mod move_list;
mod overview;
mod replay;
mod verdict;
mod view;

use std::collections::HashMap;

use itertools::join;
pub use kept::KeptStudies;
use ratatui::layout::Rect;
pub use replay::Replay;

use self::editor::Editor;
use self::move_list::AfterMoves;
use super::board::Rotation;
use super::coach::Coach;
use super::cursor::{self, Cursor};
use super::exchange::{self, Asked, Loaded, Loader};
use super::explorer::Explorer;
use super::export::RecordExport;
use super::filter::FilterScreen;
use super::learn::{ReasonScreen, WATCH};
use super::picker::{Picked, Picker};
use super::words;
use crate::ai::othello::{Rating, openings};
use crate::games::othello::coaching::values::Values;
use crate::games::othello::database::{Database, Scope, Source};
use crate::games::othello::engines::Engines;
use crate::games::othello::game_id::id_of;
use crate::games::othello::game_list::GameList;
use crate::games::othello::judging::{self, Judging};
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::study::Study;
use crate::games::othello::study_files::{self as studies, KeptStudy};
use crate::games::othello::{actions, new_game, ratings};
use crate::records::othello::Record;
use crate::rules::othello::{Color, Position, Square};
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::data::Trouble;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::tui::canvas::{Canvas, USUAL_WIDTH};
use crate::tui::context::Context;
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{
    Binding, Controls, Event, Flow, Heading, JUMPS, LEFT_RIGHT, Screen, UP_DOWN, bind,
};
use crate::tui::target::Item;
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

const NO_DATABASE: &str = "The book has only the counts of its games. To filter, list and open games, add some to your own database first:\n  arcade othello import FILE...";

/// What the cursor is on, and so what the sentences below the board are about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    /// The line's next move. At the end of the line it is the best move, and the last is discussed.
    Line,
    /// The best move, whichever that turns out to be.
    Hint,
    Square(Square),
}

/// What is below the best lines. A tall window has room for both, and this one leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Moves,
    Explorer,
}

pub struct AnalysisBoard {
    title: &'static str,
    study: Study,
    /// The variations of earlier visits.
    kept: Reading<Result<KeptStudy, Trouble>>,
    pick: Pick,
    rotation: Rotation,
    panel: Panel,
    explorer: Option<Explorer>,
    /// The player's, whose chances the board shows whoever played the game.
    rating: Rating,
    /// The side whose mistakes come first.
    pupil: Option<Color>,
    /// The values and the best lines are in view.
    shows_engine: bool,
    /// The values of the game's own positions go on beyond its review.
    looks_deeper: bool,

    coach: Option<Coach>,
    /// The values of positions that have been looked at, so that stepping back loses no depth.
    known: HashMap<Position, Values>,

    judging: Option<Judging>,
    loader: Loader,
    asked: Asked,
    /// Hears that there is no database to filter or list.
    no_database: Option<Job<()>>,
    message: Message,
}

/// Opens a list's one game, or else the list.
pub fn review(list: GameList, host: &mut Host) -> Flow {
    match list.only() {
        Some(record) => Flow::open(AnalysisBoard::reviewing(record.clone(), host)),
        None => Flow::open(Picker::of_file(list, Box::new(open_picked))),
    }
}

fn open_picked(Picked { record, moves, .. }: Picked, host: &mut Host) -> Flow {
    Flow::open(AnalysisBoard::reviewing(record, host).after(moves))
}

impl AnalysisBoard {
    /// Opens at the start of a game.
    pub fn reviewing(record: Record, host: &mut Host) -> Self {
        let id = id_of(record.game());
        Self {
            title: "Review",
            kept: Reading::new(move |data| studies::load(data, id), host),
            study: Study::new(record),
            pick: Pick::Line,
            rotation: Rotation::default(),
            panel: Panel::Moves,
            explorer: None,
            rating: ratings::of_player(host),
            pupil: None,
            shows_engine: false,
            looks_deeper: false,

            coach: None,
            known: HashMap::new(),

            judging: None,
            loader: Loader::default(),
            asked: Asked::Text,
            no_database: None,
            message: Message::default(),
        }
    }

    /// Opens where a game stops.
    pub fn new(record: Record, host: &mut Host) -> Self {
        let panel = if record == Record::default() { Panel::Explorer } else { Panel::Moves };
        Self { title: "Analysis board", panel, shows_engine: true, ..Self::reviewing(record, host) }
            .after(usize::MAX)
    }

    pub fn for_pupil(self, color: Color) -> Self {
        Self { pupil: Some(color), ..self }
    }

    pub fn after(mut self, moves: usize) -> Self {
        self.study.show(moves);
        self
    }

    /// Takes in the variations that were kept, and keeps each change.
    fn keep_variations(&mut self, host: &mut Host) {
        match self.kept.tick(host) {
            Some((Ok(kept), _)) if self.study.restore(&kept.variations) => {
                self.message = Message::news("Your variations are as you left them.");
            }
            Some((Err(trouble), _)) => self.message = Message::news(trouble.to_string()),
            _ => {}
        }
        studies::save_edits(&mut self.study, host);
    }

    /// The coach of the position on the board. For a moment after a step there is none.
    fn coach(&self) -> Option<&Coach> {
        self.coach.as_ref().filter(|coach| coach.position() == self.study.position())
    }

    fn leading_explorer(&self) -> Option<&Explorer> {
        if self.panel == Panel::Explorer { self.explorer.as_ref() } else { None }
    }

    /// The explorer's moves, the most played first, while it leads.
    fn explored(&self) -> impl Iterator<Item = Square> {
        self.leading_explorer().into_iter().flat_map(Explorer::moves).map(|each| each.square)
    }

    fn cursor(&self) -> Square {
        let best = || self.coach().and_then(Coach::best);
        let picked = match self.pick {
            Pick::Line => self.study.next_square().or_else(|| self.explored().next()).or_else(best),
            Pick::Hint => best(),
            Pick::Square(square) => Some(square),
        };
        picked.unwrap_or_else(|| Cursor::on_first_move(&self.study.position()).square())
    }

    fn show(&mut self, moves: usize) {
        self.study.show(moves);
        self.pick = Pick::Line;
    }

    fn play(&mut self, square: Square) {
        match self.study.play(square) {
            Ok(()) => self.pick = Pick::Line,
            Err(why) => self.message = words::refusal(why),
        }
    }

    /// Follows the move under the cursor if it has been played before, and otherwise the line.
    fn step_forward(&mut self) {
        let (study, cursor) = (&self.study, self.cursor());
        if self.pick != Pick::Line && study.tree().child(study.here(), cursor).is_some() {
            self.play(cursor);
        } else {
            self.show(study.shown() + 1);
        }
    }

    /// Moves the cursor to the next move in the explorer's order, and then from better to worse.
    fn pick_another(&mut self, action: Action) {
        let by_value: Vec<Square> = match self.coach().and_then(Coach::values) {
            Some(values) => values.scores.iter().map(|&(square, _)| square).collect(),
            None => self.study.position().legal_moves().iter().collect(),
        };
        let mut ranked: Vec<Square> = self.explored().collect();
        ranked.extend(
            by_value.into_iter().filter(|&square| self.explored().all(|known| known != square)),
        );
        let place = ranked.iter().position(|&square| square == self.cursor());
        let next = place.map_or(0, |place| form::walked(place, ranked.len(), action));
        self.pick = ranked.get(next).map_or(Pick::Line, |&square| Pick::Square(square));
    }

    fn jump_to_mistake(&mut self) {
        match self.study.next_mistake(self.pupil) {
            Some(index) => self.show(index),
            None if self.judging.is_some() => self.message = Message::news("No mistakes so far."),
            None => self.message = Message::news("No mistakes found."),
        }
    }

    fn cut_variation(&mut self) {
        if self.study.cut() {
            self.pick = Pick::Line;
        } else {
            self.message = Message::complaint("only the moves of a variation can be deleted");
        }
    }

    fn take_over(&mut self, host: &mut Host) -> Flow {
        let game = self.study.so_far();
        if game.position().is_over() {
            self.message = Message::complaint("the game is over here; step back to take over");
            return Flow::Stay;
        }
        let person = game.position().turn();
        Flow::new_game(new_game::as_study(game, person, host))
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

    /// Opens a screen that needs imported games, if there are any.
    fn open_database(
        &mut self,
        open: impl FnOnce(&mut Host) -> Flow + Send + 'static,
        host: &Host,
    ) -> Flow {
        self.panel = Panel::Explorer;
        let (no_database, reporter) = host.workers.pair();
        self.no_database = Some(no_database);
        let database = Database::of(&host.data);
        Flow::after(
            &host.workers,
            move || database.is_empty(),
            move |is_empty, host| {
                if is_empty {
                    reporter.report(());
                    Flow::Stay
                } else {
                    open(host)
                }
            },
        )
    }

    fn stop_coach(&mut self) {
        if let Some(coach) = self.coach.take()
            && let Some(values) = coach.values()
        {
            self.known.insert(coach.position(), values.clone());
        }
    }

    /// None while the game's next move waits for its judgement, which the values must agree with.
    fn start_coach(&self, Engines { analyst, effort, .. }: &Engines) -> Option<Coach> {
        let position = self.study.position();
        let known = self.known.get(&position).cloned();
        match self.study.next_in_game() {
            Some(next) if !self.study.is_settled(next) && self.study.next() == Some(next) => None,
            Some(next) if self.study.is_settled(next) && !self.looks_deeper => {
                Some(Coach::agreeing_with(self.study.critique(next)?, known, analyst))
            }
            _ if position.is_over() => None,
            _ => {
                let depths =
                    if self.judging.is_some() { effort.hint } else { effort.analysis_board };
                Some(Coach::resuming(position, known, Some(effort.review), analyst, depths))
            }
        }
    }

    fn look_deeper(&mut self) {
        (self.shows_engine, self.looks_deeper) = (true, !self.looks_deeper);
        self.coach = None;
        self.known.clear();
        self.message = Message::news(if self.looks_deeper {
            "The engine now looks further than the review did, and may differ from it."
        } else {
            "The values are the review's again."
        });
    }

    /// Judges the line's moves. Meanwhile the values stay shallow, to leave it the processor.
    fn run_engines(&mut self, engines: &Engines) {
        let was_judging = self.judging.is_some();
        judging::advance(&mut self.judging, &mut self.study, engines);
        if self.coach().is_none() || was_judging != self.judging.is_some() {
            self.stop_coach();
            self.coach = self.start_coach(engines);
        }
        self.coach.iter_mut().for_each(Coach::tick);
        // The verdicts on variations follow the values on the board, so that the two never disagree.
        let here = self.study.here();
        if let Some(values) = self.coach.as_ref().and_then(Coach::values) {
            self.study.learn_moves_from(here, &values.critiques);
        }
        if let Some(parent) = self.study.tree().parent(here)
            && let Some(values) = self.known.get(&self.study.tree().position(parent))
        {
            self.study.learn_moves_from(parent, &values.critiques);
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let when = |is_likely: bool, label| if is_likely { label } else { "" };
        let is_variation = self.study.fork().is_some();
        let has_game = !self.study.record().game().moves().is_empty();
        let is_exploring = self.panel == Panel::Explorer;
        let has_database = is_exploring
            && self.explorer.as_ref().and_then(Explorer::source) == Some(Source::Imported);
        let mut bindings = vec![
            bind(LEFT_RIGHT, "step", "Step back or forward through the moves"),
            bind(
                UP_DOWN,
                when(self.reasons().is_empty(), "pick"),
                "Move the cursor to the next move in the list",
            ),
            bind(
                &[Action::Confirm],
                when(self.shows_engine || is_variation, "play"),
                "Play the move under the cursor",
            ),
            bind(&[actions::MAIN_LINE], when(is_variation, "to the game"), "Leave the variation"),
            bind(
                &[actions::NEXT_MISTAKE],
                when(has_game && !is_variation && !is_exploring, "next mistake"),
                "Jump to the next mistake",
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
                &[actions::FILTER],
                when(has_database, "filter"),
                "Filter it by player, event and year",
            ),
            bind(
                &[actions::GAMES],
                when(has_database, "games"),
                "List your games with this position",
            ),
            bind(&[actions::HINT], "why", "Show the best move, and why it is best"),
            bind(&[actions::EDIT], "edit", "Set up a position"),
            bind(&[actions::ROTATE], "turn", "Turn the board a quarter turn"),
            bind(&[Action::TakeOver], "", "Play on from here against the computer"),
            bind(JUMPS, "", "Step further"),
            bind(&[Action::More], "", "Let the engine look further than the review, or stop that"),
            bind(&[Action::Less], "", "Delete a variation from its last move on"),
            bind(&[actions::COMMENTS], "", "Read the comments that came with the game"),
            bind(&[Action::Type], "", "Type or paste a move, a game or a file"),
            exchange::COPY,
            bind(&[Action::Save], "", "Save it with notes (.pgn, .sgf), or a picture (.png, .svg)"),
            bind(&[Action::Back], "back", "Go back; your variations are kept"),
        ];
        if !self.reasons().is_empty() {
            bindings.insert(1, WATCH);
        }
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        let (shown, moves) = (self.study.shown(), self.study.line().len());
        match action {
            Action::Left => self.show(shown.saturating_sub(1)),
            Action::Right => self.step_forward(),
            Action::Up | Action::Down => self.pick_another(action),
            Action::Confirm => self.play(self.cursor()),
            actions::MAIN_LINE => {
                self.study.return_to_game();
                self.pick = Pick::Line;
            }
            actions::NEXT_MISTAKE => self.jump_to_mistake(),
            actions::ENGINE => self.shows_engine = !self.shows_engine,
            Action::More => self.look_deeper(),
            actions::HINT => self.pick = Pick::Hint,
            actions::WATCH => return ReasonScreen::open(self.reasons(), self.rotation, cx),
            Action::Back => return Flow::Back,
            actions::EDIT => return Flow::open(Editor::new(self.study.position())),
            actions::EXPLORER if cx.personal.is_narrow => {
                self.message = Message::news(format!(
                    "The explorer and the list of moves need {USUAL_WIDTH} columns."
                ));
            }
            actions::EXPLORER if self.panel == Panel::Moves => self.panel = Panel::Explorer,
            actions::EXPLORER => self.panel = Panel::Moves,
            actions::FILTER => {
                let filter = |host: &mut Host| {
                    Flow::open(FilterScreen::new(host.kept_mut::<Scope>().clone()))
                };
                return self.open_database(filter, cx.host);
            }
            actions::GAMES => {
                let position = self.study.position();
                let list = move |host: &mut Host| {
                    Flow::open(Picker::of_database(position, Box::new(open_picked), host))
                };
                return self.open_database(list, cx.host);
            }
            actions::ROTATE => self.rotation = self.rotation.next(),
            Action::TakeOver => return self.take_over(cx.host),
            Action::Less => match self.study.moves_cut() {
                ..2 => self.cut_variation(),
                moves => {
                    let question =
                        format!("Delete this move and what follows, {moves} moves in all?");
                    return Flow::Ask(question);
                }
            },
            actions::COMMENTS => return self.read_comment(),
            Action::Type => {
                self.asked = Asked::Text;
                return exchange::ask();
            }
            Action::Copy => self.message = exchange::copy(&self.study.so_far().into(), cx.host),
            Action::Save => {
                return RecordExport::offer(
                    self.study.annotated(),
                    self.study.so_far(),
                    &cx.personal.look,
                );
            }
            _ => self.show(form::walked(shown, moves + 1, action)),
        }
        Flow::Stay
    }

    fn point(&mut self, item: &Item) {
        if let Some(AfterMoves(moves)) = item.get() {
            self.show(moves);
        } else if let Some(square) = item.get() {
            self.pick = Pick::Square(square);
        }
    }

    fn submit(&mut self, text: &str, host: &Host) {
        self.message = Message::default();
        match cursor::typed_square(text) {
            Ok(square) => self.play(square),
            Err(_) if text.trim().is_empty() => {}
            Err(_) => self.loader.load(text, &host.workers),
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if finished(&mut self.no_database).is_some() {
            self.message = Message::news(NO_DATABASE);
        }
        match self.loader.tick() {
            Some(Loaded::Games(list)) => match list.only() {
                // Bare moves on a board without a game are a line to look at, and no game to review.
                Some(line)
                    if *self.study.record() == Record::default() && line.is_bare_opening() =>
                {
                    self.show(0);
                    line.game().moves().iter().for_each(|played| self.play(played.square));
                }
                _ => return review(list, cx.host),
            },
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => {
                self.asked = Asked::SideToMove;
                return question;
            }
            None => {}
        }
        self.rating = ratings::of_player(cx.host);
        self.keep_variations(cx.host);
        self.run_engines(cx.session.tools::<OthelloPlay>());
        let (position, scope) = (self.study.position(), &cx.host.kept_mut::<Scope>().clone());
        self.explorer.take_if(|explorer| !explorer.is_about(&position, scope));
        self.explorer.get_or_insert_with(|| Explorer::new(position, scope, cx.host)).tick();
        Flow::Stay
    }
}

impl Screen for AnalysisBoard {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let line = self.study.line();
        let settled = line.iter().filter(|&&node| self.study.is_settled(node)).count();
        let progress = match line.len() {
            0 => None,
            moves if settled < moves => Some(format!("Analysing: {settled} of {moves} moves")),
            _ => Some("Analysed".to_owned()),
        };
        let opening =
            openings::name(&self.study.line_as_game()).map(|name| format!("{name} opening"));
        Heading::new(self.title, join(progress.into_iter().chain(opening), " · "))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(KIND, self.bindings())
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.point(item),
            Event::Agreed => self.cut_variation(),
            Event::Typed(side) if self.asked == Asked::SideToMove => {
                self.message = Message::default();
                return self.loader.give_side(side, &cx.host.workers);
            }
            Event::Typed(text) | Event::Pasted(text) => self.submit(text, cx.host),
            Event::Tick => return self.tick(cx),
            Event::Covered => {
                self.judging = None;
                self.stop_coach();
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        self.draw_all(area, words::vocabulary(scene), canvas);
    }
}
