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
    pub look: &'a Appearance,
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
    pub fn legend(look: &Appearance) -> Line<'static> {
        let meanings = [
            (Some(TryResult::Won), look.words.daily_legend_won()),
            (Some(TryResult::Lost), look.words.daily_legend_lost()),
            (None, look.words.daily_legend_begun()),
        ];
        let spans = meanings.into_iter().flat_map(|(result, meaning)| {
            let (mark, style) = mark(result, look);
            let meaning = Span::styled(format!(" {meaning}"), look.ink(Role::Dim));
            [Span::raw("  "), Span::styled(mark, style), meaning]
        });
        Line::from_iter(spans.skip(1)).centered()
    }

    fn day(&self, date: Date) -> Span<'static> {
        let look = self.look;
        let (mark, style) = match self.dailies.first_try(date).map(DailyTry::result) {
            Some(result) => mark(result, look),
            None if date == self.today => (" ", look.bold(Role::Accent)),
            None if date > self.today => (" ", look.ink(Role::Dim)),
            None => (" ", look.ink(Role::Text)),
        };
        let style = if date == self.today { style.underlined() } else { style };
        Span::styled(format!("{:2}{mark}", date.day()), style)
    }
}

/// How a day is marked whose first try has this result, or is unfinished.
fn mark(result: Option<TryResult>, look: &Appearance) -> (&'static str, Style) {
    let (face, style) = match result {
        Some(TryResult::Won) => (Face::Flag, look.patch(Role::WonText, Role::Won)),
        Some(TryResult::Helped | TryResult::Lost) => (Face::Mine, look.bold(Role::Bad)),
        None => (Face::Doubt, look.bold(Role::Accent)),
    };
    (look.glyphs.face(face), style)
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
            let names = Row::new(self.look.words.weekday_names().split(' '));
            table = table.header(names.style(self.look.ink(Role::Dim)));
        }
        table.render(area, buf);
    }
}
