//! What has been measured of the gap between the simulated games and what a chance claims.

#[derive(Debug)]
pub(crate) struct Calibration {
    /// By what factor a seat's odds rise if its first or its second pick follows the advice, which plays games to find
    /// it, rather than being a bot's, which doesn't.
    pub advised_odds: [f64; 2],
    /// By what factor a seat's odds fall short of those in the games that judged its pick. The pick that does best there
    /// owes some of that to luck, and to the later picks being bots'.
    pub judged_odds: f64,
    /// With other bots, a chance moves as far as it would by luck in this many games.
    pub taste_games: f64,
}
