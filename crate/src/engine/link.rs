//! Links: the query after `?` in an address. A game reads and writes its fields as a struct, through serde.

use std::collections::HashSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::diagnostic::{Diagnostic, Outcome, quoted};

pub(crate) struct Link {
    /// Has each `name=value` pair once, still escaped.
    query: String,
    notice: Option<&'static str>,
}

/// The fields that mean the same in every game's links.
#[derive(Deserialize)]
struct Common {
    rules: Option<u32>,
    sealed: Option<String>,
    end: Option<String>,
    seed: Option<String>,
    beat: Option<String>,
}

const SEED_CHANGED: &str = "This link is from an earlier version of the game, so its seed now gives a different round.";
const SCORE_DROPPED: &str = "This link is from an earlier version of the game, so its seed now gives a different \
    round, and your score is not compared with the one in the link.";

fn name_of(pair: &str) -> &str {
    pair.split_once('=').map_or(pair, |(name, _)| name)
}

impl Link {
    /// Refuses a link that is cut short or is from newer rules. One from older rules opens with a `notice`, and
    /// without its score to beat, which was set in a different round.
    pub(crate) fn parse(rules_version: u32, query: &str) -> Outcome<Self> {
        Self::parse_for_modes(rules_version, |_| rules_version, query)
    }

    /// Like `parse`, where `last_changed` gives the version that last changed the mode which a link opens.
    pub(crate) fn parse_for_modes(
        rules_version: u32,
        last_changed: impl Fn(&Self) -> u32,
        query: &str,
    ) -> Outcome<Self> {
        // Mail and forums escape each `&` as `&amp;`, and again when the link is passed on.
        let pairs = query.split('&').map(|pair| pair.trim_start_matches("amp;")).filter(|pair| pair.contains('='));
        // Serde refuses a field that comes twice, as it does in a link that was pasted twice.
        let mut names = HashSet::new();
        let mut pairs: Vec<_> = pairs.filter(|pair| names.insert(name_of(pair))).collect();
        let mut link = Self { query: pairs.join("&"), notice: None };

        let common: Common = link.fields()?;
        if common.sealed.is_some() && common.end.is_none_or(|end| end.is_empty()) {
            return Err(cut_short());
        }
        let version = common.rules.unwrap_or(rules_version);
        if version > rules_version {
            return Err(Diagnostic::new("this link is from another version of Quad Arcade; reload to update"));
        }
        if version < last_changed(&link) && common.seed.is_some() {
            link.notice = Some(if common.beat.is_some() { SCORE_DROPPED } else { SEED_CHANGED });
            pairs.retain(|pair| name_of(pair) != "beat");
            link.query = pairs.join("&");
        }
        Ok(link)
    }

    /// Reads the fields that `T` names, and ignores the others. An error names the field and its value.
    ///
    /// `#[serde(flatten)]` can't read numbers from a query, so call this once for each struct instead.
    pub(crate) fn fields<T: DeserializeOwned>(&self) -> Outcome<T> {
        let decoded = || form_urlencoded::parse(self.query.as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(decoded())).map_err(|error| {
            let field = error.path().to_string();
            decoded().find(|(name, _)| *name == field).map_or_else(cut_short, |(name, value)| damaged(&name, &value))
        })
    }

    /// What to tell the player about a link from older rules.
    pub(crate) fn notice(&self) -> Option<&'static str> {
        self.notice
    }
}

/// Writes a struct as a query, for the address bar. Fields that are None are left out.
pub(crate) fn query(fields: &impl Serialize) -> String {
    serde_urlencoded::to_string(fields).expect("a link's fields are plain values")
}

/// Writes a struct as a link to send. `sealed` near its start promises an `end`, so that a cut link is noticed.
pub(crate) fn sealed(rules_version: u32, fields: &impl Serialize) -> String {
    format!("rules={rules_version}&sealed=1&{}&end=1", query(fields))
}

pub(crate) fn cut_short() -> Diagnostic {
    Diagnostic::new("this link is cut short; copy the whole link again")
}

/// The error for a field whose value is malformed or out of range.
pub(crate) fn damaged(name: &str, value: &str) -> Diagnostic {
    Diagnostic::new(format!("this link's {name}, {}, can't be read; copy the whole link again", quoted(value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Challenge {
        seed: Option<u64>,
        beat: Option<u32>,
    }

    const CHALLENGE: Challenge = Challenge { seed: Some(7), beat: Some(10_500) };

    fn read(query: &str) -> Outcome<Challenge> {
        Link::parse(2, query)?.fields()
    }

    #[test]
    fn fields_are_found_by_their_whole_name_and_a_bad_one_is_named() {
        assert_eq!(read("seeds=1&seed=7&mode=x"), Ok(Challenge { seed: Some(7), beat: None }));
        assert_eq!(read("seed=7&beat=x"), Err(damaged("beat", "x")));
    }

    #[test]
    fn escaped_ampersands_and_repeated_fields_are_read() {
        assert_eq!(read("rules=2&amp;seed=7&amp;amp;beat=10500&seed=8"), Ok(CHALLENGE));
    }

    #[test]
    fn a_sealed_link_is_refused_wherever_its_fields_are_cut() {
        let whole = sealed(2, &CHALLENGE);
        assert_eq!(whole, "rules=2&sealed=1&seed=7&beat=10500&end=1");
        assert_eq!(read(&whole), Ok(CHALLENGE));
        for length in whole.find("&seed").unwrap()..whole.len() {
            assert_eq!(read(&whole[..length]), Err(cut_short()), "{length}");
        }
    }

    #[test]
    fn newer_rules_are_refused_and_older_ones_lose_only_the_score_to_beat() {
        assert!(read(&sealed(3, &CHALLENGE)).unwrap_err().message.contains("reload to update"));
        assert_eq!(read(&sealed(1, &CHALLENGE)), Ok(Challenge { beat: None, ..CHALLENGE }));
        let notice = |query| Link::parse(2, query).unwrap().notice();
        assert_eq!(notice("rules=1&seed=7&beat=9"), Some(SCORE_DROPPED));
        assert_eq!(notice("rules=1&seed=7"), Some(SEED_CHANGED));
        assert_eq!(["rules=1&play=abc", "rules=2&seed=7", "seed=7&beat=9"].map(notice), [None; 3]);
    }
}
