//! What `window.quad.state()` returns. Its fields are public: see `docs/interfaces.md`.

use serde::Serialize;

use crate::daily::files::link;
use crate::daily::rules::records::FirstTry;
use crate::daily::rules::round::{ROUNDS, Round};
use crate::daily::session::Session;
use crate::engine::json;

#[derive(Serialize)]
struct Snapshot {
    date: String,
    rounds: [RoundSnapshot; ROUNDS.len()],
}

#[derive(Serialize)]
struct RoundSnapshot {
    game: Round,
    link: String,
    result: Option<TrySnapshot>,
}

#[derive(Serialize)]
struct TrySnapshot {
    score: u32,
    stars: u8,
    finished: bool,
}

pub(crate) fn json(session: &Session) -> String {
    let day = session.open_day();
    let record = session.open_day_record();
    let result = |first: FirstTry| TrySnapshot { score: first.score, stars: first.stars(), finished: first.is_final() };
    let round =
        |game| RoundSnapshot { game, link: link::to_round(day, game), result: record.first_try(game).map(result) };
    json::write(&Snapshot { date: day.to_string(), rounds: ROUNDS.map(round) })
}
