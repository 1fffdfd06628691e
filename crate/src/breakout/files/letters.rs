//! The letters of bricks and bonuses in a level file.

use crate::breakout::rules::levels::kinds::{Behavior, Bonus, BrickKind};

pub(crate) const EMPTY: char = '.';

/// Level codes name bricks and bonuses by their index in these two tables, so neither may be reordered.
pub(crate) static BRICKS: [(char, BrickKind); 20] = [
    ('d', BrickKind::plain(0)),
    ('e', BrickKind::plain(1)),
    ('f', BrickKind::plain(2)),
    ('g', BrickKind::plain(3)),
    ('h', BrickKind::plain(4)),
    ('i', BrickKind::plain(5)),
    ('j', BrickKind::plain(6)),
    ('k', BrickKind::plain(7)),
    ('a', BrickKind::new(Behavior::Strong, 1)),
    ('b', BrickKind::new(Behavior::Strong, 2)),
    ('c', BrickKind::new(Behavior::Strong, 3)),
    ('v', BrickKind::new(Behavior::Hidden, 4)),
    ('x', BrickKind::new(Behavior::Healing, 1)),
    ('y', BrickKind::new(Behavior::Healing, 2)),
    ('z', BrickKind::new(Behavior::Healing, 3)),
    ('*', BrickKind::new(Behavior::Bomb, 1)),
    ('!', BrickKind::new(Behavior::Growing, 1)),
    ('#', BrickKind::new(Behavior::Steel, 1)),
    ('@', BrickKind::new(Behavior::Bumper, 1)),
    ('E', BrickKind::new(Behavior::Wall, 1)),
];

pub(super) static BONUSES: [(char, Bonus); 29] = [
    ('0', Bonus::Points(200)),
    ('1', Bonus::Points(500)),
    ('2', Bonus::Points(1000)),
    ('3', Bonus::Points(2000)),
    ('4', Bonus::Points(5000)),
    ('5', Bonus::Points(10_000)),
    ('g', Bonus::Gold),
    ('+', Bonus::Longer),
    ('l', Bonus::Life),
    ('s', Bonus::Sticky),
    ('m', Bonus::Blaze),
    ('b', Bonus::ExtraBall),
    ('w', Bonus::Floor),
    ('p', Bonus::Gun),
    ('<', Bonus::Slow),
    ('j', Bonus::Joker),
    ('&', Bonus::MoreTime),
    ('*', Bonus::Explosive),
    ('}', Bonus::GoodMagnet),
    ('?', Bonus::Any),
    ('-', Bonus::Shorter),
    ('f', Bonus::Frozen),
    ('>', Bonus::Fast),
    ('d', Bonus::Dark),
    ('c', Bonus::Chaos),
    ('~', Bonus::Ghost),
    ('!', Bonus::Cancel),
    ('{', Bonus::BadMagnet),
    ('W', Bonus::Weak),
];

/// `F` to `K` are other letters for the plain bricks `f` to `k`.
pub(crate) fn brick(letter: char) -> Option<BrickKind> {
    let letter = if ('F'..='K').contains(&letter) { letter.to_ascii_lowercase() } else { letter };
    BRICKS.iter().find(|(known, _)| *known == letter).map(|&(_, kind)| kind)
}

pub(crate) fn bonus(letter: char) -> Option<Bonus> {
    BONUSES.iter().find(|(known, _)| *known == letter).map(|&(_, bonus)| bonus)
}

pub(crate) fn of_brick(kind: BrickKind) -> char {
    BRICKS.iter().find(|(_, known)| *known == kind).map_or(EMPTY, |&(letter, _)| letter)
}

pub(crate) fn of_bonus(bonus: Bonus) -> char {
    BONUSES.iter().find(|(_, known)| *known == bonus).map_or(EMPTY, |&(letter, _)| letter)
}
