//! What one frame of a board shows, and where its texts go.

use std::collections::HashMap;

use ratatui::layout::{Position, Rect};

use crate::engine::{Game, Pos};
use crate::i18n::{Highlight, LitGroup, Piece, Words};
use crate::screens::common::{Context, Pressed};
use crate::solver::Odds;
use crate::widgets::board::{BoardLayout, Caption, Panel};
use crate::widgets::text::wrap;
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
    pub(super) fn caption_side(&self, words: Words) -> Option<Rect> {
        let caption = self.caption.as_ref()?;
        if self.is_verdict && caption.fits_with_title(self.layout.message, words) {
            return None;
        }
        self.layout.panel.lower_part()
    }

    /// A message that is too long for its lines goes to the side panel, if that is free.
    pub(super) fn message_area(&self) -> Option<Rect> {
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
}

/// A cell in several groups takes the highlight of the last.
pub fn highlights_of<'a>(
    groups: impl IntoIterator<Item = &'a LitGroup>,
) -> HashMap<Pos, Highlight> {
    let mut highlights = HashMap::new();
    for group in groups {
        for &pos in &group.cells {
            highlights.insert(pos, group.highlight);
        }
    }
    highlights
}
