//! The few strokes that all of the art is made of.

use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Path, PathBuilder, Pixmap, Point,
    Shader, SpreadMode, Stroke, Transform,
};

use super::paint::Paint;

/// A curve is nearest to a quarter circle when its handles end this share of the radius short of
/// the corner.
const CORNER_HANDLE: f32 = 0.448;

/// A rectangle of the canvas, in pixels.
#[derive(Clone, Copy)]
pub struct Patch {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Patch {
    pub fn shorter_side(self) -> f32 {
        self.width.min(self.height)
    }

    /// This share of the shorter side, as whole pixels, so that an edge stays crisp.
    pub fn pixels(self, share: f32) -> f32 {
        (self.shorter_side() * share).round().max(1.0)
    }

    pub fn inset(self, margin: f32) -> Self {
        Self {
            x: self.x + margin,
            y: self.y + margin,
            width: self.width - 2.0 * margin,
            height: self.height - 2.0 * margin,
        }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
            ..self
        }
    }

    pub fn shortened(self, by: f32) -> Self {
        Self {
            height: self.height - by,
            ..self
        }
    }

    /// A patch of this size in the middle, with its corner on a whole pixel.
    pub fn centred(self, width: f32, height: f32) -> Self {
        Self {
            x: (self.x + (self.width - width) / 2.0).round(),
            y: (self.y + (self.height - height) / 2.0).round(),
            width,
            height,
        }
    }

    /// A square in the middle, whose side is this share of the shorter side.
    pub fn square(self, share: f32) -> Self {
        let side = self.pixels(share);
        self.centred(side, side)
    }

    /// The pixels that a length of the grid of 100 by 100 takes.
    pub fn length(self, units: f32) -> f32 {
        self.shorter_side() * units / 100.0
    }

    /// A part of the patch, given on the grid of 100 by 100.
    pub fn part(self, x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x: self.x + self.width * x / 100.0,
            y: self.y + self.height * y / 100.0,
            width: self.width * width / 100.0,
            height: self.height * height / 100.0,
        }
    }

    /// The same patch with every edge on a whole pixel.
    pub fn snapped(self) -> Self {
        Self {
            x: self.x.round(),
            y: self.y.round(),
            width: self.width.round().max(1.0),
            height: self.height.round().max(1.0),
        }
    }
}

/// A shape in pixels. One that is too small to have any is empty, and draws nothing.
pub struct Shape(Option<Path>);

impl Shape {
    /// `outline` is an SVG path on a grid of 100 by 100, which is stretched over the patch. It may
    /// use `M`, `L`, `C` and `Z`, with a comma between one step and the next.
    pub fn traced(outline: &str, patch: Patch) -> Self {
        let mut builder = PathBuilder::new();
        for step in outline.split(',') {
            add_step(step.trim(), &mut builder);
        }
        let stretch = Transform::from_scale(patch.width / 100.0, patch.height / 100.0);
        let placement = stretch.post_translate(patch.x, patch.y);
        Self(builder.finish().and_then(|path| path.transform(placement)))
    }

    pub fn oval(patch: Patch) -> Self {
        let bounds = tiny_skia::Rect::from_xywh(patch.x, patch.y, patch.width, patch.height);
        Self(bounds.and_then(PathBuilder::from_oval))
    }

    pub fn rounded(patch: Patch, radius: f32) -> Self {
        let radius = radius.min(patch.shorter_side() / 2.0).max(0.0);
        let handle = radius * CORNER_HANDLE;
        let left = patch.x;
        let top = patch.y;
        let right = left + patch.width;
        let low = top + patch.height;

        let mut path = PathBuilder::new();
        path.move_to(left, top + radius);
        path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(
            right - handle,
            top,
            right,
            top + handle,
            right,
            top + radius,
        );
        path.line_to(right, low - radius);
        path.cubic_to(
            right,
            low - handle,
            right - handle,
            low,
            right - radius,
            low,
        );
        path.line_to(left + radius, low);
        path.cubic_to(left + handle, low, left, low - handle, left, low - radius);
        path.close();
        Self(path.finish())
    }
}

fn add_step(step: &str, path: &mut PathBuilder) {
    let (letter, numbers) = step.split_at(1);
    let numbers: Vec<f32> = numbers.split(' ').flat_map(str::parse).collect();
    match (letter, numbers.as_slice()) {
        ("M", &[x, y]) => path.move_to(x, y),
        ("L", &[x, y]) => path.line_to(x, y),
        ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
        ("Z", []) => path.close(),
        _ => debug_assert!(false, "{step} is not a step of an outline"),
    }
}

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Pixmap::new(width, height).map(Self)
    }

    pub fn area(&self) -> Patch {
        Patch {
            x: 0.0,
            y: 0.0,
            width: self.0.width() as f32,
            height: self.0.height() as f32,
        }
    }

    pub fn cover(&mut self, paint: Paint) {
        self.0.fill(paint.into());
    }

    pub fn fill(&mut self, shape: &Shape, paint: Paint) {
        self.fill_with(shape, Shader::SolidColor(paint.into()));
    }

    /// Fills the shape with a colour that changes evenly from its top to its bottom.
    pub fn shade(&mut self, shape: &Shape, top: Paint, bottom: Paint) {
        let Shape(Some(path)) = shape else { return };
        let gradient = LinearGradient::new(
            Point::from_xy(0.0, path.bounds().top()),
            Point::from_xy(0.0, path.bounds().bottom()),
            vec![
                GradientStop::new(0.0, top.into()),
                GradientStop::new(1.0, bottom.into()),
            ],
            SpreadMode::Pad,
            Transform::identity(),
        );
        if let Some(shader) = gradient {
            self.fill_with(shape, shader);
        }
    }

    /// Draws along the shape with a round pen that is `width` pixels wide.
    pub fn stroke(&mut self, shape: &Shape, width: f32, paint: Paint) {
        let Shape(Some(path)) = shape else { return };
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.fill(&Shape(path.stroke(&pen, 1.0)), paint);
    }

    fn fill_with(&mut self, shape: &Shape, shader: Shader) {
        let Shape(Some(path)) = shape else { return };
        let paint = tiny_skia::Paint {
            shader,
            ..Default::default()
        };
        self.0
            .fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    /// The canvas must have been covered, so that its pixels are opaque.
    pub fn into_rgba(self) -> Vec<u8> {
        self.0.take()
    }
}
