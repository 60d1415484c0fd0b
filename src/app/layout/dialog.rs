//! A dialog's box, rows and columns.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::{Target, width};
use crate::app::Order;
use crate::app::dialog::{Dialog, Heading, Row};

const CHART_HEIGHT: u16 = 7;
const CHART_WIDTH: u16 = 76;
const SAMPLE_HEIGHT: u16 = 2;
const ART_WIDTH: u16 = 56;
/// With the tagline, and a blank line after it.
const LOGO_HEIGHT: u16 = 10;
const MIN_WIDTH: u16 = 38;
const NOTE_LINES: u16 = 2;
/// Before the label: a margin, the selection's mark, the digit and a space.
const LABEL_INDENT: u16 = 5;
/// Each arrow of a stepper, with the room around it that takes its clicks.
const ARROW: u16 = 3;

pub struct DialogLayout {
    /// The logo, the theme's sample or the chart.
    pub art: Option<Rect>,
    pub frame: Rect,
    pub list: Rect,
    /// The rows in view.
    pub shown: Range<usize>,
    pub note: Rect,
    label_width: u16,
    stepper_width: u16,
}

/// The parts of one row.
pub struct RowLayout {
    pub line: Rect,
    pub label: Rect,
    pub back: Rect,
    pub value: Rect,
    pub forward: Rect,
    pub detail: Rect,
}

impl DialogLayout {
    pub fn new(area: Rect, dialog: &Dialog, selected: usize) -> Self {
        let widest = |part: fn(&Row) -> u16| dialog.rows.iter().map(part).max().unwrap_or(0);
        let label_width = widest(|row| width(&row.label)).min(30) + 1;
        let stepper_width = widest(|row| {
            row.stepper.as_deref().map_or(0, |value| width(value).clamp(12, 32) + 2 * ARROW)
        });
        let after_label = |row: &Row| {
            width(&row.detail).min(40) + if row.stepper.is_some() { stepper_width } else { 0 }
        };
        let rest = dialog.rows.iter().map(after_label).max().unwrap_or(0).max(10);
        let least_width =
            if matches!(dialog.heading, Heading::Chart(..)) { CHART_WIDTH } else { MIN_WIDTH };
        let frame_width = (LABEL_INDENT + label_width + rest + 5).max(least_width).min(area.width);
        // In a narrow box the details go first, then the ends of the labels.
        let inner = frame_width - 2 - LABEL_INDENT;
        let stepper_width = stepper_width.min(inner * 3 / 5);
        let label_width = label_width.min(inner - stepper_width);

        let room = area.height - 1 - NOTE_LINES;
        let rows = u16::try_from(dialog.rows.len()).unwrap_or(u16::MAX).min(room - 2);
        // The lines of art above the frame, and inside it.
        let (above, inside) = match dialog.heading {
            Heading::Logo if area.width >= ART_WIDTH && rows + 2 + LOGO_HEIGHT <= room => {
                (LOGO_HEIGHT, 0)
            }
            Heading::Preview(_) if room > 10 => (SAMPLE_HEIGHT, 0),
            Heading::Chart(..) if area.width >= 40 && room > 13 => (0, CHART_HEIGHT),
            _ => (0, 0),
        };
        let rows = rows.min(room - 2 - above - inside);
        let padding = u16::from(above + inside + rows + 4 <= room);
        let frame_height = inside + rows + 2 + 2 * padding;
        let top = area.y + (room + 1 - above - frame_height) / 2;

        let centred =
            |width: u16, y, height| Rect::new(area.x + (area.width - width) / 2, y, width, height);
        let frame = centred(frame_width, top + above, frame_height);
        let art = match inside {
            0 => centred(ART_WIDTH.min(area.width), top, above),
            _ => centred(frame_width - 6, frame.y + 1 + padding, inside),
        };
        let first = selected
            .saturating_sub(usize::from(rows / 2))
            .min(dialog.rows.len() - usize::from(rows));
        Self {
            art: Some(art).filter(|art| !art.is_empty()),
            frame,
            list: Rect::new(frame.x + 1, frame.y + 1 + padding + inside, frame.width - 2, rows),
            shown: first..first + usize::from(rows),
            note: centred(
                area.width.min(78),
                frame.bottom(),
                (area.bottom() - 1 - frame.bottom()).min(4),
            ),
            label_width,
            stepper_width,
        }
    }

    pub fn row(&self, index: usize, row: &Row) -> RowLayout {
        let line =
            Rect { y: self.list.y + (index - self.shown.start) as u16, height: 1, ..self.list };
        let mut x = line.x + LABEL_INDENT;
        let mut next = |width| {
            let part = Rect { x, width, ..line };
            x += width;
            part
        };
        let label = next(self.label_width);
        let (arrow, value) = match row.stepper {
            Some(_) => (ARROW, self.stepper_width - 2 * ARROW),
            None => (0, 0),
        };
        let (back, value, forward) = (next(arrow), next(value), next(arrow));
        let detail = next(line.right().saturating_sub(forward.right() + 2));
        RowLayout { line, label, back, value, forward, detail }
    }

    pub fn target_at(&self, dialog: &Dialog, place: Position) -> Option<Target> {
        if !self.list.contains(place) {
            return None;
        }
        let index = self.shown.start + usize::from(place.y - self.list.y);
        let parts = self.row(index, &dialog.rows[index]);
        Some(match place {
            _ if parts.back.contains(place) => Target::Step(index, Order::Backward),
            _ if parts.forward.contains(place) => Target::Step(index, Order::Forward),
            _ => Target::Row(index),
        })
    }
}
