//! The characters of each glyph set.

use ratatui::symbols::border;

use crate::config::{Direction, GlyphSet};
use crate::engine::Face;

pub struct Glyphs {
    covered: &'static str,
    pub flag: &'static str,
    mine: &'static str,
    hit_mine: &'static str,
    wrong_flag: &'static str,
    /// Marks a cell that the solver has proved safe.
    pub safe: &'static str,
    /// Marks a cell that the solver has proved to be a mine.
    pub sure_mine: &'static str,
    /// The arrows are in the order of `Direction`.
    arrows: [&'static str; 4],
    /// A row of these stands under the key that the cursor is on.
    pub cursor_mark: &'static str,
    pub border: border::Set<'static>,
    /// Whether half blocks and lines may be used.
    pub has_blocks: bool,
    /// The filled and the empty part of a bar.
    pub bar: [&'static str; 2],
    /// The moving part of a scrollbar.
    pub thumb: &'static str,
    /// A character that is filled with ink.
    pub solid: &'static str,
    pub confetti: &'static [&'static str],
}

const ASCII: Glyphs = Glyphs {
    covered: ".",
    flag: "F",
    mine: "*",
    hit_mine: "#",
    wrong_flag: "X",
    safe: "+",
    sure_mine: "!",
    arrows: ["<", "v", "^", ">"],
    cursor_mark: "^",
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
    has_blocks: false,
    bar: ["=", "-"],
    thumb: "#",
    solid: "#",
    confetti: &["+", "'", "~"],
};

const NARROW: Glyphs = Glyphs {
    covered: "▪",
    flag: "⚑",
    mine: "✱",
    hit_mine: "✸",
    wrong_flag: "✗",
    safe: "✓",
    sure_mine: "✱",
    bar: ["▰", "▱"],
    thumb: "▮",
    cursor_mark: "▴",
    arrows: ["◂", "▾", "▴", "▸"],
    confetti: &["✦", "✧", "▪", "▴", "▾"],
    ..ASCII
};

const UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    has_blocks: true,
    cursor_mark: "━",
    thumb: "┃",
    solid: "█",
    bar: ["━", "─"],
    ..NARROW
};

/// xterm's own font has every other glyph.
const XTERM_FLAG: &str = "►";

const XTERM_NARROW: Glyphs = Glyphs {
    flag: XTERM_FLAG,
    ..NARROW
};

const XTERM_UNICODE: Glyphs = Glyphs {
    flag: XTERM_FLAG,
    ..UNICODE
};

impl Glyphs {
    pub fn of(set: GlyphSet) -> &'static Self {
        match set {
            GlyphSet::Unicode => &UNICODE,
            GlyphSet::Narrow => &NARROW,
            GlyphSet::XtermUnicode => &XTERM_UNICODE,
            GlyphSet::XtermNarrow => &XTERM_NARROW,
            GlyphSet::Ascii => &ASCII,
        }
    }

    pub fn face(&self, face: Face) -> &'static str {
        match face {
            Face::Covered => self.covered,
            Face::Flag => self.flag,
            Face::Doubt => "?",
            Face::Open(0) => " ",
            Face::Open(number) => digit(number),
            Face::Mine => self.mine,
            Face::HitMine => self.hit_mine,
            Face::WrongFlag => self.wrong_flag,
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.covered.is_ascii()
    }

    pub fn arrow(&self, direction: Direction) -> &'static str {
        self.arrows[direction as usize]
    }
}

/// The last digit of `number`.
fn digit(number: u8) -> &'static str {
    let at = usize::from(number % 10);
    &"0123456789"[at..=at]
}
