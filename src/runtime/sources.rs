//! The thread that reads keys and the mouse. It is never joined: it may be stuck in a read.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event as Report, KeyEventKind};

use super::message::Message;
use super::terminal::Terminal;
use crate::app::Event;
use crate::config::Key;

pub fn read_terminal(sender: Sender<Message>) -> io::Result<()> {
    let read = move || {
        loop {
            let event = match event::read() {
                Ok(Report::Key(key)) if key.kind != KeyEventKind::Release => {
                    Event::Key(Key::new(key.code, key.modifiers))
                }
                Ok(Report::Mouse(report)) => Event::Mouse(report),
                Ok(Report::Paste(text)) => Event::Paste(text),
                // On Unix the signal thread reports a resize, even while a read here is stuck.
                Ok(Report::Resize(..)) if cfg!(not(unix)) => Event::Resize(Terminal::area()),
                Ok(_) => continue,
                Err(_) => break,
            };
            if sender.send(Message::Event(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Event(Event::Terminate));
    };
    thread::Builder::new().spawn(read).map(drop)
}
