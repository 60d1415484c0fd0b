//! What can be wrong with a config or a theme, in words that name the cause and the remedy.

use std::ops::Range;

use crate::formats::text;
use crate::i18n::Words;

const SYNTAX_RULES: &str =
    "a line is `key = value` or `[table]`, words go in \"quotes\", and a switch is true or false";

/// Why a file is refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    /// Explains why the TOML parser stopped at the bytes `span` of `source`.
    pub(super) fn of_syntax(source: &str, span: Option<Range<usize>>, parser_says: &str) -> Self {
        let offset = span.unwrap_or_default().start;
        let bytes_before = source.bytes().take(offset);
        let lines_before = bytes_before.filter(|&byte| byte == b'\n').count();
        let written = source.lines().nth(lines_before).unwrap_or_default();
        Self {
            line: lines_before + 1,
            cause: syntax_cause(without_comment(written), parser_says),
        }
    }
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    for (offset, character) in line.char_indices() {
        match character {
            '"' | '\'' => is_quoted = !is_quoted,
            '#' if !is_quoted => return &line[..offset],
            _ => {}
        }
    }
    line
}

fn syntax_cause(written: &str, parser_says: &str) -> String {
    if let Some(explanation) = odd_character(written) {
        return explanation;
    }

    let remedy = if parser_says.contains("duplicate") {
        "it is given twice, so remove one"
    } else {
        SYNTAX_RULES
    };
    let complaint = text::printable(parser_says);
    let excerpt = text::excerpt(written.trim());
    format!("{complaint} in `{excerpt}`; {remedy}")
}

/// Names the first character that a word processor or an input method has slipped into `written`.
pub fn odd_character(written: &str) -> Option<String> {
    written.chars().find_map(explain_if_odd)
}

fn explain_if_odd(character: char) -> Option<String> {
    let is_full_width = text::narrow(character) != character || matches!(character, '【' | '】');
    let explanation = match character {
        '“' | '”' | '‘' | '’' | '„' | '«' | '»' | '「' | '」' => {
            format!("{character} is a curly quote; use the straight one, \"")
        }
        '\u{a0}' => "there is a no-break space here; use a plain one".into(),
        char::REPLACEMENT_CHARACTER => String::from(
            "this is not UTF-8, perhaps a curly quote or a full-width mark; \
             type it again in ASCII, or save the file as UTF-8",
        ),
        wide if is_full_width => {
            format!("'{wide}' is a full-width character; type it again in ASCII (half-width)")
        }
        _ => return None,
    };
    Some(explanation)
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
