//! The analysis board: a game or a position, with variations, values and the reasons for mistakes.

mod editing;
mod editor;
mod forms;
mod keeper;
mod keys;
mod lines;
mod move_list;
mod move_tree;
mod opinion;
mod overview;
mod replay;
mod saving;
mod thinking;
mod verdict;
mod view;

use std::time::Instant;

use itertools::join;
use ratatui::layout::Rect;
pub use replay::Replay;

use self::forms::Form;
use self::keeper::Keeper;
use self::move_list::AfterMoves;
use self::thinking::Thinking;
use super::board::Rotation;
use super::coach::Coach;
use super::cursor::Cursor;
use super::exchange::{Loaded, Loader};
use super::explorer::Explorer;
use super::picker::{Picked, Picker};
use super::words;
use crate::ai::othello::{Rating, openings};
use crate::games::othello::database::{Scope, Sources};
use crate::games::othello::game_list::GameList;
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::ratings;
use crate::games::othello::study::Study;
use crate::games::othello::study::kept::{KeptStudy, Origin};
use crate::records::othello::tree::NodeId;
use crate::records::othello::{Record, Tag, squares_alone};
use crate::rules::othello::{Color, Game, Position, Square};
use crate::session::host::Host;
use crate::store::data::GameId;
use crate::store::keys::Action;
use crate::support::name::Name;
use crate::support::text;
use crate::tui::canvas::{Canvas, clipped_name};
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};
use crate::tui::target::Item;
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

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

/// What the board has last asked.
#[derive(Clone, Copy)]
enum Asked {
    Moves,
    SideToMove,
    Comment(NodeId),
    Tag(Tag),
    Name,
    Cut(NodeId),
}

pub struct AnalysisBoard {
    title: &'static str,
    study: Study,
    keeper: Keeper,
    thinking: Thinking,
    pick: Pick,
    rotation: Rotation,
    panel: Panel,
    sources: Sources,
    explorer: Option<Explorer>,
    /// The player's, whose chances the board shows whoever played the game.
    rating: Rating,
    /// The side whose mistakes come first.
    pupil: Option<Color>,
    /// The values and the best lines are in view.
    shows_engine: bool,
    form: Option<Form>,
    loader: Loader,
    asked: Asked,
    message: Message,
}

/// Opens a list's one game, or else the list.
pub fn review(list: GameList, host: &mut Host) -> Flow {
    match list.only() {
        Some(record) => {
            let origin = Origin { file: list.place_of(0), record: record.clone() };
            Flow::open(AnalysisBoard::opening(origin, host))
        }
        None => Flow::open(Picker::of_file(list, Box::new(open_picked))),
    }
}

pub fn open_picked(Picked { record, file, moves, .. }: Picked, host: &mut Host) -> Flow {
    Flow::open(AnalysisBoard::opening(Origin { file, record }, host).after(moves))
}

impl AnalysisBoard {
    fn keeping(keeper: Keeper, host: &Host) -> Self {
        let KeptStudy { record, is_game, .. } = &keeper.study;
        Self {
            title: if *is_game { "Review" } else { "Analysis board" },
            study: Study::new(record.clone(), *is_game),
            shows_engine: !is_game,
            keeper,
            thinking: Thinking::default(),
            pick: Pick::Line,
            rotation: Rotation::default(),
            panel: Panel::Moves,
            sources: Sources::new(host),
            explorer: None,
            rating: ratings::of_player(host),
            pupil: None,
            form: None,
            loader: Loader::default(),
            asked: Asked::Moves,
            message: Message::default(),
        }
    }

    fn opening(origin: Origin, host: &mut Host) -> Self {
        Self::keeping(Keeper::seeking(origin, host), host)
    }

    /// Opens at the start of a game.
    pub fn reviewing(record: Record, host: &mut Host) -> Self {
        Self::opening(Origin { file: None, record }, host)
    }

    /// Opens where a game stops.
    pub fn new(record: Record, host: &mut Host) -> Self {
        let panel = if record == Record::default() { Panel::Explorer } else { Panel::Moves };
        Self { title: "Analysis board", panel, shows_engine: true, ..Self::reviewing(record, host) }
            .after(usize::MAX)
    }

    /// Opens a study after some of its moves, with the cursor on any next one.
    pub fn of_study(id: GameId, study: KeptStudy, line: &[Square], host: &mut Host) -> Self {
        let mut board = Self::keeping(Keeper::of(id, study, host), host);
        board.study.go_to(board.study.tree().furthest_along(line));
        board.pick =
            line.get(board.study.shown()).map_or(Pick::Line, |&square| Pick::Square(square));
        board
    }

    pub fn for_pupil(self, color: Color) -> Self {
        Self { pupil: Some(color), ..self }
    }

    pub fn after(mut self, moves: usize) -> Self {
        self.study.show(moves);
        self
    }

    fn coach(&self) -> Option<&Coach> {
        self.thinking.coach(self.study.position())
    }

    /// The move that edits are about: the one under the cursor if it has been played, or else the
    /// next of the line, or at its end the last.
    fn marked(&self) -> Option<NodeId> {
        let picked = match self.pick {
            Pick::Square(square) => self.study.tree().child(self.study.here(), square),
            Pick::Line | Pick::Hint => None,
        };
        picked.or(self.study.next_or_last())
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

    fn add_line(&mut self, squares: &[Square]) -> Result<(), Message> {
        self.study.play(squares).map_err(|(index, why)| match words::refusal(why) {
            why if squares.len() == 1 => why,
            why => Message::complaint(format_args!(
                "the {} of those moves is illegal, so none was added. {}",
                text::ordinal(index + 1),
                why.text()
            )),
        })?;
        self.pick = Pick::Line;
        Ok(())
    }

    fn play(&mut self, square: Square) {
        if let Err(refusal) = self.add_line(&[square]) {
            self.message = refusal;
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

    fn point(&mut self, item: &Item) {
        if let (Some(form), &Item::Row(row)) = (&mut self.form, item) {
            form.chosen = row;
        } else if let Some(AfterMoves(moves)) = item.get() {
            self.show(moves);
        } else if let Some(node) = item.get::<NodeId>() {
            self.study.go_before(node);
            self.pick = Pick::Line;
        } else if let Some(square) = item.get::<Square>() {
            self.pick = Pick::Square(square);
        }
    }

    /// Bare moves go on from the board, unless more of them are legal from the usual start. Then
    /// they are a line of this study, or where it is of a game, another game.
    fn submit(&mut self, text: &str, host: &Host) -> Result<(), Message> {
        const MOST_MOVES: usize = 60;
        if text.trim().is_empty() {
            return Ok(());
        }
        let Some(squares) = squares_alone(text).filter(|all| (1..=MOST_MOVES).contains(&all.len()))
        else {
            if let Some(word) = mistyped_move(text) {
                return Err(Message::complaint(format_args!("\"{word}\" is not a square")));
            }
            self.loader.load(text, &host.workers);
            return Ok(());
        };
        let from = |position| Game::from_position(position).followed_by(squares.iter().copied());
        let (from_here, from_start) = (from(self.study.position()), from(Position::default()));
        let is_whole_game = from_start.position().is_over();
        let takes_lines =
            !self.study.is_game() && self.study.so_far().start() == Position::default();
        if squares.len() == 1
            || from_here.moves().len() >= from_start.moves().len() && !is_whole_game
        {
            self.add_line(&squares)?;
        } else if takes_lines && from_start.moves().len() == squares.len() && !is_whole_game {
            self.show(0);
            self.add_line(&squares)?;
        } else {
            self.loader.load(text, &host.workers);
        }
        Ok(())
    }

    fn answer(&mut self, text: &str, host: &Host) -> Flow {
        match self.asked {
            Asked::SideToMove => return self.loader.give_side(text, &host.workers),
            Asked::Comment(node) => self.study.set_comment(node, text),
            Asked::Tag(Tag::Date) if !text.trim().is_empty() && !is_date(text) => {
                return Flow::Refuse(Message::complaint("write it as 2027-01-31, or a year alone"));
            }
            Asked::Tag(tag) => self.study.set_tag(tag, text),
            Asked::Name => self.keeper.details_mut().name = Name::new(text),
            Asked::Moves | Asked::Cut(_) => {
                return self.submit(text, host).map_or_else(Flow::Refuse, |()| Flow::Stay);
            }
        }
        Flow::Stay
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if let Some(news) = self.keeper.tick(&mut self.study, cx.host) {
            self.message = news;
        }
        match self.loader.tick() {
            Some(Loaded::Games(list)) => return review(list, cx.host),
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => {
                self.asked = Asked::SideToMove;
                return question;
            }
            None => {}
        }
        self.rating = ratings::of_player(cx.host);
        if !self.keeper.is_seeking() {
            self.thinking.advance(&mut self.study, cx.session.tools::<OthelloPlay>(), cx.host);
        }
        let (position, scope) = (self.study.position(), &cx.host.kept_mut::<Scope>().clone());
        self.explorer.take_if(|explorer| !explorer.is_about(&position, scope));
        let explore = || Explorer::new(position, scope, &self.sources, cx.host);
        self.explorer.get_or_insert_with(explore).tick();
        Flow::Stay
    }
}

/// The first word that is no move, in what looks like a typed line of them.
fn mistyped_move(text: &str) -> Option<&str> {
    let is_short = |word: &str| word.len() <= 4 && word.chars().all(char::is_alphanumeric);
    let mut words = text.split_whitespace();
    if words.next()?.parse::<Square>().is_err() || !text.split_whitespace().all(is_short) {
        return None;
    }
    words.find(|word| squares_alone(word).is_none())
}

fn is_date(text: &str) -> bool {
    let mut record = Record::default();
    record.set_tag(Tag::Date, text);
    record.year().is_some()
}

impl Screen for AnalysisBoard {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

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
        let name = self.keeper.study.name.as_ref().map(|name| clipped_name(name.as_str(), 24));
        let title = name.as_deref().unwrap_or(self.title);
        Heading::new(title, join(progress.into_iter().chain(opening), " · "))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(KIND, self.form.as_ref().map_or_else(|| self.bindings(), Form::bindings))
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        if matches!(event, Event::Action(_) | Event::Typed(_) | Event::Pasted(_)) {
            self.message = Message::default();
        }
        match (event, self.asked) {
            (Event::Action(action), _) if self.form.is_some() => {
                return self.act_in_form(action, cx.host);
            }
            (Event::Action(action), _) => return self.act(action, cx),
            (Event::Point(item), _) => self.point(item),
            (Event::Agreed, Asked::Cut(node)) => self.cut(node),
            (Event::Typed(text), _) => return self.answer(text, cx.host),
            (Event::Pasted(text), _) if self.form.is_none() => {
                if let Err(refusal) = self.submit(text, cx.host) {
                    self.message = refusal;
                }
            }
            (Event::Tick, _) => return self.tick(cx),
            (Event::Covered, _) => {
                self.thinking.pause();
                // Games may be imported or deleted meanwhile.
                self.explorer = None;
            }
            _ => {}
        }
        Flow::Stay
    }

    fn is_ready(&self) -> bool {
        !self.keeper.is_seeking()
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.thinking.wake_at(now).filter(|_| self.shows_engine)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        match &self.form {
            Some(form) => self.draw_form(form, scene.host, area, canvas),
            None => self.draw_all(area, words::vocabulary(scene), canvas),
        }
    }
}
