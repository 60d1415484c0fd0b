//! The text of the help page: the rules, and then the mouse and the keys in force.

use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::config::{Action, Direction, Reach, Role};
use crate::engine::Face::{self, Covered, Flag, Open};
use crate::engine::Pos;
use crate::generate::BoardKind;
use crate::i18n::Words;
use crate::screens::common::{Context, StudyCommand, flag_key, key_list, key_name, study_key};
use crate::widgets::Appearance;
use crate::widgets::board::{CursorLook, Shade, Tile};
use crate::widgets::text::{width, wrap};

/// The small board that illustrates the rules.
const PICTURE: [[Face; 4]; 3] = [
    [Open(0), Open(1), Flag, Covered],
    [Open(0), Open(1), Open(2), Covered],
    [Open(0), Open(0), Open(1), Covered],
];
const PICTURE_CURSOR: Pos = Pos::new(1, 1);
const PICTURE_WIDTH: u16 = 14;
/// The column of terms takes half of the page, up to this width.
const WIDEST_TERM: u16 = 24;

/// These actions lead the list of keys. The others follow in their own order.
const MOST_USED: &[Action] = &[
    Action::Move(Direction::Left, Reach::One),
    Action::Reveal,
    Action::Flag,
    Action::Doubt,
    Action::Chord,
    Action::Hint,
    Action::Odds,
    Action::Undo,
    Action::Review,
    Action::Share,
    Action::Levels,
    Action::NewBoard,
    Action::Retry,
    Action::Pause,
    Action::Tool,
];

/// A key or a word, and what it means.
struct HelpEntry {
    term: String,
    meaning: String,
}

impl HelpEntry {
    fn new(term: impl Into<String>, meaning: impl Into<String>) -> Self {
        Self {
            term: term.into(),
            meaning: meaning.into(),
        }
    }
}

pub struct HelpPage {
    pub lines: Vec<Line<'static>>,
    /// The line that holds the title of the section on replays.
    pub replay_starts_at: usize,
    pub study_starts_at: usize,
    width: u16,
}

impl HelpPage {
    pub fn new(width: u16, cx: &Context) -> Self {
        let words = cx.words();
        let mut page = Self {
            lines: Vec::new(),
            replay_starts_at: 0,
            study_starts_at: 0,
            width,
        };
        page.add_rules(cx);
        if cx.settings().mouse {
            page.add_section(words.help_mouse_title(), mouse_entries(cx), cx);
        }
        page.add_section(words.help_keys_title(), key_entries(cx), cx);

        // A section begins with an empty line, and its title comes after that.
        page.replay_starts_at = page.lines.len() + 1;
        page.add_section(words.action_review(), replay_entries(cx), cx);
        page.study_starts_at = page.lines.len() + 1;
        page.add_section(words.menu_study(), study_entries(cx), cx);
        page.add_section(words.help_terms_title(), glossary(words), cx);
        page
    }

    fn add_title(&mut self, title: &'static str, cx: &Context) {
        let style = cx.appearance.bold(Role::Good);
        self.lines.push(Line::styled(title, style));
    }

    fn add_rules(&mut self, cx: &Context) {
        let words = cx.words();
        self.add_title(words.help_rules_title(), cx);
        for line in wrap(words.help_rules(), self.width) {
            self.lines.push(Line::from(line));
        }
        self.lines.push(Line::default());
        self.add_columns(picture(&cx.appearance), PICTURE_WIDTH, words.help_picture());
    }

    fn add_section(&mut self, title: &'static str, entries: Vec<HelpEntry>, cx: &Context) {
        self.lines.push(Line::default());
        self.add_title(title, cx);

        let term_width = (self.width / 2).min(WIDEST_TERM);
        let term_style = cx.appearance.bold(Role::Accent);
        for entry in entries {
            let mut term = Vec::new();
            for part in wrap(&entry.term, term_width.saturating_sub(1)) {
                term.push(Line::from(Span::styled(part, term_style)));
            }
            self.add_columns(term, term_width, &entry.meaning);
        }
    }

    /// Adds lines with `left` in a column of `indent`, and `text` wrapped beside it.
    fn add_columns(&mut self, mut left: Vec<Line<'static>>, indent: u16, text: &str) {
        let right = wrap(text, self.width.saturating_sub(indent));
        left.resize(left.len().max(right.len()), Line::default());
        for (line, text) in left.iter_mut().zip(right) {
            let gap = indent.saturating_sub(width(&line.to_string()));
            line.push_span(" ".repeat(gap.into()) + &text);
        }
        self.lines.extend(left);
    }
}

fn picture(appearance: &Appearance) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (row, faces) in (0..).zip(PICTURE) {
        let mut line = Line::default();
        for (col, face) in (0..).zip(faces) {
            let pos = Pos::new(row, col);
            let mut tile = Tile::of(face, Shade::checkered(pos), appearance);
            if pos == PICTURE_CURSOR {
                tile.cursor = Some(CursorLook::Filled);
            }
            line.push_span(tile.span(appearance));
        }
        lines.push(line);
    }
    lines
}

fn mouse_entries(cx: &Context) -> Vec<HelpEntry> {
    let words = cx.words();
    let other_ways_to_flag = words.help_no_right_does(key_name(Action::Flag, cx));
    vec![
        HelpEntry::new(words.help_left(), words.help_left_does()),
        HelpEntry::new(words.help_right(), words.help_right_does()),
        HelpEntry::new(words.help_no_right(), other_ways_to_flag),
        HelpEntry::new(words.help_middle(), words.help_middle_does()),
        HelpEntry::new(words.help_wheel(), words.help_wheel_does()),
        HelpEntry::new(words.help_key_bar(), words.help_key_bar_does()),
    ]
}

/// Actions with the same help text share an entry. Those that have no key are left out.
fn key_entries(cx: &Context) -> Vec<HelpEntry> {
    let words = cx.words();
    let mut entries: Vec<HelpEntry> = Vec::new();
    for action in MOST_USED.iter().chain(Action::VARIANTS) {
        let help = action.help(words);
        if entries.iter().any(|entry| entry.meaning == help) {
            continue;
        }
        let mut sharing = Action::VARIANTS.to_vec();
        sharing.retain(|other| other.help(words) == help);
        let keys = key_list(&sharing, cx);
        if !keys.is_empty() {
            entries.push(HelpEntry::new(keys, help));
        }
    }
    if let Some(key) = study_key(cx) {
        entries.push(HelpEntry::new(key.label(words), words.help_study_open()));
    }
    entries
}

fn replay_entries(cx: &Context) -> Vec<HelpEntry> {
    let words = cx.words();
    let step_keys = [words.name_left(), words.name_right(), words.help_wheel()].join(" ");
    let moment_keys = [words.name_up(), words.name_down()].join(" ");
    let retry_keys = key_list(&[Action::Retry], cx);
    vec![
        HelpEntry::new(moment_keys, words.help_replay_moments()),
        HelpEntry::new(words.name_enter(), words.help_replay_turn()),
        HelpEntry::new(words.name_space(), words.help_replay_play()),
        HelpEntry::new(step_keys, words.help_replay_step()),
        HelpEntry::new("+ -", words.help_replay_speed()),
        HelpEntry::new("1-9, Home End", words.help_replay_seek()),
        HelpEntry::new("Tab Shift+Tab", words.help_replay_guesses()),
        HelpEntry::new(retry_keys, words.help_replay_play_on()),
        HelpEntry::new("p", words.help_replay_practise()),
    ]
}

fn study_entries(cx: &Context) -> Vec<HelpEntry> {
    let words = cx.words();
    let digits = format!("0-8 {}", words.name_space());
    let visits = key_list(&[Action::Next, Action::Previous], cx);
    let undo = format!(
        "{} {}",
        StudyCommand::Undo.key_name(cx),
        words.name_backspace()
    );
    let mut entries = vec![
        HelpEntry::new(digits, words.help_study_digits()),
        HelpEntry::new(".", words.help_study_covered()),
        HelpEntry::new(flag_key(cx).label(words), words.help_study_flag()),
        HelpEntry::new(words.name_enter(), words.help_study_enter()),
        HelpEntry::new(words.arrows(), words.help_study_sides()),
        HelpEntry::new("+ -", words.help_study_adjust()),
        HelpEntry::new(visits, words.help_study_next()),
        HelpEntry::new(undo, words.help_study_undo()),
    ];
    for (command, meaning) in [
        (StudyCommand::Redo, words.help_study_redo()),
        (StudyCommand::Why, words.help_study_why()),
        (StudyCommand::Crop, words.help_study_crop()),
        (StudyCommand::ToggleSide, words.help_study_side()),
        (StudyCommand::MineCount, words.help_study_count()),
        (StudyCommand::Accept, words.help_study_accept()),
        (StudyCommand::Answers, words.help_study_answers()),
        (StudyCommand::Copy, words.help_study_copy()),
        (StudyCommand::Clear, words.help_study_clear()),
    ] {
        entries.push(HelpEntry::new(command.key_name(cx), meaning));
    }
    if cx.settings().mouse {
        entries.push(HelpEntry::new(
            words.help_mouse_title(),
            words.help_study_mouse(),
        ));
    }
    entries
}

fn glossary(words: Words) -> Vec<HelpEntry> {
    let mut entries = vec![
        HelpEntry::new(words.action_chord(), words.help_chord_word()),
        HelpEntry::new(words.bbbv(), words.help_bbbv()),
        HelpEntry::new(words.speed(), words.help_speed()),
        HelpEntry::new(words.efficiency(), words.help_efficiency()),
        HelpEntry::new("ZiNi", words.help_zini()),
        HelpEntry::new(words.help_spare_click(), words.help_spare_click_is()),
        HelpEntry::new(words.menu_daily(), words.help_daily()),
        HelpEntry::new(words.unranked(), words.help_unranked()),
    ];
    for &kind in BoardKind::VARIANTS {
        entries.push(HelpEntry::new(words.kind(kind), words.promise(kind)));
    }
    entries
}
