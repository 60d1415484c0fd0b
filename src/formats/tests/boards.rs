//! Boards and positions, in every form in which they are written.

use proptest::prelude::*;

use super::samples::{COPIED, LAYOUT, in_emoji};
use super::{read_board, read_position};
use crate::engine::{Board, Grid, Minefield, Pos, Size, Spec};
use crate::formats::{
    FormatError, GridFault, link, mbf, position, read, share_code, text, text_layout,
};
use crate::study::Diagram;
use crate::tests::generators::{minefields, plays, seeded};

/// Ways in which people write the board `LAYOUT`.
const SPELLINGS: &[&str] = &[
    LAYOUT,
    "3x4-0-0-220",
    "Board 7\r\n\r\n```\r\n3X4-0-\r\n0-22\r\n0  \r\n```\r\n",
    "try this: `3x4-0-0-220`",
    "?b=43&m=22 have fun",
    "Try code:“3x4–0–0–220”!\nthanks",
    "> 3x4-0-\n> 0-220",
    "?b=43&amp;m=220\nthanks",
    "3x4-2 mines\n```\n...*\n....\n*...\n```\nGood luck!",
    "Look\n<https://llamasweeper.com/#/game/zini-\nexplorer?B=43&M=220>",
    "My board\n04 03 0002\n00020300",
    "4x3x2\n001F\n11HH\nMHHH",
    "04030002\n00020300",
    "0x04 0x03 0x00 0x02 0x00 0x02 0x03 0x00",
    "My board\n{0X4, 0x3, 0x0, 0x2,\n0x0, 0x2, 0x3, 0x0}",
    "2026\n001*\n1111\n*100",
    "3 4\n001*\n1111\n*100",
    "3 4 2\n...*\n....\n*...",
    "0 0 1 -1\n1 1 1 1\n-1 1 0 0",
    "  1*\n1111\n*1  ",
    "16x30-99\n04030002\n00020300",
    "Look:\n```\n04 03 00 02 00 02 03 00\n```\nGood luck!",
    "2031-05-06\n04 03 00 02 00 02 03 00",
    "001*\n1111\n*100",
    "Board 7\n```\n001X\n1111\nX100\n```\nGood luck!",
    "2031-05-06\n..1#\n1111\n#1..",
    "0,0,1,9\n1,1,1,1\n9,1,0,0",
    "0 0 1 B\n1 1 1 1\nB 1 0 0",
    "4x3x2\n001*\n1111\n*100",
    "0️⃣0️⃣1️⃣💣\n1️⃣1️⃣1️⃣1️⃣\n💥1️⃣0️⃣0️⃣",
    "||⬜||||⬜||||1️⃣||||💣||\n||1️⃣||||1️⃣||||1️⃣||||1️⃣||\n||💣||||1️⃣||||⬜||||⬜||",
    COPIED,
];

fn in_utf16(text: &str) -> Vec<u8> {
    let with_bom = format!("\u{feff}{text}");
    with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The board as a solved grid.
fn solved(minefield: &Minefield, mine: char, zero: char) -> String {
    text::grid(minefield.size(), |pos| {
        if minefield.is_mine(pos) {
            return mine;
        }
        match minefield.number(pos) {
            0 => zero,
            number => char::from(b'0' + number),
        }
    })
}

fn with_gaps(grid: &str, gap: &str) -> String {
    let mut parted = String::new();
    for row in grid.lines() {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        parted += &cells.join(gap);
        parted.push('\n');
    }
    parted
}

/// Changes one digit of a solved grid. Any number will do for `choice`.
fn with_wrong_digit(grid: &str, choice: usize) -> String {
    let digits: Vec<_> = grid
        .match_indices(|cell| matches!(cell, '1'..='8'))
        .collect();
    let (index, digit) = digits[choice % digits.len()];
    let wrong = if digit == "1" { "2" } else { "1" };
    format!("{}{wrong}{}", &grid[..index], &grid[index + 1..])
}

#[test]
fn boards_as_people_save_or_paste_them_read_like_clean_ones() {
    let emoji = in_emoji(COPIED);
    let capitals = COPIED.to_uppercase();
    let mut spellings = SPELLINGS.to_vec();
    spellings.extend([emoji.as_str(), capitals.as_str()]);

    for written in spellings {
        for bytes in [written.into(), in_utf16(written)] {
            assert_eq!(text_layout::write(&read_board(bytes)), LAYOUT, "{written}");
        }
    }
}

#[test]
fn the_largest_board_in_emoji_is_within_the_limit_and_a_larger_text_is_not() {
    let minefield = Minefield::with_mines(Spec::new(255, 255, 1).unwrap(), [Pos::new(9, 9)]);
    let grid = solved(&minefield, '*', '0');
    let copied = format!("rows: 255\ncolumns: 255\nmines: 1\n[real]\n{grid}[view]\n{grid}");
    assert_eq!(read_board(in_emoji(&copied)).minefield, minefield);
    for text in [COPIED, "*1\n11\n"] {
        let too_long = text.to_owned() + &"\n".repeat(1 << 20);
        assert_eq!(
            read(too_long.as_bytes(), "").unwrap_err(),
            FormatError::TooLarge
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_board_format_round_trips(minefield in minefields(31), at: usize) {
        let cell = minefield.size().pos(at % minefield.size().cells());
        let start = (!minefield.is_mine(cell)).then_some(cell);
        let whole = Board { minefield: minefield.clone(), start };
        prop_assert_eq!(&read_board(text_layout::write(&whole)), &whole);
        prop_assert_eq!(&read_board(share_code::write(&whole)), &whole);

        // These formats cannot hold a start.
        let bare = Board { minefield, start: None };
        prop_assert_eq!(&read_board(link::write(&bare.minefield).unwrap()), &bare);
        prop_assert_eq!(&read_board(mbf::write(&bare.minefield)), &bare);
        prop_assert_eq!(&read_board(position::write_layout(&bare.minefield)), &bare);
    }

    #[test]
    fn a_solved_grid_is_read_with_any_sign_and_refused_with_a_wrong_digit(
        minefield in minefields(6),
        mine in "[*xMB9#@F💣]",
        zero in "[0._]",
        title in "(|Look at this\n)",
        at: usize,
    ) {
        prop_assume!(minefield.size().rows() > 1);
        let grid = solved(&minefield, mine.parse().unwrap(), zero.parse().unwrap());
        prop_assert_eq!(&read_board(format!("{title}{grid}")).minefield, &minefield);

        let wrong = title + &with_wrong_digit(&grid, at);
        prop_assert!(read(wrong.as_bytes(), "").is_err(), "{}", wrong);
    }

    #[test]
    fn a_grid_with_spaces_for_zeros_is_never_read_as_another_board(
        rows in 2..8_u8,
        cols in 2..8_u8,
        mines in prop::collection::vec(0..64_usize, 1..4),
        gap in "(| |\t)",
    ) {
        let size = Size::new(rows, cols).unwrap();
        let is_mine = |pos| mines.iter().any(|at| size.pos(at % size.cells()) == pos);
        let minefield = Minefield::new(Grid::from_fn(size, is_mine)).unwrap();
        let grid = with_gaps(&solved(&minefield, '*', ' '), &gap);

        match text_layout::read(&grid) {
            Ok(board) => prop_assert_eq!(board.minefield, minefield, "{}", grid),
            Err(error) => {
                let blames_spaces = matches!(error, GridFault::UnclearSpaces { .. });
                prop_assert!(blames_spaces, "{}{:?}", grid, error);
            }
        }
    }

    #[test]
    fn a_position_round_trips(play in plays()) {
        let written = position::write(&play.position());
        let read = read_position(&written).diagram;
        prop_assert_eq!(&read, &Diagram::of_view(&play.view(), &read.flags()));
    }
}
