//! Hands a TOML file to serde, a table at a time, and blames each fault on its line.
//!
//! Letter case and quotes are forgiven here, so the types that are read need not know of them.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue, Deserializer};

use super::fault::{Fault, odd_character};
use super::keyword::{folded, same_word};
use crate::formats::text::{self, Decoded};

pub struct Document {
    /// The file's text, with `True` and `FALSE` in the small letters that TOML demands.
    pub text: String,
    is_lossless: bool,
    line_starts: Vec<usize>,
}

/// The entries of one table, in the file's order.
#[derive(Default)]
pub struct Table<'a>(pub Vec<Entry<'a>>);

/// One key and its value.
#[derive(Clone)]
pub struct Entry<'a> {
    document: &'a Document,
    pub name: String,
    pub line: usize,
    value: DeValue<'a>,
}

impl Document {
    pub fn new(file: &[u8]) -> Self {
        let Decoded {
            mut text,
            is_lossless,
        } = Decoded::new(file);
        let errors = DeTable::parse_recoverable(&text).1;
        for error in errors
            .iter()
            .filter(|error| error.message().contains("invalid boolean"))
        {
            let word = error.span().and_then(|span| text.get_mut(span));
            word.map(str::make_ascii_lowercase);
        }
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self {
            text,
            is_lossless,
            line_starts,
        }
    }

    /// The top of the file without `version`, which must be 1 if it is given.
    pub fn root(&self) -> Result<Table<'_>, Fault> {
        let root = DeTable::parse(&self.text).map_err(|error| {
            Fault::of_syntax(
                &self.text,
                error.span().unwrap_or_default().start,
                error.message(),
            )
        })?;
        let mut root = self.table(root.into_inner())?;
        match root
            .take("version")
            .filter(|version| version.integer() != Some(1))
        {
            Some(newer) => Err(newer.must_be("1 (a later format needs a later tui-mines)")),
            None => Ok(root),
        }
    }

    fn table<'a>(&'a self, table: DeTable<'a>) -> Result<Table<'a>, Fault> {
        let mut seen = HashSet::new();
        let entries = table.into_iter().map(|(name, value)| {
            let (line, name) = (self.line_of(&name), name.into_inner().into_owned());
            let entry = Entry {
                document: self,
                name,
                line,
                value: value.into_inner(),
            };
            if !self.is_lossless && entry.name.contains(char::REPLACEMENT_CHARACTER) {
                return Err(entry.fault("is not in UTF-8; save the file as UTF-8"));
            }
            let is_new = seen.insert(folded(&entry.name).collect::<String>());
            if is_new {
                Ok(entry)
            } else {
                Err(entry.fault("is given twice; remove one"))
            }
        });
        entries.collect::<Result<_, _>>().map(Table)
    }

    fn line_of<T>(&self, item: &Spanned<T>) -> usize {
        self.line_starts
            .partition_point(|&start| start <= item.span().start)
            + 1
    }
}

impl<'a> Table<'a> {
    pub fn get(&self, name: &str) -> Option<&Entry<'a>> {
        self.0.iter().find(|entry| same_word(&entry.name, name))
    }

    fn take(&mut self, name: &str) -> Option<Entry<'a>> {
        self.0
            .extract_if(.., |entry| same_word(&entry.name, name))
            .next()
    }

    /// Removes an inner table. One that the file leaves out is empty.
    pub fn take_table(&mut self, name: &str) -> Result<Self, Fault> {
        self.take(name)
            .map_or(Ok(Self::default()), |entry| entry.table())
    }

    /// Reads the table as a `T`, and also returns the entries that `T` has no field for.
    pub fn read<T: DeserializeOwned>(&self) -> Result<(T, Vec<Entry<'a>>), Fault> {
        let key = |entry: &Entry| folded(&entry.name).collect::<String>();
        // Each span is the entry's index, so that an error leads back to its entry.
        let entries = self.0.iter().enumerate().map(|(at, entry)| {
            (
                Spanned::new(at..at, key(entry).into()),
                Spanned::new(at..at, entry.plain_value()),
            )
        });
        let table = Deserializer::from(Spanned::new(0..0, entries.collect::<DeTable>()));
        let mut ignored = HashSet::new();
        let read = serde_ignored::deserialize(table, |path| _ = ignored.insert(path.to_string()));
        let read = read.map_err(|error| {
            // serde's own messages end in "expected ...", and ours say only what is allowed.
            let allowed = error
                .message()
                .rsplit(", expected ")
                .next()
                .unwrap_or_default();
            match error.span().and_then(|span| self.0.get(span.start)) {
                Some(entry) => entry.must_be(&allowed.replace("a boolean", "one of true, false")),
                None => Fault {
                    line: 1,
                    cause: text::printable(error.message()),
                },
            }
        })?;
        Ok((
            read,
            self.0
                .iter()
                .filter(|entry| ignored.contains(&key(entry)))
                .cloned()
                .collect(),
        ))
    }
}

impl<'a> Entry<'a> {
    /// A fault whose sentence begins with this key's name.
    pub fn fault(&self, rest: &str) -> Fault {
        Fault {
            line: self.line,
            cause: format!("{} {rest}", text::excerpt(&self.name)),
        }
    }

    /// Refuses the value, and says what is allowed.
    pub fn must_be(&self, allowed: &str) -> Fault {
        let Some(found) = self.text() else {
            return self.fault(&format!(
                "must be {allowed}, not this {}",
                self.value.type_str()
            ));
        };
        let odd = odd_character(&found)
            .map(|odd| format!(": {odd}"))
            .unwrap_or_default();
        self.fault(&format!(
            "must be {allowed}, not \"{}\"{odd}",
            text::excerpt(&found)
        ))
    }

    /// The known name that is most like this key's.
    pub fn nearest<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> &'k str {
        let small = text::excerpt(&self.name).to_lowercase();
        let likeness = |known: &str| strsim::jaro_winkler(&small, known);
        known
            .into_iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .unwrap_or_default()
    }

    pub fn table(&self) -> Result<Table<'a>, Fault> {
        let not_a_table = || self.must_be("a table, under a [heading] of its own");
        self.document
            .table(self.value.as_table().ok_or_else(not_a_table)?.clone())
    }

    /// The items of an array, each with its own line. A lone value is a list of one.
    pub fn items(&self) -> Vec<Self> {
        let Self { document, name, .. } = self;
        let item = |item: &Spanned<DeValue<'a>>| {
            let (line, value) = (document.line_of(item), item.get_ref().clone());
            Self {
                document,
                name: text::excerpt(name),
                line,
                value,
            }
        };
        let items = self
            .value
            .as_array()
            .map(|items| items.iter().map(item).collect());
        items.unwrap_or_else(|| vec![self.clone()])
    }

    /// A single value as text, so that `9` and `"9"` read alike.
    pub fn text(&self) -> Option<String> {
        match &self.value {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Boolean(switch) => Some(switch.to_string()),
            DeValue::Float(number) => Some(number.as_str().into()),
            DeValue::Integer(number) => {
                let parsed = i64::from_str_radix(number.as_str(), number.radix());
                Some(parsed.map_or_else(|_| number.as_str().into(), |number| number.to_string()))
            }
            _ => None,
        }
    }

    fn integer(&self) -> Option<i64> {
        integer(&self.text()?)
    }

    /// What serde sees: a switch, a string, or an empty array in the place of anything else.
    fn plain_value(&self) -> DeValue<'static> {
        let Some(text) = self.text() else {
            return DeValue::Array(DeArray::new());
        };
        text.trim()
            .to_lowercase()
            .parse()
            .map_or(DeValue::String(text.into()), DeValue::Boolean)
    }
}

/// A whole number, which may be written `12.0`.
pub fn integer(written: &str) -> Option<i64> {
    text::integer(written.trim_end_matches(".0"))
}
