//! What a long history, and a long game, cost.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::measure::{BINARY, cost, layout, lowest, ours, scratch};
use crate::pty::{Session, compare, in_turns};

const HISTORY: &str = ".local/share/tui-mines/history";
const PLAYING: &str = ".local/share/tui-mines/playing";
/// A game on this board has about 380 moves.
const EXPERT: &str = "--level expert --seed 1";
/// A long burst of keys has been played once the game writes nothing for this long.
const BURST_QUIET: Duration = Duration::from_millis(500);
/// The history has been read, or the games judged, once the game writes nothing for this long.
const READING_QUIET: Duration = Duration::from_secs(5);
/// A guess is no mistake in a game's first three seconds.
const PAST_THE_START: Duration = Duration::from_millis(3100);
/// The coach reads this many games. Each of these has about 25 mistakes.
const CARELESS_GAMES: u32 = 100;
/// In turn, these always move the selection.
const DOWN_AND_UP: [&str; 2] = ["j", "k"];
const KEY_ROUNDS: usize = 40;
const START_ROUNDS: usize = 30;
const MOVE_ROUNDS: usize = 150;

pub fn scale() {
    let game = fs::read(won_game(EXPERT)).expect("its file");
    let empty = home_with("empty", 0, &game);
    let few = home_with("few", 5, &game);
    let short = home_with("short", 10_000, &game);
    let long = home_with("long", 100_000, &game);

    stats(&short, 10_000);
    stats(&long, 100_000);
    add_careless_games(&long);
    statistics_screen(&long, &few);
    start_and_first_move(&long, &empty);
    long_game();

    for home in [empty, few, short, long] {
        let _ = fs::remove_dir_all(home);
    }
}

/// Makes a home whose history holds copies of one game.
fn home_with(name: &str, copies: usize, game: &[u8]) -> PathBuf {
    let home = scratch().join(name);
    let history = home.join(HISTORY);
    fs::create_dir_all(&history).expect("a scratch folder");
    for number in 0..copies {
        let file = history.join(format!("20261225-000000-{number:06x}.game"));
        fs::write(file, game).expect("a scratch file");
    }
    home
}

/// Wins different boards in reading order, which takes many needless guesses. Copies of one game
/// would not do, since a mistake that games share is listed once.
fn add_careless_games(home: &Path) {
    let mut games = Vec::new();
    for seed in 1..=CARELESS_GAMES {
        let options = format!("--level expert --seed {seed}");
        let mut session = Session::start(&format!("{BINARY} {options}"), home);
        session.press(" ");
        games.push((session, reveals(&layout(&options), usize::MAX) + "q"));
    }
    sleep(PAST_THE_START);

    let mut mistakes = 0;
    for (mut session, win_and_quit) in games {
        session.frame(&win_and_quit, BURST_QUIET);
        mistakes += mistakes_of_last_game(home);
    }
    println!("The latest {CARELESS_GAMES} games have {mistakes} mistakes");
}

fn mistakes_of_last_game(home: &Path) -> usize {
    let output = ours("info last --review --json").env("HOME", home).output();
    let info: Value = serde_json::from_slice(&output.expect("our binary").stdout).expect("JSON");
    let guesses = info["guesses"].as_array().expect("a list");
    let is_mistake = |guess: &&Value| guess["cause"] != "bad_luck" && guess["in_start"] == false;
    guesses.iter().filter(is_mistake).count()
}

fn stats(home: &Path, games: usize) {
    // The first call builds the index.
    let cold = wall_ms("stats", home);
    let text = lowest(|| wall_ms("stats", home));
    let json = lowest(|| wall_ms("stats --json", home));
    println!(
        "stats over {games} games: {text:.0} ms, {json:.0} ms as JSON, {cold:.0} ms with no index"
    );
}

fn wall_ms(arguments: &str, home: &Path) -> f64 {
    let cost = cost(ours(arguments).env("HOME", home)).expect("our binary");
    cost.wall_ms
}

fn statistics_screen(long_home: &Path, few_home: &Path) {
    let opened = Session::start(BINARY, long_home).frame("4", READING_QUIET);
    println!("Statistics over 100,000 games open in {:.0} ms", opened.ms);

    // From the last row, two rows up is "Why do I lose?".
    let pages = [
        ("the overview", ""),
        ("the list of games", "\r"),
        ("\"Why do I lose?\"", "\x1b[Fkk\r"),
    ];
    for (page, keys) in pages {
        let sessions = [long_home, few_home].map(|home| on_page(keys, home));
        let [[long], [few]] = in_turns(KEY_ROUNDS, sessions, |session, round| {
            [session.press(DOWN_AND_UP[round % 2]).ms]
        });
        let what = format!("A key in {page} with 100,000 games");
        // With five games, a page may have no second row for the key to move to.
        if few > 0.0 {
            compare(&what, long, "with 5", few);
        } else {
            println!("{what}: {long:.3} ms");
        }
    }
}

fn on_page(keys: &str, home: &Path) -> Session {
    let mut session = Session::start(BINARY, home);
    session.frame("4", READING_QUIET);
    session.frame(keys, READING_QUIET);
    session
}

fn start_and_first_move(long_home: &Path, empty_home: &Path) {
    let [long, empty] = in_turns(START_ROUNDS, [long_home, empty_home], |home, _| {
        let _ = fs::remove_dir_all(home.join(PLAYING));
        let mut session = Session::start(&format!("{BINARY} {EXPERT}"), home);
        [session.first_frame_ms, session.press(" ").ms]
    });
    let [long_start, long_move] = long;
    let [empty_start, empty_move] = empty;
    compare(
        "Start with 100,000 games",
        long_start,
        "with none",
        empty_start,
    );
    compare(
        "First move with 100,000 games",
        long_move,
        "with none",
        empty_move,
    );
}

fn long_game() {
    let options = "--rows 255 --cols 255 --mines 13000 --seed 1";
    let layout = layout(options);
    let late_game = play(options, &reveals(&layout, 240));
    let early_game = play(options, &reveals(&layout, 0));
    let columns = safe_columns(layout.lines().last().expect("a row"));

    let [[late], [early]] = in_turns(MOVE_ROUNDS, [late_game, early_game], |session, round| {
        session.press(&format!("g255 {}\r", columns[round]));
        [session.press(" ").ms]
    });
    compare(
        "A move on 255x255 after 49,000 others",
        late,
        "at the start",
        early,
    );
}

/// Plays a board to its win, and gives the game's file. The next call removes that file.
pub fn won_game(options: &str) -> PathBuf {
    let history = scratch().join(HISTORY);
    let _ = fs::remove_dir_all(&history);

    let win_and_quit = reveals(&layout(options), usize::MAX) + "q";
    let _session = play(options, &win_and_quit);

    let mut games = fs::read_dir(history).expect("a history");
    games.next().expect("a game").expect("its entry").path()
}

/// Starts the game, and waits until it has answered all the keys.
fn play(options: &str, keys: &str) -> Session {
    let mut session = Session::start(&format!("{BINARY} {options}"), scratch());
    session.frame(keys, BURST_QUIET);
    session
}

/// The keys that reveal a layout's start, and then the safe cells of its first `rows` rows.
fn reveals(layout: &str, rows: usize) -> String {
    let mut keys = String::from(" ");
    for (row, line) in (1..).zip(layout.lines().take(rows)) {
        for col in safe_columns(line) {
            keys += &format!("g{row} {col}\r ");
        }
    }
    keys
}

/// The safe cells in one line of a layout, counted from 1.
fn safe_columns(line: &str) -> Vec<usize> {
    line.match_indices('.')
        .map(|(index, _)| index + 1)
        .collect()
}
