//! The part of an address after `?`. Our values use only characters that need no escaping.

use std::str::FromStr;

use super::diagnostic::{Diagnostic, Outcome, quoted};

/// Raised whenever a seed would come to mean another round or deal; older links must then keep their meaning.
pub(crate) const RULES_VERSION: u32 = 1;

pub(crate) struct Link<'a>(&'a str);

impl<'a> Link<'a> {
    pub(crate) fn parse(query: &'a str) -> Outcome<Self> {
        let link = Self(query);
        if link.has("sealed") && !link.has("end") {
            return Err(cut_short());
        }
        match link.number::<u32>("rules")? {
            None | Some(RULES_VERSION) => Ok(link),
            Some(_) => Err(Diagnostic::new("this link is from another version of Quad Arcade; reload to update")),
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&'a str> {
        // Mail and forums escape each `&` as `&amp;`, and again when the link is passed on.
        let mut pairs = self.0.split('&').map(|pair| pair.trim_start_matches("amp;"));
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !value.is_empty())
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Outcome<Option<T>> {
        self.read(name, |value| value.parse().ok())
    }

    /// A value that may be missing, but must make sense where it is there.
    pub(crate) fn read<T>(&self, name: &str, parse: impl FnOnce(&'a str) -> Option<T>) -> Outcome<Option<T>> {
        self.get(name).map(|value| parse(value).ok_or_else(|| damaged(name, value))).transpose()
    }
}

/// A link to send. It says near its start that it has an `end`, so that a cut shows.
pub(crate) fn sealed(fields: &str) -> String {
    format!("rules={RULES_VERSION}&sealed=1&{fields}&end=1")
}

pub(crate) fn cut_short() -> Diagnostic {
    Diagnostic::new("this link is cut short; copy the whole link again")
}

fn damaged(name: &str, value: &str) -> Diagnostic {
    Diagnostic::new(format!("this link's {name}, {}, can't be read; copy the whole link again", quoted(value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_by_their_whole_name() {
        let link = Link::parse("seeds=1&seed=7&mode=x").unwrap();
        assert_eq!(link.number::<u64>("seed"), Ok(Some(7)));
        assert_eq!(link.number::<u64>("beat"), Ok(None));
        assert!(link.number::<u64>("mode").unwrap_err().message.contains("mode, “x”"));
    }

    #[test]
    fn escaped_ampersands_are_read() {
        let link = Link::parse("rules=1&amp;seed=7&amp;amp;beat=21").unwrap();
        assert_eq!([link.get("seed"), link.get("beat")], [Some("7"), Some("21")]);
    }

    #[test]
    fn a_sealed_link_is_refused_wherever_its_fields_are_cut() {
        let whole = sealed("seed=7&beat=10500");
        assert_eq!(Link::parse(&whole).unwrap().get("beat"), Some("10500"));
        for length in whole.find("&seed").unwrap()..whole.len() {
            assert_eq!(Link::parse(&whole[..length]).err(), Some(cut_short()), "{length}");
        }
    }

    #[test]
    fn other_rules_are_refused() {
        assert!(Link::parse("rules=1").is_ok());
        assert!(Link::parse("rules=2").is_err());
    }
}
