// The calls of one connection, in order.

const step = (thoughtNumber, more) => ({ thought: "A step.", thoughtNumber, totalThoughts: 3, nextThoughtNeeded: true, ...more });

const ordinary = [
  step(1),
  step(2, { isRevision: true, revisesThought: 1 }),
  step(3, { branchFromThought: 1, branchId: "other <way> & 🌿" }),
  step(4, { needsMoreThoughts: true }),
  step(5, { nextThoughtNeeded: false }),
  step(1, { thought: "A second problem, with a NUL: \0" }),
];

const odd = [
  step("2", { totalThoughts: "10", nextThoughtNeeded: "TRUE", isRevision: "false" }),
  step(2, { revisesThought: 99, isRevision: true, unknown: "ignored" }),
  step(Number.MAX_SAFE_INTEGER),
  step(1, { thought: " " }),
  step(3, { branchId: "no origin" }),
  step(3, { branchFromThought: 1, branchId: "" }),
  ...["10", "2", "02", "4294967295"].map((branchId) => step(3, { branchFromThought: 50, branchId })),
];

const refused = [
  {},
  ...["thought", "thoughtNumber", "totalThoughts", "nextThoughtNeeded"].map((field) => step(1, { [field]: undefined })),
  step(0),
  step(1.5),
  step("first"),
  step(1, { thought: 7 }),
  step(1, { nextThoughtNeeded: "yes" }),
  step(1, { revisesThought: -1 }),
];

// A fixed seed gives the same mixture on every run.
let seed = 1;
const pick = (...options) => options[(seed = (seed * 48271) % 2147483647) % options.length];
const mixed = Array.from({ length: 60 }, () =>
  step(pick(1, 2, 3, "4", 9), {
    totalThoughts: pick(1, 5, "7"),
    nextThoughtNeeded: pick(true, true, true, "true", false, "false"),
    isRevision: pick(undefined, true, false),
    revisesThought: pick(undefined, 1, "2", 30),
    branchFromThought: pick(undefined, 1, "8"),
    branchId: pick(undefined, "a", "b", "0", "7"),
  }),
);

export const calls = [...ordinary, ...odd, ...refused, ...mixed];
