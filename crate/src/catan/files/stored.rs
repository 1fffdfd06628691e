//! What Catan stores: a list of links, the board on the table first, and then the user's own boards.
//!
//! A stored link has fields for what a shared one leaves out. Objects would cost the download 4 KB for their parsers.

use std::rc::Rc;

use super::diary::{Diary, Mark};
use super::share::{self, BuiltIn, decode_json, encode_json};
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::origin::{Upload, Uploads};
use crate::catan::rules::table::Table;
use crate::engine::diagnostic::Outcome;
use crate::engine::json;
use crate::engine::link::Link;
use crate::engine::stored::{Format, damaged, parse};

const FORMAT: Format = Format { name: "quad-catan", migrations: &[keep_the_one_board] };

/// A board with its dice.
#[derive(Clone)]
pub(crate) struct Kept {
    pub board: Board,
    pub dice: Dice,
    /// Made once, as every tap stores all of them.
    link: String,
}

pub(crate) struct Stored {
    pub open: Kept,
    /// A long run that had not finished. The open board's own dice are those from before it.
    pub rolling: Option<Dice>,
    /// Typed text that has a fault in it.
    pub unread: Option<String>,
    pub kept: Vec<Kept>,
    pub diary: Diary,
}

fn add_texts(link: &mut String, field: &str, texts: Vec<String>) {
    *link += &format!("&{field}={}", encode_json(&texts));
}

fn texts(link: &Link, field: &str) -> Outcome<Vec<String>> {
    Ok(link.read(field, decode_json)?.unwrap_or_default())
}

fn numbers(code: &str) -> Option<Vec<u64>> {
    code.split('.').map(|number| number.parse().ok()).collect()
}

/// With the dice's counts, so that a long run need not be rolled again, and each file's name and notes.
fn stored_link(board: &Board, dice: &Dice) -> String {
    let counts: Vec<_> = (2..=12).map(|total| dice.count(total).to_string()).collect();
    let mut link = format!("{}&counts={}", share::query(board, dice), counts.join("."));
    for (field, upload) in [("layout_file", &board.uploads.layout), ("deal_file", &board.uploads.deal)] {
        if let Some(Upload { name, mut notes }) = upload.clone() {
            notes.insert(0, name);
            add_texts(&mut link, field, notes);
        }
    }
    link
}

fn upload(link: &Link, field: &str) -> Outcome<Option<Upload>> {
    let mut notes = texts(link, field)?;
    Ok((!notes.is_empty()).then(|| Upload { name: notes.remove(0), notes }))
}

impl Kept {
    pub(crate) fn new(board: Board, dice: Dice) -> Self {
        Self { link: stored_link(&board, &dice), board, dice }
    }

    fn read(text: &str) -> Outcome<Self> {
        let link = Link::parse(crate::catan::rules::VERSION, text)?;
        let (mut board, dice) = share::follow(&link)?.ok_or_else(|| damaged("a board is missing"))?;
        let dice = link.read("counts", |code| dice.finished_with(&numbers(code)?))?.unwrap_or(dice);
        board.uploads = Rc::new(Uploads { layout: upload(&link, "layout_file")?, deal: upload(&link, "deal_file")? });
        Ok(Self { board, dice, link: text.into() })
    }
}

pub(crate) fn read(text: &str) -> Outcome<Stored> {
    let links: Vec<String> = FORMAT.read(text)?;
    let (open, others) = links.split_first().ok_or_else(|| damaged("a board is missing"))?;
    let mut kept = Vec::new();
    for link in others {
        kept.push(Kept::read(link)?);
    }
    let link = Link::parse(crate::catan::rules::VERSION, open)?;
    let rolling = link.read("rolling", |code| {
        let [seed, rolls] = numbers(code)?[..] else { return None };
        Dice::start(seed, rolls).ok()
    })?;
    let marks = link.read("marks", |code| {
        let mark =
            |pair: &[u64]| Some(Mark { board: pair[0].try_into().ok()?, loss: (*pair.get(1)?).min(1000) as u32 });
        numbers(code)?.chunks(2).map(mark).collect()
    })?;
    let diary = Diary::new(texts(&link, "practice")?, marks.unwrap_or_default());
    Ok(Stored { open: Kept::read(open)?, rolling, unread: texts(&link, "unread")?.pop(), kept, diary })
}

pub(crate) fn write(table: &Table, unread: Option<&str>, kept: &[Kept], diary: &Diary) -> String {
    write_parts(stored_link(table.board(), table.dice()), table.rolling(), unread, kept, diary)
}

/// Our open board stays open.
pub(crate) fn merge(ours: &str, theirs: &str) -> Outcome<String> {
    let (Stored { open, rolling, unread, mut kept, mut diary }, theirs) = (read(ours)?, read(theirs)?);
    for their in theirs.kept {
        if !kept.iter().any(|our| our.board.is_same_work(&their.board)) {
            kept.push(their);
        }
    }
    diary.add(theirs.diary);
    Ok(write_parts(stored_link(&open.board, &open.dice), rolling.as_ref(), unread.as_deref(), &kept, &diary))
}

fn write_parts(mut open: String, rolling: Option<&Dice>, unread: Option<&str>, kept: &[Kept], diary: &Diary) -> String {
    if let Some(dice) = rolling {
        open += &format!("&rolling={}.{}", dice.seed, dice.wanted);
    }
    if let Some(text) = unread {
        add_texts(&mut open, "unread", vec![text.into()]);
    }
    if !diary.tries.is_empty() {
        add_texts(&mut open, "practice", diary.tries.clone());
    }
    for (place, Mark { board, loss }) in diary.marks.iter().enumerate() {
        open += &format!("{}{board}.{loss}", if place == 0 { "&marks=" } else { "." });
    }
    let mut links = vec![open];
    kept.iter().for_each(|kept| links.push(kept.link.clone()));
    FORMAT.write(&links)
}

/// Whether anything of the user's would go with the board: a piece that they placed, or their layout.
pub(crate) fn is_worth_keeping(board: &Board) -> bool {
    !board.is_bare() || board.uploads.layout.is_some() || BuiltIn::of(&board.layout).is_none()
}

/// Version 1 was the link of the one board.
fn keep_the_one_board(data: &str) -> Outcome<String> {
    let Kept { board, link, .. } = Kept::read(&parse::<String>(data)?)?;
    let mut links = vec![link.clone()];
    if is_worth_keeping(&board) {
        links.push(link);
    }
    Ok(json::write(&links))
}
