use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::style::Color;

use super::color::ColorDepth;
use super::shades::contrast;
use super::theme::BUILT_IN;
use super::*;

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

#[test]
fn a_fault_names_its_line_and_what_is_allowed() {
    for (source, cause) in [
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
    ] {
        let fault = parse(format!("# A comment\n{source}\n"), Themes::default()).unwrap_err();
        assert!(
            fault.line == 2 && fault.cause.contains(cause),
            "{source}: {fault}"
        );
    }
}

#[test]
fn an_unknown_or_misplaced_key_is_a_warning() {
    let words = crate::i18n::Words::new(crate::i18n::Language::English);
    let (_, warnings) = parse(
        "flag_chord = true\n[game]\nshow_clok = 1\n[keys]\ntheme = 'x'",
        Themes::default(),
    )
    .unwrap();
    let said: Vec<_> = warnings
        .iter()
        .map(|warning| warning.describe(&words))
        .collect();
    assert!(
        said[0].contains("under [game]")
            && said[1].contains("\"show_clock\"")
            && said[2].contains("above the first")
    );
}

#[test]
fn a_list_replaces_an_actions_keys_and_takes_them_from_other_defaults() {
    let keymap = read("[keys]\nflag = ['d', 'x']\npause = []").keymap;
    let action = |name| keymap.action(Key::from_name(name).unwrap());
    assert_eq!(
        ["d", "x", "f", "p"].map(action),
        [Some(Action::Flag), Some(Action::Flag), None, None]
    );
}

#[test]
fn an_unbound_russian_or_greek_letter_acts_as_the_latin_key_in_its_place() {
    let keymap = read("keys.hint = ['t', 'в']").keymap;
    let actions = |letters: &str| -> Vec<_> {
        letters
            .chars()
            .map(|letter| keymap.action(Key::letter(letter)).unwrap())
            .collect()
    };
    assert_eq!(
        actions("йкегщзыапролдсмтьРА"),
        actions("qrtuopsfghjklcvnmHF")
    );
    assert_eq!(
        actions("ρτθοπσδφγηξκλψωνμΗΦ"),
        actions("rtuopsdfghjklcvnmHF")
    );
    assert_eq!(actions("вВ"), [Action::Hint; 2]);
    assert_eq!(
        Key::new(KeyCode::Char('с'), KeyModifiers::CONTROL),
        Key::INTERRUPT
    );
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
    let wanted =
        "default_level = 'custom'\ngame.flag_chord = true\nlevels.custom.rows = 9\nkeys.flag = 'd'";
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
        assert!(
            file.lines()
                .all(|line| !line.starts_with('#') || edited.contains(line))
        );
    }
}

#[test]
fn a_new_table_goes_after_the_comments_of_the_last_one() {
    let table = "\n[levels.custom]\nrows = 9\ncols = 9\nmines = 10\n";
    assert_eq!(saved(starter_file(), table), starter_file() + table);
}

#[test]
fn a_file_that_reads_but_cannot_be_edited_is_blamed_on_its_line() {
    assert_eq!(
        edit(b"\nunknown = 99999999999999999999", &[])
            .unwrap_err()
            .line,
        2
    );
}

/// The roles that must be read, each with the role behind it.
fn text_pairs() -> Vec<(Role, Role)> {
    let digits = (1..=8)
        .flat_map(|number| [Role::Open, Role::OpenAlt].map(|tile| (Role::digit(number), tile)));
    let text = [Role::Text, Role::Dim, Role::Accent, Role::Good, Role::Bad]
        .map(|ink| [(ink, Role::Background), (ink, Role::Surface)]);
    digits
        .chain(text.concat())
        .chain([
            (Role::CursorText, Role::Cursor),
            (Role::Flag, Role::FlagTile),
            (Role::Mine, Role::MineTile),
            (Role::WonText, Role::Won),
        ])
        .collect()
}

#[test]
fn digits_and_text_have_a_contrast_of_four_and_a_half() {
    let (pairs, mut faint) = (text_pairs(), Vec::new());
    for (name, _) in BUILT_IN.into_iter().filter(|(name, _)| *name != "mono") {
        for depth in [ColorDepth::TrueColor, ColorDepth::Indexed256] {
            let palette = Theme::built_in(name).unwrap().palette(depth);
            let ratios = pairs.iter().map(|&(ink, paper)| {
                (
                    name,
                    depth,
                    ink,
                    paper,
                    contrast(palette[ink], palette[paper]).unwrap(),
                )
            });
            faint.extend(ratios.filter(|pair| pair.4 < 4.5));
        }
    }
    assert_eq!(faint, []);
}

#[test]
fn text_stays_visible_on_a_console_without_bright_backgrounds() {
    let on_console = |paper: Color| {
        format!("{paper:?}")
            .replace("Light", "")
            .replace("DarkGray", "Black")
            .replace("White", "Gray")
    };
    let others = [
        (Role::Faint, Role::Background),
        (Role::CoveredGlyph, Role::Covered),
        (Role::Flag, Role::FlagTile),
        (Role::Mine, Role::MineTile),
        (Role::HitText, Role::Hit),
        (Role::WonText, Role::Won),
        (Role::ClueText, Role::Clue),
    ];
    for (name, _) in BUILT_IN.into_iter().filter(|(name, _)| *name != "mono") {
        let palette = Theme::built_in(name).unwrap().palette(ColorDepth::Named16);
        for (ink, paper) in text_pairs().into_iter().chain(others) {
            assert_ne!(
                format!("{:?}", palette[ink]),
                on_console(palette[paper]),
                "{name} {ink:?}"
            );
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
            assert!(
                <Role as strum::VariantArray>::VARIANTS
                    .iter()
                    .all(|&role| (palette[role] == Color::Reset) == (name == "mono")),
                "{name}"
            );
        }
    }
}

#[test]
fn a_players_theme_changes_its_base() {
    let theme = Theme::parse("base = 'light'\n[colors]\ncovered = '#FF0000'").unwrap();
    let palette = theme.palette(ColorDepth::Indexed256);
    assert_eq!(
        [palette[Role::Covered], palette[Role::Open]],
        [Color::Indexed(196), Color::Indexed(231)]
    );
    assert!(
        Theme::parse("[colors]\ncoverd = '#000000'")
            .unwrap_err()
            .cause
            .contains("did you mean covered?")
    );
}
