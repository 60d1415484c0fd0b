//! Looks for the player's unsolved mistakes in their recent games, and then opens their drills.

use crate::coach::RECENT_GAMES;
use crate::screens::common::{Context, Digesting, Effect, Input, MenuScreen, Nav, Route};
use crate::store::Loaded;
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};

pub struct MistakeFinder {
    /// This is `None` while the history is being read.
    digesting: Option<Digesting>,
    false_starts: usize,
}

impl MistakeFinder {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self {
            digesting: None,
            false_starts: 0,
        }
    }

    fn left_out(&self, cx: &Context) -> Option<String> {
        let words = cx.words();
        match self.false_starts {
            0 => None,
            count => Some(words.sentence(words.false_starts_left_out(count))),
        }
    }

    fn await_history(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Loaded(Loaded::History { history, .. }) => {
                let newest_first = history.games.iter().rev();
                let played_out = newest_first.filter(|game| !game.figures.is_false_start());
                self.digesting = Some(Digesting::start(played_out.take(RECENT_GAMES), cx));
                self.false_starts = history.standings.iter().map(|it| it.false_starts).sum();
            }
            // The history went to the screen that lay on top, so it must be asked for again.
            Input::Uncovered => cx.request(Effect::ReadHistory),
            _ => {}
        }
    }
}

impl MenuScreen for MistakeFinder {
    type Choice = ();

    fn menu(&self, cx: &Context) -> Menu<()> {
        let words = cx.words();
        let mut sentences = Vec::new();
        if self.digesting.is_some() {
            sentences.push(words.no_mistakes().into());
        } else {
            sentences.push(words.reading_history().into());
        }
        sentences.extend(self.left_out(cx));
        let back = Row::new(words.back_to_learn(), ()).about(words.join(sentences));
        let mut menu = Menu::new(words.your_mistakes(), vec![back]);
        if let Some(digesting) = &self.digesting {
            menu.note = digesting.notice(cx);
        }
        menu
    }

    fn choose(&mut self, (): (), _: &mut usize, _: &mut Context) -> Nav {
        Nav::Back
    }

    fn other_input(&mut self, input: Input, _: &mut usize, cx: &mut Context) -> Nav {
        let Some(digesting) = &mut self.digesting else {
            self.await_history(input, cx);
            return Nav::Stay;
        };
        digesting.update(input, cx);
        if digesting.unsolved_count() == 0 {
            return Nav::Stay;
        }

        let unsolved = digesting.unsolved(cx);
        if let Some(left_out) = self.left_out(cx) {
            cx.say(Tone::Quiet, left_out);
        }
        Nav::Replace(Route::Mistakes(unsolved))
    }
}
