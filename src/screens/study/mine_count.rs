//! The prompt for a position's mine count.

use crate::config::{Direction, Key};
use crate::screens::common::{Context, TextField, back_button, plain_character};
use crate::widgets::{KeyButton, Notice, Tone};

pub struct MineCountPrompt(TextField);

impl MineCountPrompt {
    pub fn new(mines: Option<usize>) -> Self {
        Self(mines.map(TextField::holding).unwrap_or_default())
    }

    /// Returns whether the prompt stays open.
    pub fn press(&mut self, key: Key, cx: &mut Context) -> bool {
        match key {
            Key::ESC => return false,
            Key::ENTER => return !self.submit(cx),
            Key::BACKSPACE => self.0.backspace(),
            _ => {
                if let Some(digit @ '0'..='9') = plain_character(key) {
                    self.0.insert(digit);
                }
            }
        }
        true
    }

    pub fn paste(&mut self, text: &str) {
        self.0.paste(text);
    }

    /// A narrow window has no room for a button for each digit, so the wheel changes the count too.
    pub fn turn(&mut self, direction: Direction) {
        let mines: usize = self.0.text().parse().unwrap_or(0);
        match direction {
            Direction::Up => self.0 = TextField::holding(mines.saturating_add(1)),
            Direction::Down if mines > 1 => self.0 = TextField::holding(mines - 1),
            Direction::Down => self.0 = TextField::default(),
            Direction::Left | Direction::Right => {}
        }
    }

    /// Returns whether the count was taken. An empty field means that there is none.
    fn submit(&mut self, cx: &mut Context) -> bool {
        let cells = cx.editor.size().cells();
        let mines: Option<usize> = self.0.text().parse().ok();
        let is_valid = self.0.text().is_empty() || mines.is_some_and(|mines| mines <= cells);
        if !is_valid {
            cx.warn(cx.words().study_count_range(cells));
            self.0.select_all();
            return false;
        }
        cx.editor.change(|diagram| diagram.mines = mines);
        if mines != cx.editor.diagram().count() {
            cx.warn(cx.words().study_count_unused());
        }
        true
    }

    pub fn notice(&self, cx: &Context) -> Notice {
        let question = cx.words().study_count_prompt();
        Notice::new(Tone::Plain, format!("{question} {}_", self.0.text()))
    }

    /// The digits are buttons, so that the mouse alone can give a count.
    pub fn keys(cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut buttons = vec![KeyButton::new(Key::ENTER, words.key_set()).named()];
        if cx.settings().mouse {
            buttons.extend(('0'..='9').map(|digit| KeyButton::new(Key::letter(digit), "")));
        }
        buttons.push(KeyButton::new(Key::BACKSPACE, ""));
        buttons.push(back_button(cx));
        buttons
    }
}
