//! The question for the terminal's version, answered by a pretend kitty.

use rustix::process::Signal;

use crate::SMALL;
use crate::home::Home;
use crate::pty::Pty;

const QUESTION: &str = "\x1b[>q\x1b[c";
const NEW: &str = "\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62;c";
const OLD: &str = "\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c";

fn start(home: &Home, arguments: &str) -> Pty {
    home.write("small", SMALL);
    let game = format!("exec $GAME --board small {arguments}");
    let script = format!("read go; export TERM=xterm-kitty LANG=C.UTF-8; {game}");
    let mut pty = Pty::shell(home, &script);
    pty.set_pixels(9, 19).send("\n");
    pty
}

fn asked(home: &Home) -> Pty {
    let mut pty = start(home, "");
    pty.writes(QUESTION);
    pty
}

#[derive(Debug, PartialEq)]
enum Tiles {
    Text,
    Pictures,
}

/// Checks that the board is as it began and that the next key is heard, and says how it was drawn.
#[track_caller]
fn plays_on(pty: &mut Pty) -> Tiles {
    pty.send("ll").sees("Row 1 Col 3");
    assert!(pty.screen().contents().contains("q quit"));
    pty.quit();
    if pty.has_written("\x1b_G") || pty.has_written("\u{10eeee}") {
        Tiles::Pictures
    } else {
        Tiles::Text
    }
}

#[test]
fn the_answer_chooses_the_tiles_and_keys_straight_after_it_count() {
    let long = format!("\x1bP>|{}\x1b\\\x1b[?62;c", "q".repeat(3000));
    let junk = format!("q d\u{ff}\x1b[<0;1;1M\x1b]11;rgb:f/f/f\x07{NEW}");
    for (answer, tiles) in [
        (NEW, Tiles::Pictures),
        (&junk, Tiles::Pictures),
        (OLD, Tiles::Text),
        ("\x1b[?1;2c", Tiles::Text),
        (&long, Tiles::Text),
    ] {
        let home = Home::new();
        assert_eq!(plays_on(asked(&home).send(answer)), tiles, "{answer:?}");
    }
}

#[test]
fn an_answer_in_pieces_is_read_whole() {
    let home = Home::new();
    let mut pty = asked(&home);
    for character in NEW.chars() {
        pty.send(&character.to_string());
    }
    assert_eq!(plays_on(&mut pty), Tiles::Pictures);
}

#[test]
fn the_part_of_an_answer_that_comes_late_runs_no_command() {
    // The cuts are before the answer, inside the version, and inside the attributes.
    for (at, tiles) in [
        (0, Tiles::Text),
        (6, Tiles::Text),
        (NEW.len() - 3, Tiles::Pictures),
    ] {
        let home = Home::new();
        let (early, late) = NEW.split_at(at);
        let mut pty = asked(&home);
        pty.send(early).sees("Row 1 Col 1").send(late);
        assert_eq!(plays_on(&mut pty), tiles);
    }
}

#[test]
fn a_terminal_that_never_answers_gets_text() {
    let home = Home::new();
    assert_eq!(plays_on(asked(&home).sees("Row 1 Col 1")), Tiles::Text);
}

#[test]
fn a_signal_or_ctrl_c_during_the_wait_gives_the_terminal_back() {
    let home = Home::new();
    let mut pty = asked(&home);
    pty.signal(Signal::TERM).is_restored();
    assert_eq!(pty.exit_code(), 143);

    asked(&home).quit();
}

#[test]
fn only_auto_asks() {
    for arguments in ["--tiles text", "--tiles pictures", "--glyphs ascii"] {
        let home = Home::new();
        let mut pty = start(&home, arguments);
        pty.sees("Row 1 Col 1").quit();
        assert!(!pty.has_written("\x1b[>q"), "{arguments}");
    }
}
