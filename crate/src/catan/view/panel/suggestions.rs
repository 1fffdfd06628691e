//! The list of picks for the seat to move, and what is said of the best or of the one that was asked about.

use super::spot_label::spot_label;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::Spot;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::chance::{Chance, tenths};
use crate::catan::rules::simulation::search::Candidate;
use crate::catan::view::contract::{Explanation, Odds, PickItem};
use crate::catan::view::shortlist::{Shortlist, ShownPick};
use crate::catan::view::words::advice::{all_reasons, picks_name, reasons_from_board};
use crate::engine::diagnostic::in_tenths;

pub(super) fn odds(chance: Chance) -> Odds {
    Odds { win: tenths(chance.share()), margin: tenths(chance.margin()) }
}

fn settlement(picks: &[Settlement]) -> Option<[Spot; 2]> {
    picks.first().and_then(|first| Some([first.spot, first.road?]))
}

fn is_clearly_behind(own: &Candidate, best: &Candidate) -> bool {
    best.chance().is_clearly_above(own.chance())
}

pub(super) fn items(board: &Board, shortlist: &Shortlist) -> Vec<PickItem> {
    let best = shortlist.best.and_then(|best| best.result);
    let item = |shown: &ShownPick| {
        let standing = match shown.result.zip(best) {
            Some((own, best)) if own == best => "best",
            Some((own, best)) if !is_clearly_behind(own, best) => "close",
            Some(_) | None => "",
        };
        Some(PickItem {
            letter: shown.letter?,
            spots: shown.picks.iter().map(|pick| spot_label(board, pick.spot)).collect(),
            settlement: settlement(shown.picks)?,
            odds: shown.result.map(|result| odds(result.chance())),
            standing,
            is_explained: shortlist.explained().is_some_and(|explained| explained.letter == shown.letter),
        })
    };
    shortlist.listed.iter().filter_map(item).collect()
}

fn percent(candidate: &Candidate) -> String {
    let Odds { win, margin } = odds(candidate.chance());
    format!("{}% ±{}", in_tenths(win), in_tenths(margin))
}

pub(super) fn verdict(shortlist: &Shortlist, plays_games: bool) -> Option<String> {
    let best = shortlist.best?;
    let letter = best.letter?;
    let Some(asked) = shortlist.asked else {
        return Some(match best.result {
            Some(result) => format!("{letter} is best, and wins {}.", percent(result)),
            None if plays_games => format!("{letter} looks best. Playing games…"),
            None => format!("{letter} has the best quick score."),
        });
    };
    let name = asked.letter.unwrap_or("Here");
    let Some((own, best)) = asked.result.zip(best.result) else { return Some(format!("{name}: playing games…")) };
    let gap = in_tenths(tenths(best.chance().share()).abs_diff(tenths(own.chance().share())));
    let comparison = if own == best {
        format!("{name} is best, and wins {}.", percent(own))
    } else if is_clearly_behind(own, best) {
        format!("{name}: {}, which is {gap} behind {letter}.", percent(own))
    } else if is_clearly_behind(best, own) {
        format!("{name}: {}, which is {gap} ahead of {letter}.", percent(own))
    } else {
        format!("{name}: {}, too close to {letter} to call.", percent(own))
    };
    Some(comparison + if shortlist.is_asked_spot_second { " Its other spot goes first." } else { "" })
}

pub(super) fn explanation(board: &Board, shortlist: &Shortlist) -> Option<Explanation> {
    let shown = shortlist.explained()?;
    let mut from_board = reasons_from_board(board, shown.picks);
    if shortlist.best.is_some_and(|best| best.has_spots_of(shown.picks)) {
        from_board.drop_lone_weaknesses();
    }
    let picked = shown.picks.iter().map(|pick| pick.spot);
    let spots: Vec<_> = board.first_spot_of_seat_to_move().into_iter().chain(picked).collect();
    let ids: Vec<_> = spots.iter().map(|&spot| board.layout.spots[spot].id.as_str()).collect();
    let scorer = Scorer::new(board);
    Some(Explanation {
        name: format!("{}: {}", shown.letter.unwrap_or("Here"), picks_name(board, shown.picks)),
        settlement: settlement(shown.picks),
        reasons: all_reasons(board, from_board.sentence(), shown.result),
        score: scorer.score(scorer.holdings(&spots)),
        score_note: format!("Spot {}. ", ids.join(" with ")),
    })
}
