//! `analyze --best` and `simulate`.

use std::fs;

use serde_json::{Value, json};

use crate::home::{CONFIG, Home};
use crate::pty::Pty;

fn best(home: &Home, position: &str) -> Value {
    home.write("a.mine", position)
        .json("analyze a.mine --best --json")["best"]
        .take()
}

#[test]
fn best_is_a_safe_cell_a_guess_or_null() {
    let home = Home::new();
    let safe = best(&home, "3x2x2\nHFH\n121\n");
    assert_eq!([&safe["cell"], &safe["risk"]], [&json!([1, 2]), &json!(0)]);
    assert_eq!(safe["win_chance"], 1.0);
    let text = "This is a 50/50 whatever you do, so take it now: open row 1, column 1. Best play from here wins 50%.";
    assert_eq!(
        best(&home, "2x2x1\nHH\n11\n"),
        json!({"cell": [1, 1], "risk": 0.5, "text": text, "win_chance": 0.5})
    );
    assert!(
        home.output("analyze a.mine --best")
            .ends_with(&format!("\n{text}\n"))
    );
    assert!(
        home.output("analyze a.mine --best --lang zh-CN")
            .contains("二选一")
    );
    assert!(!home.output("analyze a.mine --hint --json").contains("best"));

    let open_ground = best(
        &home,
        &format!("9x9x10\n1HHHHHHHH\n{}", "HHHHHHHHH\n".repeat(8)),
    );
    assert!(open_ground["cell"].is_array() && open_ground["win_chance"].is_null());
    let output = home
        .write("a.mine", "2x1x1\n1H\n")
        .output("analyze a.mine --best --json");
    assert!(output.contains(r#""best":null"#));
}

#[test]
#[ignore = "needs the file that TUI_MINES_ENDGAMES names"]
fn the_reference_endgames_get_their_exact_chance_and_a_best_cell() {
    let home = Home::new();
    let endgames = fs::read_to_string(std::env::var_os("TUI_MINES_ENDGAMES").unwrap()).unwrap();
    assert!(!endgames.is_empty());
    for line in endgames.lines() {
        let endgame: Value = line.parse().unwrap();
        let found = best(&home, endgame["position"].as_str().unwrap());
        let chance = endgame["wins"].as_f64().unwrap() / endgame["layouts"].as_f64().unwrap();
        assert!(
            (found["win_chance"].as_f64().unwrap() - chance).abs() < 1e-12,
            "{line}"
        );
        assert!(
            endgame["best"].as_array().unwrap().contains(&found["cell"]),
            "{line}"
        );
    }
}

/// Holds the mines, and shows `analyze` only the open cells.
struct Referee<'a> {
    layout: Vec<&'a [u8]>,
    shown: Vec<Vec<char>>,
}

impl Referee<'_> {
    fn is_mine(&self, row: usize, col: usize) -> bool {
        self.layout.get(row).and_then(|line| line.get(col)) == Some(&b'*')
    }

    fn open(&mut self, row: usize, col: usize) {
        let around = (row.saturating_sub(1)..=row + 1)
            .flat_map(|row| (col.saturating_sub(1)..=col + 1).map(move |col| (row, col)));
        let number = around.filter(|&(row, col)| self.is_mine(row, col)).count();
        self.shown[row][col] = char::from(b'0' + number as u8);
    }

    /// Returns whether the game was won, and its guesses.
    fn play(home: &Home, layout: &str) -> (bool, u64) {
        let lines = Vec::from_iter(layout.lines().map(str::as_bytes));
        let (rows, cols, mines) = (lines.len(), lines[0].len(), layout.matches('*').count());
        let mut referee = Referee {
            layout: lines,
            shown: vec![vec!['H'; cols]; rows],
        };
        referee.open(0, 0);
        let mut guesses = 0;
        loop {
            let shown =
                String::from_iter(referee.shown.iter().flat_map(|it| it.iter().chain(&['\n'])));
            home.write("a.mine", format!("{cols}x{rows}x{mines}\n{shown}"));
            let answer = home.json("analyze a.mine --best --json");
            let Some(cell) = answer["best"]["cell"].as_array() else {
                return (true, guesses);
            };
            let [row, col] = [0, 1].map(|index| cell[index].as_u64().unwrap() as usize - 1);
            guesses += u64::from(answer["best"]["risk"] != 0);
            if referee.is_mine(row, col) {
                return (false, guesses);
            }
            referee.open(row, col);
            // To open the other safe cells too saves a call for each.
            for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
                if answer["probabilities"][row][col] == 0 {
                    referee.open(row, col);
                }
            }
        }
    }
}

#[test]
fn a_referee_who_follows_analyze_gets_what_simulate_reports() {
    let home = Home::new();
    home.write(CONFIG, "game.first_reveal = \"safe\"\ngame.no_guess = true");
    let options = "--rows 7 --cols 8 --mines 12 --start 1,1 --seed 3 --count 40";
    let layouts = home.output(&format!("generate --classic {options}"));
    let games = Vec::from_iter(
        layouts
            .split("\n\n")
            .map(|layout| Referee::play(&home, layout)),
    );
    let won = games.iter().filter(|game| game.0).count();
    let guesses: u64 = games.iter().map(|game| game.1).sum();
    assert!(won > 5 && won < 35 && guesses > 40, "{won} {guesses}");
    let reported = home.json(&format!("simulate --json {options}"));
    assert_eq!(
        reported,
        json!({"games": 40, "won": won, "guesses": guesses})
    );
}

#[test]
fn any_number_of_threads_gives_the_same_result() {
    let home = Home::new();
    home.write(CONFIG, "game.first_reveal = \"safe\"");
    let [one, two, seven] = ["1", "2", "7"].map(|threads| {
        let mut command = home.command("simulate --level easy --start 1,1 --seed 1 --count 300");
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
        String::from_utf8(output.stdout).unwrap()
    });
    assert!(
        one.contains(" of 300 games") && one == two && one == seven,
        "{one}{two}{seven}"
    );
}

#[test]
fn simulate_prints_an_interval_and_refuses_wrong_arguments() {
    let home = Home::new();
    let always_won = home.output("simulate --rows 1 --cols 2 --mines 1 --count 10");
    assert!(
        always_won.contains("100.00% (95% interval: 72.25% to 100.00%)"),
        "{always_won}"
    );
    assert!(
        home.output("simulate --rows 1 --cols 2 --json")
            .contains(r#""games":1000,"#)
    );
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
    pty.sees("/4000000000")
        .signal(rustix::process::Signal::KILL);
}
