//! Copies the card of a daily result, and shows it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::squares::{draw_squares, emoji, legend, mark, width_of_squares};
use crate::config::{Action, Role};
use crate::record::{DailyCard, TryResult};
use crate::screens::common::{
    Context, Effect, Input, Nav, Screen, ScreenView, menu_action, with_exits,
};
use crate::screens::share::SELECT;
use crate::widgets::text::{centre, wrap};
use crate::widgets::{Frame, KeyButton, Notice, Tone};

/// The box's border and the room inside it.
const BOX_MARGIN: Margin = Margin::new(4, 2);
const LARGE_SQUARE: u16 = 2;
/// The box, the legend and the note need a window of this height.
const HEIGHT_FOR_BOX: u16 = 18;
const LEGEND_LINES: u16 = 2;

pub struct CardScreen {
    card: DailyCard,
    /// Whether the card is shown as its text, and the terminal has the mouse to select that.
    is_selecting: bool,
}

impl CardScreen {
    pub fn new(card: DailyCard, cx: &mut Context) -> Self {
        let text = cx.words().card_text(&card, emoji);
        cx.request(Effect::CopyToClipboard(text));
        Self {
            card,
            is_selecting: false,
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

    /// The card alone, for a small window.
    fn draw_bare(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let [title, rest] = Layout::vertical([1, 3].map(Constraint::Length)).areas(area);
        let text = cx.words().card_title(self.card.date);
        centre(&text, cx.appearance.bold(Role::Accent), title, buf);
        self.draw_lines(rest, 1, 0, cx, buf);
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
        centre(
            &words.card_result(&self.card),
            appearance.bold(role),
            line,
            buf,
        );
        line.y += 1 + gap;

        if let Some(tenths) = &self.card.tenths {
            draw_squares(
                tenths,
                appearance,
                Rect {
                    height: square,
                    ..line
                },
                buf,
            );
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

    fn draw_without_box(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let words = cx.words();
        let note = if self.is_selecting {
            words.card_selecting()
        } else {
            words.card_note()
        };
        let square = if cx.appearance.glyphs.is_ascii() {
            mark
        } else {
            emoji
        };
        let text = Text::raw(words.card_text(&self.card, square));
        let heights = [text.height(), wrap(note, area.width).len()];
        let layout = Layout::vertical(heights.map(|lines| Constraint::Length(lines as u16)));
        let [card, note_area] = layout.spacing(1).flex(Flex::Center).areas(area);

        if self.is_selecting {
            // Each line begins at the edge, so that a selection takes no spaces with it.
            text.render(card, buf);
        } else {
            self.draw_bare(card, cx, buf);
        }
        Notice::new(Tone::Quiet, note).draw(&cx.appearance, note_area, buf);
    }
}

impl Screen for CardScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let Input::Key(key) = input else {
            return Nav::Stay;
        };
        if key.latin().small() == SELECT {
            self.is_selecting = true;
            return Nav::Stay;
        }
        match menu_action(key, cx) {
            Some(Action::Quit) => Nav::Quit,
            _ => Nav::Back,
        }
    }
}

impl ScreenView for CardScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let area = Rect {
            height: cx.area.height - 1,
            ..cx.area
        };
        let has_room = cx.area.height >= HEIGHT_FOR_BOX
            && area.width >= width_of_squares(1) + 2 * BOX_MARGIN.horizontal;
        if has_room && !self.is_selecting {
            self.draw_in_box(area, cx, buf);
        } else {
            self.draw_without_box(area, cx, buf);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        if self.is_selecting {
            return with_exits([], cx);
        }
        with_exits([KeyButton::new(SELECT, cx.words().key_select())], cx)
    }

    fn takes_mouse(&self) -> bool {
        !self.is_selecting
    }
}
