//! What must hold of the look in every theme, at every colour depth and size.

use crossterm::event::MouseButton::Left;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::player::{launch, layout, terminal};
use super::screens::in_terminal;
use super::{Player, SMALL};
use crate::app::{Effect, Launch, Opening};
use crate::config::{Role, shades};
use crate::engine::{Face, Pos, Spec};
use crate::i18n::Highlight;
use crate::solver::Risk;
use crate::widgets::board::{Tile, TileSize};

const THEMES: [&str; 5] = ["dark", "light", "classic", "colorblind", "mono"];
const DEPTHS: [&str; 4] = ["truecolor", "256", "16", "none"];
const LOCALES: [&str; 3] = ["C.UTF-8", "zh_CN.UTF-8", "C"];

fn themed(theme: &str, depth: &str, locale: &str) -> Player {
    let config = format!("theme = '{theme}'\ncolor = '{depth}'");
    Player::new(Launch {
        terminal: terminal(&[("LANG", locale)]),
        ..launch(layout(SMALL), &config)
    })
}

#[test]
fn each_tile_larger_than_the_smallest_has_its_glyph_at_its_centre() {
    let mut sizes = Vec::new();
    for (width, height) in (30..90)
        .step_by(5)
        .flat_map(|w| (10..26).map(move |h| (w, h)))
    {
        for locale in LOCALES {
            let mut player = themed("dark", "truecolor", locale);
            player
                .resize(width, height)
                .press("down right f right right");
            let (buffer, size) = (player.buffer(), player.layout().tile);
            let (appearance, mut glyph) = (&player.app.context().appearance, None);
            // Each half of a line counts, since a tile may end in the middle of one.
            let mut halves = Vec::new();
            for at in buffer.area.positions() {
                let cell = &buffer[at];
                let lower = if cell.symbol() == "▄" {
                    cell.fg
                } else {
                    cell.bg
                };
                for (half, color) in [(0, cell.bg), (1, lower)] {
                    halves.extend(
                        (color == appearance.palette[Role::FlagTile])
                            .then_some((at.x, 2 * at.y + half)),
                    );
                }
                let is_flag = cell.symbol() == appearance.glyphs.flag
                    && cell.bg == appearance.palette[Role::FlagTile];
                glyph = glyph.or(is_flag.then_some(at));
            }
            assert_eq!(halves.len(), usize::from(2 * size.width * size.height));
            if size != TileSize::SMALLEST {
                let (Position { x, y }, first, last) =
                    (glyph.unwrap(), halves[0], halves[halves.len() - 1]);
                assert_eq!(
                    (first.0 + last.0, first.1 + last.1),
                    (2 * x, 4 * y + 1),
                    "{size:?}"
                );
                sizes.push((size.width, size.height));
            }
        }
    }
    sizes.sort();
    sizes.dedup();
    assert_eq!(sizes, [(3, 1), (5, 2), (5, 3), (7, 3)]);
}

#[test]
fn each_meaning_has_its_own_glyph_and_its_own_style_in_each_theme_and_depth() {
    for (theme, depth) in THEMES
        .into_iter()
        .flat_map(|theme| DEPTHS.map(|depth| (theme, depth)))
    {
        for locale in LOCALES {
            let player = themed(theme, depth, locale);
            let appearance = &player.app.context().appearance;
            let of = |face| Tile::of(face, Pos::default(), appearance);
            let tiles = [
                ("covered", of(Face::Covered)),
                ("open", of(Face::Open(1))),
                ("flag", of(Face::Flag)),
                ("doubt", of(Face::Doubt)),
                ("cursor", of(Face::Covered).under_cursor(appearance)),
                ("safe", Tile::of_risk(Risk::SAFE, appearance)),
                ("mine", Tile::of_risk(Risk::MINE, appearance)),
            ];
            let likely = Tile::of_risk(Risk::uncertain(0.9), appearance).style.bg;
            assert!(
                appearance.palette.is_monochrome()
                    || tiles.iter().all(|(_, it)| it.style.bg != likely)
            );
            for (index, (name, tile)) in tiles.iter().enumerate() {
                assert!(
                    appearance.palette.is_monochrome() || tile.style.fg != tile.style.bg,
                    "{name} in {theme} {depth}"
                );
                for (other_name, other) in &tiles[..index] {
                    let context = format!("{name} and {other_name} in {theme} at {depth}");
                    assert_ne!(tile.span().content, other.span().content, "{context}");
                    match (*name, *other_name) {
                        // A doubt is a note on a covered tile.
                        ("doubt", "covered") => assert_ne!(tile.style, other.style, "{context}"),
                        _ if !appearance.palette.is_monochrome() => {
                            assert_ne!(tile.style.bg, other.style.bg, "{context}")
                        }
                        ("mine", "safe") => {}
                        _ => assert_ne!(tile.style, other.style, "{context}"),
                    }
                }
            }
        }
    }
}

#[test]
fn the_blue_themes_stay_blue_in_256_colours() {
    for theme in ["dark", "light"] {
        let covered = themed(theme, "256", "C").app.context().appearance.palette[Role::Covered];
        let Color::Indexed(index @ 16..232) = covered else {
            panic!("{covered:?} is a grey")
        };
        assert!(
            (index - 16) % 6 > (index - 16) / 36,
            "{theme} has more blue than red"
        );
    }
}

#[test]
fn the_odds_can_be_read_on_every_band_of_the_heat_map() {
    for (theme, depth) in THEMES[..4]
        .iter()
        .flat_map(|theme| [(theme, "truecolor"), (theme, "256")])
    {
        let player = themed(theme, depth, "C");
        for percent in 1..100 {
            let risk = Risk::uncertain(f64::from(percent) / 100.0);
            let style = Tile::of_risk(risk, &player.app.context().appearance).style;
            let contrast = shades::contrast(style.fg.unwrap(), style.bg.unwrap());
            assert!(contrast >= Some(4.5), "{percent}% in {theme} at {depth}");
        }
    }
}

#[test]
fn small_tiles_get_marks_for_their_odds_and_no_figures() {
    let mut player = Player::dealt(Spec::EXPERT);
    let digits = |player: &Player| {
        let buffer = player.buffer();
        let is_digit = |at: &Position| {
            buffer[*at]
                .symbol()
                .contains(|it: char| it.is_ascii_digit())
        };
        player.layout().grid.positions().filter(is_digit).count()
    };
    let before = digits(player.press("space"));
    assert_eq!(digits(player.press("o o").sees("+ safe")), before);
    assert_eq!(player.screen().matches("numbers").count(), 1);
}

#[test]
fn after_a_loss_the_odds_cover_the_mines() {
    let mut player = Player::on(SMALL);
    assert!(
        player
            .press("space")
            .go_to(1, 5)
            .press("space")
            .screen()
            .contains('*')
    );
    assert!(!player.press("o").screen().contains('*'));
}

#[test]
fn the_standard_boards_fit_whole_and_are_centred_where_no_panel_is_beside_them() {
    for (spec, width, height) in [
        (Spec::EXPERT, 80, 24),
        (Spec::HARD, 80, 24),
        (Spec::EXPERT, 60, 20),
    ] {
        for environment in [
            ("LANG", "C.UTF-8"),
            ("LANG", "zh_CN.UTF-8"),
            ("NO_COLOR", "1"),
        ] {
            let layout = in_terminal(Opening::Deal(spec), &[environment])
                .resize(width, height)
                .layout();
            assert_eq!(
                (layout.shown, layout.grid.x),
                (spec.size(), width - layout.grid.right())
            );
        }
    }
}

#[test]
fn a_number_that_cannot_open_shows_the_cells_that_it_counts() {
    let mut player = Player::on(SMALL);
    player
        .click(Left, 1, 1)
        .click(Left, 1, 4)
        .sees("This 1 needs 1 more flag")
        .misses("chord");
    let appearance = &player.app.context().appearance;
    let counted = Tile::highlighted(Highlight::Clues, Face::Covered, appearance);
    let lit = |player: &Player| {
        let is_lit =
            |&pos: &Pos| Some(player.buffer()[player.layout().corner(pos)].bg) == counted.style.bg;
        player
            .spec()
            .size()
            .positions()
            .filter(is_lit)
            .collect::<Vec<_>>()
    };
    assert_eq!(lit(&player), [Pos::new(0, 4), Pos::new(1, 4)]);
    assert_eq!(lit(player.press("left")), []);
}

#[test]
fn a_player_who_has_placed_every_flag_is_told_to_open_the_rest() {
    let mut player = Player::on(SMALL);
    player
        .press("space")
        .go_to(1, 5)
        .press("f down down f")
        .misses("open all the other cells");
    player
        .go_to(4, 1)
        .press("f")
        .sees("open all the other cells");
}

#[test]
fn the_key_bar_holds_the_key_that_the_message_names() {
    for (key, button) in [("t", "t hint"), ("o", "o odds"), ("u", "u undo")] {
        Player::dealt(Spec::EXPERT)
            .resize(40, 20)
            .press("space")
            .press(key)
            .sees("again")
            .sees(button);
    }
}

#[test]
fn the_screen_is_repainted_when_the_confetti_ends_or_is_left() {
    for keys in ["", "f2"] {
        let mut player = Player::on(SMALL);
        player.press("space").win_by_keys().wait(1000);
        assert!(!player.effects.contains(&Effect::Repaint));
        assert!(
            player
                .press(keys)
                .wait(2000)
                .effects
                .contains(&Effect::Repaint)
        );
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
    Player::at_menu("")
        .press("n")
        .sees("16x40, 99 mines density 15%")
        .sees("16x30, 99 mines density 21%");
}
