//! Where the parts of the daily screen go.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

use crate::widgets::window::above_key_bar;
use crate::widgets::{Calendar, Way};

const BOX_WIDTH: u16 = 40;
const WIDEST_MARGIN: u16 = 3;
const ARROW_WIDTH: u16 = 5;
/// The smallest window holds a line of figures, the month's name, its weeks and the row to play.
const LEAST_HEIGHT: u16 = Calendar::WEEKS + 3;

/// A part that the window has no room for has no height.
pub struct DailyLayout {
    pub frame: Option<Rect>,
    pub figures: Rect,
    pub month: Rect,
    pub calendar: Rect,
    pub legend: Rect,
    pub play: Rect,
    pub note: Rect,
}

impl DailyLayout {
    pub fn new(window: Rect) -> Self {
        let above_keys = above_key_bar(window);
        let extra = ExtraLines::within(above_keys.height - LEAST_HEIGHT);
        let heights = extra.heights_in_box();

        let box_height = heights.iter().sum::<u16>() + extra.border;
        let box_and_note = Layout::vertical([box_height, extra.note].map(Constraint::Length));
        let [outer, note] = box_and_note.flex(Flex::Center).areas(above_keys);
        let outer = outer.centered_horizontally(Constraint::Length(BOX_WIDTH));

        let margin = ((outer.width - Calendar::WIDTH) / 2).min(WIDEST_MARGIN);
        let inner = outer.inner(Margin::new(margin, extra.border / 2));
        let [mut figures, _, month, calendar, legend, _, play] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inner);
        if extra.figures == 0 {
            // All the figures share one line, which needs the whole width.
            figures = Rect { height: 1, ..outer };
        }

        let calendar_width = Constraint::Length(Calendar::WIDTH);
        Self {
            frame: (extra.border > 0).then_some(outer),
            figures,
            month: month.centered_horizontally(calendar_width),
            calendar: calendar.centered_horizontally(calendar_width),
            legend,
            play: Rect {
                x: outer.x + 1,
                width: outer.width - 2,
                ..play
            },
            note,
        }
    }

    /// The arrow beside the month's name that turns the calendar this way.
    pub fn arrow(&self, way: Way) -> Rect {
        let x = match way {
            Way::Backward => self.month.x,
            Way::Forward => self.month.right() - ARROW_WIDTH,
        };
        Rect {
            x,
            width: ARROW_WIDTH,
            ..self.month
        }
    }
}

/// The lines that each part gets beyond those of the smallest window.
struct ExtraLines {
    weekdays: u16,
    legend: u16,
    figures: u16,
    border: u16,
    note: u16,
    gaps: u16,
}

impl ExtraLines {
    /// The parts take their lines in the order written here, the most useful first.
    fn within(mut spare: u16) -> Self {
        Self {
            weekdays: take_lines(1, &mut spare),
            legend: take_lines(1, &mut spare),
            figures: take_lines(1, &mut spare),
            border: take_lines(2, &mut spare),
            note: take_lines(2, &mut spare),
            gaps: take_lines(2, &mut spare),
        }
    }

    /// The heights of the parts inside the box, from the top down.
    fn heights_in_box(&self) -> [u16; 7] {
        let figures = 1 + self.figures;
        let gap = self.gaps / 2;
        let month = 1;
        let calendar = self.weekdays + Calendar::WEEKS;
        let play = 1;
        [figures, gap, month, calendar, self.legend, gap, play]
    }
}

/// Takes all the wanted lines, or none if too few are spare.
fn take_lines(wanted: u16, spare: &mut u16) -> u16 {
    if wanted > *spare {
        return 0;
    }
    *spare -= wanted;
    wanted
}
