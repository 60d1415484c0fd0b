//! `analyze`, and no-guess dealing from the command line.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::command_line::shape;
use crate::home::{CONFIG, Home, assert_contains, has_extension, public_files};
use crate::pty::Pty;

const ONE_TWO_ONE: &str = "3x2x2\nHFH\n121\n";

#[test]
fn json_has_the_odds_and_a_hint() {
    let home = Home::new();
    home.write("a.mine", ONE_TWO_ONE);

    let mut answer = home.json("analyze a.mine --json --hint");

    // Taking the text out leaves a null in its place.
    let text = answer["hint"]["text"].take();
    assert_contains(text.as_str().unwrap(), "1-2-1");
    let expected = json!({
        "rows": 2,
        "cols": 3,
        "mines": 2,
        "exact": true,
        "probabilities": [[1, 0, 1], [null, null, null]],
        "hint": {
            "cell": [1, 2],
            "kind": "safe",
            "risk": 0,
            "pattern": "1-2-1",
            "text": null,
            "clues": [[2, 1], [2, 2], [2, 3]],
            "uses_mine_count": false,
        },
    });
    assert_eq!(answer, expected);
}

#[test]
fn standard_input_is_answered_as_a_grid_in_the_chosen_language() {
    let home = Home::new();
    home.write("a.mine", ONE_TWO_ONE);
    let position = File::open(home.path("a.mine")).unwrap();

    let mut command = home.command("analyze - --hint --lang zh-CN");
    let output = command.stdin(position).output().unwrap();

    let text = String::from_utf8(output.stdout).unwrap();
    assert_contains(&text, "100%   0% 100%");
    assert_contains(&text, "第 1 行第 2 列是安全的");
}

#[test]
fn other_notations_give_the_same_odds_and_dots_come_with_a_warning() {
    let home = Home::new();
    home.write("a", "3x3x2\nHHH\n121\n000");
    let clean = home.output("analyze a --json");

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
        match warning {
            Some(warning) => assert_contains(&output.err, warning),
            None => assert_eq!(output.err, ""),
        }
    }
}

#[test]
fn a_bad_position_is_refused_and_the_others_are_still_answered() {
    let home = Home::new();
    home.write("good", ONE_TWO_ONE);
    home.write("impossible", "3x2x2\nHHH\n141\n");
    home.write("ragged", "3x2x2\nHH\n121");

    let output = home.run("analyze --json impossible good ragged /dev/zero good");

    assert_eq!(output.status, Some(1));
    assert_eq!(output.out.lines().count(), 2);
    let causes = [
        "impossible: impossible position",
        "ragged: line 2 has 2 cells",
        "limit of 1 MiB",
    ];
    for (line, cause) in output.err.lines().zip(causes) {
        assert_contains(line, cause);
    }
    assert_contains(&output.err, "row 2, column 2");
}

#[test]
fn generate_deals_no_guess_boards_or_says_that_it_cannot() {
    let home = Home::new();
    let layout = home.output("generate --no-guess --level expert --mines 170");
    assert_eq!(shape(&layout), (16, 30, 170));

    home.write(CONFIG, "game.no_guess = true");
    home.refuses("generate --rows 5 --cols 5 --mines 20", 1, "--classic");
    home.output("generate --rows 5 --cols 5 --mines 20 --classic");
}

#[test]
fn keys_answer_while_the_worker_deals() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "--no-guess --rows 255 --cols 255 --mines 39000");
    pty.sees("q quit");
    pty.send(" ").sees("Esc cancels");
    pty.send("k").sees("Row 127");
    pty.quit();
}

/// The chance of a mine in each cell, in reading order. An open cell has none.
fn odds(answer: &Value) -> Vec<Option<f64>> {
    let rows = answer["probabilities"].as_array().unwrap();
    let cells = rows.iter().flat_map(|row| row.as_array().unwrap());
    cells.map(Value::as_f64).collect()
}

/// Certain cells must match exactly, and the others within a billionth.
fn assert_same_odds(expected: &[Option<f64>], found: &[Option<f64>], call: &str) {
    assert_eq!(found.len(), expected.len(), "{call}");
    for (&expected, &found) in expected.iter().zip(found) {
        match expected {
            Some(0.0 | 1.0) | None => assert_eq!(expected, found, "{call}"),
            Some(chance) => assert!((chance - found.unwrap()).abs() < 1e-9, "{call}"),
        }
    }
}

#[test]
#[ignore = "needs the folder that TUI_MINES_POSITIONS names"]
fn the_reference_positions_are_matched_within_a_billionth() {
    let home = Home::new();
    let files = public_files("TUI_MINES_POSITIONS");
    for path in files.iter().filter(|path| has_extension(path, "mine")) {
        let call = format!("analyze --json --hint {}", path.display());
        let Ok(reference) = fs::read_to_string(path.with_extension("json")) else {
            home.refuses(&call, 1, "impossible position");
            continue;
        };
        let expected = odds(&reference.parse().unwrap());

        let answer = home.json(&call);

        assert_eq!(answer["exact"], true, "{call}");
        assert_same_odds(&expected, &odds(&answer), &call);
        let hint = &answer["hint"];
        let has_safe_cell = expected.contains(&Some(0.0));
        assert_eq!(hint["kind"] == "safe", has_safe_cell, "{call}");
        if call.contains("expert-") {
            let needs_count = call.contains("expert-mine-count");
            assert_eq!(hint["uses_mine_count"] == true, needs_count, "{call}");
        }
    }
}
