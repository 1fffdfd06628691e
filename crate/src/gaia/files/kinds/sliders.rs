//! Moves a slider, which is a change of rules like any other.

use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::gaia::files::language::compile::compile;
use crate::gaia::files::language::phrases::{Phrase, SLIDER, STEPPED_SLIDER};
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::rules::kinds::language::{Clause, Definition};
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::kinds::settings::Slider;

pub(crate) fn find<'a>(rulebook: &'a Rulebook, name: &str) -> Outcome<&'a Slider> {
    rulebook.settings.slider(name).ok_or_else(|| {
        let names: Vec<_> = rulebook.settings.sliders.iter().map(|slider| quoted(&slider.name)).collect();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        Diagnostic::new(format!("no slider is named {}; this world has {known}", quoted(name)))
    })
}

/// Gives a slider another name, in its own line and wherever it is used.
pub(crate) fn rename(definitions: &mut [Definition], old: &str, new: &str) {
    for Clause { phrase, terms } in definitions.iter_mut().flat_map(|definition| &mut definition.lines).flatten() {
        for (placeholder, term) in Phrase::from_text(phrase).into_iter().flat_map(Phrase::placeholders).zip(terms) {
            if term == old && (placeholder == Placeholder::Slider || placeholder.takes_slider()) {
                *term = new.into();
            }
        }
    }
}

/// The same rules, with a slider at the value that is typed.
pub(crate) fn moved(rulebook: &Rulebook, name: &str, value: &str) -> Outcome<Rulebook> {
    let name = &find(rulebook, name)?.name;
    let mut definitions = rulebook.definitions.clone();
    for clause in definitions.iter_mut().flat_map(|definition| &mut definition.lines).flatten() {
        if [SLIDER, STEPPED_SLIDER].contains(&clause.phrase.as_str()) && clause.terms[0] == *name {
            clause.terms[1] = value.trim().into();
        }
    }
    compile(definitions).map_err(|fault| Diagnostic::new(fault.message))
}
