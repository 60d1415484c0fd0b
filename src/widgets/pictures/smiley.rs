//! The face above the board. Outlines lie on a grid of 100 by 100.

use ratatui::style::Color;

use super::canvas::{Canvas, Patch, Shape};
use super::paint::Paint;

const SMILE: &str = "M29 61, C38 77 62 77 71 61";
const FROWN: &str = "M33 75, C42 63 58 63 67 75";
const GRIN: &str = "M29 63, C42 67 58 67 71 63, C68 86 32 86 29 63, Z";
const CROSSED_EYES: &str = "M27 32, L41 46, M41 32, L27 46, M59 32, L73 46, M73 32, L59 46";
const SUNGLASSES: &str = "M8 30, L92 30, L92 37, L86 39, C86 62 56 62 54 40, L46 40, \
                          C44 62 14 62 14 39, L8 37, Z";
const REFLECTIONS: &str = "M23 43, L28 37, M63 43, L68 37";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmileyPicture {
    pub mood: Mood,
    pub skin: Color,
    pub ink: Color,
}

impl SmileyPicture {
    pub(super) fn draw(self, canvas: &mut Canvas) {
        let area = canvas.area();
        let head = area.square(1.0).inset((area.height * 0.07).floor());
        self.draw_head(head, canvas);

        let ink = Paint::of(self.ink);
        let pen = head.length(6.5).max(1.4);
        match self.mood {
            Mood::Calm => {
                draw_eyes(head, 19.0, ink, canvas);
                canvas.stroke(&Shape::traced(SMILE, head), pen, ink);
            }
            Mood::Tense => {
                draw_eyes(head, 14.0, ink, canvas);
                canvas.fill(&Shape::oval(head.part(39.0, 57.0, 22.0, 26.0)), ink);
            }
            Mood::Won => {
                canvas.fill(&Shape::traced(SUNGLASSES, head), ink);
                let reflections = Shape::traced(REFLECTIONS, head);
                canvas.stroke(&reflections, head.length(3.5), ink.lighter(0.6));
                canvas.fill(&Shape::traced(GRIN, head), ink);
            }
            Mood::Lost => {
                canvas.stroke(&Shape::traced(CROSSED_EYES, head), pen, ink);
                canvas.stroke(&Shape::traced(FROWN, head), pen, ink);
            }
        }
    }

    /// The darker rim keeps the head's edge on a light background.
    fn draw_head(self, head: Patch, canvas: &mut Canvas) {
        let skin = Paint::of(self.skin);
        let rim = head.length(2.5);
        canvas.shade(&Shape::oval(head), skin.darker(0.08), skin.darker(0.3));
        let within_rim = head.inset(rim).shortened(rim);
        canvas.shade(&Shape::oval(within_rim), skin.lighter(0.3), skin);
    }
}

fn draw_eyes(head: Patch, height: f32, ink: Paint, canvas: &mut Canvas) {
    for left in [29.5, 58.5] {
        canvas.fill(&Shape::oval(head.part(left, 29.0, 12.0, height)), ink);
    }
}
