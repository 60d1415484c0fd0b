//! Hints, odds and verdicts: what the player has asked of the solver, and what it has answered.

mod paging;
mod showing;

pub use showing::Light;

use super::App;
use super::job::{Analysis, Job, Work};
use super::layout::is_usable;
use crate::config::Action;
use crate::engine::Status;
use crate::record::Act;
use crate::solver::{Hint, Odds, Proof};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Off,
    /// Whether a safe move exists, with its clues lit.
    Clues,
    /// The cell and its proof, at this page.
    Answer(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Assist {
    /// Of the position now on the table.
    analysis: Option<Analysis>,
    stage: Stage,
    shows_odds: bool,
}

impl Assist {
    /// The odds to lay over the board.
    pub fn odds(&self) -> Option<&Odds> {
        self.analysis.as_ref().filter(|_| self.shows_odds).map(|analysis| &analysis.odds)
    }

    fn hint(&self) -> Option<(&Hint, &Odds)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis.hint.as_ref()?, &analysis.odds))
    }
}

impl App {
    pub(super) fn next_hint(&mut self) {
        if self.table().assist.stage == Stage::Off && !self.may_ask(Action::Hint, Act::Hint) {
            return;
        }
        let pages = self.pages().len().max(1);
        let assist = &mut self.table_mut().assist;
        assist.stage = match assist.stage {
            Stage::Off => Stage::Clues,
            Stage::Clues => Stage::Answer(0),
            Stage::Answer(page) => Stage::Answer((page + 1) % pages),
        };
        self.point_at_hint();
    }

    pub(super) fn toggle_odds(&mut self) {
        if self.table().assist.shows_odds || self.may_ask(Action::Odds, Act::Odds) {
            let unasked = self.unasked_stage();
            let assist = &mut self.table_mut().assist;
            assist.shows_odds ^= true;
            assist.stage = if assist.shows_odds { Stage::Off } else { unasked };
        }
    }

    /// In a game under way, help goes on the record.
    fn may_ask(&mut self, key: Action, act: Act) -> bool {
        let table = self.table();
        match (table.game().status(), table.play.record().board.as_ref().map(|board| board.start)) {
            (Status::Fresh, None) => {
                self.warn(self.look.words.nothing_to_solve().to_owned());
                false
            }
            (Status::Fresh, Some(Some(start))) => {
                self.put_cursor(start);
                self.warn(self.look.words.start_is_safe(self.look.words.place(start)));
                false
            }
            (Status::Won, _) => false,
            (Status::Lost, _) => true,
            _ if self.playback().is_some() => true,
            _ => self.confirms_unranking(key) && self.log(act).is_ok(),
        }
    }

    /// Assist keys lie beside the play keys, so a ranked game takes two presses in a row.
    pub(super) fn confirms_unranking(&mut self, key: Action) -> bool {
        let is_at_stake = self.table.play.is_ranked() && self.table.is_under_way();
        let is_confirmed = !is_at_stake || self.warned_of.take() == Some(key);
        if !is_confirmed {
            self.warned_of = Some(key);
            self.warn(self.look.words.would_unrank(self.key_name(key)));
        }
        is_confirmed
    }

    /// A loss is explained at once.
    fn unasked_stage(&self) -> Stage {
        if self.table().game().status() == Status::Lost { Stage::Answer(0) } else { Stage::Off }
    }

    /// Drops whatever was known of the old position.
    pub(super) fn position_changed(&mut self) {
        if self.jobs.work() != Some(Work::Judging) {
            self.cancel_job();
        }
        let (stage, table) = (self.unasked_stage(), self.table_mut());
        let shows_odds = table.assist.shows_odds && !table.game().status().is_over();
        table.assist = Assist { analysis: None, stage, shows_odds };
    }

    pub(super) fn stop_assisting(&mut self) {
        self.cancel_job();
        self.table_mut().assist = Assist::default();
    }

    /// Starts the solver if the screen wants something that it does not have yet.
    pub(super) fn request_analysis(&mut self) {
        let table = self.table();
        let wants_hint = table.assist.stage != Stage::Off && table.assist.hint().is_none();
        let wants_odds = table.assist.shows_odds && table.assist.analysis.is_none();
        let unjudged = self.playback().filter(|playback| playback.guesses.is_none());
        match (self.jobs.work(), unjudged) {
            // What is asked for now goes before the judging of a whole game, which starts again.
            (None | Some(Work::Judging), _) if wants_hint || wants_odds => {
                self.start_job(Job::Analyse {
                    view: table.play.view(),
                    hint_near: wants_hint.then_some(table.cursor),
                });
            }
            (None, Some(playback)) => self.start_job(Job::Judge(Box::new(playback.record.clone()))),
            _ => {}
        }
    }

    pub(super) fn on_analysed(&mut self, analysis: Option<Analysis>) {
        match analysis {
            Some(_) => self.table_mut().assist.analysis = analysis,
            None => self.stop_assisting(),
        }
        // The cursor stays on the mine that was hit.
        if self.table().game().status() != Status::Lost {
            self.point_at_hint();
        }
    }

    fn point_at_hint(&mut self) {
        let assist = &self.table().assist;
        match (assist.stage, assist.hint()) {
            (
                Stage::Answer(_),
                Some((&(Hint::Safe(Proof { cell, .. }) | Hint::Guess(cell, _)), _)),
            ) => self.put_cursor(cell),
            // Lit clues are no use off screen.
            (Stage::Clues, Some((Hint::Safe(proof), _))) => {
                let clue = proof.steps.last().and_then(|step| step.clues.first()).copied();
                if let Some(clue) =
                    clue.filter(|&clue| is_usable(self.area) && !self.board_layout().shows(clue))
                {
                    self.put_cursor(clue);
                }
            }
            _ => {}
        }
    }
}
