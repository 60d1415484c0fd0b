//! Plays whole games as the adviser would, for `simulate`.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use super::advice::Advice;
use super::adviser::{ADVICE_STEPS, choose};
use crate::engine::{Grid, Minefield, Pos, View};
use crate::solver::budget::Budget;
use crate::solver::deducer::Deducer;
use crate::solver::hint::Tier;
use crate::solver::mesh::Spot;
use crate::solver::odds::{ANALYSIS_STEPS, odds};
use crate::solver::risk::Risk;

/// Positions with no more open cells than this come up again and again, so their advice is kept.
const EARLY_CELLS: usize = 10;
/// The most positions whose advice is kept.
const MOST_REMEMBERED: usize = 50_000;

/// How one game went.
pub struct Playout {
    pub is_won: bool,
    /// The moves after the first that were not sure to be safe.
    pub guesses: u32,
}

/// The open cells and their numbers, in the order of play.
type Opened = Vec<(Pos, u8)>;

/// Plays boards of one size and mine count, on any number of threads.
#[derive(Default)]
pub struct Autoplayer {
    /// Advice depends on the position alone, so what is remembered changes no result.
    early_advice: RwLock<HashMap<Opened, Advice>>,
}

impl Autoplayer {
    pub fn play(&self, minefield: &Minefield, start: Pos) -> Playout {
        let spec = minefield.spec();
        let mut deducer = Deducer::new(spec);
        let mesh = deducer.logic.mesh();
        let mut view = View {
            numbers: Grid::filled(spec.size(), None),
            mines: spec.mines().into(),
        };
        let mut opened = Opened::new();
        let mut guesses = 0;

        let mut next = start;
        while !minefield.is_mine(next) {
            let number = minefield.number(next);
            view.numbers[next] = Some(number);
            deducer.logic.open(mesh.spot(next), number);
            opened.push((next, number));
            if opened.len() == spec.safe_cells() {
                return Playout {
                    is_won: true,
                    guesses,
                };
            }

            // The order of safe moves cannot change the next guess, so the deducer, which is
            // quicker than the adviser, finds those.
            if let Some(safe) = next_safe_cell(&mut deducer) {
                next = mesh.pos(safe);
                continue;
            }

            let Some(advice) = self.advice(&view, &opened) else {
                break;
            };
            if advice.risk != Risk::SAFE {
                guesses += 1;
            }
            next = advice.cell;
        }
        Playout {
            is_won: false,
            guesses,
        }
    }

    fn advice(&self, view: &View, opened: &Opened) -> Option<Advice> {
        let is_early = opened.len() <= EARLY_CELLS;
        if is_early && let Some(advice) = self.recall(opened) {
            return Some(advice);
        }

        let odds = odds(view, &mut Budget::new(ANALYSIS_STEPS, None)).ok()?;
        let advice = choose(view, &odds, &mut Budget::new(ADVICE_STEPS, None))?;
        if is_early {
            self.remember(opened, advice);
        }
        Some(advice)
    }

    fn recall(&self, opened: &Opened) -> Option<Advice> {
        let remembered = self
            .early_advice
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        remembered.get(opened).copied()
    }

    fn remember(&self, opened: &Opened, advice: Advice) {
        let mut remembered = self
            .early_advice
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        if remembered.len() < MOST_REMEMBERED {
            remembered.insert(opened.clone(), advice);
        }
    }
}

/// Takes a cell that is already known to be safe, or else looks for one.
fn next_safe_cell(deducer: &mut Deducer) -> Option<Spot> {
    if let Some(safe) = deducer.logic.take_safe() {
        return Some(safe);
    }
    deducer.find_safe(Tier::MineCount, &mut Budget::new(ANALYSIS_STEPS, None));
    deducer.logic.take_safe()
}
