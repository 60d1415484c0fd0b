//! Board links, which end in `?b=SIZE&m=DIGITS`. They are parsed, never fetched.

use thiserror::Error;

use super::share_code::CodeError;
use super::{bitmap, text};
use crate::engine::{Board, Minefield, Size, Spec};

const EDITOR: &str = "https://llamasweeper.com/#/game/board-editor";
/// The sites that open links cut a longer side down to this.
const LONGEST_SIDE: u8 = 100;
const SHORT_SIZES: [(&str, Spec); 3] =
    [("1", Spec::EASY), ("2", Spec::NORMAL), ("3", Spec::EXPERT)];

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(
    "the sites would open a link with a side over 100 as another board; choose code, txt or mbf"
)]
pub struct TooLargeForLink;

pub fn write(minefield: &Minefield) -> Result<String, TooLargeForLink> {
    let size = minefield.size();
    let longest = size.rows().max(size.cols());
    if longest > LONGEST_SIDE {
        return Err(TooLargeForLink);
    }
    let width = longest.to_string().len();
    let short = SHORT_SIZES.iter().find(|(_, spec)| spec.size() == size);
    let sides = short.map_or_else(
        || format!("{:0width$}{:0width$}", size.cols(), size.rows()),
        |short| short.0.into(),
    );
    Ok(format!(
        "{EDITOR}?b={sides}&m={}",
        bitmap::to_digits(minefield)
    ))
}

/// The query of a board link, if the word holds one. The word must be in lower case.
pub(super) fn query(word: &str) -> Option<&str> {
    let mut parts = word
        .split(|character: char| !character.is_ascii_alphanumeric() && !"=&_".contains(character));
    let is_size = |pair: &str| pair.strip_prefix("b=").and_then(text::integer).is_some();
    parts.find(|part| part.split('&').any(is_size))
}

/// The size and the digits.
pub(super) fn parts(query: &str) -> Result<(Size, &str), CodeError> {
    let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    value("b=")
        .and_then(size)
        .zip(value("m="))
        .ok_or(CodeError::Shape)
}

pub(super) fn board(size: Size, digits: &str) -> Result<Board, CodeError> {
    Ok(Board {
        minefield: bitmap::from_digits(size, digits).ok_or(CodeError::Digits)?,
        start: None,
    })
}

fn size(sides: &str) -> Option<Size> {
    SHORT_SIZES
        .iter()
        .find(|short| short.0 == sides)
        .map(|short| short.1.size())
        .or_else(|| {
            let (cols, rows) = sides.split_at_checked(sides.len() / 2)?;
            Size::new(rows.parse().ok()?, cols.parse().ok()?)
        })
}
