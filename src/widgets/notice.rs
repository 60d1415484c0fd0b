//! A message to the player.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::text::{clip, wrap};
use crate::config::{Action, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn style(self, appearance: &Appearance) -> Style {
        match self {
            Self::Quiet => appearance.ink(Role::Dim),
            Self::Plain => appearance.ink(Role::Text),
            Self::Good => appearance.bold(Role::Good),
            Self::Warning => appearance.ink(Role::Accent),
            Self::Bad => appearance.ink(Role::Bad),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// The action whose key the text names. The key bar then keeps its button in view.
    pub named_action: Option<Action>,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
            named_action: None,
        }
    }

    pub fn naming(self, action: Action) -> Self {
        Self {
            named_action: Some(action),
            ..self
        }
    }

    /// Draws the text wrapped and centred. If it is too long, its last line ends in dots.
    pub fn draw(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let style = self.tone.style(appearance);
        let lines = self.lines_within(area).into_iter();
        let text: Text = lines.map(|line| Span::styled(line, style)).collect();
        text.centered().render(area, buf);
    }

    fn lines_within(&self, area: Rect) -> Vec<String> {
        let mut lines = wrap(&self.text, area.width);
        let whole_lines = usize::from(area.height.saturating_sub(1)).min(lines.len());
        let rest = lines.split_off(whole_lines).join(" ");
        lines.push(clip(&rest, area.width));
        lines
    }
}
