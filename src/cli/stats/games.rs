//! The games that `stats` sums up. Only their figures are kept in memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use jiff::civil::DateTime;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::files::{Listing, UnusablePath};
use crate::cli::meter::Meter;
use crate::cli::{report, source};
use crate::coach::{RECENT_GAMES, Review, Tally};
use crate::formats::{Content, text};
use crate::generate::FirstReveal;
use crate::record::{GameId, History, Origin, Play, Standing, Summary, utc_time};
use crate::store::DataFolder;

pub struct Games {
    pub history: History,
    /// The file of each game in `history`. This is `None` for the player's stored games.
    files: Option<Vec<GameSource>>,
    /// One for each standing, once the games are reviewed.
    pub tallies: Vec<LevelTallies>,
    pub has_faults: bool,
}

struct GameSource {
    path: PathBuf,
    begun: Option<DateTime>,
}

/// What the coach found in the latest games of one kind of board.
pub struct LevelTallies {
    pub with_false_starts: Tally,
    /// This reaches further back, in place of each false start.
    pub coached: Tally,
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

        let mut games = Vec::new();
        let mut faults = listing.faults;
        for (path, outcome) in listing.files.into_iter().zip(outcomes) {
            match outcome {
                Ok(game) => games.push(game),
                Err(cause) => faults.push(UnusablePath { path, cause }),
            }
        }

        faults.sort_by(|one, other| one.path.cmp(&other.path));
        report_all(&faults);

        if games.iter().all(|(source, _)| source.begun.is_some()) {
            games.sort_by_key(|(source, _)| source.begun);
        }
        let (files, summaries) = games.into_iter().unzip();
        let mut games = Self {
            history: History::in_order(summaries),
            files: Some(files),
            tallies: Vec::new(),
            has_faults: !faults.is_empty(),
        };
        games.check_flags();
        Ok(games)
    }

    fn check_flags(&mut self) {
        for place in self.history.bests_with_flags() {
            if let Ok(play) = self.read_again(place) {
                self.history.check_flags(place, play.record());
            }
        }
    }

    pub fn are_stored(&self) -> bool {
        self.files.is_none()
    }

    /// The id of the game at this place in the history, or its path.
    pub fn id(&self, place: usize) -> Cow<'_, str> {
        match &self.files {
            Some(files) => text::printable(&files[place].path.to_string_lossy()).into(),
            None => self.history.games[place].id.as_str().into(),
        }
    }

    pub fn begun(&self, place: usize) -> Option<DateTime> {
        match &self.files {
            Some(files) => files[place].begun,
            None => self.history.games[place].id.begun().map(utc_time),
        }
    }

    /// Every place in the history: in the order of their paths for files, and else oldest first.
    pub fn listing_order(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.history.games.len()).collect();
        if let Some(files) = &self.files {
            places.sort_by_key(|&place| &files[place].path);
        }
        places
    }

    /// Reads the latest games of each kind of board again, and has the coach review them.
    pub fn review(&mut self) {
        let history = &self.history;
        let mut places = BTreeSet::new();
        for standing in &history.standings {
            places.extend(latest_places(standing));
            places.extend(coached_places(history, standing));
        }

        let mut faults = Vec::new();
        let tallies = self.tally_games(&places, &mut faults);
        for standing in &history.standings {
            self.tallies.push(LevelTallies {
                with_false_starts: total(latest_places(standing), &tallies),
                coached: total(coached_places(history, standing), &tallies),
            });
        }
        report_all(&faults);
        self.has_faults |= !faults.is_empty();
    }

    /// Reviews the games at these places in parallel, and gives the tally for each place.
    fn tally_games(
        &self,
        places: &BTreeSet<usize>,
        faults: &mut Vec<UnusablePath>,
    ) -> BTreeMap<usize, Tally> {
        let meter = Meter::new(places.len() as u64);
        let outcomes: Vec<Result<Tally>> = places
            .par_iter()
            .map(|&place| self.tally_game(place))
            .inspect(|_| meter.step())
            .collect();

        let mut tallies = BTreeMap::new();
        for (&place, outcome) in places.iter().zip(outcomes) {
            match outcome {
                Ok(tally) => {
                    tallies.insert(place, tally);
                }
                Err(cause) => {
                    let path = PathBuf::from(self.id(place).into_owned());
                    faults.push(UnusablePath { path, cause });
                }
            }
        }
        tallies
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

        let path = &files[place].path;
        if path.exists() && !path.is_file() {
            bail!("it can be read only once; save it as a file to review it");
        }
        read_game(path)
    }
}

fn latest_places(standing: &Standing) -> impl Iterator<Item = usize> {
    standing.games.iter().rev().take(RECENT_GAMES).copied()
}

fn coached_places(history: &History, standing: &Standing) -> impl Iterator<Item = usize> {
    history.played_out(standing).take(RECENT_GAMES)
}

/// A game that could not be read again has no tally.
fn total(places: impl Iterator<Item = usize>, tallies: &BTreeMap<usize, Tally>) -> Tally {
    let mut total = Tally::default();
    for tally in places.filter_map(|place| tallies.get(&place)) {
        total.add(tally);
    }
    total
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

fn read_summaries(files: &[PathBuf]) -> Vec<Result<(GameSource, Summary)>> {
    let meter = Meter::new(files.len() as u64);
    files
        .par_iter()
        .map(|path| read_summary(path))
        .inspect(|_| meter.step())
        .collect()
}

fn read_summary(path: &Path) -> Result<(GameSource, Summary)> {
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
    let source = GameSource {
        path: path.into(),
        begun: play.record().begun,
    };
    Ok((source, summary))
}

fn last_modified(path: &Path) -> Option<Timestamp> {
    let time = path.metadata().ok()?.modified().ok()?;
    Timestamp::try_from(time).ok()
}
