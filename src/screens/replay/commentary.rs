//! What a replay says under its board, where there is neither a verdict nor a hint.

use super::playback::Playback;
use crate::coach::{Happening, Pause};
use crate::config::Action;
use crate::engine::Face;
use crate::i18n::{Highlight, LitGroup};
use crate::screens::board_view::Scene;
use crate::screens::common::{Context, key_name};
use crate::widgets::{Notice, Tone};

/// Speaks of the moment ahead, or else of the whole game.
pub fn add_to(scene: &mut Scene, playback: &Playback, cx: &Context) {
    let words = cx.words();
    let happening = playback.moment_ahead().map(|moment| &moment.what);
    let mut notice = match happening {
        Some(Happening::Pause(pause)) => Notice::new(Tone::Plain, pause_text(pause, cx)),
        Some(Happening::WrongFlag(flag)) => {
            scene.marked = Some(LitGroup {
                highlight: Highlight::WrongFlag,
                cells: vec![flag.cell],
            });
            let glyph = cx.appearance.glyphs.face(Face::WrongFlag);
            Notice::new(Tone::Plain, words.replay_wrong_flag(glyph))
        }
        _ => Notice::new(Tone::Quiet, guesses_text(playback, cx)),
    };

    let mut sentences = vec![notice.text];
    if let Some(warning) = words.mode_warning(playback.record.origin) {
        sentences.push(warning.into());
    }
    notice.text = words.join(sentences);
    scene.message = Some(notice);
}

fn pause_text(pause: &Pause, cx: &Context) -> String {
    let words = cx.words();
    let length = pause.length.in_tenths();
    let hint_key = key_name(Action::Hint, cx);
    match pause.pattern {
        Some(pattern) => words.replay_pause(length, words.a_pattern(pattern), hint_key),
        None => words.replay_pause_to_guess(length, hint_key),
    }
}

fn guesses_text(playback: &Playback, cx: &Context) -> String {
    let words = cx.words();
    if playback.moments.is_none() {
        return words.still_judging().into();
    }
    match playback.guesses().count() {
        0 => words.no_guesses().into(),
        count => words.guess_count(count),
    }
}
