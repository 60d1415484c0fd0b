//! Puts the coach's report on a game, and its tally of many, into words.

use super::words::Words;
use crate::coach::{
    Alternative, Finding, Happening, Lead, Luck, Moment, MoveLogic, Pause, Reader, Report,
    SlowPattern, Tally, Verdict,
};
use crate::record::{Fate, Figures, Millis, Outcome};
use crate::solver::{Pattern, Tier};

/// A part of the time that is shorter than this is not mentioned.
const SHORTEST_PART: Millis = Millis(100);

/// A labelled paragraph of a report.
pub struct Section {
    pub label: &'static str,
    pub text: String,
}

/// The heading and the lead.
impl Words {
    pub fn headline(&self, board: &str, report: &Report) -> String {
        let seconds = report.figures.time.in_seconds();
        match report.figures.outcome {
            Outcome::Won => self.headline_won(board, seconds),
            Outcome::Lost => self.headline_lost(board, seconds),
            Outcome::Abandoned => self.headline_abandoned(board, seconds),
        }
    }

    /// The headline for a line that has no room for the board's name.
    pub fn result_in_brief(&self, report: &Report) -> String {
        let outcome = self.outcome(report.figures.outcome);
        self.headline_brief(outcome, report.figures.time.in_seconds())
    }

    /// The figures beside the headline, the most telling first.
    pub fn headline_figures(&self, report: &Report) -> Vec<String> {
        let figures = &report.figures;
        let clicks = figures.clicks.total();
        if report.reader == Reader::Newcomer {
            return vec![self.click_count(clicks)];
        }
        let mut items = vec![format!("{} {}", self.bbbv(), self.solved(figures))];
        if let Some(speed) = figures.speed() {
            items.push(format!("{speed:.2} {}", self.speed()));
        }
        if report.is_won() {
            items.push(self.clicks_and_zini(clicks, report.zini));
        } else {
            items.push(self.click_count(clicks));
        }
        items
    }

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

/// Time, clicks, risk and the start.
impl Words {
    /// A section with nothing to say is left out.
    pub fn sections(&self, report: &Report) -> Vec<Section> {
        let drafts = [
            (self.time(), self.on_time(report)),
            (self.clicks(), self.on_clicks(report)),
            (self.section_risk(), self.on_risk(report)),
            (self.section_start(), self.on_start(report)),
        ];
        let mut sections = Vec::new();
        for (label, sentences) in drafts {
            if !sentences.is_empty() {
                let text = self.join(sentences);
                sections.push(Section { label, text });
            }
        }
        sections
    }

    fn on_time(&self, report: &Report) -> Vec<String> {
        let figures = &report.figures;
        let mut sentences = Vec::new();
        if let Some(time) = figures.heading_for() {
            sentences.push(self.time_heading_for(percent_cleared(figures), time.in_tenths()));
        }
        if report.pace.has_few_moves() {
            return sentences;
        }
        sentences.extend(self.parts_of_time(report));

        let is_in_lead = matches!(report.lead, Lead::SlowPattern(_));
        if let Some(slow) = report.pace.slow_pattern
            && report.reader == Reader::Practised
            && !is_in_lead
        {
            let patterns = self.patterns(slow.pattern);
            let sentence = self.time_slow_pattern(patterns, slow.cost.in_tenths());
            sentences.push(capitalised(&sentence));
        }
        sentences
    }

    fn parts_of_time(&self, report: &Report) -> Option<String> {
        let pace = &report.pace;
        let (single_clues, patterns) = match report.reader {
            Reader::Newcomer => (self.time_on_one_number(), self.time_on_more_numbers()),
            Reader::Practised => (self.time_on_single_clues(), self.time_on_patterns()),
        };
        let mut parts = Vec::new();
        for (time, what) in [
            (pace.on_single_clues, single_clues),
            (pace.on_patterns, patterns),
            (pace.before_guesses, self.time_before_guesses()),
            (
                report.figures.time - pace.total(),
                self.time_before_the_loss(),
            ),
        ] {
            if time >= SHORTEST_PART {
                parts.push(self.time_part(time.in_tenths(), what));
            }
        }
        if parts.is_empty() {
            return None;
        }
        Some(self.whole_sentence(parts.join(self.between_clauses())))
    }

    fn on_clicks(&self, report: &Report) -> Vec<String> {
        let mut sentences = Vec::new();
        // The par is that of the whole board.
        if report.is_won() {
            sentences.push(self.clicks_against_par(report));
        }
        let spare = report.spare_clicks;
        let wasted = report.wasted_clicks;
        // A newcomer's spare flags are an aid to thought, and a lost game's might yet have helped.
        let tells_spare = spare > 0 && report.is_won() && report.reader == Reader::Practised;
        if tells_spare && wasted > 0 {
            sentences.push(self.clicks_spare_and_wasted(spare, wasted));
        } else if tells_spare {
            sentences.push(self.clicks_spare(spare));
        } else if wasted > 0 {
            sentences.push(self.clicks_wasted(wasted, report.figures.clicks.total()));
        }
        sentences
    }

    fn clicks_against_par(&self, report: &Report) -> String {
        let clicks = report.figures.clicks.total();
        let par = u64::from(report.zini);
        if clicks < par {
            self.clicks_under_par(par - clicks, par)
        } else if clicks == par {
            self.clicks_at_par(par)
        } else if report.reader == Reader::Newcomer {
            self.clicks_could_be(clicks, par)
        } else {
            self.clicks_over_par(clicks - par, par)
        }
    }

    fn on_risk(&self, report: &Report) -> Vec<String> {
        let luck = &report.luck;
        let undone = luck.undone + report.luck_in_start.undone;
        let mut sentences = Vec::new();
        match &report.lead {
            Lead::Loss(moment) if luck.guesses == 1 && moment.is_a_guess() => {
                sentences.push(self.risk_only_guess().into());
            }
            _ if luck.guesses > 0 => {
                sentences.push(self.risk_price(luck.guesses, self.chance_of(luck, luck.chance)));
                sentences.extend(self.kinds_of_guess(luck));
            }
            // A player who has hit a mine is not told that there was no risk.
            Lead::Loss(_) => {}
            _ if undone + luck.forced + luck.unjudged > 0 => {}
            _ if report.luck_in_start.guesses > 0 => {
                sentences.push(self.risk_none_after_start().into());
            }
            _ => sentences.push(self.risk_none().into()),
        }
        if luck.forced > 0 {
            sentences.push(self.risk_forced(luck.forced));
        }
        if luck.unjudged > 0 {
            sentences.push(self.risk_unjudged(luck.unjudged));
        }
        if undone > 0 {
            sentences.push(self.risk_undone(undone));
        }
        sentences
    }

    fn kinds_of_guess(&self, luck: &Luck) -> Vec<String> {
        let all = luck.guesses;
        if luck.needless == all {
            return vec![self.risk_all_needless(all)];
        }
        if luck.fifty_fifties == all {
            return vec![self.risk_all_fifty_fifties(all)];
        }
        if luck.poor == all {
            return vec![self.risk_all_poor(all)];
        }

        let mut sentences = Vec::new();
        if luck.needless > 0 {
            let without = self.chance_of(luck, luck.chance_without_needless);
            sentences.push(self.risk_needless(luck.needless, without));
        }
        if luck.poor > 0 {
            sentences.push(self.risk_poor(luck.poor));
        }
        if luck.fifty_fifties > 0 {
            sentences.push(self.risk_fifty_fifties(luck.fifty_fifties));
        }
        if sentences.is_empty() {
            sentences.push(self.risk_all_fair(all));
        }
        sentences
    }

    fn on_start(&self, report: &Report) -> Vec<String> {
        let luck = &report.luck_in_start;
        let is_lost_by_one = matches!(
            &report.lead,
            Lead::Loss(moment) if moment.is_opening_gamble() && moment.is_a_guess()
        );
        // The lead has already given the risk of the guess that lost.
        if luck.guesses == usize::from(is_lost_by_one) {
            return Vec::new();
        }
        vec![self.start_guesses(luck.guesses, self.chance_of(luck, 1.0 - luck.chance))]
    }

    fn chance_of(&self, luck: &Luck, chance: f64) -> String {
        if luck.is_exact {
            self.chance(chance)
        } else {
            self.chance_estimated(self.chance(chance))
        }
    }
}

/// The moments.
impl Words {
    pub fn moment_title(&self, moment: &Moment, reader: Reader) -> String {
        match &moment.what {
            Happening::Guess(verdict) if moment.is_opening_gamble() && !verdict.is_fatal => {
                self.moment_in_start().into()
            }
            Happening::Guess(verdict) => self.title_of_guess(verdict),
            Happening::Pause(pause) => {
                let logic = self.move_after(pause, reader);
                capitalised(&self.moment_pause(logic, pause.length.in_tenths()))
            }
            Happening::WrongFlag(flag) => match flag.stood_for {
                Some(time) => self.moment_flag_stood(time.in_tenths()),
                None => self.moment_flag_stayed().into(),
            },
        }
    }

    /// A guess that was survived is named by its price, and not as a fault.
    fn title_of_guess(&self, verdict: &Verdict) -> String {
        if verdict.is_fatal {
            return self.cause(verdict.cause()).into();
        }
        if verdict.fate == Some(Fate::Forced) {
            return self.forced_guess().into();
        }
        let percent = verdict.risk.percent();
        let title = match verdict.finding {
            Finding::NeedlessGuess(_) => self.moment_needless(percent),
            Finding::PoorGuess(_) => self.moment_poor(percent),
            Finding::BadLuck {
                is_fifty_fifty: true,
            } => self.moment_fifty_fifty().into(),
            Finding::BadLuck { .. } => self.moment_fair(percent),
            Finding::WrongFlag(_) | Finding::MissedMine => self.cause(verdict.cause()).into(),
        };
        if verdict.is_sure() {
            title
        } else {
            self.moment_unsure(title)
        }
    }

    /// The logic of the move that ended a pause, inside a sentence.
    fn move_after(&self, pause: &Pause, reader: Reader) -> String {
        let pattern = match pause.logic {
            MoveLogic::Pattern(pattern) => pattern,
            MoveLogic::Guess if pause.played.opens() => return self.logic_guess().into(),
            MoveLogic::Guess => return self.logic_guessed_flag().into(),
        };
        if reader == Reader::Practised {
            return self.a_pattern(pattern);
        }
        let plain = match pattern.tier() {
            Tier::OneClue => self.logic_one_number(),
            Tier::TwoClues => self.logic_two_numbers(),
            Tier::MoreClues => self.logic_more_numbers(),
            Tier::MineCount => self.logic_counting(),
        };
        plain.into()
    }

    /// Several moves of a pattern, inside a sentence.
    fn patterns(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Reduction => self.many_reductions().into(),
            Pattern::Hole => self.many_holes().into(),
            Pattern::Overlap => self.many_overlaps().into(),
            Pattern::ThreeClues => self.many_three_clues().into(),
            Pattern::Chain => self.many_chains().into(),
            // "The 1-2" and "the mine count" stand for many as well as for one.
            _ => self.a_pattern(pattern),
        }
    }
}

fn percent_cleared(figures: &Figures) -> u32 {
    figures.solved_bbbv * 100 / figures.difficulty.bbbv.max(1)
}

fn percent_of_game(part: Millis, report: &Report) -> String {
    let share = part.0 as f64 / report.figures.time.0.max(1) as f64;
    format!("{:.0}", share * 100.0)
}

fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

impl Words {
    pub fn tally_summary(&self, tally: &Tally) -> String {
        let mut sentences = vec![self.why_summary(tally.lost(), tally.games)];
        if tally.unsure_losses > 0 {
            sentences.push(self.why_unsure(tally.unsure_losses));
        }
        self.join(sentences)
    }
}
