//! The options that choose a board, shared by playing, `generate` and `simulate`.

use super::common::keyword;
use super::report::{WrongArguments, wrong_arguments};
use crate::config::{DefaultLevel, Keyword, LevelName, Settings, listed};
use crate::engine::{Dimension, Pos, Size, Spec, SpecError};
use crate::formats::text;
use crate::generate::BoardKind;
use crate::store::{DataFolder, GameStore};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(id = "size")]
pub struct SizeOptions {
    /// easy, normal, hard, expert, custom, or a level of the config
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Rows, 1 to 255 [default: the level's]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    rows: Option<String>,
    /// Columns, 1 to 255 [default: the level's]
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    cols: Option<String>,
    /// Mines, 1 to cells - 1 [default: the level's density]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    mines: Option<String>,
}

impl SizeOptions {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `--level custom` with no size opens the form that asks for one.
    pub fn asks_for_the_form(&self) -> bool {
        let level = self.level.as_deref().map(LevelName::new);
        let has_numbers = self.rows.is_some() || self.cols.is_some() || self.mines.is_some();
        level == Some(LevelName::Custom) && !has_numbers
    }

    /// The level, changed by the numbers that were given. `last_played` is called only if its
    /// answer matters, since it reads the stored games.
    pub fn spec(
        &self,
        settings: &Settings,
        last_played: impl FnOnce() -> Option<Spec>,
    ) -> Result<Spec, WrongArguments> {
        let level = if let Some(name) = &self.level {
            named_level(name, settings)?
        } else if settings.default_level == DefaultLevel::Last {
            settings.default_spec(last_played())
        } else {
            settings.default_spec(None)
        };

        let rows = self.number(Dimension::Rows);
        let cols = self.number(Dimension::Cols);
        let mines = self.number(Dimension::Mines);
        level
            .resized(rows, cols, mines)
            .map_err(|error| self.refusal(error))
    }

    fn typed(&self, dimension: Dimension) -> Option<&str> {
        match dimension {
            Dimension::Rows => self.rows.as_deref(),
            Dimension::Cols => self.cols.as_deref(),
            Dimension::Mines => self.mines.as_deref(),
        }
    }

    /// Anything but a number counts as 0, so that it gets the message that names the range.
    fn number(&self, dimension: Dimension) -> Option<i64> {
        let typed = self.typed(dimension)?;
        Some(text::integer(typed).unwrap_or(0))
    }

    fn refusal(&self, error: SpecError) -> WrongArguments {
        match error {
            SpecError::SingleCell => {
                wrong_arguments("a board needs at least 2 cells; raise --rows or --cols")
            }
            SpecError::OutOfRange { dimension, max } => {
                let flag = dimension.keyword();
                let typed = text::excerpt(self.typed(dimension).unwrap_or_default());
                wrong_arguments(format!(
                    "--{flag} must be a whole number from 1 to {max}, not \"{typed}\""
                ))
            }
        }
    }
}

fn named_level(typed: &str, settings: &Settings) -> Result<Spec, WrongArguments> {
    match settings.levels.find(&LevelName::new(typed)) {
        Some(level) => Ok(level.spec),
        None => Err(wrong_arguments(format!(
            "there is no level \"{}\"; choose from {}",
            text::excerpt(typed),
            listed(settings.levels.names())
        ))),
    }
}

/// The size of the board last played, for a command that has no other use for the stored games.
pub fn last_played() -> Option<Spec> {
    GameStore::new(DataFolder::locate()).survey().last_played
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(id = "kind", multiple = false)]
pub struct KindOptions {
    /// What a board promises. Gentle takes one clue at a time, tricky two, and evil three or more. No-luck forgives only forced guesses
    #[arg(long = "kind", value_name = "NAME", ignore_case = true, value_parser = keyword::<BoardKind>())]
    pub named: Option<BoardKind>,
    /// Deal boards that logic can clear
    #[arg(long)]
    no_guess: bool,
    /// Deal boards at random, which may need a guess
    #[arg(long)]
    classic: bool,
}

impl KindOptions {
    pub fn apply(&self, settings: &mut Settings) {
        if let Some(kind) = self.named {
            settings.game.kind = kind;
        } else if self.no_guess {
            settings.game.kind = BoardKind::NoGuess;
        } else if self.classic {
            settings.game.kind = BoardKind::Classic;
        }
    }
}

pub fn parse_seed(typed: &str) -> Result<u64, String> {
    typed
        .parse()
        .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn parse_count(typed: &str) -> Result<u32, String> {
    match typed.parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err(format!("a count is a whole number from 1 to {}", u32::MAX)),
    }
}

/// The cell that `--start` names, or else the centre.
pub fn start_cell(typed: Option<&str>, size: Size) -> Result<Pos, WrongArguments> {
    let Some(typed) = typed else {
        return Ok(size.centre());
    };
    if let Some((row, col)) = text::coordinates(typed)
        && let Some(cell) = size.cell(row, col)
    {
        return Ok(cell);
    }
    Err(wrong_arguments(format!(
        "--start must be ROW,COL with a row from 1 to {} and a column from 1 to {}, not \"{}\"",
        size.rows(),
        size.cols(),
        text::excerpt(typed)
    )))
}
