//! The first lesson, the examples and the drills, played through the reducer.

use crossterm::event::MouseButton::{Left, Right};
use strum::VariantArray;

use super::player::launch;
use super::screens::in_terminal;
use super::{Player, SMALL};
use crate::app::{Effect, Event, Opening};
use crate::coach::{Answer, Drill, Learned};
use crate::engine::{Face, Pos, Status};
use crate::formats::progress_file::ProgressError;
use crate::i18n::Highlight;
use crate::record::Millis;
use crate::screens::learn::{Drills, ExerciseScreen};
use crate::solver::{Pattern, Risk};
use crate::store::ProgressFault;

fn learner() -> Player {
    Player::new(launch(Opening::Learn, ""))
}

/// Goes through the pattern's example, to its first drill.
fn at_drills(player: &mut Player, pattern: Pattern) -> &mut Player {
    player
        .press("home")
        .press(&"down ".repeat(pattern as usize + 1))
        .press("enter");
    for _ in 0..20 {
        if player.app.screen::<ExerciseScreen<Drills>>().is_some() {
            return player.wait(1000);
        }
        player.sees_whole_caption().wait(1000).press("space");
    }
    panic!("the example never ends:\n{}", player.screen());
}

fn drill(player: &Player) -> &Drill {
    &player
        .app
        .screen::<ExerciseScreen<Drills>>()
        .unwrap()
        .exercise
        .drill
}

fn click(player: &mut Player, is_wanted: impl Fn(&Drill, Pos, Risk) -> bool) -> &mut Player {
    let (drill, game) = (drill(player), player.play().game());
    let is_wanted = |&pos: &Pos| {
        game.face(pos) == Face::Covered && is_wanted(drill, pos, drill.odds().risks[pos].unwrap())
    };
    let pos = game.size().positions().find(is_wanted).unwrap();
    player.click(Left, pos.row + 1, pos.col + 1)
}

fn solve(player: &mut Player) -> &mut Player {
    click(player, |_, _, risk| risk == Risk::SAFE)
}

fn answers(player: &Player) -> Vec<Answer> {
    let answer = |effect: &Effect| match effect {
        Effect::UpdateProgress(Some(Learned::Drill { answer, .. })) => Some(*answer),
        _ => None,
    };
    player.effects.iter().filter_map(answer).collect()
}

fn has_finished_lesson(player: &Player) -> bool {
    player.status() == Status::Won
        && player
            .effects
            .contains(&Effect::UpdateProgress(Some(Learned::Lesson)))
}

#[test]
fn the_first_lesson_is_played_by_keys_alone_in_every_language_and_size() {
    let turns = [
        "up up left left space",
        "space",
        "down down right right right f",
        "down space",
        "space",
        "down left left f left space",
        "end pageup space",
    ];
    for environment in [
        ("LANG", "C.UTF-8"),
        ("LANG", "zh_CN.UTF-8"),
        ("NO_COLOR", "1"),
    ] {
        for (width, height) in [(80, 24), (60, 20), (200, 60)] {
            let mut player = in_terminal(Opening::Learn, &[environment]);
            player.resize(width, height).press("enter");
            for keys in turns {
                assert!(!has_finished_lesson(&player));
                player.sees_whole_caption().wait(1000).press(keys);
            }
            assert!(
                has_finished_lesson(player.sees_whole_caption()),
                "{}",
                player.screen()
            );
        }
    }
}

#[test]
fn the_first_lesson_is_played_by_the_mouse_alone() {
    let mut player = Player::at_menu("");
    player
        .click_on("Learn")
        .wait(1000)
        .click_on("First lesson")
        .wait(1000)
        .click(Left, 1, 1);
    player
        .sees("What a number counts")
        .click_on("go on")
        .sees("A sure mine");
    player
        .click_on("Flag ")
        .click(Left, 3, 4)
        .sees("A sure safe cell");
    player
        .click(Left, 4, 4)
        .sees("choose the Reveal tool")
        .click_on(" Reveal ")
        .click(Left, 4, 4);
    player
        .sees("Many at once")
        .click(Left, 4, 4)
        .sees("On your own");
    player
        .click(Right, 5, 2)
        .click(Left, 5, 1)
        .click(Left, 1, 6)
        .sees("You won!");
    assert!(has_finished_lesson(&player));
    player
        .wait(1000)
        .click_on("Space")
        .sees("First lesson done")
        .sees("> One clue");
}

#[test]
fn a_slip_in_the_lesson_is_explained_and_undone() {
    let mut player = learner();
    player
        .press("enter")
        .click(Left, 5, 6)
        .sees("Not that one yet")
        .sees("The goal");
    assert_eq!(player.status(), Status::Fresh);
    player
        .click(Left, 1, 1)
        .wait(1000)
        .press("space")
        .click(Left, 3, 4)
        .sees("That opened a mine");
    assert_eq!(
        (player.status(), player.face(3, 4)),
        (Status::Playing, Face::Covered)
    );
    player
        .click(Right, 3, 4)
        .click(Left, 4, 4)
        .click(Left, 3, 5)
        .sees("Try the quick way");
    player
        .click(Left, 4, 4)
        .click(Right, 5, 1)
        .sees("flags are only for mines");
    assert_eq!(player.face(5, 1), Face::Covered);
    player.press("t").sees("A cell is safe").press("t");
    assert!(
        player
            .highlights()
            .values()
            .any(|it| matches!(it, Highlight::Clue { .. }))
    );
}

#[test]
fn a_slip_and_its_instruction_both_show_whole_in_a_small_window() {
    for (width, height) in [(60, 20), (50, 20)] {
        let mut player = learner();
        player
            .resize(width, height)
            .press("enter space")
            .sees_whole_caption()
            .sees("with the mark.");
    }
}

#[test]
fn every_pattern_has_an_example_and_drills_whose_steps_fit_a_small_window() {
    for environment in [("LANG", "C"), ("LANG", "zh_CN.UTF-8"), ("NO_COLOR", "1")] {
        for &pattern in Pattern::VARIANTS {
            let mut player = in_terminal(Opening::Learn, &[environment]);
            at_drills(player.resize(60, 20), pattern);
            assert_eq!(drill(&player).proof().pattern, pattern);
            click(&mut player, |_, _, risk| risk > Risk::SAFE);
            for _ in 0..4 {
                player.sees_whole_caption().press("t");
            }
        }
    }
}

#[test]
fn any_sure_cell_is_right_and_the_next_drill_comes_with_one_key() {
    let mut player = learner();
    let first = drill(at_drills(&mut player, Pattern::OneTwo)).clone();
    solve(player.wait(1500))
        .sees("Right!")
        .sees("Right lately 1/1");
    assert_eq!(answers(&player), [Answer::Right(Millis(2500))]);
    assert_ne!(
        drill(player.wait(1000).press("space").sees("Your turn")),
        &first
    );
    player.press("esc").sees("The 1-2 1/1 right 2.50 s");
}

#[test]
fn a_lucky_click_or_a_hint_is_a_miss_and_shows_the_proof() {
    let mut player = learner();
    at_drills(&mut player, Pattern::OneOne);
    click(&mut player, |drill, pos, risk| {
        risk > Risk::SAFE && !drill.minefield().is_mine(pos)
    });
    player.sees("could have been a mine");
    assert!(
        player
            .highlights()
            .values()
            .any(|it| matches!(it, Highlight::Set { .. }))
    );
    for _ in 0..player.scene().caption.unwrap().step.1 {
        player.sees("could have been").wait(300).press("space");
    }
    player.press("t").misses("could have been");
    assert!(
        player
            .highlights()
            .values()
            .any(|it| matches!(it, Highlight::Set { .. }))
    );
    assert_eq!(answers(player.press("t t")), [Answer::Missed; 2]);
}

#[test]
fn a_held_key_or_a_double_click_answers_one_drill_only() {
    let mut player = learner();
    let cell = drill(at_drills(&mut player, Pattern::OneClue)).proof().cell;
    let at = player.layout().corner(cell);
    player
        .click_at(at)
        .wait(100)
        .click_at(at)
        .sees("Right!")
        .wait(1000)
        .press("space")
        .wait(500);
    for _ in 0..30 {
        player.press("space").wait(33);
    }
    assert_eq!(answers(player.sees("Your turn")).len(), 1);
}

#[test]
fn five_right_in_a_row_lead_on_to_the_next_pattern() {
    let mut player = learner();
    at_drills(&mut player, Pattern::OneClue);
    for _ in 0..4 {
        solve(&mut player).misses("next:").wait(1000).press("space");
    }
    assert!(
        solve(&mut player)
            .caption_text()
            .contains("Press n for the next: The 1-1.")
    );
    player.press("n").sees("The 1-1").sees("The idea");
}

#[test]
fn mixed_practice_hides_the_name_until_the_answer() {
    let mut player = learner();
    player.press("end up enter");
    let name = player
        .app
        .context()
        .words()
        .pattern(drill(&player).proof().pattern);
    assert!(solve(player.misses(&name)).caption_text().contains(&name));
}

#[test]
fn learn_leaves_the_game_under_way_alone() {
    let mut player = Player::on(SMALL);
    let record = player.press("space").wait(2000).play().record().clone();
    player.press("esc 7").effects.clear();
    solve(at_drills(&mut player, Pattern::Hole))
        .wait(9000)
        .press("esc home enter")
        .click(Left, 1, 1);
    assert!(
        player
            .effects
            .iter()
            .all(|effect| matches!(effect, Effect::UpdateProgress(_)))
    );
    assert_eq!(
        player
            .press("esc esc esc")
            .sees("Time 0:02")
            .play()
            .record(),
        &record
    );
}

#[test]
fn a_damaged_progress_file_is_reported_and_learn_still_works() {
    let fault = ProgressFault::Unreadable {
        path: "progress.json".into(),
        error: ProgressError::Damaged,
    };
    let mut player = learner();
    player
        .send(Event::Progress(Err(fault.clone())))
        .sees("progress.json is damaged");
    solve(at_drills(&mut player, Pattern::OneClue)).send(Event::Progress(Err(fault)));
    player.sees("Not saved").sees("Right lately 1/1");
}

#[test]
fn until_the_first_win_the_menu_points_to_the_lesson_and_the_board_coaches() {
    let mut player = Player::at_menu("");
    player
        .sees("Press 7 for a two-minute lesson")
        .press("enter space")
        .sees("A number counts");
    player
        .press("tab f")
        .sees("safe to open")
        .press("f")
        .win_by_keys();
    player
        .press("f2 space")
        .misses("A number counts")
        .press("esc down")
        .misses("two-minute");
}
