import { Paperclip } from "lucide-react";
import { useRef } from "react";
import { IconButton } from "../../ui/Button";
import type { DraftFiles } from "./useDraftFiles";

export function AttachButton({ files, className }: { files: DraftFiles; className?: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        small
        icon={Paperclip}
        label="Attach files"
        className={className}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          files.attach(target.files ?? []);
          // The same file can then be picked again.
          target.value = "";
        }}
      />
    </>
  );
}
