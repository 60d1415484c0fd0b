//! The main menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{
    Context, HelpTopic, Input, MenuScreen, Nav, Route, Start, back_button, board_name, daily_row,
    default_spec, menu_action, menu_buttons, save_warning, until_daily_changes,
};
use crate::config::{Action, Key};
use crate::formats::{Paste, read_paste};
use crate::record::Millis;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, Logo};

pub struct MainMenu {
    has_board_behind: bool,
}

pub enum MainMenuChoice {
    Continue,
    Play,
    Daily,
    Open(Route),
    Quit,
}

impl MainMenu {
    pub const AT_START: Self = Self {
        has_board_behind: false,
    };
    pub const OVER_BOARD: Self = Self {
        has_board_behind: true,
    };

    /// Selects Learn after the win that ends a chapter.
    fn lead_back_to_course(&self, selected: &mut usize, cx: &Context) {
        if cx.learning.ended_chapter.is_none() || cx.game().ending().is_none() {
            return;
        }
        let is_learn =
            |row: &Row<MainMenuChoice>| matches!(row.choice, MainMenuChoice::Open(Route::Learn));
        *selected = self.menu(cx).rows.iter().position(is_learn).unwrap_or(0);
    }
}

impl MenuScreen for MainMenu {
    type Choice = MainMenuChoice;

    fn menu(&self, cx: &Context) -> Menu<MainMenuChoice> {
        let words = cx.words();
        let quit = Row::new(words.menu_quit(), MainMenuChoice::Quit)
            .digit('0')
            .about(words.about_quit());

        let mut rows = Vec::new();
        rows.extend(continue_row(cx));
        rows.extend(numbered_rows(cx));
        rows.push(quit);

        let logo = Logo::room(rows.len() as u16);
        let mut menu = Menu::new(env!("CARGO_PKG_NAME"), rows).picture(logo);
        menu.note = save_warning(cx);
        menu
    }

    fn choose(&mut self, choice: MainMenuChoice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            MainMenuChoice::Continue => Nav::Play(Start::Continue),
            MainMenuChoice::Play => Nav::Play(Start::DefaultBoard),
            MainMenuChoice::Daily => Nav::Play(Start::Daily),
            MainMenuChoice::Open(route) => Nav::Open(route),
            MainMenuChoice::Quit => Nav::Quit,
        }
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        match menu_action(key, cx) {
            Some(Action::Levels) => Some(Nav::Open(Route::Levels)),
            _ => None,
        }
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Paste(text) => open_pasted(&text, cx),
            Input::Opened => {
                self.lead_back_to_course(selected, cx);
                Nav::Stay
            }
            _ => Nav::Stay,
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let mut buttons = menu_buttons([], cx);
        if !self.has_board_behind {
            buttons.retain(|&button| button != back_button(cx));
        }
        buttons
    }

    fn next_tick(&self, cx: &Context) -> Option<Millis> {
        Some(until_daily_changes(cx))
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        Logo(&cx.appearance).render(area, buf);
    }
}

/// The row for an unfinished game. Enter chooses it. It has no digit, so that the others never shift.
fn continue_row(cx: &Context) -> Option<Row<MainMenuChoice>> {
    let words = cx.words();
    let (spec, clock) = cx.game().continuable()?;
    let mut detail = if cx.game().continues_daily() {
        words.daily_name().into()
    } else {
        board_name(spec, cx)
    };
    if cx.settings().game.show_clock {
        detail = format!("{detail}  {}", clock.on_clock());
    }

    let row = Row::new(words.menu_continue(), MainMenuChoice::Continue)
        .detail(detail)
        .about(words.about_continue());
    Some(row)
}

fn numbered_rows(cx: &Context) -> Vec<Row<MainMenuChoice>> {
    let words = cx.words();

    let mut play = Row::new(words.menu_play(), MainMenuChoice::Play)
        .detail(board_name(default_spec(cx), cx))
        .about(words.about_play());
    let levels = link(words.menu_difficulty(), Route::Levels).about(words.about_difficulty());
    let daily = daily_row(MainMenuChoice::Daily, cx);
    let statistics =
        link(words.menu_statistics(), Route::Statistics).about(words.about_statistics());
    let settings = link(words.menu_settings(), Route::Settings).about(words.about_settings());
    let help = link(words.menu_help(), Route::Help(HelpTopic::Rules)).about(words.about_help());
    let learn = learn_row(cx);
    let study = link(words.menu_study(), Route::Study(None)).about(words.about_study());

    if is_new_player(cx) {
        play = play.about(words.about_play_first());
    }
    Row::numbered([
        play, levels, daily, statistics, learn, study, settings, help,
    ])
}

/// A player who has neither won a game nor begun the course is shown where to begin.
fn is_new_player(cx: &Context) -> bool {
    !cx.game().bests().has_won && !cx.learning.progress.is_begun()
}

/// Tells how far the player has come in the course, and what is next.
fn learn_row(cx: &Context) -> Row<MainMenuChoice> {
    let words = cx.words();
    let progress = &cx.learning.progress;
    let row = link(words.menu_learn(), Route::Learn).about(words.about_learn());
    if is_new_player(cx) {
        return row.detail(words.start_here());
    }
    if !progress.is_begun() {
        return row;
    }
    let about = match progress.next_milestone() {
        Some(next) => words.next_is(words.milestone(next)),
        None => words.about_learn_complete().into(),
    };
    row.detail(words.course_progress(progress)).about(about)
}

/// A row that opens another screen.
fn link(label: &str, route: Route) -> Row<MainMenuChoice> {
    Row::new(label, MainMenuChoice::Open(route))
}

/// Plays a pasted share code, studies a pasted position, or says why the text is neither.
fn open_pasted(pasted: &str, cx: &mut Context) -> Nav {
    cx.notice = None;
    match read_paste(pasted) {
        Ok(Paste::Board(board)) => Nav::Play(Start::Given(board)),
        Ok(Paste::Position(read)) => Nav::Open(Route::Study(Some(read))),
        Err(error) => {
            cx.warn(cx.words().paste_refusal(&error));
            Nav::Stay
        }
    }
}
