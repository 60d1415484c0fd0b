//! Choosing a kind of board, and playing the graded kinds.

use strum::VariantArray;

use super::Player;
use super::player::launch;
use crate::app::{Effect, Opening};
use crate::config;
use crate::engine::{Spec, Status};
use crate::formats::game_file;
use crate::generate::{BoardKind, FirstReveal};

fn on_board(kind: BoardKind, spec: Spec) -> Player {
    let config = format!("game.kind = '{kind}'\ngame.first_reveal = 'safe'");
    Player::new(launch(Opening::Deal(spec), &config))
}

fn kind_played(player: &Player) -> BoardKind {
    player.play().record().rules.kind
}

/// The config file after the player's changes have been saved in it.
fn saved_config(player: &Player, before: &str) -> String {
    let mut file = before.as_bytes().to_vec();
    for effect in &player.effects {
        if let Effect::SaveSettings(edits) = effect {
            file = config::edit(&file, edits).unwrap();
        }
    }
    String::from_utf8(file).unwrap()
}

#[test]
fn one_row_of_the_difficulty_dialog_chooses_the_kind_and_says_its_promise() {
    let mut player = Player::dealt(Spec::EASY);
    player.press("n up").sees("You may have to guess");
    player.press("right right").sees("Gentle");
    player.sees("One clue at a time clears it");
    player.click_on("Kind").sees("Tricky");
    player.press("left").sees("Gentle");

    // The key works from any row, and leaves that row selected.
    player.press("down g g").sees("three or more clues");
    player.press("enter space");
    assert_eq!(player.spec(), Spec::EASY);
    assert_eq!(kind_played(&player), BoardKind::Evil);
}

#[test]
fn the_smallest_window_shows_each_kind_whole() {
    for language in ["en", "zh-CN"] {
        let config = format!("language = '{language}'\ngame.kind = 'no-luck'");
        let mut player = Player::new(launch(Opening::Deal(Spec::EASY), &config));
        let words = player.app.context().words();
        player.resize(30, 10).press("n");

        // The kind's row is out of sight here.
        for &kind in BoardKind::VARIANTS {
            player.press("g").sees(words.kind(kind));
        }
        player.press("up");
        for &kind in BoardKind::VARIANTS {
            player.press("right").sees(words.kind(kind));
            player.sees(words.row_kind());
        }
    }
}

#[test]
fn a_chosen_kind_is_read_back_whichever_keys_the_config_had() {
    for before in [
        "",
        "game.no_guess = true",
        "game.kind = 'tricky'",
        "[game]\nkind = 'gentle'\nno_guess = false",
    ] {
        let mut player = Player::new(launch(Opening::Deal(Spec::EASY), before));
        player.press("n");
        for _ in 0..8 {
            player.press("g");
            let file = saved_config(&player, before);
            let (settings, warnings) = config::parse(&file, Default::default()).unwrap();
            assert_eq!(settings.game.kind, player.settings().game.kind, "{file}");
            assert!(warnings.is_empty());
        }
    }
}

#[test]
fn the_settings_choose_the_kind_too() {
    let mut player = Player::at_menu("game.no_guess = true");
    player.click_on("Settings").click_on("Kind of board");
    player.sees("One clue at a time clears it");
    assert_eq!(player.settings().game.kind, BoardKind::Gentle);
}

#[test]
fn a_graded_win_names_its_hardest_step_and_no_other_result_does() {
    let mut gentle = on_board(BoardKind::Gentle, Spec::EASY);
    gentle.press("space").win_by_mouse();
    gentle.sees("Hardest step: a one-clue step.");
    gentle.press("r space").click_a_mine().misses("Hardest");

    let mut evil = on_board(BoardKind::Evil, Spec::EASY);
    evil.press("space").win_by_mouse();
    evil.sees("Hardest step").misses("one-clue");

    let mut no_guess = on_board(BoardKind::NoGuess, Spec::EASY);
    no_guess.press("space").win_by_mouse().misses("Hardest");
}

#[test]
fn each_kind_has_its_own_best_time() {
    let mut player = on_board(BoardKind::Gentle, Spec::EASY);
    player.press("space").wait(5000).win_by_mouse();
    player.wait(1000).press("n g 1").misses("Best");
    player.press("space").wait(9000).win_by_mouse();
    player.wait(1000).press("n up left 1").sees("Best 5.0");

    let ended = player.ended();
    let kinds: Vec<_> = ended.iter().map(|game| game.rules.kind).collect();
    assert_eq!(kinds, [BoardKind::Gentle, BoardKind::Tricky]);
    assert!(ended.iter().all(|game| game.ranked));
}

#[test]
fn a_graded_game_opens_an_area_and_keeps_its_kind_through_undo_retry_and_its_file() {
    let mut player = on_board(BoardKind::Tricky, Spec::NORMAL);
    player.press("space").click_a_mine().wait(1000).press("u");
    assert_eq!(player.status(), Status::Playing);
    let record = player.play().record().clone();
    assert_eq!(record.rules.kind, BoardKind::Tricky);
    assert_eq!(record.rules.first_reveal, FirstReveal::Opening);

    let saved = game_file::read(&game_file::begin(&record)).unwrap();
    assert_eq!(saved.play.record(), &record);

    player.press("r");
    assert_eq!(player.play().record().rules, record.rules);
    assert_eq!(player.play().record().board, record.board);
}

#[test]
fn where_no_board_is_found_the_nearest_kind_is_offered_for_that_game() {
    let mut player = on_board(BoardKind::Tricky, Spec::new(1, 200, 1).unwrap());
    player.press("space").sees("No tricky board found");
    player.sees("One clue at a time");
    player.click_on("Play it as gentle");
    assert_ne!(player.status(), Status::Fresh);
    assert_eq!(kind_played(&player), BoardKind::Gentle);
    assert_eq!(player.settings().game.kind, BoardKind::Tricky);
}
