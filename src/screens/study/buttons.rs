//! Study's key bar.

use super::mine_count::MineCountPrompt;
use super::{Prompt, StudyScreen};
use crate::config::{Action, Key};
use crate::screens::board_view::GoTo;
use crate::screens::common::{Context, StudyCommand, action_button, flag_key, with_exits};
use crate::study::Cuts;
use crate::widgets::KeyButton;

impl StudyScreen {
    pub(super) fn buttons(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut buttons = match &self.prompt {
            Some(Prompt::GoTo(_)) => return GoTo::keys(cx),
            Some(Prompt::MineCount(_)) => return MineCountPrompt::keys(cx),
            None if self.is_explaining_entry(cx) => typing_buttons(cx),
            None => self.asking_buttons(cx),
        };
        buttons.extend([
            StudyCommand::Clear.button(words.key_clear(), cx),
            StudyCommand::MineCount.button(words.key_mine_count(), cx),
            StudyCommand::Redo.button(words.key_redo(), cx),
        ]);
        buttons.extend(action_button(Action::Help, words.key_help(), cx).map(KeyButton::vital));
        with_exits(buttons, cx)
    }

    fn asking_buttons(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let answers = if self.shows_answers {
            words.key_close()
        } else {
            words.key_show()
        };
        let mut buttons = vec![
            self.why_button(cx),
            crop_button(cx),
            StudyCommand::Undo.button(words.key_undo(), cx),
        ];
        buttons.extend(self.accept_button(cx));
        buttons.extend(action_button(Action::Next, words.key_best_cell(), cx));
        buttons.extend([
            StudyCommand::Copy.button(words.key_copy(), cx),
            StudyCommand::Answers.button(answers, cx),
        ]);
        buttons
    }

    fn why_button(&self, cx: &Context) -> KeyButton {
        let words = cx.words();
        let label = match self.inquiry.caption() {
            Some(caption) if caption.step < caption.step_count => words.key_next_step(),
            Some(_) => words.key_done(),
            None => words.key_why(),
        };
        let labels = [words.key_why(), words.key_next_step(), words.key_done()];
        StudyCommand::Why
            .button(label, cx)
            .with_room_for(&labels)
            .named()
    }

    fn accept_button(&self, cx: &Context) -> Option<KeyButton> {
        let words = cx.words();
        let label = if self.offered_count(cx).is_some() {
            words.key_take_count()
        } else if self.inquiry.trusted().is_none() || !self.shows_answers {
            return None;
        } else if self.inquiry.trusts_flags() {
            words.key_doubt()
        } else {
            words.key_trust()
        };
        Some(StudyCommand::Accept.button(label, cx).named())
    }
}

fn typing_buttons(cx: &Context) -> Vec<KeyButton> {
    let words = cx.words();
    vec![
        KeyButton::new(Key::letter('.'), words.key_covered()),
        KeyButton::new(flag_key(cx), words.key_flag()),
        KeyButton::new(Key::ENTER, words.key_end_row()),
        StudyCommand::Undo.button(words.key_undo(), cx),
        crop_button(cx),
    ]
}

fn crop_button(cx: &Context) -> KeyButton {
    let words = cx.words();
    let label = if cx.editor.diagram().cuts == Cuts::ALL {
        words.key_walls()
    } else {
        words.key_crop()
    };
    let button = StudyCommand::Crop.button(label, cx);
    button.with_room_for(&[words.key_walls(), words.key_crop()])
}
