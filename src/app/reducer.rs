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
use crate::screens::{Context, Effect, Input, Nav, PlayContext, Route, save_warning};
use crate::store::{FileFault, Loaded};
use crate::widgets::pictures::CharacterSize;
use crate::widgets::window::is_usable;

const ANIMATION_FRAME: Millis = Millis(33);

pub struct App {
    pub(super) screens: Stack,
    pub(super) cx: PlayContext,
    pub(super) escape: EscapeFilter,
    pub(super) pointer: Pointer,
    /// Whether the key bar shows the buttons that did not fit on it at first.
    pub(super) shows_more_keys: bool,
}

impl App {
    pub fn new(launch: Launch, now: Now) -> Self {
        let dealer = Dealer::new(launch.entropy, launch.first_seed, launch.settings.game);
        let game = LiveGame::new(dealer, launch.last_played, now);
        let drill_dice = Dice::new(launch.entropy);
        let mut app = Self {
            screens: Stack::at_main_menu(),
            cx: PlayContext::new(launch.settings, launch.terminal, game, drill_dice, now),
            escape: EscapeFilter::default(),
            pointer: Pointer::default(),
            shows_more_keys: false,
        };

        app.navigate(launch.opening.nav());
        show_warnings(&launch.warnings, &mut app.cx);
        for loaded in launch.loaded {
            app.on_loaded(loaded);
        }
        app
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let was_animating = self.is_animating();
        self.cx.now = now;
        self.run_clock();
        self.send(Input::Tick);
        self.release_held_key_if_due();

        self.on_event(event);

        self.cx.pressed = self.pointer.pressed();
        // Terminals that show pictures leave no slivers, and would be sent every picture again.
        if was_animating && !self.is_animating() && !self.cx.appearance.has_pictures() {
            self.cx.request(Effect::Repaint);
        }
        let effects = self.cx.take_effects();
        if effects.contains(&Effect::Suspend) {
            self.cx.game_mut().stop_clock(now);
        } else {
            self.run_clock();
        }
        effects
    }

    /// How long the runtime may sleep before it must send a `Tick`. `None` means for ever.
    pub fn next_tick(&self) -> Option<Millis> {
        let uptime = self.cx.now.uptime;
        let waits = [
            self.escape.due().map(|due| due - uptime),
            self.is_animating().then_some(ANIMATION_FRAME),
            self.cx.jobs.until_shown(uptime),
            self.screens.top().next_tick(&self.cx),
        ];
        waits.into_iter().flatten().min()
    }

    pub fn context(&self) -> &Context {
        &self.cx
    }

    #[cfg(test)]
    pub fn screen<S: crate::screens::ScreenView>(&self) -> Option<&S> {
        self.any_screen().downcast_ref()
    }

    #[cfg(test)]
    pub fn any_screen(&self) -> &dyn std::any::Any {
        self.screens.top()
    }

    fn on_event(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.on_key_report(key),
            Event::Mouse(report) => self.on_mouse_report(report),
            Event::Paste(text) => self.on_paste(text),
            Event::Resize(area) => self.on_resize(area),
            Event::CharacterSize(size) => self.on_character_size(size),
            Event::Tick => {}
            Event::Version(reply) => self.on_version_reply(reply.as_deref()),
            Event::AnswerOverdue(begun) => self.escape.expect_rest_of(&begun, self.cx.now.uptime),
            Event::Loaded(loaded) => self.on_loaded(loaded),
            Event::SaveFault(fault) => self.on_save_fault(fault),
            Event::JobProgress(id, percent) => self.cx.jobs.set_progress(id, percent),
            Event::JobDone(id, result) => {
                if self.cx.jobs.finish(id) {
                    self.send(Input::Job(result));
                }
            }
            Event::SettingsNotSaved(fault) => {
                let words = self.cx.words();
                self.cx
                    .warn(words.settings_not_saved(fault.describe(&words)));
            }
            Event::Progress(stored) => {
                self.cx.learning.receive(stored);
                self.send(Input::ProgressRead);
            }
            Event::Suspend => self.suspend(),
            Event::Terminate => self.quit(),
        }
    }

    pub(super) fn send(&mut self, input: Input) {
        let nav = self.screens.update_top(input, &mut self.cx);
        self.navigate(nav);
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        if let Nav::Open(Route::MainMenu) | Nav::Replace(Route::MainMenu) = nav {
            self.look_for_game_to_continue();
        }
        match nav {
            Nav::Stay => {}
            Nav::Quit => self.quit(),
            Nav::Play(start) => self.start(start),
            Nav::Open(route) => {
                self.screens.push(route, &mut self.cx);
                self.on_screen_changed(Input::Opened);
            }
            Nav::Replace(route) => {
                self.screens.replace_top(route, &mut self.cx);
                self.on_screen_changed(Input::Opened);
            }
            Nav::Back => {
                self.screens.pop();
                self.on_screen_changed(Input::Uncovered);
            }
        }
    }

    pub(super) fn show_live_game(&mut self) {
        self.screens.show_live_game(&mut self.cx);
        self.on_screen_changed(Input::Opened);
    }

    fn on_screen_changed(&mut self, first_input: Input) {
        // A job belongs to the screen that started it. That screen starts it again if need be.
        self.cx.cancel_job();
        self.pointer.screen_changed();
        self.run_clock();
        self.send(first_input);
    }

    pub(super) fn quit(&mut self) {
        self.cx.game_mut().save_bookmark();
        self.cx.request(Effect::Quit);
    }

    pub(super) fn suspend(&mut self) {
        self.pointer.cancel();
        self.send(Input::Suspended);
        self.cx.game_mut().save_bookmark();
        self.cx.request(Effect::Suspend);
    }

    fn is_animating(&self) -> bool {
        self.screens.top().is_animating(&self.cx)
    }

    /// The live game's clock runs only while its board can be seen.
    fn run_clock(&mut self) {
        let now = self.cx.now;
        if self.screens.shows_live_game() && is_usable(self.cx.area) {
            self.cx.game_mut().run_clock(now);
        } else {
            self.cx.game_mut().stop_clock(now);
        }
    }

    fn on_resize(&mut self, area: Rect) {
        self.pointer.cancel();
        if area != self.cx.area {
            self.cx.area = area;
            self.send(Input::Resized);
        }
    }

    /// Tiles may change between text and pictures, whose sizes differ.
    fn on_character_size(&mut self, size: Option<CharacterSize>) {
        if size != self.cx.character_size() {
            self.cx.set_character_size(size);
            self.send(Input::Resized);
        }
    }

    fn on_save_fault(&mut self, fault: Option<FileFault>) {
        self.cx.game_mut().save_fault = fault;
        if let Some(warning) = save_warning(&self.cx) {
            self.cx.notice = Some(warning);
        }
    }

    /// Takes the answers that concern the live game, and passes the rest to the screen on top.
    fn on_loaded(&mut self, loaded: Loaded) {
        let words = self.cx.words();
        match loaded {
            Loaded::Unfinished(stored) => self.cx.game_mut().stored = stored,
            Loaded::Bests(bests) => self.cx.game_mut().add_bests(bests),
            Loaded::Resumed(resumed) => {
                self.cx.game_mut().stored = None;
                match resumed {
                    Some((id, saved)) => self.resume_stored(id, *saved),
                    None => self.cx.warn(words.nothing_to_resume()),
                }
            }
            Loaded::Dailies {
                unfinished,
                resumed,
            } => {
                self.cx.game_mut().add_unfinished_dailies(unfinished);
                if let Some((id, saved)) = resumed {
                    self.resume_stored(id, *saved);
                }
            }
            Loaded::Skipped(files) => self
                .cx
                .warn(words.game_skipped(files.len(), files.join(" "))),
            Loaded::Unreadable { folder, cause } => {
                self.cx.warn(words.folder_unreadable(folder, cause));
            }
            answer => self.send(Input::Loaded(answer)),
        }
    }
}
