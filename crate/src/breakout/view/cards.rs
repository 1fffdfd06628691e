//! The words for a drawn run's upgrades, feats and tally. Their pictures are in `upgrades.svg`, in the same order.

use super::contract::{Card, FeatEntry, Figure};
use crate::breakout::rules::records::Records;
use crate::breakout::rules::run::Run;
use crate::breakout::rules::tally::{MEASURES, Measure};
use crate::breakout::rules::terms::Source;
use crate::breakout::rules::upgrades::{Feat, UPGRADES, Upgrade};
use crate::engine::diagnostic::minutes;

/// For each upgrade: its id, its name, what it gives and its price.
const WORDS: &str = "\
swarm|Swarm|Serve four balls at once.|A shorter paddle.
shockwave|Shockwave|Every blast reaches twice as far.|
fork|Forked bolt|Lightning forks, and every 16th brick calls some down.|
fireworks|Fireworks|Every second blast launches another ball.|
gambler|Gambler|Every 5th brick drops something good.|Every 7th drops something bad.
medal|Medal|Three stars on a level earn a life.|
glass|Glass cannon|Every 4th brick explodes.|It costs two lives, but never your last.
reach|Long reach|A longer paddle.|
twins|Twins|Serve one more ball.|
drill|Drill|Off the paddle, the ball goes through the first brick that it breaks.|
hammer|Hammer|One hit breaks the strongest brick.|A slightly faster ball.
spark|Storm|Every 6th brick calls lightning down on another.|
powder|Powder keg|Every 10th brick explodes.|
recoil|Recoil|The paddle fires whenever it hits the ball.|
turret|Turret|The paddle fires every second.|A shorter paddle.
barrels|Twin barrels|Every shot is doubled, and each catch fires.|
net|Safety net|Once a level, a floor saves your last ball.|
hearts|Hearts|Two more lives.|
magnet|Magnet|Good drops come to you.|
clover|Clover|Twice as many good drops, and bonuses last longer.|
feather|Feather|The ball slows as it nears the paddle.|
homing|Seeker|The ball hunts the last bricks down, and so does lightning.|
tractor|Tractor beam|A falling ball bends towards the paddle.|
sweet|Sweet spot|Hit with the paddle's middle, and the ball blazes through bare bricks.|
bank|Bank shot|Off a side wall, the ball goes through two bricks that it breaks.|
greed|Greed|Bricks score double.|A faster ball.
streak|Streak|Combos outlast the paddle, and each brick lengthens it a little.|
thunder|Thunder|Lightning strikes when a ball hits the ceiling or falls.|";

pub(crate) fn all() -> Vec<Card> {
    let card = |line: &'static str| {
        let mut parts = line.split('|').skip(1);
        let [name, gain, price] = std::array::from_fn(|_| parts.next().unwrap_or(""));
        Card { name, gain, price }
    };
    WORDS.lines().map(card).collect()
}

/// Its label in a tally, and the words around its number in a feat.
fn words(measure: Measure) -> [&'static str; 3] {
    match measure {
        Measure::Levels => ["Levels", "Clear", "levels"],
        Measure::Stars => ["Stars", "Earn", "stars"],
        Measure::Seconds => ["Time", "Play for", "seconds"],
        Measure::Bricks => ["Bricks", "Break", "bricks"],
        Measure::Drops => ["Catches", "Catch", "good drops"],
        Measure::MostBalls => ["Most balls", "Have", "balls in play"],
        Measure::LongestCombo => ["Combo", "Break", "bricks in one combo"],
    }
}

pub(super) fn tally(run: &Run) -> Vec<Figure> {
    let figure = |&(measure, _): &(Measure, &str)| {
        let count = run.tally[measure];
        Figure {
            label: words(measure)[0],
            value: if measure == Measure::Seconds { minutes(count) } else { count.to_string() },
        }
    };
    MEASURES.iter().map(figure).collect()
}

pub(super) fn feats(run: &Run, records: &Records) -> Vec<FeatEntry> {
    let entry = |upgrade: &Upgrade| {
        let Feat { measure, goal } = upgrade.feat?;
        let [_, verb, noun] = words(measure);
        let was_locked = matches!(run.terms.source, Source::Drawn(unlocked) if !unlocked.has(upgrade));
        Some(FeatEntry {
            card: upgrade.place(),
            task: format!("{verb} {goal} {noun}"),
            reached: records.most(measure).min(goal),
            goal,
            is_new: was_locked && run.tally[measure] >= goal.max(records.most(measure)),
        })
    };
    UPGRADES.iter().filter_map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::project_file;

    #[test]
    fn every_upgrade_has_its_own_words_and_picture() {
        let ids: Vec<_> = UPGRADES.iter().map(|upgrade| upgrade.id).collect();
        assert_eq!(WORDS.lines().map(|line| line.split('|').next().unwrap()).collect::<Vec<_>>(), ids);
        assert!(all().iter().all(|card| card.gain.ends_with('.')));
        let sheet = project_file("www/games/breakout/upgrades.svg");
        let drawn: Vec<_> = sheet.split("data-row=\"").skip(1).map(|row| row.split('"').next().unwrap()).collect();
        assert_eq!(drawn, ids);
    }
}
