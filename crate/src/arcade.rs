//! The list of games, and the switchboard between them and the page.

use crate::engine::clock::FrameClock;
use crate::engine::game::{Budget, Claim, Game, Listing, to_json};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::text;

const GAMES: [Listing; 4] =
    [crate::targets::LISTING, crate::breakout::LISTING, crate::catan::LISTING, crate::gaia::LISTING];

pub struct Cabinet {
    pub game: Box<dyn Game>,
    pub out: Outbox,
}

/// Every game stays alive for the whole visit, but only the one on screen gets time and input.
pub struct Arcade {
    cabinets: [Cabinet; GAMES.len()],
    on_screen: Option<usize>,
    clock: FrameClock,
}

fn position(name: &str) -> Option<usize> {
    GAMES.iter().position(|listing| listing.name == name)
}

/// The game whose format a file is in, or is nearest to.
pub fn recognise(text: &str) -> Outcome<&'static str> {
    let claims = GAMES.iter().rev().map(|listing| ((listing.claim)(text), listing.name));
    match claims.max_by_key(|(claim, _)| *claim) {
        Some((claim, name)) if claim > Claim::Possible || crate::catan::files::layout::read(text).is_ok() => Ok(name),
        _ => Err(Diagnostic::at(
            text::content_lines(text).next().map_or(1, |(line, _)| line),
            "this doesn't begin a Gaia world, a Catan layout or deal, a Breakout level set or an imagelist",
        )),
    }
}

impl Arcade {
    pub fn new(seed: u64) -> Self {
        let cabinets = GAMES.map(|listing| Cabinet { game: (listing.create)(seed), out: Outbox::default() });
        Self { cabinets, on_screen: None, clock: FrameClock::default() }
    }

    pub fn cabinet(&mut self, name: &str) -> &mut Cabinet {
        &mut self.cabinets[position(name).expect("the shell names only listed games")]
    }

    /// Shows a game, or the front page for any other name. A bad link opens the game as if it had none.
    pub fn enter(&mut self, name: &str, query: &str) -> Outcome {
        self.input(Input::Blur);
        self.on_screen = position(name);
        let Some(index) = self.on_screen else { return Ok(()) };
        let Cabinet { game, out } = &mut self.cabinets[index];
        let followed = Link::parse(query).and_then(|link| game.enter(&link, out));
        if followed.is_err() {
            game.enter(&Link::parse("")?, out)?;
        }
        followed
    }

    pub fn tick(&mut self, now_ms: f64, budget: Budget) {
        let elapsed_ms = self.clock.elapsed(now_ms);
        if let Some(Cabinet { game, out }) = self.on_screen.map(|index| &mut self.cabinets[index]) {
            game.tick(elapsed_ms, budget, out);
        }
    }

    pub fn input(&mut self, input: Input) {
        if let Some(Cabinet { game, out }) = self.on_screen.map(|index| &mut self.cabinets[index]) {
            game.input(input, out);
        }
    }

    /// Hands a file to the game that it is for, and returns that game's name.
    pub fn open(&mut self, file_name: &str, bytes: &[u8]) -> Outcome<&'static str> {
        let text = text::decode(bytes)?;
        let name = recognise(&text)?;
        let Cabinet { game, out } = self.cabinet(name);
        game.open(file_name, &text, out).map(|()| name)
    }

    /// What the games have asked for since the last call, as a JSON list of game and effect.
    pub fn take_effects(&mut self) -> Option<String> {
        let mut effects = Vec::new();
        for (listing, cabinet) in GAMES.iter().zip(&mut self.cabinets) {
            effects.extend(cabinet.out.effects.drain(..).map(|effect| (listing.name, effect)));
        }
        (!effects.is_empty()).then(|| to_json(&effects))
    }

    pub fn state(&self) -> String {
        match self.on_screen {
            Some(index) => format!("{{\"game\":\"{}\",{}", GAMES[index].name, &self.cabinets[index].game.state()[1..]),
            None => "{\"game\":null}".into(),
        }
    }
}

#[cfg(test)]
mod tests;
