//! What the player can mean by a key.

use super::{Key, Keyword};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    One,
    Five,
    Edge,
}

macro_rules! actions {
    ($($name:literal => $action:expr, $keys:expr;)+) => {
        const NAMES_AND_KEYS: &[(&str, &[&str])] = &[$(($name, &$keys)),+];
        const ACTIONS: &[Action] = &[$($action),+];
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction, Reach),
    Next,
    Previous,
    GoTo,
    Reveal,
    Flag,
    Doubt,
    Chord,
    Tool,
    Levels,
    NewBoard,
    Retry,
    Pause,
    Hint,
    Odds,
    Undo,
    Review,
    Share,
    Help,
    Menu,
    Quit,
}

actions! {
    "left" => Action::Move(Direction::Left, Reach::One), ["left", "h"];
    "down" => Action::Move(Direction::Down, Reach::One), ["down", "j"];
    "up" => Action::Move(Direction::Up, Reach::One), ["up", "k"];
    "right" => Action::Move(Direction::Right, Reach::One), ["right", "l"];
    "far_left" => Action::Move(Direction::Left, Reach::Five), ["shift-left", "shift-h"];
    "far_down" => Action::Move(Direction::Down, Reach::Five), ["shift-down", "shift-j"];
    "far_up" => Action::Move(Direction::Up, Reach::Five), ["shift-up", "shift-k"];
    "far_right" => Action::Move(Direction::Right, Reach::Five), ["shift-right", "shift-l"];
    "row_start" => Action::Move(Direction::Left, Reach::Edge), ["home", "0"];
    "row_end" => Action::Move(Direction::Right, Reach::Edge), ["end", "$"];
    "top" => Action::Move(Direction::Up, Reach::Edge), ["pageup"];
    "bottom" => Action::Move(Direction::Down, Reach::Edge), ["pagedown"];
    "next" => Action::Next, ["tab"];
    "previous" => Action::Previous, ["shift-tab"];
    "go_to" => Action::GoTo, ["g"];
    "reveal" => Action::Reveal, ["space", "enter"];
    "flag" => Action::Flag, ["f"];
    "doubt" => Action::Doubt, ["d"];
    "chord" => Action::Chord, ["c"];
    "tool" => Action::Tool, ["m"];
    "levels" => Action::Levels, ["n"];
    "new_board" => Action::NewBoard, ["f2"];
    "retry" => Action::Retry, ["r"];
    "pause" => Action::Pause, ["p"];
    "hint" => Action::Hint, ["t"];
    "odds" => Action::Odds, ["o"];
    "undo" => Action::Undo, ["u"];
    "review" => Action::Review, ["v"];
    "share" => Action::Share, ["s"];
    "help" => Action::Help, ["?", "f1"];
    "menu" => Action::Menu, ["esc"];
    "quit" => Action::Quit, ["q"];
}

impl Action {
    fn entry(self) -> (&'static str, &'static [&'static str]) {
        let mut entries = ACTIONS.iter().zip(NAMES_AND_KEYS);
        entries.find(|&(&action, _)| action == self).map_or(("", &[]), |(_, &entry)| entry)
    }

    pub fn default_keys(self) -> impl Iterator<Item = Key> {
        self.entry().1.iter().filter_map(|name| Key::from_name(name))
    }
}

impl Keyword for Action {
    const ALL: &'static [Self] = ACTIONS;

    fn keyword(self) -> &'static str {
        self.entry().0
    }
}
