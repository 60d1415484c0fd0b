//! The heat map's scale, from a safe cell to a certain mine.

use ratatui::style::Style;

use crate::config::Role;
use crate::config::shades::{mix, readable};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

/// Each band's upper end in percent, and its colour as a mix of two of the theme's. The low bands
/// are narrow, because a guess is chosen among the low risks.
const BANDS: [(u8, Role, Role, f64); 7] = [
    (10, Role::Won, Role::Risky, 0.35),
    (20, Role::Won, Role::Risky, 0.55),
    (30, Role::Won, Role::Risky, 0.8),
    (40, Role::Risky, Role::Likely, 0.0),
    (60, Role::Risky, Role::Likely, 0.4),
    (80, Role::Risky, Role::Likely, 0.75),
    (100, Role::Risky, Role::Likely, 1.0),
];

/// The mark and the style of a cell with this risk. No mark is a digit, so none looks like a clue.
pub fn heat(risk: Risk, appearance: &Appearance) -> (&'static str, Style) {
    let (palette, percent) = (&appearance.palette, risk.percent());
    match risk {
        Risk::SAFE => {
            return (
                appearance.glyphs.safe,
                appearance.bold_on(Role::WonText, Role::Won),
            );
        }
        Risk::MINE => {
            return (
                appearance.glyphs.sure_mine,
                appearance.bold_on(Role::HitText, Role::Hit),
            );
        }
        _ => {}
    }
    let (_, from, to, share) = BANDS
        .into_iter()
        .find(|band| percent < band.0)
        .unwrap_or(BANDS[BANDS.len() - 1]);
    let (mark, unmixed) = match percent {
        ..20 => ("-", Role::Pressed),
        20..50 => ("=", Role::Risky),
        _ => ("%", Role::Likely),
    };
    // The sixteen named colours cannot be mixed.
    let background = mix(palette[from], palette[to], share).unwrap_or(palette[unmixed]);
    let inks =
        [Role::RiskText, Role::WonText, Role::Text, Role::RiskText].map(|role| palette[role]);
    (
        mark,
        Style::new().fg(readable(inks, background)).bg(background),
    )
}
