import { Braces, Table2, Text } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { SafeImage } from "../../ui/markdown/links";
import { JsonValue } from "./JsonValue";
import type { Piece } from "./output";
import styles from "./Parts.module.css";
import { ResultTable } from "./ResultTable";

/** Shows the pieces of a tool's output. A button switches to the output as it is stored. */
export function ToolOutput({ output, pieces }: { output: unknown; pieces: Piece[] }) {
  const [showJson, setShowJson] = useState(false);
  if (pieces[0]?.kind === "value" && pieces[0].value === output) return <JsonValue name="Output" value={output} />;
  const hasTable = pieces.some(({ kind }) => kind === "table");
  return (
    <>
      {showJson ? (
        <JsonValue name="Output" value={output} />
      ) : (
        pieces.map((piece, index) => <PieceView key={index} piece={piece} />)
      )}
      <Button
        small
        variant="quiet"
        className={styles.more}
        icon={showJson ? (hasTable ? Table2 : Text) : Braces}
        onClick={() => setShowJson(!showJson)}
      >
        {showJson ? (hasTable ? "Show as a table" : "Show as text") : "Show as JSON"}
      </Button>
    </>
  );
}

function PieceView({ piece }: { piece: Piece }) {
  switch (piece.kind) {
    case "table":
      return <ResultTable table={piece.table} />;
    case "picture":
      return <SafeImage url={piece.url} description="Picture from the tool" />;
    case "value":
      return <JsonValue name="Output" value={piece.value} />;
    case "otherFields":
      return <JsonValue name="Also in the output" value={piece.value} />;
  }
}
