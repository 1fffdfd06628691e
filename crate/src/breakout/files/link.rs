//! Links: to a mode, to a challenge, and to a level that someone has made.

use super::code;
use crate::breakout::rules::challenge::Rival;
use crate::breakout::rules::difficulty::{DIFFICULTIES, Difficulty};
use crate::breakout::rules::invitation::Invitation;
use crate::breakout::rules::level::{Level, tidy_name};
use crate::breakout::rules::run::{Phase, Run};
use crate::breakout::rules::terms::{Mode, Source, Terms};
use crate::breakout::rules::upgrades::Unlocked;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{Link, seal};

/// More than any level needs.
const LONGEST_CODE: usize = 2000;

pub(crate) enum Destination {
    /// Whatever is being played in that mode.
    Mode(Mode),
    /// And not a set in its place.
    Campaign,
    /// One that this browser keeps.
    Set(u64),
    Run(Invitation),
    Level(Box<Level>),
    /// At this level of its set, counted from 0.
    Editor(Option<usize>),
}

fn mode(link: &Link) -> Outcome<Mode> {
    let named = |name| match name {
        "campaign" => Some(Mode::Campaign),
        "run" => Some(Mode::Run),
        "edit" => Some(Mode::Edit),
        _ => None,
    };
    Ok(link.read("mode", named)?.unwrap_or(Mode::Campaign))
}

pub(crate) fn read(link: &Link, campaign_levels: usize) -> Outcome<Destination> {
    if let Some(code) = link.get("play") {
        return shared_level(code).map(|level| Destination::Level(level.into()));
    }
    if let Some(id) = link.number("set")? {
        return Ok(Destination::Set(id));
    }
    Ok(match mode(link)? {
        Mode::Campaign if link.has("mode") => {
            invitation(link, campaign_levels)?.map_or(Destination::Campaign, Destination::Run)
        }
        Mode::Edit => Destination::Editor(link.number::<usize>("at")?.map(|at| at.saturating_sub(1))),
        mode @ (Mode::Campaign | Mode::Run) => {
            invitation(link, campaign_levels)?.map_or(Destination::Mode(mode), Destination::Run)
        }
    })
}

pub(crate) fn unknown_set() -> Diagnostic {
    Diagnostic::new("this address names a level set that this browser doesn't keep; open the set's file")
}

fn shared_level(code: &str) -> Outcome<Level> {
    if code.len() > LONGEST_CODE {
        return Err(Diagnostic::new("this link is too long to be a level, which takes at most 2,000 characters"));
    }
    let damaged = || Diagnostic::new("the level in this link is damaged; copy the whole link again");
    let level = code::read(code).ok_or_else(damaged)?;
    Ok(Level { title: tidy_name(&level.title), author: tidy_name(&level.author), ..level })
}

/// None for a link that asks for no run.
pub(super) fn invitation(link: &Link, level_count: usize) -> Outcome<Option<Invitation>> {
    let level_from = |first: usize| {
        move |number: &str| {
            number.parse::<usize>().ok()?.checked_sub(1).filter(|level| (first..level_count).contains(level))
        }
    };
    let first_level = link.read("level", level_from(0))?.unwrap_or(0);
    let last_level = link.read("until", level_from(first_level))?;
    let difficulty = link.read("difficulty", |id| DIFFICULTIES.into_iter().find(|difficulty| difficulty.id() == id))?;
    let (seed, beat) = (link.number("seed")?, link.number("beat")?);
    let invitation = if mode(link)? == Mode::Run {
        let unlocked = link.read("feats", |bits| Unlocked::from_bits(bits.parse().ok()?))?.unwrap_or_default();
        let rival = beat.map(|score| Rival { score, last_level: None });
        Invitation { unlocked: Some(unlocked), seed, first_level: 0, difficulty: Difficulty::Normal, rival }
    } else {
        let rival = beat.map(|score| Rival { score, last_level });
        Invitation { unlocked: None, seed, first_level, difficulty: difficulty.unwrap_or(Difficulty::Normal), rival }
    };
    Ok(["seed", "level", "difficulty", "beat"].iter().any(|name| link.get(name).is_some()).then_some(invitation))
}

/// The link to `Address::of` those terms.
pub(crate) fn to_go_on(terms: &Terms) -> String {
    match terms.source {
        Source::Campaign => String::new(),
        Source::Drawn(_) if terms.is_daily() => fields(terms, terms.rival),
        Source::Drawn(_) => "mode=run".into(),
        Source::Set(id) => format!("set={id}"),
        Source::Draft => "mode=edit".into(),
    }
}

pub(crate) fn of_editor(at: usize) -> String {
    format!("mode=edit&at={}", at + 1)
}

pub(crate) fn of_level(level: &Level) -> String {
    seal(crate::breakout::rules::VERSION, &format!("play={}", code::write(level)))
}

/// The challenge to beat this run. None while it can't be judged, and for levels that a friend doesn't have.
pub(crate) fn challenge(run: &Run) -> Option<String> {
    let last_level = match run.phase {
        Phase::Cleared if run.mode() == Mode::Campaign => Some(run.level),
        Phase::Playing | Phase::Paused | Phase::Scenery | Phase::Cleared => return None,
        Phase::Won | Phase::Over => None,
    };
    let can_be_sent = run.score > 0 && run.score_counts() && !matches!(run.terms.source, Source::Set(_));
    can_be_sent.then(|| {
        seal(crate::breakout::rules::VERSION, &fields(&run.terms, Some(Rival { score: run.score, last_level })))
    })
}

pub(crate) fn fields(terms: &Terms, rival: Option<Rival>) -> String {
    let (seed, level, difficulty) = (terms.seed, terms.first_level + 1, terms.difficulty.id());
    let chosen = format!("seed={seed}&level={level}&difficulty={difficulty}");
    let game = match terms.source {
        Source::Campaign | Source::Draft => chosen,
        Source::Drawn(unlocked) => format!("mode=run&seed={seed}&feats={}", unlocked.bits()),
        Source::Set(id) => format!("set={id}&{chosen}"),
    };
    let beat = rival.map_or(String::new(), |rival| format!("&beat={}", rival.score));
    let until = rival.and_then(|rival| rival.last_level).map_or(String::new(), |level| format!("&until={}", level + 1));
    format!("{game}{beat}{until}")
}

/// What the address in the browser's bar would bring back.
#[derive(Clone, Copy)]
pub(crate) enum Address {
    Mode(Mode),
    Run(Invitation),
    Set(u64),
}

impl Address {
    /// The one that goes on with that run.
    pub(crate) fn of(terms: &Terms) -> Self {
        match terms.source {
            Source::Set(id) => Address::Set(id),
            Source::Drawn(_) if terms.is_daily() => Address::Run(Invitation::to(terms)),
            Source::Campaign | Source::Drawn(_) | Source::Draft => Address::Mode(terms.source.mode()),
        }
    }

    pub(crate) fn names(self, terms: &Terms) -> bool {
        match self {
            Address::Mode(mode) => matches!(Address::of(terms), Address::Mode(its) if its == mode),
            Address::Run(invitation) => invitation.is_for(terms),
            Address::Set(id) => terms.source == Source::Set(id),
        }
    }
}
