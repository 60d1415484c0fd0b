//! Finds and reads the game or board that an argument names.

use std::path::Path;

use anyhow::{Context, Result};

use super::report;
use crate::engine::Board;
use crate::formats::{self, Content};
use crate::record::{GameId, History};
use crate::store::{self, DataFolder, GAME_LIMIT};

const LAST: &str = "last";

/// `last`, an id of the history, a file, a share code, a link, or MBF in hex.
pub fn read(source: &Path) -> Result<Content> {
    let (folder, word) = (DataFolder::locate(), source.to_str().unwrap_or_default());
    let id = match word.eq_ignore_ascii_case(LAST) {
        true => Some(
            history()
                .games
                .pop()
                .context("no game has ended yet; play one first")?
                .id,
        ),
        false => GameId::parse(word),
    };
    let stored = folder
        .zip(id)
        .map(|(folder, id)| folder.history_file(&id))
        .filter(|path| path.is_file());
    let path = stored.as_deref().unwrap_or(source);
    if !path.exists()
        && let Some(content) = formats::read_argument(word)
    {
        return Ok(content?);
    }
    let bytes = store::read_limited(path, GAME_LIMIT)?;
    let content = formats::read(
        &bytes,
        &path.extension().unwrap_or_default().to_string_lossy(),
    )?;
    if let Content::Board(board) = &content
        && let Some(warning) = formats::board_warning(&bytes, board)
    {
        report::warning(&format!("{}: {warning}", store::shown(path)));
    }
    Ok(content)
}

pub fn board_of(content: &Content) -> Result<&Board> {
    match content {
        Content::Board(board) => Ok(board),
        Content::Game(play) => play.record().board.as_ref().context("it has no board"),
    }
}

/// Warns of each game that it has to skip.
pub fn history() -> History {
    let (history, damages) = DataFolder::locate()
        .map(|folder| folder.history())
        .unwrap_or_default();
    damages
        .iter()
        .for_each(|damage| report::warning(&damage.to_string()));
    history
}
