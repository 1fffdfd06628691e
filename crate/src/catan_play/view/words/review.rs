//! The words of a review, in the page and in the command alike.

use super::moves::MoveWords;
use super::names::{Names, percent};
use super::reasons::why_better;
use crate::catan::rules::game::moves::Phase;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::simulation::chance::tenths;
use crate::catan_play::rules::decision::Decision;
use crate::catan_play::rules::luck::Luck;
use crate::catan_play::rules::review::{GameReview, MoveReview, Split};
use crate::catan_play::view::contract::{CostlyMove, SplitView};
use crate::engine::diagnostic::{in_tenths, listed, plural};

pub(crate) fn headline(record: &Record, names: Names) -> String {
    let end = record.last_state();
    let round = end.round(&record.lookup());
    let winner = end.public.to_move;
    if end.public.phase == Phase::Won {
        format!("{} won with {} in round {round}", names.subject(winner), plural(end.points(winner) as usize, "point"))
    } else {
        format!("Unfinished, in round {round}")
    }
}

/// Luck is what is left of the rounded figures, so that they add up.
pub(crate) fn split(Split { start, end, choices, margin }: Split) -> SplitView {
    let [start, end, choices, margin] = [start, end, choices, margin].map(|share| (100.0 * share).round() as i32);
    SplitView { start, luck: end - start - choices, choices, end, margin }
}

pub(crate) fn facts(record: &Record, seat: Seat) -> Vec<String> {
    let luck = Luck::of(record, seat);
    let count = |count: u32, noun| plural(count as usize, noun);
    let dice = format!(
        "Dice: {}, where the odds give {}.",
        count(luck.cards_rolled, "card"),
        luck.cards_expected.round() as u32
    );
    let losses = [(luck.cards_blocked, "blocked"), (luck.cards_stolen, "stolen"), (luck.cards_discarded, "discarded")];
    let losses: Vec<_> = losses.iter().map(|(cards, how)| format!("{cards} {how}")).collect();
    let draws = (luck.cards_bought > 0).then(|| {
        format!(
            "Draws: {} in {}, where the odds give {}.",
            count(luck.points_drawn, "point"),
            count(luck.cards_bought, "development card"),
            in_tenths((10.0 * luck.points_expected).round() as u32)
        )
    });
    [dice, format!("The robber: {}.", listed(&losses))].into_iter().chain(draws).collect()
}

/// An average loss, given in hundredths of a point.
pub(crate) fn loss(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

pub(crate) fn verdict(review: &GameReview) -> String {
    let Some(average) = review.average_loss() else { return String::new() };
    let none_costly = if review.costliest().is_empty() { "No move was clearly worse than the best. " } else { "" };
    format!(
        "{none_costly}Over {}, each lost {}% of a win on average.",
        plural(review.moves.len(), "choice"),
        loss(average)
    )
}

pub(crate) fn draft_note(review: &GameReview, players: usize) -> String {
    let Some(chance) = review.forecasts[0].chance(review.seat) else { return String::new() };
    format!("The draft left you {}, where an even share is {}.", percent(chance), percent(1.0 / players as f64))
}

pub(crate) fn costly_move(review: &MoveReview, record: &Record, names: Names) -> CostlyMove {
    let played = record.moves[review.index];
    let before = record.up_to(review.index);
    let mut decision = Decision::new(&before, played.seat, 0);
    decision.learn_from(played.chosen);
    let words = MoveWords { board: &record.board, lookup: &decision.lookup, names };
    let option = |chosen| words.option(chosen, played.seat, &decision.example);
    let chance = review.chance.unwrap_or_default();
    CostlyMove {
        index: review.index,
        grade: review.grade(),
        title: format!(
            "Round {}: {}, −{}% ± {}",
            decision.example.round(&decision.lookup),
            review.grade().name(),
            in_tenths(tenths(review.loss.share())),
            in_tenths(tenths(review.loss.margin()))
        ),
        made: format!("{} ({})", option(played.chosen), percent(chance)),
        better: format!("{} ({})", option(review.best), percent(chance + review.loss.share())),
        why: why_better(review.best, played.chosen, &record.board, &decision, names),
    }
}
