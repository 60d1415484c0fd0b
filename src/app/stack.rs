//! The open screens, one over another. This is the only place that builds a screen.

use crate::screens::{self, Context, Dialog, Route, Screen};

/// The stack is never empty.
pub struct Stack {
    pub top: Box<dyn Screen>,
    below: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn at_main_menu() -> Self {
        let menu = Dialog::new(screens::main_menu::MainMenu::AT_START);
        Self {
            top: Box::new(menu),
            below: Vec::new(),
        }
    }

    pub fn push(&mut self, route: Route, cx: &mut Context) {
        self.below
            .push(std::mem::replace(&mut self.top, build(route, cx)));
    }

    pub fn replace_top(&mut self, route: Route, cx: &mut Context) {
        self.top = build(route, cx);
    }

    pub fn replace_all(&mut self, route: Route, cx: &mut Context) {
        self.below.clear();
        self.replace_top(route, cx);
    }

    /// The last screen stays.
    pub fn pop(&mut self) {
        if let Some(screen) = self.below.pop() {
            self.top = screen;
        }
    }
}

fn build(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    use screens::*;
    match route {
        Route::Board => Box::new(board::BoardScreen::new(cx)),
        Route::Report(record) => Box::new(Dialog::new(report::Report::new(record, cx))),
        Route::Replay {
            record,
            moments,
            first,
        } => Box::new(replay::ReplayScreen::new(record, moments, first)),
        Route::Share { code } => Box::new(share::ShareScreen::of_board(code, cx)),
        Route::ShareResult { line } => Box::new(share::ShareScreen::of_result(line, cx)),
        Route::Help(topic) => Box::new(help::HelpScreen::new(topic, cx)),
        Route::Pause => Box::new(Dialog::new(pause::PauseMenu)),
        Route::ConfirmRetry => Box::new(confirm_retry::ConfirmRetry::open()),
        Route::NoBoard { start, cause } => {
            Box::new(Dialog::new(no_board::NoBoardFound { start, cause }))
        }
        Route::Levels => Box::new(levels::LevelMenu::open(cx)),
        Route::Custom => Box::new(Dialog::new(custom::CustomForm::new(cx))),
        Route::MainMenu => Box::new(Dialog::new(main_menu::MainMenu::over_board(cx))),
        Route::Settings => Box::new(Dialog::new(settings::SettingsScreen)),
        Route::KeyList => Box::new(Dialog::new(key_bindings::KeyList)),
        Route::Rebind { action, row } => {
            Box::new(Dialog::at_row(row, key_bindings::Rebind(action)))
        }
        Route::AwaitKey(binding) => Box::new(Dialog::new(key_bindings::AwaitKey(binding))),
        Route::Learn => Box::new(Dialog::new(learn::LearnMenu::new(cx))),
        Route::Lesson => exercise(learn::Lesson::new(), cx),
        Route::Example(pattern) => exercise(learn::Example::new(pattern), cx),
        Route::Drills(kind) => exercise(Some(learn::Drills::new(kind, cx)), cx),
        Route::FindMistakes => Box::new(Dialog::new(learn::MistakeFinder::new(cx))),
        Route::Mistakes(mistakes) => exercise(learn::Mistakes::new(mistakes), cx),
        Route::Losses(kinds) => Box::new(Dialog::new(losses::Losses::new(kinds, cx))),
        Route::Statistics => Box::new(Dialog::new(statistics::Statistics::new(cx))),
        Route::Daily => Box::new(daily::DailyScreen::new(cx)),
    }
}

/// An exercise whose data cannot be read gives way to the Learn menu.
fn exercise(exercise: Option<impl screens::learn::Exercise>, cx: &mut Context) -> Box<dyn Screen> {
    match exercise {
        Some(exercise) => Box::new(screens::learn::ExerciseScreen::new(exercise)),
        None => build(Route::Learn, cx),
    }
}
