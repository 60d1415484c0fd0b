//! The game in Chinese, whose characters are two columns wide.

use insta::assert_snapshot;
use ratatui::layout::Offset;

use super::player::layout;
use super::{CHINESE, Player, SMALL, every_screen};
use crate::app::{Effect, Opening};
use crate::engine::Spec;

#[test]
fn every_screen_at_80x24() {
    let screens: Vec<String> = every_screen(&[CHINESE])
        .iter()
        .map(Player::screen)
        .collect();
    assert_snapshot!(screens.join("\n========\n"));
}

#[test]
fn keys_have_their_chinese_names() {
    for mut player in every_screen(&[CHINESE]) {
        let screen = player.resize(120, 200).screen();
        for name in ["Space", "Enter", "Left", "Right", "Up", "Down", "Backspace"] {
            assert!(!screen.contains(name), "{screen}");
        }
    }
}

#[test]
fn the_config_outranks_the_locale() {
    Player::at_menu("language = 'ZH_cn'").sees("开始游戏");
}

#[test]
fn wide_labels_are_clicked_where_they_are_drawn() {
    let mut player = Player::in_terminal(Opening::Menu, &[CHINESE]);
    player.click_on("选择难度").click_on("困难");
    let tools = player.find("[排查]");
    player.click_at(tools + Offset::new(16, 0)).sees("[存疑]");
    assert_eq!(player.spec(), Spec::HARD);

    player.click_on("退出");
    assert!(player.effects.contains(&Effect::Quit));
}

#[test]
fn full_width_digits_work_in_menus_and_the_form() {
    let mut player = Player::in_terminal(layout(SMALL), &[CHINESE]);
    player.type_text("ｎ５８").press("tab").type_text("１２");
    player.press("tab").type_text("７").press("enter");
    assert_eq!(player.spec(), Spec::new(8, 12, 7).unwrap());
}
