//! Recognises text that people take for a board but that we cannot read, to say what it is.

use super::text;

/// A longer text that mentions a link is not itself a link.
const MOST_LINES: usize = 5;
const LINK_BEGINNINGS: [&str; 3] = ["http://", "https://", "www."];
/// Without a scheme, only these tell a link from a path such as `boards.old/a.mbf`.
const HOST_ENDINGS: [&str; 14] = [
    "com", "org", "net", "info", "online", "io", "app", "gg", "me", "cn", "de", "jp", "ru", "uk",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    /// A game id of Simon Tatham's Mines.
    TathamId,
    /// A link that holds no board.
    Link,
}

pub fn recognise(source: &str) -> Option<Unsupported> {
    let plain = source
        .to_ascii_lowercase()
        .replace("%3a", ":")
        .replace("%23", "#");
    let lines = text::lines(&plain)
        .map(|(_, line)| line)
        .filter(|line| !text::is_fence(line));
    let mut words = lines
        .clone()
        .take(MOST_LINES)
        .flat_map(str::split_whitespace);

    if words.clone().any(holds_tatham_id) {
        Some(Unsupported::TathamId)
    } else if lines.count() <= MOST_LINES && words.any(is_link) {
        Some(Unsupported::Link)
    } else {
        None
    }
}

/// An id is a size, and then `:` and the board, or `#` and a seed.
fn holds_tatham_id(word: &str) -> bool {
    let parts = word.split([':', '#']);
    let next_parts = parts.clone().skip(1);
    parts
        .zip(next_parts)
        .any(|(size, data)| is_tatham_size(size) && is_tatham_data(data))
}

/// A size is written like `9x9`, `9x9n10` or `9x9n10a`.
fn is_tatham_size(part: &str) -> bool {
    let size = part.trim_start_matches(|sign: char| sign.is_ascii_punctuation());
    let mut numbers = size.trim_end_matches('a').splitn(3, ['x', 'n']);
    size.contains('x') && numbers.all(|number| number.parse::<u32>().is_ok())
}

/// A board or a seed begins with a hex digit, perhaps after a letter that says how it is encoded.
fn is_tatham_data(part: &str) -> bool {
    let data = part.strip_prefix(['m', 'u', 'r']).unwrap_or(part);
    data.starts_with(|sign: char| sign.is_ascii_hexdigit())
}

fn is_link(word: &str) -> bool {
    let word = word.trim_start_matches(['<', '(', '"', '`']);
    if LINK_BEGINNINGS.iter().any(|start| word.starts_with(start)) {
        return true;
    }
    word.split_once('/').is_some_and(|(host, _)| is_host(host))
}

fn is_host(word: &str) -> bool {
    word.rsplit_once('.')
        .is_some_and(|(name, ending)| !name.is_empty() && HOST_ENDINGS.contains(&ending))
}
