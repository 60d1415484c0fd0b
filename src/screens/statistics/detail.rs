//! One kind of board: a selector, and under its figures a list of its games.

use super::choice::Choice;
use crate::record::{History, Summary};
use crate::screens::common::{Context, kind_name};
use crate::widgets::menu::Row;
use crate::widgets::text::{right_aligned, width};

const GAMES_A_PAGE: usize = 100;

pub struct Detail {
    /// The index of the standing in view.
    pub kind: usize,
    /// The page of its games, counted from the newest.
    pub page: usize,
    /// The row of the overview to go back to.
    pub overview_row: usize,
}

impl Detail {
    pub fn rows(&self, history: &History, cx: &Context) -> Vec<Row<Choice>> {
        let (words, standing) = (cx.words(), &history.standings[self.kind]);
        let selector = Row::new(words.board(), Choice::Kind).value(kind_name(standing.rules, cx));
        let mut rows = vec![selector.about(words.about_kind_selector())];
        let games = standing
            .games
            .iter()
            .rev()
            .skip(self.page * GAMES_A_PAGE)
            .take(GAMES_A_PAGE);
        rows.extend(games.map(|&index| game_row(&history.games[index], cx)));
        if (self.page + 1) * GAMES_A_PAGE < standing.games.len() {
            rows.push(Row::new(words.older_games(), Choice::Page(self.page + 1)));
        } else if self.page > 0 {
            rows.push(Row::new(words.newest_games(), Choice::Page(0)));
        }
        rows
    }
}

fn game_row(game: &Summary, cx: &Context) -> Row<Choice> {
    let words = cx.words();
    let outcome = words.outcome(game.figures.outcome);
    let time = words.seconds(game.figures.time.in_seconds());
    let label = format!("{outcome}{}", right_aligned(&time, 19 - width(outcome)));
    let rank = words.game_tag(game);
    let age = words.age(cx.now.wall.as_second() - game.ended.as_second());
    let bbbv = format!("{} {}", words.bbbv(), words.solved(&game.figures));
    let detail = format!(
        "{rank}{}{}",
        right_aligned(&bbbv, 13),
        right_aligned(&age, 13)
    );
    let row = Row::new(label, Choice::Review(game.id.clone()));
    row.detail(detail.trim_start())
        .about(words.about_game_row())
}
