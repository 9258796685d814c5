const search = document.getElementById("search");
const filter = document.getElementById("filter");
const cards = [...document.querySelectorAll("article")].map((element) => ({
  element,
  words: [...element.querySelectorAll(".words")].map((part) => part.textContent).join(" ").toLowerCase(),
}));

function update() {
  const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const part of document.querySelectorAll("[data-problem]")) {
    part.hidden = filter.value !== "" && part.dataset.problem !== filter.value;
  }
  for (const { element, words } of cards) {
    element.hidden ||= !wanted.every((word) => words.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = wanted.length > 0;
  }
  const shown = cards.filter(({ element }) => !element.hidden).length;
  document.getElementById("count").textContent =
    shown < cards.length ? `${shown} of ${cards.length} cases` : "";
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

// A link must reach its target also when a search has hidden that, or it is folded.
function reveal() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (target?.closest("[hidden]")) {
    search.value = filter.value = "";
    update();
  }
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView();
}

search.addEventListener("input", update);
filter.addEventListener("change", update);
addEventListener("hashchange", reveal);
addEventListener("load", reveal);
addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) {
    copy(target);
  } else if (target.matches(".tag")) {
    search.value = target.textContent;
    update();
    scrollTo(0, 0);
  }
});
