//! The temporary files that a kill leaves behind.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use super::INSTANT_WIN;
use crate::SMALL;
use crate::home::{DATA, Home};
use crate::pty::Pty;

const LEFT: &str = ".tui-mines-0123456789abcdef.new";
const IN_USE: &str = ".tui-mines-fedcba9876543210.new";
const NOT_OURS: [&str; 5] = [
    ".tui-mines-notes.new",
    ".tui-mines-0123456789abcdef.new.bak",
    ".config.toml.260101",
    ".out.txt.Backup",
    ".progress.json.backup",
];

/// Fills the folders with drafts and other files, and checks that `act` removes only the leftovers.
#[track_caller]
fn clears_up(home: &Home, folders: &[&str], act: impl FnOnce()) {
    let mut locks = Vec::new();
    for folder in folders {
        for name in [LEFT, IN_USE].iter().chain(&NOT_OURS) {
            home.write(&format!("{folder}/{name}"), "half");
        }
        let in_use = File::open(home.path(folder).join(IN_USE)).unwrap();
        in_use.lock().unwrap();
        locks.push(in_use);
    }

    act();

    for folder in folders {
        assert!(!home.path(folder).join(LEFT).exists(), "{folder}");
        for name in [IN_USE].iter().chain(&NOT_OURS) {
            assert!(home.path(folder).join(name).exists(), "{folder}/{name}");
        }
    }
}

fn start_and_quit(home: &Home) {
    Pty::play(home, INSTANT_WIN).sees("q quit").quit();
}

#[test]
fn a_start_clears_the_data_folder_and_the_configs() {
    let home = Home::new();
    clears_up(&home, &[DATA, ".config/tui-mines"], || {
        start_and_quit(&home);
    });
}

#[test]
fn a_start_clears_where_a_linked_config_or_progress_file_leads() {
    let home = Home::new();
    for (folder, name, target) in [
        (".config/tui-mines", "config.toml", "dotfiles/config.toml"),
        (DATA, "progress.json", "synced/progress.json"),
    ] {
        fs::create_dir_all(home.path(folder)).unwrap();
        symlink(home.path(target), home.path(folder).join(name)).unwrap();
    }
    clears_up(&home, &["dotfiles", "synced"], || start_and_quit(&home));
}

#[test]
fn an_export_clears_the_folder_that_it_writes_to() {
    let home = Home::new();
    home.write("small.txt", SMALL);
    clears_up(&home, &["."], || {
        home.output("export small.txt out.txt");
    });
}

#[test]
fn a_start_removes_what_an_earlier_release_left() {
    let home = Home::new();
    let leftovers =
        [".bests-1.a1B2c3", ".progress.json.a1B2c3"].map(|name| format!("{DATA}/{name}"));
    for name in &leftovers {
        home.write(name, "");
    }

    start_and_quit(&home);

    assert!(!leftovers.iter().any(|name| home.path(name).exists()));
}
