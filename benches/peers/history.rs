//! What a long history, and a long game, cost.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use crate::measure::{BINARY, cost, ours, scratch};
use crate::pty::{Session, compare, in_turns};

const HISTORY: &str = ".local/share/tui-mines/history";

pub fn scale() {
    // This game has about 380 moves.
    let game = fs::read(won_game("--level expert --seed 1")).expect("its file");
    let homes = [("empty", 0), ("short", 10_000), ("long", 100_000)]
        .map(|(name, games)| home_with(name, games, &game));
    for (home, games) in [(&homes[1], 10_000), (&homes[2], 100_000)] {
        let wall_ms = |arguments| {
            cost(ours(arguments).env("HOME", home))
                .expect("our binary")
                .wall_ms
        };
        let cold = wall_ms("stats");
        let [text, json] = ["stats", "stats --json"]
            .map(|call| (0..3).map(|_| wall_ms(call)).fold(f64::MAX, f64::min));
        println!(
            "stats over {games} games: {text:.0} ms, {json:.0} ms as JSON, {cold:.0} ms with no index"
        );
    }
    let [long, empty] = in_turns(30, |side, _| {
        let home = [&homes[2], &homes[0]][side];
        let _ = fs::remove_dir_all(home.join(".local/share/tui-mines/playing"));
        let (mut session, start) =
            Session::start(&format!("{BINARY} --level expert --seed 1"), home);
        [start.ms, session.press(" ").ms]
    });
    compare("Start with 100,000 games", long[0], "with none", empty[0]);
    compare(
        "First move with 100,000 games",
        long[1],
        "with none",
        empty[1],
    );
    long_game();
    homes.iter().for_each(|home| drop(fs::remove_dir_all(home)));
}

/// Keys that reveal the safe cells of a layout from its start, in reading order, up to a row.
fn reveals(layout: &str, rows: usize) -> String {
    let cells = (1..)
        .zip(layout.lines().take(rows))
        .flat_map(|(row, line)| {
            (1..)
                .zip(line.chars())
                .map(move |(col, cell)| (row, col, cell))
        });
    let keys = cells
        .filter(|cell| cell.2 == '.')
        .map(|(row, col, _)| format!("g{row} {col}\r "));
    [" ".to_owned()].into_iter().chain(keys).collect()
}

fn layout(options: &str) -> String {
    String::from_utf8(
        ours(&format!("generate {options}"))
            .output()
            .expect("a layout")
            .stdout,
    )
    .expect("text")
}

/// Plays a board to its win, and gives the game's file. It lasts until the next call.
pub fn won_game(options: &str) -> PathBuf {
    let history = scratch().join(HISTORY);
    let _ = fs::remove_dir_all(&history);
    let (mut session, _) = Session::start(&format!("{BINARY} {options}"), scratch());
    session.frame(
        &(reveals(&layout(options), usize::MAX) + "q"),
        Duration::from_millis(500),
    );
    let mut games = fs::read_dir(history).expect("a history");
    games.next().expect("a game").expect("its entry").path()
}

fn home_with(name: &str, games: usize, game: &[u8]) -> PathBuf {
    let home = scratch().join(name);
    let history = home.join(HISTORY);
    fs::create_dir_all(&history).expect("a scratch folder");
    (0..games).for_each(|number| {
        fs::write(
            history.join(format!("20261225-000000-{number:06x}.game")),
            game,
        )
        .expect("a scratch file")
    });
    home
}

fn long_game() {
    let options = "--rows 255 --cols 255 --mines 13000 --seed 1";
    let layout = layout(options);
    let mut sessions = [240, 0].map(|rows| {
        let (mut session, _) = Session::start(&format!("{BINARY} {options}"), scratch());
        session.frame(&reveals(&layout, rows), Duration::from_millis(500));
        session
    });
    let last_row = (1..).zip(layout.lines().last().expect("a row").chars());
    let safe: Vec<usize> = last_row
        .filter(|cell| cell.1 == '.')
        .map(|cell| cell.0)
        .collect();
    let [[late], [early]] = in_turns(150, |side, round| {
        sessions[side].press(&format!("g255 {}\r", safe[round]));
        [sessions[side].press(" ").ms]
    });
    compare(
        "A move on 255x255 after 49,000 others",
        late,
        "at the start",
        early,
    );
}
