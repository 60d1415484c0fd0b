//! The player's own mistakes as drills. Each comes back until it is solved at the first try.

use std::collections::{HashSet, VecDeque};

use super::exercise::{Exercise, Intent, PracticeBoard, go_on_key, move_keys, with_hint_key};
use crate::coach::{Cause, Grade, Learned, Miss, Mistake, MistakeId, Verdict};
use crate::engine::{Game, Move, Pos};
use crate::i18n::{Highlight, LitGroup};
use crate::screens::board_view::{BoardView, Scene, plain_caption, step_caption};
use crate::screens::common::{Context, Job, Nav, board_name, note_learned};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Tone};

pub struct Mistakes {
    pub current: Mistake,
    waiting: VecDeque<Mistake>,
    /// How many have been solved here.
    solved: usize,
    /// The mistakes whose answer has been shown here. To repeat that answer is no first try.
    shown: HashSet<MistakeId>,
    board: PracticeBoard,
    stage: MistakeStage,
}

#[derive(PartialEq)]
enum MistakeStage {
    Asking,
    Missed(Miss),
    Solved,
    /// Page 0 is the verdict, and each later page is a step of its proof.
    Explaining {
        page: usize,
        is_solved: bool,
    },
}

/// The numbers that point to where a mistake was, without giving its cell away.
fn numbers_near(verdict: &Verdict, game: &Game) -> Vec<Pos> {
    let cell = match verdict.cause() {
        Cause::NeedlessGuess => verdict.cell,
        _ => verdict.provable_cell().unwrap_or(verdict.cell),
    };
    let numbers = game.size().positions().filter(|&pos| game.is_open(pos));
    let nearest = numbers.clone().map(|pos| pos.distance(cell)).min();
    numbers
        .filter(|pos| Some(pos.distance(cell)) == nearest)
        .collect()
}

fn board_of(mistake: &Mistake) -> PracticeBoard {
    let play = mistake.position();
    let numbers = numbers_near(&mistake.verdict, play.game());
    let cursor = numbers.first().copied().unwrap_or(mistake.verdict.cell);
    PracticeBoard {
        view: BoardView::new(play.game().size(), cursor),
        play,
    }
}

impl Mistakes {
    /// Returns `None` if there are no mistakes to drill.
    pub fn new(mistakes: Vec<Mistake>) -> Option<Self> {
        let mut waiting = VecDeque::from(mistakes);
        let current = waiting.pop_front()?;
        Some(Self {
            board: board_of(&current),
            current,
            waiting,
            solved: 0,
            shown: HashSet::new(),
            stage: MistakeStage::Asking,
        })
    }

    fn is_solved(&self) -> bool {
        match self.stage {
            MistakeStage::Asking | MistakeStage::Missed(_) => false,
            MistakeStage::Solved => true,
            MistakeStage::Explaining { is_solved, .. } => is_solved,
        }
    }

    fn is_first_try(&self) -> bool {
        !self.shown.contains(&self.current.id)
    }

    fn pages(&self, cx: &Context) -> usize {
        match &self.current.verdict.proof {
            Some(proof) => 1 + cx.words().explain_proof(proof).steps.len(),
            None => 1,
        }
    }

    fn has_next_page(&self, cx: &Context) -> bool {
        match self.stage {
            MistakeStage::Missed(_) => true,
            MistakeStage::Explaining { page, .. } => page + 1 < self.pages(cx),
            MistakeStage::Asking | MistakeStage::Solved => false,
        }
    }

    /// A mark shows at once. A move that opens cells waits for its grade.
    fn answer(&mut self, played: Move, cx: &mut Context) {
        let Some(after) = self.board.after(played, cx) else {
            return;
        };
        cx.start_job(Job::Grade {
            mistake: Box::new(self.current.clone()),
            board: Box::new(self.board.play.record().clone()),
            played,
        });
        if !played.opens() {
            self.board.play = after;
        }
    }

    fn accept(&mut self, played: Move, cx: &mut Context) {
        // A good guess may still be a mine, so only a sure cell is opened.
        if played.opens() && self.current.verdict.cause() != Cause::PoorGuess {
            // The move was found to be legal before it was graded.
            let _ = self.board.play.make(played);
        }
        self.stage = MistakeStage::Solved;
        self.solved += 1;
        if self.is_first_try() {
            note_learned(Learned::Solved(self.current.id), cx);
        }
    }

    /// The pictures speak of the position as it was, without the marks that were added here.
    fn explain(&mut self, page: usize, cx: &Context) {
        let is_solved = self.is_solved();
        self.stage = MistakeStage::Explaining { page, is_solved };
        self.board.play = self.current.position();

        let verdict = &self.current.verdict;
        let cell = if page == 0 {
            verdict.cell
        } else {
            verdict.provable_cell().unwrap_or(verdict.cell)
        };
        self.board.view.put_cursor(cell, cx);
    }

    /// Puts up the next mistake. One that was not solved goes to the back of the queue.
    fn go_on(&mut self) -> Nav {
        if !self.is_solved() {
            self.shown.insert(self.current.id);
            self.waiting.push_back(self.current.clone());
        }
        let Some(next) = self.waiting.pop_front() else {
            return Nav::Back;
        };
        self.board = board_of(&next);
        self.current = next;
        self.stage = MistakeStage::Asking;
        Nav::Stay
    }

    fn go_on_label(&self, cx: &Context) -> &'static str {
        if self.has_next_page(cx) {
            cx.words().key_next_step()
        } else if self.is_solved() && self.waiting.is_empty() {
            cx.words().key_done()
        } else {
            cx.words().key_next_mistake()
        }
    }

    fn panel(&self, cx: &Context) -> Panel {
        let words = cx.words();
        let unsolved = self.waiting.len() + usize::from(!self.is_solved());
        let gauge = Gauge::fraction(words.mistakes_solved(), self.solved, self.solved + unsolved);
        let board = board_name(self.board.play.game().spec(), cx);
        Panel {
            title: words.your_mistakes().into(),
            facts: [board, String::new()],
            brief: Some(gauge.as_text()),
            gauge,
            alarm: cx.learning.fault.is_some().then(|| words.not_saved()),
            ..Panel::default()
        }
    }

    fn caption(&self, cx: &Context) -> Caption {
        match &self.stage {
            MistakeStage::Asking => self.task_caption(cx),
            MistakeStage::Solved => self.solved_caption(cx),
            MistakeStage::Missed(miss) => miss_caption(miss, cx),
            MistakeStage::Explaining { page, .. } => self.page_caption(*page, cx),
        }
    }

    fn task_caption(&self, cx: &Context) -> Caption {
        let words = cx.words();
        let verdict = &self.current.verdict;
        let text = match verdict.cause() {
            Cause::WrongFlag => words.task_wrong_flag(),
            Cause::MissedMine => words.task_missed_mine(),
            Cause::NeedlessGuess => words.task_needless_guess(),
            Cause::PoorGuess | Cause::BadLuck => words.task_poor_guess(),
        };
        let group = match verdict.cause() {
            Cause::WrongFlag | Cause::MissedMine => LitGroup {
                highlight: Highlight::Clues,
                cells: numbers_near(verdict, self.board.play.game()),
            },
            Cause::NeedlessGuess | Cause::PoorGuess | Cause::BadLuck => guess_group(verdict.cell),
        };
        plain_caption(words.your_turn(), text.into(), vec![group])
    }

    fn solved_caption(&self, cx: &Context) -> Caption {
        let words = cx.words();
        let outcome = if self.is_first_try() {
            words.mistake_solved()
        } else {
            words.mistake_comes_back()
        };
        let mut sentences = vec![outcome.to_owned()];
        if self.waiting.is_empty() {
            sentences.push(words.mistakes_done().into());
        }
        plain_caption(words.drill_right(), words.join(sentences), Vec::new())
    }

    fn page_caption(&self, page: usize, cx: &Context) -> Caption {
        let words = cx.words();
        let verdict = &self.current.verdict;
        match &verdict.proof {
            Some(proof) if page > 0 => step_caption(words.explain_proof(proof), page - 1),
            _ => verdict_caption(words.in_your_game(), verdict, cx),
        }
    }
}

fn miss_caption(miss: &Miss, cx: &Context) -> Caption {
    let words = cx.words();
    let title = words.mistake_missed();
    let (text, cell) = match miss {
        Miss::Opened(verdict) => return verdict_caption(title, verdict, cx),
        Miss::FlaggedUnproved(cell) => (words.mistake_unproved_flag(), *cell),
        Miss::UnflaggedMine(cell) => (words.mistake_right_flag(), *cell),
    };
    plain_caption(title, text.into(), vec![guess_group(cell)])
}

fn verdict_caption(title: &str, verdict: &Verdict, cx: &Context) -> Caption {
    let mut caption = step_caption(cx.words().explain_verdict(verdict), 0);
    caption.title = title.into();
    caption
}

fn guess_group(cell: Pos) -> LitGroup {
    LitGroup {
        highlight: Highlight::Guess,
        cells: vec![cell],
    }
}

impl Exercise for Mistakes {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        self.stage == MistakeStage::Asking
    }

    fn respond(&mut self, intent: Intent, cx: &mut Context) -> Nav {
        let is_being_graded = cx.jobs.running().is_some();
        if is_being_graded {
            return Nav::Stay;
        }
        match self.stage {
            MistakeStage::Asking => match intent {
                Intent::Move(played) => self.answer(played, cx),
                Intent::Hint => self.explain(0, cx),
                Intent::GoOn | Intent::CaptionClick => {}
            },
            MistakeStage::Solved => match intent {
                Intent::GoOn | Intent::CaptionClick => return self.go_on(),
                Intent::Hint => self.explain(0, cx),
                Intent::Move(_) => {}
            },
            MistakeStage::Missed(_) => self.explain(0, cx),
            MistakeStage::Explaining { page, .. } => match intent {
                Intent::GoOn if !self.has_next_page(cx) => return self.go_on(),
                _ => self.explain((page + 1) % self.pages(cx), cx),
            },
        }
        Nav::Stay
    }

    fn take_grade(&mut self, played: Move, grade: Grade, cx: &mut Context) {
        match grade {
            Grade::Right => self.accept(played, cx),
            Grade::Wrong(miss) => self.stage = MistakeStage::Missed(miss),
            Grade::AnotherMine => cx.say(Tone::Plain, cx.words().mistake_another_mine()),
            Grade::BesideThePoint if played.opens() => cx.warn(cx.words().mistake_beside()),
            Grade::BesideThePoint => {}
        }
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        scene.panel = self.panel(cx);
        // Without a side panel, a message takes the caption's place. The caption's cells stay marked.
        let caption = self.caption(cx);
        let has_room = scene.message.is_none() || scene.layout.panel.lower_part().is_some();
        scene.marked = caption.picture.groups.first().cloned();
        scene.caption = has_room.then_some(caption);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let go_on = go_on_key(self.go_on_label(cx));
        match self.stage {
            MistakeStage::Asking => with_hint_key(move_keys(cx), words.key_hint(), cx),
            MistakeStage::Solved => with_hint_key(vec![go_on], words.key_why(), cx),
            MistakeStage::Missed(_) | MistakeStage::Explaining { .. } => vec![go_on],
        }
    }
}
