use toml::{Table, Value};

use crate::session::GameKind;
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum Action {
        Up = "up", Down = "down", Left = "left", Right = "right",
        First = "first", Last = "last", PageUp = "page_up", PageDown = "page_down",
        Confirm = "confirm", Back = "back", Help = "help", Rules = "rules", Quit = "quit",
        More = "more", Less = "less", Coach = "coach", Type = "type", Save = "save",
        Chat = "chat", Friends = "friends", Name = "name",
        Reset = "reset",
        Undo = "undo", Redo = "redo", Hint = "hint", Finish = "finish", Copy = "copy",
        Review = "review", NextMistake = "next_mistake", TakeOver = "take_over",
        Problems = "problems", MainLine = "main_line", Rotate = "rotate", Edit = "edit",
        Side = "side", Comments = "comments", Explorer = "explorer", Filter = "filter",
        Games = "games",
        Roll = "roll", Hold = "hold", Map = "map", Report = "report", Rename = "rename",
        TakeDie = "take_die", NextPage = "next_page",
        Chip = "chip", Odds = "odds", Again = "again", Working = "working", Clear = "clear",
        Bets = "bets", Session = "session", CashOut = "cash_out",
        Across = "across", Inside = "inside", Outside = "outside", SixAndEight = "six_and_eight",
        Press = "press", PowerPress = "power_press", Regress = "regress", Off = "off",
        TakeDown = "take_down", Calls = "calls", NextSeat = "next_seat", Fast = "fast",
    }
}

/// Actions that once shared another's name, with that name.
const FORMER_NAMES: [(Action, Action); 7] = [
    (Action::Reset, Action::Clear),
    (Action::Problems, Action::NextMistake),
    (Action::Report, Action::Review),
    (Action::Rename, Action::Type),
    (Action::Bets, Action::Hint),
    (Action::Session, Action::Review),
    (Action::CashOut, Action::Finish),
];

/// Makes a key bound under a former name serve the action that now has its own, unless the file
/// binds that too.
pub fn follow_former_names(config: &mut Table) {
    let Some(Value::Table(keys)) = config.get_mut("keys") else { return };
    for (action, former) in FORMER_NAMES {
        if let Some(bound) = keys.get(&former.to_string()).cloned() {
            keys.entry(action.to_string()).or_insert(bound);
        }
    }
}

impl Action {
    /// Whether a config file that gives both actions one key is a mistake. Later releases may
    /// only ever make this false for more pairs, or files that they once accepted would break.
    pub(super) fn always_meets(self, other: Self) -> bool {
        let has_former_name = |action| FORMER_NAMES.iter().any(|&(renamed, _)| renamed == action);
        let shares_a_game = self.games().iter().any(|game| other.games().contains(game));
        shares_a_game && !has_former_name(self) && !has_former_name(other)
    }

    const fn games(self) -> &'static [GameKind] {
        use GameKind::{Craps, Othello, Pig};
        match self {
            Self::Undo
            | Self::Redo
            | Self::Hint
            | Self::Finish
            | Self::Copy
            | Self::Review
            | Self::NextMistake
            | Self::TakeOver
            | Self::Problems
            | Self::MainLine
            | Self::Rotate
            | Self::Edit
            | Self::Side
            | Self::Comments
            | Self::Explorer
            | Self::Filter
            | Self::Games => &[Othello],
            Self::Hold | Self::Map | Self::Report | Self::Rename | Self::TakeDie => &[Pig],
            Self::Chip
            | Self::Odds
            | Self::Again
            | Self::Working
            | Self::Clear
            | Self::Bets
            | Self::Session
            | Self::CashOut
            | Self::Across
            | Self::Inside
            | Self::Outside
            | Self::SixAndEight
            | Self::Press
            | Self::PowerPress
            | Self::Regress
            | Self::Off
            | Self::TakeDown
            | Self::Calls
            | Self::NextSeat => &[Craps],
            // Each has a screen to itself.
            Self::Fast | Self::NextPage => &[],
            Self::Roll => &[Pig, Craps],
            _ => GameKind::ALL,
        }
    }
}
