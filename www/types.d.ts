// The shapes that cross between the core and the shell. The Rust side of each view is its game's panel module.

export interface Panel {
  title: string;
  /** A line for the front page. */
  pitch: string;
  /** What the screen is, for screen readers. */
  label: string;
  /** Whether the keys go to the game only while the screen has the focus, and not from anywhere on the page. */
  keysNeedFocus?: boolean;
  /** Whether the screen zooms with a pinch, and whether with a plain wheel too. */
  zooms?: "pinch" | "wheel";
  /** Wires the panel up, once. Returns what to do with each of the game's views. */
  mount(root: HTMLElement): Record<string, (view: never) => void>;
  /** Runs before each visit. */
  prepare?(): Promise<void>;
  /** Stores the game's data, where the usual place won't do. */
  keep?(game: string): void;
  beforeOpen?(): void;
  /** Takes the images that came with the files. Returns whether it had a use for them. */
  takeImages?(images: Upload[]): Promise<boolean>;
}

export interface Upload {
  path: string;
  file: File;
}

export interface Tone {
  wave: OscillatorType;
  from_hz: number;
  to_hz: number;
  ms: number;
  delay_ms: number;
}

export type Effect =
  | "keep"
  | { redraw: string }
  | { view: [string, never] }
  | { sound: Tone }
  | { announce: string }
  | { download: [string, string] };

export interface Warning {
  line: number | null;
  message: string;
}

export interface TargetsView {
  phase: string;
  mode: string;
  best: number | null;
  score_to_beat: number | null;
  is_new_best: boolean;
  challenge: string | null;
  summary: null | {
    score: number;
    clicks: number;
    accuracy_percent: number | null;
    ms_between_hits: number | null;
    best_streak: number;
    sizes: { hit: number; appeared: number }[];
  };
}

export interface BreakoutView {
  can_pause: boolean;
  paused: boolean;
  difficulty: string;
  level: number;
  author: string;
  titles: string[];
  level_count: number;
  opened: { file_name: string; warnings: Warning[] } | null;
  best: number;
  result: number | null;
  score_to_beat: number | null;
  challenge: string | null;
}

export interface Place {
  spot: number;
  id: string;
  name: string;
}

export interface SpotRow {
  place: Place;
  rank: number;
  stands_out: boolean;
  cards: number[];
  margins: number[];
  pips: number[];
}

export interface Remaining {
  resources: number[];
  numbers: number[];
  harbours: number[];
  blank_tiles: number;
  unnumbered_tiles: number;
  surplus: string[];
}

export interface CatanView {
  rolls: number;
  layout: string | null;
  tiles: number;
  spots: number;
  leaders: { good: string; most: Place[]; cards: number; best: Place[]; pips: number; supply: number }[];
  standouts: Place[];
  table: SpotRow[];
  sorted_by: unknown;
  ascending: boolean;
  remaining: Remaining;
  typed: string;
  can_undo: boolean;
  link: string;
}

export interface Choice {
  places: Place[];
  score: { production: number; variety: number; scarcity: number; harbour: number };
  road: string | null;
}

export interface AdviceView {
  players: number;
  seat: number | null;
  placed: number;
  picks: Choice[];
  pairs: Choice[];
  pair: Choice;
  spread: number[];
  means: number[];
  robber: number | null;
  tile_names: string[];
  spot_names: string[];
}

export interface WorldView {
  serial: number;
  name: string;
  is_own: boolean;
  summary: string;
  warnings: Warning[];
  renewal: boolean;
  kinds: { kind: number; name: string; purpose: string; role: string | null; can_place: boolean }[];
  terrains: string[];
  can_undo: boolean;
  can_redo: boolean;
  previous: string | null;
}

export interface ReadingsView {
  clock: string;
  delivered: number;
  paused: boolean;
  quarters: number;
  managed_speed: number | null;
  counts: number[];
  idle: string | null;
  has_player: boolean;
  selected: string | null;
  following: boolean;
}

export interface ImageList {
  frames: { line: number; name: string; path: string; transparent: number[] }[];
  warnings: Warning[];
}

/** A frame of an author's own sprite, as its file was. */
export interface Costume {
  name: string;
  bytes: ArrayBuffer;
  transparent: number[];
}

export interface WorldEntry {
  version: number;
  key: string;
  name: string;
  savedAt: number;
}
