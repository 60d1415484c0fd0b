//! Takes a game's position to Study.

use super::context::Context;
use super::keys::menu_action;
use super::route::Route;
use super::screen::Nav;
use crate::config::Key;
use crate::record::Play;
use crate::study::Diagram;
use crate::widgets::KeyButton;

/// The first of these that the keymap leaves free opens a game's position in Study.
const STUDY_KEYS: [char; 3] = ['a', 'e', '@'];

pub fn study_key(cx: &Context) -> Option<Key> {
    let is_free = |&key: &Key| menu_action(key, cx).is_none();
    STUDY_KEYS.into_iter().map(Key::letter).find(is_free)
}

/// Like a bound key, it works with Caps Lock and in other alphabets.
pub fn is_study_key(key: Key, cx: &Context) -> bool {
    menu_action(key, cx).is_none() && Some(key.latin().small()) == study_key(cx)
}

pub fn study_button(cx: &Context) -> Option<KeyButton> {
    Some(KeyButton::new(study_key(cx)?, cx.words().key_study()))
}

/// What the player sees of a game, or saw before the move that lost it.
pub fn diagram_of(play: &Play) -> Diagram {
    let game = play.position();
    Diagram::of_view(&game.view(), &game.flags())
}

pub fn study_game(play: &Play) -> Nav {
    Nav::Open(Route::Study(Some(diagram_of(play).into())))
}
