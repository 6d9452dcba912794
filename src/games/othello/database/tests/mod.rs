mod damage;
mod merging;

use itertools::join;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

use super::*;
use crate::ai::Cancel;
use crate::ai::othello::continuation::Tally;
use crate::ai::othello::symmetry::are_alike;
use crate::games::othello::game_list::GameList;
use crate::records::othello::{Format, Record};
use crate::rules::othello::{Color, Game, Position};
use crate::support::text::Query;

struct Library(TempDir);

impl Library {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_file(bytes: &[u8]) -> Self {
        let library = Self::new();
        fs::create_dir(library.database().folder).unwrap();
        fs::write(library.file(), bytes).unwrap();
        library
    }

    fn file(&self) -> PathBuf {
        self.database().path(SegmentNumber(1))
    }

    /// Every game, in an order that does not depend on the imports.
    fn contents(&self) -> Vec<String> {
        sorted(&self.records(&Position::default()))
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
        Collection::Imported(self.database()).survey(position, filter, &Cancel::default()).unwrap()
    }

    fn moves(&self, after: &str, filter: &Filter) -> String {
        let survey = self.survey(&Game::from_transcript(after).unwrap().position(), filter);
        join(survey.moves.iter().map(|each| format!("{} {}", each.square, each.tally.games)), ", ")
    }

    fn records(&self, position: &Position) -> Vec<Record> {
        let games = Collection::Imported(self.database())
            .select(Some(position), &Filter::default(), &Cancel::default())
            .unwrap();
        (0..games.len()).map(|index| games.record(index)).collect()
    }
}

fn sorted(records: &[Record]) -> Vec<String> {
    let mut written: Vec<_> = records.iter().map(Record::write_stored).collect();
    written.sort();
    written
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
    let (library, records) = (Library::new(), random_games(segment::MOST_GAMES + 50, 6));
    library.import("f5d6c3d3c4f4f6f3");
    let unfinished = library.begin(&records);
    assert!(matches!(Import::begin(library.database(), drop), Err(ImportError::Busy)));
    drop(unfinished);
    assert_eq!(library.moves("f5d6c3d3c4f4f6", &Filter::default()), "f3 1");

    let counts = library.begin(&records).finish().unwrap();
    assert_eq!((counts.added, counts.total), (51, records.len() + 1));
}

#[test]
fn an_entry_holds_all_that_a_record_of_any_format_does() {
    let mut with_source = 0;
    for folder in ["othello/files", "othello/pastes", "othello/imports"] {
        for file in fs::read_dir(sample(folder)).unwrap().map(|file| file.unwrap().path()) {
            for record in GameList::read(&fs::read(&file).unwrap()).records {
                with_source += usize::from(!record.is_plain());
                let stored = stored_game::StoredGame::of(&record).record();
                assert_eq!(stored.write_stored(), record.write_stored(), "{}", file.display());
                assert_eq!(stored.write(Format::Sgf), record.write(Format::Sgf));
                assert_eq!(stored.write(Format::Ggf), record.write(Format::Ggf));
            }
        }
    }
    assert!(with_source > 10);
}

fn sample(path: &str) -> PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

#[test]
fn every_version_opens_whole_and_stays_so_after_an_import() {
    for (folder, source) in [
        ("format-3", "games/source.pgn"),
        ("database-1", "source.pgn"),
        ("database-2", "source.pgn"),
    ] {
        let library =
            Library::with_file(&fs::read(sample(folder).join("games/00001.games")).unwrap());
        let source = fs::read_to_string(sample(folder).join(source)).unwrap();
        let records = GameList::read(source.as_bytes()).records;
        assert_eq!(library.contents(), sorted(&records), "{folder}");
        assert_eq!(library.import(&source), [0, 0, records.len()], "{folder}");
        assert_eq!(library.contents(), sorted(&records), "{folder}");
        assert_eq!(fs::read(library.file()).unwrap()[8], 2);
    }
}
