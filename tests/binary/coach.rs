//! `info --review`, `stats --review` and `stats PATH...`.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, public_files};

const CAUSES: [&str; 5] = [
    "wrong_flag",
    "missed_mine",
    "needless_guess",
    "poor_guess",
    "bad_luck",
];

/// A replay in which these cells are clicked, a second apart. Cells count from 1.
fn replay(layout: &str, clicks: &[(u8, u8)]) -> String {
    let (rows, cols) = (layout.lines().count(), layout.lines().next().unwrap().len());
    let mut text = format!(
        "RawVF_Version: Rev5\nWidth: {cols}\nHeight: {rows}\nMines: {}\nBoard:\n{}\nEvents:\n",
        layout.matches('*').count(),
        layout.replace('.', "0")
    );
    for (second, &(row, col)) in (0..).zip(clicks) {
        let (x, y) = (u16::from(col) * 16 - 8, u16::from(row) * 16 - 8);
        for button in ["lc", "lr"] {
            text += &format!("{second}.00 {button} {col} {row} ({x} {y})\n");
        }
    }
    text
}

fn coin_toss(clicks: &[(u8, u8)]) -> String {
    replay("...*\n....", clicks)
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
    assert_eq!(
        (&review["loss"], &review["wasted_clicks"]),
        (&plain["loss"], &json!(1))
    );
    assert_eq!(
        review["guesses"],
        json!([{"cell": [1, 1], "risk": 0.5, "cause": "bad_luck"}])
    );
    let text = home.output("info a.rawvf --review");
    for part in [
        "Bad luck: (1,1) was a 50/50",
        "Change nothing",
        "A pause of 2.0 s",
        "1 of 3 clicks wasted",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_folder_is_summed_in_the_order_of_its_paths_with_a_line_for_each_fault() {
    let home = Home::new();
    home.write("games/b.rawvf", coin_toss(&[(1, 1), (1, 4)]))
        .write("games/a/won.rawvf", coin_toss(&[(1, 1), (2, 4)]))
        .write("games/.DS_Store", "hidden");
    #[cfg(unix)]
    for (target, link) in [("..", "games/a/loop"), ("b.rawvf", "games/c.rawvf")] {
        std::os::unix::fs::symlink(target, home.path(link)).unwrap();
    }
    let stats = home.json("stats games games/b.rawvf --review --json");
    let ids = Vec::from_iter(
        stats["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|game| &game["id"]),
    );
    assert_eq!(ids, ["games/a/won.rawvf", "games/b.rawvf"]);
    let level = &stats["levels"][0];
    assert_eq!(
        [&level["played"], &level["won"], &level["first_reveal"]],
        [&json!(2), &json!(1), &json!("safe")]
    );
    assert_eq!(
        CAUSES.map(|cause| level["losses"][cause].as_u64().unwrap()),
        [0, 0, 0, 0, 1]
    );
    assert!(
        home.json("stats games --json")["levels"][0]
            .get("losses")
            .is_none()
    );

    home.write("games/cut.avf", [0x34, 1, 2])
        .write("games/no\x1bte.txt", "Hello!")
        .write("games/board.txt", "..*");
    let output = home.run("stats games --review --json");
    assert_eq!(
        (output.status, output.err.lines().count()),
        (Some(1), 3),
        "{}",
        output.err
    );
    assert!(!output.err.contains('\x1b') && output.err.contains("games/cut.avf: AVF replay"));
    assert_eq!(serde_json::from_str::<Value>(&output.out).unwrap(), stats);
    assert!(!home.path(".local").exists(), "nothing is stored");

    fs::create_dir(home.path("empty")).unwrap();
    home.refuses("stats empty", 1, "empty: it holds no files");
    home.refuses("stats nowhere", 1, "nowhere: there is no such file");
}

#[test]
fn only_the_latest_hundred_games_are_reviewed_and_their_trend_is_drawn() {
    let home = Home::new();
    for number in 0..130 {
        let last = if number < 40 { (1, 4) } else { (2, 4) };
        home.write(
            &format!("games/{number:03}.rawvf"),
            coin_toss(&[(1, 1), last]),
        );
    }
    assert_eq!(
        home.json("stats games --review --json")["levels"][0]["losses"]["bad_luck"],
        10
    );
    let text = home.output("stats games --review");
    for part in [
        "Lost 10 of the last 100",
        "Bad luck: 10 of 10 losses.",
        "100|",
        "game 100",
    ] {
        assert!(text.contains(part) && text.is_ascii(), "{text}");
    }
}

#[test]
#[ignore = "needs TUI_MINES_SAMPLES"]
fn the_public_replays_are_reviewed_in_agreement_with_their_figures() {
    let home = Home::new();
    let is_replay = |path: &&std::path::PathBuf| {
        ["avf", "rmv", "evf", "rawvf"]
            .map(Some)
            .contains(&path.extension().and_then(|it| it.to_str()))
    };
    let files = public_files("TUI_MINES_SAMPLES");
    let mut losses = 0;
    for file in files.iter().filter(is_replay) {
        let info = home.json(&format!("info --review --json {}", file.display()));
        let (guesses, count) = (info["guesses"].as_array().unwrap(), |name: &str| {
            info[name].as_u64().unwrap()
        });
        assert!(count("wasted_clicks") < count("left") + count("right") + count("chord"));
        let survived = guesses.len() - usize::from(info["outcome"] == "lost");
        assert!(
            guesses[..survived]
                .iter()
                .all(|guess| guess["risk"].as_f64().unwrap() < 1.0),
            "{info}"
        );
        if let Some(last) = guesses.get(survived) {
            losses += 1;
            assert!(
                ["cell", "risk", "cause"]
                    .iter()
                    .all(|field| last[field] == info["loss"][field]),
                "{info}"
            );
        }
    }
    let folder = files[0].parent().unwrap().display();
    let stats: Value =
        serde_json::from_str(&home.run(&format!("stats --review --json {folder}")).out).unwrap();
    let levels = stats["levels"].as_array().unwrap().iter();
    let tallied: u64 = levels
        .flat_map(|level| CAUSES.map(|cause| level["losses"][cause].as_u64().unwrap()))
        .sum();
    assert!(losses > 0 && tallied == losses);
}
