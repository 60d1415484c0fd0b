//! The share code, with no frame around it, so that it can be selected by hand.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, left};
use crate::app::layout::wrap;
use crate::app::{Notice, Tone};
use crate::config::Role;

pub struct SharePage<'a> {
    pub pen: Pen<'a>,
    pub code: &'a str,
    pub has_mouse: bool,
}

impl Widget for SharePage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pen, code, has_mouse } = self;
        let note = if has_mouse { pen.words.share_note() } else { pen.words.share_selecting() };
        let area = Rect { height: area.height - 1, ..area };
        let height = |text: &str| wrap(text, area.width).len() as u16;
        let fits = height(code) + height(note) + 3 <= area.height;
        let (code, note) =
            if fits { (code, note) } else { ("tui-mines export last", pen.words.share_too_long()) };
        let parts = Layout::vertical([1, height(code), height(note)].map(Constraint::Length));
        let [title, body, below] = parts.spacing(1).flex(Flex::Center).areas(area);
        centre(pen.words.share_title(), pen.bold(Role::Accent), title, buf);
        let write = if body.height == 1 { centre } else { left };
        for (line, row) in wrap(code, area.width).iter().zip(body.rows()) {
            write(line, pen.bold(Role::Text), row, buf);
        }
        pen.notice(&Notice::new(Tone::Quiet, note), below, buf);
    }
}
