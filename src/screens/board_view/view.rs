//! A board's cursor and scrolling.

use ratatui::layout::{Position, Rect};

use super::assist::Assist;
use super::cursor;
use super::go_to::{GoTo, GoToReply};
use super::scrolling::{nearest_in_view, scroll_showing, scrolled};
use crate::config::{Action, Direction};
use crate::engine::{Game, Pos, Size};
use crate::screens::common::{Context, Gesture, Input, JobResult};
use crate::widgets::board::{BoardLayout, Fit, Pane};
use crate::widgets::window::{MIN_HEIGHT, is_usable};
use crate::widgets::{KeyButton, Notice, Target, Tone, Way};

/// This many cells stay in view beyond the cursor, so that its neighbours can be read.
const MARGIN: u8 = 2;
/// The widest margin puts the cursor in the middle of the view.
const CENTRED: u8 = u8::MAX;
/// The header, two lines of message, and the keys.
const LINES_AROUND_A_BOARD: u16 = 4;

pub struct BoardView {
    pub cursor: Pos,
    pub assist: Assist,
    /// The prompt for a cell to go to, while it is open.
    pub(super) go_to: Option<GoTo>,
    pub(super) size: Size,
    fit: Fit,
    /// The top left cell in view, on a board that scrolls.
    scroll: Pos,
    /// The window in which the board was last shown.
    window: Rect,
    /// The lines at the foot of the window that the screen keeps for itself.
    reserved_lines: u16,
    /// The part of the window that the board keeps to, unless it has all of it.
    pane: Option<Pane>,
}

impl BoardView {
    pub fn new(size: Size, cursor: Pos) -> Self {
        Self {
            cursor,
            assist: Assist::default(),
            go_to: None,
            size,
            fit: Fit::LargestTiles,
            scroll: Pos::default(),
            window: Rect::ZERO,
            reserved_lines: 0,
            pane: None,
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

    /// A board that has moved to another place centres its cursor there.
    pub fn set_pane(&mut self, pane: Option<Pane>, cx: &Context) {
        if self.pane != pane {
            self.pane = pane;
            self.keep_cursor_in_view(CENTRED, cx);
        }
    }

    pub fn is_in_pane(&self) -> bool {
        self.pane.is_some()
    }

    /// Whether the screen gets its reserved lines. It does not in the lowest window, nor where the
    /// board needs them to fit whole.
    pub fn leaves_reserved_lines(&self, cx: &Context) -> bool {
        let rows = u16::from(self.size.rows());
        let only_just_fits = (rows..=rows + LINES_AROUND_A_BOARD).contains(&cx.area.height);
        cx.area.height > MIN_HEIGHT && !only_just_fits
    }

    pub fn layout(&self, cx: &Context) -> BoardLayout {
        if let Some(pane) = self.pane {
            return pane.layout(self.size, self.scroll, &cx.appearance);
        }
        let mut area = cx.area;
        if self.leaves_reserved_lines(cx) {
            area.height -= self.reserved_lines;
        }
        area.height = area.height.max(MIN_HEIGHT);
        BoardLayout::new(area, self.size, self.fit, self.scroll, &cx.appearance)
    }

    /// Where the cursor's glyph is on screen, or else the prompt.
    pub fn focus(&self, cx: &Context) -> Position {
        let layout = self.layout(cx);
        if self.go_to.is_some() {
            let prompt = layout.message;
            return Position::new(prompt.x + prompt.width / 2, prompt.y);
        }
        layout.tile.glyph_at(layout.corner(self.cursor))
    }

    pub fn open_prompt(&mut self) {
        self.go_to = Some(GoTo::default());
    }

    /// While the prompt is open it takes every key, and a click closes it. Returns whether it took
    /// the input.
    pub fn type_in_prompt(&mut self, input: &Input, cx: &mut Context) -> bool {
        let Some(prompt) = &mut self.go_to else {
            return false;
        };
        let reply = match input {
            Input::Key(key) => prompt.press(*key, self.size, cx),
            Input::Paste(text) => {
                prompt.paste(text);
                GoToReply::Typing
            }
            Input::Gesture(Gesture::Click(_) | Gesture::RightClick(_) | Gesture::Chord(_)) => {
                self.go_to = None;
                return false;
            }
            _ => return false,
        };
        match reply {
            GoToReply::Typing => {}
            GoToReply::Closed => self.go_to = None,
            GoToReply::Cell(pos) => {
                self.go_to = None;
                self.put_cursor(pos, cx);
            }
        }
        true
    }

    pub fn prompt_keys(&self, cx: &Context) -> Option<Vec<KeyButton>> {
        self.go_to.as_ref().map(|_| GoTo::keys(cx))
    }

    /// Takes the inputs that every board treats alike.
    pub fn update(&mut self, input: Input, cx: &Context) {
        match input {
            Input::Opened | Input::Resized | Input::Uncovered => self.fit_window(cx),
            Input::Gesture(Gesture::Click(Target::Edge(direction)) | Gesture::Wheel(direction)) => {
                self.scroll(direction, cx);
            }
            Input::Gesture(Gesture::Hover(Target::Cell(pos)))
                if cx.settings().game.cursor_follows_pointer =>
            {
                self.cursor = pos;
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
        let margin = if self.window == cx.area { 0 } else { CENTRED };
        self.window = cx.area;
        self.keep_cursor_in_view(margin, cx);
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
        let Some(target) = target else {
            return Some(Notice::new(Tone::Warning, cx.words().no_frontier()));
        };
        if target != self.cursor {
            self.put_cursor(target, cx);
        }
        None
    }

    pub fn put_cursor(&mut self, pos: Pos, cx: &Context) {
        self.cursor = pos;
        self.keep_cursor_in_view(MARGIN, cx);
    }

    pub fn centre_on(&mut self, pos: Pos, cx: &Context) {
        self.cursor = pos;
        self.keep_cursor_in_view(CENTRED, cx);
    }

    fn keep_cursor_in_view(&mut self, margin: u8, cx: &Context) {
        if !is_usable(cx.area) {
            return;
        }
        self.scroll = scroll_showing(self.cursor, &self.layout(cx), margin);
    }

    /// Scrolling takes the cursor along, so that it is never out of sight.
    fn scroll(&mut self, direction: Direction, cx: &Context) {
        self.scroll = scrolled(&self.layout(cx), direction);
        self.cursor = nearest_in_view(self.cursor, &self.layout(cx));
    }
}
