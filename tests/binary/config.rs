//! The config file and the player's themes, on disk.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::home::{CONFIG, Home, assert_contains};
use crate::pty::Pty;

const THEMES: &str = ".config/tui-mines/themes";

/// Switches the clock on or off in the settings screen.
fn change_a_setting(pty: &mut Pty) {
    pty.click_on("Settings").click_on("Show the clock");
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
    assert_contains(&shown, "theme = \"light\"");
    assert_contains(&shown, "language = \"zh-CN\"");

    home.refuses("config show --config other.toml", 1, "other.toml");
    home.refuses("--theme neon", 2, "choose from auto, dark");
}

#[test]
fn a_bad_or_endless_config_is_refused_with_its_name() {
    let home = Home::new();
    home.write(CONFIG, "\n\nmouse = 3");
    home.refuses("generate", 1, "config.toml: line 3: mouse must be");
    home.refuses("config show --config /dev/zero", 1, "limit of 1 MiB");
}

#[test]
fn the_first_reveal_rule_reaches_generate() {
    let home = Home::new();
    let call = "generate --rows 1 --cols 9 --mines 6 --count 20 --seed 1";
    let mine_beside_start = "*o";
    assert!(!home.output(call).contains(mine_beside_start));

    home.write(CONFIG, "game.first_reveal = 'safe'");
    assert!(home.output(call).contains(mine_beside_start));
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

    let mut pty = Pty::play(&home, "--config link.toml --theme light");
    change_a_setting(&mut pty);
    pty.quit();

    assert_eq!(
        home.read("real.toml"),
        "# mine\n[game] # rules\nshow_clock = false # tick\n"
    );
    let permissions = fs::metadata(home.path("real.toml")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);
    assert!(home.path("link.toml").is_symlink());
}

#[test]
fn a_config_that_cannot_be_written_is_reported_in_the_game() {
    let home = Home::new();
    home.write(".config", "a file in the way");

    let mut pty = Pty::play(&home, "");
    change_a_setting(&mut pty);

    pty.sees("this run only").quit();
}

#[test]
fn a_config_with_bytes_that_do_not_decode_is_read_but_never_rewritten() {
    let home = Home::new();
    let latin1 = b"# caf\xe9\nglyphs = 'ascii'\n";
    home.write(CONFIG, latin1);

    let mut pty = Pty::play(&home, "");
    change_a_setting(&mut pty);

    pty.sees("UTF-8").quit();
    assert_eq!(fs::read(home.path(CONFIG)).unwrap(), latin1);
}

#[test]
fn a_broken_theme_stops_only_the_player_who_chooses_it() {
    let home = Home::new();
    home.write(&format!("{THEMES}/bad.toml"), "[colors]\nopen = 'red'");

    home.output("config show");
    home.refuses(
        "config show --theme bad",
        1,
        "bad.toml: line 2: open must be a colour",
    );
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let config = r#"
        theme = "t\u001b]0;x\u0007"
        [levels."l\u001b]0;x\u009b"]
        rows = 2
        cols = 2
        mines = 1"#;
    let home = Home::new();
    home.write(CONFIG, config);
    home.write(&format!("{THEMES}/t\x1b]0;x\x07.toml"), "");

    assert!(!home.output("config show").contains(['\x1b', '\u{9b}']));

    let mut pty = Pty::play(&home, "");
    pty.click_on("Settings").sees("t?]0;x?");
    // Backspace leaves the settings, and `n` lists the levels.
    pty.send("\x7fn").sees("l?]0;x?");
    pty.quit();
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
    pty.sees("Play");
    let corner = pty.screen().cell(0, 0).unwrap();
    assert_eq!(corner.bgcolor(), vt100::Color::Idx(22));
}
