//! The open screens, one over another. This is the only place that builds a screen.

use std::any::Any;

use crate::screens::board::BoardScreen;
use crate::screens::confirm_retry::ConfirmRetry;
use crate::screens::custom::CustomForm;
use crate::screens::daily::{CardScreen, DailyScreen};
use crate::screens::help::HelpScreen;
use crate::screens::key_bindings::{AwaitKey, KeyList, Rebind};
use crate::screens::learn::{
    CourseEnd, Drills, Example, Exercise, ExerciseScreen, GuessDrills, LearnScreen, Lesson,
    MistakeFinder, Mistakes, Passed,
};
use crate::screens::levels::LevelMenu;
use crate::screens::main_menu::MainMenu;
use crate::screens::no_board::NoBoardFound;
use crate::screens::pause::PauseMenu;
use crate::screens::report::ReportScreen;
use crate::screens::settings::SettingsScreen;
use crate::screens::share::ShareScreen;
use crate::screens::statistics::Statistics;
use crate::screens::study::StudyScreen;
use crate::screens::{
    Context, Dialog, Input, MenuScreen, Nav, PlayContext, Route, Screen, ScreenView,
};

enum OpenScreen {
    Board(Box<BoardScreen>),
    /// Every other screen gets a plain `Context`, and so cannot change the live game.
    Other(Box<dyn Screen>),
}

/// The stack is never empty.
pub struct Stack {
    top: OpenScreen,
    below: Vec<OpenScreen>,
}

impl Stack {
    pub fn at_main_menu() -> Self {
        Self {
            top: dialog(MainMenu::AT_START),
            below: Vec::new(),
        }
    }

    pub fn top(&self) -> &dyn ScreenView {
        match &self.top {
            OpenScreen::Board(board) => board.as_ref(),
            OpenScreen::Other(screen) => screen.as_ref(),
        }
    }

    pub fn update_top(&mut self, input: Input, cx: &mut PlayContext) -> Nav {
        match &mut self.top {
            OpenScreen::Board(board) => board.update(input, cx),
            OpenScreen::Other(screen) => screen.update(input, cx),
        }
    }

    /// Whether the live game's cells can be seen: as its board, or as the text that is shared.
    pub fn shows_live_game(&self) -> bool {
        let top: &dyn Any = self.top();
        let is_over_board = matches!(self.below.last(), Some(OpenScreen::Board(_)));
        top.is::<BoardScreen>() || (top.is::<ShareScreen>() && is_over_board)
    }

    pub fn push(&mut self, route: Route, cx: &mut Context) {
        let covered = std::mem::replace(&mut self.top, build(route, cx));
        self.below.push(covered);
    }

    pub fn replace_top(&mut self, route: Route, cx: &mut Context) {
        self.top = build(route, cx);
    }

    /// Closes every screen, and opens one on the live game.
    pub fn show_live_game(&mut self, cx: &mut Context) {
        self.below.clear();
        self.replace_top(Route::Board, cx);
    }

    /// Closes the screen on top, unless it is the last.
    pub fn pop(&mut self) {
        if let Some(screen) = self.below.pop() {
            self.top = screen;
        }
    }
}

fn build(route: Route, cx: &mut Context) -> OpenScreen {
    match route {
        Route::Board => OpenScreen::Board(Box::new(BoardScreen::new(cx))),
        Route::Report(record) => screen(ReportScreen::new(record, cx)),
        Route::Share { code } => screen(ShareScreen::of_board(code, cx)),
        Route::ShareResult(card) => screen(CardScreen::new(card, cx)),
        Route::SharePosition { text } => screen(ShareScreen::of_position(text, cx)),
        Route::Study(brought) => screen(StudyScreen::new(brought, cx)),
        Route::Help(topic) => screen(HelpScreen::new(topic, cx)),
        Route::Pause => dialog(PauseMenu),
        Route::ConfirmRetry => screen(ConfirmRetry::open()),
        Route::NoBoard { start, cause } => dialog(NoBoardFound { start, cause }),
        Route::Levels => screen(LevelMenu::open(cx)),
        Route::Custom => dialog(CustomForm::new(cx)),
        Route::MainMenu => dialog(MainMenu::OVER_BOARD),
        Route::Settings => dialog(SettingsScreen),
        Route::KeyList => dialog(KeyList),
        Route::Rebind { action, row } => screen(Dialog::at_row(row, Rebind(action))),
        Route::AwaitKey(binding) => dialog(AwaitKey(binding)),
        Route::Learn => screen(LearnScreen::new(cx)),
        Route::Lesson(name) => exercise(Lesson::new(name), cx),
        Route::Passed(milestone) => dialog(Passed::new(milestone)),
        Route::CourseEnd => dialog(CourseEnd),
        Route::Example(skill) => exercise(Example::new(skill, cx.words()), cx),
        Route::GuessDrills(skill) => exercise(Some(GuessDrills::new(skill, cx)), cx),
        Route::Drills(kind) => exercise(Some(Drills::new(kind, cx)), cx),
        Route::FindMistakes => dialog(MistakeFinder::new(cx)),
        Route::Mistakes(mistakes) => exercise(Mistakes::new(mistakes), cx),
        Route::Statistics => dialog(Statistics::new(cx)),
        Route::Daily => screen(DailyScreen::new(cx)),
    }
}

fn screen(screen: impl Screen) -> OpenScreen {
    OpenScreen::Other(Box::new(screen))
}

fn dialog(menu: impl MenuScreen) -> OpenScreen {
    screen(Dialog::new(menu))
}

/// An exercise whose data cannot be read gives way to the Learn menu.
fn exercise(exercise: Option<impl Exercise>, cx: &mut Context) -> OpenScreen {
    match exercise {
        Some(exercise) => screen(ExerciseScreen::new(exercise)),
        None => build(Route::Learn, cx),
    }
}
