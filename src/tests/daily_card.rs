//! The card that shares a daily result.

use std::fs;

use insta::assert_snapshot;

use super::Player;
use super::generators::played;
use super::run::{Run, home};
use crate::app::{MouseMode, Opening};
use crate::config::Role;
use crate::engine::{Move, Pos};
use crate::record::{Act, Entry, Millis, Tenth, Tenths};

/// The tenths of a game on a row of ten lone cells, which are opened after these many seconds each.
fn tenths(seconds: &[u64], then: &[Act]) -> Tenths {
    let mut record = played(&".*".repeat(10), &[]).record().clone();
    let mut at = Millis::ZERO;
    for (index, &taken) in (0..).zip(seconds) {
        at += Millis(taken * 1000);
        record.entries.push(Entry::new(at, reveal(2 * index)));
    }
    for &act in then {
        record.entries.push(Entry::new(at, act));
    }
    Tenths::of(&record)
}

fn reveal(col: u8) -> Act {
    Act::Move(Move::Reveal(Pos::new(0, col)))
}

#[test]
fn each_tenth_is_judged_by_the_players_own_pace() {
    use Tenth::{Quick, Slow, Stuck};
    let expected = [
        Quick, Quick, Slow, Quick, Quick, Stuck, Quick, Quick, Slow, Quick,
    ];
    for scale in [1, 60] {
        let seconds = [0, 2, 6, 5, 2, 9, 2, 3, 8, 3].map(|taken| taken * scale);
        assert_eq!(tenths(&seconds, &[]).each, expected);
    }
}

#[test]
fn help_and_the_fatal_move_mark_the_tenth_that_they_came_in() {
    use Tenth::{Fatal, Helped, Quick, Slow, Unreached};
    let lost = tenths(&[1, 1], &[Act::Hint, reveal(4), reveal(6), reveal(1)]);
    assert_eq!(
        lost.each[..6],
        [Slow, Slow, Helped, Quick, Fatal, Unreached]
    );
    assert_eq!(lost.percent_cleared, 40);

    let given_up = tenths(&[1, 1], &[]);
    assert_eq!(given_up.each[..3], [Quick, Quick, Unreached]);
}

#[test]
fn the_copied_card_has_the_date_the_result_the_squares_and_the_streak() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 s").sees("once its game is over").keys("space");

    let won = "tui-mines daily 2024-03-01\nWon in 5.00 s\n🟩🟧🟩🟩🟩🟩🟩🟩🟩🟩\nStreak: 1 day";
    assert_eq!(run.win().share(), won);

    run.at("03-01T12:01").keys("esc r space").lose();
    let practice = run.share();
    assert!(practice.ends_with("18% cleared\n🟩🟥⬜⬜⬜⬜⬜⬜⬜⬜\nPractice. Streak: 1 day"));
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    assert_eq!(run.keys("4 end enter").share(), won);

    fs::remove_dir_all(home.path().join("history")).unwrap();
    let without_squares = "tui-mines daily 2024-03-01\nWon in 5.00 s\nStreak: 1 day";
    assert_eq!(run.keys("esc").share(), without_squares);
}

/// A player at the card of a game that was lost half way, after one long think.
fn at_card(environment: &[super::Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Daily, environment);
    player.press("space");
    let cells = player.safe_cells();
    for (index, &cell) in cells[..cells.len() / 2].iter().enumerate() {
        let thought = if index == 40 { 9000 } else { 150 };
        player.wait(thought).reveal_by_keys(vec![cell]);
    }
    player.click_a_mine().press("s");
    player
}

#[test]
fn without_colour_the_squares_are_marks() {
    let mut player = at_card(&[("NO_COLOR", "1")]);
    assert_snapshot!("card", player.screen());
    assert_snapshot!("card_30x10", player.resize(30, 10).screen());
    assert!(player.press("m").sees("#*.").screen().is_ascii());
}

#[test]
fn the_squares_are_in_colour_until_their_emoji_are_to_be_selected() {
    let mut player = at_card(&[("LANG", "C.UTF-8"), ("COLORTERM", "truecolor")]);
    player.misses("🟥");
    let red = player.appearance().palette[Role::Hit];
    let buffer = player.buffer();
    let red_cells = buffer.content.iter().filter(|cell| cell.bg == red);
    // The square is four columns by two lines, and the legend's sample is two by one.
    assert_eq!(red_cells.count(), 10);

    player.wait(500).click_on("select by hand").sees("🟥⬜");
    assert_eq!(player.app.mouse_mode(), MouseMode::Off);
}
