//! The kind of board that a page is about.

use crate::coach::Trend;
use crate::record::{History, Standing};
use crate::screens::common::{Context, kind_name};
use crate::widgets::page::Page;

/// From this width on, a page has two tables side by side.
const WIDE_WINDOW: u16 = 116;
/// From this height on, every page has room for the charts.
const TALL_WINDOW: u16 = 34;

pub fn is_wide(cx: &Context) -> bool {
    cx.area.width >= WIDE_WINDOW
}

#[derive(Default)]
pub struct ChosenBoard {
    /// The index of its standing in the history.
    pub index: usize,
    pub trend: Trend,
}

impl ChosenBoard {
    pub fn new(index: usize, history: &History) -> Self {
        Self {
            index,
            trend: Trend::of(history, &history.standings[index]),
        }
    }

    pub fn standing<'a>(&self, history: &'a History) -> &'a Standing {
        &history.standings[self.index]
    }

    pub fn name(&self, history: &History, cx: &Context) -> String {
        let standing = self.standing(history);
        if standing.is_only_daily() {
            cx.words().daily_games().into()
        } else {
            kind_name(standing.rules, cx)
        }
    }

    /// A page with this board's name, and with its charts if the window is tall.
    pub fn empty_page<C>(&self, history: &History, cx: &Context) -> Page<'_, C> {
        Page {
            title: self.name(history, cx),
            has_arrows: history.standings.len() > 1,
            cards: Vec::new(),
            trend: (cx.area.height >= TALL_WINDOW).then_some(&self.trend),
            tables: Vec::new(),
            note: None,
        }
    }
}
