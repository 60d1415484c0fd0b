//! How quick and light the game is, beside nbmines, which is written in C.

use std::path::Path;
use std::time::Duration;

use crate::measure::{BINARY, scratch};
use crate::pty::{Session, compare, in_turns};

const NBMINES: &str = "/usr/games/nbmines";
/// Right and left in turn. Both programs know these keys.
const KEYS: [&str; 2] = ["l", "h"];

fn start(program: &str) -> Session {
    Session::start(program, scratch()).0
}

pub fn feel() {
    let expert = format!("{BINARY} --level expert --seed 1");
    if Path::new(NBMINES).exists() {
        let programs = [expert.clone(), format!("{NBMINES} -l 16 -w 30 -m 99")];
        let [[ours], [theirs]] = in_turns(60, |side, _| {
            [Session::start(&programs[side], scratch()).1.ms]
        });
        compare("First frame", ours, "nbmines", theirs);
        let mut sessions = programs.map(|program| start(&program));
        let [[ours], [theirs]] = in_turns(400, |side, round| {
            [sessions[side].press(KEYS[round % 2]).ms]
        });
        compare("Cursor key", ours, "nbmines", theirs);
        println!("nbmines resident: {:.1} MB", sessions[1].megabytes());
    } else {
        println!("nbmines is not installed");
    }

    let mut session = start(&expert);
    let before = session.cpu_ns();
    let written = session.frame("", Duration::ZERO).bytes;
    println!(
        "An untouched board in 2 s: {written} bytes, {} ns of CPU",
        session.cpu_ns() - before
    );
    session.press(" ");
    let tour = "lllllllljjjjhhhhhhhhhhhhhhkkkkkkkk"
        .chars()
        .map(|key| session.press(&key.to_string()).bytes);
    println!(
        "A cursor key writes at most {} bytes",
        tour.max().unwrap_or(0)
    );
    println!("Resident: {:.1} MB", session.megabytes());

    let largest = format!("{BINARY} --rows 255 --cols 255 --mines 13000 --seed 1");
    let mut sessions = [largest, expert].map(|program| start(&program));
    sessions
        .iter_mut()
        .for_each(|session| _ = session.press(" "));
    let [[large], [small]] = in_turns(400, |side, round| {
        [sessions[side].press(KEYS[round % 2]).ms]
    });
    compare("Cursor key on 255x255", large, "on Expert", small);
}
