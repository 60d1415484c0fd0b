use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::style::Color;
use strum::VariantArray;

use super::color::ColorDepth;
use super::shades::contrast;
use super::theme::BUILT_IN;
use super::*;
use crate::i18n::{Language, Words};

fn read(source: impl AsRef<[u8]>) -> Settings {
    let (settings, warnings) = parse(source, Themes::default()).unwrap();
    assert_eq!(warnings, []);
    settings
}

fn utf16(source: &str) -> Vec<u8> {
    format!("\u{feff}{source}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn the_example_holds_every_setting_and_action_with_its_default() {
    let example = include_str!("../../config.example.toml");
    let mut defaults: toml::Table = show(&read("")).parse().unwrap();
    defaults.remove("levels");
    assert_eq!(example.parse::<toml::Table>().unwrap(), defaults);
    assert_eq!(read(starter_file()), read(""));
}

#[test]
fn what_is_shown_reads_back_the_same() {
    let source = "color = 256\n[levels.'a.b \"c\"']\nrows = 2\ncols = 3\nmines = 1\n[keys]\nflag = ['+', 'ctrl-x', '\"']";
    let shown = show(&read(source));
    assert_eq!(show(&read(&shown)), shown);
}

#[test]
fn a_config_as_people_save_it_reads_like_a_clean_one() {
    let clean = "default_level = \"expert\"\nmouse = false\n[levels.easy]\nmines = 12\n";
    let saved = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        utf16(&clean.replace('\n', "\r\n")),
        [b"# \xc9\xa8\xc0\xd7 caf\xe9\n", clean.as_bytes()].concat(),
        b"Default_Level = 'EXPERT'\nMOUSE = False\n\n[Levels.Beginner]\nMines = \"12\"".into(),
        b"default-level = ' expert'\nmouse = 'FALSE'\nlevels.easy.mines = 12.0\nversion = '1'"
            .into(),
    ];
    for bytes in saved {
        assert_eq!(read(bytes), read(clean));
    }
}

/// Lines of a config that are refused, each with a part of the message that it must get.
const FAULTY_LINES: &[(&str, &str)] = &[
    (
        "glyphs = 'emoji'",
        "glyphs must be one of auto, unicode, ascii, not \"emoji\"",
    ),
    ("theme = 'neon'", "one of auto, dark, light"),
    ("default_level = 'huge'", "one of last, easy"),
    ("mouse = [1]", "one of true, false, not this array"),
    ("theme = dark", "words go in \"quotes\""),
    ("theme = “dark”", "curly quote"),
    ("theme ＝ 'dark'", "full-width"),
    (
        "levels.easy.mines = 81",
        "mines must be a whole number from 1 to 80",
    ),
    ("levels.easy.rows = 99999999999999999999", "from 1 to 255"),
    ("levels.easy.rows = 1", "set mines from 1 to 8"),
    (
        "levels.big = { rows = 9, col = 9 }",
        "has no cols (\"col\" is unknown)",
    ),
    (
        "levels = { easy = {}, Beginner = {} }",
        "the level easy again",
    ),
    (
        "keys = { flag = ['x'], doubt = ['X'] }",
        "doubt and flag both have the key \"x\"",
    ),
    ("keys.flag = ['alt-f']", "keys such as"),
    ("keys.quit = ['ctrl-c']", "which are fixed"),
    ("theme = dark#注释，好", "words go in"),
    ("theme = 'ｄark'", "full-width"),
    ("mouse = true\x0b", "invalid boolean"),
    ("game = ['safe']", "game must be a table"),
    (
        "game = { no_guess = true, No-Guess = false }",
        "No-Guess is given twice",
    ),
    ("version = 2", "a later tui-mines"),
];

#[test]
fn a_fault_names_its_line_and_what_is_allowed() {
    for (source, cause) in FAULTY_LINES {
        let fault = parse(format!("# A comment\n{source}\n"), Themes::default()).unwrap_err();
        assert_eq!(fault.line, 2, "{source}: {fault}");
        assert!(fault.cause.contains(cause), "{source}: {fault}");
    }
}

#[test]
fn an_unknown_or_misplaced_key_is_a_warning() {
    let source = "flag_chord = true\n[game]\nshow_clok = 1\n[keys]\ntheme = 'x'";
    let (_, warnings) = parse(source, Themes::default()).unwrap();

    let words = Words::new(Language::English);
    assert!(warnings[0].describe(&words).contains("under [game]"));
    assert!(warnings[1].describe(&words).contains("\"show_clock\""));
    assert!(warnings[2].describe(&words).contains("above the first"));
}

#[test]
fn a_list_replaces_an_actions_keys_and_takes_them_from_other_defaults() {
    let keymap = read("[keys]\nflag = ['d', 'x']\npause = []").keymap;
    for (name, action) in [
        ("d", Some(Action::Flag)),
        ("x", Some(Action::Flag)),
        ("f", None),
        ("p", None),
    ] {
        let key = Key::from_name(name).unwrap();
        assert_eq!(keymap.action(key), action, "{name}");
    }
}

fn actions(keymap: &Keymap, letters: &str) -> Vec<Action> {
    letters
        .chars()
        .map(|letter| keymap.action(Key::letter(letter)).unwrap())
        .collect()
}

#[test]
fn an_unbound_russian_or_greek_letter_acts_as_the_latin_key_in_its_place() {
    let keymap = read("keys.hint = ['t', 'в']").keymap;
    for (letters, latin) in [
        ("йкегщзыапролдсмтьРА", "qrtuopsfghjklcvnmHF"),
        ("ρτθοπσδφγηξκλψωνμΗΦ", "rtuopsdfghjklcvnmHF"),
    ] {
        assert_eq!(actions(&keymap, letters), actions(&keymap, latin));
    }
    assert_eq!(actions(&keymap, "вВ"), [Action::Hint; 2]);

    let russian_ctrl_c = Key::new(KeyCode::Char('с'), KeyModifiers::CONTROL);
    assert_eq!(russian_ctrl_c, Key::INTERRUPT);
}

/// The file after saving the difference between the defaults and the config `wanted`.
fn saved(file: impl AsRef<[u8]>, wanted: &str) -> String {
    let changes = Edit::between(&read(""), &read(wanted));
    String::from_utf8(edit(file.as_ref(), &changes).unwrap()).unwrap()
}

#[test]
fn an_edit_touches_only_its_value_and_writes_utf8() {
    let file = "# 扫雷\nTHEME  =  \"dark\"  # why\n\n[game]\nflag_chord = true\n";
    for bytes in [file.into(), utf16(&file.replace('\n', "\r\n"))] {
        assert_eq!(
            saved(bytes, "theme = 'light'"),
            file.replace("dark", "light")
        );
    }
}

#[test]
fn an_edit_finds_its_place_in_any_shape_of_file() {
    let wanted = "default_level = 'custom'\n\
                  game.flag_chord = true\n\
                  levels.custom.rows = 9\n\
                  keys.flag = 'd'";
    for file in [
        "",
        "# only a comment",
        "[game]\nflag_chord = FALSE",
        "[Game]\n[LEVELS.easy]\n[LEVELS.Custom]\ncols = 5\nmines = 1",
        "game = { flag-chord = false }\nlevels = {}",
        "game.show_clock = true",
        &starter_file(),
    ] {
        let edited = saved(file, wanted);
        assert_eq!(show(&read(&edited)), show(&read(wanted)), "{edited}");
        for comment in file.lines().filter(|line| line.starts_with('#')) {
            assert!(edited.contains(comment), "{comment}");
        }
    }
}

#[test]
fn a_new_table_goes_after_the_comments_of_the_last_one() {
    let table = "\n[levels.custom]\nrows = 9\ncols = 9\nmines = 10\n";
    assert_eq!(saved(starter_file(), table), starter_file() + table);
}

#[test]
fn a_file_that_reads_but_cannot_be_edited_is_blamed_on_its_line() {
    let fault = edit(b"\nunknown = 99999999999999999999", &[]).unwrap_err();
    assert_eq!(fault.line, 2);
}

/// The roles that must be read, each with the role behind it.
fn text_pairs() -> Vec<(Role, Role)> {
    let mut pairs = vec![
        (Role::CursorText, Role::Cursor),
        (Role::Flag, Role::FlagTile),
        (Role::Mine, Role::MineTile),
        (Role::WonText, Role::Won),
    ];
    for number in 1..=8 {
        pairs.push((Role::digit(number), Role::Open));
        pairs.push((Role::digit(number), Role::OpenAlt));
    }
    for ink in [Role::Text, Role::Dim, Role::Accent, Role::Good, Role::Bad] {
        pairs.push((ink, Role::Background));
        pairs.push((ink, Role::Surface));
    }
    pairs
}

fn themes_with_colour() -> impl Iterator<Item = &'static str> {
    let names = BUILT_IN.into_iter().map(|(name, _)| name);
    names.filter(|&name| name != "mono")
}

#[test]
fn digits_and_text_have_a_contrast_of_four_and_a_half() {
    let mut too_faint = Vec::new();
    for name in themes_with_colour() {
        for depth in [ColorDepth::TrueColor, ColorDepth::Indexed256] {
            let palette = Theme::built_in(name).unwrap().palette(depth);
            for (ink, paper) in text_pairs() {
                let ratio = contrast(palette[ink], palette[paper]).unwrap();
                if ratio < 4.5 {
                    too_faint.push(format!("{name} {depth:?}: {ink:?} on {paper:?}, {ratio}"));
                }
            }
        }
    }
    assert!(too_faint.is_empty(), "{too_faint:#?}");
}

/// A console without bright backgrounds shows this in place of `paper`.
fn dark_form(paper: Color) -> Color {
    match paper {
        Color::DarkGray => Color::Black,
        Color::LightRed => Color::Red,
        Color::LightGreen => Color::Green,
        Color::LightYellow => Color::Yellow,
        Color::LightBlue => Color::Blue,
        Color::LightMagenta => Color::Magenta,
        Color::LightCyan => Color::Cyan,
        Color::White => Color::Gray,
        dark => dark,
    }
}

#[test]
fn text_stays_visible_on_a_console_without_bright_backgrounds() {
    let mut pairs = text_pairs();
    pairs.extend([
        (Role::Faint, Role::Background),
        (Role::CoveredGlyph, Role::Covered),
        (Role::HitText, Role::Hit),
        (Role::ClueText, Role::Clue),
    ]);
    for name in themes_with_colour() {
        let palette = Theme::built_in(name).unwrap().palette(ColorDepth::Named16);
        for &(ink, paper) in &pairs {
            assert_ne!(palette[ink], dark_form(palette[paper]), "{name} {ink:?}");
        }
    }
}

#[test]
fn every_theme_but_mono_sets_every_colour_at_every_depth() {
    for (name, _) in BUILT_IN {
        for depth in [
            ColorDepth::TrueColor,
            ColorDepth::Indexed256,
            ColorDepth::Named16,
        ] {
            let palette = Theme::built_in(name).unwrap().palette(depth);
            for &role in Role::VARIANTS {
                let is_unset = palette[role] == Color::Reset;
                assert_eq!(is_unset, name == "mono", "{name} {role:?}");
            }
        }
    }
}

#[test]
fn a_players_theme_changes_its_base() {
    let theme = Theme::parse("base = 'light'\n[colors]\ncovered = '#FF0000'").unwrap();
    let palette = theme.palette(ColorDepth::Indexed256);
    assert_eq!(palette[Role::Covered], Color::Indexed(196));
    assert_eq!(palette[Role::Open], Color::Indexed(231));

    let fault = Theme::parse("[colors]\ncoverd = '#000000'").unwrap_err();
    assert!(fault.cause.contains("did you mean covered?"));
}
