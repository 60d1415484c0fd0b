//! Finds and reads the game or board that an argument names.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::report;
use crate::engine::Board;
use crate::formats::{self, Content};
use crate::record::{GameId, History, Origin, Play, utc_time};
use crate::store::{self, DataFolder, GAME_LIMIT, SizeLimit};
use crate::study::Diagram;

const LAST: &str = "last";
const POSITION_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

/// What `study` can open.
#[allow(dead_code, reason = "the Study screen is being written")]
pub enum Studied {
    Position(Diagram),
    Game(Box<Play>),
}

/// The source is `last`, an id of the history, a file, a share code, a link, or MBF in hex.
pub fn read(source: &Path) -> Result<Content> {
    let word = source.to_str().unwrap_or_default();
    if let Some(path) = history_file(word)? {
        return read_file(&path);
    }
    if !source.exists()
        && let Some(content) = formats::read_argument(word)
    {
        return Ok(content?);
    }
    read_file(source)
}

/// Reads the position in a file, or on standard input for `-`.
pub fn read_diagram(path: &Path) -> Result<Diagram> {
    let bytes = if path == Path::new("-") {
        POSITION_LIMIT.read(io::stdin())?
    } else {
        store::read_limited(path, POSITION_LIMIT)?
    };
    let read = formats::read_diagram(&bytes)?;
    for warning in read.warnings {
        report::warning(&format!("{}: {warning}", store::shown(path)));
    }
    Ok(read.diagram)
}

#[allow(dead_code, reason = "the Study screen is being written")]
pub fn read_for_study(source: &Path) -> Result<Studied> {
    match read(source) {
        Ok(Content::Game(play)) => Ok(Studied::Game(play)),
        Ok(Content::Board(_)) if !source.exists() => bail!("it is a board with no moves"),
        Err(error) if !source.exists() => Err(error),
        _ => Ok(Studied::Position(read_diagram(source)?)),
    }
}

/// The file of the stored game that `word` names, if it names one.
fn history_file(word: &str) -> Result<Option<PathBuf>> {
    let id = if word.eq_ignore_ascii_case(LAST) {
        let newest = history().games.pop();
        Some(newest.context("no game has ended yet; play one first")?.id)
    } else {
        GameId::parse(word)
    };

    if let Some(id) = id
        && let Some(folder) = DataFolder::locate()
    {
        let path = folder.history_file(&id);
        return Ok(path.is_file().then_some(path));
    }
    Ok(None)
}

fn read_file(path: &Path) -> Result<Content> {
    let bytes = store::read_limited(path, GAME_LIMIT)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut content = formats::read(&bytes, &extension)?;

    if let Content::Game(play) = &mut content {
        date_by_name(play, path);
    }
    if let Content::Board(board) = &content
        && let Some(warning) = formats::board_warning(&bytes, board)
    {
        report::warning(&format!("{}: {warning}", store::shown(path)));
    }
    Ok(content)
}

/// One of our own games is named for the time at which it began, which its file can only estimate.
fn date_by_name(play: &mut Play, path: &Path) {
    if matches!(play.record().origin, Origin::Import(_)) {
        return;
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    if let Some(begun) = GameId::of_any_name(&name).begun() {
        play.set_begun(Some(utc_time(begun)));
    }
}

pub fn board_of(content: &Content) -> Result<&Board> {
    match content {
        Content::Board(board) => Ok(board),
        Content::Game(play) => play.record().board.as_ref().context("it has no board"),
    }
}

/// Reads the history, and warns of each game that it has to skip.
pub fn history() -> History {
    let Some(folder) = DataFolder::locate() else {
        return History::default();
    };
    let (history, damages) = folder.history();
    for damage in damages {
        report::warning(&damage.to_string());
    }
    history
}
