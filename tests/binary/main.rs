//! The real binary from outside: on the command line, and on a pty.

#![cfg(unix)]

mod analyze;
mod best;
mod coach;
mod command_line;
mod config;
mod course;
mod crops;
mod daily;
mod formats;
mod home;
mod kinds;
mod no_luck;
mod patterns;
mod pictures;
mod probe;
mod pty;
mod real_games;
mod saving;
mod stats;
mod study;
mod terminal;
mod win_rate;

/// Revealing the start leaves the two right columns and the corner's mine covered.
const SMALL: &str = "o...*.\n......\n....*.\n*.....\n";
