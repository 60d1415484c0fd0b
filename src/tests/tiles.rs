//! The tiles at each size: what they show, and where a click on them lands.

use std::collections::{BTreeSet, HashMap};

use crossterm::event::MouseButton::{self, Left, Right};
use crossterm::event::MouseEventKind::{Down, Up};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::player::layout;
use super::{ASCII, CHINESE, NO_COLOR, Player, SMALL, UNICODE, Variable};
use crate::app::Opening;
use crate::engine::{Face, Pos, Size, Spec};
use crate::widgets::board::{BoardLayout, CellView, Fit, GridView, TileSize};

const JAPANESE: Variable = ("LANG", "ja_JP.UTF-8");
/// Each glyph set, each language, and a terminal without colour.
const TERMINALS: [&[Variable]; 5] = [
    &[UNICODE],
    &[CHINESE],
    &[JAPANESE],
    &[ASCII],
    &[UNICODE, NO_COLOR],
];
/// A window for each size of tile, on a board of 9x9.
const WINDOWS: [(u16, u16); 4] = [(30, 14), (60, 20), (80, 24), (120, 40)];

fn easy_in(terminal: &[Variable], (width, height): (u16, u16)) -> Player {
    let mut player = Player::in_terminal(Opening::Deal(Spec::EASY), terminal);
    player.resize(width, height);
    player
}

fn click(player: &mut Player, button: MouseButton, at: Position) {
    player.report(Down(button), at).report(Up(button), at);
}

/// The one cell that a right click here flags. The flag is taken off again.
fn cell_flagged_from(at: Position, player: &mut Player) -> Pos {
    click(player, Right, at);
    let flags = player.play().game().flags();
    assert_eq!(flags.len(), 1, "at {at} of\n{}", player.screen());
    player.press("f");
    flags[0]
}

/// The characters of the grid that look different once this cell has a flag.
fn characters_showing_flag(pos: Pos, player: &mut Player) -> Vec<Position> {
    let [row, col] = pos.numbered();
    let before = player.go_to(row, col).buffer();
    let after = player.press("f").buffer();
    player.press("f");
    let grid = player.layout().grid;
    grid.positions()
        .filter(|&at| before[at] != after[at])
        .collect()
}

#[test]
fn every_character_of_the_board_acts_on_the_cell_that_it_shows() {
    for terminal in TERMINALS {
        let mut sizes = BTreeSet::new();
        for window in WINDOWS {
            let mut player = easy_in(terminal, window);
            let BoardLayout { grid, tile, .. } = player.layout();
            sizes.insert((tile.width, tile.height));

            let mut owners = HashMap::new();
            for at in grid.positions() {
                owners.insert(at, cell_flagged_from(at, &mut player));
            }

            for pos in Spec::EASY.size().positions() {
                let owned = owners.values().filter(|&&owner| owner == pos).count();
                assert_eq!(owned, usize::from(tile.width * tile.height));
            }
            for pos in [Pos::new(0, 0), Pos::new(4, 5), Pos::new(8, 8)] {
                let shown_at = characters_showing_flag(pos, &mut player);
                assert!(!shown_at.is_empty());
                assert!(shown_at.iter().all(|at| owners[at] == pos));
            }
        }
        assert_eq!(
            sizes,
            BTreeSet::from([(2, 1), (3, 1), (4, 2), (6, 3)]),
            "{terminal:?}"
        );
    }
}

#[test]
fn a_left_click_anywhere_on_a_covered_tile_opens_it() {
    let target = Pos::new(1, 4);
    for terminal in TERMINALS {
        for (width, height) in [(30, 10), (60, 14), (80, 24)] {
            let mut player = Player::in_terminal(layout(SMALL), terminal);
            let board = player.resize(width, height).layout();
            for at in board.tile.area_at(board.corner(target)).positions() {
                let mut player = Player::in_terminal(layout(SMALL), terminal);
                player.resize(width, height).press("space");
                click(&mut player, Left, at);
                assert_eq!(player.face_at(target), Face::Open(2), "at {at}");
            }
        }
    }
}

#[test]
fn easy_at_80x24_and_normal_at_120x40_have_keys_in_every_terminal() {
    for terminal in TERMINALS {
        assert_eq!(easy_in(terminal, (80, 24)).layout().tile, TileSize::KEY);

        let mut player = Player::in_terminal(Opening::Deal(Spec::NORMAL), terminal);
        assert_eq!(player.resize(120, 40).layout().tile, TileSize::KEY);
    }
}

fn text_of(area: Rect, buffer: &Buffer) -> String {
    area.positions().map(|at| buffer[at].symbol()).collect()
}

#[test]
fn the_cursor_shows_by_its_shape_on_every_face_at_every_size() {
    for terminal in TERMINALS {
        for window in WINDOWS {
            let mut player = easy_in(terminal, window);
            player.press("space");
            let first_mine = player.mines()[0];
            player.click_cell(Right, first_mine);
            let board = player.layout();

            for pos in Spec::EASY.size().positions().step_by(4).chain([first_mine]) {
                let area = board.tile.area_at(board.corner(pos));
                let [row, col] = pos.numbered();
                let with_cursor = text_of(area, &player.go_to(row, col).buffer());
                let without = text_of(area, &player.go_to(row % 9 + 1, col).buffer());
                assert_ne!(
                    with_cursor, without,
                    "{pos:?} in {window:?} of {terminal:?}"
                );
            }
        }
    }
}

#[test]
fn in_ascii_each_cell_has_its_one_glyph_at_a_fixed_spot() {
    for window in WINDOWS {
        let mut player = easy_in(&[ASCII], window);
        player.press("space");
        for pos in Spec::EASY.size().positions() {
            let expected = match player.face_at(pos) {
                Face::Open(0) => " ".to_owned(),
                Face::Open(number) => number.to_string(),
                _ => ".".to_owned(),
            };
            assert_eq!(player.glyph(pos), expected);
        }
        assert!(player.screen().is_ascii());
    }
}

#[test]
fn the_grid_draws_faces_that_no_game_could_have() {
    let player = easy_in(&[ASCII], (80, 24));
    let size = Size::new(1, 3).unwrap();
    let faces = [Face::Open(8), Face::Flag, Face::HitMine];
    let board = BoardLayout::new(
        player.area(),
        size,
        Fit::LargestTiles,
        Pos::default(),
        player.appearance(),
    );
    let grid = GridView {
        appearance: player.appearance(),
        layout: &board,
        describe: &|pos| CellView {
            face: faces[usize::from(pos.col)],
            overlay: None,
            pointing: None,
        },
    };

    let mut buffer = Buffer::empty(player.area());
    grid.render(board.grid, &mut buffer);

    assert_eq!(text_of(board.grid, &buffer).replace(' ', ""), "8F#");
}

#[test]
fn a_large_window_has_a_large_counter_and_clock_and_the_board_stays_put() {
    let mut player = easy_in(&[UNICODE], (200, 55));
    let before = player.layout();
    assert_eq!(before.header.height, 3);
    let full = text_of(before.counter(), &player.buffer());

    player.press("f right space").wait(61_000);

    assert_ne!(text_of(before.counter(), &player.buffer()), full);
    assert!(text_of(before.clock(), &player.buffer()).contains('█'));
    assert_eq!(player.layout().grid, before.grid);
}

#[test]
fn every_level_has_a_large_counter_and_the_largest_keys_that_fit_at_200x55() {
    for spec in [Spec::EASY, Spec::NORMAL, Spec::EXPERT] {
        let mut player = Player::in_terminal(Opening::Deal(spec), &[UNICODE]);
        let board = player.resize(200, 55).layout();
        assert_eq!(board.header.height, 3, "{spec:?}");
        assert_eq!(board.tile, TileSize::LARGE_KEY, "{spec:?}");
    }
}

#[test]
fn no_button_of_the_key_bar_moves_while_a_hint_goes_through_its_steps() {
    let mut player = Player::on(SMALL);
    player.resize(120, 24).press("space");
    let quit = player.find("q quit");
    for label in ["t hint", "t next", "t hide"] {
        player.press("t").sees(label);
        assert_eq!(player.find("q quit"), quit);
    }
}

#[test]
fn the_key_bar_never_touches_the_edges_of_the_window() {
    let mut player = Player::dealt(Spec::EASY);
    for width in 30..130 {
        let screen = player.resize(width, 24).screen();
        let bar = screen.lines().last().unwrap();
        assert!(
            bar.starts_with(' ') && bar.len() < usize::from(width),
            "{bar:?}"
        );
    }
}

#[test]
fn a_beginners_loss_says_how_near_it_was_and_what_to_do_and_has_no_jargon() {
    let mut player = Player::on(SMALL);
    player.resize(100, 30).press("space").click_a_mine();
    player.sees("cells to go").sees("u undoes that move");
    player.misses("3BV").misses("Efficiency");
}

#[test]
fn a_beginners_loss_keeps_the_undo_button_in_view() {
    let mut player = Player::on(SMALL);
    player.press("space").click_a_mine();
    player.sees("u undo ").sees("v review ");
}

#[test]
fn a_player_with_a_best_time_gets_the_figures_of_a_loss() {
    let mut player = Player::dealt(Spec::EASY);
    player.press("space").win_by_keys();
    player.press("f2 space").click_a_mine();
    player.sees("3BV").misses("undoes that move");
}

#[test]
fn a_dialog_grows_with_the_window_and_a_click_between_its_rows_still_lands() {
    let mut player = Player::at_menu("");
    player.press("n").resize(200, 55);
    let normal = player.find("Normal");
    assert_eq!(player.find("Hard").y, normal.y + 2);

    player.click_at(Position::new(normal.x, normal.y + 1));
    assert_eq!(player.spec(), Spec::NORMAL);
}
