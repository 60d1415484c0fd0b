//! The page of one kind of board: its figures, its best times and its games.

use super::board::{ChosenBoard, is_wide};
use super::cards;
use super::choice::StatisticsChoice;
use crate::config::Role;
use crate::i18n::{NO_FIGURE, Words};
use crate::record::{BestTime, FlagUse, History, Outcome};
use crate::screens::common::Context;
use crate::widgets::menu::Row;
use crate::widgets::page::{Page, PageRow, PageTable};

const GAMES_A_PAGE: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameFilter {
    All,
    Wins,
}

pub struct GameList {
    pub board: ChosenBoard,
    pub filter: GameFilter,
    /// The page of its games, counted from the newest.
    pub page: usize,
    /// The places in the history of the listed games, newest first.
    places: Vec<usize>,
}

impl GameList {
    pub fn new(board_index: usize, filter: GameFilter, history: &History) -> Self {
        let board = ChosenBoard::new(board_index, history);
        let mut places: Vec<usize> = history.played_out(board.standing(history)).collect();
        if filter == GameFilter::Wins {
            places.retain(|&place| history.games[place].figures.outcome == Outcome::Won);
        }
        Self {
            board,
            filter,
            page: 0,
            places,
        }
    }

    pub fn with_other_filter(&self, history: &History) -> Self {
        let filter = match self.filter {
            GameFilter::All => GameFilter::Wins,
            GameFilter::Wins => GameFilter::All,
        };
        Self::new(self.board.index, filter, history)
    }

    /// The games begin after the best times and the filter.
    pub fn first_game_row(&self, history: &History, cx: &Context) -> usize {
        self.best_times(history, cx).len() + 1
    }

    fn best_times<'a>(&self, history: &'a History, cx: &Context) -> &'a [BestTime] {
        let standing = self.board.standing(history);
        if is_wide(cx) {
            &standing.best_times
        } else {
            standing.podium()
        }
    }

    pub fn page(&self, history: &History, cx: &Context) -> Page<'_, StatisticsChoice> {
        let words = cx.words();
        let standing = self.board.standing(history);
        let mut page = self.board.empty_page(history, cx);
        page.trend = Some(&self.board.trend);
        page.cards = if standing.is_only_daily() {
            cards::of_dailies(cx)
        } else {
            cards::of_standing(standing, words)
        };

        let mut best_rows = Vec::new();
        for (rank, best) in (1..).zip(self.best_times(history, cx)) {
            best_rows.push(best_row(rank, history, best.place, words));
        }
        let mut games = self.games_table(history, cx);
        if is_wide(cx) && !best_rows.is_empty() {
            let bests = PageTable::new(words.best_times(), best_rows);
            page.tables.push(bests.headings(headings(words)));
        } else {
            games.rows.splice(..0, best_rows);
        }
        page.tables.push(games);
        page
    }

    fn games_table(&self, history: &History, cx: &Context) -> PageTable<StatisticsChoice> {
        let words = cx.words();
        let mut rows = vec![self.filter_row(history, words)];
        let first = self.page * GAMES_A_PAGE;
        for &place in self.places.iter().skip(first).take(GAMES_A_PAGE) {
            rows.push(game_row(history, place, cx));
        }
        if first + GAMES_A_PAGE < self.places.len() {
            let older = StatisticsChoice::Page(self.page + 1);
            rows.push(PageRow::new(Row::new(words.older_games(), older)));
        } else if self.page > 0 {
            let newest = StatisticsChoice::Page(0);
            rows.push(PageRow::new(Row::new(words.newest_games(), newest)));
        }

        let mut table = PageTable::new(self.title(history, words), rows).headings(headings(words));
        table.headings.push(words.heading_for_title());
        table
    }

    /// Says how many games are listed, and how many are not.
    fn title(&self, history: &History, words: Words) -> String {
        let count = self.places.len();
        if self.filter == GameFilter::Wins {
            return format!("{count} {}", words.wins_unit(count));
        }
        let games = format!("{count} {}", words.games_unit(count));
        match self.board.standing(history).false_starts {
            0 => games,
            false_starts => words.tagged(games, words.false_starts_left_out(false_starts)),
        }
    }

    fn filter_row(&self, history: &History, words: Words) -> PageRow<StatisticsChoice> {
        let label = match self.filter {
            GameFilter::All => words.show_wins(),
            GameFilter::Wins => words.show_all_games(),
        };
        let mut row = Row::new(label, StatisticsChoice::Filter).about(words.about_game_row());
        let false_starts = self.board.standing(history).false_starts;
        if false_starts > 0 {
            row.about = words.about_false_starts(false_starts);
        }
        PageRow::new(row).ink(Role::Good)
    }
}

/// The headings for `cells`.
fn headings(words: Words) -> [&'static str; 5] {
    [
        words.time(),
        words.date_title(),
        words.bbbv(),
        words.flags_title(),
        words.speed(),
    ]
}

fn cells(history: &History, place: usize, when: String, words: Words) -> Vec<String> {
    let figures = &history.games[place].figures;
    let flags = match history.flag_use(place) {
        FlagUse::WithFlags => words.flags_yes(),
        FlagUse::NoFlags => words.flags_no(),
    };
    let speed = figures.speed().map(|speed| format!("{speed:.2}"));
    vec![
        words.seconds(figures.time.in_seconds()),
        when,
        words.solved(figures),
        flags.into(),
        speed.unwrap_or(NO_FIGURE.into()),
    ]
}

/// The note under the row also has the facts for which a narrow window has no column.
fn review_row(
    label: String,
    history: &History,
    place: usize,
    words: Words,
) -> Row<StatisticsChoice> {
    let game = &history.games[place];
    let last_sentence = match game.figures.heading_for() {
        Some(time) => words.heading_for(time.in_seconds()),
        None => words.about_this_game().into(),
    };
    let facts = words.sentence(words.game_facts(history, place));
    let about = words.join([facts, last_sentence]);
    Row::new(label, StatisticsChoice::Review(game.id.clone())).about(about)
}

fn best_row(
    rank: usize,
    history: &History,
    place: usize,
    words: Words,
) -> PageRow<StatisticsChoice> {
    let date = history.games[place].date().to_string();
    PageRow::new(review_row(words.best_rank(rank), history, place, words))
        .ink(Role::Accent)
        .cells(cells(history, place, date, words))
}

fn game_row(history: &History, place: usize, cx: &Context) -> PageRow<StatisticsChoice> {
    let game = &history.games[place];
    let words = cx.words();
    let outcome = words.outcome(game.figures.outcome);
    let label = match words.game_tag(game) {
        "" => outcome.into(),
        tag => words.tagged(outcome, tag),
    };
    let when = if game.date() == cx.now.today() {
        words.age(cx.now.wall.as_second() - game.ended.as_second())
    } else {
        game.date().to_string()
    };
    let mut cells = cells(history, place, when, words);
    if let Some(time) = game.figures.heading_for() {
        cells.push(words.seconds(time.in_seconds()));
    }
    let ink = match game.figures.outcome {
        Outcome::Won => Role::Text,
        Outcome::Lost | Outcome::Abandoned => Role::Dim,
    };
    let row = review_row(label, history, place, words);
    PageRow::new(row).ink(ink).cells(cells)
}
