//! The daily board: its one try, its place beside other games, its countdown and its calendar.

use std::fs;
use std::time::Duration;

use crossterm::event::MouseButton;
use insta::assert_snapshot;
use tempfile::TempDir;

use super::player::launch;
use super::run::{Run, home};
use super::{Player, SMALL, Variable};
use crate::app::Opening;
use crate::coach::{GuessKind, Verdict};
use crate::engine::{Face, Spec, Status};
use crate::generate::daily;
use crate::record::{Millis, Outcome};

/// A player who has just lost the daily board, on the share screen.
pub fn sharing(environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Daily, environment);
    player.press("space").wait(7000).click_a_mine().press("s");
    player
}

/// A player with a lost, a won and an unfinished day, at the calendar of a month of six weeks.
pub fn at_calendar(environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Menu, environment);
    player.set_wall_clock("2024-09-02T12:00:00Z");
    player.press("3 space").click_a_mine().press("esc");
    player.set_wall_clock("2024-09-11T12:00:00Z");
    player.press("3 space").win_by_mouse().press("esc");
    player.set_wall_clock("2024-09-12T12:00:00Z");
    player.press("3 space esc");

    player.press("4 down enter").load_own_history();
    player
}

#[test]
fn the_first_reveal_opens_the_start_wherever_it_is_aimed() {
    let aims: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.click_a_mine(),
        |player| player.go_to(1, 1).press("space"),
        |player| player.go_to(1, 1).press("f space"),
        |player| player.press("f").click(MouseButton::Left, 16, 16),
        |player| player.press("space u u").click_a_mine(),
    ];
    for aim in aims {
        let mut player = Player::new(launch(Opening::Daily, ""));
        player.sees("Your first try counts");

        aim(&mut player);

        player.sees("Row 8 Col 8");
        assert_eq!(player.status(), Status::Playing);
        assert_eq!(player.face(8, 8), Face::Open(0));
    }
}

#[test]
fn the_first_try_counts_and_later_ones_are_practice() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.sees("(UTC) new");
    run.keys("3 space").misses("practice");
    run.lose().misses("practice");
    run.at("03-01T12:01").keys("r").sees("This is practice");
    run.keys("space");
    run.win().sees("Cleared in 5.00 s. This is practice");
    run.keys("esc").sees("min) lost");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("11 h) lost");
    run.keys("3").sees("This is practice");
    run.keys("space").sees("Daily practice");
    run.win();
    assert_eq!(run.figures(), [1, 0, 0, 0]);
}

#[test]
fn one_stray_press_of_an_assist_key_does_not_cost_the_day() {
    let mut player = Player::new(launch(Opening::Daily, ""));
    player.press("space t").sees("will then not count as won");
    player.win_by_mouse().sees("Streak: 1 day");
}

#[test]
fn a_win_with_help_is_played_and_not_won() {
    for help in ["t t", "o o", "f u u"] {
        let home = home();
        let mut run = Run::start(&home, "03-01T12:00");
        run.keys("3 space tab").keys(help).win().sees("with help");
        run.keys("esc").sees("cleared with help");
        assert_eq!(run.figures(), [1, 0, 0, 0]);
    }
}

#[test]
fn a_retry_gives_up_the_try_under_way() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space r y").sees("This is practice");
    run.keys("esc 3").misses("practice");
    assert_eq!(run.player.status(), Status::Playing);

    run.at("03-01T12:01").keys("r y space");
    run.win().sees("This is practice");
    assert_eq!(run.outcomes(), [Outcome::Abandoned, Outcome::Won]);
    assert_eq!(run.figures(), [1, 0, 0, 0]);
}

#[test]
fn choosing_it_goes_on_with_todays_try_and_leaves_an_earlier_one_for_continue() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space tab f esc");
    run.sees("in progress").sees("Continue Daily");
    run.keys("3").sees("Mines 39");
    run.keys("f2 esc 3").sees("Mines 39");
    run.keys("f2 space esc 3").sees("Mines 39");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("in progress");
    run.keys("3").sees("Mines 39").misses("practice");
    run.keys("esc").at("03-02T08:00").sees("(UTC) new");
    run.keys("3").sees("Mines 40");
    run.keys("space").win();
    run.keys("esc").sees("streak 1").sees("Continue Daily");
    run.keys("home enter").sees("Mines 39");
    assert_eq!(
        run.player.play().record().board,
        daily("2024-03-01".parse().unwrap())
    );

    run.win().sees("Streak: 2 days.");
    assert_eq!(run.outcomes(), [Outcome::Won; 2]);
}

#[test]
fn a_win_on_the_board_of_a_day_long_past_names_no_streak() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space").at("03-04T12:00").win();
    run.sees("You won the daily board").misses("0 days");
}

#[test]
fn a_player_of_the_daily_alone_finds_its_figures_in_the_statistics() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space").win().keys("esc 4");
    run.sees("Best streak").misses("No ranked win");
}

#[test]
fn it_abandons_no_game_and_none_abandons_it() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("n 4 space esc 3 space q");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("Continue Daily");
    run.keys("1 space esc 3").sees("Daily board");
    run.keys("esc 1 space");
    assert_eq!(run.outcomes(), []);

    run.keys("esc 3").win();
    assert_eq!(run.figures(), [1, 1, 1, 1]);

    run.keys("esc").sees("Continue Expert");
}

#[test]
fn it_never_becomes_the_default_level() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("n 4 space esc 3 space esc").sees("Play Expert");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("Play Expert");
    // An undo after the loss goes on in a branch, which is on the daily board too.
    run.keys("3").lose().at("03-01T13:01").keys("u");
    run.win().sees("This is practice");
    run.keys("f2");
    assert_eq!(run.player.spec(), Spec::EXPERT);
    drop(run);
    Run::start(&home, "03-01T14:00").sees("Play Expert");
}

#[test]
fn a_try_in_another_instance_makes_this_one_practice() {
    let home = home();
    let mut one = Run::start(&home, "03-01T12:00");
    let mut other = Run::start(&home, "03-01T12:01");

    one.keys("3 space");
    other.keys("3").sees("This is practice");
    other.keys("space").win();
    assert_eq!(other.figures(), [0, 0, 0, 0]);

    one.at("03-01T12:02").lose();
    assert_eq!(one.figures(), [1, 0, 0, 0]);
}

/// Loses a practice try, and checks that the day is still won.
#[track_caller]
fn loses_only_practice(run: &mut Run) {
    run.sees("Daily practice").lose().sees("Daily practice");
    run.keys("esc").sees("won in 5.00 s, streak 1");
    assert_eq!(run.figures(), [1, 1, 1, 1]);
}

fn delete_derived_files(home: &TempDir) {
    for name in ["index-3", "bests-3"] {
        fs::remove_file(home.path().join(name)).unwrap();
    }
}

#[test]
fn practice_stays_practice_when_the_clock_is_set_back_and_the_index_is_deleted() {
    for (keys, time) in [
        ("r", "03-01T11:58"),
        ("esc 3", "03-01T11:58"),
        ("r", "02-29T23:00"),
        ("r", "01-01T12:00"),
    ] {
        let home = home();
        let mut run = Run::start(&home, "03-01T12:00");
        run.keys("3 space").win();

        run.keys(keys).at(time).keys("space").at("03-01T12:05");
        loses_only_practice(&mut run);
        drop(run);

        delete_derived_files(&home);
        let mut run = Run::start(&home, "03-01T13:00");
        run.sees("won in 5.00 s, streak 1");
        assert_eq!(run.figures(), [1, 1, 1, 1]);
    }
}

#[test]
fn unfinished_practice_is_resumed_as_practice_and_no_game_abandons_it() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space").win();
    run.at("03-01T11:58").keys("r space tab f f2 space q");
    drop(run);

    delete_derived_files(&home);
    let mut run = Run::start(&home, "03-01T11:59");
    run.sees("won in 5.00 s").keys("3 q");
    drop(run);

    let mut run = Run::start(&home, "03-01T12:01");
    run.keys("1 space esc 3").sees("Mines 39");
    loses_only_practice(&mut run);
}

#[test]
fn practice_on_an_old_board_is_still_a_daily_game() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space").at("03-20T12:00").lose();
    run.keys("r space").win();

    let history = run.history();
    assert!(history.games.iter().all(|game| game.daily.is_some()));
    assert_eq!(run.figures(), [1, 0, 0, 0]);
}

#[test]
fn a_board_dealt_before_another_instance_began_its_try_is_practice() {
    for (has_ended, has_index) in [(false, true), (true, true), (true, false)] {
        let home = home();
        let mut late = Run::start(&home, "03-01T11:58");
        late.keys("3").sees("Your first try counts");
        let mut first = Run::start(&home, "03-01T12:00");
        first.keys("3 space");
        if has_ended {
            first.win();
        }
        if !has_index {
            delete_derived_files(&home);
        }

        late.keys("space").sees("Daily practice").lose();

        if !has_ended {
            first.win().sees("Streak: 1 day");
        }
        assert_eq!(late.figures(), [1, 1, 1, 1]);
        delete_derived_files(&home);
        assert_eq!(first.figures(), [1, 1, 1, 1]);
    }
}

/// Sleeps as the runtime would until the text is shown, and returns the number of wakeups.
fn wakeups_until(player: &mut Player, text: &str) -> usize {
    for wakeups in 0..1000 {
        if player.screen().contains(text) {
            return wakeups;
        }
        let Millis(sleep) = player.app.next_tick().unwrap();
        let woken = player.app.context().now.wall + Duration::from_millis(sleep);
        player.set_wall_clock(&woken.to_string());
    }
    panic!("no {text:?} on\n{}", player.screen());
}

#[test]
fn the_menu_counts_down_by_the_minute_and_turns_at_midnight() {
    let home = home();
    let mut run = Run::start(&home, "03-01T16:40");
    run.misses("next in").keys("3 space").win();
    run.keys("esc").sees("next in 7 h 20 min");
    run.player.resize(50, 16).press("down down");
    run.sees("won in 5.00 s").sees("comes in 7 h 20 min");
    run.player.resize(80, 24);

    let player = run.player.set_wall_clock("2024-03-01T16:40:59.999Z");
    assert_eq!(wakeups_until(player, "next in 7 h 19 min"), 1);
    assert_eq!(wakeups_until(player, "next in 1 min"), 7 * 60 + 18);
    assert_eq!(wakeups_until(player, "new, streak 1"), 1);
    player.misses("next in");
    player.sees("You have 24 h to keep your streak");
}

#[test]
fn with_nothing_to_count_down_the_menu_seldom_wakes_and_still_turns_at_midnight() {
    let home = home();
    let mut run = Run::start(&home, "03-01T23:10");
    run.keys("3 space esc").sees("in progress");

    assert_eq!(wakeups_until(&mut run.player, "  new\n"), 4);
    let now = run.player.app.context().now.wall;
    assert_eq!(now.to_string(), "2024-03-02T00:00:00Z");
}

#[test]
fn the_calendar_counts_down_and_turns_to_a_new_month() {
    let home = home();
    let mut run = Run::start(&home, "03-31T23:57");
    run.keys("3 space")
        .lose()
        .keys("esc 4 end enter left right");
    run.sees("March 2024").sees("next board comes in 3 min");

    assert_eq!(wakeups_until(&mut run.player, "April 2024"), 3);
    run.sees("Play today");
}

#[test]
fn the_calendar_marks_each_day_and_turns_its_months() {
    let mut player = at_calendar(&[]);
    assert_snapshot!("calendar", player.screen());
    assert_snapshot!("calendar_30x10", player.resize(30, 10).screen());

    player.press("right").sees("September 2024");
    player.press("left left").sees("July 2024");
    player.click_on(">").sees("August 2024").misses("11F");
    player.click_on("<").sees("July 2024");
    player.click_on("Go on").sees("Mines");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn a_first_click_that_ignores_the_marked_start_is_a_needless_guess() {
    for (layout, kind, verdict) in [
        (SMALL.to_owned(), GuessKind::Needless, "A needless guess"),
        (
            SMALL.replace('o', "."),
            GuessKind::Forced,
            "No safe move was left",
        ),
    ] {
        let mut player = Player::on(&layout);
        player.click_a_mine().sees(verdict);
        player.press("v enter end").sees(verdict);
        assert_eq!(Verdict::of_loss(player.play(), None).unwrap().kind, kind);
    }
}

#[test]
fn a_retry_warns_that_it_gives_up_the_day_and_a_click_anywhere_starts_it() {
    let mut player = Player::in_terminal(Opening::Daily, &[("LANG", "C.UTF-8")]);
    let corner =
        player.resize(120, 40).layout().grid.as_position() + ratatui::layout::Offset::new(1, 1);
    assert_eq!(player.click_at(corner).face(8, 8), Face::Open(0));
    player.press("r").sees("gives up this daily board");
}
