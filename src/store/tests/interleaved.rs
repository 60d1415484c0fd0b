//! Several instances play, quit and are killed, while the folder is changed under them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use proptest::prelude::*;

use super::*;
use crate::engine::Mark;
use crate::formats::game_file::Bookmark;
use crate::generate::Seed;
use crate::record::{Origin, Record};
use crate::store::data_folder::{Subfolder, load};
use crate::tests::generators::seeded;

#[derive(Clone, Copy, Debug)]
enum Step {
    Begin,
    Mark,
    Win,
    Lose,
    Resume,
    Release,
    AbandonStored,
    Quit,
    Kill,
    ReadHistory,
    BackUp,
    Restore,
    ReplaceFiles,
    MakeConflictCopies,
    GiveConflictNames,
    DeletePlaying,
    DeleteDerivedFiles,
    DeleteEverything,
    Block,
    Mend,
}

/// A step, with the instance that takes it. Other steps use the number to pick a variant.
fn steps() -> impl Strategy<Value = Vec<(Step, usize)>> {
    use Step::*;
    let common = vec![Begin, Mark, Win, Lose, Resume, Resume, ReplaceFiles, Mend];
    let others = vec![
        Release,
        AbandonStored,
        Quit,
        Kill,
        ReadHistory,
        BackUp,
        Restore,
        MakeConflictCopies,
        GiveConflictNames,
        DeletePlaying,
        DeleteDerivedFiles,
        Block,
    ];
    let step = prop_oneof![30 => prop::sample::select(common), 30 => prop::sample::select(others), 1 => Just(DeleteEverything)];
    prop::collection::vec((step, 0..INSTANCES), 20..80)
}

const INSTANCES: usize = 3;

struct Instance {
    store: GameStore,
    game: Option<(GameId, Play)>,
}

struct World {
    folder: DataFolder,
    instances: [Instance; INSTANCES],
    /// Counts the steps, so that no two moves or ends have the same time.
    clock: u64,
    backup: Vec<(PathBuf, Vec<u8>)>,
    blocked: Option<Subfolder>,
    /// The games that were begun, each with the ends that players saw, in order.
    games: BTreeMap<GameId, Vec<Play>>,
}

impl World {
    fn now(&self) -> Timestamp {
        Timestamp::from_second(self.clock as i64).unwrap()
    }

    fn files(&self, subfolder: Subfolder) -> Vec<(PathBuf, Vec<u8>)> {
        let files = self.folder.games(subfolder).into_iter().flatten();
        files
            .map(|file| (file.path(), fs::read(file.path()).unwrap()))
            .collect()
    }

    fn save(&mut self, who: usize, save: Save) {
        let outcome = self.instances[who].store.save(save);
        assert!(outcome.is_ok() || self.blocked.is_some(), "{outcome:?}");
    }

    fn play(&mut self, who: usize, played: Move) {
        let Some((id, play)) = &mut self.instances[who].game else {
            return;
        };
        let (id, entry) = (
            id.clone(),
            Entry {
                at: Millis(self.clock),
                act: Act::Move(played),
            },
        );
        play.apply(entry).unwrap();
        let is_over = play.game().status().is_over();
        self.save(who, Save::Append(id, entry));
        if is_over {
            self.end(who);
        }
    }

    fn end(&mut self, who: usize) {
        let Some((id, play)) = self.instances[who].game.take() else {
            return;
        };
        let (summary, entries) = (
            Summary::of(id.clone(), &play, self.now()),
            play.record().entries.len(),
        );
        self.save(who, Save::End { summary, entries });
        self.games.entry(id).or_default().push(play);
    }

    fn mend(&mut self) {
        if let Some(subfolder) = self.blocked.take() {
            let path = self.folder.subfolder(subfolder);
            fs::remove_file(&path).unwrap();
            fs::rename(self.folder.file("away"), path).unwrap();
        }
    }

    /// What the writer thread's retry does once the disk works again, and what every exit does.
    fn mend_and_flush(&mut self) {
        self.mend();
        self.instances
            .iter_mut()
            .for_each(|instance| instance.store.flush().unwrap());
    }

    fn restart(&mut self, who: usize) {
        self.instances[who] = Instance {
            store: instance(&self.folder),
            game: None,
        };
    }

    fn take(&mut self, step: Step, who: usize) {
        self.clock += 1;
        let subfolder = [Subfolder::Playing, Subfolder::History][who % 2];
        let game = self.instances[who].game.as_ref().map(|game| game.0.clone());
        match (step, game) {
            (Step::Begin, _) => {
                self.end(who);
                let id = GameId::new(self.now(), Seed(0));
                let record = Record {
                    origin: Origin::Random,
                    ..begun().record().clone()
                };
                self.instances[who].game = Some((id.clone(), Play::replay(&record).unwrap()));
                self.games.insert(id.clone(), Vec::new());
                self.save(who, Save::Begin(id, Box::new(record)));
            }
            (Step::Mark, _) => self.play(who, Move::Mark(Pos::new(0, 0), Some(Mark::Doubt))),
            (Step::Win, _) => self.play(who, Move::Reveal(Pos::new(0, 2))),
            (Step::Lose, _) => self.play(who, Move::Reveal(Pos::new(0, 0))),
            (Step::Resume, None) => {
                let Instance { store, game } = &mut self.instances[who];
                if let Loaded::Resumed(Some((id, saved))) = store.answer(Query::Resume).remove(0) {
                    *game = Some((id, saved.play));
                }
            }
            (Step::Release, Some(id)) => {
                self.instances[who].game = None;
                self.save(who, Save::Release(id));
            }
            (Step::AbandonStored, _) => {
                if let Some(offered) = self.instances[who].store.survey().unfinished {
                    self.save(who, Save::Abandon(offered, self.now()));
                }
            }
            (Step::Quit, Some(id)) => {
                let bookmark = Bookmark {
                    clock: Millis(self.clock),
                    cursor: Pos::new(0, 0),
                };
                self.save(who, Save::Bookmark(id, bookmark));
                self.mend_and_flush();
                self.restart(who);
            }
            // A kill loses only what is not on disk, so the history may stay blocked.
            (Step::Kill, _) if !matches!(self.blocked, Some(Subfolder::Playing)) => {
                let _ = self.instances[who].store.flush();
                self.restart(who);
            }
            (Step::ReadHistory, _) => drop(self.folder.history()),
            (Step::Mend, _) => self.mend(),
            _ if self.blocked.is_some() => {}
            (Step::BackUp, _) => self.backup = self.files(Subfolder::Playing),
            (Step::Restore, _) => {
                // A result that still waits in `playing/` is not yet safe from being overwritten.
                self.check();
                for (path, content) in &self.backup {
                    fs::create_dir_all(path.parent().unwrap()).unwrap();
                    if who == 0 {
                        let _ = fs::remove_file(path);
                    }
                    fs::write(path, content).unwrap();
                }
            }
            (Step::ReplaceFiles, _) => {
                for (path, content) in self.files(subfolder) {
                    fs::remove_file(&path).unwrap();
                    fs::write(path, content).unwrap();
                }
            }
            (Step::MakeConflictCopies, _) => {
                if let Some((path, content)) = self.files(subfolder).into_iter().max() {
                    let id = id(path.file_stem().unwrap().to_str().unwrap()).original();
                    let copy = format!("{id}-LAPTOP{}.game", self.clock);
                    fs::write(path.with_file_name(copy), content).unwrap();
                }
            }
            (Step::GiveConflictNames, _) => {
                for (nth, (path, _)) in self.files(Subfolder::History).into_iter().enumerate() {
                    let id = id(path.file_stem().unwrap().to_str().unwrap()).original();
                    let name = format!("{id}-LAPTOP{}-{nth}.game", self.clock);
                    fs::rename(&path, path.with_file_name(name)).unwrap();
                }
            }
            (Step::DeletePlaying, _) => {
                self.check();
                let _ = fs::remove_dir_all(self.folder.subfolder(Subfolder::Playing));
                self.games.retain(|_, ends| !ends.is_empty());
            }
            (Step::DeleteDerivedFiles, _) => {
                let _ = fs::remove_file(self.folder.file(["index-2", "bests-2", "lock"][who]));
            }
            (Step::DeleteEverything, _) => {
                self.check();
                let _ = fs::remove_dir_all(&self.folder.0);
                self.games.clear();
                self.backup.clear();
            }
            (Step::Block, _) => {
                let path = self.folder.subfolder(subfolder);
                fs::create_dir_all(&path).unwrap();
                fs::rename(&path, self.folder.file("away")).unwrap();
                fs::write(path, "a file in the way").unwrap();
                self.blocked = Some(subfolder);
            }
            _ => {}
        }
    }

    /// Each ended game counts once, by its first result, and each result has all of its moves.
    fn check(&mut self) -> BTreeSet<GameId> {
        self.mend_and_flush();
        let (history, damages) = self.folder.history();
        assert!(damages.is_empty(), "{damages:?}");
        let counted: Vec<_> = history.games.iter().filter(|game| game.ranked).collect();
        let ids: BTreeSet<_> = counted.iter().map(|game| game.id.original()).collect();
        assert_eq!(ids.len(), counted.len());
        for (id, ends) in self.games.iter().filter(|game| !game.1.is_empty()) {
            let listed: Vec<_> = history
                .games
                .iter()
                .filter(|game| game.id.original() == *id)
                .collect();
            let results = ends.iter().filter(|play| play.game().status().is_over());
            let results: Vec<_> = results.map(|play| play.record().clone()).collect();
            if results.is_empty() {
                assert!(matches!(listed[..], [game] if game.figures.outcome == Outcome::Abandoned));
                continue;
            }
            let stored = |game: &&Summary| {
                load(&self.folder.history_file(&game.id))
                    .unwrap()
                    .play
                    .record()
                    .clone()
            };
            assert_eq!(
                listed.iter().map(stored).collect::<Vec<_>>(),
                results,
                "{id}"
            );
            assert!(listed[0].ranked);
        }
        ids
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_ended_game_is_there_exactly_once(steps in steps()) {
        let (_home, folder) = folder();
        let instances = std::array::from_fn(|_| Instance { store: instance(&folder), game: None });
        let mut world =
            World { folder, instances, clock: 0, backup: Vec::new(), blocked: None, games: BTreeMap::new() };
        steps.into_iter().for_each(|(step, who)| world.take(step, who));
        let ended = world.check();

        // Every other game can be resumed, once, and no game that has a result can.
        (0..INSTANCES).for_each(|who| world.restart(who));
        let mut resumed = BTreeSet::new();
        while let Some(id) = resume(&mut world.instances[0].store) {
            prop_assert!(resumed.insert(id));
        }
        for (id, ends) in &world.games {
            prop_assert!(ended.contains(id) || resumed.contains(id), "{} is lost", id);
            let has_result = ends.iter().any(|play| play.game().status().is_over());
            prop_assert!(!(has_result && resumed.contains(id)), "{} is offered again", id);
        }
    }
}
