//! What can be clicked.

use std::any::Any;
use std::rc::Rc;

use ratatui::layout::{Position, Rect};

use crate::store::keys::Action;

/// Something on a screen that its cursor can be moved to.
#[derive(Debug, Clone)]
pub enum Item {
    /// The row of a list, counted from the list's top.
    Row(usize),
    /// The button of a row of them, counted from the left.
    Button(usize),
    /// To a question, or to what another player has asked.
    Answer { agrees: bool },
    /// One of the screen's own, such as a square.
    Own(Rc<dyn Any>),
}

impl Item {
    pub fn own(item: impl Any) -> Self {
        Self::Own(Rc::new(item))
    }

    /// The screen's own item, if it is of this type.
    pub fn get<T: Copy + 'static>(&self) -> Option<T> {
        if let Self::Own(item) = self { item.downcast_ref().copied() } else { None }
    }
}

/// What a click does: move the screen's cursor to an item, and then act.
#[derive(Debug, Clone)]
pub struct Target {
    pub item: Option<Item>,
    pub action: Option<Action>,
}

impl Target {
    /// Covers the targets under it.
    pub const NOTHING: Self = Self { item: None, action: None };

    /// An item that the cursor follows the mouse to, and that a click confirms.
    pub const fn item(item: Item) -> Self {
        Self { item: Some(item), action: Some(Action::Confirm) }
    }

    /// An item that only a click moves the cursor to.
    pub const fn choice(item: Item) -> Self {
        Self { item: Some(item), action: None }
    }

    pub const fn action(action: Action) -> Self {
        Self { item: None, action: Some(action) }
    }
}

/// The click targets of the frame that was drawn last.
#[derive(Debug, Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    /// The topmost target under a position.
    pub fn at(&self, position: Position) -> Option<Target> {
        self.0
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, target)| target.clone())
    }
}
