//! Refusals, warnings and exit statuses. No message carries a control character.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use crate::formats::text;
use crate::store::shown;

const WRONG_ARGUMENTS_STATUS: u8 = 2;

/// A refusal that blames the command line, and so has an exit status of its own.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongArguments(String);

pub fn wrong_arguments(cause: impl Into<String>) -> WrongArguments {
    WrongArguments(cause.into())
}

pub fn warning(message: &str) {
    say(&format!("warning: {message}"));
}

/// Reports a source that cannot be used, in a command that goes on with the others.
pub fn fault(source: &Path, error: &anyhow::Error) {
    say(&format!("{}: {error:#}", shown(source)));
}

/// Reports the error that ended a command, and gives the exit status for it.
pub fn refusal(error: &anyhow::Error) -> ExitCode {
    // Whoever closed the pipe has read all that they wanted.
    if let Some(error) = error.downcast_ref::<io::Error>()
        && error.kind() == io::ErrorKind::BrokenPipe
    {
        return ExitCode::SUCCESS;
    }

    say(&format!("{error:#}"));
    status_of(error)
}

fn status_of(error: &anyhow::Error) -> ExitCode {
    if error.is::<WrongArguments>() {
        ExitCode::from(WRONG_ARGUMENTS_STATUS)
    } else {
        ExitCode::FAILURE
    }
}

/// Prints an answer for each source. One that fails is reported, and the others are still answered.
pub fn answer_each(
    sources: &[PathBuf],
    with_titles: bool,
    mut answer: impl FnMut(&Path) -> Result<String>,
) -> Result<ExitCode> {
    let needs_titles = with_titles && sources.len() > 1;
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    for source in sources {
        match answer(source) {
            Ok(text) if needs_titles => writeln!(out, "{}\n{text}", shown(source))?,
            Ok(text) => out.write_all(text.as_bytes())?,
            Err(error) => {
                fault(source, &error);
                status = status_of(&error);
            }
        }
    }
    Ok(status)
}

/// Prints clap's help, version or error, which may quote an argument.
pub fn usage(error: &clap::Error) -> ExitCode {
    let lines: String = error
        .to_string()
        .split_terminator('\n')
        .map(|line| text::printable(line) + "\n")
        .collect();

    // If this cannot be written, there is nowhere left to say so.
    if error.use_stderr() {
        let _ = io::stderr().write_all(lines.as_bytes());
        ExitCode::from(WRONG_ARGUMENTS_STATUS)
    } else {
        let _ = io::stdout().write_all(lines.as_bytes());
        ExitCode::SUCCESS
    }
}

/// Unlike `eprintln!`, this does not panic on a dead terminal.
fn say(message: &str) {
    let program = env!("CARGO_PKG_NAME");
    let _ = writeln!(io::stderr(), "{program}: {}", text::printable(message));
}
