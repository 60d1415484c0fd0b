//! The report on a game: what it says, and how its page is worked.

use std::ops::Range;

use crossterm::event::MouseEventKind::ScrollDown;
use insta::assert_snapshot;
use ratatui::layout::Position;

use super::generators::{acted, play_on};
use super::{CHINESE, Player, SMALL, UNICODE, Variable};
use crate::app::Opening;
use crate::coach::{Happening, Lead, Reader, Report, Review};
use crate::engine::{Board, Face, Move, Pos, Spec, Status};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::i18n::{Highlight, Language, Words};
use crate::record::{Act, Entry, Millis, Play};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint};

/// The times of a move by one clue, in milliseconds. Harder moves take longer.
const SLOW: Range<u64> = 1500..4000;
const FAST: Range<u64> = 200..400;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    /// Every guess comes off.
    Wins,
    /// Opens a mine beside a number, once this many tenths of the board are open.
    SlipsAt(usize),
}

/// A game that is played by hints, with thinking times to match.
fn scripted(spec: Spec, seed: u64, times: Range<u64>, fate: Fate) -> Play {
    let mut dice = Dice::new(Seed(seed));
    let mut cell = spec.size().centre();
    let minefield = deal_classic(spec, FirstReveal::Opening, cell, &mut dice);
    let mut play = play_on(Board {
        minefield: minefield.clone(),
        start: None,
    });
    let mut at = Millis::ZERO;
    loop {
        let act = Act::Move(Move::Reveal(cell));
        play.apply(&Entry::new(at, act)).unwrap();
        let game = play.game();
        if game.status() != Status::Playing {
            return play;
        }

        let mut budget = Budget::new(ANALYSIS_STEPS, None);
        let odds = solver::odds(&play.view(), &mut budget).unwrap();
        let mut covered = spec.size().positions().filter(|&pos| game.can_open(pos));
        let mut effort = 4;
        if fate == Fate::SlipsAt(game.open_cells() * 10 / spec.safe_cells()) {
            cell = covered
                .find(|&pos| minefield.is_mine(pos) && odds.touches_a_number(pos))
                .unwrap();
        } else if let Hint::Safe(proof) = solver::hint(&play.view(), &[], &odds, cell, &mut budget)
        {
            cell = proof.cell;
            effort = 1 + 3 * proof.pattern.tier() as u64;
        } else {
            cell = covered.find(|&pos| !minefield.is_mine(pos)).unwrap();
        }
        let time = times.start + dice.below((times.end - times.start) as usize) as u64;
        at += Millis(effort * time);
    }
}

fn report_on(play: &Play) -> Report {
    Report::of(&Review::of(play.record(), None).unwrap())
}

/// All that the report says, in English.
fn text_of(report: &Report) -> String {
    let words = Words::new(Language::English);
    let mut lines = words.headline_figures(report);
    lines.push(words.lead(report));
    for section in words.sections(report) {
        lines.push(words.titled(section.label, section.text));
    }
    for moment in &report.moments {
        lines.push(words.moment_title(moment, report.reader));
    }
    lines.join("\n")
}

#[track_caller]
fn assert_says(play: &Play, sentence: &str) {
    let text = text_of(&report_on(play));
    assert!(text.contains(sentence), "no {sentence:?} in\n{text}");
}

fn reviewing(play: &Play, environment: &[Variable]) -> Player {
    Player::in_terminal(Opening::Review(play.record().clone()), environment)
}

/// It has a wasted click, a wrong flag, a pause and a missed mine.
fn eventful_loss() -> Play {
    let moves = "0 open 1,1; 1 open 1,1; 1.2 flag 1,5; 2.2 flag 2,6; 9 open 2,5; 10 flag 3,5; \
                 11 open 1,6; 12.34 open 4,1";
    acted(SMALL, moves)
}

fn fast_expert_win() -> Play {
    scripted(Spec::EXPERT, 1, FAST, Fate::Wins)
}

/// Players on both pages of a report.
pub fn on_reports(environment: &[Variable]) -> [Player; 2] {
    let mut on_board = reviewing(&eventful_loss(), environment);
    on_board.press("enter");
    [reviewing(&eventful_loss(), environment), on_board]
}

#[test]
fn a_newcomers_win_has_no_jargon_and_no_short_pause() {
    for seed in 0..20 {
        let report = report_on(&scripted(Spec::EASY, seed, SLOW, Fate::Wins));
        let text = text_of(&report);
        assert!(text.contains("Well done!"), "{text}");
        for jargon in [
            "3BV",
            "ZiNi",
            " par ",
            "spare",
            "clue",
            "pattern",
            "reduction",
            "1-",
        ] {
            assert!(!text.contains(jargon), "{text}");
        }
        for length in report.moments.iter().filter_map(|moment| moment.length()) {
            assert!(length >= Millis(5000), "{text}");
        }
    }
}

#[test]
fn a_fast_win_leads_with_its_time_and_blames_no_guess() {
    for seed in 0..8 {
        let report = report_on(&scripted(Spec::NORMAL, seed, FAST, Fate::Wins));
        let text = text_of(&report);
        assert_eq!(report.reader, Reader::Practised);
        assert_eq!(report.pace.total(), report.figures.time);
        assert!(report.moments.len() <= 5, "{text}");
        assert!(
            text.contains("ZiNi") && text.contains("on single clues"),
            "{text}"
        );
        for blame in ["needless", "poor", "mistake", "Look for"] {
            assert!(!text.contains(blame), "{text}");
        }
    }
}

#[test]
fn a_pause_shows_the_proof_for_the_cell_that_was_played() {
    let report = report_on(&fast_expert_win());
    let mut proofs = 0;
    for moment in &report.moments {
        if let Happening::Pause(pause) = &moment.what
            && let Some(proof) = &pause.proof
        {
            assert_eq!(proof.cell, pause.played.pos());
            proofs += 1;
        }
    }
    assert!(proofs > 0);
}

#[test]
fn a_great_pause_leads_with_the_logic_of_the_move_that_ended_it() {
    let moves = "0 open 1,1; 0.2 open 2,5; 2.2 open 4,5; 2.4 open 4,6; 2.6 open 1,6; \
                 2.8 open 2,6; 3 open 3,6";
    let play = acted(SMALL, moves);
    let review = Review::of(play.record(), None).unwrap();
    let report = Report::of(&review);
    let Happening::Pause(pause) = &report.key_moment().unwrap().what else {
        panic!("{}", text_of(&report));
    };
    assert_eq!(pause.length, Millis(2000));
    assert_eq!(pause.logic, review.moves[2].logic);
    assert_says(&play, "One pause took 67% of the game: 2.0 s for");
}

#[test]
fn a_wasteful_win_leads_with_its_clicks() {
    let moves = "0 open 1,1; 0.1 open 1,1; 0.2 open 1,1; 0.3 flag 1,5; 0.4 flag 3,5; \
                 0.5 flag 4,1; 0.6 open 2,5; 0.7 open 4,5; 0.8 open 4,6; 0.9 open 1,6; \
                 1 open 2,6; 1.2 open 3,6";
    let play = acted(SMALL, moves);
    assert_says(&play, "5 of your 12 clicks did not help");
    assert_says(&play, "over the par of");
    assert_says(&play, "3 were spare, and 2 did nothing.");
}

#[test]
fn a_loss_leads_with_its_cause_and_gives_its_pace_from_half_way() {
    let late = scripted(Spec::NORMAL, 2, FAST, Fate::SlipsAt(8));
    assert!(matches!(report_on(&late).lead, Lead::Loss(_)));
    assert_says(&late, "You were heading for");

    let early = acted(SMALL, "0 open 1,1; 4 open 4,1");
    assert_says(&early, "A missed mine: at 0:04.0 you opened");
    let text = text_of(&report_on(&early));
    assert!(
        !text.contains("heading for") && !text.contains("Risk"),
        "{text}"
    );
}

#[test]
fn the_start_gets_one_line_and_later_guesses_are_priced() {
    let play = acted("o.*...*", "0 open 1,1; 1 open 1,4; 5 open 1,7");
    assert_says(&play, "Start: 1 guess in the first 3 s, at a risk of 25%.");
    assert_says(
        &play,
        "Risk: The guess that lost was your only one after the start.",
    );
    assert_eq!(report_on(&play).moments.len(), 1);

    let play = acted("o.*...*", "0 open 1,1; 4 open 1,4; 5 open 1,7");
    assert_says(&play, "2 guesses left you a chance of 38% to get through.");
}

#[test]
fn a_loss_in_the_start_names_a_sure_mine_and_prices_a_guess_once() {
    assert_says(
        &acted(SMALL, "0 open 1,1; 1 open 4,1"),
        "first three seconds: at 0:01.0 you opened a cell that was sure to be a mine",
    );

    let guessed = acted("o.*...*", "0 open 1,1; 1 open 1,7");
    assert_says(&guessed, "the click at 0:01.0 had a risk of 25%.");
    assert!(!text_of(&report_on(&guessed)).contains("Start:"));
}

#[test]
fn without_block_characters_the_graph_is_a_line() {
    let screen = reviewing(&fast_expert_win(), &[]).screen();
    assert!(!screen.contains("##"), "{screen}");
    assert_snapshot!("ascii", screen);
}

#[test]
fn the_page_at_several_sizes() {
    let mut player = reviewing(&fast_expert_win(), &[UNICODE]);
    for (width, height) in [(80, 24), (120, 40), (60, 20), (30, 10)] {
        let screen = player.resize(width, height).screen();
        assert_snapshot!(format!("expert_{width}x{height}"), screen);
    }
    assert_snapshot!("loss", reviewing(&eventful_loss(), &[UNICODE]).screen());
    assert_snapshot!(
        "chinese",
        reviewing(&fast_expert_win(), &[CHINESE]).screen()
    );
}

#[test]
fn the_chosen_cell_is_in_view_and_clear_of_its_caption_wherever_there_is_a_board() {
    let loss = scripted(Spec::NORMAL, 2, FAST, Fate::SlipsAt(8));
    for play in [fast_expert_win(), loss] {
        let mut player = reviewing(&play, &[UNICODE]);
        for width in [30, 45, 73, 74, 80, 109, 120, 200] {
            for height in [10, 14, 18, 20, 22, 24, 30, 36, 55] {
                player.resize(width, height).sees(" s");
                if player.view().is_in_pane() {
                    assert!(player.layout().shows(player.view().cursor));
                    player.sees_whole_caption();
                }
            }
        }
    }
}

#[test]
fn it_opens_at_the_loss_and_the_arrows_move_the_board_through_the_moments() {
    let mut player = reviewing(&eventful_loss(), &[]);
    assert_eq!(player.view().cursor, Pos::new(3, 0));
    assert_eq!(player.status(), Status::Playing);

    player.press("up");
    assert_eq!(player.face(2, 5), Face::Covered);
    assert_eq!(player.view().cursor, Pos::new(1, 4));
    player.sees_whole_caption();

    player.press("up");
    assert_eq!(player.highlights()[&Pos::new(1, 5)], Highlight::WrongFlag);
    player.press("down down t");
    assert!(!player.scene().is_verdict);
    player.sees_whole_caption();
}

#[test]
fn a_click_on_a_moment_or_on_the_graph_moves_the_board() {
    let mut player = reviewing(&eventful_loss(), &[]);
    player.click_on("A wrong flag stayed on");
    assert_eq!(player.view().cursor, Pos::new(1, 5));

    let axis = Position {
        y: player.find("cleared").y + 1,
        ..player.find("cleared")
    };
    let line = player
        .screen()
        .lines()
        .nth(axis.y.into())
        .unwrap()
        .to_owned();
    let fatal_mark = line.find('#').unwrap() as u16;
    player.click_at(Position::new(fatal_mark - 1, axis.y));
    assert_eq!(player.view().cursor, Pos::new(3, 0));

    player.click_at(Position::new(fatal_mark - 5, axis.y - 1));
    assert_eq!(player.face(2, 5), Face::Open(2));
    assert_eq!(player.face(1, 6), Face::Covered);
}

#[test]
fn a_fair_guess_is_shown_with_its_odds() {
    let play = acted(super::COIN_TOSS, "0 open 1,1; 4 open 1,4");
    let mut player = reviewing(&play, &[]);
    player.sees("you met a 50/50");
    assert!(player.scene().odds.is_some() && player.scene().is_verdict);
}

#[test]
fn the_odds_behind_a_guess_leave_a_sure_mine_plain_until_they_are_asked_for() {
    let play = acted("*..o..*\n*......\n", "0 open 1,4; 4 open 1,7");
    let sure_mine = Pos::new(0, 0);
    let mut player = reviewing(&play, &[]);
    let shown = player.sees("you met a 50/50").glyph(sure_mine);
    let asked_for = player.press("o").glyph(sure_mine);
    let covered = player.press("o home").glyph(sure_mine);
    assert_eq!(shown, covered);
    assert_ne!(asked_for, covered);
}

#[test]
fn a_small_window_scrolls_the_text_and_turns_to_the_board() {
    let mut player = reviewing(&eventful_loss(), &[]);
    player.resize(30, 10).misses("stayed on");
    for _ in 0..30 {
        player.report(ScrollDown, Position::new(5, 5));
    }
    player.click_on("A wrong flag").sees("Mines");
    assert_eq!(player.view().cursor, Pos::new(1, 5));
    player.press("enter").misses("Mines");
    let text = player.screen();
    player.click_at(Position::new(29, 1));
    assert_ne!(player.screen(), text);
    player.press("space").sees("Mines");
}

#[test]
fn the_replay_works_while_the_coach_is_at_work() {
    let mut player = Player::on(SMALL);
    player.press("space").wait(4000).go_to(4, 1).press("space");

    player.is_slow = true;
    player.press("v").sees("still being judged");
    player.press("home right");
    assert_eq!(player.status(), Status::Playing);
}
