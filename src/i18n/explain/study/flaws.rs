//! Says what is wrong with an impossible position, and what would mend it.

use super::plain_text::bracketed;
use crate::engine::Size;
use crate::i18n::words::Words;
use crate::study::{Flaw, Mend, Numeral};

/// The numbers of a larger clash are counted, not listed.
const MOST_LISTED: usize = 6;

impl Words {
    pub fn flaw(&self, flaw: &Flaw) -> String {
        match *flaw {
            Flaw::NoRoom { numeral, room: 0 } => {
                self.flaw_nothing_covered(numeral.number, self.place(numeral.pos))
            }
            Flaw::NoRoom { numeral, room } => {
                self.flaw_no_room(numeral.number, self.place(numeral.pos), room)
            }
            Flaw::Clash(ref numerals) => self.clash(numerals),
            Flaw::ClashNear(numeral) => {
                self.flaw_clash_near(numeral.number, self.place(numeral.pos))
            }
            Flaw::Count { mines, least, most } if least == most => self.flaw_count(mines, least),
            Flaw::Count { mines, least, most } if (least..most).contains(&mines) => {
                self.flaw_count_in_gap(least, most, mines)
            }
            Flaw::Count { mines, least, most } => self.flaw_count_range(mines, least, most),
            Flaw::TooLargeToCut => self.flaw_too_large_to_cut(Size::MAX_SIDE),
        }
    }

    fn clash(&self, numerals: &[Numeral]) -> String {
        if numerals.len() > MOST_LISTED {
            let first = numerals[0];
            return self.flaw_long_clash(first.number, self.place(first.pos), numerals.len() - 1);
        }
        let names = numerals
            .iter()
            .map(|numeral| self.clue_at(numeral.number, bracketed(numeral.pos.numbered())));
        self.flaw_clash(self.list(names.collect()))
    }

    pub fn mend(&self, mend: Mend) -> String {
        match mend {
            Mend::Count(mines) => self.mend_count(mines),
            Mend::Crop => self.mend_crop().into(),
        }
    }
}
