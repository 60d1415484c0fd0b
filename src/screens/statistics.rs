//! The statistics screen. It shows one kind of board at a time, with its games.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{Context, Effect, Input, MenuScreen, Nav, Route};
use crate::record::{GameId, History, Standing, Summary};
use crate::store::{Loaded, Query};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::text::{right_aligned, width};
use crate::widgets::{KeyButton, StandingChart, Tone, Way};

const GAMES_A_PAGE: usize = 100;

#[derive(Default)]
pub struct Statistics {
    /// The history is `None` while it is being read.
    history: Option<History>,
    unreadable_files: usize,
    /// The index of the standing in view.
    kind: usize,
    /// The page of its games, counted from the newest.
    page: usize,
}

pub enum Choice {
    Kind,
    Review(GameId),
    NextPage,
    Back,
}

impl Statistics {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self::default()
    }

    fn standing(&self) -> Option<&Standing> {
        self.history.as_ref()?.standings.get(self.kind)
    }

    fn pages(&self) -> usize {
        self.standing().map_or(0, |standing| standing.games.len().div_ceil(GAMES_A_PAGE))
    }

    fn rows(&self, history: &History, standing: &Standing, cx: &Context) -> Vec<Row<Choice>> {
        let (words, rules) = (cx.words(), standing.rules);
        let kind = [&cx.board_name(rules.spec), words.dealing_rule(rules)];
        let mut rows =
            vec![Row::new(words.board(), Choice::Kind).value(kind.join(words.between_items()))];
        let games = standing.games.iter().rev().skip(self.page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        rows.extend(games.map(|&index| game_row(&history.games[index], cx)));
        if self.pages() > 1 {
            let has_older = self.page + 1 < self.pages();
            let label = if has_older { words.older_games() } else { words.newest_games() };
            rows.push(Row::new(label, Choice::NextPage));
        }
        rows
    }
}

fn game_row(game: &Summary, cx: &Context) -> Row<Choice> {
    let words = cx.words();
    let outcome = words.outcome(game.figures.outcome);
    let time = words.seconds(game.figures.time.in_seconds());
    let label = format!("{outcome}{}", right_aligned(&time, 19 - width(outcome)));
    let rank = if game.ranked { "" } else { words.unranked() };
    let age = words.age(cx.now.wall.as_second() - game.ended.as_second());
    let bbbv = format!("{} {}", words.bbbv(), words.solved(&game.figures));
    let detail = format!("{rank}{}{}", right_aligned(&bbbv, 13), right_aligned(&age, 13));
    Row::new(label, Choice::Review(game.id.clone())).detail(detail.trim_start())
}

impl MenuScreen for Statistics {
    type Choice = Choice;

    fn menu(&self, _: usize, cx: &Context) -> Menu<Choice> {
        let (words, title) = (cx.words(), cx.words().menu_statistics());
        let empty = || Menu::new(title, vec![Row::new(words.main_menu(), Choice::Back)]);
        let (menu, note) = match (&self.history, self.standing()) {
            (None, _) => (empty(), words.reading_history()),
            (Some(_), None) => (empty(), words.no_games_yet()),
            (Some(history), Some(standing)) => {
                let menu = Menu::new(title, self.rows(history, standing, cx));
                (menu.picture(StandingChart::ROOM), words.about_statistics())
            }
        };
        match self.unreadable_files {
            0 => menu.note(Tone::Quiet, note),
            count => menu.note(Tone::Warning, words.games_skipped(count)),
        }
    }

    fn choose(&mut self, choice: Choice, selected: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::Kind => self.change(choice, Way::Forward, cx),
            Choice::Review(id) => cx.request(Effect::Ask(Query::Game(id))),
            Choice::NextPage => {
                (self.page, *selected) = (Way::Forward.around(self.page, self.pages()), 1)
            }
            Choice::Back => return Nav::Back,
        }
        Nav::Stay
    }

    fn change(&mut self, _: Choice, way: Way, _: &mut Context) {
        let kinds = self.history.as_ref().map_or(0, |history| history.standings.len());
        (self.kind, self.page) = (way.around(self.kind, kinds), 0);
    }

    fn other_input(&mut self, input: Input, _: usize, _: &mut Context) -> Nav {
        match input {
            Input::Loaded(Loaded::Game(play)) => {
                return Nav::Open(Route::Replay(Box::new(play.record().clone())));
            }
            Input::Loaded(Loaded::History { history, skipped }) if self.history.is_none() => {
                let latest = history.games.last().map(|game| game.rules);
                let kind = history.standings.iter().position(|kind| Some(kind.rules) == latest);
                (self.kind, self.unreadable_files) = (kind.unwrap_or(0), skipped);
                self.history = Some(history);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        cx.menu_buttons(self.standing().map(|_| cx.change_button()))
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        if let Some(standing) = self.standing() {
            StandingChart { look: &cx.appearance, standing }.render(area, buf);
        }
    }
}
