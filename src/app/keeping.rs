//! Keeps games: what to save and when, which game Continue offers, and which is abandoned.

use jiff::Timestamp;

use super::{App, Effect, FileFault, Loaded, Notice, Query, Save, Table, Tone, Unfinished};
use crate::engine::{IllegalMove, Spec};
use crate::formats::game_file::Bookmark;
use crate::record::{Act, Bests, Entry, GameId, Millis, Origin, Summary};

/// The game that the new board on the table will replace, at its first reveal.
#[derive(Debug)]
enum Replaced {
    Held(Box<Table>),
    Stored(Unfinished),
}

#[derive(Debug, Default)]
pub struct Keeping {
    pub bests: Bests,
    pub stored: Option<Unfinished>,
    pub fault: Option<FileFault>,
    replaced: Option<Replaced>,
}

impl App {
    fn save(&mut self, save: Save) {
        self.effects.push(Effect::Save(save));
    }

    /// The one way in which the game on the table changes.
    pub(super) fn log(&mut self, act: Act) -> Result<(), IllegalMove> {
        let (entry, logged) =
            (Entry { at: self.table.clock.elapsed(), act }, self.table.play.record().entries.len());
        let result = self.table.play.apply(entry);
        match self.table.id.clone() {
            _ if self.table.play.record().entries.len() == logged => {}
            Some(id) => self.save(Save::Append(id, entry)),
            None => self.save_if_begun(),
        }
        result
    }

    /// A board never begun leaves no trace.
    pub(super) fn save_if_begun(&mut self) {
        if !self.table.play.is_begun() {
            return;
        }
        let id = GameId::new(self.now.wall, self.dice.seed());
        self.table.id = Some(id.clone());
        // A branch is begun by one key, with no fresh board to turn back from: it ends no game.
        match (self.keeping.replaced.take(), self.table.play.record().origin) {
            (Some(Replaced::Held(table)), Origin::Branch) => {
                self.effects.extend(table.id.map(Save::Release).map(Effect::Save))
            }
            (Some(Replaced::Held(table)), _) => self.end(ending(&table, self.now.wall)),
            (None, _) | (Some(Replaced::Stored(_)), Origin::Branch) => {}
            (Some(Replaced::Stored(game)), _) => self.save(Save::Abandon(game, self.now.wall)),
        }
        self.save(Save::Begin(id, Box::new(self.table.play.record().clone())));
    }

    fn end(&mut self, ending: Option<(Summary, usize)>) {
        if let Some((summary, entries)) = ending {
            self.keeping.bests.add(&summary);
            self.save(Save::End { summary, entries });
        }
    }

    /// Enters the win or loss on the table into the history.
    pub(super) fn record_result(&mut self) {
        let rules = self.table.play.record().rules;
        let best_before = self.keeping.bests.time(rules);
        self.end(ending(&self.table, self.now.wall));
        self.table.id = None;
        self.table.conclude(Some(self.now.uptime), self.keeping.bests.time(rules) != best_before);
    }

    /// Another copy may have set a better time, which this one learns of only after the win.
    pub fn is_new_best(&self) -> bool {
        let table = self.table();
        let is_still_best =
            self.keeping.bests.time(table.play.record().rules) == Some(table.play.time());
        table.result.is_some_and(|result| result.is_best) && is_still_best
    }

    pub fn best_time(&self) -> Option<Millis> {
        self.keeping.bests.time(self.table().play.record().rules)
    }

    /// Notes the cursor and the clock, which no move has.
    pub(super) fn bookmark(&mut self) {
        if let Some(id) = self.table.id.clone() {
            self.save(Save::Bookmark(
                id,
                Bookmark { clock: self.table.clock.elapsed(), cursor: self.table.cursor },
            ));
        }
    }

    /// Puts a game on the table. One that was under way there is held for Continue.
    pub(super) fn lay(&mut self, table: Table) {
        self.bookmark();
        self.table.clock.advance(self.now.uptime, false);
        self.last_played = Some(table.game().spec());
        let old = std::mem::replace(&mut self.table, table);
        if old.is_under_way() {
            self.keeping.replaced = Some(Replaced::Held(Box::new(old)));
        }
        self.show_board();
        self.centre_on_cursor();
    }

    /// The size and clock of the game that Continue goes on with.
    pub(super) fn continuable(&self) -> Option<(Spec, Millis)> {
        let of_table = |table: &Table| (table.game().spec(), table.clock.elapsed());
        match &self.keeping.replaced {
            _ if self.table.is_under_way() => Some(of_table(&self.table)),
            Some(Replaced::Held(table)) => Some(of_table(table)),
            _ => self.keeping.stored.as_ref().map(|game| (game.spec, game.clock)),
        }
    }

    /// Other copies may have taken or left games since the last look.
    pub(super) fn look_for_stored_game(&mut self) {
        self.keeping.stored = None;
        if self.continuable().is_none() {
            self.effects.push(Effect::Ask(Query::Unfinished));
        }
    }

    pub(super) fn continue_game(&mut self) {
        match self.keeping.replaced.take() {
            _ if self.table.is_under_way() => self.show_board(),
            Some(Replaced::Held(table)) => self.lay(*table),
            _ => self.effects.push(Effect::Ask(Query::Resume)),
        }
    }

    /// Play in the main menu replaces the game that Continue offers.
    pub(super) fn replace_stored_game(&mut self) {
        if let Some(stored) = self.keeping.stored.take() {
            self.keeping.replaced = Some(Replaced::Stored(stored));
        }
    }

    pub(super) fn on_loaded(&mut self, loaded: Loaded) {
        match loaded {
            Loaded::Unfinished(stored) => self.keeping.stored = stored,
            Loaded::Resumed(resumed) => {
                self.keeping.stored = None;
                match resumed {
                    Some((id, saved)) => {
                        self.lay(Table::resumed(Some(id), saved.play, saved.bookmark))
                    }
                    None => self.warn(self.look.words.nothing_to_resume().to_owned()),
                }
            }
            Loaded::Game(play) => self.open_viewer(play.record().clone()),
            // This run's own results count even if they could not be saved.
            Loaded::Bests(bests) => {
                bests.games().for_each(|game| self.keeping.bests.add(game));
                self.last_played = self.last_played.or(bests.latest.map(|game| game.rules.spec));
            }
            Loaded::History { history, skipped } => self.on_history(history, skipped),
            Loaded::Skipped(files) => {
                self.warn(self.look.words.game_skipped(files.len(), files.join(" ")))
            }
        }
    }

    pub(super) fn on_save_fault(&mut self, fault: Option<FileFault>) {
        self.keeping.fault = fault;
        self.notice = self.save_warning().or(self.notice.take());
    }

    pub fn is_saving(&self) -> bool {
        self.keeping.fault.is_none()
    }

    pub(super) fn save_warning(&self) -> Option<Notice> {
        let words = &self.look.words;
        Some(Notice::new(
            Tone::Warning,
            words.game_not_saved(self.keeping.fault.as_ref()?.describe(words)),
        ))
    }
}

/// A saved game's summary, and the number of its entries.
fn ending(table: &Table, now: Timestamp) -> Option<(Summary, usize)> {
    Some((Summary::of(table.id.clone()?, &table.play, now), table.play.record().entries.len()))
}
