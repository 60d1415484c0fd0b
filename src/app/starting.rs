//! Changes the live game for another one, when a screen asks or the store answers.

use super::reducer::App;
use crate::coach::Chapter;
use crate::engine::{Move, Pos, Spec};
use crate::formats::game_file::SavedGame;
use crate::generate::BoardKind;
use crate::live_game::LiveGame;
use crate::record::{Act, GameId};
use crate::screens::{Effect, Job, Nav, Start, default_spec, explain_refusal};
use crate::store::Query;

impl App {
    pub(super) fn start(&mut self, start: Start) {
        let default = default_spec(&self.cx);
        let own_kind = self.kind_from_learn(&start);
        self.cx.learning.dealt_kind = own_kind;
        let game = self.cx.game_mut();
        match start {
            Start::OfKind { spec, kind } if is_under_way_on(game, spec, kind) => {}
            Start::Deal(spec) | Start::OfKind { spec, .. } => game.deal(spec),
            Start::DefaultBoard => game.deal_over_stored_game(default),
            Start::SameSize => game.deal_again(default),
            Start::Retry => game.retry(),
            Start::Given(board) => game.start_board(board),
            Start::Branch(play, bookmark) => game.start_branch(*play, bookmark),
            Start::Daily => self.switch_to_daily(),
            // These cases may return early: they uncover the board, or wait for the store.
            Start::AsKind { kind, first_reveal } => {
                game.change_kind(kind);
                self.navigate(Nav::Back);
                self.begin_at(first_reveal);
                return;
            }
            Start::Continue if game.is_under_way() => {
                self.navigate(Nav::Back);
                return;
            }
            Start::Continue => {
                if !game.resume_replaced() {
                    self.cx.request(Effect::Ask(Query::Resume));
                    return;
                }
            }
        }
        if let Some(kind) = own_kind {
            self.cx.game_mut().change_kind(kind);
        }
        self.show_live_game();
    }

    /// The kind that this game gets in place of the settings' own.
    fn kind_from_learn(&self, start: &Start) -> Option<BoardKind> {
        let dealt_kind = self.cx.learning.dealt_kind;
        let live_kind = self.cx.game().play().record().rules.kind;
        match start {
            Start::OfKind { kind, .. } => Some(*kind),
            Start::SameSize if dealt_kind == Some(live_kind) => dealt_kind,
            Start::Retry | Start::Continue | Start::Branch(..) => dealt_kind,
            _ => None,
        }
    }

    fn begin_at(&mut self, first_reveal: Pos) {
        let reveal = Act::Move(Move::Reveal(first_reveal));
        if let Some(deal) = self.cx.game().promised_deal(first_reveal) {
            self.cx.start_job(Job::Deal(deal));
        } else if let Err(illegal) = self.cx.game_mut().apply(reveal) {
            explain_refusal(illegal, &mut self.cx);
        }
    }

    fn switch_to_daily(&mut self) {
        if self.cx.game_mut().resume_daily() {
            return;
        }
        // If the store has a try at today's board, it takes this one's place before the next frame.
        self.cx.game_mut().deal_daily();
        let today = self.cx.now.today();
        self.cx.request(Effect::Ask(Query::Daily(today)));
    }

    pub(super) fn resume_stored(&mut self, id: GameId, saved: SavedGame) {
        // A chapter's game may be left from an earlier run, and playing again still keeps its kind.
        let rules = saved.play.record().rules;
        if Chapter::of_game(rules).is_some() && rules.kind != self.cx.settings().game.kind {
            self.cx.learning.dealt_kind = Some(rules.kind);
        }
        self.cx.game_mut().resume(id, saved);
        self.show_live_game();
    }

    /// Other instances may have taken or left games since the last look.
    pub(super) fn look_for_game_to_continue(&mut self) {
        self.cx.game_mut().stored = None;
        if self.cx.game().continuable().is_none() {
            self.cx.request(Effect::Ask(Query::Unfinished));
        }
    }
}

fn is_under_way_on(game: &LiveGame, spec: Spec, kind: BoardKind) -> bool {
    let rules = game.play().record().rules;
    game.is_under_way() && game.daily().is_none() && rules.spec == spec && rules.kind == kind
}
