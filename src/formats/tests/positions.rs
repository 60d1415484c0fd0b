//! Positions, with a header and without, from files and from pastes.

use super::samples::{COPIED, LAYOUT, MBF, WIN, avf, in_emoji, rawvf};
use super::{english, read_position};
use crate::formats::share_code::CodeError;
use crate::formats::{
    FormatError, GridFault, GridWarning, Paste, Unsupported, position, read, read_diagram,
    read_paste,
};
use crate::i18n::{Language, Words};

/// The position as we write it, with `/` for each line break.
#[track_caller]
fn assert_reads(written: &str, meant: &str, warnings: &[GridWarning]) {
    let read = read_position(written);
    let found = position::write_diagram(&read.diagram);
    assert_eq!(found.trim().replace('\n', "/"), meant, "{written}");
    assert_eq!(read.warnings, warnings, "{written}");
}

#[test]
fn positions_as_people_save_them_read_like_clean_ones() {
    for saved in [
        "3X2X2 \r\n\r\nuh?  \r\n121\r\nGame created by",
        "Look:\n```\n3 x 2 x 2\nHIO\n121\n```",
        "3x2x2\n```\nHHH\n121\n```",
        "3x2x2,,\nH, H, H\n,,\n1,2,1,",
        "3x2x2\n⬜⬜⬜\n1️⃣2️⃣1️⃣",
        "3x2x2\n---\n121",
        "3x2x2\n|#|#|#|\n|-|-|-|\n|1|2|1|",
        "3x2x2\n+---+---+---+\n| # | # | # |\n+---+---+---+\n| 1 | 2 | 1 |\n+---+---+---+",
    ] {
        assert_reads(saved, "3x2x2/HHH/121", &[]);
    }
}

#[test]
fn a_comma_is_a_covered_cell_where_the_header_leaves_it_no_other_meaning() {
    assert_reads("4x2x2\n1,1,\n1,2,", "4x2x2/1H1H/1H2H", &[]);
    assert_reads("3x2x1\n1,1\n,1,", "3x2x1/1H1/H1H", &[]);
}

#[test]
fn with_no_header_the_grid_gives_the_size() {
    for written in [
        "? ? F\n1 2 1\n0 0 0",
        "2026\n3x3\n##F\n121\n000\nAny ideas?",
        "Help\n---\n..F\n121\n000",
        "\\#\\#F\n\n121\n\n000",
        "```HHF\n121\n000```",
        "board = np.array([[10, 10,\n 11],\n [1, 2, 1],\n [0, 0, 0]], dtype=int8)",
        "[\n [\n  10,\n  10,\n  11\n ],\n [1, 2, 1], [0, 0, 0]\n]",
        "[\n\"??F\",\n\"121\",\n\"000\"\n]",
        "   1 2 3\n  +-----\n1 | # # F\n2 | 1 2 1\n3 | 0 0 0",
        "| |A|B|C|\n|-|-|-|-|\n|1|?|?|F|\n|2|1|2|1|\n|3|0|0|0|",
        "[[10. 10.\n  11.]\n [ 1.  2.  1.]\n [ 0.  0.  0.]]",
        "10.0,10.0,11.0\n1.0,2.0,1.0\n0.0,0.0,0.0",
        "|| :x: ||||:x:||||:flag:||\n:one:||:two:||||:one:||\n:zero::zero::zero:",
        "[][][F]\n 1 2 1\n 0 0 0",
        "口口雷\n１２１\n０００\n扫雷",
        "??F\\\n121\\\n000",
        "  ABC\n1 ??F\n2 121\n3 000",
        "[[None, None, 'F'], [1, 2, 1], [0, 0, 0]]",
        "[#][#][F]\n[1][2][1]\n[0][0][0]",
        "┌───┬───┬───┐\n│ ■ │ ■ │ ⚑ │\n├───┼───┼───┤\n│ 1 │ 2 │ 1 │\n├───┼───┼───┤\n│ 0 │ 0 │ 0 │",
    ] {
        assert_reads(written, "3x3 cut: none/HHF/121/000", &[]);
    }
    assert_reads("xxxxx\n1x2x1", "5x2 cut: none/HHHHH/1H2H1", &[]);
    assert_reads("#,#\n1,1\n\t\n", "2x2 cut: none/HH/11", &[]);
    assert_reads("xxxxx\n2x5x2", "5x2 cut: none/HHHHH/2H5H2", &[]);
    assert_reads("2012\nHHHH", "4x2 cut: none/2012/HHHH", &[]);
}

#[test]
fn cuts_are_named_in_the_header_or_on_a_line_of_their_own() {
    assert_reads("2x1x1 Cut: LEFT top\n1H", "2x1x1 cut: top, left/1H", &[]);
    assert_reads("2x1x1\ncut: all\n1H", "2x1x1 cut: all/1H", &[]);
    assert_reads("1H\n1H\ncut: right", "2x2 cut: right/1H/1H", &[]);
    assert_reads("The final cut: mine\n2x1x1\n1H", "2x1x1/1H", &[]);
}

#[test]
fn blanks_are_zeros_only_beside_another_covered_sign_and_where_they_fit() {
    use GridWarning::{ReadAsCovered, ReadAsZero};
    for (written, meant, warning) in [
        ("xxx\n111\n...", "HHH/111/000", Some(ReadAsZero('.'))),
        ("?F?\n111\n...", "HFH/111/000", Some(ReadAsZero('.'))),
        ("###\n111\n___", "HHH/111/000", Some(ReadAsZero('_'))),
        ("H1.\n11.\n...", "H10/110/000", Some(ReadAsZero('.'))),
        ("...\n111\n   ", "HHH/111/000", Some(ReadAsZero(' '))),
        ("#,1,\n1,1,\n,,", "H10/110/000", Some(ReadAsZero(' '))),
        ("F1.\n11.\n...", "F1H/11H/HHH", None),
        ("...\n111\n...", "HHH/111/HHH", None),
        ("H H\n111\nHHH", "HHH/111/HHH", Some(ReadAsCovered(' '))),
        ("?..\n111\n...", "HHH/111/HHH", Some(ReadAsCovered('.'))),
        ("H10\n11.\n...", "H10/11H/HHH", Some(ReadAsCovered('.'))),
        ("H1.\n11.\n..1", "H1H/11H/HH1", Some(ReadAsCovered('.'))),
    ] {
        assert_reads(
            &format!("3x3x1\n{written}"),
            &format!("3x3x1/{meant}"),
            warning.as_slice(),
        );
    }
    for written in ["4x1x2\n--1.", "4x1x2\n..1-"] {
        assert_eq!(
            read_position(written).diagram,
            read_position("4x1x2\nHH10").diagram
        );
    }
}

#[test]
fn with_no_header_empty_cells_are_read_with_a_warning() {
    let as_zero = [GridWarning::ReadAsZero(' ')];
    for written in [
        "  a b c d\n1 # 1   1\n2 1 1   1\n3       1",
        "#1 1\n11 1\n   1",
        "# 1   1\n1 1   1\n      1",
        "|#|1| |1|\n|-|-|-|-|\n|1|1| |1|\n| | | |1|",
        "#\t1\t\t1\n1\t1\t\t1\n\t\t\t1",
    ] {
        assert_reads(written, "4x3 cut: none/H101/1101/0001", &as_zero);
    }
    assert_reads("###\n121\n   ", "3x3 cut: none/HHH/121/000", &as_zero);
    assert_reads("##1\n#21\n11 ", "3x3 cut: none/HH1/H21/110", &as_zero);
}

#[test]
fn a_second_reading_is_warned_of() {
    use GridWarning::{AnotherPosition, ExtraRow, LeftOut, Parted, RuleAsRow, StraySign};
    for (written, meant, warning) in [
        (
            "2x1x1\n1H\n\n2x1 cut: all\nH1",
            "2x1x1/1H",
            AnotherPosition { line: 4 },
        ),
        ("2x1x1\nxx\nx 1", "2x1x1/HH", ExtraRow { line: 3 }),
        (
            "Help\n---\n121\n000",
            "3x3 cut: none/HHH/121/000",
            RuleAsRow { line: 2 },
        ),
        (
            "HH\n11\n\nHH\n22",
            "2x4 cut: none/HH/11/HH/22",
            Parted { line: 4 },
        ),
        (
            "HH\n11\nand then\nHH\n22",
            "2x2 cut: none/HH/11",
            LeftOut { line: 4 },
        ),
        ("#!#\n111", "3x2 cut: none/HHH/111", StraySign('!')),
    ] {
        assert_reads(written, meant, &[warning]);
    }
    assert_reads("4x2x2\nxxxx\n1211\nGood", "4x2x2/HHHH/1211", &[]);
    assert_reads("5x2x2\nxxxxx\n1x1x1", "5x2x2/HHHHH/1H1H1", &[]);
}

#[test]
fn labels_and_rows_among_words_are_warned_of() {
    use GridWarning::{LabelsAsNumbers, LeftOut, StraySign};
    for (written, meant, warning) in [
        ("???\n111\nOOO", "3x3 cut: none/HHH/111/HHH", StraySign('o')),
        (
            "1 2 3\n1 # #\n2 # #",
            "3x3 cut: none/123/1HH/2HH",
            LabelsAsNumbers,
        ),
        (
            "1 | # #\n2 | 1 1\n3 | 0 0",
            "3x3 cut: none/1HH/211/300",
            LabelsAsNumbers,
        ),
        (
            "ABC\n12#\n01#",
            "3x2 cut: none/12H/01H",
            LeftOut { line: 1 },
        ),
        (
            "ann: ???\n12#\n01#",
            "3x2 cut: none/12H/01H",
            LeftOut { line: 1 },
        ),
        (
            "###\n121\n000 <- here",
            "3x2 cut: none/HHH/121",
            LeftOut { line: 3 },
        ),
    ] {
        assert_reads(written, meant, &[warning]);
    }
}

#[test]
fn every_sign_of_metasweepers_view_but_a_digit_is_covered() {
    for copied in [COPIED, &in_emoji(COPIED)] {
        assert_reads(copied, "4x3x2/001F/11HH/HHHH", &[]);
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (written, cause) in [
        ("256x2x2", "line 1: a side must be"),
        (
            "3x2x2\nHHH\n12",
            "line 3 has 2 cells, but the header gives 3 columns",
        ),
        (
            "3x2x2\nHHH\n```",
            "it ends after 1 row, but the header gives 2",
        ),
        ("2x3x2\nHHH\n121", "line 1 gives the rows first"),
        ("5x2x2\nHHHHH\n11 1", "write 0 for a space"),
        ("4x3x2\n----\n1211\n....", "either '-' or '.'"),
        ("???? 1221 1111", "line 1 has spaces between only some"),
        ("1 ???\n2 121\n3 000", "line 1 has spaces between only some"),
        ("2x1 cut: up\n1H", "line 1: after cut:"),
        (
            "HHH\n121\n00",
            "line 3 has 2 cells, but the first row has 3",
        ),
        (
            &COPIED[..COPIED.len() - 5],
            "Metasweeper board: it ends after 2 rows",
        ),
    ] {
        let refusal = english(&read_diagram(written.as_bytes()).unwrap_err());
        assert!(refusal.contains(cause), "{written}: {refusal}");
    }
}

#[test]
fn what_is_no_position_is_refused_for_what_it_is() {
    let too_long = "1H\n".repeat(400_000);
    for (bytes, error) in [
        (&b" \n"[..], FormatError::Empty),
        (b"hello", FormatError::NoPosition),
        (b"3x4", FormatError::NoPosition),
        (b"fn main() {\n    let a = 1;\n}", FormatError::NoPosition),
        (b"1H\n\x01\x02", FormatError::NoPosition),
        (b"2026", FormatError::Grid(GridFault::NothingCovered)),
        (LAYOUT.as_bytes(), FormatError::Grid(GridFault::NoNumber)),
        (b"3x4-1-1-220", FormatError::WholeBoard),
        (b"04 03 00 02 00 02 03 00", FormatError::WholeBoard),
        (&MBF, FormatError::WholeBoard),
        (&avf(&WIN), FormatError::WholeGame),
        (&rawvf("", &WIN), FormatError::WholeGame),
        (
            b"9x9n10:4,4,m1f0c",
            FormatError::Unsupported(Unsupported::TathamId),
        ),
        (
            b"https://example.org/game/7",
            FormatError::Unsupported(Unsupported::Link),
        ),
        (b"'/home/ann/Screenshot 2031.PNG' ", FormatError::Picture),
        (too_long.as_bytes(), FormatError::TooLarge),
    ] {
        assert_eq!(read_diagram(bytes), Err(error));
    }
}

#[test]
fn a_picture_is_refused_as_one_under_any_name() {
    for picture in [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"GIF89a\x10\0\x10\0",
        b"RIFF\x24\0\0\0WEBPVP8 ",
        b"\0\0\0\x18ftypheic",
        b"BM\x36\x03\0\0\0\0\0\0\x36\0",
    ] {
        assert_eq!(read_diagram(picture), Err(FormatError::Picture));
        assert_eq!(read(picture, "avf").unwrap_err(), FormatError::Picture);
    }
}

#[test]
fn only_a_code_or_a_link_is_pasted_as_a_board() {
    for code in ["Try this\r3X4-1-1-\r220\r", "?b=43&m=220"] {
        assert!(matches!(read_paste(code), Ok(Paste::Board(_))), "{code}");
    }
    for grid in [
        "4x3x2\nHHHF\nHHHH\nFHHH",
        "001*\n1111\n*100",
        COPIED,
        "From 3x4-1-1-220\n2x1x1\n1H",
    ] {
        assert!(matches!(read_paste(grid), Ok(Paste::Position(_))), "{grid}");
    }

    let short = read_paste("3x4-1-1-2").unwrap_err();
    assert_eq!(
        short,
        FormatError::Code(CodeError::Length {
            found: 1,
            expected: 3
        })
    );
    assert_eq!(
        Words::new(Language::English).paste_refusal(&short),
        "That code has 1 digit where its size needs 3; copy all of it again."
    );
}
