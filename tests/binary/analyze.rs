//! `analyze`, and no-guess dealing from the command line.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::command_line::shape;
use crate::home::{CONFIG, Home, public_files};
use crate::pty::Pty;

const ONE_TWO_ONE: &str = "3x2x2\nHFH\n121\n";

#[test]
fn json_has_the_odds_and_a_hint() {
    let home = Home::new();
    let mut answer = home
        .write("a.mine", ONE_TWO_ONE)
        .json("analyze a.mine --json --hint");
    assert!(
        answer["hint"]["text"]
            .take()
            .as_str()
            .unwrap()
            .contains("1-2-1")
    );
    let hint = json!({"cell": [1, 2], "kind": "safe", "risk": 0, "pattern": "1-2-1", "text": null, "clues": [[2, 1], [2, 2], [2, 3]], "uses_mine_count": false});
    let odds = json!([[1, 0, 1], [null, null, null]]);
    assert_eq!(
        answer,
        json!({"rows": 2, "cols": 3, "mines": 2, "exact": true, "probabilities": odds, "hint": hint})
    );
}

#[test]
fn standard_input_is_answered_as_a_grid_in_the_chosen_language() {
    let home = Home::new();
    let position = File::open(home.write("a.mine", ONE_TWO_ONE).path("a.mine")).unwrap();
    let output = home
        .command("analyze - --hint --lang zh-CN")
        .stdin(position)
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.contains("100%   0% 100%") && text.contains("第 1 行第 2 列是安全的"),
        "{text}"
    );
}

#[test]
fn other_notations_give_the_same_odds_and_dots_come_with_a_warning() {
    let home = Home::new();
    let clean = home
        .write("a", "3x3x2\nHHH\n121\n000")
        .output("analyze a --json");
    for (written, warning) in [
        ("rows: 3\ncolumns: 3\nmines: 2\n[view]\nFU?\n121\n000", None),
        ("3x3x2\n#,#,#\n1,2,1\n0,0,0", None),
        (
            "3x3x2\n???\n121\n...",
            Some("a: '.' was read as an open zero"),
        ),
    ] {
        let output = home.write("a", written).run("analyze a --json");
        assert_eq!(output.out, clean, "{written}");
        assert!(warning.map_or(output.err.is_empty(), |warning| {
            output.err.contains(warning)
        }));
    }
}

#[test]
fn a_bad_position_is_refused_and_the_others_are_still_answered() {
    let home = Home::new();
    home.write("good", ONE_TWO_ONE)
        .write("impossible", "3x2x2\nHHH\n141\n")
        .write("ragged", "3x2x2\nHH\n121");
    let output = home.run("analyze --json impossible good ragged /dev/zero good");
    assert_eq!((output.status, output.out.lines().count()), (Some(1), 2));
    let causes = [
        "impossible: impossible position",
        "ragged: line 2 has 2 cells",
        "limit of 1 MiB",
    ];
    assert!(
        output
            .err
            .lines()
            .zip(causes)
            .all(|(line, cause)| line.contains(cause))
            && output.err.contains("row 2, column 2"),
        "{}",
        output.err
    );
}

#[test]
fn generate_deals_no_guess_boards_or_says_that_it_cannot() {
    let home = Home::new();
    assert_eq!(
        shape(&home.output("generate --no-guess --level expert --mines 170")),
        (16, 30, 170)
    );
    home.write(CONFIG, "game.no_guess = true").refuses(
        "generate --rows 5 --cols 5 --mines 20",
        1,
        "--classic",
    );
    home.output("generate --rows 5 --cols 5 --mines 20 --classic");
}

#[test]
fn keys_answer_while_the_worker_deals() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--no-guess --rows 255 --cols 255 --mines 39000");
    pty.sees("q quit")
        .send(" ")
        .sees("Esc cancels")
        .send("k")
        .sees("Row 127")
        .quit();
}

#[test]
#[ignore = "needs the folder that TUI_MINES_POSITIONS names"]
fn the_reference_positions_are_matched_within_a_billionth() {
    let home = Home::new();
    for path in public_files("TUI_MINES_POSITIONS")
        .into_iter()
        .filter(|path| path.extension() == Some("mine".as_ref()))
    {
        let call = format!("analyze --json --hint {}", path.display());
        let Ok(expected) = fs::read_to_string(path.with_extension("json")) else {
            home.refuses(&call, 1, "impossible position");
            continue;
        };
        let (expected, found): (Value, Value) = (expected.parse().unwrap(), home.json(&call));
        let cells = |answer: &Value| -> Vec<_> {
            answer["probabilities"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|row| row.as_array().unwrap())
                .map(Value::as_f64)
                .collect()
        };
        assert_eq!(
            (&found["exact"], cells(&found).len()),
            (&json!(true), cells(&expected).len())
        );
        for pair in cells(&expected).into_iter().zip(cells(&found)) {
            match pair {
                (Some(0.0 | 1.0) | None, _) => assert_eq!(pair.0, pair.1, "{call}"),
                (Some(expected), found) => {
                    assert!((expected - found.unwrap()).abs() < 1e-9, "{call}")
                }
            }
        }
        assert_eq!(
            found["hint"]["kind"] == "safe",
            cells(&expected).contains(&Some(0.0)),
            "{call}"
        );
        assert_eq!(
            found["hint"]["uses_mine_count"] == true && call.contains("expert-"),
            call.contains("expert-mine-count"),
            "{call}"
        );
    }
}
