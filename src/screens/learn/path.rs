//! The way through the course: what each milestone is about, and the screen that it opens.

use std::collections::BTreeMap;

use super::material::{self, PatternPage};
use crate::coach::{LessonName, Milestone, Skill};
use crate::i18n::Words;
use crate::screens::common::{Context, DrillsOf, Nav, Route, Start};
use crate::solver::Pattern;

/// Where a row leads.
pub enum Destination {
    Screen(Route),
    Game(Start),
}

impl Destination {
    /// A drill opens on its example until it has been practised.
    pub fn of(milestone: Milestone, cx: &Context) -> Self {
        match milestone {
            Milestone::Lesson(name) => Self::Screen(Route::Lesson(name)),
            Milestone::Drill(skill) if cx.learning.progress.practice.contains_key(&skill) => {
                Self::Screen(drill_route(skill))
            }
            Milestone::Drill(skill) => Self::Screen(Route::Example(skill)),
            Milestone::Game(chapter) => Self::Game(Start::OfKind {
                spec: chapter.spec(),
                kind: chapter.kind(),
            }),
        }
    }

    /// Goes there, so that Back returns to the screen that is open now.
    pub fn open(self) -> Nav {
        match self {
            Self::Screen(route) => Nav::Open(route),
            Self::Game(start) => Nav::Play(start),
        }
    }

    /// Goes there in place of the screen that is open now.
    pub fn replace(self) -> Nav {
        match self {
            Self::Screen(route) => Nav::Replace(route),
            Self::Game(start) => Nav::Play(start),
        }
    }
}

pub fn drill_route(skill: Skill) -> Route {
    match skill {
        Skill::Pattern(pattern) => Route::Drills(DrillsOf::Pattern(pattern)),
        Skill::Guess(skill) => Route::GuessDrills(skill),
    }
}

/// Says what each milestone is about. It holds the patterns' pages, so that they are read only once.
pub struct Syllabus(BTreeMap<Pattern, PatternPage>);

impl Syllabus {
    pub fn new() -> Self {
        Self(material::pattern_pages())
    }

    pub fn about(&self, milestone: Milestone, words: Words) -> &str {
        match milestone {
            Milestone::Lesson(LessonName::First) => words.about_lesson(),
            Milestone::Lesson(LessonName::Chording) => words.about_chording_lesson(),
            Milestone::Drill(Skill::Pattern(pattern)) => {
                self.0.get(&pattern).map_or("", |page| page.idea.get(words))
            }
            Milestone::Drill(Skill::Guess(skill)) => words.about_guess_skill(skill),
            Milestone::Game(chapter) => words.about_chapter_game(chapter),
        }
    }
}
