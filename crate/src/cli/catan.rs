//! `quad catan`.

use std::path::PathBuf;
use std::rc::Rc;

use super::io::{FileError, read, warn};
use crate::catan::files::names::spot_name;
use crate::catan::files::readers::deal::read_deal;
use crate::catan::files::readers::{catanatron, layout};
use crate::catan::files::report;
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::GOODS;
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice, MOST_ROLLS};
use crate::catan::rules::ids::{Good, Spot};
use crate::catan::view::words::board::surplus;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading, plural};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The layout, such as catan_layout.in, or a game that Catanatron exported
    file: PathBuf,
    /// How often to roll the two dice
    #[arg(long, default_value_t = DEFAULT_ROLLS, value_parser = clap::value_parser!(u64).range(1..=MOST_ROLLS))]
    rolls: u64,
    /// Gives the same deal and rolls as this seed does in the page [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Use this deal, one "TILE RESOURCE NUMBER" a line, in place of a shuffle
    #[arg(long, value_name = "FILE")]
    deal: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments, seed: u64, as_json: bool) -> Result<String, FileError> {
    let (mut board, mut dice) = read(&arguments.file, &["catan"], |text| {
        let Reading { value: board, notes } = read_board(text, seed)?;
        warn(&arguments.file, &notes);
        if layout::standard_name(&board.layout).is_none() {
            warn(&arguments.file, &[Diagnostic::new(layout::summary(&board.layout))]);
        }
        Ok((board, Dice::start(seed, arguments.rolls)?))
    })?;
    if let Some(deal) = &arguments.deal {
        let Reading { value: faces, notes } = read(deal, &["catan"], |text| read_deal(text, &board.layout))?;
        warn(deal, &notes);
        board = Board { faces, ..board.emptied() };
        let surplus = surplus(&board);
        if !surplus.is_empty() {
            warn(deal, &[Diagnostic::new(format!("this is not the standard mix: {}", surplus.join(", ")))]);
        }
    }
    dice.roll(&mut || true);
    let analysis = Analysis::of(&board, &dice);
    Ok(if as_json { report::json(&board, &dice, &analysis, None) } else { describe(&board, &dice, &analysis) })
}

/// A layout is dealt from the seed, while Catanatron's game has its own pieces.
fn read_board(text: &str, seed: u64) -> Outcome<Reading<Board>> {
    if catanatron::looks_like_export(text) {
        return catanatron::read(text);
    }
    let Reading { value: layout, notes } = layout::read(text)?;
    Ok(Reading { value: Board::dealt(Rc::new(layout), Style::Plain, seed)?, notes })
}

/// A line for each resource with the spots that lead in it, and then an empty line.
fn describe_leaders(
    board: &Board,
    leaders: &[Vec<Spot>],
    title: &str,
    measure: impl Fn(Spot, Good) -> String,
) -> String {
    let name = |&spot: &Spot| format!("{} ({})", board.layout.spots[spot].id, spot_name(board, spot));
    let mut text = String::new();
    for (good, spots) in GOODS.into_iter().zip(leaders) {
        let names: Vec<_> = spots.iter().map(name).collect();
        let found = spots
            .first()
            .map_or("none".into(), |&spot| format!("{} at spot {}", measure(spot, good), names.join(", ")));
        text += &format!("{title} {}: {found}\n", good.name());
    }
    text + "\n"
}

fn describe(board: &Board, dice: &Dice, analysis: &Analysis) -> String {
    let cards = |spot: Spot, good: Good| plural(analysis.spots[spot].counts[good] as usize, "card");
    let odds = |spot: Spot, good: Good| format!("{} in 36", analysis.spots[spot].pips[good]);
    let mut text = describe_leaders(board, &analysis.most, "Most", cards);
    text += &describe_leaders(board, &analysis.best, "Best odds for", odds);
    text += &format!("{}.\n", layout::summary(&board.layout));
    text += &format!(
        "All spots after {} with seed {}; * stands well above the rest.\n",
        plural(dice.rolled as usize, "roll"),
        dice.seed
    );
    text += &format!("{:>6} {:>10} {:>5}  tiles\n", "spot", "cards", "pips");
    for &spot in &analysis.ranking {
        let spot_yield = &analysis.spots[spot];
        let id = &board.layout.spots[spot].id;
        let star = if spot_yield.stands_out { '*' } else { ' ' };
        text += &format!(
            "{id:>6} {:>10}{star}{:>5}  {}\n",
            spot_yield.cards(None),
            spot_yield.total_pips(),
            spot_name(board, spot)
        );
    }
    text
}
