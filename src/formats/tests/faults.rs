//! What is said of files that cannot be read.

use super::english;
use super::samples::{MBF, WIN, avf, every_file, evf3, rawvf, rmv};
use crate::formats::{Content, read, share_code, text};
use crate::generate::{Dice, Seed};
use crate::record::Play;

#[track_caller]
fn assert_fault(bytes: &[u8], extension: &str, cause: &str) {
    let error = english(&read(bytes, extension).unwrap_err());
    assert!(error.contains(cause), "{cause}: {error}");
}

#[test]
fn a_fault_in_a_text_names_the_format_and_the_cause() {
    for (source, cause) in [
        (
            "3x4-1-1-22",
            "share code or link: it has 2 digits where its size needs 3",
        ),
        ("3x4-1-1-2 20", "it has 1 digits"),
        ("?b=1&m=220\nthanks", "it has 9 digits"),
        ("3x4-1-4-220", "on a mine"),
        ("3x4-1-1-227", "not a board of its size"),
        ("4x3x2\nHHHF\nHHHH\nHHHH", "use analyze"),
        ("4x3x2\n1HHF\nHHHH\nFHHH", "use analyze"),
    ] {
        assert_fault(source.as_bytes(), "", cause);
    }
}

#[test]
fn a_fault_in_a_file_names_the_format_and_the_cause() {
    let mut lacks_a_byte = avf(&WIN);
    lacks_a_byte.remove(40);
    assert_fault(&lacks_a_byte, "", "AVF replay: it is damaged");

    let five_events = rawvf("", &WIN[..5]);
    let cut_in_an_event = &five_events[..five_events.len() - 19];
    assert_fault(cut_in_an_event, "", "RAWVF replay: it is cut short");

    assert_fault(&MBF[..7], "ABF", "MBF board: it is cut short");
    assert_fault(&avf(&WIN)[..50], "", "AVF replay: it is cut short");
    assert_fault(&evf3(12, &WIN), "", "EVF replay: mode 12");
    assert_fault(&rmv(3, &WIN), "avf", "RMV replay: version 3");
    assert_fault(b"<html>Not found</html>", "avf", "unknown format");
}

/// Texts that look a little like some format, each with the fault that it must be given.
const WEAK_MATCHES: &[(&[u8], &str)] = &[
    (b"*100\n1210\n0000", "line 2 has '2' in column 2"),
    (b"1110\n0001\n0000", "it has digits but no mines"),
    (b"*1000000\n12100000", "line 2 has '2' in column 2"),
    (b"1010\n0000", "it has digits but no mines"),
    (b"1x1\n111\n..", "line 3 has 2 cells"),
    (b"3x3x4\nxxx\nxxx\n232", "use analyze"),
    (b"3x2x2\n...\n...", "use analyze"),
    (b"04 03 00 02 00 02", "MBF board in hex: it is cut short"),
    (
        b"0x04 0x03 0x00 0x02 0x00",
        "MBF board in hex: it is cut short",
    ),
    (
        b"11.\n....\n..11\n..1*",
        "line 1 does not fit the grid under it",
    ),
    (b"  1*\n  11", "write 0 or . for an empty cell"),
    (b"04030002000203", "MBF board in hex: it is cut short"),
    (b"{\n\"a\": true\n}", "unknown format"),
    (b"width: 10px;\nheight: 2em;", "unknown format"),
    (b"\0\0\0\x20ftypisom\0\0\x02\0", "unknown format"),
    (b"9x9n10:4,4,m1f0c", "Tatham"),
    (
        b"Look at\nhttps://example.org/game/7",
        "this link holds no board",
    ),
    (
        b"rows: 1\ncolumns: 2\nmines: 1\n[view]\nU1",
        "no [real] section",
    ),
    (
        b"rows: 1\ncolumns: 2\nmines: 2\n[real]\n*1",
        "gives 2 mines, but [real] has 1",
    ),
];

#[test]
fn a_weak_match_is_neither_accepted_nor_blamed() {
    for (bytes, cause) in WEAK_MATCHES {
        assert_fault(bytes, "txt", cause);
    }

    let prose = "Some words\n".repeat(9) + "and more\x01\n..*\n";
    assert_fault(prose.as_bytes(), "txt", "unknown format");

    let mvf = format!("\x11Minesweeper Clone{}\x01\n...", "x".repeat(99));
    assert_fault(mvf.as_bytes(), "txt", "MVF replay: this");
}

/// A game must replay, a board must survive a share code, and an error must be one printable line.
fn assert_sound_reading(bytes: &[u8], extension: &str) {
    match read(bytes, extension).map(|read| read.content) {
        Ok(Content::Game(play)) => {
            assert_eq!(Play::replay(play.record()).unwrap().game(), play.game());
        }
        Ok(Content::Board(board)) => {
            assert_eq!(share_code::read(&share_code::write(&board)), Ok(board));
        }
        Err(error) => assert_eq!(text::printable(&english(&error)), english(&error)),
    }
}

/// Overwrites one to three bytes.
fn spoiled(file: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut spoiled = file.to_vec();
    for _ in 0..=dice.below(3) {
        let byte = dice.below(256) as u8;
        spoiled[dice.below(file.len())] = byte;
    }
    spoiled
}

#[test]
fn no_cut_or_changed_byte_breaks_a_reader() {
    let mut dice = Dice::new(Seed(1));
    for file in every_file() {
        for extension in ["", "avf", "rmv", "evf", "mbf"] {
            for length in 0..file.len() {
                assert_sound_reading(&file[..length], extension);
            }
            for _ in 0..500 {
                assert_sound_reading(&spoiled(&file, &mut dice), extension);
            }
        }
    }
}
