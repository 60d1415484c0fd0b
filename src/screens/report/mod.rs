//! The report on a game, and its replay.
//!
//! The screen has two pages, which share one playback and one set of keys. The report's page has
//! the coach's words, a graph, and as much of the board as fits. The board's page is all board.

mod commentary;
mod drawing;
mod input;
mod layout;
mod playback;
mod report_page;
mod text;

use std::sync::Arc;

use super::board_view::BoardView;
use super::common::{Context, Effect, Input, Job, JobKind, JobResult, Nav, Screen};
use crate::coach::{Mistake, Moment, Report, Review};
use crate::record::Record;
use crate::widgets::Way;
use crate::widgets::window::is_usable;
use playback::Playback;
use report_page::ReportPage;
use text::ReportText;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReportTab {
    Report,
    Board,
}

pub struct ReportScreen {
    pub playback: Playback,
    pub view: BoardView,
    page: ReportTab,
    /// This is `None` while the coach is at work.
    report: Option<Report>,
    mistakes: Vec<Mistake>,
    /// The lines of the report's text that are scrolled off the top.
    scroll: usize,
    /// How many times the proof of the pause in view has been turned to its next step.
    proof_step: usize,
}

impl ReportScreen {
    /// The game's end shows until the coach has chosen a moment.
    pub fn new(record: Arc<Record>, cx: &mut Context) -> Self {
        cx.request(Effect::UpdateProgress(None));
        let mut playback = Playback::new(record);
        playback.step(Way::Forward, usize::MAX);
        let play = &playback.play;
        // On the board's page, the timeline needs a line of its own.
        let view = BoardView::new(play.game().size(), play.first_cell()).reserving_lines(1);
        Self {
            playback,
            view,
            page: ReportTab::Report,
            report: None,
            mistakes: Vec::new(),
            scroll: 0,
            proof_step: 0,
        }
    }

    /// The moments that the report lists.
    fn listed(&self) -> &[Moment] {
        self.report.as_ref().map_or(&[], |report| &report.moments)
    }

    /// The index of the listed moment that the board shows.
    fn selected(&self) -> Option<usize> {
        let ahead = self.playback.moment_ahead()?;
        self.listed().iter().position(|moment| moment == ahead)
    }

    fn report_page<'a>(&'a self, cx: &'a Context) -> ReportPage<'a> {
        let text = ReportText {
            report: self.report.as_ref(),
            selected: self.selected(),
            cx,
        };
        ReportPage::new(text, self.playback.play.game().size(), self.scroll, cx)
    }

    fn shows_board(&self) -> bool {
        self.page == ReportTab::Board || self.view.is_in_pane()
    }

    fn take_review(&mut self, review: &Review) {
        let report = Report::of(review);
        self.mistakes = Mistake::all(&self.playback.record, review);
        self.playback.set_guesses(review);
        // A player who has gone elsewhere meanwhile stays there.
        if self.page == ReportTab::Report
            && self.playback.is_at_end()
            && let Some(moment) = report.key_moment()
        {
            self.playback.visit(moment.clone());
        }
        self.report = Some(report);
        self.offer_verdict();
    }

    /// Gives the board the place that the page in view has for it.
    fn place_board(&mut self, cx: &Context) {
        if !is_usable(cx.area) {
            return;
        }
        let pane = match self.page {
            ReportTab::Report => self.report_page(cx).layout.board,
            ReportTab::Board => None,
        };
        self.view.set_pane(pane, cx);
    }

    /// Brings the cursor, the verdict and the hint up to date, if the playback has moved.
    fn follow_playback(&mut self, position_before: usize, cx: &mut Context) {
        let focus = self.playback.take_focus();
        if focus.is_none() && self.playback.position() == position_before {
            return;
        }
        match focus {
            Some(pos) if self.playback.moment_ahead().is_some() => self.view.centre_on(pos, cx),
            Some(pos) => self.view.put_cursor(pos, cx),
            None => {}
        }
        let status = self.playback.play.game().status();
        self.view.assist.position_changed(status);
        self.proof_step = 0;
        self.offer_verdict();
        // Any job but the review was about the position that has just been left.
        if cx.jobs.running() != Some(JobKind::Review) {
            cx.cancel_job();
        }
    }

    fn offer_verdict(&mut self) {
        if let Some(verdict) = self.playback.verdict_ahead() {
            let verdict = Box::new(verdict.clone());
            self.view.assist.offer_verdict(Some(verdict));
        }
    }

    /// A moment that no proof can explain is shown with its odds.
    fn shows_odds_unasked(&self) -> bool {
        let has_no_proof = self
            .playback
            .moment_ahead()
            .is_some_and(Moment::is_a_matter_of_odds);
        has_no_proof && !self.view.assist.is_explaining()
    }

    /// The work for a hint interrupts the review of the whole game, which starts again after it.
    fn start_wanted_job(&self, cx: &mut Context) {
        let running = cx.jobs.running();
        let play = &self.playback.play;
        let assist = &self.view.assist;
        let is_waiting = self.report.is_none();
        match assist.wanted_job(play, self.view.cursor) {
            // The review brings the verdict on a loss too.
            Some(Job::Judge(_)) | None if is_waiting => {
                if running.is_none() {
                    cx.start_job(Job::Review(Arc::clone(&self.playback.record)));
                }
            }
            Some(job) => {
                if matches!(running, None | Some(JobKind::Review)) {
                    cx.start_job(job);
                }
            }
            None => {
                if running.is_none() && self.shows_odds_unasked() && assist.known_odds().is_none() {
                    cx.start_job(Job::Analyse {
                        view: play.view(),
                        flags: play.game().flags(),
                        hint_near: None,
                    });
                }
            }
        }
    }
}

impl Screen for ReportScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let position_before = self.playback.position();
        let mut nav = Nav::Stay;
        let is_tick = matches!(input, Input::Tick);
        match input {
            Input::Tick => self.playback.advance(cx.now.uptime),
            Input::Suspended => self.playback.pause(),
            Input::Key(key) => nav = self.on_key(key, cx),
            Input::Gesture(gesture) => self.on_gesture(gesture, cx),
            Input::Job(JobResult::Reviewed(Some(review))) => self.take_review(&review),
            other => self.view.update(other, cx),
        }
        if !matches!(nav, Nav::Stay) {
            return nav;
        }
        if !is_tick {
            self.place_board(cx);
        }
        self.follow_playback(position_before, cx);
        self.start_wanted_job(cx);
        Nav::Stay
    }
}
