//! `info --review`, `stats --review` and `stats PATH...`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::{Value, json};

use crate::command_line::shape;
use crate::home::{FIXTURES, Home, assert_contains, has_extension, public_files};

/// The side of a cell in a RAWVF replay, in pixels.
const CELL_PIXELS: u16 = 16;

const CAUSES: [&str; 5] = [
    "wrong_flag",
    "missed_mine",
    "needless_guess",
    "poor_guess",
    "bad_luck",
];

/// A replay in which these cells are clicked, a second apart. Cells count from 1.
pub fn replay(layout: &str, clicks: &[(u16, u16)]) -> String {
    let (rows, cols, mines) = shape(layout);
    let board = layout.replace('.', "0");
    let mut text = format!(
        "RawVF_Version: Rev5\nWidth: {cols}\nHeight: {rows}\nMines: {mines}\n\
        Board:\n{board}\nEvents:\n"
    );
    for (second, &(row, col)) in (0..).zip(clicks) {
        let x = col * CELL_PIXELS - CELL_PIXELS / 2;
        let y = row * CELL_PIXELS - CELL_PIXELS / 2;
        for button in ["lc", "lr"] {
            text += &format!("{second}.00 {button} {col} {row} ({x} {y})\n");
        }
    }
    text
}

/// A game that ends in a 50/50, which is won.
fn won_coin_toss() -> String {
    replay("...*\n....", &[(1, 1), (2, 4)])
}

/// A game that ends in a 50/50, which is lost.
fn lost_coin_toss() -> String {
    replay("...*\n....", &[(1, 1), (1, 4)])
}

/// A level's losses, in the order of `CAUSES`.
fn losses_by_cause(level: &Value) -> [u64; 5] {
    CAUSES.map(|cause| level["losses"][cause].as_u64().unwrap())
}

/// A folder `games` with a win and a loss, a hidden file, a link to a game and a loop of links.
fn with_a_folder_of_games() -> Home {
    let home = Home::new();
    home.write("games/b.rawvf", lost_coin_toss());
    home.write("games/a/won.rawvf", won_coin_toss());
    home.write("games/.DS_Store", "hidden");
    symlink("..", home.path("games/a/loop")).unwrap();
    symlink("b.rawvf", home.path("games/c.rawvf")).unwrap();
    home
}

#[test]
fn info_gives_the_cause_beside_the_kind_and_review_adds_the_guesses() {
    let layout = format!(
        "*.*......\n..*......\n{}........*\n.........",
        ".........\n".repeat(5)
    );
    let home = Home::new();
    home.write("a.rawvf", replay(&layout, &[(5, 5), (5, 5), (1, 1)]));

    let plain = home.json("info a.rawvf --json");
    assert_eq!(
        plain["loss"],
        json!({"cell": [1, 1], "risk": 0.5, "kind": "needless_guess", "cause": "bad_luck"})
    );
    assert!(plain.get("guesses").is_none());

    let review = home.json("info a.rawvf --review --json");
    assert_eq!(review["loss"], plain["loss"]);
    assert_eq!(review["date"], Value::Null);
    assert_eq!(review["wasted_clicks"], json!(1));
    assert_eq!(review["spare_clicks"], json!(1));
    assert_eq!(review["time_by_logic"], json!({"guess": 2000}));
    assert_eq!(
        review["guesses"],
        json!([{"cell": [1, 1], "risk": 0.5, "cause": "bad_luck", "in_start": true}])
    );

    let text = home.output("info a.rawvf --review");
    assert_contains(&text, "Bad luck: (1,1) was a 50/50");
    assert!(!text.contains("had a risk of 50%"), "{text}");
    assert_contains(&text, "Clicks  1 of your 3 did nothing.");
}

#[test]
fn a_stored_game_is_dated_by_its_name_or_else_by_its_end() {
    let home = Home::new();
    let mut history = fs::read_dir(format!("{FIXTURES}/v2/data/history")).unwrap();
    let game = history.next().unwrap().unwrap().path();
    fs::copy(&game, home.path("19991231-235959-abcdef.game")).unwrap();
    fs::copy(&game, home.path("renamed.game")).unwrap();

    let named = home.json("info 19991231-235959-abcdef.game --json");
    assert_eq!(named["date"], "1999-12-31");
    let renamed = home.json("info renamed.game --json");
    let original = home.json(&format!("info {} --json", game.display()));
    assert!(renamed["date"].is_string());
    assert_eq!(renamed["date"], original["date"]);
}

#[test]
fn a_folder_is_summed_in_the_order_of_its_paths() {
    let home = with_a_folder_of_games();

    let stats = home.json("stats games games/b.rawvf --review --json");

    let games = stats["games"].as_array().unwrap();
    let ids: Vec<_> = games.iter().map(|game| &game["id"]).collect();
    assert_eq!(ids, ["games/a/won.rawvf", "games/b.rawvf"]);
    let level = &stats["levels"][0];
    assert_eq!(level["played"], json!(2));
    assert_eq!(level["won"], json!(1));
    assert_eq!(level["first_reveal"], "safe");
    assert_eq!(losses_by_cause(level), [0, 0, 0, 0, 1]);

    let unreviewed = home.json("stats games --json");
    assert!(unreviewed["levels"][0].get("losses").is_none());
    assert!(!home.path(".local").exists(), "nothing is stored");
}

#[test]
fn each_bad_file_in_a_folder_gets_a_line_and_leaves_the_sums_alone() {
    let home = with_a_folder_of_games();
    let before = home.json("stats games games/b.rawvf --review --json");
    home.write("games/cut.avf", [0x34, 1, 2]);
    home.write("games/no\x1bte.txt", "Hello!");
    home.write("games/board.txt", "..*");

    let output = home.run("stats games --review --json");

    assert_eq!(output.status, Some(1));
    assert_eq!(output.err.lines().count(), 3, "{}", output.err);
    assert!(!output.err.contains('\x1b'));
    assert_contains(&output.err, "games/cut.avf: AVF replay");
    assert_eq!(output.out.parse::<Value>().unwrap(), before);
    assert!(!home.path(".local").exists(), "nothing is stored");
}

#[test]
fn an_empty_or_missing_folder_is_refused() {
    let home = Home::new();
    fs::create_dir(home.path("empty")).unwrap();
    home.refuses("stats empty", 1, "empty: it holds no files");
    home.refuses("stats nowhere", 1, "nowhere: there is no such file");
}

#[test]
fn only_the_latest_hundred_games_are_reviewed_and_their_trend_is_drawn() {
    let home = Home::new();
    for number in 0..40 {
        home.write(&format!("games/{number:03}.rawvf"), lost_coin_toss());
    }
    for number in 40..130 {
        home.write(&format!("games/{number:03}.rawvf"), won_coin_toss());
    }

    let stats = home.json("stats games --review --json");
    assert_eq!(stats["levels"][0]["losses"]["bad_luck"], 10);

    let text = home.output("stats games --review");
    assert!(text.is_ascii(), "{text}");
    assert_contains(&text, "You lost 10 of your last 100 games");
    assert_contains(&text, "Bad luck: 10 of 10 losses.");
    assert_contains(&text, "100|");
    assert_contains(&text, "last 100 games");
}

fn is_replay(path: &Path) -> bool {
    let extensions = ["avf", "rmv", "evf", "rawvf"];
    extensions
        .iter()
        .any(|extension| has_extension(path, extension))
}

fn assert_review_agrees_with_figures(info: &Value) {
    let count = |name: &str| info[name].as_u64().unwrap();
    assert!(count("wasted_clicks") < count("left") + count("right") + count("chord"));

    let mut guesses = info["guesses"].as_array().unwrap().clone();
    if info["outcome"] == "lost" {
        let fatal = guesses.pop().unwrap();
        for field in ["cell", "risk", "cause"] {
            assert_eq!(fatal[field], info["loss"][field], "{info}");
        }
    }
    for survived in guesses {
        assert!(survived["risk"].as_f64().unwrap() < 1.0, "{info}");
    }
}

#[test]
#[ignore = "needs TUI_MINES_SAMPLES"]
fn the_public_replays_are_reviewed_in_agreement_with_their_figures() {
    let home = Home::new();
    let files = public_files("TUI_MINES_SAMPLES");
    let mut losses = 0;
    for file in files.iter().filter(|file| is_replay(file)) {
        let info = home.json(&format!("info --review --json {}", file.display()));
        assert_review_agrees_with_figures(&info);
        if info["outcome"] == "lost" {
            losses += 1;
        }
    }
    assert!(losses > 0);

    let folder = files[0].parent().unwrap().display();
    let output = home.run(&format!("stats --review --json {folder}"));
    let stats: Value = output.out.parse().unwrap();
    let levels = stats["levels"].as_array().unwrap();
    let tallied: u64 = levels.iter().flat_map(losses_by_cause).sum();
    assert_eq!(tallied, losses);
}
