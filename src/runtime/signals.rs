//! Unix signals, a terminal that hangs up, and job control.

use std::io;
use std::ops::ControlFlow;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Signal};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Message;
use super::terminal::Terminal;
use crate::app::Event;

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Set in the signal handler itself, so that it is already true on waking from a stop.
static TERMINATING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    for signal in FATAL {
        signal_hook::flag::register(signal, Arc::clone(&TERMINATING))?;
    }
    let (read, write) = UnixStream::pair()?;
    // With SIGXFSZ caught, a write past a size limit fails like one to a full disk.
    let watched = FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ]);
    let mut signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
    let watch = move || {
        let mut can_poll_tty = true;
        while wait(signals.get_read(), &mut can_poll_tty).is_continue() {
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
    };
    thread::Builder::new().spawn(watch).map(drop)
}

/// Sleeps until a signal comes. Breaks if the terminal hangs up, which sends no SIGHUP to a
/// process that it does not control, and makes crossterm's read spin.
fn wait(pipe: &UnixStream, can_poll_tty: &mut bool) -> ControlFlow<()> {
    let tty = io::stdout();
    let mut sources = [PollFd::new(pipe, PollFlags::IN), PollFd::new(&tty, PollFlags::empty())];
    let _ = poll(&mut sources[..1 + usize::from(*can_poll_tty)], None);
    let seen = sources[1].revents();
    // macOS cannot poll every kind of terminal.
    *can_poll_tty &= !seen.contains(PollFlags::NVAL);
    match seen.intersects(PollFlags::HUP | PollFlags::ERR) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

/// Stops the process, and again if it is continued in the background. Breaks if it was killed.
pub fn stop_until_foreground() -> ControlFlow<()> {
    let is_foreground = || tcgetpgrp(io::stdout()).ok().map(|group| group == process::getpgrp());
    loop {
        // As the terminal would, stop the whole job: a wrapper script must stop too.
        let _ = match is_foreground() {
            Some(true) => process::kill_current_process_group(Signal::STOP),
            _ => process::kill_process(process::getpid(), Signal::STOP),
        };
        if TERMINATING.load(Ordering::SeqCst) {
            return ControlFlow::Break(());
        }
        if is_foreground() != Some(false) {
            return ControlFlow::Continue(());
        }
    }
}
