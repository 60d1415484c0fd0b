//! Plays whole games as the adviser would, for `simulate`.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use super::adviser::{ADVICE_STEPS, choose};
use crate::engine::{Grid, Minefield, Pos, View};
use crate::solver::budget::Budget;
use crate::solver::deducer::Deducer;
use crate::solver::odds::{ANALYSIS_STEPS, odds};
use crate::solver::risk::Risk;

/// Positions with no more open cells than this come up again and again.
const EARLY_CELLS: usize = 10;
const MOST_REMEMBERED: usize = 50_000;

pub struct Playout {
    pub is_won: bool,
    /// The moves after the first that were not sure to be safe.
    pub guesses: u32,
}

/// The open cells and their numbers, in the order of play.
type Opened = Vec<(Pos, u8)>;

/// Plays boards of one size and mine count, on any number of threads.
#[derive(Default)]
pub struct Player {
    /// Advice depends on the position alone, so what is remembered changes no result.
    early_moves: RwLock<HashMap<Opened, (Pos, Risk)>>,
}

impl Player {
    /// The order of safe moves cannot change the next guess, so the quicker `Deducer` finds those.
    pub fn play(&self, minefield: &Minefield, start: Pos) -> Playout {
        let spec = minefield.spec();
        let mut deducer = Deducer::new(spec);
        let mesh = deducer.logic.mesh();
        let mut view = View {
            numbers: Grid::filled(spec.size(), None),
            mines: spec.mines().into(),
        };
        let (mut opened, mut guesses, mut next) = (Opened::new(), 0, start);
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
            let safe = deducer.logic.take_safe().or_else(|| {
                deducer.find_safe(&mut Budget::new(ANALYSIS_STEPS, None));
                deducer.logic.take_safe()
            });
            let safe = safe.map(|spot| (mesh.pos(spot), Risk::SAFE));
            let Some((cell, risk)) = safe.or_else(|| self.advised(&view, &opened)) else {
                break;
            };
            guesses += u32::from(risk != Risk::SAFE);
            next = cell;
        }
        Playout {
            is_won: false,
            guesses,
        }
    }

    fn advised(&self, view: &View, opened: &Opened) -> Option<(Pos, Risk)> {
        let is_early = opened.len() <= EARLY_CELLS;
        if is_early
            && let Some(&known) = self
                .early_moves
                .read()
                .unwrap_or_else(PoisonError::into_inner)
                .get(opened)
        {
            return Some(known);
        }
        let odds = odds(view, &mut Budget::new(ANALYSIS_STEPS, None)).ok()?;
        let advice = choose(view, &odds, &mut Budget::new(ADVICE_STEPS, None))?;
        if is_early {
            let mut moves = self
                .early_moves
                .write()
                .unwrap_or_else(PoisonError::into_inner);
            if moves.len() < MOST_REMEMBERED {
                moves.insert(opened.clone(), (advice.cell, advice.risk));
            }
        }
        Some((advice.cell, advice.risk))
    }
}
