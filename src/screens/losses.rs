//! "Why do I lose?": the causes of recent losses, the patterns most often missed, and the trend.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{
    Context, DrillsOf, Effect, Input, MenuScreen, Nav, Route, Studying, change_button, kind_name,
    menu_action, menu_buttons,
};
use crate::coach::{Study, Trend};
use crate::config::{Action, Direction, Key, Reach};
use crate::record::Summary;
use crate::widgets::menu::{Menu, PicturePlace, PictureRoom, Row};
use crate::widgets::text::right_aligned;
use crate::widgets::{KeyButton, TrendCharts, Way};

const CHARTS: PictureRoom = PictureRoom {
    place: PicturePlace::UnderFirstRow,
    width: TrendCharts::WIDTH,
    height: TrendCharts::HEIGHT + 1,
    least_width: 60,
    least_rows: 5,
};
/// The length of the bar of a cause that all the losses have.
const BAR_WIDTH: usize = 20;
/// The room for the share of the losses, which is written after the bar.
const SHARE_WIDTH: u16 = 17;

pub struct Losses {
    /// The latest games of each kind of board.
    kinds: Vec<Vec<Summary>>,
    /// The index of the kind in view.
    kind: usize,
    studying: Studying,
}

pub enum LossesChoice {
    /// Steps to another kind of board.
    Kind,
    Open(Route),
    Mistakes,
}

impl Losses {
    /// It opens on the kind of board that was played last.
    pub fn new(kinds: Vec<Vec<Summary>>, cx: &mut Context) -> Self {
        let last_played = |&kind: &usize| kinds[kind].last().map(|game| game.ended);
        let kind = (0..kinds.len()).max_by_key(last_played).unwrap_or(0);
        cx.request(Effect::UpdateProgress(None));
        let games = kinds.get(kind).map_or(&[][..], Vec::as_slice);
        let studying = Studying::start(games, cx);
        Self {
            kinds,
            kind,
            studying,
        }
    }

    fn games(&self) -> &[Summary] {
        self.kinds.get(self.kind).map_or(&[], Vec::as_slice)
    }

    /// The first row, which selects the kind of board.
    fn kind_row(&self, cx: &Context) -> Row<LossesChoice> {
        let words = cx.words();
        let name = match self.games().last() {
            Some(game) => kind_name(game.rules, cx),
            None => String::new(),
        };

        let mut about = Vec::new();
        if let Some(study) = &self.studying.study {
            about.push(words.tally_summary(&study.tally));
        }
        about.push(words.about_kind_selector().into());
        Row::new(words.board(), LossesChoice::Kind)
            .value(name)
            .about(words.join(about))
    }

    fn finding_rows(&self, study: &Study, cx: &Context) -> Vec<Row<LossesChoice>> {
        let words = cx.words();
        let mut rows = cause_rows(study, cx);

        for (pattern, count) in study.tally.patterns() {
            let label = words.why_missed(words.a_pattern(pattern));
            let drills = Route::Drills(DrillsOf::Pattern(pattern));
            let row = Row::new(label, LossesChoice::Open(drills))
                .detail(words.why_times(count))
                .about(words.about_why_pattern());
            rows.push(row);
        }

        let unsolved = self.studying.unsolved(cx).len();
        if unsolved > 0 {
            let row = Row::new(words.practise_these(), LossesChoice::Mistakes)
                .detail(unsolved.to_string())
                .about(words.about_practise_these());
            rows.push(row);
        }
        Row::numbered(rows)
    }
}

/// A row for each cause, which opens the report on a game that was lost in that way.
fn cause_rows(study: &Study, cx: &Context) -> Vec<Row<LossesChoice>> {
    let words = cx.words();
    let mut rows = Vec::new();
    for (cause, count) in study.tally.causes() {
        let Some(example) = study.examples.get(&cause) else {
            continue;
        };
        let report = Route::Report(Arc::clone(example));
        let about = words.join([words.tip(cause).into(), words.about_why_cause().into()]);
        let row = Row::new(words.cause(cause), LossesChoice::Open(report))
            .detail(share_of_losses(count, study.tally.lost(), cx))
            .about(about);
        rows.push(row);
    }
    rows
}

/// A bar with its figures, or a bare fraction in a narrow window.
fn share_of_losses(count: usize, lost: usize, cx: &Context) -> String {
    if cx.area.width < CHARTS.least_width {
        return format!("{count}/{lost}");
    }
    let [filled, _] = cx.appearance.glyphs.bar;
    let bar = filled.repeat((BAR_WIDTH * count).div_ceil(lost));
    let share = cx.words().why_share(count, lost);
    bar + &right_aligned(&share, SHARE_WIDTH)
}

impl MenuScreen for Losses {
    type Choice = LossesChoice;

    fn menu(&self, cx: &Context) -> Menu<LossesChoice> {
        let mut rows = vec![self.kind_row(cx)];
        if let Some(study) = &self.studying.study {
            rows.extend(self.finding_rows(study, cx));
        }

        let mut menu = Menu::new(cx.words().why_title(), rows).picture(CHARTS);
        menu.note = self.studying.notice(cx);
        menu
    }

    fn choose(&mut self, choice: LossesChoice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            LossesChoice::Kind => self.change(choice, Way::Forward, cx),
            LossesChoice::Open(route) => return Nav::Open(route),
            LossesChoice::Mistakes => {
                let unsolved = self.studying.unsolved(cx).into_iter().cloned().collect();
                return Nav::Open(Route::Mistakes(unsolved));
            }
        }
        Nav::Stay
    }

    fn change(&mut self, _: LossesChoice, way: Way, cx: &mut Context) {
        self.kind = way.around(self.kind, self.kinds.len());
        self.studying = Studying::start(self.games(), cx);
    }

    /// Left and Right work from any row: they select the first row, which the dialog then changes.
    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let action = menu_action(key, cx);
        if let Some(Action::Move(Direction::Left | Direction::Right, Reach::One)) = action {
            *selected = 0;
        }
        None
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        // The last row disappears once its mistakes are solved.
        if matches!(input, Input::Uncovered) {
            let last_row = self.menu(cx).rows.len() - 1;
            *selected = last_row.min(*selected);
        }
        self.studying.update(input, cx);
        Nav::Stay
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        menu_buttons([change_button(cx)], cx)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        let charts = TrendCharts {
            appearance: &cx.appearance,
            trend: &Trend::of(self.games()),
        };
        let above_gap = Rect {
            height: TrendCharts::HEIGHT,
            ..area
        };
        charts.render(above_gap, buf);
    }
}
