//! The board in view, whichever screen shows it, and ways to end its game by a look at the mines.

use std::collections::HashMap;

use crossterm::event::MouseButton;

use super::Player;
use crate::engine::{Face, Minefield, Pos, Spec, Status};
use crate::i18n::Highlight;
use crate::record::Play;
use crate::screens::board::BoardScreen;
use crate::screens::board_view::{BoardView, Scene};
use crate::screens::learn::{
    Drills, Example, Exercise, ExerciseScreen, GuessDrills, Lesson, Mistakes, PracticeBoard,
};
use crate::screens::report::ReportScreen;
use crate::screens::study::StudyScreen;
use crate::widgets::board::{BoardLayout, Caption};

impl Player {
    /// The game in view: a replay's or an exercise's, or else the live one.
    pub fn play(&self) -> &Play {
        if let Some(replay) = self.app.screen::<ReportScreen>() {
            return &replay.playback.play;
        }
        match self.practice_board() {
            Some(board) => &board.play,
            None => self.app.context().game().play(),
        }
    }

    fn practice_board(&self) -> Option<&PracticeBoard> {
        self.board_of::<Lesson>()
            .or_else(|| self.board_of::<Example>())
            .or_else(|| self.board_of::<Drills>())
            .or_else(|| self.board_of::<GuessDrills>())
            .or_else(|| self.board_of::<Mistakes>())
    }

    fn board_of<E: Exercise>(&self) -> Option<&PracticeBoard> {
        let screen = self.app.screen::<ExerciseScreen<E>>()?;
        Some(screen.exercise.board())
    }

    pub fn view_if_any(&self) -> Option<&BoardView> {
        if let Some(board) = self.app.screen::<BoardScreen>() {
            return Some(&board.view);
        }
        if let Some(replay) = self.app.screen::<ReportScreen>() {
            return Some(&replay.view);
        }
        self.practice_board().map(|board| &board.view)
    }

    #[track_caller]
    pub fn view(&self) -> &BoardView {
        self.view_if_any()
            .unwrap_or_else(|| panic!("no board on\n{}", self.screen()))
    }

    pub fn layout(&self) -> BoardLayout {
        if let Some(study) = self.app.screen::<StudyScreen>() {
            return study.layout(self.app.context()).board;
        }
        self.view().layout(self.app.context())
    }

    #[track_caller]
    pub fn scene(&self) -> Scene<'_> {
        if let Some(board) = self.app.screen::<BoardScreen>() {
            return board.scene(self.app.context());
        }
        if let Some(replay) = self.app.screen::<ReportScreen>() {
            return replay.scene(self.app.context());
        }
        self.scene_of::<Lesson>()
            .or_else(|| self.scene_of::<Example>())
            .or_else(|| self.scene_of::<Drills>())
            .or_else(|| self.scene_of::<GuessDrills>())
            .or_else(|| self.scene_of::<Mistakes>())
            .unwrap_or_else(|| panic!("no board on\n{}", self.screen()))
    }

    fn scene_of<E: Exercise>(&self) -> Option<Scene<'_>> {
        let screen = self.app.screen::<ExerciseScreen<E>>()?;
        Some(screen.scene(self.app.context()))
    }

    pub fn highlights(&self) -> HashMap<Pos, Highlight> {
        if let Some(study) = self.app.screen::<StudyScreen>() {
            return study.highlights(self.app.context());
        }
        self.scene().highlights()
    }

    /// One of the cells whose highlight is of the wanted kind.
    pub fn highlighted(&self, is_wanted: impl Fn(Highlight) -> bool) -> Option<Pos> {
        let mut highlights = self.highlights().into_iter();
        let (pos, _) = highlights.find(|&(_, highlight)| is_wanted(highlight))?;
        Some(pos)
    }

    pub fn has_caption(&self) -> bool {
        self.scene().caption.is_some()
    }

    #[track_caller]
    pub fn caption(&self) -> Caption {
        self.scene().caption.unwrap()
    }

    /// The number of steps in the proof that the caption shows.
    pub fn step_count(&self) -> usize {
        self.caption().step_count
    }

    pub fn face(&self, row: u8, col: u8) -> Face {
        self.face_at(Pos::new(row - 1, col - 1))
    }

    pub fn face_at(&self, pos: Pos) -> Face {
        self.play().game().face(pos)
    }

    pub fn status(&self) -> Status {
        self.play().game().status()
    }

    pub fn spec(&self) -> Spec {
        self.play().game().spec()
    }

    pub fn minefield(&self) -> &Minefield {
        &self.play().record().board.as_ref().unwrap().minefield
    }

    pub fn mines(&self) -> Vec<Pos> {
        let minefield = self.minefield();
        let cells = minefield.size().positions();
        cells.filter(|&pos| minefield.is_mine(pos)).collect()
    }

    /// The safe cells that are still covered.
    pub fn safe_cells(&self) -> Vec<Pos> {
        let minefield = self.minefield();
        let cells = minefield.size().positions();
        cells
            .filter(|&pos| !minefield.is_mine(pos) && self.face_at(pos) == Face::Covered)
            .collect()
    }

    /// Reveals those of the cells that are still covered when their turn comes.
    pub fn reveal_by_keys(&mut self, cells: Vec<Pos>) -> &mut Self {
        for pos in cells {
            if self.face_at(pos) == Face::Covered {
                let [row, col] = pos.numbered();
                self.go_to(row, col).press("space");
            }
        }
        self
    }

    pub fn win_by_keys(&mut self) -> &mut Self {
        self.reveal_by_keys(self.safe_cells());
        assert_eq!(self.status(), Status::Won, "\n{}", self.screen());
        self
    }

    pub fn win_by_mouse(&mut self) -> &mut Self {
        for pos in self.safe_cells() {
            if self.face_at(pos) == Face::Covered {
                self.click_cell(MouseButton::Left, pos);
            }
        }
        assert_eq!(self.status(), Status::Won, "\n{}", self.screen());
        self
    }

    pub fn click_a_mine(&mut self) -> &mut Self {
        let first = self.mines()[0];
        self.click_cell(MouseButton::Left, first)
    }
}
