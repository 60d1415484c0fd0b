//! What one frame of a board shows, and where its texts go.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::{Game, Pos, Status};
use crate::i18n::{Group, Highlight, Piece, Words};
use crate::screens::common::Context;
use crate::solver::Odds;
use crate::widgets::board::{
    BoardLayout, Caption, ClockDisplay, GridView, MineCounter, Panel, Pressed, Rulers, Smiley,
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
    pub marked: Option<Group>,
}

impl Scene<'_> {
    pub fn highlights(&self) -> HashMap<Pos, Highlight> {
        let groups = self
            .caption
            .iter()
            .flat_map(|caption| &caption.picture.groups);
        let cells = |group: &'_ Group| {
            group
                .cells
                .iter()
                .map(|&pos| (pos, group.highlight))
                .collect::<Vec<_>>()
        };
        groups.chain(&self.marked).flat_map(cells).collect()
    }

    pub(super) fn add_to_verdict(&mut self, sentence: String, words: Words) {
        if let Some(caption) = self.caption.as_mut().filter(|_| self.is_verdict) {
            caption
                .picture
                .sentence
                .push(Piece::Text(words.join([String::new(), sentence])));
        }
    }

    /// Adds a sentence to a verdict, if the message's lines have room for it and for the title.
    pub fn offer_in_verdict(&mut self, sentence: String, words: Words) {
        let (shorter, area) = (self.caption.clone(), self.layout.message);
        self.add_to_verdict(sentence, words);
        if self
            .caption
            .as_ref()
            .is_some_and(|it| !it.fits_with_title(area, words))
        {
            self.caption = shorter;
        }
    }

    /// The part of the side panel that the caption takes, unless it lies under the board.
    fn caption_side(&self, words: Words) -> Option<Rect> {
        let (caption, under) = (self.caption.as_ref()?, self.layout.message);
        let stays_under = self.is_verdict && caption.fits_with_title(under, words);
        self.layout.panel.lower_part().filter(|_| !stays_under)
    }

    /// A message that is too long for its lines goes to the side panel, if that is free.
    fn message_area(&self) -> Option<Rect> {
        let (area, text) = (self.layout.message, &self.message.as_ref()?.text);
        let height = |area: Rect| wrap(text, area.width).len() as u16;
        let side = self
            .layout
            .panel
            .lower_part()
            .filter(|_| self.caption.is_none());
        match side.filter(|_| height(area) > area.height) {
            Some(side) => Some(side),
            None => Some(Rect {
                height: height(area).min(area.height),
                ..area
            }),
        }
    }

    /// A step is always shown whole. Where its usual place is too small, it takes the lines below
    /// that, the key bar's too. Only in a very small window does it then reach up over the board.
    pub fn caption_area(&self, cx: &Context) -> Option<Rect> {
        let window = cx.area;
        let (caption, message) = (self.caption.as_ref()?, self.layout.message);
        let below_message = self.message_area().map_or(message.y, Rect::bottom);
        let under = Rect {
            y: below_message,
            height: message.bottom() - below_message,
            ..message
        };
        let usual = self.caption_side(cx.words()).unwrap_or(under);
        let height = caption
            .height(usual.width)
            .max(usual.height)
            .min(window.height);
        Some(Rect {
            y: usual.y.min(window.bottom() - height),
            height,
            ..usual
        })
    }

    pub fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        let caption = self.caption_area(cx);
        self.layout
            .key_bar
            .filter(|&line| caption.is_none_or(|area| !area.intersects(line)))
    }

    pub fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        if self.caption_area(cx).is_some_and(|area| area.contains(at)) {
            return Some(Target::Caption);
        }
        let tools = self.panel.tools(self.layout.panel, &cx.appearance);
        self.layout.hit_test(at).or_else(|| tools?.hit_test(at))
    }

    pub fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let Self {
            game,
            ref layout,
            cursor,
            shows_cursor,
            odds,
            celebration,
            ..
        } = *self;
        let (appearance, status, highlights) = (&cx.appearance, game.status(), &self.highlights());
        let is_open = |pos| game.is_open(pos);
        let pressed = match self.pressed.filter(|_| !status.is_over()) {
            Some(Pressed::Cell(pos)) if is_open(pos) && cx.settings().game.click_to_chord => {
                Some(Pressed::Around(pos))
            }
            pressed => pressed,
        };
        MineCounter {
            appearance,
            mines_left: game.counter(),
        }
        .render(layout.header, buf);
        Smiley {
            appearance,
            status,
            is_tense: pressed.is_some(),
        }
        .render(layout.smiley, buf);
        if let Some(time) = &self.clock {
            ClockDisplay { appearance, time }.render(layout.header, buf);
        }
        let shown_cursor = shows_cursor.then_some(cursor);
        Rulers {
            appearance,
            layout,
            cursor: shown_cursor,
        }
        .render(layout.block, buf);
        GridView {
            appearance,
            game,
            cursor,
            shows_cursor,
            odds,
            layout,
            pressed,
            highlights,
            celebration,
        }
        .render(layout.grid, buf);
        self.panel.draw(shown_cursor, appearance, layout.panel, buf);
        self.draw_texts(cx, buf);
    }

    fn draw_texts(&self, cx: &Context, buf: &mut Buffer) {
        let (appearance, has_side) = (&cx.appearance, self.layout.panel.lower_part().is_some());
        let blank = appearance.on(Role::Text, Role::Background);
        if let Some((message, area)) = self.message.as_ref().zip(self.message_area()) {
            // A caption that has had to move up takes the message with it.
            let in_the_way = self
                .caption_area(cx)
                .filter(|caption| caption.intersects(area));
            let area = in_the_way.map_or(area, |caption| Rect {
                y: caption.y.saturating_sub(area.height),
                ..area
            });
            erase(area, blank, buf);
            message.draw(appearance, area, buf);
            // Without a side panel, a win's lesser figures come last, under its message.
            let next_line = self.layout.message.rows().nth(area.height.into());
            if let Some((result, line)) = self.panel.result.as_ref().zip(next_line)
                && self.game.status() == Status::Won
                && !has_side
            {
                let figures = join_fitting(result.quiet_figures(appearance), line.width);
                centre(&figures, appearance.ink(Role::Dim), line, buf);
            }
        }
        if let Some((caption, area)) = self.caption.as_ref().zip(self.caption_area(cx)) {
            erase(area, blank, buf);
            match self.caption_side(cx.words()) {
                Some(_) => caption.draw_column(appearance, area, buf),
                None => caption.draw_lines(appearance, area, buf),
            }
        }
    }
}
