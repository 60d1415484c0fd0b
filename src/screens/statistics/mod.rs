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
use crate::record::{History, Summary};
use crate::store::{Loaded, Query};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, StandingChart, Tone, Way};
use choice::StatisticsChoice;
use detail::Detail;

/// In the detail, the games begin under the row that selects the kind of board.
const FIRST_GAME_ROW: usize = 1;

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

    fn menu_without_warnings(&self, cx: &Context) -> Menu<StatisticsChoice> {
        let words = cx.words();
        let title = words.menu_statistics();
        let Some(history) = &self.history else {
            let back =
                Row::new(words.main_menu(), StatisticsChoice::Back).about(words.reading_history());
            return Menu::new(title, vec![back, daily_row(cx)]);
        };
        if history.games.is_empty() {
            let spec = default_spec(cx);
            let play = Row::new(words.menu_play(), StatisticsChoice::Play(spec))
                .detail(board_name(spec, cx));
            let rows = Row::numbered([play, daily_row(cx)]);
            return Menu::new(title, rows).note(Tone::Quiet, words.no_games_to_show());
        }
        if let Some(detail) = &self.detail {
            return Menu::new(title, detail.rows(history, cx)).picture(StandingChart::ROOM);
        }

        let mut rows = overview::rows(history, cx);
        rows.push(daily_row(cx));
        Menu::new(title, rows).picture(overview::HEADINGS)
    }

    /// The latest games of each kind of board.
    fn recent_games(&self) -> Vec<Vec<Summary>> {
        let Some(history) = &self.history else {
            return Vec::new();
        };
        history
            .standings
            .iter()
            .map(|standing| history.latest(standing, RECENT_GAMES))
            .collect()
    }
}

fn daily_row(cx: &Context) -> Row<StatisticsChoice> {
    let words = cx.words();
    Row::new(words.menu_daily(), StatisticsChoice::Daily)
        .detail(words.daily_state(dailies(cx), cx.now.today()))
        .about(words.about_calendar())
}

impl MenuScreen for Statistics {
    type Choice = StatisticsChoice;

    fn menu(&self, cx: &Context) -> Menu<StatisticsChoice> {
        let mut menu = self.menu_without_warnings(cx);
        if self.unreadable_files > 0 {
            let warning = cx.words().games_skipped(self.unreadable_files);
            return menu.note(Tone::Warning, warning);
        }
        if let Some(warning) = save_warning(cx) {
            menu.note = Some(warning);
        }
        menu
    }

    fn choose(&mut self, choice: StatisticsChoice, selected: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            StatisticsChoice::Show(kind) => {
                self.detail = Some(Detail {
                    kind,
                    page: 0,
                    overview_row: *selected,
                });
                *selected = 0;
            }
            StatisticsChoice::Play(spec) => return Nav::Play(Start::Deal(spec)),
            StatisticsChoice::Kind => self.change(choice, Way::Forward, cx),
            StatisticsChoice::Review(id) => cx.request(Effect::Ask(Query::Game(id))),
            StatisticsChoice::Page(page) => {
                if let Some(detail) = &mut self.detail {
                    detail.page = page;
                }
                *selected = FIRST_GAME_ROW;
            }
            StatisticsChoice::Losses => return Nav::Open(Route::Losses(self.recent_games())),
            StatisticsChoice::Daily => return Nav::Open(Route::Daily),
            StatisticsChoice::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn change(&mut self, _: StatisticsChoice, way: Way, _: &mut Context) {
        if let Some(history) = &self.history
            && let Some(detail) = &mut self.detail
        {
            detail.kind = way.around(detail.kind, history.standings.len());
            detail.page = 0;
        }
    }

    /// From the detail, Back leads to the overview.
    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        if menu_action(key, cx) != Some(Action::Menu) {
            return None;
        }
        let detail = self.detail.take()?;
        *selected = detail.overview_row;
        Some(Nav::Stay)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Loaded(Loaded::Game(play)) => {
                return Nav::Open(Route::report_on(play.record()));
            }
            // A later reading may add games that could not be saved at first. It is ignored while
            // the detail is open, because that points into the old history.
            Input::Loaded(Loaded::History { history, skipped }) if self.detail.is_none() => {
                *selected = 0;
                self.history = Some(history);
                self.unreadable_files = skipped;
            }
            // The answer went to the screen that lay over this one.
            Input::Uncovered if self.history.is_none() => cx.request(Effect::ReadHistory),
            _ => {}
        }
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        if self.detail.is_some() {
            menu_buttons([change_button(cx)], cx)
        } else {
            menu_buttons([], cx)
        }
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        if let Some(history) = &self.history
            && let Some(detail) = &self.detail
        {
            let chart = StandingChart {
                appearance: &cx.appearance,
                standing: &history.standings[detail.kind],
            };
            chart.render(area, buf);
        } else {
            overview::draw_headings(area, cx, buf);
        }
    }
}
