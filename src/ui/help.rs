//! The help page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::pen::{Pen, left};
use super::tile::Paint;
use crate::app::App;
use crate::app::layout::{HelpLayout, Tile};
use crate::app::screens::HelpLine;
use crate::config::Role;
use crate::engine::Face::{self, Covered, Flag, Open};
use crate::engine::Pos;

const PICTURE: [[Face; 4]; HelpLayout::PICTURE_ROWS] = [
    [Open(0), Open(1), Flag, Covered],
    [Open(0), Open(1), Open(2), Covered],
    [Open(0), Open(0), Open(1), Covered],
];
const HIGHLIGHTED: Pos = Pos::new(1, 1);

pub struct HelpPage<'a> {
    pub app: &'a App,
    pub scroll: usize,
}

impl Widget for HelpPage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (pen, page) = (Pen::new(self.app.look()), HelpLayout::new(area));
        let lines = self.app.help_lines(&page);
        let furthest = lines.len().saturating_sub(page.text.height.into());
        let scroll = self.scroll.min(furthest);
        pen.frame(pen.words.menu_help(), page.frame, buf);
        pen.more_marks(scroll > 0, scroll < furthest, page.frame, buf);
        for (line, row) in lines.iter().skip(scroll).zip(page.text.rows()) {
            let after = |indent| Rect { x: row.x + indent, width: row.width - indent, ..row };
            match line {
                HelpLine::Heading(title) => left(title, pen.bold(Role::Good), row, buf),
                HelpLine::Text(text) => left(text, pen.ink(Role::Text), row, buf),
                HelpLine::Picture(number, caption) => {
                    picture_row(pen, *number, row.as_position(), buf);
                    left(caption, pen.ink(Role::Text), after(HelpLayout::PICTURE_WIDTH), buf);
                }
                HelpLine::Binding { keys, meaning } => {
                    left(keys, pen.bold(Role::Accent), row, buf);
                    left(meaning, pen.ink(Role::Text), after(page.keys_width()), buf);
                }
            }
        }
    }
}

fn picture_row(pen: Pen, row: u8, start: Position, buf: &mut Buffer) {
    for (&face, col) in PICTURE.get(usize::from(row)).into_iter().flatten().zip(0..) {
        let pos = Pos::new(row, col);
        let paint = Paint::of(face, pos, pen);
        let paint = if pos == HIGHLIGHTED { paint.under_cursor(pen) } else { paint };
        paint.draw(
            Tile::SMALL,
            Position { x: start.x + Tile::SMALL.width * u16::from(col), ..start },
            pen,
            buf,
        );
    }
}
