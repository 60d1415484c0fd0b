//! Teaches the idea of a guessing drill on an example or two.

use std::collections::BTreeMap;

use super::page_caption;
use crate::coach::{GuessDrill, GuessSkill, Question, Twist};
use crate::i18n::{GuessPage, Words};
use crate::screens::learn::material::Drawing;
use crate::screens::learn::slide::Slide;

/// The examples of a skill, by their names in `assets/lessons/guessing.toml`.
fn examples(skill: GuessSkill) -> &'static [(&'static str, Twist)] {
    match skill {
        GuessSkill::IsItAGuess => &[
            ("safe-cell", Twist::SafeCell),
            ("no-safe-cell", Twist::NoSafeCell),
        ],
        GuessSkill::SaferCell => &[
            ("near-is-safer", Twist::NearIsSafer),
            ("far-is-safer", Twist::FarIsSafer),
        ],
        GuessSkill::FiftyFifty => &[("left-pair", Twist::LeftPair)],
    }
}

fn read_example(name: &str, twist: Twist) -> Option<GuessDrill> {
    let source = include_str!("../../../../assets/lessons/guessing.toml");
    let drawings: BTreeMap<String, Drawing> = toml::from_str(source).ok()?;
    let (faces, minefield) = drawings.get(name)?.read()?;
    GuessDrill::of_position(faces, minefield, twist)
}

fn pages_of(example: &GuessDrill, twist: Twist, words: Words) -> Vec<GuessPage> {
    let stall = &example.stall;
    let mut pages = Vec::new();
    match &example.question {
        Question::IsItAGuess(Some(_)) => {
            pages.push(words.plain_page(words.spot_intro()));
            pages.extend(words.explain_guess(example, None));
        }
        Question::IsItAGuess(None) => {
            pages.push(words.plain_page(words.spot_intro_none()));
            pages.extend(words.layout_pages(stall));
            pages.push(words.plain_page(words.spot_intro_end()));
        }
        Question::SaferCell { .. } if twist == Twist::NearIsSafer => {
            pages.push(words.plain_page(words.safer_intro()));
            let near = stall.near_cells();
            let extremes = [stall.riskiest_of(&near), stall.safest_of(&near)];
            for cell in extremes.into_iter().flatten() {
                pages.extend(words.risk_pages(stall, cell));
            }
            pages.push(words.odds_page(stall, words.safer_intro_odds().into()));
        }
        Question::SaferCell { .. } => {
            pages.push(words.plain_page(words.safer_intro_far()));
            if let Some(&far) = stall.far_cells().first() {
                pages.extend(words.risk_pages(stall, far));
            }
            pages.push(words.odds_page(stall, words.safer_intro_far_odds().into()));
            pages.push(words.plain_page(words.safer_intro_end()));
        }
        Question::FiftyFifty(pairs) => {
            pages.push(words.both_pairs_page(pairs));
            pages.extend(words.explain_guess(example, None));
            pages.push(words.plain_page(words.toss_intro_end()));
        }
    }
    pages
}

pub fn guess_slides(skill: GuessSkill, words: Words) -> Option<Vec<Slide>> {
    let mut slides = Vec::new();
    for &(name, twist) in examples(skill) {
        let example = read_example(name, twist)?;
        for page in pages_of(&example, twist, words) {
            slides.push(Slide {
                play: example.stall.play(),
                caption: page_caption(&page, words.the_idea()),
                odds: page.shows_odds.then(|| example.stall.odds().clone()),
            });
        }
    }
    Some(slides)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_numbers_of_each_example_are_those_of_its_mines() {
        for &skill in GuessSkill::VARIANTS {
            for &(name, twist) in examples(skill) {
                let stall = read_example(name, twist).expect(name).stall;
                let view = stall.play().view();
                let odds = crate::solver::odds(&view, &mut crate::solver::tests::budget());
                assert_eq!(odds.as_ref(), Ok(stall.odds()), "{name}");
            }
        }
    }
}
