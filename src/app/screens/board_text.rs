//! The board screen's message line and key line.

use super::{Prompt, Screen};
use crate::app::layout::Button;
use crate::app::{App, Notice, Tone};
use crate::config::{Action, Key};
use crate::engine::Status;

impl App {
    pub fn board_message(&self) -> Option<Notice> {
        let (words, size) = (&self.look.words, self.table().size());
        if let Screen::Board(Some(Prompt::GoTo(field))) = self.screen() {
            let question = words.go_to_prompt(size.rows(), size.cols());
            return Some(Notice::new(Tone::Plain, format!("{question} {}_", field.text())));
        }
        let asked_for =
            self.notice.clone().or_else(|| self.job_notice()).or_else(|| self.assist_notice());
        asked_for.or_else(|| match self.playback() {
            Some(playback) => Some(self.viewer_notice(playback)),
            None => self.status_notice(),
        })
    }

    fn status_notice(&self) -> Option<Notice> {
        let (words, play) = (&self.look.words, &self.table.play);
        let (tone, text) =
            match (play.game().status(), play.record().board.as_ref().map(|board| board.start)) {
                (Status::Fresh, None) => (Tone::Quiet, words.first_is_safe().into()),
                (Status::Fresh, Some(None)) => (Tone::Quiet, words.given_board().into()),
                (Status::Fresh, Some(Some(start))) => {
                    (Tone::Plain, words.start_is_safe(words.place(start)))
                }
                (Status::Playing, _) => return self.save_warning(),
                (Status::Won, _) if self.is_new_best() => {
                    (Tone::Good, words.won_best(play.time().in_seconds()))
                }
                (Status::Won, _) => (Tone::Good, words.won(play.time().in_seconds())),
                (Status::Lost, _) => (Tone::Bad, words.lost().into()),
            };
        Some(Notice::new(tone, text))
    }

    /// The most useful come first, since those at the end are dropped where the line is short.
    pub(super) fn board_buttons(&self, prompt: Option<&Prompt>) -> Vec<Button> {
        let words = &self.look.words;
        if prompt.is_some() {
            return vec![
                Button::new(Key::ENTER, words.key_go()),
                Button::new(Key::ESC, words.key_back()),
            ];
        }
        let levels = (Action::Levels, words.key_levels());
        let (undo, review) =
            ((Action::Undo, words.key_undo()), (Action::Review, words.key_review()));
        let (again, retry) =
            ((Action::Reveal, words.key_again()), (Action::Retry, words.key_retry()));
        let share = (Action::Share, words.key_share());
        let spare = match self.table.game().status() {
            Status::Won => vec![again, review, share, levels, retry],
            Status::Lost => vec![again, undo, review, share, retry, levels],
            Status::Fresh | Status::Playing => vec![
                (Action::Reveal, words.key_reveal()),
                (Action::Flag, words.key_flag()),
                (Action::Hint, words.key_hint()),
                levels,
                (Action::Pause, words.key_pause()),
                (Action::Doubt, words.key_doubt()),
                (Action::Odds, words.key_odds()),
                undo,
            ],
        };
        let vital = [
            (Action::Menu, words.key_menu()),
            (Action::Help, words.key_help()),
            (Action::Quit, words.key_quit()),
        ];
        let button = |(action, label)| self.button(action, label);
        spare
            .into_iter()
            .filter_map(button)
            .chain(vital.into_iter().filter_map(button).map(Button::vital))
            .collect()
    }
}
