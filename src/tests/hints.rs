//! Hints as pictures.

use crossterm::event::MouseButton::{Left, Right};

use super::player::{launch, terminal};
use super::{CHINESE, COIN_TOSS, NO_COLOR, NO_GUESS, Player, SMALL, UNICODE};
use crate::app::{Launch, Opening};
use crate::engine::{Face, Pos, Spec, Status};
use crate::i18n::{Highlight, HintPicture, Piece};
use crate::solver::{self, ADVICE_STEPS, Budget, Risk};
use crate::widgets::board::Tile;

/// After the start, the hint's proof finds a mine on its way to a safe cell.
const BY_A_MINE: &str = "o.....\n.....*\n...*..\n......\n.*....\n";

#[test]
fn a_hint_lights_its_clues_and_then_gives_the_cell_and_the_proof() {
    let mut player = Player::on(SMALL);
    player.press("space t");
    player.sees("A cell is safe").sees("Row 1 Col 1");
    let clues = player.highlights();
    assert!(!clues.is_empty());
    assert!(clues.values().all(|&it| it == Highlight::Clues));

    player.press("t").sees("Row 2 Col 5");
    assert_eq!(player.caption().title, "The 1-1");

    player.press("space");
    assert!(player.highlights().is_empty());
}

#[test]
fn keys_and_clicks_turn_the_steps_and_then_put_the_hint_away() {
    let mut player = Player::on(BY_A_MINE);
    player.press("space t t").sees("t next");
    assert_eq!(player.caption().step, 1);

    let caption = player.caption_area().as_position();
    player.click_at(caption);
    assert_eq!(player.caption().step, 2);

    for _ in 1..player.step_count() {
        player.press("t");
    }
    assert!(!player.has_caption());

    player.press("t t");
    assert_eq!(player.caption().step, 1);

    player.click(Left, 4, 4);
    assert!(!player.has_caption());
}

/// Asks for a hint, and goes past its clues to the first step of its proof.
fn open_proof(player: &mut Player) {
    player.press("t");
    // The first hint of a ranked game takes one more press.
    if !player.has_caption() {
        player.press("t");
    }
    player.press("t");
}

/// Plays a no-guess game by its hints, and checks each step of each.
fn follow_hints(player: &mut Player) {
    player.press("space");
    for _ in 0..player.spec().safe_cells() {
        if player.status() != Status::Playing {
            break;
        }
        open_proof(player);
        check_step(player);
        for _ in 1..player.step_count() {
            player.press("t");
            check_step(player);
        }
        player.press("space");
    }
    assert_eq!(player.status(), Status::Won);
}

fn check_step(player: &mut Player) {
    player.sees_whole_caption();
    let picture = player.caption().picture;
    assert_picture_is_true(player, &picture);
    assert_chips_match_their_cells(player, &picture);
    assert_chips_differ(player, &picture);
}

fn assert_picture_is_true(player: &Player, picture: &HintPicture) {
    let is_mine = |&pos: &Pos| player.minefield().is_mine(pos);
    for group in &picture.groups {
        match group.highlight {
            Highlight::Safe | Highlight::FoundSafe => assert!(!group.cells.iter().any(is_mine)),
            Highlight::Mine => assert!(group.cells.iter().all(is_mine)),
            _ => {}
        }
    }
}

/// A chip is the small tile that stands in a sentence for a group of cells.
fn assert_chips_match_their_cells(player: &Player, picture: &HintPicture) {
    let layout = player.scene().layout;
    let buffer = player.buffer();
    for (index, group) in picture.groups.iter().enumerate() {
        let is_named = picture.sentence.contains(&Piece::Chip(index));
        if !is_named || group.highlight == Highlight::Clues {
            continue;
        }
        let chip = Tile::chip(group.highlight, player.appearance());
        for &pos in &group.cells {
            let cell = &buffer[layout.tile.glyph_at(layout.corner(pos))];
            assert_eq!(cell.symbol(), chip.symbol.glyph(player.appearance().glyphs));
            // A ringed number has the chip's colour as its ink.
            if let Some(colour) = chip.style.bg {
                assert!([cell.bg, cell.fg].contains(&colour));
            }
        }
    }
}

fn assert_chips_differ(player: &Player, picture: &HintPicture) {
    let mut earlier = Vec::new();
    let mut highlights = Vec::new();
    for group in &picture.groups {
        // Cells that were proved earlier may be a group of their own, lit like those named now.
        let is_proved = matches!(
            group.highlight,
            Highlight::Safe | Highlight::FoundSafe | Highlight::FoundMines
        );
        if is_proved && highlights.contains(&group.highlight) {
            continue;
        }
        highlights.push(group.highlight);

        let chip = Tile::chip(group.highlight, player.appearance()).span(player.appearance());
        assert!(!earlier.contains(&chip), "{chip:?} is among {earlier:?}");
        earlier.push(chip);
    }
}

#[test]
fn each_step_is_true_whole_and_off_the_board_and_its_chips_match_the_cells() {
    for variable in [UNICODE, CHINESE, NO_COLOR] {
        for (spec, width, height) in [
            (Spec::EXPERT, 60, 20),
            (Spec::NORMAL, 60, 20),
            (Spec::EASY, 80, 24),
        ] {
            let mut player = Player::new(Launch {
                terminal: terminal(&[variable]),
                ..launch(Opening::Deal(spec), NO_GUESS)
            });
            player.resize(width, height);
            follow_hints(&mut player);
        }
    }
}

#[test]
fn in_the_smallest_window_each_step_is_whole_and_the_board_keeps_its_place() {
    for language in [UNICODE, CHINESE] {
        let mut player = Player::new(Launch {
            terminal: terminal(&[language]),
            ..launch(Opening::Deal(Spec::NORMAL), NO_GUESS)
        });
        player.resize(30, 10).press("space");
        while player.status() == Status::Playing {
            open_proof(&mut player);
            let place = player.layout().corner(player.view().cursor);
            for step in 1..=player.step_count() {
                if step > 1 {
                    player.press("t");
                }
                let sentence = player.caption_text();
                player.sees(&sentence);
                assert_eq!(player.layout().corner(player.view().cursor), place);
            }
            player.press("space");
        }
    }
}

#[test]
fn a_hint_points_out_a_flag_on_a_safe_cell() {
    let mut player = Player::on(SMALL);
    player.press("space").go_to(2, 5);
    player.press("f t").sees("The marked flag is");
    assert_eq!(
        player.highlights()[&player.view().cursor],
        Highlight::WrongFlag
    );

    player.press("f");
    assert!(
        player.highlights().is_empty(),
        "the hint goes with the flag"
    );

    player.press("t").misses("The marked flag");
}

#[test]
fn a_flag_that_is_placed_during_a_hint_shows_at_once() {
    let mut player = Player::on(BY_A_MINE);
    player.press("space t t");
    while player.highlighted(|it| it == Highlight::Mine).is_none() {
        assert!(player.caption().step < player.step_count());
        player.press("t");
    }
    let mine = player.highlighted(|it| it == Highlight::Mine).unwrap();

    player.click_cell(Right, mine);

    assert_eq!(player.glyph(mine), "F");
}

#[test]
fn with_no_safe_cell_a_hint_gives_the_best_guess_and_why() {
    let mut player = Player::on(COIN_TOSS);
    player.press("space t");
    assert!(player.caption_text().contains("you have to guess"));

    player.press("t");
    let text = player.caption_text();
    assert!(text.contains("a 50/50 whatever you do"), "{text}");
    assert!(text.contains("wins 50%"), "{text}");
    assert_eq!(player.highlights()[&player.view().cursor], Highlight::Guess);
}

#[test]
fn a_flag_on_the_best_guess_puts_the_hint_away_and_the_next_hint_shows_over_it() {
    let mut player = Player::on(COIN_TOSS);
    player.press("space t t f");
    assert!(!player.has_caption());

    player.press("t t");
    let guess = player.view().cursor;
    assert_eq!(player.face_at(guess), Face::Flag);
    assert_eq!(player.glyph(guess), "?");
}

#[test]
fn a_hint_gives_the_advisers_guess_even_where_another_cell_is_safer() {
    let mut riskier_guesses = 0;
    for language in [UNICODE, CHINESE] {
        let mut player = Player::in_terminal(Opening::Deal(Spec::EXPERT), &[language]);
        for _ in 0..4 {
            player.resize(60, 20).press("space");
            while player.status() == Status::Playing {
                riskier_guesses += usize::from(play_on_and_check_any_guess(&mut player));
            }
            player.wait(1000).press("space").wait(1000);
        }
    }
    assert!(riskier_guesses > 0);
}

/// Opens the sure cells, or else asks for a hint and opens a cell by a look at the mines. Returns
/// whether the hint gave a guess that is not the safest.
fn play_on_and_check_any_guess(player: &mut Player) -> bool {
    let view = player.play().view();
    let odds = solver::odds(&view, &mut Budget::new(ADVICE_STEPS, None)).unwrap();
    let (_, lowest) = odds.safest().unwrap();
    let mut cells = player.safe_cells();
    if lowest == Risk::SAFE {
        cells.retain(|&cell| odds.risks[cell] == Some(Risk::SAFE));
        player.reveal_by_keys(cells);
        return false;
    }

    let advice = solver::best_move(&view, &odds, &mut Budget::new(ADVICE_STEPS, None)).unwrap();
    open_proof(player);
    player.sees_whole_caption();
    assert_eq!(player.view().cursor, advice.cell);
    assert_eq!(player.highlights()[&advice.cell], Highlight::Guess);

    cells.truncate(1);
    player.reveal_by_keys(cells);
    advice.risk.percent() > lowest.percent()
}
