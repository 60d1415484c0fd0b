//! Makes a screen of a board that teaches something.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::coach::Grade;
use crate::config::{Action, Key};
use crate::engine::{Move, Size};
use crate::live_game::Tool;
use crate::record::{Millis, Play};
use crate::screens::board_view::{BoardView, Scene, chosen_move};
use crate::screens::common::{
    Context, Gesture, Input, JobResult, Nav, ResultGuard, Screen, ScreenView, action_button,
    menu_action, with_exits,
};
use crate::widgets::board::Fit;
use crate::widgets::{KeyButton, Target, Tone};

/// Every exercise is laid out as if it were this large, so that the tiles keep their size.
const LARGEST: Size = Size::new(6, 8).expect("checked while compiling");
/// A second click or press this soon is the other half of a double one.
const HASTE: Millis = Millis(250);

pub struct PracticeBoard {
    pub play: Play,
    pub view: BoardView,
}

impl PracticeBoard {
    pub fn new(play: Play) -> Self {
        let size = play.game().size();
        Self {
            view: BoardView::new(size, size.centre()).with_fit(Fit::Exercise(LARGEST)),
            play,
        }
    }
}

pub enum Request {
    Move(Move),
    /// The player has read the caption.
    GoOn,
    Hint,
    /// The caption was clicked.
    Caption,
}

pub trait Exercise: 'static {
    fn board(&self) -> &PracticeBoard;

    fn board_mut(&mut self) -> &mut PracticeBoard;

    /// While this is false, the board takes no moves, and Space or a click on it goes on.
    fn awaits_move(&self) -> bool;

    fn respond(&mut self, request: Request, cx: &mut Context) -> Nav;

    /// Sees each key first, and takes it by returning `Some`.
    fn own_key(&mut self, _key: Key, _cx: &mut Context) -> Option<Nav> {
        None
    }

    /// Gets the grade of a move, if it asked the worker for one.
    fn take_grade(&mut self, _played: Move, _grade: Grade, _cx: &mut Context) {}

    /// Adds the exercise's panel and texts.
    fn fill_in(&self, scene: &mut Scene, cx: &Context);

    fn keys(&self, cx: &Context) -> Vec<KeyButton>;
}

pub struct ExerciseScreen<E> {
    pub exercise: E,
    tool: Tool,
    guard: ResultGuard,
    /// The uptime of the last move or click. A held key must not pass what that has put on screen.
    acted_at: Option<Millis>,
}

impl<E: Exercise> ExerciseScreen<E> {
    pub fn new(exercise: E) -> Self {
        Self {
            exercise,
            tool: Tool::Reveal,
            guard: ResultGuard::default(),
            acted_at: None,
        }
    }

    pub fn scene(&self, cx: &Context) -> Scene<'_> {
        let (PracticeBoard { play, view }, awaits_move) =
            (self.exercise.board(), self.exercise.awaits_move());
        let mut scene = view.scene(play, cx);
        scene.shows_cursor = awaits_move;
        self.exercise.fill_in(&mut scene, cx);
        scene.panel.tool = (cx.settings().mouse && awaits_move).then_some(self.tool);
        Scene {
            pressed: cx.pressed.filter(|_| awaits_move),
            ..scene
        }
    }

    /// Whether the input only repeats the last one, by a held key or a double click.
    fn is_repeat(&self, input: &Input, cx: &Context) -> bool {
        let (Some(acted_at), awaits_move) = (self.acted_at, self.exercise.awaits_move()) else {
            return false;
        };
        match *input {
            Input::Key(key) if menu_action(key, cx) != Some(Action::Reveal) => false,
            // A stray move costs a miss, but a stray "go on" costs little, and should be quick.
            Input::Key(_) if awaits_move => self.guard.is_held(acted_at),
            Input::Key(_) => self.guard.is_repeating(),
            Input::Gesture(Gesture::Click(Target::Cell(_) | Target::Seam { .. })) => {
                !awaits_move && cx.now.uptime - acted_at < HASTE
            }
            _ => false,
        }
    }

    fn on_input(&mut self, input: Input, cx: &mut Context) -> Nav {
        if self.is_repeat(&input, cx) {
            return Nav::Stay;
        }
        let (now, awaits_move) = (cx.now.uptime, self.exercise.awaits_move());
        let PracticeBoard { play, view } = self.exercise.board_mut();
        let chosen = chosen_move(&input, view.cursor, self.tool, play.game(), cx.settings());
        let request = match (input, chosen.filter(|_| awaits_move)) {
            (_, Some(chosen)) => {
                view.cursor = chosen.pos();
                Request::Move(chosen)
            }
            (Input::Key(key), _) => match menu_action(key, cx) {
                Some(Action::Reveal) if !awaits_move => Request::GoOn,
                Some(Action::Hint) => Request::Hint,
                Some(action @ (Action::Move(..) | Action::Next | Action::Previous))
                    if awaits_move =>
                {
                    cx.notice = view.move_cursor(action, play.game(), cx);
                    return Nav::Stay;
                }
                Some(Action::GoTo) if awaits_move => {
                    view.open_prompt();
                    return Nav::Stay;
                }
                Some(Action::Tool) => return self.choose_tool(self.tool.next()),
                action => return Nav::default_for(action),
            },
            (Input::Gesture(Gesture::Click(Target::Tool(tool))), _) => {
                return self.choose_tool(tool);
            }
            (Input::Gesture(Gesture::Click(Target::Caption)), _) => Request::Caption,
            (
                Input::Gesture(Gesture::Click(
                    Target::Cell(_) | Target::Seam { .. } | Target::Smiley,
                )),
                _,
            ) if !awaits_move => Request::GoOn,
            (
                Input::Gesture(
                    Gesture::Click(Target::Seam { .. }) | Gesture::RightClick(Target::Seam { .. }),
                ),
                _,
            ) => {
                cx.say(Tone::Quiet, cx.words().between_cells());
                return Nav::Stay;
            }
            (Input::Job(JobResult::Graded(played, Some(grade))), _) => {
                self.exercise.take_grade(played, grade, cx);
                return Nav::Stay;
            }
            (input, _) => {
                view.update(input, cx);
                return Nav::Stay;
            }
        };
        self.acted_at = Some(now);
        let nav = self.exercise.respond(request, cx);
        // The exercise may have put up a new board.
        if !awaits_move {
            self.tool = Tool::Reveal;
        }
        self.exercise.board_mut().view.fit_window(cx);
        nav
    }

    fn choose_tool(&mut self, tool: Tool) -> Nav {
        self.tool = tool;
        Nav::Stay
    }
}

impl<E: Exercise> Screen for ExerciseScreen<E> {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        if self.exercise.board_mut().view.type_in_prompt(&input, cx) {
            return Nav::Stay;
        }
        if let Input::Key(key) = input {
            self.guard.note(key, cx.now.uptime);
            if let Some(nav) = self.exercise.own_key(key, cx) {
                return nav;
            }
        }
        let nav = self.on_input(input, cx);
        let PracticeBoard { play, view } = self.exercise.board();
        if let Some(job) = view
            .assist
            .wanted_job(play, view.cursor)
            .filter(|_| cx.jobs.running().is_none())
        {
            cx.start_job(job);
        }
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
        let caption = self
            .scene(cx)
            .caption_area(cx)
            .filter(|_| !self.exercise.awaits_move());
        Some(caption.map_or(self.exercise.board().view.focus(cx), Rect::as_position))
    }
}

/// The buttons for making a move.
pub fn move_keys(cx: &Context) -> Vec<KeyButton> {
    let words = cx.words();
    let moves = [
        (Action::Reveal, words.key_reveal(), Tool::Reveal),
        (Action::Flag, words.key_flag(), Tool::Flag),
    ];
    moves
        .into_iter()
        .filter_map(|(action, label, tool)| Some(action_button(action, label, cx)?.for_tool(tool)))
        .collect()
}

pub fn go_on_key(label: &'static str) -> KeyButton {
    KeyButton::new(Key::letter(' '), label).named()
}
