//! The board screen, put together from its parts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::confetti::Confetti;
use super::grid::GridView;
use super::header::{ClockDisplay, MineCounter, Smiley};
use super::panel::PanelView;
use super::pen::Pen;
use super::rulers::Rulers;
use super::timeline::Timeline;
use crate::app::App;
use crate::app::layout::{Panel, last_line};

pub struct BoardScreen<'a>(pub &'a App);

impl Widget for BoardScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(app) = self;
        let (pen, table, layout) = (Pen::new(app.look()), app.table(), &app.board_layout());
        let (status, pressed, celebration) =
            (table.game().status(), app.pressed(), app.celebration());
        if let Some(progress) = celebration {
            let (Panel::Side(panel) | Panel::Line(panel)) = layout.panel;
            let clear = &[layout.header, layout.block, panel, layout.message, last_line(area)];
            Confetti { pen, progress, clear }.render(area, buf);
        }
        MineCounter(pen, table.game().counter()).render(layout.header, buf);
        Smiley { pen, status, is_tense: pressed.is_some() }.render(layout.face, buf);
        if app.settings().game.show_clock || status.is_over() || app.playback().is_some() {
            ClockDisplay(pen, table.clock.elapsed()).render(layout.header, buf);
        }
        Rulers { pen, layout, cursor: table.cursor }.render(layout.block, buf);
        GridView { pen, table, layout, pressed, lights: &app.lights(), celebration }
            .render(layout.grid, buf);
        PanelView { pen, app, panel: layout.panel }.render(area, buf);
        if let Some((playback, line)) = app.playback().zip(app.timeline()) {
            Timeline(pen, playback).render(line, buf);
        }
        if let Some(message) = app.board_message() {
            pen.notice(&message, layout.message, buf);
        }
    }
}
