//! The thread that writes games, so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::Message;
use crate::app::{Event, Loaded, Query, Save};
use crate::record::Bests;
use crate::store::GameStore;

enum Order {
    Save(Save),
    Ask(Query, Sender<Vec<Loaded>>),
    ReadHistory,
    /// Is answered once all before it is done.
    Drain(Sender<()>),
}

pub struct WriterThread(Sender<Order>);

impl WriterThread {
    pub fn start(mut store: GameStore, messages: Sender<Message>) -> io::Result<Self> {
        let (orders, queue) = mpsc::channel();
        let tell = move |event| drop(messages.send(Message::Event(event)));
        let work = move || {
            let mut fault = None;
            if store.current_bests().is_none() {
                read_history(&store, tell.clone());
            }
            for order in queue {
                match order {
                    Order::Save(save) => {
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
                    Order::Ask(query, reply) => drop(reply.send(store.answer(query))),
                    Order::ReadHistory => read_history(&store, tell.clone()),
                    Order::Drain(done) => drop(done),
                }
            }
        };
        thread::Builder::new().spawn(work).map(|_| Self(orders))
    }

    pub fn save(&self, save: Save) {
        let _ = self.0.send(Order::Save(save));
    }

    /// Waits for the answer, so that the keys typed after the question find it there.
    pub fn ask(&self, query: Query) -> Vec<Loaded> {
        let (reply, answer) = mpsc::channel();
        let _ = self.0.send(Order::Ask(query, reply));
        answer.recv().unwrap_or_default()
    }

    pub fn read_history(&self) {
        let _ = self.0.send(Order::ReadHistory);
    }

    pub fn drain(&self) {
        let (done, waiting) = mpsc::channel();
        let _ = self.0.send(Order::Drain(done));
        let _ = waiting.recv();
    }
}

/// On a thread of its own: a long history must hold up neither saving nor quitting.
fn read_history(store: &GameStore, tell: impl Fn(Event) + Send + 'static) {
    let folder = store.folder().cloned();
    let _ = thread::Builder::new().spawn(move || {
        let (history, damages) = folder.map(|folder| folder.history()).unwrap_or_default();
        tell(Event::Loaded(Loaded::Bests(Bests::of(&history.games))));
        tell(Event::Loaded(Loaded::History { history, skipped: damages.len() }));
    });
}
