//! Saving a record or a script under a name that the player chooses.

use std::io::ErrorKind;
use std::path::Path;

use super::message::Message;
use crate::store::files;
use crate::store::keys::Action;
use crate::ui::context::Context;
use crate::ui::screen::Flow;

pub fn ask_name(stem: &str, extension: &str, cx: &Context) -> Flow {
    let time = cx.wall_clock.to_zoned_datetime(jiff::tz::TimeZone::system());
    Flow::prompt(
        Action::Save,
        "Save as",
        format!("{stem}-{}.{extension}", time.strftime("%Y%m%d-%H%M%S")),
    )
}

pub fn write(path: &Path, content: &str) -> Message {
    let shown = files::shown(&std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
    match files::create(path, content) {
        Ok(()) => Message::news(format!("Saved as {shown}")),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Message::complaint(format_args!("Not saved: {shown} exists already"))
        }
        Err(error) => Message::complaint(format_args!("Not saved: {shown}: {error}")),
    }
}
