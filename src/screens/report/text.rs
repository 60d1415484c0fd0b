//! The report's sentences and its list of moments, as styled lines.

use ratatui::text::{Line, Span};

use crate::coach::{Moment, Report};
use crate::config::{Direction, Role};
use crate::screens::common::Context;
use crate::widgets::moment_mark;
use crate::widgets::text::{clip, padded, width, wrap};

/// The columns of a section's label, with the space after it.
const LABEL_WIDTH: u16 = 8;
/// In a narrower column, a section's label begins its first line and its text is not indented.
const NARROWEST_FOR_INDENT: u16 = 40;
/// In a window this tall, an empty line parts the sections.
const AIRY_HEIGHT: u16 = 36;

pub struct ReportText<'a> {
    /// This is `None` while the coach is at work.
    pub report: Option<&'a Report>,
    /// The index of the moment that the board shows.
    pub selected: Option<usize>,
    pub cx: &'a Context,
}

impl ReportText<'_> {
    fn moments(&self) -> &[Moment] {
        self.report.map_or(&[], |report| &report.moments)
    }

    pub fn moment_count(&self) -> usize {
        self.moments().len()
    }

    pub fn height(&self, room: u16) -> u16 {
        self.lines(room).len() as u16
    }

    pub fn sentences_height(&self, room: u16) -> u16 {
        self.sentences(room).len() as u16
    }

    /// The sentences, and then the moments.
    pub fn lines(&self, room: u16) -> Vec<Line<'static>> {
        let mut lines = self.sentences(room);
        if self.moment_count() > 0 {
            lines.push(Line::default());
        }
        lines.extend(self.moment_lines(room));
        lines
    }

    pub fn sentences(&self, room: u16) -> Vec<Line<'static>> {
        let appearance = &self.cx.appearance;
        let words = self.cx.words();
        let Some(report) = self.report else {
            let waiting = clip(words.still_judging(), room);
            return vec![Line::styled(waiting, appearance.ink(Role::Dim))];
        };

        let mut lines = Vec::new();
        for line in wrap(&words.lead(report), room) {
            lines.push(Line::styled(line, appearance.bold(Role::Text)));
        }
        for section in words.sections(report) {
            if self.cx.area.height >= AIRY_HEIGHT {
                lines.push(Line::default());
            }
            if room < NARROWEST_FOR_INDENT {
                lines.extend(self.run_in_section(section.label, &section.text, room));
            } else {
                lines.extend(self.indented_section(section.label, &section.text, room));
            }
        }
        lines
    }

    fn label(&self, label: String) -> Span<'static> {
        Span::styled(label, self.cx.appearance.ink(Role::Accent))
    }

    fn indented_section(&self, mut label: &str, text: &str, room: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for part in wrap(text, room - LABEL_WIDTH) {
            let margin = self.label(padded(label, LABEL_WIDTH));
            lines.push(Line::from(vec![margin, Span::raw(part)]));
            label = "";
        }
        lines
    }

    fn run_in_section(&self, label: &str, text: &str, room: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for part in wrap(&self.cx.words().titled(label, text), room) {
            match part.strip_prefix(label) {
                Some(rest) if lines.is_empty() => {
                    let spans = vec![self.label(label.into()), Span::raw(rest.to_owned())];
                    lines.push(Line::from(spans));
                }
                _ => lines.push(Line::from(part)),
            }
        }
        lines
    }

    pub fn moment_lines(&self, room: u16) -> Vec<Line<'static>> {
        let Some(report) = self.report else {
            return Vec::new();
        };
        let appearance = &self.cx.appearance;
        let time_width = report.figures.time.with_tenths().len();

        let mut lines = Vec::new();
        for (index, moment) in report.moments.iter().enumerate() {
            let time = format!(" {:>time_width$} ", moment.at.with_tenths());
            let title = format!(" {} ", self.cx.words().moment_title(moment, report.reader));
            let title = clip(&title, room.saturating_sub(width(&time) + 2));
            let mark = moment_mark(moment, appearance);
            let spans = if self.selected == Some(index) {
                let pointer = appearance.glyphs.arrow(Direction::Right);
                let row = format!("{pointer}{time}{mark}{title}");
                vec![Span::styled(row, appearance.selection())]
            } else {
                let time = Span::styled(time, appearance.ink(Role::Dim));
                vec![Span::raw(" "), time, mark, Span::raw(title)]
            };
            lines.push(Line::from(spans));
        }
        lines
    }
}
