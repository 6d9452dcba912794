//! `othello opponents`.

use anyhow::Result;
use serde_json::json;

use crate::ai::othello::{Level, Opponent};
use crate::games::console::print;
use crate::games::othello::ratings::SCALE;

pub fn list(json: bool) -> Result<()> {
    if json {
        return Opponent::all().try_for_each(|each| {
            let (rating, level) = (each.rating().points(), each.level().map(Level::number));
            print(json!({ "name": each.name(), "rating": rating, "level": level, "about": each.about() }))
        });
    }
    let width = Opponent::all().map(|each| each.name().len()).max().unwrap_or(0);
    print(format_args!("{:<width$}  Rating  Level", "Name"))?;
    for each in Opponent::all() {
        let level = each.level().map(|level| level.to_string()).unwrap_or_default();
        print(format_args!("{each:<width$}  {:>6}  {level:>5}  {}", each.rating(), each.about()))?;
    }
    print(SCALE)
}
