//! A recorded game that can be shown at any of its steps, or played back in time.
//!
//! The *position* is the number of the record's entries that are shown. Not every entry changes the
//! board, so a *step* goes from one *stop*, where the board has just changed, to the next.

use std::sync::Arc;

use crate::coach::{Moment, Verdict};
use crate::engine::Pos;
use crate::record::{Act, Figures, Millis, Play, Record};
use crate::widgets::{Appearance, Timeline, Way};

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
    /// These are `None` until the coach has reviewed the game.
    pub moments: Option<Vec<Moment>>,
    /// The index of the moment that was last gone to.
    visited: Option<usize>,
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

/// A moment at which the player guessed.
pub struct GuessMoment<'a> {
    /// Its index among all the moments.
    index: usize,
    moment: &'a Moment,
    verdict: &'a Verdict,
}

fn find_stops(record: &Record) -> Vec<usize> {
    let mut play = Play::start_of(record);
    let mut stops = vec![0];
    for (index, &entry) in record.entries.iter().enumerate() {
        let is_legal = play.apply(entry).is_ok();
        if is_legal && matches!(entry.act, Act::Move(_) | Act::Undo) {
            stops.push(index + 1);
        }
    }
    stops.push(record.entries.len());
    stops.dedup();
    stops
}

impl Playback {
    pub fn new(record: Arc<Record>, moments: Option<Vec<Moment>>) -> Self {
        let stops = find_stops(&record);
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

    fn total_steps(&self) -> usize {
        self.stops.len() - 1
    }

    /// How many steps are taken of how many, such as `3/40`.
    pub fn steps_label(&self) -> String {
        format!("{}/{}", self.steps_taken(), self.total_steps())
    }

    fn duration(&self) -> Millis {
        let last = self.record.entries.last();
        last.map_or(Millis::ZERO, |entry| entry.at)
    }

    pub fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    pub fn timeline<'a>(&self, appearance: &'a Appearance) -> Timeline<'a> {
        let guesses = self
            .guesses()
            .map(|guess| (guess.moment.at, guess.verdict.cause()));
        Timeline {
            appearance,
            steps: self.steps_label(),
            speed: SPEEDS[self.speed] as f64 / SPEEDS[REAL_SPEED] as f64,
            time: self.time,
            duration: self.duration(),
            is_playing: self.is_playing(),
            guesses: guesses.collect(),
        }
    }

    pub fn take_focus(&mut self) -> Option<Pos> {
        self.focus.take()
    }

    fn moment(&self, index: usize) -> Option<&Moment> {
        self.moments.as_ref()?.get(index)
    }

    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = GuessMoment<'_>> {
        let moments = self.moments.as_deref().unwrap_or_default();
        moments.iter().enumerate().filter_map(|(index, moment)| {
            let verdict = moment.verdict()?;
            Some(GuessMoment {
                index,
                moment,
                verdict,
            })
        })
    }

    /// While paused, the moment that the next move belongs to: the one that was gone to, or a guess.
    pub fn moment_ahead(&self) -> Option<&Moment> {
        if self.is_playing() {
            return None;
        }
        let visited = self.visited.and_then(|index| self.moment(index));
        let guesses = self.guesses().map(|guess| guess.moment);
        let mut candidates = visited.into_iter().chain(guesses);
        candidates.find(|moment| moment.entry == self.position())
    }

    /// If the moment ahead is a guess, its number among the guesses, counted from 1.
    pub fn guess_number(&self) -> Option<usize> {
        let ahead = self.moment_ahead()?;
        let index = self.guesses().position(|guess| guess.moment == ahead)?;
        Some(index + 1)
    }

    /// Goes to just before the move that a moment leads up to.
    pub fn visit(&mut self, index: usize) {
        let Some(moment) = self.moment(index) else {
            return;
        };
        let Moment { entry, at, .. } = *moment;
        let cell = moment.cell();

        self.seek(entry);
        self.time = at;
        self.focus = Some(cell);
        self.visited = Some(index);
    }

    fn show(&mut self, position: usize) {
        // A game cannot be played backwards, so an earlier position is reached from the start.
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
        let millis = u128::from(self.duration().0) * u128::from(part) / u128::from(whole.max(1));
        let time = Millis(millis as u64);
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

    /// The index of the moment of the next or the previous guess, going round at the ends.
    pub fn neighbouring_guess(&self, way: Way) -> Option<usize> {
        let here = self.position();
        let guess = match way {
            Way::Forward => {
                let later = self.guesses().find(|guess| guess.moment.entry > here);
                later.or_else(|| self.guesses().next())
            }
            Way::Backward => {
                let earlier = self.guesses().rfind(|guess| guess.moment.entry < here);
                earlier.or_else(|| self.guesses().next_back())
            }
        };
        guess.map(|guess| guess.index)
    }

    /// Pauses or plays. From the game's end, it plays from the start again.
    pub fn toggle(&mut self, uptime: Millis) {
        if self.is_playing() {
            self.pause();
            return;
        }
        if self.position() == self.record.entries.len() {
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
