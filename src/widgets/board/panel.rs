//! The panel beside or under the board: the level, the cursor's place, and the tools or the result.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::layout::PanelArea;
use super::result::GameResult;
use super::tools::ToolButtons;
use crate::config::Role;
use crate::engine::{Pos, Status};
use crate::record::{Millis, Play};
use crate::widgets::appearance::Appearance;
use crate::widgets::progress_bar::ProgressBar;
use crate::widgets::text::{centre, join_fitting, left, right, width};

pub struct Panel<'a> {
    pub look: &'a Appearance,
    pub level: &'a str,
    pub play: &'a Play,
    pub cursor: Pos,
    pub best: Option<Millis>,
    pub extras: &'a PanelExtras<'a>,
}

/// The parts of the panel that only some screens have.
#[derive(Default)]
pub struct PanelExtras<'a> {
    pub result: Option<GameResult>,
    pub tools: Option<ToolButtons<'a>>,
    /// A few words that must not be missed, such as "Not saved".
    pub alarm: Option<&'a str>,
    /// A one-line panel shows this in place of the level.
    pub progress: Option<String>,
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

    /// What is at stake: the best time, unless the game is unranked.
    fn rank(&self) -> Option<String> {
        let words = self.look.words;
        match self.play.is_ranked() {
            true => self.best.map(|best| format!("{} {}", words.best(), best.in_seconds())),
            false => Some(words.unranked().into()),
        }
    }

    fn cleared(&self) -> String {
        let game = self.play.game();
        format!("{}%", 100 * game.open_cells() / game.spec().safe_cells().max(1))
    }

    fn draw_side(&self, area: Rect, buf: &mut Buffer) {
        let (look, words, game) = (self.look, self.look.words, self.play.game());
        let line = |number| Rect { y: area.y + number, height: 1, ..area };
        left(self.level, look.bold(Role::Text), line(0), buf);
        let sizes =
            [words.spec(game.spec()), format!("{}x{}", game.size().rows(), game.size().cols())];
        let size = sizes.into_iter().find(|size| width(self.level) + width(size) < area.width);
        right(&size.unwrap_or_default(), look.ink(Role::Dim), line(0), buf);
        left(words.kind(self.play.record().rules.kind), look.ink(Role::Dim), line(1), buf);
        right(&self.rank().unwrap_or_default(), look.ink(Role::Dim), line(1), buf);
        left(self.extras.alarm.unwrap_or_default(), look.bold(Role::Bad), line(2), buf);

        let (done, whole) = (game.open_cells(), game.spec().safe_cells());
        look.figure(words.cleared(), &self.cleared(), line(3), buf);
        ProgressBar { look, done, whole }.render(line(4), buf);
        left(&words.cursor(self.cursor), look.ink(Role::Dim), line(5), buf);
        if let Some(result) = &self.extras.result {
            let from_banner = line(PanelArea::TOOLS_LINE);
            result.draw(look, Rect { height: area.bottom() - from_banner.y, ..from_banner }, buf);
        }
    }

    /// Draws as many of the side panel's items as fit between the cursor's place and the tools.
    fn draw_line(&self, area: Rect, buf: &mut Buffer) {
        let (look, words, extras) = (self.look, self.look.words, self.extras);
        left(&words.cursor(self.cursor), look.ink(Role::Dim), area, buf);
        let kind = words.kind(self.play.record().rules.kind);
        let items: Vec<String> = match (&extras.result, &extras.progress) {
            (Some(result), _) if self.play.game().status() == Status::Lost => {
                [format!("{} {}", words.cleared(), self.cleared())]
                    .into_iter()
                    .chain(result.quiet_figures(look))
                    .collect()
            }

            (None, Some(progress)) => vec![progress.clone()],
            _ => [self.level.into()].into_iter().chain(self.rank()).chain([kind.into()]).collect(),
        };
        let items = extras.alarm.map(String::from).into_iter().chain(items).collect();
        let ink = if extras.alarm.is_some() { Role::Bad } else { Role::Dim };
        let x = area.x + PanelArea::CURSOR_WIDTH.min(width(&words.cursor(self.cursor)) + 3);
        match extras.tools {
            Some(tools) => {
                let x = area.x + PanelArea::CURSOR_WIDTH - 1;
                let between = Rect { x, width: tools.place()[0].0.x.saturating_sub(x + 1), ..area };
                centre(&join_fitting(items, between.width), look.ink(ink), between, buf);
            }
            None => {
                let room = area.right().saturating_sub(x);
                right(&join_fitting(items, room), look.ink(ink), area, buf)
            }
        }
    }
}
