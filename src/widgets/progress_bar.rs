//! A thin bar with no label.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{LineGauge, Widget};

use super::appearance::Appearance;
use crate::config::Role;

pub struct ProgressBar<'a> {
    pub appearance: &'a Appearance,
    pub done: usize,
    pub whole: usize,
}

impl Widget for ProgressBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let [filled, empty] = appearance.glyphs.bar;
        let ratio = self.done.min(self.whole) as f64 / self.whole.max(1) as f64;
        // The gauge skips one column after its label, even an empty one.
        let area = Rect {
            x: area.x.saturating_sub(1),
            width: area.width + 1,
            ..area
        };
        LineGauge::default()
            .label("")
            .ratio(ratio)
            .filled_symbol(filled)
            .filled_style(appearance.ink(Role::Good))
            .unfilled_symbol(empty)
            .unfilled_style(appearance.ink(Role::Faint))
            .render(area.intersection(buf.area), buf);
    }
}
