//! Numbers the names of the things that a user keeps, as in “Pond (2)”, so that a list can tell them apart.

use std::collections::{HashMap, HashSet};

/// `name`, with a number after it if it is taken.
pub(crate) fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    std::iter::once(name.into()).chain(with_numbers(name)).find(|name| !is_taken(name)).unwrap_or_default()
}

fn with_numbers(name: &str) -> impl Iterator<Item = String> {
    let stem = without_number(name);
    (2..).map(move |number| format!("{stem} ({number})"))
}

/// A copy of “Pond (2)” is “Pond (3)”, and not “Pond (2) (2)”. A longer number, such as a year, is part of the name.
fn without_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem)
}

/// Two tabs, two files or a backup can each bring a thing of one name. The first keeps it, and the others get numbers.
pub(crate) fn told_apart(names: &[&str]) -> Vec<String> {
    let mut taken: HashSet<String> = names.iter().map(|&name| name.into()).collect();
    // Each name that has been seen, with the numbers that have yet to be tried for it.
    let mut untried = HashMap::new();
    let mut distinct = Vec::new();
    for &name in names {
        let is_repeated = untried.contains_key(name);
        let numbered = untried.entry(name).or_insert_with(|| with_numbers(name));
        let unused = if is_repeated { numbered.find(|numbered| taken.insert(numbered.clone())) } else { None };
        distinct.push(unused.unwrap_or_else(|| name.into()));
    }
    distinct
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_never_gives_a_name_that_another_thing_has() {
        assert_eq!(told_apart(&["a", "b", "a", "a (2)", "a"]), ["a", "b", "a (3)", "a (2)", "a (4)"]);
    }

    #[test]
    fn numbers_do_not_pile_up() {
        assert_eq!(told_apart(&["a", "a (2)", "a (2)"])[2], "a (3)");
        assert_eq!(told_apart(&["a (2026)", "a (2026)"])[1], "a (2026) (2)");
    }
}
