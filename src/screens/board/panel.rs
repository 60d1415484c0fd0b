//! What the panel beside the board says of the live game.

use super::{live_board, status};
use crate::coach::Chapter;
use crate::config::Action;
use crate::engine::Status;
use crate::live_game::LiveDaily;
use crate::screens::common::{Context, dailies, key_name};
use crate::widgets::board::{Banner, GameResult, Panel};

/// Adds what only the live game has.
pub fn fill_in(panel: &mut Panel, cx: &Context) {
    if let Some(daily) = cx.game().daily() {
        name_daily(panel, daily, cx);
    }
    panel.result = result(cx);
    if cx.settings().mouse && panel.result.is_none() {
        panel.tool = Some(cx.game().tool());
    }
    if cx.game().save_fault.is_some() {
        panel.alarm = Some(cx.words().not_saved());
    }
}

fn name_daily(panel: &mut Panel, daily: LiveDaily, cx: &Context) {
    let words = cx.words();
    if daily.is_practice {
        panel.title = words.daily_practice_name().into();
        return;
    }
    panel.title = words.menu_daily().into();
    panel.facts[1] = if cx.game().play().is_assisted() {
        words.daily_helped_tag().into()
    } else {
        words.daily_first_tag().into()
    };
}

fn result(cx: &Context) -> Option<GameResult> {
    let figures = cx.game().ending()?.figures;
    let mut result = GameResult {
        figures,
        banner: Banner::Outcome,
        news: Vec::new(),
        shows_lesser_figures: true,
    };
    if is_beginners_loss(cx) {
        result.shows_lesser_figures = false;
        result.news = ways_on_from_loss(cx);
    }
    // The first chapter has not said what these figures mean.
    if cx.learning.ended_chapter == Some(Chapter::Basics) {
        result.shows_lesser_figures = false;
    }
    let Some(daily) = cx.game().daily() else {
        if cx.game().is_new_best() {
            result.banner = Banner::NewBest;
        }
        result.news.extend(ranked_news(cx));
        result.news.extend(forced_guesses(cx));
        return Some(result);
    };

    let words = cx.words();
    if daily.is_practice {
        result.banner = Banner::Cleared;
    } else if status(cx) != Status::Won {
        result.news.push(words.daily_is_lost().into());
    } else if cx.game().play().is_assisted() {
        result.banner = Banner::Cleared;
    } else if let Some(streak) = daily_streak(cx) {
        result.news.push(words.days_in_a_row(streak));
    }
    Some(result)
}

/// There may be none even after a win, if that was on the board of a day long past.
pub fn daily_streak(cx: &Context) -> Option<usize> {
    let streak = dailies(cx).streak(cx.now.today());
    (streak > 0).then_some(streak)
}

pub fn is_beginners_loss(cx: &Context) -> bool {
    status(cx) == Status::Lost && !has_best_time(cx)
}

/// A player who has won on this kind of board is no beginner there.
fn has_best_time(cx: &Context) -> bool {
    let rules = cx.game().play().record().rules;
    cx.game().daily().is_some() || cx.game().bests().time(rules).is_some()
}

/// How near a beginner came, and what they can do now.
fn ways_on_from_loss(cx: &Context) -> Vec<String> {
    let words = cx.words();
    let game = live_board(cx);
    let cells_left = game.spec().safe_cells() - game.open_cells();
    vec![
        words.cells_to_go(cells_left),
        words.undo_takes_back(key_name(Action::Undo, cx)),
        words.review_shows_game(key_name(Action::Review, cx)),
    ]
}

/// How many guesses a no-luck game made safe. A loss names them only if there were some.
pub fn forced_guesses(cx: &Context) -> Option<String> {
    let play = cx.game().play();
    let is_no_luck = play.record().rules.kind.is_no_luck();
    match play.forced_guesses() {
        0 if is_no_luck && status(cx) == Status::Won => Some(cx.words().no_forced_guess().into()),
        0 => None,
        count => Some(cx.words().forced_guess_count(count)),
    }
}

/// A ranked win's margin to the best time, and the streak.
pub fn ranked_news(cx: &Context) -> Vec<String> {
    let game = cx.game();
    if !game.play().is_ranked() || status(cx) != Status::Won {
        return Vec::new();
    }
    let mut news = vec![margin_to_best(cx)];
    let streak = game.bests().streak(game.play().record().rules);
    if streak > 1 {
        news.push(cx.words().wins_in_a_row(streak));
    }
    news
}

fn margin_to_best(cx: &Context) -> String {
    let words = cx.words();
    let game = cx.game();
    let time = game.play().time();
    if game.is_new_best() {
        if let Some(earlier) = game.ending().and_then(|ending| ending.earlier_best) {
            return words.new_best_by((earlier - time).in_seconds());
        }
    } else if let Some(best) = game.bests().time(game.play().record().rules) {
        return words.behind_best((time - best).in_seconds());
    }
    words.first_best().into()
}
