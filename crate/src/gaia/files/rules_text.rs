//! All of a world's own rules as one text, which the user edits in the page in place of the cards.

use super::kinds::kind_lists::{definitions_to_write, is_custom};
use super::kinds::stock::{is_invented, stock_ids};
use super::kinds::templates::{STOCK_RULES, read_over};
use super::language::script::{self, Compiled};
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::gaia::rules::design::Design;
use crate::gaia::rules::editing::actions::RuleChange;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::world::World;

const MOST_FAULTS: usize = 20;

/// Has the `listed` kinds, and any other that the world has its own rules for.
pub(crate) fn write(world: &World, listed: &[KindId]) -> String {
    // Invented kinds keep their order, so that reading the text back changes nothing.
    let invented = world.kind_ids().filter(|&kind| is_invented(kind));
    let stock = stock_ids().filter(|&kind| listed.contains(&kind) || is_custom(world, kind));
    script::write(definitions_to_write(world, invented.chain(stock)), &world.design.under(world.rulebook()))
}

/// The text replaces all: an invented kind that it leaves out is deleted, and a stock one gets its stock rules back.
pub(crate) fn read(text: &str, world: &World) -> Outcome<Reading<RuleChange>> {
    let Compiled { rulebook, own_kinds: mut scattered_kinds, design, notes } =
        read_over(STOCK_RULES.clone(), text, 1, world.terrain().names.all())?;
    scattered_kinds
        .retain(|&kind| rulebook.kinds[kind].has_share() && world.kind_named(&rulebook.kinds[kind].name).is_none());
    Ok(Reading {
        value: RuleChange { rulebook, design: Some(design.over(Design::default())?), scattered_kinds },
        notes,
    })
}

/// Finds the faults beyond a text's `first`, by reading it again without each faulty line. They are in order of line.
pub(crate) fn all_faults(text: &str, world: &World, first: Diagnostic) -> Vec<Diagnostic> {
    let mut lines: Vec<_> = text.lines().collect();
    let mut faults = vec![first];
    while faults.len() < MOST_FAULTS {
        let up_to_fault = faults.last().and_then(|fault| lines.get_mut(..fault.line?));
        let Some([above @ .., line]) = up_to_fault else { break };
        // Leaving out a heading, or a row of a picture, would make faults of other lines.
        let heading = above.iter().rfind(|line| script::begins_section(line));
        if script::begins_section(line) || heading.is_some_and(|heading| script::begins_drawing(heading)) {
            break;
        }
        *line = "";
        let Err(next) = read(&lines.join("\n"), world) else { break };
        faults.push(next);
    }
    faults.sort_by_key(|fault| fault.line);
    faults
}
