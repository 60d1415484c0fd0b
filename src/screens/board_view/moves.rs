//! Turns keys and clicks into the same reveal, flag, doubt and chord moves.

use super::seam::{aimed_cell, number_at_seam};
use crate::config::{Action, Settings};
use crate::engine::{Face, Game, Mark, Move, Pos};
use crate::live_game::Tool;
use crate::screens::common::{Gesture, Input};

/// What the player asks for, before it is known what the cell holds.
#[derive(Clone, Copy)]
enum CellAction {
    Reveal,
    Flag,
    Doubt,
    Chord,
}

/// The move that an input asks for, if any. A key acts on the cursor, and a click where it lands.
pub fn chosen_move(
    input: &Input,
    cursor: Pos,
    tool: Tool,
    game: &Game,
    settings: &Settings,
) -> Option<Move> {
    let options = settings.game;
    let is_open = |pos| game.is_open(pos);
    let (action, pos) = match *input {
        Input::Key(key) => match settings.keymap.action(key)? {
            Action::Reveal if is_open(cursor) => (CellAction::Chord, cursor),
            Action::Reveal => (CellAction::Reveal, cursor),
            Action::Flag => (CellAction::Flag, cursor),
            Action::Doubt => (CellAction::Doubt, cursor),
            Action::Chord => (CellAction::Chord, cursor),
            _ => return None,
        },
        Input::Gesture(Gesture::Click(target)) => {
            let pos = aimed_cell(target, tool, game)?;
            match tool {
                Tool::Flag if options.flag_chord => (CellAction::Flag, pos),
                _ if is_open(pos) && options.click_to_chord => (CellAction::Chord, pos),
                Tool::Reveal => (CellAction::Reveal, pos),
                Tool::Flag => (CellAction::Flag, pos),
                Tool::Doubt => (CellAction::Doubt, pos),
            }
        }
        Input::Gesture(Gesture::RightClick(target)) => {
            let pos = aimed_cell(target, Tool::Flag, game)?;
            match game.face(pos) {
                Face::Flag if options.doubt_on_right_click => (CellAction::Doubt, pos),
                Face::Doubt => (CellAction::Doubt, pos),
                _ => (CellAction::Flag, pos),
            }
        }
        Input::Gesture(Gesture::Chord(target)) => (
            CellAction::Chord,
            target.cell().or_else(|| number_at_seam(target, game))?,
        ),
        _ => return None,
    };
    Some(match (action, game.face(pos)) {
        (CellAction::Reveal, _) => Move::Reveal(pos),
        (CellAction::Chord, _) => Move::Chord(pos),
        (CellAction::Flag, Face::Open(_)) if options.flag_chord => Move::FlagAround(pos),
        (CellAction::Flag, Face::Flag) | (CellAction::Doubt, Face::Doubt) => Move::Mark(pos, None),
        (CellAction::Flag, _) => Move::Mark(pos, Some(Mark::Flag)),
        (CellAction::Doubt, _) => Move::Mark(pos, Some(Mark::Doubt)),
    })
}
