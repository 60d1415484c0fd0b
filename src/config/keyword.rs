//! Enums whose values are spelled out in files and on the command line.

pub trait Keyword: Copy + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    fn keywords() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.keyword()).collect()
    }

    fn from_keyword(typed: &str) -> Option<Self> {
        // Nearly every word is spelled exactly, which is much quicker to see.
        let find = |is_same: fn(&str, &str) -> bool| {
            Self::ALL.iter().copied().find(|value| is_same(value.keyword(), typed))
        };
        find(|one, other| one == other).or_else(|| find(same_word))
    }
}

/// Whether two names differ only by letter case, outer spaces, or `-` for `_`.
pub fn same_word(one: &str, other: &str) -> bool {
    folded(one).eq(folded(other))
}

pub fn folded(word: &str) -> impl Iterator<Item = char> {
    let small = word.trim().chars().flat_map(char::to_lowercase);
    small.map(|character| if character == '-' { '_' } else { character })
}

/// Names for a message that says what is allowed.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 12;
    let names: Vec<_> = names
        .into_iter()
        .take(MOST + 1)
        .enumerate()
        .map(|(nth, name)| if nth < MOST { name } else { "..." })
        .collect();
    names.join(", ")
}

/// Declares a [`Keyword`] enum, each variant beside its spelling.
macro_rules! keywords {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$note:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$note])* $variant),+ }

        impl $crate::config::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn keyword(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }
    };
}

pub(super) use keywords;
