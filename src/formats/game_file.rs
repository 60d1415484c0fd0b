//! Our own `.game` files, which grow by one line with each move. `docs/internals/storage.md` describes them.

use std::time::Duration;

use jiff::Timestamp;
use thiserror::Error;

use super::checksum::{Fields, push_line};
use super::{bitmap, share_code, text};
use crate::engine::{Mark, Minefield, Move, PackedMines, Pos};
use crate::generate::{BoardKind, Seed};
use crate::record::{
    Act, Click, DailyGame, Entry, Millis, Origin, Play, Record, ReplayError, Rules, Ruling,
    utc_time,
};

pub const SIGNATURE: &str = "tui-mines game ";
const LATEST_VERSION: u32 = 2;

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

    /// The game, dated by its end less its time. The file does not say how long it was paused.
    pub fn into_dated_play(mut self) -> Play {
        let time = Duration::from_millis(self.play.time().0);
        let begun = self.ended.and_then(|ended| ended.checked_sub(time).ok());
        self.play.set_begun(begun.map(utc_time));
        self.play
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        self.dealt_mines() == other.dealt_mines()
    }

    /// Whether `other` is this same game, up to this or an earlier move.
    pub fn includes(&self, other: &Self) -> bool {
        let ours = &self.play.record().entries;
        let theirs = &other.play.record().entries;
        self.has_board_of(other) && ours.starts_with(theirs)
    }

    fn dealt_mines(&self) -> Option<Minefield> {
        Some(self.play.record().first_board()?.minefield)
    }
}

/// The file of a game up to its latest entry. It is empty if the mines are not dealt yet.
pub fn begin(record: &Record) -> String {
    let Some(board) = record.first_board() else {
        return String::new();
    };
    let code = share_code::write(&board);
    let kind = record.rules.kind;
    let first_reveal = record.rules.first_reveal;
    let origin = record.origin;
    let seed = if kind.is_no_luck() {
        format!(" {}", record.seed.0)
    } else {
        String::new()
    };

    let mut file = format!("{SIGNATURE}{}\n", version_for(kind));
    push_line(
        &mut file,
        format_args!("board {code} {kind} {first_reveal} {origin}{seed}"),
    );
    for entry in &record.entries {
        push_entry(&mut file, entry);
    }
    file
}

/// The earliest version that has this kind, so that earlier releases can read all that they know.
fn version_for(kind: BoardKind) -> u32 {
    match kind {
        BoardKind::Classic | BoardKind::NoGuess => 1,
        BoardKind::Gentle | BoardKind::Tricky | BoardKind::Evil | BoardKind::NoLuck => 2,
    }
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

pub fn push_entry(file: &mut String, entry: &Entry) {
    let word = word_for(entry.act);
    let at = entry.at.0;
    if let Act::Move(played) = entry.act {
        let [row, col] = played.pos().numbered();
        let ruling = entry.ruling.as_ref().map(ruling_words).unwrap_or_default();
        push_line(file, format_args!("{word} {at} {row} {col}{ruling}"));
    } else {
        push_line(file, format_args!("{word} {at}"));
    }
}

/// A ruling shares its move's line, so that a torn file never holds the one without the other.
fn ruling_words(ruling: &Ruling) -> String {
    match &ruling.moved_mines {
        Some(mines) => format!(" {} {}", ruling.fate, bitmap::to_digits(&mines.unpack())),
        None => format!(" {}", ruling.fate),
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
    let version = read_version(line, signature)?;
    let (line, header) = lines.next().ok_or(GameFileError::Cut)?;
    let record = read_header(header).ok_or(GameFileError::Damaged(line))?;
    // The first line has no checksum, but it must suit the kind.
    if version != version_for(record.rules.kind) {
        return Err(GameFileError::Damaged(line));
    }

    let mut game = GameSoFar::new(record);
    let mut is_torn = false;
    while let Some((line, written)) = lines.next() {
        if game.add_line(written).is_some() {
            continue;
        }
        // A crash can leave the last line half written. Any other bad line is damage.
        is_torn = lines.peek().is_none() && !source.ends_with('\n');
        if !is_torn {
            return Err(GameFileError::Damaged(line));
        }
    }

    Ok(SavedGame {
        play: Play::replay(&game.record)?,
        bookmark: game.bookmark,
        ended: game.ended,
        is_torn,
    })
}

/// Whether a file that starts like this could hold a try at a daily board.
pub fn may_be_daily_try(start: &str) -> bool {
    let Some((_, header)) = text::lines(start).nth(1) else {
        return false;
    };
    read_header(header).is_some_and(|record| DailyGame::may_be_try(&record))
}

fn read_version(line: usize, signature: &str) -> Result<u32, GameFileError> {
    let version = signature
        .strip_prefix(SIGNATURE)
        .and_then(|version| version.parse().ok());
    match version {
        Some(known @ 1..=LATEST_VERSION) => Ok(known),
        Some(later) if later > LATEST_VERSION => Err(GameFileError::Newer(later)),
        _ => Err(GameFileError::Damaged(line)),
    }
}

fn read_header(line: &str) -> Option<Record> {
    let mut fields = Fields::of(line)?;
    if fields.word()? != "board" {
        return None;
    }

    let board = share_code::read(fields.word()?).ok()?;
    let rules = Rules {
        spec: board.minefield.spec(),
        kind: fields.parse()?,
        first_reveal: fields.parse()?,
    };
    let origin = fields.parse()?;
    // Another program's replay is only ever stored as a branch of it.
    if matches!(origin, Origin::Import(_)) {
        return None;
    }

    let mut record = Record::new(rules, origin);
    record.board = Some(board);
    if rules.kind.is_no_luck() {
        record.seed = Seed(fields.parse()?);
    }
    Some(record)
}

/// What the lines read so far have said.
struct GameSoFar {
    record: Record,
    bookmark: Bookmark,
    ended: Option<Timestamp>,
}

impl GameSoFar {
    fn new(record: Record) -> Self {
        let bookmark = Bookmark {
            clock: Millis::ZERO,
            cursor: record.rules.spec.size().centre(),
        };
        Self {
            record,
            bookmark,
            ended: None,
        }
    }

    /// `None` if the line is damaged or comes after the end. Nothing is changed then.
    fn add_line(&mut self, line: &str) -> Option<()> {
        if self.ended.is_some() {
            return None;
        }
        let mut fields = Fields::of(line)?;
        match fields.word()? {
            "end" => self.add_end(fields),
            "left" => self.add_bookmark(fields),
            word => self.add_entry(word, fields),
        }
    }

    fn add_end(&mut self, mut fields: Fields) -> Option<()> {
        let entries: usize = fields.parse()?;
        if entries != self.record.entries.len() {
            return None;
        }
        self.ended = Some(fields.timestamp()?);
        Some(())
    }

    fn add_bookmark(&mut self, mut fields: Fields) -> Option<()> {
        let clock = Millis(fields.parse()?);
        let cursor = fields.cell(self.record.rules.spec.size())?;
        self.bookmark = Bookmark {
            clock: clock.max(self.bookmark.clock),
            cursor,
        };
        Some(())
    }

    fn add_entry(&mut self, word: &str, mut fields: Fields) -> Option<()> {
        let at = Millis(fields.parse()?);
        let cell = fields.cell(self.record.rules.spec.size());
        let act = read_act(word, cell)?;

        let mut entry = Entry::new(at, act);
        if self.record.rules.kind.is_no_luck()
            && let Some(fate) = fields.word()
        {
            entry.ruling = Some(self.read_ruling(fate, fields)?);
        }

        self.record.entries.push(entry);
        self.bookmark.clock = at;
        if let Act::Move(played) = act {
            self.bookmark.cursor = played.pos();
        }
        Some(())
    }

    fn read_ruling(&self, fate: &str, mut fields: Fields) -> Option<Ruling> {
        let mut ruling = Ruling {
            fate: fate.parse().ok()?,
            moved_mines: None,
        };
        if let Some(digits) = fields.word() {
            let size = self.record.rules.spec.size();
            // With fewer digits, a short line could cost the work and the memory of a whole board.
            if digits.len() != bitmap::digit_count(size) {
                return None;
            }
            ruling.moved_mines = Some(PackedMines::of(&bitmap::from_digits(size, digits)?));
        }
        Some(ruling)
    }
}

/// Searches for the act that has this word, so that only `word_for` has to spell the words.
fn read_act(word: &str, cell: Option<Pos>) -> Option<Act> {
    let has_word = |act: &Act| word_for(*act) == word;
    if let Some(pos) = cell
        && let Some(act) = moves_at(pos).map(Act::Move).into_iter().find(has_word)
    {
        return Some(act);
    }
    ACTS_WITHOUT_A_CELL.into_iter().find(has_word)
}

const ACTS_WITHOUT_A_CELL: [Act; 7] = [
    Act::Stray(Click::Left),
    Act::Stray(Click::Right),
    Act::Stray(Click::Chord),
    Act::Wait,
    Act::Undo,
    Act::Hint,
    Act::Odds,
];

fn moves_at(pos: Pos) -> [Move; 6] {
    [
        Move::Reveal(pos),
        Move::Chord(pos),
        Move::FlagAround(pos),
        Move::Mark(pos, Some(Mark::Flag)),
        Move::Mark(pos, Some(Mark::Doubt)),
        Move::Mark(pos, None),
    ]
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
            let (header_end, _) = file.match_indices('\n').nth(1).unwrap();
            let cut = &file[..header_end + at % (file.len() - header_end)];

            let saved = read(cut).unwrap();
            let entries = &saved.play.record().entries;
            prop_assert!(play.record().entries.starts_with(entries));
            // Only the signature, the header and a torn last line give no entry.
            prop_assert!(entries.len() + 3 >= cut.lines().count());
        }

        #[test]
        fn a_changed_byte_never_gives_another_game(
            play in plays(),
            at: usize,
            byte in b'0'..=b'z',
        ) {
            let mut file = begin(play.record()).into_bytes();
            let place = at % (file.len() - 1);
            file[place] = byte;
            if let Ok(saved) = read(&text::decode(&file)) {
                prop_assert_eq!(saved.play.record(), play.record());
            }
        }
    }
}
