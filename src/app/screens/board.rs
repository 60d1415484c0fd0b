//! The board screen: actions become moves, and moves become entries of the record.

use super::field::Field;
use super::{Page, Screen};
use crate::app::layout::Button;
use crate::app::table::Order;
use crate::app::{App, Notice, Tone};
use crate::config::{Action, Key};
use crate::engine::{Face, IllegalMove, Mark, Move, Pos, Status};
use crate::formats::text;
use crate::record::{Act, Entry, Millis};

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
        if key == Key::ESC && self.jobs.is_busy() {
            self.stop_assisting();
            return self.warn(self.look.words.cancelled().to_owned());
        }
        let Some(action) = self.settings.keymap.action(key) else { return };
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
        let entry = Entry { at: self.table.clock.elapsed(), act: Act::Move(played) };
        match self.table.play.apply(entry) {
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
            self.table.ended_at = Some(self.now.uptime);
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
        self.table.ended_at.map(|ended| self.now.uptime - ended)
    }

    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub fn celebration(&self) -> Option<f32> {
        let is_shown = matches!(self.screen(), Screen::Board(_));
        let since = self.since_result().filter(|&since| since < CELEBRATION)?;
        (is_shown && self.table.game().status() == Status::Won)
            .then(|| since.0 as f32 / CELEBRATION.0 as f32)
    }

    /// What the message line says.
    pub fn board_message(&self) -> Option<Notice> {
        let (words, size) = (&self.look.words, self.table.size());
        if let Screen::Board(Some(Prompt::GoTo(field))) = self.screen() {
            let question = words.go_to_prompt(size.rows(), size.cols());
            return Some(Notice::new(Tone::Plain, format!("{question} {}_", field.text())));
        }
        let start = self.table.play.record().board.as_ref().map(|board| board.start);
        let asked_for =
            self.notice.clone().or_else(|| self.job_notice()).or_else(|| self.assist_notice());
        asked_for.or_else(|| match (self.table.game().status(), start) {
            (Status::Fresh, None) => Some(Notice::new(Tone::Quiet, words.first_is_safe())),
            (Status::Fresh, Some(None)) => Some(Notice::new(Tone::Quiet, words.given_board())),
            (Status::Fresh, Some(Some(start))) => {
                Some(Notice::new(Tone::Plain, words.start_is_safe(words.place(start))))
            }
            (Status::Playing, _) => None,
            (Status::Won, _) => {
                Some(Notice::new(Tone::Good, words.won(self.table.play.time().in_seconds())))
            }
            (Status::Lost, _) => Some(Notice::new(Tone::Bad, words.lost())),
        })
    }

    pub(super) fn board_buttons(&self, prompt: Option<&Prompt>) -> Vec<Button> {
        let words = &self.look.words;
        if prompt.is_some() {
            return vec![
                Button::new(Key::ENTER, words.key_go()),
                Button::new(Key::ESC, words.key_back()),
            ];
        }
        let moves = match self.table.game().status().is_over() {
            true => vec![(Action::Reveal, words.key_again()), (Action::Retry, words.key_retry())],
            false => vec![
                (Action::Reveal, words.key_reveal()),
                (Action::Flag, words.key_flag()),
                (Action::Doubt, words.key_doubt()),
                (Action::Hint, words.key_hint()),
            ],
        };
        let others = [(Action::Levels, words.key_levels())].into_iter().chain(
            [(Action::Odds, words.key_odds()), (Action::Pause, words.key_pause())]
                .into_iter()
                .filter(|_| self.table.is_under_way()),
        );
        let vital = [
            (Action::Menu, words.key_menu()),
            (Action::Help, words.key_help()),
            (Action::Quit, words.key_quit()),
        ];
        let button = |(action, label)| self.button(action, label);
        let spare = moves.into_iter().chain(others).filter_map(button);
        spare.chain(vital.into_iter().filter_map(button).map(Button::vital)).collect()
    }
}
