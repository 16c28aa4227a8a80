import assert from "node:assert/strict";
import { test } from "node:test";
import { partitionOf } from "../../../../gda_ui/stage/js/math/partition.js";
import { decider } from "../../../../gda_ui/stage/js/math/rule.js";
import { previewBoundary } from "../../../../gda_ui/stage/js/math/tracing.js";
import { assertClose, CAMERA, gaussian, rule } from "./support.js";

const PAIR = [gaussian([-1, 0]), gaussian([1, 0])];
const THREE = [gaussian([-2, 0]), gaussian([2, 0], { cov: [2, 0.5, 1] }), gaussian([0, 2], { prior: 0.2 })];
const TABLE = [
  [0, 4, 1],
  [6, 0.5, 1],
  [2, 9, 0],
];

/** The decisions along the x axis, with the x of each change between them. */
function decisionsOnAxis(classes, changes) {
  const found = partitionOf(classes, rule(changes), CAMERA).scanRow(200, 400);
  return found.map((value, n) => (n % 2 ? CAMERA.toPlane([value, 200])[0] : value));
}

/** R(decision | x) for `THREE` and `TABLE`, straight from the definition. */
function risksAt([x, y]) {
  const joints = THREE.map(({ mean, cov: [a, b, c], prior }) => {
    const [u, v, det] = [x - mean[0], y - mean[1], a * c - b * b];
    return (prior * Math.exp(-(c * u * u - 2 * b * u * v + a * v * v) / det / 2)) / Math.sqrt(det);
  });
  const evidence = joints.reduce((sum, joint) => sum + joint);
  return [0, 1, 2].map((j) => joints.reduce((sum, joint, i) => sum + TABLE[i][j] * joint, 0) / evidence);
}

test("two classes change decision where the closed form says, in the plane and with one feature", () => {
  const oneFeature = PAIR.map((shown) => ({ ...shown, mean: [shown.mean[0]], cov: [1] }));
  const risk = (...losses) => ({ criterion: "risk", losses });
  const edge = Math.log(9) / 2;
  for (const [changes, expected] of [
    [risk([1, 7], [2, 0]), [0, Math.log(3) / 2, 1]],
    [risk([7, 1], [0, 2]), [1, Math.log(3) / 2, 0]],
    [{ criterion: "likelihood", log_ratio: 3 }, [0, 1.5, 1]],
    [{ reject_below: 0.9 }, [0, -edge, 2, edge, 1]],
    [{ reject_loss: 0.1 }, [0, -edge, 2, edge, 1]],
    [{ ...risk([0, 4], [2, 0]), reject_loss: 1 }, [0, 0, 2, Math.log(3) / 2, 1]],
  ]) {
    assertClose(decisionsOnAxis(PAIR, changes), expected, 1e-3);
    const decide = decider(oneFeature, rule(changes));
    const around = [-1e-6, 1e-6].map((step) => decide([expected[1] + step]));
    assert.deepEqual(around, [expected[0], expected[2]]);
  }
});

test("a reject band that is thinner than the brackets is found", () => {
  const edge = Math.log(0.52 / 0.48) / 2;
  assertClose(decisionsOnAxis(PAIR, { reject_loss: 0.48 }), [0, -edge, 2, edge, 1], 1e-3);
});

test("a class whose losses are all equal leaves the decision to the others, however unlikely they are", () => {
  const losses = [
    [1, 1],
    [3, 0],
  ];
  assert.equal(decider(PAIR, rule({ criterion: "risk", losses }))([-1e4, 0]), 1);
  assert.deepEqual(decisionsOnAxis(PAIR, { criterion: "risk", losses }), [1]);
});

test("with three classes the least risk is decided, and the preview lies where two risks tie", () => {
  const byTable = rule({ criterion: "risk", losses: TABLE });
  const decide = decider(THREE, byTable);
  for (let n = 0; n < 400; n++) {
    const point = [(n % 20) / 2 - 5, Math.floor(n / 20) / 2 - 5];
    const risks = risksAt(point);
    assert.equal(decide(point), risks.indexOf(Math.min(...risks)));
  }
  const paths = previewBoundary(partitionOf(THREE, byTable, CAMERA), 400, 400);
  assert.deepEqual([...new Set(paths.map(({ pair }) => String(pair)))].sort(), ["0,2", "1,2"]);
  for (const { pair, coordinates } of paths) {
    for (let n = 0; n < coordinates.length; n += 2) {
      const risks = risksAt(CAMERA.toPlane(coordinates.slice(n)));
      assertClose(risks[pair[0]], risks[pair[1]], 0.01);
    }
  }
});
