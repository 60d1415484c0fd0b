//! Several instances play, quit and are killed, while the folder is changed under them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::Mark;
use crate::formats::game_file::Bookmark;
use crate::generate::Seed;
use crate::record::{Origin, Record};
use crate::store::data_folder::{Subfolder, load};
use crate::tests::generators::seeded;

const INSTANCES: usize = 3;

/// Something that an instance does, or that is done to the folder from outside.
#[derive(Clone, Copy, Debug)]
enum Incident {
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
    Unblock,
    Outside(FolderChange),
}

#[derive(Clone, Copy, Debug)]
enum FolderChange {
    BackUp,
    Restore,
    ReplaceFiles,
    MakeConflictCopy,
    GiveConflictNames,
    DeletePlaying,
    DeleteDerivedFile,
    DeleteEverything,
    /// Puts a file in the place of a subfolder, so that nothing can be written there.
    Block,
}

const COMMON_INCIDENTS: &[Incident] = &[
    Incident::Begin,
    Incident::Mark,
    Incident::Win,
    Incident::Lose,
    Incident::Resume,
    Incident::Resume,
    Incident::Outside(FolderChange::ReplaceFiles),
    Incident::Unblock,
];

const OTHER_INCIDENTS: &[Incident] = &[
    Incident::Release,
    Incident::AbandonStored,
    Incident::Quit,
    Incident::Kill,
    Incident::ReadHistory,
    Incident::Outside(FolderChange::BackUp),
    Incident::Outside(FolderChange::Restore),
    Incident::Outside(FolderChange::MakeConflictCopy),
    Incident::Outside(FolderChange::GiveConflictNames),
    Incident::Outside(FolderChange::DeletePlaying),
    Incident::Outside(FolderChange::DeleteDerivedFile),
    Incident::Outside(FolderChange::Block),
];

/// Each incident comes with the number of the instance that acts. For a change from outside, the
/// number picks a variant instead.
fn incidents() -> impl Strategy<Value = Vec<(Incident, usize)>> {
    let incident = prop_oneof![
        30 => select(COMMON_INCIDENTS),
        30 => select(OTHER_INCIDENTS),
        1 => Just(Incident::Outside(FolderChange::DeleteEverything)),
    ];
    prop::collection::vec((incident, 0..INSTANCES), 20..80)
}

struct Instance {
    store: GameStore,
    game: Option<(GameId, Play)>,
}

impl Instance {
    fn start(folder: &DataFolder) -> Self {
        Self {
            store: instance(folder),
            game: None,
        }
    }
}

struct World {
    folder: DataFolder,
    instances: [Instance; INSTANCES],
    /// This counts the incidents, so that no two moves or ends have the same time.
    clock: u64,
    backup: Vec<(PathBuf, Vec<u8>)>,
    blocked: Option<Subfolder>,
    /// The games that were begun, each with the ends that players saw, in order.
    games: BTreeMap<GameId, Vec<Play>>,
}

impl World {
    fn new(folder: DataFolder) -> Self {
        Self {
            instances: std::array::from_fn(|_| Instance::start(&folder)),
            folder,
            clock: 0,
            backup: Vec::new(),
            blocked: None,
            games: BTreeMap::new(),
        }
    }

    fn now(&self) -> Timestamp {
        Timestamp::from_second(self.clock as i64).unwrap()
    }

    fn apply(&mut self, incident: Incident, who: usize) {
        self.clock += 1;
        match incident {
            Incident::Begin => self.begin(who),
            Incident::Mark => self.play(who, Move::Mark(Pos::new(0, 0), Some(Mark::Doubt))),
            Incident::Win => self.play(who, Move::Reveal(Pos::new(0, 2))),
            Incident::Lose => self.play(who, Move::Reveal(Pos::new(0, 0))),
            Incident::Resume => self.resume(who),
            Incident::Release => self.release(who),
            Incident::AbandonStored => self.abandon_stored(who),
            Incident::Quit => self.quit(who),
            Incident::Kill => self.kill(who),
            Incident::ReadHistory => drop(self.folder.history()),
            Incident::Unblock => self.unblock(),
            Incident::Outside(change) => self.change_folder(change, who),
        }
    }

    fn save(&mut self, who: usize, save: Save) {
        let outcome = self.instances[who].store.save(save);
        assert!(outcome.is_ok() || self.blocked.is_some(), "{outcome:?}");
    }

    fn begin(&mut self, who: usize) {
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

    fn play(&mut self, who: usize, played: Move) {
        let Some((id, play)) = &mut self.instances[who].game else {
            return;
        };
        let entry = Entry::new(Millis(self.clock), Act::Move(played));
        play.apply(&entry).unwrap();
        let is_over = has_result(play);

        let append = Save::Append(id.clone(), entry);
        self.save(who, append);
        if is_over {
            self.end(who);
        }
    }

    fn end(&mut self, who: usize) {
        let Some((id, play)) = self.instances[who].game.take() else {
            return;
        };
        let summary = Summary::of(id.clone(), &play, self.now());
        let entries = play.record().entries.len();
        self.save(who, Save::End { summary, entries });
        self.games.entry(id).or_default().push(play);
    }

    fn resume(&mut self, who: usize) {
        let instance = &mut self.instances[who];
        if instance.game.is_some() {
            return;
        }
        let answer = instance.store.answer(Query::Resume).remove(0);
        if let Loaded::Resumed(Some((id, saved))) = answer {
            instance.game = Some((id, saved.play));
        }
    }

    fn release(&mut self, who: usize) {
        if let Some((id, _)) = self.instances[who].game.take() {
            self.save(who, Save::Release(id));
        }
    }

    fn abandon_stored(&mut self, who: usize) {
        if let Some(offered) = self.instances[who].store.survey().unfinished {
            self.save(who, Save::Abandon(offered, self.now()));
        }
    }

    fn quit(&mut self, who: usize) {
        let Some((id, _)) = self.instances[who].game.take() else {
            return;
        };
        let bookmark = Bookmark {
            clock: Millis(self.clock),
            cursor: Pos::new(0, 0),
        };
        self.save(who, Save::Bookmark(id, bookmark));
        self.unblock_and_flush();
        self.restart(who);
    }

    fn kill(&mut self, who: usize) {
        // A kill loses what is not on disk. So `playing/` must work, but the history need not.
        if self.blocked != Some(Subfolder::Playing) {
            let _ = self.instances[who].store.flush();
            self.restart(who);
        }
    }

    fn restart(&mut self, who: usize) {
        self.instances[who] = Instance::start(&self.folder);
    }

    fn change_folder(&mut self, change: FolderChange, variant: usize) {
        if self.blocked.is_some() {
            return;
        }
        let subfolder = [Subfolder::Playing, Subfolder::History][variant % 2];
        match change {
            FolderChange::BackUp => self.backup = self.files(Subfolder::Playing),
            FolderChange::Restore => self.restore(variant),
            FolderChange::ReplaceFiles => self.replace_files(subfolder),
            FolderChange::MakeConflictCopy => self.make_conflict_copy(subfolder),
            FolderChange::GiveConflictNames => self.give_conflict_names(),
            FolderChange::DeletePlaying => {
                self.check();
                let _ = fs::remove_dir_all(self.folder.subfolder(Subfolder::Playing));
                self.games.retain(|_, ends| !ends.is_empty());
            }
            FolderChange::DeleteDerivedFile => {
                let name = ["index-3", "bests-3", "lock"][variant];
                let _ = fs::remove_file(self.folder.file(name));
            }
            FolderChange::DeleteEverything => {
                self.check();
                let _ = fs::remove_dir_all(&self.folder.path);
                self.games.clear();
                self.backup.clear();
            }
            FolderChange::Block => self.block(subfolder),
        }
    }

    /// The path and the content of each game file.
    fn files(&self, subfolder: Subfolder) -> Vec<(PathBuf, Vec<u8>)> {
        self.folder
            .games_or_none(subfolder)
            .map(|file| (file.path(), fs::read(file.path()).unwrap()))
            .collect()
    }

    /// Variant 0 makes new files, and the others write into the files that are there.
    fn restore(&mut self, variant: usize) {
        // This moves any result out of `playing/`, where the backup could overwrite it.
        self.check();
        for (path, content) in &self.backup {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            if variant == 0 {
                let _ = fs::remove_file(path);
            }
            fs::write(path, content).unwrap();
        }
    }

    fn replace_files(&self, subfolder: Subfolder) {
        for (path, content) in self.files(subfolder) {
            fs::remove_file(&path).unwrap();
            fs::write(path, content).unwrap();
        }
    }

    fn make_conflict_copy(&self, subfolder: Subfolder) {
        if let Some((path, content)) = self.files(subfolder).into_iter().max() {
            let name = format!("{}-LAPTOP{}.game", game_in(&path), self.clock);
            fs::write(path.with_file_name(name), content).unwrap();
        }
    }

    fn give_conflict_names(&self) {
        for (number, (path, _)) in self.files(Subfolder::History).into_iter().enumerate() {
            let name = format!("{}-LAPTOP{}-{number}.game", game_in(&path), self.clock);
            fs::rename(&path, path.with_file_name(name)).unwrap();
        }
    }

    fn block(&mut self, subfolder: Subfolder) {
        let path = self.folder.subfolder(subfolder);
        fs::create_dir_all(&path).unwrap();
        fs::rename(&path, self.folder.file("away")).unwrap();
        fs::write(path, "a file in the way").unwrap();
        self.blocked = Some(subfolder);
    }

    fn unblock(&mut self) {
        if let Some(subfolder) = self.blocked.take() {
            let path = self.folder.subfolder(subfolder);
            fs::remove_file(&path).unwrap();
            fs::rename(self.folder.file("away"), path).unwrap();
        }
    }

    /// The writer thread flushes like this once the disk works again, and at every exit.
    fn unblock_and_flush(&mut self) {
        self.unblock();
        for instance in &mut self.instances {
            instance.store.flush().unwrap();
        }
    }

    /// Checks that each ended game counts once, and returns the ids of those games.
    fn check(&mut self) -> BTreeSet<GameId> {
        self.unblock_and_flush();
        let (history, damages) = self.folder.history();
        assert!(damages.is_empty(), "{damages:?}");

        let mut counted = BTreeSet::new();
        for game in history.games.iter().filter(|game| game.ranked) {
            assert!(
                counted.insert(game.id.original()),
                "{} counts twice",
                game.id
            );
        }
        for (id, ends) in &self.games {
            if !ends.is_empty() {
                self.check_ended_game(id, ends, &history.games);
            }
        }
        counted
    }

    /// Checks that the game counts by its first result, and that each result has all its moves.
    fn check_ended_game(&self, id: &GameId, ends: &[Play], history: &[Summary]) {
        let listed: Vec<_> = history
            .iter()
            .filter(|game| game.id.original() == *id)
            .collect();
        let results: Vec<_> = ends
            .iter()
            .filter(|play| has_result(play))
            .map(|play| play.record().clone())
            .collect();
        if results.is_empty() {
            assert_eq!(listed.len(), 1);
            assert_eq!(listed[0].figures.outcome, Outcome::Abandoned);
            return;
        }

        let mut stored = Vec::new();
        for game in &listed {
            let saved = load(&self.folder.history_file(&game.id)).unwrap();
            stored.push(saved.play.record().clone());
        }
        assert_eq!(stored, results, "{id}");
        assert!(listed[0].ranked);
    }
}

fn has_result(play: &Play) -> bool {
    play.game().status().is_over()
}

fn game_in(path: &Path) -> GameId {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    id(stem).original()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_ended_game_is_there_exactly_once(incidents in incidents()) {
        let (_home, folder) = temporary_folder();
        let mut world = World::new(folder);
        for (incident, who) in incidents {
            world.apply(incident, who);
        }
        let ended = world.check();

        // Every other game can be resumed, once, and no game that has a result can.
        for who in 0..INSTANCES {
            world.restart(who);
        }
        let mut resumed = BTreeSet::new();
        while let Some(id) = resume(&mut world.instances[0].store) {
            prop_assert!(resumed.insert(id));
        }
        for (id, ends) in &world.games {
            prop_assert!(ended.contains(id) || resumed.contains(id), "{} is lost", id);
            if ends.iter().any(has_result) {
                prop_assert!(!resumed.contains(id), "{} is offered again", id);
            }
        }
    }
}
