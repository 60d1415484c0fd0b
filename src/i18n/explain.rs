//! Puts the solver's proofs and odds into words.

use super::Words;
use crate::engine::Pos;
use crate::solver::{Clue, Hint, Odds, Overlap, Proof, Reason, Risk, Step};

/// More than this many cells or clues are counted, not listed.
const LONGEST_LIST: usize = 4;
const LONGEST_SUM: usize = 12;

/// `(3,5)`: short enough to use several times in a sentence.
fn at(pos: Pos) -> String {
    let [row, col] = pos.numbered();
    format!("({row},{col})")
}

impl Words {
    /// To a tenth of a percent, but 0% or 100% only if certain.
    pub fn percentage(&self, risk: Risk, exact: bool) -> String {
        let percent = risk.probability() * 100.0;
        match risk {
            Risk::SAFE | Risk::MINE => format!("{percent}%"),
            _ if !exact => self.estimated_percent(risk.percent()),
            _ => format!("{:.1}%", percent.clamp(0.1, 99.9)).replace(".0%", "%"),
        }
    }

    pub fn hint(&self, hint: &Hint, odds: &Odds) -> String {
        match hint {
            Hint::Safe(proof) => self.join(self.proof(proof)),
            Hint::Guess(pos, risk) => self.join([
                self.must_guess(odds).into(),
                self.safest(self.place(*pos), self.percentage(*risk, odds.exact)),
            ]),
            Hint::OnlyMinesLeft => self.only_mines_left().into(),
        }
    }

    pub fn must_guess(&self, odds: &Odds) -> &str {
        if odds.exact { self.no_safe_cell() } else { self.no_safe_cell_found() }
    }

    /// Sentences, one after another.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(self.between_sentences())
    }

    /// A passage for each step. The first also states the claim.
    pub fn proof(&self, proof: &Proof) -> Vec<String> {
        let mut passages: Vec<String> =
            (0..proof.steps.len()).map(|index| self.step(proof, index)).collect();
        if let Some(first) = passages.first_mut() {
            *first = self.join([
                self.cell_is_safe(proof.cell.numbered()[0], proof.cell.numbered()[1]),
                first.clone(),
            ]);
        }
        passages
    }

    fn clue(&self, clue: Clue) -> String {
        self.clue_at(clue.number, at(clue.pos))
    }

    fn list(&self, cells: &[Pos]) -> Option<String> {
        let (last, others) = cells.split_last().filter(|_| cells.len() <= LONGEST_LIST)?;
        let others = others.iter().copied().map(at).collect::<Vec<_>>().join(self.between_items());
        Some(if others.is_empty() { at(*last) } else { self.both(others, at(*last)) })
    }

    fn cells(&self, cells: &[Pos]) -> String {
        self.list(cells).unwrap_or_else(|| self.its_other_cells(cells.len()))
    }

    fn clues(&self, clues: &[Pos]) -> String {
        self.list(clues).map_or_else(
            || self.these_numbers(clues.len()),
            |list| self.numbers_at(clues.len(), list),
        )
    }

    fn step(&self, proof: &Proof, index: usize) -> String {
        let (step, cell, is_supposed) =
            (&proof.steps[index], proof.cell, index > proof.supposed_from());
        let mines = || match (self.list(&step.mines), is_supposed) {
            (Some(cells), false) => self.are_mines(cells, step.mines.len()),
            (Some(cells), true) => self.would_be_mines(cells, step.mines.len()),
            (None, false) => self.all_are_mines().into(),
            (None, true) => self.all_would_be_mines().into(),
        };
        let safe = || match is_supposed {
            false => self.are_safe(self.cells(&step.safe), step.safe.len()),
            true => self.would_be_safe(self.cells(&step.safe)),
        };
        let refuted = |absurdity| self.join([absurdity, self.so_it_is_safe(at(cell))]);
        let (clues, cell) = (self.clues(&step.clues), at(cell));
        match step.reason {
            Reason::AllMines(clue) => self.step_all_mines(self.clue(clue), clue.number, mines()),
            Reason::RestAreMines(clue) => {
                self.step_rest_are_mines(self.clue(clue), clue.number, mines())
            }
            Reason::Satisfied(clue) if clue.number == 0 => self.step_blank(at(clue.pos), safe()),
            Reason::Satisfied(clue) if is_supposed => {
                self.step_would_satisfy(self.clue(clue), clue.number, safe())
            }
            Reason::Satisfied(clue) => self.step_satisfied(self.clue(clue), clue.number, safe()),
            Reason::Overlap(overlap) => {
                let (pattern, taker) = (
                    overlap.pattern.map(|pattern| self.step_pattern(pattern.0)),
                    self.clue(overlap.taker),
                );
                let frees = (!step.safe.is_empty()).then(|| match overlap.taker_has {
                    0 => self.step_fills(&taker, safe()),
                    known => self.step_fills_with_known(known, &taker, safe()),
                });
                let forces = (!step.mines.is_empty()).then(|| match overlap.taker_has {
                    _ if frees.is_some() => self.step_and_mines(mines()),
                    0 => self.step_no_more(&taker, mines()),
                    known => self.step_no_more_with_known(known, &taker, mines()),
                });
                self.join(
                    [pattern, Some(self.shared_mines(overlap, step)), frees, forces]
                        .into_iter()
                        .flatten(),
                )
            }
            Reason::Suppose(_) => self.step_suppose(cell),
            Reason::TooMany(clue) => refuted(self.step_too_many(self.clue(clue), clue.number)),
            Reason::TooFew(clue) => refuted(self.step_too_few(self.clue(clue), clue.number)),
            Reason::Overflow(overlap) => {
                let too_many = match overlap.taker_has {
                    0 => self.step_overflow(self.clue(overlap.taker)),
                    known => self.step_overflow_with_known(known, self.clue(overlap.taker)),
                };
                refuted(self.join([self.shared_mines(overlap, step), too_many]))
            }
            Reason::Arrangements => self.step_arrangements(clues, cell),
            Reason::MinesFound { found, total } if found == total => self.step_all_found(total),
            Reason::MinesFound { found, total } => self.step_mines_found(found, total),
            Reason::AccountedFor { left: 0 } => self.step_none_left().into(),
            Reason::AccountedFor { left } if (2..=LONGEST_SUM).contains(&step.needs.len()) => {
                let sum = step.needs.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ");
                self.step_accounted_sum(left, clues, sum, cell)
            }
            Reason::AccountedFor { left } => self.step_accounted_for(left, clues, cell),
            Reason::WouldNeed { needed, left } => self.step_would_need(cell, needed, clues, left),
            Reason::WouldHold { room, left } => self.step_would_hold(cell, clues, room, left),
            Reason::WouldMiss { left } => self.step_would_miss(cell, clues, left),
            Reason::WholeBoard => self.step_whole_board(cell),
        }
    }

    fn shared_mines(&self, overlap: Overlap, step: &Step) -> String {
        let (giver, taker, shared) =
            (self.clue(overlap.giver), self.clue(overlap.taker), overlap.shared_mines());
        match overlap.own_cells {
            0 => self.step_all_shared(giver, shared, taker),
            count => {
                let own = self.list(&step.own_cells).unwrap_or_else(|| self.so_many_cells(count));
                self.step_some_shared(own, giver, taker, shared)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::Pos;
    use crate::formats::position;
    use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
    use crate::i18n::{Language, Words};
    use crate::solver::tests::{budget, view_of};
    use crate::solver::{Hint, Reason, hint, odds};

    /// What makes one step read differently from another.
    fn wording(step: &crate::solver::Step) -> String {
        match step.reason {
            Reason::Overlap(overlap) => format!(
                "{:?}",
                [overlap.own_cells == 0, overlap.taker_has == 0, step.safe.is_empty()]
            ),
            reason => format!("{:?}", std::mem::discriminant(&reason)),
        }
    }

    #[test]
    fn each_kind_of_step_reads_well() {
        let spec = crate::engine::Spec::new(5, 6, 9).unwrap();
        let mut dice = Dice::new(Seed(1));
        let mut views = vec![position::read("3x2x2\nHHH\n121").unwrap().view];
        for _ in 0..3000 {
            let (field, open) =
                (deal_classic(spec, FirstReveal::Safe, Pos::default(), &mut dice), dice.seed().0);
            views.push(view_of(&field, |pos| {
                open >> spec.size().index(pos) & 1 == 1 && field.number(pos) > 0
            }));
        }
        let languages = [Language::English, Language::Chinese].map(Words::new);
        let (mut seen, mut passages) = (std::collections::HashSet::new(), Vec::new());
        for view in views {
            if let Hint::Safe(proof) =
                hint(&view, &odds(&view, &mut budget()).unwrap(), Pos::default(), &mut budget())
            {
                for (index, _) in
                    proof.steps.iter().enumerate().filter(|(_, step)| seen.insert(wording(step)))
                {
                    passages.extend(languages.iter().map(|words| words.step(&proof, index)));
                }
            }
        }
        insta::assert_snapshot!(passages.join("\n"));
    }
}
