//! Puts the coach's report on a game, and its tally of many, into words.

use super::words::Words;
use crate::coach::{
    Finding, Happening, MOST_FLAGS, Moment, Pause, Priority, Review, Tally, Verdict, WrongFlag,
};
use crate::solver::{Better, Pattern};

impl Words {
    /// The one thing most worth changing.
    pub fn priority(&self, review: &Review) -> String {
        match Priority::of(review) {
            Priority::Move(moment, verdict) => {
                let mut sentences = vec![self.event(moment.at.with_tenths(), verdict)];
                sentences.extend(
                    verdict
                        .unlucky_flag
                        .map(|_| self.priority_unlucky_flag().into()),
                );
                if verdict.is_mistake() {
                    let end = if verdict.is_fatal {
                        self.priority_lost()
                    } else {
                        self.priority_survived()
                    };
                    let count = review
                        .verdicts()
                        .filter(|(_, it)| it.cause() == verdict.cause())
                        .count();
                    sentences.insert(0, self.tip(verdict.cause()).into());
                    sentences.push(end.into());
                    sentences.extend((count > 1).then(|| self.priority_again(count)));
                    let was_unlucky = review.loss().is_some_and(|(_, loss)| !loss.is_mistake());
                    sentences.extend(was_unlucky.then(|| self.priority_fair_loss().into()));
                }
                sentences.extend((!verdict.is_sure()).then(|| self.verdict_unsure().into()));
                self.join(sentences)
            }
            Priority::SlowPattern {
                moment,
                length,
                pattern: Pattern::OneClue,
            } => self.priority_one_clue(length.in_tenths(), moment.at.with_tenths()),
            Priority::SlowPattern {
                moment,
                length,
                pattern,
            } => self.priority_pattern(
                self.a_pattern(pattern),
                length.in_tenths(),
                moment.at.with_tenths(),
            ),
            Priority::WastedClicks => {
                self.priority_clicks(review.wasted_clicks, review.figures.clicks.total())
            }
            Priority::Nothing => self.priority_nothing().into(),
        }
    }

    fn event(&self, time: String, verdict: &Verdict) -> String {
        let (how, risk) = (
            self.how_to_see(verdict),
            self.risk_in(verdict, verdict.risk),
        );
        match verdict.finding {
            Finding::WrongFlag(_) => self.priority_wrong_flag(time, how),
            Finding::MissedMine => self.priority_missed_mine(time, how),
            Finding::NeedlessGuess(_) => self.priority_needless(time, risk, how),
            Finding::PoorGuess(Better {
                chances: Some(chances),
                ..
            }) => {
                let (taken, best) = (self.chance(chances.taken), self.chance(chances.better));
                match chances.are_regional {
                    true => self.priority_clears_less(time, taken, best),
                    false => self.priority_wins_less(time, taken, best),
                }
            }
            Finding::PoorGuess(better) => {
                self.priority_riskier(time, risk, self.risk_in(verdict, better.risk))
            }
            Finding::BadLuck { .. } => self.priority_bad_luck(time, risk),
        }
    }

    /// The wasted clicks, and the chance to survive the guesses.
    pub fn report_facts(&self, review: &Review) -> String {
        let guesses = match review.survival() {
            (0, _) => self.report_no_guess().into(),
            (count, chance) => self.report_survival(count, self.chance(chance)),
        };
        let clicks = self.report_clicks(review.wasted_clicks, review.figures.clicks.total());
        let flags =
            (review.wrong_flags > MOST_FLAGS).then(|| self.report_flags(review.wrong_flags));
        self.join([guesses, clicks].into_iter().chain(flags))
    }

    /// What happened, and a few words more about it.
    pub fn moment(&self, moment: &Moment) -> (String, String) {
        match moment.what {
            Happening::Guess(ref verdict) if !verdict.is_sure() => (
                self.verdict_title(verdict).into(),
                self.moment_unsure(self.verdict_detail(verdict)),
            ),
            Happening::Guess(ref verdict) => (
                self.verdict_title(verdict).into(),
                self.verdict_detail(verdict),
            ),
            Happening::Pause(Pause {
                length, pattern, ..
            }) => {
                let there = pattern.map(|pattern| match pattern {
                    Pattern::OneClue => self.moment_one_clue().into(),
                    _ => self.moment_was_there(self.a_pattern(pattern)),
                });
                (
                    self.moment_pause(length.in_tenths()),
                    there.unwrap_or(self.moment_nothing_there().into()),
                )
            }
            Happening::WrongFlag(WrongFlag { stood_for, .. }) => {
                let stood = stood_for.map(|time| self.moment_flag_stood(time.in_tenths()));
                (
                    self.moment_flag().into(),
                    stood.unwrap_or(self.moment_flag_stayed().into()),
                )
            }
        }
    }

    fn verdict_detail(&self, verdict: &Verdict) -> String {
        let risk = self.risk_in(verdict, verdict.risk);
        match (
            verdict.finding,
            verdict.pattern().map(|pattern| self.a_pattern(pattern)),
        ) {
            (Finding::WrongFlag(_) | Finding::MissedMine, Some(pattern)) => {
                self.moment_shown_by(pattern)
            }
            (_, Some(pattern)) => {
                [self.moment_risk(risk), self.moment_missed(pattern)].join(self.between_clauses())
            }
            (
                Finding::PoorGuess(Better {
                    chances: Some(chances),
                    ..
                }),
                _,
            ) => {
                let (taken, best) = (self.chance(chances.taken), self.chance(chances.better));
                match chances.are_regional {
                    true => self.moment_clears_less(taken, best),
                    false => self.moment_wins_less(taken, best),
                }
            }
            (Finding::PoorGuess(better), _) => {
                self.moment_riskier(risk, self.risk_in(verdict, better.risk))
            }
            (
                Finding::BadLuck {
                    is_fifty_fifty: true,
                },
                _,
            ) => self.moment_fifty_fifty().into(),
            _ => self.moment_risk(risk),
        }
    }

    pub fn tally_summary(&self, tally: &Tally) -> String {
        let unsure = (tally.unsure_losses > 0).then(|| self.why_unsure(tally.unsure_losses));
        self.join(
            [self.why_summary(tally.lost(), tally.games)]
                .into_iter()
                .chain(unsure),
        )
    }
}
