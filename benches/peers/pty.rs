//! Times a program on a pseudo-terminal, to the last byte of each frame.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// A frame has ended once nothing more comes for this long.
const QUIET: Duration = Duration::from_millis(8);

pub struct Session {
    _master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<(Instant, usize)>,
}

#[derive(Clone, Copy)]
pub struct Frame {
    pub ms: f64,
    pub bytes: usize,
}

impl Session {
    /// Also gives the first frame. A shell waits to become the program, so that setting up the pty
    /// is not timed.
    pub fn start(program: &str, home: &Path) -> (Self, Frame) {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows: 24,
                cols: 80,
                ..PtySize::default()
            })
            .expect("a pty");
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", &format!("stty -echo; echo; read go; exec {program}")]);
        command.env_clear();
        for (name, value) in [
            ("PATH", "/usr/bin:/bin"),
            ("TERM", "xterm-256color"),
            ("LANG", "C.UTF-8"),
        ] {
            command.env(name, value);
        }
        command.env("HOME", home);
        command.cwd(home);
        let child = pty.slave.spawn_command(command).expect("a shell");
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().expect("a reader");
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send((Instant::now(), count));
            }
        });
        let mut session = Self {
            keyboard: pty.master.take_writer().expect("a writer"),
            _master: pty.master,
            child,
            output,
        };
        session.press("");
        let first = session.frame("\n", 8 * QUIET);
        (session, first)
    }

    fn proc(&self) -> PathBuf {
        format!("/proc/{}", self.child.process_id().expect("a process")).into()
    }

    pub fn megabytes(&self) -> f64 {
        let status = fs::read_to_string(self.proc().join("status")).expect("Linux's /proc");
        let kibibytes = status
            .split("VmRSS:")
            .nth(1)
            .and_then(first_number)
            .expect("a resident size");
        kibibytes as f64 * 1024.0 / 1e6
    }

    /// Of all its threads.
    pub fn cpu_ns(&self) -> u64 {
        let threads = fs::read_dir(self.proc().join("task"))
            .expect("Linux's /proc")
            .flatten();
        threads
            .filter_map(|thread| {
                first_number(&fs::read_to_string(thread.path().join("schedstat")).ok()?)
            })
            .sum()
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
        let first = self.output.recv_timeout(Duration::from_secs(2));
        let chunks = first
            .into_iter()
            .chain(std::iter::from_fn(|| self.output.recv_timeout(quiet).ok()));
        let (last, bytes) = chunks.fold((pressed, 0), |(_, bytes), (time, count)| {
            (time, bytes + count)
        });
        Frame {
            ms: (last - pressed).as_secs_f64() * 1e3,
            bytes,
        }
    }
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

/// Measures the two in turns. Gives the lowest decile of each, which a busy machine disturbs least.
pub fn in_turns<const N: usize>(
    rounds: usize,
    mut measure: impl FnMut(usize, usize) -> [f64; N],
) -> [[f64; N]; 2] {
    let samples: Vec<_> = (0..rounds)
        .map(|round| [0, 1].map(|side| measure(side, round)))
        .collect();
    [0, 1].map(|side| {
        std::array::from_fn(|figure| {
            let mut values: Vec<f64> = samples.iter().map(|sample| sample[side][figure]).collect();
            values.sort_by(f64::total_cmp);
            values[rounds / 10]
        })
    })
}

pub fn compare(what: &str, ours: f64, other: &str, theirs: f64) {
    println!(
        "{what}: {ours:.3} ms; {other} {theirs:.3} ms; {:.2} times as long",
        ours / theirs
    );
}
