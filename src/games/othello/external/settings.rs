//! `[[othello.engines]]` in the config file.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use crate::games::othello::settings::OpponentChoice;
use crate::store::files;
use crate::support::name::Name;
use crate::support::text;
use crate::support::toml_text::{Bounded, named_choices};

const USUAL_DEPTH: u8 = 12;
const USUAL_SECONDS: u16 = 60;

named_choices! {
    pub enum Protocol { Gtp = "gtp", Nboard = "nboard" }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EngineSettings {
    pub name: EngineName,
    pub(super) protocol: Protocol,
    command: Words,
    folder: Option<String>,
    depth: Option<Bounded<1, 60>>,
    seconds: Option<Bounded<1, 3600>>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadEngine {
    #[error("the name is empty")]
    NoName,
    #[error("\"{0}\" already means one of the arcade's own opponents; choose another name")]
    TakenName(Name),
    #[error("two engines are called \"{0}\"")]
    SameName(Name),
    #[error("it needs the program and then its arguments, such as [\"gtp-rhino\", \"-l\", \"3\"]")]
    NoProgram,
}

/// One that `--opponent` cannot take for anybody else.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct EngineName(pub Name);

impl TryFrom<String> for EngineName {
    type Error = BadEngine;

    fn try_from(typed: String) -> Result<Self, BadEngine> {
        let name = Name::new(&typed).ok_or(BadEngine::NoName)?;
        match name.as_str().parse::<OpponentChoice>() {
            Ok(_) => Err(BadEngine::TakenName(name)),
            Err(_) => Ok(Self(name)),
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Vec<String>")]
struct Words {
    program: String,
    arguments: Vec<String>,
}

impl TryFrom<Vec<String>> for Words {
    type Error = BadEngine;

    fn try_from(words: Vec<String>) -> Result<Self, BadEngine> {
        match words.split_first() {
            Some((program, arguments)) if !program.trim().is_empty() => {
                Ok(Self { program: program.clone(), arguments: arguments.to_vec() })
            }
            _ => Err(BadEngine::NoProgram),
        }
    }
}

/// How an engine is started.
pub(super) struct Invocation {
    pub program: OsString,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
}

impl EngineSettings {
    pub(super) fn depth(&self) -> u8 {
        self.depth.map_or(USUAL_DEPTH, |depth| depth.get() as u8)
    }

    pub(super) fn patience(&self) -> Duration {
        Duration::from_secs(self.seconds.map_or(USUAL_SECONDS, Bounded::get).into())
    }

    /// Nothing depends on the folder that the arcade was started in, which may be anybody's.
    pub(super) fn command(&self, config_folder: &Path) -> Invocation {
        let folder = config_folder.join(files::typed_path(self.folder.as_deref().unwrap_or(".")));
        let folder = files::absolute(&folder);
        let program = files::typed_path(&self.command.program);
        let is_on_the_path = program.components().count() == 1;
        Invocation {
            program: if is_on_the_path { program } else { folder.join(program) }.into(),
            arguments: self.command.arguments.clone(),
            folder,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Vec<EngineSettings>")]
pub struct EngineList(Vec<EngineSettings>);

impl TryFrom<Vec<EngineSettings>> for EngineList {
    type Error = BadEngine;

    fn try_from(engines: Vec<EngineSettings>) -> Result<Self, BadEngine> {
        let mut seen = std::collections::HashSet::new();
        match engines.iter().find(|engine| !seen.insert(text::keyword(engine.name.0.as_str()))) {
            Some(second) => Err(BadEngine::SameName(second.name.0.clone())),
            None => Ok(Self(engines)),
        }
    }
}

impl EngineList {
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().map(|engine| &engine.name.0)
    }

    pub fn named(&self, typed: &str) -> Option<&EngineSettings> {
        self.0.iter().find(|engine| text::keyword(engine.name.0.as_str()) == text::keyword(typed))
    }
}
