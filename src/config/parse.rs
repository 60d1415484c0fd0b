//! The config file's text to `Settings`.

use std::collections::HashSet;

use super::document::{Document, Field};
use super::keyword::{keywords, same_word};
use super::{DefaultLevel, Fault, Keyword, Level, LevelName, Settings, Warning};
use crate::engine::{Dimension, Spec, SpecError};

keywords! {
    pub enum TopKey {
        DefaultLevel = "default_level",
        Levels = "levels",
    }
}

impl Keyword for Dimension {
    const ALL: &'static [Self] = &Self::ALL;

    fn keyword(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Mines => "mines",
        }
    }
}

pub fn parse(source: &str) -> Result<(Settings, Vec<Warning>), Fault> {
    let document = Document::parse(source)?;
    let mut reader = Reader::default();
    let mut default_level = None;
    for field in document.fields()? {
        match field.keyword() {
            Some(TopKey::DefaultLevel) => default_level = Some(field),
            Some(TopKey::Levels) => reader.levels(field)?,
            None => reader.warnings.push(field.unknown(TopKey::keywords())),
        }
    }
    // It may name a level that the file defines further down.
    if let Some(field) = default_level {
        reader.default_level(field)?;
    }
    Ok((reader.settings, reader.warnings))
}

#[derive(Default)]
struct Reader {
    settings: Settings,
    warnings: Vec<Warning>,
}

impl Reader {
    fn default_level(&mut self, field: Field) -> Result<(), Fault> {
        let levels = &self.settings.levels;
        let chosen = field.scalar().and_then(|name| match same_word(&name, DefaultLevel::LAST) {
            true => Some(DefaultLevel::Last),
            false => Some(DefaultLevel::Named(levels.find(&LevelName::new(&name))?.name.clone())),
        });
        let allowed = || format!("one of {}, {}", DefaultLevel::LAST, levels.listed());
        self.settings.default_level = chosen.ok_or_else(|| field.must_be(&allowed()))?;
        Ok(())
    }

    fn levels(&mut self, table: Field) -> Result<(), Fault> {
        let mut seen = HashSet::new();
        for field in table.fields()? {
            let name = LevelName::new(field.name);
            if name.keyword().is_empty() || same_word(field.name, DefaultLevel::LAST) {
                return Err(field.fault("a level needs a name, and one other than \"last\""));
            }
            if !seen.insert(name.keyword().to_owned()) {
                return Err(
                    field.complaint(&format!("is the level {} again; remove one", name.keyword()))
                );
            }
            let spec = self.level(field, &name)?;
            self.settings.levels.set(Level { name, spec });
        }
        Ok(())
    }

    fn level(&mut self, table: Field, name: &LevelName) -> Result<Spec, Fault> {
        let mut given = [None; 3];
        let earlier_warnings = self.warnings.len();
        for field in table.fields()? {
            match field.keyword::<Dimension>() {
                Some(dimension) => given[dimension as usize] = Some(field),
                None => self.warnings.push(field.unknown(Dimension::keywords())),
            }
        }
        let value = |dimension: Dimension| match (given[dimension as usize], name) {
            // What is no number is out of range, and gets the message with the range.
            (Some(field), _) => Ok(field.integer().unwrap_or(0)),
            (None, LevelName::Own(_)) => {
                let slip = self.warnings.get(earlier_warnings);
                let slip =
                    slip.map(|slip| format!(" (\"{}\" is unknown)", slip.key)).unwrap_or_default();
                Err(table.complaint(&format!(
                    "has no {}{slip}; a new level needs rows, cols and mines",
                    dimension.keyword()
                )))
            }
            (None, _) => Ok(self.settings.levels.spec(name).get(dimension).into()),
        };
        let spec =
            Spec::new(value(Dimension::Rows)?, value(Dimension::Cols)?, value(Dimension::Mines)?);
        spec.map_err(|error| match error {
            SpecError::SingleCell => {
                table.complaint("needs at least 2 cells; add a row or a column")
            }
            SpecError::OutOfRange { dimension, max } => match given[dimension as usize] {
                Some(field) => field.must_be(&format!("a whole number from 1 to {max}")),
                None => table
                    .complaint(&format!("is too small for its mines; set mines from 1 to {max}")),
            },
        })
    }
}
