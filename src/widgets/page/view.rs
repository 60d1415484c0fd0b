//! Draws a page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::cards::CardView;
use super::layout::PageLayout;
use super::model::{Page, PageRow, PageTable};
use super::table::{TableColumns, TableLayout, text_area};
use crate::config::{Direction, Role};
use crate::widgets::appearance::Appearance;
use crate::widgets::frame::Frame;
use crate::widgets::notice::{Notice, Tone};
use crate::widgets::row_pen::RowPen;
use crate::widgets::text::{centre, left, right, wrap};
use crate::widgets::trend_charts::TrendCharts;

/// Lower charts go without a box, which would take two of their lines.
const LOWEST_BOXED_CHARTS: u16 = 11;

pub struct PageView<'a, C> {
    pub appearance: &'a Appearance,
    pub page: &'a Page<'a, C>,
    pub layout: &'a PageLayout,
    pub selected: usize,
}

impl<C> Widget for PageView<'_, C> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        self.draw_title(buf);
        for (card, &area) in self.page.cards.iter().zip(&self.layout.cards) {
            let view = CardView {
                appearance: self.appearance,
                card,
                size: self.layout.card_size,
            };
            view.render(area, buf);
        }
        self.draw_charts(buf);
        for (table, layout) in self.page.tables.iter().zip(&self.layout.tables) {
            self.draw_table(table, layout, buf);
            self.draw_rows(table, layout, buf);
        }
        self.draw_note(buf);
    }
}

impl<C> PageView<'_, C> {
    fn draw_title(&self, buf: &mut Buffer) {
        let appearance = self.appearance;
        let style = appearance.bold(Role::Accent);
        centre(&self.page.title, style, self.layout.title, buf);
        let arrows = self.layout.arrows.into_iter().flatten();
        for (area, direction) in arrows.zip([Direction::Left, Direction::Right]) {
            centre(appearance.glyphs.arrow(direction), style, area, buf);
        }
    }

    fn draw_charts(&self, buf: &mut Buffer) {
        let appearance = self.appearance;
        let Some(trend) = self.page.trend else {
            return;
        };
        let Some(mut area) = self.layout.charts else {
            return;
        };
        if area.height >= LOWEST_BOXED_CHARTS {
            let frame = Frame {
                appearance,
                title: appearance.words.trend_title(),
                shown: 0..0,
                lines: 0,
            };
            frame.render(area, buf);
            area = area.inner(Margin::new(2, 1));
        }
        TrendCharts { appearance, trend }.render(area, buf);
    }

    /// Draws all of a table but its rows.
    fn draw_table(&self, table: &PageTable<C>, layout: &TableLayout, buf: &mut Buffer) {
        let appearance = self.appearance;
        let frame = Frame {
            appearance,
            title: &table.title,
            shown: layout.shown.clone(),
            lines: table.rows.len(),
        };
        frame.render(layout.frame, buf);

        let mut lines = layout.sentences.rows();
        for (text, style) in [
            (&table.answer, appearance.bold(Role::Text)),
            (&table.advice, appearance.ink(Role::Text)),
        ] {
            for (part, line) in wrap(text, layout.sentences.width).iter().zip(&mut lines) {
                left(part, style, line, buf);
            }
        }

        if let Some(line) = layout.headings {
            for (heading, &column) in table.headings.iter().zip(&layout.columns.cells) {
                right(
                    heading,
                    appearance.ink(Role::Dim),
                    within(column, line),
                    buf,
                );
            }
        }
    }

    fn draw_rows(&self, table: &PageTable<C>, layout: &TableLayout, buf: &mut Buffer) {
        for (index, line) in layout.lines() {
            let pen = RowPen {
                appearance: self.appearance,
                is_selected: layout.first_row + index == self.selected,
            };
            let view = PageRowView {
                pen,
                row: &table.rows[index],
                columns: &layout.columns,
            };
            view.render(line, buf);
        }
    }

    fn draw_note(&self, buf: &mut Buffer) {
        let area = self.layout.note;
        if let Some(note) = &self.page.note {
            note.draw(self.appearance, area, buf);
        } else if let Some(selected) = self.page.rows().nth(self.selected) {
            Notice::new(Tone::Quiet, &selected.row.about).draw(self.appearance, area, buf);
        }
    }
}

/// Where a column crosses a line.
fn within(column: Rect, line: Rect) -> Rect {
    Rect::new(column.x, line.y, column.width, 1)
}

struct PageRowView<'a, C> {
    pen: RowPen<'a>,
    row: &'a PageRow<C>,
    columns: &'a TableColumns,
}

impl<C> PageRowView<'_, C> {
    fn draw_columns(&self, line: Rect, buf: &mut Buffer) {
        let style = self.pen.style(self.row.ink);
        let label = within(self.columns.label, line);
        left(&self.row.row.label, style, label, buf);
        if let Some(length) = self.row.bar
            && let Some(column) = self.columns.bar
        {
            let [filled, _] = self.pen.appearance.glyphs.bar;
            let bar = filled.repeat((length * f64::from(column.width)).ceil() as usize);
            left(&bar, self.pen.style(Role::Risky), within(column, line), buf);
        }
        for (cell, &column) in self.row.cells.iter().zip(&self.columns.cells) {
            right(cell, style, within(column, line), buf);
        }
    }
}

impl<C> Widget for PageRowView<'_, C> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        let pen = self.pen;
        pen.mark_if_selected(line, buf);
        if self.row.cells.is_empty() {
            pen.draw_label_and_detail(&self.row.row, self.row.ink, text_area(line), buf);
        } else {
            self.draw_columns(line, buf);
        }
    }
}
