//! The games that `stats` sums up. Only their figures are kept in memory.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use jiff::Timestamp;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::files::Listing;
use crate::cli::meter::Meter;
use crate::cli::{report, source};
use crate::coach::{RECENT_GAMES, Review, Tally};
use crate::formats::{Content, text};
use crate::generate::FirstReveal;
use crate::record::{GameId, History, Origin, Play, Standing, Summary};
use crate::store::DataFolder;

pub struct Games {
    pub history: History,
    /// The file of each game, unless they are the stored ones.
    files: Option<Vec<PathBuf>>,
    /// One for each standing, once the games are reviewed.
    pub tallies: Vec<Tally>,
    pub has_faults: bool,
}

impl Games {
    pub fn of_history() -> Self {
        Self {
            history: source::history(),
            files: None,
            tallies: Vec::new(),
            has_faults: false,
        }
    }

    /// Reports each file that it cannot use.
    pub fn of_files(paths: &[PathBuf]) -> Result<Self> {
        let Listing {
            files: listed,
            mut faults,
        } = Listing::of(paths)?;
        let meter = Meter::new(listed.len() as u64);
        let read: Vec<_> = listed
            .par_iter()
            .map(|path| summary(path))
            .inspect(|_| meter.step())
            .collect();
        drop(meter);
        let (mut files, mut games) = (Vec::new(), Vec::new());
        for (path, summary) in listed.into_iter().zip(read) {
            match summary {
                Ok(summary) => {
                    files.push(path);
                    games.push(summary);
                }
                Err(error) => faults.push((path, error)),
            }
        }
        faults.sort_by(|one, other| one.0.cmp(&other.0));
        let (history, has_faults) = (History::in_order(games), report_all(&faults));
        Ok(Self {
            history,
            files: Some(files),
            tallies: Vec::new(),
            has_faults,
        })
    }

    pub fn are_stored(&self) -> bool {
        self.files.is_none()
    }

    /// The id of the game at this place in the history, or its path.
    pub fn id(&self, place: usize) -> Cow<'_, str> {
        match &self.files {
            Some(files) => text::printable(&files[place].to_string_lossy()).into(),
            None => self.history.games[place].id.as_str().into(),
        }
    }

    /// Reads the latest games of each kind of board again, and has the coach review them.
    pub fn review(&mut self) {
        let recent = |standing: &Standing| {
            standing
                .games
                .iter()
                .rev()
                .take(RECENT_GAMES)
                .copied()
                .collect()
        };
        let kinds: Vec<Vec<usize>> = self.history.standings.iter().map(recent).collect();
        let (meter, mut faults) = (Meter::new(kinds.concat().len() as u64), Vec::new());
        for places in kinds {
            let reviewed = places
                .par_iter()
                .map(|&place| self.tally(place))
                .inspect(|_| meter.step());
            let mut tally = Tally::default();
            for (&place, one) in places.iter().zip(reviewed.collect::<Vec<_>>()) {
                match one {
                    Ok(one) => tally = tally.plus(one),
                    Err(error) => faults.push((self.id(place).into_owned().into(), error)),
                }
            }
            self.tallies.push(tally);
        }
        drop(meter);
        self.has_faults |= report_all(&faults);
    }

    fn tally(&self, place: usize) -> Result<Tally> {
        let play = match &self.files {
            Some(files) if files[place].exists() && !files[place].is_file() => {
                bail!("it can be read only once; save it as a file to review it")
            }
            Some(files) => read_game(&files[place])?,
            None => {
                let folder = DataFolder::locate().context("there is no home folder")?;
                folder.ended_game(&self.history.games[place].id)?
            }
        };
        Ok(Review::of(play.record(), None)
            .as_ref()
            .map(Tally::of)
            .unwrap_or_default())
    }
}

/// Returns whether there were any.
fn report_all(faults: &[(PathBuf, Error)]) -> bool {
    faults
        .iter()
        .for_each(|(path, error)| report::fault(path, error));
    !faults.is_empty()
}

fn read_game(path: &Path) -> Result<Play> {
    match source::read(path)? {
        Content::Game(play) => Ok(*play),
        Content::Board(_) => bail!("it is a board, with no moves to sum up"),
    }
}

/// The file's name and time serve only to date a daily board.
fn summary(path: &Path) -> Result<Summary> {
    let play = read_game(path)?;
    let id = GameId::of_any_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    let modified = path.metadata().and_then(|found| found.modified()).ok();
    let ended = modified
        .and_then(|time| Timestamp::try_from(time).ok())
        .unwrap_or_default();
    let mut summary = Summary {
        ranked: true,
        ..Summary::of(id, &play, ended)
    };
    if let Origin::Import(_) = play.record().origin {
        summary.rules.first_reveal = FirstReveal::Safe;
    }
    Ok(summary)
}
