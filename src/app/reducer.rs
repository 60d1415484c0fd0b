//! The reducer.

use ratatui::layout::Rect;

use super::escape::EscapeFilter;
use super::event::Event;
use super::launch::{Launch, show_warnings};
use super::pointer::Pointer;
use super::stack::Stack;
use crate::generate::Dice;
use crate::live_game::{Dealer, LiveGame, Now};
use crate::record::Millis;
use crate::screens::{Context, Effect, Input, Nav, Route};
use crate::store::Loaded;
use crate::widgets::window::is_usable;

const ANIMATION_FRAME: Millis = Millis(33);

pub struct App {
    pub(super) screens: Stack,
    pub(super) cx: Context,
    pub(super) escape: EscapeFilter,
    pub(super) pointer: Pointer,
    /// Whether the key bar shows the buttons that did not fit on it at first.
    pub(super) shows_more_keys: bool,
}

impl App {
    pub fn new(launch: Launch, now: Now) -> Self {
        let dealer = Dealer::new(launch.entropy, launch.first_seed, launch.settings.game);
        let game = LiveGame::new(dealer, launch.last_played, now);
        let mut app = Self {
            screens: Stack::at_main_menu(),
            cx: Context::new(
                launch.settings,
                launch.terminal,
                game,
                Dice::new(launch.entropy),
                now,
            ),
            escape: EscapeFilter::default(),
            pointer: Pointer::default(),
            shows_more_keys: false,
        };
        let nav = launch.opening.carry_out(&mut app.cx);
        app.navigate(nav);
        show_warnings(&launch.warnings, &mut app.cx);
        launch
            .loaded
            .into_iter()
            .for_each(|loaded| app.on_loaded(loaded));
        app
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let was_animating = self.screens.top.is_animating(&self.cx);
        self.cx.now = now;
        self.run_clock();
        self.send(Input::Tick);
        self.release_escape_if_due();
        let words = self.cx.words();
        match event {
            Event::Key(key) => self.on_key_report(key),
            Event::Mouse(report) => self.on_mouse_report(report),
            Event::Paste(text) => self.send(Input::Paste(text)),
            Event::Resize(area) => self.on_resize(area),
            Event::Tick => {}
            Event::Loaded(loaded) => self.on_loaded(loaded),
            Event::SaveFault(fault) => {
                self.cx.save_fault = fault;
                self.cx.notice = self.cx.save_warning().or(self.cx.notice.take());
            }
            Event::JobProgress(id, percent) => self.cx.jobs.set_progress(id, percent),
            Event::JobDone(id, result) => {
                if self.cx.jobs.finish(id) {
                    self.send(Input::Job(result));
                }
            }
            Event::SettingsNotSaved(fault) => self
                .cx
                .warn(words.settings_not_saved(fault.describe(&words))),
            Event::Progress(read) => {
                self.cx.progress_fault = read.map(|progress| self.cx.progress = progress).err();
                self.send(Input::ProgressRead);
            }
            Event::Suspend => self.suspend(),
            Event::Terminate => self.navigate(Nav::Quit),
        }
        self.cx.pressed = self.pointer.pressed();
        if was_animating && !self.screens.top.is_animating(&self.cx) {
            self.cx.request(Effect::Repaint);
        }
        let effects = self.cx.take_effects();
        match effects.contains(&Effect::Suspend) {
            true => self.cx.game.set_time(now, false),
            false => self.run_clock(),
        }
        effects
    }

    /// How long the runtime may sleep before it must send a `Tick`. `None` means for ever.
    pub fn next_tick(&self) -> Option<Millis> {
        let uptime = self.cx.now.uptime;
        let escape = self.escape.due().map(|due| due - uptime);
        let frame = self
            .screens
            .top
            .is_animating(&self.cx)
            .then_some(ANIMATION_FRAME);
        let waits = [
            escape,
            frame,
            self.cx.jobs.until_shown(uptime),
            self.screens.top.next_tick(&self.cx),
        ];
        waits.into_iter().flatten().min()
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    #[cfg(test)]
    pub fn screen<S: crate::screens::Screen>(&self) -> Option<&S> {
        self.any_screen().downcast_ref()
    }

    #[cfg(test)]
    pub fn any_screen(&self) -> &dyn std::any::Any {
        self.screens.top.as_ref()
    }

    pub(super) fn send(&mut self, input: Input) {
        let nav = self.screens.top.update(input, &mut self.cx);
        self.navigate(nav);
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        let (screens, cx) = (&mut self.screens, &mut self.cx);
        let first_input = if let Nav::Back = nav {
            Input::Uncovered
        } else {
            Input::Opened
        };
        match nav {
            Nav::Stay => return,
            Nav::Quit => {
                cx.game.save_bookmark();
                return cx.request(Effect::Quit);
            }
            Nav::Open(route) => screens.push(route, cx),
            Nav::Replace(route) => screens.replace_top(route, cx),
            Nav::Back => screens.pop(),
            Nav::Play => screens.replace_all(Route::Board, cx),
        }
        // A job belongs to the screen that started it. That screen starts it again if need be.
        cx.cancel_job();
        self.pointer.screen_changed();
        self.run_clock();
        self.send(first_input);
    }

    pub(super) fn suspend(&mut self) {
        self.pointer.cancel();
        self.send(Input::Suspended);
        self.cx.game.save_bookmark();
        self.cx.request(Effect::Suspend);
    }

    fn run_clock(&mut self) {
        let is_in_view = self.screens.top.shows_live_game() && is_usable(self.cx.area);
        self.cx.game.set_time(self.cx.now, is_in_view);
    }

    fn on_resize(&mut self, area: Rect) {
        self.pointer.cancel();
        if std::mem::replace(&mut self.cx.area, area) != area {
            self.send(Input::Resized);
        }
    }

    fn on_loaded(&mut self, loaded: Loaded) {
        match loaded {
            Loaded::Unfinished(stored) => self.cx.game.stored = stored,
            Loaded::Bests(bests) => self.cx.game.add_bests(bests),
            Loaded::Dailies {
                unfinished,
                resumed,
            } => {
                self.cx.game.add_unfinished_dailies(unfinished);
                if let Some((id, saved)) = resumed {
                    self.cx.game.resume(id, *saved);
                    self.navigate(Nav::Play);
                }
            }
            Loaded::Skipped(files) => self
                .cx
                .warn(self.cx.words().game_skipped(files.len(), files.join(" "))),
            Loaded::Unreadable { folder, cause } => self
                .cx
                .warn(self.cx.words().folder_unreadable(folder, cause)),
            answer => self.send(Input::Loaded(answer)),
        }
    }
}
