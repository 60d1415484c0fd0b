//! A board's cursor and scrolling, and the help that is asked for on it.

use ratatui::layout::{Position, Rect};

use super::answers;
use super::assist::Assist;
use super::cursor;
use super::go_to::{GoTo, Reply};
use super::scene::Scene;
use crate::config::{Action, Direction};
use crate::engine::{Face, Game, Pos, Size, Status};
use crate::i18n::{Group, Highlight};
use crate::record::{Origin, Play};
use crate::screens::common::{Context, Gesture, Input, JobResult, key_name, start_message};
use crate::widgets::board::{BoardLayout, Fit, Panel};
use crate::widgets::window::{MIN_HEIGHT, is_usable};
use crate::widgets::{KeyButton, Notice, Target, Tone, Way};

/// This many cells stay in view beyond the cursor, so that its neighbours can be read.
const MARGIN: u8 = 2;
/// The widest margin puts the cursor in the middle of the view.
const CENTRED: u8 = u8::MAX;
const WHEEL_CELLS: u8 = 3;
/// The header, two lines of message, and the keys.
const LINES_AROUND_A_BOARD: u16 = 4;

pub struct BoardView {
    pub cursor: Pos,
    pub assist: Assist,
    /// The prompt for a cell to go to, while it is open.
    go_to: Option<GoTo>,
    size: Size,
    fit: Fit,
    /// The top left cell in view, on a board that scrolls.
    scroll: Pos,
    /// The window in which the board was last shown.
    window: Rect,
    /// The lines at the foot of the window that the screen keeps for itself.
    reserved_lines: u16,
}

/// Whether a hint or the odds can be given.
pub enum Permission {
    /// That help is on screen already, or the game is lost.
    Free,
    /// It would be new help in a game under way.
    Costly,
    Refused(Option<Notice>),
}

impl BoardView {
    pub fn new(size: Size, cursor: Pos) -> Self {
        let (assist, scroll, window, reserved_lines) = Default::default();
        Self {
            cursor,
            assist,
            go_to: None,
            size,
            fit: Fit::LargestTiles,
            scroll,
            window,
            reserved_lines,
        }
    }

    pub fn reserving_lines(self, reserved_lines: u16) -> Self {
        Self {
            reserved_lines,
            ..self
        }
    }

    pub fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// The board takes the reserved lines too in the lowest window, and where it only just fits.
    pub fn leaves_reserved_lines(&self, cx: &Context) -> bool {
        let spare = cx.area.height.checked_sub(self.size.rows().into());
        cx.area.height > MIN_HEIGHT && spare.is_none_or(|spare| spare > LINES_AROUND_A_BOARD)
    }

    pub fn layout(&self, cx: &Context) -> BoardLayout {
        let reserved = if self.leaves_reserved_lines(cx) {
            self.reserved_lines
        } else {
            0
        };
        let height = (cx.area.height - reserved).max(MIN_HEIGHT);
        let area = Rect { height, ..cx.area };
        BoardLayout::new(area, self.size, self.fit, self.scroll, &cx.appearance)
    }

    /// Where the cursor's glyph is on screen, or else the prompt.
    pub fn focus(&self, cx: &Context) -> Position {
        let layout = self.layout(cx);
        match self.go_to {
            Some(_) => Position::new(
                layout.message.x + layout.message.width / 2,
                layout.message.y,
            ),
            None => layout.tile.glyph_at(layout.corner(self.cursor)),
        }
    }

    pub fn open_prompt(&mut self) {
        self.go_to = Some(GoTo::default());
    }

    /// While the prompt is open it takes every key, and a click closes it. Returns whether it took
    /// the input.
    pub fn type_in_prompt(&mut self, input: &Input, cx: &mut Context) -> bool {
        if let Input::Gesture(Gesture::Click(_) | Gesture::RightClick(_) | Gesture::Chord(_)) =
            input
        {
            self.go_to = None;
        }
        let is_typed = matches!(input, Input::Key(_) | Input::Paste(_));
        let Some(mut prompt) = self.go_to.take_if(|_| is_typed) else {
            return false;
        };
        match prompt.update(input, self.size, cx) {
            Reply::Typing => self.go_to = Some(prompt),
            Reply::Cell(pos) => self.put_cursor(pos, cx),
            Reply::Closed => {}
        }
        true
    }

    pub fn prompt_keys(&self, cx: &Context) -> Option<Vec<KeyButton>> {
        self.go_to.as_ref().map(|_| GoTo::keys(cx))
    }

    /// What the hint key does next.
    pub fn hint_label(&self, scene: &Scene, cx: &Context) -> &'static str {
        match (self.assist.shown_verdict(), &scene.caption) {
            (Some(verdict), _) if verdict.proof.is_some() => cx.words().key_why(),
            (_, Some(caption)) if caption.step.0 < caption.step.1 => cx.words().key_next_step(),
            _ if self.assist.is_at_a_step() => cx.words().key_close(),
            _ => cx.words().key_hint(),
        }
    }

    /// Takes the inputs that every board treats alike.
    pub fn update(&mut self, input: Input, cx: &Context) {
        match input {
            Input::Opened | Input::Resized | Input::Uncovered => self.fit_window(cx),
            Input::Gesture(Gesture::Click(Target::Edge(direction)) | Gesture::Wheel(direction)) => {
                self.scroll(direction, cx)
            }
            Input::Gesture(Gesture::Hover(Target::Cell(pos)))
                if cx.settings().game.cursor_follows_pointer =>
            {
                self.cursor = pos
            }
            Input::Job(JobResult::Analysed(analysis)) => {
                self.assist.receive(analysis);
                self.point_at_hint(cx);
            }
            Input::Job(JobResult::Judged(verdict)) => self.assist.offer_verdict(verdict),
            _ => {}
        }
    }

    /// Centres the cursor in a new window. In the same one, it only makes sure that it is in view.
    pub fn fit_window(&mut self, cx: &Context) {
        let is_new_window = std::mem::replace(&mut self.window, cx.area) != cx.area;
        self.keep_cursor_in_view(if is_new_window { CENTRED } else { 0 }, cx)
    }

    /// Carries out an action that moves the cursor. Returns a message if there is nowhere to go.
    pub fn move_cursor(&mut self, action: Action, game: &Game, cx: &Context) -> Option<Notice> {
        let target = match action {
            Action::Move(direction, reach) => {
                let wrap = cx.settings().game.wrap_cursor;
                Some(cursor::moved(
                    self.cursor,
                    self.size,
                    direction,
                    reach,
                    wrap,
                ))
            }
            Action::Previous => cursor::along_frontier(self.cursor, game, Way::Backward),
            _ => cursor::along_frontier(self.cursor, game, Way::Forward),
        };
        if let Some(pos) = target.filter(|&pos| pos != self.cursor) {
            self.put_cursor(pos, cx);
        }
        target
            .is_none()
            .then(|| Notice::new(Tone::Warning, cx.words().no_frontier()))
    }

    pub fn put_cursor(&mut self, pos: Pos, cx: &Context) {
        self.cursor = pos;
        self.keep_cursor_in_view(MARGIN, cx);
    }

    fn keep_cursor_in_view(&mut self, margin: u8, cx: &Context) {
        if !is_usable(cx.area) {
            return;
        }
        let BoardLayout { first, shown, .. } = self.layout(cx);
        let follow = |first: u8, cursor: u8, shown: u8| {
            let margin = margin.min((shown - 1) / 2);
            first.clamp(
                cursor.saturating_sub(shown - 1 - margin),
                cursor.saturating_sub(margin),
            )
        };
        self.scroll = Pos::new(
            follow(first.row, self.cursor.row, shown.rows()),
            follow(first.col, self.cursor.col, shown.cols()),
        );
    }

    /// Scrolling takes the cursor along, so that it is never out of sight.
    fn scroll(&mut self, direction: Direction, cx: &Context) {
        let BoardLayout {
            first: Pos { row, col },
            shown,
            ..
        } = self.layout(cx);
        let hides_rows = shown.rows() < self.size.rows();
        self.scroll = match direction {
            Direction::Up if hides_rows => Pos::new(row.saturating_sub(WHEEL_CELLS), col),
            Direction::Down if hides_rows => Pos::new(row.saturating_add(WHEEL_CELLS), col),
            Direction::Up | Direction::Left => Pos::new(row, col.saturating_sub(WHEEL_CELLS)),
            Direction::Down | Direction::Right => Pos::new(row, col.saturating_add(WHEEL_CELLS)),
        };
        let (layout, Pos { row, col }) = (self.layout(cx), self.cursor);
        let (first, last) = (layout.first, layout.last());
        self.cursor = Pos::new(
            row.clamp(first.row, last.row),
            col.clamp(first.col, last.col),
        );
    }

    /// `action` is `Hint` or `Odds`.
    pub fn permission(&self, action: Action, play: &Play, cx: &Context) -> Permission {
        let refused = |text: String| Permission::Refused(Some(Notice::new(Tone::Warning, text)));
        match (
            play.game().status(),
            play.record().board.as_ref().map(|board| board.start),
        ) {
            _ if self.assist.shows(action) => Permission::Free,
            (Status::Won, _) => Permission::Refused(None),
            (Status::Lost, _) => Permission::Free,
            (Status::Fresh, None) => refused(cx.words().nothing_to_solve().into()),
            (Status::Fresh, Some(Some(_))) => refused(start_message(cx)),
            _ => Permission::Costly,
        }
    }

    /// Turns the odds on or off, or else takes the hint one stage further.
    pub fn give_help(&mut self, action: Action, status: Status, cx: &Context) {
        if action == Action::Odds {
            return self.assist.toggle_odds(status);
        }
        let explanation = (self
            .assist
            .verdict_proof()
            .map(|proof| cx.words().explain_proof(proof)))
        .or_else(|| {
            self.assist
                .hint()
                .map(|(hint, odds)| cx.words().explain(hint, odds))
        });
        self.assist
            .advance_hint(explanation.map(|it| it.steps.len()), status);
        self.point_at_hint(cx);
    }

    /// Gives help on a board where it costs nothing. Returns the reason if there is none to give.
    pub fn give_free_help(&mut self, action: Action, play: &Play, cx: &Context) -> Option<Notice> {
        match self.permission(action, play, cx) {
            Permission::Refused(reason) => return reason,
            Permission::Free | Permission::Costly => {
                self.give_help(action, play.game().status(), cx)
            }
        }
        None
    }

    fn point_at_hint(&mut self, cx: &Context) {
        let is_hidden = |&clue: &Pos| is_usable(cx.area) && !self.layout(cx).shows(clue);
        if let Some(pos) = self
            .assist
            .answer_cell()
            .or(self.assist.main_clue().filter(is_hidden))
        {
            self.put_cursor(pos, cx);
        }
    }

    /// The frame as every board has it, with a message only if the player has asked for one.
    pub fn scene<'a>(&'a self, play: &'a Play, cx: &Context) -> Scene<'a> {
        let (words, record, layout) = (cx.words(), play.record(), self.layout(cx));
        let title = match record.origin {
            Origin::Daily => words.menu_daily(),
            _ => cx
                .settings()
                .levels
                .name_of(record.rules.spec)
                .label(&words),
        };
        // A verdict stands where the message would, so it gives way to a notice.
        let verdict = self.assist.shown_verdict();
        let caption =
            answers::caption(&self.assist, cx).filter(|_| verdict.is_none() || cx.notice.is_none());
        let odds = self.assist.odds();
        let odds_message = || Some(answers::odds_message(odds?, self.cursor, layout.tile, cx));
        let message = (self
            .go_to
            .as_ref()
            .map(|prompt| prompt.notice(self.size, cx)))
        .or_else(|| cx.notice.clone().or_else(|| cx.job_progress()))
        .or_else(|| odds_message().filter(|_| caption.is_none()));
        let is_fresh = play.game().status() == Status::Fresh;
        let start = record
            .board
            .as_ref()
            .and_then(|board| board.start)
            .filter(|&start| is_fresh && play.game().face(start) == Face::Covered);
        let mut scene = Scene {
            game: play.game(),
            layout,
            cursor: self.cursor,
            shows_cursor: true,
            // The colours of the odds would drown those of a hint.
            odds: odds.filter(|_| caption.is_none()),
            clock: None,
            pressed: None,
            celebration: None,
            panel: Panel::of_game(title, play, cx.game().bests().time(record.rules), words),
            message,
            is_verdict: verdict.is_some() && caption.is_some(),
            caption,
            marked: start.map(|start| Group {
                highlight: Highlight::Safe,
                cells: vec![start],
            }),
        };
        if let Some(warning) = words.mode_warning(record.origin) {
            scene.add_to_verdict(warning.into(), words);
        }
        if self.assist.verdict_proof().is_some() {
            scene.offer_in_verdict(words.key_shows_why(key_name(Action::Hint, cx)), words);
        }
        scene
    }
}
