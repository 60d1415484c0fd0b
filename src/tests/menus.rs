//! The main menu, the difficulty dialog, the custom form and the help.

use ratatui::layout::Offset;

use super::{Player, SMALL};
use crate::app::Effect;
use crate::engine::{Spec, Status};

const MARATHON: &str =
    "default_level = 'marathon'\n[levels.Marathon]\nrows = 40\ncols = 60\nmines = 480";

#[test]
fn enter_is_on_the_default_level_at_once() {
    let mut player = Player::at_menu("");
    player.press("enter").sees("Mines 10");
    assert_eq!(player.spec(), Spec::EASY);

    let mut player = Player::at_menu(MARATHON);
    player.press("1");
    assert_eq!(player.spec(), Spec::new(40, 60, 480).unwrap());
}

#[test]
fn play_deals_the_size_last_played() {
    let mut player = Player::dealt(Spec::HARD);
    player.press("esc 1");
    assert_eq!(player.spec(), Spec::HARD);
}

#[test]
fn a_digit_that_names_no_item_lists_those_that_do() {
    let mut player = Player::at_menu("");
    player.press("n 8");
    player.sees("There is no item 8. Choose from 1 2 3 4 5.");
    player.press("backspace 0");
    assert_eq!(player.effects, [Effect::Quit]);
}

#[test]
fn continue_is_offered_and_selected_only_for_a_game_under_way() {
    let mut player = Player::on(SMALL);
    player.press("esc").misses("Continue");
    player.press("esc space esc").sees("Continue");
    player.press("enter");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn the_difficulty_dialog_lists_the_configs_levels_and_selects_the_current_one() {
    let mut player = Player::at_menu(MARATHON);
    player.press("n");
    player.sees("> 6 Marathon (default) 40x60, 480 mines");
    player.press("3 n").sees("> 3 Hard 16x40, 99 mines");
    player.press("down enter");
    assert_eq!(player.spec(), Spec::EXPERT);
}

#[test]
fn the_form_refuses_with_the_range_and_keeps_what_was_typed() {
    let mut player = Player::at_menu("");
    player.press("n 5 5 enter 3 0 0 tab 2 5 enter");
    player.sees("Columns must be a whole number from 1 to 255");
    player.sees("300");
    player.press("5 enter enter");
    player.sees("Mines must be a whole number from 1 to 24");
    player.press("backspace 4").sees("Density 96%");
    player.press("enter");
    assert_eq!(player.spec(), Spec::new(5, 5, 24).unwrap());
}

#[test]
fn the_form_works_by_the_mouse_alone() {
    let mut player = Player::at_menu("");
    player.click_on("Difficulty").click_on("Custom");
    let fewer_mines = player.find("<") + Offset::new(0, 2);
    player.click_at(fewer_mines).click_on("Play");
    assert_eq!(player.spec(), Spec::new(20, 20, 59).unwrap());
}

#[test]
fn a_config_warning_is_seen_in_the_game() {
    let mut player = Player::at_menu("\ndefault_levl = 'easy'");
    player.sees("line 2: unknown key \"default_levl\". Did you mean \"default_level\"?");
}

#[test]
fn help_begins_with_the_rules_and_scrolls_to_its_end() {
    let mut player = Player::on(SMALL);
    player.press("f1");
    player.sees("Open every cell that has no mine");
    player.misses("Unranked");
    player.press("end").sees("Unranked");
    player.press("enter").sees("Mines 3");
}
