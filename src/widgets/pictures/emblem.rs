//! What is drawn on a tile. Outlines lie on a grid of 100 by 100.

use ratatui::style::Color;

use super::canvas::{Canvas, Patch, Shape};
use super::lettering::Lettering;
use super::paint::Paint;

const CLOTH: &str = "M0 4, C22 -4 34 22 58 26, C72 29 86 36 100 50, C84 62 70 62 56 70, \
                     C36 82 22 86 0 100, Z";
const FOOT: &str = "M0 100, C4 30 24 0 50 0, C76 0 96 30 100 100, Z";
const SPIKES: &str = "M50 6, L50 94, M6 50, L94 50, M20 20, L80 80, M80 20, L20 80";
const BLAST: &str = "M50 0, L59 22, L78 7, L76 30, L99 30, L83 48, L100 64, L77 68, L81 93, \
                     L60 80, L49 100, L39 79, L18 92, L23 68, L0 63, L18 48, L2 29, L25 29, \
                     L23 6, L41 22, Z";
const TICK: &str = "M25 53, L43 71, L76 31";
const CROSS: &str = "M24 24, L76 76, M76 24, L24 76";
const WAVE: &str = "M26 56, C32 40 42 40 50 50, C58 60 68 60 74 44";
const BARS: &str = "M28 38, L72 38, M28 62, L72 62";
const PEAK: &str = "M28 62, L50 34, L72 62";

const FIRE: Paint = Paint::hex(0xffe27a);
const EMBER: Paint = Paint::hex(0xffa53d);
const IRON: Paint = Paint::hex(0x14161d);

/// A face of fewer pixels than this gets larger and plainer art.
const ROOMY: f32 = 24.0;
/// A face of this many pixels has room for a percent sign under its figures.
const ROOMY_FOR_SIGN: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Number(u8),
    Percent(u8),
    Flag {
        cloth: Color,
    },
    CrossedFlag,
    Question,
    Mine,
    Explosion,
    /// A mine that is known but not seen, so it is flat.
    MineSign,
    Tick,
    Target,
    Wave,
    Bars,
    Peak,
    Dots,
}

#[derive(Clone, Copy)]
pub struct EmblemPaints {
    pub ink: Paint,
    /// The colour that lies behind the emblem.
    pub face: Paint,
}

impl Emblem {
    pub(super) fn draw(self, face: Patch, paints: EmblemPaints, canvas: &mut Canvas) {
        let ink = paints.ink;
        let square = face.square(1.0);
        let share = if square.height < ROOMY { 0.7 } else { 0.62 };
        let bold = Lettering::bold(square.height * share);
        match self {
            Self::Number(number) => bold.write(&number.to_string(), face, ink, canvas),
            Self::Question => bold.write("?", face, ink, canvas),
            Self::Percent(percent) => draw_percent(percent, face, ink, canvas),
            Self::Flag { cloth } => draw_flag(square, ink, Paint::of(cloth), canvas),
            Self::CrossedFlag => draw_crossed_flag(square, paints, canvas),
            Self::Mine => draw_mine(face.square(0.8), ink, canvas),
            Self::Explosion => draw_explosion(face, canvas),
            Self::MineSign => draw_mine_sign(face.square(0.8), paints, canvas),
            Self::Tick => draw_line(TICK, square, ink, canvas),
            Self::Wave => draw_line(WAVE, square, ink, canvas),
            Self::Bars => draw_line(BARS, square, ink, canvas),
            Self::Peak => draw_line(PEAK, square, ink, canvas),
            Self::Dots => bold.write(":", face, ink, canvas),
            Self::Target => draw_target(square, ink, canvas),
        }
    }
}

fn draw_line(outline: &str, square: Patch, ink: Paint, canvas: &mut Canvas) {
    canvas.stroke(&Shape::traced(outline, square), square.length(12.0), ink);
}

/// The figures are smaller and lighter than a clue's, so that they are not taken for one.
fn draw_percent(percent: u8, face: Patch, ink: Paint, canvas: &mut Canvas) {
    let figures = percent.to_string();
    let side = face.shorter_side();
    if side < ROOMY_FOR_SIGN {
        let share = if side < ROOMY { 0.62 } else { 0.54 };
        let lettering = Lettering::regular(side * share).no_wider_than(face.width * 0.38);
        lettering.write(&figures, face, ink, canvas);
        return;
    }
    let upper = face.part(0.0, 12.0, 100.0, 52.0);
    let lower = face.part(0.0, 67.0, 100.0, 24.0);
    Lettering::regular(side * 0.46).write(&figures, upper, ink, canvas);
    Lettering::regular(side * 0.21).write("%", lower, ink.with_opacity(0.8), canvas);
}

fn draw_flag(square: Patch, pole: Paint, cloth: Paint, canvas: &mut Canvas) {
    let shadow = Paint::BLACK.with_opacity(0.2);
    let lower = square.moved(0.0, square.pixels(0.035));
    draw_pole(lower, shadow, canvas);
    canvas.fill(&cloth_shape(lower), shadow);

    let shape = cloth_shape(square);
    canvas.shade(&shape, cloth.lighter(0.14), cloth.darker(0.06));
    draw_pole(square, pole, canvas);
}

fn pole_patch(square: Patch) -> Patch {
    let mut pole = square.part(26.0, 13.0, 8.0, 72.0).snapped();
    pole.width = pole.width.max(2.0);
    pole
}

fn cloth_shape(square: Patch) -> Shape {
    let pole = pole_patch(square);
    let mut cloth = if square.width < ROOMY {
        square.part(0.0, 8.0, 58.0, 60.0)
    } else {
        square.part(0.0, 14.0, 50.0, 48.0)
    };
    cloth.x = pole.x + pole.width;
    Shape::traced(CLOTH, cloth)
}

fn draw_pole(square: Patch, paint: Paint, canvas: &mut Canvas) {
    let pole = pole_patch(square);
    let spread = square.pixels(0.13);
    let height = square.pixels(0.11);
    let foot = Patch {
        x: pole.x - spread,
        y: pole.y + pole.height + 1.0 - height,
        width: pole.width + 2.0 * spread,
        height,
    };
    canvas.fill(&Shape::rounded(pole, pole.width / 2.0), paint);
    canvas.fill(&Shape::traced(FOOT, foot), paint);
}

fn draw_crossed_flag(square: Patch, paints: EmblemPaints, canvas: &mut Canvas) {
    if square.width < ROOMY {
        draw_line(CROSS, square, paints.ink, canvas);
        return;
    }
    let faded = paints.face.towards(paints.ink, 0.5);
    draw_flag(square.part(-6.0, 2.0, 90.0, 90.0), faded, faded, canvas);
    let cross = Shape::traced(CROSS, square.part(34.0, 34.0, 68.0, 68.0));
    canvas.stroke(&cross, square.length(20.0), paints.face);
    canvas.stroke(&cross, square.length(11.0), paints.ink);
}

fn draw_mine(square: Patch, ink: Paint, canvas: &mut Canvas) {
    let ball = square.part(16.0, 16.0, 68.0, 68.0);
    draw_spikes(square, ink, canvas);
    let gleam = Shape::oval(ball.part(20.0, 18.0, 27.0, 27.0));
    if ink.is_dark() {
        canvas.shade(&Shape::oval(ball), ink.lighter(0.24), ink);
        canvas.fill(&gleam, Paint::WHITE.with_opacity(0.92));
    } else {
        canvas.shade(&Shape::oval(ball), ink.darker(0.08), ink.darker(0.3));
        canvas.fill(&gleam, Paint::WHITE);
    }
}

/// A small mine has thin spikes, without which it would look like a cog.
fn draw_spikes(square: Patch, ink: Paint, canvas: &mut Canvas) {
    let width = if square.width < ROOMY { 8.0 } else { 11.0 };
    canvas.stroke(&Shape::traced(SPIKES, square), square.length(width), ink);
}

fn draw_explosion(face: Patch, canvas: &mut Canvas) {
    if face.shorter_side() < ROOMY {
        draw_mine(face.square(0.62), IRON, canvas);
        return;
    }
    canvas.shade(&Shape::traced(BLAST, face.square(0.92)), FIRE, EMBER);
    draw_mine(face.square(0.58), IRON, canvas);
}

fn draw_mine_sign(square: Patch, paints: EmblemPaints, canvas: &mut Canvas) {
    let ball = square.part(16.0, 16.0, 68.0, 68.0);
    draw_spikes(square, paints.ink, canvas);
    canvas.fill(&Shape::oval(ball), paints.ink);
    canvas.fill(&Shape::oval(ball.part(22.0, 20.0, 26.0, 26.0)), paints.face);
}

fn draw_target(square: Patch, ink: Paint, canvas: &mut Canvas) {
    let ring = Shape::oval(square.part(23.0, 23.0, 54.0, 54.0));
    canvas.stroke(&ring, square.length(10.0), ink);
    canvas.fill(&Shape::oval(square.part(41.0, 41.0, 18.0, 18.0)), ink);
}
