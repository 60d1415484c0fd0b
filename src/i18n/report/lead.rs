//! The one thing that the report says first: the cause of a loss, or what cost the most time.

use super::capitalised;
use crate::coach::{
    Alternative, Finding, Happening, Lead, Moment, Reader, Report, SlowPattern, Verdict,
};
use crate::i18n::words::Words;
use crate::record::Millis;

impl Words {
    pub fn lead(&self, report: &Report) -> String {
        let mut sentences = Vec::new();
        if report.is_won() && report.reader == Reader::Newcomer {
            sentences.push(self.lead_well_done().into());
        }
        match &report.lead {
            Lead::Loss(moment) => sentences.extend(self.cause_of_loss(moment, report.reader)),
            Lead::SlowPattern(slow) => sentences.push(self.cost_of_pattern(slow)),
            Lead::LongestPause(moment) => sentences.push(self.longest_pause(moment, report)),
            Lead::IdleClicks { count, time } => {
                let clicks = report.figures.clicks.total();
                sentences.push(self.lead_idle_clicks(count, clicks, time.in_tenths()));
            }
            Lead::Pauses {
                count,
                shortest,
                time,
            } => {
                let percent = percent_of_game(*time, report);
                sentences.push(self.lead_pauses(
                    count,
                    shortest.in_tenths(),
                    time.in_tenths(),
                    percent,
                ));
            }
            Lead::EvenPace if report.reader == Reader::Newcomer => {
                sentences.push(self.lead_typical_move(report.pace.typical_move.in_tenths()));
            }
            Lead::EvenPace => {
                // The time is rounded down, so a tenth more is sure to be above it.
                let above_all = report.pace.longest_move + Millis(100);
                sentences.push(self.lead_even_pace(above_all.in_tenths()));
            }
            Lead::FewMoves => sentences.push(self.lead_few_moves().into()),
        }
        self.join(sentences)
    }

    fn cost_of_pattern(&self, slow: &SlowPattern) -> String {
        let sentence = self.lead_slow_pattern(
            self.patterns(slow.pattern),
            slow.cost.in_tenths(),
            slow.moves,
            slow.each.in_seconds(),
            slow.single_clue.in_seconds(),
        );
        capitalised(&sentence)
    }

    fn longest_pause(&self, moment: &Moment, report: &Report) -> String {
        let Happening::Pause(pause) = &moment.what else {
            return String::new();
        };
        let seconds = pause.length.in_tenths();
        let time = moment.at.with_tenths();
        if report.reader == Reader::Newcomer {
            return self.lead_longest_think(seconds, time);
        }
        let logic = self.move_after(pause, report.reader);
        self.lead_longest_pause(percent_of_game(pause.length, report), seconds, logic, time)
    }

    fn cause_of_loss(&self, moment: &Moment, reader: Reader) -> Vec<String> {
        let Some(verdict) = moment.verdict() else {
            return Vec::new();
        };
        if moment.is_opening_gamble() {
            return vec![self.lost_in_start(moment, verdict, reader)];
        }

        let what = self.what_happened(moment, verdict, reader);
        let mut sentences = vec![self.titled(self.cause(verdict.cause()), what)];
        if verdict.unlucky_flag.is_some() {
            sentences.push(self.loss_unlucky_flag().into());
        }
        if verdict.was_made_a_mine() {
            sentences.push(self.loss_was_certain().into());
        }
        if !verdict.is_sure() {
            sentences.push(self.verdict_unsure().into());
        } else if verdict.finding == Finding::NeedlessGuess(Alternative::SingleReveal) {
            sentences.push(self.tip_one_cell().into());
        } else if verdict.is_mistake() {
            sentences.push(self.tip(verdict.cause()).into());
        }
        sentences
    }

    /// A guess in the start is only priced. A move that logic ruled out is named, with no advice.
    fn lost_in_start(&self, moment: &Moment, verdict: &Verdict, reader: Reader) -> String {
        let what = match verdict.finding {
            Finding::WrongFlag(_) | Finding::MissedMine => {
                self.what_happened(moment, verdict, reader)
            }
            _ => self.loss_in_start(moment.at.with_tenths(), self.risk_in(verdict, verdict.risk)),
        };
        self.titled(self.lead_lost_in_start(), what)
    }

    fn what_happened(&self, moment: &Moment, verdict: &Verdict, reader: Reader) -> String {
        let time = moment.at.with_tenths();
        let how = match reader {
            Reader::Newcomer => String::new(),
            Reader::Practised => self.missed_pattern_clause(verdict),
        };
        let risk = self.risk_in(verdict, verdict.risk);
        match verdict.finding {
            Finding::WrongFlag(_) => self.loss_wrong_flag(time, how),
            Finding::MissedMine => self.loss_missed_mine(time, how),
            Finding::NeedlessGuess(Alternative::SingleReveal) => self.loss_needless_chord(time),
            Finding::NeedlessGuess(_) if verdict.was_made_a_mine() => {
                self.loss_made_mine(time, how)
            }
            Finding::NeedlessGuess(_) => self.loss_needless(time, risk, how),
            Finding::PoorGuess(better) => {
                let Some(chances) = better.chances else {
                    return self.loss_riskier(time, risk, self.risk_in(verdict, better.risk));
                };
                let taken = self.chance(chances.taken);
                let best = self.chance(chances.better);
                if chances.are_regional {
                    self.loss_clears_less(time, taken, best)
                } else {
                    self.loss_wins_less(time, taken, best)
                }
            }
            Finding::BadLuck {
                is_fifty_fifty: true,
            } => self.loss_fifty_fifty(time),
            Finding::BadLuck { .. } => self.loss_fair_guess(time, risk),
        }
    }
}

fn percent_of_game(part: Millis, report: &Report) -> String {
    let share = part.0 as f64 / report.figures.time.0.max(1) as f64;
    format!("{:.0}", share * 100.0)
}
