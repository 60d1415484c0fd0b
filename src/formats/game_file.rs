//! Our own `.game` files, which grow by one line with each move. `docs/storage.md` describes them.

use jiff::Timestamp;
use thiserror::Error;

use super::checksum::{Fields, push_line};
use super::{share_code, text};
use crate::engine::{Mark, Move, Pos};
use crate::record::{Act, Click, Entry, Millis, Origin, Play, Record, ReplayError, Rules};

pub const SIGNATURE: &str = "tui-mines game ";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum GameFileError {
    #[error("it has format version {0}, which needs a later tui-mines")]
    Newer(u32),
    #[error("line {0} is damaged")]
    Damaged(usize),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("it is cut short")]
    Cut,
}

/// Where the player was when they left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub clock: Millis,
    pub cursor: Pos,
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub play: Play,
    pub bookmark: Bookmark,
    pub ended: Option<Timestamp>,
    /// Whether the last line was only partly written, and so was dropped.
    pub is_torn: bool,
}

impl SavedGame {
    /// Whether the game was won or lost.
    pub fn has_result(&self) -> bool {
        self.play.game().status().is_over()
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|game| {
            game.play
                .record()
                .board
                .as_ref()
                .map(|board| &board.minefield)
        });
        ours == theirs
    }

    /// Whether `other` is this same game, up to this or an earlier move.
    pub fn includes(&self, other: &Self) -> bool {
        self.has_board_of(other)
            && self
                .play
                .record()
                .entries
                .starts_with(&other.play.record().entries)
    }
}

/// The file of a game up to its latest entry. It is empty if the mines are not dealt yet.
pub fn begin(record: &Record) -> String {
    let Some(board) = &record.board else {
        return String::new();
    };
    let mut file = format!("{SIGNATURE}{VERSION}\n");
    let Rules {
        kind, first_reveal, ..
    } = record.rules;
    let (code, origin) = (share_code::write(board), record.origin);
    push_line(
        &mut file,
        format_args!("board {code} {kind} {first_reveal} {origin}"),
    );
    record
        .entries
        .iter()
        .for_each(|&entry| push_entry(&mut file, entry));
    file
}

fn word_for(act: Act) -> &'static str {
    match act {
        Act::Move(Move::Reveal(_)) => "reveal",
        Act::Move(Move::Chord(_)) => "chord",
        Act::Move(Move::Mark(_, Some(Mark::Flag))) => "flag",
        Act::Move(Move::Mark(_, Some(Mark::Doubt))) => "doubt",
        Act::Move(Move::Mark(_, None)) => "clear",
        Act::Move(Move::FlagAround(_)) => "flag-around",
        Act::Stray(Click::Left) => "stray-left",
        Act::Stray(Click::Right) => "stray-right",
        Act::Stray(Click::Chord) => "stray-chord",
        Act::Wait => "wait",
        Act::Undo => "undo",
        Act::Hint => "hint",
        Act::Odds => "odds",
    }
}

pub fn push_entry(
    file: &mut String,
    Entry {
        at: Millis(at),
        act,
    }: Entry,
) {
    let word = word_for(act);
    match act {
        Act::Move(played) => {
            let [row, col] = played.pos().numbered();
            push_line(file, format_args!("{word} {at} {row} {col}"));
        }
        _ => push_line(file, format_args!("{word} {at}")),
    }
}

pub fn push_bookmark(file: &mut String, bookmark: Bookmark) {
    let [row, col] = bookmark.cursor.numbered();
    push_line(file, format_args!("left {} {row} {col}", bookmark.clock.0));
}

pub fn push_end(file: &mut String, entries: usize, ended: Timestamp) {
    push_line(
        file,
        format_args!("end {entries} {}", ended.as_millisecond()),
    );
}

/// Reads a game, and replays all of it to check that every move is possible.
pub fn read(source: &str) -> Result<SavedGame, GameFileError> {
    let mut lines = text::lines(source).peekable();
    let (line, signature) = lines.next().ok_or(GameFileError::Cut)?;
    match signature
        .strip_prefix(SIGNATURE)
        .and_then(|version| version.parse().ok())
    {
        Some(VERSION) => {}
        Some(later) if later > VERSION => return Err(GameFileError::Newer(later)),
        _ => return Err(GameFileError::Damaged(line)),
    }
    let (line, header) = lines.next().ok_or(GameFileError::Cut)?;
    let record = read_header(header).ok_or(GameFileError::Damaged(line))?;
    let bookmark = Bookmark {
        clock: Millis::ZERO,
        cursor: record.rules.spec.size().centre(),
    };
    let mut reading = Reading {
        record,
        bookmark,
        ended: None,
    };
    let mut is_torn = false;
    while let Some((line, written)) = lines.next() {
        if reading.add_line(written).is_none() {
            is_torn = lines.peek().is_none() && !source.ends_with('\n');
            if !is_torn {
                return Err(GameFileError::Damaged(line));
            }
        }
    }
    let play = Play::replay(&reading.record)?;
    Ok(SavedGame {
        play,
        bookmark: reading.bookmark,
        ended: reading.ended,
        is_torn,
    })
}

/// Whether a file that starts like this holds a try at a daily board.
pub fn is_daily(start: &str) -> bool {
    let header = text::lines(start)
        .nth(1)
        .and_then(|(_, line)| read_header(line));
    header.is_some_and(|record| record.origin == Origin::Daily)
}

fn read_header(line: &str) -> Option<Record> {
    let mut fields = Fields::of(line)?;
    fields.word().filter(|&word| word == "board")?;
    let board = share_code::read(fields.word()?).ok()?;
    let rules = Rules {
        spec: board.minefield.spec(),
        kind: fields.parse()?,
        first_reveal: fields.parse()?,
    };
    // Another program's replay is only ever stored as a branch of it.
    let origin = fields
        .parse()
        .filter(|origin| !matches!(origin, Origin::Import(_)))?;
    Some(Record {
        rules,
        origin,
        board: Some(board),
        entries: Vec::new(),
    })
}

/// What the lines read so far have said.
struct Reading {
    record: Record,
    bookmark: Bookmark,
    ended: Option<Timestamp>,
}

impl Reading {
    fn add_line(&mut self, line: &str) -> Option<()> {
        let mut fields = Fields::of(line).filter(|_| self.ended.is_none())?;
        let size = self.record.rules.spec.size();
        match (fields.word()?, fields.parse::<u64>()?) {
            ("end", entries) => {
                self.ended = Some(
                    fields
                        .timestamp()
                        .filter(|_| entries == self.record.entries.len() as u64)?,
                )
            }
            ("left", clock) => {
                self.bookmark = Bookmark {
                    clock: Millis(clock).max(self.bookmark.clock),
                    cursor: fields.cell(size)?,
                }
            }
            (word, at) => {
                let entry = Entry {
                    at: Millis(at),
                    act: read_act(word, fields.cell(size))?,
                };
                let cursor = if let Act::Move(played) = entry.act {
                    played.pos()
                } else {
                    self.bookmark.cursor
                };
                self.bookmark = Bookmark {
                    clock: entry.at,
                    cursor,
                };
                self.record.entries.push(entry);
            }
        }
        Some(())
    }
}

fn read_act(word: &str, cell: Option<Pos>) -> Option<Act> {
    let moves = cell.into_iter().flat_map(|pos| {
        let marks = [Some(Mark::Flag), Some(Mark::Doubt), None].map(|mark| Move::Mark(pos, mark));
        [Move::Reveal(pos), Move::Chord(pos), Move::FlagAround(pos)]
            .into_iter()
            .chain(marks)
    });
    let strays = [Click::Left, Click::Right, Click::Chord].map(Act::Stray);
    let others = [Act::Wait, Act::Undo, Act::Hint, Act::Odds];
    moves
        .map(Act::Move)
        .chain(strays)
        .chain(others)
        .find(|&act| word_for(act) == word)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::generators::{plays, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_game_reads_back_whole(play in plays()) {
            let saved = read(&begin(play.record()).replace('\n', "\r\n")).unwrap();
            prop_assert_eq!(saved.play.record(), play.record());
        }

        #[test]
        fn a_cut_costs_only_the_moves_after_it(play in plays(), at: usize) {
            let file = begin(play.record());
            let header = file.match_indices('\n').nth(1).unwrap().0;
            let cut = &file[..header + at % (file.len() - header)];
            let entries = read(cut).unwrap().play.record().entries.clone();
            prop_assert!(play.record().entries.starts_with(&entries) && entries.len() + 3 >= cut.lines().count());
        }

        #[test]
        fn a_changed_byte_never_gives_another_game(play in plays(), at: usize, byte in b'0'..=b'z') {
            let mut file = begin(play.record()).into_bytes();
            let place = at % (file.len() - 1);
            file[place] = byte;
            if let Ok(saved) = read(&text::decode(&file)) {
                prop_assert_eq!(saved.play.record(), play.record());
            }
        }
    }
}
