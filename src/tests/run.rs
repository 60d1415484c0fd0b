//! One run of the program: a player, and a real store in a temporary folder.

use tempfile::TempDir;

use super::Player;
use super::player::launch;
use crate::app::{Effect, Launch, Opening};
use crate::generate::Seed;
use crate::record::{History, Outcome};
use crate::store::{DataFolder, GameStore, Loaded};

/// Each game that is won or lost takes this many milliseconds.
const GAME_TIME: u64 = 5000;

pub struct Run {
    pub player: Player,
    pub store: GameStore,
    folder: DataFolder,
}

pub fn home() -> TempDir {
    TempDir::new().unwrap()
}

impl Run {
    /// Starts at the main menu. `time` is in 2024, such as `03-01T12:00`.
    pub fn start(home: &TempDir, time: &str) -> Self {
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
        let player = Player::new(Launch {
            loaded,
            last_played: stored.last_played,
            // The seed follows from the time, so that runs differ as real ones do.
            entropy: Seed(time.bytes().map(u64::from).sum()),
            ..launch(Opening::Menu, "")
        });

        let mut run = Self {
            player,
            store,
            folder,
        };
        run.at(time);
        run
    }

    /// Sets the wall clock to a time in 2024.
    pub fn at(&mut self, time: &str) -> &mut Self {
        self.player.set_wall_clock(&format!("2024-{time}:00Z"));
        self
    }

    /// Presses keys, and does what the runtime would after each.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.player.press(name);
            self.carry_out_effects();
        }
        self
    }

    pub fn carry_out_effects(&mut self) -> &mut Self {
        while !self.player.effects.is_empty() {
            let effect = self.player.effects.remove(0);
            self.carry_out(effect);
        }
        self
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save(save) => {
                self.store.save(save).unwrap();
                if let Some(bests) = self.store.current_bests() {
                    self.player.load(Loaded::Bests(bests));
                }
            }
            Effect::Ask(query) => {
                for loaded in self.store.answer(query) {
                    self.player.load(loaded);
                }
            }
            Effect::ReadHistory => {
                let history = self.history();
                self.player.load(Loaded::History {
                    history,
                    skipped: 0,
                });
            }
            Effect::ReadGames(asked) => {
                let plays = asked.iter().flat_map(|id| self.folder.ended_game(id));
                let records = plays.map(|play| play.record().clone().into()).collect();
                self.player.load(Loaded::Games { asked, records });
            }
            _ => {}
        }
    }

    pub fn win(&mut self) -> &mut Self {
        self.player.wait(GAME_TIME).win_by_mouse();
        self.carry_out_effects()
    }

    pub fn lose(&mut self) -> &mut Self {
        self.player.wait(GAME_TIME).click_a_mine();
        self.carry_out_effects()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.player.sees(text);
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        self.player.misses(text);
        self
    }

    /// Presses the share key, and returns the text that it copies.
    pub fn share(&mut self) -> String {
        self.player.press("s");
        if let Some(read) = self
            .player
            .effects
            .pop_if(|effect| matches!(effect, Effect::ReadGames(_)))
        {
            self.carry_out(read);
        }
        let effects = &mut self.player.effects;
        effects.retain(|effect| *effect != Effect::Repaint);
        match effects.pop() {
            Some(Effect::CopyToClipboard(text)) => text,
            other => panic!("{other:?}"),
        }
    }

    pub fn history(&self) -> History {
        let (history, _) = self.folder.history();
        history
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        let games = self.history().games;
        games.iter().map(|game| game.figures.outcome).collect()
    }

    /// The daily boards played and won, the streak and the best streak, as `stats` counts them.
    pub fn figures(&self) -> [usize; 4] {
        let cx = self.player.app.context();
        let dailies = self.history().dailies;
        cx.words()
            .daily_figures(&dailies, cx.now.today())
            .map(|(_, count)| count)
    }
}
