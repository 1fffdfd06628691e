//! Breakout's twists. Its stars go by the stars of the three levels, of which there are nine to earn.

use super::{Week, twist};

/// What the run begins with, by Breakout's own ids.
pub(crate) struct Start {
    pub upgrades: &'static [&'static str],
    pub handicaps: &'static [&'static str],
}

const fn start(upgrades: &'static [&'static str], handicaps: &'static [&'static str]) -> Start {
    Start { upgrades, handicaps }
}

pub(crate) static BREAKOUT: Week<Start> = Week([
    &[
        twist("Long reach", "You begin with a much longer paddle.", start(&["reach", "reach"], &[]), [4, 6, 8]),
        twist(
            "Soft landing",
            "The ball slows as it nears you, and a floor saves it once.",
            start(&["feather", "feather", "net"], &[]),
            [3, 5, 7],
        ),
        twist("Home run", "A falling ball bends towards your paddle.", start(&["tractor", "tractor"], &[]), [3, 5, 7]),
    ],
    &[
        twist("Gunslinger", "Your paddle fires from two barrels.", start(&["turret", "barrels"], &[]), [5, 7, 9]),
        twist(
            "Thunderstorm",
            "Lightning follows the bricks that you break.",
            start(&["spark", "thunder"], &[]),
            [5, 7, 9],
        ),
        twist("Drill bit", "The ball bores through bricks.", start(&["drill", "drill", "bank"], &[]), [5, 7, 9]),
    ],
    &[
        twist("Gold rush", "Bricks drop coins, and coins call lightning.", start(&["midas", "toll"], &[]), [5, 7, 9]),
        twist("Demolition", "Bricks explode all over.", start(&["powder", "powder"], &[]), [5, 7, 9]),
        twist("Lucky day", "Good drops rain down, and come to you.", start(&["clover", "magnet"], &[]), [5, 7, 9]),
    ],
    &[
        twist("Juggling act", "You serve three balls, and more split off.", start(&["twins", "twins"], &[]), [5, 7, 9]),
        twist(
            "Artillery",
            "Your shots explode, but the bricks are armoured.",
            start(&["recoil", "shells"], &["plated", "plated"]),
            [4, 6, 8],
        ),
        twist("Sweet spot", "Hit with the paddle's middle, and the ball blazes.", start(&["sweet"], &[]), [3, 5, 7]),
    ],
    &[
        twist(
            "Heavy metal",
            "The bricks have armour, and you have a hammer.",
            start(&["hammer"], &["plated", "plated"]),
            [3, 5, 7],
        ),
        twist("Bad luck", "Bad drops fall from the start. Dodge them.", start(&[], &["cursed"]), [3, 5, 7]),
        twist("Pinball", "The ball bounces off at wild angles.", start(&[], &["wild"]), [2, 4, 6]),
    ],
    &[
        twist("Tightrope", "Your paddle is shorter.", start(&[], &["narrow", "narrow"]), [2, 4, 7]),
        twist("Fast lane", "The ball is faster.", start(&[], &["swift", "swift"]), [2, 6, 8]),
        twist("Iron wall", "Armoured bricks, and bad drops.", start(&[], &["plated", "plated", "cursed"]), [2, 4, 6]),
    ],
    &[
        twist(
            "Glass cannon",
            "Every fourth brick explodes, but you have one life.",
            start(&["glass"], &["frail", "frail"]),
            [3, 6, 9],
        ),
        twist("Knife edge", "A fast ball and a short paddle.", start(&[], &["swift", "swift", "narrow"]), [2, 4, 6]),
        twist(
            "Hailstorm",
            "Fast balls split off everywhere, and your paddle is short.",
            start(&["split", "split"], &["swift", "narrow", "narrow"]),
            [3, 6, 8],
        ),
    ],
]);
