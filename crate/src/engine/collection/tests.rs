//! The one merge, under random work in several tabs that hear of each other late or never.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use super::restoring::Restored;
use super::revision::FINISHED;
use super::*;
use crate::engine::random::Random;
use crate::engine::stored::Format;
use crate::engine::testing::{Storage, seeded};

/// Lists every change that has gone into an item, so that a lost one can be found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Changes(Vec<u32>);

impl ItemData for Changes {
    const FORMAT: Format = Format { name: "changes", migrations: &[] };
    const PROGRESS_WORTH: ProgressWorth = ProgressWorth::Running { most_undone: 5 };
}

fn items(collection: &Collection<Changes>) -> Vec<Item<Changes>> {
    collection.entries.values().flatten().map(|entry| entry.item.clone()).collect()
}

fn kept_data(collection: &Collection<Changes>) -> Vec<Vec<u32>> {
    collection.oldest_first().iter().map(|kept| kept.data.0.clone()).collect()
}

fn merged(rows: &[Row]) -> Collection<Changes> {
    let mut collection = Collection::new(0);
    assert_eq!(collection.merge_rows(rows.to_vec()), []);
    collection
}

/// All that three tabs have done.
#[derive(Default)]
struct Work {
    /// Every row that was ever written, in order.
    rows: Vec<Row>,
    storage: Storage,
    edits: BTreeSet<u32>,
    /// The edits that were in an item when it was deleted.
    deleted: BTreeSet<u32>,
    furthest: BTreeMap<String, u64>,
}

fn random_work(seed: u64) -> Work {
    let random = &mut Random::new(seed, "test", 0);
    let mut work = Work::default();
    let mut tabs = [1, 2, 3].map(Collection::<Changes>::new);
    // Each tab's references to items. They go out of date, as those of an open editor do.
    let mut opened: [Vec<(ItemRef, Vec<u32>)>; 3] = Default::default();
    for step in 0..60 {
        let index = random.index(tabs.len());
        let (tab, opened) = (&mut tabs[index], &mut opened[index]);
        // The tabs' clocks disagree.
        tab.set_date(1 + u64::from(random.below(100)));
        let chosen = opened.get(random.index(opened.len().max(1))).cloned();
        match (random.below(7), chosen) {
            (0 | 1, Some((item, mut changes))) => {
                changes.push(step);
                work.edits.insert(step);
                opened.push((tab.edit(&item, Changes(changes.clone())), changes));
            }
            (2, Some((item, changes))) => {
                tab.delete(&item);
                work.deleted.extend(changes);
            }
            (3, _) => {
                let (id, progress) = (format!("try-{}", random.below(3)), u64::from(random.below(8)));
                tab.advance(&id, progress, Changes(vec![1000 + step]));
                let furthest = work.furthest.entry(id).or_default();
                *furthest = progress.max(*furthest);
            }
            (6, Some((item, changes))) if random.below(2) == 0 => {
                let further = tab.advance_item(
                    &item,
                    item.revision.progress() + 1 + u64::from(random.below(9)),
                    Changes(changes.clone()),
                );
                opened.extend(further.map(|item| (item, changes)));
            }
            (4 | 5, _) => {
                tab.merge_rows(about_half_of(&work.rows, random));
                let documents = tab.oldest_first().into_iter().filter(|kept| !kept.item.id.starts_with("try"));
                opened.extend(documents.map(|kept| (kept.item.to_ref(), kept.data.0.clone())));
            }
            _ => {
                work.edits.insert(step);
                opened.push((tab.add("document", Changes(vec![step])), vec![step]));
            }
        }
        let change = tab.take_change();
        work.storage.apply(&change);
        work.rows.extend(change.put);
    }
    work
}

fn about_half_of(rows: &[Row], random: &mut Random) -> Vec<Row> {
    rows.iter().filter(|_| random.below(2) == 0).cloned().collect()
}

fn backup_of(collection: &Collection<Changes>) -> Vec<Item<Changes>> {
    collection.oldest_first().iter().map(|kept| kept.item.clone()).collect()
}

/// The changes in each item that is edited, as a try is not.
fn documents(backup: &[Item<Changes>]) -> impl Iterator<Item = &Vec<u32>> {
    backup.iter().filter(|item| !item.id.starts_with("try")).map(|item| &item.data.as_ref().unwrap().0)
}

/// Each backup is restored twice, as the second may replace a version from the first that the user then asks for.
fn restored(rows: &[Row], backups: [&Vec<Item<Changes>>; 2]) -> Collection<Changes> {
    let mut collection = merged(rows);
    for item in [backups, backups].into_iter().flatten().flatten() {
        collection.restore(item.clone(), true);
    }
    collection
}

/// By the items' data, which several may share.
fn furthest_progress(collection: &Collection<Changes>) -> BTreeMap<Vec<u32>, u64> {
    let mut furthest = BTreeMap::new();
    for kept in collection.iter() {
        let progress = furthest.entry(kept.data.0.clone()).or_default();
        *progress = kept.item.revision.progress().max(*progress);
    }
    furthest
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_is_the_same_in_any_order_and_any_grouping_and_can_be_repeated(seed: u64) {
        let Work { mut rows, storage, .. } = random_work(seed);
        let expected = items(&merged(&rows));
        prop_assert_eq!(&items(&storage.collection()), &expected, "storage has dropped only what was replaced");

        let random = &mut Random::new(seed, "order", 0);
        random.shuffle(&mut rows);
        prop_assert_eq!(&items(&merged(&rows)), &expected);
        prop_assert_eq!(&items(&merged(&[&rows[..], &rows[..]].concat())), &expected);
        let (first, second) = rows.split_at(random.index(rows.len()));
        let results = [second, first].map(|part| items(&merged(part))).concat();
        prop_assert_eq!(&items(&merged(&results.iter().map(Row::of).collect::<Vec<_>>())), &expected);
    }

    #[test]
    fn merging_drops_no_edit_that_was_not_deleted_and_keeps_the_furthest_progress(seed: u64) {
        let work = random_work(seed);
        let collection = merged(&work.rows);
        let kept: BTreeSet<_> = kept_data(&collection).into_iter().flatten().collect();
        prop_assert!(work.edits.iter().all(|edit| kept.contains(edit) || work.deleted.contains(edit)));
        for (id, progress) in work.furthest {
            prop_assert_eq!(collection.get(&id).unwrap().item.revision.progress(), progress);
        }
    }

    /// A closed tab or full storage can leave any of the puts undone, and then none of the removals is done.
    #[test]
    fn a_move_out_of_temporary_rows_can_be_cut_off_anywhere_and_done_again(seed: u64) {
        let expected = items(&merged(&random_work(seed).rows));
        let storage = Storage::with_text(&Changes::FORMAT.write(&expected));
        let mut put = storage.collection::<Changes>().take_change().put;
        put.truncate(Random::new(seed, "cut", 0).index(put.len()));
        storage.put(put);
        prop_assert_eq!(&items(&storage.collection()), &expected);

        storage.apply(&storage.collection::<Changes>().take_change());
        prop_assert_eq!(&items(&storage.collection()), &expected);
        prop_assert_eq!((storage.rows().settled.len(), storage.rows().temporary.len()), (expected.len(), 0));
    }

    #[test]
    fn the_backups_of_two_devices_bring_all_their_edits_and_the_same_progress_in_either_order(seed: u64) {
        let rows = random_work(seed).rows;
        let random = &mut Random::new(seed, "devices", 0);
        let [ours, first, second] = [(); 3].map(|()| about_half_of(&rows, random));
        let [first, second] = [first, second].map(|rows| backup_of(&merged(&rows)));
        let [forwards, backwards] = [[&first, &second], [&second, &first]].map(|backups| restored(&ours, backups));
        let edits: BTreeSet<_> = kept_data(&forwards).into_iter().flatten().collect();
        prop_assert!(documents(&first).chain(documents(&second)).flatten().all(|edit| edits.contains(edit)));

        // A version of ours that one backup has replaced is gone in one order, and back from the other backup in the other.
        let ours = kept_data(&merged(&ours));
        let [forwards, backwards] = [forwards, backwards].map(|collection| {
            let mut furthest = furthest_progress(&collection);
            furthest.retain(|changes, _| !ours.contains(changes));
            furthest
        });
        prop_assert_eq!(forwards, backwards);
    }

    #[test]
    fn a_restore_removes_nothing_brings_back_all_on_request_and_adds_nothing_a_second_time(seed: u64) {
        let rows = random_work(seed).rows;
        let backup = backup_of(&merged(&rows[..rows.len() / 2]));
        let mut collection = merged(&rows);
        let before = kept_data(&collection);
        for item in &backup {
            collection.restore(item.clone(), true);
        }
        let after = kept_data(&collection);
        prop_assert!(before.iter().chain(documents(&backup)).all(|changes| after.contains(changes)));
        prop_assert!(backup.into_iter().all(|item| collection.restore(item, true) == Restored::Known));
    }

    /// A world's changes are its whole history here, with a 0 for each unit of running.
    #[test]
    fn worlds_that_go_back_and_forth_in_backups_lose_no_edit_and_little_running(seed: u64, with_deletions: bool) {
        let random = &mut Random::new(seed, "worlds", 0);
        let mut devices = [1, 2, 3].map(Collection::new);
        devices.iter_mut().for_each(|device| device.set_date(1));
        devices[0].add("world", Changes(Vec::new()));
        for step in 1..60 {
            let backup = backup_of(&devices[random.index(3)]);
            let device = &mut devices[random.index(3)];
            let ours = backup_of(device);
            let chosen = ours.get(random.index(ours.len().max(1))).map(|item| (item.to_ref(), item.data.clone().unwrap().0));
            match (random.below(6), chosen) {
                (0 | 1, Some((item, mut history))) => {
                    let time = 1 + random.index(12);
                    history.resize(history.len() + time, 0);
                    device.advance_item(&item, item.revision.progress() + time as u64, Changes(history));
                }
                (2, Some((item, history))) => _ = device.edit(&item, Changes([history, vec![step]].concat())),
                (3, Some((item, _))) if with_deletions => {
                    device.delete(&item);
                    prop_assert_eq!(device.iter().count(), ours.len() - 1);
                }
                _ => {
                    backup.iter().for_each(|item| _ = device.restore(item.clone(), false));
                    let after = kept_data(device);
                    for history in documents(&ours).chain(documents(&backup)) {
                        let undone = history.iter().rev().take(5).take_while(|&&change| change == 0).count();
                        prop_assert!(after.iter().any(|kept| kept.starts_with(&history[..history.len() - undone])));
                    }
                    prop_assert!(with_deletions || BTreeSet::from_iter(&after).len() == after.len(), "{after:?}");
                }
            }
        }
    }
}

#[test]
fn an_edit_replaces_what_it_was_made_from_and_two_edits_of_one_revision_are_both_kept() {
    let [mut ours, mut theirs] = [1, 2].map(Collection::new);
    let first = ours.add("set", Changes(vec![1]));
    let second = ours.edit(&first, Changes(vec![2]));
    theirs.merge_rows(ours.take_change().put);
    assert_eq!(kept_data(&theirs), [[2]]);
    ours.edit(&second, Changes(vec![3]));
    theirs.edit(&second, Changes(vec![4]));
    theirs.merge_rows(ours.take_change().put);
    assert_eq!(BTreeSet::from_iter(kept_data(&theirs)), [vec![3], vec![4]].into());
}

#[test]
fn of_two_tries_that_have_finished_the_earlier_stays() {
    let finished_at = |date_ms: u32| {
        let mut collection = Collection::new(1);
        collection.set_date(date_ms.into());
        collection.advance("try", FINISHED, Changes(vec![date_ms]));
        collection.take_change().put
    };
    for dates in [[10, 20], [20, 10]] {
        assert_eq!(kept_data(&merged(&dates.map(finished_at).concat())), [[10]]);
    }
}

#[test]
fn a_finished_try_without_a_date_neither_displaces_one_that_is_here_nor_is_displaced_once_it_is() {
    let undated = Item::migrated("try".into(), FINISHED, 0, Changes(vec![0]));
    let dated = Item { saved_at: 10, data: Some(Changes(vec![10])), ..undated.clone() };
    for [first, second] in [[&undated, &dated], [&dated, &undated]] {
        let storage = Storage::with_text(&Changes::FORMAT.write(&[second]));
        storage.put(vec![Row::of(first)]);
        let mut restored = merged(&[Row::of(first)]);
        restored.restore(second.clone(), true);
        assert_eq!([items(&storage.collection()), items(&restored)], [[first.clone()], [first.clone()]]);
    }
}

#[test]
fn a_backup_brings_back_what_was_deleted_at_once_and_what_was_edited_only_on_request() {
    let mut collection = Collection::new(1);
    let [deleted, edited] = [1, 2].map(|number| collection.add(&number.to_string(), Changes(vec![number])));
    let backup = items(&collection);
    collection.delete(&deleted);
    collection.edit(&edited, Changes(vec![3]));
    let mut restore =
        |adds_earlier| backup.iter().map(|item| collection.restore(item.clone(), adds_earlier)).collect::<Vec<_>>();
    assert_eq!(restore(false), [Restored::Added, Restored::EarlierVersion]);
    assert_eq!(restore(true), [Restored::Known, Restored::Added]);
    assert_eq!(kept_data(&collection), [[1], [2], [3]]);
}

#[test]
fn of_two_backups_of_a_deleted_item_the_further_one_comes_back_in_either_order() {
    for order in [[0, 1], [1, 0]] {
        let mut collection = Collection::new(1);
        let monday = collection.add("world", Changes(vec![1]));
        let mut backups = items(&collection);
        let friday = collection.advance_item(&monday, 5, Changes(vec![5])).unwrap();
        backups.extend(items(&collection));
        collection.delete(&friday);
        for index in order {
            collection.restore(backups[index].clone(), false);
        }
        assert_eq!(kept_data(&collection), [[5]]);
    }
}

#[test]
fn a_clock_that_is_set_back_dates_items_truly_and_keeps_their_order() {
    let mut collection = Collection::new(1);
    for date_ms in [9000, 1000, 2000] {
        collection.set_date(date_ms);
        collection.add(&date_ms.to_string(), Changes(Vec::new()));
    }
    assert_eq!(collection.oldest_first().iter().map(|kept| kept.item.saved_at).collect::<Vec<_>>(), [9000, 1000, 2000]);
}

#[test]
fn an_unreadable_row_is_named_and_left_alone_and_holds_up_no_other() {
    let storage = Storage::with_text("rubbish");
    let mut writer = Collection::new(1);
    writer.add("good", Changes(vec![1]));
    let mut change = writer.take_change();
    change.put.push(Row { key: "newer".into(), text: change.put[0].text.replace(r#""version":1"#, r#""version":2"#) });
    storage.apply(&change);

    let mut collection = Collection::new(2);
    let unreadable = collection.load(storage.rows());
    assert!(unreadable[0].reason.contains("version 2") && unreadable[1].reason.contains("damaged"));
    assert_eq!((kept_data(&collection), collection.take_change()), (vec![vec![1]], Change::default()));
}

#[test]
fn deleting_and_restoring_an_item_on_one_device_takes_no_progress_from_another() {
    let [mut laptop, mut phone] = [1, 2].map(Collection::new);
    laptop.set_date(1);
    let item = laptop.add("world", Changes(vec![1]));
    let backup = backup_of(&laptop).remove(0);
    phone.restore(backup.clone(), false);
    phone.advance_item(&item, 120, Changes(vec![2]));
    laptop.delete(&item);
    laptop.restore(backup, false);

    let [from_laptop, from_phone] = [&laptop, &phone].map(|device| backup_of(device).remove(0));
    phone.restore(from_laptop, false);
    laptop.restore(from_phone, false);
    assert_eq!([kept_data(&phone), kept_data(&laptop)], [vec![[1], [2]], vec![[2]]]);
}

#[test]
fn an_edit_and_much_further_progress_are_each_kept_once_on_both_devices() {
    for (progress, expected) in [(15, vec![[3]]), (16, vec![[2], [3]])] {
        let [mut laptop, mut phone] = [1, 2].map(Collection::new);
        laptop.set_date(1);
        let added = laptop.add("world", Changes(vec![1]));
        let item = laptop.advance_item(&added, 10, Changes(vec![1])).unwrap();
        phone.restore(backup_of(&laptop).remove(0), false);
        phone.advance_item(&item, progress, Changes(vec![2]));
        laptop.set_date(100);
        let edited = laptop.edit(&item, Changes(vec![3]));
        laptop.advance_item(&edited, 50, Changes(vec![3]));
        let results = [(); 2].map(|()| phone.restore(backup_of(&laptop).remove(0), false));
        assert_eq!(results, [Restored::Added, Restored::Known]);
        for item in backup_of(&phone) {
            laptop.restore(item, false);
        }
        assert_eq!([kept_data(&phone), kept_data(&laptop)], [expected.clone(), expected]);
    }
}

#[test]
fn edits_in_quick_succession_share_a_branch() {
    let mut collection = Collection::new(1);
    let mut item = collection.add("world", Changes(vec![1]));
    let branch_lengths = [0, 1, 3, 4, 5].map(|progress| {
        item = collection.edit(&item.with_progress(progress), Changes(vec![2]));
        item.revision.last_branch().unwrap().length
    });
    assert_eq!((branch_lengths, collection.iter().count()), ([1, 2, 3, 1, 2], 1));
}

#[test]
fn only_the_rows_of_deleted_items_may_go_before_a_change_is_put() {
    let mut collection = Collection::new(1);
    let [deleted, edited] = [1, 2].map(|number| collection.add(&number.to_string(), Changes(vec![number])));
    let keys: Vec<_> = collection.take_change().put.into_iter().map(|row| row.key).collect();
    collection.delete(&deleted);
    collection.edit(&edited, Changes(vec![3]));
    let change = collection.take_change();
    assert_eq!((&change.remove[..], &change.deleted[..]), (&keys[..], &keys[..1]));
}
