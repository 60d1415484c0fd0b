//! `export`: writes a game or its board in another format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;

use super::report::{self, WrongArguments, wrong_arguments};
use super::source;
use crate::formats::{Content, evf_writer, link, mbf, position, share_code, text, text_layout};
use crate::store::{create_file, replace_file, shown};

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    /// last, an id of the history, a file, a share code or a link
    game: PathBuf,
    /// The file to write [default: standard output]
    out: Option<PathBuf>,
    /// txt, code, link, mine, mbf or evf [default: OUT's extension, else code]
    #[arg(long, value_name = "F")]
    format: Option<String>,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Txt,
    Code,
    Link,
    Mine,
    #[value(alias = "abf")]
    Mbf,
    Evf,
}

impl Format {
    fn is_binary(self) -> bool {
        matches!(self, Self::Mbf | Self::Evf)
    }

    fn loses_start_of(self, content: &Content) -> bool {
        match self {
            Self::Link | Self::Mbf => true,
            Self::Mine => matches!(content, Content::Board(_)),
            Self::Txt | Self::Code | Self::Evf => false,
        }
    }
}

pub fn run(args: &ExportArgs) -> Result<ExitCode> {
    let out = args.out.as_deref().filter(|&out| out != Path::new("-"));
    let format = choose_format(args.format.as_deref(), out)?;
    let content = source::read(&args.game).with_context(|| shown(&args.game))?;
    let bytes = encode(&content, format, &args.game)?;

    match out {
        Some(path) => write_file(path, &bytes, args.force)?,
        None => write_to_stdout(&bytes, format)?,
    }

    if format.loses_start_of(&content)
        && let Some(start) = source::board_of(&content)?.start
    {
        let [row, col] = start.numbered();
        report::warning(&format!(
            "this format loses the start cell, row {row}, column {col}; txt and code keep it"
        ));
    }
    Ok(ExitCode::SUCCESS)
}

/// `--format` comes first, then the extension of the file to write, and then the share code.
fn choose_format(named: Option<&str>, out: Option<&Path>) -> Result<Format, WrongArguments> {
    let extension = out.map(|out| out.extension().unwrap_or_default().to_string_lossy());
    let Some(name) = named.or(extension.as_deref()) else {
        return Ok(Format::Code);
    };
    let ignore_case = true;
    Format::from_str(name, ignore_case).map_err(|_| unknown_format(name))
}

fn unknown_format(name: &str) -> WrongArguments {
    let cause = match name.to_ascii_lowercase().as_str() {
        "" => "the file's name has no extension".into(),
        "avf" | "rmv" => "AVF and RMV end in secret checksums, so they cannot be written".into(),
        _ => format!("\"{}\" is not a format to export", text::excerpt(name)),
    };
    wrong_arguments(format!(
        "{cause}; give --format txt, code, link, mine, mbf or evf"
    ))
}

fn encode(content: &Content, format: Format, source: &Path) -> Result<Vec<u8>> {
    let board = source::board_of(content)?;
    let bytes = match (format, content) {
        (Format::Txt, _) => text_layout::write(board).into_bytes(),
        (Format::Code, _) => (share_code::write(board) + "\n").into_bytes(),
        (Format::Link, _) => (link::write(&board.minefield)? + "\n").into_bytes(),
        (Format::Mbf, _) => mbf::write(&board.minefield),
        (Format::Mine, Content::Game(play)) => position::write(&play.position()).into_bytes(),
        (Format::Mine, Content::Board(_)) => position::write_layout(&board.minefield).into_bytes(),
        (Format::Evf, Content::Game(play)) => evf_writer::write(play)?,
        (Format::Evf, Content::Board(_)) => {
            let source = shown(source);
            bail!("{source} is a board, and EVF needs moves; choose mbf")
        }
    };
    Ok(bytes)
}

fn write_to_stdout(bytes: &[u8], format: Format) -> Result<()> {
    let mut stdout = io::stdout();
    if format.is_binary() && stdout.is_terminal() {
        bail!(wrong_arguments(
            "this format is binary; name a file to write it to"
        ));
    }
    stdout.write_all(bytes)?;
    stdout.flush()?;
    Ok(())
}

fn write_file(path: &Path, bytes: &[u8], may_replace: bool) -> Result<()> {
    let written = if may_replace {
        replace_file(path, bytes)
    } else {
        create_file(path, bytes)
    };
    if written.is_ok() {
        return Ok(());
    }

    let name = shown(path);
    if path.exists() && !path.is_file() {
        bail!("{name} is not a regular file; name one, or - for standard output");
    }
    if !may_replace && path.symlink_metadata().is_ok() {
        bail!("{name} already exists; add --force to replace it");
    }
    written.with_context(|| format!("cannot write {name}"))
}
