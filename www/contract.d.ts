// Generated from the Rust types by `make contract`. Don't edit it.

/**
 * What the page must write. No row may be removed before all have been put, unless it is among `deleted`.
 */
export type Change = { put: Array<Row>, remove: Array<string>,
/**
 * Those of `remove` whose items have been deleted. On full storage they can go first, to make room.
 */
deleted: Array<string>, };
export type Device = "mouse" | "touch";
export type Diagnostic = {
/**
 * Counted from 1. None for a fault of the whole file.
 */
line: number | null,
/**
 * The cause and, after a semicolon, what to do.
 */
message: string, };
export type Effect<View, Surface> = { "view": View } | { "redraw": Surface } | { "sound": Tone } | { "vibrate": number } | { "announce": string } | { "notice": string } | { "download": { name: string, text: string, } } | { "refuse": Refusal } | { "store": Change } | { "tidy": Change } | { "unreadable": Array<UnreadableRow> } | { "set_link": string } | { "push_link": string } | { "daily": RoundReport | null } | { "late_daily_result": RoundReport };
export type Input = { "key_down": Key } | { "key_up": Key } | { "press": Point } | { "move": Point } | { "release": Point } | "cancel" | { "pan": Point } | { "zoom": { steps: number, at: Point, } } | { "resize": Point } | { "device": Device } | "blur";
export type Key = "left" | "right" | "up" | "down" | "action" | "escape" | "shift" | { "letter": string };
/**
 * In CSS pixels from the screen's top left.
 */
export type Point = [number, number];
export type Refusal = { subject: Subject, reason: string, };
export type RoundReport = { seed: number,
/**
 * A game offers no other try at a day's round until the first has ended, wherever that was begun.
 */
is_first_try: boolean,
/**
 * False for a try that was begun under earlier rules, which gave its day another round.
 */
has_twist: boolean, status: RoundStatus,
/**
 * A count that never falls within a try, so that a report from a tab that is behind changes nothing.
 */
progress: number, score: number, stars: number, };
export type RoundStatus = "fresh" | "unscored" | "under_way" | "scoring" | "decided" | "over";
export type Row = { key: string,
/**
 * A list of items in the game's format. A row that is not temporary has exactly one.
 */
text: string, };
/**
 * All that a browser has stored for one game.
 */
export type StoredRows = { settled: Array<Row>,
/**
 * Rows whose items have yet to move into the database: an earlier release's data, and writes that were cut off.
 */
temporary: Array<Row>, };
/**
 * What was refused.
 */
export type Subject = "request" | { "file": string };
/**
 * A note that slides from one pitch to another as it fades.
 */
export type Tone = { wave: Wave, from_hz: number, to_hz: number, ms: number, delay_ms: number, volume_percent: number, };
/**
 * A row that is damaged or of a newer version. It is left as it is.
 */
export type UnreadableRow = { key: string, reason: string, };
export type Wave = "sine" | "triangle" | "square" | "sawtooth";

export namespace targets {
export type Contract = { command: Command, view: View, surface: Surface };
export type Change = "better" | "worse";
export type Command = { "mode": Mode } | { "customize": DrillSettings | null } | "pause" | "resume" | "restart" | { "reopen": RoundId } | "routine" | "new_routine" | "watch" | { "utc_offset": number };
export type Direction = "right" | "down" | "left" | "up";
export type DrillSettings = {
/**
 * A target's width.
 */
size: number, count: number,
/**
 * The targets' speed, in units a second.
 */
speed: number, seconds: number,
/**
 * In Flick, each new target lies in this direction from the last one, wherever there is room for that.
 */
towards?: Direction, };
export type Figure = { name: string, value: string,
/**
 * What it is compared with, such as “usually 90%”.
 */
usual: string | null,
/**
 * How the value compares with that.
 */
change: Change | null, };
/**
 * The score to aim for: a friend's, or else the player's own best.
 */
export type Goal = { label: string, score: string | null, };
export type Mode = "classic" | "moving" | "precision" | "flick" | "track";
/**
 * Which controls the panel offers.
 */
export type Offers = {
/**
 * The button for an arena's P key.
 */
start: boolean,
/**
 * The button for an arena's S key.
 */
return_to_start: boolean,
/**
 * The label of the button that starts a drill.
 */
start_drill: string | null, resume: boolean,
/**
 * Whether Pause and Restart are enabled.
 */
round_controls: boolean, restart: boolean, scrolling: boolean, modes: boolean, custom_round: boolean, times_chart: boolean, watch: boolean, };
/**
 * Everything around the screen but the `Readouts`.
 */
export type Panel = { phase: Phase, mode: Mode, instructions: string, offers: Offers, goal: Goal,
/**
 * How the round stands against a friend's score, if it has one to beat.
 */
challenge_message: string | null,
/**
 * The open drill's settings, or None for an arena.
 */
drill_settings: DrillSettings | null,
/**
 * The query of the link to the open round, if that is a custom one.
 */
custom_query: string | null,
/**
 * The newest unfinished round, if it is of the mode that is about to start. A reload or a link has probably
 * interrupted it, so it is shown at the top, where it doesn't look lost.
 */
interrupted: UnfinishedItem | null,
/**
 * The other unfinished rounds, newest first.
 */
unfinished: Array<UnfinishedItem>, results: Results | null,
/**
 * The name of the records on show, such as “Flick by touch”.
 */
category: string, best: string | null,
/**
 * There are records to keep, and the browser's question about storage would interrupt no round.
 */
may_ask_to_persist: boolean,
/**
 * None for a round that has no ranks.
 */
rank: RankCard | null,
/**
 * The label of the button that leads into a routine.
 */
routine_label: string,
/**
 * The open routine.
 */
routine: RoutineCard | null, is_replaying: boolean, };
export type Phase = "start" | "playing" | "paused" | "ending" | "over";
export type RankCard = {
/**
 * The rank of the best score.
 */
name: string, next: string,
/**
 * Whether the last round earned it.
 */
is_new: boolean, ladder: Array<Rung>, };
/**
 * The numbers that change during play.
 */
export type Readouts = { seconds_left: number, score: string, streak: number,
/**
 * How far an arena's player is ahead of the ghost. A drill draws that on its field.
 */
lead: string | null, };
/**
 * The results of the last round to end.
 */
export type Results = { score: string, is_new_best: boolean, figures: Array<Figure>, remarks: Array<string>,
/**
 * The query of the link that challenges a friend to this round.
 */
challenge_query: string, };
/**
 * Identifies a round across tabs and visits, from its start to its place in the records.
 */
export type RoundId = number;
export type RoutineCard = { heading: string,
/**
 * What the next step is for, or at the end what has improved.
 */
text: string, steps_done: number, step_count: number,
/**
 * Empty until the routine's end.
 */
comparisons: Array<Figure>, };
export type Rung = { name: string, score: string, color: string,
/**
 * How far the best score is from the rank below to this one, from 0 to 1.
 */
progress: number, };
export type Surface = "screen" | "minimap" | "aim" | "times" | "history" | "days";
export type UnfinishedItem = { id: RoundId, description: string, };
export type View = { "panel": Panel } | { "readouts": Readouts };
}

export namespace breakout {
export type Contract = { command: Command, view: View, surface: Surface };
export type ActiveBonusEntry = {
/**
 * The bonus's name and the seconds that it has left.
 */
label: string, is_good: boolean, };
export type BuildEntry = { upgrade: number, count: number, };
export type ChangeEntry = { label: string, before: string, after: string, };
export type Command = { "level": number } | { "difficulty": Difficulty } | "menu" | "restart" | "skip" | "retry" | { "go_back": SuspendedIndex } | { "show_result": ResultIndex } | "campaign" | "download_level" | { "choose": number } | "new_run" | { "rank": number } | "go_on" | { "stick": number } | "proceed" | { "play_set": SetIndex } | { "edit_set": SetIndex } | { "remove_set": SetIndex } | "edit_campaign" | "edit_blank" | "playtest" | "undo" | "redo" | { "editor": Tool };
export type Difficulty = "easy" | "normal" | "hard";
export type EditorPanel = {
/**
 * The set's name. The title and the author are the shown level's.
 */
name: string, title: string, author: string, level_label: string, level_choices: Array<string>, shown_index: number, brush: Surface, is_mirrored: boolean, fills: boolean, can_undo: boolean, can_redo: boolean, can_add: boolean, can_move_earlier: boolean, can_move_later: boolean,
/**
 * A warning about the level, or else the brush and the level's name.
 */
status: string, is_warning: boolean,
/**
 * The warnings about the file that the set came from.
 */
notes: Array<Diagnostic>,
/**
 * The query of the link that shares the level. None for a level with nothing to break.
 */
link: string | null, };
export type FeatEntry = {
/**
 * The upgrade that the feat unlocks.
 */
upgrade: number,
/**
 * The task, and how far the player has come with it.
 */
progress: string, is_done: boolean,
/**
 * Whether the current run did the feat.
 */
is_new: boolean, };
/**
 * The parts of the panel that a generated run uses.
 */
export type GeneratedRunPanel = { is_daily: boolean,
/**
 * The heading and the rules, for the menu.
 */
title: string, description: string,
/**
 * The current level and the number of levels, such as `3/8`.
 */
progress: string, offers: Array<OfferEntry>,
/**
 * The upgrades that were chosen, each once.
 */
build: Array<BuildEntry>,
/**
 * The ranks that are open and the next one. Empty where there is no choice of rank.
 */
ranks: Array<RankEntry>,
/**
 * The rank that follows a run that was won.
 */
next_rank: RankEntry | null, can_go_on: boolean,
/**
 * What the result is judged by: the score, or an endless run's depth.
 */
result: string, shows_result: boolean, shows_record_badge: boolean, shows_best: boolean, stats: Array<StatEntry>, feats: Array<FeatEntry>,
/**
 * How many of the feats are done, such as `2 of 7`.
 */
feat_count: string, };
/**
 * A brush of the editor's palette, which may also be a line of the legend.
 */
export type LegendEntry = { icon: Surface, meaning: string,
/**
 * Whether the legend lists this entry.
 */
is_listed: boolean, is_eraser: boolean, };
export type LevelChoice = {
/**
 * The level, counted from 1.
 */
number: number, label: string, };
export type Mode = "campaign" | "run" | "endless" | "edit";
export type OfferEntry = { upgrade: number,
/**
 * How many of it the build would then have.
 */
count: number,
/**
 * The name of the family's bonus, if this upgrade would earn it.
 */
bonus: string | null,
/**
 * The build's figures that it would change.
 */
changes: Array<ChangeEntry>,
/**
 * The names of the held upgrades that it would set off or strengthen, or that would do so to it.
 */
partners: Array<string>, };
/**
 * The value of the page's `data-phase` attribute.
 */
export type PagePhase = "between" | "playing" | "menu" | "outcome" | "editing";
export type Panel = { mode: Mode, difficulty: Difficulty, level_number: number, caption: string,
/**
 * The name of the level set, or of the campaign.
 */
set_name: string, level_label: string,
/**
 * The levels that may be chosen, and the current one.
 */
levels: Array<LevelChoice>,
/**
 * The warnings about the level set's file.
 */
notes: Array<Diagnostic>, close_label: string, skip_label: string, can_skip: boolean, can_retry: boolean, can_return_to_campaign: boolean,
/**
 * Whether to say that a skip has voided the score. In a challenge, the verdict says so.
 */
shows_void_note: boolean,
/**
 * How a challenge stands.
 */
verdict: string | null,
/**
 * The verdict or the void note in a few words, for small screens.
 */
brief_verdict: string | null,
/**
 * The query of the link that challenges a friend.
 */
challenge: string | null,
/**
 * The suspended runs of the current mode.
 */
suspended: Array<SuspendedEntry>,
/**
 * The results of generated runs, in their mode.
 */
results: Array<ResultEntry>, sets: Array<SetEntry>, generated: GeneratedRunPanel, };
export type RankEntry = { rank: number, name: string, change: string, is_open: boolean, is_current: boolean, };
export type Readouts = { score: number, lives: number,
/**
 * The score's multiplier, while it is above one.
 */
combo: string | null, };
export type ResultEntry = { index: ResultIndex, points: string, detail: string,
/**
 * In milliseconds since 1970, or 0 if the result is from a format without dates.
 */
saved_at: number, };
/**
 * A position in the list of results, where 0 is the newest.
 */
export type ResultIndex = number;
export type SetEntry = { index: SetIndex, name: string, summary: string, is_removed: boolean, remove_label: string, };
/**
 * A position in the list of sets, where 0 is the newest.
 */
export type SetIndex = number;
export type StatEntry = { label: string, value: string, };
export type Surface = "screen" | { "brick": string } | { "bonus": string };
export type SuspendedEntry = { index: SuspendedIndex, summary: string, };
/**
 * A position in the list of suspended runs, where 0 is the newest.
 */
export type SuspendedIndex = number;
/**
 * Bricks and bonuses are named by their letters in a level file, and `.` is the eraser.
 */
export type Tool = { "brick": string } | { "bonus": string } | "bricks" | "bonuses" | "mirror" | "fill" | { "show": number } | "add" | "duplicate" | "remove" | "earlier" | "later" | { "title": string } | { "author": string } | { "name": string } | "download";
export type UpgradeCard = { family: string, name: string, gain: string,
/**
 * The upgrade's drawback. Most have none, and leave this empty.
 */
price: string, };
export type View = { "panel": Panel } | { "best": number } | { "legend": Array<LegendEntry> } | { "upgrades": Array<UpgradeCard> } | { "editor": EditorPanel | null } | { "readouts": Readouts } | { "active_bonuses": Array<ActiveBonusEntry> } | { "menu_label": string } | { "phase": PagePhase };
}

export namespace catan {
export type Contract = { command: Command, view: View, surface: Surface };
export type AdviceView = { players: number,
/**
 * The number of settlements on the board.
 */
placed: number, is_drafting: boolean,
/**
 * Says whose turn it is.
 */
turn: string,
/**
 * Says why no games are played on this board.
 */
unplayable_note: string | null, lacks_harbours: boolean, last_road: RoadPicker | null,
/**
 * The quick suggestions, which keep their places. Better picks that the games find come after them.
 */
picks: Array<PickItem>,
/**
 * The line under the board: the best pick, or how the one that was asked about compares with it.
 */
verdict: string | null, is_asked: boolean, explanation: Explanation | null,
/**
 * Each seat's chance if all follow the advice from here. Empty until the games have been played.
 */
chances: Array<Odds>, pairs: Array<PairItem>, spread: Spread | null, robber: Tile | null,
/**
 * Whether the draft is over and can be reviewed, so that a seat can be chosen.
 */
can_review: boolean, reviewed_seat: Seat, seat_names: Array<string>, tile_names: Array<string>, spot_names: Array<string>, };
export type Alternative = { title: string,
/**
 * Names each spot and its road.
 */
name: string, odds: Odds, reasons: Array<string>, };
export type Amount = { good: Resource, amount: number, };
export type BatchMessage = {
/**
 * The position after the picks that are being tried.
 */
board: BoardData,
/**
 * The seed's high and low halves, because a JavaScript number can't hold 64 bits.
 */
seed: [number, number], games: { start: number, end: number, }, };
/**
 * A round of batches for the workers. It replaces any round that they are playing.
 */
export type Batches = { round_id: number, batches: Array<BatchMessage>, };
export type BoardData = { layout: LayoutData,
/**
 * One for each tile, in the layout's order.
 */
faces: Array<FaceData>, harbours: Array<HarbourData>, robber: Tile | null, players: number, settled: Array<SettlementData>, dealt: Dealt, };
/**
 * The layouts that the page offers. Links and stored data name them instead of listing their tiles.
 */
export type BuiltIn = "base" | "large";
export type Column = "spot" | "total" | "pips" | { "of": Resource };
export type Command = { "tab": Tab } | { "deal": Style } | "deal_again" | { "roll": number } | "roll_again" | "cancel" | { "layout": BuiltIn } | { "part": Part } | { "enter": Entry } | { "type": string } | { "retype": string } | "undo" | "redo" | { "open_saved": number } | { "delete_saved": number } | "go_back" | { "heat": Heat } | { "zoom": number } | { "sort": Column } | { "select": Spot } | { "players": number } | { "ask": Array<Spot> } | { "settle": Spot } | { "settle_with_road": [Spot, Spot] } | { "road": Spot } | "restart_draft" | { "robber": Tile | null } | { "pair": [Spot, Spot] } | { "all_ids": boolean } | { "batch_results": { round_id: number, tallies: Array<Tally>, } } | { "new_practice": number } | "place" | { "try_again": number } | { "focus": number } | { "review_seat": Seat } | "watch" | "lesson" | "download_layout" | "download_table";
export type DailyView = {
/**
 * None until the review is ready.
 */
score: string | null,
/**
 * The lesson's page, or how the pick in hand compares. Empty after the review.
 */
advice: string,
/**
 * The label of the lesson's button.
 */
lesson_label: string, is_in_lesson: boolean,
/**
 * What the picture of the pick in hand shows, for screen readers.
 */
yield_words: string, };
/**
 * How the board got its tiles.
 */
export type Deal = "random" | "entered" | "uploaded" | Style;
/**
 * How much of a board was dealt at random. The rest is the user's.
 */
export type Dealt = { "everything": Style | null } | "tiles" | "resources" | "nothing";
export type DetailsView = { rows: Array<SpotRow>, is_cut: boolean, sorted_by: Column, ascending: boolean,
/**
 * Each good's pips over the whole board.
 */
supply: Array<Amount>, totals: Array<Total>, link: string, };
export type Entry = "clear" | { "resource": Resource } | { "number": number } | "spiral" | { "harbour": Harbour } | "no_harbour" | { "next_shore": number };
/**
 * Why the pick that the user has asked about, or else the best, is as good as it is.
 */
export type Explanation = { name: string,
/**
 * The spot that is settled first, and the one that its road points to.
 */
settlement: [Spot, Spot] | null, reasons: Array<string>,
/**
 * The quick score of the seat's settlements with this pick, and their ids.
 */
score: Score, score_note: string, };
export type FaceData = { resource: Resource | null, number: number | null, };
export type FileRead = { name: string, summary: string, notes: Array<string>, };
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
/**
 * A harbour trades two cards of its resource for one card. One without a resource trades three of any.
 */
export type Harbour = Resource | null;
export type HarbourData = { shore: Shore,
/**
 * None for a 3:1 harbour.
 */
resource: Resource | null, };
export type Heat = "off" | "total" | { "of": Resource };
/**
 * For each whole number from 0, the games in which it came up.
 */
export type Histogram = Array<number>;
/**
 * The sums of what the seat has at the end of the games that it wins.
 */
export type InWins = { settlements: number, cities: number, largest_armies: number, longest_roads: number, };
export type JobProgress = {
/**
 * The share of the needed games that has been played.
 */
thousandths: number, is_review_awaited: boolean, };
export type KeypadKey = { entry: Entry, icon: Resource | null, label: string,
/**
 * How many of this piece are left to place. It is below zero if the board has too many.
 */
left: number, };
export type KeypadView = { part: Part, keys: Array<KeypadKey>, progress: string,
/**
 * The user has entered every piece, so the board is ready for a draft.
 */
is_complete: boolean, typed: string,
/**
 * Says why `typed` can't be read yet, or else how to type.
 */
typed_note: string, };
export type LayoutData = { "built_in": BuiltIn } | { "custom": { tiles: Array<TileData>, spot_ids: Array<string>, } };
export type Leaders = { good: Resource, cards: number, most: Array<Tie>,
/**
 * Names the spots with the most cards by their tiles.
 */
place: string,
/**
 * Says whether luck or the odds put the most cards there.
 */
cause: string, pips: number,
/**
 * Says so if all spots with the most cards also have the best odds. `best` then lists only the others.
 */
agreement: string, best: Array<Tie>, };
/**
 * A chance to win and its margin, in tenths of a percentage point.
 */
export type Odds = { win: number, margin: number, };
export type PairItem = { pair: [Spot, Spot], name: string, score: Score, };
export type PanelView = { tab: Tab, deal: Deal,
/**
 * None for a layout from a file.
 */
layout: BuiltIn | null,
/**
 * The number of rolls behind the figures that are shown.
 */
rolled: number,
/**
 * The number of rolls of the latest run, which may not have finished.
 */
rolls_wanted: number, roll_choices: Array<number>, spots: number, leaders: Array<Leaders>,
/**
 * Says of all the resources whether luck or the odds made their best spots.
 */
luck_note: string, standouts: Array<SpotLabel>,
/**
 * Whether a plain shuffle has put a 6 or an 8 beside another.
 */
do_reds_touch: boolean, surplus_note: string | null, robber_note: string | null, files: Array<FileRead>, can_undo: boolean, can_redo: boolean, };
/**
 * What is being entered, in the order in which a board is set up.
 */
export type Part = "resources" | "numbers" | "harbours";
/**
 * A suggested pick, or two that the seat places in a row.
 */
export type PickItem = { letter: string, spots: Array<SpotLabel>,
/**
 * The spot that is settled first, and the one that its road points to.
 */
settlement: [Spot, Spot],
/**
 * None until the games have been played.
 */
odds: Odds | null,
/**
 * Says that the pick is the best, or can't be told from it.
 */
standing: string, is_explained: boolean, };
/**
 * Leads to a whole game on the shown board.
 */
export type PlayLink = { label: string, query: string, };
export type PracticeView = {
/**
 * None unless this is the Daily's draft.
 */
daily: DailyView | null, players: number, seat: Seat, seating: string,
/**
 * Says whose picks came with the link. None if all of the seat's picks are the player's own.
 */
linked_note: string | null,
/**
 * Says whose turn it is. None once the draft is over.
 */
prompt: string | null,
/**
 * Whether it is the player's turn, and they have yet to choose a spot.
 */
needs_spot: boolean, pending: RoadPicker | null, can_place: boolean, link: string,
/**
 * Says what a pick has cost over the latest first tries. None before the first result.
 */
recent_loss: string | null, };
/**
 * What the selected spot yields, for the line under the board.
 */
export type Readout = { spot: Spot, heading: string, yields: string, };
export type ReplayView = { heading: string, seats: Array<SeatScore>, };
export type Resource = "brick" | "forest" | "ore" | "sheep" | "wheat" | "desert";
export type ReviewView = { seat: Seat, picks: Array<ReviewedPick>,
/**
 * The index of the pick that the board shows. None during a replay.
 */
focus: number | null, chances: Array<Odds>, };
export type ReviewedPick = { name: string, grade: Grade, grade_label: string,
/**
 * Says how much winning chance the pick gave away.
 */
cost: string,
/**
 * Says what the picture of the picks' yields shows.
 */
why: string, own: Alternative, better: Alternative | null, };
export type RoadChoice = { towards: Spot, arrow: string, name: string, is_chosen: boolean, };
/**
 * A settlement whose road can be turned.
 */
export type RoadPicker = { spot_name: string,
/**
 * The possible roads, from left to right.
 */
roads: Array<RoadChoice>, };
export type SavedBoardItem = { name: string, contents: string, is_open: boolean, };
export type SavedBoardsView = { boards: Array<SavedBoardItem>,
/**
 * Says what was last replaced, while `GoBack` can open it.
 */
replaced_note: string | null, };
export type Score = { production: number, variety: number, balance: number, scarcity: number, harbour: number, };
/**
 * A player, by their position in the order of play, from 0.
 */
export type Seat = number;
export type SeatScore = { name: string, points: number,
/**
 * Names the longest road and the largest army, if the seat holds them.
 */
awards: string,
/**
 * The length of the seat's bar, which is 1 at the points that win.
 */
bar: number, };
export type SettlementData = { spot: Spot, road: Spot | null, };
/**
 * A side of a tile that faces the sea. It is an index into the layout's coast, clockwise from the top left.
 */
export type Shore = number;
/**
 * A corner of a tile, where a settlement can stand. It is an index into the layout's spots.
 */
export type Spot = number;
export type SpotLabel = { spot: Spot, id: string, name: string, };
export type SpotRow = { label: SpotLabel, rank: number, stands_out: boolean, total: Yield, goods: Array<Yield>, };
/**
 * The cards that a pair of spots collects in a game.
 */
export type Spread = { pair: [Spot, Spot], summary: string, };
export type Style = "plain" | "spiral" | "reds_apart" | "balanced";
export type Surface = "screen" | "picture" | "dice" | "spread" | "losses" | "yields" | { "icon": Resource } | { "seat": Seat };
export type Tab = "analysis" | "board" | "draft" | "practice" | "details";
export type Tally = { wins: [number, number, number, number, number, number], in_wins: InWins,
/**
 * These two count the seat's own turns, from 1.
 */
third_settlement: Histogram, first_city: Histogram,
/**
 * The cards of each good that the seat has traded for, in its own turns.
 */
traded_for: [number, number, number, number, number], second_spots: Histogram, };
/**
 * Spots that share a lead because they are on the same tiles of the good.
 */
export type Tie = { tiles: string, spots: Array<SpotLabel>, };
/**
 * A hexagon of the board. It is an index into the layout's tiles.
 */
export type Tile = number;
export type TileData = { id: string,
/**
 * The axial coordinates q and r.
 */
hex: [number, number], corners: [Spot, Spot, Spot, Spot, Spot, Spot], };
/**
 * How often the dice made a total, and how often the odds promise it.
 */
export type Total = { total: number, rolled: number, expected: number, };
export type View = { "panel": PanelView } | { "keypad": KeypadView } | { "advice": AdviceView } | { "details": DetailsView } | { "practice": PracticeView } | { "readout": Readout | null } | { "roll_progress": number | null } | { "zoomed": boolean } | { "all_ids": boolean } | { "batches": Batches } | { "job_progress": JobProgress } | { "review": ReviewView | null } | { "replay": ReplayView | null } | { "saved_boards": SavedBoardsView } | { "play_link": PlayLink | null };
export type Yield = { cards: number, margin: number, pips: number, };
}

export namespace catan_play {
export type Contract = { command: Command, view: View, surface: Surface };
export type Anchor = { "screen": [number, number] } | { "seat": Seat } | { "hand": Resource };
export type Card = "knight" | "point" | "roads" | "plenty" | "monopoly";
export type Command = "new_game" | { "level": Level } | { "players": number } | { "seat": Seat } | "another_board" | "start" | { "open_game": string } | { "delete_game": string } | "proceed" | "cancel" | "undo" | "hint" | { "hint_option": number } | { "build": Purchase } | { "card": Card } | { "victim": Seat } | "trade" | { "pick_cards": { side: Side, good: Good, count: number, } } | { "trade_with": Seat } | "pass_all" | { "speed": Speed } | { "tips": boolean } | { "zoom": number } | { "seek": number } | { "step": number } | "toggle_replay" | { "review_seat": Seat } | "download" | "take_task" | { "task_done": { job: JobId, result: unknown, } } | "workers_failed";
export type CostlyMove = {
/**
 * The move's index in the record.
 */
index: number, grade: Grade, title: string, made: string, better: string, why: string, };
/**
 * Something that flies across the page.
 */
export type Flight = { token: Token, from: Anchor, to: Anchor, delay_ms: number, ms: number, };
export type GameRow = { id: string, title: string, detail: string, saved_at: number, };
/**
 * A resource that tiles produce, which is any but the desert. It is an index into every array of five.
 */
export type Good = number;
export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";
export type HeldCard = { card: Card, name: string, count: number, is_playable: boolean, };
export type HeldGood = { resource: Resource, count: number, };
export type HintRow = { label: string, chance: string, is_chosen: boolean, };
/**
 * Says which job a task's result is for. One for a job that has been dropped is ignored.
 */
export type JobId = number;
export type Level = "easy" | "medium" | "hard";
export type LogLine = {
/**
 * The move's number, which tells equal lines apart. It is 0 for a pick of the draft.
 */
number: number, seat: Seat, text: string, };
export type MenuView = { speed: Speed, shows_tips: boolean,
/**
 * The query of a link to the same board and dice.
 */
friend_link: string, };
export type PickerGood = { good: Good, resource: Resource, count: number, most: number,
/**
 * How many of the good the bank takes for one card, where the player is giving in a trade.
 */
rate: number | null, };
export type PickerRow = { side: Side, title: string, goods: Array<PickerGood>, };
export type Purchase = "road" | "settlement" | "city" | "card";
export type PurchaseView = { purchase: Purchase, name: string,
/**
 * Each card of the cost, and whether the player has it.
 */
cost: Array<[Resource, boolean]>, description: string, is_possible: boolean, is_chosen: boolean, };
export type ReplayView = { cursor: number, length: number, caption: string, is_running: boolean, can_try_again: boolean,
/**
 * The reviewed seat's next move, if a better one was found.
 */
costly_move: number | null, };
export type Resource = "brick" | "forest" | "ore" | "sheep" | "wheat" | "desert";
export type ReviewView = { headline: string, details: string,
/**
 * None once the review is whole.
 */
thousandths: number | null, split: SplitView | null, facts: Array<string>, costliest: Array<CostlyMove>, verdict: string,
/**
 * What the draft left the seat with. Empty until that is known.
 */
draft_note: string, seat: Seat,
/**
 * Empty for the player's own game.
 */
seat_names: Array<string>,
/**
 * These two are the queries of links.
 */
record_link: string, opening_link: string, };
/**
 * A player, by their position in the order of play, from 0.
 */
export type Seat = number;
export type SeatView = { name: string,
/**
 * As CSS writes it.
 */
color: string, points: number, cards: number,
/**
 * A 7 would halve the hand.
 */
is_at_risk: boolean, development_cards: number, knights: number, road: number, has_longest_road: boolean, has_largest_army: boolean, is_to_move: boolean,
/**
 * All of that as a sentence.
 */
summary: string, };
export type SetupView = { level: Level, level_note: string, players: number, can_change_players: boolean, seat: Seat, seat_names: Array<string>, note: string,
/**
 * A line for each level that has been played.
 */
results: Array<string>,
/**
 * Newest first.
 */
games: Array<GameRow>, };
export type Side = "give" | "take";
export type Speed = "slow" | "normal" | "fast";
/**
 * In whole percentage points, which add up.
 */
export type SplitView = { start: number, luck: number, choices: number, end: number, margin: number, };
export type Surface = "screen" | "chances" | "dice" | "results";
/**
 * What is always in view of a game: every seat, and the player's cards.
 */
export type TableView = { seats: Array<SeatView>, hand: Array<HeldGood>, cards: Array<HeldCard>, };
export type Token = "face_down" | "development" | "longest_road" | "largest_army" | Resource;
/**
 * A trade that a bot offers or agrees to. The cards are as the player sees them.
 */
export type TradeView = { seat: Seat, words: string, give: Array<Resource>, take: Array<Resource>, description: string, };
export type TurnView = { prompt: string,
/**
 * The prompt is a line that teaches the game.
 */
is_tip: boolean,
/**
 * The prompt is the log's latest line.
 */
is_news: boolean, shows_tips: boolean, purchases: Array<PurchaseView>, main_label: string, can_proceed: boolean, can_cancel: boolean, can_take_back: boolean, can_hint: boolean, trade_label: string, can_trade: boolean, can_pass: boolean,
/**
 * Empty unless the selected tile has several.
 */
victims: Array<VictimView>, offer: TradeView | null,
/**
 * Empty unless cards are being picked.
 */
picker: Array<PickerRow>, answers: Array<TradeView>,
/**
 * Empty while the hint is being worked out.
 */
hint: Array<HintRow> | null,
/**
 * The result, for the moment between a win and the review.
 */
result: string | null, };
export type VictimView = { seat: Seat, label: string, is_chosen: boolean, };
export type View = { "setup": SetupView } | { "turn": TurnView } | { "replay": ReplayView } | { "review": ReviewView } | { "table": TableView } | { "log": Array<LogLine> } | { "menu": MenuView } | { "flights": Array<Flight> } | { "zoomed": boolean } | "tasks_waiting" | { "task": { job: JobId, task: unknown, } };
}

export namespace gaia {
export type Contract = { command: Command, view: View, surface: Surface };
/**
 * Edits that one tab made in a row.
 */
export type Branch = { id: number, length: number, replaces?: Replaces, };
export type Card = {
/**
 * The card's index among its kind's cards.
 */
line: number,
/**
 * Its index among the lines that the world follows, as in `Selection::line`. None for a new card with a blank.
 */
line_in_force: number | null, words: Array<Word>,
/**
 * A rule above this one takes every turn.
 */
is_unreached: boolean,
/**
 * Says what a card with a blank does meanwhile.
 */
unfinished: string | null, };
/**
 * `line` is an index into a kind's cards, `clause` into that line, and `term` into that clause's terms.
 */
export type CardEdit = { "add_rule": string } | { "add_trait": string } | { "add_clause": { line: number, phrase: string, } } | { "set_phrase": { line: number, clause: number, phrase: string, } } | { "remove_clause": { line: number, clause: number, } } | { "set_term": { line: number, clause: number, term: number, value: string, } } | { "move_line": { line: number, to: number, } } | { "remove_line": number } | { "set_picture": string };
export type Cast = "miners" | "ocean" | "forest" | "gatherers";
/**
 * Has a column for each kind that is invented or has lived. Columns go by name, because kinds are renumbered when the
 * rules change.
 */
export type Census = { columns: Array<string>,
/**
 * The names of the figures that have been charted.
 */
figures: Array<string>, samples: Array<Sample>, };
export type ChartEntry = {
/**
 * Its index among the world's charts, as in `Surface::Chart`.
 */
index: number, title: string, };
/**
 * Where the pointer is on a chart, and how large that is, in pixels.
 */
export type ChartPointer = { surface: Surface, at: [number, number], size: [number, number], };
export type Command = "pause" | "step" | { "speed": number } | { "zoom": number } | "follow" | { "lab": LabCommand } | { "tool": Tool } | { "stroke": Stroke } | { "margin": number } | "undo" | "redo" | { "renewal": boolean } | "populate" | { "start": StartAction } | { "set_game": GameSettings } | "play" | "leave_full_screen" | "edit_start" | { "show_rules": string } | { "edit_rules": { kind: string, edit: CardEdit, } } | { "invent": NameAndTemplate } | { "copy_rules": NameAndTemplate } | { "discard": string } | { "show_text": boolean } | { "check_text": string } | { "apply_text": string } | { "open_drawing": DrawingOwner } | { "set_drawing": { owner: DrawingOwner, frames: Array<string>, } } | { "use_own_image": string } | { "offer_images": Array<string> } | { "check_image": { head: string, file_bytes: number, } } | { "refuse_image": { name: string, fault: ImageFault, } } | { "sprites_decoded": { world: number, sprite_set: SpriteSet, } } | "default_world" | { "sample": string } | { "starter_game": string } | { "new": { cols: number, rows: number, cast: Cast, } } | "go_back" | { "save": Array<EmbeddedSprite> } | "export" | "save_rules" | "save_census" | { "share": Shared } | "prepare" | { "contents_read": { request: ReadRequest, contents: WorldContents, } } | { "contents_missing": ReadRequest } | "store" | "store_part" | "list_kept" | { "open_kept": ItemRef } | { "rename_kept": { item: ItemRef, name: string, } } | { "delete_kept": ItemRef };
/**
 * Has the shell store contents under the key of a row that it is about to be told to write.
 */
export type ContentsToStore = { key: string,
/**
 * The user has done more than let time pass, so the page must not close before this is written.
 */
has_edits: boolean,
/**
 * If so, the contents have only the save's last part, and the others have each come as a `SavePart`.
 */
is_in_parts: boolean, contents: WorldContents, };
/**
 * Asks the shell to decode images into a sprite set.
 */
export type DecodeRequest = {
/**
 * The serial number of the world that the sprites are for.
 */
world: number, list: ImageList,
/**
 * One for each frame of the list.
 */
sources: Array<ImageSource | null>, };
/**
 * Whose picture a drawing is, by name.
 */
export type DrawingOwner = { "kind": string } | { "ground": string };
/**
 * What the pixel editor opens with.
 */
export type DrawingPanel = { owner: DrawingOwner, side: number, most_frames: number, palette: Array<Paint>,
/**
 * Each has a letter of the palette for each pixel, row by row. Empty if there is no drawing yet.
 */
frames: Array<string>, };
/**
 * A frame of an author's sprites, as a save carries it.
 */
export type EmbeddedSprite = {
/**
 * A kind or a terrain.
 */
name: string,
/**
 * A PNG file, in Base64.
 */
png: string, };
export type ExperimentPanel = { id: number, request: Request, is_running: boolean, runs: number, runs_done: number,
/**
 * Says how far it has got, or what was run.
 */
status: string,
/**
 * Says what the means do. Empty until all runs are done.
 */
finding: string, note: string | null, columns: Array<string>, column: number,
/**
 * Empty while it runs.
 */
values: Array<ValueEntry>, };
export type Frame = {
/**
 * The frame's line in its imagelist, or None for an image that came without one.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue of the colour to make transparent. Empty for none.
 */
transparent: Array<number>, fault: ImageFault | null, };
export type GameSettings = { title: string, instructions: string,
/**
 * It holds for each level by itself.
 */
time_limit: TimeLimit | null,
/**
 * What is shown during play: `score`, `moves`, a counter's name or a kind's.
 */
readouts: Array<string>, };
/**
 * Why a frame's picture can't be used.
 */
export type ImageFault = "missing" | "broken" | "other_format" | "too_large";
export type ImageList = { frames: Array<Frame>, warnings: Array<Diagnostic>, };
/**
 * Where the shell finds a frame's image.
 */
export type ImageSource = { "offered": number } | { "current": number } | { "embedded": Array<number> };
/**
 * An item as it was when it was last looked at. `Collection::successor` finds what has become of it.
 */
export type ItemRef = { id: string, revision: Revision, };
export type KindEntry = {
/**
 * The kind's index in `Readings::counts`.
 */
kind: number, name: string, purpose: string, is_invented: boolean,
/**
 * Set only for an invented kind that is a copy of one of ours.
 */
template: string | null,
/**
 * The kind's rules were guessed from its lines in its file.
 */
is_guessed: boolean, can_place: boolean, };
export type LabCommand = { "slide": { name: string, value: string, is_final: boolean, } } | { "point_at": ChartPointer | null } | { "begin": Request } | { "run_done": { experiment: number, run: number, result: RunResult, } } | "cancel" | { "show_column": number } | { "open_run": number } | { "open_run_at": ChartPointer } | "download" | "share";
export type LabPanel = {
/**
 * What to watch, and what to try.
 */
notes: Array<string>, sliders: Array<SliderEntry>, charts: Array<ChartEntry>,
/**
 * False where the author has chosen charts, and none is of a kind's number.
 */
charts_populations: boolean,
/**
 * Each scent's name and CSS colour.
 */
scents: Array<[string, string]>, };
/**
 * A line of the list of kept worlds.
 */
export type ListedWorld = { item: ItemRef,
/**
 * The key of the world's row, by which the shell knows whether it has been written.
 */
key: string, name: string, saved_at: number, thumbnail: Thumbnail | null, is_open: boolean, };
export type NameAndTemplate = { name: string,
/**
 * The kind to copy. Empty for a blank kind.
 */
template: string, };
/**
 * A term that opens a menu of names.
 */
export type NameWord = { clause: number, term: number,
/**
 * Empty for a blank, which the user has yet to fill.
 */
value: string, label: string, icon: Surface | null, choices: Array<string>,
/**
 * The user may also type a new name.
 */
allows_other: boolean, };
/**
 * A term that opens a slider.
 */
export type NumberWord = { clause: number, term: number, value: string, unit: string, placeholder: Placeholder,
/**
 * The counters and sliders that may stand in place of the number.
 */
names: Array<string>, };
/**
 * What a definition is about.
 */
export type Owner = "kind" | "world" | "empty_cell";
export type Paint = {
/**
 * Stands for the colour in files and links, so none may change.
 */
letter: string, name: string, rgba: number, };
export type Phase = "title" | "playing" | "paused" | "over";
export type PhraseChoice = { phrase: string, section: Section, caption: string,
/**
 * What it can be said of.
 */
owners: Array<Owner>,
/**
 * The heading that it stands under in a menu.
 */
topic: string | null, };
/**
 * What may stand in place of a capitalised word of a phrase.
 */
export type Placeholder = "kind" | "thing" | "group" | "name" | "counter" | "its" | "amount" | "reach" | "degrees" | "number" | "turns" | "time" | "percent" | "speed" | "sides" | "slider" | "value" | "scent" | "unit" | "ground" | "picture" | "text";
/**
 * A game that fills the screen.
 */
export type PlayPanel = { phase: Phase,
/**
 * The title, or how the game has ended.
 */
heading: string,
/**
 * The author's instructions, or the game's last words.
 */
words: string, result: string | null, best: string | null, is_best: boolean, can_retry: boolean,
/**
 * The level at which this game began, from 0.
 */
first_level: number, has_button: boolean,
/**
 * The level's width over its height.
 */
shape: number, };
export type ReadPurpose = "open" | "resume" | "follow" | { "rename": string };
/**
 * Has the shell read the contents with this key, and send them back with the request.
 */
export type ReadRequest = { key: string, item: ItemRef, purpose: ReadPurpose, };
/**
 * Facts that change as a world runs.
 */
export type Readings = { summary: string, clock: string, delivered: number, paused: boolean, pause_label: string,
/**
 * Says what speed the world manages, if it can't keep up with the chosen one.
 */
slowdown: string | null,
/**
 * The number of entities of each kind.
 */
counts: Array<number>, idle: string | null, limit_reached: string | null, game_over: string | null, has_player: boolean, has_button: boolean, selected: Selection | null, following: boolean, };
/**
 * What a game shows as it runs, on the full screen and in the editor.
 */
export type Readouts = {
/**
 * Each figure's name, and its value.
 */
figures: Array<[string, string]>, saying: string | null, };
/**
 * How far an item may have been played on elsewhere, and still be replaced by a branch that was made from it.
 */
export type Replaces = "any" | { "up_to": number } | "no_further";
/**
 * An experiment as the command, the page's form and a link ask for it.
 */
export type Request = {
/**
 * `NAME=FROM:TO:STEP`.
 */
vary: string, repeats: number,
/**
 * As it is typed.
 */
seconds: string, };
/**
 * Edits form a tree, and a revision is a path in it. If two tabs edit `[a×3]` at once, the one that made it goes on to
 * `[a×4]` and the other to `[a×3, b×1]`. Neither path leads through the other, so neither edit is lost.
 */
export type Revision = {
/**
 * Empty for an item that is never edited, such as a round.
 */
edits?: Array<Branch>,
/**
 * How far play has come, in a unit that suits the item. An edit carries it on.
 */
progress: number, };
/**
 * One kind's rule cards.
 */
export type RulesPanel = { name: string, owner: Owner, is_invented: boolean,
/**
 * The kind is invented, or its stock rules have been changed.
 */
is_custom: boolean, advice: string, rules: Array<Card>, traits: Array<Card>,
/**
 * When this changes, an open slider may no longer belong to the same number.
 */
clause_count: number, phrases: Array<PhraseChoice>,
/**
 * The kinds whose cards can be shown, which always include this one.
 */
kinds: Array<string>, pictures: Array<string>, };
/**
 * All of a world's rules as one text, with the words that complete it.
 */
export type RulesText = {
/**
 * Tells one world's draft from another's, across a reload too.
 */
world: string, text: string, phrases: Array<PhraseChoice>, kinds: Array<string>, groups: Array<string>, counters: Array<string>, sliders: Array<string>, scents: Array<string>, grounds: Array<string>, pictures: Array<string>, };
export type Run = {
/**
 * In thousandths.
 */
value: number,
/**
 * How far the run's seed is above the start's. Every value gets the same seeds, which makes them comparable.
 */
repeat: number, };
export type RunResult = { row: Array<number | null>,
/**
 * Says what the run had no room for, or which limit held it back.
 */
note: string | null, };
export type Sample = { time_ms: number, delivered: number,
/**
 * One count for each column that the census had when this sample was taken.
 */
counts: Array<number>,
/**
 * The same for its figures.
 */
figures: Array<number | null>, };
/**
 * A part of the save of the next `ContentsToStore` that is in parts. A first part discards any parts before it.
 */
export type SavePart = { text: string, is_first: boolean, };
export type Section = "trait" | "when" | "do";
export type Selection = { kind: string, description: string,
/**
 * The line of the rule that the entity is following.
 */
line: number | null, };
/**
 * What all of an experiment's runs have in common.
 */
export type Setup = {
/**
 * As a link holds it.
 */
start: string, slider: string, ms: number, kinds: Array<string>, has_total: boolean, };
/**
 * What a link holds of a world.
 */
export type Shared = "start" | "moment";
export type SliderEntry = { name: string, value: string, least: string, most: string, step: string,
/**
 * As it follows a number.
 */
unit: string,
/**
 * The experiment that “Try every value” begins with.
 */
experiment: Request, };
/**
 * An author's images, which the shell holds under `id`: one for each usable frame of the list, in order.
 */
export type SpriteSet = { id: number, list: ImageList, };
export type StartAction = "restart" | "new_game" | "retry" | "new_seed" | "make_start" | { "edit": number } | "add_level" | "remove_level" | { "resize": { cols: number, rows: number, } };
export type StartPanel = {
/**
 * Building changes the start, and not a run.
 */
is_editing: boolean,
/**
 * The run holds building that its start doesn't.
 */
is_built_on: boolean,
/**
 * Counted from 0.
 */
level: number, levels: number, cols: number, rows: number, seed: string, is_game: boolean, game: GameSettings, readout_choices: Array<string>, most_readouts: number, longest_time_limit_s: number,
/**
 * Says what the world still needs to be a game that can be won.
 */
advice: string | null, };
/**
 * The samples of a kept world's charts. A change to these structs needs a new version of a world's contents.
 */
export type StoredCharts = { census: Census, interval_ms: number, };
export type Stroke = "free" | "line" | "fill";
export type Surface = "screen" | "populations" | "deliveries" | { "chart": number } | "outcome" | "picture" | { "art": string } | { "kind": string } | { "terrain": string };
export type TextCheck = { faults: Array<Diagnostic>, notes: Array<Diagnostic>,
/**
 * The kinds that applying the text would delete.
 */
removed_kinds: Array<string>, };
export type Thumbnail = {
/**
 * The size of the world, in cells.
 */
cols: number, rows: number,
/**
 * The width of the picture, whose pixels are in `rgba` row by row, in Base64.
 */
width: number, rgba: string, };
export type TimeLimit = { seconds: number,
/**
 * Lasting this long finishes the level, where it would otherwise lose the game.
 */
is_goal: boolean, };
export type Tool = "inspect" | "erase" | { "terrain": string } | { "kind": string };
/**
 * One value's line in the table of an experiment.
 */
export type ValueEntry = { value: string, mean: string, range: string, typical_run: number, };
export type View = { "opened": { is_for_building: boolean, } } | { "fetch_sample": { name: string, experiment: Request | null, } } | { "world": WorldPanel } | { "readings": Readings } | { "experiment": ExperimentPanel | null } | { "runs": { experiment: number, setup: Setup, runs: Array<Run>, } } | { "brush": { tool: Tool, stroke: Stroke, margin: number, } } | { "rules": RulesPanel } | { "rules_text": RulesText } | { "text_check": TextCheck } | { "drawing": DrawingPanel } | { "play": PlayPanel | null } | { "readouts": Readouts } | { "rule_added": number } | { "rules_added": { kind: string, notes: Array<Diagnostic>, } } | { "shared": { query: string | null, note: string,
/**
 * The note is about what has been built in this run, and not about the link's size or images.
 */
lacks_building: boolean, } } | { "downloaded": string } | { "read_contents": ReadRequest } | { "save_part": SavePart } | "storing_in_parts" | { "store_contents": ContentsToStore } | "kept_worlds_changed" | { "kept_worlds": Array<ListedWorld> } | { "decode_sprites": DecodeRequest } | { "image_checked": ImageFault | null } | { "image_refused": string } | { "sprite_sets": { current: number | null, previous: number | null, } };
/**
 * A piece of a card's sentence.
 */
export type Word = { "text": string } | { "phrase": { clause: number, text: string, phrase: string, section: Section, } } | { "name": NameWord } | { "number": NumberWord } | { "quote": { clause: number, term: number, value: string, } };
/**
 * What is stored beside a kept world's item.
 */
export type WorldContents = { save: string, paused: boolean, notes: Array<Diagnostic>, sprite_set: SpriteSet | null,
/**
 * None for a world that was last stored without its charts.
 */
charts: StoredCharts | null, };
/**
 * Facts that change when a world is opened or edited.
 */
export type WorldPanel = { name: string,
/**
 * What a sample is about. Empty for other worlds.
 */
blurb: string, start: StartPanel, lab: LabPanel,
/**
 * The experiment on show was run on other rules, or from another start.
 */
is_experiment_outdated: boolean,
/**
 * The speed is in quarters of real time.
 */
speed: number, is_own: boolean, notes: Array<Diagnostic>, sprite_note: string | null, renewal: boolean, kinds: Array<KindEntry>,
/**
 * Says what the guessed kinds were taken for. Empty if there are none.
 */
guesses: string,
/**
 * The kinds whose rules can be copied.
 */
templates: Array<string>, terrains: Array<string>,
/**
 * What the world's total is called, or None if no rule adds to it.
 */
total_name: string | null, picture_width: number, picture_height: number, can_undo: boolean, can_redo: boolean,
/**
 * Says what the latest edit, undo or redo could not do.
 */
edit_note: string | null,
/**
 * The name of the world that this one replaced.
 */
previous: string | null, };
}

export namespace puzzle {
export type Contract = { command: Command, view: View, surface: Surface };
export type Command = { "choose": Piece } | "place_withheld_pieces" | "run" | "skip" | "again" | "watch_par" | "new_valley";
export type Panel = { phase: Phase, chosen: Piece, pieces: Array<PieceEntry>, has_withheld_pieces: boolean, can_run: boolean, hint: string, time_left: string, rules: string, score_label: string,
/**
 * What the player's world has scored so far.
 */
score: number,
/**
 * What the valley scores with no pieces.
 */
baseline: number, par: number | null,
/**
 * Says what is being watched, and the result once the player's run has been seen.
 */
caption: string,
/**
 * The query of a link to this valley, without the pieces.
 */
link: string, };
export type Phase = "placing" | "waiting" | "watching" | "over";
/**
 * Each problem's three are together, in the order in which the player is handed them.
 */
export type Piece = "blacksmith" | "bridge" | "tower" | "mill" | "fairy" | "dog" | "left" | "right" | "nest" | "wizard" | "frog" | "woodcutter";
export type PieceEntry = { piece: Piece, label: string, is_placed: boolean, };
export type Surface = "screen" | { "piece": Piece };
export type View = { "panel": Panel };
}

export namespace daily {
export type Contract = { command: Command, view: View, surface: Surface };
/**
 * The bar over a round in its own game.
 */
export type Bar = {
/**
 * The link back to the round's day.
 */
day: LabelledLink,
/**
 * The round's date, if it is of an earlier day.
 */
date: string | null,
/**
 * Names the twist, and says whether this try counts.
 */
status: string, result: TryResult | null, next: LabelledLink | null,
/**
 * The round has just ended, so `next` is what the player wants.
 */
is_over: boolean, };
export type Calendar = { streak: string, longest_streak: string,
/**
 * How many empty cells come before the first day, in a week that begins on Monday.
 */
blanks: number, days: Array<CalendarDay>, has_earlier: boolean, has_later: boolean, };
export type CalendarDay = { date: string, number: number,
/**
 * None for a day that is yet to come.
 */
link: string | null,
/**
 * Such as “7★”, or empty for a day that is unplayed.
 */
stars: string,
/**
 * What a screen reader says after the date.
 */
notes: Array<string>, counts_for_streak: boolean, is_open: boolean, is_today: boolean, };
export type Command = { "today": string } | { "report": { round: Round, report: RoundReport, is_on_screen: boolean, } } | "earlier_month" | "later_month";
/**
 * One day, for the Daily's page and the front page.
 */
export type DayView = { date: string, is_today: boolean, title: string, description: string,
/**
 * How hard the weekday is, in a word.
 */
difficulty: string,
/**
 * How the day stands against the friend whose link was opened.
 */
against_friend: string | null, rounds: Array<RoundCard>, is_begun: boolean,
/**
 * The day's stars in words, such as “7 of 12 stars”.
 */
stars: string,
/**
 * The round to play next, or None once all four scores are final.
 */
next: LabelledLink | null,
/**
 * The length of the current streak, in days.
 */
streak: number,
/**
 * A link to yesterday, while that is still worth finishing.
 */
catch_up: LabelledLink | null,
/**
 * The day to suggest besides this one: the one to catch up, or else today.
 */
other_day: LabelledLink | null,
/**
 * None until the day is begun.
 */
share: Share | null, };
export type LabelledLink = { label: string, link: string, };
export type Round = "targets" | "breakout" | "catan" | "gaia";
export type RoundCard = { game: Round, name: string,
/**
 * The name of the twist. None for a try that was played before its day had one.
 */
twist: string | null, task: string, friends_stars: number | null, result: TryResult | null, play: LabelledLink, };
export type Share = { text: string, link: string, };
export type Surface = "screen";
/**
 * The result of a first try.
 */
export type TryResult = { score: string, stars: number,
/**
 * What one more star would have taken.
 */
next_star: string | null, };
export type View = { "day": DayView } | { "calendar": Calendar } | { "bar": Bar | null };
}

export namespace file_detection {
export type BatchResult = {
/**
 * The game to show, which is the last one that accepted a file.
 */
game: string | null,
/**
 * A new menu to show.
 */
menu: Menu | null, };
export type Choice = { file: FileIndex, path: string, is_open: boolean, };
/**
 * A file's position in the list that the shell gave.
 */
export type FileIndex = number;
/**
 * The documents that the user can switch between.
 */
export type Menu = { label: string, choices: Array<Choice>, };
/**
 * A file's text is left out of the JSON, because it may have 64 MB. The shell fetches it with `take_text`.
 */
export type Step = { "read": { file: FileIndex, length: number, } } | { "open": { game: string, name: string, error_override: string | null, } } | { "offer_pictures": Array<FileIndex> } | { "restore": { name: string, } } | { "refuse": Refusal } | { "show_error": string } | { "finish": BatchResult };
}

export namespace saved_data {
/**
 * What is stored beside a world's item. `Text` is a `String` to and from the shell, and `NestedJson` in the file.
 */
export type BackupContents<Text = string> = { paused: boolean, notes: Array<Diagnostic>, imagelist: ImageList | null, sprite_frames: Array<SpriteFrame>, charts: StoredCharts | null,
/**
 * The save has its own format and version, which Gaia checks when it opens the world.
 */
save: Text, };
export type BackupFile = { text: string,
/**
 * A sentence for each part that was left out of the file.
 */
warnings: Array<string>, };
export type BackupRequest = { games: { [key in string]: StoredRows },
/**
 * The contents of the worlds, by the keys of their rows.
 */
contents: { [key in string]: BackupContents<string> },
/**
 * False if the browser failed to read a part of its storage.
 */
is_whole: boolean, };
/**
 * Has a column for each kind that is invented or has lived. Columns go by name, because kinds are renumbered when the
 * rules change.
 */
export type Census = { columns: Array<string>,
/**
 * The names of the figures that have been charted.
 */
figures: Array<string>, samples: Array<Sample>, };
/**
 * A field that is None keeps the wording of a first visit, which the page has to show without this module.
 */
export type DailyBanner = { status: string | null,
/**
 * The stars won in each of today's rounds, or None for a round that is unplayed.
 */
stars: Array<number | null>, button: LinkButton | null, };
export type Frame = {
/**
 * The frame's line in its imagelist, or None for an image that came without one.
 */
line: number | null,
/**
 * A kind or a terrain, in lower case.
 */
name: string, path: string,
/**
 * The red, green and blue of the colour to make transparent. Empty for none.
 */
transparent: Array<number>, fault: ImageFault | null, };
export type FrontPage = { daily: DailyBanner, resume_links: Array<ResumeLink>,
/**
 * The best scores for each game's card.
 */
bests: { [key in string]: Array<string> }, };
/**
 * Why a frame's picture can't be used.
 */
export type ImageFault = "missing" | "broken" | "other_format" | "too_large";
export type ImageList = { frames: Array<Frame>, warnings: Array<Diagnostic>, };
export type LinkButton = { label: string, link: string, };
export type RestoreRequest = { games: { [key in string]: StoredRows },
/**
 * Whether to add the backup's version of what has been edited here since, beside the edited one.
 */
adds_earlier_versions: boolean, };
export type RestoreResult = { writes: Array<RestoreWrite>, notice: string,
/**
 * The label of the button that adds the earlier versions, if the backup has any.
 */
offer: string | null, };
/**
 * Each world is a write of its own, so that one for which there is no room holds up no other.
 */
export type RestoreWrite = { game: string, change: Change,
/**
 * The contents of the one world that the change puts.
 */
contents: BackupContents<string> | null, };
/**
 * Leads back to something that the player left unfinished.
 */
export type ResumeLink = { game: string, label: string, link: string, };
export type Sample = { time_ms: number, delivered: number,
/**
 * One count for each column that the census had when this sample was taken.
 */
counts: Array<number>,
/**
 * The same for its figures.
 */
figures: Array<number | null>, };
export type SpriteFrame = {
/**
 * The kind or terrain that the frame shows.
 */
name: string,
/**
 * The picture's file.
 */
base64: string,
/**
 * The red, green and blue of the colour to make transparent, or empty for none.
 */
transparent: Array<number>, };
/**
 * The samples of a kept world's charts. A change to these structs needs a new version of a world's contents.
 */
export type StoredCharts = { census: Census, interval_ms: number, };
}
