//! Colours that are worked out from a theme's own, so that every theme has them.

use anstyle::RgbColor;
use anstyle_lossy::{rgb_to_xterm, xterm_to_rgb};
use ratatui::style::Color;

/// The ratio that WCAG asks of ordinary text.
const LEAST_CONTRAST: f64 = 4.5;

/// The sixteen named colours have no fixed value: each terminal has its own.
fn channels(color: Color) -> Option<[f64; 3]> {
    let RgbColor(red, green, blue) = match color {
        Color::Rgb(red, green, blue) => RgbColor(red, green, blue),
        Color::Indexed(index @ 16..) => xterm_to_rgb(index.into(), Default::default()),
        _ => return None,
    };
    Some([red, green, blue].map(f64::from))
}

/// The colour that lies `share` of the way from one to the other, at the same colour depth.
pub fn mix(from: Color, to: Color, share: f64) -> Option<Color> {
    let (start, end) = (channels(from)?, channels(to)?);
    let [red, green, blue] =
        [0, 1, 2].map(|i| (start[i] + (end[i] - start[i]) * share).round() as u8);
    Some(match from {
        Color::Rgb(..) => Color::Rgb(red, green, blue),
        _ => Color::Indexed(rgb_to_xterm(RgbColor(red, green, blue)).index()),
    })
}

/// The contrast ratio as WCAG defines it, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> Option<f64> {
    let luminance = |color| {
        let [red, green, blue] = channels(color)?.map(|channel| match channel / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        Some(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    };
    let ratio = luminance(one)? / luminance(other)?;
    Some(ratio.max(1.0 / ratio))
}

/// The first of the inks that can be read on the background, or else the last.
pub fn readable<const N: usize>(inks: [Color; N], background: Color) -> Color {
    let is_readable = |&ink: &Color| {
        contrast(ink, background).map_or(ink != background, |ratio| ratio >= LEAST_CONTRAST)
    };
    inks.into_iter().find(is_readable).unwrap_or(inks[N - 1])
}

/// The colour `0xRRGGBB`, at the colour depth of `model`.
pub fn like(model: Color, rgb: u32) -> Option<Color> {
    mix(model, Color::from_u32(rgb), 1.0)
}
