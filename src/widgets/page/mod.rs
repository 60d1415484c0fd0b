//! A menu that fills the window: cards of figures, charts, and tables of rows side by side.

mod cards;
mod layout;
mod model;
mod table;
mod view;

pub use layout::PageLayout;
pub use model::{Card, Page, PageRow, PageTable};
pub use view::PageView;
