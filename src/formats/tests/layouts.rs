//! Layouts and solved grids with titles, rules, spaces and faults.

use super::english;
use crate::formats::text_layout::{read, write};
use crate::formats::{self, Content, GridWarning};

#[track_caller]
fn refusal_of(grid: &str) -> String {
    english(&formats::read(grid.as_bytes(), "").unwrap_err())
}

/// The board as a layout, with `/` for each line break.
#[track_caller]
fn assert_reads(written: &str, meant: &str, warnings: &[GridWarning]) {
    let read = formats::read(written.as_bytes(), "").unwrap();
    let Content::Board(board) = read.content else {
        panic!("a game");
    };
    assert_eq!(write(&board).trim().replace('\n', "/"), meant, "{written}");
    assert_eq!(read.warnings, warnings, "{written}");
}

const CLEAN: &str = "o..*\n....\n*...\n";

#[test]
fn layouts_as_people_save_them_read_like_clean_ones() {
    for saved in [
        CLEAN,
        "O..*  \r\n....\r\n\r\n*...",
        "My board, no. 3\n\n```text\no..*\n....\n*...\n```\n",
        "o . . *\r. . . .\r* . . .\r",
    ] {
        assert_eq!(write(&read(saved).unwrap()), CLEAN);
    }
}

#[test]
fn a_title_of_digits_is_not_a_row_of_a_plain_layout() {
    for title in ["2031", "3x4", "2031-05-06", "Easy"] {
        assert_eq!(
            write(&read(&format!("{title}\n{CLEAN}")).unwrap()),
            CLEAN,
            "{title}"
        );
    }
}

#[test]
fn a_title_of_numbers_is_skipped_where_it_can_be_no_row() {
    for title in [
        "2026",
        "2031",
        "3 4",
        "4 3",
        "3 4 2",
        "3x4",
        "25.12.2026",
        "2026\n3 4",
    ] {
        for grid in [
            "...*\n....\n*...",
            "001*\n1111\n*100",
            "..1x\n1111\nx1..",
            "  1*\n1111\n*1  ",
        ] {
            let board = read(&format!("{title}\n{grid}")).map(|board| write(&board));
            assert_eq!(
                board.as_deref(),
                Ok("...*\n....\n*...\n"),
                "{title}\n{grid}"
            );
        }
    }
}

#[test]
fn a_bad_first_row_is_never_skipped() {
    for top in ["11.", "110", "11*", "0040", "2000", "00400", "000", "11..."] {
        let error = refusal_of(&format!("{top}\n....\n..11\n..1*"));
        assert!(
            error.contains("line 1") || error.contains("the first row"),
            "{top}: {error}"
        );
    }
}

#[test]
fn spaces_are_zeros_where_that_is_certain() {
    for (grid, meant) in [
        (
            "*1  1*\n11  11\n11  11\n*1  1*",
            "*....*\n......\n......\n*....*\n",
        ),
        ("*2*1\n1211\n    \n", "*.*.\n....\n....\n"),
        ("  1*\r\n  11\r\n    ", "...*\n....\n....\n"),
        ("Look\n```\n  \n11\n*1\n```\n  ", "..\n..\n*.\n"),
        ("*1\n11\n  \n11\n*1", "*.\n..\n..\n..\n*.\n"),
        // In these, no space can be a zero.
        ("  *2*  \n  121  \n", "*.*\n...\n"),
        ("  01*  \n  011  \n       ", "..*\n...\n"),
        ("* 2 * 1\n\n1 2 1 1 ", "*.*.\n....\n"),
        ("\t1,*\n\t1,1", ".*\n..\n"),
        ("| 1 | * |\n| 1 | 1 |", ".*\n..\n"),
        ("  ..  .*  \n  ..  ..  \n          ", "...*\n....\n"),
    ] {
        assert_eq!(
            read(grid).map(|board| write(&board)).as_deref(),
            Ok(meant),
            "{grid}"
        );
    }
}

#[test]
fn spaces_that_may_be_zeros_are_refused() {
    for grid in [
        "  1*\n  11",
        "*1  \n11  ",
        "  1*\n1111\n*1",
        "  *1  1*\n  11  11",
        "*1 1*\n11 11\n\n11 11\n*1 1*",
        "*10 01*\n110 011",
        "* 1     1 *\n1 1     1 1",
        "* 2 * 1\n1 2 1 1\n       ",
        "*\t1\t\t1\t*\n1\t1\t\t1\t1",
        "\t1\t*\n\t1\t1",
        "*\t1\n1\t1\n\t\n",
        ",,1,1,1\n1,1,2,x,2\nx,1,2,x,2",
        "1 -1\n1 1\n   \n",
        "2 3\n 1*\n 11",
        "*,1,,1,*\n1,1,,1,1",
        "|*|1| |1|*|\n|1|1| |1|1|",
    ] {
        let error = refusal_of(grid);
        assert!(
            error.ends_with("write 0 or . for an empty cell"),
            "{grid}: {error}"
        );
    }
}

#[test]
fn minus_one_is_a_mine_among_parted_cells() {
    for grid in [
        "-1 2 -1 1\n1 2 1 1\n0 0 0 0",
        "-1  2 -1  1\n 1  2  1  1\n 0  0  0  0",
        "-1,2,-1,1\n1,2,1,1\n0,0,0,0",
    ] {
        assert_eq!(write(&read(grid).unwrap()), "*.*.\n....\n....\n", "{grid}");
    }
    assert_eq!(write(&read("-1*\n-11").unwrap()), "..*\n...\n");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (layout, cause) in [
        (".x.*\n....", "line 1 has 'x' in column 2; use *"),
        ("XX..X\n....*", "line 1 has 'x' in column 1"),
        (".,.*\n.,..", "line 1 has ',' in column 2"),
        ("..*\n..", "line 2 has 2 cells, but the first row has 3"),
        ("o*\n.o", "line 2 has 'o' in column 2, a second start"),
        (" \n", "it is empty"),
        ("**", "every cell is a mine"),
        (&".".repeat(256), "line 1 goes past"),
        (&".\n".repeat(256), "line 256 goes past"),
        (
            "Mine\n*1\n12",
            "line 3 has '2' in column 2, but the mines around that cell number 1",
        ),
        ("*1\n1.", "line 2 has '.' in column 2, but the mines"),
        (
            "*2x\n121",
            "line 1 has 'x' in column 3, but the mines have another sign",
        ),
        ("00\n000\n110\n*10", "line 1 does not fit"),
        ("11\n*2\n*2\n11ab", "line 4 has 4 cells"),
        ("2026\n*1\n12", "line 3 has '2' in column 2"),
        ("2HH\n2HH", "use analyze"),
        ("###\n121", "a covered cell"),
        ("..*.\n....\nab.*", "line 3 has 'a' in column 1"),
        ("010\n000", "digits but no mines"),
    ] {
        let error = refusal_of(layout);
        assert!(error.contains(cause), "{layout}: {error}");
    }
}

#[test]
fn a_rule_is_no_row() {
    for written in [
        "|0|0|\n|-|-|\n|1|1|\n|1|*|",
        "| a | b |\n|:--|--:|\n| 0 | 0 |\n| 1 | 1 |\n| 1 | * |",
        "Mine\n--\n00\n11\n1*",
        "Mine\n----\n--\n11\n1*",
        "Mine\n====\n..\n..\n.*",
        "+--+\n|00|\n|11|\n|1*|\n+--+",
        "--\n11\n1*",
    ] {
        assert_reads(written, "../../.*", &[]);
    }
}

#[test]
fn a_second_reading_is_warned_of() {
    use GridWarning::{LeftOut, Parted, RuleAsRow};
    for (written, meant, warning) in [
        ("Mine\n--\n11\n1*", "../../.*", RuleAsRow { line: 2 }),
        (".*\n..\n\n*.\n..", ".*/../*./..", Parted { line: 4 }),
        (".*\n\n..\n\n\n*.", ".*/../*.", Parted { line: 6 }),
        (".*\n..\n-----\n*.\n..", ".*/../*./..", Parted { line: 4 }),
        ("One\n.*\n..\nTwo\n*..\n...", ".*/..", LeftOut { line: 5 }),
        ("*...\nabcd\n...*\n....", "...*/....", LeftOut { line: 1 }),
    ] {
        assert_reads(written, meant, &[warning]);
    }
    assert_reads(".*\n\n..\n\n*.\n\n", ".*/../*.", &[]);
}
