//! The Learn menu: the four chapters with their ticks, and what lies beyond them.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::path::{Destination, Syllabus};
use crate::coach::{Chapter, GOAL, Milestone, Skill};
use crate::config::{Action, Direction, Key, Reach};
use crate::record::History;
use crate::screens::common::{
    Context, Dialog, Digesting, DrillsOf, Effect, Input, MenuScreen, Nav, Route, Screen,
    ScreenView, menu_action, note_wins, progress_warning,
};
use crate::store::Loaded;
use crate::widgets::course_map::{
    CourseLayout, CourseMap, CourseRow, CourseSection, CourseView, Tick,
};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::window::is_usable;
use crate::widgets::{KeyButton, Target};

/// This many games show which pattern is costliest, and they take only a moment to judge.
const GAMES_TO_DIGEST: usize = 20;

struct LearnMenu {
    syllabus: Syllabus,
    /// Looks for the costliest pattern in the background. It is `None` until the history is read.
    digesting: Option<Digesting>,
    /// How many milestones were passed when the selection was last put on the next one.
    passed_before: Option<usize>,
}

impl LearnMenu {
    fn new(cx: &mut Context) -> Self {
        cx.request(Effect::UpdateProgress(None));
        cx.request(Effect::ReadHistory);
        Self {
            syllabus: Syllabus::new(),
            digesting: None,
            passed_before: None,
        }
    }

    fn take_history(&mut self, history: &History, cx: &mut Context) {
        note_wins(&history.games, cx);
        if cx.learning.costliest.is_none()
            && let Some(index) = history.last_played()
        {
            let latest = history.played_out(&history.standings[index]);
            let games = latest
                .take(GAMES_TO_DIGEST)
                .map(|place| &history.games[place]);
            self.digesting = Some(Digesting::start(games, cx));
        }
    }

    /// Whenever something has been passed, the selection moves on to the next thing to do.
    fn follow_progress(&mut self, selected: &mut usize, cx: &Context) {
        let progress = &cx.learning.progress;
        if self.passed_before == Some(progress.passed.len()) {
            return;
        }
        self.passed_before = Some(progress.passed.len());

        let Some(milestone) = Milestone::all().nth(*selected) else {
            return;
        };
        if progress.has_passed(milestone) {
            let next = progress.next_after(milestone);
            // The row after the last milestone says what to play next.
            *selected = Milestone::all().take_while(|&it| Some(it) != next).count();
        }
    }

    fn map(&self, cx: &Context) -> CourseMap<Destination> {
        let words = cx.words();
        let mut sections = Vec::new();
        for (number, &chapter) in (1..).zip(Chapter::VARIANTS) {
            let milestones = chapter.milestones().into_iter();
            sections.push(CourseSection {
                title: words.numbered_chapter(number, words.chapter(chapter)),
                rows: milestones.map(|it| self.milestone_row(it, cx)).collect(),
            });
        }
        sections.push(beyond_the_course(cx));
        CourseMap { sections }
    }

    fn milestone_row(&self, milestone: Milestone, cx: &Context) -> CourseRow<Destination> {
        let words = cx.words();
        let tick = if cx.learning.progress.has_passed(milestone) {
            Tick::Done
        } else {
            Tick::ToDo
        };
        let detail = match (milestone, tick) {
            (Milestone::Drill(skill), Tick::ToDo) => way_to_goal(skill, cx),
            (Milestone::Lesson(_), Tick::ToDo) => words.lesson_length().into(),
            (Milestone::Game(_), Tick::ToDo) => String::new(),
            (Milestone::Drill(skill), Tick::Done) => usual_time(skill, cx),
            (_, Tick::Done) => words.lesson_done().into(),
        };
        let row = Row::new(words.milestone(milestone), Destination::of(milestone, cx))
            .detail(detail)
            .about(self.syllabus.about(milestone, words));
        CourseRow {
            row,
            tick: Some(tick),
        }
    }

    fn layout(&self, selected: usize, cx: &Context) -> CourseLayout {
        CourseLayout::new(cx.area, &self.map(cx), selected)
    }
}

fn way_to_goal(skill: Skill, cx: &Context) -> String {
    let right = cx.learning.progress.toward_goal(skill);
    cx.words().so_many_of(right, GOAL)
}

/// A drill that is done still has a time to beat.
fn usual_time(skill: Skill, cx: &Context) -> String {
    let words = cx.words();
    let practice = cx.learning.progress.practice.get(&skill);
    match practice.and_then(|practice| practice.usual_time()) {
        Some(time) => words.done_in(words.seconds(time.in_seconds())),
        None => words.lesson_done().into(),
    }
}

fn beyond_the_course(cx: &Context) -> CourseSection<Destination> {
    let words = cx.words();
    let link = |label, route| Row::new(label, Destination::Screen(route));
    let rows = [
        link(words.what_to_play(), Route::CourseEnd).about(about_course_end(cx)),
        link(words.mixed_practice(), Route::Drills(DrillsOf::Mixed)).about(about_mixed(cx)),
        link(words.your_mistakes(), Route::FindMistakes).about(words.about_mistakes()),
    ];
    CourseSection {
        title: words.beyond_the_course().into(),
        rows: rows.map(|row| CourseRow { row, tick: None }).into(),
    }
}

fn about_course_end(cx: &Context) -> String {
    let words = cx.words();
    let about = words.about_what_to_play().to_owned();
    match cx.learning.progress.next_milestone() {
        Some(_) => about,
        None => words.join([words.course_complete().into(), about]),
    }
}

fn about_mixed(cx: &Context) -> String {
    let words = cx.words();
    match cx.learning.costliest {
        Some(pattern) => words.about_mixed_with_costliest(words.a_pattern(pattern)),
        None => words.about_mixed().into(),
    }
}

impl MenuScreen for LearnMenu {
    type Choice = Destination;

    fn menu(&self, cx: &Context) -> Menu<Destination> {
        Menu::new(cx.words().menu_learn(), self.map(cx).into_rows())
    }

    fn choose(&mut self, destination: Destination, _: &mut usize, _: &mut Context) -> Nav {
        destination.open()
    }

    /// Left and Right both lead to the other column.
    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let Action::Move(Direction::Left | Direction::Right, Reach::One) = menu_action(key, cx)?
        else {
            return None;
        };
        if is_usable(cx.area) {
            *selected = self.layout(*selected, cx).row_beside(*selected)?;
        }
        Some(Nav::Stay)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        if let Some(digesting) = &mut self.digesting {
            digesting.update(input, cx);
        } else if let Input::Loaded(Loaded::History { history, .. }) = input {
            self.take_history(&history, cx);
        }
        self.follow_progress(selected, cx);
        Nav::Stay
    }
}

/// The menu, drawn as a map of the course in place of a box.
pub struct LearnScreen(Dialog<LearnMenu>);

impl LearnScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self(Dialog::new(LearnMenu::new(cx)))
    }

    fn layout(&self, cx: &Context) -> CourseLayout {
        self.0.content().layout(self.0.selected(), cx)
    }
}

impl Screen for LearnScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        self.0.update(input, cx)
    }
}

impl ScreenView for LearnScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        let view = CourseView {
            appearance: &cx.appearance,
            map: &self.0.content().map(cx),
            progress: &cx.learning.progress,
            layout: &self.layout(cx),
            selected: self.0.selected(),
            note: cx.notice.clone().or_else(|| progress_warning(cx)),
        };
        view.render(cx.area, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        self.0.keys(cx)
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        self.layout(cx).label_start(self.0.selected())
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        self.layout(cx).row_at(at).map(Target::Row)
    }
}
