//! Makes the games of a file part of a repertoire.

use crate::games::othello::game_list::GameList;
use crate::games::othello::study::kept::{KeptStudy, Origin};
use crate::records::othello::Record;
use crate::records::othello::tree::Tree;
use crate::rules::othello::Color;
use crate::store::data::GameId;
use crate::store::files;
use crate::support::name::Name;
use crate::support::text::grouped;

const MOST_MOVES: usize = 20_000;

#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("that has over {} moves, too many for a repertoire. Import it to the database", grouped(MOST_MOVES as u64))]
    TooLarge,
    #[error(
        "its games begin in different positions. Open them one at a time, and mark each in its details"
    )]
    SeveralStarts,
}

/// A study, before and after a change.
pub struct Addition {
    pub id: GameId,
    pub before: KeptStudy,
    pub after: KeptStudy,
}

fn as_one(first: &Record, others: &[Record]) -> Result<Tree, Unfit> {
    let mut tree = first.tree();
    for record in others {
        if record.game().start() != first.game().start() {
            return Err(Unfit::SeveralStarts);
        }
        tree.include(&record.tree());
        if tree.moves_added() > MOST_MOVES {
            return Err(Unfit::TooLarge);
        }
    }
    Ok(tree)
}

/// One game stays the study of its file. Several become one study, named after the file.
pub fn add(
    list: &GameList,
    color: Color,
    studies: &[(GameId, KeptStudy)],
) -> Result<Option<Addition>, Unfit> {
    let Some((first, others)) = list.records.split_first() else { return Ok(None) };
    let stem = list.file.as_ref().and_then(|file| file.path.file_stem());
    let name = stem.and_then(|stem| Name::new(&files::shown(stem.as_ref())));
    let opened = if others.is_empty() {
        Origin { file: list.place_of(0), record: first.clone() }
    } else {
        let bare = Record::from(first.game().clone());
        Origin { file: None, record: bare.with_tree(as_one(first, others)?) }
    };
    let is_free = |&index: &usize| {
        let study = &studies[index].1;
        opened.file.is_some()
            || study.name == name && study.repertoire.is_none_or(|own| own == color)
    };
    let (id, before, mut after) =
        if let Some(index) = KeptStudy::find(&opened, studies).filter(is_free) {
            let (id, before) = studies[index].clone();
            let mut after = before.clone();
            after.reopen(opened);
            (id, before, after)
        } else {
            let study = KeptStudy { is_game: false, ..KeptStudy::of(opened) };
            (study.free_id(studies), study.clone(), study)
        };
    after.repertoire = Some(color);
    after.name = after.name.or(name);
    Ok(Some(Addition { id, before, after }))
}
