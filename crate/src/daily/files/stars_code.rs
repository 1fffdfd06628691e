//! A day's stars as text: a digit for each round, or `x` for one that is unplayed.

use crate::daily::rules::day_stars::DayStars;
use crate::engine::daily::MOST_STARS;

pub(crate) fn write(DayStars(rounds): DayStars) -> String {
    rounds.iter().map(|stars| stars.map_or('x', |stars| char::from(b'0' + stars))).collect()
}

pub(crate) fn read(code: &str) -> Option<DayStars> {
    let stars = |letter: char| match letter {
        'x' => Some(None),
        _ => letter.to_digit(u32::from(MOST_STARS) + 1).map(|stars| Some(stars as u8)),
    };
    let rounds: Vec<_> = code.chars().map(stars).collect::<Option<_>>()?;
    let is_begun = rounds.iter().any(Option::is_some);
    rounds.try_into().ok().map(DayStars).filter(|_| is_begun)
}
