//! Times a program on a pseudo-terminal, to the last byte of each frame.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// A frame has ended once nothing more comes for this long.
const QUIET: Duration = Duration::from_millis(8);
/// How long to wait for the first byte of a frame.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Session {
    pub first_frame_ms: f64,
    _master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Chunk>,
}

/// One read of the program's output.
struct Chunk {
    arrived: Instant,
    bytes: usize,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub ms: f64,
    pub bytes: usize,
}

impl Session {
    /// Starts the program at 80x24, and waits for its first frame.
    pub fn start(program: &str, home: &Path) -> Self {
        let size = PtySize {
            rows: 24,
            cols: 80,
            pixel_width: 80 * 9,
            pixel_height: 24 * 19,
        };
        let pty = native_pty_system().openpty(size).expect("a pty");
        let shell = waiting_shell(program, home);
        let child = pty.slave.spawn_command(shell).expect("a shell");
        let output = read_in_background(pty.master.try_clone_reader().expect("a reader"));
        let mut session = Self {
            first_frame_ms: 0.0,
            keyboard: pty.master.take_writer().expect("a writer"),
            _master: pty.master,
            child,
            output,
        };

        // The shell prints an empty line when it is ready, and starts the program on Enter.
        session.press("");
        session.first_frame_ms = session.frame("\n", 8 * QUIET).ms;
        session
    }

    fn proc_folder(&self) -> PathBuf {
        format!("/proc/{}", self.child.process_id().expect("a process")).into()
    }

    pub fn megabytes(&self) -> f64 {
        let status = fs::read_to_string(self.proc_folder().join("status")).expect("Linux's /proc");
        let kibibytes = status
            .split("VmRSS:")
            .nth(1)
            .and_then(first_number)
            .expect("a resident size");
        kibibytes as f64 * 1024.0 / 1e6
    }

    /// The CPU time that all of the program's threads have used.
    pub fn cpu_ns(&self) -> u64 {
        let threads = fs::read_dir(self.proc_folder().join("task")).expect("Linux's /proc");
        let mut total = 0;
        for thread in threads.flatten() {
            if let Ok(schedstat) = fs::read_to_string(thread.path().join("schedstat")) {
                total += first_number(&schedstat).unwrap_or(0);
            }
        }
        total
    }

    pub fn press(&mut self, keys: &str) -> Frame {
        self.frame(keys, QUIET)
    }

    /// The frames that `keys` cause, until nothing more comes for `quiet`.
    pub fn frame(&mut self, keys: &str, quiet: Duration) -> Frame {
        let pressed = Instant::now();
        self.keyboard
            .write_all(keys.as_bytes())
            .expect("an open pty");

        let mut frame = Frame { ms: 0.0, bytes: 0 };
        let mut next = self.output.recv_timeout(PATIENCE);
        while let Ok(chunk) = next {
            frame.ms = (chunk.arrived - pressed).as_secs_f64() * 1e3;
            frame.bytes += chunk.bytes;
            next = self.output.recv_timeout(quiet);
        }
        frame
    }
}

/// A shell that waits to become the program, so that setting up the pty is not timed.
fn waiting_shell(program: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", &format!("stty -echo; echo; read go; exec {program}")]);
    command.env_clear();
    command.env("PATH", "/usr/bin:/bin");
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command.env("HOME", home);
    command.cwd(home);
    command
}

/// Reads on a thread of its own, which notes when each chunk arrives.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Chunk> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(bytes @ 1..) = reader.read(&mut buffer) {
            let arrived = Instant::now();
            let _ = sender.send(Chunk { arrived, bytes });
        }
    });
    receiver
}

fn first_number(text: &str) -> Option<u64> {
    text.split_whitespace().next()?.parse().ok()
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Measures two subjects in turns. `measure` gets a subject and the number of the round, and gives
/// `N` figures. The result has each subject's lowest decile of each figure.
pub fn in_turns<T, const N: usize>(
    rounds: usize,
    [mut first, mut second]: [T; 2],
    mut measure: impl FnMut(&mut T, usize) -> [f64; N],
) -> [[f64; N]; 2] {
    let mut first_samples = Vec::new();
    let mut second_samples = Vec::new();
    for round in 0..rounds {
        first_samples.push(measure(&mut first, round));
        second_samples.push(measure(&mut second, round));
    }
    [
        lowest_deciles(&first_samples),
        lowest_deciles(&second_samples),
    ]
}

/// The lowest decile is what a busy machine disturbs least.
fn lowest_deciles<const N: usize>(samples: &[[f64; N]]) -> [f64; N] {
    std::array::from_fn(|figure| {
        let mut values: Vec<f64> = samples.iter().map(|sample| sample[figure]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 10]
    })
}

pub fn compare(what: &str, ours: f64, other: &str, theirs: f64) {
    println!(
        "{what}: {ours:.3} ms; {other} {theirs:.3} ms; {:.2} times as long",
        ours / theirs
    );
}
