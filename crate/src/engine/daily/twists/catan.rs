//! Catan's twists. Its stars go by a draft's rating.

use super::{Week, twist};

#[derive(Clone, Copy)]
pub(crate) enum Island {
    /// The usual shuffle, with 6 and 8 apart.
    Usual,
    /// Each resource has a fair share of pips.
    Balanced,
    /// The board for five or six.
    Large,
    RichCentre,
    RichCoast,
    LittleOre,
}

#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub island: Island,
    pub players: usize,
    /// The player's seat, from 1.
    pub seat: usize,
}

const fn table(island: Island, players: usize, seat: usize) -> Table {
    Table { island, players, seat }
}

/// A draft's score as the page shows it, from 0 to 100. `loss` is what a pick cost, in tenths of a point of winning
/// chance, and a loss of 25 points, a fair share among four, leaves nothing.
pub(crate) fn rating(loss: u32) -> u32 {
    100u32.saturating_sub(loss.saturating_mul(2).div_ceil(5))
}

pub(crate) static CATAN: Week<Table> = Week([
    &[twist("Heartland", "Settle an island whose middle is rich.", table(Island::RichCentre, 3, 1), [51, 71, 100])],
    &[twist("Duel", "Settle against one rival, with room to spare.", table(Island::Usual, 2, 1), [20, 51, 100])],
    &[twist("Big island", "Find the best of eighty corners.", table(Island::Large, 4, 2), [60, 80, 100])],
    &[twist("Last seat", "Place both of your houses in a row.", table(Island::Usual, 4, 4), [60, 80, 100])],
    &[twist("Ore famine", "Settle an island where ore is scarce.", table(Island::LittleOre, 4, 2), [55, 76, 100])],
    &[twist("Gold coast", "The best tiles lie by the sea.", table(Island::RichCoast, 4, 3), [53, 73, 100])],
    &[twist("First and last", "Pick first, and then from what is left.", table(Island::Balanced, 4, 1), [60, 80, 100])],
]);
