//! `analyze --best` and `simulate`.

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::command_line::shape;
use crate::home::{CONFIG, Home, assert_contains};
use crate::pty::Pty;

fn best(home: &Home, position: &str) -> Value {
    home.write("a.mine", position);
    home.json("analyze a.mine --best --json")["best"].take()
}

#[test]
fn best_is_a_safe_cell_where_there_is_one() {
    let safe = best(&Home::new(), "3x2x2\nHFH\n121\n");
    assert_eq!(safe["cell"], json!([1, 2]));
    assert_eq!(safe["risk"], json!(0));
    assert_eq!(safe["win_chance"], 1.0);
}

#[test]
fn best_explains_a_guess_and_is_printed_only_when_asked_for() {
    let home = Home::new();
    let text = "This is a 50/50 whatever you do, so take it now: open row 1, column 1. \
        Best play from here wins 50%.";

    let guess = best(&home, "2x2x1\nHH\n11\n");
    assert_eq!(
        guess,
        json!({"cell": [1, 1], "risk": 0.5, "text": text, "win_chance": 0.5})
    );

    let english = home.output("analyze a.mine --best");
    assert!(english.ends_with(&format!("\n{text}\n")));
    let chinese = home.output("analyze a.mine --best --lang zh-CN");
    assert_contains(&chinese, "二选一");
    assert!(!home.output("analyze a.mine --hint --json").contains("best"));
}

#[test]
fn best_has_no_win_chance_early_in_a_game() {
    let position = format!("9x9x10\n1HHHHHHHH\n{}", "HHHHHHHHH\n".repeat(8));
    let guess = best(&Home::new(), &position);
    assert!(guess["cell"].is_array());
    assert!(guess["win_chance"].is_null());
}

#[test]
fn best_is_null_when_only_mines_are_left() {
    let home = Home::new();
    home.write("a.mine", "2x1x1\n1H\n");
    let output = home.output("analyze a.mine --best --json");
    assert_contains(&output, r#""best":null"#);
}

#[test]
#[ignore = "needs the file that TUI_MINES_ENDGAMES names"]
fn the_reference_endgames_get_their_exact_chance_and_a_best_cell() {
    let home = Home::new();
    let path = std::env::var_os("TUI_MINES_ENDGAMES").unwrap();
    let endgames = fs::read_to_string(path).unwrap();
    assert!(!endgames.is_empty());

    for line in endgames.lines() {
        let endgame: Value = line.parse().unwrap();
        let chance = endgame["wins"].as_f64().unwrap() / endgame["layouts"].as_f64().unwrap();
        let best_cells = endgame["best"].as_array().unwrap();

        let found = best(&home, endgame["position"].as_str().unwrap());

        let found_chance = found["win_chance"].as_f64().unwrap();
        assert!((found_chance - chance).abs() < 1e-12, "{line}");
        assert!(best_cells.contains(&found["cell"]), "{line}");
    }
}

/// Holds the mines, and shows `analyze` only the open cells.
struct Referee<'a> {
    layout: Vec<&'a [u8]>,
    mines: usize,
    shown: Vec<Vec<char>>,
}

struct Outcome {
    is_won: bool,
    guesses: u64,
}

impl<'a> Referee<'a> {
    fn new(layout: &'a str) -> Self {
        let (rows, cols, mines) = shape(layout);
        Self {
            layout: layout.lines().map(str::as_bytes).collect(),
            mines,
            shown: vec![vec!['H'; cols]; rows],
        }
    }

    fn is_mine(&self, row: usize, col: usize) -> bool {
        self.layout.get(row).and_then(|line| line.get(col)) == Some(&b'*')
    }

    fn open(&mut self, row: usize, col: usize) {
        let mut number = 0;
        for near_row in row.saturating_sub(1)..=row + 1 {
            for near_col in col.saturating_sub(1)..=col + 1 {
                number += u8::from(self.is_mine(near_row, near_col));
            }
        }
        self.shown[row][col] = char::from(b'0' + number);
    }

    fn open_safe_cells(&mut self, odds: &Value) {
        for row in 0..self.shown.len() {
            for col in 0..self.shown[row].len() {
                if odds[row][col] == 0 {
                    self.open(row, col);
                }
            }
        }
    }

    /// What the player sees, as a `.mine` file.
    fn position(&self) -> String {
        let rows = self.shown.len();
        let cols = self.shown[0].len();
        let mut text = format!("{cols}x{rows}x{}\n", self.mines);
        for row in &self.shown {
            text.extend(row);
            text.push('\n');
        }
        text
    }

    /// Opens the top left corner, and then whatever `analyze --best` names.
    fn play(mut self, home: &Home) -> Outcome {
        self.open(0, 0);
        let mut guesses = 0;
        loop {
            home.write("a.mine", self.position());
            let answer = home.json("analyze a.mine --best --json");
            let Some(cell) = answer["best"]["cell"].as_array() else {
                return Outcome {
                    is_won: true,
                    guesses,
                };
            };
            let row = cell[0].as_u64().unwrap() as usize - 1;
            let col = cell[1].as_u64().unwrap() as usize - 1;

            if answer["best"]["risk"] != 0 {
                guesses += 1;
            }
            if self.is_mine(row, col) {
                return Outcome {
                    is_won: false,
                    guesses,
                };
            }
            self.open(row, col);
            // Opening the other safe cells now saves a call for each of them.
            self.open_safe_cells(&answer["probabilities"]);
        }
    }
}

#[test]
fn a_referee_who_follows_analyze_gets_what_simulate_reports() {
    let home = Home::new();
    home.write(CONFIG, "game.first_reveal = \"safe\"\ngame.no_guess = true");
    let options = "--rows 7 --cols 8 --mines 12 --start 1,1 --seed 3 --count 40";
    let layouts = home.output(&format!("generate --classic {options}"));

    let mut won = 0;
    let mut guesses = 0;
    for layout in layouts.split("\n\n") {
        let outcome = Referee::new(layout).play(&home);
        won += u64::from(outcome.is_won);
        guesses += outcome.guesses;
    }

    assert!(won > 5 && won < 35, "{won}");
    assert!(guesses > 40, "{guesses}");
    let reported = home.json(&format!("simulate --json {options}"));
    assert_eq!(
        reported,
        json!({"games": 40, "won": won, "guesses": guesses})
    );
}

fn simulate_with_threads(home: &Home, threads: &str) -> String {
    let mut command = home.command("simulate --level easy --start 1,1 --seed 1 --count 300");
    let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
    assert!(output.status.success());
    assert!(output.stderr.is_empty());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_result() {
    let home = Home::new();
    home.write(CONFIG, "game.first_reveal = \"safe\"");

    let with_one = simulate_with_threads(&home, "1");

    assert_contains(&with_one, " of 300 games");
    assert_eq!(simulate_with_threads(&home, "2"), with_one);
    assert_eq!(simulate_with_threads(&home, "7"), with_one);
}

#[test]
fn simulate_prints_an_interval_and_refuses_wrong_arguments() {
    let home = Home::new();
    let always_won = home.output("simulate --rows 1 --cols 2 --mines 1 --count 10");
    assert_contains(&always_won, "100.00% (95% interval: 72.25% to 100.00%)");

    let default_count = home.output("simulate --rows 1 --cols 2 --json");
    assert_contains(&default_count, r#""games":1000,"#);

    home.refuses("simulate --count 0", 2, "a count is a whole number");
    home.refuses(
        "simulate --level easy --start 10,1",
        2,
        "--start must be ROW,COL",
    );
}

#[test]
fn a_long_simulation_shows_a_bar_on_a_terminal() {
    let home = Home::new();
    let mut pty = Pty::play(&home, "simulate --level easy --count 4000000000");
    pty.sees("/4000000000").signal(Signal::KILL);
}
