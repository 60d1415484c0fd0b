//! What every command starts from: the settings, what the terminal can show, and a seed.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use rand::TryRng;
use rand::rngs::SysRng;

use super::common::Common;
use super::report;
use crate::config::{Platform, Settings, TerminalTraits, Warning, listed};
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
        settings.language = common.lang.unwrap_or(settings.language);
        settings.glyphs = common.glyphs.unwrap_or(settings.glyphs);
        settings.mouse &= !common.no_mouse;
        if let Some(name) = &common.theme {
            let Some(found) = settings.themes.find(name) else {
                let (name, names) = (text::excerpt(name), listed(settings.themes.names()));
                bail!(report::wrong_arguments(format!(
                    "there is no theme \"{name}\"; choose from {names}"
                )));
            };
            settings.theme = found.into();
        }
        if let Some(Err(fault)) = settings.themes.own(&settings.theme) {
            bail!("{fault}");
        }
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let terminal = TerminalTraits::detect(Platform::CURRENT, variable, sys_locale::get_locale);
        let setup = Self {
            config,
            settings,
            warnings,
            terminal,
        };
        if !setup.warnings.is_empty() {
            let words = setup.words();
            setup
                .warnings
                .iter()
                .for_each(|warning| report::warning(&warning.describe(&words)));
        }
        Ok(setup)
    }

    pub fn words(&self) -> Words {
        Words::new(self.terminal.language(&self.settings))
    }
}

pub fn random_seed() -> Seed {
    let by_the_clock = || {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_nanos() as u64
    };
    Seed(SysRng.try_next_u64().unwrap_or_else(|_| by_the_clock()))
}
