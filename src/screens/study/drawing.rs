//! Draws the position, with its answers over it and its text beside or under it.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::StudyScreen;
use super::impossible::clash;
use crate::config::Role;
use crate::engine::{Face, Pos};
use crate::i18n::Highlight;
use crate::record::Millis;
use crate::screens::board_view::{highlights_of, lay_odds_over};
use crate::screens::common::{Context, ScreenView, StudyCommand, flag_key};
use crate::study::CropFrame;
use crate::widgets::board::{BoardLayout, CellView, GridView, Overlay, Pointing, Rulers};
use crate::widgets::study::{
    LitBeyond, Paper, Remarks, Sides, StudyLayout, TextPlace, Toolbar, face_of, legend,
};
use crate::widgets::text::erase;
use crate::widgets::{KeyButton, Target};

impl StudyScreen {
    fn toolbar<'a>(&self, cx: &'a Context) -> Toolbar<'a> {
        Toolbar {
            appearance: &cx.appearance,
            diagram: cx.editor.diagram(),
            brush: cx.settings().mouse.then_some(self.brush),
            mines_key: StudyCommand::MineCount.key(cx),
        }
    }

    pub fn highlights(&self, cx: &Context) -> HashMap<Pos, Highlight> {
        if let Some(caption) = self.inquiry.caption() {
            let mut highlights = HashMap::new();
            let frame = CropFrame::of(cx.editor.diagram());
            for (pos, highlight) in highlights_of(&caption.picture.groups) {
                if let Some(cell) = frame.and_then(|frame| frame.inner(pos)) {
                    highlights.insert(cell, highlight);
                }
            }
            return highlights;
        }
        if let Some(impossible) = self.shown_impossible(cx) {
            return highlights_of(&clash(impossible));
        }
        if !self.shows_answers || self.is_explaining_entry(cx) {
            return HashMap::new();
        }
        let mut highlights = HashMap::new();
        if let Some(advice) = self.inquiry.best_guess() {
            highlights.insert(advice.cell, Highlight::Guess);
        }
        // What rests on the flags must not look like what is proved.
        if let Some(trusted) = self.inquiry.trusted()
            && self.inquiry.trusts_flags()
        {
            for &cell in &trusted.safe {
                highlights.insert(cell, Highlight::WouldBeSafe);
            }
        }
        highlights
    }

    /// The cells beyond the cuts that the caption lights.
    fn lit_beyond(&self, cx: &Context) -> Vec<LitBeyond> {
        let mut lit = Vec::new();
        if let Some(caption) = self.inquiry.caption()
            && let Some(frame) = CropFrame::of(cx.editor.diagram())
        {
            for (pos, highlight) in highlights_of(&caption.picture.groups) {
                if frame.inner(pos).is_none() {
                    let [row, col] = frame.numbered(pos);
                    lit.push(LitBeyond {
                        row,
                        col,
                        highlight,
                    });
                }
            }
        }
        lit
    }

    fn draw_grid(&self, layout: &BoardLayout, cx: &Context, buf: &mut Buffer) {
        let highlights = self.highlights(cx);
        // The colours of the odds would drown those of a proof.
        let answers = match self.inquiry.caption() {
            Some(_) => None,
            None => self.shown_answers(cx),
        };
        let describe = |pos| {
            let mut cell = plain_cell(pos, cx);
            let is_covered = cx.editor.diagram().squares[pos].number().is_none();
            if let Some(&highlight) = highlights.get(&pos) {
                cell.overlay = Some(Overlay::Highlight(highlight));
            } else if let Some(answers) = answers
                && is_covered
                && answers.odds.risks.size().contains(pos)
            {
                lay_odds_over(&mut cell, pos, &answers.odds);
                // A flag that was just typed must not seem to vanish.
                if cell.face == Face::Flag && cell.overlay.is_some() {
                    cell.overlay = Some(Overlay::Highlight(Highlight::WrongFlag));
                }
            }
            cell
        };
        let grid = GridView {
            appearance: &cx.appearance,
            layout,
            describe: &describe,
        };
        grid.render(layout.grid, buf);
    }

    fn text<'a>(&self, layout: &StudyLayout, cx: &'a Context) -> Remarks<'a> {
        let mut keys = Vec::new();
        if self.shows_legend(cx) {
            keys = legend(flag_key(cx).label(cx.words()), &cx.appearance);
        }
        Remarks {
            legend: keys,
            appearance: &cx.appearance,
            place: layout.text_place,
            urgent: self.urgent_remarks(cx),
            others: self.remarks(cx),
        }
    }

    /// A caption, a notice or a prompt is shown whole, even if it must reach up over the grid.
    fn text_area(&self, layout: &StudyLayout, cx: &Context) -> Rect {
        let usual = layout.board.message;
        let needed = match self.inquiry.caption() {
            Some(caption) if cx.notice.is_none() => caption.height(usual.width),
            _ => self.text(layout, cx).urgent_height(usual.width),
        };
        let height = needed.clamp(usual.height, usual.bottom());
        Rect {
            y: usual.bottom() - height,
            height,
            ..usual
        }
    }

    fn draw_text(&self, layout: &StudyLayout, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let area = self.text_area(layout, cx);
        erase(area, appearance.on(Role::Text, Role::Background), buf);
        match self.inquiry.caption() {
            Some(caption) if cx.notice.is_none() => match layout.text_place {
                TextPlace::Beside => caption.draw_column(appearance, area, buf),
                TextPlace::Under => caption.draw_lines(appearance, area, buf),
            },
            _ => self.text(layout, cx).render(area, buf),
        }
    }
}

fn plain_cell(pos: Pos, cx: &Context) -> CellView {
    let has_caret = cx.editor.caret().on_cell() == Some(pos);
    CellView {
        face: face_of(cx.editor.diagram().squares[pos]),
        overlay: None,
        pointing: has_caret.then_some(Pointing::Cursor),
    }
}

fn paper<'a>(layout: &'a StudyLayout, cx: &'a Context) -> Paper<'a> {
    Paper {
        appearance: &cx.appearance,
        layout,
    }
}

fn sides<'a>(layout: &'a BoardLayout, cx: &'a Context) -> Sides<'a> {
    Sides {
        appearance: &cx.appearance,
        layout,
        cuts: cx.editor.diagram().cuts,
        caret: cx.editor.caret(),
        lit: &[],
    }
}

impl ScreenView for StudyScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let layout = self.layout(cx);
        let board = &layout.board;
        self.toolbar(cx).render(board.header, buf);
        let rulers = Rulers {
            appearance: &cx.appearance,
            layout: board,
            cursor: cx.editor.caret().on_cell(),
        };
        rulers.render(board.block, buf);
        let sides = Sides {
            lit: &self.lit_beyond(cx),
            ..sides(board, cx)
        };
        sides.render(board.block, buf);
        if self.is_explaining_entry(cx) {
            paper(&layout, cx).render(cx.area, buf);
        }
        self.draw_grid(board, cx, buf);
        self.draw_text(&layout, cx, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        self.buttons(cx)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let layout = self.layout(cx);
        let board = &layout.board;
        if self.text_area(&layout, cx).contains(at) {
            return self.inquiry.is_asking().then_some(Target::Caption);
        }
        if board.header.contains(at) {
            return self.toolbar(cx).hit_test(board.header, at);
        }
        let target = board.hit_test(at).or(sides(board, cx).hit_test(at));
        if target.is_none() && cx.editor.is_blank() && self.is_explaining_entry(cx) {
            return paper(&layout, cx).hit_test(at);
        }
        target
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        let layout = self.layout(cx);
        if self.prompt.is_some() {
            return Some(self.text_area(&layout, cx).as_position());
        }
        Some(sides(&layout.board, cx).caret_place())
    }

    fn next_tick(&self, cx: &Context) -> Option<Millis> {
        self.until_rested(cx)
    }
}
