//! The envelope of everything that we store: a JSON object that names its format and version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::game::to_json;
use super::prelude::*;

pub struct Format {
    pub name: &'static str,
    pub version: u32,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u32,
    #[serde(borrow)]
    data: &'a serde_json::value::RawValue,
}

impl Format {
    pub fn write(&self, data: &impl Serialize) -> String {
        format!("{{\"format\":\"{}\",\"version\":{},\"data\":{}}}\n", self.name, self.version, to_json(data))
    }

    /// The version is checked before the data is read, so that newer data is never taken for damaged.
    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Outcome<T> {
        serde_json::from_str(self.unwrap(text)?).map_err(|error| damaged(&error.to_string()))
    }

    fn unwrap<'a>(&self, text: &'a str) -> Outcome<&'a str> {
        let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => Diagnostic::at(error.line(), "the saved data is cut short"),
            false => Diagnostic::at(error.line(), damaged(&error.to_string()).message),
        })?;
        if envelope.format != self.name {
            return Err(Diagnostic::new(format!("this is {} data, not {}", quoted(envelope.format), self.name)));
        }
        if envelope.version != self.version {
            let (found, known) = (envelope.version, self.version);
            return Err(Diagnostic::new(format!(
                "this was saved in version {found} of its format, and this Quad Arcade reads version {known}; update it"
            )));
        }
        Ok(envelope.data.get())
    }
}

pub fn damaged(why: &str) -> Diagnostic {
    Diagnostic::new(format!("the saved data is damaged ({})", why.chars().take(120).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { name: "list", version: 1 };

    #[test]
    fn data_comes_back_and_each_fault_is_named() {
        let text = FORMAT.write(&[1, 2]);
        assert_eq!(FORMAT.read::<Vec<u8>>(&text), Ok(vec![1, 2]));
        let fault = |text: &str| FORMAT.read::<Vec<u8>>(text).unwrap_err().message;
        assert!(fault(&text[..30]).contains("cut short"));
        assert!(fault(r#"{"format":"list","version":2,"data":"new"}"#).contains("version 2"));
        assert!(fault(&text.replace("list", "map")).contains("“map”"));
        assert!(fault("rubbish").contains("damaged"));
    }
}
