//! What choosing or stepping a dialog's row does.

use super::Page;
use super::key_bindings::Binding;
use crate::app::{App, Effect, Order, Query};
use crate::config::{Action, LevelName, Setting};
use crate::engine::{Dimension, Pos};
use crate::record::GameId;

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

impl App {
    pub(in crate::app) fn choose(&mut self, choice: Choice) {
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

    pub(in crate::app) fn step(&mut self, choice: &Choice, order: Order) {
        match *choice {
            Choice::Kind => self.step_kind(order),
            Choice::Field(dimension) => self.step_field(dimension, order),
            Choice::Setting(setting) => self.step_setting(setting, order),
            _ => {}
        }
    }
}
