//! Hints and odds: what the player has asked the solver, and how its answer is shown.

use std::collections::HashMap;
use std::ops::Range;

use super::job::{Analysis, Job};
use super::layout::Tile;
use super::{App, Notice, Tone, layout};
use crate::config::Action;
use crate::engine::{Face, Pos, Status};
use crate::solver::{Hint, Odds, Proof, Risk};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Off,
    /// Whether a safe move exists, with its clues lit.
    Clues,
    /// The cell and its proof, at this page.
    Answer(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Assist {
    /// Of the position now on the table.
    analysis: Option<Analysis>,
    stage: Stage,
    shows_odds: bool,
}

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

/// As much of a proof as the message area holds.
struct Page {
    text: String,
    steps: Range<usize>,
}

impl Assist {
    /// The odds to lay over the board.
    pub fn odds(&self) -> Option<&Odds> {
        self.analysis.as_ref().filter(|_| self.shows_odds).map(|analysis| &analysis.odds)
    }

    fn hint(&self) -> Option<(&Hint, &Odds)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis.hint.as_ref()?, &analysis.odds))
    }
}

impl App {
    pub(super) fn next_hint(&mut self) {
        if !self.can_assist() {
            return;
        }
        let pages = match self.table().assist.hint() {
            Some((Hint::Safe(proof), _)) => self.pages(proof).len(),
            _ => 1,
        };
        let assist = &mut self.table_mut().assist;
        assist.stage = match assist.stage {
            Stage::Off => Stage::Clues,
            Stage::Clues => Stage::Answer(0),
            Stage::Answer(page) => Stage::Answer((page + 1) % pages),
        };
        self.point_at_hint();
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.table().assist.shows_odds || self.can_assist() {
            let assist = &mut self.table_mut().assist;
            (assist.shows_odds, assist.stage) = (!assist.shows_odds, Stage::Off);
        }
    }

    fn can_assist(&mut self) -> bool {
        let table = self.table();
        let has_safe_start =
            table.play.record().board.as_ref().is_none_or(|board| board.start.is_some());
        match table.game().status() {
            Status::Fresh if has_safe_start => {
                self.warn(self.look.words.nothing_to_solve().to_owned())
            }
            Status::Won | Status::Lost => {}
            Status::Fresh | Status::Playing => return true,
        }
        false
    }

    /// Drops whatever was known of the old position.
    pub(super) fn position_changed(&mut self) {
        self.cancel_job();
        let table = self.table_mut();
        table.assist = Assist {
            shows_odds: table.assist.shows_odds && table.is_under_way(),
            ..Assist::default()
        };
    }

    pub(super) fn stop_assisting(&mut self) {
        self.cancel_job();
        self.table_mut().assist = Assist::default();
    }

    /// Starts the solver if the screen wants something that it does not have yet.
    pub(super) fn request_analysis(&mut self) {
        let table = self.table();
        let wants_hint = table.assist.stage != Stage::Off && table.assist.hint().is_none();
        let wants_odds = table.assist.shows_odds && table.assist.analysis.is_none();
        if (wants_hint || wants_odds) && !self.jobs.is_busy() {
            self.start_job(Job::Analyse {
                view: table.game().view(),
                hint_near: wants_hint.then_some(table.cursor),
            });
        }
    }

    pub(super) fn on_analysed(&mut self, analysis: Option<Analysis>) {
        match analysis {
            Some(_) => self.table_mut().assist.analysis = analysis,
            None => self.stop_assisting(),
        }
        self.point_at_hint();
    }

    fn point_at_hint(&mut self) {
        let assist = &self.table().assist;
        match (assist.stage, assist.hint()) {
            (
                Stage::Answer(_),
                Some((&(Hint::Safe(Proof { cell, .. }) | Hint::Guess(cell, _)), _)),
            ) => self.put_cursor(cell),
            // Lit clues are no use off screen.
            (Stage::Clues, Some((Hint::Safe(proof), _))) => {
                let clue = proof.steps.last().and_then(|step| step.clues.first()).copied();
                if let Some(clue) = clue.filter(|&clue| !self.board_layout().shows(clue)) {
                    self.put_cursor(clue);
                }
            }
            _ => {}
        }
    }

    fn wrong_flag(&self, odds: &Odds) -> Option<Pos> {
        let table = self.table();
        odds.safe_cells()
            .filter(|&pos| table.game().face(pos) == Face::Flag)
            .min_by_key(|pos| pos.distance(table.cursor))
    }

    pub(super) fn assist_notice(&self) -> Option<Notice> {
        let (words, table) = (&self.look.words, self.table());
        let key = self.key_name(Action::Hint);
        let text = match (table.assist.stage, table.assist.hint()) {
            (Stage::Off, _) | (_, None) => {
                let (odds, place) = (table.assist.odds()?, words.cursor(table.cursor));
                match odds.risks[table.cursor] {
                    None => self.odds_legend(odds),
                    Some(Risk::SAFE) => words.odds_safe(place),
                    Some(Risk::MINE) => words.odds_mine(place),
                    Some(risk) => words.odds_risk(place, words.percentage(risk, odds)),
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
            (Stage::Answer(page), Some((Hint::Safe(proof), _))) => self.page(proof, page)?.text,
            (_, Some((hint, odds))) => words.hint(hint, odds),
        };
        Some(Notice::new(Tone::Plain, text))
    }

    fn odds_legend(&self, odds: &Odds) -> String {
        let (words, size) = (&self.look.words, self.table().size());
        let in_tenths =
            self.look.palette.is_monochrome() && self.board_layout().tile == Tile::SMALLEST;
        let untouched = size
            .positions()
            .filter(|&pos| !odds.touches_a_number(pos))
            .find_map(|pos| odds.risks[pos]);
        let elsewhere = untouched.map(|risk| words.odds_elsewhere(words.percentage(risk, odds)));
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
                let steps = self.page(proof, page).map_or(0..0, |page| page.steps);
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

    /// A resize may have left fewer pages.
    fn page(&self, proof: &Proof, number: usize) -> Option<Page> {
        self.pages(proof).into_iter().take(number + 1).next_back()
    }

    fn pages(&self, proof: &Proof) -> Vec<Page> {
        let (words, area) = (&self.look.words, self.board_layout().message);
        let key = self.key_name(Action::Hint);
        let numbered =
            |text: &str, page, pages| format!("{text} {}", words.page_mark(page, pages, &key));
        let fits = |text: &str| layout::wrap(text, area.width).len() <= area.height.into();
        let passages = words.proof(proof);
        let whole = words.join(passages.clone());
        if fits(&whole) {
            return vec![Page { text: whole, steps: 0..passages.len() }];
        }
        let mut pages: Vec<Page> = Vec::new();
        let sentences = passages.iter().enumerate().flat_map(|(step, passage)| {
            layout::sentences(passage).map(move |sentence| (step, sentence))
        });
        for (step, sentence) in sentences {
            if let Some(page) = pages.last_mut() {
                let joined = words.join([page.text.clone(), sentence.into()]);
                if fits(&numbered(&joined, 99, 99)) {
                    (page.text, page.steps.end) = (joined, step + 1);
                    continue;
                }
            }
            let parts = layout::paginate(sentence, area, layout::width(&numbered("", 99, 99)));
            pages.extend(parts.into_iter().map(|text| Page { text, steps: step..step + 1 }));
        }
        let count = pages.len();
        (1..)
            .zip(pages)
            .map(|(number, page)| Page { text: numbered(&page.text, number, count), ..page })
            .collect()
    }
}
