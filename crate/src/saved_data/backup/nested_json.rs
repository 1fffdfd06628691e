//! A game's stored text as a value inside the backup's JSON.

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// A text that is a JSON object is nested as it stands, without the white space around it.
/// Any other text is damaged, and is kept as a JSON string so that it can still be mended by hand.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct NestedJson(Box<RawValue>);

impl From<String> for NestedJson {
    fn from(text: String) -> Self {
        match serde_json::from_str::<Box<RawValue>>(&text) {
            Ok(json) if json.get().starts_with('{') => Self(json),
            _ => Self(to_raw_value(&text).expect("any string can be written as JSON")),
        }
    }
}

impl From<NestedJson> for String {
    fn from(NestedJson(json): NestedJson) -> Self {
        // Every stored format ends with a line break.
        serde_json::from_str::<String>(json.get()).unwrap_or_else(|_| format!("{}\n", json.get()))
    }
}
