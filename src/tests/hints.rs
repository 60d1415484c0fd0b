//! Hints as pictures.

use crossterm::event::MouseButton::{Left, Right};

use super::player::{launch, terminal};
use super::{Player, SMALL};
use crate::app::{Launch, Opening};
use crate::engine::{Face, Spec, Status};
use crate::i18n::{Highlight, Piece};
use crate::solver::{self, ADVICE_STEPS, Budget, Risk};
use crate::widgets::board::Tile;

pub const NO_GUESS: &str = "game.no_guess = true";
/// After the start, two cells share one mine.
pub const COIN_TOSS: &str = "o..*\n....\n";

#[test]
fn a_hint_lights_its_clues_and_then_gives_the_cell_and_the_proof() {
    let mut player = Player::on(SMALL);
    let clues = player
        .press("space t")
        .sees("A cell is safe")
        .sees("Row 1 Col 1")
        .highlights();
    assert!(!clues.is_empty() && clues.values().all(|&it| it == Highlight::Clues));
    assert_eq!(
        player
            .press("t")
            .sees("Row 2 Col 5")
            .scene()
            .caption
            .unwrap()
            .title,
        "The 1-1"
    );
    assert!(player.press("space").highlights().is_empty());
}

#[test]
fn keys_and_clicks_turn_the_steps_and_then_put_the_hint_away() {
    let mut player = Player::on("o.....\n.....*\n...*..\n......\n.*....\n");
    let step = |player: &mut Player| player.scene().caption.unwrap().step;
    assert_eq!(step(player.press("space t t").sees("t next step")), (1, 2));
    let caption = player
        .scene()
        .caption_area(player.app.context())
        .unwrap()
        .as_position();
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
    let environments = [
        ("LANG", "C.UTF-8"),
        ("LANG", "zh_CN.UTF-8"),
        ("NO_COLOR", "1"),
    ];
    let games = [
        (Spec::EXPERT, 60, 20),
        (Spec::NORMAL, 60, 20),
        (Spec::EASY, 80, 24),
    ];
    for (environment, (spec, width, height)) in environments
        .into_iter()
        .flat_map(|it| games.map(|game| (it, game)))
    {
        let mut player = Player::new(Launch {
            terminal: terminal(&[environment]),
            ..launch(Opening::Deal(spec), NO_GUESS)
        });
        follow_hints(player.resize(width, height), |player| {
            player.sees_whole_caption();
            let (scene, buffer) = (player.scene(), player.buffer());
            let (appearance, picture) = (
                &player.app.context().appearance,
                &scene.caption.as_ref().unwrap().picture,
            );
            let minefield = &player.play().record().board.as_ref().unwrap().minefield;
            for (index, group) in picture.groups.iter().enumerate() {
                let chip = Tile::chip(group.highlight, appearance);
                for &pos in &group.cells {
                    let claim = (group.highlight, minefield.is_mine(pos));
                    assert!(!matches!(
                        claim,
                        (Highlight::Safe, true) | (Highlight::Mine, false)
                    ));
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
                chips
                    .iter()
                    .enumerate()
                    .all(|(index, chip)| !chips[..index].contains(chip)),
                "{chips:?}"
            );
        });
    }
}

#[test]
fn a_hint_points_out_a_flag_on_a_safe_cell() {
    let mut player = Player::on(SMALL);
    let marks = player
        .press("space")
        .go_to(2, 5)
        .press("f t")
        .sees("The marked flag is")
        .highlights();
    assert_eq!(marks[&player.view().cursor], Highlight::WrongFlag);
    assert!(
        player.press("f").highlights().is_empty(),
        "the hint goes with the flag"
    );
    player.press("t").misses("The marked flag");
}

#[test]
fn a_flag_that_is_placed_during_a_hint_shows_at_once() {
    let mut player = Player::on("o.....\n.....*\n...*..\n......\n.*....\n");
    let marks = player.press("space t t").highlights();
    let (&mine, _) = marks
        .iter()
        .find(|(_, it)| **it == Highlight::Mine)
        .unwrap();
    let at = player.layout().tile.glyph_at(player.layout().corner(mine));
    assert_eq!(
        player.click(Right, mine.row + 1, mine.col + 1).buffer()[at].symbol(),
        "F"
    );
}

#[test]
fn with_no_safe_cell_a_hint_gives_the_best_guess_and_why() {
    let mut player = Player::on(COIN_TOSS);
    assert!(
        player
            .press("space t")
            .caption_text()
            .contains("you have to guess")
    );
    let text = player.press("t").caption_text();
    assert!(
        text.contains("a 50/50 whatever you do") && text.contains("wins 50%"),
        "{text}"
    );
    assert_eq!(player.highlights()[&player.view().cursor], Highlight::Guess);
}

#[test]
fn a_flag_on_the_best_guess_puts_the_hint_away_and_the_next_hint_shows_over_it() {
    let mut player = Player::on(COIN_TOSS);
    assert!(player.press("space t t f").scene().caption.is_none());
    let (layout, guess) = (player.press("t t").layout(), player.view().cursor);
    assert_eq!(player.play().game().face(guess), Face::Flag);
    assert_eq!(
        player.buffer()[layout.tile.glyph_at(layout.corner(guess))].symbol(),
        "?"
    );
}

#[test]
fn a_hint_gives_the_advisers_guess_even_where_another_cell_is_safer() {
    let mut riskier_guesses = 0;
    for environment in [("LANG", "C.UTF-8"), ("LANG", "zh_CN.UTF-8")] {
        let mut player = Player::new(Launch {
            terminal: terminal(&[environment]),
            ..launch(Opening::Deal(Spec::EXPERT), "")
        });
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
    let (view, budget) = (player.play().view(), || Budget::new(ADVICE_STEPS, None));
    let odds = solver::odds(&view, &mut budget()).unwrap();
    let (_, lowest) = odds.safest().unwrap();
    let mut cells = player.safe_cells();
    let mut is_riskier = false;
    if lowest == Risk::SAFE {
        cells.retain(|&cell| odds.risks[cell] == Some(Risk::SAFE));
    } else {
        let advice = solver::best_move(&view, &odds, &mut budget()).unwrap();
        if player.press("t").scene().caption.is_none() {
            player.press("t");
        }
        assert_eq!(
            player.press("t").sees_whole_caption().view().cursor,
            advice.cell
        );
        assert_eq!(player.highlights()[&advice.cell], Highlight::Guess);
        is_riskier = advice.risk.percent() > lowest.percent();
        cells.truncate(1);
    }
    for cell in cells {
        let [row, col] = cell.numbered();
        if player.play().game().face(cell) == Face::Covered {
            player.go_to(row, col).press("space");
        }
    }
    is_riskier
}
