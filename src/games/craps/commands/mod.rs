mod odds;
mod replay;
mod simulate;

use anyhow::Result;

use crate::cli::arguments::{Craps, CrapsCommand, Globals};
use crate::session::GameKind;

pub fn run(arguments: Craps, globals: &Globals) -> Result<()> {
    let Some(command) = arguments.command else {
        return globals.open(GameKind::Craps, arguments.resume);
    };
    let config = globals.config()?;
    let settings = &config.settings.craps;
    match command {
        CrapsCommand::Odds { table, json } => {
            odds::run(table.or_usual(settings), &settings.house, json)
        }
        CrapsCommand::Replay { file, table, json } => {
            replay::run(&file, globals.encoding, table, settings, json)
        }
        CrapsCommand::Simulate(arguments) => {
            simulate::run(&arguments, &config, globals.seed(), globals.encoding)
        }
    }
}
