/// Who will read the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    AnyProgram,
    /// The extras of other formats are written too, under qualified names.
    Arcade,
}
