//! The form for a board of any size.

use super::field::Field;
use super::{Choice, Page, Screen};
use crate::app::dialog::{Dialog, Row};
use crate::app::{App, Notice, Order, Tone};
use crate::config::{Key, Level, LevelName};
use crate::engine::{Dimension, Size, Spec, SpecError};
use crate::formats::text;

/// A field for each dimension, in the order of the dialog's rows.
#[derive(Debug)]
pub struct Form([Field; 3]);

impl Form {
    /// What is no number counts as 0, which is out of every range.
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

    pub(super) fn paste(&mut self, row: usize, pasted: &str) {
        if let Some(field) = self.0.get_mut(row) {
            field.paste(pasted);
        }
    }
}

impl App {
    pub(in crate::app) fn open_custom_form(&mut self) {
        let spec = self.custom_spec();
        let form = Form(Dimension::ALL.map(|dimension| Field::holding(spec.get(dimension))));
        self.open_page(Page::Custom(form), 0);
    }

    /// The size last played if it is no level's, else the config's.
    pub(super) fn custom_spec(&self) -> Spec {
        let levels = &self.settings.levels;
        let last_custom = self
            .last_played
            .map(Spec::dealable)
            .filter(|&spec| levels.name_of(spec) == &LevelName::Custom);
        last_custom.unwrap_or_else(|| levels.spec(&LevelName::Custom))
    }

    pub(super) fn custom_dialog(&self, form: &Form) -> Dialog {
        let words = &self.look.words;
        let field = |dimension| {
            Row::new(words.dimension(dimension), Choice::Field(dimension))
                .stepper(form.0[dimension as usize].text())
                .detail(form.max(dimension).map(|max| words.range(max)).unwrap_or_default())
        };
        let mut rows = Vec::from(Dimension::ALL.map(field));
        rows.push(Row::new(words.menu_play(), Choice::SubmitForm));
        rows.push(Row::new(words.make_default(), Choice::MakeFormDefault));
        let note = match form.spec() {
            Ok(spec) => {
                let percent = 100.0 * f64::from(spec.mines()) / spec.size().cells() as f64;
                Notice::new(Tone::Quiet, words.density(percent.round()))
            }
            Err(error) => Notice::new(Tone::Warning, words.spec_error(error)),
        };
        Dialog { note: Some(note), ..Dialog::titled(words.custom_title(), rows) }
    }

    fn form(&mut self) -> Option<&mut Form> {
        match self.screens.top_mut() {
            Screen::Dialog { page: Page::Custom(form), .. } => Some(form),
            _ => None,
        }
    }

    /// Whether the key went to a field.
    pub(super) fn on_form_key(&mut self, selected: usize, key: Key) -> bool {
        let is_command = self.navigation(key).is_some();
        let Some(field) = self.form().and_then(|form| form.0.get_mut(selected)) else {
            return false;
        };
        match (key, key.typed()) {
            (Key::BACKSPACE, _) => field.backspace(),
            (Key::ENTER, _) if selected == Dimension::Mines as usize => self.submit_form(),
            (Key::ENTER, _) => self.focus_field(Dimension::ALL[selected + 1]),
            (_, Some(typed)) if typed.is_ascii_digit() || !is_command => field.insert(typed),
            _ => {
                field.select_all();
                return false;
            }
        }
        true
    }

    pub(super) fn focus_field(&mut self, dimension: Dimension) {
        self.select(dimension as usize);
        if let Some(form) = self.form() {
            form.0[dimension as usize].select_all();
        }
    }

    pub(super) fn step_field(&mut self, dimension: Dimension, order: Order) {
        let Some(form) = self.form() else { return };
        let stepped =
            form.value(dimension).saturating_add(if order == Order::Forward { 1 } else { -1 });
        let max = form.max(dimension).unwrap_or(u16::MAX);
        form.0[dimension as usize] = Field::holding(stepped.clamp(1, max.into()));
    }

    pub(super) fn submit_form(&mut self) {
        if let Some(spec) = self.checked_form() {
            self.deal(spec);
        }
    }

    pub(super) fn make_form_default(&mut self) {
        if let Some(spec) = self.checked_form() {
            self.make_default(Level { name: LevelName::Custom, spec });
        }
    }

    /// The form's board. If there is none, says why and goes to the field at fault.
    fn checked_form(&mut self) -> Option<Spec> {
        match self.form()?.spec() {
            Ok(spec) => Some(spec),
            Err(error) => {
                self.focus_field(match error {
                    SpecError::OutOfRange { dimension, .. } => dimension,
                    SpecError::SingleCell => Dimension::Rows,
                });
                self.warn(self.look.words.spec_error(error));
                None
            }
        }
    }
}
