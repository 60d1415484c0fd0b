//! Finds and reads the game, board or position that an argument names.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::report;
use crate::engine::Board;
use crate::formats::{self, Content, FormatError, GridWarning, ReadContent, ReadDiagram};
use crate::i18n::{Language, Words};
use crate::record::{GameId, History, Origin, Play, utc_time};
use crate::store::{self, DataFolder, GAME_LIMIT};
use crate::study::Diagram;

const LAST: &str = "last";
const STANDARD_INPUT: &str = "-";

/// What `study` can open.
pub enum Studied {
    Position(ReadDiagram),
    Game(Box<Play>),
}

/// The source is `last`, an id of the history, a file, a share code, a link, or MBF in hex.
pub fn read(source: &Path) -> Result<Content> {
    let word = source.to_str().unwrap_or_default();
    if let Some(path) = history_file(word)? {
        return read_file(&path);
    }
    if !source.exists()
        && let Some(read) = formats::read_argument(word)
    {
        return Ok(read.map_err(refusal)?.content);
    }
    read_file(source)
}

/// Reads the position in a file, or on standard input for `-`.
pub fn read_diagram(path: &Path) -> Result<Diagram> {
    let read = read_with_warnings(path)?;
    warn(&read.warnings, path);
    Ok(read.diagram)
}

fn read_with_warnings(path: &Path) -> Result<ReadDiagram> {
    // A position has a lower limit, but a screenshot that is larger must be refused as a picture.
    let read = if path == Path::new(STANDARD_INPUT) {
        GAME_LIMIT.read(io::stdin())
    } else {
        store::read_limited(path, GAME_LIMIT)
    };
    match read {
        Ok(bytes) => diagram_in(&bytes),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Err(refusal(FormatError::TooLarge))
        }
        Err(error) => Err(error.into()),
    }
}

/// Reads a game if the source names one, and otherwise a position.
pub fn read_for_study(source: &Path) -> Result<Studied> {
    if source == Path::new(STANDARD_INPUT) {
        return read_with_warnings(source).map(Studied::Position);
    }
    if !source.exists() {
        return match read(source)? {
            Content::Game(play) => Ok(Studied::Game(play)),
            Content::Board(_) => Err(refusal(FormatError::WholeBoard)),
        };
    }

    // A pipe can be read only once.
    let bytes = store::read_limited(source, GAME_LIMIT)?;
    match formats::read(&bytes, &extension_of(source)) {
        Ok(ReadContent {
            content: Content::Game(play),
            ..
        }) => Ok(Studied::Game(play)),
        Err(damaged @ FormatError::Faulty { .. }) if formats::read_diagram(&bytes).is_err() => {
            Err(refusal(damaged))
        }
        _ => diagram_in(&bytes).map(Studied::Position),
    }
}

fn diagram_in(bytes: &[u8]) -> Result<ReadDiagram> {
    formats::read_diagram(bytes).map_err(refusal)
}

/// The command line gives its refusals and warnings in English.
fn refusal(error: FormatError) -> anyhow::Error {
    anyhow!(Words::new(Language::English).refusal(&error))
}

fn warn(warnings: &[GridWarning], path: &Path) {
    for &warning in warnings {
        let doubt = Words::new(Language::English).grid_warning(warning);
        report::warning(&format!("{}: {doubt}", store::shown(path)));
    }
}

fn extension_of(path: &Path) -> Cow<'_, str> {
    path.extension().unwrap_or_default().to_string_lossy()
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
    let ReadContent {
        mut content,
        warnings,
    } = formats::read(&bytes, &extension_of(path)).map_err(refusal)?;
    warn(&warnings, path);
    if let Content::Game(play) = &mut content {
        date_by_name(play, path);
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
