//! The text of the help page: the rules, and then the mouse and the keys in force.

use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::config::{Action, Direction, Reach, Role};
use crate::engine::Face::{self, Covered, Flag, Open};
use crate::engine::Pos;
use crate::screens::common::{Context, key_list};
use crate::widgets::board::Tile;
use crate::widgets::text::{width, wrap};

const PICTURE: [[Face; 4]; 3] = [
    [Open(0), Open(1), Flag, Covered],
    [Open(0), Open(1), Open(2), Covered],
    [Open(0), Open(0), Open(1), Covered],
];
const PICTURE_CURSOR: Pos = Pos::new(1, 1);
const PICTURE_WIDTH: u16 = 14;

/// These actions lead the list of keys. The others follow in their own order.
const MOST_USED: [&[Action]; 2] = {
    use Action::*;
    let playing = &[
        Move(Direction::Left, Reach::One),
        Reveal,
        Flag,
        Doubt,
        Chord,
        Hint,
        Odds,
        Undo,
    ];
    [
        playing,
        &[Review, Share, Levels, NewBoard, Retry, Pause, Tool],
    ]
};

/// A key or a word, and what it means.
type Definition = (String, &'static str);

pub struct Page {
    pub lines: Vec<Line<'static>>,
    pub replay_starts_at: usize,
    width: u16,
}

impl Page {
    pub fn new(width: u16, cx: &Context) -> Self {
        let words = cx.words();
        let mut page = Self {
            lines: Vec::new(),
            replay_starts_at: 0,
            width,
        };
        page.add_rules(cx);
        if cx.settings().mouse {
            let mouse = [
                (words.help_left().into(), words.help_left_does()),
                (words.help_right().into(), words.help_right_does()),
                (words.help_middle().into(), words.help_middle_does()),
                (words.help_wheel().into(), words.help_wheel_does()),
                (words.help_key_bar().into(), words.help_key_bar_does()),
            ];
            page.add_section(words.help_mouse_title(), mouse, cx);
        }
        page.add_section(words.help_keys_title(), keys(cx), cx);
        page.replay_starts_at = page.lines.len() + 1;
        let replay = [
            (words.name_space().into(), words.help_replay_play()),
            (
                [words.name_left(), words.name_right(), words.help_wheel()].join(" "),
                words.help_replay_step(),
            ),
            (
                [words.name_up(), words.name_down()].join(" "),
                words.help_replay_speed(),
            ),
            ("1-9, Home End".into(), words.help_replay_seek()),
            ("Tab Shift+Tab".into(), words.help_replay_guesses()),
            (key_list(&[Action::Retry], cx), words.help_replay_play_on()),
        ];
        page.add_section(words.action_review(), replay, cx);
        let glossary = [
            (words.action_chord().into(), words.help_chord_word()),
            (words.bbbv().into(), words.help_bbbv()),
            (words.speed().into(), words.help_speed()),
            (words.efficiency().into(), words.help_efficiency()),
            (words.menu_daily().into(), words.help_daily()),
            (words.unranked().into(), words.help_unranked()),
            (words.kind_no_guess().into(), words.about_no_guess()),
            (words.kind_classic().into(), words.help_classic()),
        ];
        page.add_section(words.help_terms_title(), glossary, cx);
        page
    }

    fn add_rules(&mut self, cx: &Context) {
        let (appearance, words) = (&cx.appearance, cx.words());
        self.lines.push(Line::styled(
            words.help_rules_title(),
            appearance.bold(Role::Good),
        ));
        self.lines.extend(
            wrap(words.help_rules(), self.width)
                .into_iter()
                .map(Line::from),
        );
        self.lines.push(Line::default());
        let tile = |pos: Pos, face| match Tile::of(face, pos, appearance) {
            tile if pos == PICTURE_CURSOR => tile.under_cursor(appearance).span(),
            tile => tile.span(),
        };
        let row = |(faces, row): ([Face; 4], u8)| {
            faces
                .into_iter()
                .zip(0..)
                .map(|(face, col)| tile(Pos::new(row, col), face))
                .collect()
        };
        let picture = PICTURE.into_iter().zip(0..).map(row).collect();
        self.add_columns(picture, PICTURE_WIDTH, words.help_picture());
    }

    fn add_section(
        &mut self,
        title: &'static str,
        definitions: impl IntoIterator<Item = Definition>,
        cx: &Context,
    ) {
        let (appearance, term_width) = (&cx.appearance, (self.width / 2).min(24));
        self.lines.extend([
            Line::default(),
            Line::styled(title, appearance.bold(Role::Good)),
        ]);
        for (term, meaning) in definitions {
            let term = wrap(&term, term_width.saturating_sub(1)).into_iter();
            let term = term.map(|part| Span::styled(part, appearance.bold(Role::Accent)).into());
            self.add_columns(term.collect(), term_width, meaning);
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

/// Actions with the same help text share a line.
fn keys(cx: &Context) -> Vec<Definition> {
    let mut definitions: Vec<Definition> = Vec::new();
    let order = MOST_USED.into_iter().flatten().chain(Action::VARIANTS);
    for help in order.map(|action| action.help(cx.words())) {
        let actions = Action::VARIANTS
            .iter()
            .copied()
            .filter(|action| action.help(cx.words()) == help);
        let keys = key_list(&actions.collect::<Vec<_>>(), cx);
        if !keys.is_empty() && definitions.iter().all(|&(_, listed)| listed != help) {
            definitions.push((keys, help));
        }
    }
    definitions
}
