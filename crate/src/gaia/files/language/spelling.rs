//! Lets a file spell a name in either case, in any alphabet.
//!
//! The compiler tells `É` from `é`, and must go on doing so, as a stored world may have two kinds that differ only
//! there. So a file's names are respelt before they are compiled, and only where they would match nothing.

use super::phrases::Phrase;
use super::placeholders::Placeholder;
use crate::gaia::rules::kinds::language::Definition;

/// How `name` is spelt among the known names, if it is one of them.
pub(super) fn among<'a>(mut known: impl Iterator<Item = &'a String> + Clone, name: &str) -> Option<&'a String> {
    let lower_case = name.to_lowercase();
    let as_compiled = known.clone().find(|known| known.eq_ignore_ascii_case(name));
    as_compiled.or_else(|| known.find(|known| !known.is_ascii() && known.to_lowercase() == lower_case))
}

fn terms_for<'a>(definitions: &'a mut [Definition], wanted: &'a [Placeholder]) -> impl Iterator<Item = &'a mut String> {
    let clauses = definitions.iter_mut().flat_map(|definition| &mut definition.lines).flatten();
    let terms = clauses.flat_map(|clause| {
        Phrase::from_text(&clause.phrase).into_iter().flat_map(Phrase::placeholders).zip(&mut clause.terms)
    });
    terms.filter(|(placeholder, term)| wanted.contains(placeholder) && !term.is_ascii()).map(|(_, term)| term)
}

fn respell(term: &mut String, known: &[String]) {
    if let Some(spelling) = among(known.iter(), term) {
        term.clone_from(spelling);
    }
}

/// Spells each name that rules mention as it was declared, or for a scent as it was first spelt.
pub(super) fn respell_terms(definitions: &mut [Definition]) {
    use Placeholder::*;
    let mut things: Vec<_> = definitions.iter().map(|definition| definition.name.clone()).collect();
    for group in terms_for(definitions, &[Group]) {
        respell(group, &things);
        things.push(group.clone());
    }
    for term in terms_for(definitions, &[Kind, Thing]) {
        respell(term, &things);
    }
    let numbers: Vec<_> = terms_for(definitions, &[Name, Slider]).map(|name| name.clone()).collect();
    for term in terms_for(definitions, &[Counter, Its, Amount, Reach, Degrees, Number, Turns, Time]) {
        respell(term, &numbers);
    }
    let mut scents = Vec::new();
    for scent in terms_for(definitions, &[Scent]) {
        respell(scent, &scents);
        scents.push(scent.clone());
    }
}
