//! A player at a pretend terminal.
//!
//! This file starts the app and sends it input. `screen` reads what is drawn, and `board` looks at
//! the game in view. A method that takes a row and a column counts them from 1, as the screen does.

mod board;
mod screen;

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::Variable;
use crate::app::{App, Effect, Event, Launch, Now, Opening};
use crate::config::{self, Key, Settings, TerminalTraits};
use crate::engine::{Pos, Spec};
use crate::formats::text_layout;
use crate::generate::Seed;
use crate::record::{History, Millis, Summary};
use crate::store::{Loaded, Save};

/// After this many milliseconds, the app takes an Esc for a key and not the start of a report.
const ESC_WAIT: u64 = 50;

pub struct Player {
    pub app: App,
    now: Now,
    /// The effects that the reducer has asked for.
    pub effects: Vec<Effect>,
    /// Whether jobs are left among the effects, not run at once.
    pub is_slow: bool,
    /// The keys that are held during each mouse report.
    pub modifiers: KeyModifiers,
}

pub fn terminal(environment: &[Variable]) -> TerminalTraits {
    TerminalTraits::detect(
        config::Platform::Unix,
        |wanted| {
            let &(_, value) = environment.iter().find(|(name, _)| *name == wanted)?;
            Some(value.into())
        },
        || None,
    )
}

pub fn launch(opening: Opening, config: &str) -> Launch {
    let (settings, warnings) = config::parse(config, Default::default()).unwrap();
    Launch {
        settings,
        warnings,
        terminal: terminal(&[]),
        opening,
        entropy: Seed(1),
        first_seed: None,
        last_played: None,
        loaded: Vec::new(),
    }
}

pub fn layout(rows: &str) -> Opening {
    Opening::Board(text_layout::read(rows).unwrap())
}

impl Player {
    /// Starts the app in a window of 80x24.
    pub fn new(launch: Launch) -> Self {
        let mut player = Self {
            app: App::new(launch, Now::default()),
            now: Now::default(),
            effects: Vec::new(),
            is_slow: false,
            modifiers: KeyModifiers::NONE,
        };
        player.resize(80, 24);
        player
    }

    pub fn in_terminal(opening: Opening, environment: &[Variable]) -> Self {
        Self::new(Launch {
            terminal: terminal(environment),
            ..launch(opening, "")
        })
    }

    pub fn at_menu(config: &str) -> Self {
        Self::new(launch(Opening::Menu, config))
    }

    pub fn on(rows: &str) -> Self {
        Self::new(launch(layout(rows), ""))
    }

    pub fn dealt(spec: Spec) -> Self {
        Self::new(launch(Opening::Deal(spec), ""))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::StartJob(id, job) if !self.is_slow => {
                    self.send(Event::JobDone(id, job.run(None)));
                }
                effect => self.effects.push(effect),
            }
        }
        self
    }

    /// Hands the app something that the store has read.
    pub fn load(&mut self, loaded: Loaded) -> &mut Self {
        self.send(Event::Loaded(loaded))
    }

    /// Hands the app a history of the games that have ended so far.
    pub fn load_own_history(&mut self) -> &mut Self {
        let history = History::new(self.ended());
        self.load(Loaded::History {
            history,
            skipped: 0,
        })
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Rect::new(0, 0, width, height)))
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now.uptime += Millis(millis);
        self.send(Event::Tick)
    }

    /// Sets the date and the time of day, such as `2026-03-01T23:59:00Z`.
    pub fn set_wall_clock(&mut self, time: &str) -> &mut Self {
        self.now.wall = time.parse().unwrap();
        self.send(Event::Tick)
    }

    /// Presses keys by name, such as `"down shift-l space"`.
    pub fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.send(Event::Key(Key::from_name(name).unwrap()));
            if name == "esc" {
                self.wait(ESC_WAIT);
            }
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let key = match character {
                '\x1b' => Key::ESC,
                _ => Key::new(KeyCode::Char(character), KeyModifiers::NONE),
            };
            self.send(Event::Key(key));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()))
    }

    pub fn go_to(&mut self, row: u16, col: u16) -> &mut Self {
        self.type_text(&format!("g{row} {col}")).press("enter")
    }

    /// Sends one mouse report for a place on the screen.
    pub fn report(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: self.modifiers,
        }))
    }

    /// Sends one mouse report for a cell of the board.
    pub fn mouse(&mut self, kind: MouseEventKind, row: u8, col: u8) -> &mut Self {
        let at = self.layout().corner(Pos::new(row - 1, col - 1));
        self.report(kind, at)
    }

    pub fn click(&mut self, button: MouseButton, row: u8, col: u8) -> &mut Self {
        self.mouse(MouseEventKind::Down(button), row, col);
        self.mouse(MouseEventKind::Up(button), row, col)
    }

    pub fn click_cell(&mut self, button: MouseButton, pos: Pos) -> &mut Self {
        self.click(button, pos.row + 1, pos.col + 1)
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.report(MouseEventKind::Down(MouseButton::Left), at);
        self.report(MouseEventKind::Up(MouseButton::Left), at)
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    /// The games that have entered the history.
    pub fn ended(&self) -> Vec<Summary> {
        let mut summaries = Vec::new();
        for effect in &self.effects {
            if let Effect::Save(Save::End { summary, .. }) = effect {
                summaries.push(summary.clone());
            }
        }
        summaries
    }

    pub fn settings(&self) -> &Settings {
        self.app.context().settings()
    }
}
