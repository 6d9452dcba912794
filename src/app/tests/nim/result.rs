use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::session::Tally;
use crate::session::people::People;
use crate::session::results::GameResult;
use crate::store::data::{Broken, NEWEST_VERSION};
use crate::store::results::{Fields, Header};
use crate::support::name::Name;

#[derive(Serialize, Deserialize)]
pub struct NimResult {
    pub winner: Name,
}

impl GameResult for NimResult {
    const NAMES: &'static [&'static str] = &["nim"];

    fn version(&self) -> i64 {
        NEWEST_VERSION
    }

    fn read(_header: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        fields.parse()
    }

    fn tally(results: &[&Self], _people: &mut People) -> Box<dyn Tally> {
        Box::new(Winners(results.iter().map(|result| result.winner.clone()).collect()))
    }
}

struct Winners(Vec<Name>);

impl Tally for Winners {
    fn lines(&self) -> Vec<String> {
        self.0.iter().map(|winner| format!("{winner} took the last stick")).collect()
    }

    fn json(&self) -> serde_json::Result<Value> {
        Ok(json!({ "winners": self.0 }))
    }

    fn lines_about(&self, _name: &str) -> Vec<String> {
        Vec::new()
    }

    fn json_about(&self, _name: &str) -> serde_json::Result<Vec<(&'static str, Value)>> {
        Ok(Vec::new())
    }
}
