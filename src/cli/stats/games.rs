//! The games that `stats` sums up. Only their figures are kept in memory.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::files::{Listing, UnusablePath};
use crate::cli::meter::Meter;
use crate::cli::{report, source};
use crate::coach::{RECENT_GAMES, Review, Tally};
use crate::formats::{Content, text};
use crate::generate::FirstReveal;
use crate::record::{GameId, History, Origin, Play, Standing, Summary};
use crate::store::DataFolder;

pub struct Games {
    pub history: History,
    /// The file of each game in `history`. This is `None` for the player's stored games.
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
        let listing = Listing::of(paths)?;
        let outcomes = read_summaries(&listing.files);

        let mut files = Vec::new();
        let mut summaries = Vec::new();
        let mut faults = listing.faults;
        for (path, outcome) in listing.files.into_iter().zip(outcomes) {
            match outcome {
                Ok(summary) => {
                    files.push(path);
                    summaries.push(summary);
                }
                Err(cause) => faults.push(UnusablePath { path, cause }),
            }
        }

        faults.sort_by(|one, other| one.path.cmp(&other.path));
        report_all(&faults);
        Ok(Self {
            history: History::in_order(summaries),
            files: Some(files),
            tallies: Vec::new(),
            has_faults: !faults.is_empty(),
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
        let standings = &self.history.standings;
        let places_by_standing: Vec<Vec<usize>> = standings.iter().map(recent_places).collect();
        let game_count: usize = places_by_standing.iter().map(Vec::len).sum();

        let meter = Meter::new(game_count as u64);
        let mut faults = Vec::new();
        for places in places_by_standing {
            let tally = self.tally_games(&places, &meter, &mut faults);
            self.tallies.push(tally);
        }
        // The bar must be cleared before anything else is written to the terminal.
        drop(meter);

        report_all(&faults);
        self.has_faults |= !faults.is_empty();
    }

    /// Reviews the games at these places in parallel, and adds up their tallies in order.
    fn tally_games(
        &self,
        places: &[usize],
        meter: &Meter,
        faults: &mut Vec<UnusablePath>,
    ) -> Tally {
        let outcomes: Vec<Result<Tally>> = places
            .par_iter()
            .map(|&place| self.tally_game(place))
            .inspect(|_| meter.step())
            .collect();

        let mut total = Tally::default();
        for (&place, outcome) in places.iter().zip(outcomes) {
            match outcome {
                Ok(tally) => total = total.plus(tally),
                Err(cause) => {
                    let path = PathBuf::from(self.id(place).into_owned());
                    faults.push(UnusablePath { path, cause });
                }
            }
        }
        total
    }

    fn tally_game(&self, place: usize) -> Result<Tally> {
        let play = self.read_again(place)?;
        match Review::of(play.record(), None) {
            Some(review) => Ok(Tally::of(&review)),
            None => Ok(Tally::default()),
        }
    }

    fn read_again(&self, place: usize) -> Result<Play> {
        let Some(files) = &self.files else {
            let folder = DataFolder::locate().context("there is no home folder")?;
            return Ok(folder.ended_game(&self.history.games[place].id)?);
        };

        let path = &files[place];
        if path.exists() && !path.is_file() {
            bail!("it can be read only once; save it as a file to review it");
        }
        read_game(path)
    }
}

/// The places in the history of a standing's latest games, newest first.
fn recent_places(standing: &Standing) -> Vec<usize> {
    let newest_first = standing.games.iter().rev();
    newest_first.take(RECENT_GAMES).copied().collect()
}

fn report_all(faults: &[UnusablePath]) {
    for fault in faults {
        report::fault(&fault.path, &fault.cause);
    }
}

fn read_game(path: &Path) -> Result<Play> {
    match source::read(path)? {
        Content::Game(play) => Ok(*play),
        Content::Board(_) => bail!("it is a board, with no moves to sum up"),
    }
}

fn read_summaries(files: &[PathBuf]) -> Vec<Result<Summary>> {
    let meter = Meter::new(files.len() as u64);
    files
        .par_iter()
        .map(|path| read_summary(path))
        .inspect(|_| meter.step())
        .collect()
}

fn read_summary(path: &Path) -> Result<Summary> {
    let play = read_game(path)?;

    // The file's name and time serve only to date a daily board.
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let id = GameId::of_any_name(&name);
    let ended = last_modified(path).unwrap_or_default();

    let mut summary = Summary::of(id, &play, ended);
    summary.ranked = true;
    if let Origin::Import(_) = play.record().origin {
        summary.rules.first_reveal = FirstReveal::Safe;
    }
    Ok(summary)
}

fn last_modified(path: &Path) -> Option<Timestamp> {
    let time = path.metadata().ok()?.modified().ok()?;
    Timestamp::try_from(time).ok()
}
