//! The statistics screen. It opens on all the levels at a glance, and shows any one in detail.

mod choice;
mod detail;
mod overview;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{
    Context, Effect, Input, MenuScreen, Nav, Route, Start, board_name, change_button, dailies,
    default_spec, menu_action, menu_buttons, save_warning,
};
use crate::coach::RECENT_GAMES;
use crate::config::{Action, Key};
use crate::record::History;
use crate::store::{Loaded, Query};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, StandingChart, Tone, Way};
use choice::Choice;
use detail::Detail;

#[derive(Default)]
pub struct Statistics {
    /// The history is `None` while it is being read.
    history: Option<History>,
    unreadable_files: usize,
    /// Without a detail, the overview is shown.
    detail: Option<Detail>,
}

impl Statistics {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self::default()
    }
}

impl MenuScreen for Statistics {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, title) = (cx.words(), cx.words().menu_statistics());
        let streak = words.daily_state(dailies(cx), cx.now.today());
        let daily = Row::new(words.menu_daily(), Choice::Daily)
            .detail(streak)
            .about(words.about_calendar());
        let menu = match (&self.history, &self.detail) {
            (None, _) => {
                let back = Row::new(words.main_menu(), Choice::Back).about(words.reading_history());
                Menu::new(title, vec![back, daily])
            }
            (Some(history), _) if history.games.is_empty() => {
                let play = Row::new(words.menu_play(), Choice::Play(default_spec(cx)));
                let play = play.detail(board_name(default_spec(cx), cx));
                let rows = Row::numbered([play, daily]);
                Menu::new(title, rows).note(Tone::Quiet, words.no_games_to_show())
            }
            (Some(history), None) => {
                let rows = overview::rows(history, cx)
                    .into_iter()
                    .chain([daily])
                    .collect();
                Menu::new(title, rows).picture(overview::HEADINGS)
            }
            (Some(history), Some(detail)) => {
                Menu::new(title, detail.rows(history, cx)).picture(StandingChart::ROOM)
            }
        };
        match self.unreadable_files {
            0 => Menu {
                note: save_warning(cx).or(menu.note),
                ..menu
            },
            count => menu.note(Tone::Warning, words.games_skipped(count)),
        }
    }

    fn choose(&mut self, choice: Choice, selected: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::Show(kind) => {
                self.detail = Some(Detail {
                    kind,
                    page: 0,
                    overview_row: std::mem::take(selected),
                })
            }
            Choice::Play(spec) => return Nav::Play(Start::Deal(spec)),
            Choice::Kind => self.change(choice, Way::Forward, cx),
            Choice::Review(id) => cx.request(Effect::Ask(Query::Game(id))),
            Choice::Page(page) => {
                self.detail.iter_mut().for_each(|detail| detail.page = page);
                *selected = 1;
            }
            Choice::Losses => {
                let kinds = self.history.iter().flat_map(|history| {
                    history
                        .standings
                        .iter()
                        .map(|standing| history.latest(standing, RECENT_GAMES))
                });
                return Nav::Open(Route::Losses(kinds.collect()));
            }
            Choice::Daily => return Nav::Open(Route::Daily),
            Choice::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn change(&mut self, _: Choice, way: Way, _: &mut Context) {
        if let (Some(history), Some(detail)) = (&self.history, &mut self.detail) {
            (detail.kind, detail.page) = (way.around(detail.kind, history.standings.len()), 0);
        }
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let detail = self
            .detail
            .take_if(|_| menu_action(key, cx) == Some(Action::Menu))?;
        *selected = detail.overview_row;
        Some(Nav::Stay)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Loaded(Loaded::Game(play)) => {
                return Nav::Open(Route::report_on(play.record()));
            }
            // A later reading has the games that could not be saved at first.
            Input::Loaded(Loaded::History { history, skipped }) if self.detail.is_none() => {
                *selected = 0;
                (self.history, self.unreadable_files) = (Some(history), skipped)
            }
            // The answer went to the screen that lay over this one.
            Input::Uncovered if self.history.is_none() => cx.request(Effect::ReadHistory),
            _ => {}
        }
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        menu_buttons(self.detail.as_ref().map(|_| change_button(cx)), cx)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        match self.history.as_ref().zip(self.detail.as_ref()) {
            Some((history, detail)) => {
                let standing = &history.standings[detail.kind];
                StandingChart {
                    appearance: &cx.appearance,
                    standing,
                }
                .render(area, buf)
            }
            None => overview::draw_headings(area, cx, buf),
        }
    }
}
