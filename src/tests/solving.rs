use super::player::launch;
use super::screens::in_terminal;
use super::{Player, SMALL};
use crate::app::{Effect, Event, Job, JobId, Opening};
use crate::engine::{Pos, Spec, Status};
use crate::screens::board::BoardScreen;
use crate::widgets::board::Highlight;

const NO_GUESS: &str = "game.no_guess = true";
/// After the start, two cells share one mine.
const COIN_TOSS: &str = "o..*\n....\n";

fn last_job(player: &Player) -> (JobId, Job) {
    let job = |effect: &Effect| match effect {
        Effect::StartJob(id, job) => Some((*id, job.clone())),
        _ => None,
    };
    player.effects.iter().rev().find_map(job).unwrap()
}

#[test]
fn a_hint_lights_its_clues_and_then_gives_the_cell_and_the_proof() {
    let mut player = Player::on(SMALL);
    player.press("space t").sees("A cell is safe").sees("Row 1 Col 1");
    assert!(
        player.highlights().values().all(|&it| it == Highlight::Clue)
            && !player.highlights().is_empty()
    );
    player
        .press("t")
        .sees("Row 2, column 5 is safe")
        .sees("Row 2 Col 5")
        .press("space")
        .misses("is safe");
    assert!(player.highlights().is_empty());
}

#[test]
fn a_long_proof_is_stepped_through_whole() {
    let mut player = Player::on(SMALL);
    player.resize(40, 10).press("space t");
    let mut pages: Vec<String> = Vec::new();
    while pages.len() < 2 || pages.first() != pages.last() {
        assert!(pages.len() < 50, "the pages never come round: {pages:?}");
        let app = &player.press("t").app;
        let page = app.screen::<BoardScreen>().unwrap().message(app.context()).unwrap().text;
        player.sees(&page);
        pages.push(page);
    }
    assert!(pages.len() > 3 && pages[pages.len() - 2].contains("safe."), "{pages:?}");
}

#[test]
fn no_page_of_any_hint_shows_a_mine_as_safe() {
    let mut player = Player::new(launch(Opening::Deal(Spec::EXPERT), NO_GUESS));
    for _ in 0..2 {
        player.press("f2 space");
        let minefield = player.play().record().board.clone().unwrap().minefield;
        for _ in 0..Spec::EXPERT.safe_cells() {
            if player.status() != Status::Playing {
                break;
            }
            for _ in 0..6 {
                for (pos, light) in player.press("t").highlights() {
                    assert!(!matches!(
                        (light, minefield.is_mine(pos)),
                        (Highlight::Safe, true) | (Highlight::Mine, false)
                    ));
                }
            }
            player.press("space");
        }
    }
}

#[test]
fn a_hint_points_out_a_flag_on_a_safe_cell() {
    Player::on(SMALL)
        .press("space")
        .go_to(2, 5)
        .press("f t")
        .sees("Your flag at row 2, column 5 is wrong");
}

#[test]
fn with_no_safe_cell_a_hint_gives_the_safest_and_its_risk() {
    Player::on(COIN_TOSS)
        .press("space t")
        .sees("you have to guess")
        .press("t")
        .sees("row 1, column 4, with a risk of 50%");
}

#[test]
fn bad_luck_is_paged_like_a_proof_where_the_message_is_short() {
    Player::on(COIN_TOSS)
        .resize(30, 10)
        .press("space end space")
        .sees("[1/")
        .press("t")
        .sees("No-guess boards");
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
    assert!(player.view().assist.odds().is_some_and(|odds| Some(odds) != before.as_ref()));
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
    player.send(Event::JobDone(id, job.run(None))).sees("Time 0:00").wait(1000).sees("Time 0:01");
}

#[test]
fn a_cancelled_or_stale_job_changes_nothing() {
    for interruption in ["esc", "f2", "f2 space"] {
        let mut player = Player::new(launch(Opening::Deal(Spec::NORMAL), NO_GUESS));
        player.is_slow = true;
        let (id, job) = last_job(player.press("space"));
        player.press(interruption).send(Event::JobDone(id, job.run(None))).sees("Mines 40");
        assert!(player.status() == Status::Fresh && player.effects.contains(&Effect::CancelJob));
    }
}

#[test]
fn where_no_board_is_found_a_classic_one_is_offered() {
    let mut player = Player::new(launch(Opening::Deal(Spec::new(5, 5, 20).unwrap()), NO_GUESS));
    player.press("space").sees("leaves room for 16 mines").press("enter").sees("Classic");
    assert_eq!(player.status(), Status::Playing);
}

#[test]
fn the_daily_board_ignores_the_config() {
    let mut player = Player::at_menu("levels.normal.mines = 5\ngame.first_reveal = 'safe'");
    player.click_on("Daily board").sees("Start at row 8, column 8");
    assert_eq!(player.play().record().board, crate::generate::daily("1970-01-01".parse().unwrap()));
    assert_eq!((player.spec(), player.view().cursor), (Spec::NORMAL, Pos::new(7, 7)));
}
