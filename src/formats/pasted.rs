//! Finds a share code or a link in text as it comes out of a chat or a mail.

use super::share_code::CodeError;
use super::{bitmap, link, share_code, text};
use crate::engine::Board;

/// Longer than any code or link, with room for a title and line breaks.
const LONGEST_PASTE: usize = 64 << 10;
const WORDS_BEFORE_CODE: usize = 40;
/// Enough for the longest code, wrapped at 14 columns.
const MOST_WRAPPED_LINES: usize = 1000;
/// Longer than any address before its query. It keeps a large grid from being searched in full.
const LONGEST_ADDRESS: usize = 500;

type Attempt = Result<Board, CodeError>;

/// `None` if nothing in the text looks like a code or a link.
pub fn shared_board(pasted: &str) -> Option<Attempt> {
    let plain = |character| match text::narrow(character) {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        other => other.to_ascii_lowercase(),
    };
    let pasted = (pasted.len() <= LONGEST_PASTE).then(|| {
        pasted
            .chars()
            .map(plain)
            .collect::<String>()
            .replace("&amp;", "&")
    })?;
    let unquoted = text::lines(&pasted).map(|(_, line)| line.trim_start_matches(['>', ' ']));
    let lines: Vec<Vec<&str>> = unquoted
        .map(|line| line.split_whitespace().collect())
        .collect();
    // A wrapped code begins as a line's last word, and goes on in lines of one word each.
    let runs = lines.iter().enumerate().flat_map(|(index, words)| {
        let wrapped = lines[index + 1..].iter().map_while(|line| {
            if let [only] = line[..] {
                Some(only)
            } else {
                None
            }
        });
        let wrapped = wrapped
            .take_while(|word| !text::is_fence(word))
            .take(MOST_WRAPPED_LINES);
        (1..).zip(words).map(move |(nth, &word)| {
            [word]
                .into_iter()
                .chain(wrapped.clone().filter(move |_| nth == words.len()))
        })
    });
    let readings: Vec<Attempt> = runs
        .take(WORDS_BEFORE_CODE)
        .filter_map(read_wrapped)
        .collect();
    // A title that ends in a number is joined to the code at first, so the last error is the best.
    readings
        .iter()
        .find(|reading| reading.is_ok())
        .or(readings.last())
        .cloned()
}

/// Joins pieces only until the board has all its digits, so that no later word becomes mines.
fn read_wrapped<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Attempt> {
    let (mut joined, mut reading, mut had_digits) = (String::new(), None, false);
    for piece in pieces {
        joined += piece;
        reading = match (code_in(&joined), link::query(&joined)) {
            (Some(code), _) => Some(share_code::read(code)),
            (None, Some(query)) => match link::parts(query) {
                Ok((size, digits)) if digits.len() >= bitmap::digit_count(size) => {
                    return Some(link::board(size, digits));
                }
                // A link may leave out its last zeros, so a further word may not belong to it.
                Ok((size, digits)) if had_digits => Some(Err(CodeError::Length {
                    found: digits.len(),
                    expected: bitmap::digit_count(size),
                })),
                Ok((size, digits)) => {
                    had_digits = true;
                    Some(link::board(size, digits))
                }
                Err(error) => Some(Err(error)),
            },
            (None, None) if joined.len() > LONGEST_ADDRESS => return None,
            (None, None) => None,
        };
        if reading.as_ref().is_some_and(Result::is_ok) && !had_digits {
            break;
        }
    }
    reading
}

/// The part of a word that begins like `16x30-8-1`. A file name such as `16x30-99.mbf` does not.
fn code_in(word: &str) -> Option<&str> {
    let mut parts =
        word.split(|character: char| !character.is_ascii_alphanumeric() && character != '-');
    parts.find(|part| {
        let numbers = part.split_inclusive(|character: char| !character.is_ascii_digit());
        let ends: Vec<&str> = numbers
            .take(4)
            .map(|number| number.trim_start_matches(char::is_numeric))
            .collect();
        part.starts_with(char::is_numeric) && matches!(ends[..], ["x", "-", "-", "-" | ""])
    })
}
