//! The way through the course: its map, its real games and its end.

use crossterm::event::MouseButton::{Left, Right};
use insta::assert_snapshot;
use strum::VariantArray;

use super::learning::{after_first_lesson, learner};
use super::player::launch;
use super::{ASCII, CHINESE, Player, UNICODE};
use crate::app::{Effect, Event, Opening};
use crate::coach::{Chapter, LessonName, Milestone, Progress};
use crate::engine::{Spec, Status};
use crate::formats::{game_file, progress_file};
use crate::generate::BoardKind;
use crate::record::{GameId, History};
use crate::store::Loaded;

/// Hands the app a progress in which the first milestones are passed.
fn pass_first(count: usize, player: &mut Player) -> &mut Player {
    let progress = Progress {
        passed: Milestone::all().take(count).collect(),
        ..Progress::default()
    };
    player.send(Event::Progress(Ok(progress)))
}

fn choose(milestone: Milestone, player: &mut Player) -> &mut Player {
    let name = player.app.context().words().milestone(milestone);
    player.click_on(&name).wait(1000)
}

fn has_passed(player: &Player, milestone: Milestone) -> bool {
    player.app.context().learning.progress.has_passed(milestone)
}

fn kind(player: &Player) -> BoardKind {
    player.play().record().rules.kind
}

#[test]
fn the_map_and_the_endings() {
    let mut player = Player::in_terminal(Opening::Learn, &[UNICODE]);
    assert_snapshot!("map", pass_first(6, &mut player).screen());
    assert_snapshot!("map_50x16", player.resize(50, 16).screen());
    assert_snapshot!("passed", after_first_lesson(&[UNICODE]).screen());
}

#[test]
fn learn_opens_on_the_next_thing_and_the_main_menu_names_it() {
    for (count, next) in Milestone::all().enumerate().skip(1) {
        let mut player = Player::at_menu("");
        let name = player.app.context().words().milestone(next);
        pass_first(count, &mut player).misses("start here");
        player.press("down down down down");
        player.sees(&format!("Learn {count} of 20"));
        player.sees(&format!("Next: {name}"));
        player.press("enter").sees(&format!("> . {name}"));
    }
}

#[test]
fn nothing_is_locked_and_each_lesson_and_drill_bears_its_rows_name() {
    for milestone in Milestone::all() {
        if let Milestone::Game(_) = milestone {
            continue;
        }
        let mut player = learner();
        let name = player.app.context().words().milestone(milestone);
        choose(milestone, &mut player).sees(&name).sees("Mines");
        player.press("esc").sees(&format!("> . {name}"));
    }
}

#[test]
fn a_finished_course_says_what_to_play_next() {
    let mut player = learner();
    pass_first(20, &mut player).sees("> What to play next");
    player.press("enter").sees("You have finished the course!");
    player.click_on("No-luck Expert");
    assert_eq!(player.spec(), Spec::EXPERT);
    assert_eq!(kind(&player), BoardKind::NoLuck);
}

#[test]
fn every_row_is_in_view_when_it_is_selected() {
    for variable in [ASCII, CHINESE] {
        for (width, height) in [(30, 10), (60, 20), (72, 22), (80, 24), (120, 40)] {
            for (row, milestone) in Milestone::all().enumerate() {
                let mut player = Player::in_terminal(Opening::Learn, &[variable]);
                player.resize(width, height).press(&"down ".repeat(row));
                let name = player.app.context().words().milestone(milestone);
                let start: String = name.chars().take(10).collect();
                let focus = player.app.focus().unwrap();
                let screen = player.screen();
                let line = screen.lines().nth(focus.y.into()).unwrap();
                assert!(line.contains(&start), "{name}\n{screen}");
            }
        }
    }
}

#[test]
fn left_and_right_cross_to_the_other_column() {
    let mut player = learner();
    player.press("down right").sees("> . A chain");
    player.press("left").sees("> . One clue");
    player.resize(0, 0).press("right");
    player.resize(40, 12).press("right").sees("> . One clue");
}

#[test]
fn a_chapter_deals_its_game_at_once_and_changes_no_setting() {
    for &chapter in Chapter::VARIANTS {
        let mut player = learner();
        let settings = player.settings().clone();
        choose(Milestone::Game(chapter), &mut player);
        assert_eq!(player.spec(), chapter.spec());
        assert_eq!(kind(&player), chapter.kind());

        assert_eq!(player.settings(), &settings);
        let saves_settings = |effect: &Effect| matches!(effect, Effect::SaveSettings(_));
        assert!(!player.effects.iter().any(saves_settings));
        player.press("esc 1");
        assert_eq!(kind(&player), BoardKind::Classic);
    }
}

#[test]
fn a_chapters_game_keeps_its_kind_until_it_is_won_and_then_leads_back_to_learn() {
    let game = Milestone::Game(Chapter::Basics);
    let mut player = learner();
    choose(game, pass_first(3, &mut player));
    player
        .press("esc")
        .click_on("Settings")
        .press("right esc esc");
    player.press("space").click_a_mine();
    assert_eq!(kind(&player), BoardKind::Gentle);
    assert!(!has_passed(&player, game));

    player.wait(2000).press("space").wait(2000).press("space t");
    player.win_by_keys().sees("That ends a chapter of Learn");
    player.misses("3BV").misses("Hardest step");
    assert!(has_passed(&player, game));
    player.wait(2000).press("esc enter").sees("> . The 1-1");
}

#[test]
fn a_chapters_game_that_is_under_way_goes_on() {
    let game = Milestone::Game(Chapter::TwoClues);
    let mut player = learner();
    choose(game, &mut player).press("space");
    let record = player.play().record().clone();
    choose(game, player.press("esc 5"));
    assert_eq!(player.play().record(), &record);
}

#[test]
fn a_chapters_game_keeps_its_kind_when_it_is_resumed_in_a_later_run() {
    let mut earlier = learner();
    choose(Milestone::Game(Chapter::Basics), &mut earlier).press("space");
    let saved = game_file::read(&game_file::begin(earlier.play().record())).unwrap();

    let mut later = Player::at_menu("");
    let id = GameId::parse("a").unwrap();
    later.load(Loaded::Resumed(Some((id, Box::new(saved)))));
    later.click_a_mine().wait(2000).press("space");
    assert!(!later.play().is_begun());
    assert_eq!(kind(&later), BoardKind::Gentle);
}

#[test]
fn a_game_that_was_left_for_a_chapters_does_not_take_on_its_kind() {
    let mut player = Player::dealt(Spec::NORMAL);
    player.press("space esc 5");
    choose(Milestone::Game(Chapter::HardLogic), &mut player);
    player.press("esc enter f2");
    assert_eq!(kind(&player), BoardKind::Classic);
}

#[test]
fn a_win_from_the_main_menu_counts_and_so_does_one_in_the_history() {
    let game = Milestone::Game(Chapter::Basics);
    let mut classic = Player::dealt(Spec::EASY);
    classic.press("space").win_by_keys();
    assert!(!has_passed(&classic, game));

    let mut gentle = Player::new(launch(Opening::Menu, "[game]\nkind = 'gentle'"));
    gentle.press("enter space").win_by_keys().misses("chapter");
    assert!(has_passed(&gentle, game));

    let mut later = learner();
    later.load(Loaded::History {
        history: History::new(gentle.ended()),
        skipped: 0,
    });
    later.sees("+ Win a gentle Easy game");
}

#[test]
fn progress_of_the_last_release_counts() {
    let stored = include_str!("../../tests/fixtures/progress-1/progress.json");
    let mut player = learner();
    player.send(Event::Progress(Ok(progress_file::read(stored).unwrap())));
    player.sees("+ First lesson").sees("> . One clue 1 of 5");
    player.sees("The 1-2 2 of 5");
}

#[test]
fn the_lesson_on_chords_is_played_by_keys_and_by_the_mouse() {
    let lesson = Milestone::Lesson(LessonName::Chording);
    for variable in [ASCII, CHINESE] {
        let mut player = Player::in_terminal(Opening::Learn, &[variable]);
        choose(lesson, &mut player).resize(60, 20);
        for key in ["f", "space", "f", "f", "space", "space"] {
            player.sees_whole_caption().wait(1000).press(key);
            assert_eq!(player.app.context().notice, None);
        }

        player.sees_whole_caption();
        for (row, col) in [(2, 5), (3, 5), (4, 4), (4, 1)] {
            player.click(Left, row, col);
        }
        player.click(Right, 3, 7).click(Left, 3, 6);
        player.click(Right, 5, 6).click(Left, 4, 6);
        assert_eq!(player.status(), Status::Won);
        assert!(has_passed(&player, lesson));

        player.sees_whole_caption().press("n");
        assert_eq!(kind(&player), BoardKind::Gentle);
    }
}
