//! The keys that type a position, each beside the tile that it makes.

use ratatui::text::{Line, Span};

use crate::config::Role;
use crate::engine::Face;
use crate::widgets::appearance::Appearance;
use crate::widgets::board::{Shade, Tile};
use crate::widgets::text::padded;

const KEY_COLUMNS: u16 = 9;

pub fn legend(flag_key: String, appearance: &Appearance) -> Vec<Line<'static>> {
    let words = appearance.words;
    let zero_keys = format!("0 {}", words.name_space());
    let entries = [
        (Face::Open(2), "1-8".into(), words.key_number()),
        (Face::Open(0), zero_keys, words.key_empty()),
        (Face::Covered, ". x".into(), words.key_covered()),
        (Face::Flag, flag_key, words.key_flag()),
    ];
    let mut lines = Vec::new();
    for (face, keys, meaning) in entries {
        lines.push(Line::from(vec![
            Span::styled(padded(&keys, KEY_COLUMNS), appearance.bold(Role::Accent)),
            Tile::of(face, Shade::Usual, appearance).span(appearance),
            Span::raw(format!("  {meaning}")),
        ]));
    }
    lines
}
