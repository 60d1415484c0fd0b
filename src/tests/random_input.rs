//! Seeded random input, with jobs and the disk answering late, and invariants checked throughout.

use std::collections::BTreeMap;

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Player;
use super::player::{launch, terminal};
use crate::app::layout::is_usable;
use crate::app::screens::Screen;
use crate::app::{Effect, Event, FileFault, Launch, Loaded, Opening, Query, Save};
use crate::config::{self, Action, Keyword};
use crate::engine::{Spec, Status};
use crate::formats::game_file;
use crate::generate::{Dice, Seed};
use crate::record::{GameId, History, Play, Summary};

struct Monkey {
    player: Player,
    dice: Dice,
    /// Answers that have yet to arrive.
    late: Vec<Event>,
    playing: BTreeMap<GameId, String>,
    ended: BTreeMap<GameId, (Summary, String)>,
    config: Vec<u8>,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(Seed(seed));
        let environment =
            [[("LANG", "C.UTF-8")], [("LANG", "zh_CN.UTF-8")], [("NO_COLOR", "1")]][dice.below(3)];
        let (rows, cols) = (2 + dice.below(30) as i64, 2 + dice.below(110) as i64);
        let spec = Spec::new(rows, cols, 1 + rows * cols * dice.below(20) as i64 / 100).unwrap();
        let played = || {
            Player::dealt(spec)
                .press(&"space tab f tab ".repeat(6))
                .app
                .table()
                .play
                .record()
                .clone()
        };
        let opening =
            if seed.is_multiple_of(3) { Opening::Review(played()) } else { Opening::Deal(spec) };
        let mut player = Player::new(Launch {
            terminal: terminal(&environment),
            entropy: Seed(seed),
            ..launch(opening, "")
        });
        player.is_slow = true;
        Self {
            player,
            dice,
            late: Vec::new(),
            playing: BTreeMap::new(),
            ended: BTreeMap::new(),
            config: Vec::new(),
        }
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.below(from.len())]
    }

    fn act(&mut self) {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollUp, Up};
        let area = self.player.app.area();
        let at = Position::new(
            self.dice.below(usize::from(area.width) + 2) as u16,
            self.dice.below(usize::from(area.height) + 2) as u16,
        );
        match self.dice.below(100) {
            0..40 => {
                let keys: Vec<_> = self.pick(Action::ALL).default_keys().collect();
                let key = self.pick(&keys);
                self.player.send(Event::Key(key))
            }
            40..55 => {
                let key = self.pick(&[
                    "space",
                    "enter",
                    "t",
                    "tab",
                    "backspace",
                    "1",
                    "2",
                    "3",
                    "4",
                    "5",
                    "9",
                    "y",
                    "[",
                    "ctrl-z",
                    "扫",
                ]);
                self.player.press(key)
            }
            55..65 => self.player.click_at(at),
            65..75 => {
                let button = self.pick(&[Left, Right, Middle]);
                let kind = self.pick(&[
                    Down(button),
                    Up(button),
                    Drag(button),
                    Moved,
                    ScrollUp,
                    ScrollDown,
                ]);
                self.player.report(kind, at)
            }
            75..85 => {
                let millis = self.pick(&[1, 60, 600, 5000]);
                self.player.wait(millis)
            }
            85..87 => {
                self.player.resize(self.dice.below(150) as u16 + 15, self.dice.below(50) as u16 + 6)
            }
            87 => {
                let text = self.pick(&[
                    "3x4-1-1-220",
                    "1x1-0-0-0",
                    "\x1b[2J\u{9b}",
                    "12 3",
                    "99999999999999999999",
                ]);
                self.player.send(Event::Paste(text.into()))
            }
            88 => self.player.send(Event::SaveFault(
                [None, Some(FileFault::DiskFull)][self.dice.below(2)].clone(),
            )),
            _ if self.late.is_empty() => &mut self.player,
            _ => self.player.send(self.late.swap_remove(self.dice.below(self.late.len()))),
        };
        while !self.player.effects.is_empty() {
            std::mem::take(&mut self.player.effects)
                .into_iter()
                .for_each(|effect| self.carry_out(effect));
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(id, job) => self
                .late
                .push(Event::JobDone(id, job.run(Some(&|_| std::ops::ControlFlow::Break(()))))),
            Effect::Save(Save::Begin(id, record)) => {
                assert!(self.playing.insert(id, game_file::begin(&record)).is_none())
            }
            Effect::Save(Save::Append(id, entry)) => {
                game_file::push_entry(self.playing.get_mut(&id).unwrap(), entry)
            }
            Effect::Save(Save::Bookmark(id, bookmark)) => {
                game_file::push_bookmark(self.playing.get_mut(&id).unwrap(), bookmark)
            }
            Effect::Save(Save::Release(id)) => {
                assert!(game_file::read(&self.playing.remove(&id).unwrap()).is_ok())
            }
            Effect::Save(Save::End { summary, entries }) => {
                let mut file = self.playing.remove(&summary.id).unwrap();
                game_file::push_end(&mut file, entries, summary.ended);
                assert_eq!(
                    Summary::of(
                        summary.id.clone(),
                        &game_file::read(&file).unwrap().play,
                        summary.ended
                    ),
                    summary
                );
                self.ended.insert(summary.id.clone(), (summary, file));
            }
            Effect::ReadHistory => {
                let history =
                    History::new(self.ended.values().map(|game| game.0.clone()).collect());
                self.late.push(Event::Loaded(Loaded::History { history, skipped: 0 }));
            }
            Effect::Ask(Query::Game(id)) => {
                let play = Box::new(game_file::read(&self.ended[&id].1).unwrap().play);
                self.player.send(Event::Loaded(Loaded::Game(play)));
            }
            Effect::SaveSettings(changes) => {
                self.config = config::edit(&self.config, &changes).unwrap();
                let (saved, _) =
                    config::parse(str::from_utf8(&self.config).unwrap(), Default::default())
                        .unwrap();
                assert_eq!(config::show(&saved), config::show(self.player.app.settings()));
            }
            _ => {}
        }
    }

    fn check(&mut self) {
        let (app, buffer) = (&self.player.app, self.player.buffer());
        let table = app.table();
        assert!(!buffer.content.iter().any(|cell| cell.symbol().contains(char::is_control)));
        assert!(table.size().contains(table.cursor) && table.clock.elapsed() >= table.play.time());
        assert_eq!(table.result.is_some(), table.game().status().is_over());
        assert!(self.playing.len() <= 2, "the game on the table, and the one that it replaces");
        if matches!(app.screen(), Screen::Board(_) | Screen::Viewer(_)) && is_usable(app.area()) {
            assert!(
                app.board_layout().shows(table.cursor),
                "the cursor is lost on\n{}",
                self.player.screen()
            );
        }
        if let Some(odds) = table.assist.odds() {
            let minefield = &table.play.record().board.as_ref().unwrap().minefield;
            assert!(odds.safe_cells().all(|pos| !minefield.is_mine(pos)));
        }
        if matches!(app.screen(), Screen::Board(_))
            && table.game().status() == Status::Playing
            && self.dice.below(20) == 0
        {
            assert_eq!(Play::replay(table.play.record()).unwrap().game(), table.game());
            assert!(self.playing.values().any(|file| game_file::read(file).unwrap().play.record() == table.play.record()));
        }
    }
}

fn run(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        for _ in 0..500 {
            monkey.act();
            monkey.check();
        }
    }
}

#[test]
fn twenty_thousand_random_events_break_nothing() {
    run(0..40);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_random_events_break_nothing() {
    run(40..2040);
}
