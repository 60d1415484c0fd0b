//! A lesson: a small game, played one instruction at a time.
//!
//! A *slip* is a move that the lesson does not allow. It is explained, and leaves no trace.

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key, move_keys};
use super::material::{self, LessonGoal, LessonStep};
use super::path::Destination;
use crate::coach::{self, Chapter, Learned, LessonName, Milestone};
use crate::config::{Action, Key};
use crate::engine::{Face, Game, Mark, Move, Pos, Status};
use crate::i18n::{Highlight, HintPicture, LitGroup, Piece};
use crate::record::Play;
use crate::screens::board_view::Scene;
use crate::screens::common::{
    Context, Nav, Route, action_button, key_name, menu_action, note_learned,
};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Notice, Tone};

/// The indices of the two groups in a step's picture.
const CELLS_GROUP: usize = 0;
const CLUE_GROUP: usize = 1;

pub struct Lesson {
    name: LessonName,
    board: PracticeBoard,
    steps: Vec<LessonStep>,
    /// The index of the step on screen.
    index: usize,
}

impl Lesson {
    pub fn new(name: LessonName) -> Option<Self> {
        let script = material::lesson(name);
        if script.steps.is_empty() {
            return None;
        }
        let (faces, minefield) = script.board.read()?;
        let board = PracticeBoard::new(coach::set_up(&faces, minefield));
        let mut lesson = Self {
            name,
            board,
            steps: script.steps,
            index: 0,
        };
        lesson.aim_cursor();
        Some(lesson)
    }

    fn milestone(&self) -> Milestone {
        Milestone::Lesson(self.name)
    }

    /// Puts the cursor where the step's move is to be made, so that its key works at once.
    fn aim_cursor(&mut self) {
        if let Some(wanted) = self.wanted_moves().first() {
            self.board.view.cursor = wanted.pos();
        }
    }

    fn step(&self) -> &LessonStep {
        &self.steps[self.index]
    }

    fn is_finished(&self) -> bool {
        self.index + 1 == self.steps.len()
    }

    fn cell(&self, [row, col]: [i64; 2]) -> Pos {
        let size = self.board.play.game().size();
        size.cell(row, col).unwrap_or_default()
    }

    fn advance(&mut self, cx: &mut Context) {
        self.index = (self.index + 1).min(self.steps.len() - 1);
        if self.is_finished() {
            note_learned(Learned::Passed(self.milestone()), cx);
        }
        self.aim_cursor();
    }

    /// The moves that this step still asks for. Any move will do on the way to a win.
    fn wanted_moves(&self) -> Vec<Move> {
        let step = self.step();
        let game = self.board.play.game();
        let cells = step.cells.iter().map(|&cell| self.cell(cell));
        let covered = cells.filter(|&pos| game.face(pos) == Face::Covered);
        let clues = step.clue.iter().map(|&clue| self.cell(clue));
        match step.goal {
            LessonGoal::Reveal => covered.map(Move::Reveal).collect(),
            LessonGoal::Flag => covered
                .map(|pos| Move::Mark(pos, Some(Mark::Flag)))
                .collect(),
            LessonGoal::Chord => clues.map(Move::Chord).collect(),
            LessonGoal::Read | LessonGoal::Win => Vec::new(),
        }
    }

    /// Makes the move, or else says what is wrong with it.
    fn try_move(&mut self, chosen: Move, cx: &mut Context) -> Result<(), String> {
        let game = self.board.play.game();
        // The lesson's click on a number must work even where the settings turn that off.
        let chosen = match chosen {
            Move::Reveal(pos) if game.is_open(pos) => Move::Chord(pos),
            other => other,
        };

        // The move is tried on a copy of the game, so that a slip is undone by dropping the copy.
        let mut after = self.board.play.clone();
        let result = after.make(chosen);
        if let Some(slip) = self.slip(chosen, &after, cx) {
            return Err(slip);
        }
        if let Err(illegal) = result {
            return Err(cx.words().illegal_move(illegal, game.size()));
        }

        let is_last_of_step = self.wanted_moves() == [chosen];
        let status = after.game().status();
        self.board.play = after;
        self.board.view.assist.position_changed(status);
        cx.cancel_job();
        if is_last_of_step || status == Status::Won {
            self.advance(cx);
        } else {
            self.aim_cursor();
        }
        Ok(())
    }

    /// Why the move is a slip, if it is one. `after` is the game that it leads to.
    fn slip(&self, chosen: Move, after: &Play, cx: &Context) -> Option<String> {
        if after.game().status() == Status::Lost {
            return Some(cx.words().slip_mine().into());
        }
        let wanted_moves = self.wanted_moves();
        if let Some(&wanted) = wanted_moves.first()
            && !wanted_moves.contains(&chosen)
        {
            return Some(unwanted_move_text(chosen, wanted, cx));
        }
        if let Move::Mark(pos, Some(Mark::Flag)) = chosen
            && !self.board.play.game().is_open(pos)
            && !has_mine(after, pos)
        {
            return Some(cx.words().slip_flag().into());
        }
        None
    }

    fn caption(&self, cx: &Context) -> Caption {
        let step = self.step();
        let words = cx.words();
        let mut groups = vec![self.cells_group()];
        groups.extend(self.clue_group());
        let game = self.board.play.game();
        let parts = step.text.get(words).split(['{', '}']);
        let sentence = parts.map(|part| sentence_piece(part, game, cx)).collect();
        Caption {
            title: step.title.get(words).into(),
            picture: HintPicture { groups, sentence },
            step: 1,
            step_count: 1,
        }
    }

    fn cells_group(&self) -> LitGroup {
        let step = self.step();
        let highlight = match step.goal {
            LessonGoal::Reveal | LessonGoal::Chord => Highlight::Safe,
            LessonGoal::Flag => Highlight::Mine,
            LessonGoal::Read | LessonGoal::Win => Highlight::Set { colour: 1 },
        };
        let cells = step.cells.iter().map(|&cell| self.cell(cell)).collect();
        LitGroup { highlight, cells }
    }

    fn clue_group(&self) -> Option<LitGroup> {
        let pos = self.cell(self.step().clue?);
        let Face::Open(number) = self.board.play.game().face(pos) else {
            return None;
        };
        Some(LitGroup {
            highlight: Highlight::Clue {
                number,
                colour: 0,
                letter: None,
            },
            cells: vec![pos],
        })
    }
}

fn has_mine(play: &Play, pos: Pos) -> bool {
    let board = play.record().board.as_ref();
    board.is_some_and(|board| board.minefield.is_mine(pos))
}

/// What to tell a player who made another move than the one that the step asks for.
fn unwanted_move_text(chosen: Move, wanted: Move, cx: &Context) -> String {
    let words = cx.words();
    if let Move::Mark(pos, mark) = chosen
        && pos == wanted.pos()
    {
        if wanted.opens() {
            return words.slip_marked(key_name(Action::Reveal, cx));
        }
        if mark == Some(Mark::Doubt) {
            return words.slip_doubt(key_name(Action::Flag, cx));
        }
    }
    match wanted {
        Move::Chord(_) => words.slip_not_the_number(key_name(Action::Reveal, cx)),
        _ => words.slip_elsewhere().into(),
    }
}

/// A part of a step's text is either a name that stood in braces, or the words between two names.
fn sentence_piece(part: &str, game: &Game, cx: &Context) -> Piece {
    match part {
        "cells" => Piece::Chip(CELLS_GROUP),
        "clue" => Piece::Chip(CLUE_GROUP),
        "reveal" => Piece::Text(key_name(Action::Reveal, cx)),
        "flag" => Piece::Text(key_name(Action::Flag, cx)),
        "hint" => Piece::Text(key_name(Action::Hint, cx)),
        "levels" => Piece::Text(key_name(Action::Levels, cx)),
        "left" => {
            let left = game.spec().safe_cells() - game.open_cells();
            Piece::Text(cx.words().lesson_cells_left(left))
        }
        text => Piece::Text(text.into()),
    }
}

impl Exercise for Lesson {
    fn is_plain(&self) -> bool {
        true
    }

    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        self.step().goal != LessonGoal::Read
    }

    fn task_number(&self) -> usize {
        self.index
    }

    fn respond(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let goal = self.step().goal;
        match intent {
            Intent::Move(chosen) => {
                if let Err(slip) = self.try_move(chosen, cx) {
                    cx.warn(slip);
                }
            }
            Intent::GoOn | Intent::CaptionClick if goal == LessonGoal::Read => {
                if self.is_finished() {
                    return Nav::Replace(Route::Passed(self.milestone()));
                }
                self.advance(cx);
            }
            Intent::Hint | Intent::CaptionClick if goal == LessonGoal::Win => {
                let PracticeBoard { play, view } = &mut self.board;
                cx.notice = view.give_free_help(Action::Hint, play, cx);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        if !self.is_finished() || menu_action(key, cx) != Some(Action::Levels) {
            return None;
        }
        Some(Destination::of(Milestone::Game(Chapter::Basics), cx).open())
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let words = cx.words();
        scene.panel = Panel {
            title: words.milestone(self.milestone()),
            gauge: Gauge::fraction(words.lesson_step(), self.index + 1, self.steps.len()),
            ..Panel::default()
        };
        // A hint that is on screen takes the place of the step's own text.
        if scene.caption.is_none() {
            scene.caption = Some(self.caption(cx));
        }
        scene.marked = None;

        // Without a side panel, the step's text needs the lines under the board.
        let has_room = scene.layout.panel.lower_part().is_some();
        if has_room && !self.awaits_move() && cx.settings().mouse {
            let tip = Notice::new(Tone::Plain, words.click_to_go_on());
            scene.message.get_or_insert(tip);
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        match self.step().goal {
            LessonGoal::Read if self.is_finished() => {
                let mut keys = vec![go_on_key(words.key_go_on())];
                let play = action_button(Action::Levels, words.key_play_game(), cx);
                keys.extend(play.map(KeyButton::named));
                keys
            }
            LessonGoal::Read => vec![go_on_key(words.key_go_on())],
            LessonGoal::Win => {
                let mut keys = move_keys(cx);
                let hint = action_button(Action::Hint, words.key_hint(), cx);
                keys.extend(hint.map(KeyButton::named));
                keys
            }
            LessonGoal::Reveal | LessonGoal::Flag | LessonGoal::Chord => move_keys(cx),
        }
    }
}
