//! Tells why an answer to a guessing drill is right or wrong, a picture at a time.

use super::draft::Draft;
use super::picture::{Highlight, HintPicture};
use crate::coach::{Choice, GuessDrill, Pairs, Question, RiskAccount, Shift, Stall, even_share};
use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Clue, Proof, Risk};

#[derive(Clone, Debug, PartialEq)]
pub struct GuessPage {
    pub picture: HintPicture,
    /// Whether the odds lie over the board. They would drown any chip, so such a page has none.
    pub shows_odds: bool,
}

impl Words {
    /// The pages that follow an answer, or a hint if `choice` is `None`. There is at least one, and
    /// the first has the gist.
    pub fn explain_guess(&self, drill: &GuessDrill, choice: Option<Choice>) -> Vec<GuessPage> {
        let stall = &drill.stall;
        let is_right = choice.is_some_and(|choice| drill.is_right(choice));
        let cell = choice.and_then(Choice::cell);
        match &drill.question {
            Question::IsItAGuess(easiest) => match cell {
                Some(cell) if is_right => self.found_safe_pages(stall, cell),
                Some(cell) => self.needless_risk_pages(stall, cell, easiest.as_ref()),
                None => self.look_first_pages(stall, easiest.as_ref()),
            },
            Question::SaferCell { .. } => self.safer_cell_pages(stall, cell, is_right),
            Question::FiftyFifty(pairs) => {
                let mut pages = self.pair_pages(stall, pairs);
                // The pair that was chosen is spoken of first.
                if cell.is_some() && !is_right {
                    pages.rotate_left(2);
                }
                pages
            }
        }
    }

    /// A page that lights nothing.
    pub fn plain_page(&self, text: impl Into<String>) -> GuessPage {
        let mut draft = Draft::default();
        draft.say(text);
        self.page(draft)
    }

    /// The odds, with the risk of the far cells after the text, since those show no figure.
    pub fn odds_page(&self, stall: &Stall, text: String) -> GuessPage {
        let mut sentences = vec![text];
        if let Some(&far) = stall.far_cells().first() {
            sentences.push(self.guess_far_odds(percent(stall.risk(far))));
        }
        GuessPage {
            shows_odds: true,
            ..self.plain_page(self.join(sentences))
        }
    }

    fn page(&self, draft: Draft) -> GuessPage {
        self.page_after(draft, &[])
    }

    fn page_after(&self, draft: Draft, before: &[HintPicture]) -> GuessPage {
        GuessPage {
            picture: draft.finish(self.between_sentences(), before),
            shows_odds: false,
        }
    }

    fn found_safe_pages(&self, stall: &Stall, cell: Pos) -> Vec<GuessPage> {
        match stall.prove(cell) {
            Some(proof) => self.proof_pages(&proof),
            None => vec![self.plain_page(self.odds_safe())],
        }
    }

    fn needless_risk_pages(
        &self,
        stall: &Stall,
        cell: Pos,
        easiest: Option<&Proof>,
    ) -> Vec<GuessPage> {
        let mut others = stall.layout_with_mine_at(cell).unwrap_or_default();
        others.retain(|&mine| mine != cell);

        let mut draft = Draft::default();
        let chosen = draft.chip(Highlight::Guess, &[cell]);
        if stall.risk(cell) == Risk::MINE {
            draft.say(self.spot_is_mine(chosen));
        } else {
            let others = draft.chip(Highlight::WouldBeMine, &others);
            draft.say(self.spot_could_be_mine(chosen, others));
        }

        let mut pages = vec![self.page(draft)];
        match easiest {
            Some(proof) => pages.extend(self.proof_pages(proof)),
            None => pages.push(self.no_safe_cell_page(stall)),
        }
        pages
    }

    fn look_first_pages(&self, stall: &Stall, easiest: Option<&Proof>) -> Vec<GuessPage> {
        if let Some(proof) = easiest {
            return self.proof_pages(proof);
        }
        let mut pages = vec![self.no_safe_cell_page(stall)];
        pages.extend(self.layout_pages(stall));
        pages
    }

    /// Names the safe cell and its pattern, and then proves it.
    fn proof_pages(&self, proof: &Proof) -> Vec<GuessPage> {
        let explanation = self.explain_proof(proof);
        let mut draft = Draft::default();
        let cell = draft.chip(Highlight::Safe, &[proof.cell]);
        if !explanation.clues.is_empty() {
            draft.chip(Highlight::Clues, &explanation.clues);
        }
        draft.say(self.spot_safe(cell, self.a_pattern(proof.pattern)));

        let mut pages = vec![self.page(draft)];
        for picture in explanation.steps {
            pages.push(GuessPage {
                picture,
                shows_odds: false,
            });
        }
        pages
    }

    fn no_safe_cell_page(&self, stall: &Stall) -> GuessPage {
        self.odds_page(stall, self.spot_none(percent(stall.lowest_risk())))
    }

    /// Shows that no near cell is safe, by ways in which the mines could lie.
    pub fn layout_pages(&self, stall: &Stall) -> Vec<GuessPage> {
        let layouts = stall.layouts_over_near_cells();
        let mut pages = Vec::new();
        for (index, layout) in layouts.iter().enumerate() {
            let mut draft = Draft::default();
            let mines = draft.chip(Highlight::WouldBeMine, layout);
            if index == 0 {
                draft.say(self.spot_first_layout(mines));
            } else {
                draft.say(self.spot_next_layout(mines));
            }
            if index + 1 == layouts.len() {
                draft.say(self.spot_last_layout());
            }
            pages.push(self.page(draft));
        }
        pages
    }

    /// The odds, and then how to estimate them: at the chosen cell, at the safest near cell, and at
    /// the far cells.
    fn safer_cell_pages(
        &self,
        stall: &Stall,
        chosen: Option<Pos>,
        is_right: bool,
    ) -> Vec<GuessPage> {
        let lowest = percent(stall.lowest_risk());
        let verdict = match chosen.map(|cell| percent(stall.risk(cell))) {
            None => self.safer_shown(lowest),
            Some(risk) if risk == lowest => self.safer_best(risk),
            Some(risk) if is_right => self.safer_close(risk, lowest),
            Some(risk) => self.safer_poor(risk, lowest),
        };
        let mut pages = vec![self.odds_page(stall, verdict)];

        let near = stall.near_cells();
        let chosen_near = chosen.filter(|cell| near.contains(cell));
        let mut cells = Vec::from_iter(chosen_near);
        if !is_right || chosen_near.is_none() {
            cells.extend(stall.safest_of(&near));
        }
        cells.extend(stall.far_cells().first());
        cells.dedup();
        for cell in cells {
            pages.extend(self.risk_pages(stall, cell));
        }
        pages
    }

    /// Tells how the cell's risk comes about.
    pub fn risk_pages(&self, stall: &Stall, cell: Pos) -> Vec<GuessPage> {
        let drafts = match stall.account_of(cell) {
            RiskAccount::Near { clue, shift } => self.near_risk(stall, cell, &clue, shift),
            RiskAccount::Far { mines } => vec![self.far_risk(stall, cell, mines)],
        };
        drafts.into_iter().map(|draft| self.page(draft)).collect()
    }

    /// The number's even share, and then the exact risk if that differs.
    fn near_risk(&self, stall: &Stall, cell: Pos, clue: &Clue, shift: Shift) -> Vec<Draft> {
        let mut others = clue.undecided.to_vec();
        others.retain(|&other| other != cell);
        let is_safest = stall.risk(cell).percent() == stall.lowest_risk().percent();

        let mut draft = Draft::default();
        let number = draft.clue(clue);
        let here = if is_safest {
            draft.chip(Highlight::Better, &[cell])
        } else {
            draft.set(&[cell])
        };
        let others = draft.set(&others);
        let mut exact = draft.clone();

        let flags = clue.known_mines.len();
        if flags == 0 {
            draft.say(self.safer_need(number, clue.need(), &here, others));
        } else {
            draft.say(self.safer_need_more(flags, number, clue.need(), &here, others));
        }
        let share = percent(Risk::uncertain(even_share(clue)));
        draft.say(self.safer_share(clue.need(), clue.undecided.len(), &share));

        let risk = percent(stall.risk(cell));
        if risk == share {
            return vec![draft];
        }
        exact.say(match shift {
            Shift::Other => self.safer_shifted(here, risk),
            Shift::DrawnAway => self.safer_drawn_away(here, risk),
            Shift::DrawnHere => self.safer_drawn_here(here, risk),
        });
        vec![draft, exact]
    }

    fn far_risk(&self, stall: &Stall, cell: Pos, far_mines: f64) -> Draft {
        let far = stall.far_cells();
        let left = stall.mines_left();
        // The two shares are rounded as one, so that they add up.
        let far_mines = (far_mines * 10.0).round() / 10.0;
        let near_mines = left as f64 - far_mines;

        let mut draft = Draft::default();
        let cells = draft.set(&far);
        draft.say(self.safer_far(
            left,
            to_a_tenth(near_mines),
            far.len(),
            cells,
            to_a_tenth(far_mines),
            percent(stall.risk(cell)),
        ));
        draft
    }

    pub fn both_pairs_page(&self, pairs: &Pairs) -> GuessPage {
        let mut draft = Draft::default();
        let [left, right] = pairs.left_to_right().map(|pair| draft.set(&pair.cells));
        draft.say(self.toss_intro(left, right));
        self.page(draft)
    }

    /// Two pages on the pair that nothing can settle, and two on the one that can wait.
    fn pair_pages(&self, stall: &Stall, pairs: &Pairs) -> Vec<GuessPage> {
        let drafts = [
            self.why_hopeless(pairs),
            self.why_now(pairs),
            self.why_waiting(pairs),
            self.way_on(stall, pairs),
        ];
        // Each pair keeps the colour that it had in the question.
        let before = [self.both_pairs_page(pairs).picture];
        drafts.map(|draft| self.page_after(draft, &before)).into()
    }

    fn why_hopeless(&self, pairs: &Pairs) -> Draft {
        let mut draft = Draft::default();
        let pair = draft.set(&pairs.hopeless.cells);
        let flags = draft.chip(Highlight::Mine, &pairs.hopeless.flagged_lookouts);
        draft.say(self.toss_hopeless(pair, flags));
        draft
    }

    fn why_now(&self, pairs: &Pairs) -> Draft {
        let mut draft = Draft::default();
        let pair = draft.set(&pairs.hopeless.cells);
        draft.say(self.toss_take_it(pair));
        draft
    }

    fn why_waiting(&self, pairs: &Pairs) -> Draft {
        let lookouts = &pairs.waiting.covered_lookouts;
        let mut draft = Draft::default();
        let pair = draft.set(&pairs.waiting.cells);
        let chip = draft.chip(Highlight::WouldBeSafe, lookouts);
        draft.say(self.toss_can_wait(pair, lookouts.len(), chip));
        draft
    }

    fn way_on(&self, stall: &Stall, pairs: &Pairs) -> Draft {
        let mut draft = Draft::default();
        let pair = draft.set(&pairs.waiting.cells);
        let cell = draft.chip(Highlight::Better, &[pairs.safest]);
        draft.say(self.toss_way_on(pair, cell, percent(stall.risk(pairs.safest))));
        draft
    }
}

/// A whole percentage, as the tiles show it.
fn percent(risk: Risk) -> String {
    format!("{}%", risk.percent())
}

fn to_a_tenth(number: f64) -> String {
    format!("{number:.1}").replace(".0", "")
}
