//! A recorded game, shown at any of its steps.

use super::clock::Clock;
use super::{Order, Table};
use crate::coach::{Guess, PlayedGuess};
use crate::record::{Act, Entry, Millis, Play, Record};

/// In quarters of the real speed.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;

#[derive(Debug)]
pub struct Playback {
    pub record: Record,
    /// The game after some of the record's entries.
    pub table: Table,
    /// The numbers of entries after which the board has changed, from 0 to all of them.
    stops: Vec<usize>,
    /// Each with the index of its entry. `None` until the solver has judged them.
    pub guesses: Option<Vec<PlayedGuess>>,
    speed: usize,
    /// While it plays: an uptime, and the game's clock at that moment.
    anchor: Option<(Millis, Millis)>,
}

impl Playback {
    pub(super) fn new(record: Record) -> Self {
        let mut play = Play::start_of(&record);
        let changes_board = |&(_, &entry): &(usize, &Entry)| {
            play.apply(entry).is_ok() && matches!(entry.act, Act::Move(_) | Act::Undo)
        };
        let changes = (1..).zip(&record.entries).filter(changes_board).map(|(count, _)| count);
        let mut stops: Vec<usize> =
            [0].into_iter().chain(changes).chain([record.entries.len()]).collect();
        stops.dedup();
        let table = Table::new(Play::start_of(&record));
        Self { record, table, stops, guesses: None, speed: REAL_SPEED, anchor: None }
    }

    /// How many entries the table shows.
    pub fn position(&self) -> usize {
        self.table.play.record().entries.len()
    }

    /// The steps taken, and all of them.
    pub fn steps(&self) -> (usize, usize) {
        (self.stops.partition_point(|&stop| stop <= self.position()) - 1, self.stops.len() - 1)
    }

    pub fn duration(&self) -> Millis {
        self.record.entries.last().map_or(Millis::ZERO, |entry| entry.at)
    }

    pub fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / SPEEDS[REAL_SPEED] as f64
    }

    /// The guess that comes next, with its number.
    pub fn guess_ahead(&self) -> Option<(usize, Guess)> {
        let found =
            (1..).zip(self.guesses.as_ref()?).find(|(_, guess)| guess.entry == self.position());
        found.map(|(number, guess)| (number, guess.guess))
    }

    fn show(&mut self, position: usize) {
        if position < self.position() {
            self.table.play = Play::start_of(&self.record);
        }
        for &entry in &self.record.entries[self.position()..position] {
            let _ = self.table.play.apply(entry);
            if let Act::Move(played) = entry.act {
                self.table.cursor = played.pos();
            }
        }
        self.table.conclude(None, false);
    }

    /// Pauses after that many entries.
    pub(super) fn seek(&mut self, position: usize) {
        self.anchor = None;
        self.show(position.min(self.record.entries.len()));
        self.table.clock = Clock::at(self.table.play.time());
    }

    /// Pauses at a share, `part` of `whole`, of the game's time.
    pub(super) fn seek_share(&mut self, part: u16, whole: u16) {
        let time = Millis(
            (u128::from(self.duration().0) * u128::from(part) / u128::from(whole.max(1))) as u64,
        );
        self.seek(self.record.entries.partition_point(|entry| entry.at <= time));
        self.table.clock = Clock::at(time);
    }

    pub(super) fn step(&mut self, order: Order, steps: usize) {
        let stop = match order {
            Order::Forward => self.steps().0.saturating_add(steps).min(self.stops.len() - 1),
            Order::Backward => self.steps().0.saturating_sub(steps),
        };
        self.seek(self.stops[stop]);
    }

    /// Goes to just before the next or the previous guess, round the ends. Whether there is one.
    pub(super) fn jump_to_guess(&mut self, order: Order) -> bool {
        let (guesses, here) = (self.guesses.as_deref().unwrap_or_default(), self.position());
        let target = match order {
            Order::Forward => guesses.iter().find(|guess| guess.entry > here).or(guesses.first()),
            Order::Backward => guesses.iter().rfind(|guess| guess.entry < here).or(guesses.last()),
        };
        let Some(&PlayedGuess { entry: position, guess }) = target else { return false };
        self.seek(position);
        self.table.cursor = guess.cell;
        true
    }

    pub(super) fn toggle(&mut self, uptime: Millis) {
        let was_playing = self.anchor.take().is_some();
        if !was_playing {
            if self.position() == self.record.entries.len() {
                self.seek(0);
            }
            self.anchor = Some((uptime, self.table.clock.elapsed()));
            self.advance(uptime);
        }
    }

    pub(super) fn pause(&mut self) {
        self.anchor = None;
    }

    pub(super) fn change_speed(&mut self, order: Order, uptime: Millis) {
        self.speed = match order {
            Order::Forward => (self.speed + 1).min(SPEEDS.len() - 1),
            Order::Backward => self.speed.saturating_sub(1),
        };
        self.anchor = self.anchor.map(|_| (uptime, self.table.clock.elapsed()));
    }

    pub(super) fn advance(&mut self, uptime: Millis) {
        let Some((since, from)) = self.anchor else { return };
        let time = (from + Millis((uptime - since).0 * SPEEDS[self.speed] / SPEEDS[REAL_SPEED]))
            .min(self.duration());
        let position = self.record.entries.partition_point(|entry| entry.at <= time);
        if position > self.position() {
            self.show(position);
        }
        self.table.clock = Clock::at(time);
        self.anchor = self.anchor.filter(|_| position < self.record.entries.len());
    }

    /// The real time until the next move, or the next second on the clock.
    pub(super) fn next_change(&self) -> Option<Millis> {
        let next = self.record.entries.get(self.position()).filter(|_| self.is_playing())?;
        let time = self.table.clock.elapsed();
        let wait = (next.at - time).0.min(1000 - time.0 % 1000);
        Some(Millis((wait * SPEEDS[REAL_SPEED]).div_ceil(SPEEDS[self.speed])))
    }
}
