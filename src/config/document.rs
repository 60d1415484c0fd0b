//! Reads a TOML file forgivingly, and blames faults on their line.

use std::collections::HashSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Keyword;
use super::keyword::folded;
use crate::formats::text;
use crate::i18n::Words;

/// Why a file is refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

/// A key that means nothing here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: usize,
    pub key: String,
    pub nearest: String,
}

impl Warning {
    pub fn describe(&self, words: &Words) -> String {
        words.unknown_key(self.line, &self.key, &self.nearest)
    }
}

pub struct Document<'a> {
    line_starts: Vec<usize>,
    root: DeTable<'a>,
}

/// One key and its value.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    document: &'a Document<'a>,
    pub name: &'a str,
    pub line: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        let line_starts: Vec<usize> = source.match_indices('\n').map(|(at, _)| at + 1).collect();
        match DeTable::parse(source) {
            Ok(root) => Ok(Self { line_starts, root: root.into_inner() }),
            Err(error) => {
                let line = line_at(&line_starts, error.span().map_or(0, |span| span.start));
                let written = source.lines().nth(line - 1).unwrap_or_default();
                Err(Fault { line, cause: syntax_cause(written, error.message()) })
            }
        }
    }

    pub fn fields(&'a self) -> Result<Vec<Field<'a>>, Fault> {
        self.fields_of(&self.root)
    }

    fn fields_of(&'a self, table: &'a DeTable<'a>) -> Result<Vec<Field<'a>>, Fault> {
        let mut seen = HashSet::new();
        let field = |(name, value): (&'a Spanned<_>, &'a Spanned<_>)| {
            let line = line_at(&self.line_starts, name.span().start);
            let name: &std::borrow::Cow<str> = name.get_ref();
            let field = Field { document: self, name, line, value: value.get_ref() };
            if name.chars().any(|character| text::raw_byte(character).is_some()) {
                return Err(field.fault("this name is not in UTF-8; save the file as UTF-8"));
            }
            match seen.insert(folded(name).collect::<String>()) {
                true => Ok(field),
                false => Err(field.complaint("is given twice; remove one")),
            }
        };
        table.iter().map(field).collect()
    }
}

fn line_at(line_starts: &[usize], offset: usize) -> usize {
    line_starts.partition_point(|&start| start <= offset) + 1
}

fn syntax_cause(line: &str, parser_says: &str) -> String {
    let code = line.split_once(" #").map_or(line, |(code, _)| code);
    let curly = code.chars().find(|character| "“”‘’„«»「」".contains(*character));
    let full_width = code.chars().find(|&character| {
        text::narrow(character) != character || "【】\u{a0}".contains(character)
    });
    match (curly, full_width) {
        (Some(quote), _) => format!("{quote} is a curly quote; use the straight one, \""),
        (_, Some('\u{a0}')) => "there is a no-break space here; use a plain one".into(),
        (_, Some(mark)) => {
            format!("'{mark}' is a full-width character; type it again in ASCII (half-width)")
        }
        _ => format!(
            "{} in `{}`; a line is `key = value`, `[table]` or a # comment, and words go in \"quotes\"",
            text::printable(parser_says),
            text::excerpt(line.trim()),
        ),
    }
}

impl<'a> Field<'a> {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { line: self.line, cause: cause.into() }
    }

    /// A fault that begins with this key's name.
    pub fn complaint(&self, complaint: &str) -> Fault {
        self.fault(format!("{} {complaint}", text::excerpt(self.name)))
    }

    /// Refuses the value, and says what is allowed.
    pub fn must_be(&self, allowed: &str) -> Fault {
        let found = match self.scalar() {
            Some(value) => format!("\"{}\"", text::excerpt(&value)),
            None => format!("this {}", self.value.type_str()),
        };
        self.complaint(&format!("must be {allowed}, not {found}"))
    }

    pub fn unknown<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Warning {
        let key = text::excerpt(self.name);
        let small = key.to_lowercase();
        // A known key may be given with its table, as in `game.flag_chord`.
        let likeness =
            |known: &str| strsim::jaro_winkler(&small, known.rsplit('.').next().unwrap_or(known));
        let nearest =
            known.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        Warning { line: self.line, key, nearest: nearest.unwrap_or_default().into() }
    }

    pub fn keyword<K: Keyword>(&self) -> Option<K> {
        K::from_keyword(self.name)
    }

    pub fn fields(&self) -> Result<Vec<Field<'a>>, Fault> {
        let table = self
            .value
            .as_table()
            .ok_or_else(|| self.must_be("a table, under a [heading] of its own"))?;
        self.document.fields_of(table)
    }

    /// A single value as text, so that `9` and `"9"` read alike.
    pub fn scalar(&self) -> Option<String> {
        match self.value {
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

    pub fn integer(&self) -> Option<i64> {
        text::integer(self.scalar()?.trim_end_matches(".0"))
    }
}
