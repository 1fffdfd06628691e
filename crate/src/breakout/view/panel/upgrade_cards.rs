//! The words for each upgrade and family.

use crate::breakout::rules::runs::upgrades::{Family, UPGRADES, Upgrade};
use crate::breakout::view::contract::UpgradeCard;

/// Each upgrade's id, name, gain and price. They, `UPGRADES` and the pictures in `upgrades.svg` are in the same order.
const WORDS: [[&str; 4]; UPGRADES.len()] = [
    ["swarm", "Swarm", "Serve three more balls.", "A shorter paddle."],
    ["shockwave", "Shockwave", "Every blast reaches further.", "A shorter paddle."],
    ["fork", "Forked bolt", "Lightning forks, and bricks call some down.", ""],
    ["fireworks", "Fireworks", "Blasts that break bricks launch balls.", ""],
    ["gambler", "Gambler", "Many more good drops.", "Bad ones too."],
    ["medal", "Medal", "Three stars on a level earn a life.", ""],
    ["glass", "Glass cannon", "Bricks explode very often.", "It costs a life, but never your last."],
    ["reach", "Long reach", "A longer paddle.", ""],
    ["twins", "Twins", "Serve one more ball.", ""],
    ["drill", "Drill", "Off the paddle, balls go through what they break.", ""],
    ["hammer", "Hammer", "Balls hit harder.", ""],
    ["spark", "Storm", "Broken bricks call lightning down.", ""],
    ["powder", "Powder keg", "Some bricks explode as they break.", ""],
    ["recoil", "Recoil", "The paddle fires when it hits a ball.", ""],
    ["turret", "Turret", "The paddle fires by itself.", ""],
    ["barrels", "Extra barrel", "One more barrel, and each catch fires.", ""],
    ["net", "Safety net", "In each level, a floor saves your last ball.", ""],
    ["hearts", "Heart", "One more life.", ""],
    ["magnet", "Magnet", "Coins and good drops come to you.", ""],
    ["clover", "Clover", "More good drops, and they last longer.", ""],
    ["feather", "Feather", "Balls slow as they near the paddle.", ""],
    ["homing", "Seeker", "Balls and lightning hunt the last bricks down.", ""],
    ["tractor", "Tractor beam", "Falling balls bend towards the paddle.", ""],
    ["sweet", "Sweet spot", "Hit with the paddle's middle, and the ball blazes.", ""],
    ["bank", "Bank shot", "Off a side wall, balls go through what they break.", ""],
    ["greed", "High stakes", "Bricks score much more.", "A faster ball."],
    ["streak", "Streak", "Combos last, and bricks lengthen the paddle.", ""],
    ["thunder", "Thunder", "Lightning strikes when a ball hits the ceiling or falls.", ""],
    ["split", "Hatchery", "New balls fly out of broken bricks.", ""],
    ["juggler", "Juggler", "Returning a ball may launch another.", ""],
    ["impact", "Shrapnel", "Armour may explode when a ball hits it.", ""],
    ["shells", "Shells", "Some shots explode, and some returns fire.", ""],
    ["slugs", "Slugs", "Shots hit harder, and some returns fire.", ""],
    ["midas", "Midas touch", "Bricks drop coins.", ""],
    ["toll", "Lightning rod", "Whatever you catch calls lightning down.", ""],
];

pub(crate) fn all() -> Vec<UpgradeCard> {
    UPGRADES.iter().map(of).collect()
}

pub(super) fn of(upgrade: &Upgrade) -> UpgradeCard {
    let [_, name, gain, price] = WORDS[upgrade.index()];
    UpgradeCard { family: family_name(upgrade.family), name, gain, price }
}

fn family_name(family: Family) -> &'static str {
    match family {
        Family::Balls => "Balls",
        Family::Blasts => "Blasts",
        Family::Guns => "Guns",
        Family::Greed => "Greed",
        Family::Guard => "Guard",
    }
}

pub(super) fn pair_bonus_name(family: Family) -> Option<&'static str> {
    match family {
        Family::Balls => Some("Flock"),
        Family::Blasts => Some("Chain"),
        Family::Guns => Some("Arsenal"),
        Family::Greed => Some("Jackpot"),
        Family::Guard => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::project_file;

    #[test]
    fn every_upgrade_has_its_own_words_and_picture() {
        let ids = UPGRADES.each_ref().map(|upgrade| upgrade.id);
        assert_eq!(WORDS.map(|[id, ..]| id), ids);
        assert!(all().iter().all(|card| card.gain.ends_with('.')));
        let sprites = project_file("www/games/breakout/upgrades.svg");
        let rows: Vec<_> = sprites.split("data-row=\"").skip(1).map(|row| row.split('"').next().unwrap()).collect();
        assert_eq!(rows, ids);
    }
}
