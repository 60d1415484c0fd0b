//! The panel: the level, the cursor's place, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, left, right};
use crate::app::App;
use crate::app::layout::{Panel, width};
use crate::config::Role;
use crate::engine::Status;
use crate::record::Origin;

pub struct PanelView<'a> {
    pub pen: Pen<'a>,
    pub app: &'a App,
    pub panel: Panel,
}

impl Widget for PanelView<'_> {
    fn render(self, _area: Rect, buf: &mut Buffer) {
        let pen = self.pen;
        let tools = self.app.tool_buttons(self.panel);
        match self.panel {
            Panel::Side(area) => self.side(area, !tools.is_empty(), buf),
            Panel::Line(area) => {
                self.folded(area, tools.first().map_or(area.right(), |tool| tool.area.x), buf)
            }
        }
        for button in tools {
            let label = self.app.tool_label(button.shows);
            match button.shows == self.app.table().tool {
                true => left(&format!("[{label}]"), pen.selection(), button.area, buf),
                false => left(&format!(" {label}"), pen.ink(Role::Text), button.area, buf),
            }
        }
    }
}

impl PanelView<'_> {
    fn level(&self) -> &str {
        let record = self.app.table().play.record();
        match record.origin {
            Origin::Daily => self.pen.words.menu_daily(),
            _ => self.app.settings().levels.name_of(record.rules.spec).label(self.pen.words),
        }
    }

    fn side(&self, area: Rect, has_tools: bool, buf: &mut Buffer) {
        let (pen, words, table) = (self.pen, self.pen.words, self.app.table());
        let game = table.game();
        let line = |number| Rect { y: area.y + number, height: 1, ..area };
        left(self.level(), pen.bold(Role::Text), line(0), buf);
        let size = format!("{}x{}", game.size().rows(), game.size().cols());
        let figures = Some(words.spec(game.spec())).filter(|figures| width(figures) <= area.width);
        left(&figures.unwrap_or(size), pen.ink(Role::Dim), line(1), buf);
        left(words.kind(table.play.record().rules.kind), pen.ink(Role::Dim), line(2), buf);
        let cleared = |whole: usize| whole * game.open_cells() / game.spec().safe_cells();
        self.figure(words.cleared(), &format!("{}%", cleared(100)), line(5), buf);
        let (filled, [full, empty]) = (cleared(area.width.into()), pen.glyphs.bar);
        let rest =
            Span::styled(empty.repeat(usize::from(area.width) - filled), pen.ink(Role::Faint));
        Line::from_iter([Span::styled(full.repeat(filled), pen.ink(Role::Good)), rest])
            .render(line(6), buf);
        left(&words.cursor(table.cursor), pen.ink(Role::Text), line(7), buf);

        let heading = line(Panel::LOWER_HALF);
        let (banner, style) = match game.status() {
            Status::Won => (words.won_banner(), pen.patch(Role::WonText, Role::Won)),
            Status::Lost => (words.lost_banner(), pen.patch(Role::HitText, Role::Hit)),
            _ if has_tools => return left(words.tool(), pen.ink(Role::Dim), heading, buf),
            _ => return,
        };
        buf.set_style(heading, style);
        centre(banner, style, heading, buf);
    }

    fn figure(&self, label: &str, value: &str, line: Rect, buf: &mut Buffer) {
        left(
            label,
            self.pen.ink(Role::Dim),
            Rect { width: line.width.saturating_sub(width(value) + 1), ..line },
            buf,
        );
        right(value, self.pen.ink(Role::Text), line, buf);
    }

    fn folded(&self, area: Rect, tools_x: u16, buf: &mut Buffer) {
        let pen = self.pen;
        left(&pen.words.cursor(self.app.table().cursor), pen.ink(Role::Text), area, buf);
        let x = area.x + Panel::CURSOR_WIDTH;
        let between = Rect { x, width: tools_x.saturating_sub(x + 1), ..area };
        let level = self.level();
        let rules = self.app.table().play.record().rules;
        let full =
            format!("{level}  {}  {}", pen.words.spec(rules.spec), pen.words.kind(rules.kind));
        if let Some(fitting) =
            [full.as_str(), level].into_iter().find(|text| width(text) <= between.width)
        {
            centre(fitting, pen.ink(Role::Dim), between, buf);
        }
    }
}
