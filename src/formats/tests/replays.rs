//! Reading the replays of other programs, and writing EVF.

use proptest::prelude::*;

use super::read_game;
use super::samples::*;
use crate::engine::Move;
use crate::formats::{evf_writer, text_layout};
use crate::record::{Act, Clicks, Figures, Millis, Mode, Origin, Outcome, Play};
use crate::tests::generators::{plays, seeded};

const OPEN: (u8, u8) = (0, 0);
const COVERED: (u8, u8) = (0, 3);
const OFF_BOARD: (u8, u8) = (9, 9);

#[test]
fn each_replay_format_gives_the_same_game() {
    let clicks = Clicks {
        left: 2,
        right: 1,
        chord: 2,
    };
    for bytes in every_replay() {
        let play = read_game(&bytes);
        let figures = Figures::of(&play);
        assert_eq!(figures.outcome, Outcome::Won);
        assert_eq!(figures.time, Millis(2340));
        assert_eq!(figures.clicks, clicks);

        let board = play.record().board.as_ref().unwrap();
        assert_eq!(text_layout::write(board), LAYOUT.replacen('.', "o", 1));
    }
}

/// The reveal of the cell `OPEN`, followed by these events on one cell.
fn after_first_reveal(codes: &[u8], ms: u16, cell: (u8, u8)) -> Vec<TimedEvent> {
    let mut events = WIN[..2].to_vec();
    events.extend(codes.iter().map(|&code| TimedEvent::new(code, ms, cell)));
    events
}

/// The left, right and chord clicks that these events add to the first reveal.
fn clicks_added(settings: &str, codes: &[u8], cell: (u8, u8)) -> [u32; 3] {
    let events = after_first_reveal(codes, 0, cell);
    let clicks = read_game(&rawvf(settings, &events)).clicks();
    [clicks.left - 1, clicks.right, clicks.chord]
}

#[test]
fn clicks_are_counted_as_the_community_counts_them() {
    let idle_press = [RIGHT_DOWN, RIGHT_UP];
    assert_eq!(clicks_added("", &idle_press, OPEN), [0, 1, 0]);

    let idle_press_then_chord = [RIGHT_DOWN, LEFT_DOWN, RIGHT_UP, LEFT_UP];
    assert_eq!(clicks_added("", &idle_press_then_chord, OPEN), [0, 0, 1]);

    let left_and_middle = [LEFT_DOWN, LEFT_UP, MIDDLE_DOWN, MIDDLE_UP];
    assert_eq!(clicks_added("", &left_and_middle, OFF_BOARD), [1, 0, 0]);

    let releases_alone = [LEFT_UP, RIGHT_UP];
    assert_eq!(clicks_added("", &releases_alone, COVERED), [0, 0, 0]);

    let left_click = [LEFT_DOWN, LEFT_UP];
    assert_eq!(clicks_added("SuperClick: ON", &left_click, OPEN), [0, 0, 1]);
}

#[test]
fn an_unfinished_replay_lasts_until_its_last_event() {
    let figures = Figures::of(&read_game(&avf(&WIN[..9])));
    assert_eq!(figures.outcome, Outcome::Abandoned);
    assert_eq!(figures.time, Millis(1500));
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
        let play = read_game(&rawvf(&format!("Mode: {name}"), &WIN));
        assert_eq!(play.record().origin, Origin::Import(mode), "{name}");

        let exported = read_game(&evf_writer::write(&play).unwrap());
        assert!(!exported.record().origin.is_rigged());
    }
}

/// The summary byte of the EVF file of a game with these events.
fn evf_summary(events: &[TimedEvent]) -> u8 {
    let play = read_game(&avf(events));
    evf_writer::write(&play).unwrap()[1]
}

#[test]
fn evf_says_whether_a_flag_was_ever_set() {
    const WON: u8 = 0x80;
    const NO_FLAGS: u8 = 0x10;
    assert_eq!(evf_summary(&WIN), WON);

    let left_clicks = [&WIN[..2], &WIN[6..8]].concat();
    assert_eq!(evf_summary(&left_clicks), NO_FLAGS);

    let two_right_clicks = [RIGHT_DOWN, RIGHT_UP, RIGHT_DOWN, RIGHT_UP];
    let on_an_open_cell = after_first_reveal(&two_right_clicks, 50, OPEN);
    assert_eq!(evf_summary(&on_an_open_cell), NO_FLAGS);

    let set_and_removed = after_first_reveal(&two_right_clicks, 50, COVERED);
    assert_eq!(evf_summary(&set_and_removed), 0);
}

fn has_act(play: &Play, is_wanted: fn(Act) -> bool) -> bool {
    play.record()
        .entries
        .iter()
        .any(|entry| is_wanted(entry.act))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_keeps_its_figures_through_evf(play in plays()) {
        let Ok(bytes) = evf_writer::write(&play) else {
            prop_assert!(has_act(&play, |act| act == Act::Undo));
            return Ok(());
        };
        let mut expected = Figures::of(&play);
        let found = Figures::of(&read_game(&bytes));

        // Flagging around a number becomes a click for each flag.
        if has_act(&play, |act| matches!(act, Act::Move(Move::FlagAround(_)))) {
            expected.clicks = found.clicks;
        }
        prop_assert_eq!(found, expected);
    }
}
