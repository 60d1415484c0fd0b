//! The thread that writes games, so that no move waits for the disk. A query does wait for it.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::message::Message;
use crate::app::Event;
use crate::record::Bests;
use crate::store::{GameStore, Loaded, Query, Save};

enum Request {
    Save(Save),
    Ask(Query, Sender<Vec<Loaded>>),
    ReadHistory,
    /// The sender is dropped once every earlier request is done.
    Drain(Sender<()>),
}

pub struct WriterThread(Sender<Request>);

impl WriterThread {
    pub fn start(mut store: GameStore, messages: Sender<Message>) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel();
        let tell = move |event| drop(messages.send(Message::Event(event)));
        let work = move || {
            let mut fault = None;
            if store.current_bests().is_none() {
                read_history(&store, tell.clone());
            }
            for request in queue {
                match request {
                    Request::Save(save) => {
                        let is_result = matches!(save, Save::End { .. });
                        let outcome = store.save(save).err();
                        if outcome != fault {
                            fault.clone_from(&outcome);
                            tell(Event::SaveFault(outcome));
                        }
                        match (is_result && fault.is_none()).then(|| store.current_bests()) {
                            Some(Some(bests)) => tell(Event::Loaded(Loaded::Bests(bests))),
                            Some(None) => read_history(&store, tell.clone()),
                            None => {}
                        }
                    }
                    Request::Ask(query, reply) => drop(reply.send(store.answer(query))),
                    Request::ReadHistory => read_history(&store, tell.clone()),
                    Request::Drain(done) => drop(done),
                }
            }
        };
        thread::Builder::new().spawn(work).map(|_| Self(requests))
    }

    pub fn save(&self, save: Save) {
        let _ = self.0.send(Request::Save(save));
    }

    /// Waits for the answer, so that keys typed ahead act on the game that was asked for.
    pub fn ask(&self, query: Query) -> Vec<Loaded> {
        let (reply, answer) = mpsc::channel();
        let _ = self.0.send(Request::Ask(query, reply));
        answer.recv().unwrap_or_default()
    }

    pub fn read_history(&self) {
        let _ = self.0.send(Request::ReadHistory);
    }

    pub fn drain(&self) {
        let (done, waiting) = mpsc::channel();
        let _ = self.0.send(Request::Drain(done));
        let _ = waiting.recv();
    }
}

/// Reads on a thread of its own, so that a long history delays neither saving nor quitting.
fn read_history(store: &GameStore, tell: impl Fn(Event) + Send + 'static) {
    let folder = store.folder().cloned();
    let _ = thread::Builder::new().spawn(move || {
        let (history, damages) = folder.map(|folder| folder.history()).unwrap_or_default();
        tell(Event::Loaded(Loaded::Bests(Bests::of(&history.games))));
        tell(Event::Loaded(Loaded::History { history, skipped: damages.len() }));
    });
}
