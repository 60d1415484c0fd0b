//! The page that answers "Why do I lose?" and "What slows me down?" from a board's latest games.

use std::sync::Arc;

use super::board::{ChosenBoard, is_wide};
use super::choice::{PlayerQuestion, StatisticsChoice};
use crate::coach::{Cause, Digest, PatternCosts, RECENT_GAMES};
use crate::config::Role;
use crate::i18n::{Reply, Words};
use crate::record::History;
use crate::screens::common::{Context, Digesting, Nav, Route};
use crate::widgets::menu::Row;
use crate::widgets::page::{Page, PageRow, PageTable};

pub struct Questions {
    pub board: ChosenBoard,
    /// In a wide window, the other question stands beside this one.
    pub asked: PlayerQuestion,
    pub digesting: Digesting,
}

impl Questions {
    pub fn new(
        board_index: usize,
        asked: PlayerQuestion,
        history: &History,
        cx: &mut Context,
    ) -> Self {
        let board = ChosenBoard::new(board_index, history);
        let latest = history.played_out(board.standing(history));
        let games = latest.take(RECENT_GAMES).map(|place| &history.games[place]);
        Self {
            digesting: Digesting::start(games, cx),
            board,
            asked,
        }
    }

    pub fn open_example(&self, cause: Cause) -> Nav {
        let digest = self.digesting.digest.as_ref();
        match digest.and_then(|digest| digest.examples.get(&cause)) {
            Some(game) => Nav::Open(Route::Report(Arc::clone(game))),
            None => Nav::Stay,
        }
    }

    pub fn open_mistakes(&self, cause: Option<Cause>, cx: &Context) -> Nav {
        let mut mistakes = self.digesting.unsolved(cx);
        if let Some(cause) = cause {
            mistakes.retain(|mistake| mistake.verdict.cause() == cause);
        }
        Nav::Open(Route::Mistakes(mistakes))
    }

    pub fn page(&self, history: &History, cx: &Context) -> Page<'_, StatisticsChoice> {
        let words = cx.words();
        let mut why = PageTable::new(words.why_title(), Vec::new());
        let mut slow = PageTable::new(words.slow_title(), Vec::new());
        if let Some(digest) = &self.digesting.digest {
            let false_starts = self.board.standing(history).false_starts;
            why.rows = self.why_rows(digest, words);
            lead_with(words.why_reply(&digest.tally, false_starts), &mut why);

            lead_with(words.slow_reply(digest.costs.as_ref()), &mut slow);
            if let Some(costs) = &digest.costs {
                slow.headings = words.cost_headings().into();
                slow.rows = cost_rows(costs, words);
            }
        }

        let mut page = self.board.empty_page(history, cx);
        page.tables = match self.asked {
            PlayerQuestion::WhyDoILose => vec![why, slow],
            PlayerQuestion::WhatSlowsMeDown => vec![slow, why],
        };
        if !is_wide(cx) {
            page.tables.truncate(1);
        }
        if self.digesting.digest.is_none() {
            page.trend = None;
        }
        page.note = self.digesting.notice(cx);
        page
    }

    fn why_rows(&self, digest: &Digest, words: Words) -> Vec<PageRow<StatisticsChoice>> {
        let tally = &digest.tally;
        let causes = tally.causes();
        let mut rows = Vec::new();

        let commonest = causes.first().map(|&(cause, _)| cause);
        let like_commonest = commonest.map_or(0, |cause| self.digesting.unsolved_by(cause));
        if let Some(cause) = commonest
            && like_commonest > 0
        {
            let label = words.titled(words.practise_cause(), words.cause(cause));
            rows.push(practice_row(label, Some(cause), like_commonest, words));
        }
        for (cause, count) in causes {
            let about = words.join([words.tip(cause).into(), words.about_why_cause().into()]);
            let row = Row::new(words.cause(cause), StatisticsChoice::Example(cause)).about(about);
            let row = PageRow::new(row).bar(count as f64 / tally.lost() as f64);
            rows.push(row.cells([words.why_losses(count)]));
        }
        for (pattern, count) in tally.patterns() {
            let label = words.why_missed(words.a_pattern(pattern));
            let row = Row::new(label, StatisticsChoice::Drills(pattern))
                .detail(words.why_times(count))
                .about(words.about_why_pattern());
            rows.push(PageRow::new(row));
        }
        let unsolved = self.digesting.unsolved_count();
        if unsolved > like_commonest {
            let label = words.practise_all().into();
            rows.push(practice_row(label, None, unsolved, words));
        }
        rows
    }
}

fn lead_with(reply: Reply, table: &mut PageTable<StatisticsChoice>) {
    table.answer = reply.answer;
    table.advice = reply.advice;
}

fn practice_row(
    label: String,
    cause: Option<Cause>,
    drills: usize,
    words: Words,
) -> PageRow<StatisticsChoice> {
    let row = Row::new(label, StatisticsChoice::Mistakes(cause))
        .detail(words.drill_count(drills))
        .about(words.about_practise_these());
    PageRow::new(row).ink(Role::Good)
}

fn cost_rows(costs: &PatternCosts, words: Words) -> Vec<PageRow<StatisticsChoice>> {
    let highest_cost = costs
        .patterns
        .first()
        .map_or(0, |first| first.cost.0)
        .max(1);
    let mut rows = Vec::new();
    for each in costs.patterns.iter().chain([&costs.one_clue]) {
        let drills = StatisticsChoice::Drills(each.pattern);
        let about = words.join([words.cost_sentence(each), words.about_why_pattern().into()]);
        let row = PageRow::new(Row::new(words.pattern(each.pattern), drills).about(about))
            .bar(each.cost.0 as f64 / highest_cost as f64)
            .cells(words.cost_figures(each, &costs.one_clue));
        rows.push(row);
    }
    rows
}
