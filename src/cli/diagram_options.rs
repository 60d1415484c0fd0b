//! The options that say what a position's text leaves out: its mine count, and its cut sides.

use crate::engine::Size;
use crate::formats::text;
use crate::study::{Cuts, Diagram, Side};

const MOST_MINES: i64 = Size::MAX_SIDE as i64 * Size::MAX_SIDE as i64;

#[derive(Debug, Default, clap::Args)]
pub struct DiagramOptions {
    /// The mines of the whole board, flagged or not; it overrides a header's count
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = clap::value_parser!(u16).range(0..=MOST_MINES)
    )]
    mines: Option<u16>,
    /// The sides at which the position is cut from a larger board: all, or some of
    /// top,bottom,left,right; the mine count is then not used
    #[arg(long, value_name = "SIDES", value_parser = parse_cuts)]
    cut: Option<Cuts>,
}

impl DiagramOptions {
    /// An option that was not given leaves the diagram as its text had it.
    pub fn apply(&self, diagram: &mut Diagram) {
        if let Some(mines) = self.mines {
            diagram.mines = Some(mines.into());
        }
        if let Some(cuts) = self.cut {
            diagram.cuts = cuts;
        }
    }

    /// Whether a count was given in vain, because the diagram is a crop.
    pub fn has_unused_count(&self, diagram: &Diagram) -> bool {
        self.mines.is_some() && diagram.count().is_none()
    }
}

fn parse_cuts(typed: &str) -> Result<Cuts, &'static str> {
    let typed: String = typed
        .to_ascii_lowercase()
        .chars()
        .map(text::narrow)
        .collect();
    if typed == "all" {
        return Ok(Cuts::ALL);
    }
    let sides = typed.split(',').map(|name| name.trim().parse::<Side>());
    sides
        .collect::<Result<Cuts, _>>()
        .or(Err("write all, or some of top,bottom,left,right"))
}
