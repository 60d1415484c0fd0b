//! Learn's progress, from one run to the next.

use std::fs;

use crate::home::{DATA, Home, assert_contains};
use crate::pty::Pty;

#[test]
fn progress_of_version_1_shows_in_the_main_menu_and_grows_across_runs() {
    let home = Home::new();
    let file = format!("{DATA}/progress.json");
    home.write(&file, include_str!("../fixtures/progress-1/progress.json"));

    let mut pty = Pty::play(&home, "");
    pty.sees("1 of 20").send("5").sees("2 of 5");
    pty.send("\r").sees("Your turn");
    pty.send("t");
    pty.quit();

    let stored = home.read(&file);
    assert_contains(&stored, r#""version":2,"passed":["first-lesson"]"#);
    assert_contains(&stored, r#""one-clue":{"recent":[1800,null]"#);
    Pty::play(&home, "learn").sees("2 of 5").quit();

    // A game would be stored in a subfolder.
    for entry in fs::read_dir(home.path(DATA)).unwrap() {
        let path = entry.unwrap().path();
        assert!(!path.is_dir(), "{}", path.display());
    }
}
