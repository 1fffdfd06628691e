//! Shares from 0 to 1, as the JSON reports print them.

/// A share, to as many places as are worth printing.
pub(super) fn rounded(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}
