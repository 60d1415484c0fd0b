//! The report's paragraphs on time, clicks, risk and the start.

use super::capitalised;
use crate::coach::{Lead, Luck, Reader, Report};
use crate::i18n::words::Words;
use crate::record::Millis;

/// A part of the time that is shorter than this is not mentioned.
const SHORTEST_PART: Millis = Millis(100);

/// A labelled paragraph of a report.
pub struct Section {
    pub label: &'static str,
    pub text: String,
}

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
        let mut sentences = Vec::new();
        if let Some(time) = report.figures.heading_for() {
            sentences.push(self.time_heading_for(time.in_tenths()));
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
