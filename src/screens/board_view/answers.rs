//! The solver's answers, as words for the message area and as highlights on the board.

use std::collections::HashMap;

use super::assist::{Assist, HintStage};
use super::paging::{AnswerPage, paginate};
use crate::coach::{Guess, GuessKind};
use crate::config::Action;
use crate::engine::{Face, Pos, Status};
use crate::generate::BoardKind;
use crate::record::Play;
use crate::screens::common::{Context, key_name};
use crate::solver::{Hint, Odds, Risk};
use crate::widgets::board::{BoardLayout, Highlight};
use crate::widgets::{Notice, Tone};

pub struct Answers<'a> {
    pub(super) assist: &'a Assist,
    pub(super) play: &'a Play,
    pub(super) cursor: Pos,
    pub(super) layout: BoardLayout,
    pub(super) cx: &'a Context,
}

impl Answers<'_> {
    pub fn notice(&self) -> Option<Notice> {
        let (words, key) = (self.cx.words(), key_name(Action::Hint, self.cx));
        let text = match (self.assist.stage, self.assist.hint()) {
            (HintStage::Off, _) | (_, None) => self.odds_text(self.assist.odds()?),
            (HintStage::Clues, Some((Hint::Safe(proof), odds))) => {
                let flag = self.wrong_flag(odds).map(|flag| words.flag_is_wrong(words.place(flag)));
                let nudge = match proof.uses_mine_count() {
                    true => words.hint_count(key),
                    false => words.hint_clues(key),
                };
                words.join(flag.into_iter().chain([nudge]))
            }
            (HintStage::Clues, Some((Hint::Guess(..), odds))) => {
                words.join([words.must_guess(odds).into(), words.hint_safest(key)])
            }
            (HintStage::Clues, Some((Hint::OnlyMinesLeft, _))) => words.only_mines_left().into(),
            (HintStage::Answer(page), Some(_)) => self.page(page)?.text,
        };
        let notice = Notice::new(Tone::Plain, text);
        Some(match self.assist.stage {
            HintStage::Off => notice,
            _ if notice.text.ends_with(&self.no_guess_advice()) => notice.naming(Action::Levels),
            _ => notice.naming(Action::Hint),
        })
    }

    fn no_guess_advice(&self) -> String {
        self.cx.words().try_no_guess(key_name(Action::Levels, self.cx))
    }

    /// The risk under the cursor, or a legend on an open cell, and then the risk of the far cells.
    fn odds_text(&self, odds: &Odds) -> String {
        let (words, glyphs) = (self.cx.words(), self.cx.appearance.glyphs);
        let cells = self.play.game().size().positions();
        let far = cells.filter(|&pos| !odds.touches_a_number(pos)).find_map(|pos| odds.risks[pos]);
        let far = far.map(|risk| words.odds_elsewhere(words.percentage(risk, odds.exact)));
        let here = match odds.risks[self.cursor] {
            Some(risk) if !odds.touches_a_number(self.cursor) => {
                return words.odds_far_risk(words.percentage(risk, odds.exact));
            }
            Some(Risk::SAFE) => Some(words.odds_safe().into()),
            Some(Risk::MINE) => Some(words.odds_mine().into()),
            Some(risk) => Some(words.odds_risk(words.percentage(risk, odds.exact))),
            None => None,
        };
        let legend = || match self.layout.tile.width {
            5.. => words.odds_legend(glyphs.safe, glyphs.sure_mine),
            _ => words.odds_legend_marks(glyphs.safe, glyphs.sure_mine),
        };
        words.join([here.unwrap_or_else(legend)].into_iter().chain(far))
    }

    fn wrong_flag(&self, odds: &Odds) -> Option<Pos> {
        let flags = odds.safe_cells().filter(|&pos| self.play.game().face(pos) == Face::Flag);
        flags.min_by_key(|pos| pos.distance(self.cursor))
    }

    /// What is said of a loss, before the proof of the move that was missed.
    fn verdict(&self, odds: &Odds) -> Option<String> {
        let (words, game, record) = (self.cx.words(), self.play.game(), self.play.record());
        let guess = Guess::fatal(self.play, odds).filter(|_| game.status() == Status::Lost)?;
        let is_bad_luck = guess.kind == GuessKind::Forced;
        let opening = if is_bad_luck { words.bad_luck() } else { words.boom() };
        let mut sentences = vec![opening.into(), words.verdict(guess)];
        sentences.extend(words.mode_warning(record.origin).map(String::from));
        if let Some((pos, risk)) = odds.safest()
            && is_bad_luck
            && risk.percent() < guess.risk.percent()
        {
            sentences.push(words.safest_was(words.place(pos), words.percentage(risk, odds.exact)));
        }
        // The keys of this advice work only in the live game.
        let is_live = std::ptr::eq(self.play, self.cx.game.play());
        if is_bad_luck && is_live && record.rules.kind == BoardKind::Classic {
            sentences.push(self.no_guess_advice());
        }
        Some(words.join(sentences))
    }

    pub(super) fn pages(&self) -> Vec<AnswerPage> {
        let words = self.cx.words();
        let Some((hint, odds)) = self.assist.hint() else { return Vec::new() };
        let passages = match (hint, self.verdict(odds)) {
            (Hint::Safe(proof), verdict) => {
                let mut passages = words.proof(proof);
                if let Some((verdict, first)) = verdict.zip(passages.first_mut()) {
                    *first = words.join([verdict, words.you_missed().into(), first.clone()]);
                }
                passages
            }
            (_, verdict) => vec![verdict.unwrap_or_else(|| words.hint(hint, odds))],
        };
        paginate(&passages, self.layout.message, &key_name(Action::Hint, self.cx), words)
    }

    /// A resize may have left fewer pages. Then this is the last.
    fn page(&self, number: usize) -> Option<AnswerPage> {
        self.pages().into_iter().take(number + 1).next_back()
    }

    pub fn highlights(&self) -> HashMap<Pos, Highlight> {
        let mut all = HashMap::new();
        let Some((Hint::Safe(proof), odds)) = self.assist.hint() else { return all };
        let mut mark = |cells: &[Pos], kind| all.extend(cells.iter().map(|&pos| (pos, kind)));
        match self.assist.stage {
            HintStage::Off => {}
            HintStage::Clues => {
                // The earlier steps of a proof by the mine count cover most of the board.
                let last = proof.steps.last().filter(|_| proof.uses_mine_count());
                mark(
                    &last.map_or_else(|| proof.clues(), |last| last.clues.clone()),
                    Highlight::Clue,
                );
                mark(self.wrong_flag(odds).as_slice(), Highlight::Safe);
            }
            HintStage::Answer(page) => {
                let steps = self.page(page).map_or(0..0, |page| page.steps);
                for (index, step) in proof.steps[..steps.end].iter().enumerate() {
                    let is_real = index < proof.supposed_from();
                    mark(
                        &step.safe,
                        if is_real { Highlight::Safe } else { Highlight::WouldBeSafe },
                    );
                    mark(
                        &step.mines,
                        if is_real { Highlight::Mine } else { Highlight::WouldBeMine },
                    );
                }
                for step in proof.steps[steps].iter().filter(|step| !step.is_summary()) {
                    mark(&step.clues, Highlight::Clue);
                }
                mark(&[proof.cell], Highlight::Safe);
            }
        }
        all
    }
}
