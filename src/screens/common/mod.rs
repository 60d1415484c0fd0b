//! What every screen is made with.
//!
//! A [`Screen`] takes an [`Input`], works on the [`Context`], and answers with a [`Nav`]. A screen
//! that is a menu implements the smaller [`MenuScreen`], and a [`Dialog`] does the rest.

mod context;
mod daily;
mod dialog;
mod effect;
mod job;
mod keys;
mod result_guard;
mod route;
mod screen;
mod studying;
mod text_field;

pub use context::Context;
pub use dialog::{Dialog, MenuScreen};
pub use effect::Effect;
pub use job::{Analysis, Job, JobId, JobKind, JobResult};
pub use keys::{key_list, key_name};
pub use result_guard::ResultGuard;
#[cfg(test)]
pub use route::RouteDiscriminants;
pub use route::{Binding, DrillsOf, HelpTopic, Route};
pub use screen::{Gesture, Input, Nav, Screen};
pub use studying::Studying;
pub use text_field::TextField;
