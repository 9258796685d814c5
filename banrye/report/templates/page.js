const search = document.getElementById("search");
const filter = document.getElementById("filter");
const texts = (element, selector) =>
  [...element.querySelectorAll(selector)].map((part) => part.textContent.toLowerCase());
const items = [...document.querySelectorAll("[data-words]")].map((element) => ({
  element,
  words: [element.dataset.words.toLowerCase(), ...texts(element, ".words")].join(" "),
  tags: texts(element, ".tag").map(asWord),
}));
const cards = [...document.querySelectorAll("article")];

function asWord(tag) {
  return "tag:" + tag.replaceAll(/\s+/g, "-");
}

function update() {
  const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const part of document.querySelectorAll("[data-problem]")) {
    part.hidden = filter.value !== "" && part.dataset.problem !== filter.value;
  }
  for (const { element, words, tags } of items) {
    const fits = (word) => (word.startsWith("tag:") ? tags : words).includes(word);
    // The overview names the files that pass, so only a search needs a line for each.
    element.hidden ||= !wanted.every(fits) || (element.matches(".passed") && !wanted.length);
  }
  document.getElementById("overview")?.toggleAttribute("hidden", wanted.length > 0);
  const results = document.getElementById("results");
  results?.toggleAttribute("hidden", !results.querySelector("[data-words]:not([hidden])"));
  const shown = cards.filter((card) => !card.hidden).length;
  document.getElementById("count").textContent =
    shown < cards.length ? `${shown} of ${cards.length} cases` : "";
}

// The address holds the search, so that a reload or a step back shows the same list.
function keepInAddress(hash = "") {
  const given = Object.entries({ q: search.value, problem: filter.value }).filter(([, x]) => x);
  const query = given.length ? `?${new URLSearchParams(given)}` : "";
  history.replaceState(null, "", location.href.split(/[?#]/)[0] + query + hash);
  update();
}

// A link must reach its target also when a search has hidden that, or it is folded.
function followAddress() {
  const query = new URLSearchParams(location.search);
  search.value = query.get("q") ?? "";
  filter.value = query.get("problem") ?? "";
  update();
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (target?.closest("[hidden]")) {
    search.value = filter.value = "";
    keepInAddress(location.hash);
  }
  target?.closest("details")?.setAttribute("open", "");
  // Cards are laid out only when they come into view, so a remembered position means another.
  history.scrollRestoration = target ? "manual" : "auto";
  target?.scrollIntoView();
}

async function copy(button) {
  const input = button.closest("article").querySelector(".input");
  try {
    await navigator.clipboard.writeText(input.textContent);
    button.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(input);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

// A drawing that is too wide opens at its marked cells, and says that it scrolls.
const drawings = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const spare = target.scrollWidth - target.clientWidth;
    target.scrollLeft = target.dataset.focus * target.scrollWidth - target.clientWidth / 2;
    target.closest("figure").querySelector(".more").hidden = spare < 2;
  }
});
document.querySelectorAll("[data-focus]").forEach((drawing) => drawings.observe(drawing));

search.addEventListener("input", () => keepInAddress());
filter.addEventListener("change", () => keepInAddress());
addEventListener("popstate", followAddress);
addEventListener("pageshow", followAddress);
addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) {
    copy(target);
  } else if (target.matches(".tag")) {
    history.pushState(null, "");
    search.value = asWord(target.textContent);
    keepInAddress();
    scrollTo(0, 0);
  }
});
