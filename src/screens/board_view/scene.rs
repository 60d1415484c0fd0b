//! What one frame of a board shows, and where its texts go.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::cells::{SceneCells, highlights_of};
use crate::config::Role;
use crate::engine::{Game, Pos, Status};
use crate::i18n::{Highlight, LitGroup, Piece, Words};
use crate::screens::common::{Context, Pressed};
use crate::solver::Odds;
use crate::widgets::board::{
    BoardLayout, Caption, ClockDisplay, GridView, MineCounter, Panel, Rulers, Smiley,
};
use crate::widgets::text::{centre, erase, join_fitting, wrap};
use crate::widgets::{Notice, Target};

/// `BoardView::scene` starts one, and the screen adds what is its own.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub layout: BoardLayout,
    pub cursor: Pos,
    pub shows_cursor: bool,
    pub odds: Option<&'a Odds>,
    /// Whether the odds also cover the cells that are sure to be mines.
    pub shows_sure_mines: bool,
    pub clock: Option<String>,
    pub pressed: Option<Pressed>,
    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub celebration: Option<f32>,
    pub panel: Panel,
    pub message: Option<Notice>,
    pub caption: Option<Caption>,
    /// Whether the caption is a verdict, which leaves the side panel to the result if it can.
    pub is_verdict: bool,
    /// Cells that are highlighted, besides those of the caption.
    pub marked: Option<LitGroup>,
}

impl Scene<'_> {
    pub fn highlights(&self) -> HashMap<Pos, Highlight> {
        let captioned = self
            .caption
            .iter()
            .flat_map(|caption| &caption.picture.groups);
        highlights_of(captioned.chain(&self.marked))
    }

    pub(super) fn add_to_verdict(&mut self, sentence: String, words: Words) {
        if self.is_verdict
            && let Some(caption) = &mut self.caption
        {
            // Joining it to an empty sentence puts the language's own gap before it.
            let text = words.join([String::new(), sentence]);
            caption.picture.sentence.push(Piece::Text(text));
        }
    }

    /// Adds a sentence to a verdict, if the message's lines have room for it and for the title.
    pub fn offer_in_verdict(&mut self, sentence: String, words: Words) {
        let shorter = self.caption.clone();
        self.add_to_verdict(sentence, words);
        if let Some(longer) = &self.caption
            && !longer.fits_with_title(self.layout.message, words)
        {
            self.caption = shorter;
        }
    }

    /// The part of the side panel that the caption takes, unless it lies under the board.
    fn caption_side(&self, words: Words) -> Option<Rect> {
        let caption = self.caption.as_ref()?;
        if self.is_verdict && caption.fits_with_title(self.layout.message, words) {
            return None;
        }
        self.layout.panel.lower_part()
    }

    /// A message that is too long for its lines goes to the side panel, if that is free.
    fn message_area(&self) -> Option<Rect> {
        let text = &self.message.as_ref()?.text;
        let usual = self.layout.message;
        let height = wrap(text, usual.width).len() as u16;
        if height > usual.height
            && self.caption.is_none()
            && let Some(side) = self.layout.panel.lower_part()
        {
            return Some(side);
        }
        Some(Rect {
            height: height.min(usual.height),
            ..usual
        })
    }

    /// The lines under the board that the message leaves free.
    fn below_message(&self) -> Rect {
        let lines = self.layout.message;
        let y = self.message_area().map_or(lines.y, Rect::bottom);
        Rect {
            y,
            height: lines.bottom().saturating_sub(y),
            ..lines
        }
    }

    /// A step is always shown whole. Where its usual place is too small, it takes the lines below
    /// that, the key bar's too. Only in a very small window does it then reach up over the board.
    pub fn caption_area(&self, cx: &Context) -> Option<Rect> {
        let caption = self.caption.as_ref()?;
        let usual = self
            .caption_side(cx.words())
            .unwrap_or(self.below_message());
        let height = caption
            .height(usual.width)
            .max(usual.height)
            .min(cx.area.height);
        let y = usual.y.min(cx.area.bottom() - height);
        Some(Rect { y, height, ..usual })
    }

    pub fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        let line = self.layout.key_bar?;
        if self
            .caption_area(cx)
            .is_some_and(|area| area.intersects(line))
        {
            return None;
        }
        Some(line)
    }

    pub fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        if self.caption_area(cx).is_some_and(|area| area.contains(at)) {
            return Some(Target::Caption);
        }
        if let Some(target) = self.layout.hit_test(at) {
            return Some(target);
        }
        let tools = self.panel.tools(self.layout.panel, &cx.appearance)?;
        tools.hit_test(at)
    }

    pub fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let cursor = self.shows_cursor.then_some(self.cursor);
        self.draw_header(cx, buf);
        self.draw_grid(cx, buf);
        self.panel
            .draw(cursor, &cx.appearance, self.layout.panel, buf);
        self.draw_message(cx, buf);
        self.draw_caption(cx, buf);
    }

    /// A board in a pane has neither a header nor a panel.
    pub fn draw_in_pane(&self, cx: &Context, buf: &mut Buffer) {
        self.draw_grid(cx, buf);
        self.draw_message(cx, buf);
        if let Some(caption) = &self.caption
            && let Some(area) = self.caption_area(cx)
        {
            erase(area, cx.appearance.on(Role::Text, Role::Background), buf);
            caption.draw_column(&cx.appearance, area, buf);
        }
    }

    fn draw_grid(&self, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let layout = &self.layout;
        let cursor = self.shows_cursor.then_some(self.cursor);

        let rulers = Rulers {
            appearance,
            layout,
            cursor,
        };
        rulers.render(layout.block, buf);
        let cells = SceneCells::new(self, self.shown_press(cx));
        let grid = GridView {
            appearance,
            layout,
            describe: &|pos| cells.describe(pos),
        };
        grid.render(layout.grid, buf);
    }

    /// A press on a number that would chord it presses the cells around it.
    fn shown_press(&self, cx: &Context) -> Option<Pressed> {
        if self.game.status().is_over() {
            return None;
        }
        let click_chords = cx.settings().game.click_to_chord;
        match self.pressed? {
            Pressed::Cell(pos) if click_chords && self.game.is_open(pos) => {
                Some(Pressed::Around(pos))
            }
            pressed => Some(pressed),
        }
    }

    fn draw_header(&self, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let counter = MineCounter {
            appearance,
            mines_left: self.game.counter(),
        };
        counter.render(self.layout.counter(), buf);
        let smiley = Smiley {
            appearance,
            status: self.game.status(),
            is_tense: self.shown_press(cx).is_some(),
        };
        smiley.render(self.layout.smiley, buf);
        if let Some(time) = &self.clock {
            ClockDisplay { appearance, time }.render(self.layout.clock(), buf);
        }
    }

    fn draw_message(&self, cx: &Context, buf: &mut Buffer) {
        let Some(message) = &self.message else { return };
        let Some(mut area) = self.message_area() else {
            return;
        };
        // A caption that has had to move up takes the message with it.
        if let Some(caption) = self.caption_area(cx)
            && caption.intersects(area)
        {
            area.y = caption.y.saturating_sub(area.height);
        }
        erase(area, cx.appearance.on(Role::Text, Role::Background), buf);
        message.draw(&cx.appearance, area, buf);

        if let Some(next_line) = self.layout.message.rows().nth(area.height.into()) {
            self.draw_lesser_figures(next_line, cx, buf);
        }
    }

    /// Without a side panel, a win's lesser figures go under its message.
    fn draw_lesser_figures(&self, line: Rect, cx: &Context, buf: &mut Buffer) {
        let Some(result) = &self.panel.result else {
            return;
        };
        let has_side_panel = self.layout.panel.lower_part().is_some();
        if self.game.status() == Status::Won && !has_side_panel {
            let figures = join_fitting(result.quiet_figures(&cx.appearance), line.width);
            centre(&figures, cx.appearance.ink(Role::Dim), line, buf);
        }
    }

    fn draw_caption(&self, cx: &Context, buf: &mut Buffer) {
        let Some(caption) = &self.caption else { return };
        let Some(area) = self.caption_area(cx) else {
            return;
        };
        erase(area, cx.appearance.on(Role::Text, Role::Background), buf);
        if self.caption_side(cx.words()).is_some() {
            caption.draw_column(&cx.appearance, area, buf);
        } else {
            caption.draw_lines(&cx.appearance, area, buf);
        }
    }
}
