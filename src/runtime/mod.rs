//! The only event loop: it feeds the reducer, carries out its effects, and draws.

mod graphics;
mod input_thread;
mod message;
mod painter;
mod paste;
mod pen;
mod probe;
#[cfg(unix)]
mod signals;
mod terminal;
mod uploads;
mod worker;
mod writer_thread;

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;

pub use terminal::require_terminal;

use crate::app::{App, Effect, Event, Launch, Now};
use crate::record::Millis;
use crate::store::{ConfigFile, FileFault, GameStore, ProgressFile};
use graphics::Passage;
use message::Message;
use terminal::Terminal;
use worker::Worker;
use writer_thread::WriterThread;

/// The most waiting events that are handled between two frames, so that the screen still changes
/// during an endless burst.
const LONGEST_BATCH: usize = 4096;

struct Runtime {
    app: App,
    terminal: Terminal,
    config: ConfigFile,
    progress: ProgressFile,
    writer: WriterThread,
    worker: Worker,
    started: Instant,
}

pub fn run(launch: Launch, config: ConfigFile, store: GameStore) -> Result<ExitCode> {
    let started = Instant::now();
    let passage = if launch.terminal.is_in_tmux() {
        Passage::ThroughTmux
    } else {
        Passage::Direct
    };
    let app = App::new(launch, now(started));
    let (sender, messages) = mpsc::channel();

    #[cfg(unix)]
    signals::watch(sender.clone()).context("cannot listen for signals")?;
    let progress = ProgressFile::new(store.folder());
    let writer = WriterThread::start(store, sender.clone()).context("cannot start saving")?;
    let terminal =
        Terminal::enter(app.mouse_mode(), passage).context("cannot set up the terminal")?;
    let mut probed = Vec::new();
    if app.context().needs_terminal_version() {
        probed = probe::ask_and_wait();
    }
    input_thread::start(sender.clone()).context("cannot read the terminal")?;

    let mut runtime = Runtime {
        app,
        terminal,
        config,
        progress,
        writer,
        worker: Worker::new(sender),
        started,
    };
    let _quit = runtime.run(probed, &messages);
    // An error is printed after the runtime is dropped, and so on the restored terminal.
    runtime.save_at_exit()?;

    #[cfg(unix)]
    if let Some(status) = signals::exit_status() {
        return Ok(status.into());
    }
    Ok(ExitCode::SUCCESS)
}

fn now(started: Instant) -> Now {
    let wall = Timestamp::try_from(SystemTime::now()).unwrap_or_default();
    Now {
        uptime: Millis(started.elapsed().as_millis() as u64),
        wall,
    }
}

/// The methods that return `ControlFlow` break when the app quits, so `?` leaves the loop.
impl Runtime {
    fn run(&mut self, probed: Vec<Event>, messages: &Receiver<Message>) -> ControlFlow<()> {
        for event in probed {
            self.update(event)?;
        }
        self.update(Event::Resize(Terminal::area()))?;
        loop {
            if self.terminal.draw(&self.app, self.app.focus()).is_err() {
                return self.update(Event::Terminate);
            }

            let first = self.wait_for_message(messages);
            self.handle(first)?;
            for message in messages.try_iter().take(LONGEST_BATCH) {
                self.handle(message)?;
            }
        }
    }

    /// Sleeps until a message comes, or until the screen changes by itself.
    fn wait_for_message(&self, messages: &Receiver<Message>) -> Message {
        match self.app.next_tick() {
            Some(Millis(wait)) => messages
                .recv_timeout(Duration::from_millis(wait))
                .unwrap_or(Message::Event(Event::Tick)),
            None => messages.recv().unwrap_or(Message::Event(Event::Terminate)),
        }
    }

    fn handle(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Event(event) => self.update(event),
            #[cfg(unix)]
            Message::Continued => self.take_terminal_back(),
        }
    }

    fn update(&mut self, event: Event) -> ControlFlow<()> {
        let is_resize = matches!(event, Event::Resize(_));
        for effect in self.app.update(event, now(self.started)) {
            self.carry_out(effect)?;
        }
        if is_resize {
            self.terminal.invalidate();
            self.update(Event::CharacterSize(Terminal::character_size()))?;
        }
        ControlFlow::Continue(())
    }

    fn carry_out(&mut self, effect: Effect) -> ControlFlow<()> {
        match effect {
            Effect::SaveSettings(changes) => {
                if let Err(fault) = self.config.save(&changes) {
                    self.update(Event::SettingsNotSaved(fault))?;
                }
            }
            Effect::UpdateProgress(learned) => {
                let progress = self.progress.update(learned);
                self.update(Event::Progress(progress))?;
            }
            Effect::StartJob(id, job) => {
                if let Some(done) = self.worker.start(id, job) {
                    self.update(done)?;
                }
            }
            Effect::Save(save) => self.writer.save(save),
            Effect::AwaitSaves => {
                // The writer reports a fault by itself.
                let _ = self.writer.flush();
            }
            Effect::Ask(query) => {
                for loaded in self.writer.ask(query) {
                    self.update(Event::Loaded(loaded))?;
                }
            }
            Effect::ReadHistory => self.writer.read_history(),
            Effect::ReadGames(ids) => self.writer.read_games(ids),
            Effect::CopyToClipboard(text) => terminal::copy(&text),
            Effect::Repaint => self.terminal.invalidate(),
            Effect::AskVersion => probe::ask(),
            Effect::CancelJob => self.worker.cancel(),
            Effect::Suspend => self.suspend()?,
            Effect::Quit => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn save_at_exit(&self) -> Result<()> {
        let Err(fault) = self.writer.flush() else {
            return Ok(());
        };
        let words = self.app.context().words();
        let cause = fault.describe(&words);
        match fault {
            // No game is lost in this case, and the cause is a whole message.
            FileFault::HistoryBlocked(_) => bail!(cause),
            _ => bail!(words.not_saved_at_exit(cause)),
        }
    }

    fn suspend(&mut self) -> ControlFlow<()> {
        // If this instance stopped while it held the folder's lock, it would hold up the others.
        let _ = self.writer.flush();
        #[cfg(unix)]
        {
            terminal::restore();
            let how_to_wake = self.app.context().words().suspended();
            if signals::stop(how_to_wake).is_break() {
                return self.update(Event::Terminate);
            }
        }
        self.take_terminal_back()
    }

    fn take_terminal_back(&mut self) -> ControlFlow<()> {
        match self.terminal.set_up() {
            Ok(()) => self.update(Event::Resize(Terminal::area())),
            Err(_) => self.update(Event::Terminate),
        }
    }
}
