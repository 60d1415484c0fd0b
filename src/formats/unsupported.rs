//! Recognises text that people take for a board but that we cannot read, to say what it is.

use thiserror::Error;

use super::text;

/// A longer text that mentions a link is not itself a link.
const MOST_LINES: usize = 5;
/// Without a scheme, only these tell a link from a path such as `boards.old/a.mbf`.
const HOST_ENDINGS: [&str; 14] = [
    "com", "org", "net", "info", "online", "io", "app", "gg", "me", "cn", "de", "jp", "ru", "uk",
];

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unsupported {
    #[error(
        "it is a game id of Simon Tatham's Mines, which is not supported; give a share code, a ?b=&m= link, MBF or a text layout"
    )]
    TathamId,
    #[error(
        "this link holds no board, and links are never fetched; give a ?b=&m= link, or download the file and give that"
    )]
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
        return Some(Unsupported::TathamId);
    }
    (lines.count() <= MOST_LINES && words.any(is_link)).then_some(Unsupported::Link)
}

/// An id is a size such as `9x9` or `9x9n10`, and then `:` and the board, or `#` and a seed.
fn holds_tatham_id(word: &str) -> bool {
    let parts = word.split([':', '#']);
    parts.clone().zip(parts.skip(1)).any(|(size, rest)| {
        let size = size.trim_start_matches(|c: char| c.is_ascii_punctuation());
        let mut numbers = size.trim_end_matches('a').splitn(3, ['x', 'n']);
        let is_size = size.contains('x') && numbers.all(|number| number.parse::<u32>().is_ok());
        let data = rest.strip_prefix(['m', 'u', 'r']).unwrap_or(rest);
        is_size && data.starts_with(|c: char| c.is_ascii_hexdigit())
    })
}

fn is_link(word: &str) -> bool {
    let word = word.trim_start_matches(['<', '(', '"', '`']);
    let ending = word
        .split_once('/')
        .and_then(|(host, _)| host.rsplit_once('.'));
    ["http://", "https://", "www."]
        .iter()
        .any(|start| word.starts_with(start))
        || ending.is_some_and(|(name, ending)| !name.is_empty() && HOST_ENDINGS.contains(&ending))
}
