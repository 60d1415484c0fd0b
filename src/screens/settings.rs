//! The settings screen. A change takes effect at once, and is saved at once.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::common::{Context, MenuScreen, Nav, Route, change_button, menu_buttons};
use crate::config::{ColorChoice, DefaultLevel, GlyphChoice, LanguageChoice, Settings};
use crate::generate::FirstReveal;
use crate::i18n::Words;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::{KeyButton, ThemeSample, Way};

pub struct SettingsScreen;

pub enum Choice {
    Change(Box<Changer>),
    Keys,
}

/// Steps one setting to its next or previous value.
type Changer = dyn Fn(&mut Settings, Way);

/// Collects a row for each setting.
struct Rows {
    settings: Settings,
    words: Words,
    list: Vec<Row<Choice>>,
}

impl Rows {
    fn of(cx: &Context) -> Self {
        let (w, settings) = (cx.words(), cx.settings());
        let levels = settings.levels.all().iter().map(|level| &level.name);
        let levels = levels.map(|name| (DefaultLevel::Named(name.clone()), name.label(&w)));
        let levels = [(DefaultLevel::Last, w.value_last())]
            .into_iter()
            .chain(levels);
        let themes = settings.themes.names().into_iter();
        let themes = themes.map(|name| (name.to_owned(), theme_label(name, w)));
        let languages = [
            (LanguageChoice::Auto, w.value_auto()),
            (LanguageChoice::English, w.value_english()),
            (LanguageChoice::Chinese, w.value_chinese()),
        ];
        let glyphs = [
            (GlyphChoice::Auto, w.value_auto()),
            (GlyphChoice::Unicode, w.value_unicode()),
            (GlyphChoice::Ascii, w.value_ascii()),
        ];
        let colors = [
            (ColorChoice::Auto, w.value_auto()),
            (ColorChoice::TrueColor, w.value_true_color()),
            (ColorChoice::Indexed256, w.value_256()),
            (ColorChoice::Named16, w.value_16()),
            (ColorChoice::None, w.value_none()),
        ];
        let reveals = [
            (FirstReveal::Opening, w.value_opening()),
            (FirstReveal::Safe, w.value_safe()),
        ];

        Self {
            settings: settings.clone(),
            words: w,
            list: Vec::new(),
        }
        .one_of(
            levels,
            w.setting_default_level(),
            w.about_default_level(),
            |s| &mut s.default_level,
        )
        .one_of(languages, w.setting_language(), w.about_language(), |s| {
            &mut s.language
        })
        .one_of(themes, w.setting_theme(), w.about_theme(), |s| &mut s.theme)
        .one_of(glyphs, w.setting_glyphs(), w.about_glyphs(), |s| {
            &mut s.glyphs
        })
        .one_of(colors, w.setting_color(), w.about_color(), |s| &mut s.color)
        .switch(w.setting_mouse(), w.about_mouse(), |s| &mut s.mouse)
        .one_of(
            reveals,
            w.setting_first_reveal(),
            w.about_first_reveal(),
            |s| &mut s.game.first_reveal,
        )
        .switch(w.setting_no_guess(), w.about_no_guess(), |s| {
            &mut s.game.no_guess
        })
        .switch(
            w.setting_doubt_on_right_click(),
            w.about_doubt_on_right_click(),
            |s| &mut s.game.doubt_on_right_click,
        )
        .switch(w.setting_click_to_chord(), w.about_click_to_chord(), |s| {
            &mut s.game.click_to_chord
        })
        .switch(w.setting_flag_chord(), w.about_flag_chord(), |s| {
            &mut s.game.flag_chord
        })
        .switch(w.setting_wrap_cursor(), w.about_wrap_cursor(), |s| {
            &mut s.game.wrap_cursor
        })
        .switch(
            w.setting_cursor_follows_pointer(),
            w.about_cursor_follows_pointer(),
            |s| &mut s.game.cursor_follows_pointer,
        )
        .switch(w.setting_show_clock(), w.about_show_clock(), |s| {
            &mut s.game.show_clock
        })
    }

    fn switch(self, label: &str, about: &str, field: fn(&mut Settings) -> &mut bool) -> Self {
        let values = [true, false].map(|is_on| (is_on, self.words.switch(is_on)));
        self.one_of(values, label, about, field)
    }

    fn one_of<'a, T: Clone + PartialEq + 'static>(
        mut self,
        values: impl IntoIterator<Item = (T, &'a str)>,
        label: &str,
        about: &str,
        field: fn(&mut Settings) -> &mut T,
    ) -> Self {
        let (values, names): (Vec<T>, Vec<&str>) = values.into_iter().unzip();
        let index = move |values: &[T], settings: &mut Settings| {
            values
                .iter()
                .position(|value| value == field(settings))
                .unwrap_or(0)
        };
        let shown = names[index(&values, &mut self.settings)];
        let change = move |settings: &mut Settings, way: Way| {
            let next = way.around(index(&values, settings), values.len());
            *field(settings) = values[next].clone();
        };
        self.list.push(
            Row::new(label, Choice::Change(Box::new(change)))
                .value(shown)
                .about(about),
        );
        self
    }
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
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, mut rows) = (cx.words(), Rows::of(cx).list);
        rows.push(Row::new(words.help_keys_title(), Choice::Keys).about(words.about_keys()));
        Menu::new(words.menu_settings(), rows).picture(ThemeSample::ROOM)
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        if let Choice::Keys = choice {
            return Nav::Open(Route::KeyList);
        }
        self.change(choice, Way::Forward, cx);
        Nav::Stay
    }

    fn change(&mut self, choice: Choice, way: Way, cx: &mut Context) {
        let Choice::Change(change) = choice else {
            return;
        };
        let (mut skipped, had_mouse) = (None, cx.settings().mouse);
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
