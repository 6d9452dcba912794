//! Takes games out of the database.

use std::collections::{BTreeMap, HashSet};

use super::import::{failure, lock};
use super::segment::{self, Segment};
use super::{Database, ImportError, SegmentNumber, Selection};
use crate::store::files;

#[derive(Debug, thiserror::Error)]
pub enum DeleteError {
    #[error(transparent)]
    Failed(#[from] ImportError),
    #[error(
        "nothing was deleted, as the database has changed since this list was made; open it again"
    )]
    Changed,
}

impl Database {
    /// Deletes some games of a selection that was made from it.
    pub fn delete(&self, selection: &Selection, indices: &[usize]) -> Result<(), DeleteError> {
        let _lock = lock(&self.folder)?;
        let mut doomed: BTreeMap<SegmentNumber, (&Segment, HashSet<usize>)> = BTreeMap::new();
        for &index in indices {
            let (number, segment, row) = selection.place(index);
            doomed.entry(number).or_insert_with(|| (segment, HashSet::new())).1.insert(row);
        }
        for (&number, (segment, _)) in &doomed {
            let now = files::read_regular(&self.path(number), segment.bytes().len());
            if !now.is_ok_and(|(bytes, _)| bytes == segment.bytes()) {
                return Err(DeleteError::Changed);
            }
        }
        for (number, (segment, rows)) in doomed {
            let kept = segment.rows().enumerate().filter(|(row, _)| !rows.contains(row));
            let kept: Vec<_> = kept.map(|(_, row)| row.entry()).collect();
            let path = self.path(number);
            let written = if kept.is_empty() {
                files::remove(&path)
            } else {
                files::replace(&path, segment::encode(&kept))
            };
            written.map_err(failure(&path)).map_err(ImportError::from)?;
        }
        Ok(())
    }
}
