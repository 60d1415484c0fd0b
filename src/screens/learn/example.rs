//! A pattern's worked example: its idea, and then the hint's own pictures.

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key};
use super::material::{self, CourseText};
use crate::coach::Drill;
use crate::i18n::{Highlight, LitGroup};
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{Context, DrillsOf, Nav, Route};
use crate::solver::Pattern;
use crate::widgets::KeyButton;
use crate::widgets::board::{Caption, Gauge, Panel};

pub struct Example {
    pattern: Pattern,
    idea: CourseText,
    drill: Drill,
    board: PracticeBoard,
    /// Page 0 is the idea, and each later page is a step of the proof.
    page: usize,
}

impl Example {
    pub fn new(pattern: Pattern) -> Option<Self> {
        let page = material::pattern_pages().remove(&pattern)?;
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

    fn is_on_last_page(&self, cx: &Context) -> bool {
        self.page + 1 == self.pages(cx)
    }

    fn caption(&self, cx: &Context) -> Caption {
        let words = cx.words();
        let explanation = words.explain_proof(self.drill.proof());
        if self.page > 0 {
            return step_caption(explanation, self.page - 1);
        }
        let clues = LitGroup {
            highlight: Highlight::Clues,
            cells: explanation.clues,
        };
        plain_caption(words.the_idea(), self.idea.get(words).into(), vec![clues])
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

    fn respond(&mut self, _: Intent, cx: &mut Context) -> Nav {
        if self.is_on_last_page(cx) {
            return Nav::Replace(Route::Drills(DrillsOf::Pattern(self.pattern)));
        }
        self.page += 1;
        Nav::Stay
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let words = cx.words();
        scene.panel = Panel {
            title: words.pattern(self.pattern),
            gauge: Gauge::fraction(words.example(), self.page + 1, self.pages(cx)),
            ..Panel::default()
        };
        scene.marked = None;
        scene.caption = Some(self.caption(cx));
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let label = if self.is_on_last_page(cx) {
            cx.words().key_try_it()
        } else {
            cx.words().key_go_on()
        };
        vec![go_on_key(label)]
    }
}
