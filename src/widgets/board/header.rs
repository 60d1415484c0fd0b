//! The mine counter, the smiley and the clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::Status;
use crate::record::Millis;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::centre;

pub struct MineCounter<'a> {
    pub look: &'a Appearance,
    pub mines_left: i32,
}

pub struct ClockDisplay<'a> {
    pub look: &'a Appearance,
    pub time: Millis,
}

pub struct Smiley<'a> {
    pub look: &'a Appearance,
    pub status: Status,
    /// Whether a mouse button is held on the board.
    pub is_tense: bool,
}

fn labelled(look: &Appearance, label: &str, value: String, ink: Role) -> Line<'static> {
    let label = Span::styled(format!("{label} "), look.ink(Role::Dim));
    Line::from_iter([label, Span::styled(value, look.bold(ink))])
}

impl Widget for MineCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, mines_left } = self;
        let ink = if mines_left < 0 { Role::Bad } else { Role::Text };
        labelled(look, look.words.mines(), mines_left.to_string(), ink).render(area, buf);
    }
}

impl Widget for ClockDisplay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { look, time } = self;
        let line = labelled(look, look.words.time(), time.on_clock(), Role::Text);
        line.right_aligned().render(area, buf);
    }
}

impl Widget for Smiley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let look = self.look;
        let (face, style) = match self.status {
            Status::Won => ("B)", look.patch(Role::WonText, Role::Won)),
            Status::Lost => ("x(", look.bold_on(Role::Bad, Role::Surface)),
            _ if self.is_tense => (":o", look.selection()),
            _ => (":)", look.bold_on(Role::Accent, Role::Surface)),
        };
        buf.set_style(area, style);
        centre(face, style, area, buf);
    }
}
