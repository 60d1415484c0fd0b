//! Endless drills, of one pattern or mixed.

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key, move_keys, with_hint_key};
use super::goal::{DrillGoal, asking_caption, asking_keys, drill_panel, note_answer};
use crate::coach::{Answer, Drill, Skill};
use crate::config::Key;
use crate::engine::{Game, Move, Pos};
use crate::i18n::{Highlight, LitGroup};
use crate::record::Millis;
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{Context, DrillsOf, Nav};
use crate::solver::{Pattern, Risk};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Notice, Tone};

pub struct Drills {
    kind: DrillsOf,
    score: DrillScore,
    pub drill: Drill,
    board: PracticeBoard,
    stage: DrillStage,
}

/// What the answers count toward.
#[derive(Clone, Copy)]
enum DrillScore {
    Goal(DrillGoal),
    /// Mixed practice has no goal. It counts the answers since it was opened.
    Round {
        right: usize,
        asked: usize,
    },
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
        let score = match kind {
            DrillsOf::Pattern(pattern) => DrillScore::Goal(DrillGoal::new(Skill::Pattern(pattern))),
            DrillsOf::Mixed => DrillScore::Round { right: 0, asked: 0 },
        };
        Self::deal(kind, score, cx)
    }

    fn deal(kind: DrillsOf, score: DrillScore, cx: &mut Context) -> Self {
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
            score,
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

    fn goal(&self) -> Option<DrillGoal> {
        match self.score {
            DrillScore::Goal(goal) => Some(goal),
            DrillScore::Round { .. } => None,
        }
    }

    /// Deals the next position, unless the goal has just been reached.
    fn go_on(&mut self, cx: &mut Context) -> Nav {
        if let Some(ending) = self.goal().and_then(DrillGoal::ending) {
            return ending;
        }
        *self = Self::deal(self.kind, self.score, cx);
        Nav::Stay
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
        let Some(after) = self.board.after(chosen, cx) else {
            return;
        };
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

    fn record(&mut self, answer: Answer, cx: &mut Context) {
        let skill = Skill::Pattern(self.pattern());
        match &mut self.score {
            DrillScore::Goal(goal) => goal.record(answer, cx),
            DrillScore::Round { right, asked } => {
                *asked += 1;
                if answer != Answer::Missed {
                    *right += 1;
                }
                note_answer(skill, answer, cx);
            }
        }
    }

    /// The proof speaks of the position as it was set, without the player's marks.
    fn explain(&mut self, step: usize, wrong_answer: Option<WrongAnswer>) {
        self.board.play = self.drill.play();
        self.stage = DrillStage::Explaining { step, wrong_answer };
    }

    fn panel(&self, cx: &Context) -> Panel {
        let words = cx.words();
        match self.score {
            DrillScore::Goal(goal) => goal.panel(cx),
            DrillScore::Round { right, asked } => {
                let mut gauge = Gauge::fraction(words.right_this_round(), right, asked);
                if asked == 0 {
                    gauge.value = "-".into();
                }
                drill_panel(words.mixed_practice().into(), gauge, cx)
            }
        }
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
        sentences.extend(self.goal().and_then(|goal| goal.news(cx)));

        let group = LitGroup {
            highlight: Highlight::Safe,
            cells: also_safe,
        };
        plain_caption(words.drill_right(), words.join(sentences), vec![group])
    }

    /// The buttons for this drill, as opposed to those that lead away from it.
    fn stage_keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let next = match self.goal() {
            Some(goal) => goal.go_on_key(cx),
            None => go_on_key(words.key_next_drill()),
        };
        match self.stage {
            DrillStage::Asking { .. } => asking_keys(move_keys(cx), cx),
            DrillStage::Solved { .. } => with_hint_key(vec![next], words.key_why(), cx),
            DrillStage::Explaining { .. } if self.has_next_step(cx) => {
                vec![go_on_key(words.key_next_step())]
            }
            DrillStage::Explaining { .. } => vec![next],
        }
    }
}

impl Exercise for Drills {
    fn is_plain(&self) -> bool {
        matches!(self.kind, DrillsOf::Pattern(Pattern::OneClue))
    }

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
                Intent::GoOn | Intent::CaptionClick => return self.go_on(cx),
                Intent::Move(_) => {}
            },
            DrillStage::Explaining { step, wrong_answer } => match intent {
                Intent::GoOn if !self.has_next_step(cx) => return self.go_on(cx),
                Intent::GoOn | Intent::Hint | Intent::CaptionClick => {
                    self.explain(step + 1, wrong_answer);
                }
                Intent::Move(_) => {}
            },
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        self.goal()?.own_key(key, cx)
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let words = cx.words();
        scene.panel = self.panel(cx);
        scene.marked = None;
        let caption = match self.stage {
            DrillStage::Asking { .. } => asking_caption(words.drill_task(), cx),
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
        let mut keys = self.stage_keys(cx);
        if let Some(goal) = self.goal() {
            keys.extend(goal.keys(cx));
        }
        keys
    }
}
