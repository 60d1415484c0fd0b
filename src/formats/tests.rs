//! Every format, on fixtures made here.

use proptest::prelude::*;

use super::*;
use crate::engine::{Board, Minefield, Move, Pos, Spec};
use crate::generate::{Dice, Seed};
use crate::record::{Act, Clicks, Figures, Millis, Mode, Origin, Outcome, Play};
use crate::tests::generators::{minefields, plays, seeded};

const LAYOUT: &str = "...*\n....\n*...\n";
const COPIED: &str = "# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 4\nmines: 2\n\n\
    [real]\n001*\n1111\n*100\n\n[view]\n001F\n11U#\nX?U@\n";
const MBF: [u8; 8] = [4, 3, 0, 2, 0, 2, 3, 0];

/// An event's number as RMV and EVF have it, its time, and its row and column.
type TimedEvent = (u8, u16, u8, u8);

/// A reveal, a 1.5 click, a click on an open cell, and a chord by the middle button that wins.
const WIN: [TimedEvent; 12] = [
    (2, 0, 0, 0),
    (3, 0, 0, 0),
    (4, 500, 0, 3),
    (2, 700, 0, 2),
    (3, 800, 0, 2),
    (5, 810, 0, 2),
    (2, 1000, 0, 0),
    (3, 1100, 0, 0),
    (1, 1500, 1, 1),
    (6, 2000, 1, 2),
    (7, 2340, 1, 2),
    (1, 2900, 1, 1),
];

/// Rewrites the grids of Metasweeper's text.
fn in_emoji(copied: &str) -> String {
    let emoji = |cell| match "*UF?X@#".chars().position(|sign| sign == cell) {
        Some(index) => ["💣", "⬜", "🚩", "❓", "💥", "💣", "❌"][index].to_owned(),
        None if char::is_ascii_digit(&cell) => format!("{cell}\u{fe0f}\u{20e3}"),
        None => cell.into(),
    };
    let (header, grids) = copied.split_at(copied.find('[').unwrap());
    header.to_owned() + &grids.chars().map(emoji).collect::<String>()
}

fn pixels(row: u8, col: u8) -> [u8; 2] {
    [16 * col + 5, 16 * row + 9]
}

fn avf(events: &[TimedEvent]) -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 4, 3, 1];
    file.extend(b"[\x09\x7f8[3|B2T9.99]\x07\x07");
    for &(code, ms, row, col) in events {
        let [x, y] = pixels(row, col);
        file.extend([
            [1, 3, 5, 9, 17, 33, 65][usize::from(code) - 1],
            0,
            (ms / 1000 + 1) as u8,
            x,
            (ms % 1000 / 10) as u8,
            0,
            0,
            y,
        ]);
    }
    [file, vec![0; 8], b"\r\x1b[2J\xc9\xa8\rArbiter".into()].concat()
}

fn rmv(version: u8, events: &[TimedEvent]) -> Vec<u8> {
    let mut list = vec![0; 5];
    for &(code, ms, row, col) in &events[1..] {
        let ([x, y], [high, low]) = (pixels(row, col), ms.to_be_bytes());
        let (x, y) = if version == 1 {
            (x + 12, y + 56)
        } else {
            (x, y)
        };
        list.extend([code, 0, high, low, 0, 0, x, 0, y, 18, col, row]);
    }
    list.extend([16, 0, 0, 0]);
    let lengths: &[u8] = if version == 1 {
        &[0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 7]
    } else {
        &[0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 7, 0, 0]
    };
    [
        b"*rmv",
        &[0, version, 0, 0, 0, 0][..],
        lengths,
        &[0, 0, 0, list.len() as u8, 0, 0],
        &[0; 4],
        &MBF,
        &[0, 0, 0, 0, 0, 0, 16],
        &list,
    ]
    .concat()
}

fn evf3(mode: u8, events: &[TimedEvent]) -> Vec<u8> {
    let mut file = vec![3, 0x80, 0, 3, 4, 0, 2, 16, 0, mode, 0, 2, 0, 0, 0];
    file.extend(b"\xff\xfe\0\0\0\0\0\0\0\0\x10\x80");
    for &(code, ms, row, col) in events {
        let ([x, y], [high, low]) = (pixels(row, col), (ms + 300).to_be_bytes());
        file.extend([code, 0, high, low, 0, x, 0, y]);
    }
    [file, vec![255]].concat()
}

fn rawvf(settings: &str, events: &[TimedEvent]) -> Vec<u8> {
    let line = |&(code, ms, row, col): &TimedEvent| {
        let ([x, y], kind) = (
            pixels(row, col),
            ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1],
        );
        format!(
            "{:.3} {kind} 9 9 ({x} {y}) (l)\r\nflag 1 1\r\n",
            f64::from(ms) / 1000.0
        )
    };
    format!(
        "HEIGHT: 3\n\nwidth:4\n{settings}\nBoard:\n000*\n0000\n*000\n{}",
        events.iter().map(line).collect::<String>()
    )
    .into()
}

fn game(bytes: &[u8]) -> Play {
    match read(bytes, "wrong").unwrap() {
        Content::Game(play) => *play,
        Content::Board(_) => panic!("a board"),
    }
}

fn board(bytes: impl AsRef<[u8]>) -> Board {
    match read(bytes.as_ref(), "wrong").unwrap() {
        Content::Board(board) => board,
        Content::Game(_) => panic!("a game"),
    }
}

fn replays() -> Vec<Vec<u8>> {
    let play = game(&avf(&WIN));
    vec![
        avf(&WIN),
        rmv(1, &WIN),
        rmv(2, &WIN),
        evf3(0, &WIN),
        rawvf("", &WIN),
        evf_writer::write(&play).unwrap(),
    ]
}

#[test]
fn each_replay_format_gives_the_same_game() {
    for bytes in replays() {
        let play = game(&bytes);
        let Figures {
            outcome,
            time,
            clicks,
            ..
        } = Figures::of(&play);
        assert_eq!(
            (outcome, time, clicks),
            (
                Outcome::Won,
                Millis(2340),
                Clicks {
                    left: 2,
                    right: 1,
                    chord: 2
                }
            )
        );
        assert_eq!(
            text_layout::write(play.record().board.as_ref().unwrap()),
            LAYOUT.replacen('.', "o", 1)
        );
    }
}

#[test]
fn clicks_are_counted_as_the_community_counts_them() {
    let clicks = |settings, codes: &[(u8, u8, u8)]| {
        let events = [(2, 0, 0), (3, 0, 0)]
            .iter()
            .chain(codes)
            .map(|&(code, row, col)| (code, 0, row, col));
        let Clicks { left, right, chord } =
            game(&rawvf(settings, &events.collect::<Vec<_>>())).clicks();
        [left - 1, right, chord]
    };
    assert_eq!(
        clicks("", &[(4, 0, 0), (5, 0, 0)]),
        [0, 1, 0],
        "an idle press"
    );
    assert_eq!(
        clicks("", &[(4, 0, 0), (2, 0, 0), (5, 0, 0), (3, 0, 0)]),
        [0, 0, 1],
        "taken back by a chord"
    );
    assert_eq!(
        clicks("", &[(2, 9, 9), (3, 9, 9), (6, 9, 9), (7, 9, 9)]),
        [1, 0, 0],
        "off the board"
    );
    assert_eq!(
        clicks("", &[(3, 0, 3), (5, 0, 3)]),
        [0, 0, 0],
        "releases of buttons that are up"
    );
    assert_eq!(clicks("SuperClick: ON", &[(2, 0, 0), (3, 0, 0)]), [0, 0, 1]);
}

#[test]
fn an_unfinished_replay_lasts_until_its_last_event() {
    let figures = Figures::of(&game(&avf(&WIN[..9])));
    assert_eq!(
        (figures.outcome, figures.time),
        (Outcome::Abandoned, Millis(1500))
    );
}

#[test]
fn boards_as_people_save_or_paste_them_read_like_clean_ones() {
    let utf16 = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    for written in [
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
        &in_emoji(COPIED),
        &COPIED.to_uppercase(),
    ] {
        for bytes in [written.into(), utf16(written)] {
            assert_eq!(text_layout::write(&board(bytes)), LAYOUT, "{written}");
        }
    }
}

#[test]
fn a_fault_names_the_format_and_the_cause() {
    let five_events = rawvf("", &WIN[..5]);
    let cases: [(&[u8], &str, &str); 15] = [
        (
            b"3x4-1-1-22",
            "",
            "share code or link: it has 2 digits where its size needs 3",
        ),
        (b"3x4-1-1-2 20", "", "it has 1 digits"),
        (b"?b=1&m=220\nthanks", "", "it has 9 digits"),
        (b"<html>Not found</html>", "avf", "unknown format"),
        (
            &[&avf(&WIN)[..40], &avf(&WIN)[41..]].concat(),
            "",
            "AVF replay: it is damaged",
        ),
        (
            &five_events[..five_events.len() - 19],
            "",
            "RAWVF replay: it is cut short",
        ),
        (b"3x4-1-4-220", "", "on a mine"),
        (b"3x4-1-1-227", "", "not a board of its size"),
        (b"4x3x2\nHHHF\nHHHH\nHHHH", "", "use analyze"),
        (b"4x3x2\n1HHF\nHHHH\nFHHH", "", "use analyze"),
        (&MBF[..7], "ABF", "MBF board: it is cut short"),
        (&avf(&WIN)[..50], "", "AVF replay: it is cut short"),
        (&evf3(12, &WIN), "", "EVF replay: mode 12"),
        (&rmv(3, &WIN), "avf", "RMV replay: version 3"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "png", "unknown format"),
    ];
    for (bytes, extension, cause) in cases {
        let error = read(bytes, extension).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_weak_match_is_neither_accepted_nor_blamed() {
    let cases: &[(&[u8], &str)] = &[
        (
            b"*100\n1210\n0000",
            "text layout: line 2 has '2' in column 2",
        ),
        (
            b"1110\n0001\n0000",
            "text layout: it has digits but no mines",
        ),
        (
            b"*1000000\n12100000",
            "text layout: line 2 has '2' in column 2",
        ),
        (b"1010\n0000", "text layout: it has digits but no mines"),
        (b"1x1\n111\n..", "text layout: line 3 has 2 cells"),
        (b"3x3x4\nxxx\nxxx\n232", "use analyze"),
        (b"3x2x2\n...\n...", "use analyze"),
        (b"04 03 00 02 00 02", "MBF board in hex: it is cut short"),
        (
            b"0x04 0x03 0x00 0x02 0x00",
            "MBF board in hex: it is cut short",
        ),
        (
            b"11.\n....\n..11\n..1*",
            "text layout: line 1 does not fit the grid under it",
        ),
        (b"  1*\n  11", "write 0 or . for an empty cell"),
        (b"04030002000203", "MBF board in hex: it is cut short"),
        (b"{\n\"a\": true\n}", "unknown format"),
        (b"width: 10px;\nheight: 2em;", "unknown format"),
        (b"\0\0\0\x20ftypisom\0\0\x02\0", "unknown format"),
        (
            &[b"Some words\n".repeat(9), b"and more\x01\n..*\n".into()].concat(),
            "unknown format",
        ),
        (
            &[b"\x11Minesweeper Clone", &[b'x'; 99][..], b"\x01\n..."].concat(),
            "MVF replay: this",
        ),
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
    for (bytes, cause) in cases {
        let error = read(bytes, "txt").unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn every_sign_of_metasweepers_view_but_a_digit_is_covered() {
    let expected = position::read("4x3x2\n001H\n11HH\nHHHH").unwrap().view;
    for copied in [COPIED, &in_emoji(COPIED)] {
        let position = read_position(copied).unwrap();
        assert_eq!((&position.view, position.warning), (&expected, None));
    }
    let error = read_position(&COPIED[..COPIED.len() - 5])
        .err()
        .unwrap()
        .to_string();
    assert!(
        error.contains("Metasweeper board: it ends after 2 rows"),
        "{error}"
    );
}

#[test]
fn the_largest_board_in_emoji_is_within_the_limit_and_a_larger_text_is_not() {
    let minefield = Minefield::with_mines(Spec::new(255, 255, 1).unwrap(), [Pos::new(9, 9)]);
    let grid = solved(&minefield, '*', '0');
    let copied = format!("rows: 255\ncolumns: 255\nmines: 1\n[real]\n{grid}[view]\n{grid}");
    assert_eq!(board(in_emoji(&copied)).minefield, minefield);
    for text in [COPIED, "*1\n11\n"] {
        let error = read_text(&(text.to_owned() + &"\n".repeat(1 << 20))).unwrap_err();
        assert!(error.to_string().contains("limit of 1 MiB"), "{error}");
    }
}

#[test]
fn a_rawvf_mode_is_known_by_its_name() {
    for (name, mode) in [
        ("Classic", Mode::STANDARD),
        ("Classic NG", Mode::NO_GUESS),
        ("Cheat (hinted)", Mode::STANDARD),
        ("EFF BOARDS", Mode::STANDARD),
        ("Sideways", Mode::UNKNOWN),
    ] {
        let play = game(&rawvf(&format!("Mode: {name}"), &WIN));
        assert_eq!(play.record().origin, Origin::Import(mode), "{name}");
        assert!(
            !game(&evf_writer::write(&play).unwrap())
                .record()
                .origin
                .is_rigged()
        );
    }
}

#[test]
fn evf_says_whether_a_flag_was_ever_set() {
    let summary = |events: &[TimedEvent]| evf_writer::write(&game(&avf(events))).unwrap()[1];
    assert_eq!(summary(&WIN), 0x80);
    assert_eq!(summary(&[&WIN[..2], &WIN[6..8]].concat()), 0x10);
    let right_clicks = |row, col| [(4, 50, row, col), (5, 50, row, col)].repeat(2);
    assert_eq!(
        summary(&[&WIN[..2], &right_clicks(0, 0)].concat()),
        0x10,
        "on an open cell"
    );
    assert_eq!(
        summary(&[&WIN[..2], &right_clicks(0, 3)].concat()),
        0,
        "set and removed"
    );
}

/// The board as a solved grid.
fn solved(minefield: &Minefield, mine: char, zero: char) -> String {
    text::grid(minefield.size(), |pos| match minefield.number(pos) {
        _ if minefield.is_mine(pos) => mine,
        0 => zero,
        number => char::from(b'0' + number),
    })
}

/// A file of every format, for the tests to damage.
pub fn samples() -> Vec<Vec<u8>> {
    let texts = [
        LAYOUT,
        "3x4-1-1-220",
        "?b=43&m=220",
        "04 03 00 02 00 02 03 00",
        "4x3x2\n001F\n11HH\nMHHH",
        "001*\n1111\n*100",
        COPIED,
    ];
    let own = game_file::begin(game(&avf(&WIN)).branch().record());
    replays()
        .into_iter()
        .chain(texts.map(Vec::from))
        .chain([MBF.into(), own.into()])
        .collect()
}

/// What is read must be a game that replays, and an error must be one printable line.
pub fn check(bytes: &[u8], extension: &str) {
    match read(bytes, extension) {
        Ok(Content::Game(play)) => {
            assert_eq!(Play::replay(play.record()).unwrap().game(), play.game())
        }
        Ok(Content::Board(board)) => {
            assert_eq!(share_code::read(&share_code::write(&board)), Ok(board))
        }
        Err(error) => assert_eq!(text::printable(&error.to_string()), error.to_string()),
    }
}

#[test]
fn no_cut_or_changed_byte_breaks_a_reader() {
    let mut dice = Dice::new(Seed(1));
    for sample in samples() {
        for extension in ["", "avf", "rmv", "evf", "mbf"] {
            (0..sample.len()).for_each(|length| check(&sample[..length], extension));
            for _ in 0..500 {
                let mut spoiled = sample.clone();
                (0..=dice.below(3))
                    .for_each(|_| spoiled[dice.below(sample.len())] = dice.below(256) as u8);
                check(&spoiled, extension);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_board_format_round_trips(minefield in minefields(31), at: usize) {
        let start = Some(minefield.size().pos(at % minefield.size().cells())).filter(|&pos| !minefield.is_mine(pos));
        let (bare, whole) = (Board { minefield: minefield.clone(), start: None }, Board { minefield, start });
        prop_assert_eq!(&board(text_layout::write(&whole)), &whole);
        prop_assert_eq!(&board(share_code::write(&whole)), &whole);
        prop_assert_eq!(&board(link::write(&whole.minefield).unwrap()), &bare);
        prop_assert_eq!(&board(mbf::write(&whole.minefield)), &bare);
        prop_assert_eq!(&board(position::write_layout(&whole.minefield)), &bare);
    }

    #[test]
    fn a_solved_grid_is_read_with_any_sign_and_refused_with_a_wrong_digit(
        minefield in minefields(6), mine in "[*xMB9#@F💣]", zero in "[0._]", title in "(|Look at this\n)", at: usize
    ) {
        prop_assume!(minefield.size().rows() > 1);
        let grid = solved(&minefield, mine.parse().unwrap(), zero.parse().unwrap());
        prop_assert_eq!(&board(format!("{title}{grid}")).minefield, &minefield);
        let digits: Vec<_> = grid.match_indices(|cell| matches!(cell, '1'..='8')).collect();
        let (index, digit) = digits[at % digits.len()];
        let wrong = [title.as_str(), &grid[..index], if digit == "1" { "2" } else { "1" }, &grid[index + 1..]].concat();
        prop_assert!(read(wrong.as_bytes(), "").is_err(), "{}", wrong);
    }

    #[test]
    fn a_grid_with_spaces_for_zeros_is_never_read_as_another_board(
        rows in 2..8_u8, cols in 2..8_u8, mines in prop::collection::vec(0..64_usize, 1..4), gap in "(| |\t)"
    ) {
        let size = crate::engine::Size::new(rows, cols).unwrap();
        let is_mine = |pos| mines.iter().any(|at| size.pos(at % size.cells()) == pos);
        let minefield = Minefield::new(crate::engine::Grid::from_fn(size, is_mine)).unwrap();
        let parted = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(&gap) + "\n";
        let grid: String = solved(&minefield, '*', ' ').lines().map(parted).collect();
        match text_layout::read(&grid) {
            Ok(board) => prop_assert_eq!(board.minefield, minefield, "{}", grid),
            Err(error) => prop_assert!(error.to_string().contains("write 0 or ."), "{}{}", grid, error),
        }
    }

    #[test]
    fn a_position_round_trips(play in plays()) {
        prop_assert_eq!(position::read(&position::write(&play.position())).unwrap().view, play.view());
    }

    #[test]
    fn a_game_keeps_its_figures_through_evf(play in plays()) {
        let has = |wanted: fn(Act) -> bool| play.record().entries.iter().any(|entry| wanted(entry.act));
        let Ok(bytes) = evf_writer::write(&play) else {
            prop_assert!(has(|act| act == Act::Undo));
            return Ok(());
        };
        let (before, after) = (Figures::of(&play), Figures::of(&game(&bytes)));
        // Flagging around a number becomes a click for each flag.
        let clicks = if has(|act| matches!(act, Act::Move(Move::FlagAround(_)))) { after.clicks } else { before.clicks };
        prop_assert_eq!(Figures { clicks, ..before }, after);
    }
}
