import { Check, Copy } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./Button";
import { toast } from "./toasts";

/**
 * Copies text to the clipboard. If the browser refuses, as it does on a page without HTTPS, this shows a toast and
 * returns false.
 */
export async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast("The browser does not allow copying here. Select the text instead.");
    return false;
  }
}

/** `getText` is called on click, so that a large text is only assembled when the user copies it. */
export function CopyButton({ label, getText }: { label: string; getText: () => string }) {
  const [copied, setCopied] = useState(false);
  async function onClick() {
    setCopied(await copyToClipboard(getText()));
    setTimeout(() => setCopied(false), 1_500);
  }
  return (
    <IconButton small icon={copied ? Check : Copy} label={copied ? "Copied" : label} onClick={() => void onClick()} />
  );
}
