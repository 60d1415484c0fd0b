//! The statistics screen. It opens on an overview, which leads to a board's games and to the coach.

mod board;
mod cards;
mod choice;
mod games;
mod overview;
mod questions;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::common::{
    Context, DrillsOf, Effect, Input, MenuScreen, Nav, Route, Start, board_name, change_button,
    default_spec, menu_action, menu_buttons, save_warning,
};
use crate::config::{Action, Direction, Key, Reach};
use crate::record::History;
use crate::store::{Loaded, Query};
use crate::widgets::menu::{Menu, PicturePlace, PictureRoom, Row};
use crate::widgets::page::Page;
use crate::widgets::window::MIN_WIDTH;
use crate::widgets::{KeyButton, Notice, Tone, Way};
use choice::{PlayerQuestion, StatisticsChoice};
use games::{GameFilter, GameList};
use overview::{Overview, calendar_row};
use questions::Questions;

/// The room for saying that there are no games. That is in the box, so that no warning hides it.
const NO_GAMES_TEXT: PictureRoom = PictureRoom {
    place: PicturePlace::AboveRows,
    width: 40,
    height: 3,
    least_width: MIN_WIDTH,
    least_rows: 2,
};

#[derive(Default)]
pub struct Statistics {
    history: History,
    is_read: bool,
    unreadable_files: usize,
    overview: Overview,
    /// The row of the overview to go back to.
    overview_row: usize,
    shown: ShownPage,
    /// The coach's last finished page, kept so that the other question is answered at once.
    answered: Option<Questions>,
}

#[derive(Default)]
enum ShownPage {
    #[default]
    Overview,
    Games(GameList),
    Questions(Questions),
}

impl Statistics {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self::default()
    }

    fn is_on_overview(&self) -> bool {
        matches!(self.shown, ShownPage::Overview)
    }

    /// The small menu that stands in for the pages while there is no game to show.
    fn menu_without_games(&self, cx: &Context) -> Menu<StatisticsChoice> {
        let words = cx.words();
        let title = words.menu_statistics();
        if !self.is_read {
            let back =
                Row::new(words.main_menu(), StatisticsChoice::Back).about(words.reading_history());
            return Menu::new(title, vec![back, calendar_row(cx)]);
        }
        let spec = default_spec(cx);
        let play =
            Row::new(words.menu_play(), StatisticsChoice::Play(spec)).detail(board_name(spec, cx));
        let rows = Row::numbered([play, calendar_row(cx)]);
        Menu::new(title, rows).picture(NO_GAMES_TEXT)
    }

    fn warning(&self, cx: &Context) -> Option<Notice> {
        if self.unreadable_files == 0 {
            return save_warning(cx);
        }
        let warning = cx.words().games_skipped(self.unreadable_files);
        Some(Notice::new(Tone::Warning, warning))
    }

    /// The overview opens with the board that was played last selected.
    fn take_history(&mut self, history: History, selected: &mut usize, cx: &Context) {
        self.overview = Overview::new(&history, cx);
        self.history = history;
        self.is_read = true;
        self.answered = None;

        let last_played = self.overview.board.index;
        let rows = self.menu(cx).rows;
        let row = rows.iter().position(
            |row| matches!(row.choice, StatisticsChoice::Show(index) if index == last_played),
        );
        *selected = row.unwrap_or(0);
    }

    fn leave_overview(&mut self, page: ShownPage, selected: &mut usize) {
        self.shown = page;
        self.overview_row = *selected;
        *selected = 0;
    }

    fn return_to_overview(&mut self, selected: &mut usize, cx: &mut Context) {
        cx.cancel_job();
        if let ShownPage::Questions(questions) = std::mem::take(&mut self.shown)
            && questions.digesting.digest.is_some()
        {
            self.answered = Some(questions);
        }
        *selected = self.overview_row;
    }

    /// The coach is asked about the board that was played last.
    fn ask(&mut self, asked: PlayerQuestion, cx: &mut Context) -> Questions {
        cx.request(Effect::UpdateProgress(None));
        let index = self.overview.board.index;
        match self.answered.take() {
            Some(answered) if answered.board.index == index => Questions { asked, ..answered },
            _ => Questions::new(index, asked, &self.history, cx),
        }
    }

    /// Shows the same page for the next or the previous kind of board.
    fn change_board(&mut self, way: Way, selected: &mut usize, cx: &mut Context) {
        let history = &self.history;
        let board_count = history.standings.len();
        if board_count < 2 {
            return;
        }
        match &mut self.shown {
            ShownPage::Overview => return,
            ShownPage::Games(list) => {
                let index = way.around(list.board.index, board_count);
                *list = GameList::new(index, list.filter, history);
            }
            ShownPage::Questions(questions) => {
                let index = way.around(questions.board.index, board_count);
                *questions = Questions::new(index, questions.asked, history, cx);
            }
        }
        *selected = 0;
    }

    /// Carries out the choices that only one page offers.
    fn choose_on_page(&mut self, choice: StatisticsChoice, row: &mut usize, cx: &Context) -> Nav {
        match (&mut self.shown, choice) {
            (ShownPage::Games(list), StatisticsChoice::Page(page)) => {
                list.page = page;
                *row = list.first_game_row(&self.history, cx);
            }
            (ShownPage::Games(list), StatisticsChoice::Filter) => {
                *list = list.with_other_filter(&self.history);
            }
            (ShownPage::Questions(questions), StatisticsChoice::Example(cause)) => {
                return questions.open_example(cause);
            }
            (ShownPage::Questions(questions), StatisticsChoice::Mistakes(cause)) => {
                return questions.open_mistakes(cause, cx);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn best_game_key(&self, cx: &Context) -> Option<Key> {
        if !self.is_on_overview() {
            return None;
        }
        self.overview.best_game_key(&self.history, cx)
    }
}

impl MenuScreen for Statistics {
    type Choice = StatisticsChoice;

    fn menu(&self, cx: &Context) -> Menu<StatisticsChoice> {
        if let Some(page) = self.page(cx) {
            return page.into_menu();
        }
        let mut menu = self.menu_without_games(cx);
        menu.note = self.warning(cx);
        menu
    }

    fn page(&self, cx: &Context) -> Option<Page<'_, StatisticsChoice>> {
        let history = &self.history;
        if history.games.is_empty() {
            return None;
        }
        Some(match &self.shown {
            ShownPage::Overview => Page {
                note: self.warning(cx),
                ..self.overview.page(history, cx)
            },
            ShownPage::Games(list) => list.page(history, cx),
            ShownPage::Questions(questions) => questions.page(history, cx),
        })
    }

    fn choose(&mut self, choice: StatisticsChoice, selected: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            StatisticsChoice::Show(index) => {
                let list = GameList::new(index, GameFilter::All, &self.history);
                self.leave_overview(ShownPage::Games(list), selected);
            }
            StatisticsChoice::Ask(question) => {
                let questions = self.ask(question, cx);
                self.leave_overview(ShownPage::Questions(questions), selected);
            }
            StatisticsChoice::Review(id) => cx.request(Effect::Ask(Query::Game(id))),
            StatisticsChoice::Play(spec) => return Nav::Play(Start::Deal(spec)),
            StatisticsChoice::Drills(pattern) => {
                return Nav::Open(Route::Drills(DrillsOf::Pattern(pattern)));
            }
            StatisticsChoice::Daily => return Nav::Open(Route::Daily),
            StatisticsChoice::Back => return Nav::Back,
            other => return self.choose_on_page(other, selected, cx),
        }
        Nav::Stay
    }

    /// Left and Right change the board from any row, and Back leads to the overview.
    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        if Some(key.latin().small()) == self.best_game_key(cx) {
            let place = self.overview.best_place(&self.history)?;
            let best = self.history.games[place].id.clone();
            return Some(self.choose(StatisticsChoice::Review(best), selected, cx));
        }
        match menu_action(key, cx)? {
            Action::Move(Direction::Left, Reach::One) => {
                self.change_board(Way::Backward, selected, cx);
            }
            Action::Move(Direction::Right, Reach::One) => {
                self.change_board(Way::Forward, selected, cx);
            }
            Action::Menu if !self.is_on_overview() => {
                self.return_to_overview(selected, cx);
            }
            _ => return None,
        }
        Some(Nav::Stay)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        match input {
            Input::Tick => {}
            Input::Loaded(Loaded::Game(play)) => {
                return Nav::Open(Route::report_on(play.record()));
            }
            // A later reading may add games that could not be saved at first. It is ignored while
            // another page is open, because that points into the old history.
            Input::Loaded(Loaded::History { history, skipped }) if self.is_on_overview() => {
                self.unreadable_files = skipped;
                self.take_history(history, selected, cx);
            }
            // The answer went to the screen that lay over this one.
            Input::Uncovered if !self.is_read => cx.request(Effect::ReadHistory),
            other => {
                if let ShownPage::Questions(questions) = &mut self.shown {
                    questions.digesting.update(other, cx);
                }
                // Rows go when their mistakes are solved, and when the window gets narrow.
                let last_row = self.menu(cx).rows.len().saturating_sub(1);
                *selected = last_row.min(*selected);
            }
        }
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let mut own = Vec::new();
        if let Some(key) = self.best_game_key(cx) {
            own.push(KeyButton::new(key, cx.words().key_best_game()));
        }
        if !self.is_on_overview() && self.history.standings.len() > 1 {
            own.push(change_button(cx));
        }
        menu_buttons(own, cx)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let text = Notice::new(Tone::Quiet, cx.words().no_games_to_show());
        text.draw(&cx.appearance, area, buf);
    }
}
