//! The first lesson, the examples and the drills, played through the reducer.

use crossterm::event::MouseButton::{Left, Right};
use strum::VariantArray;

use super::player::launch;
use super::{ASCII, CHINESE, NO_COLOR, Player, SMALL, UNICODE, Variable};
use crate::app::{Effect, Event, Opening};
use crate::coach::{Answer, Drill, Learned, LessonName, Milestone, Skill};
use crate::engine::{Face, Pos, Status};
use crate::formats::progress_file::ProgressError;
use crate::i18n::Highlight;
use crate::record::Millis;
use crate::screens::learn::{Drills, ExerciseScreen};
use crate::solver::{Pattern, Risk};
use crate::store::ProgressFault;

/// The keys of each turn in the first lesson.
const FIRST_LESSON: [&str; 7] = [
    "space",
    "space",
    "f",
    "space",
    "space",
    "down left left f left space",
    "end pageup space",
];

/// A player on the screen that follows the first lesson.
pub fn after_first_lesson(environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Learn, environment);
    pass_first_lesson(&mut player);
    player
}

pub fn pass_first_lesson(player: &mut Player) {
    player.press("enter");
    for keys in FIRST_LESSON {
        player.wait(1000).press(keys);
    }
    player.wait(1000).press("space");
}

pub fn learner() -> Player {
    Player::new(launch(Opening::Learn, ""))
}

/// Goes from the Learn menu through the pattern's example, to its first drill.
fn go_to_drills(player: &mut Player, pattern: Pattern) {
    const MOST_STEPS: usize = 20;
    let milestone = Milestone::Drill(Skill::Pattern(pattern));
    let row = Milestone::all().position(|it| it == milestone).unwrap();
    player.press("home").press(&"down ".repeat(row));
    player.press("enter");

    for _ in 0..MOST_STEPS {
        if player.app.screen::<ExerciseScreen<Drills>>().is_some() {
            player.wait(1000);
            return;
        }
        player.sees_whole_caption();
        player.wait(1000).press("space");
    }
    panic!("the example never ends:\n{}", player.screen());
}

fn at_drills(pattern: Pattern) -> Player {
    let mut player = learner();
    go_to_drills(&mut player, pattern);
    player
}

fn drill(player: &Player) -> &Drill {
    let screen = player.app.screen::<ExerciseScreen<Drills>>().unwrap();
    &screen.exercise.drill
}

/// The drill's covered cells whose risk is as wanted, in reading order.
fn cells_with(player: &Player, is_wanted: impl Fn(Risk) -> bool) -> Vec<Pos> {
    let odds = drill(player).odds();
    let cells = player.spec().size().positions();
    cells
        .filter(|&pos| player.face_at(pos) == Face::Covered)
        .filter(|&pos| is_wanted(odds.risks[pos].unwrap()))
        .collect()
}

fn solve(player: &mut Player) -> &mut Player {
    let safe = cells_with(player, |risk| risk == Risk::SAFE);
    player.click_cell(Left, safe[0])
}

pub fn answers(player: &Player) -> Vec<Answer> {
    let mut answers = Vec::new();
    for effect in &player.effects {
        if let Effect::UpdateProgress(Some(Learned::Drill { answer, .. })) = effect {
            answers.push(*answer);
        }
    }
    answers
}

fn has_finished_lesson(player: &Player) -> bool {
    let lesson = Milestone::Lesson(LessonName::First);
    let saved = Effect::UpdateProgress(Some(Learned::Passed(lesson)));
    player.status() == Status::Won && player.effects.contains(&saved)
}

fn shows_a_set_of_cells(player: &Player) -> bool {
    player
        .highlighted(|it| matches!(it, Highlight::Set { .. }))
        .is_some()
}

#[test]
fn the_first_lesson_is_played_by_keys_alone_in_every_language_and_size() {
    for variable in [UNICODE, CHINESE, NO_COLOR] {
        for (width, height) in [(80, 24), (60, 20), (200, 60)] {
            let mut player = Player::in_terminal(Opening::Learn, &[variable]);
            player.resize(width, height).press("enter");
            for keys in FIRST_LESSON {
                assert!(!has_finished_lesson(&player));
                player.sees_whole_caption();
                player.wait(1000).press(keys);
            }
            player.sees_whole_caption();
            assert!(has_finished_lesson(&player), "{}", player.screen());
        }
    }
}

#[test]
fn the_first_lesson_is_played_by_the_mouse_alone() {
    let mut player = Player::at_menu("");
    player.click_on("Learn").wait(1000).click_on("First lesson");
    player.wait(1000).click(Left, 1, 1);
    player.sees("What a number counts");
    player.sees("Ready? Click the board.");
    player.click_on("go on").sees("A sure mine");
    player.misses("Click the board").click_on("Flag");
    player.click(Left, 3, 4).sees("A sure safe cell");
    player.sees("[Reveal]").click_on("Flag");
    player.click(Left, 4, 4).sees("choose the Reveal tool");
    player.click_on(" Reveal ").click(Left, 4, 4);
    player.sees("Many at once");
    player.wait(1000).click(Left, 4, 4).sees("On your own");
    assert!(player.caption_text().starts_with("2 safe cells are left."));
    player.click(Right, 5, 2).click(Left, 5, 1);
    assert!(player.caption_text().starts_with("1 safe cell is left."));
    player.click(Left, 1, 6).sees("You won!");
    assert!(has_finished_lesson(&player));

    player.wait(1000).click_on("go on").sees("Next: One clue");
    player.wait(1000).click_on("Stop here");
    player.sees("+ First lesson done").sees("> . One clue");
}

#[test]
fn a_double_click_takes_one_step_of_the_lesson() {
    let mut player = learner();
    player.press("enter");
    for (button, row, col, next_title) in [
        (Left, 1, 1, "What a number counts"),
        (Left, 3, 4, "A sure mine"),
        (Right, 3, 4, "A sure safe cell"),
        (Left, 4, 4, "Many at once"),
        (Left, 4, 4, "On your own"),
    ] {
        player.wait(1000).click(button, row, col);
        player.wait(300).click(button, row, col);
        player.sees(next_title).misses("undone");
    }

    player.wait(1000).click(Right, 5, 2);
    player.wait(300).click(Right, 5, 2);
    assert_eq!(player.face(5, 2), Face::Flag);
}

#[test]
fn a_double_click_on_the_hint_does_not_press_the_button_that_takes_its_place() {
    let mut player = at_drills(Pattern::OneClue);
    let hint = player.find("hint  e");
    player.click_at(hint);
    let first_step = player.screen();
    player.wait(200).click_at(hint);
    assert_eq!(player.screen(), first_step);
}

#[test]
fn only_the_drills_after_the_first_chapter_have_a_row_a_column_and_doubt() {
    at_drills(Pattern::OneClue).misses("Row").misses("Doubt");
    at_drills(Pattern::OneOne).sees("Row").sees("Doubt");
}

#[test]
fn the_lesson_has_no_row_column_or_doubt_at_any_size() {
    for (width, height) in [(80, 24), (60, 20), (30, 16)] {
        let mut player = learner();
        player.resize(width, height).press("enter");
        player.misses("Row").misses("123456");
        for tool in ["[Flag]", "[Reveal]"] {
            player.misses("Doubt").press("m").sees(tool);
        }
    }
}

#[test]
fn a_slip_in_the_lesson_is_explained_and_undone() {
    let mut player = learner();
    player.press("enter").click(Left, 5, 6);
    player.sees("Not that one yet").sees("The goal");
    assert_eq!(player.status(), Status::Fresh);

    player.click(Left, 1, 1).wait(1000).press("space");
    player.click(Left, 3, 4).sees("That opened a mine");
    assert_eq!(player.status(), Status::Playing);
    assert_eq!(player.face(3, 4), Face::Covered);

    player.click(Right, 3, 4).click(Left, 4, 4);
    player.click(Left, 3, 5).sees("Try the quick way");
    player.click(Left, 4, 4);
    player.click(Right, 5, 1).sees("flags are only for mines");
    assert_eq!(player.face(5, 1), Face::Covered);

    player.press("t").sees("A cell is safe");
    player.press("t");
    let clue = player.highlighted(|it| matches!(it, Highlight::Clue { .. }));
    assert!(clue.is_some());
}

#[test]
fn a_slip_and_its_instruction_both_show_whole_in_a_small_window() {
    for (width, height) in [(60, 20), (50, 20)] {
        let mut player = learner();
        player.resize(width, height).press("enter right space");
        player.sees_whole_caption().sees("marked cell.");
    }
}

#[test]
fn every_pattern_has_an_example_and_drills_whose_steps_fit_the_usual_windows() {
    for variable in [ASCII, CHINESE, NO_COLOR] {
        for (width, height) in [(80, 24), (60, 20)] {
            for &pattern in Pattern::VARIANTS {
                let mut player = Player::in_terminal(Opening::Learn, &[variable]);
                go_to_drills(player.resize(width, height), pattern);
                assert_eq!(drill(&player).proof().pattern, pattern);
                miss_and_read_the_proof(&mut player);
            }
        }
    }
}

fn miss_and_read_the_proof(player: &mut Player) {
    let risky = cells_with(player, |risk| risk > Risk::SAFE);
    player.click_cell(Left, risky[0]);
    for _ in 0..player.step_count() {
        player.sees_whole_caption().press("t");
    }
}

#[test]
fn any_sure_cell_is_right_and_the_next_drill_comes_with_one_key() {
    let mut player = at_drills(Pattern::OneTwo);
    let first = drill(&player).clone();

    player.wait(1500);
    solve(&mut player).sees("Right!").sees("Right 1 of 5");
    assert_eq!(answers(&player), [Answer::Right(Millis(2500))]);

    player.wait(1000).press("space").sees("Your turn");
    assert_ne!(drill(&player), &first);

    player.press("esc").sees("The 1-2 1 of 5");
}

#[test]
fn a_lucky_click_or_a_hint_is_a_miss_and_shows_the_proof() {
    let mut player = at_drills(Pattern::OneOne);
    let mut lucky = cells_with(&player, |risk| risk > Risk::SAFE);
    lucky.retain(|&pos| !drill(&player).minefield().is_mine(pos));

    player.click_cell(Left, lucky[0]);
    player.sees("could have been a mine");
    assert!(shows_a_set_of_cells(&player));
    for _ in 0..player.step_count() {
        player.sees("could have been");
        player.wait(300).press("space");
    }

    player.press("t").misses("could have been");
    assert!(shows_a_set_of_cells(&player));

    player.press("t t");
    assert_eq!(answers(&player), [Answer::Missed; 2]);
}

#[test]
fn a_held_key_or_a_double_click_answers_one_drill_only() {
    let mut player = at_drills(Pattern::OneClue);
    let at = player.layout().corner(drill(&player).proof().cell);
    player.click_at(at).wait(100).click_at(at).sees("Right!");

    // Space is held down, and begins to repeat after half a second.
    player.wait(1000).press("space").wait(500);
    for _ in 0..30 {
        player.press("space").wait(33);
    }

    player.sees("Your turn");
    assert_eq!(answers(&player).len(), 1);
}

#[test]
fn five_right_end_a_drill_and_lead_on_to_the_next_milestone() {
    let mut player = at_drills(Pattern::MineCount);
    assert!(player.caption_text().ends_with("A hint counts as a miss."));
    for right in 1..5 {
        solve(&mut player).sees(&format!("Right {right} of 5"));
        player.wait(1000).press("space");
    }

    solve(&mut player).sees("5 of 5");
    player.wait(1000).press("space").sees("Well done!");
    player
        .sees("1 of 20")
        .sees("> Next: Win an evil Normal game");

    player.press("down enter").sees("Goal reached");
    for _ in 0..10 {
        player.wait(1000).press("t");
        while player.caption().title != "Your turn" {
            player.wait(1000).press("space");
        }
    }
    player.sees("Right lately 0/10").sees("Goal reached");
    player.press("n").sees("Next: Win an evil");
    player.press("esc").sees("+ The mine count done");
}

#[test]
fn the_goal_shows_whole_beside_the_widest_drill() {
    let mut player = at_drills(Pattern::OneClue);
    while player.spec().size().cols() < 8 {
        player.press("e").wait(1000).press("esc");
        go_to_drills(&mut player, Pattern::OneClue);
    }
    player.sees("Goal: 5 right of 10");
}

#[test]
fn mixed_practice_hides_the_name_until_the_answer() {
    let mut player = learner();
    player.press("end up enter");
    let pattern = drill(&player).proof().pattern;
    let name = player.app.context().words().pattern(pattern);
    player.misses(&name).sees("This round -");

    solve(&mut player).sees("This round 1/1");
    assert!(player.caption_text().contains(&name));
}

#[test]
fn learn_leaves_the_game_under_way_alone() {
    let mut player = Player::on(SMALL);
    player.press("space").wait(2000);
    let record = player.play().record().clone();
    player.press("esc 5");
    player.effects.clear();

    go_to_drills(&mut player, Pattern::Hole);
    solve(&mut player).wait(9000);
    player.press("esc home enter").click(Left, 1, 1);

    let is_progress = |effect: &Effect| matches!(effect, Effect::UpdateProgress(_));
    assert!(player.effects.iter().all(is_progress));

    player.press("esc esc esc").sees("Time 0:02");
    assert_eq!(player.play().record(), &record);
}

#[test]
fn a_damaged_progress_file_is_reported_and_learn_still_works() {
    let fault = ProgressFault::Unreadable {
        path: "progress.json".into(),
        error: ProgressError::Damaged,
    };
    let mut player = learner();
    player.send(Event::Progress(Err(fault.clone())));
    player.sees("progress.json is damaged");

    go_to_drills(&mut player, Pattern::OneClue);
    solve(&mut player).send(Event::Progress(Err(fault.clone())));
    player.sees("Not saved").sees("Right 1 of 5");

    let mut player = after_first_lesson(&[]);
    player.send(Event::Progress(Err(fault)));
    player.sees("Well done!").sees("progress.json is damaged");
}

#[test]
fn until_the_first_win_the_menu_points_to_the_lesson_and_the_board_coaches() {
    let mut player = Player::at_menu("");
    player.sees("Choose Learn for a two-minute lesson");
    player.press("enter space").sees("A number counts");
    player.press("tab f").sees("safe to open");
    player.press("f").win_by_keys();
    player.press("f2 space").misses("A number counts");
    player.press("esc down").misses("two-minute");
}
