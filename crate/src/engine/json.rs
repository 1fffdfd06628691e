//! JSON, as it crosses to and from the page.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::diagnostic::{Diagnostic, Outcome};

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have only text keys")
}

/// Reads what the page sent, such as a command.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Outcome<T> {
    serde_json::from_str(json).map_err(|error| Diagnostic::new(format!("that can't be done ({error})")))
}
