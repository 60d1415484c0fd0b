//! `study`, which opens the Study screen.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::common::Common;
use super::diagram_options::DiagramOptions;
use super::play;
use super::setup::Setup;
use super::source::{self, Studied};
use crate::app::Opening;
use crate::formats::ReadDiagram;
use crate::screens::diagram_of;
use crate::store::shown;
use crate::study::editor::Editor;

#[derive(Debug, clap::Args)]
pub struct StudyArgs {
    /// A position's file, or a game, which opens before its fatal move: last, an id of the history, or a file
    source: Option<PathBuf>,
    #[command(flatten)]
    options: DiagramOptions,
}

pub fn run(common: &Common, args: &StudyArgs) -> Result<ExitCode> {
    let setup = Setup::load(common)?;
    let mut brought = match &args.source {
        Some(source) => read(source).with_context(|| shown(source))?,
        None => Editor::default().diagram().clone().into(),
    };
    args.options.apply(&mut brought.diagram);
    play::open(setup, Opening::Study(Some(brought)))
}

fn read(source: &Path) -> Result<ReadDiagram> {
    Ok(match source::read_for_study(source)? {
        Studied::Position(read) => read,
        Studied::Game(play) => diagram_of(&play).into(),
    })
}
