//! A way to reach each screen, its snapshots, and what must hold on every screen.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::coaching::asking_why;
use super::daily::{at_calendar, sharing};
use super::guess_drills::{at_an_example, on_drills};
use super::learning::after_first_lesson;
use super::player::layout;
use super::report::on_reports;
use super::study::on_studies;
use super::{CHINESE, NO_COLOR, Player, SMALL, UNICODE, Variable};
use crate::app::Opening;
use crate::engine::Spec;
use crate::screens::{self, RouteDiscriminants, ScreenView};

/// The keys that lose the game on `SMALL`.
const LOSE: &str = "space l l l l space";

fn largest() -> Spec {
    Spec::new(255, 255, 9000).unwrap()
}

/// A player on each screen there is, in each of its main states.
pub fn every_screen(environment: &[Variable]) -> Vec<Player> {
    RouteDiscriminants::VARIANTS
        .iter()
        .flat_map(|&route| visit(route, environment))
        .collect()
}

/// The match is exhaustive, so a new screen does not compile until it is visited here.
fn visit(route: RouteDiscriminants, environment: &[Variable]) -> Vec<Player> {
    use RouteDiscriminants as Route;
    use screens::*;

    let after = |keys: &str| after_keys(layout(SMALL), keys, environment);
    let after_loss = |keys: &str| after(&format!("{LOSE} {keys}"));
    match route {
        Route::Board => on::<board::BoardScreen>(on_boards(environment)),
        Route::Report => on::<report::ReportScreen>(on_reports(environment)),
        Route::Mistakes => on::<learn::ExerciseScreen<learn::Mistakes>>(
            ["p", "p t"].map(|keys| practising(keys, environment)),
        ),
        Route::FindMistakes => on::<Dialog<learn::MistakeFinder>>([after("esc 5 end enter")]),
        Route::Share => on::<share::ShareScreen>([after_loss("s")]),
        Route::ShareResult => on::<daily::CardScreen>([sharing(environment)]),
        Route::Daily => on::<daily::DailyScreen>([at_calendar(environment)]),
        Route::Learn => on::<learn::LearnScreen>([after("esc 5")]),
        Route::Lesson => on::<learn::ExerciseScreen<learn::Lesson>>([after("esc 5 enter")]),
        Route::Passed => on::<Dialog<learn::Passed>>([after_first_lesson(environment)]),
        Route::CourseEnd => on::<Dialog<learn::CourseEnd>>([after("esc 5 end up up enter")]),
        Route::Example => {
            on_exercise::<learn::Example>([after("esc 5 down enter t"), at_an_example(environment)])
        }
        Route::Drills => on::<learn::ExerciseScreen<learn::Drills>>(
            ["esc 5 end up enter", "esc 5 end up enter t"].map(after),
        ),
        Route::GuessDrills => on_exercise::<learn::GuessDrills>(on_drills(environment)),
        Route::Study => on::<study::StudyScreen>(on_studies(environment)),
        Route::SharePosition => on::<share::ShareScreen>([after("esc 6 1 . enter . . s")]),
        Route::Pause => on::<Dialog<pause::PauseMenu>>([after("space p")]),
        Route::ConfirmRetry => on::<Dialog<confirm_retry::ConfirmRetry>>([after("space r")]),
        Route::NoBoard => on::<Dialog<no_board::NoBoardFound>>([after_failed_deal(environment)]),
        Route::Help => on::<help::HelpScreen>([after("?")]),
        Route::Levels => on::<Dialog<levels::LevelMenu>>([after("n")]),
        Route::Custom => on::<Dialog<custom::CustomForm>>([after("n 5")]),
        Route::MainMenu => on::<Dialog<main_menu::MainMenu>>([after("space esc")]),
        Route::Settings => on::<Dialog<settings::SettingsScreen>>([after("esc 7")]),
        Route::KeyList => on::<Dialog<key_bindings::KeyList>>([after("esc 7 end enter")]),
        Route::Rebind => on::<Dialog<key_bindings::Rebind>>([after("esc 7 end enter enter")]),
        Route::AwaitKey => on::<Dialog<key_bindings::AwaitKey>>([after("esc 7 end enter enter 1")]),
        Route::Statistics => on::<Dialog<statistics::Statistics>>(on_statistics(environment)),
    }
}

/// Checks that each player has reached this screen.
fn on<S: ScreenView>(players: impl IntoIterator<Item = Player>) -> Vec<Player> {
    let players: Vec<Player> = players.into_iter().collect();
    for player in &players {
        assert!(player.app.screen::<S>().is_some(), "{}", player.screen());
    }
    players
}

fn on_exercise<E: screens::learn::Exercise>(
    players: impl IntoIterator<Item = Player>,
) -> Vec<Player> {
    on::<screens::learn::ExerciseScreen<E>>(players)
}

fn after_keys(opening: Opening, keys: &str, environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(opening, environment);
    player.press(keys);
    player
}

/// Players on the small board in each of its states, and on boards of extreme shapes.
fn on_boards(environment: &[Variable]) -> Vec<Player> {
    let mut players = Vec::new();
    for keys in ["", "space g 1", LOSE, "space t t", "space o"] {
        players.push(after_keys(layout(SMALL), keys, environment));
    }

    let smallest = Spec::new(1, 2, 1).unwrap();
    let one_column = Spec::new(255, 1, 9).unwrap();
    for spec in [Spec::HARD, largest(), smallest, one_column] {
        let mut player = after_keys(Opening::Deal(spec), "space", environment);
        player.wait(600);
        players.push(player);
    }
    players
}

/// A player who has made a mistake after the game's start, and presses these keys in its report.
fn practising(keys: &str, environment: &[Variable]) -> Player {
    let mut player = after_keys(layout(SMALL), "space", environment);
    player.wait(3000).press("l l l l space v").press(keys);
    player
}

/// A player who has asked for a no-guess board with too many mines.
fn after_failed_deal(environment: &[Variable]) -> Player {
    let dense = Opening::Deal(Spec::new(5, 5, 20).unwrap());
    after_keys(dense, "n g esc space", environment)
}

fn on_statistics(environment: &[Variable]) -> Vec<Player> {
    let still_loading = after_keys(layout(SMALL), "esc 4", environment);
    let mut in_detail = veteran(environment);
    in_detail.press("enter");
    let mut players = vec![still_loading, veteran(environment), in_detail];
    players.push(asking_why(environment));
    players.extend(super::statistics::on_each_page(environment));
    players
}

/// A player with four wins, on the statistics screen.
fn veteran(environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Deal(Spec::EASY), environment);
    for seconds in [31, 22, 40, 18] {
        player.press("f2 space").wait(seconds * 1000).win_by_keys();
    }
    player.press("esc 4").load_own_history();
    player
}

#[test]
fn the_menus() {
    let mut player = Player::in_terminal(Opening::Menu, &[UNICODE]);
    assert_snapshot!("main_menu", player.screen());
    assert_snapshot!("difficulty", player.press("n").screen());
    assert_snapshot!("custom_form", player.press("5").screen());
    assert_snapshot!("help", player.press("?").screen());

    let mut player = veteran(&[UNICODE]);
    assert_snapshot!("statistics", player.screen());
    assert_snapshot!("statistics_detail", player.press("enter").screen());
}

#[test]
fn boards_at_several_sizes() {
    for (name, spec, width, height) in [
        ("expert_80x24", Spec::EXPERT, 80, 24),
        ("expert_60x20", Spec::EXPERT, 60, 20),
        ("hard_80x24", Spec::HARD, 80, 24),
        ("normal_120x40", Spec::NORMAL, 120, 40),
        ("scrolling_80x24", largest(), 80, 24),
    ] {
        let mut player = Player::in_terminal(Opening::Deal(spec), &[NO_COLOR]);
        player.resize(width, height).press("space tab f tab d tab");
        assert_snapshot!(name, player.screen());
    }
}

#[test]
fn a_loss_shows_the_hit_mine_the_others_and_wrong_flags() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(4, 1).press("f l f l d");
    player.go_to(1, 5).press("space");
    assert_snapshot!("loss", player.screen());
}

/// Checks that something is drawn in each window that has any room at all.
fn assert_draws_at_every_size(player: &mut Player) {
    let widths = (0..3)
        .chain(28..42)
        .chain([55, 56, 60, 79, 80, 81, 120, 300]);
    let heights = (0..3).chain(9..14).chain(17..26).chain([40, 90]);
    for width in widths {
        for height in heights.clone() {
            let buffer = player.resize(width, height).buffer();
            let has_drawn = buffer.content.iter().any(|cell| cell.symbol() != " ");
            assert_eq!(has_drawn, width * height > 0);
        }
    }
}

#[test]
fn no_size_breaks_any_screen() {
    let environments: [&[Variable]; 3] = [&[UNICODE], &[UNICODE, NO_COLOR], &[CHINESE]];
    for environment in environments {
        for mut player in every_screen(environment) {
            assert_draws_at_every_size(&mut player);
        }
    }
}

#[test]
fn the_counter_the_clock_and_the_cursor_stay_at_every_size() {
    for spec in [Spec::EASY, Spec::HARD, largest()] {
        let mut player = Player::dealt(spec);
        player.press("end pagedown");
        let place = format!("Row {} Col {}", spec.size().rows(), spec.size().cols());

        for width in (30..100).step_by(3) {
            for height in 10..28 {
                player.resize(width, height);
                player.sees("Mines").sees("Time").sees(&place);
                assert_eq!(player.layout().last(), player.view().cursor);
            }
        }
    }
}

#[test]
fn the_board_does_not_move_when_the_game_ends() {
    let mut player = Player::dealt(Spec::HARD);
    let before = player.layout().grid;
    player.press("space").win_by_keys();
    assert_eq!(player.layout().grid, before);
}

#[test]
fn ascii_screens_are_all_ascii() {
    for player in every_screen(&[]) {
        assert!(player.screen().is_ascii(), "{}", player.screen());
    }
}

#[test]
fn a_cjk_locale_gets_no_character_of_doubtful_width() {
    for player in every_screen(&[("LANG", "ja_JP.UTF-8")]) {
        let screen = player.screen();
        assert_eq!(screen.width(), screen.width_cjk(), "{screen}");
    }
}

#[test]
fn without_colour_none_is_set_and_the_cursor_is_reversed() {
    for player in every_screen(&[UNICODE, NO_COLOR]) {
        for cell in player.buffer().content {
            assert_eq!(cell.fg, Color::Reset);
            assert_eq!(cell.bg, Color::Reset);
        }
    }

    let player = Player::in_terminal(Opening::Deal(Spec::EXPERT), &[NO_COLOR]);
    let cursor = &player.buffer()[player.find(".<")];
    assert!(cursor.modifier.contains(Modifier::REVERSED));
}

#[test]
fn the_focus_is_on_the_selected_cell_or_row() {
    let mut player = Player::at_menu("");
    player.press("down");
    assert_eq!(player.app.focus(), Some(player.find("Difficulty")));

    let mut player = Player::on(SMALL);
    player.press("down f").wait(1000);
    assert_eq!(player.app.focus(), Some(player.find("F  ")));
}
