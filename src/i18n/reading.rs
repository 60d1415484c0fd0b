//! Puts into words why an input was refused, and where it may have been misread.

#![allow(dead_code, reason = "the Study screen is being written")]

use super::words::Words;
use crate::formats::{FormatError, GridWarning};

impl Words {
    pub fn paste_refusal(&self, error: &FormatError) -> String {
        format!("That is no share code or position: {error}.")
    }

    pub fn paste_warning(&self, warning: GridWarning) -> String {
        warning.to_string()
    }
}
