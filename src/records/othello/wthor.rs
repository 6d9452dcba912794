//! WTHOR, the binary database format of the Fédération Française d'Othello.

use encoding_rs::WINDOWS_1252;

use super::decision::Decision;
use super::replay::Replay;
use super::tokens::Turn;
use super::{InputError, Problem, Record, Sink, Tag};
use crate::rules::othello::Square;

const HEADER: usize = 16;
const GAME: usize = 68;
const GAME_METADATA: usize = 8;
/// Where a game's metadata has Black's score.
const BLACK_SCORE: usize = 6;
const PLAYER_NAME: usize = 20;
const TOURNAMENT_NAME: usize = 26;

/// The names that a file of games has only the numbers of.
#[derive(Debug, Default)]
pub struct Names {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl Names {
    /// From the bytes of WTHOR.JOU and WTHOR.TRN. Either may be empty.
    pub fn read(players: &[u8], tournaments: &[u8]) -> Self {
        let names = |file: &[u8], length: usize| {
            let name = |padded: &[u8]| {
                let letters = padded.split(|&byte| byte == 0).next().unwrap_or_default();
                let in_latin = |_| WINDOWS_1252.decode_without_bom_handling(letters).0.into_owned();
                str::from_utf8(letters).map_or_else(in_latin, str::to_owned)
            };
            file.get(HEADER..).unwrap_or_default().chunks_exact(length).map(name).collect()
        };
        Self {
            players: names(players, PLAYER_NAME),
            tournaments: names(tournaments, TOURNAMENT_NAME),
        }
    }

    pub fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// A game begins with the numbers of its tournament, of Black and of White.
    fn tag(&self, record: &mut Record, game: &[u8]) {
        let lists = [
            (Tag::Event, &self.tournaments),
            (Tag::Black, &self.players),
            (Tag::White, &self.players),
        ];
        for ((tag, names), &number) in lists.into_iter().zip(game.as_chunks().0) {
            // The lists have "???" for an unknown name.
            let name = names.get(usize::from(u16::from_le_bytes(number)));
            if let Some(name) = name.filter(|name| name.trim() != "???") {
                record.set_tag(tag, name);
            }
        }
    }
}

/// The header begins with the century, year, month and day on which the file was made.
pub fn matches(input: &[u8]) -> bool {
    input.len() >= HEADER
        && matches!(input, [0 | 19..=21, 0..=99, 0..=12, 0..=31, _, _, _, 0, ..])
        && matches!(input[12], 0 | 8 | 10)
}

/// How many games a file has room for.
pub fn capacity(input: &[u8]) -> usize {
    input.len().saturating_sub(HEADER) / GAME
}

pub(super) fn read(input: &[u8], names: &Names, sink: &mut Sink<'_>) -> Result<(), InputError> {
    let (header, body) = input.split_at(HEADER);
    let promised = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let listed = usize::from(u16::from_le_bytes([header[8], header[9]]));
    let year = u16::from_le_bytes([header[10], header[11]]);
    if promised == 0 && listed > 0 {
        // Only their length tells the two lists apart: a player's name takes 20 bytes.
        let is_tournaments = body.len() / listed >= TOURNAMENT_NAME;
        return Err(if is_tournaments {
            InputError::TournamentList
        } else {
            InputError::PlayerList
        });
    }
    if header[12] == 10 {
        sink.push(None, Err(Problem::BoardSize("10x10".to_owned())));
        return Ok(());
    }
    for game in body.chunks_exact(GAME) {
        sink.push(None, read_game(game, year, names));
    }
    if body.len() / GAME < promised {
        sink.push(None, Err(Problem::Unfinished("the games that its header promises")));
    } else if body.len() % GAME > GAME_METADATA {
        sink.push(None, Err(Problem::Unfinished("a game")));
    }
    Ok(())
}

fn read_game(game: &[u8], year: u16, names: &Names) -> Result<Record, Problem> {
    let mut replay = Replay::default();
    names.tag(&mut replay.record, game);
    if year > 0 {
        replay.record.set_tag(Tag::Date, &year.to_string());
    }
    let moves = &game[GAME_METADATA..];
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for &code in &moves[..played] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => replay.play(Turn::Disc(square), None),
            None => replay.play(Turn::Malformed(&code.to_string()), None),
        }
    }
    replay.decide(Some(Decision::by_margin(2 * i32::from(game[BLACK_SCORE]) - 64)));
    replay.finish()
}
