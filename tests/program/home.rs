//! A scratch folder with a config file and a data folder, and the program run in it.

use std::path::{Path, PathBuf};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_arcade");

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Home(tempfile::TempDir);

pub struct Output {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new(config: impl AsRef<[u8]>) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("config.toml", config);
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn arguments(line: &str) -> impl Iterator<Item = &str> {
        ["--config", "config.toml", "--data-dir", "data"].into_iter().chain(line.split_whitespace())
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
        let output = assert_cmd::Command::new(BINARY)
            .current_dir(self.path(""))
            .args(Self::arguments(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Output {
            succeeded: output.status.success(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn stats(&self) -> Value {
        self.run("stats --json", "").json().remove(0)
    }
}

impl Output {
    /// A value for each line, of a run that must have succeeded.
    pub fn json(&self) -> Vec<Value> {
        assert!(self.succeeded, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, named: &[&str]) {
        assert!(
            !self.succeeded && named.iter().all(|part| self.err.contains(part)),
            "{named:?} are not all in {:?}",
            self.err
        );
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    Home::new("").run(arguments, input)
}
