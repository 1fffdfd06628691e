//! The colours and the words for bricks and bonuses.

use crate::breakout::rules::kinds::{BrickKind, Nature, Power};
use crate::engine::paint::Color;

pub(crate) const GOOD: Color = Color::hex(0x5eea9a);
pub(crate) const BAD: Color = Color::hex(0xff5d73);
pub(crate) const GOLD: Color = Color::hex(0xffd257);
pub(crate) const PALE: Color = Color::hex(0xc9cdea);
pub(crate) const NIGHT: Color = Color::hex(0x11132a);

pub(crate) fn brick_color(BrickKind { nature, hits, variety }: BrickKind) -> Color {
    Color::hex(match nature {
        Nature::Plain => {
            [0xf0524f, 0xfb8c3c, 0xf9cf45, 0x4fcf74, 0x35c5dd, 0x4c82f7, 0xb06cf5, 0xe6e2f0][usize::from(variety)]
        }
        Nature::Strong => [0xd9b896, 0xb5794a, 0x7d4536][usize::from(hits) - 1],
        Nature::Healing => [0x9be3c6, 0x2fae8a, 0x13705f][usize::from(hits) - 1],
        Nature::Hidden => 0x7d4536,
        Nature::Bomb => 0x9f1d35,
        Nature::Seed => 0x5f8f1e,
        Nature::Steel => 0x8b95ab,
        Nature::Bumper => 0x7770a8,
        Nature::Wall => 0x3a4062,
    })
}

pub(crate) struct Words {
    /// On the falling bonus.
    pub label: &'static str,
    pub meaning: &'static str,
}

pub(crate) fn words(power: Power) -> Words {
    let (label, meaning) = match power {
        Power::Points(200) => ("200", "200 points"),
        Power::Points(500) => ("500", "500 points"),
        Power::Points(1000) => ("1K", "1,000 points"),
        Power::Points(2000) => ("2K", "2,000 points"),
        Power::Points(5000) => ("5K", "5,000 points"),
        Power::Points(_) => ("10K", "10,000 points"),
        Power::Gold => ("GOLD", "Bricks drop 1,000 points"),
        Power::Longer => ("WIDE", "A longer paddle"),
        Power::Life => ("LIFE", "One more life"),
        Power::Sticky => ("GLUE", "The ball sticks to the paddle"),
        Power::Energy => ("BLAZE", "The ball goes through bricks"),
        Power::ExtraBall => ("BALL", "One more ball"),
        Power::Floor => ("FLOOR", "A floor saves the ball"),
        Power::Gun => ("GUN", "The paddle fires"),
        Power::Slow => ("SLOW", "A slow ball"),
        Power::Joker => ("JOKER", "Takes all good drops, clears the bad"),
        Power::MoreTime => ("+7 s", "Effects last longer"),
        Power::Explosive => ("BOOM", "Broken bricks explode"),
        Power::GoodMagnet => ("PULL", "Good drops come to you"),
        Power::Any => ("?", "Any bonus, good or bad"),
        Power::Shorter => ("SMALL", "A shorter paddle"),
        Power::Frozen => ("ICE", "The paddle freezes"),
        Power::Fast => ("FAST", "A fast ball"),
        Power::Dark => ("DARK", "The lights go out"),
        Power::Chaos => ("WILD", "Random bounces"),
        Power::Ghost => ("GHOST", "The paddle vanishes while still"),
        Power::Cancel => ("RESET", "Ends all effects"),
        Power::BadMagnet => ("JINX", "Bad drops come to you"),
        Power::Weak => ("WEAK", "Two hits in five do nothing"),
    };
    Words { label, meaning }
}
