//! Hosted games, played through SSH on loopback.

use std::fs::Permissions;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};

use crate::home::Home;
use crate::pty::{NO_ANIMATION, PATIENCE, Pty};
use crate::ssh_client::{Client, Errand, Invitation};

pub fn host(home: &Home, game: &str) -> (Pty, Invitation) {
    let mut host = Pty::start(home, &format!("host {game} --listen 127.0.0.1:0 --seed 1"));
    let invitation = Invitation::on(&mut host);
    (host, invitation)
}

pub fn new_key(home: &Home) -> PathBuf {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
    home.write("id", key.to_openssh(LineEnding::LF).unwrap().as_str());
    std::fs::set_permissions(home.path("id"), Permissions::from_mode(0o600)).unwrap();
    home.path("id")
}

/// Breaks a guest's connection off, and runs the same line again.
fn drop_and_return(guest: Pty, host: &mut Pty, client: Client, invitation: &Invitation) -> Pty {
    drop(guest);
    host.press("F").see("away");
    let mut guest = client.join(invitation);
    if invitation.key.is_none() {
        guest.see("Are you").press("y");
    }
    host.see("here").press("\r").see("F friends");
    guest.see("F friends");
    guest
}

/// Each rolls in their turn, and so banks only on reaching the target.
fn finish_pig(players: &mut [&mut Pty]) {
    let start = Instant::now();
    while !players.iter().all(|player| player.screen().contains(" won")) {
        assert!(start.elapsed() < PATIENCE, "nobody won:\n{}", players[0].screen());
        for player in players.iter_mut() {
            let deadline = Instant::now() + Duration::from_millis(20);
            if player.screen().contains("r roll") {
                player.press("r");
            }
            while player.read_more(deadline) {}
        }
    }
}

#[test]
fn two_guests_play_pig_craps_and_othello_at_one_table_across_a_drop() {
    for client in Client::all() {
        let home = Home::new(format!("{NO_ANIMATION}[pig]\ntarget = 10"));
        let (mut host, invitation) = host(&home, "pig");
        let with_key = Invitation { key: Some(new_key(&home)), ..invitation.clone() };
        let mut ann = client.join_as("Ann", &invitation);
        let mut bo = client.join_as("Bo", &with_key);
        ann.press("Tgood evening\r");
        host.see("Ann: good evening").press("r");
        finish_pig(&mut [&mut host, &mut ann, &mut bo]);
        host.see("Other games").press("\x1b").see("The lobby").see("1. Pig");

        drop(bo);
        host.see("has left");
        let mut bo = client.join(&with_key);
        bo.see("The lobby").see("1. Pig").press("F").see("Ann: good evening").press("\r");

        host.see("Bo has joined").choose("Craps").press("\r");
        for (guest, name) in [(&mut ann, "Ann"), (&mut bo, "Bo")] {
            guest.see(&format!("Craps: {name}")).press("/5 on the field\r").see("On the table $5");
        }
        host.see("Waiting for Ann and Bo");
        ann.press("r");
        bo.press("r");
        host.until("all ready", |host| !host.screen().contains("Waiting for")).press("r");
        ann.see("On the table $0");
        host.press("\x1b").see("cashes everybody out").press("y").see("2. Craps");

        host.choose("Othello").press("\r");
        bo.see("You are watching");
        host.see("Your move.").press("/f5\r");
        ann.see("Your move.").press("/d6\r");
        host.see("Your move.").press("ey");
        ann.see("You beat Hugo");
        host.see("Other games").press("\x1b");
        bo.see("3. Othello").see("1st Ann");

        assert!(host.press("\x03").ends());
        assert!(ann.see("closed the table").ends() && bo.see("closed the table").ends());
        let people = &home.stats()["people"];
        assert_eq!(people.as_object().unwrap().keys().collect::<Vec<_>>(), ["Ann", "Bo", "Hugo"]);
        assert_eq!(people["Ann"]["othello"]["Hugo"]["won"], 1);
        assert_eq!(people["Bo"]["craps"]["sessions"], 1);
    }
}

#[test]
fn othello_is_played_to_its_end_across_a_drop() {
    for client in Client::all() {
        let home = Home::new(NO_ANIMATION);
        let (mut host, invitation) = host(&home, "othello");
        let invitation = Invitation { key: Some(new_key(&home)), ..invitation };
        let mut guest = client.join_as("Bo", &invitation);
        for (black, white) in [("d3", "c3"), ("b3", "d2"), ("e1", "d6"), ("d7", "e3")] {
            host.see("Your move.").press(&format!("/{black}\r")).see("Bo is thinking");
            if white == "d2" {
                guest = drop_and_return(guest, &mut host, client, &invitation);
            }
            guest.see("Your move.").press(&format!("/{white}\r")).see("Hugo is thinking");
        }
        host.see("Your move.").press("/f4\r").see("You beat Bo");
        guest.see("Hugo beat you");

        assert!(host.press("\x03").ends());
        assert!(guest.see("closed the table").ends());
        assert!(!guest.parser.screen().alternate_screen());
        assert!(TcpStream::connect(("127.0.0.1", invitation.port)).is_err());
        assert_eq!(home.stats()["people"]["Bo"]["othello"]["Hugo"]["lost"], 1);
    }
}

#[test]
fn a_guests_keys_work_after_a_long_drag_and_alt_and_esc_are_told_apart() {
    for client in Client::all() {
        let home = Home::new(NO_ANIMATION);
        let (mut host, invitation) = host(&home, "othello");
        let mut guest = client.join_as("Bo", &invitation);
        guest.press(&"\x1b[<32;10;10M".repeat(1500));
        guest.press("Tluck\x1bbgood \x1bOM");
        host.see("good luck");
        guest.press("\x1b").see("Leave the table?");
    }
}

#[test]
fn pig_is_played_to_its_end_across_a_drop() {
    for client in Client::all() {
        let home = Home::new(format!("{NO_ANIMATION}[pig]\ntarget = 10"));
        let (mut host, invitation) = host(&home, "pig");
        let guest = client.join_as("Bo", &invitation);
        host.see("Hugo: roll").press("r");
        let mut guest = drop_and_return(guest, &mut host, client, &invitation);
        finish_pig(&mut [&mut host, &mut guest]);
    }
}

#[test]
fn craps_is_played_to_its_end_across_a_drop() {
    for client in Client::all() {
        let home = Home::new(NO_ANIMATION);
        let (mut host, invitation) = host(&home, "craps");
        let mut guest = client.join_as("Bo", &invitation);
        guest.see("Bankroll $500").press("\r").see("On the table $5");
        let mut guest = drop_and_return(guest, &mut host, client, &invitation);
        host.see("Waiting for Bo").see("On the table $0");
        guest.see("On the table $5").press("r");
        host.see("Press r to roll").press("r");
        guest.until("a roll", |guest| !guest.screen().contains("Ready;"));
        host.press("ey");
        guest.see("You have the dice").press("ey").see("Bo cashed out");
        assert!(host.see("Hugo cashed out with $500").press("\x03").ends());
        assert_eq!(home.stats()["craps"]["rolls"], 1);
    }
}

#[test]
fn a_guest_can_do_nothing_but_play() {
    let home = Home::new(NO_ANIMATION);
    home.write("secret.pgn", "[Black \"Secret\"] f5 d6");
    let (mut host, invitation) = host(&home, "othello");
    for client in Client::all() {
        for errand in [Errand::Command, Errand::Sftp, Errand::LocalForward, Errand::RemoteForward] {
            assert!(!client.gets_away_with(errand, &invitation), "{client:?} {errand:?}");
        }
    }
    let mut guest = Client::all()[0].join_as("Bo", &invitation);
    guest.see("White, you").press("/secret.pgn\r").see("A square is a letter");
    guest.press("sy\x1aThello\r");
    host.see("Bo: hello").press("/f5\r").see("Bo is thinking");
    assert!(!host.bytes.windows(4).any(|bytes| bytes == b"]52;"));
    assert!(guest.press("q").see("You have left").ends());
    assert!(host.press("\x03").ends());

    let key = std::fs::metadata(home.path("data/ssh_host_key")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
    let again = Invitation::on(&mut Pty::start(&home, "othello --continue --seed 1"));
    assert_eq!(again.fingerprint, invitation.fingerprint);
    assert_ne!(again.code, invitation.code);
}

#[test]
fn neither_wrong_codes_nor_idle_connections_keep_a_player_out() {
    let home = Home::new(NO_ANIMATION);
    let (mut host, invitation) = host(&home, "othello");
    let wrong = Invitation { code: "a-b-c-d-e".to_owned(), ..invitation.clone() };
    for client in Client::all() {
        let mut intruder = client.join(&wrong);
        if matches!(client, Client::OpenSsh) {
            intruder.see("not this table's code");
        }
        intruder.ends();
        assert!(!intruder.screen().contains("password"));
        assert!(!intruder.screen().contains("Othello"));
    }
    let _idle: Vec<_> =
        (0..100).map(|_| TcpStream::connect(("127.0.0.1", invitation.port)).unwrap()).collect();
    let mut guest = Client::Library.join_as("Bo", &invitation);
    guest.see("White, you");
    Client::Library.join_as("Cy", &invitation).see("You are watching");
    host.see("Your move.").press("/f5\r");
    guest.see("Your move.");
}

#[test]
fn a_port_that_is_taken_and_a_damaged_key_are_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let home = Home::new("");
    let address = taken.local_addr().unwrap().to_string();
    home.run(&format!("host pig --listen {address}"), "").assert_refused(&[&address, "in use"]);

    home.write("data/ssh_host_key", "mine");
    Pty::start(&home, "host pig --listen 127.0.0.1:0").see("name:").press("Hugo\r").see("damaged");
    assert_eq!(home.read("data/ssh_host_key"), "mine");
}

#[test]
fn a_file_in_place_of_the_data_folder_is_named() {
    let home = Home::new("");
    home.write("file", "mine");
    let command =
        format!("host othello --listen 127.0.0.1:0 --data-dir {}", home.path("file").display());
    Pty::start(&home, &command)
        .see("name:")
        .press("Hugo\r")
        .see("The data folder")
        .see("in the way");
    assert_eq!(home.read("file"), "mine");
}
