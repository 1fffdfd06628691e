//! The drawing calls that games may make.

use super::geometry::{IVec2, Rect, Vec2};

/// Red, green, blue and alpha, a byte each from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub u32);

impl Color {
    pub(crate) const WHITE: Color = Color::hex(0xffffff);
    pub(crate) const BLACK: Color = Color::hex(0x000000);

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub(crate) fn css(self) -> String {
        format!("#{:08x}", self.0)
    }

    pub(crate) const fn alpha(self, opacity: f64) -> Self {
        Self(self.0 & !0xff | (opacity * 255.0) as u8 as u32)
    }

    pub(crate) fn mix(self, other: Color, share: f64) -> Self {
        let from = self.0.to_be_bytes();
        let to = other.0.to_be_bytes();
        let channel = |i: usize| (f64::from(from[i]) * (1.0 - share) + f64::from(to[i]) * share).round() as u8;
        Self(u32::from_be_bytes([0, 1, 2, 3].map(channel)))
    }

    pub(crate) fn lighter(self, share: f64) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub(crate) fn darker(self, share: f64) -> Self {
        self.mix(Self::BLACK, share)
    }
}

/// The colour of outlines, and of text on a light background.
pub(crate) const INK: Color = Color::hex(0x1d2033);

/// The user's display preferences, and the page's colours under them, which match `www/styles/tokens.css`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Theme {
    pub dark: bool,
    /// Leave out motion that is only decoration.
    pub reduced_motion: bool,
}

impl Theme {
    pub(crate) fn ink(self) -> Color {
        if self.dark { Color::hex(0xf1efe8) } else { INK }
    }

    pub(crate) fn muted(self) -> Color {
        Color::hex(if self.dark { 0xb4b9d2 } else { 0x565a6f })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Shape<'a> {
    Rect(Rect),
    /// A rectangle, and the radius of its corners.
    Rounded(Rect, f64),
    Circle(Vec2, f64),
    /// Centre, radius, and the share of a turn that it covers, clockwise from the top.
    Arc(Vec2, f64, f64),
    Polygon(&'a [Vec2]),
    Line(&'a [Vec2]),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

/// How text is written. Its position is half-way up the letters.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub size: f64,
    pub color: Color,
    pub bold: bool,
    pub align: Align,
    pub outline: Option<Color>,
    /// Longer text is squeezed to this.
    pub max_width: f64,
    /// The least size on screen, in CSS pixels, however the picture is scaled.
    pub least_size: f64,
}

impl Pen {
    pub(crate) const fn new(size: f64, color: Color) -> Self {
        Self { size, color, bold: false, align: Align::Center, outline: None, max_width: 1e4, least_size: 0.0 }
    }

    pub(crate) const fn bold(size: f64, color: Color) -> Self {
        Self { bold: true, ..Self::new(size, color) }
    }

    pub(crate) const fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) const fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Keeps the text at 14 CSS pixels or more, for words that must be read during play on a phone.
    pub(crate) const fn legible(self) -> Self {
        Self { least_size: 14.0, ..self }
    }

    pub(crate) const fn within(self, max_width: f64) -> Self {
        Self { max_width, ..self }
    }
}

/// A game's `sprites.svg` is a grid of squares of this side: a sprite a row, a frame a column.
pub(crate) const SHEET_CELL: u32 = 32;
pub(crate) const SHEET_FRAMES: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) enum Sprite {
    Sheet {
        row: u32,
        frame: u32,
    },
    /// A sprite of the sheet that may be washed with a colour, and turned from facing right to face along a unit vector.
    Varied {
        row: u32,
        frame: u32,
        tint: Option<Color>,
        facing: Option<Vec2>,
    },
    /// A picture of the user's, by the number that the shell gave it.
    Image(u32),
}

/// Identifies a cached picture by `name` and `index`. The picture is drawn again when `version` changes.
#[derive(Clone, Copy)]
pub(crate) struct CacheKey {
    pub name: &'static str,
    pub index: u32,
    pub version: u64,
}

/// A picture of many cells, each one unit square, of which few look different and few change from frame to frame.
pub(crate) struct TileMap<'a> {
    /// Changes whenever a look may have come to mean something else.
    pub version: u64,
    pub size: IVec2,
    /// The corners of the part that is in view.
    pub first: IVec2,
    pub last: IVec2,
    /// Fills in the looks of a row of cells, from this one on. Cells of one look are drawn alike.
    pub looks: &'a dyn Fn(IVec2, &mut [u64]),
    /// Draws a cell in the unit square at the origin, and covers all of that.
    pub draw: &'a dyn Fn(&mut dyn Painter, IVec2),
}

/// Units are CSS pixels until `push` scales them.
pub(crate) trait Painter {
    fn size(&self) -> Vec2;
    fn theme(&self) -> Theme;
    /// Until `pop`: moves the origin to `offset`, scales around it, and multiplies the opacity.
    fn push(&mut self, offset: Vec2, scale: f64, opacity: f64);
    fn pop(&mut self);
    fn fill(&mut self, shape: Shape, color: Color);
    fn stroke(&mut self, shape: Shape, color: Color, width: f64);
    fn gradient(&mut self, rect: Rect, top: Color, bottom: Color);
    fn text(&mut self, text: &str, at: Vec2, pen: Pen);
    fn sprite(&mut self, sprite: Sprite, rect: Rect, mirrored: bool);
    /// Shows a cached picture in `rect`. If it is stale, `draw` paints it with the origin at the rect's top left.
    fn cached(&mut self, key: CacheKey, rect: Rect, draw: &dyn Fn(&mut dyn Painter));
    /// Like `cached`, for a picture that is made pixel by pixel.
    fn bitmap(&mut self, key: CacheKey, rect: Rect, pixels: IVec2, color_at: &dyn Fn(IVec2) -> Color);
    fn tiles(&mut self, map: &TileMap);
}

impl dyn Painter + '_ {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.size())
    }

    /// Until `pop`: draws in units in which `area` just fits the surface, centred.
    pub(crate) fn push_fit(&mut self, area: Rect) {
        let scale = (self.size() / area.size()).min_element();
        self.push(self.size() / 2.0 - area.center() * scale, scale, 1.0);
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, color: Color, width: f64) {
        self.stroke(Shape::Line(&[from, to]), color, width);
    }
}
