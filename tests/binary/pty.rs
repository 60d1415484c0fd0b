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
    cooked: String,
    /// Everything written so far.
    pub bytes: Vec<u8>,
}

pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

impl Pty {
    /// The game at 80x24, in ASCII.
    pub fn play(home: &Home, arguments: &str) -> Self {
        Self::shell(home, &format!("exec $GAME {arguments}"))
    }

    pub fn shell(home: &Home, script: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.env_clear();
        command.env("PATH", "/usr/bin:/bin");
        command.env("TERM", "xterm-256color");
        command.env("GAME", BINARY);
        command.env("HOME", home.path(""));
        command.cwd(home.path(""));
        let child = pty.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            parser: vt100::Parser::default(),
            cooked,
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// A left click at a column and line counted from 0.
    pub fn click(&mut self, (x, y): (usize, usize)) -> &mut Self {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, condition: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self.screen()) {
            let Ok(bytes) = self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("no {what} on\n{}", self.screen().contents());
            };
            self.parser.process(&bytes);
            self.bytes.extend(bytes);
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        let mut lines = self.sees(text).screen().rows(0, u16::MAX).enumerate();
        lines
            .find_map(|(y, line)| Some((line.find(text)?, y)))
            .unwrap()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.max(2), cols.max(2));
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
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

    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("restored terminal", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
        });
        wait_for("cooked mode", || {
            format!("{:?}", self.master.get_termios()) == self.cooked
        });
        self
    }

    pub fn exit_code(&mut self) -> u32 {
        wait_for("the exit", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }

    pub fn quit(&mut self) {
        assert_eq!(self.send("\x03").is_restored().exit_code(), 0);
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
