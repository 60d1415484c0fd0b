//! The panel: the level, the cursor's place, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pen::{Pen, centre, left, put, wash};
use crate::app::App;
use crate::app::layout::{Panel, place_buttons, width};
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
        if let Some(best) = self.app.best_time() {
            pen.figure(words.best(), &best.in_seconds(), line(3), buf);
        }
        if !table.play.is_ranked() {
            left(words.unranked(), pen.ink(Role::Dim), line(4), buf);
        }
        self.progress(line(5), line(6), buf);
        left(&words.cursor(table.cursor), pen.ink(Role::Text), line(7), buf);

        if !self.app.is_saving() {
            left(words.not_saved(), pen.bold(Role::Bad), line(8), buf);
        }

        let heading = line(Panel::LOWER_HALF);
        let Some(result) = table.result else {
            left(if has_tools { words.tool() } else { "" }, pen.ink(Role::Dim), heading, buf);
            return self.spare_keys(Rect { height: 2, ..line(Panel::HEIGHT - 2) }, buf);
        };
        let (banner, style) = match game.status() {
            Status::Won if self.app.is_new_best() => (words.best_banner(), pen.selection()),
            Status::Won => (words.won_banner(), pen.patch(Role::WonText, Role::Won)),
            _ => (words.lost_banner(), pen.patch(Role::HitText, Role::Hit)),
        };
        wash(heading, style, buf);
        centre(banner, style, heading, buf);
        for (number, (label, value)) in
            (Panel::LOWER_HALF + 1..).zip(words.figures(&result.figures))
        {
            pen.figure(label, &value, line(number), buf);
        }
    }

    /// The keys that the key line had no room for.
    fn spare_keys(&self, area: Rect, buf: &mut Buffer) {
        let all = self.app.buttons();
        let placed =
            self.app.key_line().map(|line| place_buttons(all.clone(), line)).unwrap_or_default();
        let spare =
            all.iter().rev().filter(|&button| placed.iter().all(|(_, shown)| shown != button));
        for (button, line) in spare.zip(area.rows().rev()) {
            self.pen.button(button, line, buf);
        }
    }

    /// During a game the share of cells that are open. The 3BV would give the board away.
    fn progress(&self, line: Rect, bar: Rect, buf: &mut Buffer) {
        let (pen, table) = (self.pen, self.app.table());
        let (label, done, whole) = match table.result.map(|result| result.figures) {
            Some(figures) => (
                pen.words.solved_share(),
                figures.solved_bbbv as usize,
                figures.difficulty.bbbv as usize,
            ),
            None => {
                (pen.words.cleared(), table.game().open_cells(), table.game().spec().safe_cells())
            }
        };
        let share_of = |length: usize| length * done / whole.max(1);
        pen.figure(label, &format!("{}%", share_of(100)), line, buf);
        let (filled, [full, empty]) = (share_of(bar.width.into()), pen.glyphs.bar);
        for (index, at) in bar.positions().enumerate() {
            let (glyph, ink) =
                if index < filled { (full, Role::Good) } else { (empty, Role::Faint) };
            put(glyph, pen.ink(ink), at, buf);
        }
    }

    /// As many of the side panel's items as fit between the cursor's place and the tools.
    fn folded(&self, area: Rect, tools_x: u16, buf: &mut Buffer) {
        let (pen, words, table) = (self.pen, self.pen.words, self.app.table());
        let place = words.cursor(table.cursor);
        left(&place, pen.ink(Role::Text), area, buf);
        let rules = table.play.record().rules;
        let best =
            self.app.best_time().map(|best| format!("{} {}", words.best(), best.in_seconds()));
        let (mut items, x): (Vec<String>, _) = match table.result {
            Some(result) => {
                // The header has the time.
                let figures = words
                    .figures(&result.figures)
                    .into_iter()
                    .skip(1)
                    .map(|(label, value)| format!("{label} {value}"));
                (figures.chain(best).collect(), area.x + width(&place) + 1)
            }
            None if self.app.timeline().is_none() && self.app.playback().is_some() => {
                let steps = self.app.playback().map(|playback| playback.steps());
                (
                    steps.map(|(taken, all)| format!("{taken}/{all}")).into_iter().collect(),
                    area.x + Panel::CURSOR_WIDTH,
                )
            }
            None => {
                let rank = (!table.play.is_ranked()).then(|| words.unranked().into());
                let items = [
                    Some(self.level().into()),
                    Some(words.kind(rules.kind).into()),
                    rank.or(best),
                    Some(words.spec(rules.spec)),
                ];
                (items.into_iter().flatten().collect(), area.x + Panel::CURSOR_WIDTH)
            }
        };
        let between = Rect { x, width: tools_x.saturating_sub(x), ..area };
        while width(&items.join("  ")) >= between.width && items.pop().is_some() {}
        centre(&items.join("  "), pen.ink(Role::Dim), between, buf);
    }
}
