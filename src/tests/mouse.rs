//! Play by the mouse.

use crossterm::event::KeyModifiers;
use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{Down, Drag, ScrollDown, Up};
use ratatui::layout::Position;

use super::player::{launch, layout};
use super::saving::with_stored_game;
use super::{Player, SMALL};
use crate::app::{Effect, Opening};
use crate::engine::{Face, Spec, Status};
use crate::formats::game_file;
use crate::record::GameId;
use crate::store::Loaded;

/// The 1 at row 1, column 4 has its flag, and a chord on it opens row 2, column 5.
fn ready_to_chord() -> Player {
    let mut player = Player::on(SMALL);
    player.click(Left, 1, 1).click(Right, 1, 5);
    player
}

#[test]
fn every_level_is_won_by_the_mouse_alone() {
    for level in ["Easy", "Normal", "Hard", "Expert"] {
        let mut player = Player::at_menu("");
        player.click_on("Difficulty").click_on(level).wait(500);
        player.click(Left, 1, 1);
        player.win_by_mouse().sees("You won");

        player.click_on("B)");
        assert_eq!(player.status(), Status::Fresh);

        player.click_on("quit");
        assert!(player.effects.contains(&Effect::Quit));
    }
}

#[test]
fn a_press_follows_the_pointer_and_reveals_on_release() {
    let mut player = Player::on(SMALL);
    player.mouse(Down(Left), 1, 5).sees(":o");
    player.mouse(Drag(Left), 1, 6).wait(5000);
    assert_eq!(player.status(), Status::Fresh);

    player.mouse(Up(Left), 1, 6).sees(":)");
    assert_eq!(player.face(1, 6), Face::Open(1));
}

#[test]
fn a_release_off_the_board_cancels_even_over_a_button() {
    let mut player = Player::on(SMALL);
    let quit = player.find("quit");
    player.mouse(Down(Left), 1, 5).report(Up(Left), quit);
    player.report(Up(Left), quit);
    player.report(Up(Left), Position::new(u16::MAX, u16::MAX));
    assert_eq!(player.status(), Status::Fresh);
    assert_eq!(player.effects, []);
}

#[test]
fn right_presses_cycle_flag_doubt_and_clear() {
    let mut player = Player::on(SMALL);
    for face in [Face::Flag, Face::Doubt, Face::Covered] {
        player.mouse(Down(Right), 2, 2);
        assert_eq!(player.face(2, 2), face);

        player.mouse(Up(Right), 2, 2);
    }
}

#[test]
fn each_way_to_chord_fires_once_on_the_first_release() {
    let ways = [
        vec![Down(Left), Up(Left)],
        vec![Down(Middle), Up(Middle)],
        vec![Down(Left), Down(Right), Up(Right)],
        vec![Down(Right), Down(Left), Up(Left)],
    ];
    for reports in ways {
        let mut player = ready_to_chord();
        for &kind in &reports {
            assert_eq!(player.face(2, 5), Face::Covered);

            player.mouse(kind, 1, 4);
        }
        assert_eq!(player.face(2, 5), Face::Open(2));
        // After a chord with two buttons, the second release does nothing, even on a mine.
        if reports.len() == 3 {
            player.mouse(Up(Left), 3, 5);
            assert_eq!(player.status(), Status::Playing);
        }
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut player = Player::on(SMALL);
    player.click(Left, 1, 1).mouse(Down(Right), 1, 5);
    player.mouse(Drag(Right), 1, 4).click(Left, 1, 4);
    player.mouse(Up(Right), 1, 4);
    assert_eq!(player.face(1, 5), Face::Flag);
    assert_eq!(player.face(2, 5), Face::Open(2));
}

#[test]
fn a_lone_left_release_is_a_click_unless_it_ends_a_right_press() {
    let mut player = ready_to_chord();
    player.mouse(Down(Right), 1, 5).mouse(Up(Left), 1, 5);
    assert_eq!(player.face(1, 5), Face::Doubt);

    player.mouse(Up(Left), 1, 6);
    assert_eq!(player.face(1, 6), Face::Open(1));
}

#[test]
fn the_tool_is_always_shown_and_sets_what_the_left_button_does() {
    for (width, height) in [(80, 24), (50, 14), (30, 10)] {
        let mut player = Player::on(SMALL);
        player.resize(width, height).sees("[Reveal]");
        player.press("m").sees("[Flag]");
        player.click(Left, 1, 1);
        assert_eq!(player.face(1, 1), Face::Flag);

        // The narrowest window shows only the chosen tool, and a click on it goes to the next.
        let button = if width == 30 { "Flag" } else { "Doubt" };
        player.click_on(button).sees("[Doubt]");
        player.click(Left, 1, 1);
        assert_eq!(player.face(1, 1), Face::Doubt);
    }
}

#[test]
fn a_double_click_on_a_menu_does_not_reach_the_board() {
    let mut player = Player::at_menu("");
    let play = player.find("Play");
    player.click_at(play).wait(100).click_at(play);
    assert_eq!(player.status(), Status::Fresh);

    player.wait(500).click_at(play);
    assert_ne!(player.status(), Status::Fresh);
}

#[test]
fn a_double_click_that_drifts_does_not_reach_the_board_either() {
    let mut player = Player::at_menu("");
    let play = player.find("Play");
    let beside = Position::new(play.x + 1, play.y + 1);
    player.click_at(play).wait(100).click_at(beside);
    assert_eq!(player.status(), Status::Fresh);

    player.wait(500).click_at(beside);
    assert_ne!(player.status(), Status::Fresh);
}

#[test]
fn a_double_click_on_the_key_line_presses_one_button() {
    let mut player = Player::at_menu("");
    // This is the end of "choose" on the key line.
    let choose = player.find("se  q");
    player.click_at(choose).wait(100);
    player.click_at(choose).sees("Mines 10");
}

#[test]
fn the_wheel_scrolls_and_takes_the_cursor_along() {
    let mut player = Player::dealt(Spec::new(255, 255, 9000).unwrap());
    player.press("pageup home");
    for _ in 0..4 {
        player.report(ScrollDown, Position::new(10, 10));
    }
    player.sees("Row 13 Col 1");
    player.click(Right, 20, 3);
    assert_eq!(player.face(20, 3), Face::Flag);
}

#[test]
fn a_left_press_spent_on_a_chord_never_reveals() {
    for buttons in [vec![Middle], vec![Right, Right, Right]] {
        let mut player = Player::on(SMALL);
        player.mouse(Down(Left), 1, 5);
        for button in buttons {
            player.click(button, 1, 5);
        }
        player.mouse(Up(Left), 1, 5);
        assert_eq!(player.status(), Status::Fresh);
    }
}

#[test]
fn a_drag_that_began_off_the_board_reveals_nothing() {
    let mut player = Player::on(SMALL);
    player.report(Down(Left), Position::new(0, 0));
    player.mouse(Up(Left), 1, 5);
    assert_eq!(player.status(), Status::Fresh);
}

#[test]
fn a_left_click_with_a_modifier_marks_and_never_reveals() {
    for modifiers in [
        KeyModifiers::CONTROL,
        KeyModifiers::ALT,
        KeyModifiers::SHIFT,
    ] {
        let mut player = Player::on(SMALL);
        player.modifiers = modifiers;
        for face in [Face::Flag, Face::Doubt, Face::Covered] {
            player.click(Left, 1, 5);
            assert_eq!(player.face(1, 5), face);
        }
        player.mouse(Up(Left), 1, 6);
        assert_eq!(player.face(1, 6), Face::Flag, "tmux lost the press");

        player.mouse(Down(Left), 2, 2);
        player.modifiers = KeyModifiers::NONE;
        player.mouse(Up(Left), 2, 3);
        assert_eq!(player.status(), Status::Fresh);
    }
}

#[test]
fn a_replaced_game_keeps_its_tool() {
    let mut player = Player::on(SMALL);
    player.press("space m f2").sees("[Reveal]");
    player.press("esc enter").sees("[Flag]");
}

#[test]
fn a_double_click_on_continue_does_not_reach_the_resumed_board() {
    let mut earlier = Player::dealt(Spec::EXPERT);
    earlier.press("space");
    let saved = game_file::read(&game_file::begin(earlier.play().record())).unwrap();
    let moves = saved.play.record().entries.len();
    let id = GameId::parse("old").unwrap();
    let resumed = Loaded::Resumed(Some((id, Box::new(saved))));

    let mut player = with_stored_game(Opening::Menu);
    let row = player.find("Continue");
    player.click_at(row).wait(5).load(resumed);
    player.wait(100).click_at(row);

    assert_eq!(player.play().record().entries.len(), moves);
}

#[test]
fn the_keys_that_do_not_fit_on_the_bar_are_a_click_away() {
    let mut player = Player::on(SMALL);
    player.press("space").misses("odds");
    player.click_on("more");
    player.click_on("odds").sees("chance of a mine");
}

#[test]
fn a_chord_is_one_click_whichever_button_goes_down_first() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        let mut player = Player::on(SMALL);
        player.click(Left, 1, 1).click(Right, 1, 5);
        player.mouse(Down(first), 1, 4).wait(80);
        player.mouse(Down(second), 1, 4).mouse(Up(first), 1, 4);
        player.mouse(Up(second), 1, 4).wait(1000);
        assert_eq!(player.play().clicks().total(), 3);

        player.click(Right, 1, 1).wait(1000).click(Middle, 1, 1);
        assert_eq!(
            player.play().clicks().total(),
            5,
            "a right click by itself still counts"
        );
    }
}

#[test]
fn a_click_on_flag_in_the_key_bar_makes_the_next_click_a_flag() {
    let mut player = Player::on(SMALL);
    player.click(Left, 1, 1).click_on("f flag");
    player.click(Left, 1, 5);
    player.click_on("Space reveal").click(Left, 1, 6);
    assert_eq!(player.face(1, 5), Face::Flag);
    assert_eq!(player.face(1, 6), Face::Open(1));
}

#[test]
fn turning_the_mouse_off_by_a_click_says_how_to_get_it_back() {
    let mut player = Player::at_menu("");
    player.click_on("Settings").click_on("Mouse");
    player.sees("Press Enter to turn it on again");
    player.press("enter");
    assert!(player.settings().mouse);
}

#[test]
fn a_lone_middle_release_chords() {
    let mut player = ready_to_chord();
    player.paste("f q").mouse(Up(Middle), 1, 4);
    assert_eq!(player.face(2, 5), Face::Open(2));

    // With the left button down, the release of that button then reveals nothing.
    let mut player = ready_to_chord();
    player.mouse(Down(Left), 1, 4).mouse(Up(Middle), 1, 4);
    player.mouse(Up(Left), 3, 5);
    assert_eq!(player.face(2, 5), Face::Open(2));
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn only_a_paste_straight_after_a_middle_chord_is_dropped() {
    let mut player = ready_to_chord();
    player.mouse(Up(Middle), 1, 4).press("g").paste("1");
    player.wait(500).paste("3,2").press("enter");
    player.sees("Row 3 Col 2");
}

#[test]
fn a_press_whose_release_never_comes_ends_at_a_key_or_at_the_next_press() {
    let mut player = Player::on(SMALL);
    player.mouse(Down(Left), 1, 5).sees(":o");
    player.press("down").sees(":)").mouse(Up(Left), 1, 5);
    assert_eq!(player.status(), Status::Fresh);

    player.mouse(Down(Right), 4, 1).press("down");
    player.click(Left, 1, 6);
    assert_eq!(player.face(1, 6), Face::Open(1));

    player.mouse(Down(Left), 1, 5).mouse(Down(Right), 1, 5);
    player.click(Left, 2, 6).sees(":)");
    assert_eq!(player.face(2, 6), Face::Open(2));
}

#[test]
fn a_release_invented_before_the_second_press_changes_nothing() {
    for (first, second) in [(Left, Right), (Right, Left)] {
        let mut player = ready_to_chord();
        player.mouse(Down(first), 1, 4).wait(80);
        player.mouse(Up(second), 1, 4).mouse(Down(second), 1, 4);
        assert_eq!(player.face(2, 5), Face::Covered);

        // Both buttons are down, so a release over a mine neither reveals nor flags it.
        player.wait(80).mouse(Up(Left), 3, 5).mouse(Up(Right), 3, 5);
        assert_eq!(player.face(3, 5), Face::Covered);
    }

    let mut player = Player::on(SMALL);
    for kind in [Down(Left), Up(Right), Down(Right), Up(Left), Up(Right)] {
        player.mouse(kind, 1, 5);
    }
    assert_eq!(player.face(1, 5), Face::Covered);
}

#[test]
fn both_buttons_chord_even_if_the_right_press_is_lost() {
    let mut player = Player::new(launch(layout(SMALL), "game.click_to_chord = false"));
    player.click(Left, 1, 1).click(Right, 1, 5);
    for kind in [Down(Left), Up(Right), Up(Left)] {
        player.mouse(kind, 1, 4);
    }
    assert_eq!(player.face(2, 5), Face::Open(2));
}
