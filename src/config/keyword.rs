//! Enums whose values are spelled out in files and on the command line.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use strum::VariantArray;

/// The most names that a message lists.
const MOST_LISTED: usize = 12;

/// Every enum that derives strum's `VariantArray` and `IntoStaticStr` is a keyword.
pub trait Keyword: Copy + VariantArray + Into<&'static str> {
    fn keyword(self) -> &'static str {
        self.into()
    }

    fn keywords() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(|value| value.keyword())
    }

    fn from_keyword(typed: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|value| same_word(value.keyword(), typed))
    }
}

impl<K: Copy + VariantArray + Into<&'static str>> Keyword for K {}

/// With `deserialize`, this lets a field say `#[serde(with = "keyword")]`.
pub fn serialize<S: Serializer>(value: &impl Keyword, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(value.keyword())
}

pub fn deserialize<'de, K: Keyword, D: Deserializer<'de>>(value: D) -> Result<K, D::Error> {
    let written = word(value)?;
    K::from_keyword(&written).ok_or_else(|| Error::custom(one_of(K::keywords())))
}

/// Any value as text. An array or a table gives the empty word, which nothing accepts.
pub fn word<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    match toml::Value::deserialize(value)? {
        toml::Value::String(word) => Ok(word),
        toml::Value::Boolean(switch) => Ok(switch.to_string()),
        _ => Ok(String::new()),
    }
}

/// Whether two names differ only by letter case, outer spaces, or `-` for `_`.
pub fn same_word(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

/// The word in small letters, without outer spaces, and with `_` for each `-`.
pub fn folded(word: &str) -> impl Iterator<Item = char> {
    let small = word.trim().chars().flat_map(char::to_lowercase);
    small.map(|character| if character == '-' { '_' } else { character })
}

/// Lists the first names, for a message that says what is allowed.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let mut shown: Vec<&str> = names.by_ref().take(MOST_LISTED).collect();
    if names.next().is_some() {
        shown.push("...");
    }
    shown.join(", ")
}

pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!("one of {}", listed(names))
}
