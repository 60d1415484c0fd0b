//! What the report's board shows and says at the playback's position.

use super::ReportScreen;
use super::ReportTab;
use crate::coach::{Happening, Moment, Reader};
use crate::config::Action;
use crate::engine::Face;
use crate::i18n::{Highlight, LitGroup};
use crate::screens::board_view::{Scene, plain_caption, step_caption};
use crate::screens::common::{Context, key_name};
use crate::solver::Proof;
use crate::widgets::board::{Banner, Caption, GameResult};
use crate::widgets::{Notice, Tone};

impl ReportScreen {
    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        let playback = &self.playback;
        let mut scene = self.view.scene(&playback.play, cx);
        if scene.message.is_none() && scene.caption.is_none() {
            scene.caption = self.moment_caption(cx);
            if scene.caption.is_none() {
                scene.message = Some(Notice::new(Tone::Quiet, self.guesses_text(cx)));
            }
        }
        if scene.is_verdict {
            self.retitle_verdict(&mut scene, cx);
        }
        if self.shows_odds_unasked() {
            scene.odds = self.view.assist.known_odds();
            // In a game without flags, the red of every mine found so far would drown the guess.
            scene.shows_sure_mines = self.view.assist.odds().is_some();
        }
        if self.page == ReportTab::Board {
            self.fill_panel(&mut scene, cx);
        }
        scene
    }

    fn fill_panel(&self, scene: &mut Scene, cx: &Context) {
        scene.panel.result = self.playback.result.map(|figures| GameResult {
            figures,
            banner: Banner::Outcome,
            news: Vec::new(),
            shows_lesser_figures: true,
        });
        if self.timeline_line(scene, cx).is_none() {
            scene.panel.brief = Some(self.playback.steps_label());
        }
        scene.clock = Some(self.playback.time.with_tenths());
    }

    fn title_of(&self, moment: &Moment, cx: &Context) -> String {
        let reader = self
            .report
            .as_ref()
            .map_or(Reader::Newcomer, |report| report.reader);
        match &moment.what {
            // The list beside it gives the time, for which a narrow caption has no room.
            Happening::Pause(pause) if self.page == ReportTab::Report => {
                cx.words().pause_title(pause, reader)
            }
            _ => cx.words().moment_title(moment, reader),
        }
    }

    /// A guess has the same title as in the list. The board's page also numbers it.
    fn retitle_verdict(&self, scene: &mut Scene, cx: &Context) {
        let Some(caption) = &mut scene.caption else {
            return;
        };
        let Some(moment) = self.playback.moment_ahead() else {
            return;
        };
        caption.title = self.title_of(moment, cx);
        if self.page == ReportTab::Board
            && let Some(number) = self.playback.guess_number()
        {
            let count = self.playback.guesses.len();
            caption.title = cx.words().guess_number(&caption.title, number, count);
        }
    }

    /// The proof of the move that ended the pause in view, unless the odds are shown instead.
    pub(super) fn shown_pause_proof(&self) -> Option<&Proof> {
        let Happening::Pause(pause) = &self.playback.moment_ahead()?.what else {
            return None;
        };
        if self.view.assist.odds().is_some() {
            return None;
        }
        pause.proof.as_ref()
    }

    /// What there is to say of a pause or a wrong flag. A guess has its verdict.
    fn moment_caption(&self, cx: &Context) -> Option<Caption> {
        let words = cx.words();
        let moment = self.playback.moment_ahead()?;
        let title = self.title_of(moment, cx);
        if let Some(proof) = self.shown_pause_proof() {
            // The last step shows first, because it is the one that reaches the move's cell.
            let explanation = words.explain_proof(proof);
            let last = explanation.steps.len() - 1;
            let step = step_caption(explanation, last + self.proof_step);
            return Some(Caption { title, ..step });
        }

        let mut groups = Vec::new();
        let text = match moment.what {
            Happening::Guess(_) => return None,
            Happening::Pause(_) => words.replay_pause(key_name(Action::Hint, cx)),
            Happening::WrongFlag(_) => {
                groups.push(LitGroup {
                    highlight: Highlight::WrongFlag,
                    cells: vec![moment.cell()],
                });
                words.replay_wrong_flag(cx.appearance.glyphs.face(Face::WrongFlag))
            }
        };
        Some(plain_caption(&title, text, groups))
    }

    fn guesses_text(&self, cx: &Context) -> String {
        let words = cx.words();
        let mut sentences = Vec::new();
        if self.report.is_none() {
            sentences.push(words.still_judging().into());
        } else if self.playback.guesses.is_empty() {
            sentences.push(words.no_guesses().into());
        } else {
            sentences.push(words.guess_count(self.playback.guesses.len()));
        }
        if let Some(warning) = words.mode_warning(self.playback.record.origin) {
            sentences.push(warning.into());
        }
        words.join(sentences)
    }
}
