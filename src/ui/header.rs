//! The mine counter, the face and the clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, wash};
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

fn gauge<'a>(pen: Pen, label: &'a str, value: String, ink: Role) -> Line<'a> {
    let label = Span::styled(label, pen.ink(Role::Dim));
    Line::from_iter([label, " ".into(), Span::styled(value, pen.bold(ink))])
}

impl Widget for MineCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, count) = self;
        let ink = if count < 0 { Role::Bad } else { Role::Text };
        gauge(pen, pen.words.mines(), format!("{count:03}"), ink).render(area, buf);
    }
}

impl Widget for ClockDisplay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(pen, time) = self;
        gauge(pen, pen.words.time(), time.on_clock(), Role::Text).right_aligned().render(area, buf);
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
