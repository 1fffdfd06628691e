//! The envelope of everything that we store: a JSON object that names its format and version.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::diagnostic::{Diagnostic, Outcome, quoted};
use super::json;

/// Turns the data of one version, as JSON, into that of the next.
pub(crate) type Migration = fn(&str) -> Outcome<String>;

pub(crate) struct Format {
    pub name: &'static str,
    /// From version 1 to 2, then from 2 to 3, and so on. Adding one is what raises the version.
    pub migrations: &'static [Migration],
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: &'a str,
    version: usize,
    #[serde(borrow)]
    data: &'a serde_json::value::RawValue,
}

impl Format {
    fn version(&self) -> usize {
        1 + self.migrations.len()
    }

    pub(crate) fn write(&self, data: &impl Serialize) -> String {
        self.write_version(self.version(), data)
    }

    /// For a migration of another format, which holds data of this one without its envelope.
    pub(crate) fn write_version(&self, version: usize, data: &impl Serialize) -> String {
        format!("{{\"format\":\"{}\",\"version\":{version},\"data\":{}}}\n", self.name, json::write(data))
    }

    /// The version is checked before the data is read, so that newer data is never taken for damaged.
    pub(crate) fn read<T: DeserializeOwned>(&self, text: &str) -> Outcome<T> {
        parse(&self.current_data(text)?)
    }

    fn current_data<'a>(&self, text: &'a str) -> Outcome<Cow<'a, str>> {
        let envelope: Envelope = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => Diagnostic::at(error.line(), "the saved data is cut short"),
            false => Diagnostic::at(error.line(), damaged(&error.to_string()).message),
        })?;
        if envelope.format != self.name {
            return Err(Diagnostic::new(format!("this is {} data, not {}", quoted(envelope.format), self.name)));
        }
        let Some(pending) = envelope.version.checked_sub(1).and_then(|done| self.migrations.get(done..)) else {
            let found = envelope.version;
            let known = self.version();
            return Err(Diagnostic::new(format!(
                "this was saved in version {found} of its format, and this Quad Arcade reads version {known}; update it"
            )));
        };
        pending.iter().try_fold(envelope.data.get().into(), |data: Cow<str>, migrate| migrate(&data).map(Cow::from))
    }
}

/// The migration to a version that only adds fields. The higher version stops an older release from rewriting the
/// data without them.
pub(crate) fn only_adds_fields(older: &str) -> Outcome<String> {
    Ok(older.into())
}

/// Reads the data of an envelope, of whichever version `T` describes.
pub(crate) fn parse<T: DeserializeOwned>(data: &str) -> Outcome<T> {
    serde_json::from_str(data).map_err(|error| damaged(&error.to_string()))
}

pub(crate) fn damaged(why: &str) -> Diagnostic {
    Diagnostic::new(format!("the saved data is damaged ({})", why.chars().take(120).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Format = Format { name: "list", migrations: &[] };
    const SECOND: Format = Format { name: "list", migrations: &[to_total] };
    const THIRD: Format = Format { name: "list", migrations: &[to_total, to_words] };

    fn to_total(data: &str) -> Outcome<String> {
        Ok(json::write(&parse::<Vec<u8>>(data)?.iter().sum::<u8>()))
    }

    fn to_words(data: &str) -> Outcome<String> {
        Ok(json::write(&format!("{} in all", parse::<u8>(data)?)))
    }

    #[test]
    fn data_comes_back_and_each_fault_is_named() {
        let text = FIRST.write(&[1, 2]);
        assert_eq!(FIRST.read::<Vec<u8>>(&text), Ok(vec![1, 2]));
        let fault = |text: &str| FIRST.read::<Vec<u8>>(text).unwrap_err().message;
        assert!(fault(&text[..30]).contains("cut short"));
        assert!(fault(&SECOND.write(&3)).contains("version 2"));
        assert!(fault(&text.replace(":1,", ":0,")).contains("version 0"));
        assert!(fault(&text.replace("list", "map")).contains("“map”"));
        assert!(fault("rubbish").contains("damaged"));
    }

    #[test]
    fn each_older_version_passes_through_just_the_migrations_after_it() {
        for text in [FIRST.write(&[1, 2]), SECOND.write(&3), THIRD.write(&"3 in all")] {
            assert_eq!(THIRD.read::<String>(&text).unwrap(), "3 in all");
        }
        assert!(THIRD.read::<String>(&FIRST.write(&"no list")).unwrap_err().message.contains("damaged"));
    }
}
