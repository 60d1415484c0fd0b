//! Play by the keyboard.

use super::player::{launch, layout};
use super::{Player, SMALL};
use crate::app::Effect;
use crate::engine::{Face, Spec, Status};
use crate::record::Millis;

#[test]
fn every_level_is_won_by_keys_alone() {
    for digit in ["1", "2", "3", "4"] {
        let mut player = Player::at_menu("");
        player.press("n").press(digit).press("space");
        player.win_by_keys().sees("You won").sees("Mines 0 ");
    }
}

#[test]
fn the_cursor_moves_by_one_five_or_to_an_edge_and_stops_there() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.sees("Row 8 Col 15");
    player.press("h k").sees("Row 7 Col 14");
    player.press("shift-l shift-down").sees("Row 12 Col 19");
    player.press("$ pageup right up").sees("Row 1 Col 30");
    player.press("0 pagedown left down").sees("Row 16 Col 1");
}

#[test]
fn marks_replace_each_other_and_only_flags_count() {
    let mut player = Player::on(SMALL);
    player.press("f").sees("Mines 2");
    player.press("d").sees("Mines 3");
    assert_eq!(player.face(1, 1), Face::Doubt);

    player.press("d");
    assert_eq!(player.face(1, 1), Face::Covered);

    player.press("f l f l f l f").sees("Mines -1");
}

#[test]
fn a_move_that_can_do_nothing_says_why() {
    let mut player = Player::on(SMALL);
    player.press("f space").sees("That cell is flagged");
    player.press("f c").sees("That works on an open number");
    player.press("space f").sees("already open");
    player.go_to(2, 4);
    player.press("space").sees("This 2 needs 2 more flags");
    player.go_to(5, 1);
    player.sees("rows are 1 to 4, columns 1 to 6");
    player.sees("Row 2 Col 4");
    player.type_text("gx");
    player.press("enter").sees("Type a row (1 to 4)");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn a_flagged_first_reveal_deals_nothing() {
    let mut player = Player::dealt(Spec::EASY);
    player.press("f space");
    assert!(player.play().record().board.is_none());
}

#[test]
fn space_on_a_number_chords() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(1, 5).press("f left space");
    assert_eq!(player.face(2, 5), Face::Open(2));
}

#[test]
fn tab_goes_to_the_nearest_frontier_cell_and_then_along() {
    let mut player = Player::on(SMALL);
    player.press("tab").sees("No covered cell touches a number");
    player.press("space tab").sees("Row 4 Col 1");
    player.press("f shift-tab").sees("Row 4 Col 5");
    player.press("shift-tab").sees("Row 3 Col 5");
    player.press("tab tab").sees("Row 1 Col 5");
}

#[test]
fn the_clock_runs_only_while_a_begun_game_is_in_view() {
    let mut player = Player::on(SMALL);
    player.wait(5000);
    assert_eq!(player.app.next_tick(), None);

    player.press("space").wait(1200).sees("Time 0:01");
    assert_eq!(player.app.next_tick(), Some(Millis(800)));

    player.press("p").misses("Mines");
    player.wait(9000).press("p ?").wait(9000).press("?");
    player.press("ctrl-z");

    player.resize(3, 3).wait(9000).resize(80, 24);
    player.wait(1000).sees("Time 0:02");
    player.win_by_keys().wait(9000).sees("2.20 s");
    assert_eq!(player.app.next_tick(), None);
}

#[test]
fn space_deals_again_only_half_a_second_after_a_result() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(1, 5).press("space").wait(499);
    player.press("space");
    assert_eq!(player.status(), Status::Lost);

    player.wait(1).press("enter");
    assert_eq!(player.status(), Status::Fresh);
    assert_eq!(player.spec(), Spec::new(4, 6, 3).unwrap());
}

#[test]
fn a_held_key_never_passes_a_result_and_a_new_press_does() {
    // A held key repeats after a delay, and then with a shorter or longer gap, in milliseconds.
    for (delay, gap) in [(250, 30), (500, 33), (660, 40), (660, 250), (200, 500)] {
        let mut player = Player::on(SMALL);
        player.press("space").go_to(1, 5).press("space").wait(delay);
        for _ in 0..40 {
            player.press("space").wait(gap);
            assert_eq!(player.status(), Status::Lost);
        }
        player.wait(700).press("space");
        assert_eq!(player.status(), Status::Fresh);
    }
}

#[test]
fn retry_asks_during_a_game_and_keeps_the_board() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.press("up space");
    let board = player.play().record().board.clone();
    player.press("down r").sees("Start this board again?");
    player.press("space");
    assert_eq!(player.status(), Status::Playing);

    player.press("r y");
    player.sees("Row 7 Col 15").sees("that cell is safe");
    assert_eq!(player.status(), Status::Fresh);
    assert_eq!(player.play().record().board, board);
}

#[test]
fn the_densest_board_is_won_by_its_first_reveal() {
    let mut player = Player::dealt(Spec::new(5, 5, 24).unwrap());
    player.press("space").sees("You won");
}

#[test]
fn caps_lock_and_full_width_input_work() {
    let mut player = Player::on(SMALL);
    player.type_text("F").sees("Mines 2");
    player
        .type_text("ｇ２，３")
        .press("enter")
        .sees("Row 2 Col 3");
}

#[test]
fn an_unbound_letter_outside_ascii_says_what_to_do() {
    for letter in ["ㄹ", "ㄑ", "כ", "ب"] {
        let mut player = Player::on(SMALL);
        player.type_text(letter).sees("Latin layout");
        player.press("right").misses("Latin layout");
        Player::at_menu("").type_text(letter).sees("Latin layout");
    }

    let mut player = Player::new(launch(layout(SMALL), "keys.flag = ['כ']"));
    player.type_text("כ").sees("Mines 2").misses("Latin layout");
    player.type_text("в").misses("Latin layout");
}

#[test]
fn a_report_split_after_its_escape_is_dropped_whole() {
    for tail in ["[<0;12;5M", "[1;2A", "OQ", "[M qq", "[200~q f\n"] {
        let mut player = Player::on(SMALL);
        let before = player.screen();
        player.type_text("\x1b").wait(20).type_text(tail).wait(100);
        assert_eq!(player.screen(), before, "{tail}");
        assert_eq!(player.effects, []);

        player.press("f").sees("Mines 2");
    }
}

#[test]
fn a_split_arrow_still_moves() {
    let mut player = Player::on(SMALL);
    player.type_text("\x1b[C\x1bOB").sees("Row 2 Col 2");
}

#[test]
fn a_tail_that_comes_late_still_runs_no_command() {
    let mut player = Player::on(SMALL);
    player.type_text("\x1b").wait(200);
    player.type_text("[<0;12;5M").sees("Difficulty");
    player.type_text("\x1b").wait(200).type_text("OQ");
    assert!(!player.effects.contains(&Effect::Quit));
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_on_the_board() {
    let mut player = Player::on(SMALL);
    player.paste(" fq");
    assert_eq!(player.status(), Status::Fresh);

    player.press("g").paste("3,2\n");
    player.press("enter").sees("Row 3 Col 2");
}

#[test]
fn a_terminal_too_small_takes_no_move_but_lets_the_player_quit() {
    let mut player = Player::on(SMALL);
    player.resize(25, 6).sees("Too small");
    player.press("space q");
    assert_eq!(player.status(), Status::Fresh);
    assert_eq!(player.effects, [Effect::Quit]);
}
