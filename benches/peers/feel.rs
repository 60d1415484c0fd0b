//! How quick and light the game is, beside nbmines, which is written in C.

use std::path::Path;
use std::time::Duration;

use crate::measure::{BINARY, scratch};
use crate::pty::{Session, compare, in_turns};

const NBMINES: &str = "/usr/games/nbmines";
/// The keys for right and left, which both programs know.
const KEYS: [&str; 2] = ["l", "h"];

/// Cursor keys that go right, down, left and up.
const TOUR: &str = "lllllllljjjjhhhhhhhhhhhhhhkkkkkkkk";
const START_ROUNDS: usize = 60;
const KEY_ROUNDS: usize = 400;

pub fn feel() {
    let expert = format!("{BINARY} --level expert --seed 1");
    beside_nbmines(&expert);
    output_and_memory(&expert);
    on_the_largest_board(&expert);
    pictures_beside_text(&expert);
}

fn beside_nbmines(expert: &str) {
    if !Path::new(NBMINES).exists() {
        println!("nbmines is not installed");
        return;
    }
    let nbmines = format!("{NBMINES} -l 16 -w 30 -m 99");

    let [[ours], [theirs]] = in_turns(START_ROUNDS, [expert, &nbmines], |program, _| {
        [Session::start(program, scratch()).first_frame_ms]
    });
    compare("First frame", ours, "nbmines", theirs);

    let mut our_session = Session::start(expert, scratch());
    let mut their_session = Session::start(&nbmines, scratch());
    let [ours, theirs] = cursor_key_ms([&mut our_session, &mut their_session]);
    compare("Cursor key", ours, "nbmines", theirs);
    println!("nbmines resident: {:.1} MB", their_session.megabytes());
}

fn output_and_memory(expert: &str) {
    let mut session = Session::start(expert, scratch());
    let cpu_before = session.cpu_ns();
    let written = session.frame("", Duration::ZERO).bytes;
    let cpu_ns = session.cpu_ns() - cpu_before;
    println!("An untouched board in 2 s: {written} bytes, {cpu_ns} ns of CPU");

    session.press(" ");
    let mut most_bytes = 0;
    for key in TOUR.chars() {
        let frame = session.press(&key.to_string());
        most_bytes = most_bytes.max(frame.bytes);
    }
    println!("A cursor key writes at most {most_bytes} bytes");
    println!("Resident: {:.1} MB", session.megabytes());
}

fn on_the_largest_board(expert: &str) {
    let largest = format!("{BINARY} --rows 255 --cols 255 --mines 13000 --seed 1");
    let mut large = Session::start(&largest, scratch());
    let mut small = Session::start(expert, scratch());
    large.press(" ");
    small.press(" ");

    let [large_ms, small_ms] = cursor_key_ms([&mut large, &mut small]);
    compare("Cursor key on 255x255", large_ms, "on Expert", small_ms);
}

/// `--tiles pictures` asks the terminal no question, so no answer is waited for.
fn pictures_beside_text(expert: &str) {
    let pictures = format!("{expert} --tiles pictures");
    let [[with_pictures], [with_text]] =
        in_turns(START_ROUNDS, [pictures.as_str(), expert], |program, _| {
            [Session::start(program, scratch()).first_frame_ms]
        });
    compare(
        "First frame in pictures",
        with_pictures,
        "in text",
        with_text,
    );

    let mut picture_session = Session::start(&pictures, scratch());
    let mut text_session = Session::start(expert, scratch());
    let [with_pictures, with_text] = cursor_key_ms([&mut picture_session, &mut text_session]);
    compare(
        "Cursor key in pictures",
        with_pictures,
        "in text",
        with_text,
    );

    println!("In pictures:");
    output_and_memory(&pictures);
}

fn cursor_key_ms(sessions: [&mut Session; 2]) -> [f64; 2] {
    let [[first], [second]] = in_turns(KEY_ROUNDS, sessions, |session, round| {
        [session.press(KEYS[round % 2]).ms]
    });
    [first, second]
}
