//! What the left mouse button does to a cell.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    #[default]
    Reveal,
    Flag,
    Doubt,
}

impl Tool {
    pub fn next(self) -> Self {
        match self {
            Self::Reveal => Self::Flag,
            Self::Flag => Self::Doubt,
            Self::Doubt => Self::Reveal,
        }
    }
}
