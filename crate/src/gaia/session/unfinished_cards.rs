//! Rule cards that still have a blank to fill. They are kept outside the world, so they do nothing until they are
//! complete.

use crate::gaia::files::language::phrases::Phrase;
use crate::gaia::files::language::placeholders::Placeholder;
use crate::gaia::rules::kinds::language::{Clause, Definition};

/// Whether a new card leaves this term blank. A guess at a kind or a ground could undo a world within seconds.
fn starts_blank(placeholder: Placeholder) -> bool {
    matches!(placeholder, Placeholder::Kind | Placeholder::Thing | Placeholder::Group | Placeholder::Ground)
}

/// A card as the user sees it.
#[derive(Clone, Default)]
pub(crate) struct CardLine {
    pub clauses: Vec<Clause>,
    /// The card as it last was without a blank, which is what the world follows. None for a new card with a blank.
    pub in_force: Option<Vec<Clause>>,
}

impl CardLine {
    pub(super) fn complete(clauses: Vec<Clause>) -> Self {
        Self { in_force: Some(clauses.clone()), clauses }
    }

    /// The clauses with this name in each blank.
    pub(super) fn filled_with(&self, name: &str) -> Vec<Clause> {
        let mut clauses = self.clauses.clone();
        for Clause { phrase, terms } in &mut clauses {
            for (placeholder, term) in Phrase::from_text(phrase).into_iter().flat_map(Phrase::placeholders).zip(terms) {
                if term.is_empty() && starts_blank(placeholder) {
                    *term = name.into();
                }
            }
        }
        clauses
    }

    pub(crate) fn has_blank(&self) -> bool {
        self.filled_with("?") != self.clauses
    }
}

/// All the cards of a kind that has an unfinished one.
struct KindCards {
    /// The kind's rules as the cards were last edited. If an undo or a file changes those, the cards are outdated.
    definition: Definition,
    lines: Vec<CardLine>,
}

#[derive(Default)]
pub(crate) struct UnfinishedCards {
    kinds: Vec<KindCards>,
}

impl UnfinishedCards {
    /// A kind's cards: its lines, and among them any that are unfinished.
    pub(crate) fn lines(&self, definition: &Definition) -> Vec<CardLine> {
        match self.kinds.iter().find(|cards| cards.definition == *definition) {
            Some(cards) => cards.lines.clone(),
            None => definition.lines.iter().cloned().map(CardLine::complete).collect(),
        }
    }

    /// `definition` is what the lines in force have been compiled to.
    pub(super) fn keep(&mut self, definition: &Definition, mut lines: Vec<CardLine>) {
        self.forget(&definition.name);
        // Compiling puts terms in their standard spelling.
        for (line, compiled) in lines.iter_mut().filter(|line| line.in_force.is_some()).zip(&definition.lines) {
            if !line.has_blank() {
                *line = CardLine::complete(compiled.clone());
            }
        }
        if lines.iter().any(CardLine::has_blank) {
            self.kinds.push(KindCards { definition: definition.clone(), lines });
        }
    }

    pub(crate) fn forget(&mut self, kind: &str) {
        self.kinds.retain(|cards| !cards.definition.name.eq_ignore_ascii_case(kind));
    }
}

/// For each card, the index of its line in the kind's definition, if it is in force.
pub(crate) fn indices_in_force(lines: &[CardLine]) -> Vec<Option<usize>> {
    let mut indices = 0..;
    lines.iter().map(|line| line.in_force.as_ref().and_then(|_| indices.next())).collect()
}
