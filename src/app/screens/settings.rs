//! The settings screen. A change takes effect, and is saved, at once.

use super::Choice;
use crate::app::dialog::{Dialog, Heading, Row};
use crate::app::{App, Effect, Look, Notice, Order, Tone};
use crate::config::{
    ColorChoice, DefaultLevel, Edit, GlyphChoice, Keyword, LanguageChoice, Setting, Themes, Value,
};
use crate::generate::FirstReveal;
use crate::i18n::Words;

impl App {
    pub(super) fn settings_dialog(&self, selected: usize) -> Dialog {
        let words = &self.look.words;
        let row = |&setting| {
            Row::new(describe(setting, words).0, Choice::Setting(setting))
                .stepper(self.value_label(setting))
        };
        let mut rows: Vec<Row> = Setting::ALL.iter().map(row).collect();
        rows.push(Row::new(words.help_keys_title(), Choice::Keys));
        let about = Setting::ALL
            .get(selected)
            .map_or(words.about_keys(), |&setting| describe(setting, words).1);
        let heading = Heading::Preview(words.menu_settings().into());
        Dialog {
            heading,
            rows,
            note: Some(Notice::new(Tone::Quiet, about)),
            buttons: vec![self.change_button()],
        }
    }

    pub(super) fn value_label(&self, setting: Setting) -> &str {
        let words = &self.look.words;
        match self.settings.get(setting) {
            Value::Level(DefaultLevel::Named(name)) => name.label(words),
            Value::Level(DefaultLevel::Last) => words.value_last(),
            Value::Language(LanguageChoice::Auto)
            | Value::Theme(Themes::AUTO)
            | Value::Glyphs(GlyphChoice::Auto)
            | Value::Color(ColorChoice::Auto) => words.value_auto(),
            Value::Language(LanguageChoice::English) => words.value_english(),
            Value::Language(LanguageChoice::Chinese) => words.value_chinese(),
            Value::Theme(name) => theme_label(name, words),
            Value::Glyphs(GlyphChoice::Unicode) => words.value_unicode(),
            Value::Glyphs(GlyphChoice::Ascii) => words.value_ascii(),
            Value::Color(ColorChoice::TrueColor) => words.value_true_color(),
            Value::Color(ColorChoice::Indexed256) => words.value_256(),
            Value::Color(ColorChoice::Named16) => words.value_16(),
            Value::Color(ColorChoice::None) => words.value_none(),
            Value::FirstReveal(FirstReveal::Opening) => words.value_opening(),
            Value::FirstReveal(FirstReveal::Safe) => words.value_safe(),
            Value::Switch(true) => words.value_on(),
            Value::Switch(false) => words.value_off(),
        }
    }

    pub(super) fn step_setting(&mut self, setting: Setting, order: Order) {
        let mut choices = self.settings.choices(setting);
        if order == Order::Backward {
            choices.reverse();
        }
        let current =
            choices.iter().position(|&choice| choice == self.settings.get(setting).keyword());
        choices.rotate_left(current.map_or(0, |current| current + 1));
        // Saving a broken theme's name would stop the next start.
        let fault = |name| {
            self.settings.themes.own(name).filter(|_| setting == Setting::Theme)?.as_ref().err()
        };
        let skipped =
            choices.first().filter(|name| fault(name).is_some()).map(|&name| name.to_owned());
        let Some(next) = choices.into_iter().find(|name| fault(name).is_none()).map(str::to_owned)
        else {
            return;
        };
        self.settings.set(setting, &next);
        self.table.play.amend_rules(self.rules(self.table.game().spec()));
        self.look = Look::new(&self.settings, self.terminal);
        self.effects.push(Effect::SaveSettings(vec![Edit::setting(&self.settings, setting)]));
        if let Some(name) = skipped {
            self.warn(self.look.words.theme_skipped(name));
        }
    }
}

fn theme_label<'a>(name: &'a str, words: &'a Words) -> &'a str {
    match name {
        "dark" => words.theme_dark(),
        "light" => words.theme_light(),
        "classic" => words.theme_classic(),
        "colorblind" => words.theme_colorblind(),
        "mono" => words.theme_mono(),
        own => own,
    }
}

/// A setting's label, and what it does.
fn describe(setting: Setting, words: &Words) -> (&str, &str) {
    match setting {
        Setting::DefaultLevel => (words.setting_default_level(), words.about_default_level()),
        Setting::Language => (words.setting_language(), words.about_language()),
        Setting::Theme => (words.setting_theme(), words.about_theme()),
        Setting::Glyphs => (words.setting_glyphs(), words.about_glyphs()),
        Setting::Color => (words.setting_color(), words.about_color()),
        Setting::Mouse => (words.setting_mouse(), words.about_mouse()),
        Setting::FirstReveal => (words.setting_first_reveal(), words.about_first_reveal()),
        Setting::NoGuess => (words.setting_no_guess(), words.about_no_guess()),
        Setting::DoubtOnRightClick => {
            (words.setting_doubt_on_right_click(), words.about_doubt_on_right_click())
        }
        Setting::ClickToChord => (words.setting_click_to_chord(), words.about_click_to_chord()),
        Setting::FlagChord => (words.setting_flag_chord(), words.about_flag_chord()),
        Setting::WrapCursor => (words.setting_wrap_cursor(), words.about_wrap_cursor()),
        Setting::CursorFollowsPointer => {
            (words.setting_cursor_follows_pointer(), words.about_cursor_follows_pointer())
        }
        Setting::ShowClock => (words.setting_show_clock(), words.about_show_clock()),
    }
}
