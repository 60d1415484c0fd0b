//! Turns a replay's presses and releases into moves, as the community's programs count them.

use crate::engine::{Board, Face, Mark, Minefield, Move, Pos};
use crate::formats::bytes::ReadError;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Act, Click, Entry, Millis, Mode, Origin, Play, Rules};

/// The numbers are the event codes of RMV and EVF, and the two-letter names are those of RAWVF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[repr(u8)]
pub enum MouseEvent {
    #[strum(serialize = "mv")]
    Move = 1,
    #[strum(serialize = "lc")]
    LeftDown,
    #[strum(serialize = "lr")]
    LeftUp,
    #[strum(serialize = "rc")]
    RightDown,
    #[strum(serialize = "rr")]
    RightUp,
    #[strum(serialize = "mc")]
    MiddleDown,
    #[strum(serialize = "mr")]
    MiddleUp,
    /// A flag set before the start.
    #[strum(serialize = "pf")]
    EarlyFlag,
    BothDown,
    /// A toggle releases its button if that is down, and else presses it.
    LeftToggle,
    RightToggle,
    MiddleToggle,
    /// This and the next have no event code.
    #[strum(serialize = "sc")]
    ShiftLeftDown,
    #[strum(serialize = "mt")]
    SwitchDoubts,
}

/// A point, measured from the board's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy)]
pub struct ReplaySettings {
    pub cell_size: u8,
    pub doubts: bool,
    /// Whether a left click on an open cell chords.
    pub super_click: bool,
    /// `None` if the file names a mode that we do not know.
    pub mode: Option<Mode>,
}

impl ReplaySettings {
    pub const DEFAULT: Self = Self {
        cell_size: 16,
        doubts: false,
        super_click: false,
        mode: Some(Mode::STANDARD),
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LeftButton {
    Up,
    /// Its release will reveal.
    Pressed,
    /// Its release will chord.
    Shifted,
    /// It is down as part of a chord, so its release will not reveal.
    Used,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RightButton {
    Up,
    /// It marked nothing, and counts as a click only if no chord follows.
    Idle,
    /// It is down, and has marked a cell or been part of a chord.
    Used,
}

pub struct Recorder {
    play: Play,
    settings: ReplaySettings,
    left: LeftButton,
    right: RightButton,
    is_middle_down: bool,
    /// The replay's own time at the first reveal, and at the latest event.
    began: i64,
    latest: i64,
}

impl Recorder {
    pub fn new(minefield: Minefield, settings: ReplaySettings) -> Result<Self, ReadError> {
        if settings.cell_size == 0 {
            return Err(ReadError::Damaged("its cells have no size"));
        }
        if let Some(mode) = settings.mode.filter(|mode| !mode.is_playable()) {
            return Err(ReadError::Mode(mode.0));
        }
        let mode = settings.mode.unwrap_or(Mode::UNKNOWN);
        let kind = if mode == Mode::NO_GUESS {
            BoardKind::NoGuess
        } else {
            BoardKind::Classic
        };
        let rules = Rules {
            spec: minefield.spec(),
            kind,
            first_reveal: FirstReveal::Opening,
        };
        let mut play = Play::new(rules, Origin::Import(mode));
        play.deal(Board {
            minefield,
            start: None,
        });
        Ok(Self {
            play,
            settings,
            left: LeftButton::Up,
            right: RightButton::Up,
            is_middle_down: false,
            began: 0,
            latest: 0,
        })
    }

    pub fn feed(&mut self, ms: i64, mouse: MouseEvent, at: Pixel) {
        self.latest = ms;
        if !self.play.is_begun() {
            self.began = ms;
        }
        let (is_left_down, is_right_down) =
            (self.left != LeftButton::Up, self.right != RightButton::Up);
        match mouse {
            MouseEvent::LeftDown | MouseEvent::ShiftLeftDown | MouseEvent::LeftToggle
                if !is_left_down =>
            {
                self.left = match mouse {
                    _ if is_right_down => LeftButton::Used,
                    MouseEvent::ShiftLeftDown => LeftButton::Shifted,
                    _ => LeftButton::Pressed,
                };
            }
            MouseEvent::LeftUp | MouseEvent::LeftToggle if is_left_down => {
                self.release_left(self.cell(at))
            }
            MouseEvent::RightDown | MouseEvent::RightToggle if !is_right_down => {
                self.right = if is_left_down || self.mark(self.cell(at)) {
                    RightButton::Used
                } else {
                    RightButton::Idle
                };
            }
            MouseEvent::RightUp | MouseEvent::RightToggle if is_right_down => {
                self.release_right(self.cell(at))
            }
            MouseEvent::EarlyFlag
                if !is_left_down && !is_right_down && !self.mark(self.cell(at)) =>
            {
                self.log(Act::Stray(Click::Right))
            }
            MouseEvent::BothDown => {
                (self.left, self.right) = (
                    LeftButton::Used,
                    if is_right_down {
                        self.right
                    } else {
                        RightButton::Used
                    },
                )
            }
            MouseEvent::MiddleDown | MouseEvent::MiddleToggle if !self.is_middle_down => {
                self.is_middle_down = true
            }
            MouseEvent::MiddleUp | MouseEvent::MiddleToggle => {
                self.is_middle_down = false;
                self.chord(self.cell(at));
            }
            MouseEvent::SwitchDoubts => self.settings.doubts ^= true,
            _ => {}
        }
    }

    /// A game that did not end lasts until its last event.
    pub fn finish(mut self) -> Play {
        self.log(if self.right == RightButton::Idle {
            Act::Stray(Click::Right)
        } else {
            Act::Wait
        });
        self.play
    }

    fn cell(&self, Pixel { x, y }: Pixel) -> Option<Pos> {
        let number = |pixels: i64| {
            pixels
                .div_euclid(self.settings.cell_size.into())
                .saturating_add(1)
        };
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
        let is_open = cell.is_some_and(|pos| self.play.game().is_open(pos));
        match std::mem::replace(&mut self.left, LeftButton::Up) {
            _ if self.right != RightButton::Up => {
                self.right = RightButton::Used;
                self.chord(cell);
            }
            LeftButton::Shifted => self.chord(cell),
            LeftButton::Pressed if is_open && self.settings.super_click => self.chord(cell),
            LeftButton::Pressed => {
                self.log(cell.map_or(Act::Stray(Click::Left), |pos| Act::Move(Move::Reveal(pos))))
            }
            LeftButton::Up | LeftButton::Used => {}
        }
    }

    fn release_right(&mut self, cell: Option<Pos>) {
        let was_idle = std::mem::replace(&mut self.right, RightButton::Up) == RightButton::Idle;
        if self.left != LeftButton::Up {
            self.left = LeftButton::Used;
            self.chord(cell);
        } else if was_idle {
            self.log(Act::Stray(Click::Right));
        }
    }

    /// Steps a covered cell to its next mark. Returns whether there was such a cell.
    fn mark(&mut self, cell: Option<Pos>) -> bool {
        let Some(pos) = cell else { return false };
        let mark = match self.play.game().face(pos) {
            Face::Covered => Some(Mark::Flag),
            Face::Flag if self.settings.doubts => Some(Mark::Doubt),
            Face::Flag | Face::Doubt => None,
            _ => return false,
        };
        self.log(Act::Move(Move::Mark(pos, mark)));
        true
    }
}
