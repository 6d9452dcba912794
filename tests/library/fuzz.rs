//! Feeds the record readers mutated files. None may panic, and whatever loads must read back the
//! same when written. Set `ARCADE_FUZZ_ROUNDS` for a long run.

use arcade::records::othello::{Format, Record, Tag, read};
use arcade::rules::othello::Position;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const FRAGMENTS: [&str; 24] = [
    "(;",
    ";)",
    "(",
    ")",
    "[",
    "]",
    "\\",
    "\"",
    "{",
    "}",
    "\n",
    " ",
    "--",
    "pa",
    "f5",
    "1.",
    "AB[a1:h8]",
    "PL[W]",
    "BO[8 ",
    "[FEN \"8/8/",
    "Ｆ５",
    "é",
    "\u{201c}",
    "#",
];

fn mutate(file: &mut Vec<u8>, rng: &mut Xoshiro256PlusPlus) {
    let start = rng.random_range(0..=file.len());
    let end = file.len().min(start + rng.random_range(0..6));
    let replacement = match rng.random_range(0..5) {
        0 => Vec::new(),
        1 => vec![rng.random()],
        2 => file[rng.random_range(0..=start)..start].to_vec(),
        3 => return file.truncate(start.max(file.len() / 2)),
        _ => FRAGMENTS.choose(rng).unwrap().as_bytes().to_vec(),
    };
    file.splice(start..end, replacement);
}

fn fuzz(sample: &[u8]) {
    let rounds = std::env::var("ARCADE_FUZZ_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut loaded = 0;
    for _ in 0..rounds {
        let mut file = sample.to_vec();
        for _ in 0..rng.random_range(1..8) {
            mutate(&mut file, &mut rng);
        }
        for record in read(&file).unwrap_or_default().into_iter().flatten() {
            let format = *[Format::Pgn, Format::Ggf, Format::Sgf].choose(&mut rng).unwrap();
            let written = record.write(format).unwrap();
            // A format may lack a way to say something, so the second writing is compared.
            let again: Vec<_> = read(written.as_bytes())
                .unwrap()
                .into_iter()
                .map(|again| again.map(|again| (again.game().clone(), again.write(format))))
                .collect();
            assert_eq!(
                again,
                [Ok((record.game().clone(), Ok(written)))],
                "from {:?}",
                String::from_utf8_lossy(&file)
            );
            loaded += 1;
        }
    }
    assert!(loaded > rounds / 50, "only {loaded} games loaded, so the mutations are too harsh");
}

fn sample(format: Format) -> Vec<u8> {
    let mut record = Record::from(super::othello::game("d3 c3 b3 b2 f5 a3 a1 c1 e3"));
    record.set_tag(Tag::Black, "A \"b2\" ]");
    let other = Record::from(super::records::game_from(Position::default(), &[1; 20]));
    (record.write(format).unwrap() + &other.write(format).unwrap()).into_bytes()
}

#[test]
fn transcripts() {
    fuzz(
        &[b"Moves: 1. f5 d6 {b2} 2. c3\nhttp://a.b/c4\n", &sample(Format::Transcript)[..]].concat(),
    );
}

#[test]
fn pgn() {
    fuzz(&sample(Format::Pgn));
}

#[test]
fn ggf() {
    fuzz(&sample(Format::Ggf));
}

#[test]
fn sgf() {
    fuzz(&sample(Format::Sgf));
}

#[test]
fn annotated_games() {
    let pgn = b"[Result \"1-0\"]\n{Start} 1. d3 c3? {[%eval 4] [%exact 1] \"a\" &#125;} \
        (1... c5 $4 (1... e3 {White resigns}) 2. b6) 2. b3 b2 3. f5 a3 4. a1 c1 (4... c1 -- e3) 1-0";
    let record = read(pgn).unwrap().remove(0).unwrap();
    fuzz(pgn);
    fuzz(record.write(Format::Sgf).unwrap().as_bytes());
}

#[test]
fn obf() {
    fuzz(&sample(Format::Obf));
}

#[test]
fn wthor() {
    fuzz(&super::records::wthor(&[&[56, 64, 33, 34, 43], &[56, 66]]));
}

#[test]
fn other_programs_files() {
    for name in [
        "board-beside-move-list.txt",
        "board-diagram.txt",
        "date-tag-twice.pgn",
        "egaroucid-save.json",
        "fen-then-moves.pgn",
        "japanese-pass.txt",
        "joined-formats.txt",
        "labelled-save.txt",
        "numbered-grid.txt",
        "pocket-fen.txt",
        "position-semicolon-moves.txt",
        "scores-with-full-stops.txt",
        "quest-json-opening.json",
        "shift-jis-name.sgf",
    ] {
        // A mutation breaks most of these, so a game that loads comes first.
        let file = std::fs::read(super::data("othello/files").join(name)).unwrap();
        fuzz(&[b"(;GM[2]DT[4 May 2024]RE[W+T];B[f5])\n", &file[..]].concat());
    }
}
