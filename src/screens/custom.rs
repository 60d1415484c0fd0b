//! The form for a board of any size.

use super::common::{
    Context, Input, MenuScreen, Nav, Start, TextField, custom_spec, make_default, menu_action,
};
use crate::config::{Action, Key, Level, LevelName};
use crate::engine::{Dimension, Size, Spec, SpecError};
use crate::formats::text;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{Tone, Way};

pub struct CustomForm {
    /// A field for each dimension. A field's index is also its row in the menu.
    fields: [TextField; 3],
}

pub enum CustomChoice {
    Field(Dimension),
    Play,
    MakeDefault,
}

impl CustomForm {
    pub fn new(cx: &Context) -> Self {
        let spec = custom_spec(cx);
        Self {
            fields: Dimension::ALL.map(|dimension| TextField::holding(spec.get(dimension))),
        }
    }

    fn text(&self, dimension: Dimension) -> &str {
        self.fields[dimension as usize].text()
    }

    /// Text that is not a number counts as 0, which is outside every range.
    fn value(&self, dimension: Dimension) -> i64 {
        text::integer(self.text(dimension)).unwrap_or(0)
    }

    fn spec(&self) -> Result<Spec, SpecError> {
        let [rows, cols, mines] = Dimension::ALL.map(|dimension| self.value(dimension));
        Spec::new(rows, cols, mines)
    }

    /// The mines have no known limit until the rows and the columns are valid.
    fn max(&self, dimension: Dimension) -> Option<u16> {
        match dimension {
            Dimension::Rows | Dimension::Cols => Some(Size::MAX_SIDE.into()),
            Dimension::Mines => {
                let rows = self.value(Dimension::Rows);
                let cols = self.value(Dimension::Cols);
                let size = Spec::playable_size(rows, cols).ok()?;
                Some(Spec::max_mines(size))
            }
        }
    }

    fn field_row(&self, dimension: Dimension, cx: &Context) -> Row<CustomChoice> {
        let words = cx.words();
        let row = Row::new(words.dimension(dimension), CustomChoice::Field(dimension))
            .value(self.text(dimension));
        match self.max(dimension) {
            Some(max) => row.detail(words.range(max)),
            None => row,
        }
    }

    fn focus(&mut self, dimension: Dimension, selected: &mut usize) {
        *selected = dimension as usize;
        self.fields[*selected].select_all();
    }

    /// The board that the form describes. If there is none, the field at fault gets the focus.
    fn submit(&mut self, selected: &mut usize) -> Option<Spec> {
        let at_fault = match self.spec() {
            Ok(spec) => return Some(spec),
            Err(SpecError::OutOfRange { dimension, .. }) => dimension,
            Err(SpecError::SingleCell) => Dimension::Rows,
        };
        self.focus(at_fault, selected);
        None
    }

    /// Takes the keys that edit the selected field or leave it, if a field is selected.
    fn on_field_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let field = self.fields.get_mut(*selected)?;
        if key == Key::BACKSPACE {
            field.backspace();
            return Some(Nav::Stay);
        }
        if key == Key::ENTER {
            let Some(&next) = Dimension::ALL.get(*selected + 1) else {
                return Some(self.choose(CustomChoice::Play, selected, cx));
            };
            self.focus(next, selected);
            return Some(Nav::Stay);
        }
        // A digit is always text. Another character is text only if it has no use in menus.
        if let Some(typed) = key.typed()
            && (typed.is_ascii_digit() || menu_action(key, cx).is_none())
        {
            field.insert(typed);
            return Some(Nav::Stay);
        }

        // Any other key ends the typing, so the next character starts a new number.
        field.select_all();
        None
    }
}

impl MenuScreen for CustomForm {
    type Choice = CustomChoice;

    fn menu(&self, cx: &Context) -> Menu<CustomChoice> {
        let words = cx.words();
        let mut rows = Vec::new();
        for dimension in Dimension::ALL {
            rows.push(self.field_row(dimension, cx));
        }
        rows.push(Row::new(words.menu_play(), CustomChoice::Play));
        rows.push(Row::new(words.make_default(), CustomChoice::MakeDefault));

        let menu = Menu::new(words.custom_title(), rows);
        match self.spec() {
            Ok(spec) => menu.note(Tone::Quiet, words.density(spec.density())),
            Err(error) => menu.note(Tone::Warning, words.spec_error(error)),
        }
    }

    fn choose(&mut self, choice: CustomChoice, selected: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            CustomChoice::Field(dimension) => self.focus(dimension, selected),
            CustomChoice::Play => {
                if let Some(spec) = self.submit(selected) {
                    return Nav::Play(Start::Deal(spec));
                }
            }
            CustomChoice::MakeDefault => {
                if let Some(spec) = self.submit(selected) {
                    let level = Level {
                        name: LevelName::Custom,
                        spec,
                    };
                    make_default(level, cx);
                }
            }
        }
        Nav::Stay
    }

    fn change(&mut self, choice: CustomChoice, way: Way, _: &mut Context) {
        let CustomChoice::Field(dimension) = choice else {
            return;
        };
        let step = match way {
            Way::Forward => 1,
            Way::Backward => -1,
        };
        let value = self.value(dimension).saturating_add(step);
        let max = self.max(dimension).unwrap_or(u16::MAX);
        self.fields[dimension as usize] = TextField::holding(value.clamp(1, max.into()));
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        if let Some(nav) = self.on_field_key(key, selected, cx) {
            return Some(nav);
        }
        match menu_action(key, cx) {
            Some(Action::Levels) => Some(Nav::Back),
            _ => None,
        }
    }

    fn other_input(&mut self, input: Input, selected: &mut usize, _: &mut Context) -> Nav {
        if let Input::Paste(text) = input
            && let Some(field) = self.fields.get_mut(*selected)
        {
            field.paste(&text);
        }
        Nav::Stay
    }
}
