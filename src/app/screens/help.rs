//! The help page: the rules, then the keys in force.

use crossterm::event::KeyCode;

use super::Screen;
use crate::app::App;
use crate::app::input::Gesture;
use crate::app::layout::{self, Button, HelpLayout};
use crate::config::{Action, Direction, Key, Reach};

#[derive(Debug, PartialEq, Eq)]
pub enum HelpLine {
    Heading(String),
    Text(String),
    /// A row of the small board, and a line of its caption.
    Picture(u8, String),
    Binding {
        keys: String,
        meaning: String,
    },
}

impl App {
    pub(super) fn open_help(&mut self) {
        let lines = self.help_lines(&HelpLayout::new(self.area));
        let viewers_keys = HelpLine::Heading(self.look.words.action_review().into());
        let scroll =
            self.playback().and_then(|_| lines.iter().position(|line| *line == viewers_keys));
        self.open(Screen::Help { scroll: scroll.unwrap_or(0) });
    }

    pub fn help_lines(&self, page: &HelpLayout) -> Vec<HelpLine> {
        let words = &self.look.words;
        let blank = || HelpLine::Text(String::new());
        let mut lines = vec![HelpLine::Heading(words.help_rules_title().into())];
        lines.extend(
            layout::wrap(words.help_rules(), page.text.width).into_iter().map(HelpLine::Text),
        );
        lines.push(blank());
        let mut caption = layout::wrap(words.help_picture(), page.caption_width());
        caption.resize(caption.len().max(HelpLayout::PICTURE_ROWS), String::new());
        lines.extend((0..=u8::MAX).zip(caption).map(|(row, text)| HelpLine::Picture(row, text)));

        let mouse = [
            (words.help_left(), words.help_left_does()),
            (words.help_right(), words.help_right_does()),
            (words.help_middle(), words.help_middle_does()),
            (words.help_wheel(), words.help_wheel_does()),
        ];
        let mouse = mouse
            .into_iter()
            .filter(|_| self.settings.mouse)
            .map(|(button, does)| (button.into(), does));
        for (title, bindings) in [
            (words.help_keys_title(), self.key_help()),
            (words.help_mouse_title(), mouse.collect()),
            (words.action_review(), self.viewer_help()),
            (words.help_terms_title(), self.glossary()),
        ] {
            if !bindings.is_empty() {
                lines.extend([blank(), HelpLine::Heading(title.into())]);
            }
            for (keys, meaning) in bindings {
                let keys = layout::wrap(&keys, page.keys_width() - 1);
                let meaning = layout::wrap(meaning, page.text.width - page.keys_width());
                let at = |column: &[String], line| column.get(line).cloned().unwrap_or_default();
                let line =
                    |line| HelpLine::Binding { keys: at(&keys, line), meaning: at(&meaning, line) };
                lines.extend((0..keys.len().max(meaning.len())).map(line));
            }
        }
        lines
    }

    fn key_help(&self) -> Vec<(String, &str)> {
        use Direction::{Down, Left, Right, Up};
        let words = &self.look.words;
        let moves = |reach| [Left, Down, Up, Right].map(|direction| Action::Move(direction, reach));
        let [row_start, bottom, top, row_end] = moves(Reach::Edge);
        let groups: &[(&[Action], &str)] = &[
            (&moves(Reach::One), words.help_move()),
            (&[Action::Reveal], words.help_reveal()),
            (&[Action::Flag], words.help_flag()),
            (&[Action::Doubt], words.help_doubt()),
            (&[Action::Chord], words.help_chord()),
            (&[Action::Hint], words.help_hint()),
            (&[Action::Odds], words.help_odds()),
            (&[Action::Undo], words.help_undo()),
            (&[Action::Review], words.help_review()),
            (&[Action::Share], words.help_share()),
            (&[Action::Levels], words.help_levels()),
            (&[Action::NewBoard], words.help_new_board()),
            (&[Action::Retry], words.help_retry()),
            (&[Action::Pause], words.help_pause()),
            (&[Action::Tool], words.help_tool()),
            (&moves(Reach::Five), words.help_move_far()),
            (&[row_start, row_end], words.help_row_ends()),
            (&[top, bottom], words.help_column_ends()),
            (&[Action::Next, Action::Previous], words.help_next()),
            (&[Action::GoTo], words.help_go_to()),
            (&[Action::Help], words.help_help()),
            (&[Action::Menu], words.help_menu()),
            (&[Action::Quit], words.help_quit()),
        ];
        let bound = groups.iter().map(|&(actions, meaning)| (self.keys_of(actions), meaning));
        bound.filter(|(keys, _)| !keys.is_empty()).collect()
    }

    fn glossary(&self) -> Vec<(String, &str)> {
        let words = &self.look.words;
        vec![
            (words.bbbv().into(), words.help_bbbv()),
            (words.efficiency().into(), words.help_efficiency()),
            (words.unranked().into(), words.help_unranked()),
            (words.kind_no_guess().into(), words.about_no_guess()),
            (words.kind_classic().into(), words.help_classic()),
        ]
    }

    fn viewer_help(&self) -> Vec<(String, &str)> {
        let words = &self.look.words;
        vec![
            ("Space".into(), words.help_viewer_play()),
            ("Left Right".into(), words.help_viewer_step()),
            ("Up Down".into(), words.help_viewer_speed()),
            ("1-9, Home End".into(), words.help_viewer_seek()),
            ("Tab Shift+Tab".into(), words.help_viewer_guesses()),
            (self.keys_of(&[Action::Retry]), words.help_viewer_play_on()),
        ]
    }

    /// The first keys of all the actions, then their second keys: `Home End, 0 $`.
    pub(super) fn keys_of(&self, actions: &[Action]) -> String {
        let arrows = self.look.words.arrows();
        let nth_keys = |nth| {
            let keys =
                actions.iter().filter_map(|&action| self.settings.keymap.keys(action).nth(nth));
            match keys.map(|key| key.to_string()).collect::<Vec<_>>().join(" ").as_str() {
                "Left Down Up Right" => arrows.into(),
                "Shift+Left Shift+Down Shift+Up Shift+Right" => format!("Shift+{arrows}"),
                keys => keys.to_owned(),
            }
        };
        (0..).map(nth_keys).take_while(|keys| !keys.is_empty()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn help_buttons(&self) -> Vec<Button> {
        let words = &self.look.words;
        vec![
            Button::new(Key::plain(KeyCode::PageDown), words.key_scroll_down()),
            Button::new(Key::plain(KeyCode::PageUp), words.key_scroll_up()),
        ]
    }

    pub(super) fn on_help_key(&mut self, scroll: usize, key: Key) {
        let page = HelpLayout::new(self.area).text.height as isize - 1;
        match (key.bare(), self.navigation(key)) {
            (Some(KeyCode::PageDown | KeyCode::Char(' ')), _) => self.scroll_help(scroll, page),
            (Some(KeyCode::PageUp), _) => self.scroll_help(scroll, -page),
            (_, Some(Action::Move(Direction::Down, _))) => self.scroll_help(scroll, 1),
            (_, Some(Action::Move(Direction::Up, _))) => self.scroll_help(scroll, -1),
            (_, Some(Action::Move(Direction::Left, Reach::Edge))) => {
                self.scroll_help(scroll, isize::MIN)
            }
            (_, Some(Action::Move(Direction::Right, Reach::Edge))) => {
                self.scroll_help(scroll, isize::MAX)
            }
            (_, Some(Action::Reveal)) => self.back(),
            (_, Some(action)) => self.on_action_off_board(action),
            (_, None) => {}
        }
    }

    pub(super) fn on_help_gesture(&mut self, scroll: usize, gesture: Gesture) {
        match gesture {
            Gesture::Wheel(Direction::Down) => self.scroll_help(scroll, 3),
            Gesture::Wheel(Direction::Up) => self.scroll_help(scroll, -3),
            _ => {}
        }
    }

    fn scroll_help(&mut self, from: usize, lines: isize) {
        let page = HelpLayout::new(self.area);
        let furthest = self.help_lines(&page).len().saturating_sub(page.text.height.into());
        let scroll = from.min(furthest).saturating_add_signed(lines).min(furthest);
        *self.screens.top_mut() = Screen::Help { scroll };
    }
}
