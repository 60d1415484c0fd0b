use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::player::{launch, layout, terminal};
use super::{Player, SMALL};
use crate::app::{Event, Launch, Opening};
use crate::engine::Spec;
use crate::record::History;
use crate::screens::{self, RouteDiscriminants, ScreenView};
use crate::store::Loaded;

const UNICODE: (&str, &str) = ("LANG", "C.UTF-8");
const NO_COLOR: (&str, &str) = ("NO_COLOR", "1");

pub fn in_terminal(opening: Opening, environment: &[(&str, &str)]) -> Player {
    Player::new(Launch {
        terminal: terminal(environment),
        ..launch(opening, "")
    })
}

fn largest() -> Spec {
    Spec::new(255, 255, 9000).unwrap()
}

/// A player on each screen there is, in each of its main states.
pub fn every_screen(environment: &[(&str, &str)]) -> Vec<Player> {
    RouteDiscriminants::VARIANTS
        .iter()
        .flat_map(|&route| visit(route, environment))
        .collect()
}

/// The match is exhaustive, so a new screen does not compile until it is visited here.
fn visit(route: RouteDiscriminants, environment: &[(&str, &str)]) -> Vec<Player> {
    use RouteDiscriminants as Route;
    use screens::*;
    const LOSE: &str = "space l l l l space";
    let start = |opening, keys: &str| {
        let mut player = in_terminal(opening, environment);
        player.press(keys);
        player
    };
    let after = |keys: &str| start(layout(SMALL), keys);
    match route {
        Route::Board => {
            let small = ["", "space g 1", LOSE, "space t t", "space o"].map(after);
            let odd = [Spec::new(1, 2, 1).unwrap(), Spec::new(255, 1, 9).unwrap()];
            let others = [Spec::HARD, largest()].into_iter().chain(odd).map(|spec| {
                let mut player = start(Opening::Deal(spec), "space");
                player.wait(600);
                player
            });
            on::<board::BoardScreen>(small.into_iter().chain(others))
        }
        Route::Report => on::<Dialog<report::Report>>([after(&format!("{LOSE} v"))]),
        Route::Replay => on::<replay::ReplayScreen>([after(&format!("{LOSE} v enter"))]),
        Route::Mistakes => on::<learn::ExerciseScreen<learn::Mistakes>>(
            ["v 2", "v 2 t"].map(|keys| after(&format!("{LOSE} {keys}"))),
        ),
        Route::FindMistakes => on::<Dialog<learn::MistakeFinder>>([after("esc 7 end enter")]),
        Route::Losses => on::<Dialog<losses::Losses>>([super::coaching::asking_why(environment)]),
        Route::Share => on::<share::ShareScreen>([after(&format!("{LOSE} s"))]),
        Route::ShareResult => on::<share::ShareScreen>([super::daily::sharing(environment)]),
        Route::Daily => on::<daily::DailyScreen>([super::daily::at_calendar(environment)]),
        Route::Learn => on::<Dialog<learn::LearnMenu>>([after("esc 7")]),
        Route::Lesson => on::<learn::ExerciseScreen<learn::Lesson>>([after("esc 7 enter")]),
        Route::Example => {
            on::<learn::ExerciseScreen<learn::Example>>([after("esc 7 down down down enter t")])
        }
        Route::Drills => on::<learn::ExerciseScreen<learn::Drills>>(
            ["esc 7 end up enter", "esc 7 end up enter t"].map(after),
        ),
        Route::Pause => on::<Dialog<pause::PauseMenu>>([after("space p")]),
        Route::ConfirmRetry => on::<Dialog<confirm_retry::ConfirmRetry>>([after("space r")]),
        Route::NoBoard => {
            let dense = Opening::Deal(Spec::new(5, 5, 20).unwrap());
            on::<Dialog<no_board::NoBoardFound>>([start(dense, "n g esc space")])
        }
        Route::Help => on::<help::HelpScreen>([after("?")]),
        Route::Levels => on::<Dialog<levels::LevelMenu>>([after("n")]),
        Route::Custom => on::<Dialog<custom::CustomForm>>([after("n 5")]),
        Route::MainMenu => on::<Dialog<main_menu::MainMenu>>([after("space esc")]),
        Route::Settings => on::<Dialog<settings::SettingsScreen>>([after("esc 5")]),
        Route::KeyList => on::<Dialog<key_bindings::KeyList>>([after("esc 5 end enter")]),
        Route::Rebind => on::<Dialog<key_bindings::Rebind>>([after("esc 5 end enter enter")]),
        Route::AwaitKey => on::<Dialog<key_bindings::AwaitKey>>([after("esc 5 end enter enter 1")]),
        Route::Statistics => on::<Dialog<statistics::Statistics>>({
            let mut in_detail = veteran(environment);
            in_detail.press("enter");
            [after("esc 4"), veteran(environment), in_detail]
        }),
    }
}

/// Checks that each player has reached this screen.
fn on<S: ScreenView>(players: impl IntoIterator<Item = Player>) -> Vec<Player> {
    let check =
        |player: &Player| assert!(player.app.screen::<S>().is_some(), "{}", player.screen());
    players.into_iter().inspect(check).collect()
}

/// A player with four wins, on the statistics screen.
fn veteran(environment: &[(&str, &str)]) -> Player {
    let mut player = in_terminal(Opening::Deal(Spec::EASY), environment);
    for seconds in [31, 22, 40, 18] {
        player.press("f2 space").wait(seconds * 1000).win_by_keys();
    }
    let history = History::new(player.ended());
    player.press("esc 4").send(Event::Loaded(Loaded::History {
        history,
        skipped: 0,
    }));
    player
}

#[test]
fn the_menus() {
    let mut player = in_terminal(Opening::Menu, &[UNICODE]);
    assert_snapshot!("main_menu", player.screen());
    assert_snapshot!("difficulty", player.press("n").screen());
    assert_snapshot!("custom_form", player.press("5").screen());
    assert_snapshot!("statistics", veteran(&[UNICODE]).screen());
    assert_snapshot!(
        "statistics_detail",
        veteran(&[UNICODE]).press("enter").screen()
    );
    assert_snapshot!("help", player.press("?").screen());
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
        let mut player = in_terminal(Opening::Deal(spec), &[NO_COLOR]);
        assert_snapshot!(
            name,
            player
                .resize(width, height)
                .press("space tab f tab d tab")
                .screen()
        );
    }
}

#[test]
fn a_loss_shows_the_hit_mine_the_others_and_wrong_flags() {
    let mut player = Player::on(SMALL);
    player
        .press("space")
        .go_to(4, 1)
        .press("f l f l d")
        .go_to(1, 5)
        .press("space");
    assert_snapshot!("loss", player.screen());
}

#[test]
fn no_size_breaks_any_screen() {
    let widths = (0..3)
        .chain(28..42)
        .chain([55, 56, 60, 79, 80, 81, 120, 300]);
    let heights = (0..3).chain(9..14).chain(17..26).chain([40, 90]);
    for environment in [
        [UNICODE, ("", "")],
        [UNICODE, NO_COLOR],
        [("LANG", "zh_CN.UTF-8"), ("", "")],
    ] {
        for mut player in every_screen(&environment) {
            for (width, height) in widths
                .clone()
                .flat_map(|width| heights.clone().map(move |height| (width, height)))
            {
                let buffer = player.resize(width, height).buffer();
                assert_eq!(
                    buffer.content.iter().any(|cell| cell.symbol() != " "),
                    width * height > 0
                );
            }
        }
    }
}

#[test]
fn the_counter_the_clock_and_the_cursor_stay_at_every_size() {
    for spec in [Spec::EASY, Spec::HARD, largest()] {
        let mut player = Player::dealt(spec);
        player.press("end pagedown");
        for (width, height) in (30..100)
            .step_by(3)
            .flat_map(|width| (10..28).map(move |height| (width, height)))
        {
            let place = format!("Row {} Col {}", spec.size().rows(), spec.size().cols());
            player
                .resize(width, height)
                .sees("Mines")
                .sees("Time")
                .sees(&place);
            assert_eq!(player.layout().last(), player.view().cursor);
        }
    }
}

#[test]
fn the_board_does_not_move_when_the_game_ends() {
    let mut player = Player::dealt(Spec::HARD);
    let before = player.layout().grid;
    assert_eq!(player.press("space").win_by_keys().layout().grid, before);
}

#[test]
fn ascii_screens_are_all_ascii() {
    for player in every_screen(&[]) {
        assert!(player.screen().is_ascii(), "{}", player.screen());
    }
}

#[test]
fn a_cjk_locale_gets_no_character_of_doubtful_width() {
    use unicode_width::UnicodeWidthStr;
    for player in every_screen(&[("LANG", "ja_JP.UTF-8")]) {
        let screen = player.screen();
        assert_eq!(screen.width(), screen.width_cjk(), "{screen}");
    }
}

#[test]
fn without_colour_none_is_set_and_the_cursor_is_reversed() {
    for player in every_screen(&[UNICODE, NO_COLOR]) {
        assert!(
            player
                .buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
    let player = in_terminal(Opening::Deal(Spec::EXPERT), &[NO_COLOR]);
    assert!(
        player.buffer()[player.find(".<")]
            .modifier
            .contains(Modifier::REVERSED)
    );
}

#[test]
fn the_focus_is_on_the_selected_cell_or_row() {
    let mut player = Player::at_menu("");
    assert_eq!(
        player.press("down").app.focus(),
        Some(player.find("Difficulty"))
    );
    let mut player = Player::on(SMALL);
    assert_eq!(
        player.press("down f").wait(1000).app.focus(),
        Some(player.find("F]"))
    );
}
