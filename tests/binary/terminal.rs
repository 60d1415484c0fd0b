//! Play on a pty, and the ways in which terminals go wrong.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;

use portable_pty::{MasterPty, PtySize, native_pty_system};
use rustix::fs::OFlags;
use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::SMALL;
use crate::home::Home;
use crate::pty::{Pty, wait_for};

const CTRL_Z: &str = "\x1a";
const PASTE_START: &str = "\x1b[200~";
const PASTE_END: &str = "\x1b[201~";
const PANIC_EXIT_CODE: i32 = 101;

/// The game on the `SMALL` board, once it has been drawn.
fn on_small(home: &Home) -> Pty {
    home.write("small.txt", SMALL);
    let mut pty = Pty::play(home, "--board small.txt");
    pty.sees("q quit");
    pty
}

/// The code with which, by the shells' convention, a program ends on a signal.
fn exit_code_for(signal: Signal) -> u32 {
    128 + signal.as_raw() as u32
}

#[test]
fn a_win_by_keys() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(" ");
    for cell in ["2 5", "1 6", "2 6", "3 6", "4 5", "4 6"] {
        pty.send(&format!("g{cell}\r "));
    }
    pty.sees("You won");

    pty.send("q").is_restored();
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn a_loss_by_mouse() {
    let home = Home::new();
    home.write("mine.txt", "*.\n..\n");
    let mut pty = Pty::play(&home, "--board mine.txt");
    pty.sees("q quit")
        .click_on(".")
        .sees("#")
        .sees("GAME OVER")
        .quit();
}

#[test]
fn letter_keys_work_on_a_russian_layout() {
    let home = Home::new();
    let mut pty = on_small(&home);

    // These letters are on the keys of j, f and q.
    pty.send("оа").sees("Mines 2").sees("Row 2 Col 1");
    pty.send("й");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn a_seed_deals_the_board_that_generate_prints() {
    let home = Home::new();
    let layout = home.output("generate --level normal --seed 9 --start 7,8");
    let mut pty = Pty::play(&home, "--level normal --seed 9");
    pty.sees("q quit").send("k ");
    for (row, line) in (1..).zip(layout.lines()) {
        for (col, cell) in (1..).zip(line.chars()) {
            if cell == '*' {
                pty.send(&format!("g{row} {col}\rf"));
            }
        }
    }
    // Any other board would have an open cell where this one has a mine.
    pty.sees("Mines 0 ").quit();
}

#[test]
fn the_terminal_is_restored_after_each_signal() {
    for signal in [
        Signal::TERM,
        Signal::INT,
        Signal::HUP,
        Signal::QUIT,
        Signal::USR1,
    ] {
        let home = Home::new();
        let mut pty = on_small(&home);
        pty.signal(signal).is_restored();
        assert_eq!(pty.exit_code(), exit_code_for(signal));
    }
}

#[test]
fn a_signal_saves_and_exits_even_while_output_is_blocked() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut pty = on_small(&home);
        pty.send(" j").sees("Row 2 Col 1");

        // The resize makes the game draw, and that write blocks.
        pty.stall().resize(90, 30);
        pty.signal(signal);

        assert_eq!(pty.exit_code(), exit_code_for(signal));
        Pty::play(&home, "--resume").sees("Row 2 Col 1").quit();
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_comes_back_on_a_clear_one() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.quit();

    // Such a terminal ignores the codes that enter and leave the alternate screen.
    let understood = String::from_utf8_lossy(&pty.bytes)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let mut terminal = vt100::Parser::default();
    terminal.process(understood.as_bytes());

    assert_eq!(terminal.screen().contents().trim(), "");
    assert_eq!(terminal.screen().cursor_position(), (0, 0));
}

#[test]
fn a_paste_with_no_end_lasts_until_the_next_paste_or_a_signal() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(PASTE_START).send("lost\x03");
    pty.send(PASTE_START).send("next").send(PASTE_END);
    pty.send("f").sees("Mines 2");

    pty.send(PASTE_START).send("lost");
    pty.signal(Signal::TERM).is_restored();
    assert_eq!(pty.exit_code(), exit_code_for(Signal::TERM));
}

/// Opens the terminal without making it the controlling one, so that its closing sends no SIGHUP.
fn open_without_control(master: &dyn MasterPty) -> File {
    File::options()
        .read(true)
        .write(true)
        .custom_flags(OFlags::NOCTTY.bits() as i32)
        .open(master.tty_name().unwrap())
        .unwrap()
}

#[test]
fn a_terminal_that_closes_without_sighup_ends_the_game() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let home = Home::new();
    let mut child = home
        .command("")
        .stdin(open_without_control(&*pty.master))
        .stdout(open_without_control(&*pty.master))
        .stderr(open_without_control(&*pty.master))
        .spawn()
        .unwrap();
    // The first byte shows that the game is running.
    let mut reader = pty.master.try_clone_reader().unwrap();
    reader.read_exact(&mut [0]).unwrap();

    drop(reader);
    drop(pty);

    wait_for("the exit", || child.try_wait().unwrap().is_some());
    let code = child.wait().unwrap().code();
    assert!(code.is_some_and(|code| code != PANIC_EXIT_CODE));
}

#[test]
fn suspend_and_fg_under_dash() {
    let home = Home::new();
    home.write("small.txt", SMALL);
    let mut pty = Pty::shell(&home, "PS1=ready: exec dash -i");
    pty.sees("ready:");
    pty.send("$GAME --board small.txt\r").sees("q quit");
    pty.send("f").sees("Mines 2");

    pty.send(CTRL_Z).is_restored().sees("Stopped");
    pty.send("fg\r").sees("Mines 2");

    pty.send("f").sees("Mines 3");
    pty.send("q").is_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn keys_arrive_after_a_stop_from_outside() {
    let home = Home::new();
    let mut pty = on_small(&home);
    let status_file = format!("/proc/{}/status", pty.pid());

    pty.signal(Signal::TSTP).is_restored();
    wait_for("the stop", || {
        let status = std::fs::read_to_string(&status_file).unwrap();
        status.contains("(stopped)")
    });
    pty.signal(Signal::CONT).sees("Mines 3");

    pty.send("f").sees("Mines 2").quit();
}

#[test]
fn with_no_shell_to_type_fg_in_enter_ends_a_suspend() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(CTRL_Z).is_restored().sees("Press Enter");
    pty.send("\r").sees("Mines 3");
    pty.send("f").sees("Mines 2").quit();
}

#[test]
fn a_dumb_terminal_or_redirected_output_is_refused_in_one_line() {
    let home = Home::new();
    for (script, cause) in [
        ("TERM=dumb $GAME", "TERM=dumb"),
        ("$GAME > out", "needs a terminal"),
    ] {
        let mut pty = Pty::shell(&home, script);
        assert_eq!(pty.sees(cause).exit_code(), 1);
        assert!(!pty.bytes.contains(&0x1b));
    }
}

#[test]
fn a_burst_is_read_to_its_end() {
    let home = Home::new();
    let mut pty = on_small(&home);
    let right_and_left = "\x1b[C\x1b[D";

    pty.send(&(right_and_left.repeat(3000) + "jf"));

    pty.sees("Mines 2").sees("Row 2 Col 1").quit();
}

#[test]
fn pastes_and_stray_reports_do_nothing() {
    let home = Home::new();
    let mut pty = on_small(&home);
    let paste = format!("{PASTE_START} q\rq{PASTE_END}");
    let click_at_zero = "\x1b[<0;0;0M\x1b[<0;0;0m";
    let release_far_away = "\x1b[<0;65535;999m";
    let unknown_button = "\x1b[<99;5;5M";
    let cursor_report = "\x1b[0;0R";

    pty.send(&format!(
        "{paste}{click_at_zero}{release_far_away}{unknown_button}{cursor_report}"
    ));

    pty.send("f").sees("Mines 2").quit();
}

#[test]
fn the_game_outlives_every_resize() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send("f").sees("Mines 2");

    pty.resize(20, 5).sees("Too small");
    pty.resize(0, 0).resize(1, 1);

    pty.resize(100, 30).sees("Mines 2").quit();
}

/// The length of all the output of a run in which `keys` are pressed and a flag is placed.
fn bytes_written_with(keys: &str) -> usize {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(keys).send("f").sees("Mines 2").quit();
    pty.bytes.len()
}

#[test]
fn nothing_is_written_unless_something_changed() {
    assert_eq!(bytes_written_with("hkxhkx"), bytes_written_with(""));
}

#[test]
fn only_drags_are_asked_for_and_no_mouse_asks_for_nothing() {
    for (arguments, mode) in [
        ("", MouseProtocolMode::ButtonMotion),
        ("--no-mouse", MouseProtocolMode::None),
    ] {
        let home = Home::new();
        let mut pty = Pty::play(&home, arguments);
        pty.sees("Play");
        assert_eq!(pty.screen().mouse_protocol_mode(), mode);
    }
}

#[test]
fn colours_are_sent_at_the_terminals_depth() {
    const RGB: &str = "48;2;";
    const INDEXED: &str = "48;5;";
    for (environment, expected) in [
        ("COLORTERM=truecolor", Some(RGB)),
        ("", Some(INDEXED)),
        ("COLORTERM=truecolor STY=1.pts-0.host", Some(INDEXED)),
        ("TERM=linux", None),
        ("NO_COLOR=1", None),
    ] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &format!("{environment} $GAME --level easy"));
        pty.sees("q quit");

        let written = String::from_utf8_lossy(&pty.bytes);
        for code in [RGB, INDEXED] {
            assert_eq!(
                written.contains(code),
                expected == Some(code),
                "{environment}"
            );
        }
        // The cursor's bracket lies on the line under its key.
        let bracket = pty.find("^^^");
        let key = pty.screen().cell(bracket.y - 1, bracket.x + 1).unwrap();
        let is_inverse = key.inverse();
        assert_eq!(is_inverse, environment == "NO_COLOR=1");
    }
}
