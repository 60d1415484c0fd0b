//! What the board screen's message line and key bar say in each state of the game.

use crate::config::Action;
use crate::engine::Status;
use crate::screens::common::Context;
use crate::widgets::{KeyButton, Notice, Tone};

pub fn status(cx: &Context) -> Option<Notice> {
    let (words, play) = (cx.words(), cx.game.play());
    let (tone, text) = match play.game().status() {
        Status::Fresh => match play.record().board.as_ref().map(|board| board.start) {
            None => (Tone::Quiet, words.first_is_safe().into()),
            Some(None) => (Tone::Quiet, words.given_board().into()),
            Some(Some(start)) => (Tone::Plain, words.start_is_safe(words.place(start))),
        },
        Status::Playing => return cx.save_warning(),
        Status::Won if cx.game.is_new_best() => {
            (Tone::Good, words.won_best(play.time().in_seconds()))
        }
        Status::Won => (Tone::Good, words.won(play.time().in_seconds())),
        Status::Lost => (Tone::Bad, words.lost().into()),
    };
    Some(match cx.save_warning() {
        Some(warning) => Notice { text: words.join([warning.text, text]), ..warning },
        None => Notice::new(tone, text),
    })
}

pub fn keys(cx: &Context) -> Vec<KeyButton> {
    let words = cx.words();
    let levels = (Action::Levels, words.key_levels());
    let undo = (Action::Undo, words.key_undo());
    let review = (Action::Review, words.key_review());
    let again = (Action::Reveal, words.key_again());
    let retry = (Action::Retry, words.key_retry());
    let share = (Action::Share, words.key_share());
    let usual = match cx.game.play().game().status() {
        Status::Won => vec![again, review, share, levels, retry],
        Status::Lost => vec![again, undo, review, share, retry, levels],
        Status::Fresh | Status::Playing => vec![
            (Action::Reveal, words.key_reveal()),
            (Action::Flag, words.key_flag()),
            (Action::Hint, words.key_hint()),
            levels,
            (Action::Pause, words.key_pause()),
            (Action::Doubt, words.key_doubt()),
            (Action::Odds, words.key_odds()),
            undo,
        ],
    };
    let vital = [
        (Action::Menu, words.key_menu()),
        (Action::Help, words.key_help()),
        (Action::Quit, words.key_quit()),
    ];
    let button = |(action, label)| cx.button(action, label);
    let vital = vital.into_iter().filter_map(button).map(KeyButton::vital);
    usual.into_iter().filter_map(button).chain(vital).collect()
}
