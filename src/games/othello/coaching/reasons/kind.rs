use crate::games::othello::coaching::topic::Topic;
use crate::support::toml_text::named_choices;

named_choices! {
    /// The names are those of `analyze --json`, and `docs/coach-reasons.md` has the conditions.
    pub enum Kind {
        CornerGiven = "corner-given",
        CornerMissed = "corner-missed",
        CornerWon = "corner-won",
        CornerRushed = "corner-rushed",
        XSquare = "x-square",
        CSquare = "c-square",
        TooManyFlips = "too-many-flips",
        Mobility = "mobility",
        Squeeze = "squeeze",
        Tempo = "tempo",
        KeySquare = "key-square",
        ForcedPass = "forced-pass",
        Frontier = "frontier",
        Wall = "wall",
        QuietMove = "quiet-move",
        Wedge = "wedge",
        UnbalancedEdge = "unbalanced-edge",
        EdgeDiscs = "edge-discs",
        StableDiscs = "stable-discs",
        Parity = "parity",
        Counting = "counting",
        Wipeout = "wipeout",
        // These are only said against a move, and only where none of those above fits.
LaterMobility = "later-mobility",
        LaterFrontier = "later-frontier",
        LaterEdge = "later-edge",
        LaterCorner = "later-corner",
        LaterStableDiscs = "later-stable-discs",
        LastMove = "last-move",
        // Where nothing fits.
        Tactics = "tactics",
        // These are only said in a move's favour.
        CornerTaken = "corner-taken",
        CornerGuarded = "corner-guarded",
        DangerAvoided = "danger-avoided",
        FewFlips = "few-flips",
        Sound = "sound",
        NoChoice = "no-choice",
    }
}

impl Kind {
    /// The lesson that teaches it.
    pub const fn topic(self) -> Option<Topic> {
        Some(match self {
            Self::Wipeout => Topic::Flipping,
            Self::CornerGiven
            | Self::CornerMissed
            | Self::CornerWon
            | Self::CornerRushed
            | Self::LaterCorner
            | Self::CornerTaken
            | Self::CornerGuarded => Topic::Corners,
            Self::XSquare | Self::CSquare | Self::DangerAvoided => Topic::DangerSquares,
            Self::TooManyFlips | Self::FewFlips => Topic::FewerDiscs,
            Self::Mobility
            | Self::Squeeze
            | Self::Tempo
            | Self::KeySquare
            | Self::ForcedPass
            | Self::LaterMobility => Topic::Mobility,
            Self::Frontier | Self::Wall | Self::QuietMove | Self::LaterFrontier => Topic::Frontier,
            Self::Wedge | Self::UnbalancedEdge | Self::EdgeDiscs | Self::LaterEdge => Topic::Edges,
            Self::StableDiscs | Self::LaterStableDiscs => Topic::StableDiscs,
            Self::Parity | Self::LastMove => Topic::Parity,
            Self::Counting => Topic::Counting,
            Self::Tactics | Self::Sound | Self::NoChoice => return None,
        })
    }

    /// The same idea, as a merit of the better move.
    pub(super) const fn as_merit(self) -> Self {
        match self {
            Self::CornerGiven => Self::CornerGuarded,
            Self::CornerMissed => Self::CornerTaken,
            Self::XSquare | Self::CSquare => Self::DangerAvoided,
            Self::TooManyFlips => Self::FewFlips,
            same => same,
        }
    }

    /// Whether the two would say much the same thing.
    pub(super) fn repeats(self, other: Self) -> bool {
        let is_about_giving = [self, other].map(Self::as_merit).contains(&Self::CornerGuarded);
        let idea = |kind: Self| match kind.topic() {
            Some(Topic::FewerDiscs) => Some(Topic::Frontier),
            // The sentence about such a square already says what becomes of its corner.
            Some(Topic::DangerSquares) if is_about_giving => Some(Topic::Corners),
            topic => topic,
        };
        idea(self) == idea(other)
    }
}
