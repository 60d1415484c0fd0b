//! `export`, share codes, and other programs' files.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::SMALL;
use crate::home::{Home, assert_contains, public_files};
use crate::pty::Pty;

/// The share code of `SMALL`.
const CODE: &str = "4x6-1-1-100a0";

/// A home with the game files `won`, `lost` and `undone`.
fn with_games() -> Home {
    let home = Home::new();
    home.write("won", include_str!("../fixtures/v1/data/history/won.game"));
    home.write(
        "lost",
        include_str!("../fixtures/v1/data/history/lost.game"),
    );
    home.write(
        "undone",
        include_str!("../fixtures/v1/data/playing/unfinished.game"),
    );
    home
}

#[test]
fn each_format_is_exported_and_read_back_under_a_wrong_name() {
    let home = with_games();
    assert_eq!(home.output("export won"), format!("{CODE}\n"));
    assert_eq!(home.output(&format!("export {CODE} --format TXT")), SMALL);

    for format in ["txt", "code", "link", "mine", "mbf", "evf"] {
        let file = format!("out.{}", format.to_uppercase());
        let output = home.run(&format!("export won {file}"));
        let has_warned = output.err.contains("loses the start cell");
        assert_eq!(has_warned, matches!(format, "link" | "mbf"), "{format}");

        fs::rename(home.path(&file), home.path("renamed.avf")).unwrap();
        let layout = home.output("export renamed.avf --format txt");
        assert_eq!(
            layout.replace('o', "."),
            SMALL.replace('o', "."),
            "{format}"
        );
    }

    // The last format was EVF, which keeps the moves too.
    assert_eq!(
        home.output("info renamed.avf --json"),
        home.output("info won --json")
    );
}

#[test]
fn a_loss_is_exported_as_the_position_before_the_fatal_move() {
    assert_eq!(
        with_games().output("export lost --format mine"),
        "6x4x3\n0001HH\n0002HH\n1101HH\nH101HH\n"
    );
}

#[test]
fn export_refuses_with_the_reason() {
    let home = with_games();
    home.refuses("export undone out.evf", 1, "cannot express an undo");
    home.refuses("export won out.avf", 2, "secret checksums");
    home.refuses("export won out.png", 2, "give --format");
    assert!(!home.path("out.evf").exists());

    home.write("out.txt", "mine");
    home.refuses("export won out.txt", 1, "--force");
    home.output("export won out.txt --force");
    assert_eq!(home.read("out.txt"), SMALL);
}

#[test]
fn a_link_is_refused_for_a_side_over_100() {
    let home = Home::new();
    home.write("fits", ".".repeat(99) + "*");
    home.write("wide", ".".repeat(100) + "*");
    home.write("tall", ".\n".repeat(100) + "*");

    assert_contains(&home.output("export fits --format link"), "?b=100001&m=");
    home.refuses("export wide --format link", 1, "side over 100");
    home.refuses("export tall a.link", 1, "side over 100");
    assert!(!home.path("a.link").exists());

    // Such a link can still be read.
    assert_contains(&home.output("info --json ?b=101001&m=g"), "\"cols\":101");
}

#[test]
fn an_argument_that_names_no_file_is_read_or_refused_for_what_it_is() {
    let home = Home::new();
    let hex = home
        .command("export --format txt")
        .arg("03 02 00 01 02 00")
        .output()
        .unwrap();
    assert_eq!(hex.stdout, b"..*\n...\n");

    let long_id = format!("255x255:9,9,m{}", "c3".repeat(8000));
    for (argument, cause) in [
        ("030200020200", "MBF board in hex: it is cut short"),
        ("8x8:3,4,m0a1b", "Tatham"),
        ("8x8n10#123456", "Tatham"),
        (
            "https://example.org/mines.html#8x8%3A3%2C4%2Cm0a1b",
            "Tatham",
        ),
        (&long_id, "Tatham"),
        (
            "https://example.org/game/7?b=new",
            "holds no board, and links are never fetched",
        ),
        (
            "minesweeper.online/game/1",
            "holds no board, and links are never fetched",
        ),
        ("boards.old/a.mbf", "no such file"),
        ("boards/16x30-99.mbf", "no such file"),
        ("20310506", "no such file"),
        ("cafe", "no such file"),
    ] {
        home.refuses(&format!("info {argument}"), 1, cause);
    }
}

#[test]
fn a_doubtful_position_is_refused_or_warned_of_once() {
    let home = Home::new();
    home.write("a", "3x2x2\nHH\n121");
    let ragged = home.run("analyze a").err;
    assert_eq!(ragged.matches("line 2 has 2 cells").count(), 1, "{ragged}");

    home.write("a", "4x3x2\n----\n1211\n....");
    home.refuses("analyze a", 1, "either '-' or '.'");

    home.write("a", "4x2x2\nFHFH\n1211\n0000");
    for command in ["analyze a", "info a"] {
        home.refuses(command, 0, "warning: a: line 4 looks like a row");
    }
}

#[test]
fn analyze_honours_the_cuts_that_a_text_names() {
    let home = Home::new();
    let crop = "HHHHH\nHHHHH\n42212\n10001\n";
    home.write("bare", crop);
    home.write("named", format!("5x4 cut: all\n{crop}"));

    home.refuses("analyze bare", 1, "impossible");
    assert_eq!(
        home.output("analyze named --json"),
        home.output("analyze bare --cut all --json")
    );
}

#[test]
fn two_layouts_in_one_file_are_warned_of() {
    let home = Home::new();
    home.write("a", "..*\n...\n\n*..\n...\n");
    home.refuses("info a", 0, "above line 4 may part two boards");
}

#[test]
fn a_picture_is_refused_with_the_way_to_type_it_in() {
    let home = Home::new();
    home.write("shot", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    // A screenshot is often larger than a position may be.
    home.write(
        "large",
        [&b"\xff\xd8\xff\xe0"[..], &vec![7; 3 << 20]].concat(),
    );
    for command in ["analyze shot", "info shot", "analyze large", "info large"] {
        home.refuses(command, 1, "it is a picture");
        home.refuses(command, 1, "tui-mines study");
    }
}

fn warnings_for_rawvf_mode(mode: &str) -> String {
    let events = "0.00 lc (8 8)\n0.00 lr (8 8)\n";
    let replay = format!("Width: 2\nHeight: 1\nMode: {mode}\nBoard:\n0*\n{events}");
    Home::new().write("a", replay).run("info a").err
}

#[test]
fn only_an_unknown_rawvf_mode_is_warned_of_and_only_as_unknown() {
    assert_eq!(warnings_for_rawvf_mode("Classic NG"), "");
    let warning = warnings_for_rawvf_mode("Sideways");
    assert!(warning.ends_with("a mode that tui-mines does not know.\n"));
}

#[test]
fn a_bad_file_gets_one_line_and_the_others_are_still_answered() {
    let home = with_games();
    home.output("export won whole.evf");
    let whole = fs::read(home.path("whole.evf")).unwrap();
    home.write("cut.evf", &whole[..60]);
    let huge = fs::File::create(home.path("huge")).unwrap();
    huge.set_len(1 << 40).unwrap();

    let output = home.run("info --json cut.evf whole.evf huge");

    assert_eq!(output.status, Some(1));
    assert_eq!(output.out.lines().count(), 1);
    assert_eq!(output.err.lines().count(), 2);
    assert_contains(&output.err, "cut.evf: EVF replay: it is cut short");
    assert_contains(&output.err, "limit of 64 MiB");
}

#[test]
fn an_import_stays_out_of_the_history() {
    let home = with_games();
    home.output("export lost lost.evf");

    let mut pty = Pty::play(&home, "replay lost.evf");
    pty.sees("Esc back").sees("A missed mine").quit();

    assert_contains(&home.output("stats --json"), "\"games\":[]");
}

#[test]
fn a_code_is_played_and_copied() {
    let home = Home::new();
    let mut pty = Pty::play(&home, &format!("--board {CODE}"));
    pty.sees("that cell is safe");

    // Walks into a mine, and shares the board.
    pty.send(" llll s").sees(CODE).quit();

    let copy_request = "\x1b]52;c;NHg2LTEtMS0xMDBhMA==";
    assert!(String::from_utf8_lossy(&pty.bytes).contains(copy_request));
}

#[test]
#[ignore = "needs the folder that TUI_MINES_SAMPLES names"]
fn the_public_samples_have_their_expected_values() {
    let home = Home::new();
    let files = public_files("TUI_MINES_SAMPLES");
    let folder = files[0].parent().unwrap();
    let expected = fs::read_to_string(folder.join("expected.json")).unwrap();
    let expected: Value = expected.parse().unwrap();

    for (name, values) in expected.as_object().unwrap() {
        let found = home.json(&format!("info --json {}", folder.join(name).display()));
        for (field, value) in values.as_object().unwrap() {
            assert_eq!(&found[field], value, "{field} of {name}");
        }
    }
}

#[test]
#[ignore = "needs the folder that TUI_MINES_SAMPLES names, and ms_toollib for the Python that PYTHON names"]
fn ms_toollib_reads_exported_replays_with_the_same_figures() {
    const PRINT_FIGURES: &str = "\
import sys, ms_toollib
video = ms_toollib.EvfVideo(sys.argv[1])
video.parse()
video.analyse()
print(video.bbbv, video.rtime_ms)";
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let home = with_games();
    let mut games: Vec<String> = public_files("TUI_MINES_SAMPLES")
        .iter()
        .map(|path| path.display().to_string())
        .filter(|path| path.ends_with("vf") || path.ends_with(".rmv"))
        .collect();
    games.extend(["won".into(), "lost".into()]);

    for game in games {
        home.output(&format!("export {game} out.evf --force"));
        let ours = home.json(&format!("info --json {game}"));
        let theirs = Command::new(&python)
            .args(["-c", PRINT_FIGURES])
            .arg(home.path("out.evf"))
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8_lossy(&theirs.stdout),
            format!("{} {}\n", ours["bbbv"], ours["time_ms"]),
            "{game}: {theirs:?}"
        );
    }
}
