//! The rules in `assets/rules/`: those of the stock kinds, and starters to copy.

use std::sync::LazyLock;

use super::definitions::{copy_of, is_like, named};
use crate::engine::diagnostic::Outcome;
use crate::gaia::files::language::script::{Compiled, Script};
use crate::gaia::rules::kinds::language::Definition;

/// Compiles the rules as it reads them, so that they are spelt exactly as in a world's rulebook.
fn read(text: &str, base: &[Definition]) -> Vec<Definition> {
    let compiled = Script::read(text, 1, base.into(), &[]).and_then(|script| script.compile(&[]));
    compiled.expect("our own rules are tested").rulebook.definitions.split_off(base.len())
}

pub(crate) static STOCK_RULES: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    read(
        concat!(
            include_str!("../../../../../assets/rules/miners.rules"),
            include_str!("../../../../../assets/rules/ocean.rules"),
            include_str!("../../../../../assets/rules/forest.rules"),
            include_str!("../../../../../assets/rules/gatherers.rules"),
            include_str!("../../../../../assets/rules/common.rules"),
        ),
        &[],
    )
});

pub(crate) static STARTERS: LazyLock<Vec<Definition>> =
    LazyLock::new(|| read(include_str!("../../../../../assets/rules/starters.rules"), &STOCK_RULES));

/// A kind whose rules can be copied to another.
#[derive(Clone, Copy)]
pub(crate) struct Template<'a> {
    pub definition: &'a Definition,
    /// False for a starter, which exists only to be copied.
    pub is_in_world: bool,
}

impl<'a> Template<'a> {
    pub(crate) fn starters() -> impl Iterator<Item = Self> {
        STARTERS.iter().map(|definition| Self { definition, is_in_world: false })
    }

    /// Prefers a starter to a kind of the same name, because that kind is often the one that is being copied to.
    pub(crate) fn named(name: &str, kinds: &'a [Definition]) -> Option<Self> {
        let in_world = || named(kinds, name).map(|definition| Self { definition, is_in_world: true });
        Self::starters().find(|starter| starter.definition.name == name).or_else(in_world)
    }

    /// The template of a stock kind or a starter.
    pub(crate) fn ours(name: &str) -> Template<'static> {
        Template::named(name, &STOCK_RULES).expect("the code names only our own kinds")
    }

    pub(crate) fn copy(self, name: &str) -> Definition {
        copy_of(self.definition, name, self.is_in_world)
    }

    pub(crate) fn is_template_of(self, kind: &Definition) -> bool {
        is_like(kind, self.definition, self.is_in_world)
    }
}

/// Reads a text's rules, from line `first` on, over the definitions in `base`, for a world with these terrains.
pub(crate) fn read_over(base: Vec<Definition>, text: &str, first: usize, terrains: &[String]) -> Outcome<Compiled> {
    Script::read(text, first, base, &STARTERS)?.compile(terrains)
}
