//! Reads a TOML file forgivingly, and blames faults on their line.

use std::collections::HashSet;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Keyword;
use super::keyword::{folded, same_word};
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
    pub advice: Advice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Nearest(String),
    /// It is a key of this table, or of the top of the file.
    BelongsIn(Option<&'static str>),
}

impl Warning {
    pub fn describe(&self, words: &Words) -> String {
        match &self.advice {
            Advice::Nearest(nearest) => words.unknown_key(self.line, &self.key, nearest),
            Advice::BelongsIn(Some(table)) => words.key_belongs_under(self.line, &self.key, table),
            Advice::BelongsIn(None) => words.key_belongs_on_top(self.line, &self.key),
        }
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
        let (root, errors) = DeTable::parse_recoverable(source);
        match errors.iter().find(|error| miscased_boolean(source, error).is_none()) {
            None => Ok(Self { line_starts, root: root.into_inner() }),
            Some(error) => {
                let line = line_at(&line_starts, error.span().map_or(0, |span| span.start));
                let written = source.lines().nth(line - 1).unwrap_or_default();
                Err(Fault { line, cause: syntax_cause(written, error.message()) })
            }
        }
    }

    /// The top-level keys but `version`, which is 1 where it is left out.
    pub fn versioned_fields(&'a self) -> Result<Vec<Field<'a>>, Fault> {
        let (versions, fields): (Vec<_>, _) = self
            .fields_of(&self.root)?
            .into_iter()
            .partition(|field| same_word(field.name, "version"));
        match versions.iter().find(|version| version.integer() != Some(1)) {
            Some(newer) => Err(newer.must_be("1 (a later format needs a later tui-mines)")),
            None => Ok(fields),
        }
    }

    /// Whether any key, at the top or in a table there, is given twice in different spellings.
    pub fn check_names(&'a self) -> Result<(), Fault> {
        self.fields_of(&self.root)?
            .iter()
            .filter(|field| field.value.is_table())
            .try_for_each(|table| table.fields().map(drop))
    }

    fn fields_of(&'a self, table: &'a DeTable<'a>) -> Result<Vec<Field<'a>>, Fault> {
        let mut seen = HashSet::new();
        let field = |(name, value): (&'a Spanned<_>, &'a Spanned<_>)| {
            let line = line_at(&self.line_starts, name.span().start);
            let name: &std::borrow::Cow<str> = name.get_ref();
            let field = Field { document: self, name, line, value: value.get_ref() };
            if name.contains(char::REPLACEMENT_CHARACTER) {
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

/// Where `True` or `FALSE` stands. The parser complains of these, but reads them all the same.
fn miscased_boolean(source: &str, error: &toml::de::Error) -> Option<Range<usize>> {
    let is_boolean = |span: &Range<usize>| {
        source.get(span.clone()).is_some_and(|word| {
            bool::keywords().iter().any(|known| known.eq_ignore_ascii_case(word))
        })
    };
    error.span().filter(is_boolean).filter(|_| error.message().contains("invalid boolean"))
}

/// The same lines, as a strict parser needs them.
pub fn with_small_booleans(source: &str) -> String {
    let mut strict = source.to_owned();
    for span in DeTable::parse_recoverable(source)
        .1
        .iter()
        .filter_map(|error| miscased_boolean(source, error))
    {
        strict[span].make_ascii_lowercase();
    }
    strict
}

fn line_at(line_starts: &[usize], offset: usize) -> usize {
    line_starts.partition_point(|&start| start <= offset) + 1
}

fn syntax_cause(line: &str, parser_says: &str) -> String {
    let mut is_quoted = false;
    let is_code = |&character: &char| {
        is_quoted ^= matches!(character, '"' | '\'');
        is_quoted || character != '#'
    };
    let code: String = line.chars().take_while(is_code).collect();
    let mend = match parser_says.contains("duplicate") {
        true => "it is given twice, so remove one",
        false => {
            "a line is `key = value` or `[table]`, words go in \"quotes\", and a switch is true or false"
        }
    };
    odd_character(&code).unwrap_or_else(|| {
        format!("{} in `{}`; {mend}", text::printable(parser_says), text::excerpt(code.trim()))
    })
}

/// What a word processor or an input method has slipped into `written`.
fn odd_character(written: &str) -> Option<String> {
    written.chars().find_map(|character| match character {
        '“' | '”' | '‘' | '’' | '„' | '«' | '»' | '「' | '」' => Some(format!("{character} is a curly quote; use the straight one, \"")),
        '\u{a0}' => Some("there is a no-break space here; use a plain one".into()),
        _ if text::narrow(character) != character || matches!(character, '【' | '】') => {
            Some(format!("'{character}' is a full-width character; type it again in ASCII (half-width)"))
        }
        _ => (character == char::REPLACEMENT_CHARACTER).then(|| "this is not UTF-8, perhaps a curly quote or a full-width mark; type it again in ASCII, or save the file as UTF-8".into()),
    })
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
        let odd =
            self.scalar().and_then(|value| odd_character(&value)).map(|odd| format!(": {odd}"));
        self.complaint(&format!("must be {allowed}, not {found}{}", odd.unwrap_or_default()))
    }

    pub fn unknown<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Warning {
        Warning {
            line: self.line,
            key: text::excerpt(self.name),
            advice: Advice::Nearest(self.nearest(known).into()),
        }
    }

    /// The key's meaning, where an unknown one is refused.
    pub fn known<K: Keyword>(&self) -> Result<K, Fault> {
        self.keyword().ok_or_else(|| {
            self.complaint(&format!("is unknown; did you mean {}?", self.nearest(K::keywords())))
        })
    }

    fn nearest<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> &'k str {
        let small = text::excerpt(self.name).to_lowercase();
        let likeness = |known: &str| strsim::jaro_winkler(&small, known);
        let nearest =
            known.into_iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        nearest.unwrap_or_default()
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

    /// The items of an array. A lone value is a list of one.
    pub fn list(&self, longest: usize) -> Result<Vec<Field<'a>>, Fault> {
        match self.value.as_array() {
            None => Ok(vec![*self]),
            Some(items) if items.len() > longest => {
                Err(self.complaint(&format!("has more than {longest} items; remove some")))
            }
            Some(items) => Ok(items
                .iter()
                .map(|item| Field {
                    value: item.get_ref(),
                    line: line_at(&self.document.line_starts, item.span().start),
                    ..*self
                })
                .collect()),
        }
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
