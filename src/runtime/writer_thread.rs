//! The thread that writes games, so that no move waits for the disk. A query does wait for it.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;

use super::message::Message;
use crate::app::Event;
use crate::record::{Bests, GameId};
use crate::store::{DataFolder, FileFault, GameStore, Loaded, Query, Save};

/// How often saving is tried again while it fails.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);

enum Request {
    Save(Save),
    Ask(Query, Sender<Vec<Loaded>>),
    ReadHistory,
    ReadGames(Vec<GameId>),
    Flush(Sender<Result<(), FileFault>>),
}

pub struct WriterThread(Sender<Request>);

impl WriterThread {
    pub fn start(store: GameStore, messages: Sender<Message>) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel();
        let writer = Writer {
            store,
            messages,
            fault: None,
            has_new_result: false,
        };
        thread::Builder::new()
            .spawn(move || writer.run(&queue))
            .map(|_| Self(requests))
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

    pub fn read_games(&self, ids: Vec<GameId>) {
        let _ = self.0.send(Request::ReadGames(ids));
    }

    /// Waits until every earlier request is done, and tries once more to write what is unsaved.
    pub fn flush(&self) -> Result<(), FileFault> {
        let (reply, answer) = mpsc::channel();
        let _ = self.0.send(Request::Flush(reply));
        answer.recv().unwrap_or(Ok(()))
    }
}

struct Writer {
    store: GameStore,
    messages: Sender<Message>,
    /// Why something is unsaved, as the app was last told.
    fault: Option<FileFault>,
    /// Whether a game may have ended since the app was last sent the bests.
    has_new_result: bool,
}

impl Writer {
    fn run(mut self, queue: &Receiver<Request>) {
        self.store
            .folder()
            .into_iter()
            .for_each(DataFolder::remove_leftovers);
        if self.store.current_bests().is_none() {
            self.read_history();
        }
        loop {
            // With nothing unsaved, the thread sleeps until it is asked for something.
            let request = match self.fault {
                Some(_) => queue.recv_timeout(RETRY_INTERVAL),
                None => queue.recv().map_err(RecvTimeoutError::from),
            };
            match request {
                Ok(request) => self.carry_out(request),
                Err(RecvTimeoutError::Timeout) => self.flush(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Save(save) => {
                self.has_new_result |= matches!(save, Save::End { .. });
                let outcome = self.store.save(save);
                self.report(outcome);
            }
            // What is read next should include all that can be written by now.
            Request::Ask(query, reply) => {
                // Another instance may have ended a try at the daily board.
                self.has_new_result |= matches!(query, Query::Daily(_));
                self.flush();
                let _ = reply.send(self.store.answer(query));
            }
            Request::ReadHistory => {
                self.flush();
                self.read_history();
            }
            Request::ReadGames(ids) => self.read_games(ids),
            Request::Flush(reply) => {
                self.flush();
                let _ = reply.send(self.fault.clone().map_or(Ok(()), Err));
            }
        }
    }

    fn flush(&mut self) {
        let outcome = self.store.flush();
        self.report(outcome);
    }

    /// Tells the app when saving starts to fail, fails for another reason, or works again.
    fn report(&mut self, outcome: Result<(), FileFault>) {
        let fault = outcome.err();
        if fault != self.fault {
            self.fault.clone_from(&fault);
            let _ = self.messages.send(Message::Event(Event::SaveFault(fault)));
            // A history that was read during the fault may lack games. The bests come with it.
            if self.fault.is_none() {
                self.has_new_result = false;
                self.read_history();
            }
        }
        if self.fault.is_none() && std::mem::take(&mut self.has_new_result) {
            match self.store.current_bests() {
                Some(bests) => send(&self.messages, Loaded::Bests(bests)),
                None => self.read_history(),
            }
        }
    }

    /// Reads on a thread of its own, so that a long history delays neither saving nor quitting.
    fn read_history(&self) {
        let (folder, messages) = (self.store.folder().cloned(), self.messages.clone());
        let _ = thread::Builder::new().spawn(move || {
            let (history, damages) = folder.map(|folder| folder.history()).unwrap_or_default();
            send(
                &messages,
                Loaded::Bests(Bests::as_of(&history.games, Timestamp::now())),
            );
            send(
                &messages,
                Loaded::History {
                    history,
                    skipped: damages.len(),
                },
            );
        });
    }

    fn read_games(&self, asked: Vec<GameId>) {
        let (folder, messages) = (self.store.folder().cloned(), self.messages.clone());
        let _ = thread::Builder::new().spawn(move || {
            let games = asked
                .iter()
                .filter_map(|id| folder.as_ref()?.ended_game(id).ok());
            let records = games.map(|play| Arc::new(play.record().clone())).collect();
            send(&messages, Loaded::Games { asked, records });
        });
    }
}

fn send(messages: &Sender<Message>, loaded: Loaded) {
    let _ = messages.send(Message::Event(Event::Loaded(loaded)));
}

#[cfg(test)]
mod tests {
    use std::{fs, iter};

    use super::*;
    use crate::record::Summary;
    use crate::tests::generators::played;

    #[test]
    fn the_history_is_sent_again_when_a_fault_clears() {
        let home = tempfile::TempDir::new().unwrap();
        let (sender, messages) = mpsc::channel();
        let store = GameStore::new(Some(DataFolder::at(home.path())));
        let mut writer = Writer {
            store,
            messages: sender,
            fault: None,
            has_new_result: false,
        };
        let (id, won) = (
            GameId::parse("a").unwrap(),
            played("*..", &[(0, 1), (0, 2)]),
        );
        fs::create_dir(home.path().join("history")).unwrap();
        fs::write(home.path().join("playing"), "a file in the way").unwrap();
        writer.carry_out(Request::Save(Save::Begin(
            id.clone(),
            Box::new(won.record().clone()),
        )));
        let summary = Summary::of(id, &won, Timestamp::now());
        assert!(writer.fault.is_some());

        fs::remove_file(home.path().join("playing")).unwrap();
        writer.carry_out(Request::Save(Save::End {
            summary,
            entries: 2,
        }));
        drop(writer);
        let sent = iter::from_fn(|| messages.recv().ok()).find_map(|message| match message {
            Message::Event(Event::Loaded(Loaded::History { history, .. })) => Some(history),
            _ => None,
        });
        assert_eq!(sent.unwrap().games.len(), 1);
    }
}
