//! Colours as the art mixes them.

use ratatui::style::Color;

use crate::config::shades;

/// Unlike a palette's colour, a mix of these is never rounded to one of 256.
#[derive(Clone, Copy)]
pub struct Paint {
    rgb: Color,
    opacity: f32,
}

impl Paint {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self {
            rgb: Color::from_u32(rgb),
            opacity: 1.0,
        }
    }

    /// A named colour has no known value, and gives `None`.
    pub fn exactly(color: Color) -> Option<Self> {
        let rgb = shades::mix(Self::BLACK.rgb, color, 1.0)?;
        Some(Self { rgb, opacity: 1.0 })
    }

    pub fn of(color: Color) -> Self {
        Self::exactly(color).unwrap_or(Self::BLACK)
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let rgb = shades::mix(self.rgb, other.rgb, share).unwrap_or(self.rgb);
        Self { rgb, ..self }
    }

    pub fn lighter(self, share: f64) -> Self {
        self.towards(Self::WHITE, share)
    }

    pub fn darker(self, share: f64) -> Self {
        self.towards(Self::BLACK, share)
    }

    /// The colour in shadow. It gains saturation, since black alone would turn a pale colour grey.
    pub fn deeper(self) -> Self {
        let Color::Rgb(red, green, blue) = self.rgb else {
            return self;
        };
        let [red, green, blue] =
            [red, green, blue].map(|channel| (u16::from(channel).pow(2) / 255) as u8);
        let squared = Self::of(Color::Rgb(red, green, blue));
        self.towards(squared, 0.35).darker(0.2)
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Whether white stands out against it more than black does.
    pub fn is_dark(self) -> bool {
        shades::contrast(self.rgb, Self::WHITE.rgb) > shades::contrast(self.rgb, Self::BLACK.rgb)
    }
}

impl From<Paint> for tiny_skia::Color {
    fn from(paint: Paint) -> Self {
        let Color::Rgb(red, green, blue) = paint.rgb else {
            return Self::BLACK;
        };
        let mut color = Self::from_rgba8(red, green, blue, u8::MAX);
        color.apply_opacity(paint.opacity);
        color
    }
}
