//! Every word that the game shows, as typed messages over the catalogues in `assets/locales`.
//!
//! Each message is a method of [`Words`], named like its key, with an argument a placeholder.

mod explain;
mod messages;
mod phrases;
mod results;
mod template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    fn catalogue(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/locales/en.toml"),
            Self::Chinese => include_str!("../../assets/locales/zh-CN.toml"),
        }
    }
}

/// The messages of one language.
#[derive(Clone, Debug)]
pub struct Words {
    /// In the order of the message list.
    templates: Vec<&'static str>,
}

impl Words {
    /// A TOML parser would take a fifth of the start-up. The catalogues keep to `key = "text"`
    /// lines, and a test holds this reading equal to the parser's.
    pub fn new(language: Language) -> Self {
        let lines = language.catalogue().lines().filter(|line| !line.starts_with('#'));
        let quoted = lines.filter_map(|line| Some(line.split_once('=')?.1.trim()));
        Self { templates: quoted.filter_map(|text| text.get(1..text.len() - 1)).collect() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::messages::KEYS;
    use super::*;

    fn placeholders(template: &str) -> BTreeSet<&str> {
        let opened = template.split('{').skip(1);
        opened.map(|rest| rest.split(['}', '|']).next().unwrap()).collect()
    }

    #[test]
    fn each_catalogue_has_exactly_the_keys_and_placeholders_of_the_code() {
        let wanted: BTreeMap<_, BTreeSet<_>> = (KEYS.iter().zip(messages::PLACEHOLDERS))
            .map(|(&key, names)| (key, names.iter().copied().collect()))
            .collect();
        for language in [Language::English, Language::Chinese] {
            let catalogue: BTreeMap<String, String> = toml::from_str(language.catalogue()).unwrap();
            for (key, template) in &catalogue {
                assert_eq!(Some(&placeholders(template)), wanted.get(key.as_str()), "{key}");
            }
            let missing: Vec<_> =
                KEYS.iter().filter(|&&key| !catalogue.contains_key(key)).collect();
            assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
            for (key, template) in KEYS.iter().zip(Words::new(language).templates) {
                assert_eq!(catalogue[*key], template);
            }
        }
    }

    #[test]
    fn the_chinese_catalogue_has_no_character_of_doubtful_width() {
        use unicode_width::UnicodeWidthStr;
        for line in Language::Chinese.catalogue().lines() {
            assert_eq!(line.width(), line.width_cjk(), "{line}");
        }
    }

    #[test]
    fn the_english_catalogue_is_ascii() {
        assert!(Language::English.catalogue().is_ascii());
    }
}
