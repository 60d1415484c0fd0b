//! Settings and keys, changed on screen and in the config file.

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::Moved;

use super::player::{launch, layout};
use super::{CHINESE, Player, SMALL, UNICODE};
use crate::app::{Effect, Event};
use crate::config;
use crate::engine::Face;
use crate::store::FileFault;

fn with_config(config: &str) -> Player {
    Player::new(launch(layout(SMALL), config))
}

/// The file that the player's changes make of `config`, checked to agree with the running game.
fn saved(player: &Player, config: &str) -> String {
    let mut file = config.as_bytes().to_vec();
    for effect in &player.effects {
        if let Effect::SaveSettings(changes) = effect {
            file = config::edit(&file, changes).unwrap();
        }
    }
    let file = String::from_utf8(file).unwrap();

    let (settings, _) = config::parse(&file, Default::default()).unwrap();
    assert_eq!(config::show(&settings), config::show(player.settings()));
    file
}

#[test]
fn a_theme_is_previewed_at_once_and_saved() {
    let mut player = Player::at_menu("");
    player.click_on("Settings");
    let before = player.buffer()[(0, 0)].bg;

    player.click_on("Theme").press("right").sees("light");
    assert_ne!(player.buffer()[(0, 0)].bg, before);
    assert_eq!(saved(&player, ""), "theme = \"light\"\n");
}

#[test]
fn every_setting_changed_on_screen_agrees_with_the_file() {
    let mut player = Player::at_menu("");
    player.click_on("Settings").resize(80, 50);
    // Each setting has two arrows on its row.
    let screen = player.screen();
    let settings = screen.lines().filter(|line| line.contains('<')).count();

    for _ in 0..settings {
        player.press("left down");
    }

    assert!(saved(&player, "").contains("show_clock = false"));
}

#[test]
fn a_setting_that_cannot_be_saved_holds_for_this_run() {
    let mut player = Player::at_menu("");
    player.click_on("Settings").click_on("Default level");
    player.send(Event::SettingsNotSaved(FileFault::ReadOnly));
    player.sees("this run only, since the config file cannot be written: there is no permission");
    player.sees("Easy");
}

#[test]
fn a_level_or_a_custom_size_becomes_the_default() {
    let mut player = Player::at_menu("");
    player.press("n down d").sees("Normal (default)");
    assert_eq!(saved(&player, ""), "default_level = \"normal\"\n");

    player.press("5 7 tab 8 tab 9");
    player.click_on("Make it the default");
    player.press("esc esc 1").sees("7x8, 9 mines");
    assert!(saved(&player, "").contains("[levels.custom]\nrows = 7"));
}

#[test]
fn a_layout_with_no_mines_never_becomes_the_default_size() {
    let mut player = Player::on("..");
    player.press("n d");
    assert!(saved(&player, "").contains("mines = 1"));
}

#[test]
fn a_key_is_rebound_on_screen_and_taken_from_its_old_action() {
    let config = "[keys]\npause = ['x', 'y']\n";
    let mut player = with_config(config);
    player.press("esc").click_on("Settings").click_on("Keys");
    player.press("enter 2 x").sees("x no longer means: Pause");
    assert_eq!(
        saved(&player, config),
        "[keys]\npause = [\"y\"]\nleft = [\"x\"]\n"
    );

    player.press("enter 4 enter 1 a").sees("Left, h, a");
    assert!(saved(&player, config).contains(r#"left = ["left", "h", "a"]"#));
}

#[test]
fn help_and_the_key_line_follow_the_keymap() {
    let mut player = with_config("[keys]\nflag = ['ctrl-g']\ndoubt = []");
    player.sees("Ctrl+g flag").misses("d doubt");
    player.press("f").sees("Mines 3");
    player.press("ctrl-g").sees("Mines 2");
    player.resize(80, 40).press("?");
    player.sees("Ctrl+g Flag a mine").misses("Mark a doubt");
}

#[test]
fn each_game_option_has_its_effect() {
    let mut player = with_config("game.wrap_cursor = true");
    player.press("left up").sees("Row 4 Col 6");

    let mut player = with_config("game.show_clock = false");
    player.press("space").misses("Time");
    player.win_by_keys().sees("Time");

    let mut player = with_config("game.cursor_follows_pointer = true");
    player.mouse(Moved, 3, 2).sees("Row 3 Col 2");

    let mut player = with_config("game.flag_chord = true");
    player.press("space").go_to(3, 1).press("f").sees("Mines 2");

    let mut player = with_config("game.click_to_chord = false");
    player.click(Left, 1, 1).click(Left, 1, 4);
    player.sees("That cell is already open");

    let mut player = with_config("mouse = false");
    player.click(Right, 1, 1).sees("Mines 3").misses("[Reveal]");

    let mut player = with_config("game.doubt_on_right_click = false");
    player.click(Right, 1, 1).click(Right, 1, 1);
    assert_eq!(player.face(1, 1), Face::Covered);
}

#[test]
fn a_default_key_comes_back_after_a_restart_once_it_is_free() {
    // The first run gives `f`, the flag key, to another action.
    let mut first = Player::at_menu("");
    first.click_on("Settings").press("end enter enter 1 f");
    let config = saved(&first, "");

    // The second run gives that action its default keys again.
    let mut second = Player::at_menu(&config);
    second.click_on("Settings").press("end enter enter 4");
    let config = saved(&second, &config);

    with_config(&config).press("f").sees("Mines 2");
}

#[test]
fn making_a_level_the_default_writes_it_whatever_the_file_now_says() {
    let mut player = Player::at_menu("default_level = 'normal'");
    player.press("n d");
    assert_eq!(
        saved(&player, "default_level = 'hard'"),
        "default_level = \"normal\"\n"
    );
}

#[test]
fn cancelling_a_new_key_goes_back_to_the_row_that_asked_for_it() {
    let mut player = Player::at_menu("");
    player.click_on("Settings");
    player.press("end enter enter 2 esc").sees("> 2 Replace");
}

#[test]
fn xterm_gets_a_flag_that_its_own_font_has() {
    for locale in [UNICODE, CHINESE] {
        let xterm = [locale, ("XTERM_VERSION", "XTerm(379)")];
        let mut player = Player::in_terminal(layout(SMALL), &xterm);
        player.resize(60, 16).press("f").sees("►").misses("⚑");
    }
}

#[test]
fn the_help_says_how_to_flag_without_a_right_button() {
    let mut player = with_config("keys.flag = ['x']");
    player.resize(120, 50).press("?");
    player.sees("Click Flag and then the cell").sees("press x");
}
