//! Starting and continuing a game, and whatever else must wait for the disk.

use super::overlay::{Company, OnYes};
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::session::{AnyGame, Claim, GameKind, NewGame};
use crate::store::files::Completion;
use crate::support::jobs::Job;
use crate::tui::screen::{Continuation, Event};
use crate::tui::widgets::message::Message;

/// Why an unfinished game is being claimed.
pub enum Purpose {
    Continue,
    /// To learn whether a new game would replace it.
    Ask(NewGame, Company),
    Replace(NewGame, Company),
}

pub enum Waiting {
    Job(Job<Continuation>),
    Claim(Job<Claim>, GameKind, Purpose),
    Completion(Job<Completion>),
}

impl<A: Viewing> Viewer<A> {
    pub(super) fn claim(&mut self, kind: GameKind, purpose: Purpose, shared: &mut Shared<'_, A>) {
        let is_for_aside = matches!(&purpose, Purpose::Ask(game, _) if game.is_aside);
        if !is_for_aside && shared.session.open_game().is_some_and(AnyGame::is_aside) {
            self.stack.clear();
            self.pop(shared);
        }
        self.waiting = Some(Waiting::Claim(shared.session.claim(kind), kind, purpose));
    }

    /// The player has agreed to it.
    pub(super) fn replace_game(
        &mut self,
        game: NewGame,
        company: Company,
        shared: &mut Shared<'_, A>,
    ) {
        self.claim(game.kind, Purpose::Replace(game, company), shared);
    }

    /// Goes on from whatever has been waited for, and says whether there was anything.
    pub(super) fn check_waiting(&mut self, shared: &mut Shared<'_, A>) -> bool {
        let mut has_moved = false;
        while self.go_on(false, shared) {
            has_moved = true;
        }
        has_moved
    }

    pub fn finish_waiting(&mut self, shared: &mut Shared<'_, A>) {
        while self.go_on(true, shared) {}
    }

    fn go_on(&mut self, may_block: bool, shared: &mut Shared<'_, A>) -> bool {
        fn result<T: Send + 'static>(job: &Job<T>, may_block: bool) -> Option<T> {
            if may_block { job.wait() } else { job.news().next() }
        }
        match self.waiting.take() {
            Some(Waiting::Job(job)) => {
                if let Some((then, host)) = result(&job, may_block).zip(shared.host.machine()) {
                    let flow = then(host);
                    // It may have changed the settings.
                    self.personal.restyle(&host.config);
                    self.follow(flow, shared);
                    return true;
                }
                self.waiting = Some(Waiting::Job(job));
            }
            Some(Waiting::Claim(job, kind, purpose)) => {
                if let Some(claim) = result(&job, may_block) {
                    self.use_claim(claim, kind, purpose, shared);
                    return true;
                }
                self.waiting = Some(Waiting::Claim(job, kind, purpose));
            }
            Some(Waiting::Completion(job)) => {
                if let Some(completion) = result(&job, may_block) {
                    self.use_completion(completion);
                    return true;
                }
                self.waiting = Some(Waiting::Completion(job));
            }
            None => {}
        }
        false
    }

    /// A game that another arcade has open is that arcade's, and a new one leaves it alone.
    fn use_claim(
        &mut self,
        claim: Claim,
        kind: GameKind,
        purpose: Purpose,
        shared: &mut Shared<'_, A>,
    ) {
        let claimed = shared.session.take_claim(kind, claim);
        let is_hosting = shared.session.table().is_some();
        let Some(host) = shared.host.machine() else { return };
        let replaces = |game: &NewGame| claimed.is_ok() && !game.is_aside;
        match (purpose, &claimed) {
            (Purpose::Continue, Err(why)) => return self.notice = Some(Message::complaint(why)),
            (Purpose::Continue, Ok(())) => shared.session.resume(kind, host),
            (Purpose::Ask(game, company), _)
                if replaces(&game) || is_hosting && company == Company::AtThisKeyboard =>
            {
                shared.session.release(kind);
                let replaces = replaces(&game);
                return self.ask_to_start(game, company, replaces, shared);
            }
            (Purpose::Ask(game, company) | Purpose::Replace(game, company), _) => {
                let listen = host.listen.unwrap_or(host.config.settings.hosting.listen);
                let has_game_screen = is_hosting || shared.session.open_kind().is_some();
                let is_aside = game.is_aside;
                if is_aside {
                    shared.session.release(kind);
                }
                shared.session.start(game, (company == Company::Invited).then_some(listen), host);
                if is_aside {
                    let _stay = self.tell(Event::Covered, shared);
                    self.set_aside.extend(self.stack.drain(..).skip(has_game_screen.into()));
                }
            }
        }
        self.show_game(shared);
        self.follow_table(shared);
    }

    fn ask_to_start(
        &mut self,
        game: NewGame,
        company: Company,
        replaces: bool,
        shared: &Shared<'_, A>,
    ) {
        let old = shared.session.game(game.kind);
        let unfinished = format!("unfinished game of {} ({})", game.kind.title(), old.progress());
        let is_hosting = shared.session.table().is_some();
        // To continue a game without guests would close the table.
        let can_continue = replaces && (!is_hosting || shared.session.has_guests(game.kind));
        let text = match (is_hosting && company == Company::AtThisKeyboard, replaces) {
            (true, true) => {
                format!(
                    "This closes the table, where you have an {unfinished}.\nA new game {}. Go ahead?",
                    old.cost_of_replacing()
                )
            }
            (true, false) => "This closes the table. Go ahead?".to_owned(),
            (false, _) => format!(
                "You have an {unfinished}{}.\nA new game {}. Replace it?",
                if can_continue { ", which you can continue" } else { " of your own" },
                old.cost_of_replacing()
            ),
        };
        self.ask(&text, OnYes::Start { game, company, can_continue });
    }
}
