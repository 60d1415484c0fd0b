//! Turns a replay's presses and releases into moves, as the community's programs count them.
//!
//! A reveal happens when the left button is released, but a mark when the right one is pressed.
//! Releasing either button while the other is down makes a chord, and so does the middle button.

use jiff::civil::DateTime;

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
    /// This and `SwitchDoubts` have no event code.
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
    /// The replay's own time at the first reveal.
    began_ms: i64,
    /// The replay's own time at the latest event.
    latest_ms: i64,
}

impl Recorder {
    pub fn new(minefield: Minefield, settings: ReplaySettings) -> Result<Self, ReadError> {
        if settings.cell_size == 0 {
            return Err(ReadError::Damaged("its cells have no size"));
        }
        if let Some(mode) = settings.mode
            && !mode.is_playable()
        {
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
            began_ms: 0,
            latest_ms: 0,
        })
    }

    pub fn feed(&mut self, ms: i64, mouse: MouseEvent, at: Pixel) {
        self.latest_ms = ms;
        if !self.play.is_begun() {
            self.began_ms = ms;
        }

        match mouse {
            MouseEvent::Move => {}
            MouseEvent::LeftDown => self.press_left(LeftButton::Pressed),
            MouseEvent::ShiftLeftDown => self.press_left(LeftButton::Shifted),
            MouseEvent::LeftToggle if !self.is_left_down() => self.press_left(LeftButton::Pressed),
            MouseEvent::LeftToggle | MouseEvent::LeftUp => self.release_left(at),
            MouseEvent::RightDown => self.press_right(at),
            MouseEvent::RightToggle if !self.is_right_down() => self.press_right(at),
            MouseEvent::RightToggle | MouseEvent::RightUp => self.release_right(at),
            MouseEvent::MiddleDown => self.is_middle_down = true,
            MouseEvent::MiddleToggle if !self.is_middle_down => self.is_middle_down = true,
            MouseEvent::MiddleToggle | MouseEvent::MiddleUp => self.release_middle(at),
            MouseEvent::BothDown => self.press_both(),
            MouseEvent::EarlyFlag => self.flag_early(at),
            MouseEvent::SwitchDoubts => self.settings.doubts = !self.settings.doubts,
        }
    }

    /// A game that did not end lasts until its last event.
    pub fn finish(mut self, begun: Option<DateTime>) -> Play {
        self.play.set_begun(begun);
        if self.right == RightButton::Idle {
            self.log(Act::Stray(Click::Right));
        } else {
            self.log(Act::Wait);
        }
        self.play
    }

    fn is_left_down(&self) -> bool {
        self.left != LeftButton::Up
    }

    fn is_right_down(&self) -> bool {
        self.right != RightButton::Up
    }

    fn press_left(&mut self, pressed: LeftButton) {
        if self.is_left_down() {
            return;
        }
        self.left = if self.is_right_down() {
            LeftButton::Used
        } else {
            pressed
        };
    }

    fn release_left(&mut self, at: Pixel) {
        if !self.is_left_down() {
            return;
        }
        let released = std::mem::replace(&mut self.left, LeftButton::Up);
        if self.is_right_down() {
            self.right = RightButton::Used;
            self.chord(at);
            return;
        }

        match released {
            LeftButton::Pressed => self.left_click(at),
            LeftButton::Shifted => self.chord(at),
            LeftButton::Up | LeftButton::Used => {}
        }
    }

    fn press_right(&mut self, at: Pixel) {
        if self.is_right_down() {
            return;
        }
        if self.is_left_down() {
            self.right = RightButton::Used;
        } else if let Some(mark) = self.next_mark(at) {
            self.log(Act::Move(mark));
            self.right = RightButton::Used;
        } else {
            self.right = RightButton::Idle;
        }
    }

    fn release_right(&mut self, at: Pixel) {
        if !self.is_right_down() {
            return;
        }
        let released = std::mem::replace(&mut self.right, RightButton::Up);
        if self.is_left_down() {
            self.left = LeftButton::Used;
            self.chord(at);
        } else if released == RightButton::Idle {
            self.log(Act::Stray(Click::Right));
        }
    }

    fn release_middle(&mut self, at: Pixel) {
        self.is_middle_down = false;
        self.chord(at);
    }

    fn press_both(&mut self) {
        self.left = LeftButton::Used;
        if !self.is_right_down() {
            self.right = RightButton::Used;
        }
    }

    fn flag_early(&mut self, at: Pixel) {
        if self.is_left_down() || self.is_right_down() {
            return;
        }
        match self.next_mark(at) {
            Some(mark) => self.log(Act::Move(mark)),
            None => self.log(Act::Stray(Click::Right)),
        }
    }

    fn left_click(&mut self, at: Pixel) {
        let act = match self.cell(at) {
            Some(pos) if self.settings.super_click && self.play.game().is_open(pos) => {
                Act::Move(Move::Chord(pos))
            }
            Some(pos) => Act::Move(Move::Reveal(pos)),
            None => Act::Stray(Click::Left),
        };
        self.log(act);
    }

    fn chord(&mut self, at: Pixel) {
        if let Some(pos) = self.cell(at) {
            self.log(Act::Move(Move::Chord(pos)));
        }
    }

    /// The move that steps a cell to its next mark. `None` if no covered cell is there.
    fn next_mark(&self, at: Pixel) -> Option<Move> {
        let pos = self.cell(at)?;
        let mark = match self.play.game().face(pos) {
            Face::Covered => Some(Mark::Flag),
            Face::Flag if self.settings.doubts => Some(Mark::Doubt),
            Face::Flag | Face::Doubt => None,
            _ => return None,
        };
        Some(Move::Mark(pos, mark))
    }

    fn cell(&self, at: Pixel) -> Option<Pos> {
        let cell_size = i64::from(self.settings.cell_size);
        let row = at.y.div_euclid(cell_size).saturating_add(1);
        let col = at.x.div_euclid(cell_size).saturating_add(1);
        self.play.game().size().cell(row, col)
    }

    fn log(&mut self, act: Act) {
        let elapsed = self.latest_ms.saturating_sub(self.began_ms).max(0);
        // A replay's clock may jump back, but a record's must not.
        let at = Millis(elapsed as u64).max(self.play.time());
        // Replays are full of clicks that change nothing, so an error is no fault.
        let _ = self.play.apply(&Entry::new(at, act));
    }
}
