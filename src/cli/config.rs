//! `config show`, `config path` and `config init`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::common::Common;
use super::setup::Setup;
use crate::config;
use crate::store::{ConfigFile, shown};

#[derive(Clone, Copy, Debug, clap::Subcommand)]
pub enum ConfigCommand {
    /// Print the settings in force, as TOML
    Show,
    /// Print the config file's path
    Path,
    /// Write a config file with every setting commented out
    Init,
}

pub fn run(common: &Common, command: ConfigCommand) -> Result<ExitCode> {
    let file = ConfigFile::locate(common.config.clone());
    let output = match command {
        ConfigCommand::Show => config::show(&Setup::load(common)?.settings),
        ConfigCommand::Path => shown(file.path()?) + "\n",
        ConfigCommand::Init => shown(file.init()?) + "\n",
    };
    io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
