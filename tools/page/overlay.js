// Draws the trail's arrows and the walls' cells over the LCD. The grid is in code.css.

const overlay = document.querySelector("#overlay");
const ARROWS = { UP: -90, DOWN: 90, LEFT: 180, RIGHT: 0 }; // degrees
const ARROW = new Path2D("M -9 -2.5 H 0 V -8 L 10 0 L 0 8 V 2.5 H -9 Z");

function drawOverlay(cells) {
  const pen = overlay.getContext("2d");
  const size = overlay.width / 28;
  pen.resetTransform();
  pen.clearRect(0, 0, overlay.width, overlay.height);
  for (const [x, y, what] of cells) {
    pen.setTransform(1, 0, 0, 1, (x / 3 + 0.5) * size, (y / 3 + 0.5) * size);
    pen.fillStyle = what in ARROWS ? "#ffd866" : "#e0282870";
    if (what in ARROWS) {
      pen.rotate((ARROWS[what] * Math.PI) / 180);
      pen.fill(ARROW);
      pen.stroke(ARROW);
    } else {
      pen.fillRect(-size / 2, -size / 2, size, size);
    }
  }
}
