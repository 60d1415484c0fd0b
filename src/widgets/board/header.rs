//! The mine counter, the smiley and the clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::Status;
use crate::widgets::appearance::Appearance;
use crate::widgets::text::centre;

pub struct MineCounter<'a> {
    pub appearance: &'a Appearance,
    pub mines_left: i32,
}

pub struct ClockDisplay<'a> {
    pub appearance: &'a Appearance,
    pub time: &'a str,
}

pub struct Smiley<'a> {
    pub appearance: &'a Appearance,
    pub status: Status,
    /// Whether a mouse button is held on the board.
    pub is_tense: bool,
}

fn labelled(appearance: &Appearance, label: &str, value: String, ink: Role) -> Line<'static> {
    let label = Span::styled(format!("{label} "), appearance.ink(Role::Dim));
    let value = Span::styled(value, appearance.bold(ink));
    Line::from(vec![label, value])
}

impl Widget for MineCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            appearance,
            mines_left,
        } = self;
        let ink = if mines_left < 0 {
            Role::Bad
        } else {
            Role::Text
        };
        let label = appearance.words.mines();
        labelled(appearance, label, mines_left.to_string(), ink).render(area, buf);
    }
}

impl Widget for ClockDisplay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { appearance, time } = self;
        let line = labelled(appearance, appearance.words.time(), time.into(), Role::Text);
        line.right_aligned().render(area, buf);
    }
}

impl Widget for Smiley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let (face, style) = match self.status {
            Status::Won => ("B)", appearance.patch(Role::WonText, Role::Won)),
            Status::Lost => ("x(", appearance.bold_on(Role::Bad, Role::Surface)),
            Status::Fresh | Status::Playing if self.is_tense => (":o", appearance.selection()),
            Status::Fresh | Status::Playing => {
                (":)", appearance.bold_on(Role::Accent, Role::Surface))
            }
        };
        buf.set_style(area, style);
        centre(face, style, area, buf);
    }
}
