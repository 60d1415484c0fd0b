//! Verdicts on lost games, the report, and the practice of a player's own mistakes.

use std::collections::HashMap;

use crossterm::event::MouseButton::{self, Left, Right};
use insta::assert_snapshot;

use super::generators::acted;
use super::player::launch;
use super::{CHINESE, COIN_TOSS, Player, SMALL, UNICODE, Variable};
use crate::app::{Effect, Launch, Opening};
use crate::coach::Learned;
use crate::engine::{Face, Pos, Spec};
use crate::generate::Seed;
use crate::i18n::Highlight;
use crate::record::{GameId, History, Play, Summary};
use crate::store::Loaded;

/// Beside the 1 the risk is a half, and far from it a sixth.
const CORRIDOR: &str = "*o.......*";

const BAD_LUCK_VERDICT: &str = "was a 50/50 that nothing could settle";

fn lost_by_wrong_flag() -> Play {
    acted(SMALL, "0 open 1,1; 1 flag 2,5; 3 chord 1,4")
}

fn lost_by_missed_mine() -> Play {
    acted(SMALL, "0 open 1,1; 4 open 4,1")
}

fn lost_by_needless_guess() -> Play {
    acted("o..*..\n......\n.....*", "0 open 1,1; 4 open 3,6")
}

fn lost_by_poor_guess() -> Play {
    acted(CORRIDOR, "0 open 1,2; 4 open 1,1")
}

fn lost_by_bad_luck() -> Play {
    acted(COIN_TOSS, "0 open 1,1; 2 open 1,4")
}

fn won_in(seconds: u32) -> Play {
    let first_moves = "0 open 1,1; 1 open 2,5; 2 open 4,5; 3 open 4,6; 3 open 1,6; 3 open 2,6";
    acted(SMALL, &format!("{first_moves}; {seconds} open 3,6"))
}

fn reviewing(play: &Play, environment: &[Variable]) -> Player {
    Player::in_terminal(Opening::Review(play.record().clone()), environment)
}

/// Answers the app's questions about the stored games.
pub fn answer(player: &mut Player, games: &[Play]) {
    let is_question =
        |effect: &Effect| matches!(effect, Effect::ReadHistory | Effect::ReadGames(_));
    while let Some(index) = player.effects.iter().position(is_question) {
        let loaded = match player.effects.remove(index) {
            Effect::ReadGames(asked) => records_of(games, asked),
            _ => history_of(games),
        };
        player.load(loaded);
    }
}

fn id_of(index: usize) -> GameId {
    GameId::parse(&format!("g{index:03}")).unwrap()
}

fn records_of(games: &[Play], asked: Vec<GameId>) -> Loaded {
    let mut records = Vec::new();
    for (index, play) in games.iter().enumerate() {
        if asked.contains(&id_of(index)) {
            records.push(play.record().clone().into());
        }
    }
    Loaded::Games { asked, records }
}

fn history_of(games: &[Play]) -> Loaded {
    let mut summaries = Vec::new();
    for (index, play) in games.iter().enumerate() {
        let mut summary = Summary::of(id_of(index), play, Default::default());
        summary.ranked = true;
        summaries.push(summary);
    }
    Loaded::History {
        history: History::new(summaries),
        skipped: 0,
    }
}

/// A player with twelve games on one board, at "Why do I lose?".
pub fn asking_why(environment: &[Variable]) -> Player {
    let games = [
        won_in(40),
        lost_by_missed_mine(),
        lost_by_wrong_flag(),
        won_in(31),
        lost_by_missed_mine(),
        won_in(35),
        won_in(22),
        lost_by_missed_mine(),
        won_in(25),
        won_in(20),
        won_in(18),
        won_in(14),
    ];
    let mut player = Player::in_terminal(Opening::Menu, environment);
    player.press("4");
    answer(&mut player, &games);
    player.press("end up up enter");
    answer(&mut player, &games);
    player
}

/// The number of mistakes that have been saved as solved.
fn solved(player: &Player) -> usize {
    let is_solved =
        |effect: &&Effect| matches!(effect, Effect::UpdateProgress(Some(Learned::Solved(_))));
    player.effects.iter().filter(is_solved).count()
}

/// Opens "Your mistakes" from the Learn menu, with these games in the history.
fn open_mistakes(player: &mut Player, games: &[Play]) {
    player.click_on("Your mistakes");
    answer(player, games);
}

#[test]
fn each_cause_has_the_same_picture_in_the_result_and_in_the_viewer() {
    for (play, verdict) in [
        (lost_by_wrong_flag(), "You trusted your flag at"),
        (lost_by_missed_mine(), "was sure to be a mine, by"),
        (
            lost_by_needless_guess(),
            "was sure to be safe, one clue at a time",
        ),
        (lost_by_poor_guess(), "of the time, while opening"),
        (lost_by_bad_luck(), BAD_LUCK_VERDICT),
    ] {
        let mut player = reviewing(&play, &[]);
        player.press("enter").sees(verdict);
        let caption = player.caption_text();
        let highlights = player.highlights();

        player.press("end");
        assert_eq!(player.caption_text(), caption);
        assert_eq!(player.highlights(), highlights);

        for language in [UNICODE, CHINESE] {
            let mut player = reviewing(&play, &[language]);
            player.press("enter").sees_whole_caption();
            player.resize(60, 20).sees_whole_caption();
        }
    }

    let mut player = Player::on(COIN_TOSS);
    player.press("space end space").sees("Bad luck");
    player.sees(BAD_LUCK_VERDICT).sees("need no luck");
}

#[test]
fn a_chord_on_a_wrong_flag_names_the_flag_and_proves_it_safe() {
    let mut player = Player::new(Launch {
        first_seed: Some(Seed(3)),
        ..launch(Opening::Deal(Spec::EASY), "")
    });
    player.click(Left, 4, 4).click(Right, 2, 2);
    player.click(Right, 2, 3).click(Left, 3, 3);
    player.sees("A wrong flag").sees("t shows why");
    player.sees("GAME OVER").sees("cells to go");

    let flag = player.highlighted(|it| it == Highlight::WrongFlag).unwrap();
    assert_eq!(player.face_at(flag), Face::WrongFlag);
    assert_eq!(last_step(&mut player).get(&flag), Some(&Highlight::Safe));
}

/// Turns the steps of a verdict's proof, and returns the highlights of the last.
fn last_step(player: &mut Player) -> HashMap<Pos, Highlight> {
    player.press("t");
    for _ in 1..player.step_count() {
        player.press("t");
    }
    let last = player.highlights();

    player.press("t");
    assert!(player.scene().is_verdict);
    last
}

#[test]
fn a_missed_mine_gets_the_proof_for_that_very_cell() {
    for mine in [Pos::new(3, 0), Pos::new(0, 4), Pos::new(2, 4)] {
        let mut player = Player::on(SMALL);
        player.press("space");
        player.click_cell(Left, mine).sees("A missed mine");
        assert_eq!(last_step(&mut player).get(&mine), Some(&Highlight::Mine));
    }
}

#[test]
fn why_do_i_lose_counts_the_causes_and_leads_to_drills_and_games() {
    let mut player = asking_why(&[UNICODE]);
    assert_snapshot!("why_do_i_lose", player.screen());

    player.press("enter").sees("Find it, and flag it");
    player.press("esc");
    player
        .click_on("Missed: ")
        .sees("Your turn")
        .sees("One clue");
    player.press("esc");
    player.click_on("A wrong flag");
    player.sees("lost after").sees("Enter board");
}

/// A click that answers an exercise.
struct AnswerClick {
    button: MouseButton,
    cell: Pos,
}

impl AnswerClick {
    /// The row and the column count from 1.
    fn new(button: MouseButton, row: u8, col: u8) -> Self {
        let cell = Pos::new(row - 1, col - 1);
        Self { button, cell }
    }
}

/// Practises a game's mistake: first wrongly, then rightly, and then rightly at the first try.
fn practise(play: &Play, right: AnswerClick, wrong: AnswerClick) {
    let mut player = reviewing(play, &[]);
    player.press("p").sees("Your turn");
    player.click_cell(wrong.button, wrong.cell);
    player.sees("Not that one");
    assert!(player.highlights().contains_key(&wrong.cell));
    while player.caption().title != "Your turn" {
        player.wait(1000).press("space");
        assert_eq!(solved(&player), 0, "a missed one comes back");
    }

    player.wait(1000).click_cell(right.button, right.cell);
    player.sees("Right!").sees("1/1");
    player.wait(1000).press("space");
    assert_eq!(solved(&player), 0, "that was no first try");

    player.press("p").click_cell(right.button, right.cell);
    assert_eq!(solved(&player), 1);

    player.wait(1000).press("space");
    player.sees("Enter board").misses("practise");
}

#[test]
fn each_kind_of_mistake_has_its_own_answer() {
    practise(
        &lost_by_wrong_flag(),
        AnswerClick::new(Right, 2, 5),
        AnswerClick::new(Left, 4, 1),
    );
    practise(
        &lost_by_missed_mine(),
        AnswerClick::new(Right, 4, 1),
        AnswerClick::new(Right, 1, 6),
    );
    practise(
        &lost_by_needless_guess(),
        AnswerClick::new(Left, 1, 5),
        AnswerClick::new(Left, 3, 6),
    );
    practise(
        &lost_by_poor_guess(),
        AnswerClick::new(Left, 1, 10),
        AnswerClick::new(Left, 1, 1),
    );
}

#[test]
fn a_move_that_is_no_answer_leaves_the_question_open() {
    let mut player = reviewing(&lost_by_wrong_flag(), &[]);
    player.press("p").click(Right, 4, 5).click(Right, 4, 5);
    player.sees("Your turn");

    let mut player = reviewing(&lost_by_needless_guess(), &[]);
    player.press("p").go_to(1, 5).sees("Your turn");
    player.press("space").sees("Right!");

    let mut player = reviewing(&acted(SMALL, "0 open 1,1; 4 open 1,5"), &[]);
    player.press("p");
    player.click(Right, 3, 5).sees("That is a mine too");
    player.click(Right, 1, 5).sees("Right!");
}

#[test]
fn your_mistakes_come_from_the_recent_games_until_they_are_solved() {
    let games = [
        lost_by_wrong_flag(),
        lost_by_missed_mine(),
        lost_by_needless_guess(),
        lost_by_poor_guess(),
        lost_by_bad_luck(),
    ];
    let mut player = Player::new(launch(Opening::Learn, ""));
    open_mistakes(&mut player, &games);
    player.sees("0/4").sees("Open a better cell");
    player.click(Left, 1, 10).sees("Right!");
    player.press("esc");

    open_mistakes(&mut player, &games);
    player.sees("0/3").sees("sure to be safe instead");
    player.press("esc");

    // The poor guess is solved, and bad luck is no mistake.
    open_mistakes(&mut player, &games[3..]);
    player.sees("No mistake is waiting");

    let is_save = |effect: &Effect| matches!(effect, Effect::Save(_));
    assert!(!player.effects.iter().any(is_save));
}

#[test]
fn the_next_mistake_begins_with_the_reveal_tool() {
    let games = [lost_by_needless_guess(), lost_by_missed_mine()];
    let mut player = Player::new(launch(Opening::Learn, ""));
    open_mistakes(&mut player, &games);

    player.click_on("f flag").click(Left, 4, 1).sees("Right!");
    player.wait(1000).press("space");
    player.click(Left, 1, 5).sees("Right!");
}

fn mine_beside_a_number(player: &Player) -> Pos {
    let game = player.play().game();
    let is_beside_a_number =
        |&pos: &Pos| game.size().neighbours(pos).any(|near| game.is_open(near));
    player.mines().into_iter().find(is_beside_a_number).unwrap()
}

#[test]
fn a_low_window_keeps_the_cause_and_the_keys_in_the_result_and_in_the_viewer() {
    for spec in [Spec::EASY, Spec::NORMAL, Spec::EXPERT] {
        let mut player = Player::dealt(spec);
        player.resize(60, 20).press("space");
        let mine = mine_beside_a_number(&player);

        player.click_cell(Left, mine);

        let cause = player.caption().title;
        player.sees(&cause).sees("Esc menu");
        player.press("v enter");
        player.sees_whole_caption().sees("Esc back");
    }
}
