//! The config file and the player's themes, on disk.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::home::{CONFIG, Home};
use crate::pty::Pty;

const THEMES: &str = ".config/tui-mines/themes";

/// Turns the clock's switch in the settings screen.
fn change_a_setting(pty: &mut Pty) -> &mut Pty {
    let settings = pty.find("Settings");
    let clock = pty.click(settings).find("Show the clock");
    pty.click(clock)
}

#[test]
fn init_writes_a_file_that_changes_nothing_and_never_overwrites() {
    let home = Home::new();
    let defaults = home.output("config show");
    assert_eq!(home.output("config init"), home.output("config path"));
    assert!(home.path(CONFIG).is_file());
    assert_eq!(home.output("config show"), defaults);
    home.refuses("config init", 1, "already exists");
}

#[test]
fn flags_outrank_the_file_before_or_after_the_subcommand() {
    let home = Home::new();
    home.write("my.toml", "theme = 'light'\nlanguage = 'en'");
    let shown = home.output("--config my.toml config show --lang ZH-cn");
    assert!(shown.contains("theme = \"light\"") && shown.contains("language = \"zh-CN\""));
    home.refuses("config show --config other.toml", 1, "other.toml");
    home.refuses("--theme neon", 2, "choose from auto, dark");
}

#[test]
fn a_bad_or_endless_config_is_refused_with_its_name() {
    let home = Home::new();
    home.write(CONFIG, "\n\nmouse = 3").refuses(
        "generate",
        1,
        "config.toml: line 3: mouse must be",
    );
    home.refuses("config show --config /dev/zero", 1, "limit of 1 MiB");
}

#[test]
fn the_first_reveal_rule_reaches_generate() {
    let home = Home::new();
    let crowded = || {
        home.output("generate --rows 1 --cols 9 --mines 6 --count 20 --seed 1")
            .contains("*o")
    };
    assert!(!crowded());
    home.write(CONFIG, "game.first_reveal = 'safe'");
    assert!(crowded());
}

#[test]
fn saving_keeps_comments_permissions_and_a_symlink_and_leaves_out_flags() {
    let home = Home::new();
    home.write(
        "real.toml",
        "# mine\n[game] # rules\nshow_clock = true # tick\n",
    );
    fs::set_permissions(home.path("real.toml"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.toml", home.path("link.toml")).unwrap();
    change_a_setting(&mut Pty::play(&home, "--config link.toml --theme light")).quit();
    assert_eq!(
        fs::read_to_string(home.path("real.toml")).unwrap(),
        "# mine\n[game] # rules\nshow_clock = false # tick\n"
    );
    assert_eq!(
        fs::metadata(home.path("real.toml"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
    assert!(home.path("link.toml").is_symlink());
}

#[test]
fn a_config_that_cannot_be_written_is_reported_in_the_game() {
    let home = Home::new();
    change_a_setting(&mut Pty::play(
        home.write(".config", "a file in the way"),
        "",
    ))
    .sees("this run only")
    .quit();
}

#[test]
fn a_config_with_bytes_that_do_not_decode_is_read_but_never_rewritten() {
    let (home, latin1) = (Home::new(), b"# caf\xe9\nglyphs = 'ascii'\n");
    change_a_setting(&mut Pty::play(home.write(CONFIG, latin1), ""))
        .sees("UTF-8")
        .quit();
    assert_eq!(fs::read(home.path(CONFIG)).unwrap(), latin1);
}

#[test]
fn a_broken_theme_stops_only_the_player_who_chooses_it() {
    let home = Home::new();
    home.write(&format!("{THEMES}/bad.toml"), "[colors]\nopen = 'red'")
        .output("config show");
    home.refuses(
        "config show --theme bad",
        1,
        "bad.toml: line 2: open must be a colour",
    );
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let home = Home::new();
    home.write(&format!("{THEMES}/t\x1b]0;x\x07.toml"), "");
    home.write(CONFIG, "theme = \"t\\u001b]0;x\\u0007\"\n[levels.\"l\\u001b]0;x\\u009b\"]\nrows = 2\ncols = 2\nmines = 1");
    assert!(!home.output("config show").contains(['\x1b', '\u{9b}']));
    let mut pty = Pty::play(&home, "");
    let settings = pty.find("Settings");
    pty.click(settings)
        .sees("t?]0;x?")
        .send("\x7fn")
        .sees("l?]0;x?")
        .quit();
}

#[test]
fn the_first_releases_config_and_theme_still_open() {
    let home = Home::new();
    home.write(CONFIG, include_str!("../fixtures/v1/config.toml"));
    home.write(
        &format!("{THEMES}/moss.toml"),
        include_str!("../fixtures/v1/themes/moss.toml"),
    );
    let output = home.run("config show");
    assert_eq!(output.err, "");
    let shown: toml::Table = output.out.parse().unwrap();
    assert_eq!(shown["levels"]["marathon"]["mines"].as_integer(), Some(480));
    assert_eq!(shown["keys"]["flag"][1].as_str(), Some("ctrl-f"));
    let mut pty = Pty::play(&home, "");
    assert_eq!(
        pty.sees("Play").screen().cell(0, 0).unwrap().bgcolor(),
        vt100::Color::Idx(22)
    );
}
