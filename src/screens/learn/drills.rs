//! Endless drills, of one pattern or mixed.

use strum::VariantArray;

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key, move_keys, with_hint_key};
use crate::coach::{Answer, Drill, Learned};
use crate::config::{Action, Key};
use crate::engine::{Game, Move, Pos};
use crate::i18n::{Highlight, LitGroup};
use crate::record::Millis;
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{Context, DrillsOf, Nav, Route, menu_action, note_learned};
use crate::solver::{Pattern, Risk};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Notice, Tone};

const EXAMPLE: Key = Key::letter('e');
const NEXT_PATTERN: Key = Key::letter('n');
/// After this many right answers in a row, the next pattern is suggested.
const MASTERY: usize = 5;

pub struct Drills {
    kind: DrillsOf,
    pub drill: Drill,
    board: PracticeBoard,
    stage: DrillStage,
}

#[derive(Clone, Copy)]
enum DrillStage {
    Asking {
        since: Millis,
    },
    Solved {
        time: Millis,
    },
    /// The proof is on screen at this step, perhaps after a wrong answer.
    Explaining {
        step: usize,
        wrong_answer: Option<WrongAnswer>,
    },
}

/// A cell that the player tried to open, although it was not proved safe.
#[derive(Clone, Copy)]
struct WrongAnswer {
    cell: Pos,
    is_sure_mine: bool,
}

impl WrongAnswer {
    /// Puts the cursor on the cell, and says what was wrong with it.
    fn point_out(self, proof: &Caption, scene: &mut Scene, cx: &Context) {
        let (text, highlight) = if self.is_sure_mine {
            (cx.words().drill_mine(), Highlight::Mine)
        } else {
            (cx.words().drill_unproved(), Highlight::Guess)
        };
        scene.message.get_or_insert(Notice::new(Tone::Bad, text));
        scene.cursor = self.cell;
        scene.shows_cursor = true;

        // A cell that the proof speaks of keeps the look that it has there.
        let groups = &proof.picture.groups;
        let is_in_proof = groups.iter().any(|group| group.cells.contains(&self.cell));
        if !is_in_proof {
            scene.marked = Some(LitGroup {
                highlight,
                cells: vec![self.cell],
            });
        }
    }
}

impl Drills {
    pub fn new(kind: DrillsOf, cx: &mut Context) -> Self {
        let learning = &mut cx.learning;
        let pattern = match kind {
            DrillsOf::Pattern(pattern) => pattern,
            DrillsOf::Mixed => {
                let dice = &mut learning.dice;
                learning
                    .progress
                    .pick(learning.costliest, cx.now.wall, dice)
            }
        };
        let drill = Drill::deal(pattern, &mut learning.dice);
        Self {
            kind,
            board: PracticeBoard::new(drill.play()),
            drill,
            stage: DrillStage::Asking {
                since: cx.now.uptime,
            },
        }
    }

    fn pattern(&self) -> Pattern {
        self.drill.proof().pattern
    }

    fn is_mixed(&self) -> bool {
        self.kind == DrillsOf::Mixed
    }

    /// The pattern that follows this one in the course. Mixed practice has none.
    fn next_pattern(&self) -> Option<Pattern> {
        if self.is_mixed() {
            return None;
        }
        let mut patterns = Pattern::VARIANTS.iter().copied();
        patterns.find(|&pattern| pattern > self.pattern())
    }

    /// The next pattern, once this one has been mastered.
    fn suggested_pattern(&self, cx: &Context) -> Option<Pattern> {
        let practice = cx.learning.progress.patterns.get(&self.pattern())?;
        if practice.right_in_a_row() < MASTERY {
            return None;
        }
        self.next_pattern()
    }

    /// Whether the proof is on screen, and has more steps to come.
    fn has_next_step(&self, cx: &Context) -> bool {
        let DrillStage::Explaining { step, .. } = self.stage else {
            return false;
        };
        // After its last step the proof begins again, while `step` goes on counting.
        let steps = cx.words().explain_proof(self.drill.proof()).steps.len();
        step % steps + 1 < steps
    }

    /// Marks are only notes. A move that opens cells is the answer.
    fn answer(&mut self, chosen: Move, since: Millis, cx: &mut Context) {
        let mut after = self.board.play.clone();
        if let Err(illegal) = after.make(chosen) {
            cx.warn(cx.words().illegal_move(illegal, after.game().size()));
            return;
        }
        if !chosen.opens() {
            self.board.play = after;
            return;
        }

        if let Some(wrong_answer) = self.wrong_answer(chosen) {
            self.record(Answer::Missed, cx);
            self.explain(0, Some(wrong_answer));
        } else {
            let time = cx.now.uptime - since;
            self.board.play = after;
            self.stage = DrillStage::Solved { time };
            self.record(Answer::Right(time), cx);
        }
    }

    /// The first cell that the move would open without proof.
    fn wrong_answer(&self, chosen: Move) -> Option<WrongAnswer> {
        let risks = &self.drill.odds().risks;
        let opened = self.board.play.game().targets(chosen);
        let cell = opened
            .into_iter()
            .find(|&pos| risks[pos] != Some(Risk::SAFE))?;
        Some(WrongAnswer {
            cell,
            is_sure_mine: risks[cell] == Some(Risk::MINE),
        })
    }

    fn record(&self, answer: Answer, cx: &mut Context) {
        let learned = Learned::Drill {
            pattern: self.pattern(),
            answer,
            at: cx.now.wall,
        };
        note_learned(learned, cx);
    }

    /// The proof speaks of the position as it was set, without the player's marks.
    fn explain(&mut self, step: usize, wrong_answer: Option<WrongAnswer>) {
        self.board.play = self.drill.play();
        self.stage = DrillStage::Explaining { step, wrong_answer };
    }

    fn panel(&self, cx: &Context) -> Panel {
        let words = cx.words();
        let title = match self.kind {
            DrillsOf::Pattern(pattern) => words.pattern(pattern),
            DrillsOf::Mixed => words.mixed_practice().into(),
        };
        let gauge = self.gauge(cx);
        Panel {
            title,
            brief: Some(gauge.as_text()),
            gauge,
            alarm: cx.learning.fault.is_some().then(|| words.not_saved()),
            ..Panel::default()
        }
    }

    /// How many of the latest answers to drills of this kind were right.
    fn gauge(&self, cx: &Context) -> Gauge {
        let mut right = 0;
        let mut answers = 0;
        for (&pattern, practice) in &cx.learning.progress.patterns {
            if self.is_mixed() || self.kind == DrillsOf::Pattern(pattern) {
                right += practice.right();
                answers += practice.answers.len();
            }
        }

        let mut gauge = Gauge::fraction(cx.words().lately_right(), right, answers);
        if answers == 0 {
            gauge.value = "-".into();
        }
        gauge
    }

    /// Names the pattern, and shows the safe cells that the player did not open.
    fn solved_caption(&self, time: Millis, game: &Game, cx: &Context) -> Caption {
        let words = cx.words();
        let safe_cells = self.drill.odds().safe_cells();
        let also_safe: Vec<Pos> = safe_cells.filter(|&pos| !game.is_open(pos)).collect();

        let pattern = words.pattern(self.pattern());
        let mut sentences = vec![words.drill_solved(pattern, time.in_seconds())];
        if !also_safe.is_empty() {
            sentences.push(words.drill_also_safe(also_safe.len(), cx.appearance.glyphs.safe));
        }
        if let Some(next) = self.suggested_pattern(cx) {
            sentences.push(words.drill_mastered(NEXT_PATTERN, words.pattern(next)));
        }

        let group = LitGroup {
            highlight: Highlight::Safe,
            cells: also_safe,
        };
        plain_caption(words.drill_right(), words.join(sentences), vec![group])
    }

    /// The buttons for this drill, as opposed to those that lead to other patterns.
    fn stage_keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        match self.stage {
            DrillStage::Asking { .. } => with_hint_key(move_keys(cx), words.key_hint(), cx),
            DrillStage::Solved { .. } => {
                let next = go_on_key(words.key_next_drill());
                with_hint_key(vec![next], words.key_why(), cx)
            }
            DrillStage::Explaining { .. } if self.has_next_step(cx) => {
                vec![go_on_key(words.key_next_step())]
            }
            DrillStage::Explaining { .. } => vec![go_on_key(words.key_next_drill())],
        }
    }
}

impl Exercise for Drills {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        matches!(self.stage, DrillStage::Asking { .. })
    }

    fn respond(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        match self.stage {
            DrillStage::Asking { since } => match intent {
                Intent::Move(chosen) => self.answer(chosen, since, cx),
                Intent::Hint => {
                    self.record(Answer::Missed, cx);
                    self.explain(0, None);
                }
                Intent::GoOn | Intent::CaptionClick => {}
            },
            DrillStage::Solved { .. } => match intent {
                Intent::Hint => self.explain(0, None),
                Intent::GoOn | Intent::CaptionClick => *self = Self::new(self.kind, cx),
                Intent::Move(_) => {}
            },
            DrillStage::Explaining { step, wrong_answer } => match intent {
                Intent::GoOn if !self.has_next_step(cx) => *self = Self::new(self.kind, cx),
                Intent::GoOn | Intent::Hint | Intent::CaptionClick => {
                    self.explain(step + 1, wrong_answer);
                }
                Intent::Move(_) => {}
            },
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        // A key that the player has bound to a move on the board keeps that meaning.
        let is_free = matches!(menu_action(key, cx), None | Some(Action::Levels));
        if !is_free || self.is_mixed() {
            return None;
        }
        let pattern = match key.latin().small() {
            EXAMPLE => self.pattern(),
            NEXT_PATTERN => self.next_pattern()?,
            _ => return None,
        };
        Some(Nav::Replace(Route::Example(pattern)))
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let words = cx.words();
        scene.panel = self.panel(cx);
        scene.marked = None;
        let caption = match self.stage {
            DrillStage::Asking { .. } => {
                plain_caption(words.your_turn(), words.drill_task().into(), Vec::new())
            }
            DrillStage::Solved { time } => self.solved_caption(time, scene.game, cx),
            DrillStage::Explaining { step, wrong_answer } => {
                let proof = step_caption(words.explain_proof(self.drill.proof()), step);
                if let Some(wrong_answer) = wrong_answer {
                    wrong_answer.point_out(&proof, scene, cx);
                }
                proof
            }
        };
        scene.caption = Some(caption);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut keys = self.stage_keys(cx);
        if !self.is_mixed() {
            keys.push(KeyButton::new(EXAMPLE, words.key_example()));
        }
        if self.next_pattern().is_some() {
            let next = KeyButton::new(NEXT_PATTERN, words.key_next_pattern());
            let is_suggested = self.suggested_pattern(cx).is_some();
            keys.push(if is_suggested { next.named() } else { next });
        }
        keys
    }
}
