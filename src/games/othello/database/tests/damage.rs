use super::segment::Segment;
use super::stored_game::{StoredGame, Text};
use super::*;

fn version_1() -> Vec<u8> {
    fs::read(sample("database-1/games/00001.games")).unwrap()
}

fn entries() -> Vec<StoredGame> {
    let source = fs::read(sample("database-1/source.pgn")).unwrap();
    GameList::read(&source).records.iter().map(StoredGame::of).collect()
}

fn changed(whole: &[u8], range: std::ops::Range<usize>, change: impl Fn(u8) -> u8) -> Vec<u8> {
    let byte = |(at, &byte)| if range.contains(&at) { change(byte) } else { byte };
    whole.iter().enumerate().map(byte).collect()
}

/// The games that an import would keep, if the damage is noticed.
fn kept(library: &Library, bytes: &[u8]) -> Option<Vec<StoredGame>> {
    fs::write(library.file(), bytes).unwrap();
    match &library.survey(&Position::default(), &Filter::default()).faults[..] {
        [Fault::Damaged(path)] if *path == library.file() => Some(segment::sound_entries(bytes)),
        _ => None,
    }
}

#[test]
fn any_flipped_bit_is_noticed_and_costs_only_the_games_that_it_touches() {
    let (library, entries) = (Library::with_file(b""), entries());
    let whole = segment::encode(&entries);
    let first_row = whole.len() - 4 - 86 * entries.len();
    for at in 0..whole.len() {
        let bytes = changed(&whole, at..at + 1, |byte| byte ^ 1 << (at % 8));
        let kept = kept(&library, &bytes).unwrap();
        assert!(kept.iter().all(|entry| entries.contains(entry)), "{at}");
        // An event has four games, and the byte after it begins the next text too.
        let most_lost = match at {
            ..16 => 0,
            _ if at < first_row => 5,
            _ => usize::from(at < whole.len() - 4),
        };
        assert!(entries.len() - kept.len() <= most_lost, "{at}");
    }
}

#[test]
fn a_cut_or_zeroed_file_of_either_version_is_noticed_and_leaves_no_phantom() {
    let (library, entries) = (Library::with_file(b""), entries());
    for (whole, row, trailer) in [(segment::encode(&entries), 86, 4), (version_1(), 80, 0)] {
        let first_row = whole.len() - trailer - row * entries.len();
        for at in 0..whole.len() {
            let whole_rows = (at.saturating_sub(first_row) / row).min(entries.len());
            assert_eq!(kept(&library, &whole[..at]).unwrap(), entries[..whole_rows], "{at}");

            let zeroed = changed(&whole, at..at + row, |_| 0);
            if zeroed != whole {
                let kept = kept(&library, &zeroed).unwrap();
                assert!(kept.iter().all(|entry| entries.contains(entry)), "{row} {at}");
                assert!(at < first_row || kept.len() >= entries.len() - 2, "{row} {at}");
            }
        }
    }
}

#[test]
fn an_inverted_byte_of_version_1_is_noticed_and_gives_no_game_anothers_names() {
    let (library, entries, whole) = (Library::with_file(b""), entries(), version_1());
    for at in 0..whole.len() {
        let kept = kept(&library, &changed(&whole, at..at + 1, |byte| !byte));
        assert!(kept.is_some_and(|kept| kept.iter().all(|entry| entries.contains(entry))), "{at}");
    }
}

#[test]
fn a_segment_of_version_1_that_is_not_the_last_must_be_full() {
    let library = Library::with_file(&version_1());
    assert!(Segment::read(&library.file(), true).is_ok());
    assert!(Segment::read(&library.file(), false).is_err());
}

#[test]
fn games_without_names_outlive_the_header_and_every_text() {
    let mut entries = entries();
    entries.push(StoredGame::of(&Game::from_transcript("f5d6c3").unwrap().into()));
    let whole = segment::encode(&entries);
    let kept = segment::sound_entries(&whole[whole.len() - 300..]);
    assert_eq!((kept.len(), kept[0].text(Text::Black)), (1, ""));
}

#[test]
fn a_newer_segment_is_reported_and_left_alone() {
    let newer = b"ARCGAMES\x03\0\0\0 and whatever that version holds";
    let library = Library::with_file(newer);
    let faults = library.survey(&Position::default(), &Filter::default()).faults;
    assert!(matches!(faults[..], [Fault::NotRead(Trouble::Newer(_))]));
    assert_eq!(library.import("f5d6c3"), [1, 0, 0]);
    assert_eq!(fs::read(library.file()).unwrap(), newer);
}
