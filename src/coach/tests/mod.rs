mod reference;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use strum::VariantArray;

use super::*;
use crate::engine::{Board, Face, Mark, Move, Pos, Spec, Status};
use crate::formats::text_layout;
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::record::{Act, Entry, Millis, Play};
use crate::solver::{self, Motive, Pattern, Risk};
use crate::tests::generators::{acted, play_on, played};
use reference::Reference;

fn review(play: &Play) -> Review {
    Review::of(play.record(), None).unwrap()
}

/// Mostly opens cells that are safe in truth, and now and then flags, chords or undoes blindly.
fn careless_game(spec: Spec, dice: &mut Dice) -> Play {
    let size = spec.size();
    let start = size.pos(dice.below(size.cells()));
    let minefield = deal_classic(spec, FirstReveal::Opening, start, dice);
    let mut play = play_on(Board {
        minefield: minefield.clone(),
        start: None,
    });
    play.apply(Entry {
        at: Millis::ZERO,
        act: Act::Move(Move::Reveal(start)),
    })
    .unwrap();
    while !play.game().status().is_over() {
        let pos = size.pos(dice.below(size.cells()));
        let act = match (play.game().face(pos), dice.below(20)) {
            (Face::Open(_), 0)
                if play.record().entries.len() > 9 && play.game().open_cells() > 12 =>
            {
                Act::Undo
            }
            (Face::Open(_), _) => Act::Move(Move::Chord(pos)),
            (Face::Flag, _) => Act::Move(Move::Mark(pos, None)),
            (_, 0..3) => Act::Move(Move::Mark(pos, Some(Mark::Flag))),
            (_, 3..6) => Act::Move(Move::Reveal(pos)),
            _ if minefield.is_mine(pos) => continue,
            _ => Act::Move(Move::Reveal(pos)),
        };
        let _ = play.apply(Entry {
            at: play.time() + Millis(1 + dice.below(900) as u64),
            act,
        });
    }
    play
}

#[test]
fn the_causes_of_seeded_games_are_those_of_brute_force() {
    let (mut dice, mut met) = (Dice::new(Seed(1)), BTreeMap::new());
    for game in 0..1500 {
        let spec = [(4, 4, 4), (3, 6, 4), (2, 8, 3), (4, 5, 5)][game % 4];
        let ended = careless_game(Spec::new(spec.0, spec.1, spec.2).unwrap(), &mut dice);
        let (record, review) = (ended.record(), review(&ended));
        let minefield = &record.board.as_ref().unwrap().minefield;
        for (index, entry) in record.entries.iter().enumerate().skip(1) {
            let before = Play::after(record, index);
            let is_small = minefield.size().cells() - before.game().open_cells() <= 11;
            let Act::Move(played) = entry.act else {
                continue;
            };
            if !is_small || !played.opens() || before.clone().apply(*entry).is_err() {
                continue;
            }
            let reference = Reference::new(before.game());
            let (risk, cells) = reference.riskiest(played, minefield);
            let found = review.guesses().find(|(moment, _)| moment.entry == index);
            assert_eq!(found.is_some(), risk > 0.0, "{record:?} at {index}");
            let Some((_, verdict)) = found else { continue };
            assert!(
                cells.contains(&verdict.cell) && (verdict.risk.probability() - risk).abs() < 1e-9
            );
            assert_eq!(
                verdict.cause(),
                reference.cause(played, verdict.cell),
                "{record:?} at {index}"
            );
            assert_eq!(
                verdict.proof.as_ref().map(|proof| proof.cell),
                verdict.provable_cell()
            );
            *met.entry((verdict.cause(), verdict.kind == GuessKind::Needless))
                .or_insert(0) += 1;
        }
        assert_eq!(
            review.loss().map(|(_, it)| it.clone()),
            Verdict::of_loss(&ended, None)
        );
    }
    for &cause in Cause::VARIANTS {
        assert!(
            met.iter().any(|(it, &count)| it.0 == cause && count >= 10),
            "{met:?}"
        );
    }
    assert!(
        met[&(Cause::BadLuck, true)] >= 5,
        "guesses that could not wait: {met:?}"
    );
}

#[test]
fn following_a_game_gives_the_risks_of_solving_each_position_afresh() {
    let mut dice = Dice::new(Seed(2));
    for _ in 0..20 {
        let ended = careless_game(Spec::NORMAL, &mut dice);
        for (moment, verdict) in review(&ended).guesses() {
            let view = Play::after(ended.record(), moment.entry).view();
            let afresh = solver::odds(&view, &mut solver::tests::budget())
                .unwrap()
                .risks[verdict.cell];
            assert!((afresh.unwrap().probability() - verdict.risk.probability()).abs() < 1e-9);
        }
    }
}

#[test]
fn a_fifty_fifty_that_is_taken_early_is_bad_luck_though_a_cell_is_safe() {
    let layout = format!(
        "*.*......\n..*......\n{}........*\n.........",
        ".........\n".repeat(5)
    );
    let verdict = Verdict::of_loss(&played(&layout, &[(4, 4), (0, 0)]), None).unwrap();
    assert_eq!(
        (verdict.finding, verdict.kind),
        (
            Finding::BadLuck {
                is_fifty_fifty: true
            },
            GuessKind::Needless
        )
    );
}

#[test]
fn a_risky_guess_is_poor_even_while_a_fifty_fifty_waits_elsewhere() {
    let dealt = (0..).map(|seed| {
        deal_classic(
            Spec::EXPERT,
            FirstReveal::Opening,
            Pos::new(3, 3),
            &mut Dice::new(Seed(seed)),
        )
    });
    let mut met = [0, 0];
    for minefield in dealt.take(300) {
        let mut play = play_on(Board {
            minefield: minefield.clone(),
            start: None,
        });
        let reveal = |play: &mut Play, pos| {
            _ = play.apply(Entry {
                at: Millis::ZERO,
                act: Act::Move(Move::Reveal(pos)),
            })
        };
        let odds_of =
            |play: &Play| solver::odds(&play.view(), &mut solver::tests::budget()).unwrap();
        reveal(&mut play, Pos::new(3, 3));
        while let safe @ [_, ..] = &Vec::from_iter(odds_of(&play).safe_cells())[..] {
            safe.iter().for_each(|&pos| reveal(&mut play, pos));
        }
        let odds = odds_of(&play);
        let is_risky = |&pos: &Pos| {
            minefield.is_mine(pos)
                && odds.risks[pos].is_some_and(|it| (55..100).contains(&it.percent()))
        };
        let Some(risky) = minefield.size().positions().find(is_risky) else {
            continue;
        };
        let advice = solver::best_move(&play.view(), &odds, &mut solver::tests::budget()).unwrap();
        let has_a_toss = matches!(advice.motive, Motive::FiftyFifty | Motive::SafeOrFiftyFifty);
        let is_early = play.game().open_cells() < 300 && odds.safest().unwrap().1.percent() < 25;
        if !is_early || matches!(advice.motive, Motive::Sealed { .. }) {
            continue;
        }
        reveal(&mut play, risky);
        let finding = Verdict::of_loss(&play, None).unwrap().finding;
        let Finding::PoorGuess(better) = finding else {
            panic!("{finding:?}")
        };
        assert!(
            better.risk.percent() < 40 && (better.cell == advice.cell || has_a_toss),
            "{better:?}"
        );
        met[usize::from(has_a_toss)] += 1;
    }
    assert!(met[0] >= 50 && met[1] >= 5, "{met:?}");
}

#[test]
fn a_chord_names_a_wrong_flag_that_nothing_proved_wrong() {
    let verdict = Verdict::of_loss(
        &acted("...*\n....", "0 open 1,1; 1 flag 2,4; 2 chord 1,3"),
        None,
    )
    .unwrap();
    assert_eq!(
        (verdict.cause(), verdict.cell, verdict.unlucky_flag),
        (Cause::BadLuck, Pos::new(0, 3), Some(Pos::new(1, 3)))
    );
}

#[test]
fn a_guess_that_only_the_marked_start_made_needless_is_no_drill() {
    let play = played("o....*\n......\n.*....", &[(1, 5), (0, 5)]);
    assert_eq!(
        review(&play).loss().unwrap().1.finding,
        Finding::NeedlessGuess(Pos::new(0, 0))
    );
    assert_eq!(
        Mistake::all(&Arc::new(play.record().clone()), &review(&play)),
        []
    );
}

#[test]
fn a_first_reveal_that_loses_has_a_cause_but_is_no_guess() {
    let review = review(&played("o.*", &[(0, 2)]));
    assert_eq!(
        (review.loss().unwrap().1.cause(), review.guesses().count()),
        (Cause::NeedlessGuess, 0)
    );
}

const SMALL: &str = "....*.\n......\n....*.\n*.....";

#[test]
fn a_review_has_the_longest_pauses_the_wrong_flags_and_the_wasted_clicks() {
    let moves = "0 open 1,1; 1 open 1,1; 2 flag 4,6; 2.1 unflag 4,6; 2.2 flag 1,6; 9 open 2,5; 9.5 chord 1,4; \
                 10 unflag 1,6; 13 flag 2,6";
    let review = review(&acted(SMALL, moves));
    let told = Vec::from_iter(
        review
            .moments
            .iter()
            .map(|moment| (moment.at.0, moment.what.clone())),
    );
    let pause = |length, row, col, pattern| {
        Happening::Pause(Pause {
            length: Millis(length),
            cell: Pos::new(row, col),
            pattern,
        })
    };
    let flag = |row, stood_for| {
        Happening::WrongFlag(WrongFlag {
            cell: Pos::new(row, 5),
            stood_for,
        })
    };
    let expected = [
        (0, pause(2000, 3, 5, Some(Pattern::OneOne))),
        (2200, flag(0, Some(Millis(7800)))),
        (2200, pause(6800, 1, 4, Some(Pattern::OneOne))),
        (10_000, pause(3000, 1, 5, Some(Pattern::OneClue))),
        (13_000, flag(1, None)),
    ];
    assert_eq!((&told[..], review.wasted_clicks), (&expected[..], 2));
    assert!(matches!(
        Priority::of(&review),
        Priority::SlowPattern {
            length: Millis(6800),
            ..
        }
    ));
}

#[test]
fn the_chance_to_survive_is_that_of_all_the_guesses() {
    let review = review(&played("o.*...*", &[(0, 0), (0, 3), (0, 6)]));
    let risks = Vec::from_iter(review.guesses().map(|(_, verdict)| verdict.risk.percent()));
    assert_eq!((risks, review.survival().0), (vec![25, 50], 2));
    assert!((review.survival().1 - 0.375).abs() < 1e-12);
}

#[test]
fn a_verdict_on_estimated_odds_is_not_sure_and_makes_no_drill() {
    let spec = Spec::new(70, 70, 1200).unwrap();
    let minefield = deal_classic(
        spec,
        FirstReveal::Safe,
        Pos::new(1, 1),
        &mut Dice::new(Seed(3)),
    );
    let mut play = play_on(Board {
        minefield: minefield.clone(),
        start: None,
    });
    let lattice = spec
        .size()
        .positions()
        .filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1);
    for pos in lattice.filter(|&pos| !minefield.is_mine(pos) && minefield.number(pos) > 1) {
        play.apply(Entry {
            at: Millis::ZERO,
            act: Act::Move(Move::Reveal(pos)),
        })
        .unwrap();
    }
    let review = review(&play);
    let sure_mistakes = review
        .guesses()
        .filter(|(_, it)| it.is_sure() && it.is_mistake())
        .count();
    let last = review.guesses().last().unwrap().1;
    assert!(!last.is_sure() && last.risk > Risk::SAFE);
    assert_eq!(
        Mistake::all(&Arc::new(play.record().clone()), &review).len(),
        sure_mistakes
    );
}

#[test]
fn a_study_counts_a_mistake_once_in_a_game_and_its_branch_and_can_be_cancelled() {
    let lost = played(SMALL, &[(0, 0), (3, 0)]);
    let mut branch = lost.branch();
    branch
        .apply(Entry {
            at: branch.time(),
            act: Act::Undo,
        })
        .unwrap();
    assert_eq!(branch.game().status(), Status::Playing);
    let other = play_on(text_layout::read(SMALL).unwrap());
    let games = [lost, branch, other].map(|play| Arc::new(play.record().clone()));
    let study = Study::of(&games, None).unwrap();
    assert_eq!(
        (
            study.tally.games,
            study.tally.causes(),
            study.mistakes.len()
        ),
        (3, vec![(Cause::MissedMine, 1)], 1)
    );
    assert_eq!(
        study.mistakes[0].id,
        MistakeId(15686094644019219903),
        "the progress file holds these"
    );
    assert_eq!(Study::of(&games, Some(&|_| ControlFlow::Break(()))), None);
}
