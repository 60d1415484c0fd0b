//! The kinds of board on the command line, in the config and in the stored games.

use serde_json::json;

use crate::home::{CONFIG, DATA, Home, assert_contains};
use crate::pty::Pty;

const GENERATE: &str = "generate --level expert --seed 6";

#[test]
fn a_flag_overrides_kind_and_kind_overrides_no_guess() {
    let home = Home::new();
    let deal = |flags: &str| home.output(&format!("{GENERATE} {flags}"));
    let classic = deal("--kind classic");
    let no_guess = deal("--kind no-guess");
    let gentle = deal("--kind Gentle");
    assert_ne!(classic, no_guess);
    assert_ne!(no_guess, gentle);

    home.write(CONFIG, "game.no_guess = true");
    assert_eq!(deal(""), no_guess);
    assert_eq!(deal("--kind gentle"), gentle);

    home.write(CONFIG, "game.no_guess = true\ngame.kind = 'classic'");
    assert_eq!(deal(""), classic);

    home.write(CONFIG, "game.no_guess = false\ngame.kind = 'gentle'");
    assert_eq!(deal(""), gentle);
    assert_eq!(deal("--classic"), classic);
    assert_eq!(deal("--no-guess"), no_guess);
}

#[test]
fn config_show_prints_both_keys_in_step() {
    let home = Home::new();
    for (config, kind, no_guess) in [
        ("", "classic", false),
        ("game.no_guess = true", "no-guess", true),
        ("game.kind = 'evil'", "evil", true),
    ] {
        let shown = home.write(CONFIG, config).output("config show");
        assert_contains(&shown, &format!("kind = \"{kind}\""));
        assert_contains(&shown, &format!("no_guess = {no_guess}"));
    }
}

#[test]
fn an_unknown_or_impossible_kind_is_refused() {
    let home = Home::new();
    home.refuses("generate --kind nice", 2, "gentle");
    home.refuses("generate --kind evil --classic", 2, "--classic");
    home.refuses("generate --kind evil --pattern 1-2", 2, "--pattern");
    home.refuses(
        "generate --kind evil --rows 5 --cols 5 --mines 20",
        1,
        "at most 16",
    );
    home.refuses(
        "generate --kind evil --rows 2 --cols 2 --mines 1",
        1,
        "would fill this whole board",
    );

    home.write(CONFIG, "game.kind = 'nice'");
    home.refuses("generate", 1, "kind must be one of classic, no-guess");
    home.write(CONFIG, "game.kind = 'evil'\ngame.no_guess = 'perhaps'");
    home.refuses("generate", 1, "no_guess must be one of true, false");
}

#[test]
fn only_a_new_kind_is_stored_as_version_2_and_it_resumes() {
    for (kind, name, version) in [("no-guess", "No-guess", 1), ("evil", "Evil", 2)] {
        let home = Home::new();
        let mut pty = Pty::play(&home, &format!("--kind {kind} --level expert"));
        // The first number shows that the board is dealt.
        pty.sees("first cell").send(" ").sees(" 1 ").quit();

        let mut playing = home.path(&format!("{DATA}/playing")).read_dir().unwrap();
        let file = std::fs::read_to_string(playing.next().unwrap().unwrap().path()).unwrap();
        assert!(file.starts_with(&format!("tui-mines game {version}\n")));

        Pty::play(&home, "--resume")
            .resize(140, 40)
            .sees(name)
            .quit();
    }
}

fn with_frozen_games() -> Home {
    let home = Home::new();
    for name in ["gentle", "tricky", "evil"] {
        home.copy_frozen_data("v3", &format!("history/{name}.game"));
    }
    home
}

#[test]
fn frozen_graded_games_count_by_kind_and_can_be_reviewed_and_exported() {
    let home = with_frozen_games();
    let stats = home.json("stats --json");
    for list in ["games", "levels"] {
        let items = stats[list].as_array().unwrap();
        let mut kinds: Vec<_> = items.iter().map(|item| item["kind"].clone()).collect();
        kinds.sort_by_key(ToString::to_string);
        assert_eq!(kinds, ["evil", "gentle", "tricky"]);
        assert!(items.iter().all(|item| item["no_guess"] == json!(true)));
    }
    assert_contains(&home.output("stats"), "Tricky");

    let bbbv = home.json("info evil --review --json")["bbbv"].take();
    home.output("export evil evil.evf");
    assert_eq!(home.json("info evil.evf --json")["bbbv"], bbbv);
}

#[test]
fn the_derived_files_of_the_last_release_hide_no_graded_best_and_are_left_alone() {
    let home = with_frozen_games();
    for name in ["index-2", "bests-2"] {
        home.copy_frozen_data("v2", name);
    }
    let theirs = home.read(&format!("{DATA}/bests-2"));

    let mut pty = Pty::play(&home, "--kind evil --level easy");
    pty.sees("Evil").sees("Best").quit();
    assert_eq!(home.read(&format!("{DATA}/bests-2")), theirs);
}
