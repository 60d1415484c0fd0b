//! What more than one screen says about the live game.

use super::context::Context;
use crate::engine::IllegalMove;
use crate::store::FileFault;
use crate::widgets::{Notice, Tone};

/// Says why a move of the live game did nothing. After the game's end, its result stays in view.
pub fn explain_refusal(illegal: IllegalMove, cx: &mut Context) {
    if illegal != IllegalMove::GameOver {
        let size = cx.game().play().game().size();
        cx.warn(cx.words().illegal_move(illegal, size));
    }
}

/// Points to the marked start of a board that was dealt beforehand.
pub fn start_message(cx: &Context) -> String {
    cx.words().start_is_safe(cx.appearance.glyphs.safe)
}

/// The warning to show for as long as games cannot be saved.
pub fn save_warning(cx: &Context) -> Option<Notice> {
    let fault = cx.game().save_fault.as_ref()?;
    let words = cx.words();
    let cause = fault.describe(&words);
    let text = match fault {
        FileFault::HistoryBlocked(_) => cause,
        _ => words.game_not_saved(cause),
    };
    Some(Notice::new(Tone::Warning, text))
}
