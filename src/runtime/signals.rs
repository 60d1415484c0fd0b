//! Unix signals, a terminal that hangs up, and job control.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::os::unix::net::UnixStream;
use std::process::Command;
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

/// The fatal signal that came, or 0. The signal handler sets it, not the signal thread, so that it
/// is already set when the process wakes from a stop.
static KILLED_BY: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    for signal in FATAL {
        signal_hook::flag::register_usize(signal, Arc::clone(&KILLED_BY), signal as usize)?;
    }
    let (read, write) = UnixStream::pair()?;
    // With SIGXFSZ caught, a write past a size limit fails like one to a full disk.
    let watched = FATAL
        .into_iter()
        .chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]);
    let mut signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
    let watch = move || {
        let mut can_poll_tty = true;
        while exit_status().is_none() && wait(signals.get_read(), &mut can_poll_tty).is_continue() {
            for signal in signals.pending() {
                let _ = sender.send(match signal {
                    SIGTSTP => Message::Event(Event::Suspend),
                    SIGCONT => Message::Continued,
                    SIGWINCH => Message::Event(Event::Resize(Terminal::area())),
                    SIGXFSZ => continue,
                    _ => Message::Event(Event::Terminate),
                });
            }
        }
        let _ = sender.send(Message::Event(Event::Terminate));
        unblock_output();
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Runs until the process exits. If the terminal takes no output, as over a stalled ssh, the main
/// thread is stuck in a write and cannot save. Then the rest of the output is thrown away.
fn unblock_output() {
    const CHECK_EVERY: Duration = Duration::from_millis(250);
    const MOST_CHECKS: u32 = 4;
    let mut checks_while_writing = 0;
    loop {
        thread::sleep(CHECK_EVERY);
        checks_while_writing += u32::from(terminal::is_writing());
        if checks_while_writing >= MOST_CHECKS
            && let Ok(nowhere) = File::options().write(true).open("/dev/null")
        {
            let _ = dup2_stdout(&nowhere);
            if io::stderr().is_terminal() {
                let _ = dup2_stderr(&nowhere);
            }
            // Any caught signal interrupts the write, which then starts again on the new file.
            let _ = process::kill_process(process::getpid(), Signal::WINCH);
        }
    }
}

/// Sleeps until a signal comes. Breaks if the terminal hangs up, which sends no SIGHUP to a
/// process that it does not control, and makes crossterm's read spin.
fn wait(pipe: &UnixStream, can_poll_tty: &mut bool) -> ControlFlow<()> {
    let tty = io::stdout();
    let mut sources = [
        PollFd::new(pipe, PollFlags::IN),
        PollFd::new(&tty, PollFlags::empty()),
    ];
    let _ = poll(&mut sources[..1 + usize::from(*can_poll_tty)], None);
    let seen = sources[1].revents();
    // macOS cannot poll every kind of terminal.
    *can_poll_tty &= !seen.contains(PollFlags::NVAL);
    match seen.intersects(PollFlags::HUP | PollFlags::ERR) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

/// If a fatal signal came, the exit status that a shell would report for it.
pub fn exit_status() -> Option<u8> {
    Some(KILLED_BY.load(Ordering::SeqCst) as u8)
        .filter(|&signal| signal > 0)
        .map(|signal| 128 + signal)
}

/// Stops the process until it may have the terminal again. Breaks if it was killed meanwhile.
pub fn stop(how_to_wake: &str) -> ControlFlow<()> {
    if process::getsid(None) != Ok(process::getpgrp()) {
        return stop_as_a_job();
    }
    // Run straight from `ssh -t` or `xterm -e`, there is no shell to type `fg` in.
    // A child waits for Enter instead, and then continues this process.
    if let Ok(mut waker) = Command::new("sh")
        .args(["-c", "read -r line; kill -CONT $PPID"])
        .spawn()
    {
        let _ = terminal::send(format!("{how_to_wake}\n").as_bytes());
        let _ = process::kill_process(process::getpid(), Signal::STOP);
        let _ = waker.kill().and_then(|()| waker.wait());
    }
    ControlFlow::Continue(())
}

/// Stops the process, and stops it again whenever it is continued in the background.
fn stop_as_a_job() -> ControlFlow<()> {
    let is_foreground = || {
        tcgetpgrp(io::stdout())
            .ok()
            .map(|group| group == process::getpgrp())
    };
    loop {
        // As the terminal would, stop the whole job: a wrapper script must stop too.
        let _ = match is_foreground() {
            Some(true) => process::kill_current_process_group(Signal::STOP),
            _ => process::kill_process(process::getpid(), Signal::STOP),
        };
        if exit_status().is_some() {
            return ControlFlow::Break(());
        }
        if is_foreground() != Some(false) {
            return ControlFlow::Continue(());
        }
    }
}
