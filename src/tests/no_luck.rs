//! No-luck games, played through the reducer.

use crossterm::event::MouseButton;

use super::player::launch;
use super::{NO_LUCK, Player};
use crate::app::{Effect, Event, Opening};
use crate::coach::{Happening, Review};
use crate::engine::{Face, Move, Pos, Spec, Status};
use crate::formats::{game_file, share_code, text_layout};
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{GameId, Millis, Origin, Play, Rules};
use crate::solver::tests::budget;
use crate::solver::{self, Odds};
use crate::store::{Loaded, Save};

/// After the start, the fourth column has one mine, and no cell is safe.
const FORCED: &str = "o..*...\n......*\n";
/// After the start, the fourth column has one mine, and so the fifth is safe.
const SAFE_CELLS_LEFT: &str = "o..*...*\n........\n...*...*\n";

/// Resumes a no-luck game on this layout, whose start is open.
fn on(layout: &str) -> Player {
    let board = text_layout::read(layout).unwrap();
    let rules = Rules {
        spec: board.minefield.spec(),
        kind: BoardKind::NoLuck,
        first_reveal: FirstReveal::Opening,
    };
    let mut play = Play::new(rules, Origin::Seeded);
    play.deal(board);
    play.make(Move::Reveal(play.first_cell())).unwrap();

    let saved = game_file::read(&game_file::begin(play.record())).unwrap();
    let id = GameId::parse("a").unwrap();
    let mut player = Player::at_menu("");
    player.load(Loaded::Resumed(Some((id, Box::new(saved)))));
    player
}

fn odds(player: &Player) -> Odds {
    solver::odds(&player.play().view(), &mut budget()).unwrap()
}

fn win_by_logic(player: &mut Player) {
    while player.status() == Status::Playing {
        let (cell, _) = odds(player).safest().unwrap();
        player.click_cell(MouseButton::Left, cell);
    }
    assert_eq!(player.status(), Status::Won);
}

/// Runs the job that was started last.
fn finish_job(player: &mut Player) {
    let is_job = |effect: &Effect| matches!(effect, Effect::StartJob(..));
    let index = player.effects.iter().rposition(is_job).unwrap();
    if let Effect::StartJob(id, job) = player.effects.remove(index) {
        player.send(Event::JobDone(id, job.run(None)));
    }
}

#[test]
fn a_forced_guess_is_safe_and_is_told_whether_or_not_a_mine_moved() {
    for (row, had_to_move) in [(1, true), (2, false)] {
        let mut player = on(FORCED);
        let dealt = player.mines();
        player.click(MouseButton::Left, row, 4);
        player.sees("That guess was forced, so it was safe.");
        assert_eq!(player.mines() != dealt, had_to_move);
    }
}

#[test]
fn the_result_and_the_report_count_forced_guesses_and_name_no_chance() {
    let mut player = on(FORCED);
    player.wait(5000).click(MouseButton::Left, 1, 4);
    win_by_logic(&mut player);
    let count = player.play().forced_guesses();
    player.sees(&format!("{count} forced guess"));
    player
        .press("v")
        .sees("No-luck, won in")
        .sees("forced, and so safe")
        .misses("chance");
}

#[test]
fn a_flag_is_wrong_only_until_a_mine_moves_under_it() {
    let mut player = on(FORCED);
    player.click(MouseButton::Right, 2, 4);
    player.click(MouseButton::Right, 2, 7).wait(5000);
    player.click(MouseButton::Left, 1, 4).wait(9000);

    let review = Review::of(player.play().record(), None).unwrap();
    let mut stood_for = Vec::new();
    for moment in &review.moments {
        if let Happening::WrongFlag(flag) = &moment.what {
            stood_for.push(flag.stood_for);
        }
    }
    assert_eq!(stood_for, [Some(Millis(5000))]);
}

#[test]
fn a_needless_guess_is_a_mine_and_stays_one_after_an_undo() {
    let mut player = on(SAFE_CELLS_LEFT);
    let guess = Pos::new(1, 6);
    assert!(!player.minefield().is_mine(guess));
    player.click_cell(MouseButton::Left, guess);
    player
        .sees("A needless guess")
        .sees("No-luck made")
        .misses("risk");
    assert_eq!(player.face_at(guess), Face::HitMine);
    player.press("v").sees("always loses").misses("a risk of");
    player.press("esc");

    player.press("u");
    assert!(player.minefield().is_mine(guess));
    win_by_logic(&mut player);
}

#[test]
fn a_chord_on_several_unproved_cells_loses_and_says_why() {
    let mut player = on("o*..\n...*\n");
    player.click(MouseButton::Right, 1, 2);
    player.click(MouseButton::Left, 1, 1);
    player
        .sees("A needless guess")
        .sees("several unproved")
        .misses("risk");
}

#[test]
fn a_retry_and_the_share_code_have_the_last_layout() {
    let mut player = on(FORCED);
    player.click(MouseButton::Left, 1, 4);
    win_by_logic(&mut player);
    let last = player.play().record().board.clone().unwrap();
    assert!(!last.minefield.is_mine(Pos::new(0, 3)));
    player
        .press("s")
        .sees(&share_code::write(&last))
        .press("esc");

    player.press("r space");
    assert_eq!(player.minefield(), &last.minefield);
    player
        .click(MouseButton::Left, 2, 4)
        .sees("That guess was forced");
}

#[test]
fn a_retry_keeps_its_start_marked_until_it_is_open() {
    let mut player = on(FORCED);
    win_by_logic(&mut player);
    player.press("r");
    let is_far_number = |pos: &Pos| pos.col > 3 && player.minefield().number(*pos) > 0;
    let elsewhere = player.safe_cells().into_iter().find(is_far_number).unwrap();
    player.click_cell(MouseButton::Left, elsewhere);
    assert_eq!(player.highlighted(|_| true), Some(Pos::new(0, 0)));
}

#[test]
fn a_hint_says_that_a_forced_guess_is_safe() {
    let mut player = on(FORCED);
    player.press("t").sees("any guess is safe");
    player.press("t").sees("it will be safe").misses("risk");
    player.press("space");
    assert_eq!(player.play().forced_guesses(), 1);
}

#[test]
fn a_win_is_ranked_among_no_luck_games_alone() {
    let mut player = Player::new(launch(Opening::Deal(Spec::EXPERT), NO_LUCK));
    player.resize(200, 60).press("space").wait(1000);
    win_by_logic(&mut player);

    let rules = player.play().record().rules;
    let classic = Rules {
        kind: BoardKind::Classic,
        ..rules
    };
    let bests = player.app.context().game().bests();
    assert!(bests.time(rules).is_some() && bests.time(classic).is_none());
}

#[test]
fn each_move_is_written_before_it_is_drawn() {
    let mut player = on(FORCED);
    player.effects.clear();
    player.click(MouseButton::Left, 1, 4);
    let [Effect::Save(Save::Append(_, entry)), Effect::AwaitSaves] = &player.effects[..] else {
        panic!("{:?}", player.effects);
    };
    assert!(entry.moved_mines().is_some());
}

#[test]
fn a_slow_move_shows_its_progress_and_later_clicks_wait_their_turn() {
    let mut player = on(FORCED);
    player.is_slow = true;
    player.click(MouseButton::Left, 1, 4);
    player.click(MouseButton::Right, 2, 4);
    // Were this taken for a chord once the cell is open, it would open more.
    player.click(MouseButton::Left, 1, 4);
    player.wait(200).sees("Judging your move");
    assert_eq!(player.face(1, 4), Face::Covered);

    finish_job(&mut player);
    assert!(matches!(player.face(1, 4), Face::Open(_)));
    assert_eq!(player.face(2, 4), Face::Flag);
    let clicks = player.play().clicks();
    assert_eq!((clicks.left, clicks.right, clicks.chord), (3, 1, 0));
}

#[test]
fn a_click_that_waits_is_judged_by_the_position_in_its_turn() {
    for (row, col) in [(1, 5), (2, 4), (1, 6), (2, 7)] {
        let mut quick = on(FORCED);
        let mut slow = on(FORCED);
        slow.is_slow = true;
        for player in [&mut quick, &mut slow] {
            player.click(MouseButton::Left, 1, 4);
            player.click(MouseButton::Left, row, col);
        }
        slow.is_slow = false;
        finish_job(&mut slow);
        assert_eq!(slow.play().game(), quick.play().game());
    }
}

#[test]
fn leaving_the_board_makes_the_waiting_moves_and_esc_drops_them() {
    for (key, forced_guesses) in [("p", 1), ("q", 1), ("esc", 0)] {
        let mut player = on(FORCED);
        player.is_slow = true;
        player.click(MouseButton::Left, 1, 4).wait(200).press(key);
        finish_job(&mut player);
        assert_eq!(player.play().forced_guesses(), forced_guesses, "{key}");
    }
}
