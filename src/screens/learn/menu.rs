//! The Learn menu: the first lesson, the patterns in order with their progress, mixed practice, and
//! the player's own mistakes.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::course::{self, PatternPage};
use crate::screens::common::{Context, DrillsOf, Effect, Input, MenuScreen, Nav, Route};
use crate::solver::Pattern;
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::text::right_aligned;

pub struct LearnMenu {
    pages: BTreeMap<Pattern, PatternPage>,
}

impl LearnMenu {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::UpdateProgress(None));
        Self {
            pages: course::pattern_pages(),
        }
    }

    /// A pattern opens on its example until it has been practised.
    fn pattern_row(&self, pattern: Pattern, cx: &Context) -> Row<Route> {
        let (words, label) = (cx.words(), cx.words().pattern(pattern));
        let row = match cx.learning.progress.patterns.get(&pattern) {
            None => Row::new(label, Route::Example(pattern)),
            Some(practice) => {
                let time = practice
                    .usual_time()
                    .map_or("-".into(), |it| words.seconds(it.in_seconds()));
                let right = words.right_of(practice.right(), practice.answers.len());
                Row::new(label, Route::Drills(DrillsOf::Pattern(pattern)))
                    .detail(right + &right_aligned(&time, 10))
            }
        };
        row.about(
            self.pages
                .get(&pattern)
                .map_or("", |page| page.idea.get(words)),
        )
    }
}

impl MenuScreen for LearnMenu {
    type Choice = Route;

    fn menu(&self, cx: &Context) -> Menu<Route> {
        let words = cx.words();
        let state = if cx.learning.progress.has_done_lesson {
            words.lesson_done()
        } else {
            words.lesson_length()
        };
        let lesson = Row::new(words.first_lesson(), Route::Lesson)
            .detail(state)
            .about(words.about_lesson());
        let patterns = Pattern::VARIANTS
            .iter()
            .map(|&pattern| self.pattern_row(pattern, cx));
        let mixed = Row::new(words.mixed_practice(), Route::Drills(DrillsOf::Mixed))
            .about(words.about_mixed());
        let mistakes =
            Row::new(words.your_mistakes(), Route::FindMistakes).about(words.about_mistakes());
        let menu = Menu::new(
            words.menu_learn(),
            [lesson]
                .into_iter()
                .chain(patterns)
                .chain([mixed, mistakes])
                .collect(),
        );
        match &cx.learning.fault {
            Some(fault) => menu.note(Tone::Warning, fault.describe(words)),
            None => menu,
        }
    }

    fn choose(&mut self, route: Route, _: &mut usize, _: &mut Context) -> Nav {
        Nav::Open(route)
    }

    /// Once the course is begun, the selection moves on from the lesson to the first new pattern.
    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        let is_new = |pattern| !cx.learning.progress.patterns.contains_key(pattern);
        let has_begun =
            cx.learning.progress.has_done_lesson || !cx.learning.progress.patterns.is_empty();
        if matches!(input, Input::ProgressRead | Input::Uncovered) && *selected == 0 && has_begun {
            *selected = 1 + Pattern::VARIANTS
                .iter()
                .position(is_new)
                .unwrap_or(Pattern::VARIANTS.len());
        }
        Nav::Stay
    }
}
