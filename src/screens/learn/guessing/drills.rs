//! Endless drills of one guessing skill.

use super::page_caption;
use crate::coach::{Answer, Choice, Deck, GuessDrill, GuessSkill, Question, Skill};
use crate::config::Key;
use crate::engine::Move;
use crate::i18n::{GuessPage, Piece};
use crate::record::Millis;
use crate::screens::board_view::Scene;
use crate::screens::common::{Context, Nav, menu_action};
use crate::screens::learn::exercise::{
    Exercise, Intent, PracticeBoard, go_on_key, move_keys, with_hint_key,
};
use crate::screens::learn::goal::{DrillGoal, asking_caption, asking_keys};
use crate::widgets::KeyButton;
use crate::widgets::board::Caption;

/// The first of these that the player has not bound says that there is no safe cell.
const NO_SAFE_CELL_KEYS: [Key; 3] = [Key::letter('x'), Key::letter('z'), Key::letter('b')];
/// In a window with fewer lines, the full task could hide the last row of the board.
const ROOM_FOR_FULL_TASK: u16 = 16;
/// A click on the task this soon may still be meant for the page before it.
const TIME_TO_READ: Millis = Millis(500);

pub struct GuessDrills {
    goal: DrillGoal,
    deck: Deck,
    pub drill: GuessDrill,
    board: PracticeBoard,
    asked_at: Millis,
    /// It is `None` while the question is open.
    feedback: Option<Feedback>,
}

/// What follows an answer or a hint.
struct Feedback {
    /// It is `None` after a hint.
    choice: Option<Choice>,
    is_right: bool,
    pages: Vec<GuessPage>,
    page: usize,
}

impl Feedback {
    /// A right answer gets only the gist, unless the player asks why.
    fn is_gist(&self) -> bool {
        self.is_right && self.page == 0
    }

    fn has_next_page(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    fn is_finished(&self) -> bool {
        self.is_gist() || !self.has_next_page()
    }

    fn title(&self, cx: &Context) -> &'static str {
        let words = cx.words();
        match self.choice {
            _ if self.page > 0 => words.guess_why(),
            None => words.guess_answer(),
            Some(_) if self.is_right => words.drill_right(),
            Some(_) => words.guess_wrong(),
        }
    }
}

fn no_safe_cell_key(cx: &Context) -> Key {
    let mut keys = NO_SAFE_CELL_KEYS.into_iter();
    let free = keys.find(|&key| menu_action(key, cx).is_none());
    free.unwrap_or(NO_SAFE_CELL_KEYS[0])
}

fn deal(deck: &mut Deck, cx: &mut Context) -> GuessDrill {
    let dice = &mut cx.learning.dice;
    GuessDrill::deal(deck.draw(dice), dice)
}

impl GuessDrills {
    pub fn new(skill: GuessSkill, cx: &mut Context) -> Self {
        let mut deck = Deck::new(skill);
        let drill = deal(&mut deck, cx);
        Self {
            goal: DrillGoal::new(Skill::Guess(skill)),
            deck,
            board: PracticeBoard::new(drill.stall.play()),
            drill,
            asked_at: cx.now.uptime,
            feedback: None,
        }
    }

    fn go_on(&mut self, cx: &mut Context) -> Nav {
        if let Some(ending) = self.goal.ending() {
            return ending;
        }
        self.drill = deal(&mut self.deck, cx);
        self.board = PracticeBoard::new(self.drill.stall.play());
        self.asked_at = cx.now.uptime;
        self.feedback = None;
        Nav::Stay
    }

    /// Marks are only notes. A move that opens cells is the answer, but is not played: a good guess
    /// may still be a mine.
    fn take_move(&mut self, chosen: Move, cx: &mut Context) {
        let Some(after) = self.board.after(chosen, cx) else {
            return;
        };
        if chosen.opens() {
            self.take_opening(chosen, cx);
        } else if self.drill.stall.is_flagged(chosen.pos()) {
            cx.warn(cx.words().guess_flag_is_sure());
        } else {
            self.board.play = after;
        }
    }

    /// A chord is judged by the first cell that it would be wrong to open.
    fn take_opening(&mut self, chosen: Move, cx: &mut Context) {
        let opened = self.board.play.game().targets(chosen);
        let choices: Vec<Choice> = opened.into_iter().map(Choice::Cell).collect();
        if !choices.iter().all(|&choice| self.drill.accepts(choice)) {
            cx.warn(cx.words().toss_choose_a_pair());
            return;
        }
        let wrong = choices.iter().find(|&&choice| !self.drill.is_right(choice));
        if let Some(&choice) = wrong.or(choices.first()) {
            self.answer(Some(choice), cx);
        }
    }

    /// `None` asks for the hint, which gives the answer away.
    fn answer(&mut self, choice: Option<Choice>, cx: &mut Context) {
        let is_right = choice.is_some_and(|choice| self.drill.is_right(choice));
        let answer = if is_right {
            Answer::Right(cx.now.uptime - self.asked_at)
        } else {
            Answer::Missed
        };
        self.goal.record(answer, cx);

        // The pages speak of the position as it was set, without the player's marks.
        self.board.play = self.drill.stall.play();
        self.feedback = Some(Feedback {
            choice,
            is_right,
            pages: cx.words().explain_guess(&self.drill, choice),
            page: 0,
        });
    }

    fn task(&self, cx: &Context) -> String {
        let words = cx.words();
        let key = no_safe_cell_key(cx).label(words);
        let is_short = cx.area.height < ROOM_FOR_FULL_TASK;
        match self.drill.question {
            Question::IsItAGuess(_) if is_short => words.spot_task_short(key),
            Question::IsItAGuess(_) => words.spot_task(key),
            Question::SaferCell { .. } if is_short => words.safer_task_short().into(),
            Question::SaferCell { .. } => words.safer_task().into(),
            Question::FiftyFifty(_) if is_short => words.toss_task_short().into(),
            Question::FiftyFifty(_) => words.toss_task().into(),
        }
    }

    /// A low window may have no key bar, so there a click on the task says that no cell is safe.
    fn task_is_a_button(&self, cx: &Context) -> bool {
        cx.area.height < ROOM_FOR_FULL_TASK
            && self.drill.accepts(Choice::NoSafeCell)
            && cx.now.uptime - self.asked_at >= TIME_TO_READ
    }

    fn task_caption(&self, cx: &Context) -> Caption {
        let mut caption = asking_caption(self.task(cx), cx);
        if let Question::FiftyFifty(pairs) = &self.drill.question {
            caption.picture.groups = cx.words().both_pairs_page(pairs).picture.groups;
        }
        caption
    }

    fn show_feedback<'a>(&'a self, feedback: &Feedback, scene: &mut Scene<'a>, cx: &Context) {
        let page = &feedback.pages[feedback.page];
        let mut caption = page_caption(page, feedback.title(cx));
        if !feedback.is_gist() {
            caption.step = feedback.page + 1;
            caption.step_count = feedback.pages.len();
        } else if let Some(news) = self.goal.news(cx) {
            // Joining it to an empty sentence puts the language's own gap before it.
            let text = cx.words().join([String::new(), news]);
            caption.picture.sentence.push(Piece::Text(text));
        }
        scene.caption = Some(caption);

        if page.shows_odds {
            scene.odds = Some(self.drill.stall.odds());
            if let Some(Choice::Cell(cell)) = feedback.choice {
                scene.cursor = cell;
                scene.shows_cursor = true;
            }
        }
    }

    fn answer_keys(&self, cx: &Context) -> Vec<KeyButton> {
        let mut keys = move_keys(cx);
        if self.drill.accepts(Choice::NoSafeCell) {
            let none = KeyButton::new(no_safe_cell_key(cx), cx.words().key_no_safe_cell());
            keys.push(none.named());
        }
        asking_keys(keys, cx)
    }
}

impl Exercise for GuessDrills {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        self.feedback.is_none()
    }

    fn respond(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let Some(feedback) = &mut self.feedback else {
            match intent {
                Intent::Move(chosen) => self.take_move(chosen, cx),
                Intent::Hint => self.answer(None, cx),
                Intent::CaptionClick if self.task_is_a_button(cx) => {
                    self.answer(Some(Choice::NoSafeCell), cx);
                }
                Intent::GoOn | Intent::CaptionClick => {}
            }
            return Nav::Stay;
        };
        match intent {
            Intent::GoOn | Intent::CaptionClick if feedback.is_finished() => return self.go_on(cx),
            Intent::GoOn | Intent::CaptionClick | Intent::Hint => {
                feedback.page = (feedback.page + 1) % feedback.pages.len();
            }
            Intent::Move(_) => {}
        }
        Nav::Stay
    }

    fn own_key(&mut self, key: Key, cx: &mut Context) -> Option<Nav> {
        let can_say_none = self.awaits_move() && self.drill.accepts(Choice::NoSafeCell);
        if can_say_none && key.latin().small() == no_safe_cell_key(cx) {
            self.answer(Some(Choice::NoSafeCell), cx);
            return Some(Nav::Stay);
        }
        self.goal.own_key(key, cx)
    }

    fn fill_in<'a>(&'a self, scene: &mut Scene<'a>, cx: &Context) {
        scene.panel = self.goal.panel(cx);
        match &self.feedback {
            Some(feedback) => self.show_feedback(feedback, scene, cx),
            None => scene.caption = Some(self.task_caption(cx)),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let mut keys = match &self.feedback {
            None => self.answer_keys(cx),
            Some(feedback) if feedback.is_gist() => {
                with_hint_key(vec![self.goal.go_on_key(cx)], words.key_why(), cx)
            }
            Some(feedback) if feedback.has_next_page() => vec![go_on_key(words.key_next_step())],
            Some(_) => vec![self.goal.go_on_key(cx)],
        };
        keys.extend(self.goal.keys(cx));
        keys
    }
}
