//! The board of a game in play, and the words beside and below it.

use std::time::Duration;

use itertools::join;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::afterwards::Afterwards;
use super::{OthelloScreen, afterwards, flanking, shows_moves};
use crate::games::othello::learning::debrief;
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::naming::{Called, opponent_in_words};
use crate::games::othello::play::OthelloPlay;
use crate::games::othello::screens::board::Board;
use crate::games::othello::screens::coach::Coach;
use crate::games::othello::screens::help::is_to_move;
use crate::games::othello::screens::panels::{self, Card, Dial};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::{remarks, words};
use crate::games::othello::settings::OthelloSettings;
use crate::games::othello::{actions, ratings};
use crate::rules::othello::{ByColor, Move, Squares};
use crate::session::Role;
use crate::store::keys::Action;
use crate::support::text;
use crate::tui::canvas::{Canvas, below, has_room_for, top, whole_sentences};
use crate::tui::scene::Scene;
use crate::tui::widgets::ending::{self, Ending};

/// With the rows of the rating, and of a second row of buttons.
const ENDING_HEIGHT: u16 = ending::LEAST_HEIGHT + 3;
const LOW_ON_TIME: Duration = Duration::from_secs(20);

/// So many moves of somebody's first game are explained.
const FIRST_MOVES: usize = 10;

fn is_newcomers_turn(scene: Scene<'_>) -> bool {
    let play = scene.session.play::<OthelloPlay>();
    let is_first_game = scene.host.is_none_or(|host| {
        let present = Learner::present(host);
        let is_theirs =
            |game| debrief::learners_of(game, host).iter().any(|(_, each)| each.is(&present, host));
        present.progress(host).games.is_empty()
            && ratings::latest_games(host).is_some_and(|games| !games.iter().any(is_theirs))
    });
    is_first_game
        && is_to_move(scene.role(), play)
        && play.game().moves().len() < play.dealt() + FIRST_MOVES
}

fn cards(play: &OthelloPlay, role: Role) -> ByColor<Card> {
    ByColor::from_fn(|color| {
        let seat = &play.seats()[color];
        let rating = seat
            .opponent()
            .map(|opponent| format!(", rated {}", opponent.rating()))
            .unwrap_or_default();
        let clock = play.clock().map(|clock| Dial {
            face: clock.face(color),
            is_low: clock.left[color] <= LOW_ON_TIME,
        });
        let you = if role == Role::Seat(color.into()) { ", you" } else { "" };
        Card { name: seat.name.to_string(), note: format!("{color}{rating}{you}"), clock }
    })
}

fn ending(scene: Scene<'_>) -> Ending {
    let mut ending = words::ending(scene.session.play::<OthelloPlay>(), scene.role());
    if let Some(news) = afterwards::rating_news(scene) {
        ending.detail = format!("{}\n{news}", ending.detail);
    }
    ending
}

fn draw_what_fits(text: &str, area: Rect, style: Style, canvas: &mut Canvas<'_>) {
    match whole_sentences(text, area) {
        "" => {}
        sentences => drop(canvas.paragraph(area, sentences, style)),
    }
}

impl OthelloScreen {
    /// The move under the cursor, if it is legal and a newcomer is being told why.
    fn explained_move(&self, scene: Scene<'_>) -> Option<Move> {
        let (before, square) =
            (scene.session.play::<OthelloPlay>().game().position(), self.cursor.square());
        let is_told = is_newcomers_turn(scene) && shows_moves(scene) && self.help.coach().is_none();
        (is_told && before.legal_moves().contains(square)).then_some(Move { before, square })
    }

    /// What the coach says below the board once the game is over.
    pub(super) fn afterword(&self, sides: &ByColor<Called>, scene: Scene<'_>) -> Option<String> {
        if self.help.is_judging() {
            return Some("The coach is going over the game…".to_owned());
        }
        let own = words::own_side(scene.session.play::<OthelloPlay>(), scene.role());
        let summary = remarks::summary_of(self.help.review()?, own, sides);
        let stronger = self.buttons.all().iter().find_map(|choice| match *choice {
            Afterwards::Stronger(opponent) => Some(opponent_in_words(opponent)),
            _ => None,
        });
        Some(match stronger {
            Some(opponent) => {
                let accuracy = summary.lines().next().unwrap_or_default();
                format!(
                    "{accuracy}\nToo easy? {opponent} is much stronger, and finds your rating sooner."
                )
            }
            None => summary,
        })
    }

    pub(super) fn draw_game(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = scene.session.play::<OthelloPlay>();
        let position = play.game().position();
        let role = scene.role();
        let aids = OthelloSettings::of(&scene.config.settings);
        let shown = |is_on: bool, squares: Squares| {
            if is_on && is_to_move(role, play) { squares } else { Squares::default() }
        };
        let sides = Called::seen_by(role, play);
        let remark = self.help.remark(&sides, words::vocabulary(scene), canvas);
        let words = if play.is_over() || remark.is_some() { Words::Many } else { Words::Few };
        let places = Places::within(area, words, canvas);
        let board = Board {
            position,
            last: play.game().moves().last().copied(),
            flip: self.flip,
            cursor: (!play.is_over() && role != Role::Watcher).then_some(self.cursor.square()),
            dots: shown(aids.legal_moves, position.legal_moves()),
            preview: shown(aids.previews_flips(), self.cursor.preview(play.game())),
            labels: self.help.labels(),
            line: self.help.hinted_line(),
            lit: match &remark {
                Some((remark, _)) => remark.lit,
                None => self.explained_move(scene).map(flanking::far_ends).unwrap_or_default(),
            },
            ..Board::default()
        };
        board.draw(places.board, canvas);

        let mut rest = places.messages;
        if let Some(scores) = places.scores {
            rest = self.draw_below(scene, scores, &places, canvas);
            if play.is_over() {
                let afterword = self.afterword(&sides, scene).unwrap_or_default();
                let text =
                    if self.message.is_complaint() { self.message.text() } else { &afterword };
                return draw_what_fits(text, rest, canvas.look.text(), canvas);
            }
        } else {
            self.draw_side(scene, places.side, canvas);
        }
        if let Some(why) = &self.dropped {
            rest = why.draw(rest, canvas);
            if places.scores.is_some() {
                return;
            }
        }
        // The prompt keeps its row whether or not there is a message, unless every row is needed.
        let prompt = self.prompt(&sides, scene, canvas);
        let has_spare_row = remark.is_none() && has_room_for(&prompt, below(rest, 1));
        if self.dropped.is_none() && has_spare_row || !self.message.is_empty() {
            rest = self.message.draw(rest, canvas);
        }
        if let Some(afterword) = self.afterword(&sides, scene) {
            draw_what_fits(&afterword, rest, canvas.look.text(), canvas);
        } else if let Some((remark, style)) = remark {
            remark.draw(rest, style, canvas);
        } else {
            draw_what_fits(&prompt, rest, canvas.look.dim(), canvas);
        }
    }

    /// A narrow window's scores and ending. Returns the rows that are left for messages.
    fn draw_below(
        &self,
        scene: Scene<'_>,
        scores: Rect,
        places: &Places,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let play = scene.session.play::<OthelloPlay>();
        let game = play.game();
        let turn = (!play.is_over()).then(|| game.position().turn());
        panels::draw_scores(&game.position(), &cards(play, scene.role()), turn, scores, canvas);
        if places.side.height > 2 {
            panels::draw_moves(game, game.moves().len(), places.side, canvas);
        }
        if !play.is_over() {
            return places.messages;
        }
        let ending = ending(scene);
        let card =
            top(places.messages, ending.compact_height(&self.buttons, places.messages.width));
        ending.draw_compact(&self.buttons, card, canvas);
        below(places.messages, card.height)
    }

    fn draw_side(&self, scene: Scene<'_>, side: Rect, canvas: &mut Canvas<'_>) {
        let (play, role) = (scene.session.play::<OthelloPlay>(), scene.role());
        let (game, sides) = (play.game(), Called::seen_by(role, play));
        let turn = (!play.is_over()).then(|| game.position().turn());
        let mut rest = panels::draw_cards(&game.position(), &cards(play, role), turn, side, canvas);
        if play.is_over() {
            let is_shared = rest.height >= ENDING_HEIGHT + 7;
            let card =
                if is_shared { top(rest, (rest.height * 2 / 5).max(ENDING_HEIGHT)) } else { rest };
            ending(scene).draw(&self.buttons, card, canvas);
            rest = below(rest, card.height + 1);
        } else if self.help.is_coaching() {
            match self.help.coach() {
                Some(coach) => coach.draw(&sides, rest, canvas),
                None => drop(canvas.section(rest, "Best lines")),
            }
            rest = below(rest, Coach::HEIGHT);
        }
        let rest = panels::draw_mobility(game, &sides, rest, canvas);
        panels::draw_moves(game, game.moves().len(), rest, canvas);
    }

    fn prompt(&self, sides: &ByColor<Called>, scene: Scene<'_>, canvas: &Canvas<'_>) -> String {
        let play = scene.session.play::<OthelloPlay>();
        let position = play.game().position();
        let (turn, square) = (position.turn(), self.cursor.square());
        let mover = &sides[turn];
        let whose_move = match mover {
            Called::You => "Your move.".to_owned(),
            Called::Named(name) => format!("{name} to move."),
        };
        let to_move = join(words::last_move(sides, play).into_iter().chain([whose_move]), " ");
        if let Some(explained) = self.explained_move(scene).filter(|_| canvas.is_narrow()) {
            return format!("{to_move} {}", flanking::would_flip(explained));
        }
        let prompt = match self.help.coach() {
            Some(coach) => {
                return format!(
                    "{} Press {} for why.\n{}",
                    coach.advice(sides),
                    canvas.key(actions::HINT),
                    words::numbers_mean(mover)
                );
            }
            None if play.is_over() || self.is_stalled => String::new(),
            // The table's own line says who is awaited.
            None if scene.session.empty_seat() == Some(turn.into()) => String::new(),
            None if !is_to_move(scene.role(), play) => {
                format!("{} {} thinking…", mover.first(), mover.verb("is", "are"))
            }
            None if play.game().moves().len() < 2 => {
                let pick = if shows_moves(scene) {
                    format!("a dot with {} or the arrows", canvas.key(actions::NEXT_MOVE))
                } else {
                    "a square with the arrows".to_owned()
                };
                format!(
                    "{to_move} Pick {pick}, and press {}.\nTrap a line of {} discs between two {} ones to flip it.",
                    canvas.key(Action::Confirm),
                    (!turn).to_string().to_lowercase(),
                    turn.to_string().to_lowercase()
                )
            }
            None => match position.flips(square).len() {
                flips @ 1.. if shows_moves(scene) => {
                    format!("{to_move} {square} would flip {}.", text::counted(flips, "disc"))
                }
                _ => to_move,
            },
        };
        let last =
            play.game().moves().last().filter(|_| is_newcomers_turn(scene) && play.has_begun());
        let why = [
            last.copied().map(flanking::did_flip),
            self.explained_move(scene).map(flanking::would_flip),
        ];
        join([prompt].into_iter().chain(why.into_iter().flatten()), "\n")
    }
}
