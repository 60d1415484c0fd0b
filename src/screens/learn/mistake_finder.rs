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
        let menu = Menu::new(
            words.your_mistakes(),
            vec![Row::new(words.back_to_learn(), ()).about(about)],
        );
        Menu {
            note: self
                .studying
                .as_ref()
                .and_then(|studying| studying.notice(cx)),
            ..menu
        }
    }

    fn choose(&mut self, (): (), _: &mut usize, _: &mut Context) -> Nav {
        Nav::Back
    }

    fn other_input(&mut self, input: Input, _: &mut usize, cx: &mut Context) -> Nav {
        match (&mut self.studying, input) {
            (None, Input::Loaded(Loaded::History { history, .. })) => {
                let recent = &history.games[history.games.len().saturating_sub(RECENT_GAMES)..];
                self.studying = Some(Studying::start(recent, cx));
            }
            // The history went to the screen that lay on top.
            (None, Input::Uncovered) => cx.request(Effect::ReadHistory),
            (None, _) => {}
            (Some(studying), input) => {
                studying.update(input, cx);
                let unsolved = Vec::from_iter(studying.unsolved(cx).into_iter().cloned());
                if !unsolved.is_empty() {
                    return Nav::Replace(Route::Mistakes(unsolved));
                }
            }
        }
        Nav::Stay
    }
}
