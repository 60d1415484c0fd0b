//! Reads a terminal's reply to the question for its name and version.

/// The first kitty that has Unicode placeholders, by its major and minor number.
const FIRST_KITTY: [u32; 2] = [0, 28];

/// A reply that names the terminal, such as `>|kitty(0.41.1)` or `>|ghostty 1.1.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalVersion {
    WithPictures,
    WithoutPictures,
}

impl TerminalVersion {
    /// Returns `None` for a reply to any other question.
    pub fn from_reply(reply: &str) -> Option<Self> {
        let name = reply.strip_prefix(">|")?.to_ascii_lowercase();
        let is_new_kitty = kitty_version(&name).is_some_and(|version| version >= FIRST_KITTY);
        if is_new_kitty || name.starts_with("ghostty") {
            Some(Self::WithPictures)
        } else {
            Some(Self::WithoutPictures)
        }
    }
}

fn kitty_version(name: &str) -> Option<[u32; 2]> {
    let mut numbers = name.strip_prefix("kitty(")?.split(['.', ')']);
    let major = numbers.next()?.parse().ok()?;
    let minor = numbers.next()?.parse().ok()?;
    Some([major, minor])
}

#[cfg(test)]
mod tests {
    use super::TerminalVersion::{WithPictures, WithoutPictures};
    use super::*;

    #[test]
    fn only_ghostty_and_a_new_kitty_show_pictures() {
        for (reply, version) in [
            (">|kitty(0.28.0)", Some(WithPictures)),
            (">|kitty(0.100.2)", Some(WithPictures)),
            (">|kitty(1.0)", Some(WithPictures)),
            (">|ghostty 1.1.3", Some(WithPictures)),
            (">|kitty(0.27.1)", Some(WithoutPictures)),
            (">|kitty(0.9.0)", Some(WithoutPictures)),
            (">|kitty(", Some(WithoutPictures)),
            (">|Konsole 22.12.3", Some(WithoutPictures)),
            (">|tmux 3.3a", Some(WithoutPictures)),
            ("Gi=1;OK", None),
        ] {
            assert_eq!(TerminalVersion::from_reply(reply), version, "{reply}");
        }
    }
}
