//! Sees that each game is judged once. Whoever asks again, on any screen, gets the same review.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::coaching::game_review::{GameReview, Request};
use super::coaching::review::{Critique, Scrutiny};
use super::game_id::id_of;
use super::review_files;
use crate::ai::othello::Engine;
use crate::ai::{Cancel, Cancelled};
use crate::session::host::Host;
use crate::store::data::{DataDir, GameId};
use crate::store::disk::Write;

/// So many stay in memory, which covers the time until their files are written.
const MOST_REVIEWS: usize = 16;
const MOST_WARNINGS: usize = 64;

#[derive(Default)]
struct Memory {
    /// The newest first, as are the warnings.
    reviews: VecDeque<(GameId, Arc<GameReview>)>,
    warnings: VecDeque<Critique>,
    unsaved: Vec<Arc<GameReview>>,
}

#[derive(Clone)]
pub struct Reviews {
    data: DataDir,
    memory: Arc<Mutex<Memory>>,
}

impl Reviews {
    pub fn new(data: DataDir) -> Self {
        Self { data, memory: Arc::default() }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It may read a file.
    pub fn find(&self, id: GameId) -> Option<Arc<GameReview>> {
        let remembered = self.memory().reviews.iter().find(|(known, _)| *known == id).cloned();
        match remembered {
            Some((_, review)) => Some(review),
            None => review_files::load(&self.data, id).map(Arc::new),
        }
    }

    /// Jobs take turns at the engine, so of two that ask at once, the second finds the first's.
    pub fn find_or_judge(
        &self,
        engine: &mut Engine,
        request: Request,
        scrutiny: Scrutiny,
        cancel: &Cancel,
    ) -> Result<Arc<GameReview>, Cancelled> {
        let id = id_of(&request.game);
        if let Some(review) = self.find(id) {
            return Ok(review);
        }
        let warned = Vec::from(self.memory().warnings.clone());
        let review = Arc::new(GameReview::judge(engine, request, &warned, scrutiny, cancel)?);
        let mut memory = self.memory();
        memory.reviews.push_front((id, Arc::clone(&review)));
        memory.reviews.truncate(MOST_REVIEWS);
        memory.unsaved.push(Arc::clone(&review));
        Ok(review)
    }

    /// Keeps what the coach has said of a move, for the review of its game.
    pub fn note_warning(&self, critique: Critique) {
        let warnings = &mut self.memory().warnings;
        warnings.push_front(critique);
        warnings.truncate(MOST_WARNINGS);
    }

    /// Writes those that have been made since the last time.
    pub fn save(&self, host: &mut Host) {
        for review in std::mem::take(&mut self.memory().unsaved) {
            host.write(Write::update(move |data| review_files::write(data, &review)));
        }
    }
}
