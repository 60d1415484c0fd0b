//! Hints as pictures.

use crossterm::event::MouseButton::{Left, Right};

use super::player::{launch, terminal};
use super::{Player, SMALL};
use crate::app::{Launch, Opening};
use crate::engine::{Spec, Status};
use crate::i18n::{Highlight, Piece};
use crate::widgets::board::Tile;

pub const NO_GUESS: &str = "game.no_guess = true";
/// After the start, two cells share one mine.
pub const COIN_TOSS: &str = "o..*\n....\n";

#[test]
fn a_hint_lights_its_clues_and_then_gives_the_cell_and_the_proof() {
    let mut player = Player::on(SMALL);
    let clues = player.press("space t").sees("A cell is safe").sees("Row 1 Col 1").highlights();
    assert!(!clues.is_empty() && clues.values().all(|&it| it == Highlight::Clues));
    assert_eq!(player.press("t").sees("Row 2 Col 5").scene().caption.unwrap().title, "The 1-1");
    assert!(player.press("space").highlights().is_empty());
}

#[test]
fn keys_and_clicks_turn_the_steps_and_then_put_the_hint_away() {
    let mut player = Player::on("o.....\n.....*\n...*..\n......\n.*....\n");
    let step = |player: &mut Player| player.scene().caption.unwrap().step;
    assert_eq!(step(player.press("space t t").sees("t next step")), (1, 2));
    let caption = player.scene().caption_area(player.area()).unwrap().as_position();
    assert_eq!(step(player.click_at(caption)), (2, 2));
    assert!(player.press("t").scene().caption.is_none());
    assert_eq!(step(player.press("t t")), (1, 2));
    assert!(player.click(Left, 4, 4).scene().caption.is_none());
}

/// Plays a no-guess game by its hints, and looks at each step of each.
fn follow_hints(player: &mut Player, check: impl Fn(&mut Player)) {
    player.press("space");
    for _ in 0..player.spec().safe_cells() {
        if player.status() == Status::Playing {
            // The first hint of a ranked game takes one more press.
            if player.press("t").scene().caption.is_none() {
                player.press("t");
            }
            check(player.press("t"));
            for _ in 1..player.scene().caption.unwrap().step.1 {
                check(player.press("t"));
            }
            player.press("space");
        }
    }
    assert_eq!(player.status(), Status::Won);
}

#[test]
fn each_step_is_true_whole_and_off_the_board_and_its_chips_match_the_cells() {
    let environments = [("LANG", "C.UTF-8"), ("LANG", "zh_CN.UTF-8"), ("NO_COLOR", "1")];
    let games = [(Spec::EXPERT, 60, 20), (Spec::NORMAL, 60, 20), (Spec::EASY, 80, 24)];
    for (environment, (spec, width, height)) in
        environments.into_iter().flat_map(|it| games.map(|game| (it, game)))
    {
        let mut player = Player::new(Launch {
            terminal: terminal(&[environment]),
            ..launch(Opening::Deal(spec), NO_GUESS)
        });
        follow_hints(player.resize(width, height), |player| {
            player.sees_whole_caption();
            let (scene, buffer) = (player.scene(), player.buffer());
            let (appearance, picture) =
                (&player.app.context().appearance, &scene.caption.as_ref().unwrap().picture);
            let minefield = &player.play().record().board.as_ref().unwrap().minefield;
            for (index, group) in picture.groups.iter().enumerate() {
                let chip = Tile::chip(group.highlight, appearance);
                for &pos in &group.cells {
                    let claim = (group.highlight, minefield.is_mine(pos));
                    assert!(!matches!(claim, (Highlight::Safe, true) | (Highlight::Mine, false)));
                    let cell = &buffer[scene.layout.tile.glyph_at(scene.layout.corner(pos))];
                    if picture.sentence.contains(&Piece::Chip(index))
                        && group.highlight != Highlight::Clues
                    {
                        assert_eq!(
                            (cell.symbol(), Some(cell.bg)),
                            (chip.glyph, chip.style.bg.or(Some(cell.bg)))
                        );
                    }
                }
            }
            let chips: Vec<_> = picture
                .groups
                .iter()
                .map(|it| Tile::chip(it.highlight, appearance).span())
                .collect();
            assert!(
                chips.iter().enumerate().all(|(index, chip)| !chips[..index].contains(chip)),
                "{chips:?}"
            );
        });
    }
}

#[test]
fn a_hint_points_out_a_flag_on_a_safe_cell() {
    let mut player = Player::on(SMALL);
    let marks =
        player.press("space").go_to(2, 5).press("f t").sees("The marked flag is").highlights();
    assert_eq!(marks[&player.view().cursor], Highlight::WrongFlag);
    assert!(player.press("f").highlights().is_empty(), "the hint goes with the flag");
    player.press("t").misses("The marked flag");
}

#[test]
fn a_flag_that_is_placed_during_a_hint_shows_at_once() {
    let mut player = Player::on("o.....\n.....*\n...*..\n......\n.*....\n");
    let marks = player.press("space t t").highlights();
    let (&mine, _) = marks.iter().find(|(_, it)| **it == Highlight::Mine).unwrap();
    let at = player.layout().tile.glyph_at(player.layout().corner(mine));
    assert_eq!(player.click(Right, mine.row + 1, mine.col + 1).buffer()[at].symbol(), "F");
}

#[test]
fn with_no_safe_cell_a_hint_gives_the_safest_and_its_risk() {
    let mut player = Player::on(COIN_TOSS);
    assert!(player.press("space t").caption_text().contains("you have to guess"));
    assert!(player.press("t").caption_text().contains("50%"));
    assert_eq!(player.highlights()[&player.view().cursor], Highlight::Guess);
}
