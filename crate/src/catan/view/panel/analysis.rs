//! The Analysis and Details tabs: what the dice and the odds give each spot.

use std::collections::BTreeSet;

use super::saved_boards::files_read;
use super::spot_label::spot_label;
use crate::catan::files::links;
use crate::catan::files::links::address::Tab;
use crate::catan::files::names::tile_names;
use crate::catan::rules::analysis::{SpotYield, margin, supply};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::{GOODS, pips_of};
use crate::catan::rules::board::layout::BuiltIn;
use crate::catan::rules::board::origin::Dealt;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::{Good, Spot, Tile};
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::session::editor::BoardEditor;
use crate::catan::view::contract::{
    Amount, Column, Deal, DetailsView, Leaders, PanelView, Readout, SpotRow, Tie, Total, Yield,
};
use crate::catan::view::scene::Sort;
use crate::catan::view::words::board::{full_spot_name, surplus_note};
use crate::engine::diagnostic::grouped;

/// A page slows down with more rows or standouts than this. The CSV has them all.
const MOST_ROWS: usize = 200;
const MOST_TIES_NAMED: usize = 2;
const ROLL_CHOICES: [u64; 8] = [100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000, 1_000_000_000];

pub(crate) fn panel(editor: &BoardEditor, tab: Tab) -> PanelView {
    let board = editor.board();
    let analysis = editor.analysis();
    let standouts = analysis.ranking.iter().take(MOST_ROWS).filter(|&&spot| analysis.spots[spot].stands_out);
    let rolls_wanted = editor.latest_dice().wanted;
    let robber_note = |tile: Tile| format!("The robber is on {}, which pays nothing here.", board.faces[tile].name());
    PanelView {
        tab,
        deal: deal(board),
        layout: BuiltIn::of(&board.layout),
        rolled: editor.dice().rolled,
        rolls_wanted,
        roll_choices: BTreeSet::from_iter(ROLL_CHOICES.into_iter().chain([rolls_wanted])).into_iter().collect(),
        spots: board.layout.spots.len(),
        leaders: GOODS.into_iter().map(|good| leaders(editor, good)).collect(),
        luck_note: luck_note(editor),
        standouts: standouts.map(|&spot| spot_label(board, spot)).collect(),
        do_reds_touch: board.dealt.style() == Some(Style::Plain) && board.do_reds_touch(),
        surplus_note: surplus_note(board),
        robber_note: board.robber.map(robber_note),
        files: files_read(board),
        can_undo: editor.can_undo() && tab != Tab::Practice,
        can_redo: editor.can_redo() && tab != Tab::Practice,
    }
}

pub(crate) fn readout(editor: &BoardEditor, spot: Spot) -> Readout {
    let SpotRow { label, rank, total, goods, .. } = row(editor, spot);
    let paid = Good::enumerate(goods).filter(|(_, paid)| paid.pips > 0);
    let paid: Vec<_> =
        paid.map(|(good, paid)| format!("{} {} ±{}", good.name(), grouped(paid.cards), grouped(paid.margin))).collect();
    Readout {
        spot,
        heading: format!("Spot {}: {}.", label.id, label.name),
        yields: format!("{} pips, rank {rank}. {}", total.pips, paid.join(", ")),
    }
}

fn deal(board: &Board) -> Deal {
    match board.dealt {
        Dealt::Everything(style) => style.map_or(Deal::Random, Deal::Styled),
        Dealt::Nothing if board.uploads.deal.is_some() => Deal::Uploaded,
        Dealt::Tiles | Dealt::Resources | Dealt::Nothing => Deal::Entered,
    }
}

/// Names the spots with the most of each good, for screen readers.
pub(crate) fn leaders_announcement(editor: &BoardEditor) -> String {
    let sentence = |(good, spots): (Good, &Vec<Spot>)| {
        let ids: Vec<_> = spots.iter().map(|&spot| editor.board().layout.spots[spot].id.as_str()).collect();
        format!("Most {}: {}. ", good.name(), ids.join(", "))
    };
    Good::enumerate(&editor.analysis().most).map(sentence).collect()
}

/// Most ties are the six corners of one tile, which is then the shortest name for them all.
fn ties(board: &Board, spots: impl Iterator<Item = Spot>, good: Good) -> Vec<Tie> {
    let mut ties: Vec<Tie> = Vec::new();
    for spot in spots {
        let mut paying = board.tiles_at(spot);
        paying.retain(|&tile| board.faces[tile].good() == Some(good) && board.robber != Some(tile));
        let tiles = tile_names(board, &paying);
        match ties.iter_mut().find(|tie| tie.tiles == tiles) {
            Some(tie) => tie.spots.push(spot_label(board, spot)),
            None => ties.push(Tie { tiles, spots: vec![spot_label(board, spot)] }),
        }
    }
    ties
}

/// Names the tiles that pay some spots their good, such as "6 ore · 9 ore, or 8 ore".
fn paying_tiles(board: &Board, spots: &[Spot], good: Good) -> String {
    let ties = ties(board, spots.iter().copied(), good);
    let named: Vec<_> = ties.iter().take(MOST_TIES_NAMED).map(|tie| tie.tiles.as_str()).collect();
    named.join(", or ") + if ties.len() > MOST_TIES_NAMED { ", and others" } else { "" }
}

/// Whether the spots with the most cards of a good are all among those with the best odds.
fn do_dice_agree(editor: &BoardEditor, good: Good) -> bool {
    let analysis = editor.analysis();
    !analysis.most[good].is_empty() && analysis.most[good].iter().all(|spot| analysis.best[good].contains(spot))
}

fn luck_note(editor: &BoardEditor) -> String {
    let analysis = editor.analysis();
    let produced = || GOODS.into_iter().filter(|&good| !analysis.most[good].is_empty());
    let lucky: Vec<_> = produced().filter(|&good| analysis.most[good] != analysis.best[good]).map(Good::name).collect();
    match lucky.len() {
        _ if produced().next().is_none() => "These rolls have produced nothing.".into(),
        0 => "The odds put every mark where it is.".into(),
        count if count == produced().count() => "Luck put every mark where it is.".into(),
        _ => format!("Luck placed {}; the odds placed the rest.", lucky.join(", ")),
    }
}

fn leaders(editor: &BoardEditor, good: Good) -> Leaders {
    let board = editor.board();
    let analysis = editor.analysis();
    let most = &analysis.most[good];
    let best = &analysis.best[good];
    let dice_agree = do_dice_agree(editor, good);
    let agreement = match (dice_agree, best.len() > most.len()) {
        (false, _) => "",
        (true, false) => "The same spots.",
        (true, true) => "The same spots, and:",
    };
    let others: Vec<_> = best.iter().copied().filter(|spot| !most.contains(spot)).collect();
    let cause = match (dice_agree, others.is_empty()) {
        _ if most.is_empty() => String::new(),
        (true, true) => "As the odds promise.".into(),
        (true, false) => format!("Luck decided, as the odds are the same on {}.", paying_tiles(board, &others, good)),
        (false, _) => format!("By luck: the odds favour {}.", paying_tiles(board, best, good)),
    };
    Leaders {
        place: match most[..] {
            [] => format!("No spot has had any {}", good.name()),
            [only] => full_spot_name(board, only),
            _ => format!("{} spots tie, on {}", grouped(most.len() as u64), paying_tiles(board, most, good)),
        },
        cause,
        good: good.resource(),
        cards: most.first().map_or(0, |&spot| analysis.spots[spot].counts[good]),
        most: ties(board, most.iter().copied(), good),
        pips: best.first().map_or(0, |&spot| analysis.spots[spot].pips[good]),
        agreement,
        best: ties(board, best.iter().copied().filter(|spot| !(dice_agree && most.contains(spot))), good),
    }
}

fn row(editor: &BoardEditor, spot: Spot) -> SpotRow {
    let board = editor.board();
    let analysis = editor.analysis();
    let spot_yield = &analysis.spots[spot];
    let yield_of = |good: Option<Good>| Yield {
        cards: spot_yield.cards(good),
        margin: margin(board, spot, good, editor.dice().rolled),
        pips: good.map_or(spot_yield.total_pips(), |good| spot_yield.pips[good]),
    };
    SpotRow {
        label: spot_label(board, spot),
        rank: analysis.rank(spot),
        stands_out: spot_yield.stands_out,
        total: yield_of(None),
        goods: GOODS.into_iter().map(Some).map(yield_of).collect(),
    }
}

pub(crate) fn details(editor: &BoardEditor, Sort { column, is_reversed }: Sort) -> DetailsView {
    let spots: &[SpotYield] = &editor.analysis().spots;
    let merit = |spot: Spot| match column {
        Column::Spot => -(spot.0 as i64),
        Column::Total => spots[spot].cards(None) as i64,
        Column::Pips => i64::from(spots[spot].total_pips()),
        Column::Of(resource) => spots[spot].cards_of(resource) as i64,
    };
    let mut order: Vec<_> = Spot::all(spots.len()).collect();
    sort_best_first(&mut order, |&spot| if is_reversed { -merit(spot) } else { merit(spot) });
    DetailsView {
        rows: order.into_iter().take(MOST_ROWS).map(|spot| row(editor, spot)).collect(),
        is_cut: spots.len() > MOST_ROWS,
        sorted_by: column,
        ascending: (column == Column::Spot) != is_reversed,
        supply: Good::enumerate(supply(editor.board()))
            .map(|(good, amount)| Amount { good: good.resource(), amount })
            .collect(),
        totals: totals(editor.dice()),
        link: links::board::write(editor.board(), editor.dice()),
    }
}

fn totals(dice: &Dice) -> Vec<Total> {
    let expected = |total| (dice.rolled * u64::from(pips_of(total)) + 18) / 36;
    (2..=12).map(|total| Total { total, rolled: dice.count(total), expected: expected(total) }).collect()
}
