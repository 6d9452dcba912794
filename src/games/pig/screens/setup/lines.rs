//! Pig's options in the line mode.

use super::{Setup, SetupRow, match_in_words};
use crate::games::pig::play::MOST_GAMES;
use crate::rules::pig::{Game, Variant};
use crate::tui::key_names::KeyNames;
use crate::tui::narration::{Choice, Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::seating;
use crate::tui::widgets::form;

impl Narrator for Setup {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let listed = |(index, row): (usize, SetupRow)| {
            let (choice, host) =
                (self.form_row(row, scene.setup, KeyNames::Words).into_choice(index), scene.host?);
            Some(match row {
                SetupRow::Lab | SetupRow::OwnRules | SetupRow::Map => return None,
                SetupRow::Target => choice.among(self.targets()),
                SetupRow::Count => choice.among(Game::PLAYERS),
                SetupRow::Seat(seat) => {
                    let sitters = self.seating.sitters(seat, self.computers_for(seat, host), host);
                    // A computer's description begins with its face, and waits for a measurement.
                    Choice { about: String::new(), ..choice }.among(sitters)
                }
                SetupRow::Variant => {
                    choice.among(Variant::ALL.iter().map(|variant| variant.title()))
                }
                SetupRow::Games => choice.among((1..=MOST_GAMES).map(match_in_words)),
                SetupRow::Coach => {
                    choice.among(self.coachings().into_iter().map(|its| self.coached_in_words(its)))
                }
                SetupRow::Dice => choice.among(form::DICE),
                SetupRow::Start | SetupRow::HeadStart | SetupRow::Invite | SetupRow::Rules => {
                    choice
                }
            })
        };
        Narration {
            opening: "Pig options.".to_owned(),
            phrases: vec![seating::NAME_A_SEAT],
            ..Narration::menu(self.rows().into_iter().enumerate().filter_map(listed))
        }
    }
}
