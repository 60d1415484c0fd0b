//! Share codes, copied from a result and pasted into the menu.

use super::{Player, SMALL};
use crate::app::{Effect, MouseMode};
use crate::engine::Spec;

const CODE: &str = "4x6-1-1-100a0";

#[test]
fn a_result_offers_its_code_copies_it_and_frees_the_mouse() {
    let mut player = Player::on(SMALL);
    player
        .press("s")
        .sees("once its game is over")
        .press("space");

    player.win_by_keys().click_on("share").sees(CODE);
    let copy = Effect::CopyToClipboard(CODE.into());
    assert!(player.effects.contains(&copy));

    player.wait(500).click_on("back").sees("You won");

    player.press("s").wait(500).click_on("select by hand");
    player.sees(CODE).sees("Drag over");
    assert_eq!(player.app.mouse_mode(), MouseMode::Off);

    player.press("esc").sees("You won");
    assert_eq!(player.app.mouse_mode(), MouseMode::Drags);
}

#[test]
fn a_code_too_long_for_the_screen_points_to_export() {
    let mut player = Player::dealt(Spec::new(255, 255, 1).unwrap());
    player.press("space").win_by_keys();
    player.press("s").sees("tui-mines export last");
}

#[test]
fn a_code_pasted_into_the_main_menu_is_played_from_its_start() {
    let mut player = Player::at_menu("");
    player.paste("hello").sees("no share code");
    player.paste(&CODE[..12]);
    player.sees("4 digits where its size needs 5");

    player.paste("Try this\r4X6-2-3-\r100A0\r");
    player.sees("Start at the +").sees("Row 2 Col 3");
    player.sees("Unranked");
}
