//! Reads a line of rules as people write it, and writes one in the standard form.

use strsim::osa_distance;

use super::phrases::{BUMPING, CHASE, MOST_CLAUSES, NEXT_TO, PHRASES, Phrase, SEEK, Section, WITHIN, new_clause};
use super::placeholders::Placeholder;
use super::quotes::Quotes;
use crate::engine::diagnostic::quoted;
use crate::engine::text;
use crate::gaia::rules::kinds::language::Clause;
use crate::gaia::rules::map::neighbourhood::LONGEST_REACH;

/// Words that only make a line read as a sentence, and may be left out.
const FILLERS: [&str; 8] = ["when", "if", "always", "and", "then", "a", "an", "the"];
/// Words of the phrases, each with another way to write it.
const SPELLINGS: [(&str, &str); 8] = [
    ("s", "seconds"),
    ("s", "second"),
    ("s", "sec"),
    ("cells", "cell"),
    ("degrees", "degree"),
    ("neighbours", "neighbors"),
    ("round", "around"),
    ("towards", "toward"),
];
const MOST_WORDS: usize = 10 * MOST_CLAUSES;
/// A word with more wrong letters is not taken for a misspelling.
const MOST_SLIPS: usize = 2;
const MOST_PERCENT_SIGNS: usize = MOST_CLAUSES;

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

fn is_spelling_of(own: &str, word: &str) -> bool {
    own.eq_ignore_ascii_case(word)
        || SPELLINGS.iter().any(|&(ours, other)| ours == own && other.eq_ignore_ascii_case(word))
}

/// Whether a word belongs to the rules' language, and so can't be a name.
fn is_reserved(word: &str) -> bool {
    is_filler(word) || word.eq_ignore_ascii_case("it")
}

/// Refuses a name that a file of rules could not hold.
pub(crate) fn check_name(name: &str) -> Result<(), String> {
    let is_one_word = name.starts_with(char::is_alphabetic) && !name.contains(['#', '/']) && words(name) == [name];
    match (is_reserved(name), is_one_word) {
        (true, _) => Err(format!("{} is a word of the rules themselves; choose another name", quoted(name))),
        (false, false) => Err(format!("{} is no name; a name is one word that begins with a letter", quoted(name))),
        (false, true) => Ok(()),
    }
}

/// Closes the gap in `by 50 % chance`, where the sign would begin a comment. It still does in `score 1 % why`.
pub(crate) fn with_percent_signs_joined(line: &str) -> String {
    let mut joined = String::new();
    let mut parts = line.splitn(MOST_PERCENT_SIGNS + 1, '%');
    joined += parts.next().unwrap_or_default();
    for part in parts {
        let next_word = words(part).into_iter().next();
        let has_sign_here = |phrase: &Phrase| {
            let pattern: Vec<_> = pattern(phrase).collect();
            (0..pattern.len()).filter(|&sign| pattern[sign].ends_with('%')).any(|sign| {
                next_word.as_ref().is_some_and(|word| word.eq_ignore_ascii_case(pattern[sign + 1])) && {
                    let before = words(&joined);
                    before.len() > sign && matching_words(phrase, &before[before.len() - sign - 1..]) > sign
                }
            })
        };
        if PHRASES.iter().any(has_sign_here) {
            joined = format!("{}% ", joined.trim_end());
        } else {
            joined.push('%');
        }
        joined += part;
    }
    joined
}

/// Splits a line into words, without fillers or punctuation, and with each unit apart from its number.
pub(crate) fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    // The space keeps `wander, score 1,000` from being taken for a spreadsheet's row, in which every comma parts words.
    let line = format!(" {}", line.replace("an't", "annot").replace("an’t", "annot").replace('°', " degrees"));
    for word in text::words(&line).flat_map(|word| word.split(':')).take(MOST_WORDS) {
        let word = word.trim_end_matches('.');
        let number = word.trim_end_matches(['s', 'S']);
        let follows_number = words.last().is_some_and(|last| text::thousandths(last).is_some());
        if follows_number && is_spelling_of("s", word) {
            words.push("s".into());
        } else if let Some(last) = words.last_mut().filter(|_| follows_number && word.eq_ignore_ascii_case("percent")) {
            last.push('%');
        } else if number.len() + 1 == word.len() && text::thousandths(number).is_some() {
            words.extend([number.into(), "s".into()]);
        } else if !word.is_empty() && !is_filler(word) {
            words.push(word.into());
        }
    }
    words
}

fn pattern(phrase: &Phrase) -> impl Iterator<Item = &'static str> {
    phrase.text.split(' ').filter(|word| !is_filler(word))
}

/// How many of the words match a phrase, counted from the first.
fn matching_words(phrase: &Phrase, words: &[String]) -> usize {
    let matches = |(own, word): &(&str, &String)| {
        is_spelling_of(own, word) || (Placeholder::from_text(own).is_some() && !is_reserved(word))
    };
    pattern(phrase).zip(words).take_while(matches).count()
}

/// The longest phrase that the words begin with. A percent sign tells a share of the neighbours from their number.
fn longest_phrase(words: &[String]) -> Option<&'static Phrase> {
    let fitting = PHRASES.iter().filter(|phrase| matching_words(phrase, words) == pattern(phrase).count());
    let has_same_signs =
        |phrase| pattern(phrase).zip(words).all(|(own, word)| own.ends_with('%') == word.ends_with('%'));
    fitting.max_by_key(|phrase| (pattern(phrase).count(), has_same_signs(phrase)))
}

/// The phrase that the words begin with if one of them is read as “it”, and that word: the `sheep` of `eat a sheep`.
fn phrase_that_names_it(words: &[String]) -> Option<(&'static Phrase, &String)> {
    let fitting = PHRASES.iter().filter_map(|phrase| {
        let at = pattern(phrase).position(|word| word == "it")?;
        let thing = words.get(at)?;
        let with_it = [&words[..at], &["it".into()], &words[at + 1..]].concat();
        (matching_words(phrase, &with_it) == pattern(phrase).count()).then_some((phrase, thing))
    });
    fitting.max_by_key(|(phrase, _)| pattern(phrase).count())
}

/// Adds an act that names a thing in place of “it”, with the condition that finds the thing if the rule has none.
fn add_act_on(thing: &str, act: Clause, clauses: &mut Vec<Clause>) -> Result<(), String> {
    let phrase_of = |clause: &Clause| Phrase::from_text(&clause.phrase);
    let finder = clauses.iter().rfind(|clause| phrase_of(clause).is_some_and(Phrase::gives_it));
    let has_found_it =
        finder.is_some_and(|finder| finder.terms.iter().any(|term| term.to_lowercase() == thing.to_lowercase()));
    let is_first_act = clauses.iter().filter_map(phrase_of).all(|phrase| phrase.section() == Section::When);
    if has_found_it {
        clauses.push(act);
    } else if act.phrase == CHASE {
        // No reach is given, and only `seek` finds a thing at any distance.
        clauses.push(new_clause(SEEK, &[thing]));
    } else if finder.is_some() || !is_first_act {
        return Err(format!("this rule has not found {}; give that action a rule of its own", a_or_an(thing)));
    } else {
        let condition = match phrase_of(&act).and_then(Phrase::usual_condition) {
            Some(WITHIN) => new_clause(WITHIN, &[&LONGEST_REACH.to_string(), thing]),
            Some(BUMPING) => new_clause(BUMPING, &[thing]),
            _ => new_clause(NEXT_TO, &[thing]),
        };
        clauses.extend([condition, act]);
    }
    Ok(())
}

/// Reads words as clauses, each time taking the longest phrase that fits.
pub(super) fn read(mut words: &[String], quotes: &mut Quotes) -> Result<Vec<Clause>, String> {
    let mut clauses = Vec::new();
    while !words.is_empty() {
        let as_written = longest_phrase(words).map(|phrase| (phrase, None));
        let naming_it = || phrase_that_names_it(words).map(|(phrase, thing)| (phrase, Some(thing)));
        let (phrase, thing) = as_written.or_else(naming_it).ok_or_else(|| unreadable(words))?;
        let terms = pattern(phrase).zip(words).filter(|(own, _)| Placeholder::from_text(own).is_some());
        let mut clause = Clause { phrase: phrase.text.into(), terms: terms.map(|(_, word)| word.clone()).collect() };
        if phrase.has_text() {
            clause.terms[0] = quotes.restore(&clause.terms[0])?;
        }
        match thing {
            Some(thing) => add_act_on(thing, clause, &mut clauses)?,
            None => clauses.push(clause),
        }
        words = &words[pattern(phrase).count()..];
    }
    Ok(clauses)
}

fn unreadable(words: &[String]) -> String {
    // A placeholder matches any word, so a phrase that begins with one needs one more match to count as near.
    let nearness = |phrase: &&Phrase| {
        matching_words(phrase, words).saturating_sub(phrase.text.starts_with(char::is_uppercase).into())
    };
    let nearest = PHRASES.iter().rev().max_by_key(nearness).filter(|phrase| nearness(phrase) > 0);
    let slips = |phrase: &&Phrase| osa_distance(pattern(phrase).next().unwrap_or_default(), &words[0].to_lowercase());
    let misspelt =
        || PHRASES.iter().min_by_key(slips).filter(|phrase| slips(phrase) <= MOST_SLIPS.min(words[0].len() / 3));
    let hint = nearest.or_else(misspelt).map_or(String::new(), |phrase| format!("; the nearest is “{}”", phrase.text));
    format!("{} is not a phrase that rules know{hint}", quoted(&words.join(" ")))
}

/// A name that begins with “u” gets “a”, as in “a ufo” and “a unicorn”.
pub(crate) fn article(name: &str) -> &'static str {
    if name.starts_with(['a', 'e', 'i', 'o', 'A', 'E', 'I', 'O']) { "an" } else { "a" }
}

pub(crate) fn a_or_an(name: &str) -> String {
    format!("{} {name}", article(name))
}

fn write_clause(Clause { phrase, terms }: &Clause) -> String {
    let mut words = Vec::<String>::new();
    let mut terms = terms.iter();
    for word in phrase.split(' ') {
        let word = match Placeholder::from_text(word).and_then(|_| terms.next()) {
            Some(term) if word.ends_with('%') => format!("{term}%"),
            Some(term) if word == "TEXT" => format!("\"{term}\""),
            Some(term) if words.pop_if(|last| last == "a").is_some() => a_or_an(term),
            Some(term) => term.clone(),
            None => word.into(),
        };
        words.push(word);
    }
    words.join(" ")
}

pub(crate) fn write(line: &[Clause]) -> String {
    let part = |section: Section, joint: &str| {
        let is_in = |clause: &&Clause| Phrase::from_text(&clause.phrase).is_some_and(|own| own.section() == section);
        line.iter().filter(is_in).map(write_clause).collect::<Vec<_>>().join(joint)
    };
    match (part(Section::When, " and "), part(Section::Do, ", ")) {
        (_, acts) if acts.is_empty() => part(Section::Trait, ""),
        (conditions, acts) if conditions.is_empty() => format!("always: {acts}"),
        (conditions, acts) => format!("when {conditions}: {acts}"),
    }
}
