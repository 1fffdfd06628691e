//! Reads the numbers of rules as people type them, and rewrites each in its standard spelling.

use super::placeholders::Placeholder;
use crate::engine::diagnostic::{grouped, quoted};
use crate::engine::text::{self, decimal};
use crate::gaia::rules::entity::{LARGEST_AMOUNT, LONGEST_PERIOD_MS, SHORTEST_PERIOD_MS};
use crate::gaia::rules::kinds::language::WHOLE;
use crate::gaia::rules::map::neighbourhood::LONGEST_REACH;

/// Times, percentages, speeds and a slider's values come in thousandths.
pub(crate) fn read(placeholder: Placeholder, word: &mut String) -> Result<u32, String> {
    match placeholder {
        Placeholder::Reach => read_integer(word, 1, LONGEST_REACH),
        Placeholder::Degrees => read_integer(word, 0, 360),
        Placeholder::Turns => read_integer(word, 2, 100),
        Placeholder::Sides => {
            let sides = read_integer(word, 4, 8).ok().filter(|sides| sides % 4 == 0);
            sides.ok_or_else(|| format!("a cell has 4 or 8 neighbours, and not {}", quoted(word)))
        }
        Placeholder::Time => read_thousandths(word, SHORTEST_PERIOD_MS, LONGEST_PERIOD_MS),
        Placeholder::Percent => read_thousandths(word, 0, WHOLE),
        Placeholder::Speed => read_thousandths(word, WHOLE / 100, WHOLE * 100),
        Placeholder::Value => read_thousandths(word, 0, LARGEST_AMOUNT * 1000),
        _ => read_integer(word, 0, LARGEST_AMOUNT),
    }
}

/// Removes the commas of `1,000` or `1,000,000`. Any other word comes back as it is.
fn without_thousands_commas(word: &str) -> String {
    let is_grouped = !word.starts_with(['0', ',']) && word.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped { word.replace(',', "") } else { word.into() }
}

pub(super) fn read_integer(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    let number = text::integer(&without_thousands_commas(word))
        .filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a whole number from {least} to {}", quoted(word), grouped(most.into()));
    let number = number.ok_or_else(fault)? as u32;
    *word = number.to_string();
    Ok(number)
}

fn read_thousandths(word: &mut String, least: u32, most: u32) -> Result<u32, String> {
    // Nobody writes 1 as “1,000”, but 1.5 may well be “1,500”.
    if word.ends_with(",000") {
        *word = without_thousands_commas(word);
    }
    if word.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3) {
        return Err(format!(
            "the comma in {} may mark thousands or decimals; leave it out, or use a point",
            quoted(word)
        ));
    }
    let number = text::thousandths(word).filter(|number| (i64::from(least)..=i64::from(most)).contains(number));
    let fault = || format!("{} is not a number from {} to {}", quoted(word), decimal(least), decimal(most));
    let number = number.ok_or_else(fault)? as u32;
    *word = decimal(number);
    Ok(number)
}
