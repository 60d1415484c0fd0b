//! The pages of the statistics, and the mixed practice that follows from them.

use insta::assert_snapshot;

use super::coaching::answer;
use super::generators::acted;
use super::player::launch;
use super::{Player, UNICODE, Variable};
use crate::app::{Effect, Opening};
use crate::engine::Spec;
use crate::record::{GameId, Play};
use crate::solver::Pattern;
use crate::store::Query;

/// After the start, a 1-2-1 opens the middle of the third row, and single clues do the rest.
const BOARD: &str = "\
o..
...
*.*
...
.*.
...
";

/// The move that needs the 1-2-1 comes at this second, and the others follow half a second apart.
fn win(second: f64) -> Play {
    let mut moves = format!("0 open 1,1; {second} open 3,2");
    let cells = ["4,1", "4,2", "4,3", "5,1", "5,3", "6,1", "6,2", "6,3"];
    for (step, cell) in (1..).zip(cells) {
        moves += &format!("; {} open {cell}", second + 0.5 * f64::from(step));
    }
    acted(BOARD, &moves)
}

/// A click at random, which hits a mine after a second.
fn restart() -> Play {
    acted(BOARD, "0 open 1,1; 1 open 5,2")
}

/// Four wins, each followed by 75 restarts.
fn an_hour_of_practice() -> Vec<Play> {
    let mut games = Vec::new();
    for second in [9.0, 4.0, 6.0, 5.0] {
        games.push(win(second));
        games.extend(vec![restart(); 75]);
    }
    games
}

/// Twenty wins that get faster, from 28 s to 9 s, and then a loss with 6 of its 10 3BV solved.
fn a_good_week() -> Vec<Play> {
    let mut games: Vec<Play> = (5..25).rev().map(|second| win(second.into())).collect();
    let sure_moves = "0 open 1,1; 4 open 3,2; 5 open 4,1; 6 open 4,2; 7 open 4,3; 8 open 5,1";
    games.push(acted(BOARD, &format!("{sure_moves}; 12 open 3,1")));
    games
}

fn at_statistics(games: &[Play], environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Menu, environment);
    player.press("4");
    answer(&mut player, games);
    player
}

pub fn on_each_page(environment: &[Variable]) -> [Player; 3] {
    let games = a_good_week();
    ["", "enter", "end up enter"].map(|keys| {
        let mut player = at_statistics(&games, environment);
        player.press(keys);
        answer(&mut player, &games);
        player
    })
}

#[track_caller]
fn assert_opens(player: &mut Player, name: &str) {
    let id = GameId::parse(name).unwrap();
    assert_eq!(player.effects.pop(), Some(Effect::Ask(Query::Game(id))));
}

#[test]
fn restarts_count_as_played_but_are_not_listed_charted_or_coached() {
    let games = an_hour_of_practice();
    let mut player = at_statistics(&games, &[]);
    player.sees("4 won").sees("300 false starts");
    player.sees("8.00 s 304 1% 0").misses("No ranked win");

    player.press("enter").sees("4 games").misses("Lost");
    player.sees("300 false starts are left out");
    player.misses("Win rate");

    player.press("esc").click_on("Why do I lose?");
    answer(&mut player, &games);
    player.sees("no loss in your last 4 games");
    player.sees("300 false starts").misses("Practise");

    player.press("esc esc 5").click_on("Your mistakes");
    answer(&mut player, &games);
    player
        .sees("No mistake is waiting")
        .sees("300 false starts");
}

#[test]
fn a_guess_in_the_start_counts_in_no_habit() {
    for (second, is_counted) in [(2, false), (3, true)] {
        let moves = format!("0 open 1,1; {second} open 6,1; 9 open 3,2");
        let games = [acted(BOARD, &moves)];
        let mut player = at_statistics(&games, &[]);
        player.click_on("Why do I lose?");
        answer(&mut player, &games);
        assert_eq!(player.screen().contains("Missed"), is_counted);
    }
}

#[test]
fn the_last_ten_wins_stand_against_the_ten_before() {
    let mut player = at_statistics(&a_good_week(), &[]);
    player.sees("10 before: 23.50 s").sees("10.00 s faster");
    player.resize(40, 16).sees("Last 10 wins 13.50 s");
}

#[test]
fn every_best_time_opens_its_game() {
    let mut player = at_statistics(&a_good_week(), &[]);
    player.sees("3BV 10, no flags").sees("1970-01-01");
    assert_opens(player.press("b"), "g019");
    assert_opens(player.click_on("no flags"), "g019");

    player
        .press("enter")
        .sees("Best #2 10.00 s 1970-01-01 10 no");
    assert_opens(player.click_on("Best #3"), "g017");
}

#[test]
fn a_loss_shows_what_it_was_heading_for_and_the_wins_can_be_listed_alone() {
    let mut player = at_statistics(&a_good_week(), &[]);
    player.press("enter").click_on("Lost");
    player.sees("21 games").sees("It was heading for 20.00 s");

    player.click_on("Show wins alone").misses("Lost");
    assert_opens(player.press("down enter"), "g019");
    player.click_on("Show all games").sees("Lost");
}

#[test]
fn charts_of_wins_reach_past_any_number_of_losses() {
    let mut games = vec![win(5.0); 120];
    games.extend(vec![acted(BOARD, "0 open 1,1; 4 open 3,1"); 150]);
    let mut player = at_statistics(&games, &[]);
    player.press("enter").sees("last 100 wins");
    player.sees("last 100 games");

    let mut player = at_statistics(&games[116..], &[]);
    player
        .press("enter")
        .sees("Win rate")
        .misses("Winning time");
}

#[test]
fn the_costliest_pattern_leads_to_its_drills() {
    let [.., mut player] = on_each_page(&[UNICODE]);
    assert_snapshot!("what_slows_me_down", player.screen());
    player.press("enter").sees("Your turn").sees("The 1-2-1");
}

#[test]
fn learn_finds_the_costliest_pattern_by_itself() {
    let mut player = Player::new(launch(Opening::Learn, ""));
    answer(&mut player, &a_good_week());
    let costliest = player.app.context().learning.costliest;
    assert_eq!(costliest, Some(Pattern::OneTwoOne));
    player.press("end up").sees("costs your games the most");
}

#[test]
fn daily_replays_have_their_own_title_and_figures() {
    let mut player = Player::at_menu("");
    player.press("3 space").win_by_mouse().press("esc 4");
    player.load_own_history().click_on("Daily replays");
    player
        .sees("Daily replays")
        .sees("Best streak")
        .sees("Won (Daily)");
    player.misses("Normal").misses("ranked");
}

#[test]
fn the_arrows_beside_the_title_change_the_board() {
    let games = [win(5.0), acted("o.*.", "0 open 1,1; 4 open 1,4")];
    let mut player = at_statistics(&games, &[UNICODE]);
    player.press("enter").sees("1x4");
    player.click_on("◂").sees("6x3");
}

#[test]
fn the_pages_grow_with_the_window() {
    let [mut overview, mut games, _] = on_each_page(&[UNICODE]);
    assert_snapshot!("statistics_200x55", overview.resize(200, 55).screen());
    assert_snapshot!("games_120x40", games.resize(120, 40).screen());
    assert_snapshot!("games_30x10", games.resize(30, 10).screen());
}

#[test]
fn the_selected_row_is_in_view_at_any_size() {
    for mut player in on_each_page(&[UNICODE]) {
        player.press("end");
        for width in [30, 41, 57, 74, 115, 116, 250] {
            for height in (10..26).chain([33, 34, 70]) {
                let buffer = player.resize(width, height).buffer();
                let label = player.app.focus().unwrap();
                let mark = buffer[(label.x - 2, label.y)].symbol();
                assert_eq!(mark, "▸", "\n{}", player.screen());
            }
        }
    }
}

#[test]
fn a_figure_that_says_nothing_yet_has_no_card() {
    let mut player = Player::dealt(Spec::NORMAL);
    player.press("space").wait(5000).win_by_mouse();
    player.press("esc 4").load_own_history();
    player.sees("Best time").misses("Last 1").misses("mean");
    player.press("enter").sees("Best 3BV/s").misses("Last 1");
}
