//! Colours that are worked out from a theme's own, so that every theme has them.

use anstyle::RgbColor;
use anstyle_lossy::{rgb_to_xterm, xterm_to_rgb};
use ratatui::style::Color;

/// The ratio that WCAG asks of ordinary text.
const LEAST_CONTRAST: f64 = 4.5;

/// What WCAG adds to each luminance, for the light that a screen reflects.
const FLARE: f64 = 0.05;

/// Red, green and blue, from 0 to 255. The sixteen named colours give `None`, because each
/// terminal has its own values for them.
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
    let start = channels(from)?;
    let end = channels(to)?;
    let [red, green, blue] = std::array::from_fn(|channel| {
        let distance = end[channel] - start[channel];
        (start[channel] + distance * share).round() as u8
    });

    if let Color::Rgb(..) = from {
        return Some(Color::Rgb(red, green, blue));
    }
    let nearest = rgb_to_xterm(RgbColor(red, green, blue));
    Some(Color::Indexed(nearest.index()))
}

/// How far apart two colours lie in red, green and blue, each from 0 to 255.
pub fn distance(one: Color, other: Color) -> Option<f64> {
    let pairs = channels(one)?.into_iter().zip(channels(other)?);
    let squares: f64 = pairs.map(|(from, to)| (to - from).powi(2)).sum();
    Some(squares.sqrt())
}

/// The contrast ratio as WCAG defines it, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> Option<f64> {
    let ratio = (luminance(one)? + FLARE) / (luminance(other)? + FLARE);
    Some(ratio.max(1.0 / ratio))
}

/// The relative luminance as WCAG defines it, from 0 for black to 1 for white.
fn luminance(color: Color) -> Option<f64> {
    let [red, green, blue] = channels(color)?.map(linear_light);
    Some(0.2126 * red + 0.7152 * green + 0.0722 * blue)
}

/// Undoes the gamma curve of sRGB, with that standard's own numbers.
fn linear_light(channel: f64) -> f64 {
    let level = channel / 255.0;
    if level < 0.04045 {
        level / 12.92
    } else {
        ((level + 0.055) / 1.055).powf(2.4)
    }
}

/// The first of the inks that can be read on the background, or else the last.
pub fn readable<const N: usize>(inks: [Color; N], background: Color) -> Color {
    inks.into_iter()
        .find(|&ink| is_readable(ink, background))
        .unwrap_or(inks[N - 1])
}

fn is_readable(ink: Color, background: Color) -> bool {
    match contrast(ink, background) {
        Some(ratio) => ratio >= LEAST_CONTRAST,
        None => ink != background,
    }
}

/// The colour `0xRRGGBB`, at the colour depth of `model`.
pub fn like(model: Color, rgb: u32) -> Option<Color> {
    mix(model, Color::from_u32(rgb), 1.0)
}

/// The colour in shadow. A named colour, which cannot be mixed, stays as it is.
pub fn darker(color: Color, share: f64) -> Color {
    mix(color, Color::Rgb(0, 0, 0), share).unwrap_or(color)
}
