//! A picture as a list of shapes. The same list becomes pixels for a terminal, a PNG or an SVG.

mod outline;
mod raster;
mod strokes;
mod svg;

pub use outline::{Bounds, Outline, Point};
pub use raster::RasterError;
use ratatui::layout::Size;

use crate::store::theme::Shade;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgba([u8; 4]);

impl Rgba {
    pub const BLACK: Self = Self([0, 0, 0, 255]);
    pub const WHITE: Self = Self([255; 4]);

    /// `opacity` is from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let Self([red, green, blue, _]) = self;
        Self([red, green, blue, (255.0 * opacity).round() as u8])
    }

    /// A share of the way to another colour.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            f32::from(self.0[index]) * (1.0 - share) + f32::from(other.0[index]) * share
        };
        Self([0, 1, 2, 3].map(|index| channel(index).round() as u8))
    }
}

impl From<Shade> for Rgba {
    fn from(Shade { rgb: [red, green, blue], .. }: Shade) -> Self {
        Self([red, green, blue, 255])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Paint {
    Fill(Rgba),
    /// From one colour at a centre to another as far out as a second point.
    Glow {
        centre: Point,
        rim: Point,
        inner: Rgba,
        outer: Rgba,
    },
    /// A line with round ends.
    Stroke {
        color: Rgba,
        width: outline::Length,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Shape {
    outline: Outline,
    paint: Paint,
    /// Every pixel that it touches.
    bounds: Bounds,
}

/// Later shapes lie over earlier ones. Two equal drawings have the same pixels.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Drawing {
    /// In pixels.
    size: Size,
    shapes: Vec<Shape>,
}

impl Drawing {
    pub const fn new(size: Size) -> Self {
        Self { size, shapes: Vec::new() }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    fn add(&mut self, outline: Outline, paint: Paint) {
        let margin =
            if let Paint::Stroke { width, .. } = paint { width.pixels() / 2.0 } else { 0.0 };
        self.shapes.push(Shape { bounds: outline.bounds(margin), outline, paint });
    }

    pub fn fill(&mut self, outline: Outline, color: Rgba) {
        self.add(outline, Paint::Fill(color));
    }

    /// Fills with one colour at a centre, which turns into another at a distance.
    pub fn glow(&mut self, outline: Outline, centre: Point, reach: f32, [inner, outer]: [Rgba; 2]) {
        self.add(outline, Paint::Glow { centre, rim: centre.moved(reach, 0.0), inner, outer });
    }

    pub fn stroke(&mut self, outline: Outline, width: f32, color: Rgba) {
        self.add(outline, Paint::Stroke { color, width: width.into() });
    }

    /// Writes figures, signs and the letters a to h. `height` is that of a figure.
    pub fn write(&mut self, text: &str, centre: Point, height: f32, color: Rgba) {
        self.stroke(strokes::outline(text, centre, height), (height / 6.5).max(1.1), color);
    }

    /// What lies within some bounds, as a drawing of its own. Parts that look alike are equal,
    /// wherever they come from.
    pub fn part(&self, bounds: Bounds) -> Self {
        let (across, down) = (-f32::from(bounds.left), -f32::from(bounds.top));
        let mut part = Self::new(bounds.size());
        for shape in self.shapes.iter().filter(|shape| shape.bounds.overlaps(bounds)) {
            let paint = match shape.paint {
                Paint::Glow { centre, rim, inner, outer } => Paint::Glow {
                    centre: centre.moved(across, down),
                    rim: rim.moved(across, down),
                    inner,
                    outer,
                },
                paint => paint,
            };
            part.add(shape.outline.moved(across, down), paint);
        }
        part
    }

    /// Bounds around every pixel that may differ in another drawing; none if the two are equal.
    pub fn difference(&self, other: &Self) -> Option<Bounds> {
        let (ours, theirs) = (&self.shapes[..], &other.shapes[..]);
        let same_start = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let (ours, theirs) = (&ours[same_start..], &theirs[same_start..]);
        let same_end =
            ours.iter().rev().zip(theirs.iter().rev()).take_while(|(a, b)| a == b).count();
        let changed =
            ours[..ours.len() - same_end].iter().chain(&theirs[..theirs.len() - same_end]);
        changed.map(|shape| shape.bounds).reduce(Bounds::union)
    }
}
