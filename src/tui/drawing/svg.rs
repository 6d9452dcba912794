//! A drawing as SVG. It holds no text, so it looks the same in every viewer.

use itertools::join;

use super::outline::Step;
use super::{Drawing, Outline, Paint, Rgba, Shape};

fn path(outline: &Outline) -> String {
    let step = |step: &Step| {
        let letter = match step {
            Step::Move(_) => 'M',
            Step::Line(_) => 'L',
            Step::Curve(_) => 'C',
        };
        let points = step.points().iter().map(|point| format!("{} {}", point.x(), point.y()));
        format!("{letter}{}", join(points, " "))
    };
    outline.0.iter().map(step).collect()
}

/// Attributes such as `fill="#1f7a4a"`, with an opacity if it is not whole.
fn color(name: &str, opacity: &str, Rgba([red, green, blue, alpha]): Rgba) -> String {
    let hex = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha == 255 { hex } else { format!(r#"{hex} {opacity}="{:.2}""#, f32::from(alpha) / 255.0) }
}

fn element((number, Shape { outline, paint, .. }): (usize, &Shape)) -> String {
    let path = path(outline);
    match *paint {
        Paint::Fill(fill) => {
            format!(r#"<path {} d="{path}"/>"#, color("fill", "fill-opacity", fill))
        }
        Paint::Stroke { color: ink, width } => format!(
            r#"<path fill="none" {} stroke-width="{}" d="{path}"/>"#,
            color("stroke", "stroke-opacity", ink),
            width.pixels()
        ),
        Paint::Glow { centre, rim, inner, outer } => {
            let [inner, outer] =
                [inner, outer].map(|stop| color("stop-color", "stop-opacity", stop));
            let (x, y, radius) = (centre.x(), centre.y(), rim.x() - centre.x());
            format!(
                r#"<radialGradient id="g{number}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"><stop offset="0" {inner}/><stop offset="1" {outer}/></radialGradient><path fill="url(#g{number})" d="{path}"/>"#
            )
        }
    }
}

impl Drawing {
    pub fn svg(&self) -> String {
        let (width, height) = (self.size.width, self.size.height);
        let start = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">"#
        );
        format!("{start}\n{}\n</svg>\n", join(self.shapes.iter().enumerate().map(element), "\n"))
    }
}
