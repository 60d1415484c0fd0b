//! The names of boards, and the board that is dealt by default.

use super::context::Context;

use crate::config::{Level, LevelName};
use crate::engine::Spec;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::Rules;
use crate::widgets::Tone;

/// The board that Play deals.
pub fn default_spec(cx: &Context) -> Spec {
    cx.settings().default_spec(cx.game().last_played)
}

/// The board that the custom form starts from: the last one played, if that was no level's.
pub fn custom_spec(cx: &Context) -> Spec {
    let levels = &cx.settings().levels;
    if let Some(last) = cx.game().last_played.map(Spec::dealable)
        && levels.name_of(last) == &LevelName::Custom
    {
        return last;
    }
    levels.spec(&LevelName::Custom)
}

pub fn make_default(level: Level, cx: &mut Context) {
    let words = cx.words();
    let name = level.name.label(&words);
    cx.say(Tone::Good, words.now_default(name, words.spec(level.spec)));
    cx.set_default_level(level);
}

/// A level's name, or the size and mines of a board that has no name.
pub fn board_name(spec: Spec, cx: &Context) -> String {
    match cx.settings().levels.name_of(spec) {
        LevelName::Custom => cx.words().spec(spec),
        name => name.label(&cx.words()).into(),
    }
}

/// A board's name, with the way in which it was dealt unless that is the usual one.
pub fn kind_name(rules: Rules, cx: &Context) -> String {
    let name = board_name(rules.spec, cx);
    if rules.kind == BoardKind::default() && rules.first_reveal == FirstReveal::default() {
        return name;
    }
    let words = cx.words();
    [&name, words.dealing_rule(rules)].join(words.between_items())
}
