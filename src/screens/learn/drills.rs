//! Endless drills, of one pattern or mixed.

use strum::VariantArray;

use super::exercise::{Exercise, PracticeBoard, Request, go_on_key, move_keys};
use crate::coach::{Answer, Drill, Learned};
use crate::config::{Action, Key};
use crate::engine::{Move, Pos};
use crate::i18n::{Group, Highlight};
use crate::record::Millis;
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{
    Context, DrillsOf, Nav, Route, action_button, menu_action, note_learned,
};
use crate::solver::{Pattern, Risk};
use crate::widgets::board::{Gauge, Panel};
use crate::widgets::{KeyButton, Notice, Tone};

const EXAMPLE: Key = Key::letter('e');
const NEXT_PATTERN: Key = Key::letter('n');
/// After this many right answers in a row, the next pattern is suggested.
const MASTERY: usize = 5;

pub struct Drills {
    kind: DrillsOf,
    pub drill: Drill,
    board: PracticeBoard,
    state: State,
}

enum State {
    Asking {
        since: Millis,
    },
    Solved {
        time: Millis,
    },
    /// The proof is on screen at this step, perhaps after a miss.
    Explaining {
        step: usize,
        miss: Option<Miss>,
    },
}

#[derive(Clone, Copy)]
struct Miss {
    cell: Pos,
    is_sure_mine: bool,
}

impl Drills {
    pub fn new(kind: DrillsOf, cx: &mut Context) -> Self {
        let pattern = match kind {
            DrillsOf::Pattern(pattern) => pattern,
            DrillsOf::Mixed => cx
                .learning
                .progress
                .pick(cx.now.wall, &mut cx.learning.dice),
        };
        let drill = Drill::deal(pattern, &mut cx.learning.dice);
        let state = State::Asking {
            since: cx.now.uptime,
        };
        Self {
            kind,
            board: PracticeBoard::new(drill.play()),
            drill,
            state,
        }
    }

    fn pattern(&self) -> Pattern {
        self.drill.proof().pattern
    }

    fn next_pattern(&self) -> Option<Pattern> {
        let next = Pattern::VARIANTS
            .iter()
            .copied()
            .find(|&next| next > self.pattern());
        next.filter(|_| self.kind != DrillsOf::Mixed)
    }

    /// Whether the proof is on screen, and has more steps to come.
    fn has_next_step(&self, cx: &Context) -> bool {
        let steps = cx.words().explain_proof(self.drill.proof()).steps.len();
        matches!(self.state, State::Explaining { step, .. } if step % steps + 1 < steps)
    }

    /// Marks are only notes. A move that opens cells is the answer.
    fn answer(&mut self, chosen: Move, since: Millis, cx: &mut Context) {
        let (before, mut after) = (self.board.play.game(), self.board.play.clone());
        if let Err(illegal) = after.make(chosen) {
            return cx.warn(cx.words().illegal_move(illegal, before.size()));
        }
        if !chosen.opens() {
            return self.board.play = after;
        }
        let risk = |pos| self.drill.odds().risks[pos];
        match before
            .targets(chosen)
            .into_iter()
            .find(|&pos| risk(pos) != Some(Risk::SAFE))
        {
            Some(cell) => {
                let miss = Miss {
                    cell,
                    is_sure_mine: risk(cell) == Some(Risk::MINE),
                };
                self.record(Answer::Missed, cx);
                self.explain(0, Some(miss));
            }
            None => {
                let time = cx.now.uptime - since;
                (self.board.play, self.state) = (after, State::Solved { time });
                self.record(Answer::Right(time), cx);
            }
        }
    }

    fn record(&self, answer: Answer, cx: &mut Context) {
        note_learned(
            Learned::Drill {
                pattern: self.pattern(),
                answer,
                at: cx.now.wall,
            },
            cx,
        );
    }

    /// The proof speaks of the position as it was set, without the player's marks.
    fn explain(&mut self, step: usize, miss: Option<Miss>) {
        (self.board.play, self.state) = (self.drill.play(), State::Explaining { step, miss });
    }

    fn panel(&self, cx: &Context) -> Panel {
        let words = cx.words();
        let (title, patterns) = match self.kind {
            DrillsOf::Pattern(pattern) => (words.pattern(pattern), vec![pattern]),
            DrillsOf::Mixed => (words.mixed_practice().into(), Pattern::VARIANTS.into()),
        };
        let practised = || {
            patterns
                .iter()
                .filter_map(|pattern| cx.learning.progress.patterns.get(pattern))
        };
        let done = practised().map(|practice| practice.right()).sum();
        let whole = practised().map(|practice| practice.answers.len()).sum();
        let value = if whole > 0 {
            format!("{done}/{whole}")
        } else {
            "-".into()
        };
        let gauge = Gauge {
            label: words.lately_right(),
            value,
            done,
            whole,
        };
        let alarm = cx.learning.fault.as_ref().map(|_| words.not_saved());
        let brief = Some(format!("{} {}", gauge.label, gauge.value));
        Panel {
            title,
            gauge,
            alarm,
            brief,
            ..Panel::default()
        }
    }

    /// The next pattern, once this one has been mastered.
    fn suggestion(&self, cx: &Context) -> Option<String> {
        let in_a_row = cx
            .learning
            .progress
            .patterns
            .get(&self.pattern())?
            .right_in_a_row();
        let next = self.next_pattern().filter(|_| in_a_row >= MASTERY)?;
        Some(
            cx.words()
                .drill_mastered(NEXT_PATTERN, cx.words().pattern(next)),
        )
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
        matches!(self.state, State::Asking { .. })
    }

    fn respond(&mut self, request: Request, cx: &mut Context) -> Nav {
        let request = match request {
            Request::GoOn if self.has_next_step(cx) => Request::Hint,
            request => request,
        };
        match (request, &self.state) {
            (Request::Move(chosen), &State::Asking { since }) => self.answer(chosen, since, cx),
            (Request::Hint, State::Asking { .. }) => {
                self.record(Answer::Missed, cx);
                self.explain(0, None);
            }
            (Request::Hint, State::Solved { .. }) => self.explain(0, None),
            (Request::Hint | Request::Caption, &State::Explaining { step, miss }) => {
                self.explain(step + 1, miss)
            }
            (Request::GoOn, _) | (Request::Caption, State::Solved { .. }) => {
                *self = Self::new(self.kind, cx)
            }
            (Request::Move(_) | Request::Caption, _) => {}
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        // A key that the player has bound to a move on the board keeps that meaning.
        let is_free = matches!(menu_action(key, cx), None | Some(Action::Levels));
        let pattern = match key.latin().small() {
            EXAMPLE if is_free && self.kind != DrillsOf::Mixed => self.pattern(),
            NEXT_PATTERN if is_free => self.next_pattern()?,
            _ => return None,
        };
        Some(Nav::Replace(Route::Example(pattern)))
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let words = cx.words();
        (scene.panel, scene.marked) = (self.panel(cx), None);
        scene.caption = Some(match self.state {
            State::Asking { .. } => {
                plain_caption(words.your_turn(), words.drill_task().into(), Vec::new())
            }
            State::Solved { time } => {
                let is_covered = |&pos: &Pos| !scene.game.is_open(pos);
                let others: Vec<Pos> = self.drill.odds().safe_cells().filter(is_covered).collect();
                let named = words.drill_solved(words.pattern(self.pattern()), time.in_seconds());
                let more = (!others.is_empty())
                    .then(|| words.drill_also_safe(others.len(), cx.appearance.glyphs.safe));
                let text = words.join([named].into_iter().chain(more).chain(self.suggestion(cx)));
                plain_caption(
                    words.drill_right(),
                    text,
                    vec![Group {
                        highlight: Highlight::Safe,
                        cells: others,
                    }],
                )
            }
            State::Explaining { step, miss } => {
                let caption = step_caption(words.explain_proof(self.drill.proof()), step);
                if let Some(Miss { cell, is_sure_mine }) = miss {
                    let text = if is_sure_mine {
                        words.drill_mine()
                    } else {
                        words.drill_unproved()
                    };
                    scene.message.get_or_insert(Notice::new(Tone::Bad, text));
                    (scene.cursor, scene.shows_cursor) = (cell, true);
                    let highlight = if is_sure_mine {
                        Highlight::Mine
                    } else {
                        Highlight::Guess
                    };
                    let is_free = caption
                        .picture
                        .groups
                        .iter()
                        .all(|it| !it.cells.contains(&cell));
                    scene.marked = is_free.then(|| Group {
                        highlight,
                        cells: vec![cell],
                    });
                }
                caption
            }
        });
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let (mut keys, hint) = match self.state {
            State::Asking { .. } => (move_keys(cx), Some(words.key_hint())),
            State::Solved { .. } => (
                vec![go_on_key(words.key_next_drill())],
                Some(words.key_why()),
            ),
            State::Explaining { .. } if self.has_next_step(cx) => {
                (vec![go_on_key(words.key_next_step())], None)
            }
            State::Explaining { .. } => (vec![go_on_key(words.key_next_drill())], None),
        };
        keys.extend(
            hint.and_then(|label| action_button(Action::Hint, label, cx))
                .map(KeyButton::vital),
        );
        keys.extend(
            (self.kind != DrillsOf::Mixed).then(|| KeyButton::new(EXAMPLE, words.key_example())),
        );
        let next = self
            .next_pattern()
            .map(|_| KeyButton::new(NEXT_PATTERN, words.key_next_pattern()));
        keys.extend(next.map(|next| {
            if self.suggestion(cx).is_some() {
                next.named()
            } else {
                next
            }
        }));
        keys
    }
}
