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
use crate::coach::{Mistake, Moment, Priority, Review};
use crate::config::{Action, Key, Role};
use crate::engine::Face;
use crate::record::Record;
use crate::widgets::menu::{Menu, MenuLayout, PictureRoom, Place, Row};
use crate::widgets::text::{right_aligned, wrap};
use crate::widgets::{KeyButton, Notice, Tone};

const TEXT_WIDTH: u16 = 70;

pub struct Report {
    record: Arc<Record>,
    /// This is `None` while the coach is at work.
    review: Option<Box<Review>>,
    mistakes: Vec<Mistake>,
}

pub enum Choice {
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
        let (words, appearance) = (cx.words(), &cx.appearance);
        let warning = words.mode_warning(self.record.origin).map(String::from);
        let facts = words.join([words.report_facts(review)].into_iter().chain(warning));
        let texts = [
            (words.priority(review), appearance.bold(Role::Text)),
            (facts, appearance.ink(Role::Dim)),
        ];
        let lines = texts.into_iter().flat_map(|(text, style)| {
            let lines = wrap(&text, TEXT_WIDTH.min(cx.area.width - 6)).into_iter();
            lines.map(move |line| Line::styled(line, style))
        });
        lines.chain([Line::default()]).collect()
    }

    fn first_rows(&self, cx: &Context) -> Vec<Row<Choice>> {
        let (words, unsolved) = (
            cx.words(),
            cx.learning.progress.unsolved(&self.mistakes).count(),
        );
        let watch = Row::new(words.watch_replay(), Choice::Replay(None)).about(words.about_watch());
        let practise = Row::new(words.practise_these(), Choice::Practise)
            .detail(unsolved.to_string())
            .about(words.about_practise_these());
        Row::numbered(
            [watch]
                .into_iter()
                .chain((unsolved > 0).then_some(practise)),
        )
    }
}

fn moment_row(index: usize, moment: &Moment, time_width: u16, cx: &Context) -> Row<Choice> {
    let (what, detail) = cx.words().moment(moment);
    let is_fatal = moment.verdict().is_some_and(|verdict| verdict.is_fatal);
    let mark = if is_fatal {
        cx.appearance.glyphs.face(Face::HitMine)
    } else {
        " "
    };
    let time = right_aligned(&moment.at.with_tenths(), time_width + 1);
    let row = Row::new(
        format!("{} {mark} {what}", &time[1..]),
        Choice::Replay(Some(index)),
    );
    // A narrow box may cut the detail, so the line under it says it whole.
    let about = if cx.area.width < TEXT_WIDTH + 6 {
        cx.words().titled(what, &detail)
    } else {
        cx.words().about_moment().into()
    };
    row.detail(detail).about(about)
}

impl MenuScreen for Report {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, mut rows) = (cx.words(), self.first_rows(cx));
        let Some(review) = &self.review else {
            let note = cx
                .job_progress()
                .or(Some(Notice::new(Tone::Quiet, words.still_judging())));
            return Menu {
                note,
                ..Menu::new(words.report_title(), rows)
            };
        };
        let (figures, board) = (review.figures, board_name(self.record.rules.spec, cx));
        let time_width = figures.time.with_tenths().len() as u16;
        rows.extend(
            review
                .moments
                .iter()
                .enumerate()
                .map(|(index, it)| moment_row(index, it, time_width, cx)),
        );
        let title = words.report_of(
            board,
            words.outcome(figures.outcome),
            figures.time.in_seconds(),
        );
        let height = self.heading(review, cx).len() as u16;
        let heading = PictureRoom {
            place: Place::AboveRows,
            width: TEXT_WIDTH,
            height,
            least_width: 0,
            least_rows: 2,
        };
        let menu = Menu::new(title, rows).picture(heading);
        match MenuLayout::new(cx.area, &menu, 0).picture {
            Some(_) => menu,
            None => menu.note(Tone::Plain, words.priority(review)),
        }
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        Nav::Open(match choice {
            Choice::Practise => Route::Mistakes(
                cx.learning
                    .progress
                    .unsolved(&self.mistakes)
                    .cloned()
                    .collect(),
            ),
            Choice::Replay(first) => {
                let moments = self.review.as_ref().map(|review| review.moments.clone());
                Route::Replay {
                    record: Arc::clone(&self.record),
                    moments,
                    first,
                }
            }
        })
    }

    /// The key that opened the report closes it too.
    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        (menu_action(key, cx) == Some(Action::Review)).then_some(Nav::Back)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Opened | Input::Uncovered if self.review.is_none() => {
                cx.start_job(Job::Review(Arc::clone(&self.record)))
            }
            Input::Job(JobResult::Reviewed(Some(review))) => {
                self.mistakes = Mistake::all(&self.record, &review);
                // The selection begins at the moment that the heading speaks of.
                let spoken_of = Priority::of(&review).moment();
                let index = review
                    .moments
                    .iter()
                    .position(|moment| Some(moment) == spoken_of);
                *selected = index.map_or(0, |index| self.first_rows(cx).len() + index);
                self.review = Some(review);
            }
            _ => {}
        }
        Nav::Stay
    }

    /// In a long report the first two rows may be out of view.
    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let labels = [cx.words().key_replay(), cx.words().key_practise()];
        let digits = self.first_rows(cx).into_iter().filter_map(|row| row.digit);
        menu_buttons(
            digits
                .zip(labels)
                .map(|(digit, label)| KeyButton::new(Key::letter(digit), label)),
            cx,
        )
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        if let Some(review) = &self.review {
            Text::from(self.heading(review, cx)).render(area, buf);
        }
    }
}
