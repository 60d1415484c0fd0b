//! The actions that keys can be bound to.

use super::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

/// How far the cursor moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    One,
    Five,
    Edge,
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

/// Makes the list of all actions and a `match` on them from the same rows. The `match` must be
/// exhaustive, so an action without a row does not compile.
macro_rules! actions {
    ($($action:ident $(($($field:path),+))? => $name:literal, $keys:expr;)+) => {
        impl strum::VariantArray for Action {
            const VARIANTS: &[Self] = &[$(Self::$action $(($($field),+))?),+];
        }

        impl Action {
            fn name_and_keys(self) -> (&'static str, &'static [&'static str]) {
                match self { $(Self::$action $(($($field),+))? => ($name, &$keys)),+ }
            }
        }
    };
}

// Each action, its name under `[keys]`, and its default keys.
actions! {
    Move(Direction::Left, Reach::One) => "left", ["left", "h"];
    Move(Direction::Down, Reach::One) => "down", ["down", "j"];
    Move(Direction::Up, Reach::One) => "up", ["up", "k"];
    Move(Direction::Right, Reach::One) => "right", ["right", "l"];
    Move(Direction::Left, Reach::Five) => "far_left", ["shift-left", "shift-h"];
    Move(Direction::Down, Reach::Five) => "far_down", ["shift-down", "shift-j"];
    Move(Direction::Up, Reach::Five) => "far_up", ["shift-up", "shift-k"];
    Move(Direction::Right, Reach::Five) => "far_right", ["shift-right", "shift-l"];
    Move(Direction::Left, Reach::Edge) => "row_start", ["home", "0"];
    Move(Direction::Right, Reach::Edge) => "row_end", ["end", "$"];
    Move(Direction::Up, Reach::Edge) => "top", ["pageup"];
    Move(Direction::Down, Reach::Edge) => "bottom", ["pagedown"];
    Next => "next", ["tab"];
    Previous => "previous", ["shift-tab"];
    GoTo => "go_to", ["g"];
    Reveal => "reveal", ["space", "enter"];
    Flag => "flag", ["f"];
    Doubt => "doubt", ["d"];
    Chord => "chord", ["c"];
    Tool => "tool", ["m"];
    Levels => "levels", ["n"];
    NewBoard => "new_board", ["f2"];
    Retry => "retry", ["r"];
    Pause => "pause", ["p"];
    Hint => "hint", ["t"];
    Odds => "odds", ["o"];
    Undo => "undo", ["u"];
    Review => "review", ["v"];
    Share => "share", ["s"];
    Help => "help", ["?", "f1"];
    Menu => "menu", ["esc"];
    Quit => "quit", ["q"];
}

impl Action {
    pub fn default_keys(self) -> impl Iterator<Item = Key> {
        self.name_and_keys().1.iter().filter_map(|name| Key::from_name(name))
    }
}

impl From<Action> for &'static str {
    fn from(action: Action) -> Self {
        action.name_and_keys().0
    }
}
