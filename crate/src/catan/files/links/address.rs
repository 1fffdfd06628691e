//! What the address bar holds beside the board: the open tab and the reviewed seat, so that a reload returns to them.

use serde::{Deserialize, Serialize};

use super::board::BoardFields;
use crate::catan::rules::VERSION;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::Seat;
use crate::engine::link::{self, Link};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tab {
    Analysis,
    Board,
    Draft,
    /// This tab has a board of its own. All the others share the workspace's.
    Practice,
    Details,
}

#[derive(Serialize, Deserialize)]
struct TabFields {
    mode: Option<Tab>,
    seat: Option<usize>,
}

#[derive(Serialize)]
struct AddressFields {
    #[serde(flatten)]
    tab: TabFields,
    #[serde(flatten)]
    board: BoardFields,
}

/// `linked` is None for the user's own board, which is stored and needs no link.
pub(crate) fn write(tab: Tab, seat: Seat, linked: Option<(&Board, &Dice)>) -> String {
    let tab = TabFields { mode: (tab != Tab::Analysis).then_some(tab), seat: (seat != Seat(0)).then(|| seat.number()) };
    match linked {
        Some((board, dice)) => link::sealed(VERSION, &AddressFields { tab, board: BoardFields::of(board, dice) }),
        None => link::query(&tab),
    }
}

/// The tab and the seat that a link names. If they can't be read, its board still opens.
pub(crate) fn read(link: &Link) -> (Option<Tab>, Option<Seat>) {
    match link.fields() {
        Ok(TabFields { mode, seat }) => (mode, seat.and_then(|number| number.checked_sub(1)).map(Seat)),
        Err(_) => (None, None),
    }
}
