//! Finds a share code or a link in text as it comes out of a chat or a mail.
//!
//! Each of the first words is tried as the start of one. Mail programs wrap long words, so the last
//! word of a line may go on in the lines below it, as long as those hold one word each.

use std::iter::once;

use super::share_code::CodeError;
use super::{link, share_code, text};
use crate::engine::Board;

/// Longer than any code or link, with room for a title and line breaks.
const LONGEST_PASTE: usize = 64 * 1024;
const WORDS_BEFORE_CODE: usize = 40;
/// Enough for the longest code, wrapped at 14 columns.
const MOST_WRAPPED_LINES: usize = 1000;
/// Longer than any address before its query. It keeps a large grid from being searched in full.
const LONGEST_ADDRESS: usize = 500;

/// `None` if nothing in the text looks like a code or a link.
pub fn shared_board(pasted: &str) -> Option<Result<Board, CodeError>> {
    if pasted.len() > LONGEST_PASTE {
        return None;
    }
    let plain: String = pasted.chars().map(plain_character).collect();
    let plain = plain.replace("&amp;", "&");
    let lines: Vec<Vec<&str>> = text::lines(&plain)
        .map(|(_, line)| unquoted_words(line))
        .collect();
    find_board(&lines)
}

/// Undoes what keyboards and editors do to a code: wide forms, fancy dashes and capitals.
fn plain_character(character: char) -> char {
    match text::narrow(character) {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        other => other.to_ascii_lowercase(),
    }
}

fn unquoted_words(line: &str) -> Vec<&str> {
    line.trim_start_matches(['>', ' '])
        .split_whitespace()
        .collect()
}

/// The first board that can be read, or else the last error. A title that ends in a number is
/// joined to the code at first, so an earlier error would be the wrong one to report.
fn find_board(lines: &[Vec<&str>]) -> Option<Result<Board, CodeError>> {
    let mut last_error = None;
    let mut words_tried = 0;
    for (line, words) in lines.iter().enumerate() {
        for (index, &word) in words.iter().enumerate() {
            if words_tried == WORDS_BEFORE_CODE {
                return last_error.map(Err);
            }
            words_tried += 1;

            let ends_line = index + 1 == words.len();
            let lines_below = if ends_line { &lines[line + 1..] } else { &[] };
            match read_wrapped(once(word).chain(wrapped_pieces(lines_below))) {
                Some(Ok(board)) => return Some(Ok(board)),
                Some(Err(error)) => last_error = Some(error),
                None => {}
            }
        }
    }
    last_error.map(Err)
}

/// The words of the leading lines that hold one word each.
fn wrapped_pieces<'a>(lines: &[Vec<&'a str>]) -> impl Iterator<Item = &'a str> {
    lines
        .iter()
        .take(MOST_WRAPPED_LINES)
        .map_while(|words| match words[..] {
            [only] if !text::is_fence(only) => Some(only),
            _ => None,
        })
}

/// Joins pieces only until the board has all its digits, so that no later word becomes mines.
fn read_wrapped<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Result<Board, CodeError>> {
    let mut joined = String::new();
    let mut reading = None;
    let mut has_seen_short_link = false;
    for piece in pieces {
        joined += piece;

        if let Some(code) = code_in(&joined) {
            let board = share_code::read(code);
            if board.is_ok() && !has_seen_short_link {
                return Some(board);
            }
            reading = Some(board);
            continue;
        }

        reading = match link::query_in(&joined) {
            Some(Ok(query)) if query.has_all_digits() => return Some(query.board()),
            // A link may leave out its last zeros. If one more piece still leaves it short, there
            // is no telling whether that piece belongs to it.
            Some(Ok(query)) if has_seen_short_link => Some(Err(query.length_error())),
            Some(Ok(query)) => {
                has_seen_short_link = true;
                Some(query.board())
            }
            Some(Err(error)) => Some(Err(error)),
            None if joined.len() > LONGEST_ADDRESS => return None,
            None => None,
        };
    }
    reading
}

/// The part of a word that is a share code, without the punctuation around it.
fn code_in(word: &str) -> Option<&str> {
    word.split(|character: char| !character.is_ascii_alphanumeric() && character != '-')
        .find(|part| begins_like_a_code(part))
}

/// Whether it begins like `16x30-8-1`. A file name such as `16x30-99.mbf` does not.
fn begins_like_a_code(part: &str) -> bool {
    let after_each_number: Vec<&str> = part
        .split_inclusive(|character: char| !character.is_ascii_digit())
        .take(4)
        .map(|number| number.trim_start_matches(char::is_numeric))
        .collect();
    part.starts_with(char::is_numeric) && matches!(after_each_number[..], ["x", "-", "-", "-" | ""])
}
