//! The dialog that says why no board of the chosen kind was dealt, and offers the nearest kind.

use super::common::{Context, MenuScreen, Nav, Route, Start};
use crate::engine::Pos;
use crate::generate::{BoardKind, NoBoard};
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};

pub struct NoBoardFound {
    pub start: Pos,
    pub cause: NoBoard,
}

pub enum NoBoardChoice {
    Deal(BoardKind),
    Levels,
}

impl MenuScreen for NoBoardFound {
    type Choice = NoBoardChoice;

    fn menu(&self, cx: &Context) -> Menu<NoBoardChoice> {
        let words = cx.words();
        let wanted = cx.game().play().record().rules.kind;
        let nearest = self.cause.nearest_kind();
        let rows = [
            Row::new(words.play_kind(nearest), NoBoardChoice::Deal(nearest)),
            Row::new(words.menu_difficulty(), NoBoardChoice::Levels),
        ];
        let why = words.why_no_board(wanted, self.cause);
        Menu::new(words.no_board_title(wanted), Row::numbered(rows)).note(Tone::Warning, why)
    }

    fn choose(&mut self, choice: NoBoardChoice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            NoBoardChoice::Levels => Nav::Replace(Route::Levels),
            NoBoardChoice::Deal(kind) => Nav::Play(Start::AsKind {
                kind,
                first_reveal: self.start,
            }),
        }
    }
}
