//! The subcommands of `arcade craps`.

mod arguments;
mod odds;
mod replay;
mod simulate;

use anyhow::Result;
pub use arguments::Arguments;

use self::arguments::CrapsCommand;
use super::settings::CrapsSettings;
use crate::games::Environment;

pub fn run(command: CrapsCommand, environment: &Environment) -> Result<()> {
    let (config, encoding) = (environment.config()?, environment.flags.encoding);
    let settings = config.settings.of::<CrapsSettings>();
    match command {
        CrapsCommand::Odds { table, json } => {
            odds::run(table.or_usual(settings), &settings.house, json)
        }
        CrapsCommand::Replay { file, table, json } => {
            replay::run(&file, encoding, table, settings, json)
        }
        CrapsCommand::Simulate(arguments) => {
            simulate::run(&arguments, &config, environment.seed(), encoding)
        }
    }
}
