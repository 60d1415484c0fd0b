//! Board links, which end in `?b=SIZE&m=DIGITS`. They are parsed, never fetched.

use thiserror::Error;

use super::share_code::CodeError;
use super::{bitmap, text};
use crate::engine::{Board, Minefield, Size, Spec};

const EDITOR: &str = "https://llamasweeper.com/#/game/board-editor";
/// The sites that open links cut a longer side down to this.
const LONGEST_SIDE: u8 = 100;
/// The standard sizes, which a link names by one digit.
const SHORT_SIZES: [(&str, Spec); 3] =
    [("1", Spec::EASY), ("2", Spec::NORMAL), ("3", Spec::EXPERT)];

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(
    "the sites would open a link with a side over 100 as another board; choose code, txt or mbf"
)]
pub struct TooLargeForLink;

pub fn write(minefield: &Minefield) -> Result<String, TooLargeForLink> {
    let size = minefield.size();
    if size.rows().max(size.cols()) > LONGEST_SIDE {
        return Err(TooLargeForLink);
    }
    let sides = write_size(size);
    let digits = bitmap::to_digits(minefield);
    Ok(format!("{EDITOR}?b={sides}&m={digits}"))
}

/// Any size but a standard one is the columns and then the rows, padded to the same width.
fn write_size(size: Size) -> String {
    for (name, spec) in SHORT_SIZES {
        if spec.size() == size {
            return name.into();
        }
    }
    let width = size.rows().max(size.cols()).to_string().len();
    format!("{:0width$}{:0width$}", size.cols(), size.rows())
}

fn read_size(sides: &str) -> Option<Size> {
    for (name, spec) in SHORT_SIZES {
        if name == sides {
            return Some(spec.size());
        }
    }
    let (cols, rows) = sides.split_at_checked(sides.len() / 2)?;
    Size::new(rows.parse().ok()?, cols.parse().ok()?)
}

/// The query of a board link, if the word holds one. The word must be in lower case.
pub(super) fn query_in(word: &str) -> Option<Result<LinkQuery<'_>, CodeError>> {
    let ends_query =
        |character: char| !character.is_ascii_alphanumeric() && !"=&_".contains(character);
    let is_size = |pair: &str| pair.strip_prefix("b=").and_then(text::integer).is_some();
    let query = word
        .split(ends_query)
        .find(|part| part.split('&').any(is_size))?;
    Some(LinkQuery::parse(query).ok_or(CodeError::Shape))
}

/// What a link says of its board.
pub(super) struct LinkQuery<'a> {
    size: Size,
    digits: &'a str,
}

impl<'a> LinkQuery<'a> {
    fn parse(query: &'a str) -> Option<Self> {
        let value_after = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        Some(Self {
            size: read_size(value_after("b=")?)?,
            digits: value_after("m=")?,
        })
    }

    pub fn has_all_digits(&self) -> bool {
        self.digits.len() >= bitmap::digit_count(self.size)
    }

    pub fn length_error(&self) -> CodeError {
        CodeError::Length {
            found: self.digits.len(),
            expected: bitmap::digit_count(self.size),
        }
    }

    /// Missing digits are zeros.
    pub fn board(&self) -> Result<Board, CodeError> {
        let minefield = bitmap::from_digits(self.size, self.digits).ok_or(CodeError::Digits)?;
        Ok(Board {
            minefield,
            start: None,
        })
    }
}
