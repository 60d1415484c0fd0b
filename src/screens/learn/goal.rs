//! What every drill has in common: its goal of five right answers, and the way on from there.

use super::exercise::{go_on_key, with_hint_key};
use crate::coach::{Answer, GOAL, Learned, Milestone, Skill};
use crate::config::{Action, Key};
use crate::screens::board_view::plain_caption;
use crate::screens::common::{Context, Nav, Route, menu_action, note_learned};
use crate::widgets::KeyButton;
use crate::widgets::board::{Caption, Gauge, Panel};

const EXAMPLE: Key = Key::letter('e');
const WHAT_NEXT: Key = Key::letter('n');

#[derive(Clone, Copy)]
pub struct DrillGoal {
    skill: Skill,
    /// Whether an answer on this screen has reached the goal for the first time.
    is_just_reached: bool,
}

impl DrillGoal {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            is_just_reached: false,
        }
    }

    fn milestone(self) -> Milestone {
        Milestone::Drill(self.skill)
    }

    fn is_reached(self, cx: &Context) -> bool {
        cx.learning.progress.has_passed(self.milestone())
    }

    pub fn record(&mut self, answer: Answer, cx: &mut Context) {
        let was_reached = self.is_reached(cx);
        note_answer(self.skill, answer, cx);
        self.is_just_reached = !was_reached && self.is_reached(cx);
    }

    /// The screen that takes the place of the next position, once the goal is reached.
    pub fn ending(self) -> Option<Nav> {
        self.is_just_reached.then(|| self.passed_screen())
    }

    fn passed_screen(self) -> Nav {
        Nav::Replace(Route::Passed(self.milestone()))
    }

    /// What a right answer has done for the goal.
    pub fn news(self, cx: &Context) -> Option<String> {
        let words = cx.words();
        if self.is_just_reached {
            return Some(words.goal_reached().into());
        }
        if self.is_reached(cx) {
            return None;
        }
        let right = cx.learning.progress.toward_goal(self.skill);
        Some(words.goal_to_go(GOAL.saturating_sub(right)))
    }

    pub fn panel(self, cx: &Context) -> Panel {
        let words = cx.words();
        let fact = if self.is_reached(cx) {
            words.goal_done(cx.appearance.glyphs.safe)
        } else if self.skill.needs_a_run() {
            words.goal_rule_in_a_row().into()
        } else {
            words.goal_rule().into()
        };
        Panel {
            facts: [fact, String::new()],
            ..drill_panel(words.milestone(self.milestone()), self.gauge(cx), cx)
        }
    }

    /// Beyond the goal, the gauge tells how many of the latest answers were right.
    fn gauge(self, cx: &Context) -> Gauge {
        let words = cx.words();
        let progress = &cx.learning.progress;
        if self.is_reached(cx)
            && !self.is_just_reached
            && let Some(practice) = progress.practice.get(&self.skill)
        {
            return Gauge::fraction(
                words.lately_right(),
                practice.right(),
                practice.answers.len(),
            );
        }
        let label = if self.skill.needs_a_run() {
            words.goal_in_a_row()
        } else {
            words.goal_right()
        };
        let right = progress.toward_goal(self.skill);
        Gauge {
            label,
            value: words.so_many_of(right, GOAL),
            done: right,
            whole: GOAL,
        }
    }

    /// The button that leaves a position which has been answered.
    pub fn go_on_key(self, cx: &Context) -> KeyButton {
        if self.is_just_reached {
            go_on_key(cx.words().key_go_on())
        } else {
            go_on_key(cx.words().key_next_drill())
        }
    }

    /// The buttons that lead away from the drill. [`Self::own_key`] answers them.
    pub fn keys(self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut keys = vec![KeyButton::new(EXAMPLE, words.key_example())];
        if self.is_reached(cx) && !self.is_just_reached {
            keys.push(KeyButton::new(WHAT_NEXT, words.key_what_next()));
        }
        keys
    }

    pub fn own_key(self, key: Key, cx: &Context) -> Option<Nav> {
        // A key that the player has bound to a move on the board keeps that meaning.
        if !matches!(menu_action(key, cx), None | Some(Action::Levels)) {
            return None;
        }
        match key.latin().small() {
            EXAMPLE => Some(Nav::Replace(Route::Example(self.skill))),
            WHAT_NEXT if self.is_reached(cx) => Some(self.passed_screen()),
            _ => None,
        }
    }
}

pub fn note_answer(skill: Skill, answer: Answer, cx: &mut Context) {
    let at = cx.now.wall;
    note_learned(Learned::Drill { skill, answer, at }, cx);
}

pub fn drill_panel(title: String, gauge: Gauge, cx: &Context) -> Panel {
    Panel {
        title,
        brief: Some(gauge.as_text()),
        gauge,
        alarm: cx.learning.fault.is_some().then(|| cx.words().not_saved()),
        ..Panel::default()
    }
}

/// Sets the task, and says beforehand what a hint costs.
pub fn asking_caption(task: impl Into<String>, cx: &Context) -> Caption {
    let words = cx.words();
    let text = words.join([task.into(), words.hint_is_a_miss().into()]);
    plain_caption(words.your_turn(), text, Vec::new())
}

/// The buttons for answering, followed by that of the hint.
pub fn asking_keys(keys: Vec<KeyButton>, cx: &Context) -> Vec<KeyButton> {
    with_hint_key(keys, cx.words().key_hint(), cx)
}
