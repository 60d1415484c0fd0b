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
    use std::fs;

    use unicode_width::UnicodeWidthStr;

    fn catalogue(language: &str) -> String {
        let folder = format!("{}/assets/locales/{language}", env!("CARGO_MANIFEST_DIR"));
        let mut text = String::new();
        for entry in fs::read_dir(folder).unwrap() {
            text += &fs::read_to_string(entry.unwrap().path()).unwrap();
        }
        text
    }

    #[test]
    fn the_chinese_catalogue_has_no_character_of_doubtful_width() {
        for line in catalogue("zh-CN").lines() {
            assert_eq!(line.width(), line.width_cjk(), "{line}");
        }
    }

    #[test]
    fn the_english_catalogue_is_ascii() {
        assert!(catalogue("en").is_ascii());
    }
}
