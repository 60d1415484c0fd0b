//! Seeded random input, with jobs and the disk answering late, and invariants checked throughout.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;
use strum::VariantArray;

use super::player::{launch, terminal};
use super::{Player, every_screen};
use crate::app::{Effect, Event, Job, Launch, Opening};
use crate::config::{self, Action};
use crate::engine::{Spec, Status};
use crate::formats::game_file;
use crate::generate::{Dice, Seed};
use crate::record::{GameId, History, Play, Summary};
use crate::screens::board::BoardScreen;
use crate::screens::replay::ReplayScreen;
use crate::store::{FileFault, Loaded, Query, Save};
use crate::widgets::window::is_usable;

struct RandomPlayer {
    player: Player,
    dice: Dice,
    /// Answers that have yet to arrive.
    late: Vec<Event>,
    playing: BTreeMap<GameId, String>,
    ended: BTreeMap<GameId, (Summary, String)>,
    config: Vec<u8>,
    /// The number of frames that showed a replay with a judged guess.
    frames_with_guesses: usize,
}

impl RandomPlayer {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::new(Seed(seed));
        let environment = [
            [("LANG", "C.UTF-8")],
            [("LANG", "zh_CN.UTF-8")],
            [("NO_COLOR", "1")],
        ][dice.below(3)];
        let (rows, cols) = (2 + dice.below(30) as i64, 2 + dice.below(110) as i64);
        let spec = Spec::new(rows, cols, 1 + rows * cols * dice.below(20) as i64 / 100).unwrap();
        let played = || {
            Player::dealt(spec)
                .press(&"space tab f tab ".repeat(6))
                .play()
                .record()
                .clone()
        };
        let opening = match seed % 5 {
            0 | 1 => Opening::Review(played()),
            2 => Opening::Learn,
            3 if seed.is_multiple_of(4) => Opening::Daily,
            3 if seed.is_multiple_of(3) => Opening::Deal(Spec::new(5, 5, 20).unwrap()),
            _ => Opening::Deal(spec),
        };
        let config = if seed.is_multiple_of(3) {
            "game.no_guess = true"
        } else {
            ""
        };
        let mut player = Player::new(Launch {
            terminal: terminal(&environment),
            entropy: Seed(seed),
            ..launch(opening, config)
        });
        player.is_slow = true;
        Self {
            player,
            dice,
            late: Vec::new(),
            playing: BTreeMap::new(),
            ended: BTreeMap::new(),
            config: config.into(),
            frames_with_guesses: 0,
        }
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.below(from.len())]
    }

    fn act(&mut self) {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{Down, Drag, Moved, ScrollDown, ScrollUp, Up};
        let area = self.player.area();
        let at = Position::new(
            self.dice.below(usize::from(area.width) + 2) as u16,
            self.dice.below(usize::from(area.height) + 2) as u16,
        );
        match self.dice.below(100) {
            0..40 => {
                let keys: Vec<_> = self.pick(Action::VARIANTS).default_keys().collect();
                let key = self.pick(&keys);
                self.player.send(Event::Key(key))
            }
            40..55 => {
                let keys = "space enter t tab backspace 1 2 3 4 5 7 9 e y [ ctrl-z 扫".split(' ');
                let key = self.pick(&keys.collect::<Vec<_>>());
                self.player.press(key)
            }
            55..65 => self.player.click_at(at),
            65..75 => {
                let button = self.pick(&[Left, Right, Middle]);
                let kinds = [
                    Down(button),
                    Up(button),
                    Drag(button),
                    Moved,
                    ScrollUp,
                    ScrollDown,
                ];
                let kind = self.pick(&kinds);
                self.player.report(kind, at)
            }
            75..85 => {
                let millis = self.pick(&[1, 60, 600, 5000]);
                self.player.wait(millis)
            }
            85..87 => self.player.resize(
                self.dice.below(150) as u16 + 15,
                self.dice.below(50) as u16 + 6,
            ),
            87 => {
                let texts = [
                    "3x4-1-1-220",
                    "1x1-0-0-0",
                    "\x1b[2J\u{9b}",
                    "12 3",
                    "99999999999999999999",
                ];
                let text = self.pick(&texts);
                self.player.send(Event::Paste(text.into()))
            }
            88 => self.player.send(Event::SaveFault(
                [None, Some(FileFault::DiskFull)][self.dice.below(2)].clone(),
            )),
            _ if self.late.is_empty() => &mut self.player,
            _ => self
                .player
                .send(self.late.swap_remove(self.dice.below(self.late.len()))),
        };
        while !self.player.effects.is_empty() {
            std::mem::take(&mut self.player.effects)
                .into_iter()
                .for_each(|effect| self.carry_out(effect));
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::StartJob(id, job) => {
                // Judging runs to its end. The other jobs are cut short, as on a very hard board.
                let is_judging = !matches!(job, Job::Deal(_) | Job::Analyse { .. });
                let watcher = |_| {
                    if is_judging {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    }
                };
                self.late.push(Event::JobDone(id, job.run(Some(&watcher))))
            }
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
                self.late.push(Event::Loaded(Loaded::History {
                    history,
                    skipped: 0,
                }));
            }
            Effect::ReadGames(asked) => {
                let read = |id| {
                    game_file::read(&self.ended[id].1)
                        .unwrap()
                        .play
                        .record()
                        .clone()
                        .into()
                };
                let records = asked.iter().map(read).collect();
                self.late
                    .push(Event::Loaded(Loaded::Games { asked, records }));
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
                assert_eq!(config::show(&saved), config::show(self.player.settings()));
            }
            _ => {}
        }
    }

    fn check(&mut self) {
        let (player, live) = (&self.player, &self.player.app.context().game());
        let buffer = player.buffer();
        assert!(
            !buffer
                .content
                .iter()
                .any(|cell| cell.symbol().contains(char::is_control))
        );
        assert!(live.clock().elapsed() >= live.play().time());
        assert_eq!(
            live.ending().is_some(),
            live.play().game().status().is_over()
        );
        assert!(
            self.playing.len() <= 2,
            "the live game, and the one that it replaces"
        );
        let (Some(view), play) = (player.view_if_any(), player.play()) else {
            return;
        };
        assert!(play.game().size().contains(view.cursor));
        if is_usable(player.area()) {
            assert!(
                player.layout().shows(view.cursor),
                "no cursor on\n{}",
                player.screen()
            );
        }
        if let Some(odds) = view.assist.odds() {
            let minefield = &play.record().board.as_ref().unwrap().minefield;
            assert!(odds.safe_cells().all(|pos| !minefield.is_mine(pos)));
        }
        if let Some(replay) = player.app.screen::<ReplayScreen>() {
            self.frames_with_guesses += replay.playback.guesses().count().min(1);
        }
        if player.app.screen::<BoardScreen>().is_some()
            && play.game().status() == Status::Playing
            && self.dice.below(20) == 0
        {
            assert_eq!(Play::replay(play.record()).unwrap().game(), play.game());
            let mut saved = self
                .playing
                .values()
                .map(|file| game_file::read(file).unwrap());
            assert!(saved.any(|saved| saved.play.record() == play.record()));
        }
    }
}

/// Returns the screens that were reached.
fn run(seeds: std::ops::Range<u64>) -> HashSet<TypeId> {
    let (mut frames_with_guesses, mut reached) = (0, HashSet::new());
    for seed in seeds {
        println!("seed {seed}");
        let mut random = RandomPlayer::new(seed);
        for _ in 0..500 {
            random.act();
            random.check();
            reached.insert(random.player.app.any_screen().type_id());
        }
        frames_with_guesses += random.frames_with_guesses;
    }
    assert!(frames_with_guesses > 0, "no replay was ever judged");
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
    let is_missed = |it: &Player| !reached.contains(&it.app.any_screen().type_id());
    let missed = Vec::from_iter(
        every_screen(&[])
            .into_iter()
            .filter(is_missed)
            .map(|it| it.screen()),
    );
    assert!(missed.is_empty(), "{}", missed.concat());
}
