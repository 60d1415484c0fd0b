//! Sets up the [`Scene`] that every board has, before its screen adds to it.

use super::answers;
use super::scene::Scene;
use super::view::BoardView;
use crate::config::Action;
use crate::engine::{Face, Status};
use crate::i18n::{Highlight, LitGroup};
use crate::record::{Origin, Play};
use crate::screens::common::{Context, key_name};
use crate::widgets::Notice;
use crate::widgets::board::{Caption, Panel, TileSize};

impl BoardView {
    /// The frame as every board has it, with a message only if the player has asked for one.
    pub fn scene<'a>(&'a self, play: &'a Play, cx: &Context) -> Scene<'a> {
        let layout = self.layout(cx);
        let caption = self.caption(play, cx);
        let mut scene = Scene {
            game: play.game(),
            cursor: self.cursor,
            shows_cursor: true,
            odds: None,
            shows_sure_mines: true,
            clock: None,
            pressed: None,
            celebration: None,
            panel: panel(play, cx),
            message: self.urgent_message(cx),
            is_verdict: caption.is_some() && self.assist.shown_verdict().is_some(),
            caption,
            marked: marked_start(play),
            layout,
        };
        // The colours of the odds would drown those of a hint.
        if scene.caption.is_none() {
            scene.odds = self.assist.odds();
            if scene.message.is_none() {
                scene.message = self.odds_message(scene.layout.tile, cx);
            }
        }

        let words = cx.words();
        if let Some(warning) = words.mode_warning(play.record().origin) {
            scene.add_to_verdict(warning.into(), words);
        }
        if self.assist.verdict_proof().is_some() {
            let offer = words.key_shows_why(key_name(Action::Hint, cx));
            scene.offer_in_verdict(offer, words);
        }
        scene
    }

    /// A verdict stands where the message would, so it gives way to a notice.
    fn caption(&self, play: &Play, cx: &Context) -> Option<Caption> {
        if self.assist.shown_verdict().is_some() && cx.notice.is_some() {
            return None;
        }
        if play.record().rules.kind.is_no_luck()
            && let Some(caption) = answers::free_guess_caption(&self.assist, cx)
        {
            return Some(caption);
        }
        answers::caption(&self.assist, cx)
    }

    /// The prompt, the answer to the last key, or the progress of a job.
    fn urgent_message(&self, cx: &Context) -> Option<Notice> {
        if let Some(prompt) = &self.go_to {
            return Some(prompt.notice(self.size, cx));
        }
        cx.notice.clone().or_else(|| cx.job_progress())
    }

    fn odds_message(&self, tile: TileSize, cx: &Context) -> Option<Notice> {
        let odds = self.assist.odds()?;
        Some(answers::odds_message(odds, self.cursor, tile, cx))
    }
}

fn panel(play: &Play, cx: &Context) -> Panel {
    let words = cx.words();
    let record = play.record();
    let title = match record.origin {
        Origin::Daily => words.menu_daily(),
        _ => cx
            .settings()
            .levels
            .name_of(record.rules.spec)
            .label(&words),
    };
    let best = cx.game().bests().time(record.rules);
    Panel::of_game(title, play, best, words)
}

/// A board that was dealt beforehand shows its safe start until the first reveal. A no-luck game
/// shows it until it is open, since a guess that passes it over is needless.
pub(super) fn marked_start(play: &Play) -> Option<LitGroup> {
    let start = play.record().board.as_ref()?.start?;
    let game = play.game();
    let is_shown = match game.status() {
        Status::Fresh => true,
        Status::Playing => play.record().rules.kind.is_no_luck(),
        Status::Won | Status::Lost => false,
    };
    if !is_shown || game.face(start) != Face::Covered {
        return None;
    }
    Some(LitGroup {
        highlight: Highlight::Safe,
        cells: vec![start],
    })
}
