use super::{Player, SMALL};
use crate::app::{Effect, Event, MouseMode};
use crate::engine::Spec;

const CODE: &str = "4x6-1-1-100a0";

#[test]
fn a_result_offers_its_code_copies_it_and_frees_the_mouse() {
    let mut player = Player::on(SMALL);
    player
        .press("space s")
        .sees("once its game is over")
        .win_by_keys()
        .click_on("share")
        .sees(CODE);
    assert!(
        player
            .effects
            .contains(&Effect::CopyToClipboard(CODE.into()))
    );
    player
        .wait(500)
        .click_on("back")
        .sees("You won")
        .press("s")
        .wait(500)
        .click_on("select by hand");
    assert_eq!(
        player.sees(CODE).sees("Drag over").app.mouse_mode(),
        MouseMode::Off
    );
    assert_eq!(
        player.press("esc").sees("You won").app.mouse_mode(),
        MouseMode::Drags
    );
}

#[test]
fn a_code_too_long_for_the_screen_points_to_export() {
    Player::dealt(Spec::new(255, 255, 1).unwrap())
        .press("space")
        .win_by_keys()
        .press("s")
        .sees("tui-mines export last");
}

#[test]
fn a_code_pasted_into_the_main_menu_is_played_from_its_start() {
    let paste = |text: &str| Event::Paste(text.into());
    let mut player = Player::at_menu("");
    player
        .send(paste("hello"))
        .sees("no share code")
        .send(paste(&CODE[..12]))
        .sees("4 digits where its size needs 5");
    player
        .send(paste("Try this\r4X6-2-3-\r100A0\r"))
        .sees("Start at the +")
        .sees("Row 2 Col 3")
        .sees("Unranked");
}
