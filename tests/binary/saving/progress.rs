//! The progress in Learn, on disks that cannot be written and with several instances.

use std::fs::{self, File};

use crate::home::{DATA, Home};
use crate::pty::{Pty, wait_for};

/// Opens the first pattern's drill in Learn, and takes the hint, which counts as a miss.
fn miss_a_drill(pty: &mut Pty) -> &mut Pty {
    pty.sees("First lesson");
    pty.send("j\r").sees("The idea");
    pty.send("ttt").sees("Your turn");
    pty.send("t")
}

fn stored_misses(home: &Home) -> usize {
    let file = fs::read_to_string(home.path(DATA).join("progress.json"));
    file.unwrap_or_default().matches("null").count()
}

fn hold_the_lock(home: &Home) -> File {
    let name = format!("{DATA}/progress.lock");
    home.write(&name, "");
    let lock = File::open(home.path(&name)).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn progress_that_cannot_be_saved_is_told_of_on_screen_and_at_exit() {
    let in_the_way = Home::new();
    in_the_way.write(".local", "a file");
    let damaged = Home::new();
    damaged.write(&format!("{DATA}/progress.json"), "{");
    let locked = Home::new();
    let _lock = hold_the_lock(&locked);

    // A size limit of 0 fails each write as a full disk does.
    for (home, limit, cause) in [
        (Home::new(), "ulimit -f 0;", "the disk is full"),
        (in_the_way, "", "a file is in the place"),
        (damaged, "", "is damaged"),
        (locked, "", "holds the lock"),
    ] {
        let mut pty = Pty::shell(&home, &format!("{limit} exec $GAME learn"));
        miss_a_drill(&mut pty).sees("Not saved");

        pty.send("\x03").is_restored();
        pty.sees("tui-mines: ").sees("progress").sees(cause);
        assert_eq!(pty.exit_code(), 1);
    }
}

#[test]
fn progress_is_saved_once_the_disk_is_mended_by_itself_or_at_exit() {
    for waits in [true, false] {
        let home = Home::new();
        home.write(".local", "a file");
        let mut pty = Pty::play(&home, "learn");
        miss_a_drill(&mut pty).sees("Not saved");

        fs::remove_file(home.path(".local")).unwrap();
        if waits {
            pty.until("all clear", |screen| {
                !screen.contents().contains("Not saved")
            });
            assert_eq!(stored_misses(&home), 1);
        }

        pty.quit();
        assert_eq!(stored_misses(&home), 1);
    }
}

#[test]
fn instances_that_wait_for_the_lock_together_all_keep_their_drills() {
    let home = Home::new();
    let lock = hold_the_lock(&home);
    let mut instances: Vec<Pty> = (0..3).map(|_| Pty::play(&home, "learn")).collect();
    for pty in &mut instances {
        miss_a_drill(pty).sees("Not saved");
    }
    assert_eq!(stored_misses(&home), 0);

    drop(lock);

    wait_for("three misses", || stored_misses(&home) == 3);
    for pty in &mut instances {
        pty.quit();
    }
    assert_eq!(stored_misses(&home), 3);
}
