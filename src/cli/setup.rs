//! What every command starts from: the settings, what the terminal can show, and a seed.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use rand::TryRng;
use rand::rngs::SysRng;

use super::common::Common;
use super::report::{self, WrongArguments, wrong_arguments};
use crate::config::{Platform, Settings, TerminalTraits, Themes, Warning, listed};
use crate::formats::text;
use crate::generate::Seed;
use crate::i18n::Words;
use crate::store::ConfigFile;

pub struct Setup {
    pub config: ConfigFile,
    pub settings: Settings,
    pub warnings: Vec<Warning>,
    pub terminal: TerminalTraits,
}

impl Setup {
    /// The file overrides the defaults, and the flags override the file.
    pub fn load(common: &Common) -> Result<Self> {
        let config = ConfigFile::locate(common.config.clone());
        let (mut settings, warnings) = config.load()?;
        apply_flags(common, &mut settings)?;
        if let Some(Err(fault)) = settings.themes.own(&settings.theme) {
            bail!("{fault}");
        }

        let terminal = TerminalTraits::detect(
            Platform::CURRENT,
            non_empty_variable,
            sys_locale::get_locale,
        );
        let setup = Self {
            config,
            settings,
            warnings,
            terminal,
        };
        for warning in &setup.warnings {
            report::warning(&warning.describe(&setup.words()));
        }
        Ok(setup)
    }

    pub fn words(&self) -> Words {
        Words::new(self.terminal.language(&self.settings))
    }
}

fn apply_flags(common: &Common, settings: &mut Settings) -> Result<(), WrongArguments> {
    if let Some(language) = common.lang {
        settings.language = language;
    }
    if let Some(glyphs) = common.glyphs {
        settings.glyphs = glyphs;
    }
    if let Some(tiles) = common.tiles {
        settings.tiles = tiles;
    }
    if common.no_mouse {
        settings.mouse = false;
    }
    if let Some(typed) = &common.theme {
        settings.theme = find_theme(typed, &settings.themes)?.into();
    }
    Ok(())
}

fn find_theme<'a>(typed: &str, themes: &'a Themes) -> Result<&'a str, WrongArguments> {
    themes.find(typed).ok_or_else(|| {
        wrong_arguments(format!(
            "there is no theme \"{}\"; choose from {}",
            text::excerpt(typed),
            listed(themes.names())
        ))
    })
}

fn non_empty_variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The seed comes from the clock if the system has no randomness to give.
pub fn random_seed() -> Seed {
    if let Ok(number) = SysRng.try_next_u64() {
        return Seed(number);
    }
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
    Seed(since_epoch.unwrap_or_default().as_nanos() as u64)
}
