//! A program on a pseudo-terminal, and a model of its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Action, tcflow};

use crate::home::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's modes before the program ran, which it must put back.
    original_modes: String,
    /// Everything that the program has written so far.
    pub bytes: Vec<u8>,
}

/// A place on the screen, counted from 0.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// The terminal's modes as text, so that they can be compared.
fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios())
}

fn shell_command(home: &Home, script: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", script]);
    command.env_clear();
    command.env("PATH", "/usr/bin:/bin");
    command.env("TERM", "xterm-256color");
    command.env("GAME", BINARY);
    command.env("HOME", home.path(""));
    command.cwd(home.path(""));
    command
}

/// Reads on a thread of its own, so that a test can wait for output with a time limit.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            let _ = sender.send(buffer[..count].to_vec());
        }
    });
    receiver
}

fn is_as_a_shell_expects(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

impl Pty {
    /// The game at 80x24, in ASCII.
    pub fn play(home: &Home, arguments: &str) -> Self {
        Self::shell(home, &format!("exec $GAME {arguments}"))
    }

    /// Runs a shell script, in which `$GAME` is the binary.
    pub fn shell(home: &Home, script: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let original_modes = modes(&*pty.master);
        let command = shell_command(home, script);
        let child = pty.slave.spawn_command(command).unwrap();
        let output = read_in_background(pty.master.try_clone_reader().unwrap());
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            parser: vt100::Parser::default(),
            original_modes,
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Waits for `text`, and clicks its first character with the left button.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        // Mouse reports count from 1.
        let report = format!("\x1b[<0;{};{}", at.x + 1, at.y + 1);
        self.send(&format!("{report}M{report}m"))
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Reads output until the screen meets the condition. `what` names it in a failure.
    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self.screen()) {
            self.read_more(what, deadline);
        }
        self
    }

    /// Reads output until it holds a sequence that leaves no trace on the screen.
    #[track_caller]
    pub fn writes(&mut self, sequence: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.has_written(sequence) {
            self.read_more(&format!("{sequence:?}"), deadline);
        }
        self
    }

    pub fn has_written(&self, sequence: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(sequence)
    }

    #[track_caller]
    fn read_more(&mut self, what: &str, deadline: Instant) {
        let time_left = deadline.saturating_duration_since(Instant::now());
        let Ok(bytes) = self.output.recv_timeout(time_left) else {
            panic!("no {what} on\n{}", self.screen().contents());
        };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn find(&mut self, text: &str) -> Point {
        self.sees(text);
        for (y, line) in (0..).zip(self.screen().rows(0, u16::MAX)) {
            if let Some(x) = line.find(text) {
                return Point { x: x as u16, y };
            }
        }
        panic!("no single line holds {text}");
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.max(2), cols.max(2));
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
        self
    }

    /// Gives each character this size in pixels, as a change of font does.
    pub fn set_pixels(&mut self, width: u16, height: u16) -> &mut Self {
        let mut size = self.master.get_size().unwrap();
        size.pixel_width = size.cols * width;
        size.pixel_height = size.rows * height;
        self.master.resize(size).unwrap();
        self
    }

    /// Blocks all further output, as a stalled ssh connection does.
    pub fn stall(&mut self) -> &mut Self {
        let flags = OFlags::RDWR | OFlags::NOCTTY;
        let tty = rustix::fs::open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        tcflow(tty, Action::OOff).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits until the terminal is as the program found it.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("restored terminal", is_as_a_shell_expects);
        wait_for("cooked mode", || {
            modes(&*self.master) == self.original_modes
        });
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        wait_for("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    /// Presses Ctrl-C, and checks that the program ends cleanly.
    pub fn quit(&mut self) {
        self.send("\x03").is_restored();
        assert_eq!(self.exit_code(), 0);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
