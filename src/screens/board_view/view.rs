//! A board's cursor and scrolling, and its drawing.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::answers::Answers;
use super::assist::Assist;
use super::cursor;
use crate::config::{Action, Direction, Role};
use crate::engine::{Face, Game, Pos, Size, Status};
use crate::record::{Millis, Origin, Play};
use crate::screens::common::{Context, Gesture, Input, JobResult};
use crate::widgets::board::{
    BoardLayout, ClockDisplay, GridView, Highlight, MineCounter, Panel, PanelExtras, Pressed,
    Rulers, Smiley,
};
use crate::widgets::text::{centre, join_fitting};
use crate::widgets::window::{MIN_HEIGHT, is_usable};
use crate::widgets::{Notice, Target, Tone, Way};

/// This many cells stay in view beyond the cursor, so that its neighbours can be read.
const MARGIN: u8 = 2;
/// The widest margin puts the cursor in the middle of the view.
const CENTRED: u8 = u8::MAX;
const WHEEL_CELLS: u8 = 3;

pub struct BoardView {
    pub cursor: Pos,
    pub assist: Assist,
    /// The number whose neighbours are highlighted, because the message speaks of them.
    pub counted: Option<Pos>,
    size: Size,
    /// The top left cell in view, on a board that scrolls.
    scroll: Pos,
    /// The window in which the board was last shown.
    window: Rect,
    /// The lines at the foot of the window that the screen keeps for itself.
    reserved_lines: u16,
}

/// What one frame shows.
pub struct Scene<'a> {
    pub play: &'a Play,
    pub clock: Option<Millis>,
    pub pressed: Option<Pressed>,
    /// How far the win's animation has come, from 0 to 1, while it plays.
    pub celebration: Option<f32>,
    pub panel: PanelExtras<'a>,
    pub message: Option<Notice>,
}

impl BoardView {
    pub fn new(size: Size, cursor: Pos, reserved_lines: u16) -> Self {
        let (assist, counted, scroll, window) = Default::default();
        Self { cursor, assist, counted, size, scroll, window, reserved_lines }
    }

    /// In the lowest window the board takes the reserved lines too.
    pub fn layout(&self, cx: &Context) -> BoardLayout {
        let height = cx.area.height.saturating_sub(self.reserved_lines).max(MIN_HEIGHT);
        BoardLayout::new(Rect { height, ..cx.area }, self.size, self.scroll, &cx.appearance)
    }

    /// Where the cursor's glyph is on screen.
    pub fn focus(&self, cx: &Context) -> Position {
        let layout = self.layout(cx);
        layout.tile.glyph_at(layout.corner(self.cursor))
    }

    /// Takes the inputs that every board treats alike.
    pub fn update(&mut self, input: Input, play: &Play, cx: &Context) {
        match input {
            Input::Opened | Input::Resized | Input::Uncovered => {
                // In the same window, only a new theme can have moved the cursor out of view.
                let is_new_window = std::mem::replace(&mut self.window, cx.area) != cx.area;
                self.keep_cursor_in_view(if is_new_window { CENTRED } else { 0 }, cx)
            }
            Input::Gesture(Gesture::Click(Target::Edge(direction)) | Gesture::Wheel(direction)) => {
                self.scroll(direction, cx)
            }
            Input::Job(JobResult::Analysed(analysis)) => {
                self.assist.receive(analysis);
                // After a loss the cursor stays on the mine that was hit.
                if play.game().status() != Status::Lost {
                    self.point_at_hint(cx);
                }
            }
            _ => {}
        }
    }

    /// Carries out an action that moves the cursor. Returns a message if there is nowhere to go.
    pub fn move_cursor(&mut self, action: Action, game: &Game, cx: &Context) -> Option<Notice> {
        let target = match action {
            Action::Move(direction, reach) => {
                let wrap = cx.settings().game.wrap_cursor;
                Some(cursor::moved(self.cursor, self.size, direction, reach, wrap))
            }
            Action::Previous => cursor::along_frontier(self.cursor, game, Way::Backward),
            _ => cursor::along_frontier(self.cursor, game, Way::Forward),
        };
        if let Some(pos) = target.filter(|&pos| pos != self.cursor) {
            self.put_cursor(pos, cx);
        }
        target.is_none().then(|| Notice::new(Tone::Warning, cx.words().no_frontier()))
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
            first.clamp(cursor.saturating_sub(shown - 1 - margin), cursor.saturating_sub(margin))
        };
        self.scroll = Pos::new(
            follow(first.row, self.cursor.row, shown.rows()),
            follow(first.col, self.cursor.col, shown.cols()),
        );
    }

    /// Scrolling takes the cursor along, so that it is never out of sight.
    fn scroll(&mut self, direction: Direction, cx: &Context) {
        let BoardLayout { first: Pos { row, col }, shown, .. } = self.layout(cx);
        let hides_rows = shown.rows() < self.size.rows();
        self.scroll = match direction {
            Direction::Up if hides_rows => Pos::new(row.saturating_sub(WHEEL_CELLS), col),
            Direction::Down if hides_rows => Pos::new(row.saturating_add(WHEEL_CELLS), col),
            Direction::Up | Direction::Left => Pos::new(row, col.saturating_sub(WHEEL_CELLS)),
            Direction::Down | Direction::Right => Pos::new(row, col.saturating_add(WHEEL_CELLS)),
        };
        let (layout, Pos { row, col }) = (self.layout(cx), self.cursor);
        let (first, last) = (layout.first, layout.last());
        self.cursor = Pos::new(row.clamp(first.row, last.row), col.clamp(first.col, last.col));
    }

    /// Whether a hint or the odds can be given here. If not, the error may hold the reason.
    pub fn check_can_assist(&mut self, play: &Play, cx: &Context) -> Result<(), Option<Notice>> {
        let words = cx.words();
        let reason = match (play.game().status(), play.record().board.as_ref().map(|it| it.start)) {
            (Status::Won, _) => return Err(None),
            (Status::Fresh, None) => words.nothing_to_solve().into(),
            (Status::Fresh, Some(Some(start))) => {
                self.put_cursor(start, cx);
                words.start_is_safe(words.place(start))
            }
            _ => return Ok(()),
        };
        Err(Some(Notice::new(Tone::Warning, reason)))
    }

    pub fn next_hint(&mut self, play: &Play, cx: &Context) {
        let pages = self.answers(play, cx).pages().len();
        self.assist.advance_hint(pages);
        self.point_at_hint(cx);
    }

    fn point_at_hint(&mut self, cx: &Context) {
        let is_hidden = |&clue: &Pos| is_usable(cx.area) && !self.layout(cx).shows(clue);
        if let Some(pos) = self.assist.answer_cell().or(self.assist.main_clue().filter(is_hidden)) {
            self.put_cursor(pos, cx);
        }
    }

    pub fn answers<'a>(&'a self, play: &'a Play, cx: &'a Context) -> Answers<'a> {
        Answers { assist: &self.assist, play, cursor: self.cursor, layout: self.layout(cx), cx }
    }

    /// What the player has asked for, or should be told, goes before the screen's own message.
    pub fn message(&self, play: &Play, cx: &Context) -> Option<Notice> {
        let notice = cx.notice.clone().or_else(|| cx.job_progress());
        notice.or_else(|| self.answers(play, cx).notice())
    }

    pub fn draw(&self, scene: Scene, cx: &Context, buf: &mut Buffer) {
        let (look, layout, cursor) = (&cx.appearance, &self.layout(cx), self.cursor);
        let Scene { play, clock, celebration, panel, message, .. } = scene;
        let (game, status, rules) = (play.game(), play.game().status(), play.record().rules);
        let is_open = |pos| matches!(game.face(pos), Face::Open(_));
        let pressed = match scene.pressed.filter(|_| !status.is_over()) {
            Some(Pressed::Cell(pos)) if is_open(pos) && cx.settings().game.click_to_chord => {
                Some(Pressed::Around(pos))
            }
            pressed => pressed,
        };
        MineCounter { look, mines_left: game.counter() }.render(layout.header, buf);
        Smiley { look, status, is_tense: pressed.is_some() }.render(layout.smiley, buf);
        if let Some(time) = clock {
            ClockDisplay { look, time }.render(layout.header, buf);
        }
        Rulers { look, layout, cursor }.render(layout.block, buf);
        let mut highlights = self.answers(play, cx).highlights();
        let counted = self.counted.iter().flat_map(|&pos| self.size.neighbours(pos));
        highlights
            .extend(counted.filter(|&pos| !is_open(pos)).map(|pos| (pos, Highlight::Counted)));
        let (odds, highlights) = (self.assist.odds(), &highlights);
        GridView { look, game, cursor, odds, layout, pressed, highlights, celebration }
            .render(layout.grid, buf);
        let level = match play.record().origin {
            Origin::Daily => look.words.menu_daily(),
            _ => cx.settings().levels.name_of(rules.spec).label(&look.words),
        };
        let level = cx.daily_name().filter(|_| std::ptr::eq(play, cx.game.play())).unwrap_or(level);
        let best = cx.game.bests().time(rules);
        Panel { look, level, play, cursor, best, extras: &panel }.draw(layout.panel, buf);
        let lines = message.map_or(0, |message| message.draw(look, layout.message, buf));
        // Without a side panel, a win's lesser figures come last, under its message.
        if let Some(result) = panel.result.filter(|_| status == Status::Won)
            && let Some(line) =
                layout.message.rows().nth(lines).filter(|_| layout.panel.lower_part().is_none())
        {
            centre(
                &join_fitting(result.quiet_figures(look), line.width),
                look.ink(Role::Dim),
                line,
                buf,
            );
        }
    }
}
