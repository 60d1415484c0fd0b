//! The statistics screen: one kind of board at a time, and its games.

use super::{Choice, Page, Screen};
use crate::app::dialog::{Dialog, Heading, Row};
use crate::app::layout::{right_aligned, width};
use crate::app::{App, Effect, Notice, Order, Tone};
use crate::record::{History, Millis, Rules, Standing, Summary};

const GAMES_A_PAGE: usize = 100;
const BARS: usize = 40;

#[derive(Debug)]
pub struct Statistics {
    history: History,
    /// Files that could not be read.
    skipped: usize,
    /// The index of the standing in view.
    kind: usize,
    /// How many of its newest games are paged past.
    passed: usize,
}

/// What the chart above the list shows.
#[derive(Debug)]
pub struct Chart {
    pub figures: Vec<(String, String)>,
    /// The latest winning times oldest first.
    pub times: Vec<Millis>,
}

impl App {
    pub(super) fn open_statistics(&mut self) {
        self.open_page(Page::Statistics(None), 0);
        self.effects.push(Effect::ReadHistory);
    }

    pub(in crate::app) fn on_history(&mut self, history: History, skipped: usize) {
        if let Screen::Dialog { page: Page::Statistics(waiting @ None), .. } =
            self.screens.top_mut()
        {
            let latest = history.games.last().map(|game| game.rules);
            let kind = history
                .standings
                .iter()
                .position(|standing| Some(standing.rules) == latest)
                .unwrap_or(0);
            *waiting = Some(Statistics { history, skipped, kind, passed: 0 });
        }
    }

    pub(super) fn statistics_dialog(&self, statistics: Option<&Statistics>) -> Dialog {
        let words = &self.look.words;
        let skipped = statistics
            .filter(|statistics| statistics.skipped > 0)
            .map(|statistics| words.games_skipped(statistics.skipped));
        let note = |usual: &str| {
            Some(skipped.clone().map_or(Notice::new(Tone::Quiet, usual), |skipped| {
                Notice::new(Tone::Warning, skipped)
            }))
        };
        let Some((statistics, standing)) =
            statistics.and_then(|all| Some((all, all.history.standings.get(all.kind)?)))
        else {
            let note = note(if statistics.is_some() {
                words.no_games_yet()
            } else {
                words.reading_history()
            });
            return Dialog {
                note,
                ..Dialog::titled(
                    words.menu_statistics(),
                    vec![Row::new(words.main_menu(), Choice::Back)],
                )
            };
        };
        let mut rows =
            vec![Row::new(words.board(), Choice::Kind).stepper(self.kind_name(standing.rules))];
        let newest_first = standing.games.iter().rev().skip(statistics.passed);
        rows.extend(
            newest_first
                .take(GAMES_A_PAGE)
                .map(|&index| self.game_row(&statistics.history.games[index])),
        );
        if standing.games.len() > GAMES_A_PAGE {
            let has_older = statistics.passed + GAMES_A_PAGE < standing.games.len();
            rows.push(Row::new(
                if has_older { words.older_games() } else { words.newest_games() },
                Choice::OlderGames,
            ));
        }
        let heading = Heading::Chart(words.menu_statistics().into(), self.chart(standing));
        Dialog {
            heading,
            rows,
            note: note(words.about_statistics()),
            buttons: vec![self.change_button()],
        }
    }

    fn kind_name(&self, rules: Rules) -> String {
        let words = &self.look.words;
        [&self.short_name(rules.spec), words.dealing_rule(rules)].join(words.between_items())
    }

    fn chart(&self, standing: &Standing) -> Chart {
        let figures = self
            .look
            .words
            .standing(standing)
            .map(|(label, value)| (label.to_owned(), value))
            .into();
        Chart { figures, times: standing.wins[standing.wins.len().saturating_sub(BARS)..].into() }
    }

    fn game_row(&self, game: &Summary) -> Row {
        let words = &self.look.words;
        let (outcome, time) =
            (words.outcome(game.figures.outcome), words.seconds(game.figures.time.in_seconds()));
        let label = format!("{outcome}{}", right_aligned(&time, 19 - width(outcome)));
        let rank = if game.ranked { "" } else { words.unranked() };
        let age = words.age(self.now.wall.as_second() - game.ended.as_second());
        let bbbv = format!("{} {}", words.bbbv(), words.solved(&game.figures));
        let detail = format!("{rank}{}{}", right_aligned(&bbbv, 13), right_aligned(&age, 13));
        Row::new(&label, Choice::Review(game.id.clone())).detail(detail.trim_start())
    }

    fn statistics_mut(&mut self) -> Option<&mut Statistics> {
        match self.screens.top_mut() {
            Screen::Dialog { page: Page::Statistics(statistics), .. } => statistics.as_mut(),
            _ => None,
        }
    }

    pub(super) fn step_kind(&mut self, order: Order) {
        if let Some(statistics) = self.statistics_mut() {
            let kinds = statistics.history.standings.len();
            let ahead = if order == Order::Forward { 1 } else { kinds - 1 };
            (statistics.kind, statistics.passed) = ((statistics.kind + ahead) % kinds, 0);
        }
        self.select(0);
    }

    pub(super) fn show_older_games(&mut self) {
        if let Some(statistics) = self.statistics_mut() {
            let passed = statistics.passed + GAMES_A_PAGE;
            statistics.passed =
                if passed < statistics.history.standings[statistics.kind].games.len() {
                    passed
                } else {
                    0
                };
        }
        self.select(1);
    }
}
