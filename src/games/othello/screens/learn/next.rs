//! The one line of the menu that offers a learner's next step.

use super::lesson::LessonScreen;
use super::practice::PracticeScreen;
use crate::games::MenuLink;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::learning::practice::Practice;
use crate::games::othello::learning::progress::{Advice, Progress};
use crate::games::othello::learning::puzzle::{PuzzleKind, day_of_the_puzzle};
use crate::games::othello::screens::puzzle::PuzzleScreen;
use crate::session::host::Host;
use crate::support::text::counted;
use crate::tui::canvas::clipped_name;
use crate::tui::context::Context;
use crate::tui::screen::Flow;

#[derive(Clone, Copy)]
enum Next {
    Exercises(usize),
    Lesson(Topic),
    DailyPuzzle,
}

impl Next {
    /// Where the Learn page would advise a game, the menu has a row for that already.
    fn of(host: &Host) -> Option<Self> {
        let progress = Progress::of(host);
        // Only exercises go by the local date, and finding the time zone delays the first frame.
        let today =
            if progress.mistakes.is_empty() { day_of_the_puzzle(host) } else { host.today() };
        match progress.advice(today, false) {
            Advice::Revise => Some(Self::Exercises(progress.due(today).count())),
            Advice::Lesson(topic) => Some(Self::Lesson(topic)),
            _ if progress.last_daily_puzzle != Some(day_of_the_puzzle(host)) => {
                Some(Self::DailyPuzzle)
            }
            _ => progress.lesson_for(progress.habit()).map(Self::Lesson),
        }
    }
}

fn open(cx: &mut Context<'_>) -> Flow {
    match Next::of(cx.host) {
        Some(Next::Exercises(_)) => Flow::open(PracticeScreen::new(Practice::Mistakes, cx)),
        Some(Next::Lesson(topic)) => LessonScreen::open(topic, cx.host),
        Some(Next::DailyPuzzle) => Flow::open(PuzzleScreen::new(PuzzleKind::OfTheDay, cx)),
        None => Flow::Stay,
    }
}

/// None once there is nothing left to do today.
pub fn next_step(host: &Host) -> Option<MenuLink> {
    let (note, about) = match Next::of(host)? {
        Next::Exercises(due) => (
            format!("{} due", counted(due, "exercise")),
            "Othello positions that went wrong in your games. Find the better move.",
        ),
        Next::Lesson(topic) => (
            format!("lesson {} of {}", topic.number(), Topic::ALL.len()),
            "A few minutes of Othello: first watch, and then find some moves.",
        ),
        Next::DailyPuzzle => (
            "today's puzzle".to_owned(),
            "An Othello ending with one winning move. It is the same for everybody.",
        ),
    };
    let Learner { name, .. } = Learner::present(host);
    let label = if name.is_given() {
        format!("Next for {}", clipped_name(name.as_str(), 7))
    } else if Learner::has_company(host) {
        "Next for you".to_owned()
    } else {
        "Next in Othello".to_owned()
    };
    Some(MenuLink { label, note, about, open })
}
