// Usage: node breaking-changes.js RELEASED.graphqls CURRENT.graphqls
// Prints a line for each change that could break a client of the released schema.
import { readFileSync } from "node:fs";
import { buildSchema, findBreakingChanges, isInputObjectType, isInterfaceType, isObjectType, print } from "graphql";

/** Maps every argument and input field to its default. */
function defaults(schema) {
  const found = new Map();
  const add = (name, { astNode }) => found.set(name, astNode?.defaultValue ? print(astNode.defaultValue) : "none");
  for (const type of Object.values(schema.getTypeMap())) {
    if (isInputObjectType(type)) {
      for (const field of Object.values(type.getFields())) add(`${type.name}.${field.name}`, field);
    } else if (isObjectType(type) || isInterfaceType(type)) {
      for (const field of Object.values(type.getFields())) {
        for (const argument of field.args) add(`${type.name}.${field.name}(${argument.name})`, argument);
      }
    }
  }
  return found;
}

function changedDefaults(released, current) {
  const now = defaults(current);
  return [...defaults(released)]
    .filter(([name, value]) => now.has(name) && now.get(name) !== value)
    .map(([name, value]) => `The default of ${name} changed from ${value} to ${now.get(name)}.`);
}

function newlyExclusiveInputs(released, current) {
  return Object.values(released.getTypeMap())
    .filter((type) => isInputObjectType(type) && !type.isOneOf && current.getType(type.name)?.isOneOf)
    .map((type) => `${type.name} became @oneOf.`);
}

const [released, current] = process.argv.slice(2).map((path) => buildSchema(readFileSync(path, "utf8")));
for (const change of [
  ...findBreakingChanges(released, current).map(({ description }) => description),
  ...changedDefaults(released, current),
  ...newlyExclusiveInputs(released, current),
]) {
  console.log(change);
}
