use super::canvas::Cursor;
use super::image::Image;
use super::look::{Graphics, Question};

/// What a frame has beside its cells.
#[derive(Debug, Clone, Default)]
pub struct Drawn {
    pub cursor: Cursor,
    pub images: Vec<Image>,
    /// None while the terminal gets text alone.
    pub graphics: Option<Graphics>,
    /// What the terminal should have been asked, if anything.
    pub question: Option<Question>,
    /// The terminal's title for as long as it is there. The bell rings when it first comes.
    pub alert: Option<&'static str>,
}
