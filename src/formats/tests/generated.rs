//! Seeded tests on grids in every notation, whole and spoiled.

use super::notations::{random_diagram, random_minefield, written_board, written_diagram};
use super::{read_board, read_position};
use crate::engine::{Grid, Size};
use crate::formats::{self, Content, GridWarning, Paste, position, text};
use crate::generate::{Dice, Seed};
use crate::i18n::{Language, Words};
use crate::study::{Diagram, Side, Square};

const CASES: usize = 1000;
/// What a spoiled text gains. Most of it means something to one of the steps.
const SPLINTERS: &[&str] = &[
    " ",
    "  ",
    "\t",
    "\n",
    "\n\n",
    "\r",
    ",",
    ";",
    "|",
    "||",
    "[",
    "]",
    "[[",
    "]]",
    ")",
    ">",
    ">!",
    "\"",
    "\",",
    "```",
    "\n```\n",
    ":",
    ":one:",
    "-",
    "-1",
    " 10 ",
    "\n----\n",
    "\n|-|-|\n",
    "=",
    "\\",
    "0",
    "1",
    "9",
    "*",
    ".",
    "o",
    "x",
    "H",
    "F",
    "#",
    "word",
    "雷",
    "💣",
    "\u{fe0f}",
    "\u{202e}",
    "\x1b",
    "\n2x2x1\n",
    "\n2026\n",
    "cut:",
    " cut: top\n",
    "[view]\n",
    "rows: 2\ncolumns: 2\nmines: 1\n[view]\n",
];

#[test]
fn a_board_is_read_in_any_notation() {
    let mut dice = Dice::new(Seed(1));
    for _ in 0..CASES {
        let minefield = random_minefield(&mut dice);
        let written = written_board(&minefield, &mut dice);
        assert_eq!(read_board(&written).minefield, minefield, "{written}");
    }
}

#[test]
fn a_position_is_read_in_any_notation_with_or_without_a_header() {
    let mut dice = Dice::new(Seed(2));
    for _ in 0..CASES {
        let mut diagram = random_diagram(&mut dice);
        if dice.below(2) == 0 {
            diagram.mines = None;
        }
        let written = written_diagram(&diagram, &mut dice);
        let read = read_position(&written);
        assert_eq!(read.diagram, diagram, "{written}");
        // By chance a title is as wide as the grid, or the numbers at an edge count up.
        let by_chance = [
            GridWarning::LeftOut { line: 1 },
            GridWarning::LabelsAsNumbers,
        ];
        let is_expected = |warning| diagram.mines.is_none() && by_chance.contains(warning);
        assert!(read.warnings.iter().all(is_expected), "{written}");
    }
}

/// Anything that the editor can hold, possible or not.
fn any_diagram(dice: &mut Dice) -> Diagram {
    let size = Size::new(1 + dice.below(6) as u8, 1 + dice.below(12) as u8).unwrap();
    let kinds = 1 + dice.below(11);
    let squares = Grid::from_fn(size, |_| match dice.below(kinds) {
        0 => Square::Covered,
        1 => Square::Flagged,
        number => Square::Number(number as u8 - 2),
    });
    let mines = dice.below(size.cells() + 1);
    let mut sides = Side::ALL;
    let cut_sides = dice.below(sides.len() + 1);
    Diagram {
        squares,
        mines: dice.pick(&[None, Some(mines)]).unwrap(),
        cuts: dice.choose(&mut sides, cut_sides).iter().copied().collect(),
    }
}

#[test]
fn a_diagram_is_read_back_the_same_from_a_code_block() {
    let mut dice = Dice::new(Seed(3));
    for _ in 0..CASES {
        let diagram = any_diagram(&mut dice);
        let written = position::write_diagram(&diagram);
        for text in [
            format!("Help!\n```\n{written}```"),
            format!("```{}```", written.trim()),
            written,
        ] {
            let read = read_position(&text);
            assert_eq!(read.diagram, diagram, "{text}");
            assert_eq!(read.warnings, [], "{text}");
        }
    }
}

/// Makes one to four changes, each of which drops some characters, adds a splinter, or both.
pub fn spoiled(text: &str, dice: &mut Dice) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=dice.below(4) {
        let start = dice.below(characters.len() + 1);
        let dropped = dice.pick(&[0, 0, 1, 1, 3, 40]).unwrap();
        let end = characters.len().min(start + dropped);
        let splinter = dice.pick(SPLINTERS).unwrap();
        let added = dice.pick(&[splinter, splinter, ""]).unwrap();
        characters.splice(start..end, added.chars());
    }
    characters.into_iter().collect()
}

/// What is read must survive being written, and what is said must be one printable line.
pub fn assert_sound_readings(source: &str) {
    let words = Words::new(Language::Chinese);
    let mut messages = Vec::new();
    match formats::read_paste(source) {
        Ok(Paste::Position(read)) => {
            let written = position::write_diagram(&read.diagram);
            assert_eq!(read_position(&written).diagram, read.diagram, "{source}");
            messages.extend(
                read.warnings
                    .iter()
                    .map(|&doubt| words.paste_warning(doubt)),
            );
        }
        Ok(Paste::Board(_)) => panic!("a grid would start a game: {source}"),
        Err(error) => messages.push(words.paste_refusal(&error)),
    }
    match formats::read(source.as_bytes(), "") {
        Ok(read) => assert!(matches!(read.content, Content::Board(_)), "{source}"),
        Err(error) => messages.push(words.refusal(&error)),
    }
    for message in messages {
        assert_eq!(text::printable(&message), message);
    }
}

#[test]
fn no_spoiled_grid_breaks_the_reader() {
    let mut dice = Dice::new(Seed(4));
    for _ in 0..CASES {
        let board = written_board(&random_minefield(&mut dice), &mut dice);
        assert_sound_readings(&spoiled(&board, &mut dice));
        let diagram = written_diagram(&random_diagram(&mut dice), &mut dice);
        assert_sound_readings(&spoiled(&diagram, &mut dice));
    }
}
