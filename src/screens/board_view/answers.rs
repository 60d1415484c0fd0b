//! Puts the solver's answers into a caption or a message.

use super::assist::{Assist, HintStage};
use crate::config::Action;
use crate::engine::Pos;
use crate::i18n::{Explanation, Highlight, HintPicture, LitGroup, Piece, Words};
use crate::screens::common::{Context, key_name};
use crate::solver::{Hint, Odds, Pattern, Risk};
use crate::widgets::board::{Caption, TileSize};
use crate::widgets::{Notice, Tone};

/// One step of an explanation. The steps go round, so any index will do.
pub fn step_caption(mut explanation: Explanation, index: usize) -> Caption {
    let count = explanation.steps.len();
    let index = index % count;
    let picture = explanation.steps.swap_remove(index);
    Caption {
        title: explanation.title,
        picture,
        step: index + 1,
        step_count: count,
    }
}

/// A caption with no chips in its text. Groups with no cells are left out.
pub fn plain_caption(title: &str, text: String, mut groups: Vec<LitGroup>) -> Caption {
    groups.retain(|group| !group.cells.is_empty());
    let picture = HintPicture {
        groups,
        sentence: vec![Piece::Text(text)],
    };
    Caption {
        title: title.into(),
        picture,
        step: 1,
        step_count: 1,
    }
}

/// What is said of the hint or the verdict that is in view.
pub fn caption(assist: &Assist, cx: &Context) -> Option<Caption> {
    let words = cx.words();
    match assist.stage {
        HintStage::Off => None,
        HintStage::Clues => clues_caption(assist, cx),
        HintStage::Step(index) => Some(step_caption(hint_explanation(assist, words)?, index)),
        HintStage::Verdict => Some(step_caption(words.explain_verdict(assist.verdict()?), 0)),
        HintStage::VerdictStep(index) => {
            let explanation = words.explain_proof(assist.verdict_proof()?);
            Some(step_caption(explanation, index))
        }
    }
}

/// In a no-luck game a forced guess is safe, so its hint names no risk and no best cell.
pub fn free_guess_caption(assist: &Assist, cx: &Context) -> Option<Caption> {
    let (Hint::Guess(..), odds) = assist.hint()? else {
        return None;
    };
    if !odds.exact {
        return None;
    }
    let words = cx.words();
    let text = match assist.stage {
        HintStage::Clues => words.hint_free_guess(key_name(Action::Hint, cx)),
        HintStage::Step(_) => words.hint_free_cell().into(),
        HintStage::Off | HintStage::Verdict | HintStage::VerdictStep(_) => return None,
    };
    let picked = LitGroup {
        highlight: Highlight::Safe,
        cells: assist.answer_cell().into_iter().collect(),
    };
    Some(plain_caption(words.action_hint(), text, vec![picked]))
}

fn hint_explanation(assist: &Assist, words: Words) -> Option<Explanation> {
    let (hint, odds) = assist.hint()?;
    match assist.advice() {
        Some(advice) => Some(words.explain_advice(advice, odds)),
        None => Some(words.explain(hint, odds)),
    }
}

/// The first stage of a hint shows where to look, and keeps the answer back.
fn clues_caption(assist: &Assist, cx: &Context) -> Option<Caption> {
    let words = cx.words();
    let (hint, odds) = assist.hint()?;
    let clues = hint_explanation(assist, words)?.clues;
    let mut groups = vec![LitGroup {
        highlight: Highlight::Clues,
        cells: clues,
    }];
    if let Hint::Safe(proof) = hint {
        groups.push(LitGroup {
            highlight: Highlight::WrongFlag,
            cells: proof.wrong_flags.clone(),
        });
    }
    Some(plain_caption(
        words.action_hint(),
        nudge(hint, odds, cx),
        groups,
    ))
}

fn nudge(hint: &Hint, odds: &Odds, cx: &Context) -> String {
    let words = cx.words();
    let key = key_name(Action::Hint, cx);
    let proof = match hint {
        Hint::Safe(proof) => proof,
        Hint::Guess(..) => {
            return words.join([words.must_guess(odds).into(), words.hint_best_guess(key)]);
        }
        Hint::OnlyMinesLeft => return words.only_mines_left().into(),
    };

    let mut sentences = Vec::new();
    if !proof.wrong_flags.is_empty() {
        sentences.push(words.flags_are_wrong(proof.wrong_flags.len()));
    }
    if proof.pattern == Pattern::MineCount {
        sentences.push(words.hint_count(key));
    } else {
        sentences.push(words.hint_clues(key));
    }
    words.join(sentences)
}

/// The risk under the cursor, or a legend on an open cell, and then the risk of the far cells.
pub fn odds_message(odds: &Odds, cursor: Pos, tile: TileSize, cx: &Context) -> Notice {
    let words = cx.words();
    let here = match odds.risks[cursor] {
        Some(risk) if !odds.touches_a_number(cursor) => {
            let text = words.odds_far_risk(words.percentage(risk, odds.exact));
            return Notice::new(Tone::Plain, text);
        }
        Some(Risk::SAFE) => words.odds_safe().into(),
        Some(Risk::MINE) => words.odds_mine().into(),
        Some(risk) => words.odds_risk(words.percentage(risk, odds.exact)),
        None => odds_legend(tile, cx),
    };

    let mut sentences = vec![here];
    if let Some(risk) = far_risk(odds) {
        sentences.push(words.odds_elsewhere(words.percentage(risk, odds.exact)));
    }
    Notice::new(Tone::Plain, words.join(sentences))
}

/// What the marks on tiles of this size mean.
pub fn odds_legend(tile: TileSize, cx: &Context) -> String {
    let glyphs = cx.appearance.glyphs;
    if tile.has_room_for_figures() || cx.appearance.has_pictures() {
        cx.words().odds_legend(glyphs.safe, glyphs.sure_mine)
    } else {
        cx.words().odds_legend_marks(glyphs.safe, glyphs.sure_mine)
    }
}

/// The risk of the covered cells that touch no number. They all have the same.
fn far_risk(odds: &Odds) -> Option<Risk> {
    let cells = odds.risks.size().positions();
    cells
        .filter(|&pos| !odds.touches_a_number(pos))
        .find_map(|pos| odds.risks[pos])
}
