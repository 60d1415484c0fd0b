//! The first page: today, the board that was played last, and a table of all the boards.

use super::board::{ChosenBoard, is_wide};
use super::cards;
use super::choice::{PlayerQuestion, StatisticsChoice};
use crate::config::{Key, LevelName, Role};
use crate::engine::Spec;
use crate::i18n::NO_FIGURE;
use crate::record::{DayCount, History, Standing};
use crate::screens::common::{Context, dailies, kind_name, menu_action};
use crate::widgets::menu::Row;
use crate::widgets::page::{Page, PageRow, PageTable};

const BEST_GAME: Key = Key::letter('b');

#[derive(Default)]
pub struct Overview {
    pub board: ChosenBoard,
    today: DayCount,
}

impl Overview {
    pub fn new(history: &History, cx: &Context) -> Self {
        let Some(index) = history.last_played() else {
            return Self::default();
        };
        Self {
            board: ChosenBoard::new(index, history),
            today: history.day(cx.now.today()),
        }
    }

    /// The place in the history of the board's best game.
    pub fn best_place(&self, history: &History) -> Option<usize> {
        let standing = history.standings.get(self.board.index)?;
        Some(standing.best_times.first()?.place)
    }

    /// The key that opens the best game, if there is one and the player has not bound that key.
    pub fn best_game_key(&self, history: &History, cx: &Context) -> Option<Key> {
        let is_free = menu_action(BEST_GAME, cx).is_none();
        (is_free && self.best_place(history).is_some()).then_some(BEST_GAME)
    }

    pub fn page(&self, history: &History, cx: &Context) -> Page<'_, StatisticsChoice> {
        let words = cx.words();
        let mut page = self.board.empty_page(history, cx);
        page.has_arrows = false;
        let standing = self.board.standing(history);
        if standing.is_only_daily() {
            page.title = words.titled(words.menu_statistics(), words.menu_daily());
            page.cards = cards::of_dailies(cx);
        } else {
            page.title = words.titled(words.menu_statistics(), page.title);
            let mut best_time = cards::best_time(history, self.best_place(history), words);
            best_time.key = self.best_game_key(history, cx);
            page.cards = vec![cards::today(self.today, words), best_time];
            page.cards.extend(cards::latest_wins(standing, words));
        }

        let mut boards = PageTable::new(words.all_boards(), board_rows(history, cx)).headings([
            words.best_time_title(),
            words.ranked_games(),
            words.win_rate(),
            words.streak(),
        ]);
        let others = other_rows(history, cx);
        if is_wide(cx) {
            page.tables = vec![boards, PageTable::new(words.look_closer(), others)];
        } else {
            boards.rows.extend(others);
            page.tables = vec![boards];
        }
        page
    }
}

/// A row for each level, and for each other kind of board that was played.
fn board_rows(history: &History, cx: &Context) -> Vec<PageRow<StatisticsChoice>> {
    let words = cx.words();
    let levels = &cx.settings().levels;
    let mut rows = Vec::new();

    for level in levels.all() {
        // Of two levels with the same board, only the one that gives the board its name is listed.
        if level.name == LevelName::Custom || levels.name_of(level.spec) != &level.name {
            continue;
        }
        let played = standing_rows(history, |spec| spec == level.spec, cx);
        if played.is_empty() {
            let row = Row::new(level.name.label(&words), StatisticsChoice::Play(level.spec));
            let unplayed = PageRow::new(row.about(words.about_unplayed()));
            rows.push(unplayed.ink(Role::Dim).cells([NO_FIGURE.into()]));
        } else {
            rows.extend(played);
        }
    }
    let is_custom = |spec| levels.name_of(spec) == &LevelName::Custom;
    rows.extend(standing_rows(history, is_custom, cx));
    rows
}

/// A row for each standing on a wanted board. The daily games are listed apart from these.
fn standing_rows(
    history: &History,
    is_wanted: impl Fn(Spec) -> bool,
    cx: &Context,
) -> Vec<PageRow<StatisticsChoice>> {
    let mut rows = Vec::new();
    for (index, standing) in history.standings.iter().enumerate() {
        if is_wanted(standing.rules.spec) && !standing.is_only_daily() {
            let row = Row::new(kind_name(standing.rules, cx), StatisticsChoice::Show(index))
                .about(cx.words().about_standing());
            rows.push(PageRow::new(row).cells(figures(standing, cx)));
        }
    }
    rows
}

fn figures(standing: &Standing, cx: &Context) -> [String; 4] {
    let best = match standing.best_times.first() {
        Some(best) => cx.words().seconds(best.time.in_seconds()),
        None => NO_FIGURE.into(),
    };
    let win_rate = match standing.win_percent() {
        Some(percent) => format!("{percent}%"),
        None => NO_FIGURE.into(),
    };
    let games = standing.played.to_string();
    [best, games, win_rate, standing.streak.to_string()]
}

fn other_rows(history: &History, cx: &Context) -> Vec<PageRow<StatisticsChoice>> {
    let words = cx.words();
    let why = StatisticsChoice::Ask(PlayerQuestion::WhyDoILose);
    let slow = StatisticsChoice::Ask(PlayerQuestion::WhatSlowsMeDown);
    let mut rows = vec![
        Row::new(words.why_title(), why).about(words.about_why()),
        Row::new(words.slow_title(), slow).about(words.about_slow()),
    ];
    if let Some(index) = history.standings.iter().position(Standing::is_only_daily) {
        let row = Row::new(words.daily_games(), StatisticsChoice::Show(index));
        rows.push(row.about(words.about_game_row()));
    }
    rows.push(calendar_row(cx));
    rows.into_iter().map(PageRow::new).collect()
}

pub fn calendar_row(cx: &Context) -> Row<StatisticsChoice> {
    let words = cx.words();
    Row::new(words.menu_daily(), StatisticsChoice::Daily)
        .detail(words.daily_state(dailies(cx), cx.now.today()))
        .about(words.about_calendar())
}
