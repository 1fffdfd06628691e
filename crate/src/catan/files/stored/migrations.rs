//! Reads the older versions of the stored format, which held links.
//!
//! Version 1 is the link of the open board. Version 2 is a list of links, the open board's and then the saved boards',
//! with further fields for what a shared link leaves out. All of them list their tiles and harbours.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::Deserialize;

use super::contents::{FirstTry, OpenBoard, SavedBoard, fingerprint};
use super::items::{FirstTryData, OPEN_BOARD_ID, OpenBoardData, SavedBoardData, Stored};
use crate::catan::files::links;
use crate::catan::rules::board::origin::{Upload, Uploads};
use crate::catan::rules::dice::Dice;
use crate::engine::collection::item::Item;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::link::Link;
use crate::engine::random::hash;
use crate::engine::stored::{damaged, parse};

/// The rules version of every link that was stored.
const RULES_VERSION: u32 = 1;

/// What version 2 adds to the link of any board.
#[derive(Deserialize)]
struct BoardExtras {
    /// How often each total came, for `numbers` to read.
    counts: Option<String>,
    /// The file's name and then its reader's notes, for `texts` to read. `deal_file` has the same form.
    layout_file: Option<String>,
    deal_file: Option<String>,
}

/// What version 2 adds to the link of the open board alone.
#[derive(Deserialize)]
struct OpenExtras {
    /// The seed and the length of an unfinished run of dice, for `numbers` to read.
    rolling: Option<String>,
    /// Typed tiles that have an error, for `texts` to read.
    unread: Option<String>,
    /// The links of the first tries at practice, for `texts` to read.
    practice: Option<String>,
    /// A fingerprint and a loss for each practice result, for `numbers` to read.
    marks: Option<String>,
}

pub(super) fn v1_to_v2(data: &str) -> Outcome<String> {
    let link: String = parse(data)?;
    let is_saved_too = saved_board(&link)?.board.has_users_work();
    Ok(json::write(&vec![link; 1 + usize::from(is_saved_too)]))
}

pub(super) fn v2_to_v3(data: &str) -> Outcome<String> {
    let boards: Vec<String> = parse(data)?;
    let (open, saved) = boards.split_first().ok_or_else(|| damaged("a board is missing"))?;
    let extras: OpenExtras = Link::parse(RULES_VERSION, open)?.fields()?;
    let first_tries = first_tries(&extras)?;
    let open = OpenBoardData::of(OpenBoard {
        saved: saved_board(open)?,
        rolling: extras.rolling.as_deref().map(unfinished_run).transpose()?,
    });
    let mut items = vec![Item::migrated(OPEN_BOARD_ID.into(), 0, 0, Stored::OpenBoard(open))];
    for text in texts(extras.unread)? {
        items.push(Item::migrated(format!("text-{:016x}", hash(&text)), 0, 0, Stored::InvalidText(Some(text))));
    }
    for (link, position) in saved.iter().rev().zip(0..) {
        let data = SavedBoardData::of(&saved_board(link)?);
        let id = format!("board-{:016x}", hash(&json::write(&data.board)));
        items.push(Item::migrated(id, 0, position, Stored::Board(data)));
    }
    for (first_try, position) in first_tries.iter().zip(0..) {
        let data = Stored::FirstTry(FirstTryData::of(first_try));
        items.push(Item::migrated(first_try.item_id(), first_try.progress(), position, data));
    }
    Ok(json::write(&items))
}

/// Joins the results with the drafts that were kept. The drafts without a result come last.
fn first_tries(extras: &OpenExtras) -> Outcome<Vec<FirstTry>> {
    let mut first_tries = extras.marks.as_deref().map_or(Ok(Vec::new()), results)?;
    let read_draft = |link: &String| links::practice::read(&Link::parse(RULES_VERSION, link).ok()?).ok()?;
    for draft in texts(extras.practice.clone())?.iter().filter_map(read_draft) {
        let wanted = fingerprint(&draft);
        match first_tries.iter_mut().find(|first_try| first_try.fingerprint == wanted) {
            Some(reviewed) => reviewed.draft = Some(draft),
            None => first_tries.push(FirstTry::of(&draft, None)),
        }
    }
    Ok(first_tries)
}

fn saved_board(link: &str) -> Outcome<SavedBoard> {
    let link = Link::parse(RULES_VERSION, link)?;
    let extras: BoardExtras = link.fields()?;
    let (mut board, mut dice) = links::board::read(&link)?.ok_or_else(|| damaged("a board is missing"))?;
    if let Some(code) = extras.counts {
        let finished =
            numbers(&code)?.try_into().ok().and_then(|counts| Dice::finished(dice.seed, dice.wanted, counts));
        dice = finished.ok_or_else(|| damaged("a board's dice don't add up"))?;
    }
    board.uploads = Rc::new(Uploads { layout: upload(extras.layout_file)?, deal: upload(extras.deal_file)? });
    Ok(SavedBoard { board, dice })
}

fn upload(code: Option<String>) -> Outcome<Option<Upload>> {
    let mut texts = texts(code)?.into_iter();
    Ok(texts.next().map(|name| Upload { name, notes: texts.collect() }))
}

fn unfinished_run(code: &str) -> Outcome<Dice> {
    let [seed, rolls] = numbers(code)?[..] else { return Err(damaged("a run of dice can't be read")) };
    Ok(Dice::start(seed, rolls)?)
}

fn results(code: &str) -> Outcome<Vec<FirstTry>> {
    let result = |pair: &[u64]| {
        let &[fingerprint, loss] = pair else { return None };
        Some(FirstTry { fingerprint: fingerprint.try_into().ok()?, draft: None, loss: Some(loss.try_into().ok()?) })
    };
    numbers(code)?
        .chunks(2)
        .map(|pair| result(pair).ok_or_else(|| damaged("a practice result can't be read")))
        .collect()
}

/// Reads numbers with dots between them.
fn numbers(code: &str) -> Outcome<Vec<u64>> {
    code.split('.').map(|number| number.parse().map_err(|_| damaged("a number can't be read"))).collect()
}

/// Reads a JSON list of strings in URL-safe Base64. A missing field is an empty list.
fn texts(code: Option<String>) -> Outcome<Vec<String>> {
    let Some(code) = code else { return Ok(Vec::new()) };
    let texts = BASE64.decode(code).ok().and_then(|json| serde_json::from_slice(&json).ok());
    texts.ok_or_else(|| damaged("a text can't be read"))
}
