//! Turns a replay's presses and releases into moves, as the community's programs count them.

use crate::engine::{Board, Face, Mark, Minefield, Move, Pos};
use crate::formats::bytes::Flaw;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Act, Click, Entry, Millis, Mode, Origin, Play, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag set before the start.
    EarlyFlag,
    BothDown,
    /// Each of these releases its button if that is down, and else presses it.
    LeftFlip,
    RightFlip,
    MiddleFlip,
    ShiftLeftDown,
    SwitchDoubts,
}

impl Mouse {
    /// RMV and EVF number their events so, from 1.
    pub const NUMBERED: [Self; 12] = [
        Self::Move,
        Self::LeftDown,
        Self::LeftUp,
        Self::RightDown,
        Self::RightUp,
        Self::MiddleDown,
        Self::MiddleUp,
        Self::EarlyFlag,
        Self::BothDown,
        Self::LeftFlip,
        Self::RightFlip,
        Self::MiddleFlip,
    ];

    pub fn numbered(code: u8) -> Option<Self> {
        Self::NUMBERED.get(usize::from(code.checked_sub(1)?)).copied()
    }
}

/// From the board's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub cell_size: u8,
    pub doubts: bool,
    /// Whether a left click on an open cell chords.
    pub super_click: bool,
    pub mode: Mode,
}

impl Options {
    pub const USUAL: Self =
        Self { cell_size: 16, doubts: false, super_click: false, mode: Mode::STANDARD };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Left {
    Up,
    /// Its release will reveal.
    Fresh,
    /// Its release will chord.
    Shifted,
    Spent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Right {
    Up,
    /// It marked nothing, and counts as a click only if no chord follows.
    Idle,
    Spent,
}

pub struct Recorder {
    play: Play,
    options: Options,
    left: Left,
    right: Right,
    is_middle_down: bool,
    /// The replay's own time at the first reveal, and at the latest event.
    began: i64,
    latest: i64,
}

impl Recorder {
    pub fn new(minefield: Minefield, options: Options) -> Result<Self, Flaw> {
        if options.cell_size == 0 {
            return Err(Flaw::Damaged("its cells have no size"));
        }
        if !options.mode.is_playable() {
            return Err(Flaw::Mode(options.mode.0));
        }
        let kind =
            if options.mode == Mode::NO_GUESS { BoardKind::NoGuess } else { BoardKind::Classic };
        let mut play = Play::new(
            Rules { spec: minefield.spec(), kind, first_reveal: FirstReveal::Opening },
            Origin::Import(options.mode),
        );
        play.deal(Board { minefield, start: None });
        Ok(Self {
            play,
            options,
            left: Left::Up,
            right: Right::Up,
            is_middle_down: false,
            began: 0,
            latest: 0,
        })
    }

    pub fn feed(&mut self, ms: i64, mouse: Mouse, at: Pixel) {
        self.latest = ms;
        if !self.play.is_begun() {
            self.began = ms;
        }
        let (is_left_down, is_right_down) = (self.left != Left::Up, self.right != Right::Up);
        match mouse {
            Mouse::LeftDown | Mouse::ShiftLeftDown | Mouse::LeftFlip if !is_left_down => {
                self.left = match mouse {
                    _ if is_right_down => Left::Spent,
                    Mouse::ShiftLeftDown => Left::Shifted,
                    _ => Left::Fresh,
                };
            }
            Mouse::LeftUp | Mouse::LeftFlip if is_left_down => self.release_left(self.cell(at)),
            Mouse::RightDown | Mouse::RightFlip if !is_right_down => {
                self.right = if is_left_down || self.mark(self.cell(at)) {
                    Right::Spent
                } else {
                    Right::Idle
                };
            }
            Mouse::RightUp | Mouse::RightFlip if is_right_down => self.release_right(self.cell(at)),
            Mouse::EarlyFlag if !is_left_down && !is_right_down && !self.mark(self.cell(at)) => {
                self.log(Act::Stray(Click::Right))
            }
            Mouse::BothDown => {
                (self.left, self.right) =
                    (Left::Spent, if is_right_down { self.right } else { Right::Spent })
            }
            Mouse::MiddleDown | Mouse::MiddleFlip if !self.is_middle_down => {
                self.is_middle_down = true
            }
            Mouse::MiddleUp | Mouse::MiddleFlip => {
                self.is_middle_down = false;
                self.chord(self.cell(at));
            }
            Mouse::SwitchDoubts => self.options.doubts ^= true,
            _ => {}
        }
    }

    /// A game that did not end lasts until its last event.
    pub fn finish(mut self) -> Play {
        self.log(if self.right == Right::Idle { Act::Stray(Click::Right) } else { Act::Wait });
        self.play
    }

    fn cell(&self, Pixel { x, y }: Pixel) -> Option<Pos> {
        let number =
            |pixels: i64| pixels.div_euclid(self.options.cell_size.into()).saturating_add(1);
        self.play.game().size().cell(number(y), number(x))
    }

    fn log(&mut self, act: Act) {
        let at = Millis(self.latest.saturating_sub(self.began).max(0) as u64).max(self.play.time());
        let _ = self.play.apply(Entry { at, act });
    }

    fn chord(&mut self, cell: Option<Pos>) {
        if let Some(pos) = cell {
            self.log(Act::Move(Move::Chord(pos)));
        }
    }

    fn release_left(&mut self, cell: Option<Pos>) {
        let is_open = cell.is_some_and(|pos| matches!(self.play.game().face(pos), Face::Open(_)));
        match std::mem::replace(&mut self.left, Left::Up) {
            _ if self.right != Right::Up => {
                self.right = Right::Spent;
                self.chord(cell);
            }
            Left::Shifted => self.chord(cell),
            Left::Fresh if is_open && self.options.super_click => self.chord(cell),
            Left::Fresh => {
                self.log(cell.map_or(Act::Stray(Click::Left), |pos| Act::Move(Move::Reveal(pos))))
            }
            Left::Up | Left::Spent => {}
        }
    }

    fn release_right(&mut self, cell: Option<Pos>) {
        let was_idle = std::mem::replace(&mut self.right, Right::Up) == Right::Idle;
        if self.left != Left::Up {
            self.left = Left::Spent;
            self.chord(cell);
        } else if was_idle {
            self.log(Act::Stray(Click::Right));
        }
    }

    /// Whether there was a covered cell to mark.
    fn mark(&mut self, cell: Option<Pos>) -> bool {
        let Some(pos) = cell else { return false };
        let mark = match self.play.game().face(pos) {
            Face::Covered => Some(Mark::Flag),
            Face::Flag if self.options.doubts => Some(Mark::Doubt),
            Face::Flag | Face::Doubt => None,
            _ => return false,
        };
        self.log(Act::Move(Move::Mark(pos, mark)));
        true
    }
}
