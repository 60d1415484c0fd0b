use crossterm::event::MouseButton::{Left, Right};
use insta::assert_snapshot;

use super::generators::acted;
use super::player::{launch, layout};
use super::screens::in_terminal;
use super::{Player, SMALL};
use crate::app::{Effect, Event, Launch, Opening};
use crate::coach::Learned;
use crate::engine::{Face, Pos, Spec};
use crate::generate::Seed;
use crate::i18n::Highlight;
use crate::record::{GameId, History, Play, Summary};
use crate::store::Loaded;

const UNICODE: [(&str, &str); 1] = [("LANG", "C.UTF-8")];
const COIN_TOSS: &str = "o..*\n....";
/// Beside the 1 the risk is a half, and far from it a sixth.
const CORRIDOR: &str = "*o.......*";

/// A game that ends by each cause, and what its verdict says.
fn losses() -> [(Play, &'static str); 5] {
    [
        (
            acted(SMALL, "0 open 1,1; 1 flag 2,5; 3 chord 1,4"),
            "You trusted your flag at",
        ),
        (
            acted(SMALL, "0 open 1,1; 4 open 4,1"),
            "was sure to be a mine, by",
        ),
        (
            acted("o..*..\n......\n.....*", "0 open 1,1; 2 open 3,6"),
            "was sure to be safe, one clue at a time",
        ),
        (
            acted(CORRIDOR, "0 open 1,2; 2 open 1,1"),
            "of the time, while opening",
        ),
        (
            acted(COIN_TOSS, "0 open 1,1; 2 open 1,4"),
            "was a 50/50 that nothing could settle",
        ),
    ]
}

fn reviewing(play: &Play, environment: &[(&str, &str)]) -> Player {
    in_terminal(Opening::Review(play.record().clone()), environment)
}

/// Answers the app's questions about the stored games.
fn answer(player: &mut Player, games: &[Play]) {
    let id = |index: usize| GameId::parse(&format!("g{index:03}")).unwrap();
    while let Some(at) = player
        .effects
        .iter()
        .position(|it| matches!(it, Effect::ReadHistory | Effect::ReadGames(_)))
    {
        let loaded = match player.effects.remove(at) {
            Effect::ReadGames(asked) => {
                let wanted = games
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| asked.contains(&id(*index)));
                Loaded::Games {
                    records: wanted.map(|(_, it)| it.record().clone().into()).collect(),
                    asked,
                }
            }
            _ => {
                let summaries = games
                    .iter()
                    .enumerate()
                    .map(|(index, play)| Summary::of(id(index), play, Default::default()));
                Loaded::History {
                    history: History::new(summaries.collect()),
                    skipped: 0,
                }
            }
        };
        player.send(Event::Loaded(loaded));
    }
}

/// A player with twelve games on one board, at "Why do I lose?".
pub fn asking_why(environment: &[(&str, &str)]) -> Player {
    let won = |seconds| {
        acted(
            SMALL,
            &format!(
                "0 open 1,1; 1 open 2,5; 2 open 4,5; 3 open 4,6; 3 open 1,6; 3 open 2,6; {seconds} open 3,6"
            ),
        )
    };
    let [wrong_flag, missed_mine, ..] = losses().map(|(play, _)| play);
    let games = [40, 0, 1, 31, 0, 35, 22, 0, 25, 20, 18, 14].map(|seconds| match seconds {
        0 => missed_mine.clone(),
        1 => wrong_flag.clone(),
        _ => won(seconds),
    });
    let mut player = in_terminal(Opening::Menu, environment);
    answer(player.press("4"), &games);
    answer(player.press("end up enter"), &games);
    player
}

fn solved(player: &Player) -> usize {
    let is_solved = |it: &&Effect| matches!(it, Effect::UpdateProgress(Some(Learned::Solved(_))));
    player.effects.iter().filter(is_solved).count()
}

#[test]
fn each_cause_has_the_same_picture_in_the_result_and_in_the_viewer() {
    for (play, says) in losses() {
        let mut player = reviewing(&play, &[]);
        let before = (
            player.press("enter").sees(says).caption_text(),
            player.highlights(),
        );
        assert_eq!(
            before,
            (player.press("end").caption_text(), player.highlights())
        );
        for language in ["C.UTF-8", "zh_CN.UTF-8"] {
            let mut player = reviewing(&play, &[("LANG", language)]);
            player
                .press("enter")
                .sees_whole_caption()
                .resize(60, 20)
                .sees_whole_caption();
        }
    }
    let mut player = Player::on(COIN_TOSS);
    player
        .press("space end space")
        .sees("Bad luck")
        .sees(losses()[4].1)
        .sees("need no luck");
}

#[test]
fn a_chord_on_a_wrong_flag_names_the_flag_and_proves_it_safe() {
    let mut player = Player::new(Launch {
        first_seed: Some(Seed(3)),
        ..launch(Opening::Deal(Spec::EASY), "")
    });
    player
        .click(Left, 4, 4)
        .click(Right, 2, 2)
        .click(Right, 2, 3)
        .click(Left, 3, 3);
    player
        .sees("A wrong flag")
        .sees("t shows why")
        .sees("GAME OVER")
        .sees("3BV");
    let is_named = |&(_, &highlight): &(&Pos, &Highlight)| highlight == Highlight::WrongFlag;
    let flag = *player.highlights().iter().find(is_named).unwrap().0;
    assert_eq!(player.play().game().face(flag), Face::WrongFlag);
    assert_eq!(last_step(&mut player).get(&flag), Some(&Highlight::Safe));
}

/// Turns the steps of a verdict's proof, and returns the highlights of the last.
fn last_step(player: &mut Player) -> std::collections::HashMap<Pos, Highlight> {
    let steps = player.press("t").scene().caption.unwrap().step.1;
    let last = player.press(&"t ".repeat(steps - 1)).highlights();
    assert!(player.press("t").scene().is_verdict);
    last
}

#[test]
fn a_missed_mine_gets_the_proof_for_that_very_cell() {
    for (row, col) in [(4, 1), (1, 5), (3, 5)] {
        let mut player = Player::on(SMALL);
        player
            .press("space")
            .click(Left, row, col)
            .sees("A missed mine");
        assert_eq!(
            last_step(&mut player).get(&Pos::new(row - 1, col - 1)),
            Some(&Highlight::Mine)
        );
    }
}

#[test]
fn the_report_begins_with_what_to_change_and_each_moment_leads_to_its_place() {
    let play = acted(
        SMALL,
        "0 open 1,1; 1 open 1,1; 2.2 flag 2,6; 9 open 2,5; 12.34 open 4,1",
    );
    let mut player = reviewing(&play, &UNICODE);
    assert_snapshot!("report", player.screen());
    player
        .press("enter")
        .sees("A missed mine (1 of 1)")
        .sees("Time 0:12.3")
        .sees("Row 4 Col 1");
    player
        .press("esc")
        .click_on("A pause of 6.8 s")
        .sees("You paused here for 6.8 s")
        .sees("Time 0:02.2");
    player.press("t t").sees_whole_caption();
    player
        .press("esc")
        .click_on("A flag on a safe cell")
        .sees("flags the cell marked");
    assert_eq!(player.highlights()[&Pos::new(1, 5)], Highlight::WrongFlag);
}

#[test]
fn the_replay_can_be_opened_before_the_report_is_ready() {
    let mut player = Player::new(launch(layout(SMALL), ""));
    player.press("space").click(Left, 4, 1).is_slow = true;
    player.press("v").sees("still being judged").is_slow = false;
    player
        .press("enter")
        .sees("1 move was not sure")
        .press("esc")
        .sees("A missed mine");
}

#[test]
fn why_do_i_lose_counts_the_causes_and_leads_to_drills_and_games() {
    let mut player = asking_why(&UNICODE);
    assert_snapshot!("why_do_i_lose", player.screen());
    player
        .press("3")
        .sees("Your turn")
        .sees("One clue")
        .press("esc");
    player
        .click_on("A wrong flag")
        .sees("Check a number's flags")
        .sees("Open the replay");
}

#[test]
fn each_kind_of_mistake_has_its_own_answer() {
    let [wrong_flag, missed_mine, needless, poor, _] = losses().map(|(play, _)| play);
    let cases = [
        (&wrong_flag, (Right, 2, 5), (Left, 4, 1)),
        (&missed_mine, (Right, 4, 1), (Right, 1, 6)),
        (&needless, (Left, 1, 5), (Left, 3, 6)),
        (&poor, (Left, 1, 10), (Left, 1, 1)),
    ];
    for (play, right, wrong) in cases {
        let mut player = reviewing(play, &[]);
        player
            .press("2")
            .sees("Your turn")
            .click(wrong.0, wrong.1, wrong.2)
            .sees("Not that one");
        assert!(
            player
                .highlights()
                .contains_key(&Pos::new(wrong.1 - 1, wrong.2 - 1))
        );
        while player.scene().caption.unwrap().title != "Your turn" {
            assert_eq!(
                solved(player.wait(1000).press("space")),
                0,
                "a missed one comes back"
            );
        }
        player
            .wait(1000)
            .click(right.0, right.1, right.2)
            .sees("Right!")
            .sees("1/1");
        assert_eq!(
            solved(player.wait(1000).press("space")),
            0,
            "that was no first try"
        );
        assert_eq!(
            solved(player.press("2").click(right.0, right.1, right.2)),
            1
        );
        player
            .wait(1000)
            .press("space")
            .sees("Open the replay")
            .misses("Practise");
    }
    reviewing(&wrong_flag, &[])
        .press("2")
        .click(Right, 4, 5)
        .click(Right, 4, 5)
        .sees("Your turn");
    reviewing(&needless, &[])
        .press("2")
        .go_to(1, 5)
        .sees("Your turn")
        .press("space")
        .sees("Right!");
    let mut player = reviewing(&acted(SMALL, "0 open 1,1; 1 open 1,5"), &[]);
    player
        .press("2")
        .click(Right, 3, 5)
        .sees("That is a mine too")
        .click(Right, 1, 5)
        .sees("Right!");
}

#[test]
fn your_mistakes_come_from_the_recent_games_until_they_are_solved() {
    let games = losses().map(|(play, _)| play);
    let mut player = Player::new(launch(Opening::Learn, ""));
    answer(player.click_on("Your mistakes"), &games);
    player
        .sees("0/4")
        .sees("Open a better cell")
        .click(Left, 1, 10)
        .sees("Right!")
        .press("esc");
    answer(player.click_on("Your mistakes"), &games);
    player
        .sees("0/3")
        .sees("sure to be safe instead")
        .press("esc");
    answer(player.click_on("Your mistakes"), &games[3..]);
    player.sees("No mistake is waiting");
    assert!(
        !player
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Save(_)))
    );
}

#[test]
fn the_next_mistake_begins_with_the_reveal_tool() {
    let [_, missed_mine, needless, ..] = losses().map(|(play, _)| play);
    let mut player = Player::new(launch(Opening::Learn, ""));
    answer(player.click_on("Your mistakes"), &[needless, missed_mine]);
    player.click_on("f flag").click(Left, 4, 1).sees("Right!");
    player
        .wait(1000)
        .press("space")
        .click(Left, 1, 5)
        .sees("Right!");
}

#[test]
fn a_low_window_keeps_the_cause_and_the_keys_in_the_result_and_in_the_viewer() {
    for spec in [Spec::EASY, Spec::NORMAL, Spec::EXPERT] {
        let mut player = Player::dealt(spec);
        player.resize(60, 20).press("space");
        let minefield = player.play().record().board.clone().unwrap().minefield;
        let is_beside_a_number = |&pos: &Pos| {
            spec.size()
                .neighbours(pos)
                .any(|near| player.play().game().is_open(near))
        };
        let mine = spec
            .size()
            .positions()
            .filter(is_beside_a_number)
            .find(|&pos| minefield.is_mine(pos))
            .unwrap();
        player.click(Left, mine.row + 1, mine.col + 1);
        let title = player.scene().caption.unwrap().title;
        player
            .sees(&title)
            .sees("Esc menu")
            .press("v enter")
            .sees_whole_caption()
            .sees("Esc back");
    }
}
