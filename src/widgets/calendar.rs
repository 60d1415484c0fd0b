//! A month of daily boards. Each day has a mark beside its number, so that it reads without colour.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::appearance::Appearance;
use crate::config::Role;
use crate::engine::Face;
use crate::record::{Dailies, DailyTry, TryResult};

const DAY_WIDTH: u16 = 3;

pub struct Calendar<'a> {
    pub appearance: &'a Appearance,
    /// Any day of the month to show.
    pub month: Date,
    pub today: Date,
    pub dailies: &'a Dailies,
}

impl Calendar<'_> {
    pub const WIDTH: u16 = 7 * (DAY_WIDTH + 1) - 1;
    /// The lines that the longest month takes. With one more, the days of the week are named.
    pub const WEEKS: u16 = 6;

    /// Says what each mark means.
    pub fn legend(appearance: &Appearance) -> Line<'static> {
        let meanings = [
            (Some(TryResult::Won), appearance.words.daily_legend_won()),
            (Some(TryResult::Lost), appearance.words.daily_legend_lost()),
            (None, appearance.words.daily_legend_begun()),
        ];
        let spans = meanings.into_iter().flat_map(|(result, meaning)| {
            let (mark, style) = mark(result, appearance);
            let meaning = Span::styled(format!(" {meaning}"), appearance.ink(Role::Dim));
            [Span::raw("  "), Span::styled(mark, style), meaning]
        });
        Line::from_iter(spans.skip(1)).centered()
    }

    fn day(&self, date: Date) -> Span<'static> {
        let appearance = self.appearance;
        let (mark, style) = match self.dailies.first_try(date).map(DailyTry::result) {
            Some(result) => mark(result, appearance),
            None if date == self.today => (" ", appearance.bold(Role::Accent)),
            None if date > self.today => (" ", appearance.ink(Role::Dim)),
            None => (" ", appearance.ink(Role::Text)),
        };
        let style = if date == self.today {
            style.underlined()
        } else {
            style
        };
        Span::styled(format!("{:2}{mark}", date.day()), style)
    }
}

/// How a day is marked whose first try has this result, or is unfinished.
fn mark(result: Option<TryResult>, appearance: &Appearance) -> (&'static str, Style) {
    let (face, style) = match result {
        Some(TryResult::Won) => (Face::Flag, appearance.patch(Role::WonText, Role::Won)),
        Some(TryResult::Helped | TryResult::Lost) => (Face::Mine, appearance.bold(Role::Bad)),
        None => (Face::Doubt, appearance.bold(Role::Accent)),
    };
    (appearance.glyphs.face(face), style)
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let first = self.month.first_of_month();
        let blanks = (0..first.weekday().to_monday_zero_offset()).map(|_| Span::raw(""));
        let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        let dates = dates.take_while(|date| date.month() == first.month());
        let days = Vec::from_iter(blanks.chain(dates.map(|date| self.day(date))));
        let weeks = days.chunks(7).map(|week| Row::new(week.to_vec()));
        let mut table = Table::new(weeks, [Constraint::Length(DAY_WIDTH); 7]);
        if area.height > Self::WEEKS {
            let names = Row::new(self.appearance.words.weekday_names().split(' '));
            table = table.header(names.style(self.appearance.ink(Role::Dim)));
        }
        table.render(area, buf);
    }
}
