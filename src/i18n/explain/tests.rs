use std::collections::{BTreeMap, HashSet};

use super::picture::{COLOURS, Highlight, Picture, Piece};
use crate::engine::{Pos, Spec};
use crate::i18n::{Language, Words};
use crate::solver::hint_tests::{EXPERT_STALLS, SCATTERED, Sample};
use crate::solver::{Advice, Counting, Motive, Proof, Reason, Risk, guess_tests};

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

fn samples() -> impl Iterator<Item = &'static Sample> {
    EXPERT_STALLS.iter().chain(&*SCATTERED)
}

fn pictures(sample: &Sample, language: Language) -> Vec<Picture> {
    Words::new(language)
        .explain(&sample.hint, &sample.odds)
        .steps
}

fn glyph(highlight: Highlight) -> char {
    match highlight {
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
    }
}

/// The sentence with each chip as three columns, as the game shows it.
fn caption(picture: &Picture) -> String {
    let mut caption = String::new();
    for piece in &picture.sentence {
        match piece {
            Piece::Text(text) => caption += text,
            Piece::Chip(index) => {
                caption += &format!("<{}>", glyph(picture.groups[*index].highlight));
            }
        }
    }
    caption
}

/// Whether what the highlight says of the cell is so.
fn is_true_of(highlight: Highlight, cell: Pos, sample: &Sample) -> bool {
    let risk = sample.odds.risks[cell];
    let is_flagged = sample.flags.contains(&cell);
    match highlight {
        Highlight::Clue { number, .. } => sample.view.numbers[cell] == Some(number),
        Highlight::Clues => risk.is_none(),
        Highlight::Flags => is_flagged && risk == Some(Risk::MINE),
        Highlight::WrongFlag => is_flagged && risk == Some(Risk::SAFE),
        Highlight::FoundMines | Highlight::Mine => risk == Some(Risk::MINE),
        Highlight::Safe => risk == Some(Risk::SAFE),
        _ => risk.is_some(),
    }
}

fn check_picture(picture: &Picture, sample: &Sample) {
    let caption = caption(picture);
    assert!(textwrap::wrap(&caption, 58).len() <= 3, "{caption}");
    assert!(!caption.contains('('), "{caption}");

    let mut lit_cells = HashSet::new();
    let mut used_colours = HashSet::new();
    for group in &picture.groups {
        assert!(!group.cells.is_empty(), "{picture:?}");
        if let Some(colour) = group.highlight.colour() {
            assert!(colour < COLOURS, "{picture:?}");
            assert!(used_colours.insert(colour), "{picture:?}");
        }
        for &cell in &group.cells {
            assert!(is_true_of(group.highlight, cell, sample), "{picture:?}");
            assert!(lit_cells.insert(cell), "{picture:?}");
        }
    }
}

#[test]
fn each_picture_is_true_and_can_be_shown_whole() {
    for sample in samples() {
        for language in LANGUAGES {
            for picture in pictures(sample, language) {
                check_picture(&picture, sample);
            }
        }
    }
}

#[test]
fn a_clue_that_has_enough_is_never_given_as_the_reason_for_a_mine() {
    for sample in samples() {
        for picture in pictures(sample, Language::English) {
            let caption = caption(&picture);
            if let Some((_, outcome)) = caption.split_once("That's enough for") {
                assert!(!outcome.contains("<*>"), "{caption}");
            }
        }
    }
}

#[test]
fn the_samples_hold_many_proofs_from_expert_games() {
    let proofs = EXPERT_STALLS.iter().filter_map(Sample::proof);
    assert!(proofs.count() > 500);
}

/// The heading under which the snapshot shows such a proof.
fn kind_of(proof: &Proof) -> String {
    if !proof.wrong_flags.is_empty() {
        return "a wrong flag".into();
    }
    match &proof.steps.last().unwrap().reason {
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
    }
}

#[test]
fn each_kind_of_proof_reads_well() {
    let mut chosen = BTreeMap::new();
    for sample in samples() {
        if let Some(proof) = sample.proof() {
            chosen.entry(kind_of(proof)).or_insert(sample);
        }
    }

    let mut lines = Vec::new();
    for (kind, sample) in chosen {
        lines.push(format!("\n# {kind}"));
        for words in LANGUAGES.map(Words::new) {
            let explanation = words.explain(&sample.hint, &sample.odds);
            lines.push(explanation.title);
            for step in &explanation.steps {
                lines.push(format!("  {}", caption(step)));
            }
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
    let cells = odds.risks.size().positions();
    let higher = cells
        .filter_map(|pos| odds.risks[pos])
        .find(|&other| other > risk);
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
            let pictures = words.explain_advice(&advice, odds).steps;
            assert_eq!(pictures.len(), 1);
            let picture = &pictures[0];
            let caption = caption(picture);
            assert!(textwrap::wrap(&caption, 55).len() <= 3, "{caption}");
            assert_eq!(picture.groups.len(), 1);
            assert_eq!(picture.groups[0].cells, [cell]);
            lines.push(caption);
            lines.push(format!("> {}", words.advice(&advice, odds)));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
