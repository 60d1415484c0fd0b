//! Streaks of daily boards and of ranked wins, across runs of the program.

use jiff::Timestamp;

use super::run::{Run, home};
use crate::record::Bests;
use crate::store::Loaded;

#[test]
fn a_try_belongs_to_its_boards_date_across_midnight() {
    let home = home();
    let mut run = Run::start(&home, "02-28T23:58");
    run.keys("3 space").at("02-29T00:01");
    run.win().sees("Streak: 1 day.");
    run.keys("esc").sees("new, streak 1");
    // This board is dealt before midnight, and begun after it.
    run.at("02-29T23:59").keys("3").at("03-01T00:02");
    run.keys("space");
    run.win().sees("Streak: 2 days.");
    assert!(run.share().contains("2024-02-29"));
    drop(run);

    let mut run = Run::start(&home, "03-01T09:00");
    run.sees("new, streak 2");
    run.keys("3 space").win();
    assert_eq!(run.figures(), [3, 3, 3, 3]);
}

#[test]
fn a_missed_day_ends_the_streak() {
    let home = home();
    for day in ["03-01T12:00", "03-02T12:00"] {
        Run::start(&home, day).keys("3 space").win();
    }
    let mut run = Run::start(&home, "03-03T23:59");
    run.sees("new, streak 2");
    run.at("03-04T00:00").sees("(UTC) new");
    run.keys("3 space").win();
    run.keys("esc").sees("won in 5.00 s, streak 1");
    assert_eq!(run.figures(), [3, 3, 1, 2]);
}

#[test]
fn a_long_run_of_days_fits_a_small_file_and_a_late_win_joins_two_streaks() {
    let home = home();
    let january = (1..=31).map(|day| format!("01-{day:02}"));
    let february = (1..=6).map(|day| format!("02-{day:02}"));
    for day in january.chain(february) {
        let mut run = Run::start(&home, &format!("{day}T12:00"));
        run.keys("3 space");
        if day != "01-03" {
            run.win();
        }
    }
    let bests = std::fs::read_to_string(home.path().join("bests-3")).unwrap();
    assert_eq!(bests.lines().count(), 35, "{bests}");
    assert!(bests.contains("older 2024-01-06 3 "), "{bests}");

    let mut run = Run::start(&home, "02-06T13:00");
    run.sees("streak 34");
    // Continue leads to the game of 3 January, which was left unfinished.
    run.keys("home enter").win();
    assert_eq!(run.store.current_bests(), None);
    drop(run);

    Run::start(&home, "02-06T14:00").sees("streak 37");
}

/// The ranked wins in a row that the app knows of, under the rules of the game in view.
fn streak(run: &Run) -> usize {
    let rules = run.player.play().record().rules;
    run.player.app.context().game().bests().streak(rules)
}

#[test]
fn ranked_wins_in_a_row_are_counted_once_and_known_at_start_up() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("n 2 space").win();
    assert_eq!(streak(&run), 1);

    // The second win counts before it is saved, whatever older figures arrive meanwhile.
    let outdated = run.store.current_bests().unwrap();
    run.at("03-01T12:01").keys("f2 space");
    run.player.win_by_mouse();
    assert_eq!(streak(&run), 2);
    for stored in [outdated, Bests::default()] {
        run.player.load(Loaded::Bests(stored));
        assert_eq!(streak(&run), 2);
    }
    run.carry_out_effects();
    assert_eq!(streak(&run), 2);

    // A retry is unranked, so its loss does not end the streak.
    run.at("03-01T12:02").keys("r space").lose();
    assert_eq!(streak(&run), 2);
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.keys("1");
    assert_eq!(streak(&run), 2);

    run.keys("space f2 space");
    assert_eq!(streak(&run), 0);

    // This win ends in the same millisecond as the game that it abandoned.
    run.win();
    assert_eq!(streak(&run), 1);
    let stored = Bests::as_of(&run.history().games, Timestamp::now());
    run.player.load(Loaded::Bests(stored));
    assert_eq!(streak(&run), 1);
}
