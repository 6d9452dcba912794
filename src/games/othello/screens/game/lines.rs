//! A game of Othello in the line mode.

use std::time::Duration;

use itertools::join;

use super::{Asked, OthelloScreen, afterwards};
use crate::games::othello::actions;
use crate::games::othello::naming::Called;
use crate::games::othello::play::{Event, OthelloPlay};
use crate::games::othello::screens::help::{is_to_move, plays};
use crate::games::othello::screens::learn::WHY;
use crate::games::othello::screens::{questions, words};
use crate::rules::othello::{ByColor, Color};
use crate::session::{GameEvent, Role};
use crate::store::keys::Action;
use crate::support::text::{counted, sentence};
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::key_names::KeyNames;
use crate::tui::narration::{self, Narration, Narrator, Object, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Flow, Heading, Screen};
use crate::tui::target::Target;
use crate::tui::widgets::message::Message;

const PHRASES: [Phrase; 7] = [
    phrase(&["hint"], actions::HINT, "the best move, and why it is best"),
    WHY,
    phrase(&["undo"], actions::UNDO, "goes back to your last decision"),
    phrase(&["redo"], actions::REDO, "does again what was undone"),
    phrase(&["resign", "end", "give up"], actions::FINISH, "ends the game early, after asking"),
    phrase(&["save as"], Action::Save, "with a file's name, writes the game there")
        .taking(Object::Text),
    phrase(&["load"], Action::Type, "with a game or a file, opens it").taking(Object::Text),
];
const CLOCK: Phrase = example(&["clock"], "the time that each side has left");
const VALUES: Phrase = example(&["values"], "the lead in discs that each move should end with");

/// A listener is told when their time falls below each of these.
const WARNINGS: [(Duration, &str); 2] =
    [(Duration::from_secs(10), "10 seconds"), (Duration::from_secs(60), "a minute")];

/// A side goes by its colour, as in the count, unless it is the listener's one side.
fn sides(play: &OthelloPlay, role: Role) -> ByColor<Called> {
    let own = words::own_side(play, role);
    ByColor::from_fn(|color| {
        if own == Some(color) { Called::You } else { Called::Named(color.to_string()) }
    })
}

fn clocks(play: &OthelloPlay, role: Role) -> String {
    let Some(clock) = play.clock() else { return "This game has no clock.".to_owned() };
    let sides = sides(play, role);
    let left = |color: Color| {
        let (who, seconds) = (&sides[color], clock.left[color].as_secs() as usize);
        let parts = [(seconds / 60, "minute"), (seconds % 60, "second")];
        let parts = parts
            .into_iter()
            .filter(|&(count, unit)| count > 0 || seconds == 0 && unit == "second");
        let time = join(parts.map(|(count, unit)| counted(count, unit)), " ");
        format!("{} {} {time}.", who.first(), who.verb("has", "have"))
    };
    join(Color::BOTH.map(left), " ")
}

fn time_warnings(play: &OthelloPlay, role: Role) -> impl Iterator<Item = String> {
    let sides = sides(play, role);
    let warned =
        Color::BOTH.into_iter().filter(move |&color| plays(role, play, color) && !play.is_over());
    warned.filter_map(move |color| {
        let (who, left) = (&sides[color], play.clock()?.left[color]);
        let (_, time) = WARNINGS.into_iter().find(|&(limit, _)| left < limit)?;
        Some(format!("{} {} less than {time}.", who.first(), who.verb("has", "have")))
    })
}

fn opening(Heading { title, status }: Heading, play: &OthelloPlay, role: Role) -> String {
    let players = match words::own_side(play, role) {
        Some(color) if role.is_hosted() => {
            format!("You play {color} against {}.", play.seats()[!color].name)
        }
        Some(color) => format!("You play {color}."),
        None => sentence(join(
            Color::BOTH.map(|color| format!("{color}: {}", play.seats()[color].name)),
            ", ",
        )),
    };
    let status = if status.is_empty() { String::new() } else { sentence(status) };
    let last = questions::last_move(play.game()).unwrap_or_default();
    let board = questions::introduction(&play.game().position());
    let advice = if play.has_begun() || role == Role::Watcher {
        ""
    } else {
        "Type a square to play there, or moves, board or help."
    };
    format!("{title}. {status} {players}\n{last} {board}\n{advice}")
}

impl OthelloScreen {
    /// What the coach has come to.
    fn advice(&self, sides: &ByColor<Called>, scene: Scene<'_>) -> Vec<String> {
        let vocabulary = words::vocabulary(scene);
        let warning = self.help.warning(sides, vocabulary.clone(), KeyNames::Words);
        let hint = self.help.hint(sides, vocabulary).map(|hint| hint.in_words());
        let best = hint.or_else(|| Some(self.help.coach()?.advice(sides)));
        let warning = warning.map(|warning| warning.in_words());
        [warning, best, self.afterword(sides, scene)].into_iter().flatten().collect()
    }

    fn values(&self) -> String {
        match self.help.coach().filter(|_| self.help.is_coaching()) {
            Some(coach) => {
                let labels = coach.labels(true).into_iter();
                format!(
                    "{}.",
                    join(labels.map(|label| format!("{}: {}", label.square, label.text)), ", ")
                )
            }
            None => "The coach gives them on your move. Type coach to turn it on.".to_owned(),
        }
    }
}

impl<A: Access> Narrator<A> for OthelloScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let (play, role) = (scene.session.play::<OthelloPlay>(), scene.role());
        let (sides, turn) = (sides(play, role), play.game().position().turn());
        // At a hosted table a listener can chat while a computer thinks.
        let awaits_computer =
            play.mover().is_some_and(|seat| !seat.is_person()) && !self.is_stalled;
        let awaits_coach =
            self.help.is_coaching() && is_to_move(role, play) && self.help.coach().is_none();
        let is_thinking = awaits_coach || self.help.is_thinking() || self.loader.is_reading();
        let is_busy = is_thinking || awaits_computer && !role.is_hosted();
        let mut remarks: Vec<String> = time_warnings(play, role).collect();
        if play.is_over() {
            remarks.push(words::ending(play, role).in_words());
            remarks.extend(afterwards::rating_news(scene));
        }
        if !is_busy {
            remarks.extend(self.advice(&sides, scene));
        }
        let cue = match &sides[turn] {
            _ if play.is_over() || awaits_computer => String::new(),
            _ if scene.session.empty_seat() == Some(turn.into()) => String::new(),
            Called::You => "Your move.".to_owned(),
            Called::Named(color) => format!("{color} to move."),
        };
        let mut phrases =
            Vec::from_iter((!play.is_over() && role != Role::Watcher).then_some(questions::MOVE));
        phrases.extend(questions::QUESTIONS);
        phrases.extend(play.clock().map(|_| CLOCK));
        phrases.extend(self.help.is_coaching().then_some(VALUES));
        phrases.extend(
            PHRASES.into_iter().filter(|its| !role.is_hosted() || its.action != Some(Action::Type)),
        );
        let complaint = Some(&self.message).filter(|message| message.is_complaint());
        Narration {
            opening: opening(Screen::<A>::heading(self, scene), play, role),
            remarks,
            message: self.dropped.as_ref().or(complaint).cloned().unwrap_or_default(),
            choices: if play.is_over() { self.buttons.choices(Target::item) } else { Vec::new() },
            cue,
            phrases,
            is_busy,
            ..Narration::default()
        }
        .with_coach(
            self.help.is_coaching(),
            "turns on or off advice before each move, and warnings after it",
        )
    }

    fn recount(&self, event: &GameEvent, scene: Scene<'_>) -> Option<String> {
        let play = scene.session.play::<OthelloPlay>();
        let (sides, game) = (sides(play, scene.role()), play.game());
        let news = match *event.of::<OthelloPlay>()? {
            Event::Placed { played, .. } => questions::plays(&sides[played.before.turn()], played),
            Event::Stepped => match questions::last_move(game) {
                Some(last) => format!("Now after move {}: {last}", game.moves().len()),
                None => "Now at the start.".to_owned(),
            },
            Event::Stopped | Event::Helped => return None,
        };
        let pass = words::pass_notice(&sides, game).unwrap_or_default();
        Some(format!("{news} {} {pass}", questions::count(&game.position())))
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let play = cx.session.play::<OthelloPlay>();
        match line.to_lowercase().as_str() {
            "clock" | "clocks" | "time" => Some(narration::answer(clocks(play, cx.role()))),
            "values" => Some(narration::answer(self.values())),
            _ => {
                (self.asked, self.dropped, self.message) = (Asked::Text, None, Message::default());
                questions::hear(self, &play.game().clone(), line, cx)
            }
        }
    }
}
