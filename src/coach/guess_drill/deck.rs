//! The order in which a drill's kinds of answer come up.

use super::skill::GuessSkill;
use crate::generate::Dice;

/// Where a drill's answer lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    SafeCell,
    NoSafeCell,
    /// The cells that touch no number are poor guesses.
    NearIsSafer,
    FarIsSafer,
    /// The pair that nothing can settle is the left one.
    LeftPair,
    RightPair,
}

/// Twists are drawn like cards. A fixed answer is then never right five times in a row, and the far
/// cells are never right five times in ten, as they would be now and then by dice alone.
pub struct Deck {
    skill: GuessSkill,
    undrawn: Vec<Twist>,
}

impl Deck {
    pub fn new(skill: GuessSkill) -> Self {
        Self {
            skill,
            undrawn: Vec::new(),
        }
    }

    pub fn draw(&mut self, dice: &mut Dice) -> Twist {
        if self.undrawn.is_empty() {
            self.undrawn = cards(self.skill).to_vec();
        }
        self.undrawn.swap_remove(dice.below(self.undrawn.len()))
    }
}

fn cards(skill: GuessSkill) -> &'static [Twist] {
    use Twist::{FarIsSafer, LeftPair, NearIsSafer, NoSafeCell, RightPair, SafeCell};
    match skill {
        GuessSkill::IsItAGuess => &[SafeCell, SafeCell, NoSafeCell, NoSafeCell],
        GuessSkill::SaferCell => &[NearIsSafer, NearIsSafer, FarIsSafer],
        GuessSkill::FiftyFifty => &[LeftPair, LeftPair, RightPair, RightPair],
    }
}
