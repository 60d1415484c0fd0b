//! A terminal's replies, which crossterm reports as keys.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Size;

use super::player::{launch, layout, terminal};
use super::{Player, SMALL, UNICODE};
use crate::app::{Effect, Event, Launch, Opening};
use crate::config::Key;
use crate::widgets::pictures::CharacterSize;

const VERSION: &str = "\x1bP>|kitty(0.41.1)\x1b\\";
const ATTRIBUTES: &str = "\x1b[?64;1;2;4;6;9;15;16;17;18;21;22;28;29c";

const REPLIES: [&str; 6] = [
    VERSION,
    ATTRIBUTES,
    "\x1bP1+r666f6f=71\x1b\\",
    "\x1b_Gi=1;ENOENT:no such picture, q f\x1b\\",
    "\x1b]11;rgb:ffff/dddd/ffff\x1b\\",
    "\x1b]11;rgb:ffff/dddd/ffff\x07",
];

/// Reports the bytes of one read as crossterm does. It keeps a whole `ESC [ ? … c` to itself.
fn receive(player: &mut Player, piece: &str) {
    let mut characters = piece.chars();
    while let Some(character) = characters.next() {
        let key = match character {
            '\x07' => Key::BELL,
            '\x1b' => match characters.next() {
                None => Key::ESC,
                Some('[') => return,
                Some(next) => Key::new(KeyCode::Char(next), KeyModifiers::ALT),
            },
            _ => Key::letter(character),
        };
        player.send(Event::Key(key));
    }
}

/// Checks that nothing has run as a key, and that the very next key does.
#[track_caller]
fn assert_untouched(player: &mut Player, case: &str) {
    assert_eq!(player.screen(), Player::on(SMALL).screen(), "{case:?}");
    assert_eq!(player.effects, [], "{case:?}");
    player.press("f").sees("Mines 2");
}

/// Each way to cut the reply in two. crossterm itself waits for the rest of a begun `ESC [`.
fn cuts(reply: &str) -> Vec<(&str, &str)> {
    let last = if reply == ATTRIBUTES { 1 } else { reply.len() };
    (0..=last).map(|at| reply.split_at(at)).collect()
}

#[test]
fn a_reply_is_dropped_whole_wherever_it_is_split() {
    for reply in REPLIES {
        for (head, tail) in cuts(reply) {
            // Only after a first lone ESC does a long pause make it the Esc key.
            let pause = if head == "\x1b" { 40 } else { 400 };
            let mut player = Player::on(SMALL);
            receive(&mut player, head);
            player.wait(pause);
            receive(&mut player, tail);
            assert_untouched(&mut player, head);
        }
    }
}

#[test]
fn an_overdue_answer_is_dropped_however_much_of_it_the_probe_read() {
    for reply in [VERSION, ATTRIBUTES] {
        for at in 0..reply.len() {
            let (head, tail) = reply.split_at(at);
            let last_sequence = &head[head.rfind('\x1b').unwrap_or(0)..];
            let mut player = Player::on(SMALL);
            player.send(Event::AnswerOverdue(last_sequence.into()));
            for character in tail.chars() {
                player.wait(300);
                receive(&mut player, &character.to_string());
            }
            assert_untouched(&mut player, head);
        }
    }
}

#[test]
fn a_reply_that_comes_long_after_its_escape_runs_no_command() {
    let mut escaped = Player::on(SMALL);
    escaped.press("esc");
    for reply in REPLIES {
        let mut player = Player::on(SMALL);
        player.type_text("\x1b").wait(200);
        receive(&mut player, &reply[1..]);
        assert_eq!(player.wait(2000).screen(), escaped.screen(), "{reply:?}");
        assert_eq!(player.effects, escaped.effects);
    }
}

#[test]
fn keys_count_again_after_a_reply_that_never_ends() {
    let mut player = Player::on(SMALL);
    receive(&mut player, "\x1bP>|kit");
    player.wait(1001).press("f").sees("Mines 2");

    receive(&mut player, "\x1bP>|kit");
    player.press("right f").sees("Mines 1");

    receive(&mut player, "\x1bP>|kit");
    player.press("esc").wait(500).sees("Difficulty");
}

#[test]
fn keys_that_only_look_like_the_opening_of_a_reply_are_kept() {
    let mut player = Player::on(SMALL);
    receive(&mut player, "\x1b]");
    player.wait(200).press("f").sees("Mines 2");

    // With Caps Lock on, this closes the help and then pauses.
    player.press("? esc").wait(100).type_text("P");
    player.wait(50).misses("Mines");
}

fn in_kitty(opening: Opening, config: &str) -> Player {
    let mut player = Player::new(Launch {
        terminal: terminal(&[UNICODE, ("TERM", "xterm-kitty")]),
        ..launch(opening, config)
    });
    let size = CharacterSize::in_window(Size::new(9, 19), Size::new(1, 1));
    player.send(Event::CharacterSize(size));
    player
}

#[test]
fn a_switch_from_text_to_auto_asks_the_terminal_then() {
    let mut player = in_kitty(Opening::Menu, "tiles = 'text'");
    player.click_on("Settings").press("down down down left");
    assert!(player.effects.contains(&Effect::AskVersion));

    receive(&mut player, VERSION);
    assert!(shows_pictures(&player));
}

#[test]
fn an_answer_that_missed_the_start_does_not_change_the_board() {
    let mut player = in_kitty(layout(SMALL), "");
    player.send(Event::Version(None));
    receive(&mut player, VERSION);
    assert!(!shows_pictures(&player));
}

fn shows_pictures(player: &Player) -> bool {
    player.app.context().appearance.has_pictures()
}
