//! The settings screen. A change takes effect at once, and is saved at once.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::common::{Context, MenuScreen, Nav, Route, change_button, menu_buttons};
use crate::config::{ColorChoice, DefaultLevel, GlyphChoice, LanguageChoice, Settings, TileChoice};
use crate::generate::{BoardKind, FirstReveal};
use crate::i18n::Words;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, ThemeSample, Way};

pub struct SettingsScreen;

pub enum SettingsChoice {
    Change(Box<Changer>),
    Keys,
}

/// Steps one setting to its next or previous value.
type Changer = dyn Fn(&mut Settings, Way);

/// Finds one setting among all the settings.
type Accessor<T> = fn(&mut Settings) -> &mut T;

/// Collects a row for each setting.
struct SettingRows {
    /// This is a copy, because an [`Accessor`] needs mutable settings even to read one.
    settings: Settings,
    words: Words,
    rows: Vec<Row<SettingsChoice>>,
}

impl SettingRows {
    fn all(cx: &Context) -> Vec<Row<SettingsChoice>> {
        let mut list = Self {
            settings: cx.settings().clone(),
            words: cx.words(),
            rows: Vec::new(),
        };
        list.add_default_level(cx.settings());
        list.add_language();
        list.add_theme(cx.settings());
        list.add_tiles();
        list.add_terminal_settings();
        list.add_first_reveal();
        list.add_kind();
        list.add_game_switches();
        list.rows
    }

    fn add_default_level(&mut self, settings: &Settings) {
        let words = self.words;
        let mut levels = vec![(DefaultLevel::Last, words.value_last())];
        for level in settings.levels.all() {
            let value = DefaultLevel::Named(level.name.clone());
            levels.push((value, level.name.label(&words)));
        }
        self.add_one_of(
            |settings| &mut settings.default_level,
            levels,
            words.setting_default_level(),
            words.about_default_level(),
        );
    }

    fn add_language(&mut self) {
        let words = self.words;
        let languages = [
            (LanguageChoice::Auto, words.value_auto()),
            (LanguageChoice::English, words.value_english()),
            (LanguageChoice::Chinese, words.value_chinese()),
        ];
        self.add_one_of(
            |settings| &mut settings.language,
            languages,
            words.setting_language(),
            words.about_language(),
        );
    }

    fn add_theme(&mut self, settings: &Settings) {
        let words = self.words;
        let names = settings.themes.names().into_iter();
        let themes = names.map(|name| (name.to_owned(), theme_label(name, words)));
        self.add_one_of(
            |settings| &mut settings.theme,
            themes,
            words.setting_theme(),
            words.about_theme(),
        );
    }

    fn add_tiles(&mut self) {
        let words = self.words;
        let tiles = [
            (TileChoice::Auto, words.value_auto()),
            (TileChoice::Text, words.value_text()),
            (TileChoice::Pictures, words.value_pictures()),
        ];
        self.add_one_of(
            |settings| &mut settings.tiles,
            tiles,
            words.setting_tiles(),
            words.about_tiles(),
        );
    }

    fn add_terminal_settings(&mut self) {
        let words = self.words;
        let glyphs = [
            (GlyphChoice::Auto, words.value_auto()),
            (GlyphChoice::Unicode, words.value_unicode()),
            (GlyphChoice::Ascii, words.value_ascii()),
        ];
        self.add_one_of(
            |settings| &mut settings.glyphs,
            glyphs,
            words.setting_glyphs(),
            words.about_glyphs(),
        );

        let colors = [
            (ColorChoice::Auto, words.value_auto()),
            (ColorChoice::TrueColor, words.value_true_color()),
            (ColorChoice::Indexed256, words.value_256()),
            (ColorChoice::Named16, words.value_16()),
            (ColorChoice::None, words.value_none()),
        ];
        self.add_one_of(
            |settings| &mut settings.color,
            colors,
            words.setting_color(),
            words.about_color(),
        );

        self.add_switch(
            |settings| &mut settings.mouse,
            words.setting_mouse(),
            words.about_mouse(),
        );
    }

    fn add_first_reveal(&mut self) {
        let words = self.words;
        let reveals = [
            (FirstReveal::Opening, words.value_opening()),
            (FirstReveal::Safe, words.value_safe()),
        ];
        self.add_one_of(
            |settings| &mut settings.game.first_reveal,
            reveals,
            words.setting_first_reveal(),
            words.about_first_reveal(),
        );
    }

    fn add_kind(&mut self) {
        let words = self.words;
        let kinds = BoardKind::VARIANTS.iter();
        self.add_one_of(
            |settings| &mut settings.game.kind,
            kinds.map(|&kind| (kind, words.kind(kind))),
            words.setting_kind(),
            words.promise(self.settings.game.kind),
        );
    }

    fn add_game_switches(&mut self) {
        let words = self.words;
        self.add_switch(
            |settings| &mut settings.game.doubt_on_right_click,
            words.setting_doubt_on_right_click(),
            words.about_doubt_on_right_click(),
        );
        self.add_switch(
            |settings| &mut settings.game.click_to_chord,
            words.setting_click_to_chord(),
            words.about_click_to_chord(),
        );
        self.add_switch(
            |settings| &mut settings.game.flag_chord,
            words.setting_flag_chord(),
            words.about_flag_chord(),
        );
        self.add_switch(
            |settings| &mut settings.game.wrap_cursor,
            words.setting_wrap_cursor(),
            words.about_wrap_cursor(),
        );
        self.add_switch(
            |settings| &mut settings.game.cursor_follows_pointer,
            words.setting_cursor_follows_pointer(),
            words.about_cursor_follows_pointer(),
        );
        self.add_switch(
            |settings| &mut settings.game.show_clock,
            words.setting_show_clock(),
            words.about_show_clock(),
        );
    }

    fn add_switch(&mut self, setting: Accessor<bool>, label: &str, about: &str) {
        let words = self.words;
        let values = [(true, words.switch(true)), (false, words.switch(false))];
        self.add_one_of(setting, values, label, about);
    }

    /// Adds a row that steps through the values, each of which comes with its name.
    fn add_one_of<'a, T: Clone + PartialEq + 'static>(
        &mut self,
        setting: Accessor<T>,
        values: impl IntoIterator<Item = (T, &'a str)>,
        label: &str,
        about: &str,
    ) {
        let (values, names): (Vec<T>, Vec<&str>) = values.into_iter().unzip();
        let shown = index_of(setting(&mut self.settings), &values);
        let changer = stepping_through(values, setting);
        let row = Row::new(label, SettingsChoice::Change(changer))
            .value(names[shown])
            .about(about);
        self.rows.push(row);
    }
}

fn stepping_through<T: Clone + PartialEq + 'static>(
    values: Vec<T>,
    setting: Accessor<T>,
) -> Box<Changer> {
    Box::new(move |settings, way| {
        let value = setting(settings);
        let next = way.around(index_of(value, &values), values.len());
        *value = values[next].clone();
    })
}

/// A value that is not listed counts as the first one.
fn index_of<T: PartialEq>(value: &T, values: &[T]) -> usize {
    values.iter().position(|other| other == value).unwrap_or(0)
}

fn theme_label(name: &str, words: Words) -> &str {
    match name {
        "auto" => words.value_auto(),
        "dark" => words.theme_dark(),
        "light" => words.theme_light(),
        "classic" => words.theme_classic(),
        "colorblind" => words.theme_colorblind(),
        "mono" => words.theme_mono(),
        own => own,
    }
}

impl MenuScreen for SettingsScreen {
    type Choice = SettingsChoice;

    fn menu(&self, cx: &Context) -> Menu<SettingsChoice> {
        let words = cx.words();
        let mut rows = SettingRows::all(cx);
        rows.push(
            Row::new(words.help_keys_title(), SettingsChoice::Keys).about(words.about_keys()),
        );
        Menu::new(words.menu_settings(), rows).picture(ThemeSample::ROOM)
    }

    fn choose(&mut self, choice: SettingsChoice, _: &mut usize, cx: &mut Context) -> Nav {
        if let SettingsChoice::Keys = choice {
            return Nav::Open(Route::KeyList);
        }
        self.change(choice, Way::Forward, cx);
        Nav::Stay
    }

    fn change(&mut self, choice: SettingsChoice, way: Way, cx: &mut Context) {
        let SettingsChoice::Change(change) = choice else {
            return;
        };
        let had_mouse = cx.settings().mouse;
        let mut skipped = None;
        cx.change_settings(|settings| {
            change(settings, way);
            // A broken theme's name in the config would stop the next start. The loop ends,
            // because the theme that was in use is not broken.
            while let Some(Err(_)) = settings.themes.own(&settings.theme) {
                skipped.get_or_insert(settings.theme.clone());
                change(settings, way);
            }
        });

        if let Some(name) = skipped {
            cx.warn(cx.words().theme_skipped(name));
        } else if had_mouse && !cx.settings().mouse {
            cx.warn(cx.words().mouse_is_off());
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        menu_buttons([change_button(cx)], cx)
    }

    fn draw_picture(&self, area: Rect, cx: &Context, buf: &mut Buffer) {
        ThemeSample(&cx.appearance).render(area, buf);
    }
}
