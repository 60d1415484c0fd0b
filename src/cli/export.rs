//! `export`: writes a game or its board in another format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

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
enum Format {
    Txt,
    Code,
    Link,
    Mine,
    #[value(alias = "abf")]
    Mbf,
    Evf,
}

pub fn run(args: &ExportArgs) -> Result<()> {
    let out = args.out.as_deref().filter(|&out| out != Path::new("-"));
    let format = format(args.format.as_deref(), out)?;
    let content = source::read(&args.game).with_context(|| shown(&args.game))?;
    let board = source::board_of(&content)?;
    let bytes = match (format, &content) {
        (Format::Txt, _) => text_layout::write(board).into_bytes(),
        (Format::Code, _) => (share_code::write(board) + "\n").into_bytes(),
        (Format::Link, _) => (link::write(&board.minefield)? + "\n").into_bytes(),
        (Format::Mbf, _) => mbf::write(&board.minefield),
        (Format::Mine, Content::Game(play)) => position::write(&play.position()).into_bytes(),
        (Format::Mine, Content::Board(board)) => {
            position::write_layout(&board.minefield).into_bytes()
        }
        (Format::Evf, Content::Game(play)) => evf_writer::write(play)?,
        (Format::Evf, Content::Board(_)) => {
            bail!(
                "{} is a board, and EVF needs moves; choose mbf",
                shown(&args.game)
            )
        }
    };
    write(&bytes, format, out, args.force)?;
    let loses_start = matches!(
        (format, &content),
        (Format::Link | Format::Mbf, _) | (Format::Mine, Content::Board(_))
    );
    if let Some([row, col]) = board
        .start
        .filter(|_| loses_start)
        .map(|start| start.numbered())
    {
        report::warning(&format!(
            "this format loses the start cell, row {row}, column {col}; txt and code keep it"
        ));
    }
    Ok(())
}

fn format(named: Option<&str>, out: Option<&Path>) -> Result<Format, WrongArguments> {
    let extension = out.map(|out| out.extension().unwrap_or_default().to_string_lossy());
    let Some(name) = named.or(extension.as_deref()) else {
        return Ok(Format::Code);
    };
    let cause = match name.to_ascii_lowercase().as_str() {
        "" => "the file's name has no extension".into(),
        "avf" | "rmv" => "AVF and RMV end in secret checksums, so they cannot be written".into(),
        _ => format!("\"{}\" is not a format to export", text::excerpt(name)),
    };
    let mend = "give --format txt, code, link, mine, mbf or evf";
    Format::from_str(name, true).map_err(|_| wrong_arguments(format!("{cause}; {mend}")))
}

fn write(bytes: &[u8], format: Format, out: Option<&Path>, force: bool) -> Result<()> {
    let Some(out) = out else {
        if matches!(format, Format::Mbf | Format::Evf) && io::stdout().is_terminal() {
            bail!(wrong_arguments(
                "this format is binary; name a file to write it to"
            ));
        }
        return Ok(io::stdout()
            .write_all(bytes)
            .and_then(|()| io::stdout().flush())?);
    };
    match if force {
        replace_file(out, bytes)
    } else {
        create_file(out, bytes)
    } {
        Err(_) if out.exists() && !out.is_file() => {
            bail!(
                "{} is not a regular file; name one, or - for standard output",
                shown(out)
            )
        }
        Err(_) if !force && out.symlink_metadata().is_ok() => {
            bail!("{} already exists; add --force to replace it", shown(out))
        }
        written => written.with_context(|| format!("cannot write {}", shown(out))),
    }
}
