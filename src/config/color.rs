//! Reads colours, and finds their nearest in smaller palettes.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

/// The sixteen terminal colours, with the look that they have on a VGA console.
const NAMED: [(&str, Color, u32); 16] = [
    ("black", Color::Black, 0x000000),
    ("red", Color::Red, 0xaa0000),
    ("green", Color::Green, 0x00aa00),
    ("yellow", Color::Yellow, 0xaa5500),
    ("blue", Color::Blue, 0x0000aa),
    ("magenta", Color::Magenta, 0xaa00aa),
    ("cyan", Color::Cyan, 0x00aaaa),
    ("white", Color::Gray, 0xaaaaaa),
    ("bright_black", Color::DarkGray, 0x555555),
    ("bright_red", Color::LightRed, 0xff5555),
    ("bright_green", Color::LightGreen, 0x55ff55),
    ("bright_yellow", Color::LightYellow, 0xffff55),
    ("bright_blue", Color::LightBlue, 0x5555ff),
    ("bright_magenta", Color::LightMagenta, 0xff55ff),
    ("bright_cyan", Color::LightCyan, 0x55ffff),
    ("bright_white", Color::White, 0xffffff),
];

/// The levels of each channel in the 256-colour palette's cube.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

pub fn named(name: &str) -> Option<Color> {
    let name = name.trim().to_ascii_lowercase().replace('-', "_");
    NAMED.iter().find(|known| known.0 == name).map(|known| known.1)
}

impl Rgb {
    /// Reads `#rrggbb`.
    pub fn parse(written: &str) -> Option<Self> {
        let digits = written.trim().strip_prefix('#')?;
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Self::unpack)
    }

    fn unpack(packed: u32) -> Self {
        let [_, red, green, blue] = packed.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour of an index from 16 up. Those below 16 differ from terminal to terminal.
    pub fn of_index(index: u8) -> Self {
        match usize::from(index.saturating_sub(16)) {
            cube @ ..216 => Self([CUBE[cube / 36], CUBE[cube / 6 % 6], CUBE[cube % 6]]),
            grey => Self([8 + 10 * (grey - 216) as u8; 3]),
        }
    }

    fn distance(self, other: Self) -> u32 {
        self.0.iter().zip(other.0).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    }

    pub fn nearest_of_256(self) -> Color {
        let level = |channel: u8| {
            (0..6).min_by_key(|&level| CUBE[usize::from(level)].abs_diff(channel)).unwrap_or(0)
        };
        let cube = 16 + self.0.into_iter().fold(0, |index, channel| index * 6 + level(channel));
        let nearest =
            (232..=255).chain([cube]).min_by_key(|&index| self.distance(Self::of_index(index)));
        Color::Indexed(nearest.unwrap_or(cube))
    }

    pub fn nearest_of_16(self) -> Color {
        let nearest = NAMED.iter().min_by_key(|known| self.distance(Self::unpack(known.2)));
        nearest.map_or(Color::Reset, |known| known.1)
    }
}
