//! The rules in `assets/rules/`: those of the stock kinds, and starters to copy.

use std::sync::LazyLock;

use super::likeness::{copy_of, is_like, named};
use super::script::Script;
use crate::engine::diagnostic::Outcome;
use crate::gaia::rules::language::Definition;
use crate::gaia::rules::rulebook::Rulebook;

/// They are compiled, so that they are spelt as every world has them.
fn read(text: &str, base: &[Definition]) -> Vec<Definition> {
    let compiled = Script::read(text, 1, base.into(), &[]).and_then(Script::compile);
    compiled.expect("our own rules are tested").0.definitions.split_off(base.len())
}

pub(crate) static STOCK_RULES: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    read(
        concat!(
            include_str!("../../../../assets/rules/miners.rules"),
            include_str!("../../../../assets/rules/ocean.rules"),
            include_str!("../../../../assets/rules/forest.rules"),
            include_str!("../../../../assets/rules/gatherers.rules"),
            include_str!("../../../../assets/rules/common.rules"),
        ),
        &[],
    )
});

pub(crate) static STARTERS: LazyLock<Vec<Definition>> =
    LazyLock::new(|| read(include_str!("../../../../assets/rules/starters.rules"), &STOCK_RULES));

/// What a kind can be made like.
#[derive(Clone, Copy)]
pub(crate) struct Model<'a> {
    pub definition: &'a Definition,
    /// A starter is in no world.
    pub is_real: bool,
}

impl<'a> Model<'a> {
    pub(crate) fn starters() -> impl Iterator<Item = Self> {
        STARTERS.iter().map(|definition| Self { definition, is_real: false })
    }

    /// A starter goes before a kind of its name, which is often the very one that is to be like it.
    pub(crate) fn named(name: &str, kinds: &'a [Definition]) -> Option<Self> {
        let real = || named(kinds, name).map(|definition| Self { definition, is_real: true });
        Self::starters().find(|starter| starter.definition.name == name).or_else(real)
    }

    /// Of a stock kind or a starter.
    pub(crate) fn ours(name: &str) -> Model<'static> {
        Model::named(name, &STOCK_RULES).expect("the code names only our own kinds")
    }

    pub(crate) fn copy(self, name: &str) -> Definition {
        copy_of(self.definition, name, self.is_real)
    }

    pub(crate) fn is_model_of(self, kind: &Definition) -> bool {
        is_like(kind, self.definition, self.is_real)
    }
}

/// Reads a text's rules, from line `first` on, over those that a world has. Also returns the kinds that it invents.
pub(crate) fn amended(base: Vec<Definition>, text: &str, first: usize) -> Outcome<(Rulebook, Vec<usize>)> {
    Script::read(text, first, base, &STARTERS)?.compile()
}
