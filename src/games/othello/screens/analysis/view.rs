//! How the analysis board is drawn.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::move_tree::MoveTree;
use super::opinion::Opinion;
use super::verdict::Verdict;
use super::{AnalysisBoard, Panel, Pick, move_list, overview};
use crate::games::othello::coaching::findability::Findability;
use crate::games::othello::coaching::reasons::{Reason, Vocabulary};
use crate::games::othello::naming::Called;
use crate::games::othello::screens::board::Board;
use crate::games::othello::screens::coach::{Coach, READING_DEPTH};
use crate::games::othello::screens::panels::LEAST_GRAPH;
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words::{self, Remark};
use crate::games::othello::{actions, chance_words};
use crate::records::othello::tree::NodeId;
use crate::rules::othello::{Square, Squares};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, bottom, top};

/// The rows that the explorer takes where it shares the side.
const EXPLORER_HEIGHT: u16 = 8;

/// What is said below the board.
enum Caption {
    Verdict(Verdict),
    Hint(Remark),
    Plain(String),
}

impl AnalysisBoard {
    /// The move that is being discussed: the one under the cursor if it has been played, or at the
    /// end of a line the last.
    fn discussed(&self) -> Option<NodeId> {
        let study = &self.study;
        match self.pick {
            Pick::Hint => None,
            Pick::Square(square) if study.position().legal_moves().contains(square) => study
                .tree()
                .child(study.here(), square)
                .filter(|&node| study.critique(node).is_some()),
            Pick::Line | Pick::Square(_) => study.next_or_last(),
        }
    }

    /// The review's, or else by the values of the board, once those are deep enough to stay.
    fn findability(&self, node: NodeId) -> Option<Findability> {
        let critique = self.study.critique(node)?;
        if critique.findability.is_some() {
            return critique.findability;
        }
        let before = critique.before();
        let values = self.thinking.values(before)?;
        if self.study.is_dealt(node) || values.depth < critique.depth.min(READING_DEPTH) {
            return None;
        }
        Findability::by_values(&critique.judgement, values, self.rating)
    }

    /// The coach, if its values are in view.
    fn shown_coach(&self) -> Option<&Coach> {
        if self.shows_engine { self.coach() } else { None }
    }

    /// How often a player of this rating would choose each move.
    fn percentages(&self) -> Vec<(Square, String)> {
        let Some(values) = self.shown_coach().and_then(Coach::values) else { return Vec::new() };
        let chances = values.prediction.chances(self.rating).into_iter();
        chances.map(|(square, chance)| (square, chance_words::percent(chance))).collect()
    }

    /// The move that the caption judges, unless the explorer has something to say.
    fn judged(&self) -> Option<NodeId> {
        let games = self.leading_explorer().and_then(|explorer| explorer.about(self.cursor()));
        if games.is_none() { self.discussed() } else { None }
    }

    /// Those of the caption.
    pub(super) fn reasons(&self) -> &[Reason] {
        if self.pick == Pick::Hint {
            return self.coach().map_or(&[], Coach::reasons);
        }
        let critique = self.judged().and_then(|node| self.study.critique(node));
        critique.map_or(&[], |critique| &critique.reasons)
    }

    fn caption(&self, vocabulary: Vocabulary, canvas: &Canvas<'_>) -> Caption {
        let explorer = self.leading_explorer();
        let games = explorer.and_then(|explorer| explorer.about(self.cursor()));
        if let Some(verdict) = self.judged().and_then(|node| {
            Verdict::on(node, &self.study, self.findability(node), vocabulary.clone())
        }) {
            return Caption::Verdict(verdict);
        }
        let position = self.study.position();
        let Some(coach) = self.coach() else {
            return Caption::Plain(format!("{}.", words::standing(&position)));
        };
        if self.pick == Pick::Hint {
            return Caption::Hint(coach.hint(&Called::colors(), vocabulary));
        }
        let passed = self.study.so_far().passed();
        let pass = passed.map(|color| format!("{color} must pass. ")).unwrap_or_default();
        let (turn, cursor) = (position.turn(), self.cursor());
        let outlook = coach.outlook_after(cursor, &Called::colors());
        Caption::Plain(if let Some(games) = games {
            let by_the_book = explorer.and_then(|explorer| explorer.outlook_after(cursor));
            let by_the_book = by_the_book
                .map(|outlook| format!(" The book says that after {cursor}, {outlook}."));
            let outlook =
                by_the_book.or(outlook.map(|outlook| format!(" After {cursor}, {outlook}.")));
            format!(
                "{pass}{turn} to move.{}\n{games}\n{}",
                outlook.unwrap_or_default(),
                if canvas.is_narrow() { String::new() } else { words::table_means(turn) }
            )
        } else {
            let legend = if self.shows_engine && canvas.is_narrow() {
                words::numbers_mean(turn)
            } else if self.shows_engine {
                format!(
                    "{}\n{}",
                    words::numbers_mean(turn),
                    chance_words::percentages_mean(self.rating)
                )
            } else {
                format!("Press {} for the value of every move.", canvas.key(actions::ENGINE))
            };
            format!(
                "{pass}{turn} to move: press {} to play {cursor}.{}\n{legend}",
                canvas.key(Action::Confirm),
                outlook.map(|outlook| format!(" After it, {outlook}.")).unwrap_or_default(),
            )
        })
    }

    /// The explorer leaves room for the moves so far, unless that would crowd it.
    fn explorer_height(&self, room: u16, moves: u16, gap: u16) -> u16 {
        let is_empty = self.explorer.as_ref().is_none_or(|explorer| explorer.moves().is_empty());
        let beside_moves = room.saturating_sub(moves.min(move_list::HEIGHT) + gap);
        if room >= EXPLORER_HEIGHT + move_list::HEIGHT + gap {
            EXPLORER_HEIGHT
        } else if beside_moves >= EXPLORER_HEIGHT || is_empty {
            beside_moves
        } else {
            room
        }
    }

    fn draw_side(&self, side: Rect, canvas: &mut Canvas<'_>) {
        let position = self.study.position();
        let gap = overview::gap(side);
        let mut rest = overview::draw_cards(&self.study, side, canvas);

        if self.shows_engine {
            if let Some(coach) = self.coach() {
                self.thinking.draw(coach, rest, canvas);
            } else if position.is_over() {
                let inside = canvas.section(rest, "The game is over");
                canvas.paragraph(
                    inside,
                    &format!("{}.", words::standing(&position)),
                    canvas.look.accent(),
                );
            }
            rest = below(rest, self.thinking.height() + gap);
        }
        // A game alone fits in fewer rows as a list.
        let is_list = self.study.is_game() && self.study.tree().is_bare();
        let tree = (!is_list).then(|| MoveTree::new(&self.study, side.width));
        let moves =
            1 + tree.as_ref().map_or_else(|| move_list::height(&self.study), MoveTree::height);
        let is_shared = rest.height >= EXPLORER_HEIGHT + move_list::HEIGHT + LEAST_GRAPH + 2 * gap;
        if is_shared || self.panel == Panel::Explorer {
            let place = top(rest, self.explorer_height(rest.height, moves, gap));
            if let Some(explorer) = &self.explorer {
                explorer.draw(self.cursor(), self.coach().and_then(Coach::values), place, canvas);
            }
            rest = below(rest, place.height + gap);
        }
        if rest.is_empty() {
            return;
        }
        let title = match self.study.fork() {
            Some(shared) => {
                format!(
                    "Variation from move {} ({} leaves it)",
                    shared + 1,
                    canvas.key(actions::MAIN_LINE)
                )
            }
            None if is_list => "Moves (? mistake)".to_owned(),
            None => "Moves (? mistake, * comment)".to_owned(),
        };
        let height = moves.max(move_list::HEIGHT);
        let inside = canvas.section(top(rest, height), &title);
        match tree {
            Some(tree) => tree.draw(self.marked(), self.pupil, inside, canvas),
            None => move_list::draw(&self.study, self.marked(), self.pupil, inside, canvas),
        }
        overview::draw_graph(&self.study, below(rest, height + gap), canvas);
    }

    pub(super) fn draw_all(&self, area: Rect, vocabulary: Vocabulary, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let places = Places::within(area, Words::Many, canvas);
        let position = self.study.position();
        let caption = self.caption(vocabulary, canvas);
        let board = Board {
            position,
            last: self.study.tree().move_to(self.study.here()),
            cursor: (!position.is_over()).then(|| self.cursor()),
            dots: position.legal_moves(),
            lit: match &caption {
                Caption::Verdict(verdict) => verdict.lit(),
                Caption::Hint(hint) => hint.lit,
                Caption::Plain(_) => Squares::default(),
            },
            labels: self.shown_coach().map(|coach| coach.labels(true)).unwrap_or_default(),
            footnotes: self.percentages(),
            line: self
                .shown_coach()
                .and_then(|coach| coach.line_of(self.cursor()))
                .unwrap_or_default(),
            rotation: self.rotation,
            ..Board::default()
        };
        board.draw(places.board, canvas);
        if self.shows_engine && !position.is_over() && places.scores.is_none() {
            let legend = format!(" % of {} play there ", chance_words::players(self.rating));
            canvas.centered(bottom(places.board, 1), &legend, Style::new());
        }
        match places.scores {
            Some(scores) => overview::draw_scores(&self.study, scores, canvas),
            None => self.draw_side(places.side, canvas),
        }
        let failure = self.thinking.opinion.as_ref().and_then(Opinion::failure).unwrap_or_default();
        match caption {
            _ if !self.message.is_empty() => self.message.draw(places.messages, canvas),
            _ if !failure.is_empty() => failure.draw(places.messages, canvas),
            Caption::Verdict(verdict) => verdict.draw(places.messages, canvas),
            Caption::Hint(hint) => hint.draw(places.messages, look.good(), canvas),
            Caption::Plain(text) => canvas.paragraph(places.messages, &text, look.text()),
        };
    }
}
