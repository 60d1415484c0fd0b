//! Strips the brackets of the lists that programs print, and gives each inner list a line.

use super::PlainLine;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
const EMPTY_BOX: char = '⬜';

pub fn unpack(lines: Vec<PlainLine>) -> Vec<PlainLine> {
    let mut unpacked = Vec::new();
    for mut line in with_wrapped_lists_joined(lines) {
        if let Some(row) = without_boxes(&line.text) {
            line.text = row;
        }
        let Some(rows) = rows_in(without_code(&line.text)) else {
            unpacked.push(line);
            continue;
        };
        for text in rows {
            let number = line.number;
            unpacked.push(PlainLine { number, text });
        }
    }
    unpacked
}

/// NumPy wraps a long row, and a JSON printer gives each number a line.
fn with_wrapped_lists_joined(lines: Vec<PlainLine>) -> Vec<PlainLine> {
    let mut joined: Vec<PlainLine> = Vec::new();
    let mut is_open = false;
    for line in lines {
        let goes_on = is_open && continues_a_list(&line.text);
        is_open = match line.text.rsplit_once('[') {
            Some((_, last_list)) => is_numbers(last_list),
            None => goes_on && !line.text.contains(']'),
        };
        match joined.last_mut() {
            Some(list) if goes_on => list.text.extend([" ", line.text.trim()]),
            _ => joined.push(line),
        }
    }
    joined
}

fn continues_a_list(line: &str) -> bool {
    let (numbers, _) = line.split_once(']').unwrap_or((line, ""));
    let is_short = |word: &str| word.len() <= "-1.0".len();
    is_numbers(numbers) && numbers.split([' ', ',']).all(is_short)
}

fn is_numbers(text: &str) -> bool {
    text.chars()
        .all(|sign| matches!(sign, '0'..='9' | '-' | '.' | ',' | ' '))
}

/// People draw a cell as a box, as in `[1][ ][F]`. `None` if the line has brackets of another kind.
fn without_boxes(line: &str) -> Option<String> {
    if line.contains(',') {
        return None;
    }
    let mut pieces = line.split('[');
    let mut row = pieces.next()?.to_owned();
    for piece in pieces {
        let (inside, after) = piece.split_once(']')?;
        let mut signs = inside.trim().chars();
        row.push(signs.next().unwrap_or(EMPTY_BOX));
        if signs.next().is_some() {
            return None;
        }
        row.push_str(after);
    }
    Some(row)
}

/// Drops the `board = array(` before a list of lists, and the `, dtype=int8)` after it.
fn without_code(mut line: &str) -> &str {
    if let Some(start) = line.find("[[") {
        line = &line[start..];
    } else if let Some((_, value)) = line.split_once("= ")
        && value.starts_with(OPENING)
    {
        line = value;
    }
    match line.rfind("]]") {
        Some(end) => &line[..=end],
        None => line,
    }
}

/// `None` unless the line is all lists. A line of brackets alone has no rows.
fn rows_in(line: &str) -> Option<Vec<String>> {
    if !line.contains(OPENING) && !line.contains(CLOSING) {
        return None;
    }
    let mut lists = Vec::new();
    let mut outside = String::new();
    let mut is_inside = false;
    for piece in line.split_inclusive(is_bracket) {
        let content = piece.trim_end_matches(is_bracket);
        if is_inside && piece.ends_with(CLOSING) {
            lists.push(content.replace('\'', ""));
        } else {
            outside += content;
        }
        is_inside = piece.ends_with(OPENING);
    }
    if outside.contains(|sign: char| !sign.is_whitespace() && !",;".contains(sign)) {
        return None;
    }
    Some(lists)
}

fn is_bracket(sign: char) -> bool {
    OPENING.contains(&sign) || CLOSING.contains(&sign)
}
