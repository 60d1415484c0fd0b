//! The panel beside or under the board: the level, the cursor's place, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::PanelArea;
use super::tools::ToolButtons;
use crate::config::Role;
use crate::engine::{Pos, Status};
use crate::record::{Figures, Millis, Play};
use crate::widgets::appearance::Appearance;
use crate::widgets::key_bar::KeyButton;
use crate::widgets::progress_bar::ProgressBar;
use crate::widgets::text::{centre, left, width};

pub struct Panel<'a> {
    pub look: &'a Appearance,
    pub level: &'a str,
    pub play: &'a Play,
    pub cursor: Pos,
    pub best: Option<Millis>,
    pub extras: PanelExtras<'a>,
}

/// The parts of the panel that only some screens have.
#[derive(Default)]
pub struct PanelExtras<'a> {
    pub result: Option<Figures>,
    pub is_new_best: bool,
    pub tools: Option<ToolButtons<'a>>,
    /// A few words that must not be missed, such as "Not saved".
    pub alarm: Option<&'a str>,
    /// A one-line panel shows this in place of the level.
    pub progress: Option<String>,
    /// The keys that the key bar had no room for.
    pub spare_keys: Vec<KeyButton>,
}

impl Panel<'_> {
    pub fn draw(&self, area: PanelArea, buf: &mut Buffer) {
        match area {
            PanelArea::Side(side) => self.draw_side(side, buf),
            PanelArea::Line(line) => self.draw_line(line, buf),
        }
        if let Some(tools) = self.extras.tools {
            tools.draw(buf);
        }
    }

    fn draw_side(&self, area: Rect, buf: &mut Buffer) {
        let (look, words, game) = (self.look, self.look.words, self.play.game());
        let line = |number| Rect { y: area.y + number, height: 1, ..area };
        left(self.level, look.bold(Role::Text), line(0), buf);
        let size = format!("{}x{}", game.size().rows(), game.size().cols());
        let spec = Some(words.spec(game.spec())).filter(|spec| width(spec) <= area.width);
        left(&spec.unwrap_or(size), look.ink(Role::Dim), line(1), buf);
        left(words.kind(self.play.record().rules.kind), look.ink(Role::Dim), line(2), buf);
        if let Some(best) = self.best {
            look.figure(words.best(), &best.in_seconds(), line(3), buf);
        }
        if !self.play.is_ranked() {
            left(words.unranked(), look.ink(Role::Dim), line(4), buf);
        }
        // During a game the 3BV would give the board away, so the open cells are counted instead.
        let (label, done, whole) = match self.extras.result {
            Some(figures) => {
                let (solved, all) = (figures.solved_bbbv, figures.difficulty.bbbv);
                (words.solved_share(), solved as usize, all as usize)
            }
            None => (words.cleared(), game.open_cells(), game.spec().safe_cells()),
        };
        look.figure(label, &format!("{}%", 100 * done / whole.max(1)), line(5), buf);
        ProgressBar { look, done, whole }.render(line(6), buf);
        left(&words.cursor(self.cursor), look.ink(Role::Text), line(7), buf);
        left(self.extras.alarm.unwrap_or_default(), look.bold(Role::Bad), line(8), buf);

        let heading = line(PanelArea::LOWER_HALF);
        let Some(figures) = self.extras.result else {
            left(self.extras.tools.map_or("", |_| words.tool()), look.ink(Role::Dim), heading, buf);
            for (button, line) in self.extras.spare_keys.iter().rev().zip(area.rows().rev().take(2))
            {
                button.line(look).render(line, buf);
            }
            return;
        };
        let (banner, style) = match game.status() {
            _ if self.extras.is_new_best => (words.best_banner(), look.selection()),
            Status::Won => (words.won_banner(), look.patch(Role::WonText, Role::Won)),
            _ => (words.lost_banner(), look.patch(Role::HitText, Role::Hit)),
        };
        buf.set_style(heading, style);
        centre(banner, style, heading, buf);
        for (number, (label, value)) in (PanelArea::LOWER_HALF + 1..).zip(words.figures(&figures)) {
            look.figure(label, &value, line(number), buf);
        }
    }

    /// Draws as many of the side panel's items as fit between the cursor's place and the tools.
    fn draw_line(&self, area: Rect, buf: &mut Buffer) {
        let (look, words, rules) = (self.look, self.look.words, self.play.record().rules);
        let place = words.cursor(self.cursor);
        left(&place, look.ink(Role::Text), area, buf);
        let best = self.best.map(|best| format!("{} {}", words.best(), best.in_seconds()));
        let (mut items, indent): (Vec<String>, _) =
            match (self.extras.result, &self.extras.progress) {
                (Some(figures), _) => {
                    // The first figure is the time, which the header has.
                    let figures = words.figures(&figures).into_iter().skip(1);
                    let figures = figures.map(|(label, value)| format!("{label} {value}"));
                    (figures.chain(best).collect(), width(&place) + 1)
                }
                (None, Some(progress)) => (vec![progress.clone()], PanelArea::CURSOR_WIDTH),
                (None, None) => {
                    let rank = (!self.play.is_ranked()).then(|| words.unranked().into()).or(best);
                    let names = [self.level, words.kind(rules.kind)].map(String::from);
                    let items = names.into_iter().chain(rank).chain([words.spec(rules.spec)]);
                    (items.collect(), PanelArea::CURSOR_WIDTH)
                }
            };
        if let Some(alarm) = self.extras.alarm {
            items.insert(0, alarm.into());
        }
        let ink = if self.extras.alarm.is_some() { Role::Bad } else { Role::Dim };
        let end = self.extras.tools.map_or(area.right(), |tools| tools.place()[0].0.x);
        let x = area.x + indent;
        let between = Rect { x, width: end.saturating_sub(x), ..area };
        while width(&items.join("  ")) >= between.width && items.pop().is_some() {}
        centre(&items.join("  "), look.ink(ink), between, buf);
    }
}
