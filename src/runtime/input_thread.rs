//! The thread that reads keys and the mouse. It is never joined: it may be stuck in a read.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event as Report, KeyEventKind};

use super::message::Message;
use super::paste;
use super::terminal::Terminal;
use crate::app::Event;
use crate::config::Key;

pub fn start(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || forward_input(&sender))?;
    Ok(())
}

/// Runs until the terminal cannot be read, or the event loop is gone.
fn forward_input(sender: &Sender<Message>) {
    while let Ok(first) = event::read() {
        let reports = if cfg!(windows) {
            paste::gather(first, read_within)
        } else {
            vec![first]
        };
        for event in reports.into_iter().filter_map(to_event) {
            if sender.send(Message::Event(event)).is_err() {
                return;
            }
        }
    }
    let _ = sender.send(Message::Event(Event::Terminate));
}

fn read_within(time: Duration) -> Option<Report> {
    let is_ready = event::poll(time).ok()?;
    if is_ready { event::read().ok() } else { None }
}

fn to_event(report: Report) -> Option<Event> {
    match report {
        Report::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Event::Key(Key::new(key.code, key.modifiers)))
        }
        Report::Mouse(report) => Some(Event::Mouse(report)),
        Report::Paste(text) => Some(Event::Paste(text)),
        // On Unix the signal thread reports a resize, even while a read here is stuck.
        Report::Resize(..) if cfg!(not(unix)) => Some(Event::Resize(Terminal::area())),
        _ => None,
    }
}
