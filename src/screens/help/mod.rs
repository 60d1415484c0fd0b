//! The help screen: one page that scrolls.

mod page;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::widgets::{Paragraph, Widget};

use super::common::{
    Context, Gesture, HelpTopic, Input, Nav, Screen, ScreenView, menu_action, with_exits,
};
use crate::config::{Action, Direction, Key, Reach};
use crate::widgets::{Frame, KeyButton};
use page::Page;

const WHEEL_LINES: isize = 3;

pub struct HelpScreen {
    /// The number of lines that are scrolled off the top.
    scroll: usize,
}

fn frame(cx: &Context) -> Rect {
    let above_keys = Rect {
        height: cx.area.height.saturating_sub(1),
        ..cx.area
    };
    above_keys.centered(Constraint::Length(80), Constraint::Length(48))
}

fn text_area(cx: &Context) -> Rect {
    frame(cx).inner(Margin::new(2, 1))
}

/// The page, and how far it can scroll.
fn page(cx: &Context) -> (Page, usize) {
    let page = Page::new(text_area(cx).width, cx);
    let furthest = page.lines.len().saturating_sub(text_area(cx).height.into());
    (page, furthest)
}

impl HelpScreen {
    pub fn new(topic: HelpTopic, cx: &Context) -> Self {
        Self {
            scroll: if topic == HelpTopic::Replay {
                page(cx).0.replay_starts_at
            } else {
                0
            },
        }
    }
}

impl Screen for HelpScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let screenful = text_area(cx).height as isize - 1;
        let lines = match input {
            Input::Gesture(Gesture::Wheel(Direction::Down)) => WHEEL_LINES,
            Input::Gesture(Gesture::Wheel(Direction::Up)) => -WHEEL_LINES,
            Input::Key(key) => match (key.bare(), menu_action(key, cx)) {
                (Some(KeyCode::PageDown | KeyCode::Char(' ')), _) => screenful,
                (Some(KeyCode::PageUp), _) => -screenful,
                (_, Some(Action::Move(Direction::Down, _))) => 1,
                (_, Some(Action::Move(Direction::Up, _))) => -1,
                (_, Some(Action::Move(Direction::Left, Reach::Edge))) => isize::MIN,
                (_, Some(Action::Move(Direction::Right, Reach::Edge))) => isize::MAX,
                (_, Some(Action::Reveal | Action::Help)) => return Nav::Back,
                (_, action) => return Nav::default_for(action),
            },
            _ => return Nav::Stay,
        };
        let (_, furthest) = page(cx);
        self.scroll = self
            .scroll
            .min(furthest)
            .saturating_add_signed(lines)
            .min(furthest);
        Nav::Stay
    }
}

impl ScreenView for HelpScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let (appearance, (page, furthest)) = (&cx.appearance, page(cx));
        let scroll = self.scroll.min(furthest);
        let shown = scroll..scroll + usize::from(text_area(cx).height);
        let (title, lines) = (cx.words().menu_help(), page.lines.len());
        Frame {
            appearance,
            title,
            shown,
            lines,
        }
        .render(frame(cx), buf);
        Paragraph::new(page.lines)
            .scroll((scroll as u16, 0))
            .render(text_area(cx), buf);
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        Some(text_area(cx).as_position())
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        with_exits(
            [
                KeyButton::new(Key::plain(KeyCode::PageDown), cx.words().key_scroll_down()),
                KeyButton::new(Key::plain(KeyCode::PageUp), cx.words().key_scroll_up()),
            ],
            cx,
        )
    }
}
