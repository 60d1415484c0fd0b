//! The commands that take over the terminal: playing, and `replay`.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::board_options::{KindOptions, SizeOptions, seed};
use super::common::Common;
use super::setup::{Setup, random_seed};
use super::{report, source};
use crate::app::{Launch, Opening};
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
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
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

pub fn run(common: &Common, args: PlayArgs) -> Result<ExitCode> {
    let mut setup = Setup::load(common)?;
    args.kind.apply(&mut setup.settings);
    let mut store = GameStore::new(DataFolder::locate());
    let surveyed = if args.resume {
        store.survey_to_resume().into()
    } else {
        OnceCell::new()
    };
    let survey = || surveyed.get_or_init(|| store.survey());
    let opening = match &args.board {
        Some(source) => Opening::Board(
            source::read(source)
                .and_then(|content| source::board_of(&content).cloned())
                .with_context(|| shown(source))?,
        ),
        None if args.daily => Opening::Daily,
        None if args.resume && survey().unfinished.is_some() => Opening::Resume,
        None if args.resume => {
            if let Some(folder) = survey().damages.iter().find(|damage| damage.is_folder()) {
                let (path, cause) = (shown(&folder.path), &folder.cause);
                bail!("cannot read {path}: {cause}; make it a folder that you can read");
            }
            survey()
                .damages
                .iter()
                .for_each(|damage| report::warning(&damage.to_string()));
            bail!(
                "there is no unfinished game, or another instance is playing it; start one without --resume"
            )
        }
        None if args.size.asks_for_the_form() => Opening::CustomForm,
        None if args.size.is_empty() && args.seed.is_none() => Opening::Menu,
        None => Opening::Deal(args.size.spec(&setup.settings, || survey().last_played)?),
    };
    let stored = surveyed.into_inner().unwrap_or_else(|| match opening {
        Opening::Menu | Opening::CustomForm => store.survey(),
        _ => store.bests_only(),
    });
    launch(setup, store, stored, opening, args.seed.map(Seed))
}

pub fn replay(common: &Common, game: &Path) -> Result<ExitCode> {
    let (setup, store) = (Setup::load(common)?, GameStore::new(DataFolder::locate()));
    let Content::Game(play) = source::read(game).with_context(|| shown(game))? else {
        bail!(
            "{}: it is a board, with no moves to replay; play it with --board",
            shown(game)
        );
    };
    let stored = store.survey();
    launch(
        setup,
        store,
        stored,
        Opening::Review(play.record().clone()),
        None,
    )
}

pub fn learn(common: &Common) -> Result<ExitCode> {
    let (setup, store) = (Setup::load(common)?, GameStore::new(DataFolder::locate()));
    let stored = store.survey();
    launch(setup, store, stored, Opening::Learn, None)
}

fn launch(
    setup: Setup,
    store: GameStore,
    stored: Stored,
    opening: Opening,
    first_seed: Option<Seed>,
) -> Result<ExitCode> {
    runtime::require_terminal()?;
    let Setup {
        config,
        settings,
        warnings,
        terminal,
    } = setup;
    let Stored {
        bests,
        unfinished,
        unfinished_dailies,
        last_played,
        damages,
    } = stored;
    let dailies = Loaded::Dailies {
        unfinished: unfinished_dailies,
        resumed: None,
    };
    let loaded = [
        Loaded::Bests(bests),
        Loaded::Unfinished(unfinished),
        dailies,
    ]
    .into_iter()
    .chain(store.unreported(damages))
    .collect();
    runtime::run(
        Launch {
            settings,
            warnings,
            terminal,
            opening,
            entropy: random_seed(),
            first_seed,
            last_played,
            loaded,
        },
        config,
        store,
    )
}
