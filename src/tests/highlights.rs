//! The looks of a hint's groups, in every theme and at every colour depth.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::player::{launch, terminal};
use super::{Player, UNICODE};
use crate::app::{Launch, Opening};
use crate::config::{Role, shades};
use crate::engine::Face;
use crate::i18n::{COLOURS, Highlight};
use crate::widgets::board::{Tile, TileSize};

const THEMES: [&str; 4] = ["dark", "light", "classic", "colorblind"];

fn player_with(theme: &str, depth: &str) -> Player {
    let config = format!("theme = '{theme}'\ncolor = '{depth}'");
    Player::new(Launch {
        terminal: terminal(&[UNICODE]),
        ..launch(Opening::Menu, &config)
    })
}

fn are_alike(one: Color, other: Color) -> bool {
    shades::distance(one, other).map_or(one == other, |distance| distance < 80.0)
}

#[test]
fn no_two_groups_of_a_step_have_similar_colours() {
    let mut highlights = vec![Highlight::Safe, Highlight::Mine, Highlight::Flags];
    highlights.extend((0..COLOURS).map(|colour| Highlight::Set { colour }));

    let mut alike = Vec::new();
    for theme in THEMES {
        for depth in ["truecolor", "256", "16"] {
            let player = player_with(theme, depth);
            let colour_of =
                |highlight| Tile::chip(highlight, player.appearance()).style.bg.unwrap();
            for (index, &one) in highlights.iter().enumerate() {
                for &other in &highlights[..index] {
                    if are_alike(colour_of(one), colour_of(other)) {
                        alike.push(format!("{theme} {depth}: {one:?} and {other:?}"));
                    }
                }
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn a_lit_number_stays_on_open_ground_and_a_lit_covered_cell_never_does() {
    for theme in THEMES {
        let player = player_with(theme, "truecolor");
        let appearance = player.appearance();
        let looks_open = |highlight, face| {
            let size = TileSize::KEY;
            let mut buffer = Buffer::empty(size.area_at(Position::ORIGIN));
            let tile = Tile::highlighted(highlight, face, appearance);
            tile.draw(size, Position::ORIGIN, appearance, &mut buffer);
            let ground = buffer[size.glyph_at(Position::ORIGIN)].bg;
            are_alike(ground, appearance.palette[Role::Open])
        };

        assert!(looks_open(Highlight::Clues, Face::Open(2)), "{theme}");
        for colour in 0..COLOURS {
            let clue = Highlight::Clue {
                number: 2,
                colour,
                letter: None,
            };
            assert!(looks_open(clue, Face::Open(2)), "{theme}");
            assert!(
                !looks_open(Highlight::Set { colour }, Face::Covered),
                "{theme}"
            );
        }
        for highlight in [
            Highlight::Safe,
            Highlight::Mine,
            Highlight::WouldBeSafe,
            Highlight::WouldBeMine,
        ] {
            assert!(!looks_open(highlight, Face::Covered), "{theme}");
        }
    }
}
