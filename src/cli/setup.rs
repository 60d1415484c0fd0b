//! What every command starts from: the settings, the terminal's traits, and a seed.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Result;
use rand::TryRng;
use rand::rngs::SysRng;

use super::args::Common;
use super::report;
use crate::config::{Settings, TerminalTraits, Warning};
use crate::generate::Seed;
use crate::i18n::{Language, Words};
use crate::store::ConfigFile;

pub struct Setup {
    pub settings: Settings,
    pub warnings: Vec<Warning>,
    pub terminal: TerminalTraits,
}

impl Setup {
    /// The defaults, then the file, then the flags.
    pub fn load(common: &Common) -> Result<Self> {
        let (mut settings, warnings) = ConfigFile::locate(common.config.clone()).load()?;
        settings.glyphs = common.glyphs.unwrap_or(settings.glyphs);
        settings.mouse &= !common.no_mouse;
        let terminal = TerminalTraits::detect(|name| {
            std::env::var(name).ok().filter(|value| !value.is_empty())
        });
        if !warnings.is_empty() {
            let words = Words::new(Language::English);
            warnings.iter().for_each(|warning| report::warning(&warning.describe(&words)));
        }
        Ok(Self { settings, warnings, terminal })
    }
}

pub fn random_seed() -> Seed {
    let by_the_clock =
        || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos() as u64;
    Seed(SysRng.try_next_u64().unwrap_or_else(|_| by_the_clock()))
}
