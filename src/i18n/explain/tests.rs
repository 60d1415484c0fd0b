use std::collections::{BTreeMap, HashSet};

use super::picture::{COLOURS, Highlight, HintPicture, Piece};
use crate::engine::{Pos, Spec};
use crate::i18n::{Language, Words};
use crate::solver::hint_tests::{EXPERT_STALLS, SCATTERED, Sample};
use crate::solver::{
    ANALYSIS_STEPS, Advice, Budget, Counting, Limit, Motive, Pattern, Proof, Reason, Risk,
    guess_tests, prove,
};

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

fn samples() -> impl Iterator<Item = &'static Sample> {
    EXPERT_STALLS.iter().chain(&*SCATTERED)
}

fn pictures(sample: &Sample, language: Language) -> Vec<HintPicture> {
    Words::new(language)
        .explain(&sample.hint, &sample.odds)
        .steps
}

/// As wide as the game's chip.
fn chip(highlight: Highlight) -> String {
    let glyph = match highlight {
        Highlight::Clue { number, letter, .. } => {
            return format!("({number}{})", letter.unwrap_or_default());
        }
        Highlight::Clues => '#',
        Highlight::Set { colour } => [':', '~', '^', '='][colour],
        Highlight::Flags => 'F',
        Highlight::FoundMines => 'M',
        Highlight::FoundSafe => 'V',
        Highlight::Safe => 'v',
        Highlight::Mine => '*',
        Highlight::WouldBeSafe => 's',
        Highlight::WouldBeMine => 'm',
        Highlight::WrongFlag => 'X',
        Highlight::Guess | Highlight::Played { .. } => '?',
        Highlight::Better => 'o',
    };
    format!("<{glyph}>")
}

fn caption(picture: &HintPicture) -> String {
    let mut caption = String::new();
    for piece in &picture.sentence {
        match piece {
            Piece::Text(text) => caption += text,
            Piece::Chip(index) => caption += &chip(picture.groups[*index].highlight),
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
        Highlight::FoundSafe | Highlight::Safe => risk == Some(Risk::SAFE),
        _ => risk.is_some(),
    }
}

fn check_picture(picture: &HintPicture, sample: &Sample) {
    let caption = caption(picture);
    assert!(textwrap::wrap(&caption, 58).len() <= 3, "{caption}");

    let mut lit_cells = HashSet::new();
    let mut is_of_a_set = BTreeMap::new();
    for group in &picture.groups {
        assert!(!group.cells.is_empty(), "{picture:?}");
        if let Some(colour) = group.highlight.colour() {
            assert!(colour < COLOURS, "{picture:?}");
            // Only clues may share a colour.
            if let Some(was_set) = is_of_a_set.insert(colour, group.is_set()) {
                assert!(!was_set && !group.is_set(), "{picture:?}");
            }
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

/// The limit and the number, if these words after a set's chip say how many mines it holds.
fn claim_in(text: &str) -> Option<(Limit, f64)> {
    let verbs = [" cells hold ", " cells beside it hold ", ", hold "];
    let claim = verbs.iter().find_map(|verb| text.strip_prefix(verb))?;
    let (limit, rest) = limit_in(claim)?;
    let mut numbers = Words::new(Language::English).small_numbers().split(' ');
    let number = numbers.position(|word| rest.starts_with(word))?;
    Some((limit, number as f64))
}

/// The limit with which the text begins, and what follows it.
fn limit_in(text: &str) -> Option<(Limit, &str)> {
    let limits = [
        ("exactly ", Limit::Exactly),
        ("at most ", Limit::AtMost),
        ("at least ", Limit::AtLeast),
    ];
    let (words, limit) = limits.into_iter().find(|it| text.starts_with(it.0))?;
    Some((limit, &text[words.len()..]))
}

/// The limit and the total, if the caption adds up its sets.
fn sum_in(caption: &str) -> Option<(Limit, f64)> {
    let (_, claim) = caption.split_once(" together hold ")?;
    let (limit, sum) = limit_in(claim)?;
    let (_, total) = sum.split_once(" = ")?;
    Some((limit, total.split(' ').next()?.parse().ok()?))
}

/// The risks of cells add up to their mean number of mines, which must keep any true limit.
fn keeps_limit(cells: &[Pos], limit: Limit, number: f64, sample: &Sample) -> bool {
    let risks = cells.iter().flat_map(|&cell| sample.odds.risks[cell]);
    let excess = risks.map(Risk::probability).sum::<f64>() - number;
    match limit {
        Limit::Exactly => excess.abs() < 1e-4,
        Limit::AtMost => excess < 1e-4,
        Limit::AtLeast => excess > -1e-4,
    }
}

/// Returns the number of claims that it checked.
fn check_claims(picture: &HintPicture, sample: &Sample) -> usize {
    let mut checked = 0;
    if let Some((limit, total)) = sum_in(&caption(picture)) {
        let sets = picture.groups.iter().filter(|group| group.is_set());
        let cells: Vec<Pos> = sets.flat_map(|set| set.cells.clone()).collect();
        assert!(keeps_limit(&cells, limit, total, sample), "{picture:?}");
        checked += 1;
    }
    for pieces in picture.sentence.windows(3) {
        let [Piece::Text(before), Piece::Chip(index), Piece::Text(text)] = pieces else {
            continue;
        };
        // A claim about two sets is not one about the second.
        if before == " and " {
            continue;
        }
        let group = &picture.groups[*index];
        let (Highlight::Set { .. }, Some((limit, number))) = (group.highlight, claim_in(text))
        else {
            continue;
        };
        let is_kept = keeps_limit(&group.cells, limit, number, sample);
        assert!(is_kept, "{}", caption(picture));
        checked += 1;
    }
    checked
}

#[test]
fn a_set_holds_as_many_mines_as_its_sentence_says() {
    let mut checked = 0;
    for sample in samples() {
        let Some(proof) = sample.proof() else {
            continue;
        };
        let supposes = proof
            .steps
            .iter()
            .any(|step| matches!(step.reason, Reason::Suppose(_)));
        if sample.odds.exact && !supposes {
            for picture in pictures(sample, Language::English) {
                checked += check_claims(&picture, sample);
            }
        }
    }
    assert!(checked > 500, "{checked}");
}

fn cells_lit_as(highlight: Highlight, picture: &HintPicture) -> Vec<Pos> {
    let groups = picture.groups.iter().filter(|it| it.highlight == highlight);
    groups.flat_map(|group| group.cells.clone()).collect()
}

#[test]
fn a_proof_shows_each_mine_before_it_uses_it_and_ends_at_its_cell() {
    for sample in samples() {
        let Some(proof) = sample.proof() else {
            continue;
        };
        let mut pictures = pictures(sample, Language::English);
        let mut shown = Vec::new();
        for picture in &pictures {
            let used = cells_lit_as(Highlight::FoundMines, picture);
            assert!(used.iter().all(|it| shown.contains(it)), "{proof:?}");
            shown.extend(cells_lit_as(Highlight::Mine, picture));
        }

        if !proof.wrong_flags.is_empty() {
            pictures.pop();
        }
        let safe = cells_lit_as(Highlight::Safe, pictures.last().unwrap());
        assert!(safe.contains(&proof.cell), "{proof:?}");
    }
}

#[test]
fn a_proved_cell_stays_marked_and_a_set_keeps_its_mark() {
    for sample in samples() {
        let Some(proof) = sample.proof() else {
            continue;
        };
        // A long argument may come back to a set of which it has since decided a cell.
        let may_come_back = proof
            .steps
            .iter()
            .any(|step| matches!(step.pattern, Pattern::ThreeClues | Pattern::Chain));
        let mut proved: HashSet<Pos> = HashSet::new();
        let mut last_sets = BTreeMap::new();
        for picture in pictures(sample, Language::English) {
            let mut marked = HashSet::new();
            let mut sets = BTreeMap::new();
            for group in &picture.groups {
                if group.is_set() {
                    let earlier = last_sets.get(&group.cells);
                    assert!(
                        earlier.is_none_or(|&it| it == group.highlight),
                        "{picture:?}"
                    );
                    sets.insert(group.cells.clone(), group.highlight);
                }
                if !group.is_set() || may_come_back {
                    marked.extend(&group.cells);
                }
            }
            assert!(proved.is_subset(&marked), "{}", caption(&picture));
            proved.extend(cells_lit_as(Highlight::Mine, &picture));
            proved.extend(cells_lit_as(Highlight::Safe, &picture));
            last_sets = sets;
        }
    }
}

#[test]
fn a_set_that_holds_an_exact_number_is_not_weakened_in_the_next_step() {
    for sample in samples() {
        let captions: Vec<String> = pictures(sample, Language::English)
            .iter()
            .map(caption)
            .collect();
        for pair in captions.windows(2) {
            let is_exact = pair[0].contains("marked <~>. So exactly");
            assert!(
                !is_exact || !pair[1].contains("The <~> cells hold at most"),
                "{pair:?}"
            );
        }
    }
}

#[test]
fn one_other_cell_is_the_only_bright_tick() {
    let mut checked = 0;
    for sample in samples() {
        for picture in pictures(sample, Language::English) {
            if caption(&picture).contains("other cell, marked <v>") {
                assert_eq!(cells_lit_as(Highlight::Safe, &picture).len(), 1);
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn the_proof_of_a_mine_ends_at_that_mine() {
    let words = Words::new(Language::English);
    let mut checked = 0;
    for sample in EXPERT_STALLS.iter().take(300) {
        let Some(hinted) = sample.proof() else {
            continue;
        };
        for &mine in hinted.steps.iter().flat_map(|step| &step.mines) {
            let mut budget = Budget::new(ANALYSIS_STEPS, None);
            let proof = prove(&sample.view, &sample.flags, &sample.odds, mine, &mut budget);
            let last = words.explain_proof(&proof.unwrap()).steps.pop().unwrap();
            assert!(
                cells_lit_as(Highlight::Mine, &last).contains(&mine),
                "{last:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn the_first_mark_of_a_proof_is_introduced_and_no_two_clues_of_a_picture_read_alike() {
    for sample in samples() {
        let pictures = pictures(sample, Language::English);
        let whole: String = pictures.iter().map(caption).collect();
        if let Some((before, _)) = whole.split_once("<~>") {
            assert!(before.ends_with("marked "), "{whole}");
        }
        for picture in &pictures {
            let mut seen = HashSet::new();
            for group in &picture.groups {
                if group.highlight.colour().is_some() {
                    assert!(seen.insert(chip(group.highlight)), "{whole}");
                }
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
            chosen.entry(kind_of(proof)).or_insert((sample, proof));
        }
    }

    let mut lines = Vec::new();
    for (kind, (sample, proof)) in chosen {
        lines.push(format!("\n# {kind}"));
        for words in LANGUAGES.map(Words::new) {
            let explanation = words.explain(&sample.hint, &sample.odds);
            lines.push(explanation.title);
            for step in &explanation.steps {
                lines.push(format!("  {}", caption(step)));
            }
            lines.push(format!("> {}", words.proof(proof)));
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
