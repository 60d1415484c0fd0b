//! The live game: its moves, what is saved of them, and the game that it replaces.

use jiff::civil::Date;

use super::attempt::{Attempt, Ending};
use super::clock::{Clock, Now};
use super::dealing::{Dealer, NoGuessDeal};
use super::results::Results;
use super::tool::Tool;
use crate::config::GameOptions;
use crate::engine::{Board, Face, IllegalMove, Minefield, Move, Pos, Spec, Status};
use crate::formats::game_file::{Bookmark, SavedGame};
use crate::generate::{self, BoardKind, Dice, Seed};
use crate::record::{Act, Bests, DailyTry, Entry, Figures, GameId, Millis, Origin, Play, Summary};
use crate::store::{Save, Unfinished};

/// A game that stays unfinished until the new board's first reveal abandons it.
#[derive(Debug)]
enum Replaced {
    InMemory(Box<Attempt>),
    Stored(Unfinished),
}

/// What is known of a live game on a daily board.
#[derive(Clone, Copy, Debug)]
pub struct LiveDaily {
    pub date: Date,
    pub is_practice: bool,
}

#[derive(Debug)]
pub struct LiveGame {
    current: Attempt,
    replaced: Option<Replaced>,
    /// The newest unfinished game on disk that no other instance is playing.
    pub stored: Option<Unfinished>,
    pub last_played: Option<Spec>,
    results: Results,
    dealer: Dealer,
    now: Now,
    saves: Vec<Save>,
}

impl LiveGame {
    /// Until the first deal, an undealt Easy board stands in for the game.
    pub fn new(dealer: Dealer, last_played: Option<Spec>, now: Now) -> Self {
        Self {
            current: Attempt::undealt(dealer.rules(Spec::EASY), Origin::Random, Seed(0)),
            replaced: None,
            stored: None,
            last_played,
            results: Results::default(),
            dealer,
            now,
            saves: Vec::new(),
        }
    }

    pub fn play(&self) -> &Play {
        &self.current.play
    }

    pub fn clock(&self) -> Clock {
        self.current.clock
    }

    pub fn cursor(&self) -> Pos {
        self.current.cursor
    }

    pub fn tool(&self) -> Tool {
        self.current.tool
    }

    pub fn ending(&self) -> Option<Ending> {
        self.current.ending
    }

    pub fn is_under_way(&self) -> bool {
        self.current.is_under_way()
    }

    pub fn bests(&self) -> &Bests {
        self.results.bests()
    }

    pub fn daily(&self) -> Option<LiveDaily> {
        let Attempt { id, ended_as, daily_date, .. } = &self.current;
        let (date, id) = ((*daily_date)?, id.as_ref().or(ended_as.as_ref()));
        let is_practice = !self.current.is_daily() || self.bests().dailies.is_practice(date, id);
        Some(LiveDaily { date, is_practice })
    }

    /// Another instance may have set a better time, which this one learns of only after the win.
    pub fn is_new_best(&self) -> bool {
        let best = self.bests().time(self.play().record().rules);
        let has_improved = self.ending().is_some_and(|ending| ending.earlier_best != best);
        has_improved && best == Some(self.play().time())
    }

    /// The size and the clock of the game that Continue offers.
    pub fn continuable(&self) -> Option<(Spec, Millis)> {
        match self.continuable_in_memory() {
            Some(game) => Some((game.play.game().spec(), game.clock.elapsed())),
            None => self.stored.as_ref().map(|game| (game.spec, game.clock)),
        }
    }

    /// Whether the game that Continue offers is a try at a daily board.
    pub fn continues_daily(&self) -> bool {
        match self.continuable_in_memory() {
            Some(game) => game.is_daily(),
            None => self.stored.as_ref().is_some_and(|game| game.is_daily),
        }
    }

    fn continuable_in_memory(&self) -> Option<&Attempt> {
        match &self.replaced {
            _ if self.is_under_way() => Some(&self.current),
            Some(Replaced::InMemory(attempt)) => Some(attempt),
            _ => None,
        }
    }

    pub fn take_saves(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.saves)
    }

    /// The clock runs only while a game under way can be seen.
    pub fn set_time(&mut self, now: Now, is_in_view: bool) {
        self.now = now;
        match is_in_view && self.is_under_way() {
            true => self.current.clock.run(now.uptime),
            false => self.current.clock.stop(now.uptime),
        }
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.current.tool = tool;
    }

    pub fn set_cursor(&mut self, cursor: Pos) {
        self.current.cursor = cursor;
    }

    /// A board whose mines are not dealt yet takes the new options too.
    pub fn set_options(&mut self, options: GameOptions) {
        self.dealer.options = options;
        self.current.play.amend_rules(self.dealer.rules(self.play().game().spec()));
    }

    /// This run's own results are added to the stored bests, unless they are among them already.
    pub fn add_bests(&mut self, stored: Bests) {
        self.last_played = self.last_played.or(stored.latest.as_ref().map(|game| game.rules.spec));
        self.results.set_stored(stored, self.now.wall);
    }

    pub fn add_unfinished_dailies(&mut self, tries: Vec<DailyTry>) {
        tries.into_iter().for_each(|begun| self.results.add_begun(begun));
    }
}

/// The ways to start another game.
impl LiveGame {
    pub fn deal(&mut self, spec: Spec) {
        let attempt = self.dealer.random(spec);
        self.switch_to(attempt);
    }

    /// Deals a board whose first reveal also abandons the stored game that Continue offers, unless
    /// that is a daily one.
    pub fn deal_over_stored_game(&mut self, spec: Spec) {
        let stored = self.stored.take_if(|game| !game.is_daily);
        self.replaced = stored.map(Replaced::Stored).or(self.replaced.take());
        self.deal(spec);
    }

    /// Deals the same size again. The daily board is no level, so `default` follows it.
    pub fn deal_again(&mut self, default: Spec) {
        let same = self.play().game().spec().dealable();
        self.deal(if self.current.daily_date.is_some() { default } else { same });
    }

    pub fn start_board(&mut self, board: Board) {
        self.switch_to(self.dealer.given(board));
    }

    /// Goes on with a try at today's board. Returns false if none is under way in memory.
    pub fn resume_daily(&mut self) -> bool {
        let today = Some(self.now.today());
        let is_todays = |game: &Attempt| game.is_daily() && game.daily_date == today;
        self.continuable_in_memory().is_some_and(is_todays)
            && (self.is_under_way() || self.resume_replaced())
    }

    pub fn deal_daily(&mut self) {
        if let Some(board) = generate::daily(self.now.today()) {
            self.switch_to(Dealer::daily(self.now.today(), board));
        }
    }

    pub fn retry(&mut self) {
        let record = self.play().record();
        self.switch_to(match (record.board.clone(), self.current.daily_date) {
            (Some(board), Some(date)) => Dealer::daily(date, board),
            (Some(board), None) => Attempt::dealt(record.rules, Origin::Retry, board),
            (None, _) => Attempt::undealt(record.rules, record.origin, self.current.seed),
        });
    }

    /// Plays on from a position of another game, as an unranked branch.
    pub fn start_branch(&mut self, from: &Play, bookmark: Bookmark) {
        self.switch_to(Attempt::resumed(None, from.branch(), bookmark, self.now));
        self.begin_saving();
    }

    pub fn resume(&mut self, id: GameId, saved: SavedGame) {
        self.switch_to(Attempt::resumed(Some(id), saved.play, saved.bookmark, self.now));
        if let Some(Replaced::InMemory(old)) = self.replaced.take() {
            self.saves.extend(old.id.map(Save::Release));
        }
    }

    /// Goes back to the game that this board replaced. Returns false if none is in memory.
    pub fn resume_replaced(&mut self) -> bool {
        let Some(Replaced::InMemory(attempt)) = self.replaced.take() else { return false };
        self.switch_to(*attempt);
        true
    }

    fn switch_to(&mut self, attempt: Attempt) {
        self.save_bookmark();
        self.current.clock.stop(self.now.uptime);
        if attempt.daily_date.is_none() {
            self.last_played = Some(attempt.play.game().spec());
        }
        let old = std::mem::replace(&mut self.current, attempt);
        if old.is_under_way() {
            self.replaced = Some(Replaced::InMemory(Box::new(old)));
        }
    }
}

/// Moves, and what is saved of them.
impl LiveGame {
    /// The first reveal deals a classic board. On a no-guess board it fails with `Undealt`: run
    /// [`Self::no_guess_deal`], and hand its mines to [`Self::begin_with`].
    pub fn apply(&mut self, act: Act) -> Result<(), IllegalMove> {
        let Some(start) = self.forced_start(act) else { return self.apply_as_aimed(act) };
        if self.play().game().face(start) == Face::Flag {
            self.apply_as_aimed(Act::Move(Move::Mark(start, None)))?;
        }
        self.apply_as_aimed(Act::Move(Move::Reveal(start)))
    }

    /// The cell that `act` opens wherever it is aimed, if it is a daily board's first reveal.
    pub fn forced_start(&self, act: Act) -> Option<Pos> {
        let is_first_reveal = matches!(act, Act::Move(Move::Reveal(_)))
            && self.play().game().status() == Status::Fresh;
        self.play()
            .record()
            .board
            .as_ref()?
            .start
            .filter(|_| is_first_reveal && self.current.is_daily())
    }

    fn apply_as_aimed(&mut self, act: Act) -> Result<(), IllegalMove> {
        let (rules, logged) = (self.play().record().rules, self.play().record().entries.len());
        let entry = Entry { at: self.current.clock.elapsed(), act };
        let result = self.current.play.apply(entry);
        if let (Err(IllegalMove::Undealt), Act::Move(Move::Reveal(start)), BoardKind::Classic) =
            (result, act, rules.kind)
        {
            let dice = &mut Dice::new(self.current.seed);
            let mines = generate::deal_classic(rules.spec, rules.first_reveal, start, dice);
            return self.begin_with(mines, start);
        }
        if self.play().record().entries.len() > logged {
            match self.current.id.clone() {
                Some(id) => self.saves.push(Save::Append(id, entry)),
                None => self.begin_saving(),
            }
            if self.play().game().status().is_over() {
                self.finish();
            }
        }
        result
    }

    pub fn no_guess_deal(&self, start: Pos) -> NoGuessDeal {
        NoGuessDeal { spec: self.play().game().spec(), start, seed: self.current.seed }
    }

    pub fn begin_with(&mut self, minefield: Minefield, start: Pos) -> Result<(), IllegalMove> {
        self.current.play.deal(Board { minefield, start: Some(start) });
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// Begins as a classic game, for when no board without guesses was found.
    pub fn begin_classic(&mut self, start: Pos) -> Result<(), IllegalMove> {
        self.current.play.amend_rules(self.dealer.classic_rules(self.play().game().spec()));
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// A result stays in the history for good, so an undo after it goes on in a branch.
    pub fn undo(&mut self) -> Result<(), IllegalMove> {
        if self.current.ending.take().is_some() {
            self.current.play = self.play().branch();
        }
        self.apply(Act::Undo)
    }

    /// Saves the cursor and the clock, which the moves alone do not give.
    pub fn save_bookmark(&mut self) {
        let Attempt { id, clock, cursor, .. } = &self.current;
        let bookmark = Bookmark { clock: clock.elapsed(), cursor: *cursor };
        self.saves.extend(id.clone().map(|id| Save::Bookmark(id, bookmark)));
    }

    /// A board gets its file at the first reveal, so one that is never begun leaves no trace.
    fn begin_saving(&mut self) {
        if !self.play().is_begun() {
            return;
        }
        let id = GameId::new(self.now.wall, self.dealer.seed());
        self.current.id = Some(id.clone());
        match self.replaced.take() {
            Some(Replaced::InMemory(old)) if self.current.abandons(&old) => {
                self.add_to_history(summary(&old, self.now))
            }
            Some(Replaced::InMemory(old)) => self.saves.extend(old.id.map(Save::Release)),
            Some(Replaced::Stored(old)) if self.current.abandons_others() => {
                self.saves.push(Save::Abandon(old, self.now.wall))
            }
            Some(Replaced::Stored(_)) | None => {}
        }
        if let Some(date) = self.current.daily_date.filter(|_| self.current.is_daily()) {
            self.results.add_begun(DailyTry { date, id: id.clone(), end: None });
        }
        self.saves.push(Save::Begin(id, Box::new(self.play().record().clone())));
    }

    fn finish(&mut self) {
        let earlier_best = self.bests().time(self.play().record().rules);
        self.add_to_history(summary(&self.current, self.now));
        self.current.ended_as = self.current.id.take();
        let figures = Figures::of(self.play());
        self.current.ending = Some(Ending { figures, at: self.now.uptime, earlier_best });
    }

    fn add_to_history(&mut self, ended: Option<(Summary, usize)>) {
        if let Some((summary, entries)) = ended {
            self.results.add_ended(summary.clone(), self.now.wall);
            self.saves.push(Save::End { summary, entries });
        }
    }
}

/// A saved game's summary, and the number of its entries.
fn summary(attempt: &Attempt, now: Now) -> Option<(Summary, usize)> {
    let summary = Summary::of(attempt.id.clone()?, &attempt.play, now.wall);
    Some((summary, attempt.play.record().entries.len()))
}
