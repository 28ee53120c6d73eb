// A page opened from disk may load neither modules nor workers, so it stays as it is.
if (location.protocol !== "file:") {
  if (document.querySelector(".live-board")) import("./live-board.js");
  if (document.querySelector(".tag_exercise .data")) import("./live-exercise.js");
}
