mod clicks;
mod fifty_fifties;
mod move_logic;
mod reference;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use strum::VariantArray;

use super::moment::WrongFlag;
use super::*;
use crate::engine::{Board, Face, Mark, Minefield, Move, Pos, Spec, Status};
use crate::formats::text_layout;
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::record::{Act, Entry, Millis, Play};
use crate::solver::{self, Motive, Odds, Risk};
use crate::tests::generators::{acted, play_on, played};
use reference::Reference;

fn review(play: &Play) -> Review {
    Review::of(play.record(), None).unwrap()
}

fn odds_of(play: &Play) -> Odds {
    solver::odds(&play.view(), &mut solver::tests::budget()).unwrap()
}

/// A game on these mines, with no marked start.
fn new_game(minefield: &Minefield) -> Play {
    play_on(Board {
        minefield: minefield.clone(),
        start: None,
    })
}

/// Mostly opens cells that are safe in truth, and now and then flags, chords or undoes blindly.
fn careless_game(spec: Spec, dice: &mut Dice) -> Play {
    let size = spec.size();
    let start = size.pos(dice.below(size.cells()));
    let minefield = deal_classic(spec, FirstReveal::Opening, start, dice);
    let mut play = new_game(&minefield);
    play.make(Move::Reveal(start)).unwrap();

    while !play.game().status().is_over() {
        let pos = size.pos(dice.below(size.cells()));
        let may_undo = play.record().entries.len() > 9 && play.game().open_cells() > 12;
        let act = match (play.game().face(pos), dice.below(20)) {
            (Face::Open(_), 0) if may_undo => Act::Undo,
            (Face::Open(_), _) => Act::Move(Move::Chord(pos)),
            (Face::Flag, _) => Act::Move(Move::Mark(pos, None)),
            (_, 0..3) => Act::Move(Move::Mark(pos, Some(Mark::Flag))),
            (_, 6..) if minefield.is_mine(pos) => continue,
            _ => Act::Move(Move::Reveal(pos)),
        };
        let at = play.time() + Millis(1 + dice.below(900) as u64);
        // A blind move may be illegal, and is then a wasted click.
        let _ = play.apply(&Entry::new(at, act));
    }
    play
}

/// Checks each move that opened cells in a position small enough for brute force, and returns the
/// verdicts among them.
fn check_by_brute_force<'a>(ended: &Play, review: &'a Review) -> Vec<&'a Verdict> {
    let record = ended.record();
    let minefield = &record.board.as_ref().unwrap().minefield;
    let mut checked = Vec::new();
    for (index, entry) in record.entries.iter().enumerate().skip(1) {
        let Act::Move(played) = entry.act else {
            continue;
        };
        let before = Play::after(record, index);
        let is_small = minefield.size().cells() - before.game().open_cells() <= 11;
        if !is_small || !played.opens() || before.clone().apply(entry).is_err() {
            continue;
        }

        let reference = Reference::new(before.game());
        let (risk, cells) = reference.riskiest(played, minefield);
        let found = review.guesses().find(|(moment, _)| moment.entry == index);
        assert_eq!(found.is_some(), risk > 0.0, "{record:?} at {index}");
        let Some((_, verdict)) = found else { continue };

        assert!(cells.contains(&verdict.cell));
        assert!((verdict.risk.probability() - risk).abs() < 1e-9);
        let cause = reference.cause(played, verdict.cell);
        assert_eq!(verdict.cause(), cause, "{record:?} at {index}");
        let proved_cell = verdict.proof.as_ref().map(|proof| proof.cell);
        assert_eq!(proved_cell, verdict.provable_cell());
        checked.push(verdict);
    }
    checked
}

#[test]
fn the_causes_of_seeded_games_are_those_of_brute_force() {
    let boards = [(4, 4, 4), (3, 6, 4), (2, 8, 3), (4, 5, 5)];
    let mut dice = Dice::new(Seed(1));
    let mut met = BTreeMap::new();
    for (rows, cols, mines) in boards.into_iter().cycle().take(1500) {
        let ended = careless_game(Spec::new(rows, cols, mines).unwrap(), &mut dice);
        let review = review(&ended);
        for verdict in check_by_brute_force(&ended, &review) {
            let had_a_safe_cell = verdict.kind == GuessKind::Needless;
            *met.entry((verdict.cause(), had_a_safe_cell)).or_insert(0) += 1;
        }
        let loss = review.loss().map(|(_, verdict)| verdict.clone());
        assert_eq!(loss, Verdict::of_loss(&ended, None));
    }

    for &cause in Cause::VARIANTS {
        let is_common = met
            .iter()
            .any(|(&(other, _), &count)| other == cause && count >= 10);
        assert!(is_common, "{met:?}");
    }
    let could_not_wait = met[&(Cause::BadLuck, true)];
    assert!(could_not_wait >= 5, "{met:?}");
}

#[test]
fn following_a_game_gives_the_risks_of_solving_each_position_afresh() {
    let mut dice = Dice::new(Seed(2));
    for _ in 0..20 {
        let ended = careless_game(Spec::NORMAL, &mut dice);
        for (moment, verdict) in review(&ended).guesses() {
            let before = Play::after(ended.record(), moment.entry);
            let afresh = odds_of(&before).risks[verdict.cell].unwrap();
            assert!((afresh.probability() - verdict.risk.probability()).abs() < 1e-9);
        }
    }
}

#[test]
fn a_fifty_fifty_that_is_taken_early_is_bad_luck_though_a_cell_is_safe() {
    let empty_rows = ".........\n".repeat(5);
    let layout = format!("*.*......\n..*......\n{empty_rows}........*\n.........");
    let verdict = Verdict::of_loss(&played(&layout, &[(4, 4), (0, 0)]), None).unwrap();
    assert_eq!(
        verdict.finding,
        Finding::BadLuck {
            is_fifty_fifty: true
        }
    );
    assert_eq!(verdict.kind, GuessKind::Needless);
}

/// Opens the start, and then safe cells until there are none.
fn play_until_stuck(minefield: &Minefield, start: Pos) -> Play {
    let mut play = new_game(minefield);
    let mut safe = vec![start];
    while !safe.is_empty() {
        for pos in safe {
            // A blank cell may have opened this one already.
            let _ = play.make(Move::Reveal(pos));
        }
        safe = odds_of(&play).safe_cells().collect();
    }
    play
}

/// A mine that was more likely than not, but not certain.
fn likely_mine(minefield: &Minefield, odds: &Odds) -> Option<Pos> {
    let is_likely = |risk: Risk| (55..100).contains(&risk.percent());
    let mut cells = minefield.size().positions();
    cells.find(|&pos| minefield.is_mine(pos) && odds.risks[pos].is_some_and(is_likely))
}

#[test]
fn a_risky_guess_is_poor_even_while_a_fifty_fifty_waits_elsewhere() {
    let start = Pos::new(3, 3);
    let mut met_with_a_toss = 0;
    let mut met_without = 0;
    for seed in 0..300 {
        let mut dice = Dice::new(Seed(seed));
        let minefield = deal_classic(Spec::EXPERT, FirstReveal::Opening, start, &mut dice);
        let mut play = play_until_stuck(&minefield, start);
        let odds = odds_of(&play);
        let Some(risky) = likely_mine(&minefield, &odds) else {
            continue;
        };
        let advice = solver::best_move(&play.view(), &odds, &mut solver::tests::budget()).unwrap();
        let (_, lowest_risk) = odds.safest().unwrap();
        let is_early = play.game().open_cells() < 300 && lowest_risk.percent() < 25;
        if !is_early || matches!(advice.motive, Motive::Sealed { .. }) {
            continue;
        }

        play.make(Move::Reveal(risky)).unwrap();
        let finding = Verdict::of_loss(&play, None).unwrap().finding;
        let Finding::PoorGuess(better) = finding else {
            panic!("{finding:?}")
        };
        assert!(better.risk.percent() < 40, "{better:?}");
        if matches!(advice.motive, Motive::FiftyFifty | Motive::SafeOrFiftyFifty) {
            met_with_a_toss += 1;
        } else {
            assert_eq!(better.cell, advice.cell);
            met_without += 1;
        }
    }
    assert!(met_without >= 50, "{met_without}");
    assert!(met_with_a_toss >= 5, "{met_with_a_toss}");
}

#[test]
fn a_chord_names_a_wrong_flag_that_nothing_proved_wrong() {
    let play = acted("...*\n....", "0 open 1,1; 1 flag 2,4; 2 chord 1,3");
    let verdict = Verdict::of_loss(&play, None).unwrap();
    assert_eq!(verdict.cause(), Cause::BadLuck);
    assert_eq!(verdict.cell, Pos::new(0, 3));
    assert_eq!(verdict.unlucky_flag, Some(Pos::new(1, 3)));
}

#[test]
fn a_guess_that_only_the_marked_start_made_needless_is_no_drill() {
    let play = acted("o....*\n......\n.*....", "0 open 2,6; 5 open 1,6");
    let review = review(&play);
    let (_, loss) = review.loss().unwrap();
    assert_eq!(
        loss.finding,
        Finding::NeedlessGuess(Alternative::SafeCell(Pos::new(0, 0)))
    );
    assert_eq!(Mistake::all(&Arc::new(play.record().clone()), &review), []);
}

#[test]
fn a_mistake_in_the_start_keeps_its_cause_but_makes_no_drill() {
    for (second, drills) in [("2.999", 0), ("3", 1)] {
        let play = acted(SMALL, &format!("0 open 1,1; {second} open 4,1"));
        let review = review(&play);
        assert_eq!(review.loss().unwrap().1.cause(), Cause::MissedMine);
        let record = Arc::new(play.record().clone());
        assert_eq!(Mistake::all(&record, &review).len(), drills);
    }
}

#[test]
fn a_first_reveal_that_loses_has_a_cause_but_is_no_guess() {
    let review = review(&played("o.*", &[(0, 2)]));
    let (_, loss) = review.loss().unwrap();
    assert_eq!(loss.cause(), Cause::NeedlessGuess);
    assert_eq!(review.guesses().count(), 0);
}

const SMALL: &str = "....*.\n......\n....*.\n*.....";

fn wrong_flag(cell: Pos, stood_for: Option<Millis>) -> Happening {
    Happening::WrongFlag(WrongFlag { cell, stood_for })
}

#[test]
fn a_review_has_the_wrong_flags_and_the_wasted_clicks() {
    let moves = "0 open 1,1; 1 open 1,1; 2 flag 4,6; 2.1 unflag 4,6; 2.2 flag 1,6; 9 open 2,5; \
                 9.5 chord 1,4; 10 unflag 1,6; 13 flag 2,6";
    let review = review(&acted(SMALL, moves));

    let moments: Vec<(u64, Happening)> = review
        .moments
        .iter()
        .filter(|moment| matches!(moment.what, Happening::WrongFlag(_)))
        .map(|moment| (moment.at.0, moment.what.clone()))
        .collect();
    let expected = [
        (2200, wrong_flag(Pos::new(0, 5), Some(Millis(7800)))),
        (13_000, wrong_flag(Pos::new(1, 5), None)),
    ];
    assert_eq!(moments, expected);
    assert_eq!(review.wasted_clicks, 2);
}

#[test]
fn the_chance_to_survive_is_that_of_all_the_guesses() {
    let review = review(&played("o.*...*", &[(0, 0), (0, 3), (0, 6)]));
    let risks: Vec<_> = review
        .guesses()
        .map(|(_, verdict)| verdict.risk.percent())
        .collect();
    assert_eq!(risks, [25, 50]);

    let luck = Luck::of(&review, |_| true);
    assert_eq!(luck.guesses, 2);
    assert!((luck.chance - 0.375).abs() < 1e-12);
}

#[test]
fn a_verdict_on_estimated_odds_is_not_sure_and_makes_no_drill() {
    let spec = Spec::new(70, 70, 1200).unwrap();
    let mut dice = Dice::new(Seed(3));
    let minefield = deal_classic(spec, FirstReveal::Safe, Pos::new(1, 1), &mut dice);
    let mut play = new_game(&minefield);
    // A wide lattice of numbers has too many arrangements to count.
    for pos in spec.size().positions() {
        let is_on_lattice = pos.row % 2 == 1 && pos.col % 2 == 1;
        if is_on_lattice && !minefield.is_mine(pos) && minefield.number(pos) > 1 {
            let at = play.time() + Millis::START;
            let act = Act::Move(Move::Reveal(pos));
            play.apply(&Entry::new(at, act)).unwrap();
        }
    }

    let review = review(&play);
    let (_, last) = review.guesses().last().unwrap();
    assert!(!last.is_sure());
    assert!(last.risk > Risk::SAFE);

    let sure_mistakes = review
        .guesses()
        .filter(|(_, verdict)| verdict.is_sure() && verdict.is_mistake());
    let drills = Mistake::all(&Arc::new(play.record().clone()), &review);
    assert_eq!(drills.len(), sure_mistakes.count());
}

#[test]
fn a_digest_counts_a_mistake_once_in_a_game_and_its_branch_and_can_be_cancelled() {
    let lost = acted(SMALL, "0 open 1,1; 5 open 4,1");
    let mut branch = lost.branch();
    let undo = Entry::new(branch.time(), Act::Undo);
    branch.apply(&undo).unwrap();
    assert_eq!(branch.game().status(), Status::Playing);
    let other = play_on(text_layout::read(SMALL).unwrap());
    let games = [lost, branch, other].map(|play| Arc::new(play.record().clone()));

    let digest = Digest::of(&games, None).unwrap();
    assert_eq!(digest.tally.games, 3);
    assert_eq!(digest.tally.causes(), [(Cause::MissedMine, 1)]);
    assert_eq!(digest.mistakes.len(), 1);
    assert_eq!(
        digest.mistakes[0].id,
        MistakeId(15686094644019219903),
        "the progress file holds these"
    );

    assert_eq!(Digest::of(&games, Some(&|_| ControlFlow::Break(()))), None);
}
