//! Hands a TOML file to serde, a table at a time, so that each fault can name its line.
//!
//! A `Document` is the file, a `Table` is one of its tables, and a `TomlEntry` is a key with its
//! value. Letter case and quotes are forgiven here, so the types that are read need not allow for
//! them: `Mines = "12"` reads like `mines = 12`.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue, Deserializer};

use super::fault::{Fault, odd_character};
use super::keyword::{folded, same_word};
use crate::formats::text::{self, Decoded};

/// The only value that a file's `version` key may have.
const VERSION: i64 = 1;

pub struct Document {
    /// The file's text, with `True` and `FALSE` in the small letters that TOML demands.
    pub text: String,
    /// Whether every byte of the file could be decoded.
    is_lossless: bool,
    /// The offset in `text` of each line but the first.
    line_starts: Vec<usize>,
}

#[derive(Default)]
pub struct Table<'a> {
    /// These are in the file's order.
    pub entries: Vec<TomlEntry<'a>>,
}

/// One key and its value.
#[derive(Clone)]
pub struct TomlEntry<'a> {
    document: &'a Document,
    pub name: String,
    pub line: usize,
    value: DeValue<'a>,
}

impl Document {
    pub fn new(file: &[u8]) -> Self {
        let decoded = Decoded::new(file);
        let text = with_lowercase_booleans(decoded.text);
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self {
            text,
            is_lossless: decoded.is_lossless,
            line_starts,
        }
    }

    /// The top of the file. Its `version` key is checked here, and left out.
    pub fn root(&self) -> Result<Table<'_>, Fault> {
        let parsed = DeTable::parse(&self.text)
            .map_err(|error| Fault::of_syntax(&self.text, error.span(), error.message()))?;
        let mut root = self.table(parsed.into_inner())?;

        if let Some(version) = root.take("version")
            && version.integer() != Some(VERSION)
        {
            return Err(version.must_be("1 (a later format needs a later tui-mines)"));
        }
        Ok(root)
    }

    fn table<'a>(&'a self, parsed: DeTable<'a>) -> Result<Table<'a>, Fault> {
        let mut entries = Vec::new();
        let mut seen = HashSet::new();
        for (name, value) in parsed {
            let entry = TomlEntry {
                document: self,
                line: self.line_of(&name),
                name: name.into_inner().into_owned(),
                value: value.into_inner(),
            };
            if !self.is_lossless && entry.name.contains(char::REPLACEMENT_CHARACTER) {
                return Err(entry.fault("is not in UTF-8; save the file as UTF-8"));
            }
            if !seen.insert(entry.folded_name()) {
                return Err(entry.fault("is given twice; remove one"));
            }
            entries.push(entry);
        }
        Ok(Table { entries })
    }

    fn line_of<T>(&self, item: &Spanned<T>) -> usize {
        let offset = item.span().start;
        let lines_before = self.line_starts.partition_point(|&start| start <= offset);
        lines_before + 1
    }
}

/// Changes only the words that the parser refuses as booleans, so strings and comments are safe.
fn with_lowercase_booleans(mut text: String) -> String {
    let (_, errors) = DeTable::parse_recoverable(&text);
    for error in errors {
        if error.message().contains("invalid boolean")
            && let Some(span) = error.span()
            && let Some(word) = text.get_mut(span)
        {
            word.make_ascii_lowercase();
        }
    }
    text
}

impl<'a> Table<'a> {
    pub fn get(&self, name: &str) -> Option<&TomlEntry<'a>> {
        self.entries.iter().find(|entry| entry.is_named(name))
    }

    fn take(&mut self, name: &str) -> Option<TomlEntry<'a>> {
        let index = self.entries.iter().position(|entry| entry.is_named(name))?;
        Some(self.entries.remove(index))
    }

    /// Removes an inner table and returns it. One that the file leaves out is empty.
    pub fn take_table(&mut self, name: &str) -> Result<Self, Fault> {
        match self.take(name) {
            Some(entry) => entry.table(),
            None => Ok(Self::default()),
        }
    }

    /// Reads the table as a `T`, and also returns the entries that `T` has no field for.
    pub fn read<T: DeserializeOwned>(&self) -> Result<(T, Vec<TomlEntry<'a>>), Fault> {
        let mut ignored_names = HashSet::new();
        let outcome = serde_ignored::deserialize(self.deserializer(), |path| {
            ignored_names.insert(path.to_string());
        });
        let value = outcome.map_err(|error| self.fault_of(&error))?;

        let ignored = self
            .entries
            .iter()
            .filter(|entry| ignored_names.contains(&entry.folded_name()))
            .cloned()
            .collect();
        Ok((value, ignored))
    }

    /// Each entry gets its index as its span, so that `fault_of` can trace an error back to it.
    fn deserializer(&self) -> Deserializer<'static> {
        let mut table = DeTable::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let name = Spanned::new(index..index, entry.folded_name().into());
            let value = Spanned::new(index..index, entry.plain_value());
            table.insert(name, value);
        }
        Deserializer::from(Spanned::new(0..0, table))
    }

    fn fault_of(&self, error: &toml::de::Error) -> Fault {
        let message = error.message();
        let Some(entry) = error.span().and_then(|span| self.entries.get(span.start)) else {
            return Fault {
                line: 1,
                cause: text::printable(message),
            };
        };

        // serde's own messages end in "expected ...", and ours say only what is allowed.
        let allowed = match message.rsplit_once(", expected ") {
            Some((_, expected)) => expected,
            None => message,
        };
        entry.must_be(&allowed.replace("a boolean", "one of true, false"))
    }
}

impl<'a> TomlEntry<'a> {
    pub fn is_named(&self, name: &str) -> bool {
        same_word(&self.name, name)
    }

    /// The key's name as the settings' fields spell it: `No-Guess` gives `no_guess`.
    pub fn folded_name(&self) -> String {
        folded(&self.name).collect()
    }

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
            let kind = self.value.type_str();
            return self.fault(&format!("must be {allowed}, not this {kind}"));
        };

        let refusal = format!("must be {allowed}, not \"{}\"", text::excerpt(&found));
        match odd_character(&found) {
            Some(explanation) => self.fault(&format!("{refusal}: {explanation}")),
            None => self.fault(&refusal),
        }
    }

    /// The known name that is most like this key's.
    pub fn nearest<'k>(&self, known: &[&'k str]) -> &'k str {
        let typed = text::excerpt(&self.name).to_lowercase();
        let likeness = |name: &str| strsim::jaro_winkler(&typed, name);
        known
            .iter()
            .copied()
            .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
            .unwrap_or_default()
    }

    pub fn table(&self) -> Result<Table<'a>, Fault> {
        match self.value.as_table() {
            Some(table) => self.document.table(table.clone()),
            None => Err(self.must_be("a table, under a [heading] of its own")),
        }
    }

    /// The items of an array, each with its own line. A lone value is a list of one.
    pub fn items(&self) -> Vec<Self> {
        let Some(array) = self.value.as_array() else {
            return vec![self.clone()];
        };
        array
            .iter()
            .map(|item| Self {
                document: self.document,
                name: text::excerpt(&self.name),
                line: self.document.line_of(item),
                value: item.get_ref().clone(),
            })
            .collect()
    }

    /// A single value as text, so that `9` and `"9"` read alike.
    pub fn text(&self) -> Option<String> {
        match &self.value {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Boolean(switch) => Some(switch.to_string()),
            DeValue::Float(number) => Some(number.as_str().into()),
            DeValue::Integer(number) => {
                let digits = number.as_str();
                match i64::from_str_radix(digits, number.radix()) {
                    Ok(parsed) => Some(parsed.to_string()),
                    Err(_) => Some(digits.into()),
                }
            }
            _ => None,
        }
    }

    fn integer(&self) -> Option<i64> {
        integer(&self.text()?)
    }

    /// The value that serde is given: a boolean, a string, or an empty array for anything else.
    fn plain_value(&self) -> DeValue<'static> {
        let Some(text) = self.text() else {
            return DeValue::Array(DeArray::new());
        };
        match text.trim().to_lowercase().parse::<bool>() {
            Ok(switch) => DeValue::Boolean(switch),
            Err(_) => DeValue::String(text.into()),
        }
    }
}

/// Reads a whole number, which may be written `12.0`.
pub fn integer(written: &str) -> Option<i64> {
    text::integer(written.trim_end_matches(".0"))
}
