import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./Button";
import { toast } from "./toasts";

/** Tells the user, and returns false, where the browser refuses: it does on a page without HTTPS. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast("The browser does not allow copying here. Select the text instead.");
    return false;
  }
}

/** `text` is called on the click, so that a large text is put together only when it is wanted. */
export function CopyButton({ label, text }: { label: string; text: () => string }) {
  const [copied, setCopied] = useState(false);
  async function onClick() {
    setCopied(await copy(text()));
    setTimeout(() => setCopied(false), 1_500);
  }
  return <IconButton small icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={() => void onClick()} />;
}
