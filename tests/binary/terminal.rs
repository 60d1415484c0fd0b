//! Play on a pty, and the ways in which terminals go wrong.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::OpenOptionsExt;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;

use crate::SMALL;
use crate::home::Home;
use crate::pty::{Pty, wait_for};

fn on_small(home: &Home) -> Pty {
    let mut pty = Pty::play(home.write("small.txt", SMALL), "--board small.txt");
    pty.sees("q quit");
    pty
}

#[test]
fn a_win_by_keys() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(" ");
    for cell in ["2 5", "1 6", "2 6", "3 6", "4 5", "4 6"] {
        pty.send(&format!("g{cell}\r "));
    }
    assert_eq!(pty.sees("You won").send("q").is_restored().exit_code(), 0);
}

#[test]
fn a_loss_by_mouse() {
    let home = Home::new();
    let mut pty = Pty::play(home.write("mine.txt", "*.\n..\n"), "--board mine.txt");
    let cursor = pty.find("[.]");
    pty.click(cursor).sees("[#]").sees("GAME OVER").quit();
}

#[test]
fn letter_keys_work_on_a_russian_layout() {
    let home = Home::new();
    let mut pty = on_small(&home);
    assert_eq!(
        pty.send("оа")
            .sees("Mines 2")
            .sees("Row 2 Col 1")
            .send("й")
            .exit_code(),
        0
    );
}

#[test]
fn a_seed_deals_the_board_that_generate_prints() {
    let home = Home::new();
    let layout = home.output("generate --level normal --seed 9 --start 7,8");
    let mut pty = Pty::play(&home, "--level normal --seed 9");
    pty.sees("q quit").send("k ");
    for (row, line) in (1..).zip(layout.lines()) {
        let mines = (1..).zip(line.chars()).filter(|&(_, cell)| cell == '*');
        mines.for_each(|(col, _)| _ = pty.send(&format!("g{row} {col}\rf")));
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
        assert_eq!(
            on_small(&Home::new())
                .signal(signal)
                .is_restored()
                .exit_code(),
            128 + signal.as_raw() as u32
        );
    }
}

#[test]
fn a_signal_saves_and_exits_even_while_output_is_blocked() {
    for signal in [Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let mut pty = on_small(&home);
        pty.send(" j").sees("Row 2 Col 1").stall().resize(90, 30);
        assert_eq!(pty.signal(signal).exit_code(), 128 + signal.as_raw() as u32);
        Pty::play(&home, "--resume").sees("Row 2 Col 1").quit();
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_comes_back_on_a_clear_one() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.quit();
    let written = String::from_utf8_lossy(&pty.bytes);
    let mut plain = vt100::Parser::default();
    plain.process(
        written
            .replace("\x1b[?1049h", "")
            .replace("\x1b[?1049l", "")
            .as_bytes(),
    );
    assert_eq!(
        (
            plain.screen().contents().trim(),
            plain.screen().cursor_position()
        ),
        ("", (0, 0))
    );
}

#[test]
fn a_paste_with_no_end_lasts_until_the_next_paste_or_a_signal() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send("\x1b[200~lost\x03")
        .send("\x1b[200~next\x1b[201~f")
        .sees("Mines 2");
    assert_eq!(
        pty.send("\x1b[200~lost")
            .signal(Signal::TERM)
            .is_restored()
            .exit_code(),
        143
    );
}

#[test]
fn a_terminal_that_closes_without_sighup_ends_the_game() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let no_control = rustix::fs::OFlags::NOCTTY.bits() as i32;
    let open = || {
        File::options()
            .read(true)
            .write(true)
            .custom_flags(no_control)
            .open(pty.master.tty_name().unwrap())
            .unwrap()
    };
    let home = Home::new();
    let mut child = home
        .command("")
        .stdin(open())
        .stdout(open())
        .stderr(open())
        .spawn()
        .unwrap();
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0])
        .unwrap();
    drop(pty);
    wait_for("the exit", || child.try_wait().unwrap().is_some());
    assert!(child.wait().unwrap().code().is_some_and(|code| code != 101));
}

#[test]
fn suspend_and_fg_under_dash() {
    let home = Home::new();
    let mut pty = Pty::shell(home.write("small.txt", SMALL), "PS1=ready: exec dash -i");
    pty.sees("ready:")
        .send("$GAME --board small.txt\r")
        .sees("q quit")
        .send("f")
        .sees("Mines 2");
    pty.send("\x1a")
        .is_restored()
        .sees("Stopped")
        .send("fg\r")
        .sees("Mines 2");
    pty.send("f").sees("Mines 3").send("q").is_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn keys_arrive_after_a_stop_from_outside() {
    let home = Home::new();
    let mut pty = on_small(&home);
    let status = format!(
        "/proc/{}/status",
        pty.signal(Signal::TSTP).is_restored().pid()
    );
    wait_for("the stop", || {
        std::fs::read_to_string(&status)
            .unwrap()
            .contains("(stopped)")
    });
    pty.signal(Signal::CONT)
        .sees("Mines 3")
        .send("f")
        .sees("Mines 2")
        .quit();
}

#[test]
fn with_no_shell_to_type_fg_in_enter_ends_a_suspend() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send("\x1a").is_restored().sees("Press Enter");
    pty.send("\r")
        .sees("Mines 3")
        .send("f")
        .sees("Mines 2")
        .quit();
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
    on_small(&Home::new())
        .send(&("\x1b[C\x1b[D".repeat(3000) + "jf"))
        .sees("Mines 2")
        .sees("Row 2 Col 1")
        .quit();
}

#[test]
fn pastes_and_stray_reports_do_nothing() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send(
        "\x1b[200~ q\rq\x1b[201~\x1b[<0;0;0M\x1b[<0;0;0m\x1b[<0;65535;999m\x1b[<99;5;5M\x1b[0;0R",
    );
    pty.send("f").sees("Mines 2").quit();
}

#[test]
fn the_game_outlives_every_resize() {
    let home = Home::new();
    let mut pty = on_small(&home);
    pty.send("f")
        .sees("Mines 2")
        .resize(20, 5)
        .sees("Too small")
        .resize(0, 0)
        .resize(1, 1);
    pty.resize(100, 30).sees("Mines 2").quit();
}

#[test]
fn nothing_is_written_unless_something_changed() {
    let written_for = |keys: &str| {
        let home = Home::new();
        let mut pty = on_small(&home);
        pty.send(keys).send("f").sees("Mines 2").quit();
        pty.bytes.len()
    };
    assert_eq!(written_for("hkxhkx"), written_for(""));
}

#[test]
fn only_drags_are_asked_for_and_no_mouse_asks_for_nothing() {
    use vt100::MouseProtocolMode as Mode;
    for (arguments, mode) in [("", Mode::ButtonMotion), ("--no-mouse", Mode::None)] {
        assert_eq!(
            Pty::play(&Home::new(), arguments)
                .sees("Play")
                .screen()
                .mouse_protocol_mode(),
            mode
        );
    }
}

#[test]
fn colours_are_sent_at_the_terminals_depth() {
    for (environment, rgb, indexed) in [
        ("COLORTERM=truecolor", true, false),
        ("", false, true),
        ("COLORTERM=truecolor STY=1.pts-0.host", false, true),
        ("TERM=linux", false, false),
        ("NO_COLOR=1", false, false),
    ] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &format!("{environment} $GAME --level easy"));
        let written = String::from_utf8_lossy(&pty.sees("q quit").bytes).into_owned();
        assert_eq!(
            (written.contains("48;2;"), written.contains("48;5;")),
            (rgb, indexed),
            "{environment}"
        );
        let (x, y) = pty.find("[.]");
        assert_eq!(
            pty.screen().cell(y as u16, x as u16).unwrap().inverse(),
            environment == "NO_COLOR=1"
        );
    }
}
