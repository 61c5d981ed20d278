// Draws the trail's arrows and the walls' cells over the LCD. The grid is in code.css.

const overlay = document.querySelector("#overlay");
const ARROWS = { UP: -90, DOWN: 90, LEFT: 180, RIGHT: 0 }; // degrees
const ARROW = new Path2D("M -9 -2.5 H 0 V -8 L 10 0 L 0 8 V 2.5 H -9 Z");

function drawOverlay({ trail, ways, walls }) {
  const pen = overlay.getContext("2d");
  const size = overlay.width / 28;
  pen.clearRect(0, 0, overlay.width, overlay.height);
  for (let cell = 0; cell < 28 * 16; cell++) {
    if (!walls[cell] && !trail[cell]) continue;
    pen.setTransform(1, 0, 0, 1, ((cell % 28) + 0.5) * size, (Math.floor(cell / 28) + 0.5) * size);
    pen.fillStyle = "#e0282870";
    if (walls[cell]) pen.fillRect(-size / 2, -size / 2, size, size);
    if (ways[trail[cell]] in ARROWS) {
      pen.rotate((ARROWS[ways[trail[cell]]] * Math.PI) / 180);
      pen.fillStyle = "#ffd866";
      pen.strokeStyle = "#000";
      pen.fill(ARROW);
      pen.stroke(ARROW);
    }
  }
  pen.resetTransform();
}
