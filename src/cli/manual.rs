//! `completions` and `man`, both made from the arguments' own definitions.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;
use super::export;
use crate::config::{LevelName, Themes};

const PROGRAM: &str = env!("CARGO_PKG_NAME");
const DESCRIPTION: &str = "Open every cell that has no mine, by keys or with the mouse. \
    In the game, ? shows the rules and the keys.";

/// The end of the manual page, in roff.
const CLOSING_SECTIONS: &str = "\
.SH FILES
.TP
$XDG_CONFIG_HOME/tui\\-mines/config.toml
The settings, by default under ~/.config. Themes go in themes/ beside it.
.TP
$XDG_DATA_HOME/tui\\-mines/
Saved games and the history, by default under ~/.local/share.
.SH \"EXIT STATUS\"
0 on success, 2 for wrong arguments, and 1 for any other refusal.
";

pub fn completions(shell: Shell) -> Result<ExitCode> {
    // clap_complete panics if its output is a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_names(Args::command()),
        PROGRAM,
        &mut script,
    );

    // For bash, clap_complete spells the hyphen of our name in two ways, and they must match.
    let script = String::from_utf8_lossy(&script).replace("tui__subcmd__mines", "tui__mines");
    io::stdout().write_all(script.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Lists the built-in names of the flags that take other names too. Only the completions are made
/// from this command, since it would refuse a player's own level or theme.
fn with_names(command: Command) -> Command {
    command.mut_args(offer_names).mut_subcommands(with_names)
}

fn offer_names(flag: Arg) -> Arg {
    let names = match flag.get_long() {
        Some("level") => LevelName::built_in_keywords(),
        Some("theme") => Themes::built_in_names(),
        Some("format") => return flag.value_parser(clap::value_parser!(export::Format)),
        _ => return flag,
    };
    flag.value_parser(PossibleValuesParser::new(names))
}

/// Prints one page, with a section for each subcommand.
pub fn page() -> Result<ExitCode> {
    let mut page = Vec::new();
    let main = Man::new(Args::command().long_about(DESCRIPTION));
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    for subcommand in Args::command().get_subcommands() {
        page.extend(section(subcommand).bytes());
    }
    page.extend(CLOSING_SECTIONS.bytes());

    io::stdout().write_all(&page)?;
    Ok(ExitCode::SUCCESS)
}

/// A subcommand's help as a section in roff. Between `.nf` and `.fi`, lines keep their layout.
fn section(subcommand: &Command) -> String {
    let name = subcommand.get_name();
    let help = subcommand
        .clone()
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .bin_name(format!("{PROGRAM} {name}"))
        .render_help();

    let heading = name.to_uppercase();
    let body = help.to_string().replace('-', "\\-");
    format!(".SH {heading}\n.nf\n{body}.fi\n")
}
