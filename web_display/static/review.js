// Keeps a hand's steps and its video together: choosing a step moves the video, and playing moves the steps.

import { byId } from "./elements.js";

const video = document.querySelector("video");
const steps = [...byId("steps").querySelectorAll("button")];
const scenes = [...document.querySelectorAll(".scene")];
const cameras = [...document.querySelectorAll("[data-video]")];
const timeOf = (step) => Number(step.dataset.ms);
let current;
let startMs;
let sought;

function show(number) {
  current = Math.max(0, Math.min(number, steps.length - 1));
  steps.forEach((step, place) => { step.ariaCurrent = place === current ? "step" : null; });
  scenes.forEach((scene, place) => { scene.hidden = place !== current; });
  byId("back").disabled = current === 0;
  byId("on").disabled = current === steps.length - 1;
  const list = byId("steps");
  list.scrollTop = steps[current].offsetTop - list.clientHeight / 2;
}

function choose(number) {
  show(number);
  if (!video.duration) return;
  video.pause();
  video.currentTime = Math.max(0, Math.min((timeOf(steps[current]) - startMs) / 1000, video.duration));
  sought = video.currentTime;
}

// Several steps may share a moment, so a step that was chosen stays until the video moves on.
function follow() {
  const nowMs = startMs + video.currentTime * 1000;
  const reached = Math.max(0, steps.findLastIndex((step) => timeOf(step) <= nowMs));
  if (!(Math.abs(video.currentTime - sought) < 0.01) && reached !== current) show(reached);
  const onTheWall = Date.parse(`${steps[reached].dataset.clock}Z`) + nowMs - timeOf(steps[reached]);
  byId("video-time").value = new Date(onTheWall).toISOString().slice(0, 19).replace("T", " ");
}

async function load(camera) {
  for (const each of cameras) each.ariaPressed = each === camera;
  try {
    const answer = await fetch(camera.dataset.video);
    if (!answer.ok) throw new Error((await answer.json()).problem);
    const clip = await answer.blob();
    if (camera.ariaPressed !== "true") return;
    URL.revokeObjectURL(video.src);
    startMs = Number(answer.headers.get("X-Start-Ms"));
    video.src = URL.createObjectURL(clip);
  } catch (error) {
    sorry(error.name === "Error" ? error.message : "The video could not be fetched. Reload this page.");
  }
}

function sorry(why) {
  video.hidden = true;
  Object.assign(byId("no-video"), { hidden: false, textContent: why });
}

video.onloadedmetadata = () => {
  [video.hidden, byId("no-video").hidden] = [false, true];
  choose(current);
};
video.onerror = () => sorry("This browser cannot play H.264. The evidence holds the video as a file.");
video.ontimeupdate = follow;
steps.forEach((step, place) => { step.onclick = () => choose(place); });
for (const camera of cameras) camera.onclick = () => load(camera);
byId("back").onclick = () => choose(current - 1);
byId("on").onclick = () => choose(current + 1);
show(cameras.length ? 0 : steps.length - 1);
if (cameras.length) load(cameras[0]);
