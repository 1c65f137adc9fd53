// The list of cases, its filter, the theme and the keyboard. It follows viewer.js and film.js in one module.
const cases = [...document.querySelectorAll("article")].map((article) => {
  const name = article.querySelector("h2").textContent;
  const finding = article.querySelector("pre").textContent;
  const link = byId("list").appendChild(document.createElement("li")).appendChild(document.createElement("a"));
  Object.assign(link, { href: `#${encodeURIComponent(name)}`, className: article.className, title: name });
  link.appendChild(document.createElement("b")).textContent = name;
  link.appendChild(document.createElement("small")).textContent = finding.split("\n")[0];
  return { article, link, name, text: `${name} ${finding}`.toLowerCase(), passed: article.className === "passed" };
});
const listed = () => cases.filter((each) => !each.link.hidden);
const numbersIn = (text) => text.split(",").map(Number);
let selected = null;

async function select(chosen) {
  selected = chosen;
  for (const each of cases) {
    each.article.hidden = each !== chosen;
    each.link.setAttribute("aria-current", each === chosen);
  }
  if (!chosen) return showFilm({}, null, [1, 1, 0]);
  chosen.link.scrollIntoView({ block: "nearest" });

  // Only the selected case's pictures are ever decoded.
  const pictures = {};
  for (const source of chosen.article.querySelectorAll("link")) {
    const picture = (pictures[source.dataset.role] = new Image());
    await new Promise((onload, onerror) => Object.assign(picture, { onload, onerror, src: source.href }));
  }
  if (selected !== chosen) return;
  if (pictures.reference) pictures.result ??= pictures.reference;
  Object.assign(byId("save"), { href: pictures.result?.src ?? "", download: `${chosen.name}.png` });
  const { mark, masks, film: layout } = chosen.article.dataset;
  viewer.masks = masks.split(" ").filter(Boolean).map(numbersIn);
  byId("targets").replaceChildren(chosen.article.querySelector("template").content.cloneNode(true));
  showFilm(pictures, mark ? numbersIn(mark) : null, numbersIn(layout));
  byId("viewer").dataset.case = chosen.name;
}

// Selects it, and has the address name it, without a step in the history.
function visit(chosen) {
  history.replaceState(null, "", chosen?.link.hash ?? "#");
  select(chosen);
}

function step(by) {
  const next = listed()[listed().indexOf(selected) + by];
  if (!next) return;
  visit(next);
  if (document.activeElement !== byId("filter")) next.link.focus({ preventScroll: true });
}

function narrowList() {
  const words = byId("filter").value.toLowerCase().split(/[\s*]+/);
  for (const each of cases)
    each.link.hidden = (byId("failures-only").checked && each.passed) || !words.every((word) => each.text.includes(word));
  byId("none").hidden = listed().length > 0;
}

function filter() {
  narrowList();
  if (!listed().includes(selected)) visit(listed()[0]);
}

// Back, or a pasted link, may name a case that the filter hides.
function followAddress() {
  const named = cases.find((each) => each.link.hash === location.hash);
  if (named?.link.hidden) {
    byId("filter").value = "";
    byId("failures-only").checked = false;
    narrowList();
  }
  select(named ?? listed()[0]);
}

// The clipboard's own interface is missing from a page that is served without HTTPS.
function copy(button) {
  getSelection().selectAllChildren(button.previousElementSibling);
  if (!document.execCommand("copy")) return;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

function slide(by) {
  slider.value = Number(slider.value) + by;
  setView("slider");
}

const setDark = (dark) => (document.documentElement.dataset.theme = dark ? "dark" : "light");
const keys = {
  j: () => step(1),
  k: () => step(-1),
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  ArrowLeft: () => slide(-5),
  ArrowRight: () => slide(5),
  ShiftArrowLeft: () => panBy(-60, 0),
  ShiftArrowRight: () => panBy(60, 0),
  ShiftArrowUp: () => panBy(0, -60),
  ShiftArrowDown: () => panBy(0, 60),
  "+": () => byId("zoom-in").click(),
  "=": () => byId("zoom-in").click(),
  "-": () => byId("zoom-out").click(),
  0: () => byId("zoom-fit").click(),
  "/": () => byId("filter").select(),
  f: () => byId("failures-only").click(),
  Escape: () => {
    Object.assign(byId("filter"), { value: "" }).blur();
    filter();
  },
  p: () => byId("play").click(),
  ",": () => pauseAndStep(-1),
  ".": () => pauseAndStep(1),
  t: () => byId("theme").click(),
  ...Object.fromEntries([...byId("views").children].map((button, index) => [index + 1, () => button.click()])),
};

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === byId("filter") && !["ArrowUp", "ArrowDown", "Escape"].includes(event.key)) {
    if (event.key === "Enter") event.target.blur();
    return;
  }
  const action = (event.shiftKey && keys[`Shift${event.key}`]) || keys[event.key];
  if (!action) return;
  event.preventDefault();
  action();
};
byId("filter").oninput = byId("failures-only").oninput = filter;
byId("theme").onclick = () => setDark(document.documentElement.dataset.theme !== "dark");
for (const button of document.querySelectorAll(".copy")) button.onclick = () => copy(button);
window.onhashchange = followAddress;

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.onchange = () => setDark(darkSystem.matches);
darkSystem.onchange();
followAddress();
