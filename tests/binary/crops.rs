//! `analyze` of crops, of positions with no mine count, and of one cell.

use serde_json::json;

use crate::home::{Home, assert_contains};

const CROP: &str = "5x4x9\nHHHHH\nHHHHH\n42212\n10001\n";
/// Of its 21 layouts, a first move at 1,1 wins 16, and the best wins 17.
const ENDGAME: &str = "4x3x3\nHHHH\n1HHH\nHH2H\n";

#[test]
fn a_crop_is_impossible_between_walls_and_answered_once_it_is_cut() {
    let home = Home::new();
    home.write("crop", CROP);
    home.refuses("analyze crop", 1, "try --cut all");

    let answer = home.json("analyze crop --json --cut all --best");

    assert_eq!(answer["mines"], json!(null));
    assert_eq!(answer["exact"], false);
    assert_eq!(answer["probabilities"][0], json!(vec![99.0 / 480.0; 5]));
    assert_eq!(answer["probabilities"][1], json!([1, 1, 0, 1, 0]));
    assert_eq!(answer["best"]["cell"], json!([2, 3]));
    assert_eq!(answer["best"]["win_chance"], json!(null));
}

#[test]
fn with_no_header_the_sides_are_walls_and_a_warning_says_how_to_change_that() {
    let home = Home::new();
    home.write("a", "HHHH\n1211\n0000\n");

    let warning = home.run("analyze a").err;
    let answer = home.json("analyze a --json --cut top");

    for part in ["four walls", "--mines", "--cut"] {
        assert_contains(&warning, part);
    }
    assert_eq!(home.run("analyze a --mines 2").err, "");
    assert_eq!(answer["mines"], json!(null));
    assert_eq!(answer["exact"], true);
    assert_eq!(answer["probabilities"][0], json!([1, 0, 1, 0]));
}

#[test]
fn a_count_that_a_crop_cannot_use_brings_a_warning() {
    let home = Home::new();
    home.write("a", "4x3 cut: top\nHHHH\n1211\n0000\n");

    for command in ["analyze a --mines 2", "analyze a --mines 2 --cut top，left"] {
        assert_contains(&home.run(command).err, "--mines was not used");
    }
    assert_eq!(home.run("analyze a").err, "");
}

#[test]
fn a_proof_counts_rows_and_columns_in_the_crop_and_says_what_lies_beyond() {
    let home = Home::new();
    home.write("crop", CROP);

    let answer = home.json("analyze crop --json --cut all --hint --cell 2,1");

    assert_eq!(answer["hint"]["cell"], json!([2, 5]));
    assert_eq!(answer["hint"]["clues"], json!([[3, 3], [3, 4]]));
    let proof = answer["asked"]["text"].as_str().unwrap();
    for part in [
        "Row 2, column 1 is a mine.",
        "4 at (3,1)",
        "(2,0)",
        "beyond a cut",
    ] {
        assert_contains(proof, part);
    }
}

#[test]
fn a_wrong_count_is_refused_with_the_right_one_which_overrides_the_header() {
    let home = Home::new();
    home.write("a", "4x3x1\nHHHH\n1211\n0000\n");

    for part in ["1 mine:", "exactly 2", "try --mines 2"] {
        home.refuses("analyze a", 1, part);
    }
    assert_eq!(home.json("analyze a --json --mines 2")["mines"], 2);
}

#[test]
fn a_refusal_names_just_the_numbers_that_clash() {
    let home = Home::new();
    home.write("a", "5x2x2\nHHHHH\n11131\n");

    home.refuses(
        "analyze a",
        1,
        "fits the 3 at (2,4) and the 1 at (2,5) together",
    );
}

#[test]
fn an_asked_cell_has_its_risk_its_numbers_and_its_chance_to_win() {
    let home = Home::new();
    home.write("a", ENDGAME);

    let answer = home.json("analyze a --json --cell 1,1");

    let asked = &answer["asked"];
    let twenty_firsts = |chance: &serde_json::Value| (chance.as_f64().unwrap() * 21.0).round();
    let numbers = asked["numbers"].as_array().unwrap();
    let numbers: Vec<f64> = numbers.iter().map(twenty_firsts).collect();
    assert_eq!(asked["cell"], json!([1, 1]));
    assert_eq!(twenty_firsts(&asked["risk"]), 3.0);
    assert_eq!(numbers, [9.0, 9.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(twenty_firsts(&asked["win_chance"]), 16.0);
    assert_contains(asked["text"].as_str().unwrap(), "(3,1), wins 81%");
    assert!(answer.get("best").is_none());
}

#[test]
fn wrong_options_are_refused_with_their_cause() {
    let home = Home::new();
    home.write("a", ENDGAME);

    for (option, cause) in [
        ("--cell 2,1", "already open"),
        ("--cell 4,1", "a row from 1 to 3"),
        ("--cell b2", "such as 2,5"),
        ("--cut top,up", "top,bottom,left,right"),
        ("--mines -1", "0..=65025"),
    ] {
        home.refuses(&format!("analyze a {option}"), 2, cause);
    }
}
