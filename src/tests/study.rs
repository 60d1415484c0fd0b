//! The Study screen: entering a position, its answers, and the ways in and out.

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
use insta::assert_snapshot;
use ratatui::layout::Position;

use super::player::{launch, layout};
use super::{COIN_TOSS, Player, SMALL, UNICODE, Variable};
use crate::app::{Effect, Event, Opening};
use crate::engine::{Pos, Size, Status};
use crate::formats::read_diagram;
use crate::i18n::Highlight;
use crate::screens::study::StudyScreen;
use crate::study::{Cuts, Diagram, Side, Square};

/// The first row is a mine, a safe cell, a mine and a safe cell.
const ONE_TWO_ONE: &str = "..../1211/0000";
/// The 1 in the middle can only be satisfied from outside.
const ONLY_A_CROP: &str = "..../1211/0001";
const SHARE_CODE: &str = "4x6-1-1-100a0";
const PASTED: &str = "4x3x2\n????\n1211\n0000\n";

/// Players in each of the screen's states.
pub fn on_studies(environment: &[Variable]) -> Vec<Player> {
    let mut players = Vec::new();
    for keys in ["", "t", "c t", "m 9", "m 3 enter", "m 3 enter t", "n 1 2"] {
        let mut player = Player::in_terminal(Opening::Study(None), environment);
        enter(&mut player, ONE_TWO_ONE).press(keys);
        players.push(player);
    }
    let scrolling = Diagram::covered(Size::new(40, 100).unwrap());
    let mut player = Player::in_terminal(Opening::Study(Some(scrolling.into())), environment);
    player.press("1 end pagedown down");
    players.push(player);
    players
}

/// Types rows that are parted by `/`, and then rests.
fn enter<'a>(player: &'a mut Player, rows: &str) -> &'a mut Player {
    for row in rows.split('/') {
        player.type_text(row).press("enter");
    }
    player.wait(1000)
}

fn studying(rows: &str) -> Player {
    let mut player = Player::new(launch(Opening::Study(None), ""));
    enter(&mut player, rows);
    player
}

fn diagram(player: &Player) -> Diagram {
    player.app.context().editor.diagram().clone()
}

fn square(player: &Player, row: u8, col: u8) -> Square {
    diagram(player).squares[Pos::new(row - 1, col - 1)]
}

fn top_row(player: &Player) -> String {
    let cols = 0..diagram(player).size().cols();
    cols.map(|col| player.glyph(Pos::new(0, col))).collect()
}

fn copied(player: &Player) -> Diagram {
    let text = player.effects.iter().rev().find_map(|effect| match effect {
        Effect::CopyToClipboard(text) => Some(text),
        _ => None,
    });
    read_diagram(text.unwrap().as_bytes()).unwrap().diagram
}

/// Runs the latest job that a slow player has left waiting.
fn finish_job(player: &mut Player) {
    let mut effects = std::mem::take(&mut player.effects).into_iter().rev();
    let done = effects.find_map(|effect| match effect {
        Effect::StartJob(id, job) => Some(Event::JobDone(id, job.run(None))),
        _ => None,
    });
    player.send(done.unwrap());
}

#[test]
fn the_screen() {
    let mut player = Player::in_terminal(Opening::Menu, &[UNICODE]);
    assert_snapshot!("study_empty", player.click_on("Study").screen());
    enter(&mut player, "....../.12.../.112f./.1012.").press("c");
    assert_snapshot!("study_crop", player.screen());
    assert_snapshot!("study_smallest", player.resize(30, 10).screen());
}

#[test]
fn a_typed_position_shows_what_is_safe_and_why() {
    let mut player = studying(ONE_TWO_ONE);
    player.sees("2 cells are safe").sees("four walls");
    assert_eq!(top_row(&player), "!+!+");

    player.press("t").misses("2 cells are safe");
    for _ in 0..20 {
        if let Some(cell) = player.highlighted(|highlight| highlight == Highlight::Safe) {
            assert_eq!(cell, Pos::new(0, 1));
            player.press("esc").sees("2 cells are safe");
            return;
        }
        player.press("t");
    }
    panic!("no step shows the safe cell");
}

#[test]
fn half_a_position_is_never_called_impossible() {
    let mut player = Player::new(launch(Opening::Study(None), ""));
    for row in ["0000", "1211", "...."] {
        for key in row.chars() {
            player.type_text(&key.to_string()).wait(300);
            assert!(player.highlights().is_empty(), "{}", player.screen());
        }
        player.press("enter").sees("by themselves");
    }
    assert!(player.app.next_tick().is_some());
    player.wait(1000).sees("2 cells are safe");
}

#[test]
fn a_number_can_be_tried_and_taken_back() {
    let mut player = studying(".../.../1..");
    let before = diagram(&player);
    player.sees("best guess").go_to(2, 2).press("t").sees("%");
    player.press("1").sees("5 cells are safe");
    player.press("u").sees("best guess");
    assert_eq!(diagram(&player), before);
    player.press("r").sees("5 cells are safe");
}

#[test]
fn the_answers_can_be_hidden() {
    let mut player = studying(ONE_TWO_ONE);
    player.press("o").misses("are safe");
    assert_eq!(top_row(&player), "....");
    player.press("o").sees("are safe");
}

#[test]
fn an_impossible_position_is_lit_and_mended_with_one_key() {
    let mut player = studying(ONLY_A_CROP);
    assert!(player.highlights().contains_key(&Pos::new(2, 3)));
    player.sees("Press c to cut").press("c").sees("safe");
    assert_eq!(diagram(&player).cuts, Cuts::ALL);

    let mut player = studying(ONE_TWO_ONE);
    player.press("m 3 enter").sees("Press y to take");
    player.press("y").sees("2 cells are safe");
    assert_eq!(diagram(&player).mines, Some(2));
}

#[test]
fn flags_are_notes_until_they_are_trusted() {
    let mut player = studying("f./1.");
    player.sees("they make 2 cells safe");
    assert_ne!(player.glyph(Pos::new(0, 1)), "+");
    player
        .press("y")
        .sees("If every flag is right")
        .press("esc")
        .sees("trusts the flags");
    assert_eq!(top_row(&player), "F+");
    player.press("y").misses("2 cells are safe");
}

#[test]
fn any_window_says_that_walls_were_assumed() {
    let mut player = studying(ONE_TWO_ONE);
    for (width, height) in [(30, 10), (30, 16), (50, 10), (60, 20), (80, 10), (120, 40)] {
        player.resize(width, height).sees("are safe");
        player.sees("our walls");
    }
}

#[test]
fn the_cells_that_flags_add_are_told_from_those_that_are_proved() {
    let mut player = studying("f..0/1...");
    player.sees("3 cells are safe").sees("2 more safe");
}

#[test]
fn enter_ends_a_last_row_whose_other_cells_are_covered() {
    let mut player = studying("0000/1211");
    player.type_text(".").wait(5000).sees("at Enter");
    player.press("enter").sees("2 cells are safe");
}

#[test]
fn a_flag_on_a_safe_cell_shows_as_wrong() {
    let mut player = studying("ff../1211/0000");
    assert_eq!(top_row(&player), "FX!+");
    player.go_to(1, 2).sees("flag is wrong");
}

#[test]
fn a_paste_says_how_it_was_read() {
    let mut player = Player::at_menu("");
    player.paste("????\n1211\n0000").sees("four walls");
    player.paste("3x2x1\n 1?\n 1?").sees("read as an open zero");
}

#[test]
fn the_first_question_of_a_pasted_position_is_where_to_play() {
    let mut player = Player::at_menu("");
    player.paste(PASTED).sees("where to play").press("t");
    assert_eq!(player.app.context().editor.caret().cell, Pos::new(0, 1));
}

#[test]
fn a_side_is_changed_by_a_key_or_a_click() {
    let mut player = studying(ONE_TWO_ONE);
    player
        .press("right")
        .sees("A wall")
        .press("w")
        .sees("A cut");
    let grid = player.layout().grid;
    player.click_at(Position::new(grid.x - 2, grid.y));
    let cuts = Cuts::from_iter([Side::Bottom, Side::Left]);
    assert_eq!(diagram(&player).cuts, cuts);
}

#[test]
fn the_mouse_alone_enters_a_position() {
    let mut player = Player::new(launch(Opening::Study(None), ""));
    player.click(Left, 4, 3).click_on("+  Mines");
    let rows = player.find("- 4 +");
    player.click_at(rows);
    player.click_on("0  1  2");
    player.mouse(Down(Left), 3, 1).mouse(Drag(Left), 3, 4);
    player.mouse(Up(Left), 3, 4).click_on("1  2  3");
    player.mouse(Down(Left), 2, 4).mouse(Drag(Left), 2, 1);
    player.mouse(Up(Left), 2, 1);
    player.mouse(ScrollUp, 2, 2).mouse(ScrollUp, 2, 2);
    player.mouse(ScrollDown, 2, 2);
    assert_eq!(diagram(&player), diagram(&studying(ONE_TWO_ONE)));

    player
        .click_on("Mines")
        .click_on("2   3   4   5")
        .click_on("set");
    assert_eq!(diagram(&player).mines, Some(2));
    player.click(Right, 1, 1);
    assert_eq!(square(&player, 1, 1), Square::Flagged);
    player.click_on("Ask").click(Left, 1, 2);
    assert!(!player.highlights().is_empty());

    // The flag, the count, the turns of the wheel and the drag are one edit each.
    for _ in 0..4 {
        player.click_on("undo");
    }
    assert_eq!(diagram(&player), diagram(&studying("..../..../0000")));
}

#[test]
fn the_wheel_gives_a_mine_count_in_the_smallest_window() {
    let mut player = studying(ONE_TWO_ONE);
    player.resize(30, 10).click_on("Mines");
    for turn in [ScrollUp, ScrollUp, ScrollUp, ScrollDown] {
        player.mouse(turn, 1, 1);
    }
    player.click_on("set");
    assert_eq!(diagram(&player).mines, Some(2));
    assert_eq!(square(&player, 1, 1), Square::Covered);
}

#[test]
fn old_answers_stay_until_the_new_ones_come_but_not_for_long() {
    let mut player = studying(ONE_TWO_ONE);
    player.is_slow = true;
    player.go_to(1, 1).press("f");
    assert_eq!(top_row(&player), "F+!+");
    player.wait(200).sees("Working it out");
    assert_eq!(top_row(&player), "F...");

    // The answer to an earlier edit is dropped.
    let overtaken = std::mem::take(&mut player.effects);
    player.press("8");
    let latest = std::mem::replace(&mut player.effects, overtaken);
    finish_job(&mut player);
    player.sees("Working it out").effects = latest;
    finish_job(&mut player);
    assert!(player.highlights().contains_key(&Pos::new(0, 1)));
}

#[test]
fn a_paste_can_be_undone_and_never_starts_a_game() {
    let mut player = studying("12/..");
    let typed = diagram(&player);
    player.paste("/tmp/board.png").sees("Type in what it shows");
    player.paste(&"\x1b[2J hello ".repeat(200_000));
    assert_eq!(diagram(&player), typed);

    player.paste(PASTED).sees("2 cells are safe");
    player.sees("Press u to undo").press("u");
    assert_eq!(diagram(&player), typed);
    assert!(player.app.screen::<StudyScreen>().is_some());
}

#[test]
fn a_share_code_plays_its_board_and_the_position_is_kept() {
    let mut player = studying("12/..");
    let typed = diagram(&player);
    player.paste(SHARE_CODE).misses("Cols");
    assert_eq!(player.play().game().size(), Size::new(4, 6).unwrap());
    assert_eq!(diagram(player.press("esc").click_on("Study")), typed);
}

#[test]
fn the_game_goes_on_untouched_and_the_position_is_kept() {
    let mut player = Player::on(SMALL);
    player.press("space esc");
    let record = player.play().record().clone();
    player.effects.clear();
    player.paste(PASTED).sees("2 cells are safe");
    player.paste(SHARE_CODE).sees("a game is under way");
    player.press("t f space r n u esc");
    let left = diagram(&player);
    player.click_on("Continue").wait(500);
    assert_eq!(player.play().record(), &record);
    assert!(
        !player
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Save(_)))
    );

    player.press("esc").click_on("Study").sees("Cols");
    assert_eq!(diagram(&player), left);
}

#[test]
fn a_copy_reads_back_the_same() {
    let mut player = studying("f..1/1211");
    player.press("w s").sees("Share this position").sees("1211");
    assert_eq!(copied(&player), diagram(&player));
}

#[test]
fn a_game_under_way_can_be_copied_but_not_studied() {
    let mut player = Player::on(SMALL);
    player.press("space a").misses("Cols");
    player.press("s").sees("clipboard");
    assert_eq!(
        copied(&player),
        Diagram::of_view(&player.play().view(), &[])
    );
    assert!(!player.play().is_assisted());
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn a_second_press_shows_the_text_of_a_game_and_its_clock_runs_on() {
    let mut player = Player::on(SMALL);
    player.press("space s left s").misses("Share this position");
    player.press("s").sees("select by hand");
    player.wait(5000).press("esc").sees("0:05");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn a_loss_opens_before_its_fatal_move_and_a_replay_where_it_stands() {
    let mut player = Player::on(COIN_TOSS);
    let before = Diagram::of_view(&player.press("space").play().view(), &[]);
    player.click_a_mine().press("a").sees("50%");
    assert_eq!(diagram(&player), before);

    player.press("esc v home a");
    assert!(player.app.context().editor.is_blank());
    player.press("esc right a");
    assert_eq!(diagram(&player), before);
}

#[test]
fn no_bound_key_is_taken_and_no_command_is_lost() {
    let config = "[keys]\nleft = [\"a\"]\ndown = [\"s\"]\nup = [\"w\"]\nright = [\"d\"]";
    let mut player = Player::new(launch(layout(COIN_TOSS), config));
    player
        .press("space")
        .click_a_mine()
        .press("a")
        .misses("Cols");
    player.press("e s");
    assert_eq!(player.app.context().editor.caret().cell, Pos::new(1, 0));
    player.click_on("F6 copy").sees("Share this position");
}

#[test]
fn the_way_to_the_best_cell_follows_the_keymap() {
    let mut player = Player::at_menu("[keys]\nnext = [\"z\"]");
    player.paste(PASTED).click_on("z best");
    assert_eq!(player.app.context().editor.caret().cell, Pos::new(0, 1));
}

#[test]
fn help_opens_at_its_keys() {
    studying(ONE_TWO_ONE).press("?").sees("Type a covered cell");
}
