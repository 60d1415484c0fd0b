//! A recorded game that can be shown at any of its steps, or played back in time.
//!
//! The *position* is the number of the record's entries that are shown. Not every entry changes the
//! board, so a *step* goes from one *stop*, where the board has just changed, to the next.

use std::sync::Arc;

use crate::coach::{Moment, Review, Verdict};
use crate::engine::Pos;
use crate::record::{Act, Figures, Millis, Play, Record};
use crate::widgets::{Cleared, Way};

/// The speeds, in quarters of the real one.
const SPEEDS: [u64; 7] = [1, 2, 4, 8, 16, 32, 64];
/// The index of the real speed in `SPEEDS`.
const REAL_SPEED: usize = 2;
/// The clock shows tenths, and changes no more often than this at any speed.
const CLOCK_TICK: u64 = 100;

pub struct Playback {
    pub record: Arc<Record>,
    /// The game after the first few of the record's entries.
    pub play: Play,
    /// The game's figures, while its end is shown.
    pub result: Option<Figures>,
    /// Each move that was not sure to be safe, once the coach has reviewed the game.
    pub guesses: Vec<Moment>,
    /// The moment that was last gone to.
    visited: Option<Moment>,
    /// How much of the board was open after each step.
    pub cleared: Vec<Cleared>,
    pub time: Millis,
    /// The position of each stop. The record's start and end are stops too.
    stops: Vec<usize>,
    /// An index into `SPEEDS`.
    speed: usize,
    /// This is `None` while the playback is paused.
    started: Option<RunStart>,
    /// The cell that the cursor should go to.
    focus: Option<Pos>,
}

/// When the playback last began to run at its present speed.
#[derive(Clone, Copy)]
struct RunStart {
    uptime: Millis,
    game_time: Millis,
}

impl Playback {
    pub fn new(record: Arc<Record>) -> Self {
        let mut playback = Self {
            play: Play::start_of(&record),
            record,
            result: None,
            guesses: Vec::new(),
            visited: None,
            cleared: Vec::new(),
            time: Millis::ZERO,
            stops: vec![0],
            speed: REAL_SPEED,
            started: None,
            focus: None,
        };
        playback.find_stops();
        playback
    }

    fn find_stops(&mut self) {
        let safe_cells = self.record.rules.spec.safe_cells();
        let mut play = Play::start_of(&self.record);
        for (index, entry) in self.record.entries.iter().enumerate() {
            let is_legal = play.apply(entry).is_ok();
            if is_legal && matches!(entry.act, Act::Move(_) | Act::Undo) {
                self.stops.push(index + 1);
                self.cleared.push(Cleared {
                    at: entry.at,
                    share: play.game().open_cells() as f64 / safe_cells as f64,
                });
            }
        }
        self.stops.push(self.record.entries.len());
        self.stops.dedup();
    }

    pub fn set_guesses(&mut self, review: &Review) {
        let guesses = review.verdicts().map(|(moment, _)| moment.clone());
        self.guesses = guesses.collect();
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.record.entries.len()
    }

    /// The number of entries that are shown.
    pub fn position(&self) -> usize {
        self.play.record().entries.len()
    }

    fn steps_taken(&self) -> usize {
        self.stops.partition_point(|&stop| stop <= self.position()) - 1
    }

    fn total_steps(&self) -> usize {
        self.stops.len() - 1
    }

    /// How many steps are taken of how many, such as `3/40`.
    pub fn steps_label(&self) -> String {
        format!("{}/{}", self.steps_taken(), self.total_steps())
    }

    pub fn duration(&self) -> Millis {
        let last = self.record.entries.last();
        last.map_or(Millis::ZERO, |entry| entry.at)
    }

    pub fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    /// How many times as fast as the game itself the playback runs.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed] as f64 / SPEEDS[REAL_SPEED] as f64
    }

    pub fn unusual_speed(&self) -> Option<f64> {
        (self.speed != REAL_SPEED).then(|| self.speed())
    }

    pub fn take_focus(&mut self) -> Option<Pos> {
        self.focus.take()
    }

    /// While paused, the moment that the next move belongs to: the one that was gone to, or a guess.
    pub fn moment_ahead(&self) -> Option<&Moment> {
        if self.is_playing() {
            return None;
        }
        let mut candidates = self.visited.iter().chain(&self.guesses);
        candidates.find(|moment| moment.entry == self.position())
    }

    /// While paused, the verdict on the next move, if that is a guess.
    pub fn verdict_ahead(&self) -> Option<&Verdict> {
        let entry = self.moment_ahead()?.entry;
        self.guesses
            .iter()
            .find(|guess| guess.entry == entry)?
            .verdict()
    }

    /// If the moment ahead is a guess, its number among the guesses, counted from 1.
    pub fn guess_number(&self) -> Option<usize> {
        let ahead = self.moment_ahead()?;
        let index = self.guesses.iter().position(|guess| guess == ahead)?;
        Some(index + 1)
    }

    /// Goes to just before the move that a moment leads up to.
    pub fn visit(&mut self, moment: Moment) {
        self.seek(moment.entry);
        self.time = moment.at;
        self.focus = Some(moment.cell());
        self.visited = Some(moment);
    }

    fn show(&mut self, position: usize) {
        // A game cannot be played backwards, so an earlier position is reached from the start.
        if position < self.position() {
            self.play = Play::start_of(&self.record);
        }
        for entry in &self.record.entries[self.position()..position] {
            // A click that did nothing is part of the record too.
            let _ = self.play.apply(entry);
            if let Act::Move(played) = entry.act {
                self.focus = Some(played.pos());
            }
        }
        let is_over = self.play.game().status().is_over();
        self.result = is_over.then(|| Figures::of(&self.play));
    }

    /// Pauses at this position.
    fn seek(&mut self, position: usize) {
        self.pause();
        self.show(position);
        self.time = self.play.time();
        self.visited = None;
    }

    fn position_at(&self, time: Millis) -> usize {
        let entries = &self.record.entries;
        entries.partition_point(|entry| entry.at <= time)
    }

    /// Pauses at `part` of `whole` of the game's time.
    pub fn seek_fraction(&mut self, part: u16, whole: u16) {
        let time = self.duration().fraction(part, whole);
        self.seek(self.position_at(time));
        self.time = time;
    }

    pub fn step(&mut self, way: Way, steps: usize) {
        let taken = self.steps_taken();
        let stop = match way {
            Way::Forward => taken.saturating_add(steps).min(self.total_steps()),
            Way::Backward => taken.saturating_sub(steps),
        };
        self.seek(self.stops[stop]);
    }

    /// The next or the previous guess, going round at the ends.
    pub fn neighbouring_guess(&self, way: Way) -> Option<&Moment> {
        let here = self.position();
        let mut guesses = self.guesses.iter();
        match way {
            Way::Forward => {
                let later = guesses.find(|guess| guess.entry > here);
                later.or(self.guesses.first())
            }
            Way::Backward => {
                let earlier = guesses.rfind(|guess| guess.entry < here);
                earlier.or(self.guesses.last())
            }
        }
    }

    /// Pauses or plays. From the game's end, it plays from the start again.
    pub fn toggle(&mut self, uptime: Millis) {
        if self.is_playing() {
            self.pause();
            return;
        }
        if self.is_at_end() {
            self.seek(0);
        }
        self.run_from(uptime);
        self.advance(uptime);
    }

    fn run_from(&mut self, uptime: Millis) {
        self.started = Some(RunStart {
            uptime,
            game_time: self.time,
        });
    }

    pub fn pause(&mut self) {
        self.started = None;
    }

    pub fn change_speed(&mut self, way: Way, uptime: Millis) {
        self.speed = match way {
            Way::Forward => (self.speed + 1).min(SPEEDS.len() - 1),
            Way::Backward => self.speed.saturating_sub(1),
        };
        // The new speed counts only from now on.
        if self.is_playing() {
            self.run_from(uptime);
        }
    }

    /// While playing, shows all that has happened by this uptime.
    pub fn advance(&mut self, uptime: Millis) {
        let Some(start) = self.started else {
            return;
        };
        let passed = self.to_game_time(uptime - start.uptime);
        self.time = (start.game_time + passed).min(self.duration());

        let position = self.position_at(self.time);
        if position > self.position() {
            self.show(position);
        }
        if position == self.record.entries.len() {
            self.pause();
        }
    }

    /// The real time until the next move, or until the clock next changes.
    pub fn until_next_change(&self) -> Option<Millis> {
        if !self.is_playing() {
            return None;
        }
        let next = self.record.entries.get(self.position())?;
        let until_move = self.to_real_time(next.at - self.time);
        let until_tick = if self.speed > REAL_SPEED {
            Millis(CLOCK_TICK)
        } else {
            self.to_real_time(Millis(CLOCK_TICK - self.time.0 % CLOCK_TICK))
        };
        Some(until_move.min(until_tick))
    }

    fn to_game_time(&self, real: Millis) -> Millis {
        Millis(real.0 * SPEEDS[self.speed] / SPEEDS[REAL_SPEED])
    }

    /// Rounds up, so that a wait of this length never ends too soon.
    fn to_real_time(&self, game: Millis) -> Millis {
        let scaled = game.0.saturating_mul(SPEEDS[REAL_SPEED]);
        Millis(scaled.div_ceil(SPEEDS[self.speed]))
    }
}
