//! `study`, and the screen that it opens.

use crate::SMALL;
use crate::home::{DATA, Home};
use crate::pty::Pty;

#[test]
fn a_position_is_typed_pasted_and_answered_and_nothing_is_stored() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "study");
    pty.sees("row by row").send("....\r12110000");
    pty.sees("2 cells are safe");
    pty.send("\x1b[200~2x1x1\r1?\x1b[201~").sees("No safe cell");
    pty.send("u").sees("2 cells are safe").quit();
    assert!(!home.path(DATA).join("history").exists());
}

#[test]
fn a_file_opens_with_its_count_or_its_cuts() {
    let home = Home::new();
    home.write("position.mine", "4x3x2\n????\n1211\n0000\n");
    let mut pty = Pty::play(&home, "study position.mine --mines 3");
    pty.sees("possible with 2 mines").quit();
    let mut pty = Pty::play(&home, "study position.mine --cut all");
    pty.sees("c walls").quit();
}

#[test]
fn a_file_with_two_readings_says_so_on_the_screen() {
    let home = Home::new();
    home.write("spaces.mine", "3x2x1\n 1?\n 1?\n");
    let mut pty = Pty::play(&home, "study spaces.mine");
    pty.sees("A space was read").quit();
}

#[test]
fn the_last_game_opens_before_its_fatal_move() {
    let home = Home::new();
    home.write("board.txt", SMALL);
    let mut pty = Pty::play(&home, "--board board.txt");
    pty.sees("Start at").send(" llll ").sees("GAME OVER").quit();
    Pty::play(&home, "study last")
        .sees("Mines 3")
        .sees("safe.")
        .quit();
}

#[test]
fn what_is_no_position_is_refused() {
    let home = Home::new();
    home.refuses("study missing.txt", 1, "missing.txt");
    home.refuses("study --cut middle", 2, "top,bottom,left,right");
}
