//! Carries out Study's keys.

use crossterm::event::KeyCode;

use super::mine_count::MineCountPrompt;
use super::{Prompt, StudyScreen};
use crate::config::{Action, Direction, Key, Reach};
use crate::engine::Pos;
use crate::formats::position::write_diagram;
use crate::screens::board_view::{GoTo, GoToReply, moved};
use crate::screens::common::{
    Context, HelpTopic, Nav, Route, StudyCommand, menu_action, plain_character, typed_square,
};
use crate::study::editor::{Brush, Caret, lowered, raised};
use crate::study::{Side, Square};
use crate::widgets::{Tone, Way};

impl StudyScreen {
    pub(super) fn on_key(&mut self, key: Key, cx: &mut Context) -> Nav {
        self.stroke = None;
        if let Some(prompt) = self.prompt.take() {
            self.type_in_prompt(prompt, key, cx);
            return Nav::Stay;
        }
        let was_asking = self.inquiry.is_asking();
        let command = StudyCommand::of_key(key, cx);
        if command != Some(StudyCommand::Why) {
            self.inquiry.drop_question();
        }
        if (key == Key::ESC && was_asking) || self.edit_by_key(key, cx) {
            return Nav::Stay;
        }
        match command {
            Some(command) => self.on_command(command, cx),
            None => self.on_action(menu_action(key, cx), cx),
        }
    }

    fn type_in_prompt(&mut self, mut prompt: Prompt, key: Key, cx: &mut Context) {
        let stays_open = match &mut prompt {
            Prompt::MineCount(count) => count.press(key, cx),
            Prompt::GoTo(go_to) => match go_to.press(key, cx.editor.size(), cx) {
                GoToReply::Typing => true,
                GoToReply::Closed => false,
                GoToReply::Cell(cell) => {
                    cx.editor.put_caret(Caret::on(cell));
                    false
                }
            },
        };
        if stays_open {
            self.prompt = Some(prompt);
        }
    }

    /// Returns whether the key is one of those that always edit.
    fn edit_by_key(&mut self, key: Key, cx: &mut Context) -> bool {
        if let Some(square) = typed_square(key, cx) {
            cx.editor.type_square(square);
            self.typed_at = cx.now.uptime;
            return true;
        }
        match (key.bare(), plain_character(key)) {
            (Some(KeyCode::Enter), _) => cx.editor.end_row(),
            (Some(KeyCode::Backspace), _) => self.undo(cx),
            (Some(KeyCode::Delete), _) => delete(cx),
            (_, Some('+')) => adjust(Way::Forward, cx),
            (_, Some('-')) => adjust(Way::Backward, cx),
            (_, Some('9')) => cx.warn(cx.words().study_no_nine()),
            _ => return false,
        }
        true
    }

    fn on_command(&mut self, command: StudyCommand, cx: &mut Context) -> Nav {
        match command {
            StudyCommand::Why => self.ask_why(cx),
            StudyCommand::Answers => self.shows_answers = !self.shows_answers,
            StudyCommand::Undo => self.undo(cx),
            StudyCommand::Redo => redo(cx),
            StudyCommand::Copy => {
                let text = write_diagram(cx.editor.diagram());
                return Nav::Open(Route::SharePosition { text });
            }
            StudyCommand::Clear => self.clear(cx),
            StudyCommand::Crop => cx.editor.toggle_crop(),
            StudyCommand::ToggleSide => match cx.editor.caret().beyond {
                Some(side) => cx.editor.toggle_side(side),
                None => cx.warn(cx.words().study_not_on_side()),
            },
            StudyCommand::MineCount => {
                let prompt = MineCountPrompt::new(cx.editor.diagram().mines);
                self.prompt = Some(Prompt::MineCount(prompt));
            }
            StudyCommand::Accept => self.accept(cx),
        }
        Nav::Stay
    }

    fn on_action(&mut self, action: Option<Action>, cx: &mut Context) -> Nav {
        match action {
            Some(Action::Move(direction, reach)) => move_caret(direction, reach, cx),
            Some(Action::Next) => self.visit_answer(Way::Forward, cx),
            Some(Action::Previous) => self.visit_answer(Way::Backward, cx),
            Some(Action::GoTo) => self.prompt = Some(Prompt::GoTo(GoTo::default())),
            Some(Action::Help) => return Nav::Open(Route::Help(HelpTopic::Study)),
            other => return Nav::default_for(other),
        }
        Nav::Stay
    }

    pub(super) fn ask_why(&mut self, cx: &mut Context) {
        if self.inquiry.is_asking() {
            self.inquiry.turn_step();
            return;
        }
        cx.editor.finish();
        self.inquiry.follow(cx.editor.diagram());
        if self.inquiry.is_current()
            && let Some(explanation) = self.explain_impossible(cx)
        {
            self.inquiry.show(explanation);
            return;
        }
        let squares = &cx.editor.diagram().squares;
        let cell = cx.editor.caret().on_cell();
        self.inquiry
            .ask(cell.filter(|&cell| squares[cell].number().is_none()));
    }

    /// A typist who takes a square back is still typing.
    fn undo(&mut self, cx: &mut Context) {
        self.typed_at = cx.now.uptime;
        if !cx.editor.undo() {
            cx.warn(cx.words().nothing_to_undo());
        }
    }

    fn clear(&mut self, cx: &mut Context) {
        if !cx.editor.is_blank() {
            let undo = StudyCommand::Undo.key_name(cx);
            cx.say(Tone::Plain, cx.words().study_cleared(undo));
        }
        cx.editor.clear();
        self.brush = Brush::Ask;
    }

    fn accept(&mut self, cx: &mut Context) {
        match self.offered_count(cx) {
            Some(mend) => cx.editor.change(|diagram| mend.apply(diagram)),
            None => self.inquiry.toggle_trust(cx.words()),
        }
    }

    /// Goes to the next safe cell, or to the best guess if there is none.
    fn visit_answer(&mut self, way: Way, cx: &mut Context) {
        let mut cells: Vec<Pos> = Vec::new();
        if let Some(answers) = self.inquiry.answers() {
            cells.extend(answers.odds.safe_cells());
        }
        cells.extend(self.inquiry.best_guess().map(|advice| advice.cell));
        cells.retain(|&cell| cx.editor.size().contains(cell));

        let here = cx.editor.caret().cell;
        let next = match way {
            Way::Forward => cells.iter().find(|&&cell| cell > here).or(cells.first()),
            Way::Backward => cells.iter().rfind(|&&cell| cell < here).or(cells.last()),
        };
        match next {
            Some(&cell) => cx.editor.put_caret(Caret::on(cell)),
            None => cx.editor.finish(),
        }
    }
}

fn redo(cx: &mut Context) {
    if !cx.editor.redo() {
        cx.warn(cx.words().study_nothing_to_redo());
    }
}

fn delete(cx: &mut Context) {
    let caret = cx.editor.caret();
    match caret.beyond {
        Some(side) => cx.editor.remove_line(side),
        None => cx.editor.paint(caret.cell, Square::Covered),
    }
}

/// Changes the number under the caret, or the count of lines at its side.
fn adjust(way: Way, cx: &mut Context) {
    let caret = cx.editor.caret();
    match caret.beyond {
        Some(side) => resize(side, way, cx),
        None => cx.editor.paint(caret.cell, adjusted(caret.cell, way, cx)),
    }
}

pub(super) fn adjusted(cell: Pos, way: Way, cx: &Context) -> Square {
    let square = cx.editor.diagram().squares[cell];
    match way {
        Way::Forward => raised(square),
        Way::Backward => lowered(square),
    }
}

pub(super) fn resize(side: Side, way: Way, cx: &mut Context) {
    match way {
        Way::Forward => cx.editor.add_line(side),
        Way::Backward => cx.editor.remove_line(side),
    }
}

/// Only a single step leads off the cells and onto a side.
fn move_caret(direction: Direction, reach: Reach, cx: &mut Context) {
    let caret = cx.editor.caret();
    let size = cx.editor.size();
    let towards = match direction {
        Direction::Up => Side::Top,
        Direction::Down => Side::Bottom,
        Direction::Left => Side::Left,
        Direction::Right => Side::Right,
    };
    let next = match reach {
        Reach::One => caret.stepped(towards, size),
        _ => Caret::on(moved(caret.cell, size, direction, reach, false)),
    };
    cx.editor.put_caret(next);
}
