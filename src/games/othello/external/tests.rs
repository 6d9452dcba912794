//! Engines that misbehave, written as shell scripts.

use std::fs;

use super::*;
use crate::games::ALL;
use crate::store::config::Config;
use crate::store::data::DataDir;

/// It agrees to everything, and does this when it is asked for a move.
fn on_genmove(action: &str) -> String {
    format!(
        "while read word rest; do case $word in genmove) {action};; *) echo =; echo;; esac; done"
    )
}

fn config(folder: &tempfile::TempDir, source: &str) -> Result<Config, String> {
    Config::parse(folder.path().join("config.toml"), source, &ALL.sections())
        .map_err(|error| error.to_string())
}

fn engine(folder: &tempfile::TempDir, keys: &str) -> External {
    let config = config(folder, &format!("[[othello.engines]]\nname = 'odd'\n{keys}")).unwrap();
    let host = Host::new(&[], config, DataDir(folder.path().into()), 1, Workers::Inline);
    External::new(&"Odd".into(), &host)
}

fn script(protocol: &str, source: &str) -> String {
    format!("protocol = '{protocol}'\ncommand = ['sh', '-c', {source:?}]")
}

fn first_move(engine: &External) -> Result<Reply, String> {
    engine.ask(Game::default(), None).wait().unwrap().map_err(|failure| failure.to_string())
}

#[test]
fn each_way_of_failing_has_its_own_message() {
    let gtp = |action| script("gtp", &on_genmove(action));
    for (keys, message) in [
        (
            "protocol = 'gtp'\ncommand = ['no-such-engine']".to_owned(),
            "started: no-such-engine: no",
        ),
        (gtp("echo = a1") + "\nfolder = 'gone'", "gone: no such file"),
        (gtp("exec sleep 600") + "\nseconds = 1", "did not answer within 1 second"),
        (gtp("exec yes thinking-about-it"), "printed far more"),
        (gtp("exec cat /dev/zero"), "printed far more"),
        (gtp("exit 3"), "ended without answering, with status 3"),
        (gtp("printf 'no \\033[2Jweights' >&2; exit"), "and said \"no  [2Jweights\""),
        (gtp("echo = a1"), "answered \"a1\", which is not a legal move"),
        (gtp("echo = pass"), "answered \"pass\""),
        (gtp("echo ? tired"), "refused \"genmove black\": tired"),
        (script("nboard", "echo pong 1; echo === h8/2; exec cat"), "answered \"h8\""),
    ] {
        let failure = first_move(&engine(&tempfile::tempdir().unwrap(), &keys)).unwrap_err();
        assert!(failure.starts_with("the engine Odd ") && failure.contains(message), "{failure}");
    }
}

#[test]
fn an_engine_starts_again_after_a_failure_and_ends_with_its_owner() {
    let folder = tempfile::tempdir().unwrap();
    let action = "[ -e id ] || { echo > id; exit; }; echo $$ > id; echo = F5";
    let engine = engine(&folder, &script("gtp", &on_genmove(action)));
    assert!(first_move(&engine).is_err());
    assert_eq!(first_move(&engine).unwrap().square.to_string(), "f5");

    let id = fs::read_to_string(folder.path().join("id")).unwrap().trim().parse().unwrap();
    let is_running =
        || rustix::process::test_kill_process(rustix::process::Pid::from_raw(id).unwrap()).is_ok();
    assert!(is_running());
    drop(engine);
    assert!(!is_running());
}

#[test]
fn a_mistake_in_the_list_of_engines_is_named() {
    let entry = |name: &str, command: &str| {
        format!("[[othello.engines]]\nname = '{name}'\nprotocol = 'gtp'\ncommand = {command}\n")
    };
    for (source, message) in [
        (entry("a", "'gtp-rhino -l 3'"), "expected a list in [brackets]"),
        (entry("a", "[]"), "command: it needs the program"),
        (entry("fox", "['a']"), "one of the arcade's own opponents"),
        (entry("a", "['a']") + &entry("A", "['b']"), "two engines are called \"A\""),
        (entry("a", "['a']") + "shell = true", "unknown key"),
    ] {
        let error = config(&tempfile::tempdir().unwrap(), &source).unwrap_err();
        assert!(error.contains("othello.engines") && error.contains(message), "{error}");
    }
}
