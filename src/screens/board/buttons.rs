//! The board screen's key bar, in each state of the game.

use super::panel::is_beginners_loss;
use super::status;
use crate::config::Action;
use crate::engine::Status;
use crate::live_game::Tool;
use crate::screens::board_view::{BoardView, Scene};
use crate::screens::common::{Context, action_button, study_button};
use crate::widgets::KeyButton;

const IN_PLAY: &[Action] = &[
    Action::Reveal,
    Action::Flag,
    Action::Doubt,
    Action::Hint,
    Action::Levels,
    Action::Pause,
    Action::Odds,
    Action::Undo,
    Action::Retry,
    Action::Share,
];
const AFTER_WIN: &[Action] = &[
    Action::Reveal,
    Action::Levels,
    Action::Review,
    Action::Share,
    Action::Retry,
];
const AFTER_LOSS: &[Action] = &[
    Action::Reveal,
    Action::Review,
    Action::Levels,
    Action::Undo,
    Action::Retry,
    Action::Hint,
    Action::Odds,
    Action::Share,
];
const AFTER_DAILY: &[Action] = &[
    Action::Reveal,
    Action::Share,
    Action::Review,
    Action::Retry,
    Action::Levels,
    Action::Hint,
    Action::Undo,
    Action::Odds,
];
/// These come last, and stay in view when the bar is short of room.
const EXITS: &[Action] = &[Action::Menu, Action::Help, Action::Quit];

pub fn of_board(view: &BoardView, scene: &Scene, cx: &Context) -> Vec<KeyButton> {
    let named = action_named_on_screen(view, scene);
    let mut buttons = Vec::new();
    for &action in offered_actions(cx).iter().chain(EXITS) {
        if action == EXITS[0] && status(cx) == Status::Lost {
            buttons.extend(study_button(cx));
        }
        let button = match action {
            Action::Hint => view.hint_button(scene, cx),
            _ => action_button(action, label(action, cx), cx),
        };
        let Some(mut button) = button else {
            continue;
        };
        if let Some(tool) = tool_of(action)
            && !status(cx).is_over()
        {
            button = button.for_tool(tool);
        }
        if named == Some(action) {
            button = button.named();
        } else if stays_in_view(action, cx) {
            button = button.vital();
        }
        buttons.push(button);
    }
    buttons
}

/// The panel offers a beginner the undo, so a mouse must find its button.
fn stays_in_view(action: Action, cx: &Context) -> bool {
    EXITS.contains(&action) || (action == Action::Undo && is_beginners_loss(cx))
}

fn offered_actions(cx: &Context) -> &'static [Action] {
    match status(cx) {
        Status::Fresh | Status::Playing => IN_PLAY,
        Status::Won | Status::Lost if cx.game().daily().is_some() => AFTER_DAILY,
        Status::Won => AFTER_WIN,
        Status::Lost => AFTER_LOSS,
    }
}

/// The action whose key the message or the caption tells the player to press.
fn action_named_on_screen(view: &BoardView, scene: &Scene) -> Option<Action> {
    if let Some(action) = scene
        .message
        .as_ref()
        .and_then(|message| message.named_action)
    {
        return Some(action);
    }
    if view
        .assist
        .shown_verdict()
        .is_some_and(|verdict| !verdict.is_mistake())
    {
        return Some(Action::Levels);
    }
    scene.caption.is_some().then_some(Action::Hint)
}

fn label(action: Action, cx: &Context) -> &'static str {
    let words = cx.words();
    match action {
        Action::Reveal if status(cx).is_over() => words.key_again(),
        Action::Reveal => words.key_reveal(),
        Action::Flag => words.key_flag(),
        Action::Doubt => words.key_doubt(),
        Action::Odds => words.key_odds(),
        Action::Undo => words.key_undo(),
        Action::Levels => words.key_levels(),
        Action::Pause => words.key_pause(),
        Action::Review => words.key_review(),
        Action::Share => words.key_share(),
        Action::Retry => words.key_retry(),
        Action::Menu => words.key_menu(),
        Action::Help => words.key_help(),
        _ => words.key_quit(),
    }
}

/// The tool that a click on this action's button chooses.
fn tool_of(action: Action) -> Option<Tool> {
    match action {
        Action::Reveal => Some(Tool::Reveal),
        Action::Flag => Some(Tool::Flag),
        Action::Doubt => Some(Tool::Doubt),
        _ => None,
    }
}
