//! The main menu.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{Context, Effect, HelpTopic, Input, MenuScreen, Nav, Route};
use crate::config::{Action, Key};
use crate::formats::share_code::CodeError;
use crate::formats::{Content, read_text, shared_board};
use crate::store::{Loaded, Query};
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

    pub fn over_board(cx: &mut Context) -> Self {
        // Other instances may have taken or left games since the last look.
        cx.game.stored = None;
        if cx.game.continuable().is_none() {
            cx.request(Effect::Ask(Query::Unfinished));
        }
        Self {
            has_board_behind: true,
        }
    }
}

impl MenuScreen for MainMenu {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let words = cx.words();
        let unfinished = cx.game.continuable().map(|(spec, clock)| {
            let mut detail = if cx.game.continues_daily() {
                words.daily_name().into()
            } else {
                cx.board_name(spec)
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
        let is_new = !cx.game.bests().has_won;
        let numbered = Row::numbered([
            Row::new(words.menu_play(), Choice::Play)
                .detail(cx.board_name(cx.default_spec()))
                .about(if is_new {
                    words.about_play_first()
                } else {
                    words.about_play()
                }),
            Row::new(words.menu_difficulty(), Choice::Open(Route::Levels))
                .about(words.about_difficulty()),
            Row::new(words.in_utc(words.menu_daily()), Choice::Daily)
                .detail(words.daily_state(cx.dailies(), cx.now.today()))
                .about(words.daily_about(cx.dailies(), cx.now.today())),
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
            note: cx.save_warning(),
            ..menu.picture(logo)
        }
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::Open(route) => return Nav::Open(route),
            Choice::Quit => return Nav::Quit,
            Choice::Continue if cx.game.is_under_way() => return Nav::Back,
            Choice::Continue => {
                if !cx.game.resume_replaced() {
                    cx.request(Effect::Ask(Query::Resume));
                    return Nav::Stay;
                }
            }
            Choice::Play => cx.game.deal_over_stored_game(cx.default_spec()),
            Choice::Daily => return cx.play_daily(),
        }
        Nav::Play
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        (cx.menu_action(key) == Some(Action::Levels)).then_some(Nav::Open(Route::Levels))
    }

    fn other_input(&mut self, input: Input, _: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Paste(text) => return play_pasted(&text, cx),
            Input::Loaded(Loaded::Resumed(resumed)) => {
                cx.game.stored = None;
                if let Some((id, saved)) = resumed {
                    cx.game.resume(id, *saved);
                    return Nav::Play;
                }
                cx.warn(cx.words().nothing_to_resume());
            }
            _ => {}
        }
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let mut buttons = cx.menu_buttons([]);
        buttons.retain(|&button| self.has_board_behind || button != cx.back_button());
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
            cx.game.start_board(board);
            return Nav::Play;
        }
        Some(Err(CodeError::Length { found, expected })) => {
            cx.warn(words.code_wrong_length(found, expected))
        }
        Some(Err(_)) => cx.warn(words.code_damaged()),
        None => cx.warn(words.not_a_code()),
    }
    Nav::Stay
}
