//! The three guessing drills and their examples, played through the reducer.

use crossterm::event::MouseButton::{Left, Right};
use strum::VariantArray;

use super::learning::answers;
use super::player::launch;
use super::{ASCII, CHINESE, NO_COLOR, Player, Variable};
use crate::app::Opening;
use crate::coach::{Answer, Choice, GOAL, GuessDrill, GuessSkill, Milestone, Skill};
use crate::engine::{Face, Pos};
use crate::i18n::Highlight;
use crate::screens::Dialog;
use crate::screens::learn::{Example, ExerciseScreen, GuessDrills, Passed};

/// No example or explanation has more pages than this.
const MOST_PAGES: usize = 20;

fn milestone(skill: GuessSkill) -> Milestone {
    Milestone::Drill(Skill::Guess(skill))
}

fn open_example(player: &mut Player, skill: GuessSkill) {
    let row = Milestone::all().position(|it| it == milestone(skill));
    player.press("home").press(&"down ".repeat(row.unwrap()));
    player.press("enter");
}

fn is_in_example(player: &Player) -> bool {
    player.app.screen::<ExerciseScreen<Example>>().is_some()
}

fn go_to_drills(mut player: Player, skill: GuessSkill) -> Player {
    open_example(&mut player, skill);
    for _ in 0..MOST_PAGES {
        if is_in_example(&player) {
            player.wait(1000).press("space");
        }
    }
    player.wait(1000);
    player
}

fn at_drills(skill: GuessSkill) -> Player {
    go_to_drills(Player::new(launch(Opening::Learn, "")), skill)
}

pub fn at_an_example(environment: &[Variable]) -> Player {
    let mut player = Player::in_terminal(Opening::Learn, environment);
    open_example(&mut player, GuessSkill::FiftyFifty);
    player
}

/// A player who is being asked, and one who is shown the odds.
pub fn on_drills(environment: &[Variable]) -> [Player; 2] {
    let learner = || Player::in_terminal(Opening::Learn, environment);
    let asked = go_to_drills(learner(), GuessSkill::IsItAGuess);
    let mut told = go_to_drills(learner(), GuessSkill::SaferCell);
    told.press("t");
    [asked, told]
}

fn drill(player: &Player) -> &GuessDrill {
    let screen = player.app.screen::<ExerciseScreen<GuessDrills>>();
    &screen.unwrap().exercise.drill
}

fn choices(player: &Player, is_right: bool) -> Vec<Choice> {
    let drill = drill(player);
    let mut choices = vec![Choice::NoSafeCell];
    choices.extend(drill.stall.covered_cells().into_iter().map(Choice::Cell));
    choices.retain(|&choice| drill.accepts(choice) && drill.is_right(choice) == is_right);
    choices
}

fn wrong_cell(player: &Player) -> Pos {
    let wrong = choices(player, false);
    wrong.into_iter().find_map(Choice::cell).unwrap()
}

fn answer_by_keys(player: &mut Player, choice: Choice) {
    match choice {
        Choice::Cell(cell) => player.reveal_by_keys(vec![cell]),
        Choice::NoSafeCell => player.press("x"),
    };
    player.wait(1000);
}

/// Reads every page that follows an answer, and goes on to the next drill.
fn read_on(player: &mut Player) {
    let answered = drill(player).clone();
    for _ in 0..MOST_PAGES {
        player.sees_whole_caption();
        player.press("space").wait(1000);
        if *drill(player) != answered {
            return;
        }
    }
    panic!("the pages never end:\n{}", player.screen());
}

#[test]
fn each_drill_is_passed_by_keys_alone() {
    for &skill in GuessSkill::VARIANTS {
        let mut player = at_drills(skill);
        for right in 0..GOAL {
            player.sees(&format!("{right} of 5"));
            let choice = choices(&player, true)[0];
            answer_by_keys(&mut player, choice);
            player.sees("Right!").press("space").wait(1000);
        }
        assert!(player.app.screen::<Dialog<Passed>>().is_some());
        let progress = &player.app.context().learning.progress;
        assert!(progress.has_passed(milestone(skill)));
    }
}

#[test]
fn each_drill_is_passed_by_the_mouse_alone() {
    for (&skill, row) in
        GuessSkill::VARIANTS
            .iter()
            .zip(["Is it a guess?", "The safer cell", "The 50/50"])
    {
        let mut player = Player::new(launch(Opening::Learn, ""));
        player.click_on(row);
        while is_in_example(&player) {
            player.wait(1000).click(Left, 1, 1);
        }
        for _ in 0..GOAL {
            match choices(player.wait(1000), true)[0] {
                Choice::Cell(cell) => player.click_cell(Left, cell),
                Choice::NoSafeCell => player.click_on("no safe cell"),
            };
            player.wait(1000).click(Left, 1, 1);
        }
        let progress = &player.app.context().learning.progress;
        assert!(progress.has_passed(milestone(skill)));
    }
}

#[test]
fn every_page_is_whole_and_clear_of_the_board_in_every_language_and_size() {
    for (variable, width, height) in [(ASCII, 80, 24), (CHINESE, 60, 20), (NO_COLOR, 60, 20)] {
        for &skill in GuessSkill::VARIANTS {
            let mut player = Player::in_terminal(Opening::Learn, &[variable]);
            open_example(player.resize(width, height), skill);
            while is_in_example(&player) {
                player.sees_whole_caption().press("space").wait(1000);
            }
            for _ in 0..4 {
                player.sees_whole_caption();
                let wrong = choices(&player, false)[0];
                answer_by_keys(&mut player, wrong);
                read_on(&mut player);

                let right = choices(&player, true)[0];
                answer_by_keys(&mut player, right);
                player.sees_whole_caption().press("t").wait(1000);
                read_on(&mut player);
            }
        }
    }
}

#[test]
fn each_answer_is_called_right_or_wrong_in_the_usual_window() {
    for &skill in GuessSkill::VARIANTS {
        let mut player = at_drills(skill);
        for _ in 0..4 {
            let wrong = wrong_cell(&player);
            player.click_cell(Left, wrong).sees("Not this time");
            read_on(player.wait(1000));

            let right = choices(&player, true)[0];
            answer_by_keys(&mut player, right);
            read_on(player.sees("Right!"));
        }
    }
}

#[test]
fn the_smallest_window_shows_the_whole_board_and_a_click_on_the_task_says_none() {
    for variable in [ASCII, CHINESE] {
        for &skill in GuessSkill::VARIANTS {
            let learner = Player::in_terminal(Opening::Learn, &[variable]);
            let mut player = go_to_drills(learner, skill);
            player.resize(30, 10).sees_whole_caption();
            player.click_at(player.caption_area().as_position());
            let can_say_none = skill == GuessSkill::IsItAGuess;
            assert_eq!(answers(&player).len(), usize::from(can_say_none));
        }
    }
}

#[test]
fn a_cell_that_was_not_safe_is_shown_with_a_mine_on_it_and_all_the_other_mines() {
    let mut player = at_drills(GuessSkill::IsItAGuess);
    let far = drill(&player).stall.far_cells()[0];
    player.click_cell(Left, far).sees("Not this time");

    let highlights = player.highlights();
    assert_eq!(highlights[&far], Highlight::Guess);
    assert_eq!(highlights.len(), drill(&player).stall.mines_left());
    assert_eq!(answers(&player), [Answer::Missed]);
}

#[test]
fn a_guess_is_never_played_and_shows_the_odds() {
    let mut player = at_drills(GuessSkill::SaferCell);
    let poor = wrong_cell(&player);
    let risk = drill(&player).stall.risk(poor).percent();
    player.click_cell(Left, poor);

    assert_eq!(player.face_at(poor), Face::Covered);
    assert!(player.scene().odds.is_some());
    assert!(player.caption_text().contains(&format!("{risk}%")));
}

#[test]
fn only_the_lit_pairs_answer_a_fifty_fifty() {
    let mut player = at_drills(GuessSkill::FiftyFifty);
    let lit = player.highlights();
    assert_eq!(lit.len(), 4);
    let covered = drill(&player).stall.covered_cells();
    let unlit = covered.into_iter().find(|cell| !lit.contains_key(cell));
    player.click_cell(Left, unlit.unwrap()).sees("Choose one");
    player.press("x");
    assert_eq!(answers(&player), []);

    // The wrong pair is explained first, in the colour that it had.
    let waiting = wrong_cell(&player);
    player.click_cell(Left, waiting);
    assert_eq!(player.highlights()[&waiting], lit[&waiting]);
    assert_eq!(answers(&player), [Answer::Missed]);
}

#[test]
fn marks_are_only_notes_and_the_given_flags_stay() {
    let mut player = at_drills(GuessSkill::FiftyFifty);
    let flag = player.play().game().flags()[0];
    player.click_cell(Right, flag).sees("sure mine");
    assert_eq!(player.face_at(flag), Face::Flag);

    let note = wrong_cell(&player);
    player.click_cell(Right, note);
    assert_eq!(player.face_at(note), Face::Flag);
    assert_eq!(answers(&player), []);

    player.press("t");
    assert_eq!(player.face_at(note), Face::Covered);
    assert_eq!(answers(&player), [Answer::Missed]);
}

#[test]
fn a_key_that_the_player_has_bound_does_not_say_that_no_cell_is_safe() {
    let player = Player::new(launch(Opening::Learn, "keys.flag = [\"x\"]"));
    let mut player = go_to_drills(player, GuessSkill::IsItAGuess);
    player.press("x");
    assert_eq!(answers(&player), []);
    player.press("z");
    assert_eq!(answers(&player).len(), 1);
}

#[test]
fn one_space_too_many_or_a_double_click_does_not_answer_the_next_drill() {
    for &skill in GuessSkill::VARIANTS {
        let mut player = at_drills(skill);
        for right in 1..GOAL {
            player.press("space").wait(1000);
            let choice = choices(&player, true)[0];
            answer_by_keys(&mut player, choice);

            player.click(Left, 1, 1);
            let wrong = wrong_cell(&player);
            player.wait(100).click_cell(Left, wrong).wait(1000);
            assert_eq!(answers(&player).len(), right);
        }
        assert!(!answers(&player).contains(&Answer::Missed));
    }
}

#[test]
fn an_example_can_be_leafed_back_to_its_first_board() {
    let mut player = Player::new(launch(Opening::Learn, ""));
    open_example(&mut player, GuessSkill::SaferCell);
    let first = player.press("left").misses("previous").screen();
    player.press(&"right ".repeat(MOST_PAGES)).sees("try it");
    player.click_on("previous").misses("try it");
    assert_eq!(player.press(&"left ".repeat(MOST_PAGES)).screen(), first);
}
