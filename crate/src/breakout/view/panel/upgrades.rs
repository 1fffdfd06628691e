//! The words for a generated run's upgrades, feats and statistics.

use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::Run;
use crate::breakout::rules::runs::setup::{Mode, Source};
use crate::breakout::rules::runs::stats::{MEASURES, Measure};
use crate::breakout::rules::runs::upgrades::{Feat, UPGRADES, Upgrade};
use crate::breakout::view::contract::{FeatEntry, GeneratedRunPanel, StatEntry, UpgradeCard};
use crate::engine::diagnostic::minutes;

const fn card(id: &'static str, name: &'static str, gain: &'static str, price: &'static str) -> UpgradeCard {
    UpgradeCard { id, name, gain, price }
}

/// The cards, `UPGRADES` and the pictures in `upgrades.svg` are all in the same order.
const CARDS: [UpgradeCard; UPGRADES.len()] = [
    card("swarm", "Swarm", "Serve four balls at once.", "A shorter paddle."),
    card("shockwave", "Shockwave", "Every blast reaches twice as far.", ""),
    card("fork", "Forked bolt", "Lightning forks, and every 16th brick calls some down.", ""),
    card("fireworks", "Fireworks", "Every second blast launches another ball.", ""),
    card("gambler", "Gambler", "Every 5th brick drops something good.", "Every 7th drops something bad."),
    card("medal", "Medal", "Three stars on a level earn a life.", ""),
    card("glass", "Glass cannon", "Every 4th brick explodes.", "It costs two lives, but never your last."),
    card("reach", "Long reach", "A longer paddle.", ""),
    card("twins", "Twins", "Serve one more ball.", ""),
    card("drill", "Drill", "Off the paddle, the ball goes through the first brick that it breaks.", ""),
    card("hammer", "Hammer", "One hit breaks the strongest brick.", "A slightly faster ball."),
    card("spark", "Storm", "Every 6th brick calls lightning down on another.", ""),
    card("powder", "Powder keg", "Every 10th brick explodes.", ""),
    card("recoil", "Recoil", "The paddle fires whenever it hits the ball.", ""),
    card("turret", "Turret", "The paddle fires every second.", "A shorter paddle."),
    card("barrels", "Twin barrels", "Every shot is doubled, and each catch fires.", ""),
    card("net", "Safety net", "Once a level, a floor saves your last ball.", ""),
    card("hearts", "Hearts", "Two more lives.", ""),
    card("magnet", "Magnet", "Good drops come to you.", ""),
    card("clover", "Clover", "Twice as many good drops, and bonuses last longer.", ""),
    card("feather", "Feather", "The ball slows as it nears the paddle.", ""),
    card("homing", "Seeker", "The ball hunts the last bricks down, and so does lightning.", ""),
    card("tractor", "Tractor beam", "A falling ball bends towards the paddle.", ""),
    card("sweet", "Sweet spot", "Hit with the paddle's middle, and the ball blazes through bare bricks.", ""),
    card("bank", "Bank shot", "Off a side wall, the ball goes through two bricks that it breaks.", ""),
    card("greed", "Greed", "Bricks score double.", "A faster ball."),
    card("streak", "Streak", "Combos outlast the paddle, and each brick lengthens it a little.", ""),
    card("thunder", "Thunder", "Lightning strikes when a ball hits the ceiling or falls.", ""),
];

pub(crate) fn cards() -> Vec<UpgradeCard> {
    CARDS.into()
}

pub(super) fn generated_run_panel(run: &Run, records: &Records) -> GeneratedRunPanel {
    let indexes = |upgrades: &[&Upgrade]| upgrades.iter().map(|upgrade| upgrade.index()).collect();
    let feats: Vec<_> = UPGRADES.iter().filter_map(|upgrade| feat_entry(upgrade, run, records)).collect();
    let is_daily = run.setup.is_daily();
    let is_record = run.score > 0 && run.score >= records.best(&run.setup);
    GeneratedRunPanel {
        is_daily,
        level_count: run.setup.levels.len(),
        progress: format!("{}/{}", run.level_number(), run.setup.levels.len()),
        offers: indexes(&run.offers()),
        build: indexes(&run.upgrades),
        shows_result: run.mode() == Mode::Generated && run.has_ended(),
        shows_record_badge: is_record && !is_daily,
        shows_best: !is_record && !is_daily,
        stats: MEASURES.map(|measure| stat_entry(measure, run.stats[measure])).into(),
        feat_count: format!("{} of {}", feats.iter().filter(|feat| feat.is_done).count(), feats.len()),
        feats,
    }
}

fn stat_entry(measure: Measure, count: u32) -> StatEntry {
    let label = match measure {
        Measure::Levels => "Levels",
        Measure::Stars => "Stars",
        Measure::Seconds => "Time",
        Measure::Bricks => "Bricks",
        Measure::Drops => "Catches",
        Measure::MostBalls => "Most balls",
        Measure::LongestCombo => "Combo",
    };
    StatEntry { label, value: if measure == Measure::Seconds { minutes(count) } else { count.to_string() } }
}

fn task(Feat { measure, goal }: Feat) -> String {
    match measure {
        Measure::Levels => format!("Clear {goal} levels"),
        Measure::Stars => format!("Earn {goal} stars"),
        Measure::Seconds => format!("Play for {goal} seconds"),
        Measure::Bricks => format!("Break {goal} bricks"),
        Measure::Drops => format!("Catch {goal} good drops"),
        Measure::MostBalls => format!("Have {goal} balls in play"),
        Measure::LongestCombo => format!("Break {goal} bricks in one combo"),
    }
}

/// None for an upgrade that needs no feat.
fn feat_entry(upgrade: &Upgrade, run: &Run, records: &Records) -> Option<FeatEntry> {
    let feat = upgrade.feat?;
    let reached = records.most(feat.measure);
    let is_done = reached >= feat.goal;
    let was_locked = matches!(run.setup.source, Source::Generated(unlocked) if !unlocked.has(upgrade));
    Some(FeatEntry {
        upgrade: upgrade.index(),
        progress: if is_done { format!("✓ {}", task(feat)) } else { format!("{}: {reached} so far", task(feat)) },
        is_done,
        is_new: was_locked && run.stats[feat.measure] >= feat.goal.max(reached),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::project_file;

    #[test]
    fn every_upgrade_has_its_own_words_and_picture() {
        let ids = UPGRADES.each_ref().map(|upgrade| upgrade.id);
        assert_eq!(CARDS.map(|card| card.id), ids);
        assert!(CARDS.iter().all(|card| card.gain.ends_with('.')));
        let sprites = project_file("www/games/breakout/upgrades.svg");
        let rows: Vec<_> = sprites.split("data-row=\"").skip(1).map(|row| row.split('"').next().unwrap()).collect();
        assert_eq!(rows, ids);
    }
}
