//! The line of keys at the foot of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::target::Target;
use super::text::width;
use crate::config::{Key, Role};
use crate::live_game::Tool;

const GAP: u16 = 2;

/// A key and what it does. A click on it presses the key, unless it has another target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyButton {
    pub key: Key,
    label: &'static str,
    priority: Priority,
    target: Target,
}

/// A short line drops the buttons of the lowest priority first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Usual,
    Vital,
    Named,
}

impl KeyButton {
    pub fn new(key: Key, label: &'static str) -> Self {
        Self {
            key,
            label,
            priority: Priority::Usual,
            target: Target::Key(key),
        }
    }

    /// The key acts at the cursor, which a mouse player does not watch. So a click chooses the tool.
    pub fn for_tool(self, tool: Tool) -> Self {
        Self {
            target: Target::Tool(tool),
            ..self
        }
    }

    /// The button is a way out of the screen.
    pub fn vital(self) -> Self {
        Self {
            priority: Priority::Vital,
            ..self
        }
    }

    /// The message on screen names this key.
    pub fn named(self) -> Self {
        Self {
            priority: Priority::Named,
            ..self
        }
    }
}

/// What the bar does with the buttons that do not fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overflow {
    Dropped,
    /// A last button, for the mouse, leads to them.
    Offered,
    Shown,
}

pub struct KeyBar<'a> {
    pub appearance: &'a Appearance,
    /// The most useful come first, because a short line drops buttons from the end.
    pub buttons: Vec<KeyButton>,
    pub overflow: Overflow,
}

impl KeyBar<'_> {
    fn line(&self, key: String, label: &'static str) -> Line<'static> {
        let key = Span::styled(key + " ", self.appearance.bold(Role::Accent));
        Line::from_iter([key, Span::styled(label, self.appearance.ink(Role::Dim))])
    }

    /// Splits the buttons into those that fit into `room`, and the others.
    fn split(&self, mut kept: Vec<KeyButton>, room: u16) -> [Vec<KeyButton>; 2] {
        let width = |it: &KeyButton| {
            width(&it.key.label(self.appearance.words)) + 1 + width(it.label) + GAP
        };
        let (mut total, mut dropped) = (kept.iter().map(width).sum::<u16>(), Vec::new());
        while total > room + GAP {
            let lowest = kept.iter().map(|button| button.priority).min();
            let index = match lowest {
                Some(Priority::Usual) => kept.iter().rposition(|it| it.priority == Priority::Usual),
                _ => kept.iter().position(|it| Some(it.priority) == lowest),
            };
            dropped.insert(0, kept.remove(index.unwrap_or(0)));
            total -= width(&dropped[0]);
        }
        [kept, dropped]
    }

    fn place(&self, line: Rect) -> Vec<(Rect, Line<'static>, Target)> {
        let more = Line::styled(
            self.appearance.words.key_more(),
            self.appearance.ink(Role::Text).underlined(),
        );
        let [all, dropped] = self.split(self.buttons.clone(), line.width);
        let has_more =
            !dropped.is_empty() && self.overflow != Overflow::Dropped && line.width >= 50;
        let room = line.width.saturating_sub(more.width() as u16 + GAP);
        let buttons = match self.split(self.buttons.clone(), room) {
            _ if !has_more => all,
            [_, second] if self.overflow == Overflow::Shown => self.split(second, room)[0].clone(),
            [first, _] => first,
        };
        let item = |it: KeyButton| {
            (
                self.line(it.key.label(self.appearance.words), it.label),
                it.target,
            )
        };
        let items = buttons
            .into_iter()
            .map(item)
            .chain(has_more.then_some((more, Target::MoreKeys)));
        let items: Vec<_> = items.collect();
        let total: u16 = items
            .iter()
            .map(|(text, _)| text.width() as u16 + GAP)
            .sum();
        let mut x = line.x + (line.width + GAP).saturating_sub(total) / 2;
        let place = |(text, target): (Line<'static>, Target)| {
            let area = Rect::new(x, line.y, text.width() as u16, 1);
            x = area.right().saturating_add(GAP);
            (area, text, target)
        };
        items.into_iter().map(place).collect()
    }

    pub fn hit_test(&self, line: Rect, at: Position) -> Option<Target> {
        self.place(line)
            .into_iter()
            .find(|(area, ..)| area.contains(at))
            .map(|(.., target)| target)
    }
}

impl Widget for KeyBar<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        self.place(line)
            .into_iter()
            .for_each(|(area, text, _)| text.render(area, buf));
    }
}
