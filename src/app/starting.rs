//! Changes the live game for another one, when a screen asks or the store answers.

use super::reducer::App;
use crate::formats::game_file::SavedGame;
use crate::record::GameId;
use crate::screens::{Effect, Nav, Start, default_spec, explain_refusal};
use crate::store::Query;

impl App {
    pub(super) fn start(&mut self, start: Start) {
        let default = default_spec(&self.cx);
        let game = self.cx.game_mut();
        match start {
            Start::Deal(spec) => game.deal(spec),
            Start::DefaultBoard => game.deal_over_stored_game(default),
            Start::SameSize => game.deal_again(default),
            Start::Retry => game.retry(),
            Start::Given(board) => game.start_board(board),
            Start::Branch(play, bookmark) => game.start_branch(*play, bookmark),
            Start::Daily => self.switch_to_daily(),
            // These cases may return early: they uncover the board, or wait for the store.
            Start::AsClassic(first_reveal) => {
                if let Err(illegal) = game.begin_classic(first_reveal) {
                    explain_refusal(illegal, &mut self.cx);
                }
                self.navigate(Nav::Back);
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
        self.show_live_game();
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
