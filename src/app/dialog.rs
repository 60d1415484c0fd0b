//! The one menu: every dialog is a list of rows, worked by the same keys and clicks.

use crossterm::event::KeyCode;

use super::input::Gesture;
use super::layout::{Button, Target};
use super::screens::{Chart, Choice, Screen};
use super::{App, Notice, Order};
use crate::config::{Action, Direction, Key, Reach};

/// What a dialog shows. It is made afresh from the app's state whenever it is needed.
#[derive(Debug)]
pub struct Dialog {
    pub heading: Heading,
    pub rows: Vec<Row>,
    /// Shown under the rows, unless there is a notice.
    pub note: Option<Notice>,
    /// Keys of this dialog alone.
    pub buttons: Vec<Button>,
}

#[derive(Debug)]
pub enum Heading {
    Logo,
    Title(String),
    /// A title, under a sample of the theme.
    Preview(String),
    Chart(String, Chart),
}

#[derive(Debug)]
pub struct Row {
    pub digit: Option<char>,
    pub label: String,
    pub detail: String,
    /// A value between two arrows.
    pub stepper: Option<String>,
    pub choice: Choice,
}

impl Dialog {
    pub fn titled(title: &str, rows: Vec<Row>) -> Self {
        Self { heading: Heading::Title(title.into()), rows, note: None, buttons: Vec::new() }
    }
}

impl Row {
    pub fn new(label: &str, choice: Choice) -> Self {
        Self { digit: None, label: label.into(), detail: String::new(), stepper: None, choice }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn stepper(self, value: impl Into<String>) -> Self {
        Self { stepper: Some(value.into()), ..self }
    }

    /// Gives the first nine rows their digits.
    pub fn numbered(rows: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut digits = '1'..='9';
        rows.into_iter().map(|row| Self { digit: digits.next(), ..row }).collect()
    }
}

impl App {
    pub(super) fn on_dialog_key(&mut self, dialog: &Dialog, selected: usize, key: Key) {
        let last = dialog.rows.len().saturating_sub(1);
        let (next, previous) = (
            if selected < last { selected + 1 } else { 0 },
            selected.checked_sub(1).unwrap_or(last),
        );
        if let Some(digit) = key.typed().filter(char::is_ascii_digit) {
            return self.choose_by_digit(dialog, digit);
        }
        match self.navigation(key) {
            Some(Action::Move(Direction::Down, Reach::One) | Action::Next) => self.select(next),
            Some(Action::Move(Direction::Up, Reach::One) | Action::Previous) => {
                self.select(previous)
            }
            Some(Action::Move(Direction::Up, _) | Action::Move(Direction::Left, Reach::Edge)) => {
                self.select(0)
            }
            Some(
                Action::Move(Direction::Down, _) | Action::Move(Direction::Right, Reach::Edge),
            ) => self.select(last),
            Some(Action::Move(Direction::Left, _)) => {
                self.step_row(dialog, selected, Order::Backward)
            }
            Some(Action::Move(Direction::Right, _)) => {
                self.step_row(dialog, selected, Order::Forward)
            }
            Some(Action::Reveal) => self.choose_row(dialog, selected),
            Some(action) => self.on_action_off_board(action),
            None => {}
        }
    }

    pub(super) fn on_dialog_gesture(&mut self, dialog: &Dialog, selected: usize, gesture: Gesture) {
        match gesture {
            Gesture::Click(Target::Row(index)) => self.choose_row(dialog, index),
            Gesture::Click(Target::Step(index, order)) => self.step_row(dialog, index, order),
            Gesture::Wheel(Direction::Up) => self.select(selected.saturating_sub(1)),
            Gesture::Wheel(Direction::Down) if selected + 1 < dialog.rows.len() => {
                self.select(selected + 1)
            }
            _ => {}
        }
    }

    /// Off the board, the usual keys work whatever the keymap says, so that no one is locked in.
    pub(super) fn navigation(&self, key: Key) -> Option<Action> {
        let step = |direction| Some(Action::Move(direction, Reach::One));
        match key.bare() {
            Some(KeyCode::Up) => step(Direction::Up),
            Some(KeyCode::Down) => step(Direction::Down),
            Some(KeyCode::Left) => step(Direction::Left),
            Some(KeyCode::Right) => step(Direction::Right),
            Some(KeyCode::Tab) => Some(Action::Next),
            Some(KeyCode::Enter | KeyCode::Char(' ')) => Some(Action::Reveal),
            Some(KeyCode::Esc | KeyCode::Backspace) => Some(Action::Menu),
            _ => self.settings.keymap.action(key),
        }
    }

    pub(super) fn select(&mut self, index: usize) {
        if let Screen::Dialog { selected, .. } = self.screens.top_mut() {
            *selected = index;
        }
    }

    fn choose_by_digit(&mut self, dialog: &Dialog, digit: char) {
        if let Some(index) = dialog.rows.iter().position(|row| row.digit == Some(digit)) {
            return self.choose_row(dialog, index);
        }
        let digits: Vec<String> =
            dialog.rows.iter().filter_map(|row| row.digit).map(String::from).collect();
        if !digits.is_empty() {
            self.warn(self.look.words.no_such_item(digit, digits.join(" ")));
        }
    }

    fn choose_row(&mut self, dialog: &Dialog, index: usize) {
        if let Some(row) = dialog.rows.get(index) {
            self.select(index);
            self.choose(row.choice.clone());
        }
    }

    fn step_row(&mut self, dialog: &Dialog, index: usize, order: Order) {
        if let Some(row) = dialog.rows.get(index).filter(|row| row.stepper.is_some()) {
            self.select(index);
            self.step(&row.choice, order);
        }
    }
}
