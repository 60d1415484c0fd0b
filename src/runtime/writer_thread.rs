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
pub const RETRY_INTERVAL: Duration = Duration::from_millis(500);

enum WriterTask {
    Save(Save),
    Ask(Query, Sender<Vec<Loaded>>),
    ReadHistory,
    ReadGames(Vec<GameId>),
    Flush(Sender<Result<(), FileFault>>),
}

/// The event loop's handle on the thread.
pub struct WriterThread {
    tasks: Sender<WriterTask>,
}

impl WriterThread {
    pub fn start(store: GameStore, messages: Sender<Message>) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel();
        let writer = Writer::new(store, messages);
        thread::Builder::new().spawn(move || writer.run(&queue))?;
        Ok(Self { tasks })
    }

    pub fn save(&self, save: Save) {
        let _ = self.tasks.send(WriterTask::Save(save));
    }

    /// Waits for the answer, so that keys typed ahead act on the game that was asked for.
    pub fn ask(&self, query: Query) -> Vec<Loaded> {
        let (reply, answer) = mpsc::channel();
        let _ = self.tasks.send(WriterTask::Ask(query, reply));
        answer.recv().unwrap_or_default()
    }

    pub fn read_history(&self) {
        let _ = self.tasks.send(WriterTask::ReadHistory);
    }

    pub fn read_games(&self, ids: Vec<GameId>) {
        let _ = self.tasks.send(WriterTask::ReadGames(ids));
    }

    /// Waits until every earlier task is done, and tries once more to write what is unsaved.
    pub fn flush(&self) -> Result<(), FileFault> {
        let (reply, answer) = mpsc::channel();
        let _ = self.tasks.send(WriterTask::Flush(reply));
        answer.recv().unwrap_or(Ok(()))
    }
}

/// The state that lives on the thread.
struct Writer {
    store: GameStore,
    messages: Sender<Message>,
    /// Why something is unsaved, as the app was last told.
    fault: Option<FileFault>,
    /// Whether a game may have ended since the app was last sent the bests.
    has_new_result: bool,
}

impl Writer {
    fn new(store: GameStore, messages: Sender<Message>) -> Self {
        Self {
            store,
            messages,
            fault: None,
            has_new_result: false,
        }
    }

    fn run(mut self, queue: &Receiver<WriterTask>) {
        if let Some(folder) = self.store.folder() {
            folder.remove_leftovers();
        }
        if self.store.current_bests().is_none() {
            self.read_history();
        }

        loop {
            // With nothing unsaved, the thread sleeps until it is asked for something.
            let task = match self.fault {
                Some(_) => queue.recv_timeout(RETRY_INTERVAL),
                None => queue.recv().map_err(RecvTimeoutError::from),
            };
            match task {
                Ok(task) => self.carry_out(task),
                Err(RecvTimeoutError::Timeout) => self.flush(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn carry_out(&mut self, task: WriterTask) {
        match task {
            WriterTask::Save(save) => {
                self.has_new_result |= matches!(save, Save::End { .. });
                let outcome = self.store.save(save);
                self.report(outcome);
            }
            WriterTask::Ask(query, reply) => {
                // Another instance may have ended a try at the daily board.
                self.has_new_result |= matches!(query, Query::Daily(_) | Query::Dailies);
                // The answer should include all that can be written by now.
                self.flush();
                let _ = reply.send(self.store.answer(query));
            }
            WriterTask::ReadHistory => {
                self.flush();
                self.read_history();
            }
            WriterTask::ReadGames(ids) => self.read_games(ids),
            WriterTask::Flush(reply) => {
                let outcome = self.store.flush();
                self.report(outcome.clone());
                let _ = reply.send(outcome);
            }
        }
    }

    fn flush(&mut self) {
        let outcome = self.store.flush();
        self.report(outcome);
    }

    /// Tells the app when saving starts to fail, fails for another reason, or works again. Once a
    /// new result is saved, it also sends the bests.
    fn report(&mut self, outcome: Result<(), FileFault>) {
        let fault = outcome.err();
        let has_changed = fault != self.fault;
        if has_changed {
            self.fault.clone_from(&fault);
            let _ = self.messages.send(Message::Event(Event::SaveFault(fault)));
        }
        if self.fault.is_some() {
            return;
        }

        if has_changed {
            // A history that was read during the fault may lack games. The bests come with it.
            self.read_history();
        } else if self.has_new_result {
            self.send_bests();
        }
        self.has_new_result = false;
    }

    fn send_bests(&self) {
        match self.store.current_bests() {
            Some(bests) => send(&self.messages, Loaded::Bests(bests)),
            None => self.read_history(),
        }
    }

    /// Reads on a thread of its own, so that a long history delays neither saving nor quitting.
    fn read_history(&self) {
        let folder = self.store.folder().cloned();
        let messages = self.messages.clone();
        let _ = thread::Builder::new().spawn(move || send_history(folder.as_ref(), &messages));
    }

    /// Like `read_history`, this reads on a thread of its own.
    fn read_games(&self, asked: Vec<GameId>) {
        let folder = self.store.folder().cloned();
        let messages = self.messages.clone();
        let _ = thread::Builder::new().spawn(move || send_games(folder.as_ref(), asked, &messages));
    }
}

fn send_history(folder: Option<&DataFolder>, messages: &Sender<Message>) {
    let (history, damages) = folder.map(DataFolder::history).unwrap_or_default();
    let bests = Bests::as_of(&history.games, Timestamp::now());
    send(messages, Loaded::Bests(bests));

    let skipped = damages.len();
    send(messages, Loaded::History { history, skipped });
}

fn send_games(folder: Option<&DataFolder>, asked: Vec<GameId>, messages: &Sender<Message>) {
    let mut records = Vec::new();
    for id in &asked {
        if let Some(folder) = folder
            && let Ok(play) = folder.ended_game(id)
        {
            records.push(Arc::new(play.record().clone()));
        }
    }
    send(messages, Loaded::Games { asked, records });
}

fn send(messages: &Sender<Message>, loaded: Loaded) {
    let _ = messages.send(Message::Event(Event::Loaded(loaded)));
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::record::Summary;
    use crate::tests::generators::played;

    #[test]
    fn the_history_is_sent_again_when_a_fault_clears() {
        let home = tempfile::TempDir::new().unwrap();
        let (sender, messages) = mpsc::channel();
        let store = GameStore::new(Some(DataFolder::at(home.path())));
        let mut writer = Writer::new(store, sender);
        let id = GameId::parse("a").unwrap();
        let won = played("*..", &[(0, 1), (0, 2)]);

        fs::create_dir(home.path().join("history")).unwrap();
        fs::write(home.path().join("playing"), "a file in the way").unwrap();
        let begin = Save::Begin(id.clone(), Box::new(won.record().clone()));
        writer.carry_out(WriterTask::Save(begin));
        assert!(writer.fault.is_some());

        fs::remove_file(home.path().join("playing")).unwrap();
        let end = Save::End {
            summary: Summary::of(id, &won, Timestamp::now()),
            entries: 2,
        };
        writer.carry_out(WriterTask::Save(end));
        drop(writer);

        let sent = messages.iter().find_map(|message| match message {
            Message::Event(Event::Loaded(Loaded::History { history, .. })) => Some(history),
            _ => None,
        });
        assert_eq!(sent.unwrap().games.len(), 1);
    }
}
