//! The screen on which any position is typed, painted or pasted, and asked about.
//!
//! The position is in the context's editor, so it outlives the screen. `keyboard` and `mouse` edit
//! it, and the [`Inquiry`] keeps the answers up with it. `remarks`, `buttons` and `drawing` show both.

mod buttons;
mod drawing;
mod impossible;
mod inquiry;
mod keyboard;
mod mine_count;
mod mouse;
mod remarks;

use super::board_view::{GoTo, scroll_showing};
use super::common::{Context, Input, JobResult, Nav, Screen, Start, StudyCommand};
use crate::engine::Pos;
use crate::formats::{FormatError, Paste, ReadDiagram, read_paste};
use crate::record::Millis;
use crate::study::Side;
use crate::study::editor::{Brush, Caret};
use crate::widgets::Tone;
use crate::widgets::study::StudyLayout;
use crate::widgets::window::is_usable;
use inquiry::Inquiry;
use mine_count::MineCountPrompt;
use mouse::Stroke;

/// A typist who rests this long at the end of a row may have finished.
const REST: Millis = Millis(900);

enum Prompt {
    GoTo(GoTo),
    MineCount(MineCountPrompt),
}

pub struct StudyScreen {
    inquiry: Inquiry,
    shows_answers: bool,
    brush: Brush,
    stroke: Option<Stroke>,
    prompt: Option<Prompt>,
    /// The top left cell in view, in a position that scrolls.
    scroll: Pos,
    /// The uptime at which a square was last typed.
    typed_at: Millis,
}

impl StudyScreen {
    pub fn new(brought: Option<ReadDiagram>, cx: &mut Context) -> Self {
        if let Some(read) = brought {
            take_in(read, cx);
        }
        Self {
            inquiry: Inquiry::default(),
            shows_answers: true,
            brush: Brush::Ask,
            stroke: None,
            prompt: None,
            scroll: Pos::default(),
            typed_at: Millis(0),
        }
    }

    pub fn layout(&self, cx: &Context) -> StudyLayout {
        StudyLayout::new(cx.area, cx.editor.size(), self.scroll, &cx.appearance)
    }

    /// Whether more of the position is still to come. Until then, its last row cannot be judged.
    fn is_being_typed(&self, cx: &Context) -> bool {
        let is_between_rows = cx.editor.caret().beyond == Some(Side::Bottom);
        cx.editor.is_unfinished() && (!is_between_rows || self.until_rested(cx).is_some())
    }

    fn until_rested(&self, cx: &Context) -> Option<Millis> {
        let rested_at = self.typed_at + REST;
        let is_resting = cx.editor.is_unfinished() && cx.now.uptime < rested_at;
        is_resting.then(|| rested_at - cx.now.uptime)
    }

    fn on_paste(&mut self, text: &str, cx: &mut Context) -> Nav {
        match &mut self.prompt {
            Some(Prompt::GoTo(prompt)) => prompt.paste(text),
            Some(Prompt::MineCount(prompt)) => prompt.paste(text),
            None => return self.open_pasted(text, cx),
        }
        Nav::Stay
    }

    /// A share code plays its board, as in the main menu, but Study never puts a game aside.
    fn open_pasted(&mut self, text: &str, cx: &mut Context) -> Nav {
        let words = cx.words();
        cx.notice = None;
        match read_paste(text) {
            Ok(Paste::Position(read)) => self.replace_position(read, cx),
            Ok(Paste::Board(_)) if cx.game().is_under_way() => cx.warn(words.study_pasted_board()),
            Ok(Paste::Board(board)) => return Nav::Play(Start::Given(board)),
            Err(FormatError::Picture) => cx.warn(words.study_pasted_picture()),
            Err(error) => cx.warn(words.paste_refusal(&error)),
        }
        Nav::Stay
    }

    fn replace_position(&mut self, read: ReadDiagram, cx: &mut Context) {
        if !cx.editor.is_blank() && cx.editor.diagram() != &read.diagram {
            let undo = StudyCommand::Undo.key_name(cx);
            cx.say(Tone::Plain, cx.words().study_pasted(undo));
        }
        take_in(read, cx);
        self.inquiry = Inquiry::default();
        self.brush = Brush::Ask;
        self.stroke = None;
    }

    fn keep_answers_up(&mut self, cx: &mut Context) {
        if self.is_being_typed(cx) {
            self.inquiry.follow(&cx.editor.open_ended());
        } else {
            self.inquiry.follow(cx.editor.diagram());
        }
        if let Some(cell) = self.inquiry.choose_best(cx.editor.caret().cell, cx.words()) {
            cx.editor.put_caret(Caret::on(cell));
        }
        self.inquiry.start_wanted_job(cx);
    }

    fn keep_caret_in_view(&mut self, cx: &Context) {
        if is_usable(cx.area) {
            self.scroll = scroll_showing(cx.editor.caret().cell, &self.layout(cx).board, 0);
        }
    }
}

/// Puts a position into the editor, and says so if its text could also be read in another way.
fn take_in(read: ReadDiagram, cx: &mut Context) {
    cx.editor.replace(read.diagram);
    if !read.warnings.is_empty() {
        let words = cx.words();
        let warnings = read.warnings.into_iter();
        cx.warn(words.join(warnings.map(|warning| words.paste_warning(warning))));
    }
}

impl Screen for StudyScreen {
    fn update(&mut self, input: Input, cx: &mut Context) -> Nav {
        let mut nav = Nav::Stay;
        match input {
            Input::Key(key) => nav = self.on_key(key, cx),
            Input::Gesture(gesture) => self.on_gesture(gesture, cx),
            Input::Paste(text) => nav = self.on_paste(&text, cx),
            Input::Job(JobResult::Diagram(result)) => self.inquiry.receive(*result, cx.words()),
            _ => {}
        }
        if let Nav::Stay = nav {
            self.keep_answers_up(cx);
            self.keep_caret_in_view(cx);
        }
        nav
    }
}
