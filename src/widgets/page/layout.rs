//! Where a page's title, cards, charts, tables and note go.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::cards::CardSize;
use super::model::Page;
use super::table::{GUTTER, TableLayout};
use crate::config::Key;
use crate::widgets::appearance::Appearance;
use crate::widgets::target::Target;
use crate::widgets::text::width;
use crate::widgets::trend_charts::TrendCharts;
use crate::widgets::window::{KEY_BAR_LINES, middle, take_lines};

const TITLE_LINES: u16 = 1;
const NOTE_LINES: u16 = 2;
const WIDEST_PAGE: u16 = 184;
/// Each side has a margin of one column for each this many of the window's.
const COLUMNS_PER_MARGIN: u16 = 40;
/// The columns of each arrow beside the title, with the room around it that can be clicked too.
const ARROW: u16 = 5;
/// The arrows stay this far apart, so that they do not move from under the mouse.
const NARROWEST_TITLE: u16 = 24;
/// Cards give way before the tables get lower than this.
const TABLES_BESIDE_CARDS: u16 = 6;
/// Charts give way before the tables get lower than this.
const TABLES_BESIDE_CHARTS: u16 = 9;
/// They also give way before the cards get lower than this.
const CARDS_BESIDE_CHARTS: u16 = 4;
const LOWEST_CHARTS: u16 = 7;
const TALLEST_CHARTS: u16 = 24;
/// The gaps lie under the title, the cards and the charts.
const GAPS: u16 = 3;

pub struct PageLayout {
    pub(super) title: Rect,
    pub(super) arrows: Option<[Rect; 2]>,
    pub(super) card_size: CardSize,
    /// This is empty if there is no room for the cards.
    pub(super) cards: Vec<Rect>,
    pub(super) charts: Option<Rect>,
    pub(super) tables: Vec<TableLayout>,
    pub(super) note: Rect,
}

/// How many lines each part of a page gets.
#[derive(Default)]
struct PageHeights {
    card_size: Option<CardSize>,
    cards: u16,
    charts: u16,
    tables: u16,
    gap: u16,
    unused: u16,
}

/// The height that the tallest table needs, with its rows close together and with them spaced.
#[derive(Default)]
struct TableHeights {
    least: u16,
    spaced: u16,
}

impl TableHeights {
    fn of<C>(page: &Page<C>, columns: &[Rect]) -> Self {
        let mut heights = Self::default();
        for (table, column) in page.tables.iter().zip(columns) {
            heights.least = heights.least.max(table.least_height(column.width));
            heights.spaced = heights.spaced.max(table.spaced_height(column.width));
        }
        heights
    }
}

impl PageHeights {
    /// Each part first gets the least that it needs.
    fn new<C>(page: &Page<C>, wanted: &TableHeights, room: Rect, appearance: &Appearance) -> Self {
        let mut heights = Self {
            unused: room.height,
            ..Self::default()
        };
        let has_charts = page
            .trend
            .is_some_and(|trend| TrendCharts::fit(trend, room.width));
        let with_charts = TABLES_BESIDE_CHARTS + LOWEST_CHARTS + CARDS_BESIDE_CHARTS;
        if has_charts && room.height >= with_charts {
            heights.tables = heights.take(wanted.least.min(TABLES_BESIDE_CHARTS));
            heights.charts = heights.take(LOWEST_CHARTS);
        } else {
            heights.tables = heights.take(wanted.least.min(TABLES_BESIDE_CARDS));
        }

        let for_cards = Rect {
            height: heights.unused,
            ..room
        };
        heights.card_size = CardSize::largest(&page.cards, for_cards, appearance);
        if let Some(size) = heights.card_size {
            heights.cards = heights.take(size.height(&page.cards, appearance));
        }
        heights.grow(wanted, room.height);
        heights
    }

    /// Shares out the lines that are left.
    fn grow(&mut self, wanted: &TableHeights, room: u16) {
        self.tables += self.take(wanted.least.min(TABLES_BESIDE_CHARTS) - self.tables);
        if self.unused >= GAPS {
            self.take(GAPS);
            self.gap = 1;
        }
        // On a page without cards, the tables lead and the charts only fill the rest.
        if self.charts > 0 && self.cards > 0 {
            self.charts += self.take((room / 3).saturating_sub(self.charts));
        }
        self.tables += self.take(wanted.least - self.tables);
        if self.charts > 0 {
            self.charts += self.take((room / 3).saturating_sub(self.charts));
        }
        if self.unused >= wanted.spaced - self.tables {
            self.tables += self.take(wanted.spaced - self.tables);
        }
        if self.charts > 0 {
            self.charts += self.take(TALLEST_CHARTS.saturating_sub(self.charts));
        }
    }

    fn take(&mut self, wanted: u16) -> u16 {
        let taken = wanted.min(self.unused);
        self.unused -= taken;
        taken
    }

    fn place_charts_and_tables(&self, rest: &mut Rect) -> [Rect; 2] {
        if self.cards == 0 && self.charts > 0 {
            let tables = self.place(self.tables, rest);
            [take_lines(rest, self.charts), tables]
        } else {
            let charts = self.place(self.charts, rest);
            [charts, take_lines(rest, self.tables)]
        }
    }

    /// Cuts a part off the top of `rest`, along with the gap under it.
    fn place(&self, height: u16, rest: &mut Rect) -> Rect {
        let area = take_lines(rest, height);
        if height > 0 {
            take_lines(rest, self.gap);
        }
        area
    }
}

impl PageLayout {
    pub fn new<C>(area: Rect, page: &Page<C>, selected: usize, appearance: &Appearance) -> Self {
        let margins = 2 * (area.width / COLUMNS_PER_MARGIN);
        let mut rest = middle(area, WIDEST_PAGE.min(area.width - margins));
        rest.height -= KEY_BAR_LINES;
        let room = Rect {
            height: rest.height - TITLE_LINES - NOTE_LINES,
            ..rest
        };
        let columns = table_columns(page, room);
        let heights = PageHeights::new(page, &TableHeights::of(page, &columns), room, appearance);

        take_lines(&mut rest, heights.unused / 2);
        let title_line = heights.place(TITLE_LINES, &mut rest);
        let cards = heights.place(heights.cards, &mut rest);
        let [charts, tables] = heights.place_charts_and_tables(&mut rest);

        let card_size = heights.card_size.unwrap_or(CardSize::Line);
        let title_width = width(&page.title).max(NARROWEST_TITLE);
        let title = middle(title_line, title_width.min(room.width - 2 * ARROW));
        let mut layout = Self {
            title,
            arrows: page.has_arrows.then(|| arrows_beside(title)),
            card_size,
            cards: card_areas(cards, page.cards.len(), card_size),
            charts: (heights.charts > 0).then_some(charts),
            tables: Vec::new(),
            note: take_lines(&mut rest, NOTE_LINES),
        };
        let mut first_row = 0;
        for (table, column) in page.tables.iter().zip(columns) {
            let frame = Rect::new(column.x, tables.y, column.width, tables.height);
            layout
                .tables
                .push(TableLayout::new(frame, table, first_row, selected));
            first_row += table.rows.len();
        }
        layout
    }

    pub fn label_start(&self, row: usize) -> Option<Position> {
        for table in &self.tables {
            for (index, line) in table.lines() {
                if table.first_row + index == row {
                    return Some(Position::new(line.x + GUTTER, line.y));
                }
            }
        }
        None
    }

    pub fn hit_test<C>(&self, page: &Page<C>, at: Position) -> Option<Target> {
        let arrows = self.arrows.iter().flatten();
        for (arrow, code) in arrows.zip([KeyCode::Left, KeyCode::Right]) {
            if arrow.contains(at) {
                return Some(Target::Key(Key::plain(code)));
            }
        }
        for (card, area) in page.cards.iter().zip(&self.cards) {
            if area.contains(at) {
                return card.key.map(Target::Key);
            }
        }
        for table in &self.tables {
            if table.frame.contains(at) {
                return Some(Target::Row(table.first_row + table.row_at(at.y)?));
            }
        }
        None
    }
}

/// The tables share the width in proportion to what they need.
fn table_columns<C>(page: &Page<C>, room: Rect) -> Vec<Rect> {
    let shares = page.tables.iter().map(|table| table.full_width());
    let layout = Layout::horizontal(shares.map(Constraint::Fill));
    layout.spacing(1).split(room).to_vec()
}

fn arrows_beside(title: Rect) -> [Rect; 2] {
    [title.x - ARROW, title.right()].map(|x| Rect::new(x, title.y, ARROW, 1))
}

fn card_areas(area: Rect, count: usize, size: CardSize) -> Vec<Rect> {
    if size == CardSize::Line {
        return area.rows().collect();
    }
    let layout = Layout::horizontal(vec![Constraint::Fill(1); count]);
    layout.split(area).to_vec()
}
