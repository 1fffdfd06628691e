// The Rules tab: the choice of a kind, its picture, its cards, and new kinds.
import { all, element, showError, showTab } from "../../../shell.js";
import { faultOf } from "../decoding.js";
import { likenessMenu } from "../world.js";
import { adder, ruleCard, traitItem } from "./cards.js";
import { entryOf, entryWith, linesOf, withClause, withRule } from "./drafting.js";

/** @import { gaia } from "../../../contract.js" @import { PanelApi } from "../world.js" @import { Lines } from "./drafting.js" */

const ADVICE = "On each turn it follows the first rule that it can. Any shaded word can be changed.";

/** @param {PanelApi} api @param {() => gaia.WorldPanel | undefined} world */
function mountNewKind(api, world) {
  const form = api.find("#new-kind", HTMLFormElement);
  api.on("#new-kind", "submit", (event) => {
    event.preventDefault();
    const { name, model } = Object.fromEntries(new FormData(form));
    showError("");
    if (!api.send({ invent: { name: String(name), model: String(model) } })) return;
    form.reset();
    form.hidden = true;
    api.find("#portrait", HTMLElement).focus();
  });
  const opener = element("button", { type: "button" }, "+ New kind");
  opener.addEventListener("click", (event) => {
    // Or the page would hand the focus back to the screen.
    event.stopPropagation();
    const models = world()?.models ?? [];
    api.fill({ models: [new Option("blank", ""), ...models.map((model) => new Option(`a copy of ${model}`, model))] });
    form.hidden = !form.hidden;
    form.querySelector("input")?.focus();
  });
  return opener;
}

/** @param {PanelApi} api @param {(picture: string) => boolean} setPicture @param {(file: File) => unknown} setImage */
function mountPictures(api, setPicture, setImage) {
  const [picker, portrait] = [api.find("#pictures", HTMLElement), api.find("#portrait", HTMLElement)];
  const [emoji, file] = [api.find("#emoji", HTMLInputElement), api.find("#own-picture", HTMLInputElement)];
  const show = (/** @type {boolean} */ isShown) => {
    picker.hidden = !isShown;
    portrait.ariaExpanded = String(isShown);
    emoji.value = "";
  };
  api.on("#portrait", "click", () => show(Boolean(picker.hidden)));
  api.on("[data-show=pictures]", "click", ({ target }) => {
    const picture = target instanceof Element && target.closest("button")?.value;
    if (picture && setPicture(picture)) show(false);
  });
  api.on("#emoji", "change", () => emoji.value.trim() && setPicture(emoji.value.trim()) && show(false));
  api.on("#choose-image", "click", () => file.click());
  api.on("#own-picture", "change", () => {
    const [image] = file.files ?? [];
    file.value = "";
    show(false);
    return image && setImage(image);
  });
}

/**
 * @param {PanelApi} api @param {string} markup @param {() => gaia.WorldPanel | undefined} world
 * @param {(images: File[], command: gaia.Command) => unknown} offer
 */
export function mountWorkshop(api, markup, world, offer) {
  // The markup is our own file's.
  api.find("#workshop", HTMLElement).innerHTML = markup;
  /** Set before any card is made. @type {gaia.RulesPanel} */
  let view;
  let opened = "";
  /** What the cards were last made from. A menu that is open must outlast a change to anything else. */
  let shown = "";
  const newKind = mountNewKind(api, world);
  const isPicture = (/** @type {gaia.Clause[]} */ [first]) => first?.phrase === entryWith(view, "picture").phrase;

  /** @param {Lines} lines */
  function apply(lines) {
    showError("");
    api.fill({ rulesAdded: "" });
    if (lines.flat().length !== view.definition.lines.flat().length) opened = "";
    const isTaken = api.send({ define: { name: view.definition.name, lines } });
    // A choice that was refused, or changed nothing, must not stay in its menu.
    render();
    return isTaken;
  }

  /** @param {string} id */
  function open(id) {
    opened = opened === id ? "" : id;
    render();
  }

  function kindActions() {
    const { name } = view.definition;
    const [entry, models] = [world()?.kinds.find((kind) => kind.name === name), world()?.models ?? []];
    const place = element("button", { type: "button" }, "Place some");
    place.addEventListener("click", () => {
      showTab(api.root, "build");
      api.send({ tool: { kind: name } });
      scrollTo(0, 0);
      const [tool] = all("[data-show=kindTools] [aria-pressed=true]", api.root);
      tool?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    const discard = api.button({ discard: name }, view.is_invented ? "Delete this kind" : "Reset");
    const rule = adder({ api, view, opened, apply, open }, "do", "+ Add a rule", "Add a rule", (entry) => {
      const { lines, line } = withRule(view, entry);
      if (apply(lines)) api.find(`[data-line="${line}"]`, HTMLElement).scrollIntoView({ block: "nearest" });
    });
    return [rule, place, ...(view.is_custom ? [discard] : []), ...(entry ? [likenessMenu(api, entry, models)] : [])];
  }

  function render() {
    const bench = { api, view, opened, apply, open };
    const { lines } = view.definition;
    const places = [...lines.keys()].filter((line) => !isPicture(lines[line] ?? []));
    const rules = places.filter((line) => entryOf(view, lines[line]?.[0]).section !== "trait");
    const traits = places.filter((line) => !rules.includes(line)).map((line) => traitItem(bench, line));
    const addTrait = (/** @type {gaia.PhraseEntry} */ entry) => apply(withClause(view, lines.length, entry));
    api.fill({
      advice: rules.length > 0 ? ADVICE : "It has no rules yet, so it stands still.",
      rules: rules.map((line) => ruleCard(bench, line, rules)),
      traits: [...traits, element("li", {}, adder(bench, "trait", "+ Add a trait", "Add a trait", addTrait))],
      kindActions: kindActions(),
    });
  }

  mountPictures(
    api,
    (picture) => {
      const others = linesOf(view).filter((line) => !isPicture(line));
      return apply([[{ phrase: entryWith(view, "picture").phrase, terms: [picture] }], ...others]);
    },
    async (image) => {
      const [{ name }, fault] = [view.definition, await faultOf(image)];
      showError(fault ? `${image.name} can't be used: ${fault}.` : "");
      return fault ?? offer([image], { own_picture: name });
    },
  );

  return {
    /** @param {gaia.RulesPanel} next */
    show(next) {
      const [{ name }, isFirst] = [next.definition, !shown];
      if (shown === JSON.stringify(next)) return;
      if (isFirst || view.definition.name !== name) opened = "";
      [view, shown] = [next, JSON.stringify(next)];
      const study = (/** @type {string} */ kind) =>
        api.button({ study: kind }, api.icon({ kind }), element("span", {}, kind));
      const choice = (/** @type {string} */ art) =>
        element("button", { type: "button", value: art, title: art, "aria-label": art }, api.icon({ art }));
      const strip = api.find("[data-show=studies]", HTMLElement);
      const { scrollLeft } = strip;
      api.fill({
        studies: [newKind, ...view.kinds.map(study)],
        studied: name,
        studiedIcon: [api.icon({ kind: name })],
      });
      // The sheet begins with the courses' casts, which a new kind is least likely to want.
      const casts = view.pictures.indexOf("wolf");
      if (isFirst)
        api.fill({ pictures: [...view.pictures.slice(casts), ...view.pictures.slice(0, casts)].map(choice) });
      api.choose({ study: name });
      const { offsetLeft, offsetWidth } = api.find("[data-show=studies] [aria-pressed=true]", HTMLElement);
      strip.scrollLeft = Math.min(offsetLeft, Math.max(scrollLeft, offsetLeft + offsetWidth - strip.clientWidth));
      render();
    },

    /** Marks the rule that the selected creature is following. @param {gaia.Selection | null} selected */
    mark(selected) {
      const line = shown && selected?.kind === view.definition.name ? selected.line : null;
      for (const card of all("[data-line]", api.root))
        card.ariaCurrent = card.dataset.line === `${line}` ? "step" : null;
    },
  };
}
