//! Shows a board's share code or a position. It has no frame around it, so that it can be selected
//! by hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::common::{Context, Effect, HandSelection, Input, Nav, Screen, ScreenView};
use crate::config::Role;
use crate::i18n::Words;
use crate::widgets::text::{centre, wrap};
use crate::widgets::window::above_key_bar;
use crate::widgets::{KeyButton, Notice, Tone};

/// The title takes one line, and an empty line stands on each side of the shared text.
const TITLE_AND_GAPS: u16 = 3;
/// This is shown in place of a share code that does not fit in the window.
const EXPORT_COMMAND: &str = "tui-mines export last";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shared {
    Board,
    Position,
}

pub struct ShareScreen {
    shared: Shared,
    text: String,
    selection: HandSelection,
}

impl ShareScreen {
    pub fn of_board(code: String, cx: &mut Context) -> Self {
        Self::new(Shared::Board, code, cx)
    }

    pub fn of_position(text: String, cx: &mut Context) -> Self {
        Self::new(Shared::Position, text, cx)
    }

    fn new(shared: Shared, text: String, cx: &mut Context) -> Self {
        cx.request(Effect::CopyToClipboard(text.clone()));
        Self {
            shared,
            text,
            selection: HandSelection {
                is_on: !cx.settings().mouse,
            },
        }
    }

    fn title(&self, words: Words) -> &'static str {
        match self.shared {
            Shared::Board => words.share_title(),
            Shared::Position => words.position_share_title(),
        }
    }

    fn note(&self, words: Words) -> &'static str {
        match self.shared {
            Shared::Board if self.selection.is_on => words.share_selecting(),
            Shared::Board => words.share_note(),
            Shared::Position if self.selection.is_on => words.position_share_selecting(),
            Shared::Position => words.position_share_note(),
        }
    }
}

impl Screen for ShareScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        self.selection.update(input, cx)
    }
}

impl ScreenView for ShareScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let words = cx.words();
        let area = above_key_bar(cx.area);
        let height_of = |text: &str| wrap(text, area.width).len() as u16;

        let mut text = self.text.as_str();
        let mut note = self.note(words);
        let fits = height_of(text) + height_of(note) + TITLE_AND_GAPS <= area.height;
        if !fits && self.shared == Shared::Board {
            text = EXPORT_COMMAND;
            note = words.share_too_long();
        }
        // A row that wraps would be read back as two.
        let has_whole_rows = usize::from(height_of(text)) == text.lines().count();
        if self.shared == Shared::Position && !(fits && has_whole_rows) {
            text = "";
            note = words.position_share_too_large();
        }

        let heights = [1, height_of(text), height_of(note)].map(Constraint::Length);
        let layout = Layout::vertical(heights).spacing(1).flex(Flex::Center);
        let [title_area, text_area, note_area] = layout.areas(area);

        let title = self.title(words);
        centre(title, appearance.bold(Role::Accent), title_area, buf);
        let mut lines: Text = wrap(text, area.width).into_iter().collect();
        if text_area.height == 1 {
            lines = lines.centered();
        }
        lines
            .style(appearance.bold(Role::Text))
            .render(text_area, buf);
        Notice::new(Tone::Quiet, note).draw(appearance, note_area, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        self.selection.keys(cx)
    }

    fn takes_mouse(&self) -> bool {
        !self.selection.is_on
    }
}
