//! No-luck games in the real binary: what is stored, and what a kill leaves.

use std::fs;
use std::path::PathBuf;

use rustix::process::Signal;
use serde_json::Value;

use crate::home::{DATA, FIXTURES, Home, has_extension};
use crate::pty::Pty;

/// So crowded that most of its moves are guesses, and most of those move mines.
const CROWDED: &str = "--kind no-luck --rows 6 --cols 6 --mines 20 --seed 1";

fn stored_game(home: &Home) -> PathBuf {
    let folders = ["history", "playing"].map(|name| fs::read_dir(home.path(DATA).join(name)));
    let entries = folders.into_iter().flatten().flatten();
    let mut paths = entries.map(|entry| entry.unwrap().path());
    paths.find(|path| has_extension(path, "game")).unwrap()
}

/// The lines of the stored moves, without their times and checksums.
fn stored_moves(home: &Home) -> Vec<String> {
    let file = fs::read_to_string(stored_game(home)).unwrap();
    let reveals = file.lines().filter(|line| line.starts_with("reveal"));
    reveals.map(without_time_and_checksum).collect()
}

fn without_time_and_checksum(line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    words[2..words.len() - 1].join(" ")
}

/// Opens the safest cell, and waits until the screen has changed for it. Returns false at the win.
fn make_a_move(home: &Home, pty: &mut Pty) -> bool {
    let game = stored_game(home);
    home.output(&format!("export --force {} now.mine", game.display()));
    let analysis = home.json("analyze --hint --json now.mine");
    let cell = &analysis["hint"]["cell"];
    pty.send(&format!("g{} {}\r", cell[0], cell[1]));
    pty.sees(&format!("Row {} Col {}", cell[0], cell[1]));
    reveal(pty)
}

/// A flag on the cell that was just opened is refused, which shows that the reveal is on screen.
fn reveal(pty: &mut Pty) -> bool {
    pty.send(" f").until("the move", |screen| {
        let text = screen.contents();
        text.contains("already open") || text.contains("You won")
    });
    !pty.screen().contents().contains("You won")
}

fn begun(home: &Home) -> Pty {
    let mut pty = Pty::play(home, CROWDED);
    reveal(pty.sees("q quit"));
    pty
}

#[test]
fn a_kill_after_each_move_loses_nothing_and_changes_nothing() {
    let calm = Home::new();
    let mut pty = begun(&calm);
    while make_a_move(&calm, &mut pty) {}
    pty.quit();

    let killed = Home::new();
    let mut pty = begun(&killed);
    loop {
        pty.signal(Signal::KILL).exit_code();
        pty = Pty::play(&killed, "--resume");
        if !make_a_move(&killed, pty.sees("q quit")) {
            break;
        }
    }
    pty.quit();

    let moves = stored_moves(&calm);
    assert!(moves.iter().any(|line| line.contains("forced ")));
    assert_eq!(stored_moves(&killed), moves);
}

#[test]
fn a_move_whose_line_is_torn_is_gone_with_its_mines_and_can_be_made_again() {
    let home = Home::new();
    let mut pty = begun(&home);
    let has_moved_mines = || stored_moves(&home).last().unwrap().contains("forced ");
    let mut last_move = String::new();
    while !has_moved_mines() {
        make_a_move(&home, &mut pty);
        last_move = stored_moves(&home).pop().unwrap();
    }
    pty.signal(Signal::KILL).exit_code();

    let file = fs::read_to_string(stored_game(&home)).unwrap();
    let within_the_layout = file.rfind("forced ").unwrap() + "forced ".len() + 3;
    fs::write(stored_game(&home), &file[..within_the_layout]).unwrap();

    let mut pty = Pty::play(&home, "--resume");
    make_a_move(&home, pty.sees("q quit"));
    pty.quit();
    assert_eq!(stored_moves(&home).pop().unwrap(), last_move);
}

fn frozen_game() -> String {
    format!("{FIXTURES}/no-luck.game")
}

#[test]
fn the_frozen_game_has_the_figures_and_exports_of_its_last_layout() {
    let home = Home::new();
    let game = frozen_game();
    let file = fs::read_to_string(&game).unwrap();
    let last_move = file
        .lines()
        .rfind(|line| line.contains("forced") && line.split(' ').count() == 7);
    let last_layout = last_move.unwrap().split(' ').nth(5).unwrap();

    let code = home.output(&format!("export --format code {game}"));
    assert!(code.trim().ends_with(last_layout), "{code}");
    let info = home.json(&format!("info --review --json {game}"));
    assert_eq!(info["outcome"], "won");
    assert_eq!(
        info["bbbv"],
        home.json(&format!("info --json {}", code.trim()))["bbbv"]
    );

    home.output(&format!("export --format evf {game} game.evf"));
    let exported: Value = home.json("info --json game.evf");
    assert_eq!(exported["outcome"], "won");
}

#[test]
fn generate_refuses_the_kind_and_takes_it_from_a_config_as_classic() {
    let home = Home::new();
    home.refuses("generate --kind no-luck", 2, "no fixed board");
    home.write("no-luck.toml", "game.kind = \"no-luck\"");
    let classic = home.output("generate --classic --seed 1");
    assert_eq!(
        home.output("generate --config no-luck.toml --seed 1"),
        classic
    );
}
