//! The mine counter, the face and the clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, pair, wash};
use crate::app::layout::width;
use crate::config::Role;
use crate::engine::Status;
use crate::record::Millis;

pub struct MineCounter<'a>(pub Pen<'a>, pub i32);

pub struct ClockDisplay<'a>(pub Pen<'a>, pub Millis);

pub struct Smiley<'a> {
    pub pen: Pen<'a>,
    pub status: Status,
    pub is_tense: bool,
}

fn gauge(pen: Pen, label: &str, value: &str, ink: Role, area: Rect, buf: &mut Buffer) {
    pair((&format!("{label} "), pen.ink(Role::Dim)), (value, pen.bold(ink)), area, buf);
}

impl Widget for MineCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, count) = self;
        let ink = if count < 0 { Role::Bad } else { Role::Text };
        gauge(pen, pen.words.mines(), &format!("{count:03}"), ink, area, buf);
    }
}

impl Widget for ClockDisplay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, time) = self;
        let (label, value) = (pen.words.time(), time.on_clock());
        let width = area.width.min(width(label) + 1 + width(&value));
        gauge(pen, label, &value, Role::Text, Rect { x: area.right() - width, width, ..area }, buf);
    }
}

impl Widget for Smiley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let pen = self.pen;
        let (face, style) = match self.status {
            Status::Won => ("B)", pen.patch(Role::WonText, Role::Won)),
            Status::Lost => ("x(", pen.patch(Role::HitText, Role::Hit)),
            _ if self.is_tense => (":o", pen.selection()),
            _ => (":)", pen.strong(Role::Accent, Role::Surface)),
        };
        wash(area, style, buf);
        centre(face, style, area, buf);
    }
}
