//! The dialog that says why no board without guesses was dealt, and offers a classic one.

use super::common::{Context, MenuScreen, Nav, Route, Start};
use crate::engine::Pos;
use crate::generate::NoBoard;
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};

pub struct NoBoardFound {
    pub start: Pos,
    pub cause: NoBoard,
}

pub enum NoBoardChoice {
    DealClassic,
    Levels,
}

impl MenuScreen for NoBoardFound {
    type Choice = NoBoardChoice;

    fn menu(&self, cx: &Context) -> Menu<NoBoardChoice> {
        let words = cx.words();
        let rows = [
            Row::new(words.deal_classic(), NoBoardChoice::DealClassic),
            Row::new(words.menu_difficulty(), NoBoardChoice::Levels),
        ];
        let why = match self.cause {
            NoBoard::TooDense { most_mines } => words.no_room_for_opening(most_mines),
            NoBoard::NoneFound => words.none_found().into(),
        };
        Menu::new(words.no_board_title(), Row::numbered(rows)).note(Tone::Warning, why)
    }

    fn choose(&mut self, choice: NoBoardChoice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            NoBoardChoice::Levels => Nav::Open(Route::Levels),
            NoBoardChoice::DealClassic => Nav::Play(Start::AsClassic(self.start)),
        }
    }
}
