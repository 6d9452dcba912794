//! What the analysis board says about one move.

use itertools::join;
use ratatui::layout::Rect;

use crate::games::othello::chance_words;
use crate::games::othello::coaching::findability::{Findability, Kind};
use crate::games::othello::coaching::reasons::Vocabulary;
use crate::games::othello::screens::words::{self, Remark};
use crate::games::othello::study::Study;
use crate::records::othello::tree::{Mark, NodeId};
use crate::rules::othello::Squares;
use crate::support::text::listed;
use crate::tui::canvas::{Canvas, whole_sentences};

pub struct Verdict {
    remark: Remark,
    is_bad: bool,
    is_praised: bool,
    /// The record's own comment, the other moves tried here, and how the game should end.
    afterword: String,
    /// How many of its bytes are the comment.
    comment_length: usize,
}

impl Verdict {
    pub fn on(
        node: NodeId,
        study: &Study,
        findability: Option<Findability>,
        vocabulary: Vocabulary,
    ) -> Option<Self> {
        let tree = study.tree();
        let played = tree.move_to(node)?;
        let (color, square) = (played.before.turn(), played.square);
        // The board shows the position before the next move, and after the last.
        let when = if node == study.here() { "Last" } else { "Next" };
        let opening = format!("{when}, move {}: {color}'s {square}", tree.path(node).len());
        let critique = study.critique(node);
        let judged = critique.map(|critique| critique.judgement);
        let mut headline = match (judged, study.mark(node)) {
            _ if study.is_dealt(node) => format!("{opening} was dealt, and is not judged."),
            (None, _) => format!("{opening}."),
            (Some(judged), _) if judged.discs_lost() == 0 => format!("{opening} is a best move."),
            (Some(judged), mark) => {
                let kind = match mark {
                    Some(Mark::Blunder) => " is a blunder, costing",
                    Some(Mark::Mistake) => " is a mistake, costing",
                    None => " costs",
                };
                format!("{opening}{kind} {}. Better is {}.", words::cost(&judged), judged.best)
            }
        };
        if let Some(findability) = findability {
            headline = format!("{headline} {}", chance_words::findability(findability));
        }

        let siblings = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        let others = siblings.filter(|&&other| other != node);
        let others = listed(others.filter_map(|&other| Some(tree.move_to(other)?.square)));
        let mut comment = study.comment_beyond_critique(node);
        if !comment.is_empty() {
            comment = format!("\"{comment}\"");
        }
        let comment_length = comment.len();
        let afterword = [
            Some(comment),
            tree.has_pass_after(node).then(|| format!("{} must then pass.", !color)),
            judged.map(|judged| {
                format!(
                    "After {square}, {}.",
                    words::outlook(played, judged.score, judged.is_exact)
                )
            }),
            (!others.is_empty()).then(|| format!("Also tried here: {others}.")),
        ];
        Some(Self {
            is_bad: study.mark(node).is_some(),
            is_praised: findability.is_some_and(|findability| findability.kind == Kind::WellFound),
            remark: Remark::new(headline, critique.map_or(&[], |critique| &critique.reasons))
                .in_words_of(vocabulary),
            afterword: join(afterword.into_iter().flatten().filter(|text| !text.is_empty()), " "),
            comment_length,
        })
    }

    pub fn in_words(&self) -> String {
        format!("{} {}", self.remark.in_words(), self.afterword)
    }

    pub const fn lit(&self) -> Squares {
        self.remark.lit
    }

    /// Returns the rows that are left below it.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let style = if self.is_bad {
            look.bad()
        } else if self.is_praised {
            look.good()
        } else {
            look.text().bold()
        };
        let rest = self.remark.draw(area, style, canvas);
        // A comment without room ends in an ellipsis. Our own sentences give way whole.
        let length = whole_sentences(&self.afterword, rest).len().max(self.comment_length);
        canvas.paragraph(rest, &self.afterword[..length], look.dim())
    }
}

/// Each comment under the name of its move. They are indented, so that none reads as a heading.
pub fn comment_page(comments: &[(String, &str)]) -> String {
    let section =
        |(place, comment): &(String, &str)| format!("# {place}\n {}", comment.replace('\n', "\n "));
    join(comments.iter().map(section), "\n\n")
}
