//! The heat map's scale, from a safe cell to a certain mine.

use ratatui::style::{Color, Style};

use super::symbol::Symbol;
use crate::config::shades::{mix, readable};
use crate::config::{Palette, Role};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

/// A range of risks that share one colour, which is a mix of two of the theme's.
struct HeatBand {
    /// The band holds the risks below this, in percent.
    end: u8,
    from: Role,
    to: Role,
    /// How far the mix goes towards `to`, from 0 to 1.
    share: f64,
}

impl HeatBand {
    const fn new(end: u8, from: Role, to: Role, share: f64) -> Self {
        Self {
            end,
            from,
            to,
            share,
        }
    }

    fn of(percent: u8) -> &'static Self {
        let band = BANDS.iter().find(|band| percent < band.end);
        band.unwrap_or(&BANDS[BANDS.len() - 1])
    }

    /// There is no colour in a palette of the sixteen named ones, which cannot be mixed.
    fn colour(&self, palette: &Palette) -> Option<Color> {
        mix(palette[self.from], palette[self.to], self.share)
    }
}

/// The low bands are narrow, because a guess is chosen among the low risks.
const BANDS: [HeatBand; 7] = [
    HeatBand::new(10, Role::Won, Role::Risky, 0.35),
    HeatBand::new(20, Role::Won, Role::Risky, 0.55),
    HeatBand::new(30, Role::Won, Role::Risky, 0.8),
    HeatBand::new(40, Role::Risky, Role::Likely, 0.0),
    HeatBand::new(60, Role::Risky, Role::Likely, 0.4),
    HeatBand::new(80, Role::Risky, Role::Likely, 0.75),
    HeatBand::new(100, Role::Risky, Role::Likely, 1.0),
];

/// The symbol and the style of a cell with this risk.
pub fn heat(risk: Risk, appearance: &Appearance) -> (Symbol, Style) {
    match risk {
        Risk::SAFE => (Symbol::Safe, appearance.bold_on(Role::WonText, Role::Won)),
        Risk::MINE => (
            Symbol::SureMine,
            appearance.bold_on(Role::HitText, Role::Hit),
        ),
        _ => (
            Symbol::Risk(risk.percent()),
            uncertain_style(risk.percent(), &appearance.palette),
        ),
    }
}

fn uncertain_style(percent: u8, palette: &Palette) -> Style {
    let unmixed = match percent {
        ..20 => Role::Pressed,
        20..50 => Role::Risky,
        _ => Role::Likely,
    };
    let mixed = HeatBand::of(percent).colour(palette);
    let background = mixed.unwrap_or(palette[unmixed]);

    // The usual ink comes last too, for when none of them is readable.
    let inks = [Role::RiskText, Role::WonText, Role::Text, Role::RiskText];
    let ink = readable(inks.map(|role| palette[role]), background);
    Style::new().fg(ink).bg(background)
}
