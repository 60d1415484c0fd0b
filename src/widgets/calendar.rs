//! A month of daily boards. Each day has a mark beside its number, so that it reads without colour.

use jiff::ToSpan;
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
const DAYS_IN_WEEK: usize = 7;

pub struct Calendar<'a> {
    pub appearance: &'a Appearance,
    /// Any day of the month to show.
    pub month: Date,
    pub today: Date,
    pub dailies: &'a Dailies,
}

impl Calendar<'_> {
    pub const WIDTH: u16 = DAYS_IN_WEEK as u16 * (DAY_WIDTH + 1) - 1;
    /// The lines that the longest month takes. With one more, the days of the week are named.
    pub const WEEKS: u16 = 6;

    /// Says what each mark means.
    pub fn legend(appearance: &Appearance) -> Line<'static> {
        let meanings = [
            (Some(TryResult::Won), appearance.words.daily_legend_won()),
            (Some(TryResult::Lost), appearance.words.daily_legend_lost()),
            (None, appearance.words.daily_legend_begun()),
        ];
        let dim = appearance.ink(Role::Dim);
        let mut spans = Vec::new();
        for (result, meaning) in meanings {
            if !spans.is_empty() {
                spans.push(Span::raw("  "));
            }
            let (mark, style) = mark(result, appearance);
            spans.push(Span::styled(mark, style));
            spans.push(Span::styled(format!(" {meaning}"), dim));
        }
        Line::from(spans).centered()
    }

    /// The days of the month, after a blank for each day of its first week that comes before it.
    fn days(&self) -> Vec<Span<'static>> {
        let first = self.month.first_of_month();
        let blanks = first.weekday().to_monday_zero_offset() as usize;
        let mut days = vec![Span::raw(""); blanks];
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        days.extend(dates.map(|date| self.day(date)));
        days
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

/// The mark for the result of a day's first try. An unfinished try has no result.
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
        let days = self.days();
        let weeks = days
            .chunks(DAYS_IN_WEEK)
            .map(|week| Row::new(week.to_vec()));
        let mut table = Table::new(weeks, [Constraint::Length(DAY_WIDTH); DAYS_IN_WEEK]);
        if area.height > Self::WEEKS {
            let names = Row::new(self.appearance.words.weekday_names().split(' '));
            table = table.header(names.style(self.appearance.ink(Role::Dim)));
        }
        table.render(area, buf);
    }
}
