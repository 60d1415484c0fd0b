//! Draws a scene.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cells::SceneCells;
use super::scene::Scene;
use crate::config::Role;
use crate::engine::Status;
use crate::screens::common::{Context, Pressed};
use crate::widgets::board::{ClockDisplay, GridView, MineCounter, Rulers, Smiley};
use crate::widgets::text::{centre, erase, join_fitting};

impl Scene<'_> {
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
