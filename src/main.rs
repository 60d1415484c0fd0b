//! Minesweeper for the terminal.
//!
//! Each module imports only from those listed after it. `docs/internals/architecture.md` has the tour.

#![forbid(unsafe_code)]

mod cli; // arguments and subcommands

mod runtime; // the event loop, the terminal, signals

mod app; // the reducer, and the stack of screens

mod screens; // each screen's state, update and drawing

mod widgets; // the parts that screens are drawn with

mod live_game; // the game being played, and what is saved of it

mod store; // files

mod config; // settings, themes, keys

mod i18n; // words

mod formats; // bytes to and from boards

mod study; // answers about any position, crops too

mod no_luck; // rulings on guesses, and moving mines

mod coach; // verdicts, reports and drills

mod record; // a game's timed log

mod generate; // dealing

mod solver; // odds, proofs and the best move

mod engine; // the rules

#[cfg(test)]
mod tests;

fn main() -> std::process::ExitCode {
    cli::main()
}
