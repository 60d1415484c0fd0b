//! The daily board, played through the reducer with a real store in a temporary folder.

use std::ops::{Deref, DerefMut};

use crossterm::event::MouseButton;
use insta::assert_snapshot;
use jiff::Timestamp;
use tempfile::TempDir;

use super::player::launch;
use super::screens::in_terminal;
use super::{Player, SMALL};
use crate::app::{Effect, Event, Launch, Opening};
use crate::coach::{GuessKind, Verdict};
use crate::engine::{Face, Spec, Status};
use crate::formats::share_code;
use crate::generate::{Seed, daily};
use crate::record::{Bests, History, Outcome};
use crate::store::{DataFolder, GameStore, Loaded};

/// One run of the program.
struct Run {
    player: Player,
    store: GameStore,
    folder: DataFolder,
}

impl Deref for Run {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Run {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Run {
    /// Starts at the main menu. `time` is in 2024, such as `03-01T12:00`.
    fn start(home: &TempDir, time: &str) -> Self {
        let folder = DataFolder::at(home.path());
        let store = GameStore::new(Some(folder.clone()));
        let stored = store.survey();
        let loaded = vec![
            Loaded::Bests(stored.bests),
            Loaded::Unfinished(stored.unfinished),
            Loaded::Dailies {
                unfinished: stored.unfinished_dailies,
                resumed: None,
            },
        ];
        let (last_played, entropy) = (stored.last_played, Seed(time.bytes().map(u64::from).sum()));
        let launch = Launch {
            loaded,
            last_played,
            entropy,
            ..launch(Opening::Menu, "")
        };
        let mut run = Self {
            player: Player::new(launch),
            store,
            folder,
        };
        run.at(time);
        run
    }

    fn at(&mut self, time: &str) -> &mut Self {
        self.set_wall_clock(&format!("2024-{time}:00Z"));
        self
    }

    /// Presses keys, and does what the runtime would after each.
    fn keys(&mut self, names: &str) -> &mut Self {
        names.split(' ').for_each(|name| {
            self.press(name);
            self.carry_out_effects();
        });
        self
    }

    fn carry_out_effects(&mut self) -> &mut Self {
        while !self.effects.is_empty() {
            let answers = match self.effects.remove(0) {
                Effect::Save(save) => {
                    self.store.save(save).unwrap();
                    Vec::from_iter(self.store.current_bests().map(Loaded::Bests))
                }
                Effect::Ask(query) => self.store.answer(query),
                Effect::ReadHistory => {
                    vec![Loaded::History {
                        history: self.history(),
                        skipped: 0,
                    }]
                }
                _ => Vec::new(),
            };
            answers
                .into_iter()
                .for_each(|loaded| _ = self.send(Event::Loaded(loaded)));
        }
        self
    }

    fn win(&mut self) -> &mut Self {
        win(self.wait(5000));
        self.carry_out_effects()
    }

    fn lose(&mut self) -> &mut Self {
        lose(self.wait(5000));
        self.carry_out_effects()
    }

    fn history(&self) -> History {
        self.folder.history().0
    }

    fn outcomes(&self) -> Vec<Outcome> {
        self.history()
            .games
            .iter()
            .map(|game| game.figures.outcome)
            .collect()
    }

    /// Played, won, the streak and the best streak, as `stats` would count them.
    fn figures(&self) -> [usize; 4] {
        let cx = self.app.context();
        cx.words()
            .daily_figures(&self.history().dailies, cx.now.today())
            .map(|figure| figure.1)
    }
}

fn win(player: &mut Player) -> &mut Player {
    player.win_by(|player, pos| _ = player.click(MouseButton::Left, pos.row + 1, pos.col + 1))
}

fn lose(player: &mut Player) -> &mut Player {
    let minefield = &player.play().record().board.as_ref().unwrap().minefield;
    let mine = minefield
        .size()
        .positions()
        .find(|&pos| minefield.is_mine(pos))
        .unwrap();
    player.click(MouseButton::Left, mine.row + 1, mine.col + 1)
}

fn copied(player: &mut Player) -> String {
    player
        .press("s")
        .effects
        .retain(|effect| *effect != Effect::Repaint);
    match player.effects.pop() {
        Some(Effect::CopyToClipboard(text)) => text,
        other => panic!("{other:?}"),
    }
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

/// A player who has just lost the daily board, on the share screen.
pub fn sharing(environment: &[(&str, &str)]) -> Player {
    let mut player = in_terminal(Opening::Daily, environment);
    lose(player.press("space").wait(7000)).press("s");
    player
}

/// A player with a lost, a won and an unfinished day, at the calendar of a month of six weeks.
pub fn at_calendar(environment: &[(&str, &str)]) -> Player {
    let mut player = in_terminal(Opening::Menu, environment);
    lose(
        player
            .set_wall_clock("2024-09-02T12:00:00Z")
            .press("3 space"),
    )
    .press("esc");
    win(player
        .set_wall_clock("2024-09-11T12:00:00Z")
        .press("3 space"))
    .press("esc");
    player
        .set_wall_clock("2024-09-12T12:00:00Z")
        .press("3 space esc 4 down enter");
    let history = History::new(player.ended());
    player.send(Event::Loaded(Loaded::History {
        history,
        skipped: 0,
    }));
    player
}

#[test]
fn the_first_reveal_opens_the_start_wherever_it_is_aimed() {
    let aims: [fn(&mut Player) -> &mut Player; 5] = [
        lose,
        |player| player.go_to(1, 1).press("space"),
        |player| player.go_to(1, 1).press("f space"),
        |player| player.press("f").click(MouseButton::Left, 16, 16),
        |player| lose(player.press("space u u")),
    ];
    for aim in aims {
        let mut player = Player::new(launch(Opening::Daily, ""));
        aim(player.sees("Your first try counts")).sees("Row 8 Col 8");
        assert_eq!(
            (player.status(), player.face(8, 8)),
            (Status::Playing, Face::Open(0))
        );
    }
}

#[test]
fn the_first_try_counts_and_later_ones_are_practice() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.sees("(UTC) new");
    run.keys("3 space").misses("practice");
    run.lose().misses("practice");
    run.at("03-01T12:01").keys("r").sees("This is practice");
    run.keys("space")
        .win()
        .sees("Cleared in 5.00 s. This is practice");
    run.keys("esc").sees("(UTC) lost");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("(UTC) lost");
    run.keys("3").sees("This is practice");
    run.keys("space").sees("Daily practice");
    assert_eq!(run.win().figures(), [1, 0, 0, 0]);
}

#[test]
fn one_stray_press_of_an_assist_key_does_not_cost_the_day() {
    let mut player = Player::new(launch(Opening::Daily, ""));
    win(player.press("space t").sees("will then not count as won")).sees("Streak: 1 day");
}

#[test]
fn a_win_with_help_is_played_and_not_won() {
    for help in ["t t", "o o", "f u u"] {
        let home = home();
        let mut run = Run::start(&home, "03-01T12:00");
        run.keys("3 space tab").keys(help).win().sees("with help");
        run.keys("esc").sees("cleared with help");
        assert_eq!(run.figures(), [1, 0, 0, 0]);
    }
}

#[test]
fn a_retry_gives_up_the_try_under_way() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space r y").sees("This is practice");
    run.keys("esc 3").misses("practice");
    assert_eq!(run.status(), Status::Playing);
    run.at("03-01T12:01")
        .keys("r y space")
        .win()
        .sees("This is practice");
    assert_eq!(run.outcomes(), [Outcome::Abandoned, Outcome::Won]);
    assert_eq!(run.figures(), [1, 0, 0, 0]);
}

#[test]
fn a_try_belongs_to_its_boards_date_across_midnight() {
    let home = home();
    let mut run = Run::start(&home, "02-28T23:58");
    run.keys("3 space")
        .at("02-29T00:01")
        .win()
        .sees("Streak: 1 day.");
    run.keys("esc").sees("new, streak 1");
    // This board is dealt before midnight, and begun after it.
    run.at("02-29T23:59")
        .keys("3")
        .at("03-01T00:02")
        .keys("space")
        .win()
        .sees("Streak: 2 days.");
    assert!(copied(&mut run).contains("2024-02-29"));
    drop(run);

    let mut run = Run::start(&home, "03-01T09:00");
    run.sees("new, streak 2");
    assert_eq!(run.keys("3 space").win().figures(), [3, 3, 3, 3]);
}

#[test]
fn a_missed_day_ends_the_streak() {
    let home = home();
    for day in ["03-01T12:00", "03-02T12:00"] {
        Run::start(&home, day).keys("3 space").win();
    }
    let mut run = Run::start(&home, "03-03T23:59");
    run.sees("new, streak 2");
    run.at("03-04T00:00").sees("(UTC) new");
    run.keys("3 space")
        .win()
        .keys("esc")
        .sees("won in 5.00 s, streak 1");
    assert_eq!(run.figures(), [3, 3, 1, 2]);
}

#[test]
fn choosing_it_goes_on_with_todays_try_and_leaves_an_earlier_one_for_continue() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space tab f esc")
        .sees("in progress")
        .sees("Continue Daily");
    run.keys("3").sees("Mines 39");
    run.keys("f2 esc 3").sees("Mines 39");
    run.keys("f2 space esc 3").sees("Mines 39");
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("in progress");
    run.keys("3").sees("Mines 39").misses("practice");
    run.keys("esc").at("03-02T08:00").sees("(UTC) new");
    run.keys("3").sees("Mines 40");
    run.keys("space")
        .win()
        .keys("esc")
        .sees("streak 1")
        .sees("Continue Daily");
    run.keys("9").sees("Mines 39");
    assert_eq!(
        run.play().record().board,
        daily("2024-03-01".parse().unwrap())
    );
    run.win().sees("Streak: 2 days.");
    assert_eq!(run.outcomes(), [Outcome::Won; 2]);
}

#[test]
fn it_abandons_no_game_and_none_abandons_it() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("n 4 space esc 3 space q");
    drop(run);
    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("Continue Daily");
    run.keys("1 space esc 3").sees("Daily board");
    run.keys("esc 1 space");
    assert_eq!(run.outcomes(), []);
    assert_eq!(run.keys("esc 3").win().figures(), [1, 1, 1, 1]);
    run.keys("esc").sees("Continue Expert");
}

#[test]
fn it_never_becomes_the_default_level() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("n 4 space esc 3 space esc").sees("Play Expert");
    drop(run);
    let mut run = Run::start(&home, "03-01T13:00");
    run.sees("Play Expert");
    // An undo after the loss goes on in a branch, which is on the daily board too.
    run.keys("3")
        .lose()
        .at("03-01T13:01")
        .keys("u")
        .win()
        .sees("This is practice");
    assert_eq!(run.keys("f2").spec(), Spec::EXPERT);
    drop(run);
    Run::start(&home, "03-01T14:00").sees("Play Expert");
}

#[test]
fn a_try_in_another_instance_makes_this_one_practice() {
    let home = home();
    let (mut one, mut other) = (
        Run::start(&home, "03-01T12:00"),
        Run::start(&home, "03-01T12:01"),
    );
    one.keys("3 space");
    other.keys("3").sees("This is practice");
    assert_eq!(other.keys("space").win().figures(), [0, 0, 0, 0]);
    assert_eq!(one.at("03-01T12:02").lose().figures(), [1, 0, 0, 0]);
}

#[test]
fn sharing_copies_the_result_and_not_the_board() {
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    run.keys("3 space s").sees("once its game is over");
    assert_eq!(
        copied(run.win()),
        "tui-mines daily 2024-03-01: won in 5.00 s, streak 1"
    );
    let code = share_code::write(run.play().record().board.as_ref().unwrap());
    run.sees("won in 5.00 s").misses(&code);
    run.at("03-01T12:01").keys("esc r space").lose();
    assert!(copied(&mut run).ends_with("lost after 5.00 s (practice), streak 1"));
    run.keys("esc esc 4").sees("Daily board");
    assert!(copied(run.keys("end enter")).ends_with("won in 5.00 s, streak 1"));
}

#[test]
fn the_calendar_marks_each_day_and_turns_its_months() {
    let mut player = at_calendar(&[]);
    assert_snapshot!("calendar", player.screen());
    assert_snapshot!("calendar_30x10", player.resize(30, 10).screen());
    player
        .press("right")
        .sees("September 2024")
        .press("left left")
        .sees("July 2024");
    player
        .click_on(">")
        .sees("August 2024")
        .misses("11F")
        .click_on("<")
        .sees("July 2024");
    assert_eq!(
        player.click_on("Go on").sees("Mines").status(),
        Status::Playing
    );
}

#[test]
fn a_long_run_of_days_fits_a_small_file_and_a_late_win_joins_two_streaks() {
    let home = home();
    let days = (1..=31)
        .map(|day| format!("01-{day:02}"))
        .chain((1..=6).map(|day| format!("02-{day:02}")));
    for day in days {
        let mut run = Run::start(&home, &format!("{day}T12:00"));
        run.keys("3 space");
        if day != "01-03" {
            run.win();
        }
    }
    let bests = std::fs::read_to_string(home.path().join("bests-2")).unwrap();
    assert!(
        bests.lines().count() == 35 && bests.contains("older 2024-01-06 3 "),
        "{bests}"
    );
    let mut run = Run::start(&home, "02-06T13:00");
    run.sees("streak 34");
    assert_eq!(run.keys("9").win().store.current_bests(), None);
    drop(run);
    Run::start(&home, "02-06T14:00").sees("streak 37");
}

#[test]
fn ranked_wins_in_a_row_are_counted_once_and_known_at_start_up() {
    let streak = |player: &Player| {
        player
            .app
            .context()
            .game()
            .bests()
            .streak(player.play().record().rules)
    };
    let home = home();
    let mut run = Run::start(&home, "03-01T12:00");
    assert_eq!(streak(run.keys("n 2 space").win()), 1);
    let outdated = run.store.current_bests().unwrap();
    assert_eq!(streak(win(run.at("03-01T12:01").keys("f2 space"))), 2);
    for stored in [outdated, Bests::default()] {
        assert_eq!(streak(run.send(Event::Loaded(Loaded::Bests(stored)))), 2);
    }
    assert_eq!(streak(run.carry_out_effects()), 2);
    assert_eq!(streak(run.at("03-01T12:02").keys("r space").lose()), 2);
    drop(run);

    let mut run = Run::start(&home, "03-01T13:00");
    assert_eq!(streak(run.keys("1")), 2);
    assert_eq!(streak(run.keys("space f2 space")), 0);
    // This win ends in the same millisecond as the game that it abandoned.
    assert_eq!(streak(run.win()), 1);
    let stored = Bests::as_of(&run.history().games, Timestamp::now());
    assert_eq!(streak(run.send(Event::Loaded(Loaded::Bests(stored)))), 1);
}

#[test]
fn a_first_click_that_ignores_the_marked_start_is_a_needless_guess() {
    for (layout, kind, verdict) in [
        (SMALL.to_owned(), GuessKind::Needless, "A needless guess"),
        (
            SMALL.replace('o', "."),
            GuessKind::Forced,
            "No safe move was left",
        ),
    ] {
        let mut player = Player::on(&layout);
        lose(&mut player)
            .sees(verdict)
            .press("v 1 end")
            .sees(verdict);
        assert_eq!(Verdict::of_loss(player.play(), None).unwrap().kind, kind);
    }
}

#[test]
fn a_retry_warns_that_it_gives_up_the_day_and_a_click_on_a_seam_starts_it() {
    let mut player = in_terminal(Opening::Daily, &[("LANG", "C.UTF-8")]);
    let seam =
        player.resize(120, 40).layout().grid.as_position() + ratatui::layout::Offset::new(1, 1);
    assert_eq!(player.click_at(seam).face(8, 8), Face::Open(0));
    player.press("r").sees("gives up this daily board");
}
