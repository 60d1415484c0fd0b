//! The screens, one file each, and what routes input to the one on top.

mod board;
mod board_mouse;
mod board_text;
mod custom;
mod dealing;
mod field;
mod help;
mod key_bindings;
mod levels;
mod main_menu;
mod prompts;
mod settings;
mod share;
mod statistics;
mod viewer;

pub use board::Prompt;
pub use help::HelpLine;
pub use statistics::Chart;

use super::{App, Effect, Playback, Query};
use crossterm::event::KeyCode;

use super::dialog::Dialog;
use super::input::Gesture;
use super::layout::Button;
use super::table::Order;
use crate::config::{Action, Key, LevelName, Setting};
use crate::engine::{Dimension, Pos};
use crate::generate::NoBoard;
use crate::record::GameId;
use custom::Form;
use key_bindings::Binding;
use statistics::Statistics;

#[derive(Debug)]
pub enum Screen {
    Board(Option<Prompt>),
    Viewer(Box<Playback>),
    /// With the code.
    Share(String),
    Dialog {
        page: Page,
        selected: usize,
    },
    Help {
        scroll: usize,
    },
}

#[derive(Debug)]
pub enum Page {
    MainMenu,
    Levels,
    Custom(Form),
    Pause,
    ConfirmRetry,
    /// `None` while the history is being read.
    Statistics(Option<Statistics>),
    NoBoard {
        start: Pos,
        cause: NoBoard,
    },
    Settings,
    Keys,
    Rebind(Action),
    /// Waits for a key to add to these.
    AwaitKey(Binding),
}

/// What choosing a dialog's row does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Play,
    Continue,
    Daily,
    DealClassic(Pos),
    Levels,
    Level(LevelName),
    Field(Dimension),
    SubmitForm,
    Statistics,
    Kind,
    OlderGames,
    Review(GameId),
    MakeFormDefault,
    Settings,
    Setting(Setting),
    Keys,
    Rebind(Action),
    AwaitKey(Binding),
    Bind(Binding),
    Retry,
    MainMenu,
    Help,
    Back,
    Quit,
}

impl Screen {
    pub(super) fn main_menu() -> Self {
        Self::Dialog { page: Page::MainMenu, selected: 0 }
    }
}

/// A stack that is never empty.
#[derive(Debug)]
pub struct Screens {
    top: Screen,
    below: Vec<Screen>,
}

impl Screens {
    pub fn new(top: Screen) -> Self {
        Self { top, below: Vec::new() }
    }

    pub fn top(&self) -> &Screen {
        &self.top
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.top
    }
}

impl App {
    fn open(&mut self, screen: Screen) {
        // A deal must not start a game behind another screen. An analysis starts again by itself.
        self.cancel_job();
        self.input.pointer.cancel();
        self.screens.below.push(std::mem::replace(&mut self.screens.top, screen));
    }

    fn open_page(&mut self, page: Page, selected: usize) {
        self.open(Screen::Dialog { page, selected });
    }

    fn back(&mut self) {
        if let Some(screen) = self.screens.below.pop() {
            self.input.pointer.cancel();
            self.cancel_job();
            self.screens.top = screen;
        }
    }

    pub(super) fn show_board(&mut self) {
        self.input.pointer.cancel();
        self.screens = Screens::new(Screen::Board(None));
    }

    pub fn dialog(&self, page: &Page, selected: usize) -> Dialog {
        let mut dialog = match page {
            Page::MainMenu => self.main_menu(),
            Page::Levels => self.levels_dialog(),
            Page::Custom(form) => self.custom_dialog(form),
            Page::Pause => self.pause_dialog(),
            Page::ConfirmRetry => self.retry_dialog(),
            Page::NoBoard { start, cause } => self.no_board_dialog(*start, *cause),
            Page::Settings => self.settings_dialog(selected),
            Page::Statistics(statistics) => self.statistics_dialog(statistics.as_ref()),
            Page::Keys => self.keys_dialog(),
            Page::Rebind(action) => self.rebind_dialog(*action),
            Page::AwaitKey(binding) => self.await_key_dialog(binding.action),
        };
        dialog.note = self.notice.clone().or(dialog.note);
        dialog
    }

    /// The key line of the screen on top.
    pub fn buttons(&self) -> Vec<Button> {
        let words = &self.look.words;
        let mut buttons = match self.screen() {
            Screen::Board(prompt) => return self.board_buttons(prompt.as_ref()),
            Screen::Help { .. } => self.help_buttons(),
            Screen::Share(_) => Vec::new(),
            Screen::Viewer(playback) => self.viewer_buttons(playback),
            Screen::Dialog { page: Page::AwaitKey(_), .. } => {
                return vec![Button::new(Key::ESC, words.key_back())];
            }
            Screen::Dialog { page, selected } => {
                let choose = Button::new(Key::ENTER, words.key_choose());
                [choose].into_iter().chain(self.dialog(page, *selected).buttons).collect()
            }
        };
        if !self.screens.below.is_empty() {
            buttons.push(Button::new(Key::ESC, words.key_back()).vital());
        }
        let quit = self.button(Action::Quit, words.key_quit());
        buttons.extend(quit.filter(|quit| self.navigation(quit.key) == Some(Action::Quit)));
        buttons
    }

    pub(super) fn change_button(&self) -> Button {
        Button::new(Key::plain(KeyCode::Right), self.look.words.key_change())
    }

    fn button(&self, action: Action, label: &str) -> Option<Button> {
        self.settings.keymap.keys(action).next().map(|key| Button::new(key, label))
    }

    pub(super) fn on_key(&mut self, key: Key) {
        match self.screen() {
            Screen::Viewer(_) => self.on_viewer_key(key),
            Screen::Share(_) if self.navigation(key) == Some(Action::Quit) => self.quit(),
            Screen::Share(_) => self.back(),
            Screen::Board(None) => self.on_board_key(key),
            Screen::Board(Some(_)) => self.on_prompt_key(key),
            Screen::Help { scroll } => self.on_help_key(*scroll, key),
            &Screen::Dialog { ref page, selected } => {
                let dialog = self.dialog(page, selected);
                let is_taken = match page {
                    Page::Custom(_) => self.on_form_key(selected, key),
                    Page::ConfirmRetry => self.on_retry_key(key),
                    Page::Levels => self.on_levels_key(selected, key),
                    Page::AwaitKey(binding) => self.on_awaited_key(binding.clone(), key),
                    _ => false,
                };
                if !is_taken {
                    self.on_dialog_key(&dialog, selected, key);
                }
            }
        }
    }

    pub(super) fn on_gesture(&mut self, gesture: Gesture) {
        match self.screen() {
            Screen::Board(_) => self.on_board_gesture(gesture),
            Screen::Share(_) => {}
            Screen::Viewer(_) => self.on_viewer_gesture(gesture),
            Screen::Help { scroll } => self.on_help_gesture(*scroll, gesture),
            Screen::Dialog { page, selected } => {
                self.on_dialog_gesture(&self.dialog(page, *selected), *selected, gesture)
            }
        }
    }

    /// A paste is text for a field or a board for the main menu, and never a command.
    pub(super) fn on_paste(&mut self, text: &str) {
        match self.screens.top_mut() {
            Screen::Board(Some(Prompt::GoTo(field))) => field.paste(text),
            Screen::Dialog { page: Page::Custom(form), selected } => form.paste(*selected, text),
            Screen::Dialog { page: Page::MainMenu, .. } => self.play_pasted(text),
            _ => {}
        }
    }

    /// The key that opens a screen also closes it.
    pub(super) fn on_action_off_board(&mut self, action: Action) {
        match (action, self.screen()) {
            (Action::Quit, _) => self.quit(),
            (Action::Menu, _)
            | (Action::Help, Screen::Help { .. })
            | (Action::Pause, Screen::Dialog { page: Page::Pause, .. })
            | (Action::Levels, Screen::Dialog { page: Page::Levels | Page::Custom(_), .. }) => {
                self.back()
            }
            (Action::Levels, Screen::Dialog { page: Page::MainMenu, .. }) => self.open_levels(),
            (Action::Help, _) => self.open_help(),
            _ => {}
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Play => self.play_default_level(),
            Choice::Daily => self.play_daily(),
            Choice::DealClassic(start) => self.deal_classic_instead(start),
            Choice::Continue => self.continue_game(),
            Choice::Statistics => self.open_statistics(),
            Choice::Kind => self.step_kind(Order::Forward),
            Choice::OlderGames => self.show_older_games(),
            Choice::Review(id) => self.effects.push(Effect::Ask(Query::Game(id))),
            Choice::Levels => self.open_levels(),
            Choice::Level(LevelName::Custom) => self.open_custom_form(),
            Choice::Level(name) => self.deal(self.settings.levels.spec(&name)),
            Choice::Field(dimension) => self.focus_field(dimension),
            Choice::SubmitForm => self.submit_form(),
            Choice::MakeFormDefault => self.make_form_default(),
            Choice::Settings => self.open_page(Page::Settings, 0),
            Choice::Setting(setting) => self.step_setting(setting, Order::Forward),
            Choice::Keys => self.open_page(Page::Keys, 0),
            Choice::Rebind(action) => self.open_page(Page::Rebind(action), 0),
            Choice::AwaitKey(binding) => self.open_page(Page::AwaitKey(binding), 0),
            Choice::Bind(binding) => self.bind(binding),
            Choice::Retry => self.retry(),
            Choice::MainMenu => self.open_main_menu(),
            Choice::Help => self.open_help(),
            Choice::Back => self.back(),
            Choice::Quit => self.quit(),
        }
    }

    pub(super) fn step(&mut self, choice: &Choice, order: Order) {
        match *choice {
            Choice::Kind => self.step_kind(order),
            Choice::Field(dimension) => self.step_field(dimension, order),
            Choice::Setting(setting) => self.step_setting(setting, order),
            _ => {}
        }
    }
}
