//! The report on a game: the one thing most worth changing, and the moments that mattered.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::common::{
    Context, Effect, Input, Job, JobResult, MenuScreen, Nav, Route, board_name, menu_action,
    menu_buttons,
};
use crate::coach::{Mistake, Moment, Review, Takeaway};
use crate::config::{Action, Key, Role};
use crate::engine::Face;
use crate::record::Record;
use crate::widgets::menu::{Menu, MenuLayout, PicturePlace, PictureRoom, Row};
use crate::widgets::text::wrap;
use crate::widgets::{KeyButton, Notice, Tone};

const TEXT_WIDTH: u16 = 70;
/// The columns that the box and its margins take from the window.
const FRAME_WIDTH: u16 = 6;

pub struct Report {
    record: Arc<Record>,
    /// This is `None` while the coach is at work.
    review: Option<Box<Review>>,
    mistakes: Vec<Mistake>,
}

pub enum ReportChoice {
    /// Opens the replay at its start, or at the moment with this index.
    Replay(Option<usize>),
    Practise,
}

impl Report {
    pub fn new(record: Arc<Record>, cx: &mut Context) -> Self {
        cx.request(Effect::UpdateProgress(None));
        Self {
            record,
            review: None,
            mistakes: Vec::new(),
        }
    }

    /// The lines above the rows.
    fn heading(&self, review: &Review, cx: &Context) -> Vec<Line<'static>> {
        let words = cx.words();
        let width = TEXT_WIDTH.min(cx.area.width - FRAME_WIDTH);
        let mut facts = vec![words.report_facts(review)];
        if let Some(warning) = words.mode_warning(self.record.origin) {
            facts.push(warning.into());
        }

        let mut lines = Vec::new();
        for line in wrap(&words.takeaway(review), width) {
            lines.push(Line::styled(line, cx.appearance.bold(Role::Text)));
        }
        for line in wrap(&words.join(facts), width) {
            lines.push(Line::styled(line, cx.appearance.ink(Role::Dim)));
        }
        lines.push(Line::default());
        lines
    }

    /// The rows above the moments: the replay, and practice if any mistake is unsolved.
    fn first_rows(&self, cx: &Context) -> Vec<Row<ReportChoice>> {
        let words = cx.words();
        let watch =
            Row::new(words.watch_replay(), ReportChoice::Replay(None)).about(words.about_watch());
        let mut rows = vec![watch];

        let unsolved = cx.learning.progress.unsolved(&self.mistakes).count();
        if unsolved > 0 {
            let practise = Row::new(words.practise_these(), ReportChoice::Practise)
                .detail(unsolved.to_string())
                .about(words.about_practise_these());
            rows.push(practise);
        }
        Row::numbered(rows)
    }

    fn waiting_menu(&self, cx: &Context) -> Menu<ReportChoice> {
        let words = cx.words();
        let waiting = Notice::new(Tone::Quiet, words.still_judging());
        let mut menu = Menu::new(words.report_title(), self.first_rows(cx));
        menu.note = Some(cx.job_progress().unwrap_or(waiting));
        menu
    }

    fn reviewed_menu(&self, review: &Review, cx: &Context) -> Menu<ReportChoice> {
        let words = cx.words();
        let figures = review.figures;
        let board = board_name(self.record.rules.spec, cx);
        let outcome = words.outcome(figures.outcome);
        let title = words.report_of(board, outcome, figures.time.in_seconds());

        let time_width = figures.time.with_tenths().len();
        let mut rows = self.first_rows(cx);
        for (index, moment) in review.moments.iter().enumerate() {
            rows.push(moment_row(index, moment, time_width, cx));
        }

        let heading = PictureRoom {
            place: PicturePlace::AboveRows,
            width: TEXT_WIDTH,
            height: self.heading(review, cx).len() as u16,
            least_width: 0,
            least_rows: 2,
        };
        let menu = Menu::new(title, rows).picture(heading);
        let heading_fits = MenuLayout::new(cx.area, &menu, 0).picture.is_some();
        if heading_fits {
            menu
        } else {
            menu.note(Tone::Plain, words.takeaway(review))
        }
    }

    /// The row of the moment that the heading speaks of, if it speaks of one.
    fn priority_row(&self, review: &Review, cx: &Context) -> Option<usize> {
        let takeaway = Takeaway::of(review).moment()?;
        let index = review
            .moments
            .iter()
            .position(|moment| moment == takeaway)?;
        Some(self.first_rows(cx).len() + index)
    }
}

fn moment_row(index: usize, moment: &Moment, time_width: usize, cx: &Context) -> Row<ReportChoice> {
    let (what, detail) = cx.words().moment(moment);
    let is_fatal = moment.verdict().is_some_and(|verdict| verdict.is_fatal);
    let mark = if is_fatal {
        cx.appearance.glyphs.face(Face::HitMine)
    } else {
        " "
    };
    let time = moment.at.with_tenths();
    let label = format!("{time:>time_width$} {mark} {what}");

    // A narrow box may cut the detail short, so the line under the box repeats it in full.
    let about = if cx.area.width < TEXT_WIDTH + FRAME_WIDTH {
        cx.words().titled(what, &detail)
    } else {
        cx.words().about_moment().into()
    };
    Row::new(label, ReportChoice::Replay(Some(index)))
        .detail(detail)
        .about(about)
}

impl MenuScreen for Report {
    type Choice = ReportChoice;

    fn menu(&self, cx: &Context) -> Menu<ReportChoice> {
        match &self.review {
            Some(review) => self.reviewed_menu(review, cx),
            None => self.waiting_menu(cx),
        }
    }

    fn choose(&mut self, choice: ReportChoice, _: &mut usize, cx: &mut Context) -> Nav {
        let route = match choice {
            ReportChoice::Practise => {
                let unsolved = cx.learning.progress.unsolved(&self.mistakes);
                Route::Mistakes(unsolved.cloned().collect())
            }
            ReportChoice::Replay(first) => Route::Replay {
                record: Arc::clone(&self.record),
                moments: self.review.as_ref().map(|review| review.moments.clone()),
                first,
            },
        };
        Nav::Open(route)
    }

    /// The key that opened the report closes it too.
    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        match menu_action(key, cx) {
            Some(Action::Review) => Some(Nav::Back),
            _ => None,
        }
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Opened | Input::Uncovered if self.review.is_none() => {
                cx.start_job(Job::Review(Arc::clone(&self.record)));
            }
            Input::Job(JobResult::Reviewed(Some(review))) => {
                self.mistakes = Mistake::all(&self.record, &review);
                *selected = self.priority_row(&review, cx).unwrap_or(0);
                self.review = Some(review);
            }
            _ => {}
        }
        Nav::Stay
    }

    /// The first rows have buttons too, because a long report may scroll them out of view.
    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let labels = [cx.words().key_replay(), cx.words().key_practise()];
        let mut buttons = Vec::new();
        for (row, label) in self.first_rows(cx).iter().zip(labels) {
            if let Some(digit) = row.digit {
                buttons.push(KeyButton::new(Key::letter(digit), label));
            }
        }
        menu_buttons(buttons, cx)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        if let Some(review) = &self.review {
            Text::from(self.heading(review, cx)).render(area, buf);
        }
    }
}
