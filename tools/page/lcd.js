// Paints the simulated LCD on the canvas.

const BACKGROUND = [178, 199, 160];
const INK = [32, 43, 34];
const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d");
const image = context.createImageData(canvas.width, canvas.height);

function shade(darkness) {
  const amount = Math.min(1, Math.max(0, darkness));
  return [...BACKGROUND.map((clear, i) => clear + (INK[i] - clear) * amount), 255];
}

// `hex` is the contrast byte, then the LCD's 504 bytes.
function paint(hex) {
  const byteAt = (i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  // Too little contrast fades the dark pixels, and too much darkens the clear ones.
  const dark = shade((byteAt(0) - 26) / 28);
  const clear = shade((byteAt(0) - 68) / 40);
  for (let i = 0; i < 504; i++) {
    const column = byteAt(i + 1);
    for (let bit = 0; bit < 8; bit++) {
      const y = Math.floor(i / 84) * 8 + bit;
      image.data.set((column >> bit) & 1 ? dark : clear, 4 * (y * 84 + (i % 84)));
    }
  }
  context.putImageData(image, 0, 0);
}
