//! The mine counter, the smiley and the clock.

use ratatui::buffer::Buffer;
use ratatui::layout::{HorizontalAlignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::config::Role;
use crate::engine::Status;
use crate::widgets::appearance::Appearance;
use crate::widgets::large_number::LargeNumber;
use crate::widgets::pictures::{Mood, Picture, SmileyPicture, Subject};
use crate::widgets::text::centre;
use crate::widgets::window::nth_line;

const LARGE_FACE_LINES: u16 = 3;

pub struct MineCounter<'a> {
    pub appearance: &'a Appearance,
    pub mines_left: i32,
}

pub struct ClockDisplay<'a> {
    pub appearance: &'a Appearance,
    pub time: &'a str,
}

pub struct Smiley<'a> {
    pub appearance: &'a Appearance,
    pub status: Status,
    /// Whether a mouse button is held on the board.
    pub is_tense: bool,
}

/// A labelled figure at one end of the header. In a tall header the figure is large.
struct Readout<'a> {
    appearance: &'a Appearance,
    label: &'a str,
    value: &'a str,
    ink: Role,
    alignment: HorizontalAlignment,
}

impl Widget for Readout<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let middle_line = nth_line(area, area.height / 2);
        let label = Span::styled(format!("{} ", self.label), appearance.ink(Role::Dim));
        let number = LargeNumber {
            appearance,
            text: self.value,
            ink: self.ink,
        };
        let label_width = label.width() as u16;
        let number_width = number.width_within(area.height);
        let large_width = label_width + number_width;

        if area.height == 1 || large_width > area.width {
            let value = Span::styled(self.value, appearance.bold(self.ink));
            let line = Line::from(vec![label, value]).alignment(self.alignment);
            line.render(middle_line, buf);
            return;
        }
        let x = match self.alignment {
            HorizontalAlignment::Right => area.right() - large_width,
            _ => area.x,
        };
        let label_area = Rect {
            x,
            width: label_width,
            ..middle_line
        };
        let number_area = Rect {
            x: x + label_width,
            width: number_width,
            ..area
        };
        label.render(label_area, buf);
        number.render(number_area, buf);
    }
}

impl Widget for MineCounter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let readout = Readout {
            appearance: self.appearance,
            label: self.appearance.words.mines(),
            value: &self.mines_left.to_string(),
            ink: if self.mines_left < 0 {
                Role::Bad
            } else {
                Role::Text
            },
            alignment: HorizontalAlignment::Left,
        };
        readout.render(area, buf);
    }
}

impl Widget for ClockDisplay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let readout = Readout {
            appearance: self.appearance,
            label: self.appearance.words.time(),
            value: self.time,
            ink: Role::Text,
            alignment: HorizontalAlignment::Right,
        };
        readout.render(area, buf);
    }
}

impl Smiley<'_> {
    fn mood(&self) -> Mood {
        match self.status {
            Status::Won => Mood::Won,
            Status::Lost => Mood::Lost,
            Status::Fresh | Status::Playing if self.is_tense => Mood::Tense,
            Status::Fresh | Status::Playing => Mood::Calm,
        }
    }

    fn picture(&self, area: Rect) -> Picture {
        let smiley = SmileyPicture {
            mood: self.mood(),
            skin: self.appearance.palette[Role::Cursor],
            ink: self.appearance.palette[Role::CursorText],
        };
        Picture {
            subject: Subject::Smiley(smiley),
            size: area.as_size(),
            background: self.appearance.palette[Role::Background],
        }
    }

    fn draw_text(&self, area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let (face, style) = match self.mood() {
            Mood::Won => ("B)", appearance.patch(Role::WonText, Role::Won)),
            Mood::Lost => ("x(", appearance.bold_on(Role::Bad, Role::Surface)),
            Mood::Tense => (":o", appearance.selection()),
            Mood::Calm => (":)", appearance.bold_on(Role::Accent, Role::Surface)),
        };
        buf.set_style(area, style);
        if area.height == LARGE_FACE_LINES && appearance.glyphs.has_blocks {
            // A bold font's strokes may not join.
            let style = style.not_bold();
            for (line, strokes) in area.rows().zip(large_face(self.mood())) {
                centre(strokes, style, line, buf);
            }
        } else {
            centre(face, style, nth_line(area, area.height / 2), buf);
        }
    }
}

/// The eyes and the mouth, in heavy box strokes.
fn large_face(mood: Mood) -> [&'static str; LARGE_FACE_LINES as usize] {
    match mood {
        Mood::Calm => ["╻  ╻", "╻  ╻", "┗━━┛"],
        Mood::Tense => ["╻  ╻", " ┏┓ ", " ┗┛ "],
        Mood::Won => ["┏┓┏┓", "╻  ╻", "┗━━┛"],
        Mood::Lost => ["╺╸╺╸", "┏━━┓", "╹  ╹"],
    }
}

impl Widget for Smiley<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match &self.appearance.gallery {
            Some(gallery) => gallery.show(self.picture(area), area.as_position(), buf),
            None => self.draw_text(area, buf),
        }
    }
}
