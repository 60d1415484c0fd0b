use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::player::{launch, layout, terminal};
use super::{Player, SMALL};
use crate::app::{Event, Launch, Loaded, Opening};
use crate::engine::Spec;
use crate::record::History;

const UNICODE: (&str, &str) = ("LANG", "C.UTF-8");
const NO_COLOR: (&str, &str) = ("NO_COLOR", "1");

pub fn in_terminal(opening: Opening, environment: &[(&str, &str)]) -> Player {
    Player::new(Launch { terminal: terminal(environment), ..launch(opening, "") })
}

fn largest() -> Spec {
    Spec::new(255, 255, 9000).unwrap()
}

/// A player on each screen there is.
pub fn every_screen(environment: &[(&str, &str)]) -> Vec<Player> {
    let on_small = [
        "",
        "space g 1",
        "space l l l l space",
        "space p",
        "space t t",
        "space o",
        "space l l l l space s",
        "space l l l l space v tab",
        "space r",
        "?",
        "n",
        "n 5",
        "space esc",
        "esc 5",
        "esc 5 end enter",
        "esc 5 end enter enter",
    ];
    let mut players = Vec::from(on_small.map(|keys| {
        let mut player = in_terminal(layout(SMALL), environment);
        player.press(keys);
        player
    }));
    for spec in [Spec::HARD, largest(), Spec::new(1, 2, 1).unwrap(), Spec::new(255, 1, 9).unwrap()]
    {
        players.push(in_terminal(Opening::Deal(spec), environment));
        players.last_mut().unwrap().press("space").wait(600);
    }
    let mut veteran = in_terminal(Opening::Deal(Spec::EASY), environment);
    for seconds in [31, 22, 40, 18] {
        veteran.press("f2 space").wait(seconds * 1000).win_by_keys();
    }
    let history = History::new(veteran.ended());
    veteran.press("esc 4").send(Event::Loaded(Loaded::History { history, skipped: 0 }));
    players.push(veteran);
    players
}

#[test]
fn the_menus() {
    let mut player = in_terminal(Opening::Menu, &[UNICODE]);
    assert_snapshot!("main_menu", player.screen());
    assert_snapshot!("difficulty", player.press("n").screen());
    assert_snapshot!("custom_form", player.press("5").screen());
    assert_snapshot!("statistics", every_screen(&[UNICODE]).pop().unwrap().screen());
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
            player.resize(width, height).press("space tab f tab d tab").screen()
        );
    }
}

#[test]
fn a_loss_shows_the_hit_mine_the_others_and_wrong_flags() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(4, 1).press("f l f l d").go_to(1, 5).press("space");
    assert_snapshot!("loss", player.screen());
}

#[test]
fn no_size_breaks_any_screen() {
    let widths = (0..3).chain(28..42).chain([55, 56, 60, 79, 80, 81, 120, 300]);
    let heights = (0..3).chain(9..14).chain(17..26).chain([40, 90]);
    for environment in
        [[UNICODE, ("", "")], [UNICODE, NO_COLOR], [("LANG", "zh_CN.UTF-8"), ("", "")]]
    {
        for mut player in every_screen(&environment) {
            for (width, height) in
                widths.clone().flat_map(|width| heights.clone().map(move |height| (width, height)))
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
        for (width, height) in
            (30..100).step_by(3).flat_map(|width| (10..28).map(move |height| (width, height)))
        {
            let place = format!("Row {} Col {}", spec.size().rows(), spec.size().cols());
            player.resize(width, height).sees("Mines").sees("Time").sees(&place);
            assert_eq!(player.app.board_layout().last(), player.app.table().cursor);
        }
    }
}

#[test]
fn the_board_does_not_move_when_the_game_ends() {
    let mut player = Player::dealt(Spec::HARD);
    let before = player.app.board_layout().grid;
    assert_eq!(player.press("space").win_by_keys().app.board_layout().grid, before);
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
    assert!(player.buffer()[player.find(".<")].modifier.contains(Modifier::REVERSED));
}
