//! The board screen: actions become moves, and moves become entries of the record.

use super::field::Field;
use super::{Page, Screen};
use crate::app::job::Work;
use crate::app::{App, Notice, Order, Tone};
use crate::config::{Action, Key};
use crate::engine::{Face, IllegalMove, Mark, Move, Pos, Status};
use crate::formats::text;
use crate::record::{Act, Millis};

/// Keeps a key pressed in haste from sweeping the result away.
const RESULT_GUARD: Millis = Millis(500);
const CELEBRATION: Millis = Millis(2400);

/// A question in the message line.
#[derive(Debug)]
pub enum Prompt {
    GoTo(Field),
}

impl App {
    pub(super) fn on_board_key(&mut self, key: Key) {
        if key == Key::ESC
            && (self.jobs.work() == Some(Work::Dealing) || self.job_notice().is_some())
        {
            self.stop_assisting();
            return self.warn(self.look.words.cancelled().to_owned());
        }
        let Some(action) = self.settings.keymap.action(key) else { return };
        self.warned_of = self.warned_of.filter(|&warned| warned == action);
        let cursor = self.table.cursor;
        match action {
            Action::Move(direction, reach) => {
                self.table.move_cursor(direction, reach, self.settings.game.wrap_cursor)
            }
            Action::Next => self.jump_along_frontier(Order::Forward),
            Action::Previous => self.jump_along_frontier(Order::Backward),
            Action::GoTo => self.prompt(Some(Prompt::GoTo(Field::default()))),
            Action::Reveal => match (self.since_result(), self.table.game().face(cursor)) {
                (Some(waited), _) if waited >= RESULT_GUARD => self.deal_again(),
                (Some(_), _) => {}
                (None, Face::Open(_)) => self.play(Move::Chord(cursor)),
                (None, _) => self.reveal(cursor),
            },
            Action::Flag => self.toggle_mark(cursor, Mark::Flag),
            Action::Doubt => self.toggle_mark(cursor, Mark::Doubt),
            Action::Chord => self.play(Move::Chord(cursor)),
            Action::Tool => self.table.tool = self.table.tool.next(),
            Action::Levels => self.open_levels(),
            Action::NewBoard => self.deal_again(),
            // "Keep playing" is selected, since Space may well be the next key.
            Action::Retry if self.table.is_under_way() => self.open_page(Page::ConfirmRetry, 1),
            Action::Retry => self.retry(),
            Action::Pause => self.open_page(Page::Pause, 0),
            Action::Hint => self.next_hint(),
            Action::Odds => self.toggle_odds(),
            Action::Undo => self.undo(),
            Action::Review => self.review(),
            Action::Share => self.share(),
            Action::Help => self.open_help(),
            Action::Menu => self.open_main_menu(),
            Action::Quit => self.quit(),
        }
        if self.table.cursor != cursor {
            self.follow_cursor();
        }
    }

    pub(super) fn reveal(&mut self, pos: Pos) {
        self.play(Move::Reveal(pos));
    }

    pub(super) fn toggle_mark(&mut self, pos: Pos, mark: Mark) {
        self.play(match (self.table.game().face(pos), mark) {
            (Face::Open(_), Mark::Flag) if self.settings.game.flag_chord => Move::FlagAround(pos),
            (Face::Flag, Mark::Flag) | (Face::Doubt, Mark::Doubt) => Move::Mark(pos, None),
            _ => Move::Mark(pos, Some(mark)),
        });
    }

    pub(super) fn play(&mut self, played: Move) {
        self.warned_of = None;
        match self.log(Act::Move(played)) {
            Ok(()) if played.opens() => self.on_opened(),
            // The result stays in the message line.
            Ok(()) | Err(IllegalMove::GameOver) => {}
            Err(IllegalMove::Undealt) => self.deal_mines(played.pos()),
            Err(illegal) => self.warn(self.look.words.illegal_move(illegal, self.table.size())),
        }
    }

    fn on_opened(&mut self) {
        self.position_changed();
        if self.table.game().status().is_over() {
            self.record_result();
        }
    }

    fn undo(&mut self) {
        if !self.table.play.can_undo() {
            return self.warn(self.look.words.nothing_to_undo().to_owned());
        }
        if !self.confirms_unranking(Action::Undo) {
            return;
        }
        // The result is in the history for good, so play goes on in a copy.
        if self.table.result.take().is_some() {
            self.table.play = self.table.play.branch();
            self.notice = Some(Notice::new(Tone::Plain, self.look.words.playing_on()));
        }
        if self.log(Act::Undo).is_ok() {
            self.position_changed();
        }
    }

    fn jump_along_frontier(&mut self, order: Order) {
        match self.table.frontier_cell(order) {
            Some(pos) => self.table.cursor = pos,
            None => self.warn(self.look.words.no_frontier().to_owned()),
        }
    }

    pub(super) fn prompt(&mut self, prompt: Option<Prompt>) {
        *self.screens.top_mut() = Screen::Board(prompt);
    }

    pub(super) fn on_prompt_key(&mut self, key: Key) {
        let action = self.settings.keymap.action(key);
        let Screen::Board(Some(Prompt::GoTo(field))) = self.screens.top_mut() else { return };
        match (key, key.typed(), action) {
            (Key::ENTER, ..) => {
                let typed = text::coordinates(field.text());
                self.prompt(None);
                self.go_to(typed);
            }
            (Key::BACKSPACE, ..) if !field.text().is_empty() => field.backspace(),
            (_, Some(typed @ ('0'..='9' | ' ' | ',')), _) => field.insert(typed),
            (Key::ESC | Key::BACKSPACE, ..) | (.., Some(Action::GoTo)) => self.prompt(None),
            (_, Some(typed), _) => field.insert(typed),
            _ => {}
        }
    }

    fn go_to(&mut self, typed: Option<(i64, i64)>) {
        let (size, words) = (self.table.size(), &self.look.words);
        match typed.map(|(row, col)| size.cell(row, col)) {
            Some(Some(pos)) => self.put_cursor(pos),
            Some(None) => self.warn(words.illegal_move(IllegalMove::OffBoard, size)),
            None => self.warn(words.go_to_form(size.rows(), size.cols())),
        }
    }

    fn since_result(&self) -> Option<Millis> {
        Some(self.now.uptime - self.table.result?.at?)
    }

    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub fn celebration(&self) -> Option<f32> {
        let is_shown = matches!(self.screen(), Screen::Board(_));
        let since = self.since_result().filter(|&since| since < CELEBRATION)?;
        (is_shown && self.table.game().status() == Status::Won)
            .then(|| since.0 as f32 / CELEBRATION.0 as f32)
    }
}
