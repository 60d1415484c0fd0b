//! The figures at the top of the statistics.

use crate::config::Role;
use crate::i18n::Words;
use crate::record::{DayCount, History, Standing};
use crate::screens::common::{Context, dailies};
use crate::widgets::page::Card;

pub fn today(count: DayCount, words: Words) -> Card {
    let card = Card::new(words.today_title()).figure(count.games, words.games_unit(count.games));
    if count.games == 0 {
        return card;
    }
    let card = card.caption(words.today_won(count.won));
    match count.false_starts {
        0 => card,
        false_starts => card.caption(words.false_starts(false_starts)),
    }
}

pub fn best_time(history: &History, best_place: Option<usize>, words: Words) -> Card {
    let card = Card::new(words.best_time_title());
    let Some(place) = best_place else {
        return card.caption(words.no_wins_yet());
    };
    let game = &history.games[place];
    card.figure(game.figures.time.in_seconds(), words.seconds_unit())
        .ink(Role::Accent)
        .caption(words.bbbv_and_flags(history, place))
        .caption(game.date().to_string())
}

/// The mean of the latest wins, against that of the wins before them. One win has no mean to show.
pub fn latest_wins(standing: &Standing, words: Words) -> Option<Card> {
    let [latest, earlier] = standing.latest_means();
    let latest = latest.filter(|mean| mean.wins > 1)?;
    let card = Card::new(words.latest_wins(latest.wins))
        .figure(latest.time.in_seconds(), words.seconds_unit());
    let Some(earlier) = earlier else {
        return Some(card.caption(words.mean_time_caption()));
    };

    let card = card.caption(words.wins_before(earlier.wins, earlier.time.in_seconds()));
    if latest.time <= earlier.time {
        let gain = earlier.time - latest.time;
        let card = card.ink(Role::Good);
        Some(card.caption(words.faster_by(gain.in_seconds())))
    } else {
        let loss = latest.time - earlier.time;
        Some(card.caption(words.slower_by(loss.in_seconds())))
    }
}

pub fn of_standing(standing: &Standing, words: Words) -> Vec<Card> {
    let percent = standing.win_percent().map(|it| format!("({it}%)"));
    let won = Card::new(words.wins())
        .figure(standing.wins.len(), percent.unwrap_or_default())
        .caption(words.of_ranked_games(standing.played));
    let streak = Card::new(words.streak())
        .figure(standing.streak, words.wins_unit(standing.streak))
        .caption(words.streak_at_best(standing.best_streak));
    let mut cards = vec![won, streak];
    cards.extend(latest_wins(standing, words));
    if let Some(best) = standing.best_speed {
        cards.push(Card::new(words.best_speed()).figure(format!("{best:.2}"), ""));
    }
    cards
}

pub fn of_dailies(cx: &Context) -> Vec<Card> {
    let words = cx.words();
    let mut cards = Vec::new();
    for (title, days) in words.daily_figures(dailies(cx), cx.now.today()) {
        cards.push(Card::new(title).figure(days, words.days_unit(days)));
    }
    cards
}
