//! The commands that take over the terminal: playing, `replay` and `learn`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::board_options::{KindOptions, SizeOptions, parse_seed};
use super::common::Common;
use super::setup::{Setup, random_seed};
use super::{report, source};
use crate::app::{Launch, Opening};
use crate::engine::Board;
use crate::formats::Content;
use crate::generate::Seed;
use crate::runtime;
use crate::store::{DataFolder, GameStore, Loaded, Stored, shown};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Board")]
pub struct PlayArgs {
    #[command(flatten)]
    size: SizeOptions,
    #[command(flatten)]
    kind: KindOptions,
    /// Deal the first board as `generate --seed N` does
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Play exactly this board: a file, a share code or a link
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["size", "seed"])]
    board: Option<PathBuf>,
    /// Play today's board, the same for everyone
    #[arg(long, conflicts_with_all = ["size", "seed", "board"])]
    daily: bool,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["size", "seed", "board", "daily"])]
    resume: bool,
}

pub fn run(common: &Common, args: &PlayArgs) -> Result<ExitCode> {
    let mut setup = Setup::load(common)?;
    args.kind.apply(&mut setup.settings);
    let store = GameStore::new(DataFolder::locate());
    if args.resume {
        return resume(setup, store);
    }

    // A survey reads the unfinished games, so it is made only if it is needed, and only once.
    let mut survey = None;
    let opening = if let Some(source) = &args.board {
        Opening::Board(read_board(source).with_context(|| shown(source))?)
    } else if args.daily {
        Opening::Daily
    } else if args.size.asks_for_the_form() {
        survey = Some(store.survey());
        Opening::CustomForm
    } else if args.size.is_empty() && args.seed.is_none() {
        survey = Some(store.survey());
        Opening::Menu
    } else {
        let spec = args.size.spec(&setup.settings, || {
            let stored = survey.insert(store.survey());
            stored.last_played
        })?;
        Opening::Deal(spec)
    };

    let stored = survey.unwrap_or_else(|| store.bests_only());
    launch(setup, store, stored, opening, args.seed.map(Seed))
}

fn read_board(source: &Path) -> Result<Board> {
    let content = source::read(source)?;
    source::board_of(&content).cloned()
}

fn resume(setup: Setup, mut store: GameStore) -> Result<ExitCode> {
    let stored = store.survey_to_resume();
    if stored.unfinished.is_some() {
        return launch(setup, store, stored, Opening::Resume, None);
    }

    if let Some(folder) = stored.damages.iter().find(|damage| damage.is_folder()) {
        bail!(
            "cannot read {}: {}; make it a folder that you can read",
            shown(&folder.path),
            folder.cause
        );
    }
    for damage in &stored.damages {
        report::warning(&damage.to_string());
    }
    bail!(
        "there is no unfinished game, or another instance is playing it; start one without --resume"
    )
}

pub fn replay(common: &Common, game: &Path) -> Result<ExitCode> {
    let setup = Setup::load(common)?;
    let Content::Game(play) = source::read(game).with_context(|| shown(game))? else {
        bail!(
            "{}: it is a board, with no moves to replay; play it with --board",
            shown(game)
        );
    };
    open(setup, Opening::Review(play.record().clone()))
}

pub fn learn(common: &Common) -> Result<ExitCode> {
    open(Setup::load(common)?, Opening::Learn)
}

/// Opens a screen that lies over the main menu.
pub fn open(setup: Setup, opening: Opening) -> Result<ExitCode> {
    let store = GameStore::new(DataFolder::locate());
    let stored = store.survey();
    launch(setup, store, stored, opening, None)
}

fn launch(
    setup: Setup,
    store: GameStore,
    stored: Stored,
    opening: Opening,
    first_seed: Option<Seed>,
) -> Result<ExitCode> {
    runtime::require_terminal()?;

    let mut loaded = vec![
        Loaded::Bests(stored.bests),
        Loaded::Unfinished(stored.unfinished),
        Loaded::Dailies {
            unfinished: stored.unfinished_dailies,
            resumed: None,
        },
    ];
    loaded.extend(store.unreported(stored.damages));

    let launch = Launch {
        settings: setup.settings,
        warnings: setup.warnings,
        terminal: setup.terminal,
        opening,
        entropy: random_seed(),
        first_seed,
        last_played: stored.last_played,
        loaded,
    };
    runtime::run(launch, setup.config, store)
}
