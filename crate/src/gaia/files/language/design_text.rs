//! The sections of a file of rules that hold a design: `game`, and a `picture` or `ground` for each drawing.

use super::numbers::read_integer;
use super::quotes::{self, LONGEST_INSTRUCTIONS, LONGEST_TITLE, Quotes};
use super::spelling;
use crate::engine::diagnostic::{Diagnostic, Outcome, quoted};
use crate::gaia::rules::design::drawing::{Drawing, DrawingOwner, MOST_FRAMES, PALETTE, SIDE};
use crate::gaia::rules::design::{Design, GameSettings, MOST_DRAWINGS, MOVES, SCORE, TimeLimit, is_readout};
use crate::gaia::rules::kinds::rulebook::Rulebook;

pub(crate) const MOST_READOUTS: usize = 4;
pub(crate) const LONGEST_TIME_LIMIT_S: u32 = 3600;

/// Tidies a game's texts, and refuses settings that are past a limit, whether from a file, the page or a save.
pub(crate) fn checked(game: GameSettings) -> Result<GameSettings, String> {
    if game.time_limit.is_some_and(|limit| !(1..=LONGEST_TIME_LIMIT_S).contains(&limit.seconds)) {
        return Err(format!("a game's clock runs for 1 to {LONGEST_TIME_LIMIT_S} seconds"));
    } else if game.readouts.len() > MOST_READOUTS {
        return Err(format!("this is past the limit of {MOST_READOUTS} figures that a game shows"));
    }
    let title = quotes::tidy(&game.title, LONGEST_TITLE)?;
    Ok(GameSettings { title, instructions: quotes::tidy(&game.instructions, LONGEST_INSTRUCTIONS)?, ..game })
}

/// Refuses a design that has too many drawings.
pub(crate) fn within_drawing_limit(design: Design) -> Outcome<Design> {
    (design.drawings.len() <= MOST_DRAWINGS).then_some(design).ok_or_else(|| Diagnostic::new(too_many_drawings()))
}

fn too_many_drawings() -> String {
    format!("this is past the limit of {MOST_DRAWINGS} drawings in a world")
}

struct DrawingText {
    heading: usize,
    owner: DrawingOwner,
    letters: String,
}

/// What a text has said of a design so far.
#[derive(Default)]
pub(super) struct DesignText {
    game: Option<GameSettings>,
    /// The line of each of the game's readouts.
    readout_lines: Vec<usize>,
    drawings: Vec<DrawingText>,
}

/// As much of a design as a text gives.
#[derive(Default)]
pub(crate) struct PartialDesign {
    game: Option<GameSettings>,
    drawings: Vec<Drawing>,
}

impl PartialDesign {
    /// Keeps what the text doesn't speak of.
    pub(crate) fn over(self, mut design: Design) -> Outcome<Design> {
        design.game = self.game.unwrap_or(design.game);
        self.drawings.into_iter().for_each(|drawing| design.put_drawing(drawing));
        within_drawing_limit(design)
    }
}

impl DesignText {
    pub(super) fn begin_game(&mut self) {
        self.game.get_or_insert_default();
    }

    pub(super) fn add_game_line(&mut self, words: &[String], quotes: &mut Quotes, number: usize) -> Result<(), String> {
        let mut game = self.game.take().unwrap_or_default();
        let lower_case: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
        match lower_case.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["title", quote, ..] => game.title = quotes.restore(quote)?,
            ["instructions", quote, ..] => game.instructions = quotes.restore(quote)?,
            [verb @ ("win" | "lose"), "after", seconds, "s"] => {
                let seconds = read_integer(&mut seconds.into(), 1, LONGEST_TIME_LIMIT_S)?;
                game.time_limit = Some(TimeLimit { seconds, is_goal: verb == "win" });
            }
            ["shows" | "show", _, ..] => {
                game.readouts.extend_from_slice(&words[1..]);
                self.readout_lines.resize(game.readouts.len(), number);
            }
            _ => {
                let known = "“title”, “instructions”, “shows”, “lose after 60 s” and “win after 60 s”";
                return Err(format!("{} is no line of a game, which has {known}", quoted(&words.join(" "))));
            }
        }
        self.game = Some(checked(game)?);
        Ok(())
    }

    pub(super) fn begin_drawing(&mut self, owner: DrawingOwner, heading: usize) -> Result<(), String> {
        if let Some(earlier) = self.drawings.iter().find(|earlier| earlier.owner.matches(&owner)) {
            return Err(format!("{} is already drawn, from line {}", quoted(owner.name()), earlier.heading));
        } else if self.drawings.len() == MOST_DRAWINGS {
            return Err(too_many_drawings());
        }
        self.drawings.push(DrawingText { heading, owner, letters: String::new() });
        Ok(())
    }

    pub(super) fn add_row(&mut self, row: &str) -> Result<(), String> {
        let palette: String = PALETTE.iter().map(|paint| paint.letter).collect();
        // A word processor or a phone joins three dots into one character.
        let row = row.replace('…', "...").to_ascii_lowercase();
        let row = row.trim_matches(['"', ',', ';']);
        if row.len() != SIDE || !row.chars().all(|letter| palette.contains(letter)) {
            return Err(format!("a picture's row is {SIDE} of the letters “{palette}”, and {} is not", quoted(row)));
        }
        self.drawings.last_mut().expect("a row follows its heading").letters += row;
        Ok(())
    }

    /// Checks the names against the rules, and spells them as those do.
    pub(super) fn finish(self, rulebook: &Rulebook) -> Outcome<PartialDesign> {
        let Self { mut game, readout_lines, drawings } = self;
        let kinds = || rulebook.kinds.iter().map(|kind| &kind.name);
        let counters = rulebook.kinds.iter().flat_map(|kind| &kind.counters).map(|counter| &counter.name);
        for (name, line) in game.iter_mut().flat_map(|game| &mut game.readouts).zip(readout_lines) {
            *name = spelling::among(counters.clone().chain(kinds()), name).map_or(name.to_lowercase(), String::clone);
            if !is_readout(rulebook, name) {
                let fault = format!("{} is neither “{SCORE}”, “{MOVES}”, a counter nor a kind", quoted(name));
                return Err(Diagnostic::at(line, fault));
            }
        }
        let drawing = |DrawingText { heading, mut owner, letters }| {
            if let DrawingOwner::Kind(name) = &mut owner {
                let unknown = || Diagnostic::at(heading, format!("no kind is named {}", quoted(name)));
                *name = spelling::among(kinds(), name).ok_or_else(unknown)?.clone();
            }
            Drawing::from_letters(owner, &pieces(&letters, SIDE * SIDE)).ok_or_else(|| {
                let (rows, most) = (letters.len() / SIDE, MOST_FRAMES * SIDE);
                Diagnostic::at(
                    heading,
                    format!("a picture has {SIDE} rows, or {most} for two frames, and this has {rows}"),
                )
            })
        };
        Ok(PartialDesign { game, drawings: drawings.into_iter().map(drawing).collect::<Outcome<_>>()? })
    }
}

fn pieces(letters: &str, length: usize) -> Vec<String> {
    letters.as_bytes().chunks(length).map(|piece| String::from_utf8_lossy(piece).into()).collect()
}

/// Empty for a world that has no settings.
pub(super) fn write_game(game: &GameSettings) -> String {
    let GameSettings { title, instructions, time_limit, readouts } = game;
    let texts = [("title", title), ("instructions", instructions)].into_iter().filter(|(_, text)| !text.is_empty());
    let mut lines: Vec<_> = texts.map(|(name, text)| format!("  {name} \"{text}\"\n")).collect();
    if let Some(TimeLimit { seconds, is_goal }) = time_limit {
        lines.push(format!("  {} after {seconds} s\n", if *is_goal { "win" } else { "lose" }));
    }
    lines.extend(readouts.iter().map(|name| format!("  shows {name}\n")));
    if lines.is_empty() { String::new() } else { format!("\ngame\n{}", lines.concat()) }
}

pub(super) fn write_drawing(drawing: &Drawing) -> String {
    let heading = if matches!(drawing.owner, DrawingOwner::Kind(_)) { "picture" } else { "ground" };
    let frames: Vec<_> = drawing.letters().iter().map(|frame| pieces(frame, SIDE).join("\n  ")).collect();
    format!("\n{heading} {}\n  {}\n", drawing.owner.name(), frames.join("\n\n  "))
}
