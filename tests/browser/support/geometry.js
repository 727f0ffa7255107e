// Where cells lie, worked out from the rules' own description of the boards. Lengths are in rows; y runs down.

export const plus = (one, other) => ({ x: one.x + other.x, y: one.y + other.y });
export const times = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
export const minus = (one, other) => plus(one, times(other, -1));
export const mean = (points) => times(points.reduce(plus), 1 / points.length);
export const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** Clockwise on the screen. */
export function turned({ x, y }, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A shape is told by a point towards each corner of each cell, this far from its centre. */
const CORNER_REACH = 0.3;

export function gridOf(game) {
  const side = game.includes("Trigon") ? (game.includes("Three") ? 8 : 9) : 0;
  const centre = (cell) => {
    const [, letters, row] = cell.match(/([a-z]+)(\d+)/);
    const [x, y] = [[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1, row - 1];
    if (!side) return { x: x + 0.5, y: -y - 0.5 };
    return { x: (x + 1) / Math.sqrt(3), y: -y - ((x + y + side) % 2 ? 2 / 3 : 1 / 3) };
  };
  const corners = (at) => {
    const angles = !side ? [45, 135, 225, 315] : -at.y % 1 > 0.5 ? [60, 180, 300] : [0, 120, 240];
    return angles.map((degrees) => plus(at, turned({ x: 0, y: -CORNER_REACH }, degrees)));
  };
  const centres = (cells) => cells.split(",").map(centre);
  return { turns: side ? 6 : 4, centres, shape: (cells) => centres(cells).flatMap(corners) };
}

function isSameShape(one, other) {
  const shift = minus(mean(other), mean(one));
  const matches = (point) => other.some((it) => Math.hypot(it.x - point.x - shift.x, it.y - point.y - shift.y) < 0.1);
  return one.length === other.length && one.every(matches);
}

/** The fewest presses, a flip and then turns, that make the one shape lie like the other. */
export function twistBetween(from, to, turns) {
  for (const steps of [0, 1, -1, 2, -2, 3]) {
    for (const flip of [false, true]) {
      const twisted = from.map(({ x, y }) => turned({ x: flip ? -x : x, y }, (steps * 360) / turns));
      if (isSameShape(twisted, to)) return { flip, steps };
    }
  }
  return null;
}

/** The shape of a drawn piece, from the path of its studs. */
export function shapeOfPath(data) {
  const corners = (stud) => [...stud.matchAll(/Q(-?\d+) (-?\d+)/g)].map(([, x, y]) => ({ x: x / 100, y: y / 100 }));
  return data.split("Z").filter(Boolean).map(corners).flatMap((points) => {
    const spokes = points.map((point) => minus(point, mean(points)));
    return spokes.map((spoke) => plus(mean(points), times(spoke, CORNER_REACH / Math.hypot(spoke.x, spoke.y))));
  });
}
