// Draws one case's pictures on the stage, in panes that share one zoom and one centre.
const byId = (id) => document.getElementById(id);
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const stage = byId("stage");
const slider = byId("slider");
const titles = { reference: "Reference", exact: "Float normals", result: "Result", heat: "Heat map" };
const mostZoom = 128;
const gap = 6;

// A zoom of 0 fits the picture to its pane. The centre is in the picture's pixels, as are the mark and each mask:
// [x, y, width, height].
const viewer = { pictures: {}, width: 1, height: 1, mark: null, masks: [], view: "all", zoom: 0, centre: [0, 0] };

// What the result was judged against. The slider and the heat map compare it with that.
const standard = () => (viewer.pictures.exact ? "exact" : "reference");
function offered(view) {
  if (view === "slider") return viewer.pictures[standard()] && viewer.pictures.result;
  return view === "targets" ? byId("targets").childElementCount > 0 : view === "all" || viewer.pictures[view];
}
// Beside float normals, a reference that is the result would only be shown twice.
const sideBySide = () =>
  Object.keys(titles).filter(
    (role) => offered(role) && !(role === "reference" && offered("exact") && viewer.pictures.reference === viewer.pictures.result),
  );
const titleOf = (role) => (role === "heat" && offered("exact") ? "Heat map, against float normals" : titles[role]);
const currentView = () => (offered(viewer.view) ? viewer.view : "all");

// Side by side, the number of columns is the one that shows the pictures largest.
function panes() {
  const roles = currentView() === "all" ? sideBySide() : [currentView()];
  const layouts = roles.map((_, last) => {
    const columns = last + 1;
    const width = Math.floor((stage.clientWidth + gap) / columns) - gap;
    const height = Math.floor((stage.clientHeight + gap) / Math.ceil(roles.length / columns)) - gap;
    return { columns, width, height, fit: Math.min(width / viewer.width, height / viewer.height) };
  });
  const { columns, width, height, fit } = layouts.reduce((best, each) => (each.fit > best.fit ? each : best));
  const zoom = viewer.zoom || fit;
  const centre = viewer.zoom ? viewer.centre : [viewer.width / 2, viewer.height / 2];
  return roles.map((role, index) => {
    const x = (index % columns) * (width + gap);
    const y = Math.floor(index / columns) * (height + gap);
    const left = Math.round(x + width / 2 - centre[0] * zoom);
    const top = Math.round(y + height / 2 - centre[1] * zoom);
    return { role, x, y, width, height, fit, zoom, left, top };
  });
}

const dividerOf = (pane) => {
  const start = Math.max(pane.x, pane.left);
  const end = Math.min(pane.x + pane.width, pane.left + viewer.width * pane.zoom);
  return { start, end, x: Math.round(start + ((end - start) * slider.value) / 100) };
};

// A ring that clears the marked pixels, edged in black so that it shows on any colour.
function drawMark(context, pane) {
  const [x, y, width, height] = viewer.mark.map((length) => length * pane.zoom);
  const radii = [width, height].map((side) => Math.max(12, side / Math.SQRT2 + 5));
  context.beginPath();
  context.ellipse(pane.left + x + width / 2, pane.top + y + height / 2, ...radii, 0, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: "#000", lineWidth: 5 }).stroke();
  Object.assign(context, { strokeStyle: "#f0f", lineWidth: 3 }).stroke();
}

function drawMasks(context, pane) {
  for (const mask of viewer.masks) {
    const [x, y, width, height] = mask.map((length) => length * pane.zoom);
    Object.assign(context, { strokeStyle: "#000", lineWidth: 2 }).strokeRect(pane.left + x, pane.top + y, width, height);
    context.setLineDash([4, 4]);
    Object.assign(context, { strokeStyle: "#fff" }).strokeRect(pane.left + x, pane.top + y, width, height);
    context.setLineDash([]);
  }
}

function drawPicture(context, pane, role, from, to, labelAtEnd) {
  const picture = viewer.pictures[role];
  context.save();
  context.clip(new Path2D(`M${from} ${pane.y}H${to}v${pane.height}H${from}Z`));
  context.imageSmoothingEnabled = pane.zoom < 1;
  context.drawImage(picture, pane.left, pane.top, picture.width * pane.zoom, picture.height * pane.zoom);
  drawMasks(context, pane);
  if (viewer.mark) drawMark(context, pane);
  context.font = "12px system-ui, sans-serif";
  const width = context.measureText(titleOf(role)).width + 12;
  const x = labelAtEnd ? dividerOf(pane).end - width : dividerOf(pane).start;
  const y = Math.max(pane.y, pane.top);
  Object.assign(context, { fillStyle: "#000b" }).fillRect(x, y, width, 20);
  Object.assign(context, { fillStyle: "#fff" }).fillText(titleOf(role), x + 6, y + 14);
  context.restore();
}

function draw() {
  if (byId("viewer").hidden) return;
  for (const button of byId("views").children) {
    button.disabled = !offered(button.dataset.view);
    button.setAttribute("aria-pressed", button.dataset.view === currentView());
  }
  byId("views").querySelector("[data-view=exact]").hidden = !offered("exact");
  byId("views").querySelector("[data-view=targets]").hidden = !offered("targets");
  slider.hidden = currentView() !== "slider";
  byId("targets").hidden = currentView() !== "targets";
  stage.hidden = byId("under-stage").hidden = currentView() === "targets";
  if (stage.hidden) return;
  stage.classList.toggle("zoomed", viewer.zoom !== 0);
  byId("legend").hidden = !panes().some((pane) => pane.role === "heat");
  byId("zoom-fit").textContent = `${Math.round(100 * panes()[0].zoom)}%`;

  stage.width = stage.clientWidth * devicePixelRatio;
  stage.height = stage.clientHeight * devicePixelRatio;
  const context = stage.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const pane of panes()) {
    if (pane.role !== "slider") {
      drawPicture(context, pane, pane.role, pane.x, pane.x + pane.width);
      continue;
    }
    const { x } = dividerOf(pane);
    drawPicture(context, pane, standard(), 0, x);
    drawPicture(context, pane, "result", x, pane.width, true);
    Object.assign(context, { fillStyle: "#fff", shadowColor: "#000", shadowBlur: 3 });
    context.fillRect(x - 1, pane.top, 2, viewer.height * pane.zoom);
    context.fillRect(x - 4, pane.height / 2 - 18, 8, 36);
  }
}

// The pane under a point of the stage, and the place there in the picture's pixels.
function locate(x, y) {
  const pane = panes().findLast((each) => x >= each.x && y >= each.y) ?? panes()[0];
  return { pane, place: [(x - pane.left) / pane.zoom, (y - pane.top) / pane.zoom] };
}

// Keeps the picture's place under the point where it is.
function zoomBy(factor, x, y) {
  if (stage.hidden) return;
  const first = panes()[0];
  [x, y] = [x ?? first.width / 2, y ?? first.height / 2];
  const { pane, place } = locate(x, y);
  const zoom = Math.min(pane.zoom * factor, Math.max(mostZoom, pane.fit));
  viewer.zoom = zoom > pane.fit * 1.001 ? zoom : 0;
  viewer.centre = [place[0] - (x - pane.x - pane.width / 2) / zoom, place[1] - (y - pane.y - pane.height / 2) / zoom];
  panBy(0, 0);
}

function panBy(x, y) {
  if (stage.hidden) return;
  const { zoom } = panes()[0];
  viewer.centre = [clamp(viewer.centre[0] + x / zoom, 0, viewer.width), clamp(viewer.centre[1] + y / zoom, 0, viewer.height)];
  draw();
}

function readOut(event) {
  const [x, y] = locate(event.offsetX, event.offsetY).place.map(Math.floor);
  const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const levels = ["reference", "exact", "result"].filter(offered).flatMap((role) => {
    probe.clearRect(0, 0, 1, 1);
    probe.drawImage(viewer.pictures[role], -x, -y);
    const [red, green, blue, inside] = probe.getImageData(0, 0, 1, 1).data;
    return inside ? [[titles[role].toLowerCase(), red, green, blue].join(" ")] : [];
  });
  byId("readout").textContent = levels.length ? [`${x},${y}`, ...levels].join("   ") : "";
}

function showPictures(pictures, mark) {
  const all = Object.values(pictures);
  const [width, height] = ["width", "height"].map((side) => Math.max(1, ...all.map((picture) => picture[side])));
  Object.assign(viewer, { pictures, mark, width, height, zoom: 0 });
  byId("viewer").hidden = all.length === 0;
  byId("readout").textContent = "Scroll or press + to zoom, drag to pan, and point at a pixel for its levels.";
  draw();
}

function setView(view) {
  viewer.view = view;
  draw();
}

let dragging = null;
let lastPoint = [0, 0];
stage.onpointerdown = (event) => {
  const nearDivider = Math.abs(event.offsetX - dividerOf(panes()[0]).x) < 12;
  dragging = currentView() === "slider" && (nearDivider || !viewer.zoom) ? "slider" : "picture";
  lastPoint = [event.clientX, event.clientY];
  stage.setPointerCapture(event.pointerId);
  stage.onpointermove(event);
};
stage.onlostpointercapture = () => (dragging = null);
stage.onpointermove = (event) => {
  if (dragging === "slider") {
    const { start, end } = dividerOf(panes()[0]);
    slider.value = (100 * (event.offsetX - start)) / (end - start);
    draw();
  } else if (dragging) {
    // A finger has no movementX until it moves, and then not in every browser.
    panBy(lastPoint[0] - event.clientX, lastPoint[1] - event.clientY);
    lastPoint = [event.clientX, event.clientY];
  }
  readOut(event);
};
stage.onwheel = (event) => {
  event.preventDefault();
  zoomBy(2 ** clamp(-event.deltaY / 200, -1, 1), event.offsetX, event.offsetY);
  readOut(event);
};
slider.oninput = draw;
byId("views").onclick = (event) => event.target.dataset.view && setView(event.target.dataset.view);
byId("zoom-in").onclick = () => zoomBy(2);
byId("zoom-out").onclick = () => zoomBy(0.5);
byId("zoom-fit").onclick = () => zoomBy(1e-6);
new ResizeObserver(draw).observe(stage);
