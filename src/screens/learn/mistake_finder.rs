//! Looks for the player's unsolved mistakes in their recent games, and then opens their drills.

use crate::coach::RECENT_GAMES;
use crate::screens::common::{Context, Effect, Input, MenuScreen, Nav, Route, Studying};
use crate::store::Loaded;
use crate::widgets::menu::{Menu, Row};

pub struct MistakeFinder {
    /// This is `None` while the history is being read.
    studying: Option<Studying>,
}

impl MistakeFinder {
    pub fn new(cx: &mut Context) -> Self {
        cx.request(Effect::ReadHistory);
        Self { studying: None }
    }

    fn await_history(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Loaded(Loaded::History { history, .. }) => {
                let newest_first = history.games.iter().rev();
                let played_out = newest_first.filter(|game| !game.figures.is_false_start());
                let mut recent: Vec<_> = played_out.take(RECENT_GAMES).cloned().collect();
                recent.reverse();
                self.studying = Some(Studying::start(&recent, cx));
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
        let about = if self.studying.is_some() {
            words.no_mistakes()
        } else {
            words.reading_history()
        };
        let back = Row::new(words.back_to_learn(), ()).about(about);
        let mut menu = Menu::new(words.your_mistakes(), vec![back]);
        if let Some(studying) = &self.studying {
            menu.note = studying.notice(cx);
        }
        menu
    }

    fn choose(&mut self, (): (), _: &mut usize, _: &mut Context) -> Nav {
        Nav::Back
    }

    fn other_input(&mut self, input: Input, _: &mut usize, cx: &mut Context) -> Nav {
        let Some(studying) = &mut self.studying else {
            self.await_history(input, cx);
            return Nav::Stay;
        };
        studying.update(input, cx);

        let unsolved: Vec<_> = studying.unsolved(cx).into_iter().cloned().collect();
        if unsolved.is_empty() {
            Nav::Stay
        } else {
            Nav::Replace(Route::Mistakes(unsolved))
        }
    }
}
