//! The Learn menu: the first lesson, the patterns in order with their progress, mixed practice, and
//! the player's own mistakes.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::course::{self, PatternPage};
use crate::coach::Progress;
use crate::screens::common::{Context, DrillsOf, Effect, Input, MenuScreen, Nav, Route, Studying};
use crate::solver::Pattern;
use crate::store::Loaded;
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::text::right_aligned;

/// The first lesson has the first row, and the patterns follow it.
const LESSON_ROW: usize = 0;
const FIRST_PATTERN_ROW: usize = 1;
/// The columns for a pattern's usual time, so that the times line up.
const TIME_WIDTH: u16 = 10;
/// This many games show which pattern is costliest, and they take only a moment to study.
const GAMES_TO_STUDY: usize = 20;

pub struct LearnMenu {
    pages: BTreeMap<Pattern, PatternPage>,
    /// Looks for the costliest pattern in the background. It is `None` until the history is read.
    studying: Option<Studying>,
}

impl LearnMenu {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::UpdateProgress(None));
        if cx.learning.costliest.is_none() {
            cx.request(Effect::ReadHistory);
        }
        Self {
            pages: course::pattern_pages(),
            studying: None,
        }
    }

    fn study_recent_games(&mut self, input: Input, cx: &mut Context) {
        if let Some(studying) = &mut self.studying {
            studying.update(input, cx);
        } else if let Input::Loaded(Loaded::History { history, .. }) = input
            && let Some(index) = history.last_played()
        {
            let latest = history.played_out(&history.standings[index]);
            let games = latest
                .take(GAMES_TO_STUDY)
                .map(|place| &history.games[place]);
            self.studying = Some(Studying::start(games, cx));
        }
    }

    /// A pattern opens on its example until it has been practised.
    fn pattern_row(&self, pattern: Pattern, cx: &Context) -> Row<Route> {
        let words = cx.words();
        let label = words.pattern(pattern);
        let idea = self
            .pages
            .get(&pattern)
            .map_or("", |page| page.idea.get(words));
        let Some(practice) = cx.learning.progress.patterns.get(&pattern) else {
            return Row::new(label, Route::Example(pattern)).about(idea);
        };

        let score = words.right_of(practice.right(), practice.answers.len());
        let time = match practice.usual_time() {
            Some(time) => words.seconds(time.in_seconds()),
            None => "-".into(),
        };
        Row::new(label, Route::Drills(DrillsOf::Pattern(pattern)))
            .detail(score + &right_aligned(&time, TIME_WIDTH))
            .about(idea)
    }
}

fn lesson_row(cx: &Context) -> Row<Route> {
    let words = cx.words();
    let detail = if cx.learning.progress.has_done_lesson {
        words.lesson_done()
    } else {
        words.lesson_length()
    };
    Row::new(words.first_lesson(), Route::Lesson)
        .detail(detail)
        .about(words.about_lesson())
}

fn about_mixed(cx: &Context) -> String {
    let words = cx.words();
    match cx.learning.costliest {
        Some(pattern) => words.about_mixed_with_costliest(words.a_pattern(pattern)),
        None => words.about_mixed().into(),
    }
}

/// The row to go on with: the lesson at first, then each new pattern, and then mixed practice.
fn next_row(progress: &Progress) -> usize {
    let has_begun = progress.has_done_lesson || !progress.patterns.is_empty();
    if !has_begun {
        return LESSON_ROW;
    }
    let is_practised = |pattern: &&Pattern| progress.patterns.contains_key(pattern);
    FIRST_PATTERN_ROW + Pattern::VARIANTS.iter().take_while(is_practised).count()
}

impl MenuScreen for LearnMenu {
    type Choice = Route;

    fn menu(&self, cx: &Context) -> Menu<Route> {
        let words = cx.words();
        let mut rows = vec![lesson_row(cx)];
        for &pattern in Pattern::VARIANTS {
            rows.push(self.pattern_row(pattern, cx));
        }
        let mixed = Row::new(words.mixed_practice(), Route::Drills(DrillsOf::Mixed));
        rows.push(mixed.about(about_mixed(cx)));
        let mistakes = Row::new(words.your_mistakes(), Route::FindMistakes);
        rows.push(mistakes.about(words.about_mistakes()));

        let menu = Menu::new(words.menu_learn(), rows);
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
        let may_have_progressed = matches!(input, Input::ProgressRead | Input::Uncovered);
        if may_have_progressed && *selected == LESSON_ROW {
            *selected = next_row(&cx.learning.progress);
        }
        self.study_recent_games(input, cx);
        Nav::Stay
    }
}
