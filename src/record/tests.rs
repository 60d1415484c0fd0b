use jiff::Timestamp;
use proptest::prelude::*;

use super::*;
use crate::engine::{Game, Move, Pos, Spec, Status};
use crate::generate::{DEALING_STEPS, Dice, Promise, Seed, deal_promised};
use crate::solver::Budget;
use crate::tests::generators::{minefields, played, plays, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_record_replays_to_the_same_game_and_undoes_to_the_start(mut play in plays()) {
        let replayed = Play::replay(play.record()).unwrap();
        prop_assert_eq!(replayed.game(), play.game());
        prop_assert_eq!(replayed.clicks(), play.clicks());

        let undo = Entry::new(play.time(), Act::Undo);
        while play.apply(&undo).is_ok() {}
        let start = Play::start_of(play.record());
        prop_assert_eq!(play.game(), start.game());
    }

    #[test]
    fn bbbv_is_the_fewest_reveals_that_win(field in minefields(8)) {
        let cells = field.size().positions();
        let mut safe: Vec<Pos> = cells.filter(|&pos| !field.is_mine(pos)).collect();
        // The zeros go first, so that no reveal is spent on the border of an opening.
        safe.sort_by_key(|&pos| field.number(pos));

        let mut game = Game::new(field.spec());
        game.deal(field.clone());
        let mut reveals = 0;
        for pos in safe {
            if game.play(Move::Reveal(pos)).is_ok() {
                reveals += 1;
            }
        }

        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(Difficulty::of(&field).bbbv, reveals);
    }
}

#[test]
fn no_guess_expert_boards_are_as_hard_as_chance_makes_them() {
    const BOARDS: u32 = 1500;
    let mut dice = Dice::new(Seed(1));
    let centre = Spec::EXPERT.size().centre();
    let mut total_bbbv = 0;
    for _ in 0..BOARDS {
        let mut budget = Budget::new(DEALING_STEPS, None);
        let field = deal_promised(
            Promise::NoGuess,
            Spec::EXPERT,
            centre,
            &mut dice,
            &mut budget,
        )
        .unwrap();
        total_bbbv += Difficulty::of(&field).bbbv;
    }

    // Generators that move mines give 166 to 168.
    let mean = f64::from(total_bbbv) / f64::from(BOARDS);
    assert!((mean - 171.9).abs() < 1.5, "{mean}");
}

#[test]
fn a_record_that_goes_on_after_its_end_or_back_in_time_is_refused() {
    let mut record = played("*..\n...", &[(1, 1), (0, 0)]).record().clone();
    record.entries.push(record.entries[1].clone());
    assert_eq!(
        Play::replay(&record).err(),
        Some(ReplayError::Impossible(3))
    );

    record.entries[0].at = Millis(5000);
    assert_eq!(
        Play::replay(&record).err(),
        Some(ReplayError::Impossible(2))
    );
}

fn ended_at(second: i64, play: &Play) -> Summary {
    let ended = Timestamp::from_second(second).unwrap();
    Summary::of(GameId::new(ended, Seed(0)), play, ended)
}

#[test]
fn standings_count_ranked_games_in_the_order_in_which_they_ended() {
    let win = played("*..", &[(0, 1), (0, 2)]);
    let loss = played("*..", &[(0, 0)]);
    let mut games = vec![
        ended_at(4, &loss),
        ended_at(3, &win),
        ended_at(2, &loss),
        ended_at(1, &win),
        ended_at(0, &win),
    ];
    for game in &mut games {
        game.ranked = true;
    }
    games[0].ranked = false;

    let standing = &History::new(games).standings[0];
    assert_eq!(standing.played, 4);
    assert_eq!(standing.wins.len(), 3);
    assert_eq!(standing.streak, 1);
    assert_eq!(standing.best_streak, 2);
}

/// A game on a board whose 3BV is 100.
fn figures(outcome: Outcome, millis: u64, solved_bbbv: u32) -> Figures {
    Figures {
        difficulty: Difficulty {
            bbbv: 100,
            ..Difficulty::default()
        },
        outcome,
        time: Millis(millis),
        solved_bbbv,
        clicks: Clicks::default(),
    }
}

#[test]
fn a_false_start_ends_within_three_seconds_with_under_a_fifth_solved() {
    assert!(figures(Outcome::Lost, 2999, 19).is_false_start());
    assert!(figures(Outcome::Abandoned, 0, 1).is_false_start());
    assert!(!figures(Outcome::Lost, 3000, 19).is_false_start());
    assert!(!figures(Outcome::Lost, 2999, 20).is_false_start());
}

#[test]
fn only_a_loss_that_was_half_cleared_was_heading_for_a_time() {
    let heading_for = |outcome, solved| figures(outcome, 30_000, solved).heading_for();
    assert_eq!(heading_for(Outcome::Lost, 50), Some(Millis(60_000)));
    assert_eq!(heading_for(Outcome::Lost, 80), Some(Millis(37_500)));
    assert_eq!(heading_for(Outcome::Lost, 49), None);
    assert_eq!(heading_for(Outcome::Abandoned, 80), None);
    assert_eq!(heading_for(Outcome::Won, 100), None);
}
