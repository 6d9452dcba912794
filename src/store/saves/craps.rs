use serde::{Deserialize, Serialize};

use super::Broken;
use crate::records::craps::{self, Command};
use crate::rules::craps::HouseRules;
use crate::rules::craps::session::Session;
use crate::store::settings::CrapsGame;

/// A session at either craps table, with the house rules that it began under.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct CrapsPlay {
    pub table: CrapsGame,
    pub session: Session,
}

#[derive(Serialize, Deserialize)]
struct Written {
    table: CrapsGame,
    script: String,
    #[serde(with = "crate::store::house")]
    house: HouseRules,
}

impl From<CrapsPlay> for Written {
    fn from(play: CrapsPlay) -> Self {
        Self {
            table: play.table,
            script: craps::write(&play.session),
            house: *play.session.table().rules(),
        }
    }
}

impl TryFrom<Written> for CrapsPlay {
    type Error = Broken;

    fn try_from(written: Written) -> Result<Self, Broken> {
        let mut session = None;
        for (line, command) in craps::read(&written.script) {
            let at_line = |cause: &dyn std::fmt::Display| {
                Broken::by(format_args!("script line {line}: {cause}"))
            };
            match (command.map_err(|error| at_line(&error))?, &mut session) {
                (Command::Bankroll(brought), None) => {
                    session = Some(Session::new(written.house, brought));
                }
                (Command::Step(step), Some(session)) => {
                    session.apply(step).map_err(|refusal| at_line(&refusal))?;
                }
                _ => return Err(at_line(&"the bankroll must come first, and once")),
            }
        }
        Ok(Self {
            table: written.table,
            session: session.ok_or_else(|| Broken::by("the script is empty"))?,
        })
    }
}
