//! What must hold of the look in every theme, at every colour depth and size.

use crossterm::event::MouseButton::Left;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::player::{launch, layout, terminal};
use super::{ASCII, CHINESE, NO_COLOR, Player, SMALL, UNICODE, Variable};
use crate::app::{Effect, Launch, Opening};
use crate::config::{Role, shades};
use crate::engine::{Face, Pos, Spec};
use crate::i18n::Highlight;
use crate::solver::Risk;
use crate::widgets::Appearance;
use crate::widgets::board::{Tile, TileSize};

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

/// The places that have this colour, in reading order. Here `y` counts halves of lines, since a
/// tile may end in the middle of a line.
fn half_lines_of(color: Color, buffer: &Buffer) -> Vec<Position> {
    let mut halves = Vec::new();
    for at in buffer.area.positions() {
        let cell = &buffer[at];
        let upper = cell.bg;
        let lower = if cell.symbol() == "▄" {
            cell.fg
        } else {
            cell.bg
        };
        if upper == color {
            halves.push(Position::new(at.x, 2 * at.y));
        }
        if lower == color {
            halves.push(Position::new(at.x, 2 * at.y + 1));
        }
    }
    halves
}

/// Checks the tile of the one flag on the board.
fn assert_flag_is_centred(player: &Player) {
    let buffer = player.buffer();
    let size = player.layout().tile;
    let appearance = player.appearance();
    let color = appearance.palette[Role::FlagTile];
    let halves = half_lines_of(color, &buffer);
    assert_eq!(halves.len(), usize::from(2 * size.width * size.height));
    if size == TileSize::SMALLEST {
        return;
    }

    let is_flag =
        |&at: &Position| buffer[at].symbol() == appearance.glyphs.flag && buffer[at].bg == color;
    let glyph = buffer.area.positions().find(is_flag).unwrap();
    let top_left = halves[0];
    let bottom_right = halves[halves.len() - 1];
    let glyph_top = 2 * glyph.y;
    let glyph_bottom = glyph_top + 1;
    assert_eq!(glyph.x - top_left.x, bottom_right.x - glyph.x, "{size:?}");
    assert_eq!(
        glyph_top - top_left.y,
        bottom_right.y - glyph_bottom,
        "{size:?}"
    );
}

#[test]
fn each_tile_larger_than_the_smallest_has_its_glyph_at_its_centre() {
    let mut sizes = Vec::new();
    for width in (30..90).step_by(5) {
        for height in 10..26 {
            for locale in LOCALES {
                let mut player = themed("dark", "truecolor", locale);
                player.resize(width, height);
                player.press("down right f right right");
                assert_flag_is_centred(&player);
                sizes.push(player.layout().tile);
            }
        }
    }

    sizes.retain(|&size| size != TileSize::SMALLEST);
    let mut seen: Vec<_> = sizes.iter().map(|size| (size.width, size.height)).collect();
    seen.sort();
    seen.dedup();
    assert_eq!(seen, [(3, 1), (5, 2), (5, 3), (7, 3)]);
}

/// `setting` names the theme and the depth in a failure.
fn assert_meanings_differ(appearance: &Appearance, setting: &str) {
    let tile_of = |face| Tile::of(face, Pos::default(), appearance);
    let tiles = [
        ("covered", tile_of(Face::Covered)),
        ("open", tile_of(Face::Open(1))),
        ("flag", tile_of(Face::Flag)),
        ("doubt", tile_of(Face::Doubt)),
        ("cursor", tile_of(Face::Covered).under_cursor(appearance)),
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
            assert_ne!(tile.span().content, other.span().content, "{context}");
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
