//! One kind of board: a selector, and under its figures a list of its games.

use super::choice::StatisticsChoice;
use crate::record::{History, Summary};
use crate::screens::common::{Context, kind_name};
use crate::widgets::menu::Row;
use crate::widgets::text::{right_aligned, width};

const GAMES_A_PAGE: usize = 100;
/// The room for a game's outcome and its time together.
const RESULT_WIDTH: u16 = 19;
/// The room for a game's 3BV, and for its age.
const COLUMN_WIDTH: u16 = 13;

pub struct Detail {
    /// The index of the standing in view.
    pub kind: usize,
    /// The page of its games, counted from the newest.
    pub page: usize,
    /// The row of the overview to go back to.
    pub overview_row: usize,
}

impl Detail {
    pub fn rows(&self, history: &History, cx: &Context) -> Vec<Row<StatisticsChoice>> {
        let words = cx.words();
        let standing = &history.standings[self.kind];
        let selector = Row::new(words.board(), StatisticsChoice::Kind)
            .value(kind_name(standing.rules, cx))
            .about(words.about_kind_selector());
        let mut rows = vec![selector];

        let first = self.page * GAMES_A_PAGE;
        let newest_first = standing.games.iter().rev();
        for &index in newest_first.skip(first).take(GAMES_A_PAGE) {
            rows.push(game_row(&history.games[index], cx));
        }

        if first + GAMES_A_PAGE < standing.games.len() {
            rows.push(Row::new(
                words.older_games(),
                StatisticsChoice::Page(self.page + 1),
            ));
        } else if self.page > 0 {
            rows.push(Row::new(words.newest_games(), StatisticsChoice::Page(0)));
        }
        rows
    }
}

fn game_row(game: &Summary, cx: &Context) -> Row<StatisticsChoice> {
    let words = cx.words();
    let outcome = words.outcome(game.figures.outcome);
    let time = words.seconds(game.figures.time.in_seconds());
    let time = right_aligned(&time, RESULT_WIDTH - width(outcome));
    let label = format!("{outcome}{time}");

    let tag = words.game_tag(game);
    let bbbv = format!("{} {}", words.bbbv(), words.solved(&game.figures));
    let bbbv = right_aligned(&bbbv, COLUMN_WIDTH);
    let age = words.age(cx.now.wall.as_second() - game.ended.as_second());
    let age = right_aligned(&age, COLUMN_WIDTH);
    let detail = format!("{tag}{bbbv}{age}");

    let about = match game.figures.heading_for() {
        Some(time) => words.heading_for(time.in_seconds()),
        None => words.about_game_row().into(),
    };
    Row::new(label, StatisticsChoice::Review(game.id.clone()))
        .detail(detail.trim_start())
        .about(about)
}
