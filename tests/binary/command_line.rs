//! Options, `generate`, and their refusals.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::home::{CONFIG, Home, assert_contains};

/// The rows, columns and mines of a text layout.
pub fn shape(layout: &str) -> (usize, usize, usize) {
    let rows = layout.lines().count();
    let cols = layout.lines().next().unwrap().len();
    let mines = layout.matches('*').count();
    (rows, cols, mines)
}

#[test]
fn a_seeds_classic_boards_never_change() {
    let boards = Home::new().output("generate --level easy --seed 1 --count 2");
    assert_eq!(boards, include_str!("../fixtures/easy-seed-1.txt"));
}

#[test]
fn size_options_fill_in_from_the_level() {
    let home = Home::new();
    for (options, expected) in [
        ("", (9, 9, 10)),
        ("--level Intermediate", (16, 16, 40)),
        ("--level hard --rows 32", (32, 40, 198)),
        ("--rows 255 --cols 255 --mines 65024", (255, 255, 65024)),
    ] {
        let layout = home.output(&format!("generate {options}"));
        assert_eq!(shape(&layout), expected, "{options}");
    }

    let config = "default_level = 'expert'\n[levels.expert]\nmines = 120\n";
    home.write(CONFIG, config);
    assert_eq!(shape(&home.output("generate")), (16, 30, 120));
}

#[test]
fn wrong_arguments_get_the_cause_and_the_range() {
    let home = Home::new();
    for (arguments, cause) in [
        ("--rows 0", "--rows must be a whole number from 1 to 255"),
        ("--cols -3", "--cols must be a whole number from 1 to 255"),
        ("--rows 5 --cols 5 --mines 25", "from 1 to 24"),
        ("--rows 1 --cols 1", "at least 2 cells"),
        (
            "--level \x1b[2Jhuge",
            "choose from easy, normal, hard, expert",
        ),
        ("--glyphs \u{9b}x", "auto, unicode, ascii"),
        ("--board a --level easy", "cannot be used with"),
        ("generate --start 10,1", "a row from 1 to 9"),
        ("generate --seed x", "a whole number from 0"),
    ] {
        home.refuses(arguments, 2, cause);
    }
}

#[test]
fn a_bad_layout_file_is_refused_with_its_name_and_the_cause() {
    let home = Home::new();
    home.write("ragged", "..*\n..\n");
    home.write("empty", "");
    home.write("oversized", ".".repeat(2 << 20));

    for (file, cause) in [
        ("ragged", "ragged: line 2 has 2 cells"),
        ("empty", "empty"),
        ("oversized", "limit of 1 MiB"),
        ("missing", "missing: "),
        ("/dev/zero", "larger than the limit"),
    ] {
        home.refuses(&format!("--board {file}"), 1, cause);
    }
}

#[test]
fn without_a_terminal_play_is_refused() {
    Home::new().refuses("", 1, "needs a terminal");
}

#[test]
fn help_and_version_are_printed() {
    let home = Home::new();
    assert!(home.output("--help").contains("--level <NAME>"));
    assert_eq!(
        home.output("--version"),
        format!("tui-mines {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn the_packaged_manual_and_completions_are_what_the_program_prints() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (arguments, name) in [
        ("man", "tui-mines.1"),
        ("completions bash", "tui-mines.bash"),
        ("completions zsh", "_tui-mines"),
        ("completions fish", "tui-mines.fish"),
    ] {
        let path = format!("assets/package/{name}");
        let packaged = fs::read_to_string(repository.join(&path)).unwrap();
        let printed = Home::new().output(arguments);
        assert!(
            packaged == printed,
            "renew it with: cargo run -- {arguments} > {path}"
        );
        assert!(include_str!("../../Cargo.toml").contains(&path));
    }
}

#[test]
fn completions_and_the_manual_know_the_options_and_subcommands() {
    let home = Home::new();
    for shell in ["bash", "ZSH", "fish", "powershell", "elvish"] {
        let script = home.output(&format!("completions {shell}"));
        assert_contains(&script, "no-guess");
    }

    let page = home.output("man");
    assert_contains(&page, ".TH tui-mines 1");
    assert_contains(&page, r"\-\-daily");
    assert_contains(&page, r"\-\-force");
    assert_contains(&page, "XDG_DATA_HOME");
    assert_eq!(page.matches(".TH").count(), 1);
}

#[test]
fn bash_completes_before_and_after_a_subcommand() {
    const COMPLETE: &str = r#"
        source ./script
        function=$(complete -p tui-mines | sed 's/.*-F \([^ ]*\).*/\1/')
        COMP_WORDS=(tui-mines "$@") COMP_CWORD=$#
        "$function" tui-mines "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        echo "${COMPREPLY[@]}""#;
    let home = Home::new();
    home.write("script", home.output("completions bash"));
    for (typed, completed) in [
        ("gen", "generate"),
        ("export --forc", "--force"),
        ("analyze --hi", "--hint"),
        ("config sh", "show"),
        ("--level e", "easy expert"),
        ("generate --level h", "hard"),
        ("--theme c", "classic colorblind"),
        ("learn --theme l", "light"),
        ("export --format m", "mine mbf"),
        ("--tiles p", "pictures"),
        ("config show --no-m", "--no-mouse"),
    ] {
        let mut bash = Command::new("bash");
        bash.args(["-c", COMPLETE, "bash"])
            .args(typed.split(' '))
            .current_dir(home.path(""));
        let output = bash.output().unwrap();
        let offered = String::from_utf8_lossy(&output.stdout);
        assert_eq!(offered.trim(), completed, "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let home = Home::new();
    let mut child = home
        .command("generate --count 9999999")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0]).unwrap();
    drop(pipe);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}
