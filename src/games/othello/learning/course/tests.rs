use super::file::{self, FILES, LessonError};
use super::*;
use crate::ai::Cancel;
use crate::ai::othello::Engine;
use crate::ai::othello::tests::engine;
use crate::games::othello::coaching::review::Scrutiny;
use crate::rules::othello::{Color, IllegalMove};

/// A move this close to the best is as good, and one must be this much worse to be wrong.
const AS_GOOD: f64 = 2.0;
const CLEARLY_WORSE: f64 = 4.0;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    lessons().iter().flat_map(|lesson| &lesson.exercises)
}

fn slides() -> impl Iterator<Item = &'static Slide> {
    lessons().iter().flat_map(|lesson| &lesson.demonstration)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
}

/// The squares that a text names, with those between the ends of a line such as "a1 to a4".
fn named(text: &str) -> Squares {
    let words: Vec<&str> = words(text).collect();
    let lines = words.windows(3).filter(|three| three[1] == "to");
    let ends = lines.filter_map(|three| Some((three[0].parse().ok()?, three[2].parse().ok()?)));
    let alone = words.iter().filter_map(|word| word.parse().ok());
    ends.flat_map(|(from, to)| line(from, to)).chain(alone).collect()
}

fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let next = move |at: &Square| {
        let toward = |here: u8, there: u8| here + u8::from(here < there) - u8::from(here > there);
        let square = Square::new(toward(at.column(), to.column()), toward(at.row(), to.row()));
        if *at == to { None } else { square }
    };
    std::iter::successors(Some(from), next)
}

fn counts(text: &str, number: usize) -> bool {
    const NUMBERS: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words(text).any(|word| {
        word == number.to_string()
            || NUMBERS.get(number).is_some_and(|name| word.eq_ignore_ascii_case(name))
    })
}

#[test]
fn every_topic_has_a_file_that_loads() {
    for &topic in Topic::ALL {
        let lesson = file::load(topic).unwrap_or_else(|error| panic!("{topic}: {error}"));
        assert!((4..=7).contains(&lesson.demonstration.len()), "{topic}");
        assert_eq!(lesson.exercises.len(), EXERCISES, "{topic}");
    }
    assert_eq!(FILES.files().count(), Topic::ALL.len());
    assert!(lessons().iter().map(|lesson| &lesson.topic).eq(Topic::ALL));
}

#[test]
fn texts_are_plain_and_keep_their_limits() {
    let check = |text: &str, most: usize| {
        assert!((1..=most).contains(&text.len()), "{} characters: {text}", text.len());
        assert!(text.chars().all(|letter| matches!(letter, ' '..='~')), "{text}");
        assert!(words(text).all(|word| !["X", "O"].contains(&word)), "{text}");
    };
    for lesson in lessons() {
        check(&lesson.title, 22);
        check(&lesson.summary, 100);
        check(&lesson.habit, 90);
    }
    for slide in slides() {
        check(&slide.text, 260);
    }
    for exercise in exercises() {
        check(&exercise.question, 160);
        check(&exercise.hint, 120);
        check(&exercise.explanation.text, 260);
    }
}

#[test]
fn lit_squares_are_named_or_counted() {
    let of_slides = slides().map(|slide| (slide.lit, &slide.text));
    let of_exercises =
        exercises().map(|exercise| (exercise.explanation.lit, &exercise.explanation.text));
    for (lit, text) in of_slides.chain(of_exercises) {
        let named = named(text);
        let unnamed = lit.iter().filter(|&square| !named.contains(square)).count();
        let is_counted = text.contains(" lit") && counts(text, lit.len());
        assert!(unnamed == 0 || is_counted, "{text}");
    }
}

#[test]
fn a_slide_names_the_move_that_it_plays() {
    for slide in slides() {
        let named = named(&slide.text);
        assert!(slide.last.is_none_or(|last| named.contains(last.square)), "{}", slide.text);
    }
}

#[test]
fn only_the_explanation_names_the_answers() {
    for Exercise { position, answers, question, hint, explanation, .. } in exercises() {
        assert!(question.starts_with(&position.turn().to_string()), "{question}");
        assert!(!answers.is_empty() && answers.len() < position.legal_moves().len(), "{question}");
        for answer in answers.iter() {
            assert!(!named(question).contains(answer), "{question}");
            assert!(!named(hint).contains(answer), "{hint}");
            assert!(named(&explanation.text).contains(answer), "{}", explanation.text);
        }
    }
}

/// The best moves, once every other move is shown to be clearly worse.
fn best_moves(engine: &mut Engine, exercise: &Exercise) -> Squares {
    let position = &exercise.position;
    let depth = Scrutiny::CLOSE.depth_at(position);
    let is_exact = depth == position.empties();
    engine.reset();
    let scores = engine.score_moves(position, depth, &Cancel::default()).unwrap();
    let best = scores[0].1;
    let mut answers = Vec::new();
    for (square, score) in scores {
        let loss = (best - score).discs();
        if loss <= if is_exact { 0.0 } else { AS_GOOD } {
            answers.push(square);
        } else {
            let changes_result = is_exact && score.rounded().signum() != best.rounded().signum();
            let text = &exercise.explanation.text;
            assert!(loss >= CLEARLY_WORSE || changes_result, "{square} loses {loss}: {text}");
        }
    }
    answers.into_iter().collect()
}

#[test]
fn the_rules_and_the_engine_confirm_every_answer() {
    let mut engine = engine(1);
    for exercise in exercises() {
        let moves = || exercise.position.legal_moves().iter();
        let flips = |square| exercise.position.flips(square);
        let right: Squares = match exercise.goal {
            Goal::BestMove => best_moves(&mut engine, exercise),
            Goal::Flip(disc) => moves().filter(|&square| flips(square).contains(disc)).collect(),
            Goal::MostFlips => {
                let most = moves().map(|square| flips(square).len()).max().unwrap();
                moves().filter(|&square| flips(square).len() == most).collect()
            }
        };
        assert_eq!(exercise.answers, right, "{}", exercise.explanation.text);
    }
}

fn demonstration(second_slide: &str) -> Result<Vec<Slide>, LessonError> {
    let board = crate::records::othello::position_text(&Position::default());
    let source = format!(
        "title = ''\nsummary = ''\nhabit = ''\nexercise = []\n\
         [[slide]]\nboard = '{board}'\ntext = '''\nTwo\nlines.\n'''\n\
         [[slide]]\n{second_slide}\ntext = ''\n\
         [[slide]]\nfrom = 1\nplay = 'd3'\ntext = ''"
    );
    file::parse(Topic::Flipping, &source).map(|lesson| lesson.demonstration)
}

#[test]
fn a_slide_plays_on_from_an_earlier_one() {
    let slides = demonstration("play = 'f5 d6'").unwrap();
    let discs = |slide: &Slide| Color::BOTH.map(|color| slide.position.count(color));
    assert_eq!(slides.iter().map(discs).collect::<Vec<_>>(), [[2, 2], [3, 3], [4, 1]]);
    assert_eq!(slides[0].text, "Two lines.");
    let last = slides[1].last.unwrap();
    assert_eq!((last.before.turn(), last.square.to_string()), (Color::White, "d6".to_owned()));
}

#[test]
fn a_faulty_slide_is_refused_with_its_cause() {
    let refusal = |slide| demonstration(slide).unwrap_err();
    let taken = IllegalMove::Occupied("d4".parse().unwrap());
    assert_eq!(refusal("play = 'd4'"), LessonError::Illegal(2, taken));
    assert_eq!(refusal("from = 0"), LessonError::NoStart(2));
    assert_eq!(refusal("from = 2"), LessonError::NoStart(2));
    assert!(refusal("lit = 'a9'").to_string().starts_with("slide #2.lit: a square is"));
}
