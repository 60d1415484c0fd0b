//! Writes EVF 4, in the plain form that ms_toollib reads.

use thiserror::Error;

use super::evf::LONG_WAIT;
use super::recorder::{MouseEvent, Pixel, ReplaySettings};
use crate::engine::{Face, Move, Pos};
use crate::formats::bitmap;
use crate::generate::BoardKind;
use crate::record::{Act, Click, Figures, Mode, Origin, Outcome, Play, Record};

const CELL: i64 = ReplaySettings::DEFAULT.cell_size as i64;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const NO_DOUBTS: u8 = 0x80;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum EvfError {
    #[error("EVF cannot express an undo, and this game has one; export its board instead")]
    Undo,
    #[error("EVF cannot hold a game longer than 49 days")]
    TooLong,
}

pub fn write(play: &Play) -> Result<Vec<u8>, EvfError> {
    let (record, figures) = (play.record(), Figures::of(play));
    let (size, ms) = (
        play.game().size(),
        u32::try_from(figures.time.0).map_err(|_| EvfError::TooLong)?,
    );
    let mode = match (record.origin, record.rules.kind) {
        (Origin::Import(Mode::UNKNOWN), _) => Mode::STANDARD,
        (Origin::Import(mode), _) => mode,
        (Origin::Retry | Origin::Branch, _) => Mode::SEEN_BEFORE,
        (_, BoardKind::NoGuess) => Mode::NO_GUESS,
        (_, BoardKind::Classic) => Mode::STANDARD,
    };
    // It never claims to be official or fair.
    let summary = if figures.outcome == Outcome::Won {
        WON
    } else {
        0
    };
    let mut file = vec![4, summary, NO_DOUBTS, size.rows(), size.cols()];
    file.extend(record.rules.spec.mines().to_be_bytes());
    file.push(CELL as u8);
    file.extend(
        [mode.0, figures.difficulty.bbbv as u16]
            .map(u16::to_be_bytes)
            .concat(),
    );
    file.extend(ms.to_be_bytes());
    file.extend(b"XX");
    file.extend([0, 1000 * u64::from(ms)].map(u64::to_be_bytes).concat());
    // The program's name, three empty strings (player, contest, id), and an empty device id.
    file.extend(
        concat!(
            "tui-mines ",
            env!("CARGO_PKG_VERSION"),
            "\0",
            "\0\0\0",
            "\0\0"
        )
        .bytes(),
    );
    file.extend(
        record
            .board
            .iter()
            .flat_map(|board| bitmap::pack(&board.minefield, 8)),
    );
    file.extend([0, 0]);
    let mut events = Events {
        file,
        ms: 0,
        has_flagged: false,
        at: Pixel::default(),
        outside: Pixel {
            x: CELL * i64::from(size.cols()),
            y: CELL * i64::from(size.rows()),
        },
    };
    events.write_game(record)?;
    if !events.has_flagged {
        events.file[1] |= NO_FLAGS;
    }
    events.file.extend([0, 0, 0]);
    Ok(events.file)
}

struct Events {
    file: Vec<u8>,
    ms: u64,
    has_flagged: bool,
    at: Pixel,
    /// The only point off the board that readers allow.
    outside: Pixel,
}

impl Events {
    fn write_game(&mut self, record: &Record) -> Result<(), EvfError> {
        let mut play = Play::start_of(record);
        self.push(0, MouseEvent::Move, self.at);
        for &entry in &record.entries {
            let is_flagged = |play: &Play, pos| play.game().face(pos) == Face::Flag;
            let mut near = Vec::new();
            if let Act::Move(played) = entry.act
                && !played.opens()
            {
                let cells = play
                    .game()
                    .size()
                    .neighbours(played.pos())
                    .chain([played.pos()]);
                near.extend(cells.map(|pos| (pos, is_flagged(&play, pos))));
            }
            let _ = play.apply(entry);
            near.retain(|&(pos, was_flagged)| is_flagged(&play, pos) != was_flagged);
            self.has_flagged |= !near.is_empty();
            let ms = entry.at.0;
            match entry.act {
                Act::Undo => return Err(EvfError::Undo),
                Act::Move(Move::Reveal(pos)) => self.click(ms, Click::Left, Some(pos)),
                Act::Move(Move::Chord(pos)) => self.click(ms, Click::Chord, Some(pos)),
                Act::Move(_) if near.is_empty() => self.click(ms, Click::Right, None),
                Act::Move(_) => near
                    .iter()
                    .for_each(|cell| self.click(ms, Click::Right, Some(cell.0))),
                Act::Stray(button) => self.click(ms, button, None),
                Act::Hint | Act::Odds | Act::Wait => self.push(ms, MouseEvent::Move, self.at),
            }
        }
        Ok(())
    }

    fn click(&mut self, ms: u64, button: Click, cell: Option<Pos>) {
        let centre = |index: u8| CELL * i64::from(index) + CELL / 2;
        let at = cell.map_or(self.outside, |pos| Pixel {
            x: centre(pos.col),
            y: centre(pos.row),
        });
        let (down, up) = match button {
            Click::Left => (MouseEvent::LeftDown, MouseEvent::LeftUp),
            Click::Right => (MouseEvent::RightDown, MouseEvent::RightUp),
            Click::Chord => (MouseEvent::MiddleDown, MouseEvent::MiddleUp),
        };
        self.push(ms, down, at);
        self.push(ms, up, at);
    }

    fn push(&mut self, ms: u64, mouse: MouseEvent, at: Pixel) {
        let mut wait = ms.saturating_sub(std::mem::replace(&mut self.ms, ms));
        while wait > u8::MAX.into() {
            let part = u16::try_from(wait).unwrap_or(u16::MAX);
            self.file.push(LONG_WAIT);
            self.file.extend(part.to_be_bytes());
            wait -= u64::from(part);
        }
        self.file.extend([mouse as u8, wait as u8]);
        self.file.extend(((at.x - self.at.x) as i16).to_be_bytes());
        self.file.extend(((at.y - self.at.y) as i16).to_be_bytes());
        self.at = at;
    }
}
