//! The actions that keys can be bound to.

use super::key::Key;
use crate::i18n::Words;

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

/// What the table below says of one action.
struct ActionRow {
    name: &'static str,
    keys: &'static [&'static str],
    label: fn(&Words) -> &'static str,
    help: fn(&Words) -> &'static str,
}

/// Makes the list of all actions and a `match` on them from the same rows. The `match` must be
/// exhaustive, so an action without a row does not compile.
macro_rules! actions {
    ($($action:ident $(($direction:ident, $reach:ident))?
        => $name:literal, $keys:expr, $label:ident, $help:ident;)+) => {
        impl strum::VariantArray for Action {
            const VARIANTS: &[Self] = &[$(Self::$action $((Direction::$direction, Reach::$reach))?),+];
        }

        impl Action {
            fn row(self) -> ActionRow {
                match self {
                    $(Self::$action $((Direction::$direction, Reach::$reach))? =>
                        ActionRow { name: $name, keys: &$keys, label: Words::$label, help: Words::$help }),+
                }
            }
        }
    };
}

// Each action has a name under `[keys]`, default keys, a label, and a text for the help page.
actions! {
    Move(Left, One) => "left", ["left", "h"], action_left, help_move;
    Move(Down, One) => "down", ["down", "j"], action_down, help_move;
    Move(Up, One) => "up", ["up", "k"], action_up, help_move;
    Move(Right, One) => "right", ["right", "l"], action_right, help_move;
    Move(Left, Five) => "far_left", ["shift-left", "shift-h"], action_far_left, help_move_far;
    Move(Down, Five) => "far_down", ["shift-down", "shift-j"], action_far_down, help_move_far;
    Move(Up, Five) => "far_up", ["shift-up", "shift-k"], action_far_up, help_move_far;
    Move(Right, Five) => "far_right", ["shift-right", "shift-l"], action_far_right, help_move_far;
    Move(Left, Edge) => "row_start", ["home", "0"], action_row_start, help_row_ends;
    Move(Right, Edge) => "row_end", ["end", "$"], action_row_end, help_row_ends;
    Move(Up, Edge) => "top", ["pageup"], action_top, help_column_ends;
    Move(Down, Edge) => "bottom", ["pagedown"], action_bottom, help_column_ends;
    Next => "next", ["tab"], action_next, help_next;
    Previous => "previous", ["shift-tab"], action_previous, help_next;
    GoTo => "go_to", ["g"], action_go_to, help_go_to;
    Reveal => "reveal", ["space", "enter"], tool_reveal, help_reveal;
    Flag => "flag", ["f"], tool_flag, help_flag;
    Doubt => "doubt", ["d"], tool_doubt, help_doubt;
    Chord => "chord", ["c"], action_chord, help_chord;
    Tool => "tool", ["m"], action_tool, help_tool;
    Levels => "levels", ["n"], menu_difficulty, help_levels;
    NewBoard => "new_board", ["f2"], action_new_board, help_new_board;
    Retry => "retry", ["r"], action_retry, help_retry;
    Pause => "pause", ["p"], help_pause, help_pause;
    Hint => "hint", ["t"], action_hint, help_hint;
    Odds => "odds", ["o"], action_odds, help_odds;
    Undo => "undo", ["u"], action_undo, help_undo;
    Review => "review", ["v"], action_review, help_review;
    Share => "share", ["s"], share_title, help_share;
    Help => "help", ["?", "f1"], menu_help, help_help;
    Menu => "menu", ["esc"], main_menu, help_menu;
    Quit => "quit", ["q"], menu_quit, help_quit;
}

impl Action {
    pub fn default_keys(self) -> impl Iterator<Item = Key> {
        self.row()
            .keys
            .iter()
            .filter_map(|name| Key::from_name(name))
    }

    pub fn label(self, words: Words) -> &'static str {
        (self.row().label)(&words)
    }

    /// Actions with the same text share a line of the help page.
    pub fn help(self, words: Words) -> &'static str {
        (self.row().help)(&words)
    }
}

impl From<Action> for &'static str {
    fn from(action: Action) -> Self {
        action.row().name
    }
}
