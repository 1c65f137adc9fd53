// Plays a case's frames. Its pictures hold them one below another, and the viewer is given one frame of each.
const film = { strips: {}, frames: 1, height: 1, firstNumber: 0, mark: null, timer: null };
// Slow enough to tell one frame from the next, and below the three flashes a second that can cause seizures.
const millisecondsPerFrame = 200;

// A reference of another size is shown whole.
function frameOf(strip, index) {
  if (film.frames === 1 || strip.height !== film.frames * film.height) return strip;
  const frame = new OffscreenCanvas(strip.width, film.height);
  frame.getContext("2d").drawImage(strip, 0, -index * film.height);
  return frame;
}

const markedFrame = () => (film.mark && film.frames > 1 ? Math.floor(film.mark[1] / film.height) : 0);

function sliceAt(index) {
  byId("frame").value = index;
  byId("frame-number").textContent = `frame ${film.firstNumber + index}`;
  const frames = new Map(Object.values(film.strips).map((strip) => [strip, frameOf(strip, index)]));
  const pictures = Object.fromEntries(Object.entries(film.strips).map(([role, strip]) => [role, frames.get(strip)]));
  const [x, y, width, height] = film.mark ?? [];
  return { pictures, mark: film.mark && index === markedFrame() ? [x, y - index * film.height, width, height] : null };
}

function stepFrame(by) {
  Object.assign(viewer, sliceAt((Number(byId("frame").value) + by + film.frames) % film.frames));
  draw();
}

function setPlaying(playing) {
  clearInterval(film.timer);
  film.timer = playing && film.frames > 1 ? setInterval(stepFrame, millisecondsPerFrame, 1) : null;
  byId("play").setAttribute("aria-pressed", film.timer !== null);
}

function pauseAndStep(by) {
  setPlaying(false);
  stepFrame(by);
}

// Starts paused, at the frame that the finding names.
function showFilm(strips, mark, [frames, height, firstNumber]) {
  Object.assign(film, { strips, mark, frames, height, firstNumber });
  setPlaying(false);
  byId("film").hidden = frames === 1;
  byId("frame").max = frames - 1;
  const first = sliceAt(markedFrame());
  showPictures(first.pictures, first.mark);
}

byId("play").onclick = () => setPlaying(film.timer === null);
byId("frame").oninput = () => pauseAndStep(0);
