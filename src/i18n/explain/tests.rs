use std::collections::{BTreeMap, HashSet};

use super::picture::{COLOURS, Highlight, Picture, Piece};
use crate::engine::Spec;
use crate::i18n::{Language, Words};
use crate::solver::hint_tests::{EXPERT_STALLS, SCATTERED, Sample};
use crate::solver::{Advice, Counting, Motive, Reason, Risk, guess_tests};

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

fn samples() -> impl Iterator<Item = &'static Sample> {
    EXPERT_STALLS.iter().chain(&*SCATTERED)
}

/// The sentence with each chip as three columns, as the game shows it.
fn caption(picture: &Picture) -> String {
    let glyph = |highlight| match highlight {
        Highlight::Clue { number, .. } => char::from(b'0' + number),
        Highlight::Clues => '#',
        Highlight::Set { colour } => char::from(b'a' + colour as u8),
        Highlight::Flags => 'F',
        Highlight::FoundMines => 'M',
        Highlight::Safe => 'v',
        Highlight::Mine => '*',
        Highlight::WouldBeSafe => '_',
        Highlight::WouldBeMine => '^',
        Highlight::WrongFlag => 'X',
        Highlight::Guess | Highlight::Played { .. } => '?',
        Highlight::Better => 'o',
    };
    let text = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Chip(index) => format!("<{}>", glyph(picture.groups[*index].highlight)),
    };
    picture.sentence.iter().map(text).collect()
}

#[test]
fn each_picture_is_true_and_can_be_shown_whole() {
    for (sample, language) in samples().flat_map(|it| LANGUAGES.map(|language| (it, language))) {
        for picture in Words::new(language)
            .explain(&sample.hint, &sample.odds)
            .steps
        {
            let caption = caption(&picture);
            assert!(
                textwrap::wrap(&caption, 58).len() <= 3 && !caption.contains('('),
                "{caption}"
            );
            let (mut cells, mut colours) = (HashSet::new(), HashSet::new());
            for group in &picture.groups {
                assert!(!group.cells.is_empty(), "{picture:?}");
                assert!(
                    group
                        .highlight
                        .colour()
                        .is_none_or(|it| it < COLOURS && colours.insert(it))
                );
                for &cell in &group.cells {
                    let (risk, is_flagged) =
                        (sample.odds.risks[cell], sample.flags.contains(&cell));
                    let is_true = match group.highlight {
                        Highlight::Clue { number, .. } => sample.view.numbers[cell] == Some(number),
                        Highlight::Clues => risk.is_none(),
                        Highlight::Flags => is_flagged && risk == Some(Risk::MINE),
                        Highlight::WrongFlag => is_flagged && risk == Some(Risk::SAFE),
                        Highlight::FoundMines | Highlight::Mine => risk == Some(Risk::MINE),
                        Highlight::Safe => risk == Some(Risk::SAFE),
                        _ => risk.is_some(),
                    };
                    assert!(is_true && cells.insert(cell), "{picture:?}");
                }
            }
        }
    }
}

#[test]
fn a_clue_that_has_enough_is_never_given_as_the_reason_for_a_mine() {
    for sample in samples() {
        for picture in Words::new(Language::English)
            .explain(&sample.hint, &sample.odds)
            .steps
        {
            let caption = caption(&picture);
            let outcome = caption
                .split_once("That's enough for")
                .map_or("", |(_, rest)| rest);
            assert!(!outcome.contains("<*>"), "{caption}");
        }
    }
}

#[test]
fn proofs_on_expert_are_short() {
    let words = Words::new(Language::English);
    let proved = EXPERT_STALLS
        .iter()
        .filter(|sample| sample.proof().is_some());
    let mut lengths: Vec<usize> = proved
        .map(|sample| words.hint(&sample.hint, &sample.odds).split(' ').count())
        .collect();
    lengths.sort_unstable();
    let percentile = |percent: usize| lengths[lengths.len() * percent / 100];
    println!(
        "{} proofs: median {}, 98th percentile {}",
        lengths.len(),
        percentile(50),
        percentile(98)
    );
    assert!(lengths.len() > 500 && percentile(50) <= 30 && percentile(98) <= 70);
}

#[test]
fn each_kind_of_proof_reads_well() {
    let mut chosen = BTreeMap::new();
    for sample in samples() {
        let Some(proof) = sample.proof() else {
            continue;
        };
        let kind = match &proof.steps.last().unwrap().reason {
            _ if !proof.wrong_flags.is_empty() => "a wrong flag".into(),
            Reason::Suppose(_) => "a supposition".into(),
            Reason::Count {
                counting: Counting::WouldNeed(_),
                ..
            } => "too many to count".into(),
            Reason::Count {
                counting: Counting::WouldHold(_),
                ..
            } => "too few to count".into(),
            _ if proof.steps.len() > 1 => format!("{}, in several steps", proof.pattern),
            _ => proof.pattern.to_string(),
        };
        chosen.entry(kind).or_insert(sample);
    }
    let mut lines = Vec::new();
    for (kind, sample) in chosen {
        lines.push(format!("\n# {kind}"));
        for words in LANGUAGES.map(Words::new) {
            let explanation = words.explain(&sample.hint, &sample.odds);
            lines.push(explanation.title);
            lines.extend(
                explanation
                    .steps
                    .iter()
                    .map(|step| format!("  {}", caption(step))),
            );
            lines.push(format!("> {}", words.hint(&sample.hint, &sample.odds)));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn each_motive_reads_well_in_one_picture() {
    let stuck = guess_tests::guesses(Spec::new(9, 9, 16).unwrap(), 1);
    let odds = &stuck[0].1;
    let (cell, risk) = odds.safest().unwrap();
    let higher = odds
        .risks
        .size()
        .positions()
        .filter_map(|pos| odds.risks[pos])
        .find(|&it| it > risk);
    let higher = higher.unwrap();
    let cases = [
        (Motive::Safe, Risk::SAFE, Some(1.0)),
        (Motive::FiftyFifty, risk, Some(0.004)),
        (Motive::SafeOrFiftyFifty, risk, None),
        (Motive::Exact, risk, Some(0.62)),
        (Motive::Exact, higher, Some(0.43)),
        (Motive::Exact, risk, Some(0.997)),
        (Motive::Sealed { clear_chance: 0.75 }, risk, None),
        (Motive::Sealed { clear_chance: 0.75 }, risk, Some(0.375)),
        (Motive::OpensAWay, higher, None),
        (Motive::OpensAWay, risk, None),
        (Motive::LooksBetter, higher, None),
        (Motive::Safest, risk, None),
        (Motive::OutOfBudget, risk, None),
    ];
    let mut lines = Vec::new();
    for words in LANGUAGES.map(Words::new) {
        for (motive, risk, win_chance) in cases {
            let advice = Advice {
                cell,
                risk,
                motive,
                win_chance,
            };
            let [picture] = &words.explain_advice(&advice, odds).steps[..] else {
                panic!()
            };
            let caption = caption(picture);
            assert!(textwrap::wrap(&caption, 55).len() <= 3, "{caption}");
            assert!(picture.groups.len() == 1 && picture.groups[0].cells == [cell]);
            lines.extend([caption, format!("> {}", words.advice(&advice, odds))]);
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
