//! The form for a board of any size.

use super::common::{
    Context, Input, MenuScreen, Nav, Start, TextField, custom_spec, make_default, menu_action,
};
use crate::config::{Action, Key, Level, LevelName};
use crate::engine::{Dimension, Size, Spec, SpecError};
use crate::formats::text;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{Tone, Way};

/// The form has a field for each dimension. They are also its first three rows.
pub struct CustomForm([TextField; 3]);

pub enum Choice {
    Field(Dimension),
    Play,
    MakeDefault,
}

impl CustomForm {
    pub fn new(cx: &Context) -> Self {
        Self(Dimension::ALL.map(|dimension| TextField::holding(custom_spec(cx).get(dimension))))
    }

    /// Text that is not a number counts as 0, which is outside every range.
    fn value(&self, dimension: Dimension) -> i64 {
        text::integer(self.0[dimension as usize].text()).unwrap_or(0)
    }

    fn spec(&self) -> Result<Spec, SpecError> {
        let [rows, cols, mines] = Dimension::ALL.map(|dimension| self.value(dimension));
        Spec::new(rows, cols, mines)
    }

    fn max(&self, dimension: Dimension) -> Option<u16> {
        let size = Spec::playable_size(self.value(Dimension::Rows), self.value(Dimension::Cols));
        match dimension {
            Dimension::Rows | Dimension::Cols => Some(Size::MAX_SIDE.into()),
            Dimension::Mines => size.ok().map(Spec::max_mines),
        }
    }

    fn focus(&mut self, dimension: Dimension, selected: &mut usize) {
        *selected = dimension as usize;
        self.0[*selected].select_all();
    }
}

impl MenuScreen for CustomForm {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let words = cx.words();
        let field = |dimension| {
            Row::new(words.dimension(dimension), Choice::Field(dimension))
                .value(self.0[dimension as usize].text())
                .detail(
                    self.max(dimension)
                        .map(|max| words.range(max))
                        .unwrap_or_default(),
                )
        };
        let mut rows = Vec::from(Dimension::ALL.map(field));
        rows.push(Row::new(words.menu_play(), Choice::Play));
        rows.push(Row::new(words.make_default(), Choice::MakeDefault));
        let menu = Menu::new(words.custom_title(), rows);
        match self.spec() {
            Ok(spec) => menu.note(Tone::Quiet, words.density(spec.density())),
            Err(error) => menu.note(Tone::Warning, words.spec_error(error)),
        }
    }

    fn choose(&mut self, choice: Choice, selected: &mut usize, cx: &mut Context) -> Nav {
        match (choice, self.spec()) {
            (Choice::Field(dimension), _) => self.focus(dimension, selected),
            (Choice::Play, Ok(spec)) => return Nav::Play(Start::Deal(spec)),
            (Choice::MakeDefault, Ok(spec)) => make_default(
                Level {
                    name: LevelName::Custom,
                    spec,
                },
                cx,
            ),
            (_, Err(SpecError::OutOfRange { dimension, .. })) => self.focus(dimension, selected),
            (_, Err(SpecError::SingleCell)) => self.focus(Dimension::Rows, selected),
        }
        Nav::Stay
    }

    fn change(&mut self, choice: Choice, way: Way, _: &mut Context) {
        let Choice::Field(dimension) = choice else {
            return;
        };
        let value = self
            .value(dimension)
            .saturating_add(if way == Way::Forward { 1 } else { -1 });
        let max = self.max(dimension).unwrap_or(u16::MAX);
        self.0[dimension as usize] = TextField::holding(value.clamp(1, max.into()));
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let action = menu_action(key, cx);
        match (self.0.get_mut(*selected), key, key.typed()) {
            (Some(field), Key::BACKSPACE, _) => field.backspace(),
            (Some(_), Key::ENTER, _) => match Dimension::ALL.get(*selected + 1) {
                Some(&next) => self.focus(next, selected),
                None => return Some(self.choose(Choice::Play, selected, cx)),
            },
            (Some(field), _, Some(typed)) if typed.is_ascii_digit() || action.is_none() => {
                field.insert(typed)
            }
            (field, ..) => {
                field.into_iter().for_each(TextField::select_all);
                return (action == Some(Action::Levels)).then_some(Nav::Back);
            }
        }
        Some(Nav::Stay)
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, _: &mut Context) -> Nav {
        if let (Input::Paste(text), Some(field)) = (input, self.0.get_mut(*selected)) {
            field.paste(&text);
        }
        Nav::Stay
    }
}
