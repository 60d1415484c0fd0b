//! Shows a board's share code or a daily result. It has no frame around it, so that it can be
//! selected by hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::common::{Context, Effect, Input, Nav, Screen, ScreenView, menu_action, with_exits};
use crate::config::{Action, Key, Role};
use crate::widgets::text::{centre, wrap};
use crate::widgets::{KeyButton, Notice, Tone};

/// This key gives the mouse back to the terminal. Until then the buttons can be clicked.
const SELECT: Key = Key::letter('m');

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shared {
    Board,
    DailyResult,
}

pub struct ShareScreen {
    shared: Shared,
    text: String,
    is_selecting: bool,
}

impl ShareScreen {
    pub fn of_board(code: String, cx: &mut Context) -> Self {
        Self::new(Shared::Board, code, cx)
    }

    pub fn of_result(line: String, cx: &mut Context) -> Self {
        Self::new(Shared::DailyResult, line, cx)
    }

    fn new(shared: Shared, text: String, cx: &mut Context) -> Self {
        cx.request(Effect::CopyToClipboard(text.clone()));
        Self {
            shared,
            text,
            is_selecting: !cx.settings().mouse,
        }
    }
}

impl Screen for ShareScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(key) if key.latin().small() == SELECT => self.is_selecting = true,
            Input::Key(key) if menu_action(key, cx) == Some(Action::Quit) => return Nav::Quit,
            Input::Key(_) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }
}

impl ScreenView for ShareScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let (appearance, words) = (&cx.appearance, cx.words());
        let (heading, note) = match (self.shared, self.is_selecting) {
            (Shared::Board, false) => (words.share_title(), words.share_note()),
            (Shared::Board, true) => (words.share_title(), words.share_selecting()),
            (Shared::DailyResult, false) => (words.daily_share_title(), words.daily_share_note()),
            (Shared::DailyResult, true) => {
                (words.daily_share_title(), words.daily_share_selecting())
            }
        };
        let area = Rect {
            height: cx.area.height - 1,
            ..cx.area
        };
        let height = |text: &str| wrap(text, area.width).len() as u16;
        let fits = height(&self.text) + height(note) + 3 <= area.height;
        let (code, note) = match fits || self.shared == Shared::DailyResult {
            true => (self.text.as_str(), note),
            false => ("tui-mines export last", words.share_too_long()),
        };
        let parts = Layout::vertical([1, height(code), height(note)].map(Constraint::Length));
        let [title, body, below] = parts.spacing(1).flex(Flex::Center).areas(area);
        centre(heading, appearance.bold(Role::Accent), title, buf);
        let code = Text::from_iter(wrap(code, area.width)).style(appearance.bold(Role::Text));
        if body.height == 1 {
            code.centered()
        } else {
            code
        }
        .render(body, buf);
        Notice::new(Tone::Quiet, note).draw(appearance, below, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        with_exits(
            (!self.is_selecting).then(|| KeyButton::new(SELECT, cx.words().key_select())),
            cx,
        )
    }

    fn takes_mouse(&self) -> bool {
        !self.is_selecting
    }
}
