//! The app's state and its one reducer, [`App::update`], which does no I/O.
//!
//! `input` turns raw keys and mouse reports into presses and gestures, `screens` gives them their
//! meaning, and `layout` says where things are, for drawing and for hit-testing alike.

mod assist;
mod clock;
pub mod dialog;
mod event;
mod input;
mod job;
mod keeping;
pub mod layout;
mod look;
mod notice;
mod playback;
pub mod screens;
mod scrolling;
mod table;
mod targets;

use ratatui::layout::Rect;

pub use crate::store::{FileFault, Loaded, Query, Save, Unfinished};
pub use assist::Light;
pub use event::{Effect, Event, Now};
pub use input::{MouseMode, Pressed};
pub use job::{Job, JobId};
pub use look::Look;
pub use notice::{Notice, Tone};
pub use playback::Playback;
pub use table::{Table, Tool};

use crate::config::{Action, Keyword, Settings, TerminalTraits, Warning};
use crate::engine::{Board, Spec};
use crate::generate::{BoardKind, Dice, Seed};
use crate::record::{Millis, Origin, Record, Rules};
use input::Input;
use job::Jobs;
use keeping::Keeping;
use screens::{Screen, Screens};

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Forward,
    Backward,
}

/// What the command line asks to see first.
#[derive(Debug)]
pub enum Opening {
    Menu,
    CustomForm,
    Deal(Spec),
    Board(Board),
    Daily,
    Resume,
    Review(Record),
}

#[derive(Debug)]
pub struct Launch {
    pub settings: Settings,
    pub warnings: Vec<Warning>,
    pub terminal: TerminalTraits,
    pub opening: Opening,
    /// All the randomness of this run.
    pub entropy: Seed,
    /// The player's seed for the first board.
    pub first_seed: Option<Seed>,
    pub last_played: Option<Spec>,
    /// What the data folder holds.
    pub loaded: Vec<Loaded>,
}

#[derive(Debug)]
pub struct App {
    settings: Settings,
    terminal: TerminalTraits,
    look: Look,
    area: Rect,
    now: Now,
    screens: Screens,
    table: Table,
    notice: Option<Notice>,
    input: Input,
    jobs: Jobs,
    dice: Dice,
    first_seed: Option<Seed>,
    last_played: Option<Spec>,
    keeping: Keeping,
    /// The assist key whose next press, if it comes at once, unranks the game.
    warned_of: Option<Action>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(launch: Launch, now: Now) -> Self {
        let Launch {
            settings,
            warnings,
            terminal,
            opening,
            entropy,
            first_seed,
            last_played,
            loaded,
        } = launch;
        let unseen = Rules {
            spec: Spec::EASY,
            kind: BoardKind::Classic,
            first_reveal: settings.game.first_reveal,
        };
        let mut app = Self {
            look: Look::new(&settings, terminal),
            settings,
            terminal,
            area: Rect::ZERO,
            now,
            screens: Screens::new(Screen::main_menu()),
            table: Table::undealt(unseen, Origin::Random, entropy),
            notice: None,
            input: Input::default(),
            jobs: Jobs::default(),
            dice: Dice::new(entropy),
            first_seed,
            last_played,
            keeping: Keeping::default(),
            warned_of: None,
            effects: Vec::new(),
        };
        match opening {
            Opening::Menu => {}
            Opening::Resume => app.continue_game(),
            Opening::Review(record) => app.open_viewer(record),
            Opening::Daily => app.play_daily(),
            Opening::CustomForm => app.open_custom_form(),
            Opening::Deal(spec) => app.deal(spec),
            Opening::Board(board) => app.play_board(board),
        }
        app.notice = Notice::of_warnings(&warnings, &app.look.words);
        loaded.into_iter().for_each(|loaded| app.on_loaded(loaded));
        app
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.now = now;
        self.release_held_escape();
        self.run_clock();
        self.with_playback(|playback| playback.advance(now.uptime));
        match event {
            Event::Key(key) => self.on_key_report(key),
            Event::Mouse(report) => self.on_mouse_report(report),
            Event::Paste(text) => self.on_paste(&text),
            Event::Resize(area) => self.on_resize(area),
            Event::Tick => {}
            Event::Loaded(loaded) => self.on_loaded(loaded),
            Event::SaveFault(fault) => self.on_save_fault(fault),
            Event::JobProgress(id, percent) => self.on_job_progress(id, percent),
            Event::JobDone(id, result) => self.on_job_done(id, result),
            Event::SettingsNotSaved(fault) => {
                self.warn(self.look.words.settings_not_saved(fault.describe(&self.look.words)))
            }
            Event::Suspend => self.suspend(),
            Event::Terminate => self.quit(),
        }
        self.request_analysis();
        self.run_clock();
        std::mem::take(&mut self.effects)
    }

    /// How long the runtime may sleep before it owes a `Tick`. `None` is for ever.
    pub fn next_tick(&self) -> Option<Millis> {
        const ANIMATION_FRAME: Millis = Millis(33);
        let escape = self.input.escape.due().map(|due| due - self.now.uptime);
        let second = self.table.clock.until_next_second().filter(|_| self.settings.game.show_clock);
        let frame = self.celebration().map(|_| ANIMATION_FRAME);
        let progress = self
            .jobs
            .shows_at()
            .filter(|&due| due > self.now.uptime)
            .map(|due| due - self.now.uptime);
        [escape, second, frame, progress, self.playback().and_then(Playback::next_change)]
            .into_iter()
            .flatten()
            .min()
    }

    /// The clock runs only while a game under way can be seen.
    fn run_clock(&mut self) {
        let is_seen = matches!(self.screen(), Screen::Board(_)) && layout::is_usable(self.area);
        let is_leaving = self.effects.contains(&Effect::Suspend);
        self.table
            .clock
            .advance(self.now.uptime, is_seen && !is_leaving && self.table.is_under_way());
    }

    fn on_resize(&mut self, area: Rect) {
        self.input.pointer.cancel();
        if std::mem::replace(&mut self.area, area) != area {
            self.centre_on_cursor();
        }
    }

    fn suspend(&mut self) {
        self.input.pointer.cancel();
        self.with_playback(Playback::pause);
        self.bookmark();
        self.effects.push(Effect::Suspend);
    }

    fn quit(&mut self) {
        self.bookmark();
        self.effects.push(Effect::Quit);
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(Tone::Warning, text));
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    pub fn screen(&self) -> &Screen {
        self.screens.top()
    }

    /// The name of the action's first key, for a sentence.
    fn key_name(&self, action: Action) -> String {
        self.settings
            .keymap
            .keys(action)
            .next()
            .map_or_else(|| action.keyword().into(), |key| key.to_string())
    }

    fn table_mut(&mut self) -> &mut Table {
        match self.screens.top_mut() {
            Screen::Viewer(playback) => &mut playback.table,
            _ => &mut self.table,
        }
    }

    /// The table in view: the viewer's, or else the game's.
    pub fn table(&self) -> &Table {
        self.playback().map_or(&self.table, |playback| &playback.table)
    }
}
