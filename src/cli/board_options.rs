//! The options that choose a board, shared by playing, `generate` and `simulate`.

use super::report::{WrongArguments, wrong_arguments};
use crate::config::{DefaultLevel, Keyword, LevelName, Settings, listed};
use crate::engine::{Pos, Size, Spec, SpecError};
use crate::formats::text;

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
        let is_custom = self.level.as_deref().map(LevelName::new) == Some(LevelName::Custom);
        is_custom
            && [&self.rows, &self.cols, &self.mines]
                .iter()
                .all(|given| given.is_none())
    }

    /// `last` gives the size last played, and is called only if that matters.
    pub fn spec(
        &self,
        settings: &Settings,
        last: impl FnOnce() -> Option<Spec>,
    ) -> Result<Spec, WrongArguments> {
        let level = match &self.level {
            None if settings.default_level == DefaultLevel::Last => settings.default_spec(last()),
            None => settings.default_spec(None),
            Some(name) => {
                let unknown = || {
                    format!(
                        "there is no level \"{}\"; choose from {}",
                        text::excerpt(name),
                        listed(settings.levels.names())
                    )
                };
                settings
                    .levels
                    .find(&LevelName::new(name))
                    .ok_or_else(|| wrong_arguments(unknown()))?
                    .spec
            }
        };
        let given = [&self.rows, &self.cols, &self.mines];
        // What is no number counts as 0, and so gets the message that names the range.
        let [rows, cols, mines] = given.map(|typed| {
            typed
                .as_deref()
                .map(|typed| text::integer(typed).unwrap_or(0))
        });
        level
            .resized(rows, cols, mines)
            .map_err(|error| match error {
                SpecError::SingleCell => {
                    wrong_arguments("a board needs at least 2 cells; raise --rows or --cols")
                }
                SpecError::OutOfRange { dimension, max } => {
                    let typed =
                        text::excerpt(given[dimension as usize].as_deref().unwrap_or_default());
                    wrong_arguments(format!(
                        "--{} must be a whole number from 1 to {max}, not \"{typed}\"",
                        dimension.keyword()
                    ))
                }
            })
    }
}

#[derive(Debug, Default, PartialEq, clap::Args)]
#[group(id = "kind", multiple = false)]
pub struct KindOptions {
    /// Deal boards that logic can clear
    #[arg(long)]
    no_guess: bool,
    /// Deal boards at random, which may need a guess
    #[arg(long)]
    classic: bool,
}

impl KindOptions {
    pub fn apply(&self, settings: &mut Settings) {
        settings.game.no_guess = self.no_guess || settings.game.no_guess && !self.classic;
    }
}

pub fn seed(typed: &str) -> Result<u64, String> {
    typed
        .parse()
        .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn count(typed: &str) -> Result<u32, String> {
    let count = typed.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("a count is a whole number from 1 to {}", u32::MAX))
}

pub fn start(typed: Option<&str>, size: Size) -> Result<Pos, WrongArguments> {
    let Some(typed) = typed else {
        return Ok(size.centre());
    };
    text::coordinates(typed).and_then(|(row, col)| size.cell(row, col)).ok_or_else(|| {
        let (rows, cols, typed) = (size.rows(), size.cols(), text::excerpt(typed));
        wrong_arguments(format!("--start must be ROW,COL with a row from 1 to {rows} and a column from 1 to {cols}, not \"{typed}\""))
    })
}
