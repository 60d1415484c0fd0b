//! The odds and no-guess dealing, which the solver works out in jobs.

use super::player::{launch, layout};
use super::{COIN_TOSS, NO_COLOR, NO_GUESS, Player};
use crate::app::{Effect, Event, Job, JobId, Opening};
use crate::engine::{Pos, Spec, Status};
use crate::generate::daily;

fn on_no_guess_board(spec: Spec) -> Player {
    Player::new(launch(Opening::Deal(spec), NO_GUESS))
}

fn last_job(player: &Player) -> (JobId, Job) {
    for effect in player.effects.iter().rev() {
        if let Effect::StartJob(id, job) = effect {
            return (*id, job.clone());
        }
    }
    panic!("no job was started");
}

#[test]
fn odds_are_readable_without_colour_at_every_size() {
    let mut player = Player::in_terminal(layout(COIN_TOSS), &[NO_COLOR]);
    player.press("space o").sees("50%");
    player.resize(30, 10).sees("1 %");
    player.press("end").resize(80, 24).sees("here is 50%");
}

#[test]
fn odds_follow_the_game_until_they_are_put_away() {
    let mut player = Player::in_terminal(Opening::Deal(Spec::EXPERT), &[NO_COLOR]);
    player.press("space o o").sees("Away from the numbers");
    let before = player.view().assist.odds().cloned();

    player.press("t t space");
    let after = player.view().assist.odds();
    assert!(after.is_some());
    assert_ne!(after, before.as_ref());

    player.press("o").misses("Away from the numbers");
}

#[test]
fn hints_alone_clear_a_no_guess_board() {
    let mut player = on_no_guess_board(Spec::EXPERT);
    player.press("pageup home space");
    for _ in 0..Spec::EXPERT.safe_cells() {
        if player.status() == Status::Playing {
            player.press("t t t").misses("guess.");
            player.press("space");
        }
    }
    assert_eq!(player.status(), Status::Won);
}

#[test]
fn a_slow_deal_shows_progress_takes_keys_and_starts_the_clock_when_it_arrives() {
    let mut player = on_no_guess_board(Spec::NORMAL);
    player.is_slow = true;
    player.press("space");
    let (id, job) = last_job(&player);

    player.send(Event::JobProgress(id, 40));
    player.wait(3000).sees("no guess: 40%");
    player.press("up").sees("Row 7 Col 8");
    player.send(Event::JobDone(id, job.run(None)));
    player.sees("Time 0:00");
    player.wait(1000).sees("Time 0:01");
}

#[test]
fn a_cancelled_or_stale_job_changes_nothing() {
    for interruption in ["esc", "f2", "f2 space"] {
        let mut player = on_no_guess_board(Spec::NORMAL);
        player.is_slow = true;
        player.press("space");
        let (id, job) = last_job(&player);

        player.press(interruption);
        player.send(Event::JobDone(id, job.run(None)));
        player.sees("Mines 40");
        assert_eq!(player.status(), Status::Fresh);
        assert!(player.effects.contains(&Effect::CancelJob));
    }
}

#[test]
fn where_no_board_is_found_a_classic_one_is_offered() {
    let mut player = on_no_guess_board(Spec::new(5, 5, 20).unwrap());
    player.press("space").sees("at most 16 mines");
    player.press("enter").sees("Classic");
    assert_eq!(player.status(), Status::Playing);

    let mut player = on_no_guess_board(Spec::new(2, 2, 1).unwrap());
    player.press("space").sees("would fill").misses("0 mines");
}

#[test]
fn the_daily_board_ignores_the_config() {
    let mut player = Player::at_menu("levels.normal.mines = 5\ngame.first_reveal = 'safe'");
    player.click_on("Daily board").sees("Start at the +");
    assert_eq!(
        player.play().record().board,
        daily("1970-01-01".parse().unwrap())
    );
    assert_eq!(player.spec(), Spec::NORMAL);
    assert_eq!(player.view().cursor, Pos::new(7, 7));
}
