import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./Button";
import { toast } from "./toasts";

/** `text` is called on the click, so that a large text is put together only when it is wanted. */
export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
      setTimeout(() => setCopied(false), 1_500);
    } catch {
      toast("The browser does not allow copying here. Select the text instead.");
    }
  }
  return <IconButton small icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={() => void copy()} />;
}
