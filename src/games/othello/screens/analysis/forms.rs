//! The two forms that open in place of the analysis board: its details, and playing on.

use ratatui::layout::Rect;

use super::{AnalysisBoard, Asked};
use crate::games::othello::new_game;
use crate::games::othello::screens::{board, opponent};
use crate::games::othello::settings::{BotChoice, OthelloSettings};
use crate::records::othello::Tag;
use crate::records::othello::tree::NodeId;
use crate::rules::othello::Color;
use crate::session::NewGame;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::Canvas;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Binding, Flow, LEFT_RIGHT, UP_DOWN, bind};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Field {
    Name,
    Tag(Tag, &'static str),
    Comment,
    Repertoire,
    Start,
    Side,
    Opponent,
}

const DETAILS: &[Field] = &[
    Field::Name,
    Field::Repertoire,
    Field::Tag(Tag::Black, "Black"),
    Field::Tag(Tag::White, "White"),
    Field::Tag(Tag::Event, "Event"),
    Field::Tag(Tag::Date, "Date"),
    Field::Comment,
];
const PLAYING_ON: &[Field] = &[Field::Start, Field::Side, Field::Opponent];

pub struct Form {
    pub chosen: usize,
    /// The player's side and the opponent, in the form for playing on.
    players: Option<(Color, BotChoice)>,
}

impl Form {
    pub const DETAILS: Self = Self { chosen: 0, players: None };

    pub fn for_playing_on(color: Color, host: &Host) -> Self {
        Self { chosen: 0, players: Some((color, OthelloSettings::of(&host.setup).bot())) }
    }

    const fn fields(&self) -> &'static [Field] {
        if self.players.is_some() { PLAYING_ON } else { DETAILS }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(LEFT_RIGHT, "change", "Change its value"),
            bind(&[Action::Back], "to the board", "Go back to the board"),
        ];
        if self.players.is_some() {
            bindings.insert(0, bind(&[Action::Confirm], "start", "Start to play"));
        } else {
            bindings.insert(0, bind(&[Action::Confirm], "edit", "Edit the row"));
            bindings.extend(super::editing::UNDO_KEYS);
        }
        bindings
    }
}

impl AnalysisBoard {
    fn row(&self, field: Field, form: &Form, host: Option<&Host>) -> Option<Row> {
        let (kept, players) = (&self.keeper.study, form.players.as_ref());
        Some(match field {
            Field::Name => Row::link("Name", "What the list of studies calls it.")
                .noting(kept.name.as_ref().map_or("none", |name| name.as_str())),
            Field::Repertoire => Row::choice(
                "Repertoire",
                kept.repertoire.map_or_else(|| "no".to_owned(), |color| format!("for {color}")),
                "Its lines can be part of your repertoire, which you practise from the page of studies.",
            ),
            Field::Tag(tag, label) => {
                let about = if tag == Tag::Date {
                    "Such as 2027-01-31."
                } else {
                    "It is saved with the game."
                };
                let row =
                    Row::link(label, about).noting(self.study.heading().tag(tag).unwrap_or("none"));
                if tag == Tag::Black { row.apart() } else { row }
            }
            Field::Comment => {
                let comment = self.study.tree().note(NodeId::ROOT).comment.lines().next();
                Row::link("Comment", "On the study as a whole.").noting(comment.unwrap_or("none"))
            }
            Field::Start => Row::link(
                "Start",
                "The game does not count, and is not kept. Leaving it brings you back to this board.",
            ),
            Field::Side => Row::choice(
                "You play",
                players?.0,
                format!("{} is to move.", self.study.position().turn()),
            )
            .apart(),
            Field::Opponent => opponent::row(&players?.1, host),
        })
    }

    pub(super) fn draw_form(
        &self,
        form: &Form,
        host: Option<&Host>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let rows: Vec<Row> =
            form.fields().iter().filter_map(|&field| self.row(field, form, host)).collect();
        let title = if form.players.is_some() { "Play on from here" } else { "About this study" };
        let game = self.study.so_far();
        let picture = |area, canvas: &mut Canvas<'_>| board::draw_game(&game, area, canvas);
        let about = form::draw_page(picture, title, &rows, form.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }

    pub(super) fn offer_to_play_on(&mut self, host: &Host) {
        match self.study.position() {
            position if position.is_over() => {
                self.message = Message::complaint("the game is over here; step back to play on");
            }
            position => self.form = Some(Form::for_playing_on(position.turn(), host)),
        }
    }

    pub(super) fn act_in_form(&mut self, action: Action, host: &mut Host) -> Flow {
        let Some(form) = &mut self.form else { return Flow::Stay };
        let fields = form.fields();
        match (action, fields[form.chosen.min(fields.len() - 1)], &mut form.players) {
            (Action::Back, ..) => self.form = None,
            _ if form::walks(action) => {
                form.chosen = form::walked(form.chosen, fields.len(), action);
            }
            (Action::Confirm, _, Some((color, bot))) => {
                let play = new_game::as_study(self.study.so_far(), *color, bot, host);
                self.form = None;
                return Flow::NewGame(NewGame::aside(play));
            }
            (_, Field::Side, Some((color, _))) => *color = !*color,
            (_, Field::Opponent, Some((_, bot))) => *bot = opponent::cycled(bot, action, host),
            (Action::Own(_), ..) => return self.edit(action),
            (_, Field::Repertoire, _) => {
                let sides = [None, Some(Color::Black), Some(Color::White)];
                let repertoire = &mut self.keeper.details_mut().repertoire;
                *repertoire = form::cycled(&sides, repertoire, action);
            }
            (Action::Left, ..) => self.form = None,
            (_, Field::Name, _) => {
                self.asked = Asked::Name;
                let name = self.keeper.study.name.as_ref().map_or("", |name| name.as_str());
                return Flow::Prompt(Prompt::editing("Name", name));
            }
            (_, Field::Tag(tag, label), _) => {
                self.asked = Asked::Tag(tag);
                return Flow::Prompt(Prompt::editing(
                    label,
                    self.study.heading().tag(tag).unwrap_or_default(),
                ));
            }
            (_, Field::Comment, _) => return self.ask_for_comment(NodeId::ROOT),
            (_, Field::Start | Field::Side | Field::Opponent, _) => {}
        }
        Flow::Stay
    }
}
