//! The replay, on the report's page for the whole board.

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, ScrollDown, ScrollUp, Up};
use ratatui::layout::Position;

use super::player::launch;
use super::{Player, SMALL};
use crate::app::Opening;
use crate::engine::{Face, Pos, Spec, Status};
use crate::record::Origin;

/// Three moves a second apart: the start, a safe cell, and a mistake.
fn after_a_loss() -> Player {
    let mut player = Player::on(SMALL);
    player.press("space").wait(1000).go_to(1, 6).press("space");
    player.wait(1000).go_to(4, 1).press("space");
    player
}

#[test]
fn the_viewer_steps_both_ways_and_leaves_the_game_as_it_was() {
    let mut player = after_a_loss();
    player.press("v enter home").sees("0/3");
    player.press("right right").sees("Time 0:01.0");
    assert_eq!(player.face(1, 6), Face::Open(1));

    player.press("left");
    assert_eq!(player.face(1, 6), Face::Covered);

    player.press("end").sees("A missed mine");
    player.press("home").sees("0/3");
    player.press("esc esc").sees("GAME OVER");
    assert_eq!(player.ended().len(), 1);
}

#[test]
fn the_viewer_plays_at_its_speed_pauses_and_seeks() {
    let mut player = after_a_loss();
    player.press("v enter home + space").wait(499).sees("1/3");
    player.wait(1).sees("2/3");
    player.press("space").wait(9000).sees("2/3");
    player.press("space").wait(500).sees("3/3");
    assert_eq!(player.app.next_tick(), None);

    player.press("2");
    let bar = Position::new(60, player.find("1/3").y);
    player.click_at(bar).sees("2/3");
}

#[test]
fn the_wheel_steps_the_viewer_and_a_drag_along_its_bar_seeks() {
    let mut player = after_a_loss();
    player.press("v enter home");
    let steps = player.find("0/3");
    player.report(ScrollDown, steps).report(ScrollDown, steps);
    player.report(ScrollUp, steps).sees("1/3");
    player.report(Down(Left), Position { x: 20, ..steps });
    player.report(Up(Left), Position { x: 60, ..steps });
    player.sees("2/3");
}

#[test]
fn tab_goes_to_each_guess_where_hints_and_odds_work() {
    let mut player = Player::on("o.*...*");
    player.press("space l l l space end space v enter home");
    player.sees("2 moves were not sure");
    player.press("tab").sees("(1 of 2)");
    player.press("o").sees("The chance of a mine here is 25%");
    player.press("o tab").sees("A needless guess (2 of 2)");
    player.press("t").sees("Row 1 Col 5");
}

#[test]
fn the_cursor_is_in_view_after_a_resize_behind_the_viewer() {
    let mut player = Player::on(&format!("{}*", ".".repeat(38)));
    player.press("end space v enter").resize(40, 12);
    player.press("esc esc");
    assert!(player.layout().shows(player.view().cursor));
}

#[test]
fn a_click_in_the_viewer_only_moves_the_cursor() {
    let mut earlier = Player::dealt(Spec::EXPERT);
    earlier.press("space");
    let record = earlier.play().record().clone();

    let mut player = Player::new(launch(Opening::Review(record), ""));
    player
        .press("enter home")
        .mouse(Down(Left), 16, 30)
        .sees(":)");
    player.mouse(Up(Left), 16, 30);
    player.sees("Row 16 Col 30").sees("0/1");
}

#[test]
fn one_key_plays_on_from_the_viewer_as_an_unranked_game() {
    let mut player = after_a_loss();
    player.press("v enter end r").sees("Unranked");
    player.wait(1000).sees("Time 0:02");
    assert_eq!(player.status(), Status::Playing);
    assert_eq!(player.play().record().origin, Origin::Branch);
    assert_eq!(player.view().cursor, Pos::new(0, 5));
}

#[test]
fn a_guess_is_needless_for_as_long_as_the_marked_start_is_covered() {
    for keys in ["end space", "end down space up space"] {
        let mut player = Player::on("o....*\n......\n.*....\n");
        player.press(keys).sees("A needless guess");
    }
}
