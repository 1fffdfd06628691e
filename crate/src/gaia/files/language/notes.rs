//! Notes on rules that compile, but can't be what their author meant. They aren't faults, because the cards can make
//! such rules too, and saves, links and files of rules hold them.

use super::phrases::{COUNTER_RANGE, PACE_RANGE, Phrase};
use super::placeholders::Placeholder;
use crate::engine::diagnostic::quoted;
use crate::engine::text;
use crate::gaia::files::kinds::stock::usual_grounds;
use crate::gaia::rules::kinds::cast::CASTS;
use crate::gaia::rules::kinds::language::{Act, Clause};
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook};

const MOST_GROUNDS_LISTED: usize = 6;

/// The grounds that a world has or can come to have.
pub(super) struct Grounds<'a> {
    present: &'a [String],
    /// In lower case and a line each: the present ones, those that rules paint, and those of the page's brushes.
    possible: String,
}

impl<'a> Grounds<'a> {
    pub(super) fn new(present: &'a [String], rulebook: &Rulebook) -> Self {
        let mut possible: Vec<_> = present.iter().map(String::as_str).collect();
        for cast in CASTS {
            possible.extend_from_slice(usual_grounds(cast));
        }
        // The stock mushroom keeps off paths, and its rules may come back in a file.
        possible.push("path");
        for act in rulebook.kinds.iter().flat_map(Kind::acts) {
            if let Act::Paint { ground, .. } = act {
                possible.push(ground);
            }
        }
        Self { present, possible: possible.join("\n").to_ascii_lowercase() }
    }

    fn note_if_unknown(&self, ground: &str) -> Option<String> {
        if self.possible.contains(&ground.to_ascii_lowercase()) {
            return None;
        }
        let mut note = format!("no ground here is named {}, and no rule paints it", quoted(ground));
        if (1..=MOST_GROUNDS_LISTED).contains(&self.present.len()) {
            note += &format!("; its terrains include {}", self.present.join(", "));
        }
        Some(note)
    }
}

fn note_if_backwards(Clause { phrase, terms }: &Clause) -> Option<String> {
    let [.., first, last] = terms.as_slice() else { return None };
    let is_range = phrase == PACE_RANGE || phrase == COUNTER_RANGE;
    (is_range && text::thousandths(first)? > text::thousandths(last)?).then(|| {
        format!("the range “{first} to {last}” has its larger number first; it is read as “{last} to {first}”")
    })
}

fn note_if_never_left(name: &str, rulebook: &Rulebook) -> Option<String> {
    let leaves_it =
        |act: &Act| matches!(act, Act::Leave { scent, .. } if rulebook.settings.scents[scent.0].name == name);
    (!rulebook.kinds.iter().flat_map(Kind::acts).any(leaves_it))
        .then(|| format!("no rule leaves a scent named {}", quoted(name)))
}

fn note_if_unused(name: &str, rulebook: &Rulebook) -> Option<String> {
    rulebook.settings.slider(name)?.unit.is_none().then(|| format!("no rule uses the slider {}", quoted(name)))
}

pub(super) fn on_clause(clause: &Clause, grounds: &Grounds, rulebook: &Rulebook) -> Option<String> {
    let mut terms = Phrase::from_text(&clause.phrase)?.placeholders().zip(&clause.terms);
    let on_term = |(placeholder, term): (Placeholder, &String)| match placeholder {
        Placeholder::Ground => grounds.note_if_unknown(term),
        Placeholder::Scent => note_if_never_left(term, rulebook),
        Placeholder::Slider => note_if_unused(term, rulebook),
        _ => None,
    };
    terms.find_map(on_term).or_else(|| note_if_backwards(clause))
}
