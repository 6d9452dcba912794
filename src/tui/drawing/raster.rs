//! A drawing's pixels.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Path, PathBuilder, Pixmap, RadialGradient,
    Shader, SpreadMode, Stroke, Transform,
};

use super::outline::Step;
use super::{Drawing, Outline, Paint, Rgba, Shape};

#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be drawn: {0}")]
pub struct RasterError(String);

fn color(Rgba([red, green, blue, alpha]): Rgba) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in &outline.0 {
        match *step {
            Step::Move(to) => path.move_to(to.x(), to.y()),
            Step::Line(to) => path.line_to(to.x(), to.y()),
            Step::Curve([a, b, to]) => path.cubic_to(a.x(), a.y(), b.x(), b.y(), to.x(), to.y()),
        }
    }
    path.finish()
}

/// None for a shape that has no extent.
fn paint(Shape { outline, paint, .. }: &Shape, pixmap: &mut Pixmap) -> Option<()> {
    let (path, in_place) = (path(outline)?, Transform::identity());
    let shader = match *paint {
        Paint::Fill(fill) | Paint::Stroke { color: fill, .. } => Shader::SolidColor(color(fill)),
        Paint::Glow { centre, rim, inner, outer } => {
            let middle = tiny_skia::Point::from_xy(centre.x(), centre.y());
            let stops =
                vec![GradientStop::new(0.0, color(inner)), GradientStop::new(1.0, color(outer))];
            RadialGradient::new(
                middle,
                0.0,
                middle,
                rim.x() - centre.x(),
                stops,
                SpreadMode::Pad,
                in_place,
            )?
        }
    };
    let brush = tiny_skia::Paint { shader, ..tiny_skia::Paint::default() };
    if let Paint::Stroke { width, .. } = *paint {
        let pen = Stroke {
            width: width.pixels(),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(&path, &brush, &pen, in_place, None);
    } else {
        pixmap.fill_path(&path, &brush, FillRule::Winding, in_place, None);
    }
    Some(())
}

impl Drawing {
    fn pixmap(&self) -> Result<Pixmap, RasterError> {
        let pixmap = Pixmap::new(self.size.width.into(), self.size.height.into());
        let mut pixmap = pixmap.ok_or_else(|| RasterError("it has no size".to_owned()))?;
        for shape in &self.shapes {
            paint(shape, &mut pixmap);
        }
        Ok(pixmap)
    }

    /// Red, green, blue and alpha for each pixel, row by row.
    pub fn rgba(&self) -> Result<Vec<u8>, RasterError> {
        Ok(self.pixmap()?.take_demultiplied())
    }

    pub fn png(&self) -> Result<Vec<u8>, RasterError> {
        self.pixmap()?.encode_png().map_err(|error| RasterError(error.to_string()))
    }
}
