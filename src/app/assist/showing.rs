//! The solver's answers as words in the message area, and as lights on the board.

use std::collections::HashMap;

use super::Stage;
use crate::app::layout::Tile;
use crate::app::{App, Notice, Tone};
use crate::coach::{Guess, GuessKind};
use crate::config::Action;
use crate::engine::{Face, Pos, Status};
use crate::generate::BoardKind;

use crate::solver::{Hint, Odds, Risk};

/// What a hint makes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Clue,
    Mine,
    Safe,
    /// What would follow from a supposition, and is not so.
    WouldBeMine,
    WouldBeSafe,
}

impl App {
    fn wrong_flag(&self, odds: &Odds) -> Option<Pos> {
        let table = self.table();
        odds.safe_cells()
            .filter(|&pos| table.game().face(pos) == Face::Flag)
            .min_by_key(|pos| pos.distance(table.cursor))
    }

    pub(in crate::app) fn assist_notice(&self) -> Option<Notice> {
        let (words, table) = (&self.look.words, self.table());
        let key = self.key_name(Action::Hint);
        let text = match (table.assist.stage, table.assist.hint()) {
            (Stage::Off, _) | (_, None) => {
                let (odds, place) = (table.assist.odds()?, words.cursor(table.cursor));
                match odds.risks[table.cursor] {
                    None => self.odds_legend(odds),
                    Some(Risk::SAFE) => words.odds_safe(place),
                    Some(Risk::MINE) => words.odds_mine(place),
                    Some(risk) => words.odds_risk(place, words.percentage(risk, odds.exact)),
                }
            }
            (Stage::Clues, Some((Hint::Safe(proof), odds))) => {
                let flag = self.wrong_flag(odds).map(|flag| words.flag_is_wrong(words.place(flag)));
                let nudge = if proof.uses_mine_count() {
                    words.hint_count(key)
                } else {
                    words.hint_clues(key)
                };
                words.join(flag.into_iter().chain([nudge]))
            }
            (Stage::Clues, Some((Hint::Guess(..), odds))) => {
                words.join([words.must_guess(odds).into(), words.hint_safest(key)])
            }
            (Stage::Answer(page), Some(_)) => self.page(page)?.text,
            (Stage::Clues, Some((Hint::OnlyMinesLeft, _))) => words.only_mines_left().into(),
        };
        Some(Notice::new(Tone::Plain, text))
    }

    /// What is said of a loss, before the proof of the move that was missed.
    pub(super) fn verdict(&self, odds: &Odds) -> Option<String> {
        let (words, table) = (&self.look.words, self.table());
        let guess =
            Guess::fatal(table.game(), odds).filter(|_| table.game().status() == Status::Lost)?;
        let is_bad_luck = guess.kind == GuessKind::Forced;
        let safer =
            odds.safest().filter(|&(_, risk)| is_bad_luck && risk.percent() < guess.risk.percent());
        let safer = safer.map(|(pos, risk)| {
            words.safest_was(words.place(pos), words.percentage(risk, odds.exact))
        });
        let is_classic =
            table.play.record().rules.kind == BoardKind::Classic && self.playback().is_none();
        let advice =
            (is_bad_luck && is_classic).then(|| words.try_no_guess(self.key_name(Action::Levels)));
        let caveat =
            table.play.record().origin.is_rigged().then(|| words.verdict_may_not_apply().into());
        let opening = if is_bad_luck { words.bad_luck() } else { words.boom() };
        Some(
            words.join(
                [Some(opening.into()), Some(words.verdict(guess)), caveat, safer, advice]
                    .into_iter()
                    .flatten(),
            ),
        )
    }

    fn odds_legend(&self, odds: &Odds) -> String {
        let (words, size) = (&self.look.words, self.table().size());
        let in_tenths =
            self.look.palette.is_monochrome() && self.board_layout().tile == Tile::SMALLEST;
        let untouched = size
            .positions()
            .filter(|&pos| !odds.touches_a_number(pos))
            .find_map(|pos| odds.risks[pos]);
        let elsewhere =
            untouched.map(|risk| words.odds_elsewhere(words.percentage(risk, odds.exact)));
        words.join(
            [if in_tenths { words.odds_legend_tenths() } else { words.odds_legend() }.to_owned()]
                .into_iter()
                .chain(elsewhere),
        )
    }

    pub fn lights(&self) -> HashMap<Pos, Light> {
        let assist = &self.table().assist;
        let Some((Hint::Safe(proof), odds)) = assist.hint() else { return HashMap::new() };
        let lit =
            |cells: &[Pos], light| cells.iter().map(move |&pos| (pos, light)).collect::<Vec<_>>();
        match assist.stage {
            Stage::Off => HashMap::new(),
            Stage::Clues => {
                // A count proof's earlier steps cover most of the board.
                let last = proof.steps.last().filter(|_| proof.uses_mine_count());
                let clues = last.map_or_else(|| proof.clues(), |last| last.clues.clone());
                lit(&clues, Light::Clue)
                    .into_iter()
                    .chain(self.wrong_flag(odds).map(|flag| (flag, Light::Safe)))
                    .collect()
            }
            Stage::Answer(page) => {
                let steps = self.page(page).map_or(0..0, |page| page.steps);
                let so_far =
                    proof.steps[..steps.end].iter().enumerate().flat_map(|(index, step)| {
                        let (safe, mine) = if index < proof.supposed_from() {
                            (Light::Safe, Light::Mine)
                        } else {
                            (Light::WouldBeSafe, Light::WouldBeMine)
                        };
                        [lit(&step.safe, safe), lit(&step.mines, mine)]
                    });
                let in_use = proof.steps[steps]
                    .iter()
                    .filter(|step| !step.is_summary())
                    .map(|step| lit(&step.clues, Light::Clue));
                so_far.chain(in_use).flatten().chain([(proof.cell, Light::Safe)]).collect()
            }
        }
    }
}
