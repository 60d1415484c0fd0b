//! What can be wrong with a config or a theme, in words that name the cause and the mend.

use crate::formats::text;
use crate::i18n::Words;

/// Why a file is refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    /// Explains why the TOML parser stopped in `source`, at the byte `offset`.
    pub(super) fn of_syntax(source: &str, offset: usize, parser_says: &str) -> Self {
        let line = source
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        let mut is_quoted = false;
        let is_code = |&character: &char| {
            is_quoted ^= matches!(character, '"' | '\'');
            is_quoted || character != '#'
        };
        let written = source.lines().nth(line).unwrap_or_default();
        let code: String = written.chars().take_while(is_code).collect();
        let mend = match parser_says.contains("duplicate") {
            true => "it is given twice, so remove one",
            false => SYNTAX,
        };
        let cause = odd_character(&code).unwrap_or_else(|| {
            format!(
                "{} in `{}`; {mend}",
                text::printable(parser_says),
                text::excerpt(code.trim())
            )
        });
        Self {
            line: line + 1,
            cause,
        }
    }
}

const SYNTAX: &str =
    "a line is `key = value` or `[table]`, words go in \"quotes\", and a switch is true or false";

/// Names the first character that a word processor or an input method has slipped into `written`.
pub fn odd_character(written: &str) -> Option<String> {
    written.chars().find_map(|character| match character {
        '“' | '”' | '‘' | '’' | '„' | '«' | '»' | '「' | '」' => Some(format!("{character} is a curly quote; use the straight one, \"")),
        '\u{a0}' => Some("there is a no-break space here; use a plain one".into()),
        char::REPLACEMENT_CHARACTER => Some("this is not UTF-8, perhaps a curly quote or a full-width mark; type it again in ASCII, or save the file as UTF-8".into()),
        _ => (text::narrow(character) != character || matches!(character, '【' | '】'))
            .then(|| format!("'{character}' is a full-width character; type it again in ASCII (half-width)")),
    })
}

/// A key of the config that is ignored, because it is unknown or in the wrong table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub line: usize,
    pub key: String,
    pub remedy: Remedy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    DidYouMean(String),
    MoveUnder(String),
    MoveToTop,
}

impl Warning {
    pub fn describe(&self, words: &Words) -> String {
        match &self.remedy {
            Remedy::DidYouMean(nearest) => words.unknown_key(self.line, &self.key, nearest),
            Remedy::MoveUnder(table) => words.key_belongs_under(self.line, &self.key, table),
            Remedy::MoveToTop => words.key_belongs_on_top(self.line, &self.key),
        }
    }
}
