//! Picks the few moments that a report lists.

use std::cmp::Reverse;

use super::Reader;
use crate::coach::moment::{Happening, Moment};
use crate::coach::moves::MoveLogic;
use crate::coach::pace::Pace;
use crate::coach::review::Review;
use crate::coach::verdict::{Finding, Verdict};
use crate::record::Millis;
use crate::solver::Chances;

const MOST_LISTED: usize = 5;
/// Pauses leave room for the guesses, and the guesses for them.
const MOST_OF_A_KIND: usize = 3;
/// A guess is listed if it put at least this share of the game at stake.
const LEAST_STAKE: f64 = 0.05;
/// A pause takes at least this many of the game's typical moves.
const MOVES_TO_A_PAUSE: u64 = 3;
const SHORTEST_PAUSE: Millis = Millis(800);
const SHORTEST_PAUSE_OF_A_NEWCOMER: Millis = Millis(5000);
/// A wrong flag that came off sooner than this was a slip.
const SHORTEST_WRONG_FLAG: Millis = Millis(3000);

/// The listed moments, in the order of play. No two lead up to the same move.
pub fn choose(review: &Review, pace: &Pace, reader: Reader) -> Vec<Moment> {
    let guesses = guesses_by_stake(review);
    let pauses = pauses_by_length(review, pace, reader);
    let flag = longest_wrong_flag(review);

    let mut ranked: Vec<&Moment> = Vec::new();
    if let Some((fatal, _)) = review.loss() {
        ranked.push(fatal);
        ranked.extend(guesses.iter().take(MOST_OF_A_KIND));
        ranked.extend(flag);
        ranked.extend(pauses.iter().take(MOST_OF_A_KIND));
    } else {
        ranked.extend(pauses.iter().take(MOST_OF_A_KIND));
        ranked.extend(guesses.first());
        ranked.extend(flag);
        ranked.extend(&guesses);
    }

    let mut listed: Vec<Moment> = Vec::new();
    for moment in ranked {
        let is_new = listed.iter().all(|other| other.entry != moment.entry);
        if is_new && listed.len() < MOST_LISTED {
            listed.push(moment.clone());
        }
    }
    listed.sort_by_key(|moment| moment.entry);
    listed
}

/// The guesses after the start that are worth a look: the mistakes first, and the costliest first.
fn guesses_by_stake(review: &Review) -> Vec<&Moment> {
    let mut guesses: Vec<(&Moment, &Verdict)> = review
        .verdicts()
        .filter(|(moment, verdict)| !moment.is_opening_gamble() && stake(verdict) >= LEAST_STAKE)
        .collect();
    guesses.sort_by(|(_, one), (_, other)| {
        let by_fault = other.is_mistake().cmp(&one.is_mistake());
        by_fault.then(stake(other).total_cmp(&stake(one)))
    });
    guesses.into_iter().map(|(moment, _)| moment).collect()
}

/// The share of their games that a player loses by such a move, or by not making a better one.
fn stake(verdict: &Verdict) -> f64 {
    let Finding::PoorGuess(better) = verdict.finding else {
        return verdict.risk.probability();
    };
    match better.chances {
        Some(Chances { taken, better, .. }) => 1.0 - taken / better,
        None => verdict.risk.probability() - better.risk.probability(),
    }
}

/// A move that takes this long is a pause.
pub fn shortest_pause(pace: &Pace, reader: Reader) -> Millis {
    let floor = match reader {
        Reader::Newcomer => SHORTEST_PAUSE_OF_A_NEWCOMER,
        Reader::Practised => SHORTEST_PAUSE,
    };
    let by_pace = pace.typical_move.0.saturating_mul(MOVES_TO_A_PAUSE);
    // The report quotes it in tenths of a second.
    floor.max(Millis(by_pace - by_pace % 100))
}

/// The longest comes first. The slow pattern's longest move goes before all, even if it is short.
fn pauses_by_length<'a>(review: &'a Review, pace: &Pace, reader: Reader) -> Vec<&'a Moment> {
    let shortest = shortest_pause(pace, reader);
    let slow_logic = match (reader, pace.slow_pattern) {
        (Reader::Practised, Some(slow)) => Some(MoveLogic::Pattern(slow.pattern)),
        _ => None,
    };

    let mut pauses: Vec<_> = review.pauses().collect();
    pauses.sort_by_key(|(_, pause)| Reverse(pause.length));
    let mut ranked = Vec::new();
    if let Some(index) = pauses
        .iter()
        .position(|(_, pause)| Some(pause.logic) == slow_logic)
    {
        ranked.push(pauses.remove(index).0);
    }
    for (moment, pause) in pauses {
        if pause.length >= shortest {
            ranked.push(moment);
        }
    }
    ranked
}

fn longest_wrong_flag(review: &Review) -> Option<&Moment> {
    let stood_for = |flag: &Moment| flag.length().unwrap_or(review.figures.time - flag.at);
    let flags = review
        .moments
        .iter()
        .filter(|moment| matches!(moment.what, Happening::WrongFlag(_)));
    let longest = flags.max_by_key(|flag| stood_for(flag))?;
    (stood_for(longest) >= SHORTEST_WRONG_FLAG).then_some(longest)
}
