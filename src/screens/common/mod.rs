//! What every screen is made with.
//!
//! A [`Screen`] takes an [`Input`], works on the [`Context`], and answers with a [`Nav`]. A screen
//! that is a menu implements the smaller [`MenuScreen`], and a [`Dialog`] does the rest.
//!
//! Any screen can look at the live game, and ask for another one with a [`Start`]. Changing it
//! takes a [`PlayContext`], which the app lends to the board screen alone.

mod context;
mod course_progress;
mod daily;
mod diagram_job;
mod dialog;
mod digesting;
mod effect;
mod hand_selection;
mod job;
mod keys;
mod learning;
mod levels;
mod messages;
mod positions;
mod pressed;
mod result_guard;
mod route;
mod screen;
mod start;
mod study_keys;

mod text_field;

pub use context::{Context, PlayContext};
pub use course_progress::{chapter_news, note_learned, note_wins, progress_warning};
pub use daily::{DailyResult, dailies, daily_row, until_daily_changes};
pub use diagram_job::{DiagramJob, DiagramResult, Findings};
pub use dialog::{Dialog, MenuScreen};
pub use digesting::Digesting;
pub use effect::Effect;
pub use hand_selection::HandSelection;
pub use job::{Analysis, Job, JobId, JobKind, JobResult};
pub use keys::{
    action_button, back_button, change_button, key_list, key_name, menu_action, menu_buttons,
    with_exits,
};
pub use levels::{board_name, custom_spec, default_spec, kind_name, make_default};
pub use messages::{explain_refusal, save_warning, start_message};
pub use positions::{diagram_of, is_study_key, study_button, study_game, study_key};
pub use pressed::Pressed;
pub use result_guard::ResultGuard;
#[cfg(test)]
pub use route::RouteDiscriminants;
pub use route::{Binding, DrillsOf, HelpTopic, Route};
pub use screen::{DOUBLE_CLICK, Gesture, Input, Nav, Screen, ScreenView};
pub use start::Start;
pub use study_keys::{StudyCommand, flag_key, plain_character, typed_square};
pub use text_field::TextField;
