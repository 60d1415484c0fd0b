use jiff::Timestamp;
use proptest::prelude::*;

use super::*;
use crate::engine::{Game, Move, Pos, Spec, Status};
use crate::generate::{DEALING_STEPS, Dice, Seed, deal_no_guess};
use crate::solver::Budget;
use crate::tests::generators::{minefields, played, plays, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_record_replays_to_the_same_game_and_undoes_to_the_start(mut play in plays()) {
        let replayed = Play::replay(play.record()).unwrap();
        prop_assert_eq!((replayed.game(), replayed.clicks()), (play.game(), play.clicks()));
        while play.apply(Entry { at: play.time(), act: Act::Undo }).is_ok() {}
        let start = Play::start_of(play.record());
        prop_assert_eq!(play.game(), start.game());
    }

    #[test]
    fn bbbv_is_the_fewest_reveals_that_win(field in minefields(8)) {
        let mut game = Game::new(field.spec());
        game.deal(field.clone());
        let mut safe: Vec<Pos> = field.size().positions().filter(|&pos| !field.is_mine(pos)).collect();
        safe.sort_by_key(|&pos| field.number(pos));
        let reveals = safe.into_iter().filter(|&pos| game.play(Move::Reveal(pos)).is_ok()).count();
        prop_assert_eq!((Difficulty::of(&field).bbbv, game.status()), (reveals as u32, Status::Won));
    }
}

#[test]
fn no_guess_expert_boards_are_as_hard_as_chance_makes_them() {
    let (mut dice, centre) = (Dice::new(Seed(1)), Spec::EXPERT.size().centre());
    let deal = |_| {
        deal_no_guess(
            Spec::EXPERT,
            centre,
            &mut dice,
            &mut Budget::new(DEALING_STEPS, None),
        )
        .unwrap()
    };
    let mean = (0..1500)
        .map(deal)
        .map(|field| f64::from(Difficulty::of(&field).bbbv))
        .sum::<f64>()
        / 1500.0;
    // Generators that move mines give 166 to 168.
    assert!((mean - 171.9).abs() < 1.5, "{mean}");
}

#[test]
fn a_record_that_goes_on_after_its_end_or_back_in_time_is_refused() {
    let mut record = played("*..\n...", &[(1, 1), (0, 0)]).record().clone();
    record.entries.push(record.entries[1]);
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

#[test]
fn standings_count_ranked_games_in_the_order_in_which_they_ended() {
    let (win, loss) = (played("*..", &[(0, 1), (0, 2)]), played("*..", &[(0, 0)]));
    let games = [
        (&win, true),
        (&win, true),
        (&loss, true),
        (&win, true),
        (&loss, false),
    ];
    let summary = |(second, (play, ranked))| {
        let ended = Timestamp::from_second(second).unwrap();
        Summary {
            ranked,
            ..Summary::of(GameId::new(ended, Seed(0)), play, ended)
        }
    };
    let mut summaries: Vec<_> = (0..).zip(games).map(summary).collect();
    summaries.reverse();
    let Standing {
        played,
        streak,
        best_streak,
        wins,
        ..
    } = History::new(summaries).standings.remove(0);
    assert_eq!((played, wins.len(), streak, best_streak), (4, 3, 1, 2));
}
