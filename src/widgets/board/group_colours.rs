//! The colours of a hint's clues and sets.
//!
//! They are picked for each palette, so that none is like another, or like a colour that has a
//! meaning of its own there.

use ratatui::style::{Color, Style};

use crate::config::{Palette, Role, shades};
use crate::i18n::COLOURS;

/// The candidates on a dark board and on a light one, the best first. All are among the 256 colours.
const PALE: [u32; 6] = [0x5fd7ff, 0xffaf5f, 0xff87ff, 0xffffff, 0xd7ff5f, 0x5fffaf];
const DEEP: [u32; 6] = [0x005fd7, 0xaf00af, 0x1c1c1c, 0x875f00, 0x005f5f, 0x000087];
/// The candidates on a terminal that has only sixteen colours, each with its ink.
const NAMED: [(Color, Color); 7] = [
    (Color::Cyan, Color::Black),
    (Color::Yellow, Color::Black),
    (Color::Blue, Color::White),
    (Color::Black, Color::White),
    (Color::Gray, Color::Black),
    (Color::Green, Color::Black),
    (Color::DarkGray, Color::White),
];
/// A safe cell, a mine, a flag, and the two kinds of cell that are not lit.
const MEANINGFUL: [Role; 5] = [
    Role::Won,
    Role::Hit,
    Role::FlagTile,
    Role::Covered,
    Role::Open,
];

const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xffffff;
/// A board is dark if black has less contrast than this with its open cells.
const DARK_CONTRAST: f64 = 4.5;
/// Two colours are alike if they are nearer than this in red, green and blue.
const LEAST_DISTANCE: f64 = 90.0;

pub fn group_style(colour: usize, palette: &Palette) -> Style {
    if palette.is_monochrome() {
        return Style::new().bold().underlined();
    }
    let mut styles = mixed_candidates(palette).unwrap_or_else(named_candidates);
    // A user's theme may leave too few that are unlike its own colours. The others then follow.
    styles.sort_by_key(|style| style.bg.is_some_and(|it| is_taken(it, palette)));
    styles[colour % COLOURS]
}

/// `None` if the palette has only the sixteen named colours.
fn mixed_candidates(palette: &Palette) -> Option<Vec<Style>> {
    let open = palette[Role::Open];
    let is_dark = shades::contrast(open, Color::from_u32(BLACK))? < DARK_CONTRAST;
    let ink = shades::like(open, if is_dark { BLACK } else { WHITE })?;
    let backgrounds = if is_dark { PALE } else { DEEP };

    let mut styles = Vec::new();
    for background in backgrounds {
        let background = shades::like(open, background)?;
        styles.push(Style::new().fg(ink).bg(background).bold());
    }
    Some(styles)
}

fn named_candidates() -> Vec<Style> {
    let styles = NAMED.map(|(background, ink)| Style::new().fg(ink).bg(background));
    styles.to_vec()
}

fn is_taken(colour: Color, palette: &Palette) -> bool {
    MEANINGFUL
        .iter()
        .any(|&role| are_alike(colour, palette[role]))
}

/// Named colours have no known values, so each is like itself alone.
fn are_alike(one: Color, other: Color) -> bool {
    match shades::distance(one, other) {
        Some(distance) => distance < LEAST_DISTANCE,
        None => one == other,
    }
}
