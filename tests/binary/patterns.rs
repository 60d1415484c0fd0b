//! `generate --pattern`, and the patterns that `analyze --hint` names.

use serde_json::{Value, json};

use crate::home::Home;

const NAMES: &str =
    "one-clue, 1-1, 1-2, 1-2-1, 1-2-2-1, reduction, hole, overlap, three-clues, chain, mine-count";

fn hint(home: &Home, position: &str) -> Value {
    home.write("a.mine", position);
    home.json("analyze a.mine --json --hint")["hint"].take()
}

#[test]
fn analyze_names_the_pattern_of_each_drill() {
    let home = Home::new();
    for name in NAMES.split(", ") {
        let drills = home.output(&format!("generate --pattern {name} --seed 5 --count 2"));
        assert_eq!(drills.split("\n\n").count(), 2);
        for drill in drills.split("\n\n") {
            assert_eq!(hint(&home, drill)["pattern"], name, "{drill}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_drills_again() {
    let home = Home::new();
    let first = home.output("generate --count 3 --pattern hole --seed 1");
    let same_seed = home.output("generate --count 3 --pattern HOLE --seed 1");
    let other_seed = home.output("generate --count 3 --pattern hole --seed 2");
    assert_eq!(first, same_seed);
    assert_ne!(first, other_seed);
}

#[test]
fn an_unknown_pattern_and_the_options_of_a_board_are_refused() {
    let home = Home::new();
    home.refuses("generate --pattern 1-3", 2, NAMES);
    for option in [
        "--level easy",
        "--rows 5",
        "--mines 3",
        "--classic",
        "--no-guess",
        "--start 1,1",
    ] {
        home.refuses(
            &format!("generate --pattern 1-1 {option}"),
            2,
            "cannot be used with",
        );
    }
}

#[test]
fn a_flag_taken_as_read_keeps_its_clues_and_a_guess_has_no_pattern() {
    let home = Home::new();
    let flagged = hint(&home, "4x1x1\n1F1H");
    assert_eq!(
        flagged["text"],
        "The 1 at (1,3) already touches one flag at (1,2), which is all that it needs. \
         So its other cell, (1,4), is safe."
    );
    assert_eq!(flagged["pattern"], "one-clue");
    assert_eq!(flagged["clues"], json!([[1, 1], [1, 3]]));

    let guess = hint(&home, "3x1x1\nH1H");
    assert_eq!(guess["kind"], "guess");
    assert_eq!(guess.get("pattern"), Some(&Value::Null));
}
