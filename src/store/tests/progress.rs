//! Several instances that add to the progress in Learn at once.

use std::thread;

use super::temporary_folder;
use crate::coach::{Learned, MistakeId};
use crate::store::{DataFolder, ProgressFile};

const INSTANCES: u64 = 4;
const EACH: u64 = 25;

fn solve_mistakes(folder: &DataFolder, first: u64) {
    let mut file = ProgressFile::new(Some(folder));
    for id in first..first + EACH {
        // What finds the file locked is kept for later.
        let _ = file.update(Some(Learned::Solved(MistakeId(id))));
    }
    file.save_at_exit().unwrap();
}

#[test]
fn no_instance_loses_what_another_has_learned() {
    let (_home, folder) = temporary_folder();
    thread::scope(|scope| {
        for instance in 0..INSTANCES {
            let folder = &folder;
            scope.spawn(move || solve_mistakes(folder, instance * EACH));
        }
    });

    let progress = ProgressFile::new(Some(&folder)).update(None).unwrap();
    let mut solved: Vec<u64> = progress.solved.iter().map(|id| id.0).collect();
    solved.sort_unstable();
    assert!(solved.into_iter().eq(0..INSTANCES * EACH));
}

#[test]
fn reading_the_progress_creates_nothing() {
    let (_home, folder) = temporary_folder();
    let mut file = ProgressFile::new(Some(&folder));
    file.update(None).unwrap();
    file.save_at_exit().unwrap();
    assert!(!folder.path.exists());
}
