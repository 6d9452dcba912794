//! What SSH clients differ in: their algorithms, and what they ask for in which order.

use russh::client::Msg;
use russh::{Channel, ChannelMsg, Preferred, cipher, kex};
use tokio::time::timeout;

use crate::home::Home;
use crate::hosting::{host, new_key};
use crate::pty::{NO_ANIMATION, PATIENCE};
use crate::ssh_client::{Invitation, block_on, has_openssh, log_in, log_in_with};

/// Only a client that has logged in is told so.
const NO_COMMANDS: &str = "This is a game, and runs no commands";

/// What `ssh` says as it fails with the server's status, which is not its own 255.
#[track_caller]
fn refusal(invitation: &Invitation, flags: &str, command: &str) -> String {
    let output = invitation.run_ssh(flags, command);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{flags}: {said}");
    said
}

async fn next_message(channel: &mut Channel<Msg>) -> ChannelMsg {
    timeout(PATIENCE, channel.wait()).await.unwrap().unwrap()
}

#[test]
fn the_key_exchange_is_post_quantum_for_the_clients_that_can() {
    let home = Home::new(NO_ANIMATION);
    let (_host, invitation) = host(&home, "pig");
    for exchange in [kex::MLKEM768X25519_SHA256, kex::CURVE25519, kex::CURVE25519_PRE_RFC_8731] {
        let algorithms = Preferred { kex: vec![exchange].into(), ..Preferred::default() };
        assert!(block_on(log_in_with(algorithms, &invitation)).is_ok(), "{exchange:?}");
    }
    if has_openssh() {
        let said = refusal(&invitation, "-T", "true");
        assert!(said.contains(NO_COMMANDS) && !said.contains("post-quantum"), "{said}");
    }
}

#[test]
fn a_client_that_has_only_aes_ctr_gets_in() {
    let home = Home::new(NO_ANIMATION);
    let (_host, invitation) = host(&home, "pig");
    for cipher in [cipher::AES_128_CTR, cipher::AES_256_CTR] {
        let algorithms = Preferred { cipher: vec![cipher].into(), ..Preferred::default() };
        assert!(block_on(log_in_with(algorithms, &invitation)).is_ok(), "{cipher:?}");
        if has_openssh() {
            let flags = format!("-T -c {} -m hmac-sha2-256", cipher.as_ref());
            assert!(refusal(&invitation, &flags, "true").contains(NO_COMMANDS));
        }
    }
}

#[test]
fn a_client_that_starts_with_keyboard_interactive_gets_in() {
    let home = Home::new(NO_ANIMATION);
    let (_host, invitation) = host(&home, "pig");
    assert!(block_on(log_in(&invitation)).is_ok());
    if has_openssh() {
        let invitation = Invitation { key: Some(new_key(&home)), ..invitation };
        let flags = "-T -o PreferredAuthentications=keyboard-interactive,publickey";
        let said = refusal(&invitation, flags, "true");
        assert!(said.contains(NO_COMMANDS) && !said.contains("code"), "{said}");
    }
}

#[test]
fn a_window_that_changes_before_the_shell_starts_is_drawn_at_its_new_size() {
    let home = Home::new(NO_ANIMATION);
    let (_host, invitation) = host(&home, "pig");
    let mut terminal = vt100::Parser::default();
    block_on(async {
        let connection = log_in(&invitation).await.unwrap();
        let mut channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(true, "xterm-256color", 80, 5, 0, 0, &[]).await.unwrap();
        channel.window_change(80, 24, 0, 0).await.unwrap();
        channel.request_shell(true).await.unwrap();
        let mut frame = Vec::new();
        while !String::from_utf8_lossy(&frame).contains("\x1b[?2026l") {
            if let ChannelMsg::Data { data } = next_message(&mut channel).await {
                frame.extend_from_slice(&data);
            }
        }
        terminal.process(&frame);
    });
    let screen = terminal.screen().contents();
    assert!(screen.trim_end().lines().count() > 5, "{screen}");
}

#[test]
fn a_guest_who_gives_a_command_is_told_why_it_is_not_run() {
    let home = Home::new(NO_ANIMATION);
    let (_host, invitation) = host(&home, "pig");
    block_on(async {
        let connection = log_in(&invitation).await.unwrap();
        let mut channel = connection.channel_open_session().await.unwrap();
        channel.exec(true, "true").await.unwrap();
        assert!(matches!(next_message(&mut channel).await, ChannelMsg::Success));
        let said = next_message(&mut channel).await;
        assert!(
            matches!(&said, ChannelMsg::ExtendedData { data, .. } if data.starts_with(NO_COMMANDS.as_bytes())),
            "{said:?}"
        );
    });
    if has_openssh() {
        for (flags, command) in [("", "true"), ("-tt", "true"), ("-s", "sftp")] {
            let said = refusal(&invitation, flags, command);
            assert!(said.contains(NO_COMMANDS) && !said.contains("request failed"), "{said}");
        }
    }
}

#[test]
fn a_guest_with_no_terminal_or_a_dumb_one_plays_in_lines() {
    for (has_pty, line_end) in [(false, "\n"), (true, "\r\n")] {
        let home = Home::new(NO_ANIMATION);
        let (mut host, invitation) = host(&home, "othello");
        let mut said = String::new();
        block_on(async {
            let connection = log_in(&invitation).await.unwrap();
            let mut channel = connection.channel_open_session().await.unwrap();
            if has_pty {
                channel.request_pty(true, "dumb", 20, 5, 0, 0, &[]).await.unwrap();
            }
            channel.request_shell(true).await.unwrap();
            channel.data_bytes("Ann\r\nscore\n").await.unwrap();
            channel.eof().await.unwrap();
            loop {
                match next_message(&mut channel).await {
                    ChannelMsg::Data { data } => said += &String::from_utf8_lossy(&data),
                    ChannelMsg::ExitStatus { exit_status } => break assert_eq!(exit_status, 0),
                    _ => {}
                }
            }
        });
        assert!(said.contains(&format!("{line_end}Black 2, White 2.{line_end}")), "{said:?}");
        assert!(said.contains("score") == has_pty && !said.contains('\x1b'), "{said:?}");
        host.see("Ann");
    }
}
