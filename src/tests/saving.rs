//! What is saved of a game, when it is ranked, and the statistics that follow.

use super::player::launch;
use super::{Player, SMALL};
use crate::app::{Effect, Event, Launch, Opening};
use crate::engine::{Face, Spec, Status};
use crate::generate::Seed;
use crate::record::{GameId, History, Millis, Outcome};
use crate::store::{FileFault, Loaded, Query, Save, Unfinished};

/// The outcome of each ended game, and whether it was ranked.
fn outcomes(player: &Player) -> Vec<(Outcome, bool)> {
    player
        .ended()
        .iter()
        .map(|game| (game.figures.outcome, game.ranked))
        .collect()
}

pub fn with_stored_game(opening: Opening) -> Player {
    let stored = Unfinished {
        id: GameId::parse("old").unwrap(),
        spec: Spec::HARD,
        clock: Millis(42_000),
        is_daily: false,
    };
    Player::new(Launch {
        loaded: vec![Loaded::Unfinished(Some(stored))],
        ..launch(opening, "")
    })
}

fn abandons_stored_game(player: &Player) -> bool {
    player
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::Save(Save::Abandon(..))))
}

#[test]
fn nothing_is_saved_before_the_first_reveal_or_while_the_player_thinks() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.press("f left d up");
    assert_eq!(player.effects, []);

    player.press("space");
    player.effects.clear();
    player.wait(60_000).press("left up p p");
    assert_eq!(player.effects, []);
}

#[test]
fn a_move_after_the_result_saves_nothing() {
    let mut player = Player::on(SMALL);
    player.press("space").win_by_keys();
    player.effects.clear();

    player.press("f d c");
    assert_eq!(player.effects, []);
}

#[test]
fn a_replaced_game_can_be_continued_until_the_new_boards_first_reveal() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.press("space").wait(3000).press("left n 1");
    player.wait(9000);
    player.press("f2 esc").sees("Continue Expert 0:03");
    player.press("enter").sees("Row 8 Col 14").sees("Time 0:03");
    assert_eq!(outcomes(&player), []);

    player.press("f2 space");
    assert_eq!(outcomes(&player), [(Outcome::Abandoned, true)]);
}

#[test]
fn play_replaces_the_stored_game_and_board_options_leave_it_alone() {
    let mut player = with_stored_game(Opening::Menu);
    player.sees("> Continue Hard 0:42");
    player.press("1");
    assert!(!abandons_stored_game(&player));

    player.press("space");
    assert!(abandons_stored_game(&player));

    let mut player = with_stored_game(Opening::Deal(Spec::EXPERT));
    player.press("space f2 space");
    assert!(!abandons_stored_game(&player));

    let mut player = with_stored_game(Opening::Menu);
    player.press("enter");
    assert_eq!(player.effects, [Effect::Ask(Query::Resume)]);
}

#[test]
fn only_a_fresh_random_board_is_ranked() {
    let seeded = Launch {
        first_seed: Some(Seed(1)),
        ..launch(Opening::Deal(Spec::NORMAL), "")
    };
    let mut player = Player::new(seeded);
    player.sees("Unranked");
    player.press("f2").misses("Unranked");
    player.press("space p p").misses("Unranked");
    player.press("r y").sees("Unranked");
    Player::on(SMALL).sees("Unranked");
    Player::new(launch(Opening::Daily, "")).sees("First try");
}

#[test]
fn an_assist_key_unranks_only_when_pressed_twice_in_a_row() {
    for key in ["t", "o", "u"] {
        let mut player = Player::dealt(Spec::EXPERT);
        player.press("space");
        player.press(key).sees("This game will then be unranked");
        player.press("left").press(key);
        assert!(player.play().is_ranked());

        player.press(key);
        assert!(!player.play().is_ranked());
    }
}

#[test]
fn undo_keeps_the_clock_and_the_board() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.press("space");
    let board = player.play().record().board.clone();

    player.wait(2000).press("tab f u u").sees("Mines 99");
    player.press("u").wait(1000).sees("Time 0:03");
    player.press("u").sees("nothing to undo");
    player.press("t").sees("Start at the +");
    assert_eq!(player.status(), Status::Fresh);
    assert_eq!(player.play().record().board, board);
}

#[test]
fn undo_of_the_fatal_move_goes_on_in_a_copy_and_the_loss_stands() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(1, 5);
    player.press("space u").sees("unranked copy");
    assert_eq!(player.face(1, 5), Face::Covered);

    player.win_by_keys();
    assert_eq!(
        outcomes(&player),
        [(Outcome::Lost, false), (Outcome::Won, false)]
    );
    assert_ne!(player.ended()[0].id, player.ended()[1].id);
}

#[test]
fn only_a_faster_ranked_win_is_a_new_best() {
    let mut player = Player::dealt(Spec::NORMAL);
    player.press("space").wait(20_000).win_by_keys();
    player.sees("NEW BEST!").sees("3BV/s").sees("Efficiency");
    player.press("f2 space").wait(30_000);
    player.win_by_keys().sees("YOU WIN!").sees("Best 20.00");
    player.sees("You won in 30.00 s! 10.00 s behind your best. 2 wins in a row.");
    player.press("r space").wait(5000);
    player.win_by_keys().sees("YOU WIN!").misses("best");
    player.press("f2 space").wait(12_000);
    player.win_by_keys().sees("A new best by 8.00 s");
    player.sees("Best 12.00").sees("3 wins in a row");
}

#[test]
fn the_figures_fold_into_a_line_under_a_wide_board() {
    let mut player = Player::dealt(Spec::HARD);
    player.press("space").wait(50_000).win_by_keys();
    player.sees("3BV/s").sees("Efficiency").sees("Best 50.00");
}

#[test]
fn play_goes_on_with_a_warning_while_saving_fails() {
    let mut player = Player::on(SMALL);
    player.press("space");
    player.send(Event::SaveFault(Some(FileFault::DiskFull)));
    player.press("left");
    player.sees("cannot be saved: the disk is full");
    player.send(Event::SaveFault(None));
    player.misses("cannot be saved");
}

#[test]
fn the_statistics_screen_pages_through_kinds_and_opens_a_game() {
    let mut player = Player::dealt(Spec::NORMAL);
    player.press("space").wait(4000).press("end f");
    player.press("n 1 space").win_by_keys().press("esc");
    player.click_on("Statistics").sees("Reading the history");

    let history = History::new(player.ended());
    let loaded = Loaded::History {
        history,
        skipped: 2,
    };
    player.load(loaded);
    player.sees("Easy 0.00 s 1 100% 1").sees("Normal - 1 0% 0");
    player.sees("2 saved games");
    player.press("enter").sees("(100%)").sees("Best #1 0.00 s");
    player.press("esc").sees("Expert");
    player.press("enter right").sees("(0%)");
    player.click_on("Abandoned");
    let abandoned = player.ended()[0].id.clone();
    assert_eq!(
        player.effects.last(),
        Some(&Effect::Ask(Query::Game(abandoned)))
    );
}

/// A player who has begun a game that cannot be saved.
fn with_full_disk(width: u16, height: u16) -> Player {
    let mut player = Player::on(SMALL);
    player.resize(width, height);
    player.send(Event::SaveFault(Some(FileFault::DiskFull)));
    player.press("space");
    player
}

#[test]
fn no_result_hides_that_the_game_is_not_saved() {
    for (width, height) in [(80, 24), (60, 14)] {
        let mut winner = with_full_disk(width, height);
        winner.win_by_keys().press("left");
        winner.sees("cannot be saved").sees("You won");

        let mut loser = with_full_disk(width, height);
        loser.go_to(1, 5).press("space").sees("cannot be saved");
        loser.press("left").sees("Not saved");
    }
}

#[test]
fn the_statistics_screen_offers_a_game_where_there_is_nothing_to_show() {
    let mut player = Player::at_menu("");
    player.click_on("Statistics").press("? esc");
    assert_eq!(
        player.effects,
        [Effect::ReadHistory, Effect::ReadHistory],
        "help took the first"
    );

    player.load(Loaded::History {
        history: History::default(),
        skipped: 0,
    });
    player.sees("No game has ended yet");
    player.press("enter").sees("Mines 10");
}
