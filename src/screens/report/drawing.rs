//! Draws the page that is in view, and names its keys.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::input::practice_key;
use super::{ReportScreen, ReportTab};
use crate::coach::Moment;
use crate::config::{Action, Key};
use crate::record::Millis;
use crate::screens::board_view::Scene;
use crate::screens::common::{Context, ScreenView, action_button, study_button, with_exits};
use crate::widgets::window::{last_line, middle};
use crate::widgets::{GameGraph, KeyButton, Target, TimeBar, Timeline};

const WIDEST_TIMELINE: u16 = 100;

impl ReportScreen {
    /// The report's graph marks the listed moments. The board's timeline also marks every guess.
    pub(super) fn marked_moments(&self) -> Vec<&Moment> {
        let mut moments = Vec::new();
        if self.page == ReportTab::Board {
            moments.extend(&self.playback.guesses);
        }
        moments.extend(self.listed());
        moments
    }

    fn time_bar<'a>(&'a self, cx: &'a Context) -> TimeBar<'a> {
        TimeBar {
            appearance: &cx.appearance,
            time: self.playback.time,
            duration: self.playback.duration(),
            is_playing: self.playback.is_playing(),
            moments: self.marked_moments(),
        }
    }

    /// The timeline takes the place of the board's key bar, and the keys go under it.
    pub(super) fn timeline_line(&self, scene: &Scene, cx: &Context) -> Option<Rect> {
        if !self.view.leaves_reserved_lines(cx) {
            return None;
        }
        let mut line = scene.key_bar_line(cx)?;
        // In a tall window it stays near the board.
        let panel_bottom = scene.layout.panel.lower_part().map_or(0, Rect::bottom);
        let content_bottom = scene.layout.message.bottom().max(panel_bottom);
        line.y = line.y.min(content_bottom);
        Some(middle(line, WIDEST_TIMELINE))
    }

    fn draw_board_page(&self, cx: &Context, buf: &mut Buffer) {
        let scene = self.scene(cx);
        scene.draw(cx, buf);
        if let Some(line) = self.timeline_line(&scene, cx) {
            let timeline = Timeline {
                appearance: &cx.appearance,
                steps: self.playback.steps_label(),
                speed: self.playback.speed(),
                bar: self.time_bar(cx),
            };
            timeline.render(line, buf);
        }
    }

    fn draw_report_page(&self, cx: &Context, buf: &mut Buffer) {
        let page = self.report_page(cx);
        page.draw(self.playback.record.rules, cx, buf);
        if let Some(area) = page.layout.graph {
            let graph = GameGraph {
                appearance: &cx.appearance,
                cleared: &self.playback.cleared,
                axis: self.time_bar(cx),
                speed: self.playback.unusual_speed(),
            };
            graph.render(area, buf);
        }
        // The board comes last, because a long caption may reach over the graph.
        if self.shows_board() {
            self.scene(cx).draw_in_pane(cx, buf);
        }
    }

    fn play_button(&self, cx: &Context) -> KeyButton {
        let words = cx.words();
        let label = if self.playback.is_playing() {
            words.key_pause()
        } else {
            words.key_play()
        };
        KeyButton::new(Key::letter(' '), label)
            .with_room_for(&[words.key_pause(), words.key_play()])
    }

    fn practice_button(&self, cx: &Context) -> Option<KeyButton> {
        cx.learning.progress.unsolved(&self.mistakes).next()?;
        Some(KeyButton::new(practice_key(cx)?, cx.words().key_practise()))
    }

    fn hint_button(&self, cx: &Context) -> Option<KeyButton> {
        let scene = self.scene(cx);
        if self.shown_pause_proof().is_none() {
            return self.view.hint_button(&scene, cx);
        }
        let caption = scene.caption?;
        if caption.step_count == 1 {
            return None;
        }
        let labels = [cx.words().key_why(), cx.words().key_next_step()];
        let label = if caption.step == caption.step_count {
            labels[0]
        } else {
            labels[1]
        };
        Some(action_button(Action::Hint, label, cx)?.with_room_for(&labels))
    }

    fn report_buttons(&self, cx: &Context) -> Vec<Option<KeyButton>> {
        let words = cx.words();
        let mut buttons = vec![Some(KeyButton::new(Key::ENTER, words.key_board()).vital())];
        if self.report_page(cx).furthest_scroll() > 0 {
            buttons.push(Some(plain_button(KeyCode::Down, words.key_read_on())));
            buttons.push(Some(plain_button(KeyCode::Up, words.key_scroll_up())));
        } else if self.listed().len() > 1 {
            buttons.push(Some(plain_button(KeyCode::Down, words.key_moments())));
        }
        buttons.extend([
            Some(self.play_button(cx)),
            self.practice_button(cx),
            self.hint_button(cx),
            Some(plain_button(KeyCode::Home, words.key_to_start())),
            Some(plain_button(KeyCode::Right, words.key_step())),
            action_button(Action::Odds, words.key_odds(), cx),
            action_button(Action::Retry, words.key_play_on(), cx),
            action_button(Action::Help, words.key_help(), cx),
            study_button(cx),
        ]);
        buttons
    }

    fn board_buttons(&self, cx: &Context) -> Vec<Option<KeyButton>> {
        let words = cx.words();
        vec![
            Some(KeyButton::new(Key::ENTER, words.key_report())),
            Some(self.play_button(cx)),
            Some(plain_button(KeyCode::Tab, words.key_guess()).vital()),
            action_button(Action::Retry, words.key_play_on(), cx),
            self.hint_button(cx).map(KeyButton::vital),
            action_button(Action::Odds, words.key_odds(), cx),
            Some(plain_button(KeyCode::Down, words.key_moments())),
            action_button(Action::Help, words.key_help(), cx),
            Some(plain_button(KeyCode::Right, words.key_step())),
            study_button(cx),
        ]
    }
}

fn plain_button(code: KeyCode, label: &'static str) -> KeyButton {
    KeyButton::new(Key::plain(code), label)
}

impl ScreenView for ReportScreen {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        match self.page {
            ReportTab::Report => self.draw_report_page(cx, buf),
            ReportTab::Board => self.draw_board_page(cx, buf),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let buttons = match self.page {
            ReportTab::Report => self.report_buttons(cx),
            ReportTab::Board => self.board_buttons(cx),
        };
        with_exits(buttons.into_iter().flatten(), cx)
    }

    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        let line = last_line(cx.area);
        if !self.shows_board() {
            return Some(line);
        }
        let scene = self.scene(cx);
        if self.page == ReportTab::Board && !self.view.leaves_reserved_lines(cx) {
            return scene.key_bar_line(cx);
        }
        let caption = scene.caption_area(cx);
        let is_covered = caption.is_some_and(|area| area.intersects(line));
        if is_covered { None } else { Some(line) }
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        let scene = self.scene(cx);
        if self.page == ReportTab::Board {
            return match self.timeline_line(&scene, cx) {
                Some(line) if line.contains(at) => Timeline::hit_test(line, at),
                _ => scene.hit_test(at, cx),
            };
        }
        if self.shows_board()
            && let Some(target) = scene.hit_test(at, cx)
        {
            return Some(target);
        }
        self.report_page(cx).hit_test(at)
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        if self.page == ReportTab::Board {
            return Some(self.view.focus(cx));
        }
        let page = self.report_page(cx);
        let selected = self.selected().and_then(|index| page.moment_line(index));
        Some(selected.unwrap_or(page.layout.text).as_position())
    }

    fn next_tick(&self, _: &Context) -> Option<Millis> {
        self.playback.until_next_change()
    }
}
