//! How a game's review is drawn.

use itertools::join;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::moments::Moment;
use super::{Choice, Pupil, Retry, ReviewScreen};
use crate::games::othello::coaching::accuracy::Stage;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::summary;
use crate::games::othello::learning::course;
use crate::games::othello::screens::board::{self, Board};
use crate::games::othello::screens::learn::Frame;
use crate::games::othello::screens::panels;
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, clipped_name, middle, top, whole_sentences};
use crate::tui::scene::Scene;
use crate::tui::widgets::form::{self, Row};

impl ReviewScreen {
    pub(super) fn row(
        &self,
        choice: Choice,
        review: &GameReview,
        scene: Scene<'_>,
        how_to_try: &str,
    ) -> Row {
        let Pupil { color, called, moments, .. } = self.pupil();
        match choice {
            Choice::Moment(place) => {
                let moment = &moments[place];
                let about = if moment.is_tried {
                    moment.verdict(called, words::vocabulary(scene))
                } else {
                    format!("{}{how_to_try}\n{}", moment.question(called), moment.findability())
                };
                Row::link(moment.title(), about).noting(moment.note(called))
            }
            Choice::Lesson(topic) => {
                let (title, habit) =
                    course::lesson(topic).map_or(("", ""), |lesson| (&lesson.title, &lesson.habit));
                let about = if summary::habit(&review.critiques, *color) == Some(topic) {
                    format!("The idea that cost you most in this game.\n{habit}")
                } else {
                    "The next lesson of the course.".to_owned()
                };
                Row::link("Lesson", about).noting(title)
            }
            Choice::OtherPupil => {
                let other =
                    self.pupils.last().map(|pupil| pupil.called.first()).unwrap_or_default();
                Row::link("Other side", "Go over the other person's moves.")
                    .noting(clipped_name(other, 20))
            }
            Choice::EveryMove if scene.host.is_none() => Row::link(
                "Every move",
                "Step through the whole game, and see what each move cost and why.",
            ),
            Choice::EveryMove => Row::link(
                "Every move",
                "Step through the whole game on the analysis board, and try other moves.",
            ),
        }
    }

    fn draw_board(&self, review: &GameReview, area: Rect, canvas: &mut Canvas<'_>) {
        let Some(moment) = self.moment() else {
            return board::draw_game(&review.game, area, canvas);
        };
        let before = review.game.truncated(moment.index);
        let is_known = moment.is_mistake() || moment.is_tried;
        Board {
            position: before.position(),
            last: before.moves().last().copied(),
            lit: is_known.then_some(moment.critique.judgement.played).into_iter().collect(),
            ..Board::default()
        }
        .draw(area, canvas);
    }

    fn draw_list(
        &self,
        review: &GameReview,
        places: &Places,
        scene: Scene<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let Pupil { color, moments, .. } = self.pupil();
        self.draw_board(review, places.board, canvas);

        let accuracy = review.accuracy(*color);

        let how_to_try = format!(" Press {} to try.", canvas.key(Action::Confirm));
        let row = |(place, choice)| {
            let row = self.row(choice, review, scene, &how_to_try);
            if place == moments.len() && places.scores.is_none() { row.apart() } else { row }
        };
        let rows: Vec<Row> = self.choices(scene.host).into_iter().enumerate().map(row).collect();
        let about = rows.get(self.chosen).map_or("", Row::about);
        if let Some(scores) = places.scores {
            let whole = ("Accuracy", accuracy.overall());
            let shares = [whole]
                .into_iter()
                .chain(Stage::ALL.map(|stage| (stage.heading(), accuracy[stage])));
            let look = canvas.look;
            let lines =
                |(name, share)| [Line::styled(name, look.dim()), Line::from(format!(" {share}"))];
            canvas.lines(beside(below(scores, 1), 1), shares.flat_map(lines));
            let list = top(places.messages, form::height(&rows));
            form::draw(&rows, self.chosen, list, canvas);
            let rest = below(places.messages, list.height);
            canvas.paragraph(rest, whole_sentences(about, rest), canvas.look.dim());
            return;
        }
        let inside = canvas.section(places.side, &words::accuracy(accuracy.overall()));
        let stages = Stage::ALL.map(|stage| format!("{} {}", stage.heading(), accuracy[stage]));
        canvas.line(inside, join(stages, "  "));
        let title = if moments.is_empty() { "Not one mistake" } else { "Moves to try again" };
        let list = canvas.section(below(inside, 2), title);
        form::draw(&rows, self.chosen, top(list, form::height(&rows)), canvas);

        let margins =
            review.critiques.iter().map(|each| Some(each.judgement.score_for_black().discs()));
        let graph = top(below(list, form::height(&rows) + u16::from(list.height > 15)), 16);
        if let Some((plot, moment)) =
            panels::draw_leads(margins.collect(), graph, canvas).zip(self.moment())
        {
            plot.mark(moment.index, canvas);
        }
        canvas.paragraph(
            places.messages,
            whole_sentences(about, places.messages),
            canvas.look.text(),
        );
    }

    pub(super) fn frame(&self, moment: &Moment, scene: Scene<'_>) -> Frame<'static> {
        let Pupil { called, moments, .. } = self.pupil();
        Frame {
            title: format!("{} again, {} of {}", moment.title(), self.chosen + 1, moments.len()),
            afterwards: if self.chosen + 1 < moments.len() { "Next" } else { "Done" },
            news: moment.verdict(called, words::vocabulary(scene)),
        }
    }

    pub(super) fn draw_all(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let places = Places::within(area, Words::Many, canvas);
        match (&self.review, &self.retry, self.moment()) {
            (_, Some(Retry::Asking(quiz)), Some(moment)) => {
                quiz.draw(&self.frame(moment, scene), area, scene, canvas);
            }
            (Some(review), ..) => self.draw_list(review, &places, scene, canvas),
            (None, ..) => {
                board::draw_game(self.play.game(), places.board, canvas);
                let words = if places.scores.is_some() { places.messages } else { places.side };
                let row = middle(words, words.width, 1);
                canvas.centered(row, "The coach is going over the game…", canvas.look.dim());
            }
        }
    }
}
