//! Draws a page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::cards::CardView;
use super::layout::PageLayout;
use super::model::{Page, PageRow, PageTable};
use super::table::{TableColumns, TableLayout, text_area};
use crate::config::{Direction, Role};
use crate::widgets::appearance::Appearance;
use crate::widgets::frame::Frame;
use crate::widgets::notice::{Notice, Tone};
use crate::widgets::text::{centre, left, right, width, wrap};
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
        for (index, table) in self.page.tables.iter().enumerate() {
            let layout = &self.layout.tables[index];
            self.draw_table(table, layout, buf);
            for (row, line) in layout.lines() {
                let view = PageRowView {
                    appearance: self.appearance,
                    row: &table.rows[row],
                    columns: &layout.columns,
                    is_selected: self.layout.first_rows[index] + row == self.selected,
                };
                view.render(line, buf);
            }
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
        let (Some(trend), Some(mut area)) = (self.page.trend, self.layout.charts) else {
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
    appearance: &'a Appearance,
    row: &'a PageRow<C>,
    columns: &'a TableColumns,
    is_selected: bool,
}

impl<C> PageRowView<'_, C> {
    /// The selected row has one style throughout.
    fn style(&self, ink: Role) -> Style {
        if self.is_selected {
            self.appearance.selection()
        } else {
            self.appearance.ink(ink)
        }
    }

    fn draw_label_and_detail(&self, area: Rect, buf: &mut Buffer) {
        let row = &self.row.row;
        left(&row.label, self.style(self.row.ink), area, buf);
        if width(&row.label) + width(&row.detail) < area.width {
            right(&row.detail, self.style(Role::Dim), area, buf);
        }
    }

    fn draw_columns(&self, line: Rect, buf: &mut Buffer) {
        let style = self.style(self.row.ink);
        let label = within(self.columns.label, line);
        left(&self.row.row.label, style, label, buf);
        if let (Some(length), Some(column)) = (self.row.bar, self.columns.bar) {
            let [filled, _] = self.appearance.glyphs.bar;
            let bar = filled.repeat((length * f64::from(column.width)).ceil() as usize);
            left(&bar, self.style(Role::Risky), within(column, line), buf);
        }
        for (cell, &column) in self.row.cells.iter().zip(&self.columns.cells) {
            right(cell, style, within(column, line), buf);
        }
    }
}

impl<C> Widget for PageRowView<'_, C> {
    fn render(self, line: Rect, buf: &mut Buffer) {
        if self.is_selected {
            let selection = self.appearance.selection();
            let mark = self.appearance.glyphs.arrow(Direction::Right);
            buf.set_style(line, selection);
            left(&format!(" {mark}"), selection, line, buf);
        }
        if self.row.cells.is_empty() {
            self.draw_label_and_detail(text_area(line), buf);
        } else {
            self.draw_columns(line, buf);
        }
    }
}
