use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

use super::*;
use crate::ai::Cancel;
use crate::ai::othello::continuation::Tally;
use crate::ai::othello::symmetry::are_alike;
use crate::records::othello::{GameList, Record};
use crate::rules::othello::{Color, Game, Position};
use crate::text::{Query, joined};

struct Library(TempDir);

impl Library {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn database(&self) -> Database {
        Database::of(&DataDir(self.0.path().to_owned()))
    }

    fn begin(&self, records: &[Record]) -> Import {
        let mut import = Import::begin(self.database(), drop).unwrap();
        for record in records {
            import.add(record).unwrap();
        }
        import
    }

    /// The games added, updated and known.
    fn import(&self, text: &str) -> [usize; 3] {
        let counts = self.begin(&GameList::read(text.as_bytes()).records).finish().unwrap();
        [counts.added, counts.updated, counts.known]
    }

    fn survey(&self, position: &Position, filter: &Filter) -> Survey {
        self.database().survey(position, filter, &Cancel::default()).unwrap()
    }

    fn moves(&self, after: &str, filter: &Filter) -> String {
        let survey = self.survey(&Game::from_transcript(after).unwrap().position(), filter);
        joined(
            survey.moves.iter().map(|each| format!("{} {}", each.square, each.tally.games)),
            ", ",
        )
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let games =
            self.database().select(position, &Filter::default(), &Cancel::default()).unwrap();
        (0..games.len()).map(|index| games.record(index)).collect()
    }
}

fn pgn(black: &str, white: &str, event: &str, year: u16, moves: &str) -> String {
    format!(
        "[Event \"{event}\"]\n[Date \"{year}.01.02\"]\n[Black \"{black}\"]\n[White \"{white}\"]\n{moves} *\n\n"
    )
}

fn random_games(count: usize, moves: usize) -> Vec<Record> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = |_| {
        (0..moves).fold(Game::default(), |game, _| {
            let square = game.position().legal_moves().iter().choose(&mut rng);
            game.followed_by(square)
        })
    };
    (0..count).map(&mut game).map(Record::from).collect()
}

#[test]
fn a_survey_agrees_with_replaying_every_game() {
    let (library, records) = (Library::new(), random_games(300, 60));
    library.begin(&records).finish().unwrap();
    let with_pass = records.iter().find(|record| record.game().turns().len() > 60).unwrap();
    for asked in records[0].game().positions().chain(with_pass.game().positions()) {
        let asked = asked.transformed(asked.empties() % 8);
        let survey = library.survey(&asked, &Filter::default());
        let mut expected = vec![Tally::default(); survey.moves.len()];
        for record in &records {
            for played in
                record.game().moves().iter().filter(|played| are_alike(&played.before, &asked))
            {
                let child = played.before.play(played.square).unwrap();
                let leads_there = |square| are_alike(&asked.play(square).unwrap(), &child);
                let row = survey.moves.iter().position(|each| leads_there(each.square)).unwrap();
                expected[row] += Tally::of(record.outcome(), asked.turn());
            }
        }
        assert_eq!(survey.moves.iter().map(|each| each.tally).collect::<Vec<_>>(), expected);
        assert!(
            library
                .records(&asked)
                .iter()
                .all(|record| record.game().positions().any(|reached| reached == asked))
        );
    }
}

#[test]
fn a_game_is_added_once_and_keeps_its_fullest_record() {
    let library = Library::new();
    assert_eq!(library.import("f5d6c3d3\nf5d6c3d3\nf5f6e6"), [3, 0, 0]);
    assert_eq!(library.import("f5d6c3d3\nf5d6c3d3\nc4c3d3"), [0, 0, 3]);

    let named = pgn("Ann", "Bo", "Open", 2020, "f5 f6 e6");
    assert_eq!(library.import(&named), [0, 1, 0]);
    assert_eq!(library.import(&named), [0, 0, 1]);
    assert_eq!(library.import("f5f6e6"), [0, 0, 1]);
    assert_eq!(library.import(&named.replace("Bo", "Cy")), [1, 0, 0]);
    assert_eq!(library.moves("f5", &Filter::default()), "d6 2, f6 2");
}

#[test]
fn notes_endings_and_set_positions_come_back_whole() {
    let text = pgn("Ann", "Bo", "Open", 2020, "f5 {a note} d6 (f6 e6) c3")
        + "[Result \"1-0\"]\n[Termination \"time forfeit\"]\nf5 f4 1-0\n\n"
        + "[FEN \"X--------------------------OX------XO--------------------------- X\"]\nf5 *\n";
    let records = GameList::read(text.as_bytes()).records;
    let library = Library::new();
    assert_eq!(library.import(&text), [3, 0, 0]);
    assert_eq!(library.records(&Position::default()), records[..2]);
    assert_eq!(library.records(&records[2].game().start()), records[2..]);
}

#[test]
fn new_notes_replace_old_ones_but_a_record_without_any_takes_none_away() {
    let library = Library::new();
    let noted = |note: &str| pgn("Ann", "Bo", "Open", 2020, &format!("f5 {note} d6"));
    assert_eq!(library.import(&noted("{first}")), [1, 0, 0]);
    assert_eq!(library.import(&noted("{second}")), [0, 1, 0]);
    assert_eq!(library.import(&noted("{second}")), [0, 0, 1]);
    library.import(&noted(""));
    library.import(&noted("").replace('*', "1-0"));
    assert_eq!(
        library.records(&Position::default()),
        GameList::read(noted("{second}").as_bytes()).records
    );
}

#[test]
fn filters_take_the_closest_name_and_its_side_event_and_years() {
    let library = Library::new();
    library.import(
        &(pgn("Ann", "Zoë Müller", "Paris Open", 2010, "f5 d6")
            + &pgn("Anna", "Ann", "Tokyo Open", 2015, "f5 f6")
            + &pgn("Anna", "Bo", "Tokyo Cup", 2020, "f5 f4")),
    );
    let of = |name| Filter { player: Query::new(name), ..Filter::default() };
    assert_eq!(library.moves("f5", &of("ann")), "d6 1, f6 1");
    assert_eq!(library.moves("f5", &of("an")), "f4 1, d6 1, f6 1");
    assert_eq!(library.moves("f5", &of("muller")), "d6 1");
    assert_eq!(library.moves("f5", &Filter { color: Some(Color::White), ..of("ann") }), "f6 1");
    assert_eq!(library.moves("f5", &Filter { event: Query::new("tokyo"), ..of("ann") }), "f6 1");
    assert_eq!(
        library.moves("f5", &Filter { years: "2011-".parse().ok(), ..of("") }),
        "f4 1, f6 1"
    );
    let too_late = Filter { years: "2020".parse().ok(), ..of("ann") };
    assert!(!library.survey(&Position::default(), &too_late).has_games);
}

#[test]
fn an_import_that_stops_half_way_keeps_what_was_there_and_can_be_run_again() {
    let (library, records) = (Library::new(), random_games(shelf::MOST_GAMES + 50, 6));
    library.import("f5d6c3d3c4f4f6f3");
    let unfinished = library.begin(&records);
    assert!(matches!(Import::begin(library.database(), drop), Err(ImportError::Busy)));
    drop(unfinished);
    assert_eq!(library.moves("f5d6c3d3c4f4f6", &Filter::default()), "f3 1");

    let counts = library.begin(&records).finish().unwrap();
    assert_eq!((counts.added, counts.total), (51, records.len() + 1));
}

#[test]
fn a_damaged_or_newer_shelf_is_reported_and_left_alone() {
    let library = Library::new();
    library.import("f5d6c3");
    let path = library.database().path(ShelfNumber(1));
    let whole = fs::read(&path).unwrap();
    let newer = [&whole[..8], &[2], &whole[9..]].concat();
    for bytes in (0..whole.len()).map(|length| whole[..length].to_vec()).chain([newer]) {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(library.survey(&Position::default(), &Filter::default()).troubles.len(), 1);
    }
    let before = fs::read(&path).unwrap();
    assert_eq!(library.import("f5d6c3"), [1, 0, 0]);
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn the_first_format_still_opens() {
    let data = DataDir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-3").into());
    let games = Database::of(&data)
        .select(&Position::default(), &Filter::default(), &Cancel::default())
        .unwrap();
    let source = fs::read(data.0.join("games/source.pgn")).unwrap();
    assert_eq!(
        (0..games.len()).map(|index| games.record(index)).collect::<Vec<_>>(),
        GameList::read(&source).records
    );
}
