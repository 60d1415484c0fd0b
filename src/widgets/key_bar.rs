//! The line of keys at the foot of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::target::Target;
use super::text::width;
use super::window::middle;
use crate::config::{Key, Role};
use crate::live_game::Tool;

/// The columns between two buttons.
const GAP: u16 = 2;
/// A narrower line has no room to spare for the "more" button.
const NARROWEST_FOR_MORE: u16 = 50;
/// In a wider window the bar keeps to the middle, near the board.
const WIDEST: u16 = 124;

/// A key and what it does. A click on it presses the key, unless it has another target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyButton {
    pub key: Key,
    label: &'static str,
    /// The columns that are kept for the label.
    label_width: u16,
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
            label_width: width(label),
            priority: Priority::Usual,
            target: Target::Key(key),
        }
    }

    /// Makes a click choose the tool. Pressing the key would act at the cursor, which a mouse
    /// player does not watch.
    pub fn for_tool(self, tool: Tool) -> Self {
        Self {
            target: Target::Tool(tool),
            ..self
        }
    }

    /// Keeps room for any of these labels, so that no button shifts when this one's label changes.
    pub fn with_room_for(mut self, labels: &[&str]) -> Self {
        for label in labels {
            self.label_width = self.label_width.max(width(label));
        }
        self
    }

    /// Keeps the button in view, because it is a way out of the screen.
    pub fn vital(self) -> Self {
        Self {
            priority: Priority::Vital,
            ..self
        }
    }

    /// Keeps the button in view above all, because the message on screen names its key.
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
    /// They are left out.
    Dropped,
    /// A last button, "more", leads the mouse to them.
    Offered,
    /// They take the place of the others, and "more" leads back.
    Shown,
}

pub struct KeyBar<'a> {
    pub appearance: &'a Appearance,
    /// The most useful come first, because a short line drops buttons from the end.
    pub buttons: Vec<KeyButton>,
    pub overflow: Overflow,
}

/// The buttons that fit into some room, and the others.
struct FittedButtons {
    kept: Vec<KeyButton>,
    dropped: Vec<KeyButton>,
}

/// A button as it is drawn.
struct BarItem {
    text: Line<'static>,
    target: Target,
}

impl BarItem {
    fn width(&self) -> u16 {
        self.text.width() as u16
    }
}

impl KeyBar<'_> {
    pub fn hit_test(&self, line: Rect, at: Position) -> Option<Target> {
        let placed = self.place(line);
        let (_, item) = placed.iter().find(|(area, _)| area.contains(at))?;
        Some(item.target)
    }

    /// The items start at a fixed column, so that each stays where it is when a later one changes.
    fn place(&self, line: Rect) -> Vec<(Rect, BarItem)> {
        let line = middle(line.inner(Margin::new(1, 0)), WIDEST);
        let mut x = line.x;
        let mut placed = Vec::new();
        for item in self.items(line.width) {
            let area = Rect::new(x, line.y, item.width(), 1);
            x = area.right().saturating_add(GAP);
            placed.push((area, item));
        }
        placed
    }

    /// What a line of this width shows.
    fn items(&self, line_width: u16) -> Vec<BarItem> {
        let FittedButtons { kept, dropped } = self.fit(self.buttons.clone(), line_width);
        let can_offer_more = self.overflow != Overflow::Dropped && line_width >= NARROWEST_FOR_MORE;
        if dropped.is_empty() || !can_offer_more {
            return kept.iter().map(|button| self.item(button)).collect();
        }

        let more = self.more_item();
        let room = line_width.saturating_sub(more.width() + GAP);
        let mut page = self.fit(self.buttons.clone(), room);
        if self.overflow == Overflow::Shown {
            page = self.fit(page.dropped, room);
        }
        let buttons = page.kept.iter().map(|button| self.item(button));
        buttons.chain([more]).collect()
    }

    /// Drops buttons until the rest fit into `room`.
    fn fit(&self, mut kept: Vec<KeyButton>, room: u16) -> FittedButtons {
        let mut dropped = Vec::new();
        let mut total: u16 = kept.iter().map(|button| self.width_with_gap(button)).sum();
        // The last button needs no gap after it.
        while total > room + GAP
            && let Some(index) = next_to_drop(&kept)
        {
            let button = kept.remove(index);
            total -= self.width_with_gap(&button);
            dropped.insert(0, button);
        }
        FittedButtons { kept, dropped }
    }

    fn width_with_gap(&self, button: &KeyButton) -> u16 {
        let key = button.key.label(self.appearance.words);
        width(&key) + 1 + button.label_width + GAP
    }

    fn item(&self, button: &KeyButton) -> BarItem {
        let appearance = self.appearance;
        let key = button.key.label(appearance.words) + " ";
        let padding = " ".repeat(usize::from(button.label_width - width(button.label)));
        let spans = vec![
            Span::styled(key, appearance.bold(Role::Accent)),
            Span::styled(button.label, appearance.ink(Role::Dim)),
            Span::raw(padding),
        ];
        BarItem {
            text: Line::from(spans),
            target: button.target,
        }
    }

    fn more_item(&self) -> BarItem {
        let style = self.appearance.ink(Role::Text).underlined();
        BarItem {
            text: Line::styled(self.appearance.words.key_more(), style),
            target: Target::MoreKeys,
        }
    }
}

/// The usual buttons go first, from the end of the line. The others then go from its start.
fn next_to_drop(buttons: &[KeyButton]) -> Option<usize> {
    let lowest = buttons.iter().map(|button| button.priority).min()?;
    let is_lowest = |button: &KeyButton| button.priority == lowest;
    if lowest == Priority::Usual {
        buttons.iter().rposition(is_lowest)
    } else {
        buttons.iter().position(is_lowest)
    }
}

impl Widget for KeyBar<'_> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        for (area, item) in self.place(line) {
            item.text.render(area, buf);
        }
    }
}
