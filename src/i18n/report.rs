//! Puts the coach's report on a game, and its tally of many, into words.

use super::words::Words;
use crate::coach::{Finding, Happening, MOST_FLAGS, Moment, Review, Takeaway, Tally, Verdict};
use crate::solver::Pattern;

impl Words {
    /// The one thing most worth changing.
    pub fn takeaway(&self, review: &Review) -> String {
        match Takeaway::of(review) {
            Takeaway::Move(moment, verdict) => self.priority_of_move(review, moment, verdict),
            Takeaway::SlowPattern {
                moment,
                length,
                pattern,
            } => {
                let length = length.in_tenths();
                let time = moment.at.with_tenths();
                if pattern == Pattern::OneClue {
                    self.priority_one_clue(length, time)
                } else {
                    self.priority_pattern(self.a_pattern(pattern), length, time)
                }
            }
            Takeaway::WastedClicks => {
                self.priority_clicks(review.wasted_clicks, review.figures.clicks.total())
            }
            Takeaway::Nothing => self.priority_nothing().into(),
        }
    }

    fn priority_of_move(&self, review: &Review, moment: &Moment, verdict: &Verdict) -> String {
        let mut sentences = Vec::new();
        if verdict.is_mistake() {
            sentences.push(self.tip(verdict.cause()).into());
        }
        sentences.push(self.what_happened(moment, verdict));
        if verdict.unlucky_flag.is_some() {
            sentences.push(self.priority_unlucky_flag().into());
        }
        if verdict.is_mistake() {
            sentences.extend(self.consequences(review, verdict));
        }
        if !verdict.is_sure() {
            sentences.push(self.verdict_unsure().into());
        }
        self.join(sentences)
    }

    fn what_happened(&self, moment: &Moment, verdict: &Verdict) -> String {
        let time = moment.at.with_tenths();
        let how = self.how_to_see(verdict);
        let risk = self.risk_in(verdict, verdict.risk);
        match verdict.finding {
            Finding::WrongFlag(_) => self.priority_wrong_flag(time, how),
            Finding::MissedMine => self.priority_missed_mine(time, how),
            Finding::NeedlessGuess(_) => self.priority_needless(time, risk, how),
            Finding::PoorGuess(better) => {
                let Some(chances) = better.chances else {
                    return self.priority_riskier(time, risk, self.risk_in(verdict, better.risk));
                };
                let taken = self.chance(chances.taken);
                let best = self.chance(chances.better);
                if chances.are_regional {
                    self.priority_clears_less(time, taken, best)
                } else {
                    self.priority_wins_less(time, taken, best)
                }
            }
            Finding::BadLuck { .. } => self.priority_bad_luck(time, risk),
        }
    }

    /// Sentences on whether a mistake lost the game, and how often the game had one of its kind.
    fn consequences(&self, review: &Review, mistake: &Verdict) -> Vec<String> {
        let mut sentences = Vec::new();
        if mistake.is_fatal {
            sentences.push(self.priority_lost().into());
        } else {
            sentences.push(self.priority_survived().into());
        }

        let times_made = review
            .verdicts()
            .filter(|(_, other)| other.cause() == mistake.cause())
            .count();
        if times_made > 1 {
            sentences.push(self.priority_again(times_made));
        }

        let lost_by_bad_luck = review.loss().is_some_and(|(_, loss)| !loss.is_mistake());
        if lost_by_bad_luck {
            sentences.push(self.priority_fair_loss().into());
        }
        sentences
    }

    /// The wasted clicks, and the chance to survive the guesses.
    pub fn report_facts(&self, review: &Review) -> String {
        let guesses = match review.survival() {
            (0, _) => self.report_no_guess().into(),
            (count, chance) => self.report_survival(count, self.chance(chance)),
        };
        let clicks = self.report_clicks(review.wasted_clicks, review.figures.clicks.total());

        let mut sentences = vec![guesses, clicks];
        if review.wrong_flags > MOST_FLAGS {
            sentences.push(self.report_flags(review.wrong_flags));
        }
        self.join(sentences)
    }

    /// What happened, and a few words more about it.
    pub fn moment(&self, moment: &Moment) -> (String, String) {
        match &moment.what {
            Happening::Guess(verdict) => {
                let mut detail = self.verdict_detail(verdict);
                if !verdict.is_sure() {
                    detail = self.moment_unsure(detail);
                }
                (self.verdict_title(verdict).into(), detail)
            }
            Happening::Pause(pause) => {
                let detail = match pause.pattern {
                    Some(Pattern::OneClue) => self.moment_one_clue().into(),
                    Some(pattern) => self.moment_was_there(self.a_pattern(pattern)),
                    None => self.moment_nothing_there().into(),
                };
                (self.moment_pause(pause.length.in_tenths()), detail)
            }
            Happening::WrongFlag(flag) => {
                let detail = match flag.stood_for {
                    Some(time) => self.moment_flag_stood(time.in_tenths()),
                    None => self.moment_flag_stayed().into(),
                };
                (self.moment_flag().into(), detail)
            }
        }
    }

    fn verdict_detail(&self, verdict: &Verdict) -> String {
        let risk = self.risk_in(verdict, verdict.risk);
        if let Some(pattern) = verdict.pattern() {
            let pattern = self.a_pattern(pattern);
            return match verdict.finding {
                Finding::WrongFlag(_) | Finding::MissedMine => self.moment_shown_by(pattern),
                _ => [self.moment_risk(risk), self.moment_missed(pattern)]
                    .join(self.between_clauses()),
            };
        }

        match verdict.finding {
            Finding::PoorGuess(better) => {
                let Some(chances) = better.chances else {
                    return self.moment_riskier(risk, self.risk_in(verdict, better.risk));
                };
                let taken = self.chance(chances.taken);
                let best = self.chance(chances.better);
                if chances.are_regional {
                    self.moment_clears_less(taken, best)
                } else {
                    self.moment_wins_less(taken, best)
                }
            }
            Finding::BadLuck {
                is_fifty_fifty: true,
            } => self.moment_fifty_fifty().into(),
            _ => self.moment_risk(risk),
        }
    }

    pub fn tally_summary(&self, tally: &Tally) -> String {
        let mut sentences = vec![self.why_summary(tally.lost(), tally.games)];
        if tally.unsure_losses > 0 {
            sentences.push(self.why_unsure(tally.unsure_losses));
        }
        self.join(sentences)
    }
}
