//! The player's own mistakes as drills. Each comes back until it is solved at the first try.

use std::collections::{HashSet, VecDeque};

use super::exercise::{Exercise, PracticeBoard, Request, go_on_key, move_keys};
use crate::coach::{Cause, Grade, Learned, Miss, Mistake, MistakeId, Verdict};
use crate::config::Action;
use crate::engine::{Game, Move, Pos};
use crate::i18n::{Group, Highlight};
use crate::screens::board_view::{BoardView, Scene, plain_caption, step_caption};
use crate::screens::common::{Context, Job, Nav, action_button, board_name, note_learned};
use crate::widgets::board::{Caption, Gauge, Panel};
use crate::widgets::{KeyButton, Tone};

pub struct Mistakes {
    pub current: Mistake,
    waiting: VecDeque<Mistake>,
    solved: usize,
    /// The mistakes whose answer has been shown here. To repeat that answer is no first try.
    shown: HashSet<MistakeId>,
    board: PracticeBoard,
    state: State,
}

#[derive(PartialEq)]
enum State {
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
    let cursor = numbers_near(&mistake.verdict, play.game()).first().copied();
    PracticeBoard {
        view: BoardView::new(play.game().size(), cursor.unwrap_or(mistake.verdict.cell)),
        play,
    }
}

impl Mistakes {
    /// `None` if there are none.
    pub fn new(mistakes: Vec<Mistake>) -> Option<Self> {
        let mut waiting = VecDeque::from(mistakes);
        let current = waiting.pop_front()?;
        Some(Self {
            board: board_of(&current),
            current,
            waiting,
            solved: 0,
            shown: HashSet::new(),
            state: State::Asking,
        })
    }

    fn is_solved(&self) -> bool {
        matches!(
            self.state,
            State::Solved
                | State::Explaining {
                    is_solved: true,
                    ..
                }
        )
    }

    fn pages(&self, cx: &Context) -> usize {
        let proof = self.current.verdict.proof.as_ref();
        1 + proof.map_or(0, |proof| cx.words().explain_proof(proof).steps.len())
    }

    fn has_next_page(&self, cx: &Context) -> bool {
        match self.state {
            State::Missed(_) => true,
            State::Explaining { page, .. } => page + 1 < self.pages(cx),
            State::Asking | State::Solved => false,
        }
    }

    /// A mark shows at once. A move that opens cells waits for its grade.
    fn answer(&mut self, played: Move, cx: &mut Context) {
        let (before, mut after) = (&self.board.play, self.board.play.clone());
        if let Err(illegal) = after.make(played) {
            return cx.warn(cx.words().illegal_move(illegal, before.game().size()));
        }
        let (mistake, board) = (
            Box::new(self.current.clone()),
            Box::new(before.record().clone()),
        );
        cx.start_job(Job::Grade {
            mistake,
            board,
            played,
        });
        if !played.opens() {
            self.board.play = after;
        }
    }

    /// The pictures speak of the position as it was, without the marks that were added here.
    fn explain(&mut self, page: usize, cx: &Context) {
        (self.board.play, self.state) = (
            self.current.position(),
            State::Explaining {
                page,
                is_solved: self.is_solved(),
            },
        );
        let verdict = &self.current.verdict;
        let cell = verdict
            .provable_cell()
            .filter(|_| page > 0)
            .unwrap_or(verdict.cell);
        self.board.view.put_cursor(cell, cx);
    }

    fn go_on(&mut self) -> Nav {
        if !self.is_solved() {
            self.shown.insert(self.current.id);
            self.waiting.push_back(self.current.clone());
        }
        let Some(next) = self.waiting.pop_front() else {
            return Nav::Back;
        };
        (self.board, self.current, self.state) = (board_of(&next), next, State::Asking);
        Nav::Stay
    }

    fn task(&self, cx: &Context) -> Caption {
        let (words, verdict) = (cx.words(), &self.current.verdict);
        let numbers = || Group {
            highlight: Highlight::Clues,
            cells: numbers_near(verdict, self.board.play.game()),
        };
        let guess = Group {
            highlight: Highlight::Guess,
            cells: vec![verdict.cell],
        };
        let (text, group) = match verdict.cause() {
            Cause::WrongFlag => (words.task_wrong_flag(), numbers()),
            Cause::MissedMine => (words.task_missed_mine(), numbers()),
            Cause::NeedlessGuess => (words.task_needless_guess(), guess),
            Cause::PoorGuess | Cause::BadLuck => (words.task_poor_guess(), guess),
        };
        plain_caption(words.your_turn(), text.into(), vec![group])
    }

    fn caption(&self, cx: &Context) -> Caption {
        let (words, verdict) = (cx.words(), &self.current.verdict);
        match (&self.state, &verdict.proof) {
            (State::Asking, _) => self.task(cx),
            (State::Solved, _) => {
                let last = self
                    .waiting
                    .is_empty()
                    .then(|| words.mistakes_done().into());
                let fate = match self.shown.contains(&self.current.id) {
                    true => words.mistake_comes_back(),
                    false => words.mistake_solved(),
                };
                let text = words.join([fate.into()].into_iter().chain(last));
                plain_caption(words.drill_right(), text, Vec::new())
            }
            (State::Missed(miss), _) => miss_caption(miss, cx),
            (
                &State::Explaining {
                    page: page @ 1.., ..
                },
                Some(proof),
            ) => step_caption(words.explain_proof(proof), page - 1),
            (State::Explaining { .. }, _) => Caption {
                title: words.in_your_game().into(),
                ..step_caption(words.explain_verdict(verdict), 0)
            },
        }
    }
}

fn miss_caption(miss: &Miss, cx: &Context) -> Caption {
    let (words, title) = (cx.words(), cx.words().mistake_missed());
    let (text, cell) = match *miss {
        Miss::Opened(ref verdict) => {
            return Caption {
                title: title.into(),
                ..step_caption(words.explain_verdict(verdict), 0)
            };
        }
        Miss::FlaggedUnproved(cell) => (words.mistake_unproved_flag(), cell),
        Miss::UnflaggedMine(cell) => (words.mistake_right_flag(), cell),
    };
    plain_caption(
        title,
        text.into(),
        vec![Group {
            highlight: Highlight::Guess,
            cells: vec![cell],
        }],
    )
}

impl Exercise for Mistakes {
    fn board(&self) -> &PracticeBoard {
        &self.board
    }

    fn board_mut(&mut self) -> &mut PracticeBoard {
        &mut self.board
    }

    fn awaits_move(&self) -> bool {
        self.state == State::Asking
    }

    fn respond(&mut self, request: Request, cx: &mut Context) -> Nav {
        match (request, &self.state) {
            // The last move has yet to be graded.
            _ if cx.jobs.running().is_some() => {}
            (Request::Move(played), State::Asking) => self.answer(played, cx),
            (Request::GoOn, _) if !self.has_next_page(cx) => return self.go_on(),
            (Request::Caption, State::Solved) => return self.go_on(),
            (Request::Hint, State::Asking | State::Solved) | (_, State::Missed(_)) => {
                self.explain(0, cx)
            }
            (_, &State::Explaining { page, .. }) => self.explain((page + 1) % self.pages(cx), cx),
            _ => {}
        }
        Nav::Stay
    }

    fn take_grade(&mut self, played: Move, grade: Grade, cx: &mut Context) {
        match grade {
            Grade::Right => {
                // A good guess may still be a mine, so only a sure cell is opened.
                if played.opens() && self.current.verdict.cause() != Cause::PoorGuess {
                    let _ = self.board.play.make(played);
                }
                (self.state, self.solved) = (State::Solved, self.solved + 1);
                if !self.shown.contains(&self.current.id) {
                    note_learned(Learned::Solved(self.current.id), cx);
                }
            }
            Grade::Wrong(miss) => self.state = State::Missed(miss),
            Grade::AnotherMine => cx.say(Tone::Plain, cx.words().mistake_another_mine()),
            Grade::BesideThePoint if played.opens() => {
                cx.say(Tone::Warning, cx.words().mistake_beside())
            }
            Grade::BesideThePoint => {}
        }
    }

    fn fill_in(&self, scene: &mut Scene, cx: &Context) {
        let (words, done) = (cx.words(), self.solved);
        let whole = done + self.waiting.len() + usize::from(!self.is_solved());
        let gauge = Gauge {
            label: words.mistakes_solved(),
            value: format!("{done}/{whole}"),
            done,
            whole,
        };
        let brief = Some(format!("{} {}", gauge.label, gauge.value));
        let facts = [board_name(scene.game.spec(), cx), String::new()];
        let alarm = cx.learning.fault.as_ref().map(|_| words.not_saved());
        scene.panel = Panel {
            title: words.your_mistakes().into(),
            facts,
            gauge,
            alarm,
            brief,
            ..Panel::default()
        };
        // Under a large board there is room for one text at a time, but the task's marks stay.
        let caption = self.caption(cx);
        let has_room = scene.message.is_none() || scene.layout.panel.lower_part().is_some();
        scene.marked = caption.picture.groups.first().cloned();
        scene.caption = has_room.then_some(caption);
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let words = cx.words();
        let onward = match self.is_solved() && self.waiting.is_empty() {
            _ if self.has_next_page(cx) => words.key_next_step(),
            true => words.key_done(),
            false => words.key_next_mistake(),
        };
        let (keys, hint) = match self.state {
            State::Asking => (
                move_keys(cx),
                action_button(Action::Hint, words.key_hint(), cx),
            ),
            State::Solved => (
                vec![go_on_key(onward)],
                action_button(Action::Hint, words.key_why(), cx),
            ),
            State::Missed(_) | State::Explaining { .. } => (vec![go_on_key(onward)], None),
        };
        keys.into_iter().chain(hint.map(KeyButton::vital)).collect()
    }
}
