//! What the board screen's message line says when nothing else needs it.

use super::panel::{daily_streak, forced_guesses, ranked_news};
use super::{live_board, status};
use crate::config::Action;
use crate::engine::{Spec, Status};
use crate::generate::BoardKind;
use crate::record::Rules;
use crate::screens::common::{Context, chapter_news, key_name, save_warning, start_message};
use crate::widgets::{Notice, Tone};

pub fn usual(cx: &Context) -> Option<Notice> {
    let words = cx.words();
    let notice = match status(cx) {
        Status::Fresh => before_first_reveal(cx),
        Status::Playing if live_board(cx).counter() == 0 => {
            Notice::new(Tone::Plain, words.all_flagged())
        }
        Status::Playing => return save_warning(cx).or_else(|| reminder(cx)),
        Status::Won => after_win(cx),
        Status::Lost => after_loss(cx),
    };
    match save_warning(cx) {
        Some(warning) => Some(Notice::new(
            warning.tone,
            words.join([warning.text, notice.text]),
        )),
        None => Some(notice),
    }
}

fn before_first_reveal(cx: &Context) -> Notice {
    let words = cx.words();
    if let Some(daily) = cx.game().daily() {
        // A narrow window cuts the end off, and must still say that this is practice.
        let sentences = if daily.is_practice {
            [words.daily_is_practice().into(), start_message(cx)]
        } else {
            [start_message(cx), words.daily_first_try().into()]
        };
        return Notice::new(Tone::Plain, words.join(sentences));
    }
    match &cx.game().play().record().board {
        None => Notice::new(Tone::Quiet, words.first_is_safe()),
        Some(board) if board.start.is_some() => Notice::new(Tone::Plain, start_message(cx)),
        Some(_) => Notice::new(Tone::Quiet, words.given_board()),
    }
}

/// Until their first win, a player is reminded how the game is played.
fn reminder(cx: &Context) -> Option<Notice> {
    if cx.game().bests().has_won || is_for_experts(cx.game().play().record().rules) {
        return None;
    }
    let words = cx.words();
    let game = live_board(cx);
    let has_flags = game.counter() != i32::from(game.spec().mines());
    if has_flags {
        let text = words.coach_open(key_name(Action::Hint, cx));
        Some(Notice::new(Tone::Quiet, text).naming(Action::Hint))
    } else {
        let text = words.coach_flag(key_name(Action::Flag, cx));
        Some(Notice::new(Tone::Quiet, text).naming(Action::Flag))
    }
}

/// Whoever chooses such a board knows the rules, and may go a long time without a win.
fn is_for_experts(rules: Rules) -> bool {
    rules.spec == Spec::EXPERT || matches!(rules.kind, BoardKind::Tricky | BoardKind::Evil)
}

fn after_win(cx: &Context) -> Notice {
    let words = cx.words();
    let play = cx.game().play();
    let seconds = play.time().in_seconds();
    let Some(daily) = cx.game().daily() else {
        let mut sentences = vec![words.won(seconds)];
        if let Some(news) = chapter_news(cx) {
            // The way on through the course must not be lost among other news.
            sentences.push(news);
            return Notice::new(Tone::Good, words.join(sentences));
        }
        sentences.extend(forced_guesses(cx).map(|line| words.sentence(line)));
        sentences.extend(ranked_news(cx).into_iter().map(|line| words.sentence(line)));
        if let Some(step) = cx.game().ending().and_then(|ending| ending.hardest_step) {
            sentences.push(words.hardest_step(step));
        }
        return Notice::new(Tone::Good, words.join(sentences));
    };

    if daily.is_practice {
        let sentences = [
            words.daily_practice_won(seconds),
            words.daily_is_practice().into(),
        ];
        Notice::new(Tone::Good, words.join(sentences))
    } else if play.is_assisted() {
        Notice::new(Tone::Plain, words.daily_helped(seconds))
    } else {
        let mut sentences = vec![words.daily_won(seconds)];
        sentences.extend(daily_streak(cx).map(|days| words.sentence(words.card_streak(days))));
        Notice::new(Tone::Good, words.join(sentences))
    }
}

fn after_loss(cx: &Context) -> Notice {
    let words = cx.words();
    let mut sentences = vec![words.lost().to_owned()];
    if cx.game().daily().is_some_and(|daily| daily.is_practice) {
        sentences.push(words.daily_is_practice().into());
    }
    Notice::new(Tone::Bad, words.join(sentences))
}
