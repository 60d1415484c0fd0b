//! The first lesson: a small game, played one instruction at a time.

use super::course::{self, Goal, LessonStep};
use super::exercise::{Exercise, PracticeBoard, Request, go_on_key, move_keys};
use crate::coach::{self, Learned};
use crate::config::{Action, Key};
use crate::engine::{Face, Mark, Move, Pos, Status};
use crate::i18n::{Group, Highlight, Picture, Piece};
use crate::screens::board_view::Scene;
use crate::screens::common::{
    Context, Nav, Route, action_button, key_name, menu_action, note_learned,
};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Tone};

pub struct Lesson {
    board: PracticeBoard,
    steps: Vec<LessonStep>,
    /// The index of the step on screen.
    index: usize,
}

impl Lesson {
    pub fn new() -> Option<Self> {
        let lesson = course::first_lesson();
        let (faces, minefield) = lesson.board.read().filter(|_| !lesson.steps.is_empty())?;
        let board = PracticeBoard::new(coach::set_up(&faces, minefield));
        Some(Self {
            board,
            steps: lesson.steps,
            index: 0,
        })
    }

    fn step(&self) -> &LessonStep {
        &self.steps[self.index]
    }

    fn is_finished(&self) -> bool {
        self.index + 1 == self.steps.len()
    }

    fn cell(&self, [row, col]: [i64; 2]) -> Pos {
        self.board
            .play
            .game()
            .size()
            .cell(row, col)
            .unwrap_or_default()
    }

    fn advance(&mut self, cx: &mut Context) {
        self.index = (self.index + 1).min(self.steps.len() - 1);
        if self.is_finished() {
            note_learned(Learned::Lesson, cx);
        }
    }

    /// The one move that this step asks for. Any move will do on the way to a win.
    fn wanted_move(&self) -> Option<Move> {
        let (step, first_cell) = (
            self.step(),
            self.step().cells.first().map(|&it| self.cell(it)),
        );
        match step.goal {
            Goal::Reveal => first_cell.map(Move::Reveal),
            Goal::Flag => first_cell.map(|pos| Move::Mark(pos, Some(Mark::Flag))),
            Goal::Chord => step.clue.map(|clue| Move::Chord(self.cell(clue))),
            Goal::Read | Goal::Win => None,
        }
    }

    /// The move is tried on a copy of the game, so that a slip is undone by dropping the copy.
    fn try_move(&mut self, chosen: Move, cx: &mut Context) -> Result<(), String> {
        let (words, game) = (cx.words(), self.board.play.game());
        let is_open = game.is_open(chosen.pos());
        // The lesson's click on a number must work even where the settings turn that off.
        let chosen = match chosen {
            Move::Reveal(pos) if is_open => Move::Chord(pos),
            chosen => chosen,
        };
        let mut after = self.board.play.clone();
        let result = after.make(chosen);
        let is_mine = |pos| {
            after
                .record()
                .board
                .as_ref()
                .is_some_and(|it| it.minefield.is_mine(pos))
        };
        let wanted = self.wanted_move();
        match chosen {
            _ if after.game().status() == Status::Lost => return Err(words.slip_mine().into()),
            Move::Mark(pos, _) if wanted.is_some_and(|it| it.opens() && it.pos() == pos) => {
                return Err(words.slip_marked(key_name(Action::Reveal, cx)));
            }
            Move::Mark(pos, Some(Mark::Doubt)) if wanted.is_some_and(|it| it.pos() == pos) => {
                return Err(words.slip_doubt(key_name(Action::Flag, cx)));
            }
            _ if wanted.is_some_and(|wanted| wanted != chosen) => {
                let is_chord = self.step().goal == Goal::Chord;
                let quick_way = words.slip_not_the_number(key_name(Action::Reveal, cx));
                return Err(if is_chord {
                    quick_way
                } else {
                    words.slip_elsewhere().into()
                });
            }
            Move::Mark(pos, Some(Mark::Flag)) if !is_open && !is_mine(pos) => {
                return Err(words.slip_flag().into());
            }
            _ => result.map_err(|illegal| words.illegal_move(illegal, game.size()))?,
        }
        self.board.play = after;
        let status = self.board.play.game().status();
        self.board.view.assist.position_changed(status);
        cx.cancel_job();
        if wanted.is_some() || status == Status::Won {
            self.advance(cx);
        }
        Ok(())
    }

    fn caption(&self, cx: &Context) -> Caption {
        let (step, words, game) = (self.step(), cx.words(), self.board.play.game());
        let cells = Group {
            highlight: match step.goal {
                Goal::Reveal | Goal::Chord => Highlight::Safe,
                Goal::Flag => Highlight::Mine,
                Goal::Read | Goal::Win => Highlight::Set { colour: 1 },
            },
            cells: step.cells.iter().map(|&cell| self.cell(cell)).collect(),
        };
        let clue = step
            .clue
            .map(|clue| self.cell(clue))
            .and_then(|pos| match game.face(pos) {
                Face::Open(number) => Some(Group {
                    highlight: Highlight::Clue { number, colour: 0 },
                    cells: vec![pos],
                }),
                _ => None,
            });
        let piece = |part: &str| match part {
            "cells" => Piece::Chip(0),
            "clue" => Piece::Chip(1),
            "reveal" => Piece::Text(key_name(Action::Reveal, cx)),
            "flag" => Piece::Text(key_name(Action::Flag, cx)),
            "hint" => Piece::Text(key_name(Action::Hint, cx)),
            "levels" => Piece::Text(key_name(Action::Levels, cx)),
            text => Piece::Text(text.into()),
        };
        let sentence = step.text.get(words).split(['{', '}']).map(piece).collect();
        let picture = Picture {
            groups: [cells].into_iter().chain(clue).collect(),
            sentence,
        };
        Caption {
            title: step.title.get(words).into(),
            picture,
            step: (1, 1),
        }
    }
}

impl Exercise for Lesson {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        self.step().goal != Goal::Read
    }

    fn respond(&mut self, request: Request, cx: &mut Context) -> Nav {
        match (request, self.step().goal) {
            (Request::Move(chosen), _) => {
                if let Err(slip) = self.try_move(chosen, cx) {
                    cx.say(Tone::Warning, slip);
                }
            }
            (Request::GoOn | Request::Caption, Goal::Read) if self.is_finished() => {
                return Nav::Back;
            }
            (Request::GoOn | Request::Caption, Goal::Read) => self.advance(cx),
            (Request::Hint | Request::Caption, Goal::Win) => {
                let PracticeBoard { play, view } = &mut self.board;
                cx.notice = view.give_free_help(Action::Hint, play, cx);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        let wants_a_game = self.is_finished() && menu_action(key, cx) == Some(Action::Levels);
        wants_a_game.then_some(Nav::Open(Route::Levels))
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let (words, done, whole) = (cx.words(), self.index + 1, self.steps.len());
        let gauge = Gauge {
            label: words.lesson_step(),
            value: format!("{done}/{whole}"),
            done,
            whole,
        };
        scene.panel = Panel {
            title: words.first_lesson().into(),
            gauge,
            ..Panel::default()
        };
        scene.caption.get_or_insert_with(|| self.caption(cx));
        scene.marked = None;
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let (mut keys, extra) = match self.step().goal {
            Goal::Read if self.is_finished() => (
                vec![go_on_key(words.key_patterns())],
                action_button(Action::Levels, words.key_play_game(), cx),
            ),
            Goal::Read => (vec![go_on_key(words.key_go_on())], None),
            Goal::Win => (
                move_keys(cx),
                action_button(Action::Hint, words.key_hint(), cx),
            ),
            _ => (move_keys(cx), None),
        };
        keys.extend(extra.map(KeyButton::named));
        keys
    }
}
