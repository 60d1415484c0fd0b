//! The main menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{
    Context, HelpTopic, Input, MenuScreen, Nav, Route, Start, back_button, board_name, dailies,
    default_spec, menu_action, menu_buttons, save_warning,
};
use crate::config::{Action, Key};
use crate::formats::share_code::CodeError;
use crate::formats::{Content, read_text, shared_board};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, Logo};

pub struct MainMenu {
    has_board_behind: bool,
}

pub enum Choice {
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
}

impl MenuScreen for MainMenu {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let words = cx.words();
        let unfinished = cx.game().continuable().map(|(spec, clock)| {
            let mut detail = if cx.game().continues_daily() {
                words.daily_name().into()
            } else {
                board_name(spec, cx)
            };
            if cx.settings().game.show_clock {
                detail = format!("{detail}  {}", clock.on_clock());
            }
            // It has a digit of its own, so that the other digits never shift.
            Row::new(words.menu_continue(), Choice::Continue)
                .digit('9')
                .detail(detail)
                .about(words.about_continue())
        });
        let is_new = !cx.game().bests().has_won;
        let numbered = Row::numbered([
            Row::new(words.menu_play(), Choice::Play)
                .detail(board_name(default_spec(cx), cx))
                .about(if is_new {
                    words.about_play_first()
                } else {
                    words.about_play()
                }),
            Row::new(words.menu_difficulty(), Choice::Open(Route::Levels))
                .about(words.about_difficulty()),
            Row::new(words.in_utc(words.menu_daily()), Choice::Daily)
                .detail(words.daily_state(dailies(cx), cx.now.today()))
                .about(words.daily_about(dailies(cx), cx.now.today())),
            Row::new(words.menu_statistics(), Choice::Open(Route::Statistics))
                .about(words.about_statistics()),
            Row::new(words.menu_settings(), Choice::Open(Route::Settings))
                .about(words.about_settings()),
            Row::new(
                words.menu_help(),
                Choice::Open(Route::Help(HelpTopic::Rules)),
            )
            .about(words.about_help()),
            Row::new(words.menu_learn(), Choice::Open(Route::Learn))
                .detail(if is_new { words.start_here() } else { "" })
                .about(words.about_learn()),
        ]);
        let quit = Row::new(words.menu_quit(), Choice::Quit)
            .digit('0')
            .about(words.about_quit());
        let rows: Vec<_> = unfinished
            .into_iter()
            .chain(numbered)
            .chain([quit])
            .collect();
        let logo = Logo::room(rows.len() as u16);
        let menu = Menu::new(env!("CARGO_PKG_NAME"), rows);
        Menu {
            note: save_warning(cx),
            ..menu.picture(logo)
        }
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            Choice::Continue => Nav::Play(Start::Continue),
            Choice::Play => Nav::Play(Start::DefaultBoard),
            Choice::Daily => Nav::Play(Start::Daily),
            Choice::Open(route) => Nav::Open(route),
            Choice::Quit => Nav::Quit,
        }
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        (menu_action(key, cx) == Some(Action::Levels)).then_some(Nav::Open(Route::Levels))
    }

    fn other_input(&mut self, input: Input, _: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Paste(text) => play_pasted(&text, cx),
            _ => Nav::Stay,
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let mut buttons = menu_buttons([], cx);
        buttons.retain(|&button| self.has_board_behind || button != back_button(cx));
        buttons
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        Logo(&cx.appearance).render(area, buf);
    }
}

fn play_pasted(pasted: &str, cx: &mut Context) -> Nav {
    let words = cx.words();
    let board = match read_text(pasted) {
        Ok(Content::Board(board)) => Some(Ok(board)),
        _ => shared_board(pasted),
    };
    match board {
        Some(Ok(board)) => {
            cx.notice = None;
            return Nav::Play(Start::Given(board));
        }
        Some(Err(CodeError::Length { found, expected })) => {
            cx.warn(words.code_wrong_length(found, expected))
        }
        Some(Err(_)) => cx.warn(words.code_damaged()),
        None => cx.warn(words.not_a_code()),
    }
    Nav::Stay
}
