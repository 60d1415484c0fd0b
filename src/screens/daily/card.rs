//! Copies the card of a daily result, and shows it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::squares::{draw_squares, emoji, legend, mark, width_of_squares};
use crate::config::Role;
use crate::record::{DailyCard, TryResult};
use crate::screens::common::{Context, Effect, HandSelection, Input, Nav, Screen, ScreenView};
use crate::widgets::text::{centre, wrap};
use crate::widgets::window::{above_key_bar, nth_line};
use crate::widgets::{Frame, KeyButton, Notice, Tone};

/// The box's border and the room inside it.
const BOX_MARGIN: Margin = Margin::new(4, 2);
const LARGE_SQUARE: u16 = 2;
/// The box, the legend and the note need a window of this height.
const HEIGHT_FOR_BOX: u16 = 18;
const LEGEND_LINES: u16 = 2;

pub struct CardScreen {
    card: DailyCard,
    /// While it is on, the card is shown as its text.
    selection: HandSelection,
}

impl CardScreen {
    pub fn new(card: DailyCard, cx: &mut Context) -> Self {
        let text = cx.words().card_text(&card, emoji);
        cx.request(Effect::CopyToClipboard(text));
        Self {
            card,
            selection: HandSelection::default(),
        }
    }

    fn draw_in_box(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let box_width = |square| width_of_squares(square) + 2 * BOX_MARGIN.horizontal;
        let square = if area.width >= box_width(LARGE_SQUARE) {
            LARGE_SQUARE
        } else {
            1
        };
        let footer = words.card_footer(&self.card);
        let mut heights = vec![1];
        if self.card.tenths.is_some() {
            heights.push(square);
        }
        if footer.is_some() {
            heights.push(1);
        }

        let gaps = heights.len() as u16 - 1;
        let box_height = heights.iter().sum::<u16>() + gaps + 2 * BOX_MARGIN.vertical;
        let note_height = wrap(words.card_note(), area.width).len() as u16;
        let parts = [box_height, LEGEND_LINES, note_height].map(Constraint::Length);
        let layout = Layout::vertical(parts).spacing(1).flex(Flex::Center);
        let [outer, legend_area, note] = layout.areas(area);
        let outer = outer.centered_horizontally(Constraint::Length(box_width(square)));

        let frame = Frame {
            appearance: &cx.appearance,
            title: &words.card_title(self.card.date),
            shown: 0..0,
            lines: 0,
        };
        frame.render(outer, buf);
        self.draw_lines(outer.inner(BOX_MARGIN), square, 1, cx, buf);
        self.draw_legend(legend_area, cx, buf);
        Notice::new(Tone::Quiet, words.card_note()).draw(&cx.appearance, note, buf);
    }

    /// Draws the result, the squares and the streak, with `gap` empty lines between them.
    fn draw_lines(&self, area: Rect, square: u16, gap: u16, cx: &Context, buf: &mut Buffer) {
        let appearance = &cx.appearance;
        let words = cx.words();
        let role = match self.card.result {
            TryResult::Won => Role::Good,
            TryResult::Helped | TryResult::Lost => Role::Text,
        };
        let mut line = Rect { height: 1, ..area };
        let result = words.card_result(&self.card);
        centre(&result, appearance.bold(role), line, buf);
        line.y += 1 + gap;

        if let Some(tenths) = &self.card.tenths {
            let squares = Rect {
                height: square,
                ..line
            };
            draw_squares(tenths, appearance, squares, buf);
            line.y += square + gap;
        }
        if let Some(footer) = words.card_footer(&self.card) {
            centre(&footer, appearance.ink(Role::Text), line, buf);
        }
    }

    fn draw_legend(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let Some(tenths) = &self.card.tenths else {
            return;
        };
        let [kinds, sentence] = Layout::vertical([Constraint::Length(1); 2]).areas(area);
        let legend = legend(tenths, &cx.appearance);
        if legend.width() <= area.width.into() {
            legend.render(kinds, buf);
        }
        centre(
            cx.words().card_legend(),
            cx.appearance.ink(Role::Dim),
            sentence,
            buf,
        );
    }

    /// The card alone, for a small window.
    fn draw_bare(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let card = self.draw_note_below(words.card_note(), area, cx, buf);
        let title = words.card_title(self.card.date);
        centre(
            &title,
            cx.appearance.bold(Role::Accent),
            nth_line(card, 0),
            buf,
        );
        self.draw_lines(nth_line(card, 1), 1, 0, cx, buf);
    }

    /// Each line begins at the edge, so that a selection takes no spaces with it.
    fn draw_as_text(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let square = if cx.appearance.glyphs.is_ascii() {
            mark
        } else {
            emoji
        };
        let card = self.draw_note_below(words.card_selecting(), area, cx, buf);
        Text::raw(words.card_text(&self.card, square)).render(card, buf);
    }

    /// Returns the lines above the note that are left for the card.
    fn draw_note_below(&self, note: &str, area: Rect, cx: &Context, buf: &mut Buffer) -> Rect {
        let card_height = cx.words().card_text(&self.card, mark).lines().count() as u16;
        let note_height = wrap(note, area.width).len() as u16;
        let layout = Layout::vertical([card_height, note_height].map(Constraint::Length));
        let [card, note_area] = layout.spacing(1).flex(Flex::Center).areas(area);
        Notice::new(Tone::Quiet, note).draw(&cx.appearance, note_area, buf);
        card
    }
}

impl Screen for CardScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        self.selection.update(input, cx)
    }
}

impl ScreenView for CardScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let area = above_key_bar(cx.area);
        let has_room = cx.area.height >= HEIGHT_FOR_BOX
            && area.width >= width_of_squares(1) + 2 * BOX_MARGIN.horizontal;
        if self.selection.is_on {
            self.draw_as_text(area, cx, buf);
        } else if has_room {
            self.draw_in_box(area, cx, buf);
        } else {
            self.draw_bare(area, cx, buf);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        self.selection.keys(cx)
    }

    fn takes_mouse(&self) -> bool {
        !self.selection.is_on
    }
}
