//! What must hold of the look in every theme, at every colour depth and size.

use crossterm::event::MouseButton::Left;

use ratatui::style::Color;

use super::player::{launch, layout, terminal};
use super::{ASCII, CHINESE, NO_COLOR, Player, SMALL, UNICODE, Variable};
use crate::app::{Effect, Launch, Opening};
use crate::config::{Role, shades};
use crate::engine::{Face, Pos, Spec};
use crate::i18n::Highlight;
use crate::solver::Risk;
use crate::widgets::Appearance;
use crate::widgets::board::{CursorLook, Shade, Tile};

const THEMES: [&str; 5] = ["dark", "light", "classic", "colorblind", "mono"];
const DEPTHS: [&str; 4] = ["truecolor", "256", "16", "none"];
const LOCALES: [Variable; 3] = [UNICODE, CHINESE, ASCII];

fn themed(theme: &str, depth: &str, locale: Variable) -> Player {
    let config = format!("theme = '{theme}'\ncolor = '{depth}'");
    Player::new(Launch {
        terminal: terminal(&[locale]),
        ..launch(layout(SMALL), &config)
    })
}

/// `setting` names the theme and the depth in a failure.
fn assert_meanings_differ(appearance: &Appearance, setting: &str) {
    let tile_of = |face| Tile::of(face, Shade::Usual, appearance);
    let cursor = Tile {
        cursor: Some(CursorLook::Filled),
        style: appearance.selection(),
        ..tile_of(Face::Covered)
    };
    let tiles = [
        ("covered", tile_of(Face::Covered)),
        ("open", tile_of(Face::Open(1))),
        ("flag", tile_of(Face::Flag)),
        ("doubt", tile_of(Face::Doubt)),
        ("cursor", cursor),
        ("safe", Tile::of_risk(Risk::SAFE, appearance)),
        ("mine", Tile::of_risk(Risk::MINE, appearance)),
    ];
    let likely_mine = Tile::of_risk(Risk::uncertain(0.9), appearance);
    let has_colour = !appearance.palette.is_monochrome();

    for (index, (name, tile)) in tiles.iter().enumerate() {
        if has_colour {
            assert_ne!(tile.style.bg, likely_mine.style.bg, "{name} in {setting}");
            assert_ne!(tile.style.fg, tile.style.bg, "{name} in {setting}");
        }
        for (other_name, other) in &tiles[..index] {
            let pair = (*name, *other_name);
            let context = format!("{name} and {other_name} in {setting}");
            assert_ne!(
                tile.span(appearance).content,
                other.span(appearance).content,
                "{context}"
            );
            // A doubt is a note on a covered tile, so it may keep that background.
            if has_colour && pair != ("doubt", "covered") {
                assert_ne!(tile.style.bg, other.style.bg, "{context}");
            } else if pair != ("mine", "safe") {
                assert_ne!(tile.style, other.style, "{context}");
            }
        }
    }
}

#[test]
fn each_meaning_has_its_own_glyph_and_its_own_style_in_each_theme_and_depth() {
    for theme in THEMES {
        for depth in DEPTHS {
            for locale in LOCALES {
                let player = themed(theme, depth, locale);
                assert_meanings_differ(player.appearance(), &format!("{theme} at {depth}"));
            }
        }
    }
}

#[test]
fn mines_and_wrong_flags_stand_out_and_never_look_like_success() {
    for theme in THEMES.into_iter().filter(|&theme| theme != "mono") {
        for depth in ["truecolor", "256"] {
            let player = themed(theme, depth, UNICODE);
            let appearance = player.appearance();
            let mine = Tile::of(Face::Mine, Shade::Usual, appearance);
            let wrong = Tile::of(Face::WrongFlag, Shade::Usual, appearance);
            let shown_wrong = Tile::highlighted(Highlight::WrongFlag, Face::Flag, appearance);

            for tile in [mine, wrong, shown_wrong] {
                let contrast = shades::contrast(tile.style.fg.unwrap(), tile.style.bg.unwrap());
                assert!(contrast >= Some(4.5), "{tile:?} in {theme} at {depth}");
                assert_ne!(tile.style.bg, Some(appearance.palette[Role::Won]));
            }
        }
    }
}

#[test]
fn the_blue_themes_stay_blue_in_256_colours() {
    for theme in ["dark", "light"] {
        let player = themed(theme, "256", ASCII);
        let covered = player.appearance().palette[Role::Covered];

        // These colours are a cube with six levels each of red, green and blue.
        let Color::Indexed(index @ 16..232) = covered else {
            panic!("{covered:?} is a grey")
        };
        let red = (index - 16) / 36;
        let blue = (index - 16) % 6;
        assert!(blue > red, "{theme} has more blue than red");
    }
}

#[test]
fn the_odds_can_be_read_on_every_band_of_the_heat_map() {
    for theme in THEMES.into_iter().filter(|&theme| theme != "mono") {
        for depth in ["truecolor", "256"] {
            let player = themed(theme, depth, ASCII);
            for percent in 1..100 {
                let risk = Risk::uncertain(f64::from(percent) / 100.0);
                let style = Tile::of_risk(risk, player.appearance()).style;
                let contrast = shades::contrast(style.fg.unwrap(), style.bg.unwrap());
                assert!(contrast >= Some(4.5), "{percent}% in {theme} at {depth}");
            }
        }
    }
}

fn digits_in_grid(player: &Player) -> usize {
    let buffer = player.buffer();
    let grid = player.layout().grid;
    grid.positions()
        .map(|at| buffer[at].symbol())
        .filter(|symbol| symbol.contains(|character: char| character.is_ascii_digit()))
        .count()
}

#[test]
fn small_tiles_get_marks_for_their_odds_and_no_figures() {
    let mut player = Player::dealt(Spec::EXPERT);
    player.press("space");
    let before = digits_in_grid(&player);

    player.press("o o").sees("+ safe");

    assert_eq!(digits_in_grid(&player), before);
    assert_eq!(player.screen().matches("numbers").count(), 1);
}

#[test]
fn after_a_loss_the_odds_cover_the_mines() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(1, 5).press("space");
    assert!(player.screen().contains('*'));

    player.press("o");
    assert!(!player.screen().contains('*'));
}

#[test]
fn the_standard_boards_fit_whole_and_are_centred_where_no_panel_is_beside_them() {
    for (spec, width, height) in [
        (Spec::EXPERT, 80, 24),
        (Spec::HARD, 80, 24),
        (Spec::EXPERT, 60, 20),
    ] {
        for variable in [UNICODE, CHINESE, NO_COLOR] {
            let mut player = Player::in_terminal(Opening::Deal(spec), &[variable]);
            player.resize(width, height);

            let layout = player.layout();
            assert_eq!(layout.shown, spec.size());
            assert_eq!(layout.grid.x, width - layout.grid.right());
        }
    }
}

/// The cells that are drawn as those that a number counts.
fn lit_cells(player: &Player) -> Vec<Pos> {
    let lit = Tile::highlighted(Highlight::Clues, Face::Covered, player.appearance());
    let buffer = player.buffer();
    let layout = player.layout();
    let is_lit = |&pos: &Pos| Some(buffer[layout.corner(pos)].bg) == lit.style.bg;
    player.spec().size().positions().filter(is_lit).collect()
}

#[test]
fn a_number_that_cannot_open_shows_the_cells_that_it_counts() {
    let mut player = Player::on(SMALL);
    player.click(Left, 1, 1).click(Left, 1, 4);
    player.sees("This 1 needs 1 more flag").misses("chord");
    assert_eq!(lit_cells(&player), [Pos::new(0, 4), Pos::new(1, 4)]);

    player.press("left");
    assert_eq!(lit_cells(&player), []);
}

#[test]
fn a_player_who_has_placed_every_flag_is_told_to_open_the_rest() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(1, 5).press("f down down f");
    player.misses("open all the other cells");
    player.go_to(4, 1);
    player.press("f").sees("open all the other cells");
}

#[test]
fn the_key_bar_holds_the_key_that_the_message_names() {
    for (key, button) in [("t", "t hint"), ("o", "o odds"), ("u", "u undo")] {
        let mut player = Player::dealt(Spec::EXPERT);
        player.resize(40, 20).press("space");
        player.press(key).sees("again").sees(button);
    }
}

#[test]
fn the_screen_is_repainted_when_the_confetti_ends_or_is_left() {
    for keys in ["", "f2"] {
        let mut player = Player::on(SMALL);
        player.press("space").win_by_keys().wait(1000);
        assert!(!player.effects.contains(&Effect::Repaint));

        player.press(keys).wait(2000);
        assert!(player.effects.contains(&Effect::Repaint));
    }
}

#[test]
fn each_row_of_the_main_and_difficulty_menus_is_described() {
    for keys in ["", "n"] {
        let mut player = Player::at_menu("");
        player.press(keys);
        let mut notes: Vec<String> = Vec::new();
        for _ in 0..6 {
            let screen = player.press("down").screen();
            notes.push(screen.lines().filter(|line| line.ends_with('.')).collect());
        }
        notes.sort();
        notes.dedup();
        assert_eq!(notes.len(), 6, "{notes:?}");
    }
    let mut player = Player::at_menu("");
    player.press("n");
    player.sees("16x40, 99 mines density 15%");
    player.sees("16x30, 99 mines density 21%");
}

#[test]
fn the_rules_are_not_repeated_under_an_expert_board() {
    let reminder = "A number counts";
    Player::dealt(Spec::NORMAL).press("space").sees(reminder);
    Player::dealt(Spec::EXPERT).press("space").misses(reminder);
}
