//! The titles in the report's list of moments.

use super::capitalised;
use crate::coach::{Finding, Happening, Moment, Pause, Reader, Verdict};
use crate::i18n::words::Words;
use crate::record::Fate;

impl Words {
    pub fn moment_title(&self, moment: &Moment, reader: Reader) -> String {
        match &moment.what {
            Happening::Guess(verdict) if moment.is_opening_gamble() && !verdict.is_fatal => {
                self.moment_in_start().into()
            }
            Happening::Guess(verdict) => self.title_of_guess(verdict),
            Happening::Pause(pause) => {
                let logic = self.move_after(pause, reader);
                capitalised(&self.moment_pause(logic, pause.length.in_tenths()))
            }
            Happening::WrongFlag(flag) => match flag.stood_for {
                Some(time) => self.moment_flag_stood(time.in_tenths()),
                None => self.moment_flag_stayed().into(),
            },
        }
    }

    /// What the move after the pause needed, without the time that it took.
    pub fn pause_title(&self, pause: &Pause, reader: Reader) -> String {
        capitalised(&self.move_after(pause, reader))
    }

    /// A guess that was survived is named by its price, and not as a fault.
    fn title_of_guess(&self, verdict: &Verdict) -> String {
        if verdict.is_fatal {
            return self.cause(verdict.cause()).into();
        }
        if verdict.fate == Some(Fate::Forced) {
            return self.forced_guess().into();
        }
        let percent = verdict.risk.percent();
        let title = match verdict.finding {
            Finding::NeedlessGuess(_) => self.moment_needless(percent),
            Finding::PoorGuess(_) => self.moment_poor(percent),
            Finding::BadLuck {
                is_fifty_fifty: true,
            } => self.moment_fifty_fifty().into(),
            Finding::BadLuck { .. } => self.moment_fair(percent),
            Finding::WrongFlag(_) | Finding::MissedMine => self.cause(verdict.cause()).into(),
        };
        if verdict.is_sure() {
            title
        } else {
            self.moment_unsure(title)
        }
    }
}
