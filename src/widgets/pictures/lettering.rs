//! The figures and signs, each drawn as the path of a round pen.

use super::canvas::{Canvas, Patch, Shape};
use super::paint::Paint;

/// A size and a weight of figures. Its lengths are whole pixels, so that strokes are crisp.
#[derive(Clone, Copy)]
pub struct Lettering {
    width: f32,
    height: f32,
    pen: f32,
}

impl Lettering {
    pub fn bold(height: f32) -> Self {
        Self {
            width: (height * 0.74).round(),
            height: height.round(),
            pen: (height * 0.2).round().max(1.0),
        }
    }

    pub fn regular(height: f32) -> Self {
        Self {
            width: (height * 0.64).round(),
            height: height.round(),
            pen: (height * 0.15).round().max(1.0),
        }
    }

    pub fn no_wider_than(self, width: f32) -> Self {
        Self {
            width: self.width.min(width.floor()),
            ..self
        }
    }

    /// Writes the text in the middle of the patch.
    pub fn write(self, text: &str, patch: Patch, ink: Paint, canvas: &mut Canvas) {
        let gap = (self.pen * 0.6).round().max(1.0);
        let advance = self.width + gap;
        let line = patch.centred(advance * text.len() as f32 - gap, self.height);
        let mut place = Patch {
            width: self.width,
            ..line
        };
        for character in text.chars() {
            self.draw(character, place, ink, canvas);
            place = place.moved(advance, 0.0);
        }
    }

    fn draw(self, character: char, place: Patch, ink: Paint, canvas: &mut Canvas) {
        let mut skeleton = place.inset(self.pen / 2.0);
        if let Some(stem) = stem(character) {
            let edge = place.x + skeleton.width * stem / 100.0;
            skeleton = skeleton.moved(edge.round() - edge, 0.0);
        }
        // A dot that is only as wide as a stroke looks too light beside one.
        let weight = if matches!(character, ':' | '.') {
            1.3
        } else {
            1.0
        };
        let shape = Shape::traced(outline(character), skeleton);
        canvas.stroke(&shape, self.pen * weight, ink);
    }
}

/// Where a figure has an upright stroke, which would blur if it lay between two pixels.
fn stem(character: char) -> Option<f32> {
    match character {
        '1' => Some(64.0),
        '4' => Some(78.0),
        _ => None,
    }
}

fn outline(character: char) -> &'static str {
    match character {
        '0' => {
            "M50 0, C16 0 0 18 0 50, C0 82 16 100 50 100, C84 100 100 82 100 50, C100 18 84 0 50 0, Z"
        }
        '1' => "M14 22, L64 0, L64 100",
        '2' => "M3 22, C7 8 25 0 50 0, C77 0 96 10 96 27, C96 41 83 50 62 64, L4 100, L100 100",
        '3' => {
            "M5 16, C12 6 28 0 50 0, C75 0 93 9 93 24, C93 39 73 48 44 48, \
             C77 48 100 57 100 73, C100 90 78 100 50 100, C26 100 8 94 0 83"
        }
        '4' => "M78 100, L78 0, L68 0, L-6 73, L106 73",
        '5' => {
            "M90 0, L15 0, L7 48, C17 41 32 38 50 38, C80 38 100 50 100 68, \
             C100 87 80 100 48 100, C26 100 10 94 2 85"
        }
        '6' => {
            "M88 8, C80 3 69 0 55 0, C18 0 0 20 0 54, C0 84 18 100 52 100, \
             C80 100 100 88 100 70, C100 52 80 41 53 41, C27 41 6 51 2 66"
        }
        '7' => "M0 0, L100 0, L34 100",
        '8' => {
            "M50 47, C25 47 7 38 7 23, C7 9 25 0 50 0, C75 0 93 9 93 23, C93 38 75 47 50 47, \
             C21 47 0 57 0 73, C0 90 21 100 50 100, C79 100 100 90 100 73, C100 57 79 47 50 47"
        }
        '9' => {
            "M12 92, C20 97 31 100 45 100, C82 100 100 80 100 46, C100 16 82 0 48 0, \
             C20 0 0 12 0 30, C0 48 20 59 47 59, C73 59 94 49 98 34"
        }
        '?' => "M6 20, C10 8 26 0 50 0, C76 0 94 9 94 24, C94 45 50 44 50 64, M50 99, L50 100",
        '%' => {
            "M88 0, L12 100, M4 2, C-26 2 -26 44 4 44, C34 44 34 2 4 2, \
             M96 56, C66 56 66 98 96 98, C126 98 126 56 96 56"
        }
        'a' => "M96 30, L96 100, M96 65, C96 18 0 18 0 65, C0 112 96 112 96 65",
        'b' => "M4 0, L4 100, M4 66, C4 22 100 22 100 66, C100 111 4 111 4 66",
        'c' => "M92 40, C60 20 4 30 4 65, C4 100 60 110 92 90",
        'd' => "M96 0, L96 100, M96 66, C96 22 0 22 0 66, C0 111 96 111 96 66",
        'e' => "M2 64, L98 64, C98 18 2 18 2 64, C2 100 56 108 90 93",
        'f' => "M90 2, C50 -4 40 8 40 30, L40 100, M6 40, L84 40",
        ':' => "M50 27, L50 28, M50 77, L50 78",
        '-' => "M18 55, L82 55",
        _ => "M50 96, L50 97",
    }
}
