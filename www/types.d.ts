// What the shell and a game's panel know of each other. What crosses to the core is in contract.d.ts, which is generated.

export interface Contract {
  command: unknown;
  view: unknown;
  surface: unknown;
}

/** A function for each variant of one of the core's enums, taking what that variant carries. */
export type Handlers<Enum> = {
  [Variant in Enum as Variant extends string ? Variant : keyof Variant]: (
    data: Variant extends string ? undefined : Variant[keyof Variant],
  ) => unknown;
};

/** The default export of `games/NAME/panel.js`. */
export interface Panel<C extends Contract> {
  /** What the screen is, for screen readers. */
  label: string;
  /** Whether the keys go to the game only while the screen has the focus, and not from anywhere on the page. */
  keysNeedFocus?: boolean;
  /** Whether the screen zooms with a pinch, and whether with a plain wheel too. */
  zooms?: "pinch" | "wheel";
  /** Whether the newest finger on the screen steers. Otherwise the first one does, until it lifts. */
  newestFingerLeads?: boolean;
  /** Connects a new copy of the panel's HTML. Called each time that the game starts. */
  mount(api: import("./panel-api.js").PanelApi<C>): Mounted<C>;
}

export interface Mounted<C extends Contract> {
  views: Handlers<C["view"]>;
  /** Runs when rows of the game have arrived, or a write of its has failed or at last worked. */
  storageChanged?(): void;
  /** Finishes any storing that a blur has left to go on in the background. */
  storeNow?(): void;
  /** Runs before each frame while the game is active, for input that must be polled. */
  beforeFrame?(): void;
  /** Runs before each visit, which waits for it. */
  prepare?(): Promise<unknown>;
  /** Takes the pictures that came with the files. Returns whether it had a use for them. */
  takePictures?(pictures: Upload[]): Promise<boolean>;
  /** Only the Daily has this. It takes a game's report on a Daily round. */
  takeReport?(game: string, report: import("./contract.js").RoundReport, isOnScreen: boolean): void;
}

export interface Upload {
  path: string;
  file: File;
}

/** A button beside an error, such as “Try again”. */
export interface ErrorAction {
  label: string;
  action(): unknown;
}
