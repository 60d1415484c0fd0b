//! What the board screen's panel, message line and key bar say in each state of the game.

use crate::coach::Verdict;
use crate::config::Action;
use crate::engine::Status;
use crate::generate::BoardKind;
use crate::live_game;
use crate::record::Outcome;
use crate::screens::board_view::{BoardView, Scene};
use crate::screens::common::{Context, key_name};
use crate::widgets::board::{Banner, GameResult};
use crate::widgets::{KeyButton, Notice, Tone};

/// Adds what only the live game has to the panel and the message line.
pub fn fill_in(scene: &mut Scene, verdict: Option<&Verdict>, cx: &Context) {
    let (words, play, panel) = (cx.words(), cx.game.play(), &mut scene.panel);
    if let Some(name) = cx.daily_name() {
        panel.title = name.into();
    }
    if cx.game.daily().is_some_and(|daily| !daily.is_practice) {
        panel.facts[1] = if play.is_assisted() {
            words.daily_helped_tag()
        } else {
            words.daily_first_tag()
        }
        .into();
    }
    panel.result = result(cx);
    panel.tool = (cx.settings().mouse && panel.result.is_none()).then(|| cx.game.tool());
    panel.alarm = cx.save_fault.as_ref().map(|_| words.not_saved());
    if scene.message.is_none() && scene.caption.is_none() {
        scene.message = status(cx);
    }
    // A verdict that has no better move to show says how to play without luck.
    let is_classic = play.record().rules.kind == BoardKind::Classic;
    if is_classic && verdict.is_some_and(|verdict| !verdict.is_mistake()) {
        scene.offer_in_verdict(words.try_no_guess(key_name(Action::Levels, cx)), words);
    }
}

/// Until their first win, a player is reminded how the game is played.
fn coaching(cx: &Context) -> Option<Notice> {
    let (words, game) = (cx.words(), cx.game.play().game());
    let (action, text) = match i32::from(game.spec().mines()) - game.counter() {
        _ if cx.game.bests().has_won => return None,
        0 => (Action::Flag, words.coach_flag(key_name(Action::Flag, cx))),
        _ => (Action::Hint, words.coach_open(key_name(Action::Hint, cx))),
    };
    Some(Notice::new(Tone::Quiet, text).naming(action))
}

pub fn status(cx: &Context) -> Option<Notice> {
    let (words, play) = (cx.words(), cx.game.play());
    let (tone, text) = match play.game().status() {
        Status::Fresh => match play.record().board.as_ref().map(|board| board.start) {
            None => (Tone::Quiet, words.first_is_safe().into()),
            Some(None) => (Tone::Quiet, words.given_board().into()),
            Some(Some(_)) => (Tone::Plain, cx.start_message()),
        },
        Status::Playing if play.game().counter() == 0 => (Tone::Plain, words.all_flagged().into()),
        Status::Playing => return cx.save_warning().or_else(|| coaching(cx)),
        Status::Won => {
            let news = news(cx).into_iter().map(|line| words.sentence(line));
            (
                Tone::Good,
                words.join(
                    [words.won(play.time().in_seconds())]
                        .into_iter()
                        .chain(news),
                ),
            )
        }
        Status::Lost => (Tone::Bad, words.lost().into()),
    };
    let (tone, text) = cx.daily_message().unwrap_or((tone, text));
    Some(match cx.save_warning() {
        Some(warning) => Notice {
            text: words.join([warning.text, text]),
            ..warning
        },
        None => Notice::new(tone, text),
    })
}

fn result(cx: &Context) -> Option<GameResult> {
    let figures = cx.game.ending()?.figures;
    let (words, is_win) = (cx.words(), figures.outcome == Outcome::Won);
    let (banner, news) = match cx.game.daily() {
        None if cx.game.is_new_best() => (Banner::NewBest, news(cx)),
        None => (Banner::Outcome, news(cx)),
        Some(daily) if daily.is_practice => {
            (Banner::Cleared, vec![words.daily_practice_name().into()])
        }
        Some(_) if !is_win => (Banner::Outcome, vec![words.daily_is_lost().into()]),
        Some(_) if cx.game.play().is_assisted() => (Banner::Cleared, Vec::new()),
        Some(_) => (
            Banner::Outcome,
            vec![words.days_in_a_row(cx.dailies().streak(cx.now.today()))],
        ),
    };
    Some(GameResult {
        figures,
        banner,
        news,
    })
}

/// A ranked win's margin to the best time, and the streak.
fn news(cx: &Context) -> Vec<String> {
    let (words, play, rules) = (cx.words(), cx.game.play(), cx.game.play().record().rules);
    let is_ranked_win = play.is_ranked() && play.game().status() == Status::Won;
    let Some(ending) = cx.game.ending().filter(|_| is_ranked_win) else {
        return Vec::new();
    };
    let margin = match (
        cx.game.is_new_best(),
        ending.earlier_best,
        cx.game.bests().time(rules),
    ) {
        (true, Some(earlier), _) => words.new_best_by((earlier - play.time()).in_seconds()),
        (false, _, Some(best)) => words.behind_best((play.time() - best).in_seconds()),
        _ => words.first_best().into(),
    };
    let streak = Some(cx.game.bests().streak(rules)).filter(|&wins| wins > 1);
    [margin]
        .into_iter()
        .chain(streak.map(|wins| words.wins_in_a_row(wins)))
        .collect()
}

pub fn keys(view: &BoardView, scene: &Scene, cx: &Context) -> Vec<KeyButton> {
    use Action::*;
    let named = scene.message.as_ref().and_then(|message| message.names);
    let named = named.or(match view.assist.shown_verdict() {
        Some(verdict) if !verdict.is_mistake() => Some(Levels),
        _ => scene.caption.as_ref().map(|_| Hint),
    });
    let (words, status) = (cx.words(), cx.game.play().game().status());
    let actions: &[Action] = match status {
        Status::Won | Status::Lost if cx.game.daily().is_some() => {
            &[Reveal, Share, Review, Retry, Levels, Hint, Undo, Odds]
        }
        Status::Won => &[Reveal, Levels, Review, Share, Retry],
        Status::Lost => &[Reveal, Review, Levels, Undo, Retry, Hint, Odds, Share],
        _ => &[Reveal, Flag, Doubt, Hint, Levels, Pause, Odds, Undo, Retry],
    };
    let button = |&action: &Action| {
        let label = match action {
            Reveal if status.is_over() => words.key_again(),
            Reveal => words.key_reveal(),
            Flag => words.key_flag(),
            Doubt => words.key_doubt(),
            Hint => view.hint_label(scene, cx),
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
        let button = match action {
            Reveal if !status.is_over() => button.for_tool(live_game::Tool::Reveal),
            Flag => button.for_tool(live_game::Tool::Flag),
            Doubt => button.for_tool(live_game::Tool::Doubt),
            _ => button,
        };
        Some(match action {
            _ if named == Some(action) => button.named(),
            Menu | Help | Quit => button.vital(),
            _ => button,
        })
    };
    actions
        .iter()
        .chain(&[Menu, Help, Quit])
        .filter_map(button)
        .collect()
}
