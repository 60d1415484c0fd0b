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
use page::HelpPage;

/// The size of the box in a window that has room for it.
const BOX_WIDTH: u16 = 80;
const BOX_HEIGHT: u16 = 48;
const WHEEL_LINES: isize = 3;

pub struct HelpScreen {
    /// The number of lines that are scrolled off the top.
    scroll: usize,
}

fn box_area(cx: &Context) -> Rect {
    let above_keys = Rect {
        height: cx.area.height.saturating_sub(1),
        ..cx.area
    };
    above_keys.centered(
        Constraint::Length(BOX_WIDTH),
        Constraint::Length(BOX_HEIGHT),
    )
}

fn text_area(cx: &Context) -> Rect {
    box_area(cx).inner(Margin::new(2, 1))
}

fn page(cx: &Context) -> HelpPage {
    HelpPage::new(text_area(cx).width, cx)
}

fn furthest_scroll(page: &HelpPage, cx: &Context) -> usize {
    page.lines.len().saturating_sub(text_area(cx).height.into())
}

impl HelpScreen {
    pub fn new(topic: HelpTopic, cx: &Context) -> Self {
        let scroll = match topic {
            HelpTopic::Rules => 0,
            HelpTopic::Replay => page(cx).replay_starts_at,
            HelpTopic::Study => page(cx).study_starts_at,
        };
        Self { scroll }
    }

    fn on_key(&mut self, key: Key, cx: &Context) -> Nav {
        // Paging leaves one line of the old view in sight.
        let screenful = text_area(cx).height as isize - 1;
        match key.bare() {
            Some(KeyCode::PageDown | KeyCode::Char(' ')) => self.scroll_by(screenful, cx),
            Some(KeyCode::PageUp) => self.scroll_by(-screenful, cx),
            _ => return self.on_action(menu_action(key, cx), cx),
        }
        Nav::Stay
    }

    fn on_action(&mut self, action: Option<Action>, cx: &Context) -> Nav {
        match action {
            Some(Action::Move(Direction::Down, _)) => self.scroll_by(1, cx),
            Some(Action::Move(Direction::Up, _)) => self.scroll_by(-1, cx),
            Some(Action::Move(Direction::Left, Reach::Edge)) => self.scroll = 0,
            Some(Action::Move(Direction::Right, Reach::Edge)) => {
                self.scroll = furthest_scroll(&page(cx), cx);
            }
            Some(Action::Reveal | Action::Help) => return Nav::Back,
            _ => return Nav::default_for(action),
        }
        Nav::Stay
    }

    fn scroll_by(&mut self, lines: isize, cx: &Context) {
        let furthest = furthest_scroll(&page(cx), cx);
        // The scroll may already lie past the end, as it does after the window has grown.
        let shown = self.scroll.min(furthest);
        self.scroll = shown.saturating_add_signed(lines).min(furthest);
    }
}

impl Screen for HelpScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        match input {
            Input::Key(key) => return self.on_key(key, cx),
            Input::Gesture(Gesture::Wheel(Direction::Down)) => self.scroll_by(WHEEL_LINES, cx),
            Input::Gesture(Gesture::Wheel(Direction::Up)) => self.scroll_by(-WHEEL_LINES, cx),
            _ => {}
        }
        Nav::Stay
    }
}

impl ScreenView for HelpScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let page = page(cx);
        let area = text_area(cx);
        let scroll = self.scroll.min(furthest_scroll(&page, cx));

        let frame = Frame {
            appearance: &cx.appearance,
            title: cx.words().menu_help(),
            shown: scroll..scroll + usize::from(area.height),
            lines: page.lines.len(),
        };
        frame.render(box_area(cx), buf);
        let text = Paragraph::new(page.lines).scroll((scroll as u16, 0));
        text.render(area, buf);
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        Some(text_area(cx).as_position())
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let down = KeyButton::new(Key::plain(KeyCode::PageDown), words.key_scroll_down());
        let up = KeyButton::new(Key::plain(KeyCode::PageUp), words.key_scroll_up());
        with_exits([down, up], cx)
    }
}
