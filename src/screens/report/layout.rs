//! Where the parts of the report's page go.
//!
//! The whole board stands beside the text if both fit, or else above it. Failing that, a close-up
//! of the board stands beside the moments. In the smallest windows the text stands alone.

use ratatui::layout::{Margin, Rect};

use super::text::ReportText;
use crate::engine::Size;
use crate::widgets::Appearance;
use crate::widgets::board::{Pane, TileSize};
use crate::widgets::window::{above_key_bar, middle, nth_line, take_lines};

/// Text is hard to read in a column that is narrower or wider than these.
const NARROWEST_TEXT: u16 = 42;
const WIDEST_TEXT: u16 = 64;
/// A page of one column grows to this, unless the board is wider.
const WIDEST_PAGE: u16 = 92;
const COLUMN_GAP: u16 = 2;
/// The board's column also holds the caption and the graph, which need this much.
const NARROWEST_BOARD_COLUMN: u16 = 32;
/// The longest caption takes about this many characters, with what wrapping leaves empty.
const CAPTION_CHARACTERS: u16 = 180;
/// The heights of the graph, with its axis.
const LOWEST_GRAPH: u16 = 2;
const TALLEST_GRAPH: u16 = 6;
/// The heights of a close-up, with its border.
const LOWEST_CLOSE_UP: u16 = 8;
const GOOD_CLOSE_UP: u16 = 9;
const TALLEST_CLOSE_UP: u16 = 18;
/// The width of a close-up with its border. An odd number of cells has a middle one.
const CLOSE_UP_WIDTH: u16 = 28;

pub struct ReportLayout {
    pub heading: Rect,
    /// The sentences. The moments follow them here, unless they have a place of their own.
    pub text: Rect,
    pub moments: Option<Rect>,
    pub board: Option<Pane>,
    pub graph: Option<Rect>,
}

/// Hands out the lines of an area from the top down.
struct Column(Rect);

impl Column {
    /// The middle of `room`.
    fn centred(room: Rect, width: u16, height: u16) -> Self {
        let height = height.min(room.height);
        Self(Rect {
            y: room.y + (room.height - height) / 2,
            height,
            ..middle(room, width)
        })
    }

    fn take(&mut self, lines: u16) -> Rect {
        take_lines(&mut self.0, lines)
    }

    /// Leaves a line empty if more than `needed` are left.
    fn gap_above(&mut self, needed: u16) {
        if self.0.height > needed {
            self.take(1);
        }
    }

    /// Keeps this many columns, and gives away those beyond a gap.
    fn split_off_right(&mut self, kept: u16) -> Self {
        let right = Rect {
            x: self.0.x + kept + COLUMN_GAP,
            width: self.0.width - kept - COLUMN_GAP,
            ..self.0
        };
        self.0.width = kept;
        Self(right)
    }
}

/// The lines that the longest caption takes at this width, with its title.
fn caption_height(width: u16) -> u16 {
    CAPTION_CHARACTERS.div_ceil(width) + 1
}

/// The graph takes a part of the lines that nothing else needs.
fn graph_height(spare: u16) -> u16 {
    (LOWEST_GRAPH + spare * 2 / 3).min(TALLEST_GRAPH)
}

/// What has to be placed, and the room for it.
struct Planner<'a> {
    room: Rect,
    board: Size,
    text: &'a ReportText<'a>,
}

impl ReportLayout {
    pub fn new(window: Rect, board: Size, text: &ReportText, appearance: &Appearance) -> Self {
        let above_keys = above_key_bar(window);
        let planner = Planner {
            room: above_keys.inner(Margin::new(1, 0)),
            board,
            text,
        };
        let tiles = TileSize::all(appearance);
        if let Some(layout) = tiles.iter().find_map(|&tile| planner.beside(tile)) {
            return layout;
        }
        if let Some(layout) = tiles.iter().find_map(|&tile| planner.above(tile)) {
            return layout;
        }
        planner.close_up().unwrap_or_else(|| planner.text_alone())
    }

    /// The line of the text's place in which a line of the text shows, if it does.
    pub fn text_line(&self, line: usize, scroll: usize) -> Option<Rect> {
        let offset = line.checked_sub(scroll)?;
        let is_in_view = offset < self.text.height.into();
        is_in_view.then(|| nth_line(self.text, offset as u16))
    }
}

impl Planner<'_> {
    fn beside(&self, tile: TileSize) -> Option<ReportLayout> {
        let board = Pane::room_for(self.board, tile);
        let left_width = board.width.max(NARROWEST_BOARD_COLUMN);
        let text_room = self.room.width.checked_sub(left_width + COLUMN_GAP)?;
        if text_room < NARROWEST_TEXT {
            return None;
        }
        let text_width = text_room.min(WIDEST_TEXT);
        let caption_lines = caption_height(left_width - 2);

        // The heading and the board's upper border come before both the grid and the text.
        let left_height = 1 + board.height + caption_lines + LOWEST_GRAPH;
        let right_height = 2 + self.text.height(text_width);
        let spare = self.room.height.checked_sub(left_height)?;
        if right_height > self.room.height {
            return None;
        }
        let graph_lines = graph_height(spare);
        let gap = u16::from(spare >= graph_lines);
        let height = right_height.max(left_height + gap + graph_lines - LOWEST_GRAPH);

        let mut left = Column::centred(self.room, left_width + COLUMN_GAP + text_width, height);
        let heading = left.take(1).inner(Margin::new(1, 0));
        let mut right = left.split_off_right(left_width);
        right.take(1);
        Some(ReportLayout {
            heading,
            text: right.0,
            moments: None,
            board: Some(Pane {
                area: left.take(board.height),
                tile,
                message: left.take(caption_lines + gap).inner(Margin::new(1, 0)),
            }),
            graph: Some(left.take(graph_lines).inner(Margin::new(1, 0))),
        })
    }

    fn above(&self, tile: TileSize) -> Option<ReportLayout> {
        let board = Pane::room_for(self.board, tile);
        if board.width > self.room.width {
            return None;
        }
        let width = board.width.max(WIDEST_PAGE).min(self.room.width);
        let caption_lines = caption_height(width);
        let text_lines = self.text.height(width);
        let others = 1 + board.height + caption_lines + 1 + text_lines;
        let graph_lines = graph_height(self.room.height.checked_sub(others + LOWEST_GRAPH)?);

        let mut page = Column::centred(self.room, width, others + graph_lines);
        let heading = page.take(1);
        let pane = Pane {
            area: page.take(board.height),
            tile,
            message: page.take(caption_lines),
        };
        let graph = page.take(graph_lines);
        page.take(1);
        Some(ReportLayout {
            heading,
            text: page.0,
            moments: None,
            board: Some(pane),
            graph: Some(graph),
        })
    }

    fn close_up(&self) -> Option<ReportLayout> {
        let width = self.room.width.min(WIDEST_PAGE);
        if width < CLOSE_UP_WIDTH + COLUMN_GAP + NARROWEST_TEXT {
            return None;
        }
        let text_lines = self.text.sentences_height(width);
        let spare = self
            .room
            .height
            .checked_sub(1 + text_lines + LOWEST_GRAPH)?;
        if spare < LOWEST_CLOSE_UP {
            return None;
        }

        let tallest = 1 + 1 + text_lines + 1 + TALLEST_CLOSE_UP + 1 + TALLEST_GRAPH;
        let mut page = Column::centred(self.room, width, tallest);
        let heading = page.take(1);
        page.gap_above(text_lines + 1 + GOOD_CLOSE_UP + LOWEST_GRAPH);
        let text = page.take(text_lines);
        page.gap_above(LOWEST_CLOSE_UP + LOWEST_GRAPH);

        let beyond_good = page.0.height.saturating_sub(GOOD_CLOSE_UP + LOWEST_GRAPH);
        let graph_lines = graph_height(beyond_good / 2);
        let mut left = Column(page.take(page.0.height - graph_lines));
        let mut right = left.split_off_right(CLOSE_UP_WIDTH);
        let moments = right.take(self.text.moment_count() as u16);
        right.gap_above(LOWEST_GRAPH);
        Some(ReportLayout {
            heading,
            text,
            moments: Some(moments),
            board: Some(Pane {
                area: left.0,
                tile: TileSize::SMALLEST,
                message: right.0,
            }),
            graph: Some(page.0),
        })
    }

    fn text_alone(&self) -> ReportLayout {
        let width = self.room.width.min(WIDEST_PAGE);
        let text_lines = self.text.height(width);
        let mut page = Column::centred(self.room, width, self.room.height);
        let heading = page.take(1);
        page.gap_above(text_lines + LOWEST_GRAPH);
        let text = page.take(text_lines);
        page.gap_above(LOWEST_GRAPH);
        let graph = page.take(TALLEST_GRAPH);
        ReportLayout {
            heading,
            text,
            moments: None,
            board: None,
            graph: (graph.height >= LOWEST_GRAPH).then_some(graph),
        }
    }
}
