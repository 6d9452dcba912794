//! What every command is given: the global flags, and the settings and folder that they lead to.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use encoding_rs::Encoding;

use crate::store::config::Config;
use crate::store::data::DataDir;
use crate::store::folders;
use crate::store::settings::Section;
use crate::support::jobs::MOST_THREADS;

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Play in plain lines of text, for screen readers and scripts
    #[arg(long, global = true)]
    pub plain: bool,
    /// Seed the dice and the computer's choices, so that the same keys give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Read settings from this file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Keep unfinished games and results in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Read the records, scripts, rolls and strategies that a command names in this encoding, such
    /// as windows-1252 or shift-jis [default: UTF-8]
    #[arg(long, global = true, value_name = "LABEL", value_parser = encoding_labelled)]
    pub encoding: Option<&'static Encoding>,
    /// Draw with ASCII characters alone
    #[arg(long, global = true)]
    pub ascii: bool,
}

fn encoding_labelled(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "name one such as latin1, windows-1252, windows-1251, iso-8859-2, shift_jis, gbk, euc-kr or utf-16le",
    )
}

#[derive(Args)]
pub struct Threads {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS as i64))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> Option<NonZeroUsize> {
        NonZeroUsize::new(self.threads?.into())
    }
}

pub struct Environment {
    pub flags: Globals,
    /// The games' parts of the config file.
    pub sections: Vec<Section>,
}

impl Environment {
    pub fn config(&self) -> Result<Config> {
        if let Some(path) = &self.flags.config {
            return Ok(Config::load_named(path.clone(), &self.sections)?);
        }
        Ok(match folders::config() {
            Some(folder) => Config::load_usual(folder.join("config.toml"), &self.sections)?,
            None => Config::parse(folders::NO_CONFIG_FILE.into(), "", &self.sections)?,
        })
    }

    pub fn data(&self) -> Result<DataDir> {
        self.flags.data_dir.clone().or_else(folders::data).map(DataDir).context(
            "there is no home folder to keep games in; set XDG_DATA_HOME or give --data-dir",
        )
    }

    pub fn seed(&self) -> u64 {
        // Spreadsheets and JavaScript keep 15 digits, and would read a longer seed as another.
        const SEEDS: u64 = 10_u64.pow(15);
        self.flags.seed.unwrap_or_else(|| rand::random_range(0..SEEDS))
    }
}
