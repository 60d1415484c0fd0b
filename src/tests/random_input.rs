//! Seeded random input, with jobs and the disk answering late, and invariants checked throughout.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::ops::{ControlFlow, Range};

use crossterm::event::MouseButton::{Left, Middle, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollUp, Up};
use ratatui::layout::Position;
use strum::VariantArray;

use super::learning::pass_first_lesson;
use super::player::{launch, terminal};
use super::{CHINESE, NO_COLOR, NO_GUESS, NO_LUCK, Player, UNICODE, every_screen};
use crate::app::{Effect, Event, Job, JobId, Launch, Opening};
use crate::config::{self, Action};
use crate::engine::{Spec, Status};
use crate::formats::game_file;
use crate::generate::{Dice, Seed};
use crate::record::{GameId, History, Play, Summary};
use crate::screens::board::BoardScreen;
use crate::screens::report::ReportScreen;
use crate::screens::study::StudyScreen;
use crate::store::{FileFault, Loaded, Query, Save};
use crate::widgets::window::is_usable;

const EVENTS_PER_SEED: usize = 500;
/// Keys that menus and forms use, and one that nothing uses.
const OTHER_KEYS: &str = "space enter t tab backspace 1 2 3 4 5 7 9 e y a . + - w [ ctrl-z 扫";
const PASTES: [&str; 7] = [
    "4x3x2\n????\n1211\n0000",
    ".F2.\n.3..\n1...",
    "3x4-1-1-220",
    "1x1-0-0-0",
    "\x1b[2J\u{9b}",
    "12 3",
    "99999999999999999999",
];

/// Keeps the game files in memory, in place of the store.
#[derive(Default)]
struct PretendDisk {
    playing: BTreeMap<GameId, String>,
    ended: BTreeMap<GameId, WrittenGame>,
}

struct WrittenGame {
    summary: Summary,
    text: String,
}

impl PretendDisk {
    /// Also checks that each file can be read back once it is closed.
    fn save(&mut self, save: Save) {
        match save {
            Save::Begin(id, record) => {
                let earlier = self.playing.insert(id, game_file::begin(&record));
                assert!(earlier.is_none());
            }
            Save::Append(id, entry) => {
                game_file::push_entry(self.playing.get_mut(&id).unwrap(), &entry);
            }
            Save::Bookmark(id, bookmark) => {
                game_file::push_bookmark(self.playing.get_mut(&id).unwrap(), bookmark);
            }
            Save::Release(id) => {
                let text = self.playing.remove(&id).unwrap();
                assert!(game_file::read(&text).is_ok());
            }
            Save::End { summary, entries } => {
                let id = summary.id.clone();
                let mut text = self.playing.remove(&id).unwrap();
                game_file::push_end(&mut text, entries, summary.ended);
                let play = game_file::read(&text).unwrap().play;
                assert_eq!(Summary::of(id.clone(), &play, summary.ended), summary);
                self.ended.insert(id, WrittenGame { summary, text });
            }
            _ => {}
        }
    }

    fn ended_game(&self, id: &GameId) -> Play {
        game_file::read(&self.ended[id].text).unwrap().play
    }

    fn history(&self) -> Loaded {
        let summaries = self.ended.values().map(|file| file.summary.clone());
        Loaded::History {
            history: History::new(summaries.collect()),
            skipped: 0,
        }
    }

    fn games(&self, asked: Vec<GameId>) -> Loaded {
        let records = asked
            .iter()
            .map(|id| self.ended_game(id).record().clone().into())
            .collect();
        Loaded::Games { asked, records }
    }

    fn holds_unfinished(&self, play: &Play) -> bool {
        self.playing.values().any(|text| {
            let saved = game_file::read(text).unwrap();
            saved.play.record() == play.record()
        })
    }
}

struct RandomPlayer {
    player: Player,
    dice: Dice,
    /// Answers that have yet to arrive.
    late: Vec<Event>,
    disk: PretendDisk,
    config: Vec<u8>,
}

fn random_spec(dice: &mut Dice) -> Spec {
    let rows = 2 + dice.below(30) as i64;
    let cols = 2 + dice.below(110) as i64;
    let percent = dice.below(20) as i64;
    Spec::new(rows, cols, 1 + rows * cols * percent / 100).unwrap()
}

fn opening_for(seed: u64, spec: Spec) -> Opening {
    match seed % 5 {
        0 if seed.is_multiple_of(2) => Opening::Study(None),
        0 | 1 => {
            let mut earlier = Player::dealt(spec);
            earlier.press(&"space tab f tab ".repeat(6));
            Opening::Review(earlier.play().record().clone())
        }
        2 => Opening::Learn,
        3 if seed.is_multiple_of(4) => Opening::Daily,
        // These seeds ask for no-guess boards, and none is so dense.
        3 if seed.is_multiple_of(3) => Opening::Deal(Spec::new(5, 5, 20).unwrap()),
        _ => Opening::Deal(spec),
    }
}

/// Judging runs to its end. The other jobs are cut short, as on a very hard board.
fn run_job(id: JobId, job: Job) -> Event {
    let verdict = match job {
        Job::Deal(_) | Job::Analyse { .. } | Job::Diagram(_) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    Event::JobDone(id, job.run(Some(&|_| verdict)))
}

impl RandomPlayer {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(Seed(seed));
        let variable = [UNICODE, CHINESE, NO_COLOR][dice.below(3)];
        let opening = opening_for(seed, random_spec(&mut dice));
        let config = [NO_GUESS, "", NO_LUCK][seed as usize % 3];

        let mut player = Player::new(Launch {
            terminal: terminal(&[variable]),
            entropy: Seed(seed),
            ..launch(opening, config)
        });
        // Random keys never finish a lesson, so some who open Learn begin just after one.
        if seed % 20 == 2 {
            pass_first_lesson(&mut player);
        }
        player.is_slow = true;
        Self {
            player,
            dice,
            late: Vec::new(),
            disk: PretendDisk::default(),
            config: config.into(),
        }
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.below(from.len())]
    }

    /// Sends one random event, and carries out the effects that follow from it.
    fn act(&mut self) {
        let at = self.point();
        match self.dice.below(100) {
            0..40 => self.press_an_action_key(),
            40..55 => self.press_another_key(),
            55..65 => {
                self.player.click_at(at);
            }
            65..75 => self.report_the_mouse(at),
            75..85 => {
                let millis = self.pick(&[1, 60, 600, 5000]);
                self.player.wait(millis);
            }
            85..87 => self.resize(),
            87 => {
                let text = self.pick(&PASTES);
                self.player.paste(text);
            }
            88 => self.fill_or_free_the_disk(),
            _ => self.deliver_a_late_answer(),
        }

        while !self.player.effects.is_empty() {
            for effect in std::mem::take(&mut self.player.effects) {
                self.carry_out(effect);
            }
        }
    }

    /// A place in the window, or just outside it.
    fn point(&mut self) -> Position {
        let area = self.player.area();
        let x = self.dice.below(usize::from(area.width) + 2);
        let y = self.dice.below(usize::from(area.height) + 2);
        Position::new(x as u16, y as u16)
    }

    fn press_an_action_key(&mut self) {
        let action = self.pick(Action::VARIANTS);
        let keys: Vec<_> = action.default_keys().collect();
        let key = self.pick(&keys);
        self.player.send(Event::Key(key));
    }

    fn press_another_key(&mut self) {
        let names: Vec<_> = OTHER_KEYS.split(' ').collect();
        let name = self.pick(&names);
        self.player.press(name);
    }

    fn report_the_mouse(&mut self, at: Position) {
        let button = self.pick(&[Left, Right, Middle]);
        let kind = self.pick(&[
            Down(button),
            Up(button),
            Drag(button),
            Moved,
            ScrollUp,
            ScrollDown,
        ]);
        self.player.report(kind, at);
    }

    fn resize(&mut self) {
        let width = 15 + self.dice.below(150) as u16;
        let height = 6 + self.dice.below(50) as u16;
        self.player.resize(width, height);
    }

    fn fill_or_free_the_disk(&mut self) {
        let is_full = self.pick(&[false, true]);
        let fault = is_full.then_some(FileFault::DiskFull);
        self.player.send(Event::SaveFault(fault));
    }

    fn deliver_a_late_answer(&mut self) {
        if self.late.is_empty() {
            return;
        }
        let index = self.dice.below(self.late.len());
        self.player.send(self.late.swap_remove(index));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(id, job) => self.late.push(run_job(id, job)),
            Effect::Save(save) => self.disk.save(save),
            Effect::ReadHistory => self.late.push(Event::Loaded(self.disk.history())),
            Effect::ReadGames(asked) => self.late.push(Event::Loaded(self.disk.games(asked))),
            Effect::Ask(Query::Game(id)) => {
                let play = self.disk.ended_game(&id);
                self.player.load(Loaded::Game(Box::new(play)));
            }
            Effect::SaveSettings(changes) => {
                self.config = config::edit(&self.config, &changes).unwrap();
                let text = str::from_utf8(&self.config).unwrap();
                let (saved, _) = config::parse(text, Default::default()).unwrap();
                assert_eq!(config::show(&saved), config::show(self.player.settings()));
            }
            _ => {}
        }
    }

    fn check(&mut self) {
        for cell in &self.player.buffer().content {
            assert!(!cell.symbol().contains(char::is_control));
        }
        self.check_live_game();
        self.check_board_in_view();
        self.check_study();

        // Replaying a game is slow, so only one frame in twenty does it.
        let is_on_board = self.player.app.screen::<BoardScreen>().is_some();
        if is_on_board && self.player.status() == Status::Playing && self.dice.below(20) == 0 {
            let play = self.player.play();
            assert_eq!(Play::replay(play.record()).unwrap().game(), play.game());
            assert!(self.disk.holds_unfinished(play));
        }
    }

    fn check_live_game(&self) {
        let live = self.player.app.context().game();
        assert!(live.clock().elapsed() >= live.play().time());
        assert_eq!(
            live.ending().is_some(),
            live.play().game().status().is_over()
        );
        assert!(
            self.disk.playing.len() <= 2,
            "the live game, and the one that it replaces"
        );
    }

    fn check_board_in_view(&self) {
        let player = &self.player;
        let Some(view) = player.view_if_any() else {
            return;
        };
        assert!(player.play().game().size().contains(view.cursor));
        if is_usable(player.area()) {
            let is_shown = player.layout().shows(view.cursor);
            assert!(is_shown, "no cursor on\n{}", player.screen());
        }
        if let Some(odds) = view.assist.odds() {
            let minefield = player.minefield();
            assert!(odds.safe_cells().all(|pos| !minefield.is_mine(pos)));
        }
    }

    fn check_study(&self) {
        let cx = self.player.app.context();
        let caret = cx.editor.caret();
        assert!(cx.editor.size().contains(caret.cell));
        if let Some(study) = self.player.app.screen::<StudyScreen>()
            && is_usable(cx.area)
        {
            assert!(study.layout(cx).board.shows(caret.cell));
        }
    }

    fn sees_a_judged_guess(&self) -> bool {
        let replay = self.player.app.screen::<ReportScreen>();
        replay.is_some_and(|replay| !replay.playback.guesses.is_empty())
    }
}

/// Returns the screens that were reached.
fn run(seeds: Range<u64>) -> HashSet<TypeId> {
    let mut reached = HashSet::new();
    let mut has_judged = false;
    for seed in seeds {
        println!("seed {seed}");
        let mut random = RandomPlayer::new(seed);
        for _ in 0..EVENTS_PER_SEED {
            random.act();
            random.check();
            reached.insert(random.player.app.any_screen().type_id());
            has_judged |= random.sees_a_judged_guess();
        }
    }
    assert!(has_judged, "no replay was ever judged");
    reached
}

#[test]
fn twenty_thousand_random_events_break_nothing() {
    run(0..40);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_random_events_break_nothing() {
    let (mut reached, more) = rayon::join(|| run(40..1040), || run(1040..2040));
    reached.extend(more);

    let mut missed = every_screen(&[]);
    missed.retain(|player| !reached.contains(&player.app.any_screen().type_id()));
    let screens: String = missed.iter().map(Player::screen).collect();
    assert!(missed.is_empty(), "{screens}");
}
