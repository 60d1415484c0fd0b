//! Paragraphs of text, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::layout::TextPlace;
use crate::widgets::appearance::Appearance;
use crate::widgets::notice::Notice;
use crate::widgets::text::wrap;

pub struct Remarks<'a> {
    pub appearance: &'a Appearance,
    pub place: TextPlace,
    /// These come first, and the screen makes room for them.
    pub urgent: Vec<Notice>,
    /// The first is cut short if need be. Any other is shown whole, or not at all.
    pub others: Vec<Notice>,
    /// These lines go above the rest.
    pub legend: Vec<Line<'static>>,
}

impl Remarks<'_> {
    pub fn urgent_height(&self, width: u16) -> u16 {
        let heights = self.urgent.iter().map(|remark| height(remark, width));
        heights.fold(0, u16::saturating_add)
    }

    fn draw(&self, remark: &Notice, area: Rect, buf: &mut Buffer) {
        match self.place {
            TextPlace::Under => remark.draw(self.appearance, area, buf),
            TextPlace::Beside => {
                let text: Text = wrap(&remark.text, area.width).into_iter().collect();
                text.style(remark.tone.style(self.appearance))
                    .render(area, buf);
            }
        }
    }
}

impl Widget for Remarks<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let gap = u16::from(self.place == TextPlace::Beside);
        let mut y = area.y;
        if !self.legend.is_empty() {
            Text::from(self.legend.clone()).render(area, buf);
            y += self.legend.len() as u16 + gap;
        }
        for remark in self.urgent.iter().chain(&self.others) {
            let room = area.bottom().saturating_sub(y);
            let needed = height(remark, area.width);
            if needed > room && y > area.y {
                continue;
            }
            let height = needed.min(room);
            self.draw(remark, Rect { y, height, ..area }, buf);
            y += height + gap;
        }
    }
}

fn height(remark: &Notice, width: u16) -> u16 {
    wrap(&remark.text, width).len() as u16
}
