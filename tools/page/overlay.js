// Colours the cells in which the adapter says the walls, the snake and the food are.
// The grid is in code.css.

const overlay = document.querySelector("#overlay");
const COLOURS = { wall: "#e0282870", snake: "#ffd86690", head: "#ff9500a0", food: "#1565c070" };

function drawOverlay(state) {
  const pen = overlay.getContext("2d");
  pen.clearRect(0, 0, overlay.width, overlay.height);
  if (!state) return;
  const side = overlay.width / 28;
  const top = overlay.height - state.size[1] * side; // a field with fewer rows has a bar above it
  const cells = { wall: state.walls.flat(), snake: state.snake, head: [state.head], food: state.food ? [state.food] : [] };
  for (const [kind, places] of Object.entries(cells)) {
    pen.fillStyle = COLOURS[kind];
    for (const [column, row] of places) pen.fillRect(column * side, top + row * side, side, side);
  }
}
