//! Picture tiles: where they lie, what they show, and when text takes their place.

use std::collections::{BTreeSet, HashMap, HashSet};

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Up};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::player::{launch, layout, terminal};
use super::{Player, SMALL, UNICODE};
use crate::app::{Effect, Event, Launch, Opening};
use crate::engine::{Face, Pos, Spec};
use crate::i18n::{COLOURS, Highlight};
use crate::solver::Risk;
use crate::widgets::Appearance;
use crate::widgets::board::{CursorLook, Shade, Tile, TileSize};
use crate::widgets::pictures::{CharacterSize, Emblem, Mood, Picture, Subject};

/// The first of the protocol's combining marks, which stand for the numbers from 0 up.
const MARKS: &str =
    "\u{305}\u{30d}\u{30e}\u{310}\u{312}\u{33d}\u{33e}\u{33f}\u{346}\u{34a}\u{34b}\u{34c}";
const THEMES: [&str; 4] = ["dark", "light", "classic", "colorblind"];

fn character(width: u16, height: u16) -> Option<CharacterSize> {
    CharacterSize::in_window(Size::new(width, height), Size::new(1, 1))
}

fn with_pictures(opening: Opening, config: &str) -> Player {
    let mut player = Player::new(Launch {
        terminal: terminal(&[UNICODE]),
        ..launch(opening, &format!("tiles = 'pictures'\n{config}"))
    });
    player.send(Event::CharacterSize(character(9, 19)));
    player
}

/// The part of a picture that one character shows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Part {
    picture: Picture,
    column: u16,
    row: u16,
}

/// Reads the placeholders of a frame as a terminal does.
fn parts_in(buffer: &Buffer, appearance: &Appearance) -> HashMap<Position, Part> {
    let mut pictures = HashMap::new();
    for (id, picture) in appearance.gallery.as_ref().unwrap().take_used() {
        assert_eq!(pictures.insert(id.number(), picture), None);
    }
    let mut parts = HashMap::new();
    for at in buffer.area.positions() {
        if let Some(part) = part_shown_by(&buffer[at], &pictures) {
            parts.insert(at, part);
        }
    }
    parts
}

fn part_shown_by(cell: &Cell, pictures: &HashMap<u32, Picture>) -> Option<Part> {
    let mut numbers = Vec::new();
    for mark in cell.symbol().strip_prefix('\u{10eeee}')?.chars() {
        numbers.push(MARKS.chars().position(|known| known == mark).unwrap() as u8);
    }
    let [row, column, highest] = numbers.try_into().unwrap();
    let Color::Indexed(lowest) = cell.fg else {
        panic!("{cell:?} names no picture");
    };
    Some(Part {
        picture: pictures[&u32::from_be_bytes([highest, 0, 0, lowest])],
        column: column.into(),
        row: row.into(),
    })
}

fn parts(player: &Player) -> HashMap<Position, Part> {
    parts_in(&player.buffer(), player.appearance())
}

fn emblem_of(part: Part) -> Option<Emblem> {
    match part.picture.subject {
        Subject::Key(key) => key.emblem,
        other => panic!("{other:?} is no tile"),
    }
}

fn emblem_on(pos: Pos, player: &Player) -> Option<Emblem> {
    emblem_of(parts(player)[&player.layout().corner(pos)])
}

/// Each placeholder lies in its own place within a picture, all of which is in view.
#[track_caller]
fn assert_pictures_are_whole(player: &Player) {
    let parts = parts(player);
    for (at, part) in &parts {
        let corner = Position::new(at.x - part.column, at.y - part.row);
        let area = Rect::from((corner, part.picture.size));
        assert!(area.contains(*at));
        for other in area.positions() {
            let shown = parts.get(&other).map(|part| part.picture);
            assert_eq!(shown, Some(part.picture), "at {other}");
        }
    }
}

#[test]
fn every_character_of_a_picture_board_acts_on_the_cell_that_it_shows() {
    let mut sizes = BTreeSet::new();
    for height in 10..=32 {
        let mut player = with_pictures(layout(SMALL), "");
        let board = player.resize(80, height).layout();
        if !sizes.insert((board.tile.width, board.tile.height)) {
            continue;
        }
        assert_pictures_are_whole(&player);

        for at in board.grid.positions() {
            player.report(Down(Right), at).report(Up(Right), at);
            let flags = player.play().game().flags();
            assert_eq!(flags.len(), 1);
            let tile = board.tile.area_at(board.corner(flags[0]));
            assert!(tile.contains(at));
            // Drawing is slow, so only each tile's last character is looked at.
            if at.x + 1 == tile.right() && at.y + 1 == tile.bottom() {
                let emblem = emblem_of(parts(&player)[&at]);
                assert!(matches!(emblem, Some(Emblem::Flag { .. })));
            }
            player.press("f");
        }
    }
    let squares = (1..=6).map(|lines| (2 * lines, lines));
    assert_eq!(sizes, squares.collect());
}

/// One tile for each thing that a cell can mean.
fn tiles_of_every_meaning(appearance: &Appearance) -> Vec<Tile> {
    let mut faces = vec![
        Face::Covered,
        Face::Flag,
        Face::Doubt,
        Face::Mine,
        Face::HitMine,
        Face::WrongFlag,
    ];
    faces.extend((0..=8).map(Face::Open));
    let mut highlights = vec![
        Highlight::FoundMines,
        Highlight::FoundSafe,
        Highlight::Safe,
        Highlight::Mine,
        Highlight::WouldBeSafe,
        Highlight::WouldBeMine,
        Highlight::Guess,
        Highlight::Better,
    ];
    highlights.extend((0..COLOURS).map(|colour| Highlight::Set { colour }));
    for colour in 0..COLOURS {
        for letter in [None, Some("a"), Some("b")] {
            highlights.push(Highlight::Clue {
                colour,
                number: 2,
                letter,
            });
        }
    }

    let mut tiles = Vec::new();
    for face in faces {
        tiles.push(Tile::of(face, Shade::Usual, appearance));
    }
    for highlight in highlights {
        tiles.push(Tile::chip(highlight, appearance));
    }
    for percent in [1, 7, 11, 17, 38, 83, 99] {
        let risk = Risk::uncertain(f64::from(percent) / 100.0);
        tiles.push(Tile::of_risk(risk, appearance));
    }
    tiles
}

fn pixels_of(tile: Tile, size: TileSize, appearance: &Appearance) -> Vec<u8> {
    let mut buffer = Buffer::empty(size.area_at(Position::ORIGIN));
    tile.draw(size, Position::ORIGIN, appearance, &mut buffer);
    let picture = parts_in(&buffer, appearance)[&Position::ORIGIN].picture;
    let character = appearance.gallery.as_ref().unwrap().character;
    picture.pixels(character).unwrap().rgba
}

#[test]
fn pictures_differ_where_meanings_differ_with_the_cursor_and_without() {
    for theme in THEMES {
        for color in ["truecolor", "256"] {
            let config = format!("theme = '{theme}'\ncolor = '{color}'");
            let player = with_pictures(Opening::Menu, &config);
            let appearance = player.appearance();
            for size in [TileSize::SMALLEST, TileSize::LARGE_KEY] {
                let mut seen = HashSet::new();
                for mut tile in tiles_of_every_meaning(appearance) {
                    let plain = pixels_of(tile, size, appearance);
                    tile.cursor = Some(CursorLook::Outline);
                    assert!(seen.insert(plain), "{tile:?} in {config}");
                    assert!(seen.insert(pixels_of(tile, size, appearance)));
                }
            }
        }
    }
}

#[test]
fn a_tile_fills_its_characters_whatever_their_shape() {
    let mut player = with_pictures(Opening::Menu, "");
    for (width, height) in [(4, 8), (4, 200), (100, 8), (7, 17), (11, 20)] {
        player.send(Event::CharacterSize(character(width, height)));
        let appearance = player.appearance();
        for tile in tiles_of_every_meaning(appearance) {
            let rgba = pixels_of(tile, TileSize::SMALLEST, appearance);
            assert_eq!(rgba.len(), usize::from(2 * width * height) * 4);
            assert!(rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX));
        }
    }
}

#[test]
fn tiles_are_text_without_pixels_or_without_known_colours() {
    for config in ["color = '16'", "color = 'none'", "theme = 'mono'"] {
        let mut player = with_pictures(layout(SMALL), config);
        player.misses("\u{10eeee}").sees(":)");
    }
    for (width, height) in [(0, 0), (1, 2), (600, 600)] {
        let mut player = with_pictures(layout(SMALL), "");
        player.sees("\u{10eeee}").misses(":)");
        player.send(Event::CharacterSize(character(width, height)));
        player.misses("\u{10eeee}").sees(":)");
    }
}

#[test]
fn the_smallest_pictures_show_the_odds_in_figures() {
    let mut player = with_pictures(layout("o..........*\n............\n"), "");
    player.resize(30, 10).press("space o");
    assert_eq!(player.layout().tile, TileSize::SMALLEST);
    assert_eq!(
        emblem_on(Pos::new(0, 11), &player),
        Some(Emblem::Percent(50))
    );
}

fn mood(player: &Player) -> Mood {
    let corner = player.layout().smiley.as_position();
    match parts(player)[&corner].picture.subject {
        Subject::Smiley(smiley) => smiley.mood,
        other => panic!("{other:?} is no face"),
    }
}

#[test]
fn the_face_follows_the_game() {
    let mut player = with_pictures(layout(SMALL), "");
    assert_eq!(mood(player.press("space")), Mood::Calm);
    assert_eq!(mood(player.mouse(Down(Left), 1, 5)), Mood::Tense);
    assert_eq!(mood(player.mouse(Up(Left), 1, 5)), Mood::Lost);

    let mut player = with_pictures(layout(SMALL), "");
    assert_eq!(mood(player.press("space").win_by_keys()), Mood::Won);
}

#[test]
fn a_tall_header_writes_the_counter_and_the_clock_in_pictures() {
    for (width, height) in [(80, 24), (200, 55)] {
        let mut player = with_pictures(Opening::Deal(Spec::EASY), "");
        let header = player.resize(width, height).layout().header;
        let parts = parts(&player);
        let mut written = String::new();
        for at in header.rows().next().unwrap().positions() {
            if let Some(part) = parts.get(&at)
                && let Subject::Figure { character, .. } = part.picture.subject
                && part.column == 0
            {
                written.push(character);
            }
        }
        assert_eq!(written, "100:00");
    }
}

#[test]
fn confetti_leaves_every_picture_whole() {
    let mut player = with_pictures(layout(SMALL), "");
    player.resize(120, 40).press("space").win_by_keys();
    for _ in 0..10 {
        assert_pictures_are_whole(player.wait(150));
    }
}

#[test]
fn the_end_of_the_confetti_does_not_clear_the_pictures() {
    let mut player = with_pictures(layout(SMALL), "");
    player.press("space").win_by_keys().wait(1000).wait(2000);
    assert_eq!(player.app.next_tick(), None);
    assert!(!player.effects.contains(&Effect::Repaint));
}

#[test]
fn hints_lessons_drills_and_menus_leave_every_picture_whole() {
    for keys in [
        "space t t",
        "space o",
        "esc",
        "esc end up up enter",
        "esc 5 enter",
        "esc 6 1 . enter . . t",
        "esc 5 end up enter t",
    ] {
        for (width, height) in [(80, 24), (200, 55)] {
            let mut player = with_pictures(layout(SMALL), "");
            player.resize(width, height).press(keys).sees("\u{10eeee}");
            assert_pictures_are_whole(&player);
        }
    }
}

#[test]
fn ids_stay_few_and_distinct_however_many_pictures_are_shown() {
    let player = with_pictures(Opening::Menu, "color = 'truecolor'");
    let appearance = player.appearance();
    let gallery = appearance.gallery.as_ref().unwrap();
    let mut buffer = Buffer::empty(Rect::new(0, 0, 2, 1));
    let mut ids = BTreeSet::new();
    for frame in 0..20 {
        for shade in 0..200 {
            let mut tile = Tile::of(Face::Covered, Shade::Usual, appearance);
            tile.style.bg = Some(Color::Rgb(frame, shade, 0));
            tile.draw(
                TileSize::SMALLEST,
                Position::ORIGIN,
                appearance,
                &mut buffer,
            );
        }
        let used: BTreeSet<_> = gallery.take_used().iter().map(|&(id, _)| id).collect();
        assert_eq!(used.len(), 200);
        ids.extend(used);
    }
    assert!(ids.len() < 500);
}
