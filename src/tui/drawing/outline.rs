//! Lines and curves. Lengths are whole numbers, so that outlines can be compared and moved exactly.

use ratatui::layout::Size;

/// In sixteenths of a pixel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Length(i32);

impl Length {
    pub fn pixels(self) -> f32 {
        self.0 as f32 / 16.0
    }
}

impl From<f32> for Length {
    fn from(pixels: f32) -> Self {
        Self((pixels * 16.0).round() as i32)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point(Length, Length);

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self(x.into(), y.into())
    }

    pub fn x(self) -> f32 {
        self.0.pixels()
    }

    pub fn y(self) -> f32 {
        self.1.pixels()
    }

    pub fn moved(self, across: f32, down: f32) -> Self {
        let Self(Length(x), Length(y)) = Self::new(across, down);
        Self(Length(self.0.0 + x), Length(self.1.0 + y))
    }
}

/// Whole pixels. The right and the bottom are just outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Bounds {
    pub const fn size(self) -> Size {
        Size::new(self.right.abs_diff(self.left), self.bottom.abs_diff(self.top))
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Step {
    Move(Point),
    Line(Point),
    /// Two control points, and its end.
    Curve([Point; 3]),
}

impl Step {
    pub const fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Outline(pub(super) Vec<Step>);

impl Outline {
    /// Straight lines from each point to the next.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let step = |(index, point)| if index == 0 { Step::Move(point) } else { Step::Line(point) };
        Self(points.into_iter().enumerate().map(step).collect())
    }

    pub fn rectangle(corner: Point, width: f32, height: f32) -> Self {
        let offsets = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
        Self::through(offsets.map(|(across, down)| corner.moved(across, down)))
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn ellipse(centre: Point, across: f32, down: f32) -> Self {
        Self::with_round_corners(centre, [across, down], [across, down])
    }

    /// A rectangle that reaches so far across and down from its centre.
    pub fn rounded(centre: Point, reach: [f32; 2], radius: f32) -> Self {
        Self::with_round_corners(centre, reach, [radius; 2])
    }

    fn with_round_corners(centre: Point, [x, y]: [f32; 2], [wide, high]: [f32; 2]) -> Self {
        /// How near its corner a control point lies, for a curve that is a quarter circle.
        const NEAR: f32 = 0.4477;
        let quarter = [(x, y - high), (x, y - NEAR * high), (x - NEAR * wide, y), (x - wide, y)];
        let mut steps = vec![Step::Move(centre.moved(x, high - y))];
        for (across, down) in [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)] {
            let mut points = quarter.map(|(x, y)| centre.moved(across * x, down * y));
            if across * down < 0.0 {
                points.reverse();
            }
            let [start, curve @ ..] = points;
            steps.extend([Step::Line(start), Step::Curve(curve)]);
        }
        Self(steps)
    }

    pub(super) fn moved(&self, across: f32, down: f32) -> Self {
        let moved = |point: Point| point.moved(across, down);
        let step = |step: &Step| match *step {
            Step::Move(point) => Step::Move(moved(point)),
            Step::Line(point) => Step::Line(moved(point)),
            Step::Curve(points) => Step::Curve(points.map(moved)),
        };
        Self(self.0.iter().map(step).collect())
    }

    /// A curve stays within its control points.
    pub(super) fn bounds(&self, margin: f32) -> Bounds {
        let around = |point: &Point| Bounds {
            left: (point.x() - margin).floor() as i16,
            top: (point.y() - margin).floor() as i16,
            right: (point.x() + margin).ceil() as i16,
            bottom: (point.y() + margin).ceil() as i16,
        };
        let all = self.0.iter().flat_map(Step::points).map(around).reduce(Bounds::union);
        all.unwrap_or(Bounds { left: 0, top: 0, right: 0, bottom: 0 })
    }
}
