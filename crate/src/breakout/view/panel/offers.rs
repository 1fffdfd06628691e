//! What an offered upgrade would do with those that are held. The figures are read from the perks themselves.

use super::upgrade_cards;
use crate::breakout::rules::perks::{ActivePerks, Modifier, Perk, Reaction, Trigger};
use crate::breakout::rules::runs::run::Run;
use crate::breakout::rules::runs::upgrades::Upgrade;
use crate::breakout::view::contract::{ChangeEntry, OfferEntry};

/// A card has room for this many figures, and this many partners' names.
const MOST_CHANGES: usize = 2;
const MOST_PARTNERS: usize = 2;

pub(super) fn entries(run: &Run) -> Vec<OfferEntry> {
    let Some(generator) = run.setup.generator() else { return Vec::new() };
    let before = generator.perks(&run.build);
    let entry = |upgrade: &'static Upgrade| {
        let build = run.build.with(upgrade);
        let after = generator.perks(&build);
        let earns_bonus = build.pairs_of(upgrade.family) > run.build.pairs_of(upgrade.family);
        let bonus_perks = if earns_bonus { upgrade.family.pair_bonus() } else { &[] };
        // The first perk is an upgrade's main one.
        let perks = upgrade.perks[..1].iter().chain(bonus_perks);
        let mut changes: Vec<_> = perks.filter_map(|&perk| change(perk, &before, &after)).collect();
        changes.dedup();
        changes.truncate(MOST_CHANGES);
        let partners = run.build.distinct().filter(|held| held.id != upgrade.id && work_together(held, upgrade));
        OfferEntry {
            upgrade: upgrade.index(),
            count: build.times_taken(upgrade),
            bonus: upgrade_cards::pair_bonus_name(upgrade.family).filter(|_| earns_bonus),
            changes,
            partners: partners.take(MOST_PARTNERS).map(|held| upgrade_cards::of(held).name).collect(),
        }
    };
    run.offers().into_iter().map(entry).collect()
}

/// None for a perk whose figure would tell a player nothing.
fn change(perk: Perk, before: &ActivePerks, after: &ActivePerks) -> Option<ChangeEntry> {
    let (label, before) = figure(perk, before)?;
    Some(ChangeEntry { label, before, after: figure(perk, after)?.1 })
}

/// The name and the value of the figure that a perk adds to.
fn figure(perk: Perk, perks: &ActivePerks) -> Option<(String, String)> {
    match perk {
        Perk::Add(modifier, _) => {
            modifier_figure(modifier, perks.get(modifier)).map(|(label, value)| (label.into(), value))
        }
        Perk::Every(_, trigger, reaction) => {
            let (firings, occasion) = occasion(trigger)?;
            let tenths = (perks.rate(trigger, reaction) * firings * 10.0).round() as u32;
            let value = if tenths.is_multiple_of(10) {
                (tenths / 10).to_string()
            } else {
                format!("{}.{}", tenths / 10, tenths % 10)
            };
            Some((format!("{} per 10 {occasion}", reaction_name(reaction)?), value))
        }
    }
}

fn modifier_figure(modifier: Modifier, amount: i32) -> Option<(&'static str, String)> {
    let percent = |base: i32| format!("{}%", base + amount);
    let count = |base: i32| (base + amount).to_string();
    Some(match modifier {
        Modifier::PaddlePercent => ("Paddle", percent(100)),
        Modifier::ScorePercent => ("Score", percent(100)),
        Modifier::CushionPercent => ("Slower by", percent(0)),
        Modifier::ComboPercent => ("Combo kept", percent(0)),
        Modifier::ExtraBalls => ("Balls served", count(1)),
        Modifier::ExtraHits => ("A ball's hits", count(1)),
        Modifier::ShotHits => ("A shot's hits", count(1)),
        Modifier::ExtraBarrels => ("Barrels", count(1)),
        Modifier::BlastReach => ("A blast's reach", count(1)),
        Modifier::Pierces | Modifier::BankPierces => ("Bricks passed", count(0)),
        Modifier::Nets => ("Saves per level", count(0)),
        Modifier::Magnet => ("Pull", count(0)),
        Modifier::Homing | Modifier::Tractor => ("Turn per second", format!("{amount}°")),
        _ => return None,
    })
}

/// How often the trigger fires in ten of the things that it is counted by, and their name.
fn occasion(trigger: Trigger) -> Option<(f64, &'static str)> {
    Some(match trigger {
        Trigger::HalfSecond => (20.0, "s"),
        Trigger::PaddleHit => (10.0, "returns"),
        Trigger::CeilingHit => (10.0, "ceiling hits"),
        Trigger::Dent => (10.0, "dents"),
        Trigger::BrickBroken => (10.0, "bricks"),
        Trigger::ShotHit => (10.0, "shot hits"),
        Trigger::Explosion => (10.0, "blasts"),
        Trigger::Lightning => (10.0, "bolts"),
        Trigger::Caught => (10.0, "catches"),
        Trigger::Opening | Trigger::Overtime | Trigger::SweetSpot | Trigger::BallFell => return None,
    })
}

fn reaction_name(reaction: Reaction) -> Option<&'static str> {
    Some(match reaction {
        Reaction::Lightning => "Bolts",
        Reaction::Explode => "Blasts",
        Reaction::Shoot => "Volleys",
        Reaction::LaunchBall | Reaction::SplitBall => "New balls",
        Reaction::DropCoin => "Coins",
        Reaction::AddNet => "Saves",
        Reaction::DropGood => "Good drops",
        Reaction::DropBad | Reaction::PiercingLightning | Reaction::GrowPaddle | Reaction::Grant(_) => return None,
    })
}

fn work_together(one: &Upgrade, other: &Upgrade) -> bool {
    one.perks.iter().any(|&first| other.perks.iter().any(|&second| feeds(first, second) || feeds(second, first)))
}

/// Whether the first perk makes more of what the second reacts to or strengthens.
fn feeds(first: Perk, second: Perk) -> bool {
    use {Modifier as M, Reaction as R, Trigger as T};
    let makes_balls = matches!(first, Perk::Add(M::ExtraBalls, _) | Perk::Every(_, _, R::LaunchBall | R::SplitBall));
    let makes = |reaction| matches!(first, Perk::Every(_, _, made) if made == reaction);
    match second {
        Perk::Every(_, T::Explosion, _) | Perk::Add(M::BlastReach, _) => makes(R::Explode),
        Perk::Every(_, T::Lightning, _) => makes(R::Lightning),
        Perk::Every(_, T::ShotHit, _) | Perk::Add(M::ShotHits | M::ExtraBarrels, _) => makes(R::Shoot),
        Perk::Every(_, T::Caught, _) | Perk::Add(M::Magnet, _) => makes(R::DropCoin) || makes(R::DropGood),
        Perk::Every(_, T::PaddleHit | T::Dent | T::CeilingHit | T::BallFell, _) | Perk::Add(M::ExtraHits, _) => {
            makes_balls
        }
        _ => false,
    }
}
