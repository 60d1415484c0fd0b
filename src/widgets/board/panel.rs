//! The panel beside or under the board: the level, the cursor's place, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::panel_area::PanelArea;
use super::result::GameResult;
use super::tools::ToolButtons;
use crate::config::Role;
use crate::engine::Pos;
use crate::i18n::Words;
use crate::live_game::Tool;
use crate::record::{Millis, Outcome, Play};
use crate::widgets::appearance::Appearance;
use crate::widgets::progress_bar::ProgressBar;
use crate::widgets::text::{centre, join_fitting, left, right, width};

#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// The first of these that fits stands beside the title.
    pub asides: Vec<String>,
    /// The two ends of the line under the title.
    pub facts: [String; 2],
    pub gauge: Gauge,
    pub result: Option<GameResult>,
    /// The tool in use, on a screen that has tools.
    pub tool: Option<Tool>,
    /// A few words that must not be missed, such as "Not saved".
    pub alarm: Option<&'static str>,
    /// A one-line panel shows this in place of the title.
    pub brief: Option<String>,
}

/// A labelled bar.
#[derive(Default)]
pub struct Gauge {
    pub label: &'static str,
    pub value: String,
    pub done: usize,
    pub whole: usize,
}

impl Panel {
    pub fn of_game(title: &str, play: &Play, best: Option<Millis>, words: Words) -> Self {
        let (game, size) = (play.game(), play.game().size());
        let rank = match (play.is_ranked(), best) {
            (true, Some(best)) => format!("{} {}", words.best(), best.in_seconds()),
            (true, None) => String::new(),
            (false, _) => words.unranked().into(),
        };
        let (done, whole) = (game.open_cells(), game.spec().safe_cells());
        let value = format!("{}%", 100 * done / whole.max(1));
        Self {
            title: title.into(),
            asides: vec![
                words.spec(game.spec()),
                format!("{}x{}", size.rows(), size.cols()),
            ],
            facts: [words.kind(play.record().rules.kind).into(), rank],
            gauge: Gauge {
                label: words.cleared(),
                value,
                done,
                whole,
            },
            ..Self::default()
        }
    }

    pub fn tools<'a>(
        &self,
        panel: PanelArea,
        appearance: &'a Appearance,
    ) -> Option<ToolButtons<'a>> {
        self.tool.map(|in_use| ToolButtons {
            appearance,
            in_use,
            panel,
        })
    }

    pub fn draw(
        &self,
        cursor: Option<Pos>,
        appearance: &Appearance,
        area: PanelArea,
        buf: &mut Buffer,
    ) {
        let place = cursor
            .map(|pos| appearance.words.cursor(pos))
            .unwrap_or_default();
        match area {
            PanelArea::Side(side) => self.draw_side(&place, appearance, side, buf),
            PanelArea::Line(line) => self.draw_line(&place, appearance, line, buf),
        }
        if let Some(tools) = self.tools(area, appearance) {
            tools.draw(buf);
        }
    }

    fn draw_side(&self, place: &str, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let (line, dim) = (
            |number| Rect {
                y: area.y + number,
                height: 1,
                ..area
            },
            appearance.ink(Role::Dim),
        );
        left(&self.title, appearance.bold(Role::Text), line(0), buf);
        let aside = self
            .asides
            .iter()
            .find(|aside| width(&self.title) + width(aside) < area.width);
        right(aside.map_or("", String::as_str), dim, line(0), buf);
        left(&self.facts[0], dim, line(1), buf);
        right(&self.facts[1], dim, line(1), buf);
        left(
            self.alarm.unwrap_or_default(),
            appearance.bold(Role::Bad),
            line(2),
            buf,
        );
        let Gauge {
            label,
            ref value,
            done,
            whole,
        } = self.gauge;
        appearance.figure(label, value, line(3), buf);
        ProgressBar {
            appearance,
            done,
            whole,
        }
        .render(line(4), buf);
        left(place, dim, line(5), buf);
        if let Some(result) = &self.result {
            let from_banner = line(PanelArea::TOOLS_LINE);
            result.draw(
                appearance,
                Rect {
                    height: area.bottom() - from_banner.y,
                    ..from_banner
                },
                buf,
            );
        }
    }

    /// Draws as many of the side panel's items as fit between the cursor's place and the tools.
    fn draw_line(&self, place: &str, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        left(place, appearance.ink(Role::Dim), area, buf);
        let items = match (&self.result, &self.brief) {
            (Some(result), _) if result.figures.outcome == Outcome::Lost => {
                let cleared = format!("{} {}", self.gauge.label, self.gauge.value);
                [vec![cleared], result.quiet_figures(appearance)].concat()
            }
            (None, Some(brief)) => vec![brief.clone()],
            _ => [&self.title, &self.facts[1], &self.facts[0]]
                .map(String::clone)
                .into(),
        };
        let items = self.alarm.map(String::from).into_iter().chain(items);
        let items = items.filter(|item| !item.is_empty()).collect();
        let style = appearance.ink(if self.alarm.is_some() {
            Role::Bad
        } else {
            Role::Dim
        });
        match self.tools(PanelArea::Line(area), appearance) {
            Some(tools) => {
                let x = area.x + PanelArea::CURSOR_WIDTH - 1;
                let between = Rect {
                    x,
                    width: tools.place()[0].0.x.saturating_sub(x + 1),
                    ..area
                };
                centre(&join_fitting(items, between.width), style, between, buf);
            }
            None => {
                let room = area.width.saturating_sub(width(place) + 2);
                right(&join_fitting(items, room), style, area, buf)
            }
        }
    }
}
