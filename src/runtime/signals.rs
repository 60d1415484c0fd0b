//! Unix signals, a terminal that hangs up, and job control.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use rustix::stdio::{dup2_stderr, dup2_stdout};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
    SIGXFSZ,
};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::message::Message;
use super::terminal::{self, Terminal};
use crate::app::Event;

const FATAL: [i32; 7] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2];

/// With SIGXFSZ caught, a write past a size limit fails like one to a full disk.
const NOT_FATAL: [i32; 4] = [SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ];

/// A shell reports a process that a signal killed with this status plus the signal's number.
const KILLED_STATUS_BASE: u8 = 128;

/// While the process exits, the terminal is checked this often for a write that is stuck.
const STALL_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// The output counts as stalled once this many checks have found a write under way.
const CHECKS_UNTIL_STALLED: u32 = 4;

/// The fatal signal that came, or 0. The signal handler sets it, not the signal thread, so that it
/// is already set when the process wakes from a stop.
static KILLED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    for signal in FATAL {
        signal_hook::flag::register_usize(signal, Arc::clone(&KILLED_BY), signal as usize)?;
    }

    let (read, write) = UnixStream::pair()?;
    let watched = FATAL.into_iter().chain(NOT_FATAL);
    let thread = SignalThread {
        signals: SignalDelivery::with_pipe(read, write, SignalOnly, watched)?,
        sender,
        can_poll_terminal: true,
    };
    thread::Builder::new().spawn(move || thread.run())?;
    Ok(())
}

/// If a fatal signal came, returns the exit status that a shell would report for it.
pub fn exit_status() -> Option<u8> {
    match KILLED_BY.load(Ordering::SeqCst) {
        0 => None,
        signal => Some(KILLED_STATUS_BASE + signal as u8),
    }
}

struct SignalThread {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    sender: Sender<Message>,
    /// macOS cannot poll every kind of terminal.
    can_poll_terminal: bool,
}

impl SignalThread {
    fn run(mut self) {
        while exit_status().is_none() && self.wait().is_continue() {
            for message in self.signals.pending().filter_map(to_message) {
                let _ = self.sender.send(message);
            }
        }
        let _ = self.sender.send(Message::Event(Event::Terminate));
        unblock_output();
    }

    /// Sleeps until a signal comes, and breaks if the terminal hangs up. A hang-up sends no SIGHUP
    /// to a process that the terminal does not control, and it makes crossterm's read spin.
    fn wait(&mut self) -> ControlFlow<()> {
        let stdout = io::stdout();
        let mut sources = [
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::new(&stdout, PollFlags::empty()),
        ];
        let polled = if self.can_poll_terminal {
            &mut sources[..]
        } else {
            &mut sources[..1]
        };
        let _ = poll(polled, None);

        let terminal_state = sources[1].revents();
        if terminal_state.contains(PollFlags::NVAL) {
            self.can_poll_terminal = false;
        }
        if terminal_state.intersects(PollFlags::HUP | PollFlags::ERR) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

fn to_message(signal: i32) -> Option<Message> {
    match signal {
        SIGTSTP => Some(Message::Event(Event::Suspend)),
        SIGCONT => Some(Message::Continued),
        SIGWINCH => Some(Message::Event(Event::Resize(Terminal::area()))),
        SIGXFSZ => None,
        _ => Some(Message::Event(Event::Terminate)),
    }
}

/// Runs until the process exits. If the terminal takes no output, as over a stalled ssh, the main
/// thread is stuck in a write and cannot save. Then the rest of the output is thrown away.
fn unblock_output() {
    let mut checks_while_writing = 0;
    loop {
        thread::sleep(STALL_CHECK_INTERVAL);
        if terminal::is_writing() {
            checks_while_writing += 1;
        }
        if checks_while_writing >= CHECKS_UNTIL_STALLED {
            discard_output();
        }
    }
}

fn discard_output() {
    let Ok(nowhere) = File::options().write(true).open("/dev/null") else {
        return;
    };
    let _ = dup2_stdout(&nowhere);
    if io::stderr().is_terminal() {
        let _ = dup2_stderr(&nowhere);
    }
    // Any caught signal interrupts the write, which then starts again on the new file.
    signal_self(Signal::WINCH);
}

/// Stops the process until it may have the terminal again. Breaks if it was killed meanwhile.
pub fn stop(how_to_wake: &str) -> ControlFlow<()> {
    // Run straight from `ssh -t` or `xterm -e`, we lead the session, with no shell to type `fg` in.
    let leads_session = process::getsid(None) == Ok(process::getpgrp());
    if leads_session {
        stop_until_enter(how_to_wake);
        ControlFlow::Continue(())
    } else {
        stop_as_a_job()
    }
}

/// Has a child stop this process, wait for Enter, and continue it.
fn stop_until_enter(how_to_wake: &str) {
    // The child asks for Enter only after the stop, so the key cannot come too early.
    let script = r#"kill -STOP $PPID; exec 2>&-; echo "$0"; read -r line; kill -CONT $PPID"#;
    let spawned = Command::new("sh")
        .args(["-c", script, how_to_wake])
        .stderr(Stdio::piped())
        .spawn();
    let Ok(mut waker) = spawned else {
        return;
    };

    // The child closes this pipe after the stop, so reading it ends once the process runs again.
    if let Some(mut pipe) = waker.stderr.take() {
        let _ = io::copy(&mut pipe, &mut io::sink());
    }

    // If something else continued the process, the child is still waiting.
    if waker.kill().is_ok() {
        let _ = waker.wait();
    }
}

/// Stops the process, and stops it again whenever it is continued in the background.
fn stop_as_a_job() -> ControlFlow<()> {
    loop {
        if job_place() == JobPlace::Foreground {
            // As the terminal would, stop the whole job: a wrapper script must stop too.
            let _ = process::kill_current_process_group(Signal::STOP);
        } else {
            signal_self(Signal::STOP);
        }

        if exit_status().is_some() {
            return ControlFlow::Break(());
        }
        if job_place() != JobPlace::Background {
            return ControlFlow::Continue(());
        }
    }
}

/// Where the shell has put the job that this process belongs to.
#[derive(PartialEq, Eq)]
enum JobPlace {
    Foreground,
    Background,
    Unknown,
}

fn job_place() -> JobPlace {
    match tcgetpgrp(io::stdout()) {
        Ok(group) if group == process::getpgrp() => JobPlace::Foreground,
        Ok(_) => JobPlace::Background,
        Err(_) => JobPlace::Unknown,
    }
}

fn signal_self(signal: Signal) {
    let _ = process::kill_process(process::getpid(), signal);
}
