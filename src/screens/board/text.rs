//! What the board screen's message line and key bar say in each state of the game.

use crate::config::Action;
use crate::engine::Status;
use crate::screens::common::Context;
use crate::widgets::board::GameResult;
use crate::widgets::{KeyButton, Notice, Tone};

pub fn status(cx: &Context) -> Option<Notice> {
    let (words, play) = (cx.words(), cx.game.play());
    let (tone, text) = match play.game().status() {
        Status::Fresh => match play.record().board.as_ref().map(|board| board.start) {
            None => (Tone::Quiet, words.first_is_safe().into()),
            Some(None) => (Tone::Quiet, words.given_board().into()),
            Some(Some(start)) => (Tone::Plain, words.start_is_safe(words.place(start))),
        },
        Status::Playing if play.game().counter() == 0 => (Tone::Plain, words.all_flagged().into()),
        Status::Playing => return cx.save_warning(),
        Status::Won => {
            let news = news(cx).into_iter().map(|line| words.sentence(line));
            (Tone::Good, words.join([words.won(play.time().in_seconds())].into_iter().chain(news)))
        }
        Status::Lost => (Tone::Bad, words.lost().into()),
    };
    let (tone, text) = cx.daily_message().unwrap_or((tone, text));
    Some(match cx.save_warning() {
        Some(warning) => Notice { text: words.join([warning.text, text]), ..warning },
        None => Notice::new(tone, text),
    })
}

pub fn result(cx: &Context) -> Option<GameResult> {
    let figures = cx.game.ending()?.figures;
    Some(GameResult { figures, is_new_best: cx.game.is_new_best(), news: news(cx) })
}

/// A ranked win's margin to the best time, and the streak.
fn news(cx: &Context) -> Vec<String> {
    let (words, play, rules) = (cx.words(), cx.game.play(), cx.game.play().record().rules);
    let is_ranked_win = play.is_ranked() && play.game().status() == Status::Won;
    let Some(ending) = cx.game.ending().filter(|_| is_ranked_win) else { return Vec::new() };
    let margin = match (cx.game.is_new_best(), ending.earlier_best, cx.game.bests().time(rules)) {
        (true, Some(earlier), _) => words.new_best_by((earlier - play.time()).in_seconds()),
        (false, _, Some(best)) => words.behind_best((play.time() - best).in_seconds()),
        _ => words.first_best().into(),
    };
    vec![margin, words.wins_in_a_row(cx.game.bests().streak(rules))]
}

/// `named` is the action whose key the message names.
pub fn keys(named: Option<Action>, cx: &Context) -> Vec<KeyButton> {
    use Action::*;
    let (words, status) = (cx.words(), cx.game.play().game().status());
    let actions: &[Action] = match status {
        Status::Won => &[Reveal, Levels, Review, Share, Retry],
        Status::Lost => &[Reveal, Levels, Undo, Review, Retry, Hint, Odds, Share],
        _ => &[Reveal, Flag, Doubt, Hint, Levels, Pause, Odds, Undo, Retry],
    };
    let button = |&action: &Action| {
        let label = match action {
            Reveal if status.is_over() => words.key_again(),
            Reveal => words.key_reveal(),
            Flag => words.key_flag(),
            Doubt => words.key_doubt(),
            Hint => words.key_hint(),
            Odds => words.key_odds(),
            Undo => words.key_undo(),
            Levels => words.key_levels(),
            Pause => words.key_pause(),
            Review => words.key_review(),
            Share => words.key_share(),
            Retry => words.key_retry(),
            Menu => words.key_menu(),
            Help => words.key_help(),
            _ => words.key_quit(),
        };
        let button = cx.button(action, label)?;
        Some(match action {
            _ if named == Some(action) => button.named(),
            Menu | Help | Quit => button.vital(),
            _ => button,
        })
    };
    actions.iter().chain(&[Menu, Help, Quit]).filter_map(button).collect()
}
