// The Rules tab: the choice of a kind, its picture, its cards, and new kinds.
import { all, element, showError, showTab } from "../../../shell.js";
import { templateMenu } from "../world.js";
import { addMenu, ruleCard, traitItem } from "./cards.js";
import { watchPresses } from "./press.js";

/** @import { gaia } from "../../../contract.js" @import { PanelApi } from "../world.js" */

/** @param {PanelApi} api @param {() => gaia.WorldPanel | undefined} world */
function mountNewKind(api, world) {
  const form = api.find("#new-kind", HTMLFormElement);
  api.on("#new-kind", "submit", (event) => {
    event.preventDefault();
    const { name, template } = Object.fromEntries(new FormData(form));
    showError("");
    if (!api.send({ invent: { name: String(name), template: String(template) } })) return;
    form.reset();
    form.hidden = true;
    api.find("#change-picture", HTMLElement).focus();
  });
  const opener = element("button", { type: "button" }, "+ New kind");
  opener.addEventListener("click", (event) => {
    // Otherwise the page would hand the focus back to the screen.
    event.stopPropagation();
    const templates = world()?.templates ?? [];
    api.fill({
      templates: [
        new Option("blank", ""),
        ...templates.map((template) => new Option(`a copy of ${template}`, template)),
      ],
    });
    form.hidden = !form.hidden;
    form.querySelector("input")?.focus();
  });
  return opener;
}

/** @param {PanelApi} api @param {(picture: string) => boolean} setPicture @param {(file: File) => unknown} setImage */
function mountPictures(api, setPicture, setImage) {
  const picker = api.find("#pictures", HTMLElement);
  const opener = api.find("#change-picture", HTMLElement);
  const emoji = api.find("#emoji", HTMLInputElement);
  const file = api.find("#own-picture", HTMLInputElement);
  const show = (/** @type {boolean} */ isShown) => {
    picker.hidden = !isShown;
    opener.ariaExpanded = String(isShown);
    emoji.value = "";
  };
  api.on("#change-picture", "click", () => show(Boolean(picker.hidden)));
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
 * @param {(kind: string, image: File) => unknown} useOwnImage
 */
export function mountRuleEditor(api, markup, world, useOwnImage) {
  // The markup is our own file's, so it is safe as HTML.
  api.find("#rule-editor", HTMLElement).innerHTML = markup;
  /** Set before any card is made. @type {gaia.RulesPanel} */
  let view;
  let openSlider = "";
  /** The view that the cards were last made from, as JSON. An open menu must outlast a change to anything else. */
  let shown = "";
  const newKindButton = mountNewKind(api, world);
  const afterPress = watchPresses(api.root);

  /** Returns whether the core took the edit. @param {gaia.CardEdit} edit */
  function apply(edit) {
    showError("");
    afterPress(() => api.fill({ rulesAdded: false }));
    const before = view;
    const isTaken = api.send({ edit_rules: { kind: view.name, edit } });
    if (view.clause_count !== before.clause_count) openSlider = "";
    // A choice that was refused, or changed nothing, must not stay in its menu.
    afterPress(render);
    return isTaken;
  }

  /** @param {string} id */
  function toggleSlider(id) {
    openSlider = openSlider === id ? "" : id;
    render();
  }

  /** @param {import("./cards.js").Editor} editor */
  function kindActions(editor) {
    const { name } = view;
    const place = element("button", { type: "button" }, "Place some");
    place.addEventListener("click", () => {
      showTab(api.root, "build");
      api.send({ tool: { kind: name } });
      scrollTo(0, 0);
      const [tool] = all("[data-show=kindTools] [aria-pressed=true]", api.root);
      tool?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    /** @type {HTMLElement[]} */
    const actions = [];
    if (view.owner !== "world")
      actions.push(addMenu(editor, "do", "+ Add a rule", "Add a rule", (phrase) => ({ add_rule: phrase })));
    if (view.owner === "kind") actions.push(place);
    const discard = api.button({ discard: name }, view.is_invented ? "Delete this kind" : "Reset");
    discard.toggleAttribute("data-once");
    if (view.is_custom) actions.push(discard);
    const entry = world()?.kinds.find((kind) => kind.name === name);
    if (entry) actions.push(templateMenu(api, entry, world()?.templates ?? []));
    return actions;
  }

  function render() {
    const editor = { api, view, openSlider, toggleSlider, apply };
    const addTrait = addMenu(editor, "trait", "+ Add a trait", "Add a trait", (phrase) => ({ add_trait: phrase }));
    api.fill({
      advice: view.advice,
      isKind: view.owner === "kind",
      hasTraits: view.owner !== "empty_cell",
      rules: view.rules.map((card, index) => ruleCard(editor, card, index)),
      traits: [...view.traits.map((card) => traitItem(editor, card)), element("li", {}, addTrait)],
      kindActions: kindActions(editor),
    });
  }

  /** Lists the kinds, and scrolls no further than it must to keep the chosen one in sight. */
  function renderKinds() {
    const button = (/** @type {string} */ kind) =>
      api.button({ show_rules: kind }, api.icon({ kind }), element("span", {}, kind));
    const strip = api.find("[data-show=kindChips]", HTMLElement);
    const { scrollLeft } = strip;
    api.fill({
      kindChips: [newKindButton, ...view.kinds.map(button)],
      shownKind: view.name,
      shownKindIcon: [api.icon({ kind: view.name })],
    });
    api.choose({ show_rules: view.name });
    const { offsetLeft, offsetWidth } = api.find("[data-show=kindChips] [aria-pressed=true]", HTMLElement);
    strip.scrollLeft = Math.min(offsetLeft, Math.max(scrollLeft, offsetLeft + offsetWidth - strip.clientWidth));
  }

  /** @param {string} art */
  function pictureButton(art) {
    return element("button", { type: "button", value: art, title: art, "aria-label": art }, api.icon({ art }));
  }

  api.on("#draw-kind", "click", () => api.send({ open_drawing: { kind: view.name } }));
  mountPictures(
    api,
    (picture) => apply({ set_picture: picture }),
    (image) => {
      showError("");
      return useOwnImage(view.name, image);
    },
  );

  return {
    /** @param {gaia.RulesPanel} next */
    show(next) {
      const json = JSON.stringify(next);
      if (json === shown) return;
      if (!shown) api.fill({ pictures: next.pictures.map(pictureButton) });
      else if (view.name !== next.name) openSlider = "";
      view = next;
      shown = json;
      afterPress(renderKinds);
      afterPress(render);
    },

    /** @param {number} line */
    scrollToRule(line) {
      api.find(`[data-line="${line}"]`, HTMLElement).scrollIntoView({ block: "nearest" });
    },

    /** Marks the rule that the selected creature is following. @param {gaia.Selection | null} selected */
    markFollowedRule(selected) {
      const line = shown && selected?.kind === view.name ? selected.line : null;
      for (const card of all("[data-line]", api.root))
        card.ariaCurrent = card.dataset.lineInForce === `${line}` ? "step" : null;
    },
  };
}
