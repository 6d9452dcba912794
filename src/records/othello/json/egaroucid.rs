//! A game as Egaroucid saves it: each position, under its number of discs.

use serde_json::Value;

use super::text_of;
use crate::records::othello::replay::Replay;
use crate::records::othello::tokens::Turn;
use crate::records::othello::{Problem, Record, Tag};
use crate::rules::othello::{Color, Position, Square};
use crate::support::order::Order;

/// The numbered boards, in the order of the file.
fn boards(game: &Value) -> impl Iterator<Item = (u8, &Value)> {
    game.as_object()
        .into_iter()
        .flatten()
        .filter_map(|(key, board)| Some((key.parse().ok()?, board)))
}

pub(super) fn matches(game: &Value) -> bool {
    boards(game).any(|(_, board)| !board["board_player"].is_null())
}

pub(super) fn read(game: &Value) -> Result<Record, Problem> {
    let mut replay = Replay::default();
    for (tag, key) in
        [(Tag::Date, "date"), (Tag::Black, "black_player"), (Tag::White, "white_player")]
    {
        replay.record.set_tag(tag, text_of(&game[key]));
    }
    let mut boards: Vec<_> = boards(game).collect();
    boards.order_by_key(|&(discs, _)| discs);
    for (index, &(discs, board)) in boards.iter().enumerate() {
        let fault = |fault| Problem::Json(format!("the board with {discs} discs {fault}"));
        let position = position_of(board).ok_or_else(|| fault("is incomplete"))?;
        if index == 0 {
            replay.start_from(position);
            continue;
        }
        let square = square_of(&board["policy"]).ok_or_else(|| fault("has no move"))?;
        replay.play(Turn::Disc(square), None);
        if !replay.has_failed() && replay.game().position().with_turn(position.turn()) != position {
            return Err(fault("does not follow from the one before"));
        }
    }
    if boards.last().is_some_and(|(_, last)| square_of(&last["next_policy"]).is_some()) {
        replay.fail(Problem::Json("the board after its last move is missing".to_owned()));
    }
    replay.finish()
}

/// Squares are numbered backwards, from 0 for h8 to 63 for a1.
fn square_of(number: &Value) -> Option<Square> {
    63_u64.checked_sub(number.as_u64()?).map(|index| Square::from_index(index as u32))
}

fn position_of(board: &Value) -> Option<Position> {
    let turn = *Color::BOTH.get(board["player"].as_u64()? as usize)?;
    let discs = |key: &str| {
        let bits = board[key].as_u64().or_else(|| board[key].as_i64().map(i64::cast_unsigned));
        bits.map(u64::reverse_bits)
    };
    let sides = [(turn, discs("board_player")?), (!turn, discs("board_opponent")?)];
    Some(Position::from_fn(turn, |square| {
        sides.iter().find(|(_, discs)| discs & square.bit() != 0).map(|&(color, _)| color)
    }))
}
