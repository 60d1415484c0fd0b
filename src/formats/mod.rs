//! Bytes to and from boards. Nothing here touches a file.

pub mod position;
pub mod text;
pub mod text_layout;
