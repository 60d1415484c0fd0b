//! Strips what chats, forums and spreadsheets put around the cells of a grid.

mod labels;
mod lists;

use unicode_width::UnicodeWidthChar;

use crate::formats::text;

const FENCE: &str = "```";
const SPOILER: &str = "||";
/// The letters that rows are usually written in. Others after a fence name the code's language.
const ROW_LETTERS: &str = "fhmoux";
/// A name between colons that is shorter than this, and is not known, is no emoji.
const SHORTEST_UNKNOWN_NAME: usize = 4;

/// A line in lower case and without markup. It keeps its spaces, which may be cells.
pub struct PlainLine {
    pub number: usize,
    pub text: String,
}

/// A line may become several, as a list of lists does. A code fence gets a line of its own.
pub fn strip<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<PlainLine> {
    let mut plain = Vec::new();
    for (number, written) in lines {
        let line = plain_characters(written);
        for text in around_fences(without_quote_marks(&line)) {
            plain.push(PlainLine { number, text });
        }
    }
    let mut plain = lists::unpack(plain);
    labels::remove(&mut plain);
    plain
}

/// Also drops what has no width of its own, such as the marks that make a digit an emoji.
pub fn plain_characters(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match text::narrow(character) {
            '│' | '┃' | '║' => plain.push('|'),
            '−' | '–' | '—' => plain.push('-'),
            other if other.width() == Some(0) => {}
            other => plain.push(other.to_ascii_lowercase()),
        }
    }
    plain
}

/// Quotes may be nested. `>!` opens a spoiler, and no quote.
fn without_quote_marks(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start().strip_prefix('>')
        && !quoted.starts_with('!')
    {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

/// In a chat the first and the last row may share their line with a fence.
fn around_fences(line: &str) -> Vec<String> {
    let fence = FENCE.to_owned();
    if let Some(rest) = line.trim_start().strip_prefix(FENCE) {
        let row = without_inline_marks(rest);
        if row.trim().is_empty() || names_a_language(&row) {
            return vec![fence];
        }
        return vec![fence, row];
    }
    match line.trim_end().strip_suffix(FENCE) {
        Some(row) => vec![without_inline_marks(row), fence],
        None => vec![without_inline_marks(line)],
    }
}

fn names_a_language(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_ascii_alphabetic();
    text.trim_start().starts_with(is_letter)
        && text.contains(|sign| is_letter(sign) && !ROW_LETTERS.contains(sign))
}

fn without_inline_marks(line: &str) -> String {
    let line = with_emoji_as_signs(line);
    let line = without_spoilers(&line);
    let line = without_quotation_marks(&line);
    let line = without_escapes(&line);
    without_borders(&line).to_owned()
}

/// Reddit writes `>!1!<`, and Discord `||1||`. A bar that stands alone belongs to a table.
fn without_spoilers(line: &str) -> String {
    let line = line.replace(">!", "").replace("!<", "");
    if !line.contains(SPOILER) || line.replace(SPOILER, "").contains('|') {
        return line;
    }
    line.split(SPOILER).map(without_padding).collect()
}

/// Spaces alone are no padding, since they may be a cell.
fn without_padding(piece: &str) -> &str {
    let cell = piece.trim();
    if cell.chars().count() == 1 {
        cell
    } else {
        piece
    }
}

/// A list of strings also has a comma after each.
fn without_quotation_marks(line: &str) -> String {
    let line = line.trim_end().strip_suffix("\",").unwrap_or(line);
    line.replace(['"', '`'], "")
}

/// Markdown needs `\*` for a star, and may end a line with a backslash.
fn without_escapes(line: &str) -> String {
    let line = line.strip_suffix('\\').unwrap_or(line);
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        if "*_#-.".contains(character) && plain.ends_with('\\') {
            plain.pop();
        }
        plain.push(character);
    }
    plain
}

/// Discord copies an emoji as its name, such as `:one:`.
fn with_emoji_as_signs(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut rest = line;
    while let Some((before, opened)) = rest.split_once(':') {
        plain.push_str(before);
        if let Some((name, after)) = opened.split_once(':')
            && let Some(sign) = emoji_named(name)
        {
            plain.push(sign);
            rest = after;
        } else {
            plain.push(':');
            rest = opened;
        }
    }
    plain + rest
}

fn emoji_named(name: &str) -> Option<char> {
    const DIGITS: [&str; 9] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    if let Some(digit) = DIGITS.iter().position(|&known| known == name) {
        return char::from_digit(digit as u32, 10);
    }
    let is_name = name.chars().all(|sign| matches!(sign, 'a'..='z' | '_'));
    match name {
        "bomb" => Some('💣'),
        "boom" | "collision" => Some('💥'),
        "triangular_flag_on_post" | "triangular_flag" | "flag" => Some('🚩'),
        "question" | "grey_question" => Some('❓'),
        "white_large_square" => Some('⬜'),
        "black_large_square" => Some('⬛'),
        "blue_square" => Some('🟦'),
        "x" => Some('❌'),
        _ if is_name && name.len() >= SHORTEST_UNKNOWN_NAME => Some('■'),
        _ => None,
    }
}

/// The bars at the two ends of a table's row.
fn without_borders(line: &str) -> &str {
    let line = line.trim_start().strip_prefix('|').unwrap_or(line);
    line.trim_end().strip_suffix('|').unwrap_or(line)
}
