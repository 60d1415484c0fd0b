//! The screens. Each file or folder here holds a screen's state, update and drawing.
//!
//! No screen imports another: it names the next one by a [`Route`], and the app builds it.
//! `common` holds what all screens are made with, and `board_view` shows a board on any of them.

pub mod board;
pub mod confirm_retry;
pub mod custom;
pub mod daily;
pub mod help;
pub mod key_bindings;
pub mod learn;
pub mod levels;
pub mod main_menu;
pub mod no_board;
pub mod pause;
pub mod report;
pub mod settings;
pub mod share;
pub mod statistics;
pub mod study;

pub mod board_view;
mod common;

pub use common::*;
