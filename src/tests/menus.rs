use ratatui::layout::Offset;

use super::{Player, SMALL};
use crate::app::Effect;
use crate::engine::{Spec, Status};

const MARATHON: &str =
    "default_level = 'marathon'\n[levels.Marathon]\nrows = 40\ncols = 60\nmines = 480";

#[test]
fn enter_is_on_the_default_level_at_once() {
    assert_eq!(
        Player::at_menu("").press("enter").sees("Mines 10").spec(),
        Spec::EASY
    );
    assert_eq!(
        Player::at_menu(MARATHON).press("1").spec(),
        Spec::new(40, 60, 480).unwrap()
    );
}

#[test]
fn play_deals_the_size_last_played() {
    assert_eq!(Player::dealt(Spec::HARD).press("esc 1").spec(), Spec::HARD);
}

#[test]
fn a_digit_that_names_no_item_lists_those_that_do() {
    let mut player = Player::at_menu("");
    player
        .press("n 8")
        .sees("There is no item 8. Choose from 1 2 3 4 5.")
        .press("backspace 0");
    assert_eq!(player.effects, [Effect::Quit]);
}

#[test]
fn continue_is_offered_and_selected_only_for_a_game_under_way() {
    let mut player = Player::on(SMALL);
    player
        .press("esc")
        .misses("Continue")
        .press("esc space esc")
        .sees("Continue")
        .press("enter");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn the_difficulty_dialog_lists_the_configs_levels_and_selects_the_current_one() {
    let mut player = Player::at_menu(MARATHON);
    player
        .press("n")
        .sees("> 6 Marathon (default) 40x60, 480 mines")
        .press("3 n")
        .sees("> 3 Hard 16x40, 99 mines");
    assert_eq!(player.press("down enter").spec(), Spec::EXPERT);
}

#[test]
fn the_form_refuses_with_the_range_and_keeps_what_was_typed() {
    let mut player = Player::at_menu("");
    player
        .press("n 5 5 enter 3 0 0 tab 2 5 enter")
        .sees("Columns must be a whole number from 1 to 255")
        .sees("300");
    player
        .press("5 enter enter")
        .sees("Mines must be a whole number from 1 to 24");
    player
        .press("backspace 4")
        .sees("Density 96%")
        .press("enter");
    assert_eq!(player.spec(), Spec::new(5, 5, 24).unwrap());
}

#[test]
fn the_form_works_by_the_mouse_alone() {
    let mut player = Player::at_menu("");
    player.click_on("Difficulty").click_on("Custom");
    let fewer_mines = player.find("<") + Offset::new(0, 2);
    assert_eq!(
        player.click_at(fewer_mines).click_on("Play").spec(),
        Spec::new(20, 20, 59).unwrap()
    );
}

#[test]
fn a_config_warning_is_seen_in_the_game() {
    Player::at_menu("\ndefault_levl = 'easy'")
        .sees("line 2: unknown key \"default_levl\". Did you mean \"default_level\"?");
}

#[test]
fn help_begins_with_the_rules_and_scrolls_to_its_end() {
    let mut player = Player::on(SMALL);
    player
        .press("f1")
        .sees("Open every cell that has no mine")
        .misses("Unranked")
        .press("end")
        .sees("Unranked");
    player.press("enter").sees("Mines 3");
}
