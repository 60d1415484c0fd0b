//! Turns keys and clicks into the same reveal, flag, doubt and chord moves.

use crate::config::{Action, GameOptions, Settings};
use crate::engine::{Face, Game, Mark, Move, Pos};
use crate::live_game::Tool;
use crate::screens::common::{Gesture, Input};
use crate::widgets::Target;

/// The move that an input asks for, if any. A key acts on the cursor, and a click where it lands.
pub fn chosen_move(
    input: &Input,
    cursor: Pos,
    tool: Tool,
    game: &Game,
    settings: &Settings,
) -> Option<Move> {
    let options = settings.game;
    match *input {
        Input::Key(key) => key_move(settings.keymap.action(key)?, cursor, game, options),
        Input::Gesture(Gesture::Click(Target::Cell(pos))) => {
            Some(click_move(tool, pos, game, options))
        }
        Input::Gesture(Gesture::RightClick(Target::Cell(pos))) => {
            Some(right_click_move(pos, game, options))
        }
        Input::Gesture(Gesture::Chord(Target::Cell(pos))) => Some(Move::Chord(pos)),
        _ => None,
    }
}

fn key_move(action: Action, pos: Pos, game: &Game, options: GameOptions) -> Option<Move> {
    match action {
        Action::Reveal if game.is_open(pos) => Some(Move::Chord(pos)),
        Action::Reveal => Some(Move::Reveal(pos)),
        Action::Flag => Some(toggle_flag(pos, game, options)),
        Action::Doubt => Some(toggle_doubt(pos, game)),
        Action::Chord => Some(Move::Chord(pos)),
        _ => None,
    }
}

fn click_move(tool: Tool, pos: Pos, game: &Game, options: GameOptions) -> Move {
    let flags_around = tool == Tool::Flag && options.flag_chord;
    if game.is_open(pos) && options.click_to_chord && !flags_around {
        return Move::Chord(pos);
    }
    match tool {
        Tool::Reveal => Move::Reveal(pos),
        Tool::Flag => toggle_flag(pos, game, options),
        Tool::Doubt => toggle_doubt(pos, game),
    }
}

fn right_click_move(pos: Pos, game: &Game, options: GameOptions) -> Move {
    match game.face(pos) {
        Face::Flag if options.doubt_on_right_click => toggle_doubt(pos, game),
        Face::Doubt => toggle_doubt(pos, game),
        _ => toggle_flag(pos, game, options),
    }
}

fn toggle_flag(pos: Pos, game: &Game, options: GameOptions) -> Move {
    match game.face(pos) {
        Face::Open(_) if options.flag_chord => Move::FlagAround(pos),
        Face::Flag => Move::Mark(pos, None),
        _ => Move::Mark(pos, Some(Mark::Flag)),
    }
}

fn toggle_doubt(pos: Pos, game: &Game) -> Move {
    match game.face(pos) {
        Face::Doubt => Move::Mark(pos, None),
        _ => Move::Mark(pos, Some(Mark::Doubt)),
    }
}
