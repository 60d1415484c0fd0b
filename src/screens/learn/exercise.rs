//! What every board that teaches something has in common.
//!
//! [`ExerciseScreen`] handles the cursor, the tools and the mouse. It passes on each thing that the
//! player asks for to its [`Exercise`], as an [`Intent`].

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::coach::Grade;
use crate::config::{Action, Key};
use crate::engine::{Game, Move, Pos, Size};
use crate::live_game::Tool;
use crate::record::{Millis, Play};
use crate::screens::board_view::{BoardView, Scene, chosen_move};
use crate::screens::common::{
    Context, DOUBLE_CLICK, Gesture, Input, JobResult, Nav, ResultGuard, Screen, ScreenView,
    action_button, menu_action, with_exits,
};
use crate::widgets::board::Fit;
use crate::widgets::{KeyButton, Target};

/// Every exercise is laid out as if it were this large, so that the tiles keep their size.
const LARGEST: Size = Size::new(6, 8).expect("checked while compiling");

pub struct PracticeBoard {
    pub play: Play,
    pub view: BoardView,
}

impl PracticeBoard {
    pub fn new(play: Play) -> Self {
        let game = play.game();
        let view = BoardView::new(game.size(), harmless_cell(game));
        Self {
            view: view.with_fit(Fit::Exercise(LARGEST)),
            play,
        }
    }

    /// The game as the move would leave it. If the move is illegal, the player is told why.
    pub fn after(&self, chosen: Move, cx: &mut Context) -> Option<Play> {
        let mut after = self.play.clone();
        if let Err(illegal) = after.make(chosen) {
            cx.warn(cx.words().illegal_move(illegal, after.game().size()));
            return None;
        }
        Some(after)
    }
}

/// The open cell nearest the centre. With the cursor there, one Space too many is no answer.
fn harmless_cell(game: &Game) -> Pos {
    let centre = game.size().centre();
    let open = game.size().positions().filter(|&pos| game.is_open(pos));
    open.min_by_key(|pos| pos.distance(centre))
        .unwrap_or(centre)
}

/// What the player asks of an exercise.
pub enum Intent {
    Move(Move),
    /// The player has read the caption.
    GoOn,
    Hint,
    CaptionClick,
}

pub trait Exercise: 'static {
    /// A plain exercise has no rulers, no row and column, and no Doubt tool.
    fn is_plain(&self) -> bool {
        false
    }

    fn board(&self) -> &PracticeBoard;

    fn board_mut(&mut self) -> &mut PracticeBoard;

    /// While this is false, the board takes no moves, and Space or a click on it goes on.
    fn awaits_move(&self) -> bool;

    fn respond(&mut self, intent: Intent, cx: &mut Context) -> Nav;

    /// Tells apart the tasks of an exercise in which one move leads straight to the next task.
    fn task_number(&self) -> usize {
        0
    }

    /// Sees each key first, and takes it by returning `Some`.
    fn own_key(&mut self, _key: Key, _cx: &mut Context) -> Option<Nav> {
        None
    }

    /// Gets the grade of a move, if it asked the worker for one.
    fn take_grade(&mut self, _played: Move, _grade: Grade, _cx: &mut Context) {}

    /// Adds the exercise's panel and texts.
    fn fill_in<'a>(&'a self, scene: &mut Scene<'a>, cx: &Context);

    fn keys(&self, cx: &Context) -> Vec<KeyButton>;
}

pub struct ExerciseScreen<E> {
    pub exercise: E,
    tool: Tool,
    guard: ResultGuard,
    /// The uptime of the last intent. A key that is still held must not skip the answer to it.
    acted_at: Option<Millis>,
    /// Whether that intent was a click on the board that only meant "go on".
    went_on_by_click: bool,
    /// The gesture of that intent, if it was a move made with the mouse.
    moved_by: Option<Gesture>,
}

impl<E: Exercise> ExerciseScreen<E> {
    pub fn new(exercise: E) -> Self {
        Self {
            exercise,
            tool: Tool::Reveal,
            guard: ResultGuard::default(),
            acted_at: None,
            went_on_by_click: false,
            moved_by: None,
        }
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        let PracticeBoard { play, view } = self.exercise.board();
        let awaits_move = self.exercise.awaits_move();
        let mut scene = view.scene(play, cx);
        scene.shows_cursor = awaits_move;
        self.exercise.fill_in(&mut scene, cx);

        let shows_tools = awaits_move && cx.settings().mouse;
        scene.panel.tool = shows_tools.then_some(self.tool);
        scene.pressed = if awaits_move { cx.pressed } else { None };
        if self.exercise.is_plain() {
            scene.panel.is_plain = true;
            scene.layout.row_ruler = None;
            scene.layout.column_ruler = None;
        }
        scene
    }

    fn take_tool(&mut self, tool: Tool) {
        // With another tool, the same click is another move.
        self.moved_by = None;
        let is_left_out = self.exercise.is_plain() && tool == Tool::Doubt;
        self.tool = if is_left_out { tool.next() } else { tool };
    }

    /// Whether the input only repeats the last one, by a held key or a double click.
    fn is_repeat(&self, input: &Input, cx: &Context) -> bool {
        let Some(acted_at) = self.acted_at else {
            return false;
        };
        let awaits_move = self.exercise.awaits_move();
        match *input {
            Input::Key(key) if menu_action(key, cx) == Some(Action::Reveal) => {
                // A stray move costs a miss, so the test for that is strict. A stray "go on" costs
                // little, and going on should be quick.
                if awaits_move {
                    self.guard.is_held(acted_at)
                } else {
                    self.guard.is_repeating()
                }
            }
            Input::Gesture(gesture) => {
                cx.now.uptime - acted_at < DOUBLE_CLICK && self.must_not_come_at_once(gesture)
            }
            _ => false,
        }
    }

    /// A double click makes one move. It neither skips a text, nor answers an unread task.
    fn must_not_come_at_once(&self, gesture: Gesture) -> bool {
        if self.moved_by == Some(gesture) {
            return true;
        }
        let is_on_board = matches!(gesture, Gesture::Click(Target::Cell(_) | Target::Smiley));
        is_on_board && (!self.exercise.awaits_move() || self.went_on_by_click)
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Nav {
        if self.is_repeat(&input, cx) {
            return Nav::Stay;
        }
        if let Some(chosen) = self.move_for(&input, cx) {
            self.view_mut().cursor = chosen.pos();
            let nav = self.pass_on(Intent::Move(chosen), cx);
            if let Input::Gesture(gesture) = input {
                self.moved_by = Some(gesture);
            }
            return nav;
        }
        match input {
            Input::Key(key) => return self.on_key(key, cx),
            Input::Gesture(gesture) => return self.on_gesture(gesture, cx),
            Input::Job(JobResult::Graded(played, Some(grade))) => {
                self.exercise.take_grade(played, grade, cx);
            }
            other => self.view_mut().update(other, cx),
        }
        Nav::Stay
    }

    /// The move that the input stands for, if the exercise awaits one.
    fn move_for(&self, input: &Input, cx: &Context) -> Option<Move> {
        if !self.exercise.awaits_move() {
            return None;
        }
        let PracticeBoard { play, view } = self.exercise.board();
        chosen_move(input, view.cursor, self.tool, play.game(), cx.settings())
    }

    fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        let awaits_move = self.exercise.awaits_move();
        match menu_action(key, cx) {
            Some(Action::Reveal) if !awaits_move => return self.pass_on(Intent::GoOn, cx),
            Some(Action::Hint) => return self.pass_on(Intent::Hint, cx),
            Some(action @ (Action::Move(..) | Action::Next | Action::Previous)) if awaits_move => {
                let PracticeBoard { play, view } = self.exercise.board_mut();
                cx.notice = view.move_cursor(action, play.game(), cx);
            }
            Some(Action::GoTo) if awaits_move => self.view_mut().open_prompt(),
            Some(Action::Tool) => self.take_tool(self.tool.next()),
            other => return Nav::default_for(other),
        }
        Nav::Stay
    }

    fn on_gesture(&mut self, gesture: Gesture, cx: &mut Context) -> Nav {
        let awaits_move = self.exercise.awaits_move();
        match gesture {
            Gesture::Click(Target::Tool(tool)) => self.take_tool(tool),
            Gesture::Click(Target::Caption) => return self.pass_on(Intent::CaptionClick, cx),
            Gesture::Click(Target::Cell(_) | Target::Smiley) if !awaits_move => {
                let nav = self.pass_on(Intent::GoOn, cx);
                self.went_on_by_click = true;
                return nav;
            }
            other => self.view_mut().update(Input::Gesture(other), cx),
        }
        Nav::Stay
    }

    fn pass_on(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        self.acted_at = Some(cx.now.uptime);
        self.went_on_by_click = false;
        self.moved_by = None;
        let was_answered = !self.exercise.awaits_move();
        let task = self.exercise.task_number();
        let nav = self.exercise.respond(intent, cx);
        // The next task begins with the usual tool.
        if was_answered || self.exercise.task_number() != task {
            self.tool = Tool::Reveal;
        }
        // The exercise may have put up a new board.
        self.view_mut().fit_window(cx);
        nav
    }

    fn start_wanted_job(&self, cx: &mut Context) {
        let PracticeBoard { play, view } = self.exercise.board();
        if cx.jobs.running().is_none()
            && let Some(job) = view.assist.wanted_job(play, view.cursor)
        {
            cx.start_job(job);
        }
    }

    fn view_mut(&mut self) -> &mut BoardView {
        &mut self.exercise.board_mut().view
    }
}

impl<E: Exercise> Screen for ExerciseScreen<E> {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        if self.view_mut().type_in_prompt(&input, cx) {
            return Nav::Stay;
        }
        if let Input::Key(key) = input {
            self.guard.note(key, cx.now.uptime);
            if let Some(nav) = self.exercise.own_key(key, cx) {
                return nav;
            }
        }
        let nav = self.on_input(input, cx);
        self.start_wanted_job(cx);
        nav
    }
}

impl<E: Exercise> ScreenView for ExerciseScreen<E> {
    fn draw(&self, cx: &Context, buf: &mut Buffer) {
        self.scene(cx).draw(cx, buf);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let prompt = self.exercise.board().view.prompt_keys(cx);
        prompt.unwrap_or_else(|| with_exits(self.exercise.keys(cx), cx))
    }

    fn key_bar_line(&self, cx: &Context) -> Option<Rect> {
        self.scene(cx).key_bar_line(cx)
    }

    fn hit_test(&self, at: Position, cx: &Context) -> Option<Target> {
        self.scene(cx).hit_test(at, cx)
    }

    fn focus(&self, cx: &Context) -> Option<Position> {
        if !self.exercise.awaits_move()
            && let Some(caption) = self.scene(cx).caption_area(cx)
        {
            return Some(caption.as_position());
        }
        Some(self.exercise.board().view.focus(cx))
    }
}

/// The buttons for making a move.
pub fn move_keys(cx: &Context) -> Vec<KeyButton> {
    let words = cx.words();
    let moves = [
        (Action::Reveal, words.key_reveal(), Tool::Reveal),
        (Action::Flag, words.key_flag(), Tool::Flag),
    ];
    let mut buttons = Vec::new();
    for (action, label, tool) in moves {
        if let Some(button) = action_button(action, label, cx) {
            buttons.push(button.for_tool(tool));
        }
    }
    buttons
}

pub fn go_on_key(label: &'static str) -> KeyButton {
    KeyButton::new(Key::letter(' '), label).named()
}

/// Adds a button for the hint, which a short key bar keeps in view.
pub fn with_hint_key(
    mut keys: Vec<KeyButton>,
    label: &'static str,
    cx: &Context,
) -> Vec<KeyButton> {
    let hint = action_button(Action::Hint, label, cx);
    keys.extend(hint.map(KeyButton::vital));
    keys
}
