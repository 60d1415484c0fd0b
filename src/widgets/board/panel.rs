//! The panel beside or under the board: the level, the cursor's cell, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::VariantArray;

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
use crate::widgets::window::nth_line;

// The lines of a side panel, above its tools.
const TITLE_LINE: u16 = 0;
const FACTS_LINE: u16 = 1;
const ALARM_LINE: u16 = 2;
const GAUGE_LINE: u16 = 3;
const CURSOR_LINE: u16 = 5;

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
    /// A plain panel leaves out the cursor's row and column, and the Doubt tool.
    pub is_plain: bool,
}

/// A labelled bar.
#[derive(Default)]
pub struct Gauge {
    pub label: &'static str,
    pub value: String,
    pub done: usize,
    pub whole: usize,
}

impl Gauge {
    /// A gauge whose value is written like `3/8`.
    pub fn fraction(label: &'static str, done: usize, whole: usize) -> Self {
        Self {
            label,
            value: format!("{done}/{whole}"),
            done,
            whole,
        }
    }

    /// The label and the value, for where there is no room for the bar.
    pub fn as_text(&self) -> String {
        format!("{} {}", self.label, self.value)
    }

    /// Draws the label and the value in this line, and the bar in the next.
    fn draw(&self, appearance: &Appearance, line: Rect, buf: &mut Buffer) {
        appearance.figure(self.label, &self.value, line, buf);
        let bar = ProgressBar {
            appearance,
            done: self.done,
            whole: self.whole,
        };
        bar.render(nth_line(line, 1), buf);
    }
}

impl Panel {
    pub fn of_game(title: &str, play: &Play, best: Option<Millis>, words: Words) -> Self {
        let game = play.game();
        let size = game.size();
        let kind = words.kind(play.record().rules.kind);
        let ranking = if !play.is_ranked() {
            words.unranked().into()
        } else if let Some(best) = best {
            format!("{} {}", words.best(), best.in_seconds())
        } else {
            String::new()
        };

        let done = game.open_cells();
        let whole = game.spec().safe_cells();
        let gauge = Gauge {
            label: words.cleared(),
            value: format!("{}%", 100 * done / whole.max(1)),
            done,
            whole,
        };
        Self {
            title: title.into(),
            asides: vec![
                words.spec(game.spec()),
                format!("{}x{}", size.rows(), size.cols()),
            ],
            facts: [kind.into(), ranking],
            gauge,
            ..Self::default()
        }
    }

    pub fn tools<'a>(
        &self,
        panel: PanelArea,
        appearance: &'a Appearance,
    ) -> Option<ToolButtons<'a>> {
        let offered: &[Tool] = if self.is_plain {
            &[Tool::Reveal, Tool::Flag]
        } else {
            Tool::VARIANTS
        };
        self.tool.map(|in_use| ToolButtons {
            appearance,
            offered,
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
        let cursor_label = match cursor {
            Some(pos) if !self.is_plain => appearance.words.cursor(pos),
            _ => String::new(),
        };
        match area {
            PanelArea::Side(side) => self.draw_side(&cursor_label, appearance, side, buf),
            PanelArea::Line(line) => self.draw_line(&cursor_label, appearance, line, buf),
        }
        if let Some(tools) = self.tools(area, appearance) {
            tools.draw(buf);
        }
    }

    fn draw_side(&self, cursor_label: &str, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let line = |index| nth_line(area, index);
        let dim = appearance.ink(Role::Dim);
        self.draw_title(appearance, line(TITLE_LINE), buf);

        let [left_fact, right_fact] = &self.facts;
        left(left_fact, dim, line(FACTS_LINE), buf);
        right(right_fact, dim, line(FACTS_LINE), buf);
        if let Some(alarm) = self.alarm {
            left(alarm, appearance.bold(Role::Bad), line(ALARM_LINE), buf);
        }
        self.gauge.draw(appearance, line(GAUGE_LINE), buf);
        left(cursor_label, dim, line(CURSOR_LINE), buf);

        if let Some(result) = &self.result {
            let y = area.y + PanelArea::TOOLS_LINE;
            let rest = Rect::new(area.x, y, area.width, area.bottom() - y);
            result.draw(appearance, rest, buf);
        }
    }

    fn draw_title(&self, appearance: &Appearance, line: Rect, buf: &mut Buffer) {
        left(&self.title, appearance.bold(Role::Text), line, buf);
        let fits = |aside: &&String| width(&self.title) + width(aside) < line.width;
        if let Some(aside) = self.asides.iter().find(fits) {
            right(aside, appearance.ink(Role::Dim), line, buf);
        }
    }

    /// Draws as many of the side panel's items as fit between the cursor's label and the tools.
    fn draw_line(&self, cursor_label: &str, appearance: &Appearance, line: Rect, buf: &mut Buffer) {
        left(cursor_label, appearance.ink(Role::Dim), line, buf);

        let items = self.line_items(appearance);
        let ink = if self.alarm.is_some() {
            Role::Bad
        } else {
            Role::Dim
        };
        let style = appearance.ink(ink);
        if let Some(tools) = self.tools(PanelArea::Line(line), appearance) {
            let x = line.x + PanelArea::CURSOR_WIDTH - 1;
            let width = tools.area().x.saturating_sub(x + 1);
            let between = Rect { x, width, ..line };
            centre(&join_fitting(items, width), style, between, buf);
        } else {
            let room = line.width.saturating_sub(width(cursor_label) + 2);
            right(&join_fitting(items, room), style, line, buf);
        }
    }

    /// What a one-line panel says, the most important first.
    fn line_items(&self, appearance: &Appearance) -> Vec<String> {
        let mut items = Vec::new();
        if let Some(alarm) = self.alarm {
            items.push(alarm.to_owned());
        }
        match (&self.result, &self.brief) {
            (Some(result), _) if result.figures.outcome == Outcome::Lost => {
                items.push(self.gauge.as_text());
                items.extend(result.news.iter().cloned());
                items.extend(result.quiet_figures(appearance));
            }
            (None, Some(brief)) => items.push(brief.clone()),
            _ => {
                let [left_fact, right_fact] = self.facts.clone();
                items.extend([self.title.clone(), right_fact, left_fact]);
            }
        }
        items.retain(|item| !item.is_empty());
        items
    }
}
