use super::Player;
use super::hints::{COIN_TOSS, NO_GUESS};
use super::player::launch;
use super::screens::in_terminal;
use crate::app::{Effect, Event, Job, JobId, Opening};
use crate::engine::{Pos, Spec, Status};

fn last_job(player: &Player) -> (JobId, Job) {
    let job = |effect: &Effect| match effect {
        Effect::StartJob(id, job) => Some((*id, job.clone())),
        _ => None,
    };
    player.effects.iter().rev().find_map(job).unwrap()
}

#[test]
fn odds_are_readable_without_colour_at_every_size_and_follow_the_game() {
    let mut player = in_terminal(super::player::layout(COIN_TOSS), &[("NO_COLOR", "1")]);
    player
        .press("space o")
        .sees("50%")
        .resize(30, 10)
        .sees("1 %")
        .press("end")
        .resize(80, 24)
        .sees("here is 50%");
    let mut player = in_terminal(Opening::Deal(Spec::EXPERT), &[("NO_COLOR", "1")]);
    player.press("space o o").sees("Away from the numbers");
    let before = player.view().assist.odds().cloned();
    player.press("t t space");
    assert!(
        player
            .view()
            .assist
            .odds()
            .is_some_and(|odds| Some(odds) != before.as_ref())
    );
    player.press("o").misses("Away from the numbers");
}

#[test]
fn hints_alone_clear_a_no_guess_board() {
    let mut player = Player::new(launch(Opening::Deal(Spec::EXPERT), NO_GUESS));
    player.press("pageup home space");
    for _ in 0..Spec::EXPERT.safe_cells() {
        if player.status() == Status::Playing {
            player.press("t t t").misses("guess.").press("space");
        }
    }
    assert_eq!(player.status(), Status::Won);
}

#[test]
fn the_difficulty_dialog_switches_the_kind_of_board() {
    Player::at_menu("")
        .press("n g")
        .sees("No-guess boards on")
        .press("1")
        .sees("No-guess")
        .press("n")
        .click_on("No-guess boards")
        .press("1")
        .sees("Classic");
}

#[test]
fn a_slow_deal_shows_progress_takes_keys_and_starts_the_clock_when_it_arrives() {
    let mut player = Player::new(launch(Opening::Deal(Spec::NORMAL), NO_GUESS));
    player.is_slow = true;
    let (id, job) = last_job(player.press("space"));
    player
        .send(Event::JobProgress(id, 40))
        .wait(3000)
        .sees("no guess: 40%")
        .press("up")
        .sees("Row 7 Col 8");
    player
        .send(Event::JobDone(id, job.run(None)))
        .sees("Time 0:00")
        .wait(1000)
        .sees("Time 0:01");
}

#[test]
fn a_cancelled_or_stale_job_changes_nothing() {
    for interruption in ["esc", "f2", "f2 space"] {
        let mut player = Player::new(launch(Opening::Deal(Spec::NORMAL), NO_GUESS));
        player.is_slow = true;
        let (id, job) = last_job(player.press("space"));
        player
            .press(interruption)
            .send(Event::JobDone(id, job.run(None)))
            .sees("Mines 40");
        assert!(player.status() == Status::Fresh && player.effects.contains(&Effect::CancelJob));
    }
}

#[test]
fn where_no_board_is_found_a_classic_one_is_offered() {
    let mut player = Player::new(launch(
        Opening::Deal(Spec::new(5, 5, 20).unwrap()),
        NO_GUESS,
    ));
    player
        .press("space")
        .sees("leaves room for 16 mines")
        .press("enter")
        .sees("Classic");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn the_daily_board_ignores_the_config() {
    let mut player = Player::at_menu("levels.normal.mines = 5\ngame.first_reveal = 'safe'");
    player.click_on("Daily board").sees("Start at the +");
    assert_eq!(
        player.play().record().board,
        crate::generate::daily("1970-01-01".parse().unwrap())
    );
    assert_eq!(
        (player.spec(), player.view().cursor),
        (Spec::NORMAL, Pos::new(7, 7))
    );
}
