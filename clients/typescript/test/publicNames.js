// Prints the built package's public names, one on each line. tests/compat checks that no released line disappears.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const folder = join(import.meta.dirname, "..");
const entries = Object.entries(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([path, file]) => ({ name: join("thoughtline", path), file: join(folder, file.replace(/js$/, "d.ts")) }));
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, strict: true, types: [] },
);
const checker = program.getTypeChecker();
const lines = new Set();

const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes("/node_modules/")) ?? true;

/** A line for each number of arguments that a call accepts, so that a newly required argument removes a line. */
function addCalls(name, type) {
  for (const { parameters, minArgumentCount } of [...type.getCallSignatures(), ...type.getConstructSignatures()])
    for (let count = minArgumentCount; count <= parameters.length; count++) lines.add(`${name}(${count})`);
}

/** A generic union, such as that of the events, has its members only once its parameter is filled in. */
const withDefaults = (type) => checker.getBaseConstraintOfType(type) ?? type;

function addMembers(name, type) {
  for (const variant of type.isUnion() ? type.types : [type]) {
    if (variant.isStringLiteral()) lines.add(`${name} = "${variant.value}"`);
    if (!(variant.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) continue;
    for (const member of variant.getProperties().filter((symbol) => /^[a-z]/i.test(symbol.name) && isOurs(symbol))) {
      lines.add(`${name}.${member.name}`);
      addCalls(`${name}.${member.name}`, checker.getTypeOfSymbol(member).getNonNullableType());
    }
  }
}

for (const entry of entries) {
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry.file)))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const name = `${entry.name} ${exported.name}`;
    lines.add(name);
    const isTypeOnly = exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    if (symbol.flags & ts.SymbolFlags.Value && !isTypeOnly) addCalls(name, checker.getTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Type) addMembers(name, withDefaults(checker.getDeclaredTypeOfSymbol(symbol)));
  }
}
console.log([...lines].sort().join("\n"));
