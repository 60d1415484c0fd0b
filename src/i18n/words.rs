//! The messages of the catalogues, as methods that `build.rs` writes.

use super::template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// The messages of one language.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { language }
    }

    pub fn language(self) -> Language {
        self.language
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    #[test]
    fn the_chinese_catalogue_has_no_character_of_doubtful_width() {
        for line in include_str!("../../assets/locales/zh-CN.toml").lines() {
            assert_eq!(line.width(), line.width_cjk(), "{line}");
        }
    }

    #[test]
    fn the_english_catalogue_is_ascii() {
        assert!(include_str!("../../assets/locales/en.toml").is_ascii());
    }
}
