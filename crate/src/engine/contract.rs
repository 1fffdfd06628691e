//! What crosses between a game and its panel. The shell's types, in `www/contract.d.ts`, are generated from these.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// In tests, a type that has a TypeScript declaration.
#[cfg(test)]
pub(crate) use ts_rs::TS as Declared;

#[cfg(not(test))]
pub(crate) trait Declared {}
#[cfg(not(test))]
impl<T> Declared for T {}

pub(crate) trait Contract: 'static {
    /// What the panel can ask for.
    type Command: DeserializeOwned + Declared;
    /// What the panel is told.
    type View: Serialize + Declared;
    /// The canvases that the game draws. Play is on one named `screen`.
    type Surface: Serialize + DeserializeOwned + PartialEq + Declared;
}
