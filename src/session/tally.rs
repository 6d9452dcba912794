use serde_json::Value;

/// Values over time, which a screen draws under one of a page's lines.
#[derive(Debug, Clone)]
pub struct Chart {
    /// Counted from 0.
    pub line: usize,
    pub values: Vec<f64>,
}

/// One game's results added up. Its JSON keys are documented, and so are fixed.
pub trait Tally: Send {
    fn lines(&self) -> Vec<String>;

    fn charts(&self) -> Vec<Chart> {
        Vec::new()
    }

    fn json(&self) -> serde_json::Result<Value>;

    /// What it adds under a name that [`People`] lists.
    fn lines_about(&self, name: &str) -> Vec<String>;

    fn json_about(&self, name: &str) -> serde_json::Result<Vec<(&'static str, Value)>>;
}
