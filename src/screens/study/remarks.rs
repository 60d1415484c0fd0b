//! What Study says beside the position.

use super::impossible::on_impossible;
use super::{Prompt, StudyScreen};
use crate::engine::Pos;
use crate::i18n::Words;
use crate::screens::board_view::odds_legend;
use crate::screens::common::{Context, StudyCommand, flag_key};
use crate::solver::{Odds, Risk};
use crate::study::editor::Brush;
use crate::study::{Answers, Basis, Cuts, Side, Square};
use crate::widgets::study::TextPlace;
use crate::widgets::text::wrap;
use crate::widgets::{Notice, Tone};

impl StudyScreen {
    /// What must be read at once: the answer to the last key, and the prompt.
    pub(super) fn urgent_remarks(&self, cx: &Context) -> Vec<Notice> {
        let mut remarks: Vec<Notice> = cx.notice.iter().cloned().collect();
        match &self.prompt {
            Some(Prompt::GoTo(prompt)) => remarks.push(prompt.notice(cx.editor.size(), cx)),
            Some(Prompt::MineCount(prompt)) => remarks.push(prompt.notice(cx)),
            None => {}
        }
        remarks
    }

    /// The most useful come first, because a small window leaves out the last.
    pub(super) fn remarks(&self, cx: &Context) -> Vec<Notice> {
        if self.prompt.is_some() {
            return Vec::new();
        }
        if self.is_explaining_entry(cx) {
            return self.on_entry(cx);
        }
        if let Some(impossible) = self.shown_impossible(cx) {
            let mut remarks = on_impossible(impossible, cx);
            remarks.extend(on_side(cx));
            return remarks;
        }

        let mut remarks = vec![self.verdict(cx)];
        remarks.extend(self.on_walls(cx));
        let Some(answers) = self.shown_answers(cx) else {
            remarks.extend(on_side(cx));
            return remarks;
        };
        remarks.extend(self.on_flags(answers, cx));
        remarks.extend(self.on_cell(answers, cx));
        remarks.extend(on_side(cx));
        if !answers.odds.exact {
            remarks.push(quiet(cx.words().why_estimates(answers.basis)));
        }
        remarks
    }

    /// Whether the text tells how to enter a position, and not what is found in it.
    pub(super) fn is_explaining_entry(&self, cx: &Context) -> bool {
        self.is_being_typed(cx) || is_empty(cx)
    }

    /// Under the grid there is room only for a sentence in its place.
    pub(super) fn shows_legend(&self, cx: &Context) -> bool {
        self.is_explaining_entry(cx) && self.layout(cx).text_place == TextPlace::Beside
    }

    pub(super) fn shown_answers(&self, cx: &Context) -> Option<&Answers> {
        if !self.shows_answers || is_empty(cx) {
            return None;
        }
        self.inquiry.answers()
    }

    fn on_entry(&self, cx: &Context) -> Vec<Notice> {
        let words = cx.words();
        let task = if cx.editor.is_blank() && cx.editor.caret().beyond.is_none() {
            words.study_begin()
        } else if cx.editor.size().rows() == 1 && cx.editor.caret().beyond != Some(Side::Bottom) {
            words.study_first_row()
        } else {
            words.study_next_rows()
        };
        let mut remarks = vec![Notice::new(Tone::Warning, task)];
        if !self.shows_legend(cx) {
            let flag = flag_key(cx).label(words);
            remarks.push(Notice::new(Tone::Plain, words.study_signs(flag)));
        }
        if cx.settings().mouse && cx.editor.is_blank() {
            remarks.push(quiet(words.study_by_mouse()));
        }
        remarks
    }

    fn verdict(&self, cx: &Context) -> Notice {
        let words = cx.words();
        if !self.shows_answers {
            return quiet(words.study_hidden(StudyCommand::Answers.key_name(cx)));
        }
        let Some(answers) = self.inquiry.answers() else {
            return quiet(words.study_working());
        };
        let odds = &answers.odds;
        let safe = odds.safe_cells().count();
        if safe > 0 {
            return Notice::new(Tone::Good, words.study_safe(safe));
        }
        if has_only_mines(odds) {
            return Notice::new(Tone::Plain, words.only_mines_left());
        }

        let no_safe_cell = match answers.basis {
            Basis::Density => words.numbers_prove_no_cell(),
            Basis::Count | Basis::TooHard => words.must_guess(odds),
        };
        let mut sentences = vec![no_safe_cell.to_owned()];
        if let Some(advice) = self.inquiry.best_guess() {
            let [row, col] = advice.cell.numbered();
            let risk = percent(advice.risk, odds, words);
            sentences.push(words.study_best(words.at_row_and_column(row, col), risk));
        }
        Notice::new(Tone::Plain, words.join(sentences))
    }

    /// A crop that is read with walls gives false answers, so walls that nobody vouched for are named.
    fn on_walls(&self, cx: &Context) -> Option<Notice> {
        let diagram = cx.editor.diagram();
        if diagram.cuts != Cuts::NONE || diagram.mines.is_some() {
            return None;
        }
        let words = cx.words();
        let key = StudyCommand::Crop.key_name(cx);
        let mut text = if cx.settings().mouse {
            words.study_four_walls_to_click(&key)
        } else {
            words.study_four_walls(&key)
        };
        // The verdict takes the first line.
        let area = self.layout(cx).board.message;
        if wrap(&text, area.width).len() >= area.height.into() {
            text = words.study_four_walls_briefly(&key);
        }
        Some(Notice::new(Tone::Warning, text))
    }

    fn on_flags(&self, answers: &Answers, cx: &Context) -> Option<Notice> {
        let more = self.inquiry.trusted()?.safe.len();
        let key = StudyCommand::Accept.key_name(cx);
        let text = if self.inquiry.trusts_flags() {
            cx.words().study_trusting(key)
        } else if answers.odds.safe_cells().next().is_some() {
            cx.words().study_could_trust_more(more, key)
        } else {
            cx.words().study_could_trust(more, key)
        };
        Some(Notice::new(Tone::Warning, text))
    }

    fn on_cell(&self, answers: &Answers, cx: &Context) -> Option<Notice> {
        let words = cx.words();
        if self.inquiry.is_asking() && cx.job_progress().is_some() {
            return Some(quiet(words.study_working()));
        }
        let odds = &answers.odds;
        let why = StudyCommand::Why.key_name(cx);
        let mut sentences = Vec::new();
        let invitation = match cell_and_risk(odds, cx) {
            Some((cell, risk)) => {
                sentences.push(self.risk_sentence(cell, risk, odds, cx));
                if risk.is_certain() {
                    words.study_why(why)
                } else {
                    words.study_tells_more(why)
                }
            }
            None if has_only_mines(odds) => return None,
            None => {
                let tile = self.layout(cx).board.tile;
                if !tile.has_room_for_figures() {
                    sentences.push(odds_legend(tile, cx));
                }
                words.study_where(why)
            }
        };
        if self.brush == Brush::Ask {
            sentences.push(invitation);
        } else {
            sentences.push(words.study_painting().into());
        }
        Some(Notice::new(Tone::Plain, words.join(sentences)))
    }

    fn risk_sentence(&self, cell: Pos, risk: Risk, odds: &Odds, cx: &Context) -> String {
        let words = cx.words();
        let is_flagged = cx.editor.diagram().squares[cell] == Square::Flagged;
        let is_proved = self.inquiry.is_proved(cell);
        match risk {
            Risk::SAFE if is_flagged => words.study_wrong_flag().into(),
            Risk::SAFE if is_proved => words.odds_safe().into(),
            Risk::MINE if is_proved => words.odds_mine().into(),
            Risk::SAFE => words.study_safe_on_trust().into(),
            Risk::MINE => words.study_mine_on_trust().into(),
            _ if odds.touches_a_number(cell) => words.odds_risk(percent(risk, odds, words)),
            _ => words.odds_far_risk(percent(risk, odds, words)),
        }
    }
}

/// A board with no open cell has answers only once it has a size and a count.
fn is_empty(cx: &Context) -> bool {
    let has_size = cx.editor.size().cells() > 1;
    let has_count = cx.editor.diagram().count().is_some();
    cx.editor.is_blank() && !(has_size && has_count)
}

/// The covered cell under the caret. The odds may still be those of a smaller position.
fn cell_and_risk(odds: &Odds, cx: &Context) -> Option<(Pos, Risk)> {
    let cell = cx.editor.caret().on_cell()?;
    if !odds.risks.size().contains(cell) {
        return None;
    }
    Some((cell, odds.risks[cell]?))
}

/// One remark says that the odds are estimates, so each figure need not.
fn percent(risk: Risk, odds: &Odds, words: Words) -> String {
    if odds.exact {
        words.percentage(risk, true)
    } else {
        words.study_about(risk.percent())
    }
}

fn has_only_mines(odds: &Odds) -> bool {
    let mut cells = odds.risks.size().positions();
    cells.all(|pos| odds.risks[pos].is_none_or(|risk| risk == Risk::MINE))
}

fn quiet(text: impl Into<String>) -> Notice {
    Notice::new(Tone::Quiet, text)
}

fn on_side(cx: &Context) -> Option<Notice> {
    let words = cx.words();
    let side = cx.editor.caret().beyond?;
    if cx.editor.is_unfinished() {
        return Some(quiet(words.study_more_rows()));
    }
    let key = StudyCommand::ToggleSide.key_name(cx);
    let kind = if cx.editor.diagram().cuts.has(side) {
        words.study_on_cut(key)
    } else {
        words.study_on_wall(key)
    };
    let lines = match side {
        Side::Top | Side::Bottom => words.study_add_row(),
        Side::Left | Side::Right => words.study_add_column(),
    };
    Some(quiet(words.join([kind, lines.into()])))
}
