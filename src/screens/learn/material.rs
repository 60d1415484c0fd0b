//! The boards and texts of the course, from `assets/lessons`.
//!
//! Tests read every one of them, so the fallbacks for a faulty file are never used in a release.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::coach::LessonName;
use crate::engine::{Face, Grid, Minefield, Pos, Size, Spec};
use crate::i18n::{Language, Words};
use crate::solver::Pattern;

/// One text in each language.
#[derive(Clone, Default, Deserialize)]
pub struct CourseText {
    en: String,
    zh: String,
}

impl CourseText {
    pub fn get(&self, words: Words) -> &str {
        match words.language() {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

/// A board as rows of signs: `#` is covered, `*` a covered mine, `F` a flagged mine, and a digit
/// or a dot is open.
#[derive(Default, Deserialize)]
pub struct Drawing(String);

impl Drawing {
    /// What the player sees, and where the mines are.
    pub fn read(&self) -> Option<(Grid<Face>, Minefield)> {
        let rows: Vec<Vec<&str>> = self.0.lines().map(|row| row.split(' ').collect()).collect();
        let shortest_row = rows.iter().map(Vec::len).min()?;
        let size = Size::new(rows.len() as u8, shortest_row as u8)?;
        let signs = Grid::from_fn(size, |pos| rows[usize::from(pos.row)][usize::from(pos.col)]);

        let faces = Grid::from_fn(size, |pos| face_of(signs[pos]));
        let is_mine = |&pos: &Pos| matches!(signs[pos], "*" | "F");
        let mines: Vec<Pos> = size.positions().filter(is_mine).collect();
        let spec = Spec::of_layout(size, mines.len())?;
        Some((faces, Minefield::with_mines(spec, mines)))
    }
}

fn face_of(sign: &str) -> Face {
    match sign {
        "#" | "*" => Face::Covered,
        "F" => Face::Flag,
        digit_or_dot => Face::Open(digit_or_dot.parse().unwrap_or(0)),
    }
}

#[derive(Default, Deserialize)]
pub struct LessonScript {
    pub board: Drawing,
    pub steps: Vec<LessonStep>,
}

#[derive(Deserialize)]
pub struct LessonStep {
    pub goal: LessonGoal,
    /// The number that `{clue}` stands for in the text, as its row and column.
    pub clue: Option<[i64; 2]>,
    /// The cells that `{cells}` stands for.
    #[serde(default)]
    pub cells: Vec<[i64; 2]>,
    pub title: CourseText,
    pub text: CourseText,
}

/// What the player must do to go on.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LessonGoal {
    Read,
    Reveal,
    Flag,
    /// Open the cells around the clue in one move.
    Chord,
    Win,
}

#[derive(Default, Deserialize)]
pub struct PatternPage {
    pub idea: CourseText,
    pub board: Drawing,
}

pub fn lesson(name: LessonName) -> LessonScript {
    let source = match name {
        LessonName::First => include_str!("../../../assets/lessons/first.toml"),
        LessonName::Chording => include_str!("../../../assets/lessons/chording.toml"),
    };
    toml::from_str(source).unwrap_or_default()
}

pub fn pattern_pages() -> BTreeMap<Pattern, PatternPage> {
    let source = include_str!("../../../assets/lessons/patterns.toml");
    let pages: BTreeMap<String, PatternPage> = toml::from_str(source).unwrap_or_default();

    let mut by_pattern = BTreeMap::new();
    for (name, page) in pages {
        if let Ok(pattern) = name.parse() {
            by_pattern.insert(pattern, page);
        }
    }
    by_pattern
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::coach::{Drill, set_up};

    const LESSONS: [LessonName; 2] = [LessonName::First, LessonName::Chording];

    fn lesson_steps() -> impl Iterator<Item = LessonStep> {
        LESSONS.into_iter().flat_map(|name| lesson(name).steps)
    }

    #[test]
    fn each_lesson_begins_with_the_board_that_is_drawn_for_it() {
        for name in LESSONS {
            let (faces, minefield) = lesson(name).board.read().unwrap();
            let play = set_up(&faces, minefield);
            for pos in faces.size().positions() {
                assert_eq!(play.game().face(pos), faces[pos], "{name}");
            }
        }
    }

    #[test]
    fn each_pattern_has_an_example_whose_numbers_are_true_and_whose_hint_names_it() {
        let pages = pattern_pages();
        for pattern in Pattern::VARIANTS {
            let (faces, minefield) = pages[pattern].board.read().unwrap();
            let drill = Drill::of_position(faces.clone(), minefield).unwrap();
            let play = drill.play();
            for pos in faces.size().positions() {
                assert_eq!(play.game().face(pos), faces[pos], "{pattern}");
            }
            assert_eq!(drill.proof().pattern, *pattern);
        }
    }

    #[test]
    fn each_chip_in_the_lesson_has_cells_to_stand_for() {
        for step in lesson_steps() {
            for text in [&step.text.en, &step.text.zh] {
                if text.contains("{clue}") {
                    assert!(step.clue.is_some(), "{text}");
                }
                if text.contains("{cells}") {
                    assert!(!step.cells.is_empty(), "{text}");
                }
            }
        }
    }

    #[test]
    fn english_texts_are_ascii_and_chinese_ones_have_no_character_of_doubtful_width() {
        let mut texts = Vec::new();
        for step in lesson_steps() {
            texts.extend([step.title, step.text]);
        }
        texts.extend(pattern_pages().into_values().map(|page| page.idea));

        assert!(texts.len() > Pattern::VARIANTS.len());
        for CourseText { en, zh } in texts {
            assert!(en.is_ascii(), "{en}");
            assert_eq!(zh.width(), zh.width_cjk(), "{zh}");
        }
    }
}
