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
use crate::widgets::menu::{Menu, PictureRoom, Place, Row};
use crate::widgets::text::right_aligned;
use crate::widgets::{KeyButton, TrendCharts, Way};

const CHARTS: PictureRoom = PictureRoom {
    place: Place::UnderFirstRow,
    width: TrendCharts::WIDTH,
    height: TrendCharts::HEIGHT + 1,
    least_width: 60,
    least_rows: 5,
};
/// The length of the bar of a cause that all the losses have.
const BAR_WIDTH: usize = 20;

pub struct Losses {
    /// The latest games of each kind of board.
    kinds: Vec<Vec<Summary>>,
    kind: usize,
    studying: Studying,
}

pub enum Choice {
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
        let studying = Studying::start(kinds.get(kind).map_or(&[], Vec::as_slice), cx);
        Self {
            kinds,
            kind,
            studying,
        }
    }

    fn games(&self) -> &[Summary] {
        self.kinds.get(self.kind).map_or(&[], Vec::as_slice)
    }

    fn findings(&self, study: &Study, cx: &Context) -> Vec<Row<Choice>> {
        let (words, lost, [filled, _]) = (cx.words(), study.tally.lost(), cx.appearance.glyphs.bar);
        let causes = study
            .tally
            .causes()
            .into_iter()
            .filter_map(|(cause, count)| {
                let bar = filled.repeat((BAR_WIDTH * count).div_ceil(lost));
                let share = right_aligned(&words.why_share(count, lost), 17);
                let report = Route::Report(Arc::clone(study.examples.get(&cause)?));
                let row = Row::new(words.cause(cause), Choice::Open(report));
                let about = words.join([words.tip(cause).into(), words.about_why_cause().into()]);
                Some(
                    row.detail(if cx.area.width < CHARTS.least_width {
                        format!("{count}/{lost}")
                    } else {
                        bar + &share
                    })
                    .about(about),
                )
            });
        let patterns = study.tally.patterns().into_iter().map(|(pattern, count)| {
            let drills = Choice::Open(Route::Drills(DrillsOf::Pattern(pattern)));
            let row = Row::new(words.why_missed(words.a_pattern(pattern)), drills);
            row.detail(words.why_times(count))
                .about(words.about_why_pattern())
        });
        let unsolved = Some(self.studying.unsolved(cx).len()).filter(|&count| count > 0);
        let mistakes = unsolved.map(|count| {
            let row = Row::new(words.practise_these(), Choice::Mistakes);
            row.detail(count.to_string())
                .about(words.about_practise_these())
        });
        Row::numbered(causes.chain(patterns).chain(mistakes))
    }
}

impl MenuScreen for Losses {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, study) = (cx.words(), self.studying.study.as_deref());
        let name = self
            .games()
            .last()
            .map(|game| kind_name(game.rules, cx))
            .unwrap_or_default();
        let summary = study.map(|study| words.tally_summary(&study.tally));
        let about = words.join(
            summary
                .into_iter()
                .chain([words.about_kind_selector().into()]),
        );
        let mut rows = vec![
            Row::new(words.board(), Choice::Kind)
                .value(name)
                .about(about),
        ];
        rows.extend(study.into_iter().flat_map(|study| self.findings(study, cx)));
        Menu {
            note: self.studying.notice(cx),
            ..Menu::new(words.why_title(), rows).picture(CHARTS)
        }
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::Kind => self.change(choice, Way::Forward, cx),
            Choice::Open(route) => return Nav::Open(route),
            Choice::Mistakes => {
                return Nav::Open(Route::Mistakes(
                    self.studying.unsolved(cx).into_iter().cloned().collect(),
                ));
            }
        }
        Nav::Stay
    }

    fn change(&mut self, _: Choice, way: Way, cx: &mut Context) {
        self.kind = way.around(self.kind, self.kinds.len());
        self.studying = Studying::start(self.games(), cx);
    }

    /// Left and Right change the board from any row.
    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        if let Some(Action::Move(Direction::Left | Direction::Right, Reach::One)) =
            menu_action(key, cx)
        {
            *selected = 0;
        }
        None
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, cx: &mut Context) -> Nav {
        // The last row goes once its mistakes are solved.
        if matches!(input, Input::Uncovered) {
            *selected = (*selected).min(self.menu(cx).rows.len() - 1);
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
        charts.render(
            Rect {
                height: TrendCharts::HEIGHT,
                ..area
            },
            buf,
        );
    }
}
