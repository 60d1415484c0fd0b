//! What a game shows without the solver: its pauses, its wrong flags and its wasted clicks.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::moment::{Happening, Moment, Pause, WrongFlag};
use crate::engine::{Face, Pos};
use crate::record::{Act, Entry, Millis, Play, Record};

const MOST_PAUSES: usize = 3;
/// Even the fastest players take this long over some moves.
const SHORTEST_PAUSE: Millis = Millis(500);

#[derive(Default)]
pub struct Habits {
    /// The longest comes first. Their patterns are not known yet.
    pub pauses: Vec<Moment>,
    pub wrong_flags: Vec<Moment>,
    pub wasted_clicks: u64,
    /// The index in the record of the first reveal.
    pub first_reveal: usize,
    /// For each wrong flag that is on the board, its index in `wrong_flags`.
    standing: HashMap<Pos, usize>,
    /// The index and the time of the last entry that changed the board.
    last_change: Option<(usize, Millis)>,
}

impl Habits {
    /// Also returns the game at its end.
    pub fn of(record: &Record) -> (Self, Play) {
        let (mut habits, mut play) = (Self::default(), Play::start_of(record));
        for (index, &entry) in record.entries.iter().enumerate() {
            let was_begun = play.is_begun();
            if !was_begun {
                habits.first_reveal = index;
            }
            let undone = Vec::from_iter(
                (entry.act == Act::Undo)
                    .then(|| play.last_changed())
                    .into_iter()
                    .flatten(),
            );
            match (play.apply(entry), entry.act) {
                (Ok(()), Act::Move(played)) => {
                    if was_begun {
                        habits.note_pause(index, entry, played.pos());
                    }
                    let marked = play.last_changed().filter(|_| was_begun && !played.opens());
                    marked.for_each(|cell| habits.note_mark(index, entry, cell, &play));
                    habits.last_change = Some((index, entry.at));
                }
                (Ok(()), Act::Undo) => {
                    undone
                        .into_iter()
                        .for_each(|cell| habits.note_mark(index, entry, cell, &play));
                    habits.last_change = Some((index, entry.at));
                }
                (_, act) => habits.wasted_clicks += u64::from(act.click().is_some()),
            }
            // Clicks before the first reveal may stop counting, and then they are not wasted either.
            habits.wasted_clicks = habits.wasted_clicks.min(play.clicks().total());
        }
        (habits, play)
    }

    fn note_pause(&mut self, index: usize, entry: Entry, cell: Pos) {
        let Some((_, at)) = self
            .last_change
            .filter(|&(_, at)| entry.at - at >= SHORTEST_PAUSE)
        else {
            return;
        };
        let what = Happening::Pause(Pause {
            length: entry.at - at,
            cell,
            pattern: None,
        });
        self.pauses.push(Moment {
            entry: index,
            at,
            what,
        });
        self.pauses.sort_by_key(|pause| Reverse(pause.length()));
        self.pauses.truncate(MOST_PAUSES);
    }

    fn note_mark(&mut self, index: usize, entry: Entry, cell: Pos, play: &Play) {
        let is_mine = play
            .record()
            .board
            .as_ref()
            .is_some_and(|it| it.minefield.is_mine(cell));
        if play.game().face(cell) == Face::Flag && !is_mine {
            self.standing.entry(cell).or_insert_with(|| {
                let what = Happening::WrongFlag(WrongFlag {
                    cell,
                    stood_for: None,
                });
                self.wrong_flags.push(Moment {
                    entry: index,
                    at: entry.at,
                    what,
                });
                self.wrong_flags.len() - 1
            });
        } else if let Some(place) = self.standing.remove(&cell) {
            let Moment {
                entry: placed,
                at,
                what,
            } = &mut self.wrong_flags[place];
            *what = Happening::WrongFlag(WrongFlag {
                cell,
                stood_for: Some(entry.at - *at),
            });
            // A flag that comes off with the very next move was a slip, or a step toward a doubt.
            let was_last = self.last_change.is_some_and(|(last, _)| last == *placed);
            if was_last && place + 1 == self.wrong_flags.len() {
                self.wrong_flags.pop();
            }
        }
    }
}
