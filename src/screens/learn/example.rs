//! A pattern's worked example: its idea, and then the hint's own pictures.

use super::course::{self, Text};
use super::exercise::{Exercise, PracticeBoard, Request, go_on_key};
use crate::coach::Drill;
use crate::i18n::{Group, Highlight};
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{Context, DrillsOf, Nav, Route};
use crate::solver::Pattern;
use crate::widgets::KeyButton;
use crate::widgets::board::{Gauge, Panel};

pub struct Example {
    pattern: Pattern,
    idea: Text,
    drill: Drill,
    board: PracticeBoard,
    /// Page 0 is the idea, and each later page is a step of the proof.
    page: usize,
}

impl Example {
    pub fn new(pattern: Pattern) -> Option<Self> {
        let page = course::pattern_pages().remove(&pattern)?;
        let (faces, minefield) = page.board.read()?;
        let drill = Drill::of_position(faces, minefield)?;
        Some(Self {
            pattern,
            idea: page.idea,
            board: PracticeBoard::new(drill.play()),
            drill,
            page: 0,
        })
    }

    fn pages(&self, cx: &Context) -> usize {
        1 + cx.words().explain_proof(self.drill.proof()).steps.len()
    }
}

impl Exercise for Example {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        false
    }

    fn respond(&mut self, _: Request, cx: &mut Context) -> Nav {
        if self.page + 1 == self.pages(cx) {
            return Nav::Replace(Route::Drills(DrillsOf::Pattern(self.pattern)));
        }
        self.page += 1;
        Nav::Stay
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let (words, done, whole) = (cx.words(), self.page + 1, self.pages(cx));
        let gauge = Gauge {
            label: words.example(),
            value: format!("{done}/{whole}"),
            done,
            whole,
        };
        scene.panel = Panel {
            title: words.pattern(self.pattern),
            gauge,
            ..Panel::default()
        };
        scene.marked = None;
        let explanation = words.explain_proof(self.drill.proof());
        scene.caption = Some(match self.page.checked_sub(1) {
            Some(step) => step_caption(explanation, step),
            None => {
                let clues = Group {
                    highlight: Highlight::Clues,
                    cells: explanation.clues,
                };
                plain_caption(words.the_idea(), self.idea.get(words).into(), vec![clues])
            }
        });
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let is_last = self.page + 1 == self.pages(cx);
        vec![go_on_key(if is_last {
            cx.words().key_try_it()
        } else {
            cx.words().key_go_on()
        })]
    }
}
