//! The config file's text to `Settings`.

use std::collections::HashSet;

use super::document::{Advice, Document, Field};
use super::keyword::{listed, same_word};
use super::setting::Section;
use super::{
    Action, DefaultLevel, Fault, Key, Keymap, Keyword, Level, LevelName, Setting, Settings, Themes,
    Warning,
};
use crate::engine::{Dimension, Spec, SpecError};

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

pub fn parse(source: &str, themes: Themes) -> Result<(Settings, Vec<Warning>), Fault> {
    let document = Document::parse(source)?;
    let mut reader = Reader { settings: Settings::defaults(themes), warnings: Vec::new() };
    let mut fields = document.versioned_fields()?;
    // `default_level` may name a level that the file defines further down.
    fields.sort_by_key(|field| field.keyword() != Some(Section::Levels));
    for field in fields {
        match field.keyword() {
            Some(Section::Levels) => reader.levels(field)?,
            Some(Section::Keys) => reader.keys(field)?,
            Some(Section::Game) => field
                .fields()?
                .into_iter()
                .try_for_each(|field| reader.setting(Some(Section::Game), field))?,
            None => reader.setting(None, field)?,
        }
    }
    reader.warnings.sort_by_key(|warning| warning.line);
    Ok((reader.settings, reader.warnings))
}

struct Reader {
    settings: Settings,
    warnings: Vec<Warning>,
}

impl Reader {
    fn setting(&mut self, section: Option<Section>, field: Field) -> Result<(), Fault> {
        let Some(setting) =
            field.keyword::<Setting>().filter(|setting| setting.section() == section)
        else {
            self.unknown(
                field,
                section,
                if section.is_none() { Section::keywords() } else { Vec::new() },
            );
            return Ok(());
        };
        let taken = field.scalar().and_then(|value| self.settings.set(setting, &value));
        taken.ok_or_else(|| {
            field.must_be(&format!("one of {}", listed(self.settings.choices(setting))))
        })
    }

    /// A setting in the wrong table is the commonest slip, so it is told where it belongs.
    fn unknown(&mut self, field: Field, section: Option<Section>, mut known: Vec<&str>) {
        known.extend(
            Setting::ALL
                .iter()
                .filter(|setting| setting.section() == section || section.is_none())
                .map(|setting| setting.keyword()),
        );
        let mut warning = field.unknown(known);
        warning.advice = match (field.keyword::<Setting>().map(Setting::section), warning.advice) {
            (Some(home), _) => Advice::BelongsIn(home.map(Section::keyword)),
            (None, _) if field.keyword::<Action>().is_some() => {
                Advice::BelongsIn(Some(Section::Keys.keyword()))
            }
            (None, nearest) => nearest,
        };
        self.warnings.push(warning);
    }

    fn keys(&mut self, table: Field) -> Result<(), Fault> {
        for field in table.fields()? {
            let Some(action) = field.keyword::<Action>() else {
                self.unknown(field, Some(Section::Keys), Action::keywords());
                continue;
            };
            let mut keys = Vec::new();
            for name in field.list(Keymap::MOST_KEYS)? {
                let key = self.free_key(name)?;
                if !keys.contains(&key) {
                    keys.push(key);
                }
            }
            self.settings.keymap.bind(action, keys);
        }
        Ok(())
    }

    fn free_key(&self, name: Field) -> Result<Key, Fault> {
        let key = name.scalar().and_then(|name| Key::from_name(&name));
        let key = key.ok_or_else(|| name.must_be("keys such as \"x\", \"space\", \"f2\", \"shift-h\" or \"ctrl-r\" (Alt cannot be bound)"))?;
        match self.settings.keymap.chosen_for(key) {
            _ if key.is_fixed() => {
                Err(name.must_be("keys other than ctrl-c and ctrl-z, which are fixed"))
            }
            Some(other) => Err(name.complaint(&format!(
                "and {} both have the key \"{}\"; give it to one of them (a capital is written shift-h)",
                other.keyword(),
                key.name()
            ))),
            None => Ok(key),
        }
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
                None => self.unknown(field, Some(Section::Levels), Dimension::keywords()),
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
