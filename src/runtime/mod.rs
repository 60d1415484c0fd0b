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
use writer_thread::{RETRY_INTERVAL, WriterThread};

/// The most waiting events that are handled between two frames, so that the screen still changes
/// during an endless burst.
const LONGEST_BATCH: usize = 4096;

struct Runtime {
    app: App,
    terminal: Terminal,
    config: ConfigFile,
    progress: ProgressFile,
    /// When to try again to save the progress in Learn. It is `None` while all of that is saved.
    progress_retry: Option<Instant>,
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
    config.remove_leftovers();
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
        progress_retry: None,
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
        // The main menu shows how far the player has come.
        self.carry_out(Effect::UpdateProgress(None))?;
        loop {
            if self.terminal.draw(&self.app, self.app.focus()).is_err() {
                return self.update(Event::Terminate);
            }

            let first = self.wait_for_message(messages);
            self.handle(first)?;
            for message in messages.try_iter().take(LONGEST_BATCH) {
                self.handle(message)?;
            }
            self.retry_progress_if_due()?;
        }
    }

    /// Sleeps until a message comes, the screen changes by itself, or saving is to be tried again.
    fn wait_for_message(&self, messages: &Receiver<Message>) -> Message {
        match self.longest_sleep() {
            Some(wait) => messages
                .recv_timeout(wait)
                .unwrap_or(Message::Event(Event::Tick)),
            None => messages.recv().unwrap_or(Message::Event(Event::Terminate)),
        }
    }

    /// `None` if only a message can bring work.
    fn longest_sleep(&self) -> Option<Duration> {
        let mut waits = Vec::new();
        if let Some(tick) = self.app.next_tick() {
            waits.push(Duration::from_millis(tick.0));
        }
        if let Some(due) = self.progress_retry {
            waits.push(due.saturating_duration_since(Instant::now()));
        }
        waits.into_iter().min()
    }

    fn retry_progress_if_due(&mut self) -> ControlFlow<()> {
        if self.progress_retry.is_none_or(|due| Instant::now() < due) {
            return ControlFlow::Continue(());
        }
        let progress = self.progress.retry();
        self.plan_progress_retry();

        let known_fault = self.app.context().learning.fault.as_ref();
        let is_news = progress.is_ok() || progress.as_ref().err() != known_fault;
        if is_news {
            self.update(Event::Progress(progress))?;
        }
        ControlFlow::Continue(())
    }

    fn plan_progress_retry(&mut self) {
        let has_unsaved = self.progress.has_unsaved();
        self.progress_retry = has_unsaved.then(|| Instant::now() + RETRY_INTERVAL);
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
                self.plan_progress_retry();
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

    fn save_at_exit(&mut self) -> Result<()> {
        let words = self.app.context().words();
        let mut losses = Vec::new();
        match self.writer.flush() {
            Ok(()) => {}
            // No game is lost in this case, and the cause is a whole message.
            Err(fault @ FileFault::HistoryBlocked(_)) => losses.push(fault.describe(&words)),
            Err(fault) => losses.push(words.not_saved_at_exit(fault.describe(&words))),
        }
        if let Err(fault) = self.progress.save_at_exit() {
            losses.push(fault.describe_at_exit(words));
        }
        if !losses.is_empty() {
            bail!(losses.join(" "));
        }
        Ok(())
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
