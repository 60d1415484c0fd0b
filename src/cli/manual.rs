//! `completions` and `man`, both made from the arguments' own definitions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Args;

const DESCRIPTION: &str = "Open every cell that has no mine, by keys or with the mouse. In the game, ? shows the rules and the keys.";
const FILES: &str = "\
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

pub fn completions(shell: Shell) -> io::Result<()> {
    // clap_complete panics if its output is a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Args::command(),
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    // For bash, clap_complete spells the hyphen of our name in two ways, and they must match.
    let script = String::from_utf8_lossy(&script).replace("tui__subcmd__mines", "tui__mines");
    io::stdout().write_all(script.as_bytes())
}

/// One page, with a section for each subcommand.
pub fn page() -> io::Result<()> {
    let mut page = Vec::new();
    let main = Man::new(Args::command().long_about(DESCRIPTION));
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    for command in Args::command().get_subcommands() {
        let mut help = command
            .clone()
            .disable_help_flag(true)
            .disable_help_subcommand(true);
        help = help.bin_name(format!("{} {}", env!("CARGO_PKG_NAME"), command.get_name()));
        let text = help.render_help().to_string().replace('-', "\\-");
        writeln!(
            page,
            ".SH {}\n.nf\n{text}.fi",
            command.get_name().to_uppercase()
        )?;
    }
    page.extend(FILES.bytes());
    io::stdout().write_all(&page)
}
