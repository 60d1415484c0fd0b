//! Puts the solver's answers into a caption or a message.

use super::assist::{Assist, HintStage};
use crate::config::Action;
use crate::engine::Pos;
use crate::i18n::{Explanation, Group, Highlight, Picture, Piece};
use crate::screens::common::{Context, key_name};
use crate::solver::{Hint, Odds, Pattern, Risk};
use crate::widgets::board::{Caption, TileSize};
use crate::widgets::{Notice, Tone};

/// One step of an explanation. The steps go round, so any index will do.
pub fn step_caption(mut explanation: Explanation, index: usize) -> Caption {
    let (count, index) = (explanation.steps.len(), index % explanation.steps.len());
    let picture = explanation.steps.swap_remove(index);
    Caption {
        title: explanation.title,
        picture,
        step: (index + 1, count),
    }
}

/// A caption with no chips in its text. Groups with no cells are left out.
pub fn plain_caption(title: &str, text: String, mut groups: Vec<Group>) -> Caption {
    groups.retain(|group| !group.cells.is_empty());
    let picture = Picture {
        groups,
        sentence: vec![Piece::Text(text)],
    };
    Caption {
        title: title.into(),
        picture,
        step: (1, 1),
    }
}

/// What is said of the hint or the verdict that is in view.
pub fn caption(assist: &Assist, cx: &Context) -> Option<Caption> {
    match assist.stage {
        HintStage::Verdict => Some(step_caption(
            cx.words().explain_verdict(assist.verdict()?),
            0,
        )),
        HintStage::VerdictStep(index) => Some(step_caption(
            cx.words().explain_proof(assist.verdict_proof()?),
            index,
        )),
        _ => hint_caption(assist, cx),
    }
}

fn hint_caption(assist: &Assist, cx: &Context) -> Option<Caption> {
    let ((hint, odds), words) = (assist.hint()?, cx.words());
    let explanation = match assist.advice() {
        Some(advice) => words.explain_advice(advice, odds),
        None => words.explain(hint, odds),
    };
    let key = key_name(Action::Hint, cx);
    let (text, wrong_flags) = match (assist.stage, hint) {
        (HintStage::Off | HintStage::Verdict | HintStage::VerdictStep(_), _) => return None,
        (HintStage::Step(index), _) => return Some(step_caption(explanation, index)),
        (HintStage::Clues, Hint::Safe(proof)) => {
            let count = proof.wrong_flags.len();
            let flags = (count > 0).then(|| words.flags_are_wrong(count));
            let nudge = match proof.pattern {
                Pattern::MineCount => words.hint_count(key),
                _ => words.hint_clues(key),
            };
            (
                words.join(flags.into_iter().chain([nudge])),
                proof.wrong_flags.clone(),
            )
        }
        (HintStage::Clues, Hint::Guess(..)) => (
            words.join([words.must_guess(odds).into(), words.hint_best_guess(key)]),
            Vec::new(),
        ),
        (HintStage::Clues, Hint::OnlyMinesLeft) => (words.only_mines_left().into(), Vec::new()),
    };
    let clues = Group {
        highlight: Highlight::Clues,
        cells: explanation.clues,
    };
    let wrong_flags = Group {
        highlight: Highlight::WrongFlag,
        cells: wrong_flags,
    };
    Some(plain_caption(
        words.action_hint(),
        text,
        vec![clues, wrong_flags],
    ))
}

/// The risk under the cursor, or a legend on an open cell, and then the risk of the far cells.
pub fn odds_message(odds: &Odds, cursor: Pos, tile: TileSize, cx: &Context) -> Notice {
    let (words, glyphs) = (cx.words(), cx.appearance.glyphs);
    let percentage = |risk| words.percentage(risk, odds.exact);
    let far_cells = odds
        .risks
        .size()
        .positions()
        .filter(|&pos| !odds.touches_a_number(pos));
    let far = far_cells.filter_map(|pos| odds.risks[pos]).next();
    let here = match odds.risks[cursor] {
        Some(risk) if !odds.touches_a_number(cursor) => {
            return Notice::new(Tone::Plain, words.odds_far_risk(percentage(risk)));
        }
        Some(Risk::SAFE) => words.odds_safe().into(),
        Some(Risk::MINE) => words.odds_mine().into(),
        Some(risk) => words.odds_risk(percentage(risk)),
        None if tile.has_room_for_figures() => words.odds_legend(glyphs.safe, glyphs.sure_mine),
        None => words.odds_legend_marks(glyphs.safe, glyphs.sure_mine),
    };
    let far = far.map(|risk| words.odds_elsewhere(percentage(risk)));
    Notice::new(Tone::Plain, words.join([here].into_iter().chain(far)))
}
