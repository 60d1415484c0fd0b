//! The worked example that comes before a drill, as slides to leaf through.

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key};
use super::guessing::guess_slides;
use super::path::drill_route;
use super::slide::{Slide, pattern_slides};
use crate::coach::{Milestone, Skill};
use crate::config::{Action, Direction, Key, Reach};
use crate::i18n::Words;
use crate::screens::board_view::Scene;
use crate::screens::common::{Context, Nav, action_button, menu_action};
use crate::solver::Pattern;
use crate::widgets::KeyButton;
use crate::widgets::board::{Caption, Gauge, Panel};

const PREVIOUS: Action = Action::Move(Direction::Left, Reach::One);
const NEXT: Action = Action::Move(Direction::Right, Reach::One);

pub struct Example {
    skill: Skill,
    /// Never empty.
    slides: Vec<Slide>,
    shown: usize,
    board: PracticeBoard,
}

impl Example {
    pub fn new(skill: Skill, words: Words) -> Option<Self> {
        let slides = match skill {
            Skill::Pattern(pattern) => pattern_slides(pattern, words)?,
            Skill::Guess(skill) => guess_slides(skill, words)?,
        };
        Some(Self {
            skill,
            board: PracticeBoard::new(slides.first()?.play.clone()),
            slides,
            shown: 0,
        })
    }

    fn is_on_last_slide(&self) -> bool {
        self.shown + 1 == self.slides.len()
    }

    fn show(&mut self, index: usize, cx: &Context) {
        if let Some(slide) = self.slides.get(index) {
            self.shown = index;
            self.board = PracticeBoard::new(slide.play.clone());
            self.board.view.fit_window(cx);
        }
    }
}

impl Exercise for Example {
    fn is_plain(&self) -> bool {
        self.skill == Skill::Pattern(Pattern::OneClue)
    }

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
        if self.is_on_last_slide() {
            return Nav::Replace(drill_route(self.skill));
        }
        self.show(self.shown + 1, cx);
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        match menu_action(key, cx)? {
            PREVIOUS => self.show(self.shown.saturating_sub(1), cx),
            NEXT => self.show(self.shown + 1, cx),
            _ => return None,
        }
        Some(Nav::Stay)
    }

    fn fill_in<'a>(&'a self, scene: &mut Scene<'a>, cx: &Context) {
        let words = cx.words();
        scene.panel = Panel {
            title: words.milestone(Milestone::Drill(self.skill)),
            gauge: Gauge::fraction(words.example(), self.shown + 1, self.slides.len()),
            ..Panel::default()
        };
        let slide = &self.slides[self.shown];
        scene.marked = None;
        // The gauge counts the slides, so the caption has no count of its own.
        scene.caption = Some(Caption {
            step: 1,
            step_count: 1,
            ..slide.caption.clone()
        });
        scene.odds = slide.odds.as_ref();
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let label = if self.is_on_last_slide() {
            words.key_try_it()
        } else {
            words.key_go_on()
        };
        let mut keys = vec![go_on_key(label)];
        if self.shown > 0 {
            keys.extend(action_button(PREVIOUS, words.key_previous_slide(), cx));
        }
        keys
    }
}
