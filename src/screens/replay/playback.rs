//! A recorded game that can be shown at any of its steps, or played back in time.

use std::sync::Arc;

use crate::coach::{Moment, Verdict};
use crate::engine::Pos;
use crate::record::{Act, Entry, Figures, Millis, Play, Record};
use crate::widgets::{Appearance, Timeline, Way};

/// The speeds, in quarters of the real one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
const REAL_SPEED: usize = 2;
/// The clock shows tenths, and changes no more often than this at any speed.
const CLOCK_TICK: u64 = 100;

pub struct Playback {
    pub record: Arc<Record>,
    /// The game after the first few of the record's entries.
    pub play: Play,
    /// The game's figures, while its end is shown.
    pub result: Option<Figures>,
    /// These are `None` until the coach has reviewed the game.
    pub moments: Option<Vec<Moment>>,
    /// The index of the moment that was last gone to.
    visited: Option<usize>,
    pub time: Millis,
    /// The counts of entries after which the board has changed, from 0 to all of them.
    stops: Vec<usize>,
    speed: usize,
    started: Option<Start>,
    /// The cell that the cursor should go to.
    focus: Option<Pos>,
}

/// When the playback last began to run at its present speed.
#[derive(Clone, Copy)]
struct Start {
    uptime: Millis,
    game_time: Millis,
}

impl Playback {
    pub fn new(record: Arc<Record>, moments: Option<Vec<Moment>>) -> Self {
        let mut play = Play::start_of(&record);
        let changes_board = |&(_, &entry): &(usize, &Entry)| {
            play.apply(entry).is_ok() && matches!(entry.act, Act::Move(_) | Act::Undo)
        };
        let changes = (1..)
            .zip(&record.entries)
            .filter(changes_board)
            .map(|(count, _)| count);
        let mut stops: Vec<_> = [0]
            .into_iter()
            .chain(changes)
            .chain([record.entries.len()])
            .collect();
        stops.dedup();
        Self {
            play: Play::start_of(&record),
            record,
            result: None,
            moments,
            visited: None,
            time: Millis::ZERO,
            stops,
            speed: REAL_SPEED,
            started: None,
            focus: None,
        }
    }

    /// The number of entries that are shown.
    pub fn position(&self) -> usize {
        self.play.record().entries.len()
    }

    fn steps_taken(&self) -> usize {
        self.stops.partition_point(|&stop| stop <= self.position()) - 1
    }

    fn duration(&self) -> Millis {
        self.record
            .entries
            .last()
            .map_or(Millis::ZERO, |entry| entry.at)
    }

    pub fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    pub fn timeline<'a>(&self, appearance: &'a Appearance) -> Timeline<'a> {
        Timeline {
            appearance,
            steps: format!("{}/{}", self.steps_taken(), self.stops.len() - 1),
            speed: SPEEDS[self.speed] as f64 / SPEEDS[REAL_SPEED] as f64,
            time: self.time,
            duration: self.duration(),
            is_playing: self.is_playing(),
            guesses: self
                .guesses()
                .map(|(_, moment, verdict)| (moment.at, verdict.cause()))
                .collect(),
        }
    }

    pub fn take_focus(&mut self) -> Option<Pos> {
        self.focus.take()
    }

    /// Each guess, with its index among the moments.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = (usize, &Moment, &Verdict)> {
        let moments = self
            .moments
            .as_deref()
            .unwrap_or_default()
            .iter()
            .enumerate();
        moments.filter_map(|(index, moment)| Some((index, moment, moment.verdict()?)))
    }

    /// While paused, the moment that was gone to, or else the guess that the next move is.
    pub fn moment_ahead(&self) -> Option<&Moment> {
        let visited = self
            .visited
            .and_then(|index| self.moments.as_ref()?.get(index));
        let mut moments = visited
            .into_iter()
            .chain(self.guesses().map(|(_, moment, _)| moment));
        moments
            .find(|moment| moment.entry == self.position())
            .filter(|_| !self.is_playing())
    }

    /// Goes to just before the move that a moment leads up to.
    pub fn visit(&mut self, index: usize) {
        let moment = self.moments.as_ref().and_then(|moments| moments.get(index));
        if let Some((entry, at, cell)) = moment.map(|it| (it.entry, it.at, it.cell())) {
            self.seek(entry);
            (self.time, self.focus, self.visited) = (at, Some(cell), Some(index));
        }
    }

    fn show(&mut self, position: usize) {
        if position < self.position() {
            self.play = Play::start_of(&self.record);
        }
        for &entry in &self.record.entries[self.position()..position] {
            // A click that did nothing is part of the record too.
            let _ = self.play.apply(entry);
            if let Act::Move(played) = entry.act {
                self.focus = Some(played.pos());
            }
        }
        self.result = self
            .play
            .game()
            .status()
            .is_over()
            .then(|| Figures::of(&self.play));
    }

    /// Pauses after that many entries.
    fn seek(&mut self, position: usize) {
        self.pause();
        self.show(position);
        (self.time, self.visited) = (self.play.time(), None);
    }

    fn entries_until(&self, time: Millis) -> usize {
        self.record
            .entries
            .partition_point(|entry| entry.at <= time)
    }

    /// Pauses at `part` of `whole` of the game's time.
    pub fn seek_fraction(&mut self, part: u16, whole: u16) {
        let time = u128::from(self.duration().0) * u128::from(part) / u128::from(whole.max(1));
        self.seek(self.entries_until(Millis(time as u64)));
        self.time = Millis(time as u64);
    }

    pub fn step(&mut self, way: Way, steps: usize) {
        let stop = match way {
            Way::Forward => self
                .steps_taken()
                .saturating_add(steps)
                .min(self.stops.len() - 1),
            Way::Backward => self.steps_taken().saturating_sub(steps),
        };
        self.seek(self.stops[stop]);
    }

    /// Goes to just before the next or the previous guess. Returns false if the game has none.
    pub fn jump_to_guess(&mut self, way: Way) -> bool {
        let here = self.position();
        let target = match way {
            Way::Forward => self
                .guesses()
                .find(|it| it.1.entry > here)
                .or(self.guesses().next()),
            Way::Backward => self
                .guesses()
                .rfind(|it| it.1.entry < here)
                .or(self.guesses().next_back()),
        };
        target
            .map(|(index, ..)| index)
            .map(|index| self.visit(index))
            .is_some()
    }

    pub fn toggle(&mut self, uptime: Millis) {
        if self.started.take().is_none() {
            if self.position() == self.record.entries.len() {
                self.seek(0);
            }
            self.started = Some(Start {
                uptime,
                game_time: self.time,
            });
            self.advance(uptime);
        }
    }

    pub fn pause(&mut self) {
        self.started = None;
    }

    pub fn change_speed(&mut self, way: Way, uptime: Millis) {
        self.speed = match way {
            Way::Forward => (self.speed + 1).min(SPEEDS.len() - 1),
            Way::Backward => self.speed.saturating_sub(1),
        };
        self.started = self.started.map(|_| Start {
            uptime,
            game_time: self.time,
        });
    }

    pub fn advance(&mut self, uptime: Millis) {
        let Some(start) = self.started else { return };
        let passed = Millis((uptime - start.uptime).0 * SPEEDS[self.speed] / SPEEDS[REAL_SPEED]);
        self.time = (start.game_time + passed).min(self.duration());
        let position = self.entries_until(self.time);
        if position > self.position() {
            self.show(position);
        }
        self.started = self
            .started
            .filter(|_| position < self.record.entries.len());
    }

    /// The real time until the next move, or until the clock next changes.
    pub fn until_next_change(&self) -> Option<Millis> {
        let next = self
            .record
            .entries
            .get(self.position())
            .filter(|_| self.is_playing())?;
        let real = |wait: u64| {
            wait.saturating_mul(SPEEDS[REAL_SPEED])
                .div_ceil(SPEEDS[self.speed])
        };
        let clock = real(CLOCK_TICK - self.time.0 % CLOCK_TICK);
        let clock = if self.speed > REAL_SPEED {
            CLOCK_TICK
        } else {
            clock
        };
        Some(Millis(real((next.at - self.time).0).min(clock)))
    }
}
